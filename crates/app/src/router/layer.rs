//! A screen in the stack, with what the router keeps for every page: its selected row.

use crate::Key;
use crate::action::{Action, Page, Select};
use crate::context::Context;
use crate::screens::{Screen, anywhere};
use crate::view::{Button, Panel, Row};
use twenty48_rules::Direction::{Down, Left, Right, Up};

const ROWS_A_SKIP: i8 = 10;

pub struct Layer {
    /// The id is never reused within a run, so a reply for a closed screen is dropped.
    pub id: u32,
    pub page: Page,
    pub screen: Box<dyn Screen>,
    selected: usize,
}

impl Layer {
    pub fn new(id: u32, page: Page, screen: Box<dyn Screen>) -> Self {
        Self { id, page, selected: screen.first_row(), screen }
    }

    /// The screen's page, with a row selected if the screen has not selected one itself.
    pub fn panel(&self, context: &Context) -> Option<Panel> {
        let mut panel = self.screen.page(context)?;
        if !panel.rows().any(|row| row.selected) {
            panel.rows_mut().nth(self.selected).into_iter().for_each(|row| row.selected = true);
        }
        Some(panel)
    }

    /// Back comes first on every screen, so that it never moves under a finger.
    pub fn page_buttons(&self, context: &Context) -> Vec<Button> {
        let (back, quit) = ([anywhere::BACK], anywhere::quit_button(context));
        [context.buttons(back), self.screen.page_buttons(context), context.buttons(quit)].concat()
    }

    pub fn action_for(&self, key: Key, context: &Context) -> Option<Action> {
        let own = self.screen.bindings().into_iter().find(|binding| binding.keys.contains(&key));
        own.map(|binding| binding.action).or_else(|| self.row_action(key, context)).or_else(|| {
            let action = anywhere::bindings(context).find(|it| it.keys.contains(&key))?.action;
            // The key that opens a page closes it too.
            Some(if action == Action::Open(self.page) { Action::Back } else { action })
        })
    }

    /// The action for `key` on the selected row. The digits 2, 4, 6 and 8 act as arrows, as on a
    /// number pad.
    fn row_action(&self, key: Key, context: &Context) -> Option<Action> {
        let Some(row) = self.selected_row(context) else {
            // On a page with no rows, Enter presses the highlighted button.
            let is_pressed = |it: &Button| it.primary && key == Key::Enter;
            return Some(self.screen.page_buttons(context).into_iter().find(is_pressed)?.action);
        };
        Some(match key {
            Key::Enter | Key::Char(' ') => row.action,
            Key::Arrow(Left) | Key::Char('4') => row.steppers?[0].action,
            Key::Arrow(Right) | Key::Char('6') => row.steppers?[1].action,
            Key::Arrow(Up) | Key::Char('8') => Action::Select(Select::Previous),
            Key::Arrow(Down) | Key::Char('2') => Action::Select(Select::Next),
            Key::Home => Action::Select(Select::First),
            Key::End => Action::Select(Select::Last),
            Key::PageUp => Action::Select(Select::Skip(-ROWS_A_SKIP)),
            Key::PageDown => Action::Select(Select::Skip(ROWS_A_SKIP)),
            _ => return None,
        })
    }

    /// After an action that moved the selection or stepped a setting, selects that row and reads
    /// it out.
    pub fn follow(&mut self, action: Action, context: &mut Context) {
        let Some(panel) = self.screen.page(context) else { return };
        let is_stepped = |row: &Row| row.steppers.iter().flatten().any(|it| it.action == action);
        self.selected = match (action, panel.rows().position(is_stepped)) {
            (Action::Select(step), _) => step.apply(self.selected, panel.rows().count()),
            (_, Some(stepped)) => stepped,
            _ => return,
        };
        if let Some(row) = self.selected_row(context) {
            context.announce(row.spoken());
        }
    }

    fn selected_row(&self, context: &Context) -> Option<Row> {
        self.panel(context)?.rows().find(|row| row.selected).cloned()
    }
}
