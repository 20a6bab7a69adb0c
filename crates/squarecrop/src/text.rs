//! Words for the terminal.

use std::path::Path;

/// A line on stderr. Unlike `eprintln!`, it does not panic when nobody is listening.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($words)*);
    }};
}

/// Text from a file or its name, with nothing in it that a terminal would obey.
pub fn harmless(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}

pub fn shown(path: &Path) -> String {
    let text = path.to_string_lossy();
    // Windows resolves `C:\Photos` to `\\?\C:\Photos`.
    harmless(text.strip_prefix(r"\\?\").filter(|rest| !rest.starts_with("UNC")).unwrap_or(&text))
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
