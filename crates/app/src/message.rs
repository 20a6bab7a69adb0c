//! Errors that quote what they were given.

/// Shortens a long message to its start and end, which name the file, the cause and the place. A
/// parser may quote megabytes between them.
pub fn abridged(message: &str) -> String {
    const END_BYTES: usize = 300;
    let head = message.floor_char_boundary(END_BYTES);
    let tail = message.ceil_char_boundary(message.len().saturating_sub(END_BYTES));
    if head < tail {
        format!("{}…{}", &message[..head], &message[tail..])
    } else {
        message.into()
    }
}
