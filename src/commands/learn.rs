//! `twenty48 learn`: the lessons.

use crate::commands::play;
use crate::options::Spoken;
use twenty48_app::lessons::LessonId;
use twenty48_app::{Opening, Page};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  twenty48 learn\n  twenty48 learn corner")]
pub struct Args {
    #[arg(value_parser = lesson, help = about_lesson())]
    lesson: Option<LessonId>,
    /// Play line by line, for screen readers, pipes and dumb terminals
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    spoken: Spoken,
}

fn about_lesson() -> String {
    format!("A lesson's number, or its name: {} [default: the list]", LessonId::names())
}

fn lesson(text: &str) -> Result<LessonId, String> {
    LessonId::find(text).ok_or_else(|| format!("the lessons are {}", LessonId::names()))
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let page = args.lesson.map_or(Page::Lessons, Page::Lesson);
    play::open(Opening::Screen(page), args.spoken.lang, args.plain)
}
