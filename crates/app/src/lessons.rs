//! The lessons, as the build makes them from the files in `lessons/`.

use crate::{Language, Word};
use serde::{Deserialize, Serialize};
use twenty48_coach::{Habit, Hint, is_cornered};
use twenty48_rules::{Board, Direction};

include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// One idea: a few boards on which to find the move, and then one to play out.
pub struct Lesson {
    /// What `twenty48 learn` and a link call it.
    pub name: &'static str,
    pub title: Word,
    /// What it teaches, in a sentence.
    pub idea: Word,
    /// The habits that it cures.
    pub habits: &'static [Habit],
    pub tasks: &'static [Task],
    last_board: &'static str,
    pub aim: Aim,
}

pub struct Task {
    board: &'static str,
    /// Every right move.
    pub answers: &'static [Direction],
    pub prompt: Word,
}

/// What ends a lesson's last board.
#[derive(Clone, Copy)]
pub enum Aim {
    /// A tile of this value.
    Make(u64),
    /// A tile of this value, in a corner.
    Corner(u64),
    /// This many empty cells.
    Room(usize),
}

/// A lesson's place in the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonId(usize);

/// Some of the lessons.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LessonSet([bool; LESSONS.len()]);

impl Lesson {
    /// The board that a step starts from. The step after the last task is the one to play out.
    pub fn board(&self, step: usize) -> Board {
        let text = self.tasks.get(step).map_or(self.last_board, |task| task.board);
        text.parse().expect("a test reads every lesson's boards")
    }
}

impl Aim {
    pub fn is_met(self, board: &Board) -> bool {
        match self {
            Self::Make(value) => board.top().value() >= value,
            Self::Corner(value) => board.top().value() >= value && is_cornered(board),
            Self::Room(cells) => board.empty_cells().count() >= cells,
        }
    }

    /// The move to hint at. The coach looks to 2048, and while the tiles are small it sees little in
    /// a corner or a merge. So of the moves that it does not fault, this prefers those that serve the lesson.
    pub fn advice(self, board: &Board, hint: &Hint) -> Option<Direction> {
        let ranking = hint.prospects.ranking().into_iter().map(|(way, _)| way);
        let sound = ranking.filter(|&way| hint.verdict(way).is_some_and(|it| !it.is_error()));
        let needs_merges =
            matches!(self, Self::Make(value) | Self::Corner(value) if board.top().value() < value);
        let merit = |&way: &Direction| {
            let (after, points) = board.slide(way)?;
            Some((self.is_met(&after), is_cornered(&after), needs_merges.then_some(points)))
        };
        sound.rev().max_by_key(merit)
    }
}

impl LessonId {
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..LESSONS.len()).map(Self)
    }

    /// The lesson with this name or number.
    pub fn find(text: &str) -> Option<Self> {
        Self::all().find(|id| {
            id.lesson().name.eq_ignore_ascii_case(text) || text.parse() == Ok(id.number())
        })
    }

    pub fn for_habit(habit: Habit) -> Option<Self> {
        Self::all().find(|id| id.lesson().habits.contains(&habit))
    }

    /// Every lesson's name, for an error to list.
    pub fn names() -> String {
        Vec::from_iter(LESSONS.iter().map(|lesson| lesson.name)).join(", ")
    }

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self.0]
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// `Lesson: Keep a corner`.
    pub fn label(self, language: Language) -> String {
        language.lesson_named((self.lesson().title)(language))
    }
}

impl LessonSet {
    pub fn contains(self, id: LessonId) -> bool {
        self.0[id.0]
    }

    pub fn insert(&mut self, id: LessonId) {
        self.0[id.0] = true;
    }

    pub fn iter(self) -> impl Iterator<Item = LessonId> {
        LessonId::all().filter(move |&id| self.contains(id))
    }

    /// The lessons that are not in the set, in their order.
    pub fn missing(self) -> impl Iterator<Item = LessonId> {
        LessonId::all().filter(move |&id| !self.contains(id))
    }
}
