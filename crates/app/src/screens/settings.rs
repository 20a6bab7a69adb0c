//! The theme, motion, sound, language and target.

use super::{Response, Screen, Transition, target};
use crate::Language;
use crate::action::{Action, SettingsCommand as Command};
use crate::context::Context;
use crate::settings::{Animation, LOUDEST, Theme, cycle};
use crate::sound::Cue;
use crate::view::{Block, Panel, Row};

const THEMES: [Option<Theme>; 4] =
    [None, Some(Theme::Dark), Some(Theme::HighContrast), Some(Theme::Classic)];
const SPEEDS: [Animation; 4] =
    [Animation::Off, Animation::Slow, Animation::Normal, Animation::Fast];

#[derive(Default)]
pub struct Settings {
    /// The last language that was stepped to, so that the next step can skip one that failed to
    /// load.
    language: Option<Language>,
}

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
            row(language.theme(), theme, Command::Theme),
            row(language.animation(), animation, Command::Animation),
            row(language.sound(), sound, Command::Sound),
            row(language.volume(), &format!("{}/{LOUDEST}", settings.volume), Command::Volume),
            row(language.language(), chosen.own_name(), Command::Language),
            target::row(context),
        ];
        Some(Panel::new(language.settings(), vec![Block::Rows(rows)]))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let Action::Settings(command) = action else { return Ok(Transition::Pass) };
        let animation = context.preferences.animation();
        context.change_settings(|settings| match command {
            Command::Theme(by) => settings.theme = cycle(&THEMES, settings.theme, by),
            Command::Animation(by) => settings.animation = Some(cycle(&SPEEDS, animation, by)),
            Command::Sound(_) => settings.muted = !settings.muted,
            Command::Volume(by) => {
                settings.volume = settings.volume.saturating_add_signed(by).clamp(1, LOUDEST);
            }
            Command::Language(_) | Command::Target(_) => {}
        });
        match command {
            Command::Sound(_) | Command::Volume(_) => context.sound(Cue::Merge(7)),
            Command::Language(by) => {
                let from = self.language.unwrap_or(context.preferences.chosen_language());
                self.language = Some(cycle(Language::ALL, from, by));
                context.preferences.pick_language(self.language);
                context.adopt_picked_language();
            }
            Command::Target(by) => target::step(by, context),
            Command::Theme(_) | Command::Animation(_) => {}
        }
        Ok(Transition::Stay)
    }
}
