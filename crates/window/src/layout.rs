//! Where each part of the playing screen goes.

use eframe::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use twenty48_rules::Size;

pub const USUAL_WINDOW: Vec2 = vec2(1000.0, 700.0);
pub const SMALLEST_WINDOW: Vec2 = vec2(300.0, 360.0);
pub const GAP: f32 = 12.0;

const HEADER: f32 = 96.0;
const GUTTER: f32 = 32.0;
const LARGEST_CELL: f32 = 210.0;

/// How much to enlarge everything in a window of this size. It moves in steps, since each new
/// value draws every letter afresh.
pub fn zoom(window: Vec2) -> f32 {
    let roomy = if is_wide(window) { vec2(920.0, 660.0) } else { vec2(480.0, 700.0) };
    ((window / roomy).min_elem() * 8.0).floor().max(6.0) / 8.0
}

fn is_wide(window: Vec2) -> bool {
    window.x >= window.y * 1.1
}

/// The part of the window inside its margins. The lower one holds a line of notice.
pub fn inside(window: Rect) -> Rect {
    let side = (window.width() * 0.04).clamp(GAP, GUTTER);
    Rect::from_min_max(window.min + vec2(side, side * 0.7), window.max - vec2(side, 34.0))
}

pub struct Layout {
    pub header: Rect,
    pub grid: Grid,
    /// `None` where a narrow window has nothing to put there.
    pub side: Option<Rect>,
    pub buttons: Rect,
}

impl Layout {
    /// `buttons_height` gives the height that the buttons need at some width.
    pub fn new(
        window: Rect,
        size: Size,
        has_side: bool,
        pixels_per_point: f32,
        buttons_height: impl Fn(f32) -> f32,
    ) -> Self {
        let area = inside(window);
        let fit = |room: Vec2| Grid::fit(size, room, pixels_per_point);
        if is_wide(window.size()) {
            Self::wide(area, fit, buttons_height)
        } else {
            Self::tall(area, has_side, fit, buttons_height)
        }
    }

    /// The side column is always there, so a hint never moves the board.
    fn wide(area: Rect, fit: impl Fn(Vec2) -> Grid, buttons_height: impl Fn(f32) -> f32) -> Self {
        let column = (area.width() * 0.39).clamp(200.0, 400.0);
        let room = area.size() - vec2(column + GUTTER, HEADER);
        let grid = fit(room);
        let main = vec2(grid.rect.width().max(room.x.min(460.0)), HEADER + grid.rect.height());
        // The column ends level with the board, unless that would make it much too short.
        let roomy = area.height().min(630.0);
        let size =
            vec2(main.x + GUTTER + column, if main.y < roomy - 60.0 { roomy } else { main.y });
        let all = Rect::from_center_size(area.center(), size);
        let left = Align2::LEFT_CENTER.align_size_within_rect(main, all);
        let (header, below) = left.split_top_bottom_at_y(left.top() + HEADER);
        let right = all.with_min_x(all.right() - column);
        let buttons = right.with_min_y(right.bottom() - buttons_height(column));
        let side = Some(right.with_max_y(buttons.top() - GAP));
        Self { header, grid: grid.centred(below.center()), side, buttons }
    }

    /// The side panel takes what the board leaves, and the board gives way if that is too little.
    fn tall(
        area: Rect,
        has_side: bool,
        fit: impl Fn(Vec2) -> Grid,
        buttons_height: impl Fn(f32) -> f32,
    ) -> Self {
        let widest = fit(area.size() - vec2(0.0, HEADER + GAP + buttons_height(area.width())));
        let width = widest.rect.width().max(area.width().min(640.0));
        let area = Rect::from_center_size(area.center(), vec2(width, area.height()));
        let (header, rest) = area.split_top_bottom_at_y(area.top() + HEADER);
        let buttons = rest.with_min_y(rest.bottom() - buttons_height(width));
        let rest = rest.with_max_y(buttons.top() - GAP);
        let kept = if has_side { (rest.height() * 0.42).min(300.0) } else { 0.0 };
        let grid = fit(rest.size() - vec2(0.0, kept));
        let spare = rest.with_min_y(rest.top() + grid.rect.height() + GAP);
        let side = (has_side || spare.height() >= 130.0).then_some(spare);
        let below = rest.with_max_y(side.map_or(rest.bottom(), |side| side.top() - GAP));
        Self { header, grid: grid.centred(below.center()), side, buttons }
    }
}

/// The board's cells. All lie on whole pixels, so every gap looks the same.
#[derive(Clone, Copy)]
pub struct Grid {
    pub rect: Rect,
    pub cell: f32,
    gap: f32,
    pixel: f32,
}

impl Grid {
    fn fit(size: Size, room: Vec2, pixels_per_point: f32) -> Self {
        const GAP_SHARE: f32 = 0.105;
        let pixel = pixels_per_point.recip();
        let snap = |length: f32| (length / pixel).floor().max(1.0) * pixel;
        let counts = vec2(size.columns() as f32, size.rows() as f32);
        let pitch = snap((room / (counts + Vec2::splat(GAP_SHARE))).min_elem().min(LARGEST_CELL));
        let gap = snap(pitch * GAP_SHARE);
        let rect = Rect::from_min_size(Pos2::ZERO, counts * pitch + Vec2::splat(gap));
        Self { rect, cell: pitch - gap, gap, pixel }
    }

    fn centred(self, centre: Pos2) -> Self {
        let corner = ((centre - self.rect.size() / 2.0) / self.pixel).round() * self.pixel;
        Self { rect: Rect::from_min_size(corner, self.rect.size()), ..self }
    }

    /// The square at a place counted in cells, which may lie between them.
    pub fn square(&self, row: f32, column: f32) -> Rect {
        let offset = |index: f32| self.gap + index * (self.cell + self.gap);
        let corner = pos2(self.rect.left() + offset(column), self.rect.top() + offset(row));
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }
}
