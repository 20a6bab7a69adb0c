//! What each key does, on a page, in a replay and on the board.

use super::{App, Coach};
use crate::event::{Page, Purpose};
use crate::{Action, Key};
use twenty48_rules::Direction::{self, Down, Left, Right, Up};

impl App {
    pub(super) fn press(&mut self, key: Key) {
        let key = key.meaning();
        let action = match (self.pages.last(), &self.replay) {
            (Some(&(page, _)), _) => self.on_page(page, key),
            (None, Some(replay)) => in_replay(key, replay.report().is_some()),
            (None, None) => self.on_board(key),
        };
        if let Some(action) = action.or_else(|| self.anywhere(key)) {
            self.act(action);
        }
    }

    pub(super) fn swipe(&mut self, direction: Direction) {
        if self.pages.is_empty() {
            self.press(Key::Arrow(direction));
        }
    }

    fn anywhere(&self, key: Key) -> Option<Action> {
        let shown = self.pages.last().map(|&(page, _)| page);
        let toggle = |page| if shown == Some(page) { Action::Back } else { Action::Open(page) };
        Some(match key {
            Key::Escape | Key::Backspace => Action::Back,
            Key::Char('q') if !self.is_web() => Action::Quit,
            Key::Char('?' | '？') => toggle(Page::Help),
            Key::Char('g') => toggle(Page::Games),
            Key::Char('t') => toggle(Page::Statistics),
            Key::Char('n') => Action::NewGame,
            Key::Char('m') => Action::Mute,
            Key::Char('+' | '=') => Action::Pace(1),
            Key::Char('-' | '_') => Action::Pace(-1),
            _ => return None,
        })
    }

    fn on_board(&self, key: Key) -> Option<Action> {
        Some(match key {
            Key::Arrow(direction) => Action::Move(direction),
            Key::Char('u' | 'z') | Key::Backspace => Action::Undo,
            Key::Char('p' | ' ') => Action::Pause,
            Key::Char('i') => Action::Hint,
            Key::Char('o') => Action::Autoplay,
            Key::Char('c') => Action::Share,
            Key::Char('v') => Action::With(None, Purpose::Replay),
            Key::Char('r') => Action::With(None, Purpose::Review),
            Key::Escape if self.coach.is_playing() => Action::Autoplay,
            Key::Escape => Action::Open(Page::Menu),
            Key::Enter => match &self.coach {
                Coach::Hinting(ranking) => Action::Move(ranking.first()?.direction),
                _ => self.banner()?.buttons.iter().find(|button| button.primary)?.action,
            },
            _ => return None,
        })
    }

    fn on_page(&mut self, page: Page, key: Key) -> Option<Action> {
        match key {
            Key::Arrow(Up) => self.select(|selected, rows| (selected + rows - 1) % rows),
            Key::Arrow(Down) => self.select(|selected, rows| (selected + 1) % rows),
            Key::Home => self.select(|_, _| 0),
            Key::End => self.select(|_, rows| rows),
            _ => {}
        }
        let row = self.rows().into_iter().find(|row| row.selected)?;
        Some(match (key, row.steppers) {
            (Key::Enter, _) if page == Page::Setup => Action::StartChosen,
            (Key::Enter | Key::Char(' '), _) => row.action,
            (Key::Arrow(Left), Some([less, _])) => less.action,
            (Key::Arrow(Right), Some([_, more])) => more.action,
            (Key::Arrow(Left), _) if page == Page::Games => Action::TurnPage(-1),
            (Key::Arrow(Right), _) if page == Page::Games => Action::TurnPage(1),
            (Key::PageUp, _) => Action::TurnPage(-1),
            (Key::PageDown, _) => Action::TurnPage(1),
            _ => return None,
        })
    }
}

fn in_replay(key: Key, is_reviewed: bool) -> Option<Action> {
    Some(match key {
        Key::Arrow(Left) => Action::Step(-1),
        Key::Arrow(Right) => Action::Step(1),
        Key::Arrow(Up) if is_reviewed => Action::Moment(-1),
        Key::Arrow(Down) if is_reviewed => Action::Moment(1),
        Key::Arrow(Up) => Action::Step(-10),
        Key::Arrow(Down) => Action::Step(10),
        Key::PageUp => Action::Step(-100),
        Key::PageDown => Action::Step(100),
        Key::Home => Action::Seek(0.0),
        Key::End => Action::Seek(1.0),
        Key::Char('p' | ' ') => Action::PlayThrough,
        Key::Char('r') => Action::Review,
        Key::Char(digit) => Action::Seek(digit.to_digit(10)? as f32 / 10.0),
        Key::Enter => Action::Branch,
        Key::Escape | Key::Backspace => return None,
    })
}
