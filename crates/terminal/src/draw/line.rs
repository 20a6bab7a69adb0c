//! A line of styled text, parts of which can be clicked.

use ratatui::style::Style;
use twenty48_app::Action;

pub use textwrap::core::display_width as width_of;

#[derive(Clone, Default)]
pub struct Line {
    pub spans: Vec<Span>,
    pub is_selected: bool,
}

#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub style: Style,
    pub action: Option<Action>,
}

impl Line {
    pub fn of(text: impl Into<String>, style: Style) -> Self {
        Self::default().then(text, style)
    }

    pub fn then(mut self, text: impl Into<String>, style: Style) -> Self {
        self.spans.push(Span { text: text.into(), style, action: None });
        self
    }

    pub fn join(mut self, other: Self) -> Self {
        self.spans.extend(other.spans);
        self
    }

    /// Adds blank cells that keep the existing background.
    pub fn gap(self, width: usize) -> Self {
        self.then(" ".repeat(width), Style::new())
    }

    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.gap(missing)
    }

    /// This at the left and `right` at the right of `width`.
    pub fn spread(self, right: Self, width: usize) -> Self {
        self.padded(width.saturating_sub(right.width())).join(right)
    }

    pub fn centred(self, width: usize) -> Self {
        Self::default().gap(width.saturating_sub(self.width()) / 2).join(self)
    }

    /// Lays `style` under the styles that its parts have.
    pub fn over(mut self, style: Style) -> Self {
        for span in &mut self.spans {
            span.style = style.patch(span.style);
        }
        self
    }

    /// Gives `action` to the parts that have none.
    pub fn doing(mut self, action: Action) -> Self {
        for span in &mut self.spans {
            span.action.get_or_insert(action);
        }
        self
    }

    pub fn width(&self) -> usize {
        self.spans.iter().map(|span| width_of(&span.text)).sum()
    }
}

pub fn wrap(text: &str, width: usize, style: Style) -> Vec<Line> {
    textwrap::wrap(text, width.max(2)).into_iter().map(|text| Line::of(text, style)).collect()
}

/// Sets items side by side, `gap` apart, starting a new line for one that would not fit.
pub fn flow(items: impl IntoIterator<Item = Line>, gap: usize, width: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        let line = match lines.pop_if(|line| line.width() + gap + item.width() <= width) {
            Some(line) => line.gap(gap).join(item),
            None => item,
        };
        lines.push(line);
    }
    lines
}
