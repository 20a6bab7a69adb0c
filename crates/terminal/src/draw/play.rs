//! Lays out the board with what goes beside or below it.

use super::blocks::Typesetter;
use super::canvas::{Canvas, centred};
use super::colours::{Colours, Depth};
use super::grid::Grid;
use super::line::{Line, wrap};
use super::{Scroll, board, header};
use ratatui::layout::Rect;
use ratatui::style::Style;
use twenty48_app::view::{self, Banner, Tone, View};

const GUTTER: u16 = 2;
/// The least and the most columns beside the board: in play, and for a graph with its story.
const PLAY_COLUMNS: (u16, u16) = (26, 34);
const STUDY_COLUMNS: (u16, u16) = (44, 64);

struct Scene<'a> {
    canvas: &'a mut Canvas,
    view: &'a View,
    scroll: &'a mut Scroll,
    millis: u64,
}

pub fn fits(view: &View, area: Rect) -> bool {
    let size = view.board.tiles.size();
    let (least, most) = columns_beside(view);
    let colours = Colours { depth: Depth::None, palette: view.palette };
    let setter = Typesetter::new(colours, view.palette.page, area.width.min(most + least));
    let rows = || area.height.saturating_sub(header::brief(view, setter, 0).len() as u16);
    grid_beside(view, area).is_some() || Grid::fitting(size, area.width, rows()).is_some()
}

fn columns_beside(view: &View) -> (u16, u16) {
    if view.scene == view::Scene::Studying { STUDY_COLUMNS } else { PLAY_COLUMNS }
}

/// The largest grid that leaves room at its side.
fn grid_beside(view: &View, area: Rect) -> Option<&'static Grid> {
    let size = view.board.tiles.size();
    let leaving =
        |columns| Grid::fitting(size, area.width.saturating_sub(columns + GUTTER), area.height);
    leaving(columns_beside(view).0).or_else(|| leaving(PLAY_COLUMNS.0)).filter(|_| area.height >= 8)
}

/// Draws a board that [`fits`].
pub fn draw(canvas: &mut Canvas, view: &View, area: Rect, millis: u64, scroll: &mut Scroll) {
    scroll.show(view.side.as_ref().map_or("", |side| &side.title), view.side_serial);
    let mut scene = Scene { canvas, view, scroll, millis };
    let size = view.board.tiles.size();
    let is_study = view.scene == view::Scene::Studying;
    let (least, most) = columns_beside(view);
    let setter = scene.setter(area.width.min(most + least));
    let heading = header::brief(view, setter, millis).len() as u16;
    let below =
        |kept: u16| Grid::fitting(size, area.width, area.height.saturating_sub(heading + kept));
    // Rows are kept for a hint or a banner, so that the board seldom has to make way for one.
    let kept = if is_study { area.height / 2 } else { area.height / 4 };
    match grid_beside(view, area) {
        Some(grid) if below(kept).is_none_or(|other| other.width <= grid.width) => {
            scene.side_by_side(grid, area, most);
        }
        _ => {
            let wanted = (scene.panels(setter.tight()).len() as u16).clamp(kept, area.height / 2);
            let Some(grid) = (0..=wanted).rev().find_map(below) else { return };
            scene.stacked(grid, area, setter.width as u16, wanted);
        }
    }
}

