//! Everything in the window, drawn from a view. It needs no display, so tests can drive it.

use crate::blocks::{self, Column};
use crate::buttons::Flow;
use crate::input::{self, Input};
use crate::layout::{self, GAP, Layout};
use crate::pen::{self, Pen, bold, regular};
use crate::{banner, board, guide, header};
use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Align, Align2, Context, Rect, Ui, Vec2, accesskit_root_id, vec2};
use twenty48_app::view::{Block, Panel, Scene, Text, Tone, View};
use twenty48_app::{Event, Language};

const LIST_WIDTH: f32 = 520.0;
const PAGE_WIDTH: f32 = 680.0;

pub struct Screen {
    input: Input,
    page: Column,
    side: Column,
    side_serial: u32,
    /// The name of the palette that egui was last given.
    theme: &'static str,
}

impl Screen {
    /// The fonts are ready from `context`'s next frame.
    pub fn new(context: &Context) -> Self {
        pen::install_fonts(context);
        Self {
            input: Input::default(),
            page: Column::default(),
            side: Column::default(),
            side_serial: 0,
            theme: "",
        }
    }

    /// The keys, drags and pastes since the last frame.
    pub fn read(&mut self, context: &Context) -> Vec<Event> {
        self.input.read(context)
    }

    /// Draws `view` as it is at `millis`, and gives what was clicked. It asks for another frame
    /// only while something moves.
    pub fn show(&mut self, ui: &mut Ui, view: &View, millis: u64) -> Option<Event> {
        if std::mem::replace(&mut self.theme, view.palette.name) != view.palette.name {
            pen::install_palette(ui.ctx(), view.palette);
            ui.reset_style();
        }
        let pen = &mut Pen::new(view.palette);
        let mut window = ui.max_rect();
        let lacks_font = !pen::has_letters(ui, view.language.own_name());
        let no_font = lacks_font.then(|| Language::English.window_no_font());
        for text in no_font.into_iter().chain(view.warning.as_deref()) {
            window.min.y = warning(ui, pen, text, window).bottom();
        }

        // A tiling window manager may give less than was asked for. What does not fit is cut off.
        window.max = window.max.max(window.min + layout::SMALLEST_WINDOW);

        (self.input.has_board, self.input.panel) = (view.page.is_none(), None);
        let centre = if let Some(page) = &view.page {
            self.show_page(ui, pen, view, page, window);
            window.center().x
        } else {
            self.page = Column::default();
            self.show_game(ui, pen, view, window, millis).center().x
        };

        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            let text = view.language.window_drop().into();
            notice(ui, pen, &Text { text, tone: Tone::Plain }, window, centre);
        } else if let Some(text) = &view.notice {
            notice(ui, pen, text, window, centre);
        }
        let title = view.language.window_title();
        ui.ctx().accesskit_node_builder(accesskit_root_id(), |window| window.set_label(title));
        announce(ui, view);
        if millis < view.animates_until {
            ui.ctx().request_repaint();
        }
        pen.chosen.map(|action| input::choice(ui.ctx(), action))
    }

    /// Gives the board's place.
    fn show_game(
        &mut self,
        ui: &mut Ui,
        pen: &mut Pen,
        view: &View,
        window: Rect,
        millis: u64,
    ) -> Rect {
        let buttons = Flow::new(ui, &view.buttons);
        let (size, has_side) =
            (view.board.tiles.size(), view.side.is_some() || view.banner.is_some());
        let layout = Layout::new(window, size, has_side, ui.pixels_per_point(), |width| {
            buttons.height(width)
        });
        header::show(ui, pen, view, layout.header, millis);
        board::show(ui, pen, view, layout.grid, millis);
        if let Some(rect) = layout.side.filter(|rect| rect.height() > 40.0) {
            pen.card(ui, rect, |ui, pen| self.show_side(ui, pen, view, rect));
        }
        let toolbar = &mut pen::group(ui, "buttons", layout.buttons, Role::Toolbar, "");
        buttons.show(toolbar, pen, layout.buttons);
        board::marks(ui, pen, view, layout.grid, millis);
        layout.grid.rect
    }

    fn show_side(&mut self, ui: &mut Ui, pen: &mut Pen, view: &View, card: Rect) {
        let is_new = std::mem::replace(&mut self.side_serial, view.side_serial) != view.side_serial;
        if is_new || view.side.is_none() {
            self.side = Column::default();
        }
        // The arrows keep their place whatever is said above them, for those who play by clicks
        // alone. Under the long panels of a drill or an analysis they are a row, with room kept.
        let has_row =
            view.scene == Scene::Studying && view.board.takes_moves && card.height() > 160.0;
        let pad_height = match card.height() {
            _ if has_row => guide::ARROW_ROW,
            height @ ..280.0 => height,
            height => (height * 0.4).min(200.0),
        };
        let pad = card.with_min_y(card.bottom() - pad_height);
        let mut rest = if has_row { card.with_max_y(pad.top()) } else { card };
        if let Some(news) = &view.banner {
            rest.min.y = banner::show(ui, pen, news, card);
        }
        if let Some(instructions) = &view.instructions {
            guide::instructions(ui, pen, card.with_max_y(pad.top()), instructions);
        }
        let mut used = rest.top();
        if let Some(panel) = view.side.as_ref().filter(|_| rest.height() > 40.0) {
            used = self.show_panel(ui, pen, panel, rest);
            let has_graph = panel.blocks.iter().any(|block| matches!(block, Block::Graph(_)));
            self.input.panel = (has_graph || used > rest.bottom()).then_some(rest);
        }
        if view.board.takes_moves && (has_row || used <= pad.top()) {
            guide::arrows(ui, pen, pad, view.language);
        }
    }

    /// Gives the height on the screen at which the panel ends.
    fn show_panel(&mut self, ui: &mut Ui, pen: &mut Pen, panel: &Panel, rect: Rect) -> f32 {
        let ui = &mut pen::group(ui, "side", rect, Role::Group, &panel.title);
        let inner = rect.shrink2(vec2(blocks::MARGIN.into(), 10.0));
        let title = pen::fitted(ui, &panel.title, bold(18.0), inner.width());
        let title = pen::put(ui, title, Align2::LEFT_TOP, inner.min, pen.tone(Tone::Plain));
        let body = rect.with_min_y(title.bottom()).with_max_y(rect.bottom() - 4.0);
        body.top() + self.side.show(ui, pen, panel, body, false)
    }

    fn show_page(&mut self, ui: &mut Ui, pen: &mut Pen, view: &View, page: &Panel, window: Rect) {
        let area = layout::inside(window);
        let width = if page.has_rows() { LIST_WIDTH } else { PAGE_WIDTH };
        let area = area.shrink2(vec2((area.width() - width).max(0.0) / 2.0, 0.0));
        pen.is_compact = area.width() < 420.0;
        let ui = &mut pen::group(ui, "page", area, Role::Group, &page.title);
        let title = pen::fitted(ui, &page.title, bold(32.0), area.width());
        let title = pen::put(ui, title, Align2::LEFT_TOP, area.min, pen.tone(Tone::Plain));
        let buttons = Flow::new(ui, &view.buttons);
        let width = area.width().min(buttons.natural_width() + 48.0);
        let footer = vec2(width, buttons.height(width));
        let footer = Align2::LEFT_BOTTOM.anchor_size(area.left_bottom(), footer);
        let body = area.with_min_y(title.bottom() + 8.0).with_max_y(footer.top() - GAP);
        self.page.show(ui, pen, page, body.expand2(vec2(blocks::MARGIN.into(), 0.0)), true);
        buttons.show(&mut pen::group(ui, "buttons", footer, Role::Toolbar, ""), pen, footer);
    }
}

