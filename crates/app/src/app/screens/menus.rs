//! The menu, the setup and settings pages, and help.

use super::{panel, paragraph, table};
use crate::app::App;
use crate::clock::duration;
use crate::event::{Page, Purpose, Setting};
use crate::settings::{Animation, LOUDEST, Theme};
use crate::view::{Block, Button, Panel, Row, Tone};
use crate::{Action, Front, ModeName};

impl App {
    pub(super) fn menu_page(&self) -> Panel {
        let language = self.language();
        let mut rows = vec![
            (language.carry_on(), Action::Back),
            (language.choose_game(), Action::Open(Page::Setup)),
            (language.todays_game(), Action::Daily),
            (language.games(), Action::Open(Page::Games)),
            (language.statistics(), Action::Open(Page::Statistics)),
            (language.settings(), Action::Open(Page::Settings)),
            (language.review_this(), Action::With(None, Purpose::Review)),
            (language.replay_this(), Action::With(None, Purpose::Replay)),
            (language.share_this(), Action::Share),
            (language.export_this(), Action::With(None, Purpose::Export)),
            (language.import(), Action::Open(Page::Import)),
            (language.help(), Action::Open(Page::Help)),
        ];
        rows.extend((!self.is_web()).then_some((language.quit(), Action::Quit)));
        let rows = rows.into_iter().map(|(label, action)| Row::new(label, "", action));
        panel(language.menu(), vec![Block::Rows(rows.collect())])
    }

    pub(super) fn setup_page(&self) -> Panel {
        let (language, setup) = (self.language(), &self.setup);
        let mut rows =
            vec![self.stepper(language.mode(), language.mode_name(setup.mode), Setting::Mode)];
        if setup.mode != ModeName::Daily {
            rows.extend([
                self.stepper(language.size(), setup.size, Setting::Side),
                self.stepper(language.rows(), setup.size.rows(), Setting::Rows),
                self.stepper(language.columns(), setup.size.columns(), Setting::Columns),
                self.stepper(language.goal(), setup.goal(), Setting::Goal),
                self.stepper(language.fours(), format!("{}%", setup.fours), Setting::Fours),
            ]);
        }
        if setup.mode == ModeName::Blitz {
            let time = duration(u64::from(setup.seconds) * 1000);
            rows.push(self.stepper(language.time(), time, Setting::BlitzTime));
        }
        let about = match setup.mode {
            ModeName::Classic => language.about_classic(),
            ModeName::Sprint => language.about_sprint(),
            ModeName::Blitz => language.about_blitz(),
            ModeName::Daily => language.about_daily(),
        };
        panel(language.new_game(), vec![Block::Rows(rows), paragraph(about, Tone::Faint)])
    }

    pub(super) fn settings_page(&self) -> Panel {
        let (language, settings) = (self.language(), self.preferences.settings);
        let theme = match settings.theme {
            None => language.theme_automatic(),
            Some(Theme::Classic) => language.theme_classic(),
            Some(Theme::Dark) => language.theme_dark(),
            Some(Theme::HighContrast) => language.theme_high_contrast(),
        };
        let animation = match self.preferences.animation() {
            Animation::Off => language.off(),
            Animation::Slow => language.slow(),
            Animation::Normal => language.normal(),
            Animation::Fast => language.fast(),
        };
        let sound = if settings.muted { language.off() } else { language.on() };
        let rows = vec![
            self.stepper(language.theme(), theme, Setting::Theme),
            self.stepper(language.animation(), animation, Setting::Animation),
            self.stepper(language.sound(), sound, Setting::Sound),
            self.stepper(
                language.volume(),
                format!("{}/{LOUDEST}", settings.volume),
                Setting::Volume,
            ),
            self.stepper(language.language(), language.own_name(), Setting::Language),
        ];
        panel(language.settings(), vec![Block::Rows(rows)])
    }

    fn stepper(&self, label: &str, value: impl ToString, setting: Setting) -> Row {
        let language = self.language();
        let less = Button::new(language.step_down(label), "←", Action::Adjust(setting, -1));
        let more = Button::new(language.step_up(label), "→", Action::Adjust(setting, 1));
        let row = Row::new(label, value.to_string(), more.action);
        Row { steppers: Some([less, more]), ..row }
    }

    pub(super) fn import_page(&self) -> Panel {
        let language = self.language();
        let how = match self.front {
            Front::Web(_) => Block::Buttons(vec![
                Button::new(language.pick_file(), "", Action::PickFile).primary(),
            ]),
            Front::Window => paragraph(language.import_in_window(), Tone::Plain),
            Front::Terminal | Front::Plain => paragraph(language.import_in_terminal(), Tone::Plain),
        };
        panel(language.import(), vec![paragraph(language.import_kinds(), Tone::Plain), how])
    }

    pub(super) fn help_page(&self) -> Panel {
        let language = self.language();
        let keys = |rows: &[(&str, &str)]| {
            table(["", ""], rows.iter().map(|&(key, meaning)| [key.into(), meaning.into()]))
        };
        let playing = [
            ("← ↑ ↓ →", language.key_slide()),
            ("u", language.undo()),
            ("n", language.new_game()),
            ("p", language.pause()),
            ("i", language.key_hint()),
            ("o", language.key_autoplay()),
            ("r  v", language.key_review()),
            ("g  t", language.key_lists()),
            ("c", language.share_this()),
            ("m", language.key_mute()),
            ("Esc", language.key_menu()),
            ("q", language.quit()),
        ];
        let replaying = [
            ("← →", language.key_step()),
            ("↑ ↓", language.key_moments()),
            ("0-9 Home End", language.key_jump()),
            ("p  + -", language.key_play()),
            ("Enter", language.play_on_here()),
        ];
        let mut blocks = vec![
            paragraph(language.how_to_play(self.game().rules().goal()), Tone::Plain),
            keys(&playing[..playing.len() - usize::from(self.is_web())]),
            Block::Heading(language.in_replay().into()),
            keys(&replaying),
            paragraph(language.about_saving(), Tone::Faint),
        ];
        if self.front.is_graphical() {
            blocks.insert(1, paragraph(language.how_to_swipe(), Tone::Plain));
        }
        panel(language.help(), blocks)
    }
}
