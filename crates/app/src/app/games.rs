//! Which game is on the board: the first, a new one, a past one or an imported one.

use super::App;
use super::play::is_race_under_way;
use crate::clock::{self, Clock};
use crate::event::Purpose;
use crate::launch::{flags_for, query_for};
use crate::ledger::Ledger;
use crate::storage::{GameId, StoredGame};
use crate::view::{MotionKind, Tone};
use crate::{Effect, Front, Opening, Wishes, import};
use twenty48_rules::{Game, Mode, Refusal, Rules, Seed};

impl App {
    pub(super) fn open_first_game(&mut self, latest: Option<StoredGame>, opening: Opening) {
        let language = self.language();
        let latest = latest.map(Ledger::open).transpose();
        let mut complaint = latest.as_ref().err().map(|error| language.damaged(&error.to_string()));
        let is_resumed = latest.ok().flatten().map(|ledger| self.ledger = ledger).is_some();
        self.clock = Clock::stopped_at(self.ledger.millis());
        self.update_history();

        let wishes = match opening {
            Opening::Replay { game, imported } if imported || !is_race_under_way(&game) => {
                return self.open_replay(*game, imported);
            }
            Opening::Replay { .. } => {
                complaint = Some(language.finish_race_first().into());
                Wishes::default()
            }
            Opening::Play(wishes) => wishes,
            Opening::Link(query) => Wishes::from_query(&query).unwrap_or_else(|cause| {
                complaint = Some(language.bad_link(&cause));
                Wishes::default()
            }),
        };
        self.grant(Wishes { new: wishes.new || !is_resumed, ..wishes });
        if let Some(complaint) = complaint {
            self.notify(complaint, Tone::Bad);
        }
    }

    /// Resumes the present game if it fits the wishes, or else starts one that does.
    pub(super) fn grant(&mut self, wishes: Wishes) {
        let rules = match wishes.rules(self.now.day()) {
            Ok(Some(rules)) => rules,
            Ok(None) if wishes.new => return self.new_game(),
            Ok(None) => return self.resume(),
            Err(cause) => return self.notify(self.language().failed(&cause), Tone::Bad),
        };
        if let Mode::Daily { day } = rules.mode() {
            let game = Game::new(rules, Rules::daily(day).1);
            return match self.history.daily(day) {
                Some(id) if !wishes.new => self.fetch(id, Purpose::Resume),
                // The tiles are known by now, so a second attempt is assisted.
                Some(_) => self.start(game.branch(0), false),
                None => self.start(game, false),
            };
        }
        let present = self.game();
        let has_seed = wishes.seed.is_none_or(|seed| seed == present.seed() && present.is_dealt());
        if !wishes.new && present.rules() == rules && has_seed && !present.is_over() {
            self.resume();
        } else {
            let seed = wishes.seed.unwrap_or_else(|| self.random_seed());
            self.start(Game::new(rules, seed), false);
        }
    }

    /// There is one daily game a day, so a classic one follows it.
    pub(super) fn new_game(&mut self) {
        let rules = self.game().rules();
        let rules =
            if matches!(rules.mode(), Mode::Daily { .. }) { Rules::default() } else { rules };
        // An imported game may bring a move limit of its own.
        let rules = rules.with_move_limit(Rules::MAX_MOVES).unwrap_or(rules);
        let seed = self.random_seed();
        self.start(Game::new(rules, seed), false);
    }

    pub(super) fn start(&mut self, game: Game, imported: bool) {
        let language = self.language();
        let is_leaving_one = self.game().moves() > 0 && !self.game().is_over();
        let ledger = Ledger::new(game, imported, self.now.unix_seconds(), &mut self.random);
        self.switch_to(ledger);
        self.announce(language.started(&self.game().rules().size().to_string()));
        if is_leaving_one {
            self.notify(language.last_game_kept(), Tone::Faint);
        }
    }

    pub(super) fn undo_in_copy(&mut self) -> Result<(), Refusal> {
        let mut copy = self.game().clone();
        copy.undo()?;
        let ledger = Ledger::new(copy, false, self.now.unix_seconds(), &mut self.random);
        self.switch_to(ledger);
        self.notify(self.language().result_kept(), Tone::Faint);
        Ok(())
    }

    fn switch_to(&mut self, ledger: Ledger) {
        self.stand_still();
        self.update_history();
        let previous = std::mem::replace(&mut self.ledger, ledger);
        self.left.extend(Some(previous).filter(Ledger::has_unsaved_play));
        self.clock = Clock::stopped_at(self.ledger.millis());
        self.is_celebrating = false;
        self.show_board();
    }

