//! What the environment tells of the terminal's limits.

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_named(start: &str) -> bool {
    variable("TERM").is_some_and(|name| name.starts_with(start))
}

/// With no locale at all, as on Windows and in most containers, the terminal nearly always has UTF-8.
pub fn is_ascii_only() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
    is_named("vt") || !locale.is_none_or(is_utf8)
}

/// The Linux console has too few colours to keep the tiles apart and readable.
pub fn is_linux_console() -> bool {
    variable("TERM").is_some_and(|name| name == "linux")
}

/// GNU screen passes on the outer terminal's `COLORTERM`, but before version 5 drops true colour.
/// tmux may use its name.
pub fn is_gnu_screen() -> bool {
    variable("STY").is_some() || is_named("screen") && variable("TMUX").is_none()
}

/// Whether pasted text arrives as if it were typed. crossterm reads no bracketed paste on Windows,
/// and only some builds of GNU screen pass it on.
pub fn pastes_as_keys() -> bool {
    cfg!(windows) || is_gnu_screen() || is_named("vt")
}
