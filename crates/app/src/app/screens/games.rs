//! The list of past games, and the page of one.

use super::{panel, paragraph};
use crate::Action;
use crate::app::App;
use crate::clock::{self, duration};
use crate::event::{Page, Purpose};
use crate::stats::{Listed, Summary};
use crate::storage::GameId;
use crate::view::{Block, Button, Figure, Panel, Row, Tone};

pub const GAMES_A_PAGE: usize = 10;

impl App {
    pub(super) fn games_page(&self, page: usize) -> Panel {
        let language = self.language();
        let pages = self.history.games().chunks(GAMES_A_PAGE);
        let Some(games) = pages.clone().nth(page) else {
            return panel(language.games(), vec![paragraph(language.no_games(), Tone::Faint)]);
        };
        let row = |(id, game): &Listed| {
            let (date, rules) = (self.date(game), language.summary_rules(game));
            let mut label = if rules.contains(&date) { rules } else { format!("{date}  {rules}") };
            label.extend(
                language.standing(game.assisted, game.imported).map(|it| format!(" · {it}")),
            );
            let value = format!("{} ({}) · {}", game.score, game.top, language.progress(game));
            Row::new(label, value, Action::Open(Page::Game(*id)))
        };
        let mut blocks = vec![Block::Rows(games.iter().map(row).collect())];
        if pages.len() > 1 {
            blocks.push(paragraph(language.page_of(page + 1, pages.len()), Tone::Faint));
            blocks.push(Block::Buttons(vec![
                Button::new(language.newer(), "←", Action::TurnPage(-1)),
                Button::new(language.older(), "→", Action::TurnPage(1)),
            ]));
        }
        panel(language.games(), blocks)
    }

    pub(super) fn game_page(&self, id: GameId) -> Panel {
        let language = self.language();
        let Some(game) = self.history.find(id) else {
            return panel(language.games(), vec![paragraph(language.no_games(), Tone::Faint)]);
        };
        let figures = vec![
            Figure::new(language.score(), game.score),
            Figure::new(language.top_tile(), game.top),
            Figure::new(language.moves(), game.moves),
            Figure::new(language.time(), duration(game.millis.into())),
        ];
        let mut facts = vec![self.date(game), language.progress(game).into()];
        facts.extend(language.standing(game.assisted, game.imported).map(String::from));
        facts.push(id.to_string());
        let purposes = [
            (language.resume(), Purpose::Resume),
            (language.review(), Purpose::Review),
            (language.replay(), Purpose::Replay),
            (language.export(), Purpose::Export),
        ];
        let rows = purposes.into_iter().skip(game.over.into());
        let rows =
            rows.map(|(label, purpose)| Row::new(label, "", Action::With(Some(id), purpose)));
        let facts = paragraph(facts.join(" · "), Tone::Faint);
        let blocks = vec![Block::Figures(figures), facts, Block::Rows(rows.collect())];
        panel(language.summary_rules(game), blocks)
    }

    pub(super) fn date(&self, game: &Summary) -> String {
        clock::date(game.played.saturating_add(self.utc_offset_seconds.into()))
    }
}