impl Scene<'_> {
    fn setter(&self, width: u16) -> Typesetter {
        Typesetter::new(self.canvas.colours, self.view.palette.page, width)
    }

    fn side_by_side(&mut self, grid: &Grid, area: Rect, most: u16) {
        let size = self.view.board.tiles.size();
        let (columns, rows) = (grid.columns(size), grid.rows(size));
        let spare = area.width - columns - GUTTER;
        let gutter = if spare > most + 2 { GUTTER + 2 } else { GUTTER };
        let width = if spare >= PLAY_COLUMNS.0 + 2 { (spare - 2).min(most) } else { spare };
        let wanted = if most == STUDY_COLUMNS.1 { 32 } else { 22 };
        let all = centred(area, columns + gutter + width, rows.max(wanted));
        let place = centred(Rect { width: columns, ..all }, columns, rows);
        board::draw(self.canvas, &self.view.board, grid, place, self.millis);

        let mut side = Rect { x: all.right() - width, width, ..all };
        side.height = area.bottom() - side.y;
        let setter = self.setter(width);
        let large = header::rows(self.view, setter);
        let used = if large + self.panels(setter).len() as u16 <= side.height {
            header::draw(self.canvas, self.view, side, self.millis);
            large
        } else {
            let lines = header::brief(self.view, setter, self.millis);
            self.canvas.write(side, &lines);
            lines.len() as u16 + 1
        };
        self.write_panels(below(side, used));
    }

    fn stacked(&mut self, grid: &Grid, area: Rect, widest: u16, kept: u16) {
        let size = self.view.board.tiles.size();
        let (columns, rows) = (grid.columns(size), grid.rows(size));
        let width = widest.max(columns);
        let heading = header::brief(self.view, self.setter(widest), self.millis);
        let top = heading.len() as u16;
        let all = centred(area, width, top + rows + kept);
        let fits = heading.iter().all(|line| line.width() <= columns.into());
        self.canvas.write(if fits { centred(all, columns, all.height) } else { all }, &heading);
        let place = centred(Rect { height: rows, ..below(all, top) }, columns, rows);
        board::draw(self.canvas, &self.view.board, grid, place, self.millis);

        let rest = below(Rect { height: area.bottom() - all.y, ..all }, top + rows);
        if rest.is_empty() && self.view.banner.is_some() {
            let title = Rect { x: area.x, width: area.width, height: 1, ..all };
            self.canvas.clear(title);
            self.canvas.write(title, &self.panels(self.setter(area.width).tight()));
        }
        self.write_panels(centred(rest, columns.max(48), rest.height));
    }

    fn write_panels(&mut self, area: Rect) {
        let setter = self.setter(area.width);
        let mut lines = self.panels(setter);
        if lines.len() > area.height.into() {
            lines = self.panels(setter.tight());
            // With a line or two to spare, what a panel says matters more than its title.
            if area.height < 4 && self.view.banner.is_none() && !lines.is_empty() {
                lines.remove(0);
            }
        }
        if let Some(instructions) = &self.view.instructions {
            lines = setter.paragraph(&instructions.text, Tone::Plain);
            lines.push(Line::default());
            lines.extend(setter.buttons(instructions.button.as_slice()));
            return self.canvas.write(area, &lines);
        }
        self.scroll.write(self.canvas, area, &lines, setter, self.view.language);
    }

    fn panels(&self, setter: Typesetter) -> Vec<Line> {
        let mut lines = Vec::new();
        if let Some(banner) = &self.view.banner {
            lines.extend(banner_lines(banner, setter));
        }
        if let Some(side) = &self.view.side {
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.extend(setter.heading(&side.title));
            lines.extend(setter.blocks(&side.blocks));
        }
        lines
    }
}

fn banner_lines(banner: &Banner, setter: Typesetter) -> Vec<Line> {
    let (colours, palette) = (setter.colours, setter.colours.palette);
    let ground =
        if banner.tone == Tone::Plain { palette.accent } else { palette.tone(banner.tone) };
    let band = colours.highlight(palette.page, ground).bold();
    let edge = |upper, lower| {
        let style = Style::new().bg(colours.fill(upper)).fg(colours.fill(lower));
        let has_room = !setter.is_tight && !colours.are_off();
        has_room.then(|| Line::of("▄".repeat(setter.width), style))
    };
    let title = wrap(&banner.title, setter.width, band).into_iter();
    let title = title.map(|line| line.centred(setter.width).padded(setter.width).over(band));
    let mut lines: Vec<Line> = edge(palette.page, ground)
        .into_iter()
        .chain(title)
        .chain(edge(ground, palette.page))
        .collect();
    lines.extend(banner.lines.iter().flat_map(|line| setter.paragraph(line, Tone::Plain)));
    lines.extend((!setter.is_tight && !banner.lines.is_empty()).then(Line::default));
    lines.extend(setter.buttons(&banner.buttons));
    lines
}

/// What is left of `area` under its first rows.
fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