    fn resume(&mut self) {
        self.show_board();
        self.announce(self.language().resumed_at(self.game().score(), self.game().moves()));
        self.announce_banner();
    }

    fn show_board(&mut self) {
        self.pages.clear();
        self.close_replay();
        (self.is_paused, self.loading) = (false, None);
        self.update_history();
        self.feedback.be_still();
        if self.game().moves() == 0 {
            self.animate(MotionKind::of_deal(self.game().board()));
        }
        self.save();
    }

    pub(super) fn fetch(&mut self, id: GameId, purpose: Purpose) {
        // Another program may have played on, so the store's copy is the one to resume.
        let reloads = purpose == Purpose::Resume && self.trouble.is_none();
        let is_fit = |ledger: &&Ledger| ledger.id == id && (!reloads || ledger.has_unsaved_play());
        let in_memory = self.ledgers().find(is_fit);
        match in_memory {
            None => {
                self.loading = Some((id, purpose));
                self.effects.push(Effect::LoadGame(id));
            }
            Some(_) if purpose == Purpose::Resume => {
                match self.left.extract_if(.., |ledger| ledger.id == id).last() {
                    Some(ledger) => self.switch_to(ledger),
                    None => self.resume(),
                }
            }
            Some(ledger) => self.examine(id, ledger.game.clone(), ledger.is_imported(), purpose),
        }
    }

    pub(super) fn game_loaded(&mut self, stored: Result<StoredGame, String>) {
        let is_stale = |id| stored.as_ref().is_ok_and(|stored| stored.id != id);
        let Some((id, purpose)) = self.loading.take_if(|(id, _)| !is_stale(*id)) else { return };
        match stored.and_then(|stored| Ledger::open(stored).map_err(|error| error.to_string())) {
            Err(cause) => self.notify(self.language().cannot_open(&cause), Tone::Bad),
            Ok(ledger) if purpose == Purpose::Resume => {
                self.switch_to(ledger);
                self.announce(self.language().resumed_at(self.game().score(), self.game().moves()));
            }
            Ok(ledger) => {
                let imported = ledger.is_imported();
                self.examine(id, ledger.game, imported, purpose);
            }
        }
    }

    fn examine(&mut self, id: GameId, game: Game, imported: bool, purpose: Purpose) {
        if purpose == Purpose::Export {
            let name = format!("twenty48-{id}.txt");
            self.effects.push(Effect::Export { name, text: game.to_string() });
        } else if game.moves() == 0 {
            self.notify(self.language().no_moves(), Tone::Caution);
        } else if is_race_under_way(&game) && !imported {
            self.notify(self.language().finish_race_first(), Tone::Caution);
        } else {
            self.open_replay(game, imported);
            if purpose == Purpose::Review {
                self.review();
            }
        }
    }

    pub(super) fn import(&mut self, file: &import::File) {
        let language = self.language();
        match import::read(file, self.random_seed()) {
            Ok(game) => {
                self.start(game, true);
                self.notify(
                    language.imported(self.game().score(), self.game().moves()),
                    Tone::Good,
                );
            }
            Err(cause) => self.notify(language.import_failed(&cause), Tone::Bad),
        }
    }

    pub(super) fn share(&mut self) {
        self.update_history();
        let (language, game) = (self.language(), self.game());
        let text = match (game.rules().mode(), &self.front) {
            (Mode::Daily { day }, front) => {
                let (date, streak) = (clock::date_of_day(day), self.history.streak(self.now.day()));
                let (score, top) = (game.score(), game.board().top());
                let line = match game.is_assisted() {
                    true => language.share_daily_assisted(&date, score, top, streak),
                    false => language.share_daily(&date, score, top, streak),
                };
                if let Front::Web(address) = front {
                    format!("{line} {address}?mode=daily")
                } else {
                    line
                }
            }
            _ if !game.is_dealt() => game.board().to_string(),
            (_, Front::Web(address)) => format!("{address}?{}", query_for(game)),
            _ => format!("twenty48 {}", flags_for(game)),
        };
        self.notify(language.copied(&text), Tone::Good);
        self.effects.push(Effect::Copy(text));
    }

    fn random_seed(&mut self) -> Seed {
        Seed::from_bits(self.random.u64(..))
    }
}
