//! The blocks of a panel, as lines of text.

use super::colours::Colours;
use super::line::{Line, flow, width_of, wrap};
use ratatui::style::Style;
use twenty48_app::theme::Rgb;
use twenty48_app::view::{Block, Button, Diagram, Figure, Row, Tone};

/// Where a past game's detail begins, beside its label.
const LABEL_COLUMNS: usize = 21;

/// Lays out blocks in a column of a given width, on one background colour.
#[derive(Clone, Copy)]
pub struct Typesetter {
    pub colours: Colours,
    pub ground: Rgb,
    pub width: usize,
    /// Leaves out blank lines and flattens graphs, for when rows are short.
    pub is_tight: bool,
}

impl Typesetter {
    pub fn new(colours: Colours, ground: Rgb, width: u16) -> Self {
        Self { colours, ground, width: width.into(), is_tight: false }
    }

    pub fn tight(self) -> Self {
        Self { is_tight: true, ..self }
    }

    pub fn tone(self, tone: Tone) -> Style {
        self.colours.text(self.colours.palette.tone(tone), self.ground)
    }

    pub fn paragraph(self, text: &str, tone: Tone) -> Vec<Line> {
        wrap(text, self.width, self.tone(tone))
    }

    pub fn heading(self, text: &str) -> Vec<Line> {
        wrap(text, self.width, self.tone(Tone::Plain).bold())
    }

