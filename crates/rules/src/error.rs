/// A value or text that the rules do not allow. The message says what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

impl Invalid {
    /// Quotes the start of `found`, with control characters escaped, so that it is safe to print.
    pub(crate) fn text(found: &str, problem: &str) -> Self {
        const SHOWN: usize = 24;
        let start: String = found.chars().take(SHOWN).collect();
        let more = if start.len() < found.len() { "…" } else { "" };
        Self(format!("\"{}{more}\" {problem}", start.escape_debug()))
    }

    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}
