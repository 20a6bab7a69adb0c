//! Accuracy and score over time, and the habits that cost the most.

use super::backlog::Backlog;
use super::{Response, Screen, Transition};
use crate::action::{Action, Page, ProgressCommand as Command};
use crate::binding::Binding;
use crate::context::Context;
use crate::settings::cycle;
use crate::view::{Block, Figure, Graph, Panel, Row, Tone};
use crate::{Language, report};
use twenty48_coach::question::Reply;
use twenty48_games::storage::GameId;
use twenty48_games::study::{HABIT_GAMES, Reviewed};
use twenty48_rules::Size;

/// A chart needs at least this many games, since any two points look like a trend.
const FEWEST_CHARTED: usize = 3;

bindings! {
    STOP: Action::Progress(Command::Stop), [Char('p')], stop, icon PLAY_PAUSE;
}

pub struct Progress {
    /// Every size with a finished game, the last played first.
    sizes: Vec<Size>,
    size: Size,
    backlog: Backlog,
}

pub fn open(context: &mut Context) -> Response<Progress> {
    context.library.refresh_studies()?;
    let (history, mut sizes) = (context.library.history(), Vec::new());
    for (_, game) in history.finished() {
        sizes.extend(Some(game.size).filter(|size| !sizes.contains(size)));
    }
    let size = sizes.first().copied().unwrap_or_default();
    Ok(Progress { sizes, size, backlog: Backlog::new(unreviewed(size, context)) })
}

/// The recent games that lack a review. Habits need only these, so a long history adds no wait.
fn unreviewed(size: Size, context: &Context) -> Vec<GameId> {
    context.library.studies().backlog(context.library.history(), Some(size), HABIT_GAMES)
}

impl Screen for Progress {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        let (studies, history) = (context.library.studies(), context.library.history());
        if self.sizes.is_empty() {
            let blocks = vec![Block::text(language.no_finished_games(), Tone::Faint)];
            return Some(Panel::new(language.your_progress(), blocks));
        }
        let step = |by| Action::Progress(Command::Size(by));
        let size = Row::setting(language.size(), self.size, step, language);
        let mut blocks = vec![Block::Rows(vec![size])];
        // Stop goes when the reviews end. Only figures and words take its place, so that a late tap
        // opens nothing.
        let is_incomplete = !unreviewed(self.size, context).is_empty();
        if self.backlog.is_working() || is_incomplete {
            let label = if self.backlog.is_working() { Language::stop } else { Language::resume };
            blocks.push(Block::Buttons(context.buttons([STOP.labelled(label)])));
        }
        blocks.extend(self.backlog.progress(language));
        let reviewed = studies.reviewed(history, Some(self.size));
        let games: Vec<Reviewed> = reviewed.filter(|it| it.accuracy().is_some()).collect();
        blocks.extend(figures(&games, context));
        // Habits that came and went as each review finished would move under the player's finger.
        if !self.backlog.is_working() {
            blocks.extend(habits(self.size, is_incomplete, context));
        }
        if games.len() >= FEWEST_CHARTED {
            blocks.extend(charts(&games[..games.len().min(Graph::MAX_POINTS)], context));
        }
        blocks.push(Block::text(language.about_accuracy(), Tone::Faint));
        Some(Panel::new(language.your_progress(), blocks))
    }

    fn bindings(&self) -> Vec<Binding> {
        BINDINGS.into()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Progress(Command::Stop) if self.backlog.is_working() => self.backlog.stop(),
            Action::Progress(Command::Stop) => self.backlog.replace(unreviewed(self.size, context)),
            Action::Progress(Command::Size(by)) if !self.sizes.is_empty() => {
                self.size = cycle(&self.sizes, self.size, by);
                self.backlog.replace(unreviewed(self.size, context));
            }
            _ => return Ok(Transition::Pass),
        }
        Ok(Transition::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        self.backlog.advance(context);
    }

    fn receive(&mut self, number: u32, reply: Reply, context: &mut Context) {
        self.backlog.receive(number, reply, context);
    }

    fn is_thinking(&self) -> bool {
        self.backlog.is_working()
    }

    fn stop_thinking(&mut self) {
        self.backlog.stop();
    }
}

/// While games are left to review, it is too soon to say that no habit stands out.
fn habits(size: Size, is_incomplete: bool, context: &Context) -> Vec<Block> {
    let language = context.language();
    let habits = context.library.studies().habits(context.library.history(), Some(size));
    let Some(first) = habits.first() else {
        let why = if is_incomplete { language.reviews_stopped() } else { language.too_few_games() };
        return vec![Block::text(why, Tone::Faint)];
    };
    let mut blocks = vec![Block::Heading(language.habits(first.games))];
    for habit in &habits {
        let (kind, count) = (habit.cost.kind, habit.cost.count);
        let open = Action::Open(Page::Habit(kind, size));
        blocks.push(Block::Rows(vec![Row::new(language.habit(kind), language.times(count), open)]));
        blocks.push(Block::text(report::advice(kind, habit.direction(), language), Tone::Plain));
    }
    blocks.push(Block::text(language.about_habits(), Tone::Faint));
    blocks
}

/// The means of the last ten games, which is also all that can be said where nothing is drawn.
fn figures(games: &[Reviewed], context: &Context) -> Option<Block> {
    let (language, last) = (context.language(), &games[..games.len().min(10)]);
    let mean = |value: fn(&Reviewed) -> f64| {
        (last.iter().map(value).sum::<f64>() / last.len() as f64).round() as u64
    };
    (!games.is_empty()).then(|| {
        Block::Figures(vec![
            Figure::new(language.games_played(), language.number(games.len())),
            Figure::new(language.recent_accuracy(), mean(|it| it.digest.accuracy)),
            Figure::new(language.recent_score(), language.number(mean(|it| it.game.score as f64))),
        ])
    })
}

/// `games` come newest first.
fn charts(games: &[Reviewed], context: &Context) -> [Block; 2] {
    let chart = |label: &str, top: u64, value: fn(&Reviewed) -> f64| {
        let date = |game: &Reviewed| context.local_date(game.game.played);
        Block::Graph(Graph {
            label: label.into(),
            points: games.iter().rev().map(|it| (value(it) / top.max(1) as f64) as f32).collect(),
            marks: Vec::new(),
            cursor: None,
            scale: Graph::scale_to(&context.language().number(top)),
            left: games.last().map(date).unwrap_or_default(),
            right: games.first().map(date).unwrap_or_default(),
        })
    };
    let (language, best) = (context.language(), games.iter().map(|it| it.game.score).max());
    [
        chart(language.accuracy(), 100, |it| it.digest.accuracy),
        chart(language.score(), best.unwrap_or(0), |it| it.game.score as f64),
    ]
}