    pub fn blocks(self, blocks: &[Block]) -> Vec<Line> {
        let mut lines = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            let follows_on = match (index.checked_sub(1).map(|before| &blocks[before]), block) {
                (None | Some(Block::Heading(_)), _) => true,
                (_, Block::Heading(_)) => false,
                (Some(Block::Text(_)), Block::Text(_)) => true,
                _ => self.is_tight,
            };
            lines.extend((!follows_on).then(Line::default));
            lines.extend(self.block(block));
        }
        lines
    }

    fn block(self, block: &Block) -> Vec<Line> {
        match block {
            Block::Heading(text) => self.heading(text),
            Block::Text(text) => self.paragraph(&text.text, text.tone),
            Block::Figures(figures) => self.figures(figures),
            Block::Table { head, rows } => self.table(head, rows),
            Block::Bars(bars) => self.bars(bars),
            Block::Graph(graph) => self.graph(graph),
            Block::Diagrams(diagrams) => self.diagrams(diagrams),
            Block::Progress { label, share } => self.progress(label, *share),
            Block::Rows(rows) => self.rows(rows),
            Block::Buttons(buttons) => self.buttons(buttons),
            Block::TextBox { label, .. } => self.paragraph(label, Tone::Plain),
        }
    }

    /// Labels over their values, in as many columns as fit.
    fn figures(self, figures: &[Figure]) -> Vec<Line> {
        let needs = |figure: &Figure| width_of(&figure.label).max(width_of(&figure.value)) + 2;
        let spare = |shelf: &[Figure]| (self.width + 2).checked_sub(shelf.iter().map(needs).sum());
        let fits = |count: &usize| figures.chunks(*count).all(|shelf| spare(shelf).is_some());
        let count = (1..=figures.len()).rev().find(fits).unwrap_or(1);
        let shelf_lines = |shelf: &[Figure]| {
            let extra = (spare(shelf).unwrap_or(0) / count).min(6);
            let add = |[labels, values]: [Line; 2], figure: &Figure| {
                let end = labels.width() + needs(figure) + extra;
                let labels = labels.then(&figure.label, self.tone(Tone::Faint));
                let values = values.then(&figure.value, self.tone(figure.tone).bold());
                [labels.padded(end), values.padded(end)]
            };
            shelf.iter().fold(Default::default(), add)
        };
        figures.chunks(count).flat_map(shelf_lines).collect()
    }

    fn table(self, head: &[String], rows: &[Vec<String>]) -> Vec<Line> {
        const GAP: usize = 2;
        let all = || rows.iter().map(Vec::as_slice).chain([head]);
        let count = all().map(<[String]>::len).max().unwrap_or(0);
        let widest = |column| {
            all().filter_map(|row| row.get(column)).map(|cell: &String| width_of(cell)).max()
        };
        let mut widths: Vec<usize> = (0..count).filter_map(widest).collect();
        while widths.iter().map(|width| width + GAP).sum::<usize>() > self.width + GAP {
            match widths.iter_mut().max() {
                Some(width) if *width > 2 => *width -= 1,
                _ => break,
            }
        }
        let set = |row: &[String], first: Style, rest: Style| {
            let mut lines: Vec<Line> = Vec::new();
            let mut start = 0;
            for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
                let parts = wrap(cell, width, if column == 0 { first } else { rest });
                lines.resize(lines.len().max(parts.len()), Line::default());
                for (line, part) in lines.iter_mut().zip(parts) {
                    let indent = if twenty48_app::view::is_numbers(rows, column) {
                        width.saturating_sub(part.width())
                    } else {
                        0
                    };
                    *line = std::mem::take(line).padded(start + indent).join(part);
                }
                start += width + GAP;
            }
            lines
        };
        let (faint, plain) = (self.tone(Tone::Faint), self.tone(Tone::Plain));
        let first = if head.is_empty() { plain.bold() } else { plain };
        let body = rows.iter().flat_map(|row| set(row, first, plain));
        set(head, faint, faint).into_iter().chain(body).collect()
    }

    /// A list has no room for each row's board, so the selected one's is shown under it.
    fn rows(self, rows: &[Row]) -> Vec<Line> {
        let mut lines = Vec::from_iter(rows.iter().flat_map(|row| self.row(row)));
        let selected = rows.iter().find(|row| row.selected).and_then(|row| row.board.as_deref());
        if let Some(&tiles) = selected.filter(|board| !board.top().is_empty()) {
            let (label, marked) = Default::default();
            let board = self.diagrams(&[Diagram { label, tone: Tone::Plain, tiles, marked }]);
            lines.extend(board.into_iter().map(|line| line.centred(self.width)));
        }
        lines
    }

    fn row(self, row: &Row) -> Vec<Line> {
        let palette = self.colours.palette;
        let chosen = self.colours.highlight(palette.on_accent, palette.accent);
        let style = |tone| if row.selected { chosen } else { self.tone(tone) };
        let inner = self.width.saturating_sub(2);
        let mut values = match &row.steppers {
            Some([less, more]) => vec![
                Line::of(" ‹ ", style(Tone::Faint))
                    .doing(less.action)
                    .then(&row.value, style(Tone::Plain).bold())
                    .join(Line::of(" ›", style(Tone::Faint)).doing(more.action)),
            ],
            None if row.tone == Tone::Plain => wrap(&row.value, inner, style(Tone::Faint)),
            None => wrap(&row.value, inner, style(row.tone)),
        };
        // The row's tone colours its value. The label takes it only when it stands alone.
        let label_tone =
            if row.value.is_empty() && row.detail.is_empty() { row.tone } else { Tone::Plain };
        let mut lines = wrap(&row.label, inner, style(label_tone));
        let mut details = wrap(&row.detail, inner, style(Tone::Faint));
        let detail_column = LABEL_COLUMNS.max(width_of(&row.label) + 1);
        if row.detail.is_empty() {
            details.clear();
        } else if row.board.is_some()
            && detail_column + width_of(&row.detail) + width_of(&row.value) < inner
        {
            lines = vec![lines.remove(0).padded(detail_column).join(details.remove(0))];
        }
        let shares = |label: &mut Line| {
            row.value.is_empty()
                || values.len() == 1 && label.width() + 1 + values[0].width() <= inner
        };
        let beside = lines.pop_if(shares).unwrap_or_default();
        lines.push(beside.spread(values.remove(0), inner));
        lines.extend(values.into_iter().map(|value| Line::default().spread(value, inner)));
        lines.append(&mut details);
        let finish = |line: Line| {
            let line = Line::default().gap(1).join(line).padded(self.width);
            Line { is_selected: row.selected, ..line.over(style(Tone::Plain)).doing(row.action) }
        };
        lines.into_iter().map(finish).collect()
    }

    pub fn buttons(self, buttons: &[Button]) -> Vec<Line> {
        flow(buttons.iter().map(|button| self.button(button)), 1, self.width)
    }

    fn button(self, button: &Button) -> Line {
        let palette = self.colours.palette;
        let ground = if self.ground == palette.panel { palette.page } else { palette.panel };
        let style = match button.primary {
            true => self.colours.highlight(palette.on_accent, palette.accent),
            false => self.colours.text(palette.text, ground),
        };
        let key = if button.key.is_empty() { String::new() } else { format!(" {}", button.key) };
        Line::of(key, style.bold()).then(format!(" {} ", button.label), style).doing(button.action)
    }
}
