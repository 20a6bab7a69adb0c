//! Bars, graphs and progress.

use crate::pen::{self, Pen, ROUNDING, SMALL, bold, regular};
use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Align2, CursorIcon, Mesh, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};
use twenty48_app::Action;
use twenty48_app::view::{Bar, Graph, Tone};

const BAR_TEXT: f32 = 14.0;

pub fn bars(ui: &mut Ui, pen: &Pen, bars: &[Bar]) {
    let room = ui.available_width() * 0.38;
    let label = |bar: &Bar| pen::fitted(ui, &bar.label, bold(BAR_TEXT), room);
    let value = |bar: &Bar| pen::fitted(ui, &bar.value, regular(BAR_TEXT), room);
    let texts: Vec<_> = bars.iter().map(|bar| [label(bar), value(bar)]).collect();
    let [left, right] =
        [0, 1].map(|side| texts.iter().map(|pair| pair[side].size().x).fold(0.0, f32::max) + 12.0);
    for (bar, [label, value]) in bars.iter().zip(texts) {
        let rect = pen::take(ui, 26.0);
        pen::put(ui, label, Align2::LEFT_CENTER, rect.left_center(), pen.tone(Tone::Plain));
        pen::put(ui, value, Align2::RIGHT_CENTER, rect.right_center(), pen.tone(bar.tone));
        let track = Rect::from_min_max(rect.min + vec2(left, 6.0), rect.max - vec2(right, 6.0));
        fill(ui, pen, track, bar.share, bar.tone);
        pen::describe(ui, rect, Role::Label, &format!("{} {}", bar.label, bar.value));
    }
}

pub fn progress(ui: &mut Ui, pen: &Pen, label: &str, share: f32) {
    let rect = pen::take(ui, 38.0);
    let text = pen::fitted(ui, label, regular(BAR_TEXT), rect.width());
    pen::put(ui, text, Align2::LEFT_TOP, rect.min, pen.tone(Tone::Plain));
    fill(ui, pen, rect.with_min_y(rect.bottom() - 12.0), share, Tone::Plain);
    let id = pen::describe(ui, rect, Role::ProgressIndicator, label);
    ui.ctx().accesskit_node_builder(id, |node| set_share(node, share));
}

fn fill(ui: &Ui, pen: &Pen, track: Rect, share: f32, tone: Tone) {
    ui.painter().rect_filled(track, 4.0, pen.raised);
    if share > 0.0 {
        let end = track.left() + (track.width() * share).max(4.0);
        ui.painter().rect_filled(track.with_max_x(end), 4.0, pen.mark(tone));
    }
}

fn set_share(node: &mut accesskit::Node, share: f32) {
    node.set_min_numeric_value(0.0);
    node.set_max_numeric_value(100.0);
    node.set_numeric_value((share * 100.0).round().into());
}

pub fn graph(ui: &mut Ui, pen: &mut Pen, graph: &Graph) {
    // A graph with a cursor shares its screen with the story of the game.
    let tallest = if graph.cursor.is_some() { 130.0 } else { 190.0 };
    let rect = pen::take(ui, (ui.available_width() * 0.29).clamp(104.0, tallest));
    let frame = Rect::from_min_max(rect.min + vec2(0.0, 20.0), rect.max - vec2(0.0, 18.0));
    let plot = frame.shrink(8.0);
    let faint = pen.tone(Tone::Faint);
    let captions = [
        (&graph.label, Align2::LEFT_TOP, 0.68),
        (&graph.scale, Align2::RIGHT_TOP, 0.3),
        (&graph.left, Align2::LEFT_BOTTOM, 0.48),
        (&graph.right, Align2::RIGHT_BOTTOM, 0.48),
    ];
    for (text, corner, share) in captions {
        let text = pen::fitted(ui, text, regular(SMALL), rect.width() * share);
        pen::put(ui, text, corner, corner.pos_in_rect(&rect), faint);
    }
    ui.painter().rect_filled(frame, ROUNDING, pen.raised);
    for share in [0.0, 0.5, 1.0] {
        let rule = Stroke::new(1.0, pen.raised.lerp_to_gamma(faint, 0.16));
        ui.painter().hline(plot.x_range(), plot.top() + plot.height() * share, rule);
    }

    let at = |place: f32| plot.lerp_inside(vec2(place, 1.0 - height_at(&graph.points, place)));
    let steps = graph.points.len().saturating_sub(1);
    let place = |step: usize| if steps == 0 { 0.5 } else { step as f32 / steps as f32 };
    let curve: Vec<Pos2> = (0..=steps).map(|step| at(place(step))).collect();
    area(ui, pen, &curve, plot);
    for pair in curve.windows(2) {
        // Segment by segment, since a mitred path grows spikes at sharp turns.
        ui.painter().line(pair.to_vec(), Stroke::new(1.8, pen.mark(Tone::Plain)));
    }
    if graph.cursor.is_none() && curve.len() <= 40 {
        for &point in &curve {
            ui.painter().circle_filled(point, 3.0, pen.mark(Tone::Plain));
        }
    }
    if let Some(cursor) = graph.cursor {
        ui.painter().vline(at(cursor).x, frame.y_range(), Stroke::new(2.0, pen.tone(Tone::Plain)));
    }
    for &(place, tone) in &graph.marks {
        ui.painter().circle(at(place), 4.5, pen.mark(tone), Stroke::new(1.5, pen.raised));
    }

    let Some(cursor) = graph.cursor else {
        pen::describe(ui, rect, Role::Image, &graph.label);
        return;
    };
    // Not in the Tab order: the arrow keys already move the cursor.
    let ui = &mut pen::group(ui, &graph.label, frame, Role::GenericContainer, "");
    // A finger that drags is scrolling the panel, so on a touch screen only a tap seeks.
    let is_touched = ui.input(|input| input.any_touches());
    let sense = if is_touched { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let response = pen::control(ui, frame, sense, Role::Slider, &graph.label);
    ui.ctx().accesskit_node_builder(response.id, |node| set_share(node, cursor));
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let is_stirred = response.clicked()
        || !is_touched
            && ui.input(|input| input.pointer.any_pressed() || input.pointer.delta().x != 0.0);
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| is_stirred) {
        pen.chosen = Some(Action::Seek(((pointer.x - plot.left()) / plot.width()).clamp(0.0, 1.0)));
    }
}

fn height_at(points: &[f32], place: f32) -> f32 {
    let index = place * points.len().saturating_sub(1) as f32;
    let point = |index: f32| points.get(index as usize).or(points.last()).map_or(0.0, |&y| y);
    point(index.floor()) + (point(index.ceil()) - point(index.floor())) * index.fract()
}

/// Shades under the curve, fading towards the foot of the plot.
fn area(ui: &Ui, pen: &Pen, curve: &[Pos2], plot: Rect) {
    let mut mesh = Mesh::default();
    for (index, point) in (0u32..).step_by(2).zip(curve) {
        for y in [point.y, plot.bottom()] {
            let strength = 0.06 + 0.3 * (plot.bottom() - y) / plot.height();
            mesh.colored_vertex(pos2(point.x, y), pen.mark(Tone::Plain).gamma_multiply(strength));
        }
        if index > 0 {
            mesh.add_triangle(index - 2, index - 1, index);
            mesh.add_triangle(index - 1, index, index + 1);
        }
    }
    ui.painter().add(mesh);
}
