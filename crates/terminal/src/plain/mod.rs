//! The game line by line, for screen readers, pipes and dumb terminals.

mod command;
mod narrator;

use command::Command;
use narrator::Narrator;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel, sync_channel};
use std::time::Duration;
use twenty48_app::{Abilities, Action, Controls, Event, Language, Opening, Page};
use twenty48_desktop::Host;
use twenty48_desktop::input::{self, MAX_LINE_BYTES, TooLong};

const ABILITIES: Abilities =
    Abilities { controls: Controls::Lines, clipboard: false, ..crate::full_screen::ABILITIES };

type Typed = io::Result<Result<String, TooLong>>;

struct Session {
    host: Host,
    narrator: Narrator,
    lines: Receiver<Typed>,
    thoughts: Receiver<()>,
}

pub fn play(opening: Opening, language: Option<Language>) -> io::Result<()> {
    let (wake, thoughts) = channel();
    let host = Host::launch(ABILITIES, opening, language, move || _ = wake.send(()));
    let mut session = Session { host, narrator: Narrator::default(), lines: listen()?, thoughts };
    let result = session.run();
    if let Some(loss) = session.host.close() {
        let _ = writeln!(io::stderr(), "{loss}");
    }
    result
}

fn listen() -> io::Result<Receiver<Typed>> {
    let (sender, lines) = sync_channel(0);
    let text = |bytes: Vec<u8>| input::decode(&bytes);
    let forward = move || {
        input::lines(io::stdin().lock())
            .try_for_each(|line| sender.send(line.map(|line| line.map(text))).ok())
    };
    std::thread::Builder::new().name("input".into()).spawn(forward).map(|_| lines)
}

impl Session {
    fn run(&mut self) -> io::Result<()> {
        self.narrator.say(self.host.language().plain_welcome())?;
        let view = self.host.view();
        if let Some(instructions) = view.instructions.filter(|_| view.depth == 0) {
            self.narrator.say(&instructions.text)?;
        }
        self.tell()?;
        while !self.host.has_quit() {
            match self.lines.recv_timeout(self.timeout()) {
                Ok(line) => match line? {
                    Ok(line) => self.run_line(&line)?,
                    Err(TooLong) => {
                        self.narrator.say(&self.host.language().plain_too_long(MAX_LINE_BYTES))?
                    }
                },
                Err(RecvTimeoutError::Timeout) => self.tell().map(drop)?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }

    fn timeout(&self) -> Duration {
        if self.host.is_thinking() {
            Duration::ZERO
        } else {
            self.host.next_wake().unwrap_or(Duration::MAX)
        }
    }

    /// Says what has changed, and whether anything had. It waits for the AI, so that an answer
    /// follows its question; but each move of autoplay gives the player a turn.
    fn tell(&mut self) -> io::Result<bool> {
        let moves = self.host.game().moves();
        self.host.pump();
        while self.host.is_thinking() && self.host.game().moves() == moves {
            let _ = self.thoughts.recv();
            self.host.pump();
        }
        self.narrator.tell(&self.host.view())
    }

    fn run_line(&mut self, line: &str) -> io::Result<()> {
        let words = command::words(line);
        if let Some(action) = self.narrator.labelled(&words.join(" ")) {
            return self.act(action).map(drop);
        }
        for word in words {
            let language = self.host.language();
            let unknown = || language.plain_unknown(&word.chars().take(40).collect::<String>());
            match Command::of(&word, &self.host) {
                _ if self.host.has_quit() => break,
                None => return self.narrator.say(&unknown()),
                Some(Command::Board) => self.narrator.repeat(&self.host.view())?,
                Some(Command::Act(action)) => {
                    if !self.act(action)? && !self.host.has_quit() {
                        self.narrator.say(&language.plain_nothing(&word))?;
                    }
                }
                Some(Command::Choose(number, step)) => match self.narrator.choice(number, step) {
                    Some(action) => _ = self.act(action)?,
                    None => return self.narrator.say(&language.plain_no_choice(&word)),
                },
                Some(Command::Press(keys)) => {
                    for key in keys {
                        self.host.send(Event::Key(key));
                        if !self.host.has_quit() && !self.tell()? {
                            self.narrator.say(&language.plain_nothing(&word))?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// Says whether the action changed anything that can be told.
    fn act(&mut self, action: Action) -> io::Result<bool> {
        if action == Action::Open(Page::Import) {
            let pasted = self.paste()?;
            self.host.paste(pasted);
            while self.host.is_importing() {
                self.host.pump();
            }
        } else {
            self.host.send(Event::Action(action));
        }
        let has_told = self.tell()?;
        if action == Action::Open(Page::Help) {
            // Once it has been said, the page would only be in the way of the next move.
            self.host.send(Event::Action(Action::Back));
            self.tell()?;
        }
        Ok(has_told)
    }

    fn paste(&mut self) -> io::Result<String> {
        let language = self.host.language();
        self.narrator.say(language.plain_paste())?;
        let mut pasted = String::new();
        for line in &self.lines {
            match line? {
                Ok(line) if command::is_done(&line) => break,
                Ok(_) if pasted.len() > twenty48_games::import::MAX_BYTES => {}
                Ok(line) => pasted.push_str(&line),
                Err(TooLong) => self.narrator.say(&language.plain_too_long(MAX_LINE_BYTES))?,
            }
        }
        Ok(pasted)
    }
}
