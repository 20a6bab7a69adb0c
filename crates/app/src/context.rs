//! What the screens share, and the ways in which they can answer the player.

use crate::binding::Binding;
use crate::feedback::Feedback;
use crate::options::next_big_tile;
use crate::settings::{self, Preferences, Settings};
use crate::sound::Cue;
use crate::view::{Announcement, Block, BoardView, Button, MotionKind, Scene, Tone, View};
use crate::{Abilities, Controls, Effect, Language, Now, clock};
use twenty48_coach::Target;
use twenty48_coach::question::{Job, Question, Ticket};
use twenty48_games::SECONDS_A_DAY;
use twenty48_games::library::{Library, Notice, Standing};
use twenty48_games::storage::Request;
use twenty48_rules::{Board, Fours, Game, Size, Tile};

pub struct Context {
    pub library: Library,
    pub preferences: Preferences,
    pub feedback: Feedback,
    pub abilities: Abilities,
    /// The time of the event being handled.
    pub now: Now,
    /// While the AI solves a small board, the share that is done.
    pub solving: Option<f32>,
    /// From the command line or a link. It is not stored as a setting.
    pub asked_target: Option<Target>,
    utc_offset_seconds: i32,
    /// The screen that is being called, which gets the answers to its questions.
    caller: u32,
    /// Whether the export under way is a backup.
    is_saving_backup: bool,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(
        library: Library,
        preferences: Preferences,
        abilities: Abilities,
        utc_offset_seconds: i32,
    ) -> Self {
        let (feedback, now, solving, caller, effects) = Default::default();
        Self {
            library,
            preferences,
            feedback,
            abilities,
            now,
            solving,
            asked_target: None,
            utc_offset_seconds,
            caller,
            is_saving_backup: false,
            effects,
        }
    }

    pub fn set_time(&mut self, now: Now) {
        self.now = now;
        self.library.set_time(now.unix_seconds());
    }

    pub fn for_screen(&mut self, id: u32) -> &mut Self {
        self.caller = id;
        self
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The store's work comes first, so that it is done before the program quits.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let requests = self.library.take_requests().into_iter().map(Effect::Store);
        requests.chain(self.effects.drain(..)).collect()
    }

    pub fn language(&self) -> Language {
        self.preferences.language()
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        self.library.present().game()
    }

    /// The target that the player has chosen, if they have.
    pub fn chosen_target(&self) -> Option<Target> {
        self.asked_target.or(self.preferences.settings().target)
    }

    /// The target of the player's next game.
    pub fn player_target(&self) -> Target {
        self.chosen_target().unwrap_or_else(|| self.library.history().target())
    }

    /// The target of the game being played. It keeps the one that it began with, unless the
    /// player asks for another.
    pub fn game_target(&self) -> Target {
        let ledger = self.library.present();
        self.asked_target.or(ledger.target()).unwrap_or_else(|| match ledger.game() {
            game if ledger.is_practice() => {
                game.rules().goal().value().try_into().unwrap_or(Target::LEAST)
            }
            game if ledger.is_imported() => {
                self.chosen_target().unwrap_or(Target::first_missed(game))
            }
            _ => self.player_target(),
        })
    }

    /// Whether the screen changes by itself, as it must for motion, sound and a running clock.
    pub fn is_live(&self) -> bool {
        self.abilities.controls != Controls::Lines
    }

    pub fn local_date(&self, unix_seconds: i64) -> String {
        clock::date(unix_seconds.saturating_add(self.utc_offset_seconds.into()))
    }

    /// When the player's day began, in seconds since 1970.
    pub fn local_midnight(&self) -> i64 {
        let now = self.now.unix_seconds();
        now - (now + i64::from(self.utc_offset_seconds)).rem_euclid(SECONDS_A_DAY)
    }

    /// Puts `text` on the clipboard, or where there is none, only shows it.
    pub fn copy(&mut self, text: String) {
        if self.abilities.clipboard {
            self.emit(Effect::Copy(text));
        } else {
            self.notify(self.language().to_share(&text), Tone::Good);
        }
    }

