//! The second step to a new game: the list of usual sizes.

use super::{Response, Screen, Transition, opening};
use crate::action::{Action, Page, SetupCommand as Command};
use crate::context::Context;
use crate::view::{Block, Icon, Panel, Row, Tone};
use crate::{LaunchOptions, ModeName};
use twenty48_games::fair_goal;
use twenty48_rules::{Board, Size};

const SIDES: [(usize, usize); 7] = [(4, 4), (3, 3), (3, 4), (5, 5), (6, 6), (8, 8), (16, 16)];

pub struct Sizes {
    mode: ModeName,
    present: Size,
}

pub fn open(context: &Context, mode: ModeName) -> Sizes {
    Sizes { mode, present: context.game().rules().size() }
}

fn sizes() -> impl Iterator<Item = Size> {
    SIDES.into_iter().filter_map(|(rows, columns)| Size::new(rows, columns).ok())
}

impl Screen for Sizes {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let row = |size: Size| {
            let (goal, start) = (language.with_goal(fair_goal(size)), Command::StartOn(size));
            let row = Row::new(size.to_string(), goal, Action::Setup(start));
            Row { board: Some(Box::new(Board::empty(size))), tone: Tone::Faint, ..row }
        };
        let other = Row::new(language.other_rules(), "", Action::Open(Page::Rules(self.mode)));
        let blocks = vec![
            Block::Rows(sizes().map(row).collect()),
            Block::Rows(vec![Row { icon: Some(Icon::SLIDERS), ..other }]),
        ];
        Some(Panel::new(format!("{} · {}", language.mode_name(self.mode), language.size()), blocks))
    }

    fn first_row(&self) -> usize {
        sizes().position(|size| size == self.present).unwrap_or(0)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Setup(Command::StartOn(size)) = action else { return Ok(Transition::Pass) };
        let (size, mode) = (Some(size), Some(self.mode));
        opening::apply(LaunchOptions { new: true, size, mode, ..Default::default() }, context)
    }
}
