/// The lines of a record or a board, whichever of LF, CRLF and CR ends them. A byte order mark is
/// dropped here too, since Rust's `read_to_string` and Python's `open` leave it in a caller's text.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}
