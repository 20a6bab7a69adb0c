//! A whole review in the player's words.

use super::numbers::{percent, tone};
use crate::Language;
use crate::view::{Figure, Graph};
use twenty48_coach::{Judgement, Review, Source, Verdict};

pub struct Report {
    review: Review,
    accuracy: f64,
    luck: f64,
    cost: f64,
    moments: Vec<usize>,
    counts: [usize; 6],
    curve: Vec<f32>,
}

impl Report {
    pub fn new(review: Review) -> Self {
        let judgements = review.moves();
        let mut counts = [0; 6];
        for index in review.errors() {
            counts[judgements[index].verdict as usize] += 1;
        }
        // Each point is the low of its stretch, so that no crisis is averaged away.
        let stretches = judgements.chunks(judgements.len().div_ceil(Graph::MAX_POINTS).max(1));
        let low = |stretch: &[Judgement]| {
            stretch.iter().map(|judged| judged.after() as f32).fold(1.0, f32::min)
        };
        let curve = stretches.map(low).collect();
        let (accuracy, luck, cost) = (review.accuracy(), review.luck(), review.loss());
        Self { accuracy, luck, cost, moments: review.moments(), counts, curve, review }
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

    /// `91% → 40%`.
    pub fn fall(&self, index: usize, language: Language) -> String {
        let judged = &self.moves()[index];
        let shares = [judged.before(), judged.after()];
        shares.map(|share| language.percent(percent(share))).join(" → ")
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
