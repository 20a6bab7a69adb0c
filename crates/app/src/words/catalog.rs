//! Reads a catalog, which the build makes from a language's Fluent file. A program has every
//! catalog built in. The page has none, and loads the one in use.
//!
//! A catalog has a line for each message. A last line has the plural category of each number below
//! 200, as a letter. A message is one or more forms with tabs between them, and the first form whose
//! conditions hold is used. Between two [`MARK`]s stands an argument's index, as one digit. Alone,
//! it stands for that argument. Followed by a number, a category's letter or `*` for anything, it
//! is a condition on the argument.

use super::{BUILT_IN, Language, MESSAGES};
use std::fmt::{Display, Write};
use std::sync::OnceLock;

const MARK: char = '\x1f';

static CATALOGS: [OnceLock<Vec<&str>>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

/// An argument of a message.
pub enum Value<'a> {
    Number(u64),
    Text(&'a dyn Display),
}

impl Language {
    /// Takes this language's catalog, and says whether it was a whole one.
    pub fn load(self, catalog: String) -> bool {
        let lines: Vec<_> = String::leak(catalog).split('\n').collect();
        let is_whole = lines.len() == MESSAGES + 1 && lines[MESSAGES].len() == 200;
        if is_whole {
            CATALOGS[self as usize].get_or_init(|| lines);
        }
        is_whole
    }

    pub fn is_loaded(self) -> bool {
        self.catalog().is_some()
    }

    /// This language if its words are at hand, or else one whose words are.
    pub fn or_loaded(self) -> Self {
        [self].iter().chain(Self::ALL).copied().find(|it| it.is_loaded()).unwrap_or(self)
    }

    fn catalog(self) -> Option<&'static Vec<&'static str>> {
        let catalog = &CATALOGS[self as usize];
        match BUILT_IN.get(self as usize) {
            Some(text) => Some(catalog.get_or_init(|| text.split('\n').collect())),
            None => catalog.get(),
        }
    }

    pub(super) fn catalog_line(self, line: usize) -> &'static str {
        self.catalog().map_or("", |lines| lines[line])
    }

    pub(super) fn fill_in(self, line: usize, values: &[Value]) -> String {
        let mut forms = self.catalog_line(line).split('\t');
        forms.find_map(|form| self.fill_in_form(form, values)).unwrap_or_default()
    }

    /// Gives `None` if one of the form's conditions does not hold.
    fn fill_in_form(self, form: &str, values: &[Value]) -> Option<String> {
        let (mut text, mut pieces) = (String::new(), form.split(MARK));
        while let Some(words) = pieces.next() {
            text += words;
            let Some(marked) = pieces.next() else { break };
            let (index, condition) = marked.split_at_checked(1)?;
            match (values.get(index.parse::<usize>().ok()?)?, condition) {
                (Value::Text(value), _) => write!(text, "{value}").ok()?,
                (&Value::Number(number), "") => text += &self.number(number),
                (&Value::Number(number), _) if self.meets(number, condition) => {}
                _ => return None,
            }
        }
        Some(text)
    }

    fn meets(self, number: u64, condition: &str) -> bool {
        let like = if number < 100 { number } else { 100 + number % 100 } as usize;
        let category = self.catalog_line(MESSAGES).get(like..like + 1);
        condition == "*" || Some(condition) == category || condition.parse() == Ok(number)
    }
}
