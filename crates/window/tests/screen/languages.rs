//! The languages that the window's own font covers. The others need one of the system's.

use crate::player::{USUAL, Window, open_in, press};
use eframe::egui::{self, Key, Shape, vec2};
use std::collections::BTreeSet;
use twenty48_app::lessons::LessonId;
use twenty48_app::{Action, Event, Language, ModeName, Page};

const CROWDED: &str = "2 4 8 4/128 64 32 16/256 512 1024 4/2 16 8 4";
const SMALLEST_TYPE: f32 = 9.0;

/// The words that reach past their side of the window or a card, or were shrunk too far to read.
fn misfits(window: &Window) -> Vec<String> {
    let misfit = |clipped: &egui::epaint::ClippedShape| {
        let Shape::Text(text) = &clipped.shape else { return None };
        let (place, room) = (text.visual_bounding_rect(), clipped.clip_rect.expand(0.5));
        let size = text.galley.job.sections.first()?.format.font_id.size;
        let fits = room.left() <= place.left() && place.right() <= room.right();
        let words = text.galley.text();
        (words.contains(char::is_alphabetic) && (!fits || size < SMALLEST_TYPE))
            .then(|| format!("{words} at {size}"))
    };
    window.output().shapes.iter().filter_map(misfit).collect()
}

/// The harness also fails any frame with a letter that the font lacks.
#[test]
fn every_label_fits_in_the_languages_of_latin_and_cyrillic_letters() {
    let is_covered = |it: &&Language| it.own_name().chars().all(|letter| letter < '\u{500}');
    let mut all = BTreeSet::new();
    for language in Language::ALL.iter().filter(is_covered) {
        for size in [USUAL, vec2(400.0, 480.0)] {
            let mut window = open_in(language.tag(), size);
            all.extend(misfits(&window));
            window.event(egui::Event::Paste(CROWDED.into()));
            // A hint, a blunder that ends the game, its replay and review, and the analysis board.
            for key in [Key::I, Key::ArrowUp, Key::V, Key::R, Key::ArrowLeft, Key::E, Key::E] {
                all.extend(misfits(&window));
                press(&mut window, &[key]);
            }
            for page in [
                Page::Menu,
                Page::Modes,
                Page::Sizes(ModeName::Classic),
                Page::Settings,
                Page::Games,
                Page::Lesson(LessonId::find("recovery").unwrap()),
                Page::Help,
            ] {
                all.extend(misfits(&window));
                window.state_mut().send(Event::Action(Action::Open(page)));
                window.run();
            }
            all.extend(misfits(&window));
        }
    }
    assert!(all.is_empty(), "{all:#?}");
}
