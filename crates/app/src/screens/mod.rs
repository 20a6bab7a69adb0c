//! The screens. A new one needs a module, a line in [`open`], and its names in `action.rs`.

pub mod anywhere;
mod backlog;
mod coaching;
mod last_boards;
pub mod opening;
mod screen;

pub mod analysis;
mod delete;
mod drill;
mod game;
mod games;
mod habit;
mod help;
mod import;
mod improve;
mod languages;
mod lesson;
mod lessons;
mod menu;
mod modes;
pub mod play;
mod practice;
mod progress;
pub mod replay;
mod rules;
mod settings;
mod sizes;
mod statistics;
mod this_game;
pub mod unsaved;

pub use screen::{Halt, Response, Screen, Transition};

use crate::action::Page;
use crate::context::Context;

pub fn open(page: Page, context: &mut Context) -> Response<Box<dyn Screen>> {
    Ok(match page {
        Page::Play => Box::new(play::Play::default()),
        Page::Replay(game) => Box::new(replay::open(context, game)?),
        Page::Moment(id, index) => Box::new(replay::open_at(context, id, index)?),
        Page::Analysis(subject) => Box::new(analysis::open(context, subject)?),
        Page::Drill(selection) => Box::new(drill::open(context, selection)?),
        Page::Lessons => Box::new(lessons::open(context)),
        Page::Lesson(id) => Box::new(lesson::open(context, id)),
        Page::Improve => Box::new(improve::open(context)),
        Page::Progress => Box::new(progress::open(context)?),
        Page::Habit(habit, size) => Box::new(habit::HabitPage { habit, size }),
        Page::Practice => Box::new(practice::open(context)),
        Page::Menu => Box::new(menu::open(context)),
        Page::ThisGame => Box::new(this_game::ThisGame),
        Page::Modes => Box::new(modes::open(context)),
        Page::Sizes(mode) => Box::new(sizes::open(context, mode)),
        Page::Rules(mode) => Box::new(rules::open(context, mode)),
        Page::Settings => Box::new(settings::Settings),
        Page::Languages => Box::new(languages::open(context)),
        Page::Games => Box::new(games::open(context)),
        Page::Game(id) => Box::new(game::open(id)),
        Page::Delete(id) => Box::new(delete::open(context, id)?),
        Page::Statistics => Box::new(statistics::open(context)),
        Page::Import => Box::new(import::Import::default()),
        Page::Help => Box::new(help::Help),
        Page::Unsaved => Box::new(unsaved::Unsaved),
    })
}