    pub fn buttons(&self, bindings: impl IntoIterator<Item = Binding>) -> Vec<Button> {
        bindings.into_iter().map(|binding| binding.button(self.language())).collect()
    }

    /// The board of `game` showing `tiles`, with nothing yet around it.
    pub fn game_view(&self, game: &Game, standing: Standing, tiles: Board, scene: Scene) -> View {
        let (language, rules) = (self.language(), game.rules());
        let mut traits = match standing.is_imported || game.is_dealt() {
            true => vec![language.rules(rules)],
            false => vec![language.practice().into(), rules.size().to_string()],
        };
        let standing = language.standing(standing.is_assisted, standing.is_imported);
        traits.extend(standing.map(String::from));
        View { subtitle: traits.join(" · "), ..self.board_view(tiles, rules.goal(), scene) }
    }

    /// A position that the coach judges. Its goal is the tile that the chances are of.
    pub fn position_view(&self, tiles: Board, target: Target) -> View {
        let is_classic = tiles.size() == Size::CLASSIC;
        let goal = if is_classic { target.on(&tiles).tile() } else { next_big_tile(tiles) };
        self.board_view(tiles, goal, Scene::Studying)
    }

    /// A board that belongs to no game.
    pub fn board_view(&self, tiles: Board, goal: Tile, scene: Scene) -> View {
        let language = self.language();
        let label = language.board(tiles.size().rows(), tiles.size().columns());
        View {
            language,
            palette: self.preferences.palette(),
            scene,
            depth: 0,
            bookmark: None,
            goal,
            subtitle: String::new(),
            meters: Vec::new(),
            gain: None,
            board: BoardView {
                label,
                tiles,
                motion: None,
                celebration: None,
                advised: None,
                played: None,
                marked: Vec::new(),
                takes_moves: false,
                takes_taps: false,
                cursor: None,
            },
            banner: None,
            side: None,
            instructions: None,
            side_serial: 0,
            page: None,
            buttons: Vec::new(),
            notice: None,
            warning: None,
            rescue: None,
            announcement: Announcement::default(),
            animates_until: 0,
        }
    }

    /// What to show in place of an answer, while the AI solves a board.
    pub fn solving_progress(&self) -> Option<Block> {
        Some(Block::Progress { label: self.language().solving().into(), share: self.solving? })
    }

    /// Asks the AI. The reply comes to the calling screen with the same `number`.
    pub fn ask(&mut self, number: u32, fours: Fours, job: Job) {
        let ticket = Ticket { screen: self.caller, number };
        self.emit(Effect::Think(Question { ticket, fours, job }));
    }

    /// Says something to screen readers alone.
    pub fn announce(&mut self, sentence: impl AsRef<str>) {
        self.feedback.announce(sentence.as_ref());
    }

    /// Shows a notice, and announces it to screen readers.
    pub fn notify(&mut self, sentence: impl AsRef<str>, tone: Tone) {
        self.feedback.notify(sentence.as_ref(), tone);
    }

    pub fn report(&mut self, notice: Notice) {
        let language = self.language();
        match notice {
            // The warning stays on the screen, so these need no notice.
            Notice::NotSaving(cause) => self.announce(language.not_saving(&cause)),
            Notice::Failed(cause) if self.library.save_error() == Some(&cause) => {}
            Notice::Failed(cause) => self.notify(language.failed(&cause), Tone::Bad),
            Notice::Forked => self.notify(language.forked(), Tone::Caution),
            Notice::SavedAgain => self.notify(language.saved_again(), Tone::Caution),
            Notice::CaughtUp => self.notify(language.caught_up(), Tone::Plain),
            Notice::SecondAttempt => self.notify(language.second_attempt(), Tone::Caution),
            Notice::NotLoaded(cause) => self.notify(language.cannot_open(&cause), Tone::Bad),
            Notice::BackedUp(Ok(text)) => {
                let name =
                    format!("twenty48-backup-{}.txt", self.local_date(self.now.unix_seconds()));
                self.is_saving_backup = true;
                self.emit(Effect::Export { name, text });
            }
            Notice::BackedUp(Err(error)) => {
                self.notify(language.backup_failed(&language.backup_error(error)), Tone::Bad);
            }
            Notice::NotBackedUp(cause) => self.notify(language.backup_failed(&cause), Tone::Bad),
            Notice::Restored(restored) => {
                self.preferences.replace_settings(&restored.settings);
                self.notify(
                    language.restored(restored.added, restored.updated, restored.known),
                    Tone::Good,
                );
            }
            Notice::NotRestored(cause) => self.notify(language.import_failed(&cause), Tone::Bad),
            Notice::Damaged(error) => {
                self.notify(language.cannot_open(&language.record_error(&error)), Tone::Bad);
            }
        }
    }

