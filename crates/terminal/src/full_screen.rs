//! The full-screen game's loop: sleep until input, hand it to the state machine, draw.

use crate::draw::{self, Depth, Scroll, Zones};
use crate::input::{self, Input};
use crate::screen::Screen;
#[cfg(unix)]
use crate::signals;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use twenty48_app::gesture::{Point, Swipes};
use twenty48_app::{Abilities, Action, Controls, Event, Files, Key, Language, Opening, Quitting};
use twenty48_desktop::Host;
use twenty48_rules::Direction;

const FRAME: Duration = Duration::from_millis(16);
/// What a column counts as, in points, so that four of them make a swipe. A row counts as two.
const COLUMN_POINTS: f32 = 4.5;
const MOUSE: u64 = 0;

pub const ABILITIES: Abilities = Abilities {
    controls: Controls::Keys,
    graphics: false,
    clipboard: true,
    files: Files::Pasted,
    quitting: Quitting::ByButton,
    address: None,
    installs_empty: false,
};

struct Session {
    host: Host,
    screen: Screen,
    depth: Depth,
    scroll: Scroll,
    zones: Zones,
    swipes: Swipes,
    /// A press on the board is a tap only once it has ended without a swipe.
    cell_tap: Option<Event>,
    /// Whether the mouse was pressed on a graph, and so seeks as it is dragged.
    is_seeking: bool,
    /// Whether the last key was Ctrl-C, which asks about unsaved moves only once.
    was_interrupted: bool,
    /// Set once the game must end without asking, to the signal if it was one.
    ended_by: Option<Option<i32>>,
}

pub fn play(opening: Opening, language: Option<Language>) -> io::Result<()> {
    let (sender, inputs) = channel();
    #[cfg(unix)]
    signals::listen(sender.clone())?;
    let thoughts = sender.clone();
    let wake = move || drop(thoughts.send(Input::Thought));
    let mut session = Session {
        screen: Screen::take()?,
        host: Host::launch(ABILITIES, opening, language, wake),
        depth: Depth::of_terminal(),
        scroll: Scroll::default(),
        zones: Zones::default(),
        swipes: Swipes::default(),
        cell_tap: None,
        is_seeking: false,
        was_interrupted: false,
        ended_by: None,
    };
    let result = input::listen(sender).and_then(|()| session.run(&inputs));
    let loss = session.host.close();
    drop(session.screen);
    if let Some(loss) = loss {
        let _ = writeln!(io::stderr(), "{loss}");
    }
    #[cfg(unix)]
    if let Some(Some(signal)) = session.ended_by {
        drop(session.host);
        return signals::die_of(signal);
    }
    result
}

impl Session {
    fn run(&mut self, inputs: &Receiver<Input>) -> io::Result<()> {
        self.screen.refresh()?;
        while self.goes_on() {
            let next_frame = self.draw()?.then_some(FRAME);
            let mut next = match next_frame.into_iter().chain(self.host.next_wake()).min() {
                Some(timeout) => inputs.recv_timeout(timeout).ok(),
                None => inputs.recv().ok(),
            };
            // Keys that come in a burst are not drawn one by one, but a frame is still drawn every 16 ms.
            let start = Instant::now();
            while let Some(input) = next {
                self.take(input)?;
                let goes_on = self.goes_on() && start.elapsed() < FRAME;
                next = goes_on.then(|| inputs.try_recv().ok()).flatten();
            }
            self.host.pump();
        }
        Ok(())
    }

    fn goes_on(&self) -> bool {
        !self.host.has_quit() && self.ended_by.is_none()
    }

    /// Says whether something is still moving.
    fn draw(&mut self) -> io::Result<bool> {
        let Some(area) = self.screen.area() else { return Ok(false) };
        if let Some(text) = self.host.take_clipboard() {
            self.screen.copy(&text)?;
        }
        let (mut view, millis) = (self.host.view(), self.host.millis());
        if !draw::fits(&view, area) {
            // Neither the clock nor autoplay may run behind a board that cannot be seen.
            self.host.send(Event::Away);
            view = self.host.view();
        }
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
            Input::Paste(text) => self.host.paste(text),
            Input::Redraw => self.screen.refresh()?,
            Input::Interrupt if self.was_interrupted => self.ended_by = Some(None),
            Input::Interrupt => {
                self.was_interrupted = true;
                self.host.send(Event::Action(Action::Quit));
            }
            Input::End { signal } => self.ended_by = Some(signal),
            #[cfg(unix)]
            Input::Suspend { whole_job } if signals::can_suspend() => {
                self.host.send(Event::Away);
                crate::screen::give_back();
                signals::suspend(whole_job)?;
            }
            #[cfg(unix)]
            Input::Resume if !signals::is_in_background() => {
                self.screen.retake()?;
                self.host.send(Event::Return);
            }
            Input::Suspend { .. } | Input::Resume | Input::Thought => {}
        }
        Ok(())
    }

    fn press(&mut self, key: Key) {
        self.was_interrupted = false;
        let view = self.host.view();
        let is_hidden = self.screen.area().is_some_and(|area| !draw::fits(&view, area));
        // The message that stands in for the board names these two keys.
        if is_hidden && !matches!(key.meaning(), Key::Escape | Key::Char('q')) {
            return;
        }
        if !(view.page.is_some_and(|page| !page.has_rows()) && self.scroll.press(key)) {
            self.host.send(Event::Key(key));
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let cell = Position::new(mouse.column, mouse.row);
        let [x, y] = [cell.x, 2 * cell.y].map(|columns| f32::from(columns) * COLUMN_POINTS);
        let (at, action) = (Point { x, y }, self.zones.action_at(cell));
        let is_seek = matches!(action, Some(Action::Seek(_)));
        let event = match mouse.kind {
            MouseEventKind::ScrollUp => self.wheel(Direction::Up, -2),
            MouseEventKind::ScrollDown => self.wheel(Direction::Down, 2),
            MouseEventKind::Down(MouseButton::Left) => {
                self.is_seeking = is_seek;
                self.swipes.cancel();
                if self.zones.board.contains(cell) {
                    self.swipes.press(MOUSE, at);
                } else if action.is_none() && self.zones.more.contains(cell) {
                    self.scroll.turn();
                }
                self.cell_tap = action.map(|action| Event::Tap { action, at });
                self.cell_tap
                    .take_if(|_| !matches!(action, Some(Action::Cell(_) | Action::Move(_))))
            }
            MouseEventKind::Drag(_) if self.is_seeking && is_seek => action.map(Event::Action),
            MouseEventKind::Drag(_) => {
                self.swipes.drag(MOUSE, at).inspect(|_| self.cell_tap = None).map(Event::Swipe)
            }
            MouseEventKind::Up(_) => {
                self.swipes.release(MOUSE, at).map(Event::Swipe).or(self.cell_tap.take())
            }
            _ => None,
        };
        event.into_iter().for_each(|event| self.host.send(event));
    }

    /// A list moves its selection, and anything else scrolls.
    fn wheel(&mut self, direction: Direction, lines: isize) -> Option<Event> {
        if self.host.view().page.is_some_and(|page| page.has_rows()) {
            return Some(Event::Key(Key::Arrow(direction)));
        }
        self.scroll.by(lines);
        None
    }
}
