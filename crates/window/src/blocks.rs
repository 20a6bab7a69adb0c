//! A panel's blocks, in a column that scrolls.

use crate::buttons::Flow;
use crate::pen::{self, Pen, bold, regular};
use crate::{charts, diagrams, header, rows, table};
use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Align2, Color32, FontId, Key, Margin, Rect, ScrollArea, Ui, vec2};
use twenty48_app::view::{Block, Panel, Tone};

/// Room at each side of the column, for the scroll bar and the focus ring.
pub const MARGIN: i8 = 14;

/// Remembers what was shown, to scroll only when that changes.
#[derive(Default)]
pub struct Column {
    title: String,
    selected: Option<usize>,
}

impl Column {
    /// Gives the height of all the blocks. A page keeps its selected row in sight, or scrolls by
    /// keys if it has no rows; beside the board, the words above the rows matter more.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        pen: &mut Pen,
        panel: &Panel,
        rect: Rect,
        is_page: bool,
    ) -> f32 {
        let selected = panel.rows().position(|row| row.selected);
        let is_new = self.title != panel.title;
        let has_moved = is_page && (is_new || self.selected != selected);
        *self = Self { title: panel.title.clone(), selected };

        let margin = Margin { left: MARGIN, right: MARGIN, top: 3, bottom: 3 };
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let area = if is_new { area.vertical_scroll_offset(0.0) } else { area };
        let ui = &mut pen::group(ui, "blocks", rect, Role::GenericContainer, "");
        let shown = area.content_margin(margin).show(ui, |ui| {
            if is_page && !panel.has_rows() {
                scroll_by_keys(ui, rect.height());
            }
            let mut above = None;
            for item in &panel.blocks {
                ui.add_space(spacing(above.replace(item), item, pen.is_compact));
                if let Some(row) = block(ui, pen, item).filter(|_| has_moved) {
                    ui.scroll_to_rect_animation(row.expand(4.0), None, ScrollAnimation::none());
                }
            }
        });
        shown.content_size.y
    }
}

fn spacing(above: Option<&Block>, below: &Block, is_compact: bool) -> f32 {
    match (above, below, is_compact) {
        (None, ..) => 0.0,
        (Some(Block::Heading(_) | Block::Text(_)), Block::Text(_), true) => 2.0,
        (.., true) | (Some(Block::Heading(_)), ..) => 8.0,
        (_, Block::Heading(_), _) => 20.0,
        _ => 14.0,
    }
}

fn scroll_by_keys(ui: &Ui, height: f32) {
    const ALL_THE_WAY: f32 = 1e5;
    let steps = [
        (Key::ArrowUp, Key::ArrowDown, 60.0),
        (Key::PageUp, Key::PageDown, height * 0.9),
        (Key::Home, Key::End, ALL_THE_WAY),
    ];
    for (up, down, step) in steps {
        let presses =
            ui.input(|input| input.num_presses(up) as f32 - input.num_presses(down) as f32);
        if presses != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, presses * step), ScrollAnimation::none());
        }
    }
}

/// Gives the place of the selected row, if the block has one.
fn block(ui: &mut Ui, pen: &mut Pen, block: &Block) -> Option<Rect> {
    let (text_size, figure_height) = if pen.is_compact { (14.0, 50.0) } else { (16.0, 58.0) };
    match block {
        Block::Heading(text) => {
            paragraph(ui, text, bold(text_size + 2.0), pen.tone(Tone::Plain), Role::Heading)
        }
        Block::Text(text) => {
            paragraph(ui, &text.text, regular(text_size), pen.tone(text.tone), Role::Label)
        }
        Block::TextBox { label, .. } => {
            paragraph(ui, label, regular(text_size), pen.tone(Tone::Plain), Role::Label)
        }
        Block::Figures(figures) => {
            let most = (ui.available_width() / 64.0).max(1.0) as usize;
            let each = figures.len().div_ceil(figures.len().div_ceil(most).max(1));
            for (index, line) in figures.chunks(each.max(1)).enumerate() {
                ui.add_space(if index == 0 { 0.0 } else { 6.0 });
                let rect = pen::take(ui, figure_height);
                header::figures(ui, pen, line, rect);
            }
        }
        Block::Table { head, rows } => table::show(ui, pen, head, rows),
        Block::Diagrams(boards) => diagrams::show(ui, pen, boards),
        Block::Bars(bars) => charts::bars(ui, pen, bars),
        Block::Graph(graph) => charts::graph(ui, pen, graph),
        Block::Progress { label, share } => charts::progress(ui, pen, label, *share),
        Block::Rows(list) => return rows::show(ui, pen, list),
        Block::Buttons(buttons) => {
            let flow = Flow::new(ui, buttons);
            let rect = pen::take(ui, flow.height(ui.available_width()));
            flow.show(ui, pen, rect);
        }
    }
    None
}

fn paragraph(ui: &mut Ui, text: &str, font: FontId, ink: Color32, role: Role) {
    let lines = pen::wrapped(ui, text, font, ui.available_width(), Align::Min);
    let rect = pen::take(ui, lines.size().y);
    pen::put(ui, lines, Align2::LEFT_TOP, rect.min, ink);
    pen::describe(ui, rect, role, text);
}
