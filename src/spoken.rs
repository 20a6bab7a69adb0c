//! The language of this run's errors. A command that has no `--lang` is for programs, and keeps
//! to English.

use clap::ArgMatches;
use std::error::Error;
use std::io;
use std::sync::OnceLock;
use twenty48_app::Language;
use twenty48_desktop::{StoreError, input};

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Sets the language from the `--lang` of the subcommand that `arguments` name.
pub fn follow(arguments: &ArgMatches, command: &clap::Command) {
    if let Some((name, arguments)) = arguments.subcommand() {
        return command.find_subcommand(name).into_iter().for_each(|it| follow(arguments, it));
    }
    if command.get_arguments().any(|argument| argument.get_id() == "lang") {
        let lang = arguments.get_one("lang").copied();
        LANGUAGE.get_or_init(|| crate::options::Spoken { lang }.language());
    }
}

pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or(Language::English)
}

/// The error and its causes, with colons between them.
pub fn describe(error: &anyhow::Error) -> String {
    let mut parts = Vec::new();
    for cause in error.chain() {
        match translated(cause) {
            // A translated message already includes the error's causes.
            Some(words) => {
                parts.push(words);
                break;
            }
            None => parts.push(cause.to_string()),
        }
    }
    parts.join(": ")
}

fn translated(error: &(dyn Error + 'static)) -> Option<String> {
    let language = language();
    if let Some(error) = error.downcast_ref::<StoreError>() {
        return Some(error.cause(language));
    }
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::NotFound => {
            Some(input::cause(error, language).into())
        }
        _ => language.explain(error),
    }
}
