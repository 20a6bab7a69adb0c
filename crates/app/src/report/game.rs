//! A whole review in the player's words.

use super::habits::advice;
use super::moves::comparison;
use super::numbers::{amount, honest_percent, meaning, percent, tone};
use crate::Language;
use crate::lessons::LessonId;
use crate::view::{Figure, Graph, Tone};
use twenty48_coach::{Cause, Credit, Fall, Habit, Judgement, Measure, Review, Verdict};
use twenty48_rules::Game;

/// A game's costliest habit is named if it cost at least as much as one mistake does.
const WORTH_NAMING: f64 = 0.1;
const ERRORS: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
/// It takes this many moves out of the corner to show that a player does not keep one.
const FEWEST_ADRIFT: usize = 25;
/// The lesson for a game that was lost while its largest tile was out of the corner.
const RECOVERY: &str = "recovery";

/// A review, with what takes a pass over the whole game worked out once and not for every frame.
pub struct Report {
    review: Review,
    accuracy: Option<f64>,
    luck: f64,
    cost: f64,
    moments: Vec<usize>,
    falls: Vec<Fall>,
    /// How many moves were the best or nearly so.
    good: usize,
    /// How many there were of each of [`ERRORS`].
    errors: [usize; 3],
    not_counted: usize,
    habit: Option<Habit>,
    lesson: Option<LessonId>,
    /// Each thing that the graph measures, with the index of the first move that it is used for.
    measures: Vec<(usize, Measure)>,
    curve: Vec<f32>,
    /// The best prospects before any move, which the graph must reach up to.
    highest: f32,
}

impl Report {
    pub fn new(review: Review) -> Self {
        let moves = review.moves();
        // Each point is the minimum of its stretch of moves, since a mean would hide sharp drops.
        let stretches = moves.chunks(moves.len().div_ceil(Graph::MAX_POINTS).max(1));
        let low = |part: &[Judgement]| part.iter().map(|it| it.after() as f32).fold(1.0, f32::min);
        let mut measures: Vec<(usize, Measure)> = Vec::new();
        for (index, measure) in moves.iter().map(|it| it.hint.prospects.measure).enumerate() {
            if !measures.iter().any(|(_, earlier)| earlier.is_like(measure)) {
                measures.push((index, measure));
            }
        }
        let moments = review.moments();
        let (habit, lesson) = to_work_on(&review, moments.first().copied());
        Self {
            accuracy: (review.choices() > 0).then(|| review.accuracy()),
            luck: review.luck(),
            cost: review.loss(),
            moments,
            falls: (0..moves.len()).filter_map(|index| review.fall(index)).collect(),
            good: review.count(Verdict::Best) + review.count(Verdict::Fine),
            errors: ERRORS.map(|verdict| review.count(verdict)),
            not_counted: (0..moves.len()).filter(|&it| review.credit(it) != Credit::Own).count(),
            habit,
            lesson,
            measures,
            curve: stretches.map(low).collect(),
            highest: moves.iter().map(|it| it.before() as f32).fold(f32::MIN_POSITIVE, f32::max),
            review,
        }
    }

    pub fn moves(&self) -> &[Judgement] {
        self.review.moves()
    }

    /// The judgement of a move that the player chose unaided. No other is shown as an error.
    pub fn own_move(&self, index: usize) -> Option<&Judgement> {
        self.moves().get(index).filter(|_| self.review.credit(index) == Credit::Own)
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The indexes of the moves that decided the game. The first is where it was lost.
    pub fn moments(&self) -> &[usize] {
        &self.moments
    }

    /// Every drop in the graph, in the order of play.
    pub fn falls(&self) -> &[Fall] {
        &self.falls
    }

    /// `None` if the player chose no move unaided.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy
    }

    /// How the game went, in two sentences.
    pub fn story(&self, game: &Game, language: Language) -> String {
        let result = language.story_result(game.board().top(), game.score());
        format!("{result} {}", self.turning_point(language))
    }

