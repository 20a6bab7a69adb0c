//! A review in the player's words, for the screens and the command line alike.

mod bars;

pub(crate) use bars::{analysis_blocks, hint_blocks};
pub use bars::{chances, judgement_bars};

use crate::Language;
use crate::view::{Block, Diagram, Figure, Graph, Tone};
use twenty48_ai::Source;
use twenty48_ai::review::{Judgement, Reason, Review, Verdict};
use twenty48_rules::{Board, Size};

pub struct Report {
    review: Review,
    size: Size,
    accuracy: f64,
    luck: f64,
    cost: f64,
    moments: Vec<usize>,
    counts: [usize; 6],
    curve: Vec<f32>,
}

impl Report {
    pub fn new(judgements: Vec<Judgement>, size: Size) -> Self {
        let mut counts = [0; 6];
        for judged in &judgements {
            counts[judged.verdict as usize] += 1;
        }
        // Each point is the low of its stretch, so that no crisis is averaged away.
        let stretches = judgements.chunks(judgements.len().div_ceil(Graph::MAX_POINTS).max(1));
        let low = |stretch: &[Judgement]| {
            stretch.iter().map(|judged| (judged.prospects - judged.loss) as f32).fold(1.0, f32::min)
        };
        let curve = stretches.map(low).collect();
        let review = Review::new(judgements);
        let (accuracy, luck, cost) = (review.accuracy(), review.luck(), review.cost());
        Self { accuracy, luck, cost, moments: review.moments(), counts, curve, review, size }
    }

    pub fn moves(&self) -> &[Judgement] {
        self.review.moves()
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The indexes of the moves that decided the game, the most costly first.
    pub fn moments(&self) -> &[usize] {
        &self.moments
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.counts[verdict as usize]
    }

    /// The accuracy, and how many of each error.
    pub fn figures(&self, language: Language) -> Vec<Figure> {
        let accuracy = Figure::new(language.accuracy(), self.accuracy.round() as u32);
        let errors = [
            (Verdict::Blunder, language.blunders()),
            (Verdict::Mistake, language.mistakes()),
            (Verdict::Inaccuracy, language.inaccuracies()),
        ];
        let errors = errors.map(|(verdict, label)| match self.count(verdict) {
            0 => Figure::new(label, 0),
            count => Figure { tone: tone(verdict), ..Figure::new(label, language.number(count)) },
        });
        [accuracy].into_iter().chain(errors).collect()
    }

    /// How much of the result was luck.
    pub fn luck(&self, language: Language) -> String {
        let share = percent(self.luck.abs() / (self.luck.abs() + self.cost).max(0.01));
        let is_even = share < 10 || self.luck.abs() < 0.05;
        let unkind = (!is_even && self.luck < 0.0).then(|| language.luck_bad(share, 100 - share));
        match (self.review.unlucky_end(), unkind) {
            (Some(index), None) => language.luck_ended(index + 1),
            (Some(index), Some(unkind)) => format!("{} {unkind}", language.luck_ended(index + 1)),
            (None, Some(unkind)) => unkind,
            (None, None) if is_even => language.luck_even().into(),
            (None, None) => language.luck_good(percent((self.luck / self.cost.max(0.01)).min(1.0))),
        }
    }

    /// What the game was judged by, and so what its prospects are.
    pub fn about_prospects(&self, language: Language) -> &'static str {
        match self.review.source() {
            Source::Exact => language.about_exact_prospects(),
            Source::Table => language.source_table(),
            Source::Trained => language.about_trained_prospects(),
            _ => language.about_rough_prospects(),
        }
    }

    /// Of the reason, the line and the chances, those that the move has.
    pub fn explanation(&self, index: usize, language: Language) -> impl Iterator<Item = String> {
        let chances = self.moves()[index].chances.map(|it| chances(it, language));
        [self.reason(index, language), self.line(index, language), chances].into_iter().flatten()
    }

    /// All that can be learnt from the move that was made on `board`: at an error, the reason and
    /// the boards after both moves; and always every move's chance.
    pub(crate) fn lesson(&self, index: usize, board: &Board, language: Language) -> Vec<Block> {
        let judged = &self.moves()[index];
        let diagram = |direction,
                       label: fn(Language, &str) -> String,
                       tone,
                       marked: &Vec<usize>| {
            let label = label(language, language.direction(direction));
            Some(Diagram { label, tone, tiles: board.slide(direction)?.0, marked: marked.clone() })
        };
        let mut blocks =
            Vec::from_iter(self.reason(index, language).map(|it| Block::text(it, Tone::Plain)));
        if judged.verdict.is_error() {
            let played = diagram(
                judged.played,
                Language::after_played,
                tone(judged.verdict),
                &judged.marks.played,
            );
            let better =
                diagram(judged.best, Language::after_better, Tone::Good, &judged.marks.better);
            blocks.push(Block::Diagrams(played.into_iter().chain(better).collect()));
        }
        blocks.push(match judged.chances {
            Some(it) => Block::text(chances(it, language), Tone::Plain),
            None => judgement_bars(judged, language),
        });
        blocks.extend(self.line(index, language).map(|line| Block::text(line, Tone::Faint)));
        blocks
    }

