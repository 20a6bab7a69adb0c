//! The list of languages.

use super::{Response, Screen, Transition};
use crate::Language;
use crate::action::{Action, Page, SettingsCommand as Command};
use crate::context::Context;
use crate::view::{Block, Panel, Row, Tone};

pub struct Languages {
    present: Language,
}

pub fn open(context: &Context) -> Languages {
    Languages { present: context.preferences.chosen_language() }
}

impl Screen for Languages {
    fn page(&self, context: &Context) -> Option<Panel> {
        // The English name serves where a font lacks the language's own letters.
        let row = |&it: &Language| {
            let action = Action::Settings(Command::Language(it));
            let english = Some(it.english_name()).filter(|name| *name != it.own_name());
            Row { tone: Tone::Faint, ..Row::new(it.own_name(), english.unwrap_or(""), action) }
        };
        let rows = Language::ALL.iter().map(row).collect();
        Some(Panel::new(context.language().language(), vec![Block::Rows(rows)]))
    }

    fn first_row(&self) -> usize {
        self.present as usize
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Settings(Command::Language(language)) = action else {
            return Ok(Transition::Pass);
        };
        context.preferences.pick_language(Some(language));
        context.adopt_picked_language();
        Ok(Transition::ReturnTo(Page::Settings))
    }
}
