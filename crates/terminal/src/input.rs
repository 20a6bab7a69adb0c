//! Everything that can wake the full-screen game, on one channel.

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};
use twenty48_app::Key;
use twenty48_rules::Direction;

/// How long after an Escape the rest of an arrow key's bytes may come.
const ESCAPE_PATIENCE: Duration = Duration::from_millis(20);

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
        if events.last().and_then(code) != Some(start) || !event::poll(ESCAPE_PATIENCE)? {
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
