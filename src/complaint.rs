//! Errors, as they are printed on standard error.

use crate::spoken;
use std::io::{self, Write};

pub fn complain(error: &anyhow::Error) {
    let _ = writeln!(io::stderr(), "twenty48: {}", harmless(&spoken::describe(error)));
}

/// Shortens the text and hides its control characters. An error may quote an argument, or a file's
/// name or contents.
pub fn harmless(text: &str) -> String {
    twenty48_app::abridged(text).replace(char::is_control, "\u{fffd}")
}
