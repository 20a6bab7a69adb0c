//! The help, made from the screens' tables of bindings.

use super::{Screen, analysis, anywhere, play, replay};
use crate::binding::Binding;
use crate::context::Context;
use crate::view::{Block, Panel, Tone};
use crate::words::Word;
use crate::{Controls, Language};

pub struct Help;

impl Screen for Help {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, abilities) = (context.language(), &context.abilities);
        let sections: [(Word, Vec<Binding>); 4] = [
            (Language::on_the_board, play::BINDINGS.into()),
            (Language::anywhere, anywhere::bindings(context).collect()),
            (Language::in_replay, replay::BINDINGS.into()),
            (Language::on_the_analysis_board, analysis::BINDINGS.into()),
        ];

        let how_to_move = match abilities.controls {
            Controls::Touch => language.how_to_swipe().into(),
            Controls::Keys if abilities.graphics => language.how_to_press_or_drag().into(),
            Controls::Keys => language.how_to_press().into(),
            Controls::Lines => {
                let words = sections.iter().flat_map(|(_, table)| table).filter_map(|it| it.word);
                let words: Vec<_> = words.map(|word| word(language)).collect();
                language.how_to_type(&words.join(language.list_separator()))
            }
        };
        let mut blocks = vec![
            Block::text(language.how_to_play(context.game().rules().goal()), Tone::Plain),
            Block::text(how_to_move, Tone::Plain),
        ];
        for (heading, table) in &sections {
            blocks.push(Block::Heading(heading(language).into()));
            blocks.push(lines(table, abilities.controls, language));
        }
        blocks.push(Block::text(language.about_saving(), Tone::Faint));
        Some(Panel::new(language.help(), blocks))
    }
}

/// What each key does, or on a touch screen each button.
fn lines(table: &[Binding], controls: Controls, language: Language) -> Block {
    let control = |binding: &Binding| match controls {
        Controls::Touch => binding.icon.map(|_| (binding.label)(language).to_owned()),
        Controls::Keys | Controls::Lines => binding.keys.first().map(|key| key.name(language)),
    };
    let explained = table.iter().filter_map(|it| Some((control(it)?, it.help?(language))));
    let explained: Vec<(String, &str)> = explained.collect();
    let gap = if controls == Controls::Touch { language.list_separator() } else { " " };
    let line = |alike: &[(String, &str)]| {
        let controls: Vec<&str> = alike.iter().map(|(control, _)| control.as_str()).collect();
        [controls.join(gap), alike[0].1.to_owned()]
    };
    Block::table(["", ""], explained.chunk_by(|one, next| one.1 == next.1).map(line))
}
