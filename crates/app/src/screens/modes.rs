//! The first step to a new game: the list of modes.

use super::{Response, Screen, Transition, opening};
use crate::action::{Action, Page, SetupCommand as Command};
use crate::context::Context;
use crate::view::{Block, Icon, Panel, Row};
use crate::{LaunchOptions, ModeName};

pub struct Modes {
    present: ModeName,
}

pub fn open(context: &mut Context) -> Modes {
    context.library.refresh_history();
    Modes { present: ModeName::of(context.game().rules().mode()) }
}

impl Screen for Modes {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let row = |mode| {
            let (about, icon) = match mode {
                ModeName::Classic => (language.about_classic(), Icon::GRID),
                ModeName::Sprint => (language.about_sprint(), Icon::PLAY),
                ModeName::Blitz => (language.about_blitz(), Icon::CLOCK),
                ModeName::Daily if is_daily_done(context) => {
                    (language.about_daily_again(), Icon::FLAG)
                }
                ModeName::Daily => (language.about_daily(), Icon::FLAG),
            };
            let action = match mode {
                ModeName::Daily => Action::Setup(Command::StartDaily),
                _ => Action::Open(Page::Sizes(mode)),
            };
            let row = Row::new(language.mode_name(mode), "", action);
            Row { detail: about.into(), icon: Some(icon), ..row }
        };
        Some(Panel::new(language.new_game(), vec![Block::Rows(ModeName::ALL.map(row).into())]))
    }

    fn first_row(&self) -> usize {
        self.present as usize
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Setup(Command::StartDaily) = action else { return Ok(Transition::Pass) };
        let options = LaunchOptions { new: is_daily_done(context), ..LaunchOptions::daily() };
        opening::apply(options, context)
    }
}

fn is_daily_done(context: &Context) -> bool {
    context.library.history().has_finished_daily(context.now.day())
}
