//! Small boards in a panel, a line a row.

use super::blocks::Typesetter;
use super::line::Line;
use twenty48_app::view::{Diagram, Tone, short_number};

const GAP: usize = 2;

impl Typesetter {
    /// Side by side where they fit, or else one under the other.
    pub(super) fn diagrams(self, diagrams: &[Diagram]) -> Vec<Line> {
        let mut drawn: Vec<Vec<Line>> = diagrams.iter().map(|it| self.diagram(it)).collect();
        let width = drawn.iter().flatten().map(Line::width).max().unwrap_or(0);
        if (width + GAP) * drawn.len() > self.width + GAP {
            return drawn.concat();
        }
        let mut lines = drawn.pop().unwrap_or_default();
        for left in drawn.into_iter().rev() {
            lines = left
                .into_iter()
                .zip(lines)
                .map(|(left, rest)| left.padded(width + GAP).join(rest))
                .collect();
        }
        lines
    }

    fn diagram(self, Diagram { label, tone, tiles, marked }: &Diagram) -> Vec<Line> {
        let columns = tiles.size().columns();
        let digits = tiles.top().to_string().len().clamp(2, (self.width / columns).clamp(4, 5) - 1);
        let mut lines = vec![Line::of(label, self.tone(*tone).bold())];
        for (row, tiles) in tiles.rows().enumerate() {
            let cell = |line: Line, (column, &tile): (usize, &_)| {
                let look = self.colours.palette.tile(tile);
                let (text, style) = match tile.is_empty() {
                    true => ("·".into(), self.tone(Tone::Faint)),
                    false => (short_number(tile, digits), self.colours.text(look.text, look.fill)),
                };
                let is_marked = marked.contains(&(row * columns + column));
                let style = if is_marked { style.bold().underlined() } else { style };
                line.then(format!("{text:>digits$}{}", if is_marked { '*' } else { ' ' }), style)
            };
            lines.push(tiles.iter().enumerate().fold(Line::default(), cell));
        }
        lines
    }
}
