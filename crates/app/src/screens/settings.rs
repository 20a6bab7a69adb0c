//! The language, theme, motion and sound, and the coach's settings.

use super::{Response, Screen, Transition, coaching};
use crate::action::{Action, Page, SettingsCommand as Command};
use crate::context::Context;
use crate::settings::{Animation, LOUDEST, Theme, cycle};
use crate::sound::Cue;
use crate::view::{Block, Panel, Row};

const THEMES: [Option<Theme>; 4] =
    [None, Some(Theme::Dark), Some(Theme::HighContrast), Some(Theme::Classic)];
const SPEEDS: [Animation; 4] =
    [Animation::Off, Animation::Slow, Animation::Normal, Animation::Fast];

pub struct Settings;

impl Screen for Settings {
    fn page(&self, context: &Context) -> Option<Panel> {
        let (language, settings) = (context.language(), context.preferences.settings());
        let theme = match settings.theme {
            None => language.theme_automatic(),
            Some(Theme::Classic) => language.theme_classic(),
            Some(Theme::Dark) => language.theme_dark(),
            Some(Theme::HighContrast) => language.theme_high_contrast(),
        };
        let animation = match context.preferences.animation() {
            Animation::Off => language.off(),
            Animation::Slow => language.slow(),
            Animation::Normal => language.normal(),
            Animation::Fast => language.fast(),
        };
        let sound = if settings.muted { language.off() } else { language.on() };
        let chosen = context.preferences.chosen_language();
        let row = |label, value: &str, command: fn(i8) -> Command| {
            Row::setting(label, value, |by| Action::Settings(command(by)), language)
        };
        let rows = vec![
            Row::new(language.language(), chosen.own_name(), Action::Open(Page::Languages)),
            row(language.theme(), theme, Command::Theme),
            row(language.animation(), animation, Command::Animation),
            row(language.sound(), sound, Command::Sound),
            row(language.volume(), &format!("{}/{LOUDEST}", settings.volume), Command::Volume),
        ];
        Some(Panel::new(
            language.settings(),
            [vec![Block::Rows(rows)], coaching::blocks(context)].concat(),
        ))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Settings(command) = action else { return Ok(Transition::Pass) };
        let animation = context.preferences.animation();
        match command {
            Command::Theme(by) => {
                context.change_settings(|it| it.theme = cycle(&THEMES, it.theme, by));
            }
            Command::Animation(by) => {
                context.change_settings(|it| it.animation = Some(cycle(&SPEEDS, animation, by)));
            }
            Command::Sound(_) => context.change_settings(|it| it.muted = !it.muted),
            Command::Volume(by) => context.change_settings(|it| {
                it.volume = it.volume.saturating_add_signed(by).clamp(1, LOUDEST);
            }),
            _ => return coaching::update(action, context),
        }
        if let Command::Sound(_) | Command::Volume(_) = command {
            context.sound(Cue::Merge(7));
        }
        Ok(Transition::Stay)
    }
}
