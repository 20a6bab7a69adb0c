//! Colours, type and labels for screen readers: what every part of the screen draws with.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Galley, Id,
    Painter, Pos2, Rect, Response, Sense, Stroke, Ui, UiBuilder, Vec2, Visuals, WidgetInfo,
};
use std::sync::{Arc, LazyLock};
use twenty48_app::Action;
use twenty48_app::theme::{HIGH_CONTRAST, Palette, Rgb};
use twenty48_app::view::Tone;
use twenty48_rules::Direction;

pub const SMALL: f32 = 12.0;
/// The width of a digit, as a share of the type's size.
pub const DIGIT_WIDTH: f32 = 0.58;
pub const ROUNDING: f32 = 8.0;

pub static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

/// The colours of one frame, and what the player chose in it.
pub struct Pen {
    pub palette: &'static Palette,
    /// The background colour.
    pub ground: Color32,
    /// The colour of a card or a button, which stands out a little from `ground`.
    pub raised: Color32,
    /// Smaller type and tighter rows, for a card or a narrow page.
    pub is_compact: bool,
    /// Whether controls have an outline, since a faint fill is no use to those who need contrast.
    pub outlines: bool,
    pub chosen: Option<Action>,
}

impl Pen {
    pub fn new(palette: &'static Palette) -> Self {
        Self {
            palette,
            ground: colour(palette.page),
            raised: colour(palette.panel),
            is_compact: false,
            outlines: *palette == HIGH_CONTRAST,
            chosen: None,
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        colour(self.palette.tone(tone))
    }

    /// The colour of a bar or a mark, where plain means the accent.
    pub fn mark(&self, tone: Tone) -> Color32 {
        if tone == Tone::Plain { colour(self.palette.accent) } else { self.tone(tone) }
    }

    /// Draws a card, and has `contents` draw on it.
    pub fn card(&mut self, ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui, &mut Self)) {
        ui.painter().rect_filled(rect, ROUNDING * 1.5, self.raised);
        let mut inner =
            Self { ground: self.raised, raised: self.ground, is_compact: true, ..*self };
        contents(ui, &mut inner);
        self.chosen = inner.chosen;
    }
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let faces = [
        ("Noto Sans", notosans::REGULAR_TTF, FontFamily::Proportional),
        ("Noto Sans Bold", notosans::BOLD_TTF, BOLD.clone()),
    ];
    // The monospace family has the arrows that Noto Sans lacks.
    if let Some(arrows) = fonts.font_data.get_mut("Hack") {
        Arc::make_mut(arrows).tweak.scale = 1.25;
    }
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    for (name, bytes, family) in faces {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
}

/// Colours the little that egui draws by itself: the background and scroll bars.
pub fn install_palette(context: &Context, palette: &Palette) {
    context.all_styles_mut(|style| {
        style.visuals = if palette.is_dark { Visuals::dark() } else { Visuals::light() };
        style.visuals.panel_fill = colour(palette.page);
        style.visuals.extreme_bg_color = Color32::TRANSPARENT;
        let widgets = &mut style.visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke.color = colour(palette.faint);
        }
        style.spacing.item_spacing = Vec2::ZERO;
        style.spacing.scroll.floating_width = 4.0;
        style.spacing.scroll.bar_width = 8.0;
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.spacing.scroll.fade.strength = 0.0;
        #[cfg(debug_assertions)]
        {
            style.debug.show_unaligned = false;
        }
    });
}

pub fn has_letters(ui: &Ui, text: &str) -> bool {
    ui.fonts_mut(|fonts| text.chars().all(|letter| fonts.has_glyph(&regular(14.0), letter)))
}

/// Text on one line. Like all text here, it takes its colour when it is drawn.
pub fn line(ui: &Ui, text: &str, font: FontId) -> Arc<Galley> {
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER)
}

/// Text on one line, made smaller if it is wider than `width`.
pub fn fitted(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let full = line(ui, text, font.clone());
    if full.size().x <= width {
        return full;
    }
    let size = (font.size * width / full.size().x * 2.0).floor().max(2.0) / 2.0;
    line(ui, text, FontId { size, ..font })
}

pub fn wrapped(ui: &Ui, text: &str, font: FontId, width: f32, halign: Align) -> Arc<Galley> {
    let job = LayoutJob::simple_singleline(text.into(), font, Color32::PLACEHOLDER);
    let wrap = TextWrapping::wrap_at_width(width.max(1.0));
    ui.painter().layout_job(LayoutJob { wrap, halign, ..job })
}

/// Draws text with its `anchor` at `place`, and gives the space that it took.
pub fn put(ui: &Ui, text: Arc<Galley>, anchor: Align2, place: Pos2, ink: Color32) -> Rect {
    let rect = anchor.anchor_size(place, text.size());
    ui.painter().galley(rect.min - text.rect.min.to_vec2(), text, ink);
    rect
}

/// Like [`put`], for text that a screen reader should find by itself.
pub fn say(ui: &mut Ui, text: Arc<Galley>, anchor: Align2, place: Pos2, ink: Color32) -> Rect {
    let rect = put(ui, Arc::clone(&text), anchor, place, ink);
    describe(ui, rect, Role::Label, text.text());
    rect
}

/// Names something painted, which is otherwise absent from the accessibility tree.
pub fn describe(ui: &mut Ui, rect: Rect, role: Role, label: &str) -> Id {
    control(ui, rect, Sense::hover(), role, label).id
}

pub fn control(ui: &mut Ui, rect: Rect, sense: Sense, role: Role, label: &str) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
    response
}

/// A part of the screen, which holds its contents in the accessibility tree. It keeps its
/// identity, and so do they, whatever comes and goes around it.
pub fn group(ui: &mut Ui, name: &str, rect: Rect, role: Role, label: &str) -> Ui {
    let id = ui.scope_id().with(name);
    let builder = UiBuilder::new().scope_id(id).max_rect(rect).accessibility_role(role);
    let group =
        ui.new_child(if label.is_empty() { builder } else { builder.accessibility_label(label) });
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    let bounds = accesskit::Rect { x0, y0, x1, y1 };
    ui.ctx().accesskit_node_builder(id, |node| node.set_bounds(bounds));
    group
}

/// Takes the next `height` of a column.
pub fn take(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(Vec2::new(ui.available_width(), height)).1
}

pub fn unit(direction: Direction) -> Vec2 {
    [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT][direction as usize]
}

/// An arrow's head, `size` across.
pub fn chevron(painter: &Painter, centre: Pos2, direction: Direction, size: f32, ink: Color32) {
    let (ahead, aside) = (unit(direction) * size / 4.0, unit(direction).rot90() * size / 2.0);
    let points = vec![centre - ahead + aside, centre + ahead, centre - ahead - aside];
    painter.line(points, Stroke::new(size / 5.5, ink));
}

pub fn arrow(painter: &Painter, centre: Pos2, direction: Direction, size: f32, ink: Color32) {
    let ahead = unit(direction) * size / 2.0;
    let head = size * 0.85;
    chevron(painter, centre + ahead - unit(direction) * head / 4.0, direction, head, ink);
    painter.line(vec![centre - ahead, centre + ahead * 0.95], Stroke::new(head / 5.5, ink));
}