    /// The likely way for a move to go wrong, where the review found one.
    pub fn line(&self, index: usize, language: Language) -> Option<String> {
        let columns = self.size.columns();
        let steps = self.moves()[index].line.iter().map(|step| {
            let (tile, cell) = (step.spawn.tile(), step.spawn.cell());
            let (row, column) = (cell / columns + 1, cell % columns + 1);
            match step.reply {
                Some(reply) => language.line_step(tile, row, column, language.direction(reply)),
                None => language.line_end(tile, row, column),
            }
        });
        steps
            .reduce(|earlier, later| language.line_join(&earlier, &later))
            .map(|it| language.line(&it))
    }

    /// The prospects over the game, with the deciding moments marked.
    pub fn graph(&self, language: Language, shown: Option<usize>) -> Graph {
        let along = |index: usize| index as f32 / self.moves().len().max(1) as f32;
        let mark = |&index: &usize| (along(index), tone(self.moves()[index].verdict));
        let highest = self.curve.iter().copied().fold(0.1, f32::max);
        let top = (highest * 10.0).ceil().min(10.0) / 10.0;
        let points = self.curve.iter().map(|height| (height / top).min(1.0));
        Graph {
            label: language.prospects().into(),
            points: if self.curve.is_empty() { vec![1.0] } else { points.collect() },
            marks: self.moments.iter().map(mark).collect(),
            cursor: shown.map(along),
            scale: Graph::scale_to(&language.percent(percent(top.into()))),
            left: "1".into(),
            right: language.number(self.moves().len()),
        }
    }

    /// `Move 31: blunder`.
    pub fn heading(&self, index: usize, language: Language) -> String {
        language.move_verdict(index + 1, verdict_name(self.moves()[index].verdict, language))
    }

    /// The move played, and the better one if there was one.
    pub fn comparison(&self, index: usize, language: Language) -> String {
        let judged = &self.moves()[index];
        let (played, best) = (language.direction(judged.played), language.direction(judged.best));
        match judged.verdict {
            Verdict::Forced => language.played_forced(played),
            Verdict::Best => language.played_best(played),
            Verdict::Fine => language.played_fine(played, best),
            _ => language.played_error(played, best),
        }
    }

    /// `91% → 40%`.
    pub fn fall(&self, index: usize, language: Language) -> String {
        let judged = &self.moves()[index];
        let shares = [judged.prospects, judged.prospects - judged.loss];
        shares.map(|share| language.percent(percent(share))).join(" → ")
    }

    /// Why the better move was better. Only an error has a reason.
    pub fn reason(&self, index: usize, language: Language) -> Option<String> {
        let judged = &self.moves()[index];
        let best = language.direction(judged.best);
        // A risk that is real never rounds to nothing.
        let odds = |chance: f64| percent(chance).max(1);
        Some(match judged.reason? {
            Reason::RiskedEnding { chance, instead } if instead > 0.0 => {
                language.reason_likelier_end(odds(chance), best, odds(instead))
            }
            Reason::RiskedEnding { chance, .. } => language.reason_end(odds(chance), best),
            Reason::LeftCorner { tile } => language.reason_left_corner(tile, best),
            Reason::RiskedCorner { tile, chance } => language.reason_corner(odds(chance), tile),
            Reason::MissedMerge { tile } => language.reason_missed_merge(tile, best),
            Reason::Trapped { tile } => language.reason_trapped(tile),
            Reason::Separated { tile, other } => language.reason_separated(tile, other, best),
            Reason::Crowded { empty, instead } => language.reason_crowded(empty, best, instead),
            Reason::RiskedJam { tiles, chance, instead } => {
                language.reason_jam(odds(chance), tiles, best, percent(instead))
            }
            Reason::MissedCorner { tile } => language.reason_missed_corner(tile, best),
            Reason::LeftEdge { tile } => language.reason_left_edge(tile, best),
            Reason::MissedPair { tile } => language.reason_missed_pair(tile, best),
            Reason::Wedged { tile, between: [first, second] } => {
                language.reason_wedged(tile, first, second)
            }
            Reason::LeftHole { chance } => language.reason_hole(odds(chance), best),
            Reason::BrokeChain { tile, other } => language.reason_separated(tile, other, best),
            Reason::FewerPairs { pairs, instead } => {
                language.reason_fewer_pairs(pairs, best, instead)
            }
            Reason::RiskedShift { tile, chance, instead } => {
                language.reason_shift(odds(chance), tile, best, percent(instead))
            }
            Reason::RiskedNoMerge { chance, instead } => {
                language.reason_no_merge(odds(chance), best, percent(instead))
            }
            _ => language.reason_outlook(best),
        })
    }
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Forced => Tone::Faint,
        Verdict::Best => Tone::Good,
        Verdict::Fine => Tone::Plain,
        Verdict::Inaccuracy | Verdict::Mistake => Tone::Caution,
        Verdict::Blunder => Tone::Bad,
    }
}

fn verdict_name(verdict: Verdict, language: Language) -> &'static str {
    match verdict {
        Verdict::Forced => language.verdict_forced(),
        Verdict::Best => language.verdict_best(),
        Verdict::Fine => language.verdict_fine(),
        Verdict::Inaccuracy => language.verdict_inaccuracy(),
        Verdict::Mistake => language.verdict_mistake(),
        Verdict::Blunder => language.verdict_blunder(),
    }
}

pub(crate) fn percent(share: f64) -> u32 {
    (share * 100.0).round() as u32
}
