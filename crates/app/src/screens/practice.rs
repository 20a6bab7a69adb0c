//! Late positions to practise, which a player otherwise reaches once in an hour.

use super::play::attempts;
use super::{Halt, Response, Screen, Transition, opening};
use crate::action::{Action, PracticeCommand as Command};
use crate::context::Context;
use crate::options::next_big_tile;
use crate::view::{Block, Panel, Row, Tone};
use crate::words::Word;
use crate::{Language, LaunchOptions};
use twenty48_rules::{Board, Fours};

const POSITIONS: [(Word, &str); 6] = [
    (Language::position_finish, "1024 512 256 64 / 4 8 16 32 / 2 4 0 0 / 0 0 0 2"),
    (Language::position_slipped, "2 1024 512 256 / 4 16 64 32 / 0 2 8 4 / 0 0 0 2"),
    (Language::position_full_row, "2048 1024 512 256 / 2 4 8 16 / 0 0 2 4 / 0 0 0 0"),
    (Language::position_snake, "4096 2048 1024 512 / 4 16 128 256 / 2 4 0 0 / 0 0 0 0"),
    (Language::position_block, "8192 4096 2048 4 / 1024 512 256 2 / 4 2 0 0 / 0 0 0 0"),
    (Language::position_last_stretch, "16384 8192 4096 2048 / 2 4 512 1024 / 0 0 2 4 / 0 0 0 0"),
];

pub struct Practice;

pub fn open(context: &mut Context) -> Practice {
    context.library.refresh_history();
    Practice
}

impl Screen for Practice {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let row = |(index, (name, board)): (usize, &(Word, &str))| {
            let goal = next_big_tile(board.parse().expect("the positions are boards"));
            let tally = attempts(board, goal, Fours::CLASSIC, context);
            let value = if tally.tries > 0 { tally.in_words(language) } else { String::new() };
            Row::new(name(language), value, Action::Practice(Command::Start(index)))
        };
        let blocks = vec![
            Block::Rows(POSITIONS.iter().enumerate().map(row).collect()),
            Block::text(language.about_practice(), Tone::Faint),
        ];
        Some(Panel::new(language.practice_positions(), blocks))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Practice(Command::Start(index)) = action else { return Ok(Transition::Pass) };
        let board: Option<Board> = POSITIONS.get(index).and_then(|(_, board)| board.parse().ok());
        let board = board.ok_or(Halt::Refused(context.language().error_no_tile()))?;
        opening::apply(LaunchOptions::practice(board, None), context)
    }
}
