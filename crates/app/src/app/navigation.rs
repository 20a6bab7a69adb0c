//! Pages, their rows, and the settings on them.

use super::screens::GAMES_A_PAGE;
use super::{App, Coach};
use crate::event::{Page, Setting};
use crate::settings::{Animation, LOUDEST, Theme, cycle};
use crate::setup::Setup;
use crate::view::{Block, Row, Tone};
use crate::{Effect, Language};

impl App {
    pub(super) fn open_page(&mut self, page: Page) {
        self.look_away();
        match page {
            Page::Setup => self.setup = Setup::like(self.game().rules()),
            // Another program may have played since the start.
            Page::Games | Page::Statistics => self.effects.push(Effect::LoadSummaries),
            _ => {}
        }
        self.update_history();
        self.pages.truncate(self.pages.iter().take_while(|(open, _)| *open != page).count());
        self.pages.push((page, 0));
        self.announce_page();
    }

    pub(super) fn go_back(&mut self) {
        self.loading = None;
        if self.pages.pop().is_none() {
            self.close_replay();
            self.coach = Coach::Idle;
        }
        if self.pages.is_empty() {
            self.announce(self.language().back_at_board());
        }
        self.announce_page();
    }

    fn announce_page(&mut self) {
        if let Some(page) = self.page() {
            self.announce(page.title);
        }
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let blocks = self.page().into_iter().flat_map(|page| page.blocks);
        blocks
            .flat_map(|block| if let Block::Rows(rows) = block { rows } else { Vec::new() })
            .collect()
    }

    /// In the list of games, the selection runs on through every page of it.
    pub(super) fn select(&mut self, target: impl FnOnce(usize, usize) -> usize) {
        let rows = match self.pages.last() {
            Some((Page::Games, _)) => self.history.games().len(),
            _ => self.rows().len(),
        };
        if let Some((_, selected)) = self.pages.last_mut().filter(|_| rows > 0) {
            *selected = target(*selected, rows).min(rows - 1);
            self.announce_row();
        }
    }

    pub(super) fn turn_page(&mut self, by: i8) {
        let step = GAMES_A_PAGE as isize * isize::from(by);
        self.select(|selected, _| selected.saturating_add_signed(step));
    }

    fn announce_row(&mut self) {
        if let Some(row) = self.rows().into_iter().find(|row| row.selected) {
            self.announce(format!("{} {}", row.label, row.value).trim_end());
        }
    }

    pub(super) fn adjust(&mut self, setting: Setting, by: i8) {
        let preferences = &mut self.preferences;
        let (animation, language) = (preferences.animation(), preferences.language());
        let before = preferences.settings;
        let settings = &mut preferences.settings;
        match setting {
            Setting::Theme => {
                let themes =
                    [None, Some(Theme::Dark), Some(Theme::HighContrast), Some(Theme::Classic)];
                settings.theme = cycle(&themes, settings.theme, by);
            }
            Setting::Animation => {
                let speeds = [Animation::Off, Animation::Slow, Animation::Normal, Animation::Fast];
                settings.animation = Some(cycle(&speeds, animation, by));
            }
            Setting::Language => {
                settings.language =
                    Some(cycle(&[Language::English, Language::Chinese], language, by));
                preferences.asked_language = None;
            }
            Setting::Sound => settings.muted = !settings.muted,
            Setting::Volume => {
                settings.volume = settings.volume.saturating_add_signed(by).clamp(1, LOUDEST);
            }
            _ => self.setup.adjust(setting, by),
        }
        if matches!(setting, Setting::Sound | Setting::Volume) {
            self.sound(crate::sound::Cue::Merge(7));
        }
        if self.preferences.settings != before {
            self.save_settings();
        }
        let is_adjusted = |row: &Row| row.action == crate::Action::Adjust(setting, 1);
        if let Some(place) = self.rows().iter().position(is_adjusted) {
            self.select(|_, _| place);
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        let (language, muted) = (self.language(), !self.preferences.settings.muted);
        self.preferences.settings.muted = muted;
        self.save_settings();
        self.notify(if muted { language.sound_off() } else { language.sound_on() }, Tone::Faint);
    }

    pub(super) fn change_pace(&mut self, by: i8) {
        self.preferences.settings.change_pace(by);
        self.save_settings();
        let is_on_screen = self.coach.is_playing()
            || self.replay.as_ref().is_some_and(|replay| replay.report().is_none());
        if is_on_screen {
            self.announce(self.pace_in_words());
        } else {
            self.notify(self.pace_in_words(), Tone::Faint);
        }
    }

    pub(super) fn pace_in_words(&self) -> String {
        let language = self.language();
        match self.preferences.settings.moves_a_second() {
            Some(1) => language.pace_slowest().into(),
            Some(moves) => language.pace(moves),
            None => language.pace_full().into(),
        }
    }

    fn save_settings(&mut self) {
        self.effects.push(Effect::SaveSettings(self.preferences.settings.to_json()));
    }
}
