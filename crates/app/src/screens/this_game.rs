//! What can be done with the game being played.

use super::{Screen, play};
use crate::Language;
use crate::action::{Action, Page, Subject};
use crate::context::Context;
use crate::view::{Block, Panel, Tone};

bindings! {
    ANALYSE: Action::Open(Page::Analysis(Subject::Game(None))), [], analyse_this, icon LENS;
}

pub struct ThisGame;

impl Screen for ThisGame {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, game) = (context.language(), context.game());
        let choices = [
            play::REVIEW.labelled(Language::review_this),
            play::REPLAY.labelled(Language::replay_this),
            play::SHARE.labelled(Language::share_this),
            play::EXPORT,
        ];
        let rows = choices.iter().chain(BINDINGS).map(|binding| binding.row(language));
        let mut blocks = vec![Block::Rows(rows.collect())];
        if !game.is_over() && !context.library.present().standing().is_assisted {
            blocks.push(Block::text(language.analysing_assists(), Tone::Faint));
        }
        Some(Panel::new(language.this_game(), blocks))
    }
}