/// A strip across the top of the window. Gives its place.
fn warning(ui: &mut Ui, pen: &Pen, text: &str, window: Rect) -> Rect {
    let lines = pen::wrapped(ui, text, bold(13.0), window.width() - 2.0 * GAP, Align::Center);
    let strip = window.with_max_y(window.top() + lines.size().y + GAP);
    ui.painter().rect_filled(strip, 0.0, pen.tone(Tone::Bad));
    pen::put(ui, lines, Align2::CENTER_CENTER, strip.center(), pen.ground);
    pen::describe(ui, strip, Role::Alert, text);
    strip
}

/// A line in the lower margin, which grows upwards if it is long.
fn notice(ui: &mut Ui, pen: &Pen, text: &Text, window: Rect, centre: f32) {
    let width = (window.width() - 4.0 * GAP).min(860.0);
    let lines = pen::wrapped(ui, &text.text, regular(14.0), width, Align::Center);
    let leeway = (window.width() - lines.size().x) / 2.0 - 2.0 * GAP;
    let shift = (centre - window.center().x).max(-leeway.max(0.0));
    let foot = window.center_bottom() + vec2(shift, -5.0);
    let pill = Align2::CENTER_BOTTOM.anchor_size(foot, lines.size() + vec2(2.0 * GAP, 6.0));
    ui.painter().rect_filled(pill, 12.0, pen.raised);
    pen::say(ui, lines, Align2::CENTER_CENTER, pill.center(), pen.tone(text.tone));
}

/// An unseen line that screen readers speak when it changes.
fn announce(ui: &mut Ui, view: &View) {
    let rect = Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0));
    // Alternate the padding, so that a screen reader sees a repeated sentence as a change.
    let padding = if view.announcement.serial.is_multiple_of(2) { "" } else { " " };
    let text = format!("{}{padding}", view.announcement.text);
    let status = pen::group(ui, "announcement", rect, Role::Status, &text);
    ui.ctx().accesskit_node_builder(status.unique_id(), |node| node.set_live(Live::Polite));
}
