//! Totals, charts and best lists.

use super::{panel, paragraph, table};
use crate::app::App;
use crate::clock::duration;
use crate::stats::{Contest, Listed, Summary, Totals};
use crate::view::{Bar, Block, Figure, Graph, Panel, Tone};

impl App {
    pub(super) fn statistics_page(&self) -> Panel {
        let (language, totals) = (self.language(), self.history.totals());
        if totals.games == 0 {
            return panel(language.statistics(), vec![paragraph(language.no_games(), Tone::Faint)]);
        }
        let mut blocks = vec![Block::Figures(vec![
            Figure::new(language.games_played(), totals.games),
            Figure::new(language.wins(), totals.wins),
            Figure::new(language.time(), duration(totals.millis)),
            Figure::new(language.streak(), self.history.streak(self.now.day())),
        ])];
        blocks.extend(self.score_chart().map(Block::Graph));
        blocks.extend([Block::Heading(language.top_tiles().into()), top_tile_chart(&totals)]);

        // The lists for the game on the board come first.
        let lists = self.history.best_lists();
        let is_present =
            |contest: &Contest| *contest == Contest::of(self.game().rules(), contest.assisted);
        let (present, others): (Vec<_>, Vec<_>) = lists.iter().partition(|list| is_present(list.0));
        for (contest, games) in present.into_iter().chain(others) {
            let row = |(_, game): &&Listed| {
                [game.result(), game.top.to_string(), game.moves.to_string(), self.date(game)]
            };
            let result = if contest.goal.is_some() { language.time() } else { language.score() };
            let head = [result, language.top_tile(), language.moves(), language.date()];
            blocks.push(Block::Heading(language.best_list(&language.contest(*contest))));
            blocks.push(table(head, games.iter().map(row)));
        }
        panel(language.statistics(), blocks)
    }

    /// Scores on boards of different sizes cannot be compared, so it shows the last one played.
    fn score_chart(&self) -> Option<Graph> {
        let size = self.history.own().next()?.1.size;
        let games = self.history.own().map(|(_, game)| game).filter(|game| game.size == size);
        let games: Vec<&Summary> = games.take(Graph::MAX_POINTS).collect();
        let top = games.iter().map(|game| game.score).max().filter(|_| games.len() > 1)?;
        Some(Graph {
            label: self.language().scores_over_time(&size.to_string()),
            points: games.iter().rev().map(|game| game.score as f32 / top.max(1) as f32).collect(),
            marks: Vec::new(),
            cursor: None,
            scale: Graph::scale_to(top),
            left: self.date(games.last()?),
            right: self.date(games.first()?),
        })
    }
}

fn top_tile_chart(totals: &Totals) -> Block {
    let most = totals.top_tiles.values().copied().max().unwrap_or(1);
    let bars = totals.top_tiles.iter().rev().map(|(tile, &games)| Bar {
        label: tile.to_string(),
        share: games as f32 / most as f32,
        value: games.to_string(),
        tone: Tone::Plain,
    });
    Block::Bars(bars.collect())
}
