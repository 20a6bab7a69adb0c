//! One past game, and what can be done with it.

use super::last_boards::{LastBoards, is_shown};
use super::{Response, Screen, Transition, opening};
use crate::Effect;
use crate::action::{Action, GameCommand as Command, Page, ReplayOf, Subject};
use crate::binding::Binding;
use crate::clock::duration;
use crate::context::Context;
use crate::view::{Block, Diagram, Figure, Panel, Tone};
use twenty48_games::stats::Summary;
use twenty48_games::storage::GameId;

bindings! {
    RESUME: Action::Game(Command::Resume), [], resume, icon PLAY;
    REVIEW: Action::Game(Command::Review), [], review, icon REVIEW;
    REPLAY: Action::Game(Command::Replay), [], replay, icon PLAY;
    ANALYSE: Action::Game(Command::Analyse), [], analyse, icon LENS;
    EXPORT: Action::Game(Command::Export), [], export, icon SAVE;
    DELETE: Action::Game(Command::Delete), [], delete, icon BIN;
}

pub struct Game {
    id: GameId,
    board: LastBoards,
}

pub fn open(id: GameId) -> Game {
    Game { id, board: LastBoards::default() }
}

impl Screen for Game {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let Some(game) = context.library.history().find(self.id) else {
            let blocks = vec![Block::text(language.deleted(), Tone::Faint)];
            return Some(Panel::new(language.games(), blocks));
        };
        let can_do = |binding: &&Binding| !game.over || binding.action != RESUME.action;
        let rows = BINDINGS.iter().filter(can_do).map(|binding| binding.row(language));
        let mut blocks = Vec::from(description(game, context));
        let (label, tiles) = (language.last_position().into(), self.board.get(self.id, game));
        let board = Diagram { label, tone: Tone::Faint, tiles, marked: Vec::new() };
        blocks.extend(is_shown(game).then(|| Block::Diagrams(vec![board])));
        blocks.push(Block::Rows(rows.collect()));
        Some(Panel::new(language.summary_rules(game), blocks))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Game(command) = action else { return Ok(Transition::Pass) };
        let game = Some(self.id);
        Ok(match command {
            Command::Resume => opening::resume(self.id, context)?,
            Command::Review => Transition::Open(Page::Replay(ReplayOf { game, review: true })),
            Command::Replay => Transition::Open(Page::Replay(ReplayOf { game, review: false })),
            Command::Analyse => Transition::Open(Page::Analysis(Subject::Game(game))),
            Command::Delete => Transition::Open(Page::Delete(self.id)),
            Command::Export => {
                let export = Effect::export(context.library.fetch(game)?);
                context.emit(export);
                Transition::Stay
            }
        })
    }

    fn advance(&mut self, context: &mut Context) {
        self.board.load([self.id], context);
    }
}

pub fn description(game: &Summary, context: &Context) -> [Block; 2] {
    let language = context.language();
    let figures = vec![
        Figure::new(language.score(), language.number(game.score)),
        Figure::new(language.top_tile(), game.top),
        Figure::new(language.moves(), language.number(game.moves)),
        Figure::new(language.time(), duration(game.millis.into())),
    ];
    let mut facts = vec![context.local_date(game.played), language.progress(game).into()];
    facts.extend(language.standing(game.assisted, game.imported).map(String::from));
    [Block::Figures(figures), Block::text(facts.join(" · "), Tone::Faint)]
}