    /// Says where a file was saved, or why it was not.
    pub fn exported(&mut self, place: Result<String, String>) {
        let (language, now) = (self.language(), self.now.unix_seconds());
        match (place, std::mem::take(&mut self.is_saving_backup)) {
            (Ok(place), is_backup) => {
                self.notify(language.exported(&place), Tone::Good);
                if is_backup {
                    self.change_settings(|settings| settings.backed_up = Some(now));
                }
            }
            (Err(cause), true) => self.notify(language.backup_failed(&cause), Tone::Bad),
            (Err(cause), false) => self.notify(language.export_failed(&cause), Tone::Bad),
        }
    }

    /// Stores the language that the player picked, once its translations have loaded.
    pub fn adopt_picked_language(&mut self) {
        if let Some(language) = self.preferences.take_picked_language() {
            self.change_settings(|settings| settings.language = Some(language));
        }
    }

    pub fn sound(&mut self, cue: Cue) {
        let settings = self.preferences.settings();
        if !settings.muted && self.is_live() {
            // Loudness is heard on a curve, so even steps of the setting sound even.
            let volume = (f32::from(settings.volume) / f32::from(settings::LOUDEST)).powi(2);
            self.emit(Effect::Play { cue, volume });
        }
    }

    /// `is_paced` is for the moves of autoplay and replay, whose slides must end before the next move.
    pub fn animate(&mut self, kind: MotionKind, is_paced: bool) {
        self.feedback.animate(kind, self.now.millis, self.slide_millis(is_paced));
    }

    pub fn show_gain(&mut self, points: u64, is_paced: bool) {
        self.feedback.show_gain(
            points,
            self.language(),
            self.now.millis,
            self.slide_millis(is_paced),
        );
    }

    /// Plays the winning tune, and throws confetti from the largest tile on `board`.
    pub fn celebrate(&mut self, board: &Board) {
        self.sound(Cue::Win);
        let cell = top_cells(board).first().copied().unwrap_or(0);
        self.feedback.celebrate(cell, self.now.millis, self.slide_millis(false));
    }

    fn slide_millis(&self, is_paced: bool) -> u32 {
        let chosen = self.preferences.animation().millis();
        match self.preferences.settings().millis_a_move() {
            _ if !self.is_live() => 0,
            _ if !is_paced => chosen,
            0..50 => 0,
            interval => chosen.min(interval * 2 / 5),
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        if let Some(changed) = self.preferences.change(change) {
            self.emit(Effect::Store(Request::SaveSettings(changed)));
        }
    }

    pub fn toggle_mute(&mut self) {
        let (language, muted) = (self.language(), !self.preferences.settings().muted);
        self.change_settings(|settings| settings.muted = muted);
        self.notify(if muted { language.sound_off() } else { language.sound_on() }, Tone::Faint);
    }

    /// Changes the speed of autoplay and replay. A screen that shows it needs no notice.
    pub fn change_pace(&mut self, by: i8, is_shown: bool) {
        self.change_settings(|settings| settings.change_pace(by));
        if is_shown {
            self.announce(self.pace_in_words());
        } else {
            self.notify(self.pace_in_words(), Tone::Faint);
        }
    }

    pub fn pace_in_words(&self) -> String {
        let (language, pace) = (self.language(), self.preferences.settings().moves_a_second());
        pace.map_or(language.pace_full().into(), |moves| language.pace(moves))
    }
}

/// The cells that hold the largest tile.
pub fn top_cells(board: &Board) -> Vec<usize> {
    let top = board.top();
    (0..board.size().cells()).filter(|&cell| board.cells()[cell] == top).collect()
}