    fn turning_point(&self, language: Language) -> String {
        let Some(&index) = self.moments.first() else { return language.no_moments().into() };
        let judged = &self.moves()[index];
        let [from, to] = [judged.before(), judged.after()].map(honest_percent);
        match judged.hint.prospects.measure.tile() {
            Some(tile) => language.story_fall(index + 1, tile, from, to),
            None => language.story_turn(index + 1),
        }
    }

    /// The lesson that this game calls for.
    pub fn lesson(&self) -> Option<LessonId> {
        self.lesson
    }

    /// The accuracy, and how many moves were good and how many were each kind of error.
    pub fn figures(&self, language: Language) -> Vec<Figure> {
        let accuracy = self.accuracy.map_or("–".into(), |it| format!("{it:.0}"));
        let labels = [language.inaccuracies(), language.mistakes(), language.blunders()];
        let errors = (0..ERRORS.len()).map(|kind| Figure {
            tone: if self.errors[kind] > 0 { tone(ERRORS[kind]) } else { Tone::Plain },
            ..Figure::new(labels[kind], language.number(self.errors[kind]))
        });
        let good = Figure::new(language.good_moves(), language.number(self.good));
        [Figure::new(language.accuracy(), accuracy), Figure { tone: Tone::Good, ..good }]
            .into_iter()
            .chain(errors)
            .collect()
    }

    /// What accuracy means, and which moves it leaves out.
    pub fn about_accuracy(&self, language: Language) -> Vec<String> {
        let meaning = self.accuracy.map_or(language.no_accuracy(), |_| language.about_accuracy());
        let left_out = (self.not_counted > 0).then(|| language.not_counted(self.not_counted));
        [meaning.into()].into_iter().chain(left_out).collect()
    }

