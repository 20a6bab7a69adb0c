//! The list of lessons.

use super::Screen;
use crate::Language;
use crate::action::{Action, Page};
use crate::context::Context;
use crate::lessons::LessonId;
use crate::view::{Block, Icon, Panel, Row, Tone};

pub struct Lessons {
    next: Option<LessonId>,
}

pub fn open(context: &Context) -> Lessons {
    Lessons { next: context.preferences.settings().lessons.missing().next() }
}

impl Screen for Lessons {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, done) = (context.language(), context.preferences.settings().lessons);
        let listed = |id: LessonId| {
            let row = Row { label: (id.lesson().title)(language).into(), ..row(id, language) };
            let (value, icon) = (language.done().into(), Some(Icon::CHECK));
            if done.contains(id) { Row { value, icon, tone: Tone::Good, ..row } } else { row }
        };
        let blocks = vec![
            Block::text(language.about_lessons(), Tone::Faint),
            Block::Rows(LessonId::all().map(listed).collect()),
        ];
        Some(Panel::new(language.lessons(), blocks))
    }

    fn first_row(&self) -> usize {
        self.next.map_or(0, |id| id.number() - 1)
    }
}

/// A row that opens this lesson from another page.
pub fn row(id: LessonId, language: Language) -> Row {
    let row = Row::new(id.label(language), "", Action::Open(Page::Lesson(id)));
    Row { icon: Some(Icon::BOOK), ..row }
}

/// How many lessons are done, of how many.
pub fn tally(context: &Context) -> String {
    let done = context.preferences.settings().lessons.iter().count();
    context.language().made_of(done, LessonId::all().len())
}
