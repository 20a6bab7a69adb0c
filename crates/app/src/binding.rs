//! A screen's table of bindings. Its keys, buttons, rows, help and typed words all come from it.

use crate::icon::Icon;
use crate::view::{Button, Row};
use crate::words::Word;
use crate::{Action, Key, Language};

#[derive(Clone, Copy)]
pub struct Binding {
    pub action: Action,
    /// The first is printed on its button and in the help.
    pub keys: &'static [Key],
    pub label: Word,
    pub icon: Option<Icon>,
    /// The binding's description in the help. Adjacent bindings with the same description share a
    /// line.
    pub help: Option<Word>,
    /// The word that triggers the action when the game is played by typed lines.
    pub word: Option<Word>,
}

/// Declares a constant for each row, and `BINDINGS`, which lists them all:
///
/// ```text
/// UNDO: Undo, [Char('u'), Backspace], undo, icon UNDO, help about_undo, word typed_undo;
/// ```
///
/// The action comes first, then its keys and its label. The rest may be left out.
macro_rules! bindings {
    ($(
        $name:ident: $action:expr, [$($key:expr),*], $label:ident
        $(, icon $icon:ident)? $(, help $help:ident)? $(, word $word:ident)?;
    )*) => {
        $(pub const $name: $crate::binding::Binding = {
            #[allow(unused_imports, reason = "not every table has such keys")]
            use {$crate::Key::*, twenty48_rules::Direction::*};
            $crate::binding::Binding {
                action: $action,
                keys: &[$($key),*],
                label: $crate::Language::$label,
                icon: bindings!(@optional $($crate::icon::Icon::$icon)?),
                help: bindings!(@optional $($crate::Language::$help)?),
                word: bindings!(@optional $($crate::Language::$word)?),
            }
        };)*
        pub const BINDINGS: &[$crate::binding::Binding] = &[$($name),*];
    };
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
}

/// A binding like `like` for each digit's key.
pub fn digits(like: Binding, action: fn(u8) -> Action) -> impl Iterator<Item = Binding> {
    static KEYS: [Key; 10] = {
        let (mut keys, mut digit) = ([Key::Enter; 10], 0);
        while digit < 10 {
            keys[digit as usize] = Key::Char((b'0' + digit) as char);
            digit += 1;
        }
        keys
    };
    KEYS.chunks(1).zip(0..).map(move |(keys, digit)| Binding {
        action: action(digit),
        keys,
        ..like
    })
}

impl Binding {
    pub fn labelled(self, label: Word) -> Self {
        Self { label, ..self }
    }

    pub fn with_keys(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    pub fn button(self, language: Language) -> Button {
        Button {
            label: (self.label)(language).into(),
            key: self.keys.first().map(|key| key.name(language)).unwrap_or_default(),
            icon: self.icon,
            action: self.action,
            primary: false,
        }
    }

    pub fn row(self, language: Language) -> Row {
        Row { icon: self.icon, ..Row::new((self.label)(language), "", self.action) }
    }
}
