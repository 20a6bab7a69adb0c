//! The goal and the meters: large beside the board, or a few lines where rows are short.

use super::blocks::Typesetter;
use super::canvas::{Canvas, Patch};
use super::digits::WIDE;
use super::line::{Line, flow, width_of};
use ratatui::layout::{Margin, Rect};
use twenty48_app::view::{Tone, View};

const GOAL_ROWS: u16 = 3;

pub fn brief(view: &View, setter: Typesetter, millis: u64) -> Vec<Line> {
    let subtitle = subtitle(view, setter);
    let mut meters: Vec<Line> = Vec::new();
    for meter in &view.meters {
        let label = Line::of(&meter.label, setter.tone(Tone::Faint)).gap(1);
        let mut line = label.then(&meter.value, setter.tone(meter.tone).bold());
        if meters.is_empty() {
            // Room is kept for the gain, so that the other meters stand still.
            let end = line.width() + 5;
            line = line.gap(1).join(gain(view, setter, millis)).padded(end);
        }
        meters.push(line);
    }
    let mut lines = flow([goal(view, setter)].into_iter().chain(subtitle), 1, setter.width);
    lines.extend(flow(meters, 2, setter.width));
    lines
}

/// The goal, as a tile of one line.
fn goal(view: &View, setter: Typesetter) -> Line {
    let look = view.palette.tile(view.goal);
    let tile = setter.colours.highlight(look.text, look.fill).bold();
    let label = Line::of(view.language.goal(), setter.tone(Tone::Faint));
    label.gap(1).then(format!(" {} ", view.goal), tile)
}

/// The subtitle wraps between its parts, and inside a part only if that is wider than a line.
fn subtitle(view: &View, setter: Typesetter) -> Vec<Line> {
    let parts = view.subtitle.split_inclusive(" · ");
    flow(parts.flat_map(|part| setter.paragraph(part, Tone::Faint)), 1, setter.width)
}

fn gain(view: &View, setter: Typesetter, millis: u64) -> Line {
    let Some(gain) = &view.gain else { return Line::default() };
    let style = setter.tone(Tone::Good);
    Line::of(&gain.text, if gain.progress(millis).is_some() { style.bold() } else { style })
}

/// How many rows [`draw`] takes.
pub fn rows(view: &View, setter: Typesetter) -> u16 {
    let subtitle = subtitle(view, setter).len();
    GOAL_ROWS + (subtitle + view.meters.len() + 2) as u16
}

pub fn draw(canvas: &mut Canvas, view: &View, area: Rect, millis: u64) {
    let (colours, palette) = (canvas.colours, view.palette);
    let setter = Typesetter::new(colours, palette.page, area.width);
    let (label, number) = (view.language.goal(), view.goal.to_string());
    let (indent, width) = (width_of(label) as i32 + 1, WIDE.width_of(&number) + 2);
    let middle = Rect { y: area.y + 1, ..area };
    if indent + width <= area.width.into() {
        let (rows, look) = (Patch::of(Rect { height: GOAL_ROWS, ..area }), palette.tile(view.goal));
        let tile = Patch { x: rows.x + indent, width, ..rows };
        canvas.write(middle, &setter.paragraph(label, Tone::Faint));
        canvas.paint(tile, colours.fill(look.fill));
        WIDE.draw(canvas, &number, tile, colours.ink(look.text, look.fill));
    } else {
        canvas.write(middle, &[goal(view, setter)]);
    }
    let subtitle = subtitle(view, setter);
    canvas.write(Rect { y: area.y + GOAL_ROWS, ..area }, &subtitle);

    let top = area.y + GOAL_ROWS + subtitle.len() as u16;
    let card = Rect { y: top, height: view.meters.len() as u16 + 2, ..area };
    canvas.card(card, palette.panel);
    let inside = card.inner(Margin::new(2, 1));
    let setter = Typesetter::new(colours, palette.panel, inside.width);
    // The points rise through the card, and come to rest beside the score.
    let rise = view.gain.as_ref().and_then(|gain| gain.progress(millis)).unwrap_or(1.0);
    let gain_row = ((1.0 - rise).powi(3) * view.meters.len().saturating_sub(1) as f32).round();
    let gain_end = view.meters.iter().map(|meter| width_of(&meter.value)).max().unwrap_or(0) + 2;
    let lines = view.meters.iter().enumerate().map(|(row, meter)| {
        let mut line = Line::of(&meter.label, setter.tone(Tone::Faint)).gap(1);
        if row == gain_row as usize {
            let with = line
                .clone()
                .spread(gain(view, setter, millis), setter.width.saturating_sub(gain_end));
            if with.width() + width_of(&meter.value) < setter.width {
                line = with;
            }
        }
        line.spread(Line::of(&meter.value, setter.tone(meter.tone).bold()), setter.width)
    });
    canvas.write(inside, &lines.collect::<Vec<_>>());
}