    /// The one piece of advice that this game calls for.
    pub fn to_work_on(&self, language: Language) -> Option<String> {
        let way = self.review.avoided_direction().unwrap_or(self.moves().first()?.played);
        Some(language.to_work_on(&match self.habit {
            Some(habit) => advice(habit, way, language),
            None => (self.lesson?.lesson().idea)(language).into(),
        }))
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

    /// The prospects over the game, with the deciding moments marked.
    pub fn graph(&self, language: Language, shown: Option<usize>) -> Graph {
        let along = |index: usize| index as f32 / self.moves().len().max(1) as f32;
        let first = self.measures.first().map_or(Measure::Rough, |&(_, measure)| measure);
        let (label, top) = match (first, first.tile()) {
            (Measure::Score { .. }, _) => (language.graph_score().into(), self.highest),
            (_, None) => (language.graph_safety().into(), 1.0),
            (_, Some(_)) if self.measures.len() > 1 => (language.graph_next_target().into(), 1.0),
            (_, Some(tile)) => {
                (language.chance_of(tile), (self.highest * 10.0).ceil().min(10.0) / 10.0)
            }
        };
        let points = self.curve.iter().map(|height| (height / top).min(1.0));
        Graph {
            label,
            points: if self.curve.is_empty() { vec![1.0] } else { points.collect() },
            marks: self.moments.iter().map(|&index| (along(index), self.tone(index))).collect(),
            cursor: shown.map(along),
            scale: Graph::scale_to(&amount(top.into(), first, language)),
            left: "1".into(),
            right: language.number(self.moves().len()),
        }
    }

    /// What the graph shows: a line for each thing that it measures in the course of the game.
    pub fn about_graph(&self, language: Language) -> Vec<String> {
        let line = |&(index, measure): &(usize, Measure)| match index {
            0 => meaning(measure, language),
            _ => language.from_move(index + 1, &meaning(measure, language)),
        };
        self.measures.iter().map(line).collect()
    }

    pub fn tone(&self, index: usize) -> Tone {
        self.own_move(index).map_or(Tone::Faint, |judged| tone(judged.verdict))
    }

    /// `Move 31: blunder`.
    pub fn heading(&self, index: usize, language: Language) -> String {
        let name = match (self.review.credit(index), self.moves()[index].verdict) {
            (Credit::Helped, _) => language.verdict_helped(),
            (Credit::Inherited, _) => language.verdict_inherited(),
            (_, Verdict::Forced) => language.verdict_forced(),
            (_, Verdict::Best) => language.verdict_best(),
            (_, Verdict::Fine) => language.verdict_fine(),
            (_, Verdict::Inaccuracy) => language.verdict_inaccuracy(),
            (_, Verdict::Mistake) => language.verdict_mistake(),
            (_, Verdict::Blunder) => language.verdict_blunder(),
        };
        language.move_verdict(index + 1, name)
    }

    /// The move played, and the better one or else why it does not count.
    pub fn comparison(&self, index: usize, language: Language) -> String {
        let judged = &self.moves()[index];
        match self.review.credit(index) {
            Credit::Own => comparison(judged, language),
            Credit::Helped => language.played_helped(language.direction(judged.played)),
            Credit::Inherited => language.played_inherited(language.direction(judged.played)),
        }
    }

    /// What the move alone lost: `91% → 40%`.
    pub fn loss(&self, index: usize, language: Language) -> String {
        let judged = &self.moves()[index];
        self.change(index, [judged.before(), judged.after()], language)
    }

    /// `Move 31: unlucky tile`, and `91% → 40%`.
    pub fn fall_in_brief(&self, fall: &Fall, language: Language) -> (String, String) {
        let cause = match fall.cause {
            Cause::Move => language.drop_by_move(),
            Cause::Luck => language.drop_by_tile(),
            Cause::NewMeasure => language.drop_by_target(),
        };
        let change = self.fall_change(fall, language);
        (language.move_verdict(fall.index + 1, cause), change)
    }

    /// Why the graph drops after this move, if it does.
    pub fn about_fall(&self, index: usize, language: Language) -> Option<String> {
        let fall = self.review.fall(index)?;
        let change = self.fall_change(&fall, language);
        Some(match fall.cause {
            Cause::Move => language.about_drop_by_move(&change),
            Cause::Luck => language.about_drop_by_tile(&change),
            Cause::NewMeasure => language.about_drop_by_target().into(),
        })
    }

    /// The change in prospects at a fall. For a fall that a move caused, this is the move's own
    /// loss, to agree with the rest of the review.
    fn fall_change(&self, fall: &Fall, language: Language) -> String {
        match fall.cause {
            Cause::Move => self.loss(fall.index, language),
            _ => self.change(fall.index, [fall.from, fall.to], language),
        }
    }

    fn change(&self, index: usize, prospects: [f64; 2], language: Language) -> String {
        let measure = self.moves()[index].hint.prospects.measure;
        prospects.map(|it| amount(it, measure, language)).join(" → ")
    }
}

/// The habit that cost the most, with its lesson. If none cost much, the turning point decides.
fn to_work_on(review: &Review, turning_point: Option<usize>) -> (Option<Habit>, Option<LessonId>) {
    let moves = review.moves().len();
    let adrift = (0..moves).filter(|&index| review.had_lost_corner(index)).count();
    let habit = match (review.habits().first(), turning_point) {
        (Some(costliest), _) if costliest.loss >= WORTH_NAMING => Some(costliest.kind),
        // Out of the corner for most of the game: teach keeping one, not winning it back.
        (_, Some(_)) if adrift > (moves / 2).max(FEWEST_ADRIFT) => Some(Habit::NoCorner),
        (_, Some(index)) if review.had_lost_corner(index) => {
            return (None, LessonId::find(RECOVERY));
        }
        (costliest, Some(index)) => review.habit(index).or(costliest.map(|it| it.kind)),
        (_, None) => None,
    };
    (habit, habit.and_then(LessonId::for_habit))
}
