//! The full-screen game's loop: sleep until input, hand it to the state machine, draw.

use crate::draw::{self, Depth, Scroll, Zones};
use crate::input::{self, Input};
use crate::screen::Screen;
#[cfg(unix)]
use crate::signals;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use std::io;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use twenty48_app::{Action, Event, Front, Key, Language, Opening};
use twenty48_desktop::Host;
use twenty48_rules::Direction;

const FRAME: Duration = Duration::from_millis(16);
/// How far a drag must go to be a swipe, in columns. A row counts as two.
const SWIPE: i32 = 4;

struct Session {
    host: Host,
    screen: Screen,
    depth: Depth,
    scroll: Scroll,
    zones: Zones,
    /// Where a drag that may yet become a swipe began.
    drag: Option<Position>,
    /// The signal that is ending the game.
    signal: Option<i32>,
}

pub fn play(opening: Opening, language: Option<Language>) -> io::Result<()> {
    let (sender, inputs) = channel();
    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let thoughts = sender.clone();
    let wake = move || drop(thoughts.send(Input::Thought));
    let mut session = Session {
        screen: Screen::take()?,
        host: Host::launch(Front::Terminal, opening, language, wake),
        depth: Depth::of_terminal(),
        scroll: Scroll::default(),
        zones: Zones::default(),
        drag: None,
        signal: None,
    };
    let result = input::listen(sender).and_then(|()| session.run(&inputs));
    if !session.host.has_quit() {
        session.host.send(Event::Close);
    }
    #[cfg(unix)]
    if let Some(signal) = session.signal {
        drop(session);
        return signals::die_of(signal);
    }
    result
}

impl Session {
    fn run(&mut self, inputs: &Receiver<Input>) -> io::Result<()> {
        self.screen.refresh()?;
        while !self.host.has_quit() {
            let next_frame = self.draw()?.then_some(FRAME);
            let mut next = match next_frame.into_iter().chain(self.host.next_wake()).min() {
                Some(patience) => inputs.recv_timeout(patience).ok(),
                None => inputs.recv().ok(),
            };
            // A burst is taken without drawing each key, but is still seen to move.
            let start = Instant::now();
            while let Some(input) = next {
                self.take(input)?;
                let goes_on = !self.host.has_quit() && start.elapsed() < FRAME;
                next = goes_on.then(|| inputs.try_recv().ok()).flatten();
            }
            self.host.pump();
        }
        Ok(())
    }

    /// Says whether something is still moving.
    fn draw(&mut self) -> io::Result<bool> {
        let Some(area) = self.screen.area() else { return Ok(false) };
        if let Some(text) = self.host.take_clipboard() {
            self.screen.copy(&text)?;
        }
        let (view, millis) = (self.host.view(), self.host.millis());
        let (frame, zones) = draw::frame(&view, millis, area, self.depth, &mut self.scroll);
        self.zones = zones;
        self.screen.show(frame)?;
        Ok(millis < view.animates_until)
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Key(key) => self.press(key),
            Input::More => self.scroll.turn(),
            Input::Mouse(mouse) => self.point(mouse),
            Input::Paste(text) => self.paste(&text),
            Input::Redraw => self.screen.refresh()?,
            Input::End { signal } => {
                self.signal = signal;
                self.host.send(Event::Close);
            }
            #[cfg(unix)]
            Input::Suspend { whole_job } if signals::can_suspend() => {
                self.host.send(Event::Away);
                crate::screen::give_back();
                signals::suspend(whole_job)?;
            }
            #[cfg(unix)]
            Input::Resume if !signals::is_in_background() => self.screen.retake()?,
            Input::Suspend { .. } | Input::Resume | Input::Thought => {}
        }
        Ok(())
    }

    /// Whether a page is shown, and if so whether it has rows to choose from.
    fn page_has_rows(&self) -> Option<bool> {
        Some(self.host.view().page?.has_rows())
    }

    fn press(&mut self, key: Key) {
        if !(self.page_has_rows() == Some(false) && self.scroll.press(key)) {
            self.host.send(Event::Key(key));
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        match (mouse.kind, self.zones.action_at(at)) {
            (MouseEventKind::ScrollUp, _) => self.wheel(Direction::Up, -2),
            (MouseEventKind::ScrollDown, _) => self.wheel(Direction::Down, 2),
            (MouseEventKind::Down(MouseButton::Left), action) => {
                self.drag = self.zones.board.contains(at).then_some(at);
                match action {
                    Some(action) => self.host.send(Event::Action(action)),
                    None if self.zones.more.contains(at) => self.scroll.turn(),
                    None => {}
                }
            }
            (MouseEventKind::Drag(_), Some(seek @ Action::Seek(_))) if self.drag.is_none() => {
                self.host.send(Event::Action(seek));
            }
            (MouseEventKind::Drag(_) | MouseEventKind::Up(_), _) => {
                if let Some(direction) = self.drag.and_then(|start| swipe(start, at)) {
                    self.drag = None;
                    self.host.send(Event::Swipe(direction));
                }
            }
            _ => {}
        }
    }

    fn wheel(&mut self, direction: Direction, lines: isize) {
        match self.page_has_rows() {
            Some(true) => self.host.send(Event::Key(Key::Arrow(direction))),
            _ => self.scroll.by(lines),
        }
    }

    /// A file that is dropped on a terminal arrives as its path.
    fn paste(&mut self, text: &str) {
        let path = text.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
        match Path::new(&path) {
            path if path.is_file() => self.host.import_file(path),
            _ => self.host.send(Event::Import(text.to_owned().into())),
        }
    }
}

fn swipe(start: Position, end: Position) -> Option<Direction> {
    let right = i32::from(end.x) - i32::from(start.x);
    let down = 2 * (i32::from(end.y) - i32::from(start.y));
    let ways = Direction::ALL.into_iter().zip([-down, down, -right, right]);
    ways.filter(|&(_, length)| length >= SWIPE).max_by_key(|&(_, length)| length).map(|way| way.0)
}
