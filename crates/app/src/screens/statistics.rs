//! Totals, charts and best lists.

use super::Screen;
use crate::Language;
use crate::clock::duration;
use crate::context::Context;
use crate::view::{Bar, Block, Figure, Graph, Panel, Tone};
use twenty48_games::stats::{Contest, Listed, Summary, Totals};
use twenty48_rules::Tile;

pub struct Statistics;

pub fn open(context: &mut Context) -> Statistics {
    context.library.refresh_history();
    Statistics
}

impl Screen for Statistics {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, history) = (context.language(), context.library.history());
        let (totals, mut blocks) = (history.totals(), Vec::new());
        if totals.games > 0 {
            blocks.push(Block::Figures(vec![
                Figure::new(language.games_played(), language.number(totals.games)),
                Figure::new(language.wins(), language.number(totals.wins)),
                Figure::new(language.time(), duration(totals.millis)),
                Figure::new(language.streak(), history.streak(context.now.day())),
            ]));
            blocks.extend(score_chart(context).map(Block::Graph));
            blocks.extend([
                Block::Heading(language.top_tiles().into()),
                top_tile_chart(&totals, language),
            ]);
            blocks.extend(best_lists(context));
        }
        blocks.extend(imported_blocks(&history.imported_totals(), language));
        if blocks.is_empty() {
            blocks.push(Block::text(language.no_games(), Tone::Faint));
        }
        Some(Panel::new(language.statistics(), blocks))
    }
}

/// The lists for the game on the board come first.
fn best_lists(context: &Context) -> Vec<Block> {
    let (language, lists) = (context.language(), context.library.history().best_lists());
    let is_present =
        |contest: &Contest| *contest == Contest::of(context.game().rules(), contest.assisted);
    let (present, others): (Vec<_>, Vec<_>) = lists.iter().partition(|list| is_present(list.0));
    let row = |(_, game): &&Listed| {
        let date = context.local_date(game.played);
        [language.best_result(game), game.top.to_string(), language.number(game.moves), date]
    };
    let mut blocks = Vec::new();
    for (contest, games) in present.into_iter().chain(others) {
        let result = if contest.goal.is_some() { language.time() } else { language.score() };
        let head = [result, language.top_tile(), language.moves(), language.date()];
        blocks.push(Block::Heading(language.best_list(&language.contest(*contest))));
        blocks.push(Block::table(head, games.iter().map(row)));
    }
    blocks
}

/// Scores on boards of different sizes cannot be compared, so it shows the last one played.
fn score_chart(context: &Context) -> Option<Graph> {
    let history = context.library.history();
    let size = history.own().next()?.1.size;
    let games = history.own().map(|(_, game)| game).filter(|game| game.size == size);
    let games: Vec<&Summary> = games.take(Graph::MAX_POINTS).collect();
    let top = games.iter().map(|game| game.score).max().filter(|_| games.len() > 1)?;
    Some(Graph {
        label: context.language().scores_over_time(&size.to_string()),
        points: games.iter().rev().map(|game| game.score as f32 / top.max(1) as f32).collect(),
        marks: Vec::new(),
        cursor: None,
        scale: Graph::scale_to(&context.language().number(top)),
        left: context.local_date(games.last()?.played),
        right: context.local_date(games.first()?.played),
    })
}

fn top_tile_chart(totals: &Totals, language: Language) -> Block {
    let most = totals.top_tiles.values().copied().max().unwrap_or(1);
    let bars = totals.top_tiles.iter().rev().map(|(tile, &games)| Bar {
        label: tile.to_string(),
        share: games as f32 / most as f32,
        value: language.number(games),
        tone: Tone::Plain,
    });
    Block::Bars(bars.collect())
}

/// Imported games have totals of their own, and are in no best list.
fn imported_blocks(totals: &Totals, language: Language) -> Vec<Block> {
    let bar = |(tile, games): (Tile, usize)| {
        let share = games as f32 / totals.games as f32;
        let value = format!(
            "{} ({})",
            language.number(games),
            language.percent((100 * games / totals.games) as u32)
        );
        Bar { label: tile.to_string(), share, value, tone: Tone::Plain }
    };
    let blocks = [
        Block::Heading(language.imported_games().into()),
        Block::Figures(vec![
            Figure::new(language.games_played(), language.number(totals.games)),
            Figure::new(language.wins(), language.number(totals.wins)),
            Figure::new(language.moves(), language.number(totals.moves)),
        ]),
        Block::text(language.tiles_made(), Tone::Faint),
        Block::Bars(totals.tiles_made().map(bar).collect()),
    ];
    blocks.into_iter().filter(|_| totals.games > 0).collect()
}
