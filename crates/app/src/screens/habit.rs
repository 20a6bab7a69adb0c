//! One habit: its advice, how often it showed, and examples from the player's games.

use super::{Screen, lessons};
use crate::action::{Action, Page, Selection};
use crate::context::Context;
use crate::lessons::LessonId;
use crate::report;
use crate::view::{Block, Panel, Row, Tone};
use twenty48_coach::{Habit, Mistake};
use twenty48_games::study::Reviewed;
use twenty48_rules::Size;

const MOST_EXAMPLES: usize = 5;

pub struct HabitPage {
    pub habit: Habit,
    pub size: Size,
}

impl Screen for HabitPage {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, library) = (context.language(), &context.library);
        let (studies, title) = (library.studies(), language.habit(self.habit));
        let habits = studies.habits(library.history(), Some(self.size));
        let Some(habit) = habits.iter().find(|it| it.cost.kind == self.habit) else {
            return Some(Panel::new(
                title,
                vec![Block::text(language.too_few_games(), Tone::Faint)],
            ));
        };
        let example = |&(Reviewed { id, game, .. }, example): &(Reviewed, &Mistake)| {
            let (open, date) = (Page::Moment(id, example.index), context.local_date(game.played));
            Row::new(language.move_number(example.index + 1), date, Action::Open(open))
        };
        let mut rows = Vec::from_iter(habit.examples.iter().take(MOST_EXAMPLES).map(example));
        if !studies.examples(library.history(), self.size, self.habit).is_empty() {
            let drill = Action::Open(Page::Drill(Selection::Habit(self.habit, self.size)));
            rows.push(Row::new(language.drill_these(), "", drill));
        }
        let lesson = LessonId::for_habit(self.habit).map(|id| lessons::row(id, language));
        let blocks = vec![
            Block::text(report::advice(self.habit, habit.direction(), language), Tone::Good),
            Block::text(report::how_often(habit, language), Tone::Plain),
            Block::Rows(Vec::from_iter(lesson)),
            Block::Heading(language.habit_examples().into()),
            Block::Rows(rows),
        ];
        Some(Panel::new(title, blocks))
    }
}
