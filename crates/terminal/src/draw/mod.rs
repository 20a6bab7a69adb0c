//! Turns a view into cells.

mod ascii;
mod blocks;
mod board;
mod canvas;
mod charts;
mod colours;
mod diagrams;
mod digits;
#[cfg(test)]
mod fit;
mod grid;
mod header;
mod line;
mod play;
mod scroll;
#[cfg(test)]
mod tests;

pub use canvas::Zones;
pub use colours::Depth;
pub use scroll::Scroll;

use blocks::Typesetter;
use canvas::{Canvas, centred};
use colours::Colours;
use line::Line;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use twenty48_app::view::{Block, Panel, Row, Tone, View};

/// The widest page: of rows to choose from, and of anything else.
const MENU_COLUMNS: u16 = 52;
const PAGE_COLUMNS: u16 = 80;

pub fn frame(
    view: &View,
    millis: u64,
    screen: Rect,
    depth: Depth,
    scroll: &mut Scroll,
) -> (Buffer, Zones) {
    let mut canvas = Canvas::new(screen, Colours { depth, palette: view.palette });
    let setter = Typesetter::new(canvas.colours, view.palette.page, screen.width);
    let (body, footer_rows) = (body(view, screen), footer_rows(screen));
    let top = body.y;
    if let Some(warning) = &view.warning {
        warn(&mut canvas, warning, Rect { height: top, ..screen }, setter);
    }
    if let Some(page) = &view.page {
        let bottom = draw_page(&mut canvas, view, page, body, scroll) + footer_rows;
        footer(&mut canvas, view, setter, footer_rows, bottom.min(screen.height));
    } else if play::fits(view, body) {
        play::draw(&mut canvas, view, body, millis, scroll);
        footer(&mut canvas, view, setter, footer_rows, screen.height);
    } else {
        let lines = setter.paragraph(view.language.terminal_too_small(), Tone::Plain);
        let rest = Rect { height: screen.height - top, ..body };
        canvas.write(centred(rest, screen.width, lines.len() as u16), &centre(lines, setter));
    }
    if depth == Depth::Ascii {
        ascii::respell(&mut canvas.buffer, view.language);
    }
    (canvas.buffer, canvas.zones)
}

/// Whether [`frame`] would show the view, and not just say that the terminal is too small.
pub fn fits(view: &View, screen: Rect) -> bool {
    view.page.is_some() || play::fits(view, body(view, screen))
}

/// What is left between any warning and the buttons.
fn body(view: &View, screen: Rect) -> Rect {
    let rows = |warning: &String| line::wrap(warning, screen.width.into(), Style::new()).len();
    let top = (view.warning.as_ref().map_or(0, rows) as u16).min(screen.height.div_ceil(6));
    Rect { y: top, height: screen.height.saturating_sub(top + footer_rows(screen)), ..screen }
}

fn footer_rows(screen: Rect) -> u16 {
    (screen.height / 7).min(2)
}

fn warn(canvas: &mut Canvas, warning: &str, area: Rect, setter: Typesetter) {
    let palette = canvas.colours.palette;
    let style = canvas.colours.highlight(palette.page, palette.bad);
    let band = |line: Line| line.padded(setter.width).over(style);
    let lines: Vec<Line> =
        centre(line::wrap(warning, setter.width, style), setter).into_iter().map(band).collect();
    canvas.write(area, &lines);
}

/// Gives the first row under the page.
fn draw_page(
    canvas: &mut Canvas,
    view: &View,
    page: &Panel,
    body: Rect,
    scroll: &mut Scroll,
) -> u16 {
    let is_short = |block: &Block| match block {
        Block::Rows(rows) => {
            let is_game = |row: &Row| row.board.is_some() && !row.detail.is_empty();
            let width = |row: &Row| line::width_of(&row.label) + line::width_of(&row.value);
            rows.iter().all(|row| width(row) < 42 && !is_game(row))
        }
        Block::Text(_) | Block::Heading(_) | Block::Buttons(_) => true,
        _ => false,
    };
    let widest = if page.blocks.iter().all(is_short) { MENU_COLUMNS } else { PAGE_COLUMNS };
    let margin = Margin::new(if body.width < 40 { 1 } else { 2 }, 1);
    let width = body.width.min(widest).saturating_sub(2 * margin.horizontal);
    let setter = Typesetter::new(canvas.colours, view.palette.panel, width);
    let mut title = centre(setter.heading(&page.title), setter);
    let mut lines = setter.blocks(&page.blocks);
    // The keys of a page with rows do not scroll it, so it gives up its blank lines to fit.
    if page.has_rows() && lines.len() + title.len() + 3 > body.height.into() {
        lines = setter.tight().blocks(&page.blocks);
    } else if body.height > 12 {
        title.push(Line::default());
    }
    let top = title.len() as u16;

    let card = centred(body, widest, (lines.len() as u16).saturating_add(top + 2));
    canvas.card(card, view.palette.panel);
    let inside = card.inner(margin);
    canvas.write(inside, &title);
    let rest = Rect { y: inside.y + top, height: inside.height.saturating_sub(top), ..inside };
    scroll.show(&page.title, 0);
    scroll.write(canvas, rest, &lines, setter, view.language);
    card.bottom()
}

/// The buttons, with any notice over them. A long notice covers the rows above while it lasts.
fn footer(canvas: &mut Canvas, view: &View, setter: Typesetter, rows: u16, bottom: u16) {
    let screen = canvas.buffer.area;
    let notice = view.notice.as_ref();
    let mut lines = notice.map_or(Vec::new(), |notice| setter.paragraph(&notice.text, notice.tone));
    let room = usize::from(rows).saturating_sub(usize::from(notice.is_some()));
    lines.extend(setter.buttons(&view.buttons).into_iter().take(room));
    let height = bottom.min(lines.len() as u16);
    let area = Rect { y: bottom - height, height, ..screen };
    canvas.clear(area);
    canvas.write(area, &centre(lines, setter));
}

fn centre(lines: Vec<Line>, setter: Typesetter) -> Vec<Line> {
    lines.into_iter().map(|line| line.centred(setter.width)).collect()
}
