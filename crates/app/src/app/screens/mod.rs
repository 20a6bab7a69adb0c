//! The state as a [`View`]. Nothing here changes anything.

mod board;
mod games;
mod menus;
mod replay;
mod statistics;

pub use games::GAMES_A_PAGE;

use super::App;
use crate::event::Page;
use crate::view::{Block, BoardView, Button, Panel, Scene, Text, Tone, View};
use crate::{Action, Now};
use twenty48_rules::{Board, Game};

impl App {
    pub fn view(&self, now: Now) -> View {
        let mut view = match &self.replay {
            Some(replay) => self.replay_view(replay),
            None => self.board_view(now),
        };
        if let Some(page) = self.page() {
            (view.page, view.banner, view.buttons) = (Some(page), None, self.page_buttons());
        }
        view
    }

    /// What the board and the replay have in common.
    fn frame(&self, game: &Game, tiles: Board, imported: bool) -> View {
        let (language, feedback) = (self.language(), &self.feedback);
        let mut traits = vec![language.rules(game.rules())];
        traits.extend(language.standing(game.is_assisted(), imported).map(String::from));
        let moves_until = feedback.motion.as_ref().map(|motion| motion.end());
        let floats_until = feedback.gain.as_ref().filter(|gain| gain.length > 0);
        let floats_until = floats_until.map(|gain| gain.start + u64::from(gain.length));
        let warning = |cause: &String| Text::new(language.not_saving(cause), Tone::Bad).text;
        View {
            language,
            palette: self.preferences.palette(),
            scene: self.scene(),
            title: game.rules().goal().to_string(),
            subtitle: traits.join(" · "),
            meters: Vec::new(),
            gain: feedback.gain.clone(),
            board: BoardView {
                label: language.board(tiles.size().rows(), tiles.size().columns()),
                tiles,
                motion: feedback.motion.clone(),
                advised: None,
                played: None,
            },
            banner: None,
            side: None,
            side_serial: feedback.moments_chosen,
            page: None,
            buttons: Vec::new(),
            notice: feedback.notice.clone(),
            warning: self.trouble.as_ref().map(warning),
            announcement: feedback.announcement.clone(),
            animates_until: moves_until.max(floats_until).unwrap_or(0),
        }
    }

    fn scene(&self) -> Scene {
        match (self.pages.last(), &self.replay) {
            (Some((Page::Import, _)), _) => Scene::Importing,
            (Some(_), _) => Scene::Reading,
            (None, Some(_)) => Scene::Studying,
            (None, None) => Scene::Playing,
        }
    }

    pub(super) fn page(&self) -> Option<Panel> {
        let &(page, mut selected) = self.pages.last()?;
        let mut panel = match page {
            Page::Menu => self.menu_page(),
            Page::Setup => self.setup_page(),
            Page::Settings => self.settings_page(),
            Page::Import => self.import_page(),
            Page::Help => self.help_page(),
            Page::Statistics => self.statistics_page(),
            Page::Game(id) => self.game_page(id),
            Page::Games => {
                selected = selected.min(self.history.games().len().saturating_sub(1));
                let panel = self.games_page(selected / GAMES_A_PAGE);
                selected %= GAMES_A_PAGE;
                panel
            }
        };
        let lists = panel.blocks.iter_mut().filter_map(|block| match block {
            Block::Rows(rows) => Some(rows),
            _ => None,
        });
        if let Some(row) = lists.flatten().nth(selected) {
            row.selected = true;
        }
        Some(panel)
    }

    fn page_buttons(&self) -> Vec<Button> {
        let mut buttons = vec![self.back_button()];
        if matches!(self.pages.last(), Some((Page::Setup, _))) {
            let start = Button::new(self.language().start(), "Enter", Action::StartChosen);
            buttons.insert(0, start.primary());
        }
        buttons.extend(self.quit_button());
        buttons
    }

    fn back_button(&self) -> Button {
        Button::new(self.language().back(), "Esc", Action::Back)
    }

    /// A window or a tab is closed in its own way.
    fn quit_button(&self) -> Option<Button> {
        (!self.front.is_graphical()).then(|| Button::new(self.language().quit(), "q", Action::Quit))
    }
}

fn panel(title: impl Into<String>, blocks: Vec<Block>) -> Panel {
    Panel { title: title.into(), blocks }
}

fn paragraph(text: impl AsRef<str>, tone: Tone) -> Block {
    Block::Text(Text::new(text, tone))
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Block {
    let head = head.into_iter().filter(|_| head != [""; N]).map(String::from).collect();
    Block::Table { head, rows: rows.map(Vec::from).collect() }
}
