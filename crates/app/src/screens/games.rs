//! The list of past games.

use super::last_boards::LastBoards;
use super::{Response, Screen, Transition};
use crate::action::{Action, Page, Select};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel, Row, Tone};
use twenty48_games::stats::Listed;

const GAMES_A_PAGE: usize = 10;

bindings! {
    NEWER: Action::Select(Select::Skip(-(GAMES_A_PAGE as i8))), [Arrow(Left)], newer, icon LESS;
    OLDER: Action::Select(Select::Skip(GAMES_A_PAGE as i8)), [Arrow(Right)], older, icon MORE;
}

pub struct Games {
    /// The index of the selected game in the whole list, not within the page shown.
    selected: usize,
    boards: LastBoards,
}

pub fn open(context: &mut Context) -> Games {
    context.library.refresh_history();
    Games { selected: 0, boards: LastBoards::default() }
}

impl Screen for Games {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, all) = (context.language(), context.library.history().games());
        let selected = self.selected.min(all.len().saturating_sub(1));
        let (page, pages) = (selected / GAMES_A_PAGE, all.len().div_ceil(GAMES_A_PAGE));
        let Some(games) = all.chunks(GAMES_A_PAGE).nth(page) else {
            let blocks = vec![Block::text(language.no_games(), Tone::Faint)];
            return Some(Panel::new(language.games(), blocks));
        };
        let mut rows: Vec<Row> =
            games.iter().map(|game| row(game, &self.boards, context)).collect();
        rows[selected % GAMES_A_PAGE].selected = true;
        let mut blocks = vec![Block::Rows(rows)];
        if pages > 1 {
            blocks.push(Block::text(language.page_of(page + 1, pages), Tone::Faint));
            blocks.push(Block::Buttons(context.buttons([NEWER, OLDER])));
        }
        Some(Panel::new(language.games(), blocks))
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Select(step) = action else { return Ok(Transition::Pass) };
        self.selected = step.apply(self.selected, context.library.history().games().len());
        Ok(Transition::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        let all = context.library.history().games();
        let page = self.selected.min(all.len().saturating_sub(1)) / GAMES_A_PAGE;
        let listed = all.iter().skip(page * GAMES_A_PAGE).take(GAMES_A_PAGE);
        self.boards.load(Vec::from_iter(listed.map(|(id, _)| *id)), context);
    }
}

fn row((id, game): &Listed, boards: &LastBoards, context: &Context) -> Row {
    let language = context.language();
    let (date, rules) = (context.local_date(game.played), language.summary_rules(game));
    let mut detail = if rules.contains(&date) { rules } else { format!("{date} · {rules}") };
    detail.extend(language.standing(game.assisted, game.imported).map(|it| format!(" · {it}")));
    let result = format!("{} ({})", language.points(game.score), game.top);
    Row {
        detail,
        tone: if game.won { Tone::Good } else { Tone::Faint },
        board: Some(Box::new(boards.get(*id, game))),
        ..Row::new(result, language.progress(game), Action::Open(Page::Game(*id)))
    }
}
