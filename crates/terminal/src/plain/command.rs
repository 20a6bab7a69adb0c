//! What the player of the plain game can type, in any language.

use twenty48_app::{Action, Key, Language, Page, Word};
use twenty48_desktop::Host;
use twenty48_rules::Direction;

const DIRECTIONS: [(Word, &str, Direction); 4] = [
    (Language::typed_up, "\x1b[A", Direction::Up),
    (Language::typed_down, "\x1b[B", Direction::Down),
    (Language::typed_right, "\x1b[C", Direction::Right),
    (Language::typed_left, "\x1b[D", Direction::Left),
];

pub enum Command {
    Board,
    Act(Action),
    Press(Vec<Key>),
    /// A numbered choice, and for a setting which of its steppers.
    Choose(usize, Option<usize>),
}

/// The words of a line. An arrow key counts as its direction.
pub fn words(line: &str) -> Vec<String> {
    let spell = |line: String, (_, bytes, way): &(Word, &str, Direction)| {
        line.replace(bytes, &format!(" {way} "))
    };
    let line: String = DIRECTIONS.iter().fold(line.into(), spell);
    line.split_whitespace().map(str::to_lowercase).collect()
}

pub fn is_done(line: &str) -> bool {
    Language::any_says(Language::typed_done, &line.trim().to_lowercase())
}

impl Command {
    pub fn of(typed: &str, host: &Host) -> Option<Self> {
        let is = |word| Language::any_says(word, typed);
        let step = ['-', '+'].iter().position(|&sign| typed.ends_with(sign));
        let is_arrow = |key| matches!(Key::Char(key).meaning(), Key::Arrow(_));
        let is_keys = typed.chars().count() == 1 || typed.chars().all(is_arrow);
        if let Some(&(_, _, direction)) = DIRECTIONS.iter().find(|(word, ..)| is(*word)) {
            Some(Self::Press(vec![Key::Arrow(direction)]))
        } else if let Some(action) = host.action_for_word(typed) {
            Some(Self::Act(action))
        } else if ["?", "？"].contains(&typed) {
            Some(Self::Act(Action::Open(Page::Help)))
        } else if is(Language::typed_board) {
            Some(Self::Board)
        } else if let Ok(number) = typed.trim_end_matches(['-', '+']).parse() {
            Some(Self::Choose(number, step))
        } else {
            is_keys.then(|| Self::Press(typed.chars().map(Key::Char).collect()))
        }
    }
}
