//! Bars and graphs, in eighths of a cell.

use super::blocks::Typesetter;
use super::colours::mix;
use super::line::{Line, width_of};
use ratatui::style::Style;
use twenty48_app::Action;
use twenty48_app::theme::Rgb;
use twenty48_app::view::{Bar, Graph, Tone};

const ACROSS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const UP: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

impl Typesetter {
    pub fn bars(self, bars: &[Bar]) -> Vec<Line> {
        let labels = bars.iter().map(|bar| width_of(&bar.label)).max().unwrap_or(0) + 1;
        let values = bars.iter().map(|bar| width_of(&bar.value)).max().unwrap_or(0) + 1;
        let length = self.width.saturating_sub(labels + values);
        let line = |bar: &Bar| {
            let label = Line::of(&bar.label, self.tone(bar.tone)).padded(labels);
            let value = Line::of(&bar.value, self.tone(bar.tone));
            label.join(self.bar(bar.share, length, bar.tone)).spread(value, self.width)
        };
        bars.iter().map(line).collect()
    }

    pub fn progress(self, label: &str, share: f32) -> Vec<Line> {
        let done = (share.clamp(0.0, 1.0) * self.width as f32).round() as usize;
        let track = Line::of("━".repeat(done), self.shape(self.colours.palette.accent))
            .then("─".repeat(self.width - done), self.shape(self.colours.palette.board));
        self.paragraph(label, Tone::Plain).into_iter().chain([track]).collect()
    }

    fn bar(self, share: f32, length: usize, tone: Tone) -> Line {
        let palette = self.colours.palette;
        let colour = if tone == Tone::Plain { self.pale() } else { palette.tone(tone) };
        let eighths = (share.clamp(0.0, 1.0) * 8.0 * length as f32).ceil() as usize;
        // Whole cells stop short of the row above, so that bars stay apart.
        let whole =
            if eighths < 8 { ACROSS[eighths].into() } else { UP[6].repeat((eighths + 4) / 8) };
        Line::of(whole, self.shape(colour))
    }

    pub fn graph(self, graph: &Graph) -> Vec<Line> {
        let (palette, width) = (self.colours.palette, self.width.max(2));
        let column_of = |place: f32| (place.clamp(0.0, 1.0) * (width - 1) as f32).round() as usize;
        let cursor = graph.cursor.map(column_of);
        let mut marks = vec![None; width];
        for &(place, tone) in &graph.marks {
            let mark = &mut marks[column_of(place)];
            *mark = mark.filter(|&tone| tone == Tone::Bad).or(Some(tone));
        }
        let across = |cell: &dyn Fn(usize) -> Line| {
            let seeking = |column: usize| match cursor {
                Some(_) => cell(column).doing(Action::Seek(column as f32 / (width - 1) as f32)),
                None => cell(column),
            };
            (0..width).map(seeking).fold(Line::default(), Line::join)
        };
        let (faint, pointer) = (self.tone(Tone::Faint), self.tone(Tone::Plain));
        let rows = if self.is_tight { 3 } else { 6 };
        let layer = |row: usize| {
            across(&|column| {
                let height = match cursor {
                    None if 2 * graph.points.len() <= width => {
                        column_at(&graph.points, column, width)
                    }
                    _ => Some(height_at(&graph.points, column, width)),
                };
                let eighths = height
                    .map_or(0, |height| ((height * 8.0 * rows as f32).round() as usize).max(1));
                let eighths = eighths.saturating_sub(8 * row).min(8);
                match marks[column] {
                    _ if cursor == Some(column) && eighths == 0 => Line::of("│", pointer),
                    _ if cursor == Some(column) => self.rising(eighths, palette.text),
                    mark => {
                        self.rising(eighths, mark.map_or(self.pale(), |tone| palette.tone(tone)))
                    }
                }
            })
        };
        let axis = across(&|column| match marks[column] {
            mark if cursor == Some(column) => Line::of("●", self.tone(mark.unwrap_or_default())),
            Some(tone) => Line::of("▲", self.tone(tone)),
            None => Line::of("─", self.shape(self.pale())),
        });
        let ends =
            |left: &str, right: &str| Line::of(left, faint).spread(Line::of(right, faint), width);
        let mut lines = match width_of(&graph.label) + width_of(&graph.scale) < width {
            true => vec![ends(&graph.label, &graph.scale)],
            false => self.paragraph(&graph.label, Tone::Faint),
        };
        lines.extend((0..rows).rev().map(layer));
        lines.extend((cursor.is_some() || !graph.marks.is_empty()).then_some(axis));
        lines.extend((!self.is_tight || cursor.is_none()).then(|| ends(&graph.left, &graph.right)));
        lines
    }

    /// A full cell is painted as background, since many fonts leave a seam between full blocks.
    fn rising(self, eighths: usize, colour: Rgb) -> Line {
        match eighths {
            8 if !self.colours.are_off() => {
                Line::of(" ", Style::new().bg(self.colours.fill(colour)))
            }
            _ => Line::of(UP[eighths], self.shape(colour)),
        }
    }

    fn pale(self) -> Rgb {
        mix(self.colours.palette.accent, self.ground, 0.35)
    }

    fn shape(self, colour: Rgb) -> Style {
        Style::new().fg(self.colours.fill(colour)).bg(self.colours.fill(self.ground))
    }
}

/// When the points are few, each is drawn as a bar. Gives `None` for a gap between two bars.
fn column_at(points: &[f32], column: usize, width: usize) -> Option<f32> {
    let pitch = (width / points.len().max(1)).min(8);
    points.get(column / pitch).copied().filter(|_| column % pitch + 1 < pitch)
}

/// The mean of the points that fall in a column, or the line between its two neighbours.
fn height_at(points: &[f32], column: usize, width: usize) -> f32 {
    if points.len() > width {
        let within = &points[column * points.len() / width..(column + 1) * points.len() / width];
        return within.iter().sum::<f32>() / within.len() as f32;
    }
    let place = (column * points.len().saturating_sub(1)) as f32 / (width - 1) as f32;
    let at = |index: f32| points.get(index as usize).copied().unwrap_or(0.0);
    at(place.floor()) + (at(place.ceil()) - at(place.floor())) * place.fract()
}
