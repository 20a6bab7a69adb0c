//! Everything that can wake the full-screen game, on one channel.

use crate::kind;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};
use twenty48_app::Key;
use twenty48_rules::Direction;

/// How long after an Escape the rest of an arrow key's bytes may come.
const ESCAPE_WAIT: Duration = Duration::from_millis(20);
/// How long a pause may be within a paste that arrives as keys.
const PASTE_WAIT: Duration = Duration::from_millis(20);
/// On Unix, a poll of no length overlooks the keys that crossterm has already read.
const NO_WAIT: Duration = Duration::from_millis(if cfg!(unix) { 3 } else { 0 });
const SHORTEST_PASTE: usize = "0 2/2 4".len();

#[cfg_attr(not(unix), allow(dead_code))]
pub enum Input {
    Key(Key),
    /// Show what did not fit.
    More,
    Mouse(MouseEvent),
    Paste(String),
    Redraw,
    /// The AI has answered.
    Thought,
    Suspend {
        whole_job: bool,
    },
    Resume,
    /// Ctrl-C or Ctrl-D.
    Interrupt,
    End {
        signal: Option<i32>,
    },
}

pub fn listen(inputs: Sender<Input>) -> io::Result<()> {
    // The first poll sets crossterm listening for resizes, which must precede the first frame.
    event::poll(Duration::ZERO)?;
    let read = if kind::pastes_as_keys() { read_burst } else { read };
    let forward = move || {
        while let Ok(events) = read() {
            for input in events.into_iter().flat_map(translate) {
                inputs.send(input).ok()?;
            }
        }
        inputs.send(Input::End { signal: None }).ok()
    };
    thread::Builder::new().name("input".into()).spawn(forward).map(drop)
}

/// A burst or a slow link can cut an arrow key after its first byte, and crossterm then reports
/// Escape, `[` and a letter that would make another move.
fn read() -> io::Result<Vec<Event>> {
    let code = |event: &Event| event.as_key_press_event().map(|key| key.code);
    let mut events = vec![event::read()?];
    for start in [KeyCode::Esc, KeyCode::Char('[')] {
        if events.last().and_then(code) != Some(start) || !event::poll(ESCAPE_WAIT)? {
            return Ok(events);
        }
        events.push(event::read()?);
    }
    let arrow = match events.last().and_then(code) {
        Some(KeyCode::Char('A')) => KeyCode::Up,
        Some(KeyCode::Char('B')) => KeyCode::Down,
        Some(KeyCode::Char('C')) => KeyCode::Right,
        Some(KeyCode::Char('D')) => KeyCode::Left,
        _ => return Ok(events),
    };
    Ok(vec![Event::Key(arrow.into())])
}

/// Where a paste arrives as keys, it differs from typing by coming all at once.
fn read_burst() -> io::Result<Vec<Event>> {
    let (mut events, mut text) = (Vec::new(), String::new());
    loop {
        let more = read()?;
        // Windows also reports each key's release.
        let presses = more.iter().filter(|event| !event.is_key_release());
        let Some(characters) = presses.map(character).collect::<Option<String>>() else {
            return Ok([as_paste(events, text), more].concat());
        };
        text += &characters;
        events.extend(more);
        if !event::poll(if is_text(&text) { PASTE_WAIT } else { NO_WAIT })? {
            return Ok(as_paste(events, text));
        }
    }
}

fn as_paste(events: Vec<Event>, text: String) -> Vec<Event> {
    if text.len() >= SHORTEST_PASTE && is_text(&text) { vec![Event::Paste(text)] } else { events }
}

/// A slow link can bunch up moves, or the repeats of a held key, and those stay keys.
fn is_text(burst: &str) -> bool {
    let is_varied = burst.chars().any(|character| !burst.starts_with(character));
    is_varied && burst.contains(|it: char| !it.is_alphabetic() && !"2468".contains(it))
}

fn character(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    // Windows reports AltGr as Ctrl and Alt together.
    let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Char('j') if is_control => Some('\n'),
        KeyCode::Char(character) if !is_control => Some(character),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

fn translate(event: Event) -> impl Iterator<Item = Input> {
    // Escape and then a letter, typed fast, cannot be told from Alt and that letter.
    let is_escaped = event.as_key_press_event().is_some_and(|key| {
        matches!(key.code, KeyCode::Char(_) | KeyCode::Enter)
            && key.modifiers.contains(KeyModifiers::ALT)
    });
    let input = match event {
        Event::Key(key) if !key.is_release() => key_input(key),
        Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => Some(Input::Mouse(mouse)),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(..) => Some(Input::Redraw),
        _ => None,
    };
    (is_escaped && cfg!(unix)).then_some(Input::Key(Key::Escape)).into_iter().chain(input)
}

fn key_input(key: KeyEvent) -> Option<Input> {
    Some(Input::Key(match key.code {
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => match letter {
            'c' | 'd' => return Some(Input::Interrupt),
            'z' => return Some(Input::Suspend { whole_job: true }),
            'l' => return Some(Input::Redraw),
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => return None,
        },
        KeyCode::Tab => return Some(Input::More),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::Char('?'),
        _ => return None,
    }))
}
