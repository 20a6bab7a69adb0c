//! The game being played: its meters, banners, hints and split times.

use super::{panel, paragraph, table};
use crate::app::{App, Coach};
use crate::clock::{duration, race_time};
use crate::event::{Page, Purpose};
use crate::stats::Summary;
use crate::thinking::Rating;
use crate::view::{Banner, Bar, Block, Button, Figure, Panel, Tone, View};
use crate::{Action, Now};
use twenty48_ai::Search;
use twenty48_rules::{Board, Direction, Ending, Milestone, Mode};

const SPLITS_SHOWN: usize = 8;

impl App {
    pub(super) fn board_view(&self, now: Now) -> View {
        let game = self.game();
        let mut view = View {
            meters: self.meters(now),
            banner: self.banner(),
            side: self.coach_panel().or_else(|| self.splits_panel()),
            buttons: self.board_buttons(),
            ..self.frame(game, *game.board(), self.ledger.is_imported())
        };
        if self.is_board_hidden() {
            (view.board.tiles, view.board.motion) = (Board::empty(game.rules().size()), None);
        }
        if let Coach::Hinting(ranking) = &self.coach {
            view.board.advised = ranking.first().map(|best| best.direction);
        }
        view
    }

    fn meters(&self, now: Now) -> Vec<Figure> {
        let (language, game) = (self.language(), self.game());
        let time = match self.seconds_left(now) {
            Some(left) => Figure {
                tone: if left <= 10 && !game.is_over() { Tone::Bad } else { Tone::Plain },
                ..Figure::new(language.time_left(), duration(u64::from(left) * 1000))
            },
            None => Figure::new(language.time(), duration(self.clock_reading(now).into())),
        };
        vec![
            Figure::new(language.score(), game.score()),
            Figure::new(language.best(), self.best_so_far()),
            Figure::new(language.moves(), game.moves()),
            time,
        ]
    }

    /// An assisted game is measured against both kinds, so that an undo does not make the best
    /// collapse. It never counts towards an unassisted game's best.
    fn rival(&self) -> Option<&Summary> {
        let kinds = if self.game().is_assisted() { 2 } else { 1 };
        self.rivals[..kinds].iter().flatten().max_by_key(|rival| rival.merit())
    }

    fn best_so_far(&self) -> String {
        let own = self.ledger.summary();
        let contenders = self.rival().into_iter().chain(own.merit().map(|_| &own));
        contenders.max_by_key(|game| game.merit()).map_or("-".into(), Summary::result)
    }

    fn board_buttons(&self) -> Vec<Button> {
        let language = self.language();
        let is_paused = self.is_paused || self.is_board_hidden();
        let autoplay = if self.coach.is_playing() { language.stop() } else { language.autoplay() };
        let undo = Button::new(language.undo(), "u", Action::Undo);
        let hint = Button::new(language.hint(), "i", Action::Hint);
        let autoplay = Button::new(autoplay, "o", Action::Autoplay);
        let pause = if is_paused { language.resume() } else { language.pause() };
        let pause = Button::new(pause, "p", Action::Pause);
        let new = Button::new(language.new_short(), "n", Action::NewGame);
        let menu = Button::new(language.menu(), "Esc", Action::Open(Page::Menu));
        let help = Button::new(language.help(), "?", Action::Open(Page::Help));
        match self.quit_button() {
            Some(quit) => vec![undo, new, hint, menu, help, quit, autoplay, pause],
            None => vec![undo, hint, autoplay, pause, new, menu],
        }
    }

    pub(in crate::app) fn banner(&self) -> Option<Banner> {
        let language = self.language();
        let banner = |title: &str, tone, line: Option<String>, buttons| {
            Some(Banner { title: title.into(), tone, lines: line.into_iter().collect(), buttons })
        };
        if let Some(ending) = self.game().ending() {
            Some(self.closing_banner(ending))
        } else if self.is_paused || self.is_board_hidden() {
            let resume = Button::new(language.resume(), "p", Action::Pause).primary();
            let line = self.is_board_hidden().then(|| language.board_hidden().into());
            banner(language.paused(), Tone::Plain, line, vec![resume])
        } else if self.is_celebrating {
            let buttons = vec![
                Button::new(language.keep_playing(), "Enter", Action::KeepPlaying).primary(),
                Button::new(language.new_game(), "n", Action::NewGame),
            ];
            let line = language.reached(self.game().rules().goal(), self.game().moves());
            banner(language.you_win(), Tone::Good, Some(line), buttons)
        } else {
            None
        }
    }

    fn closing_banner(&self, ending: Ending) -> Banner {
        let (language, game, own) = (self.language(), self.game(), self.ledger.summary());
        let (title, tone) = match ending {
            Ending::Goal => (language.you_win(), Tone::Good),
            _ if self.is_celebrating => (language.won_and_over(), Tone::Good),
            Ending::Time => (language.time_up(), Tone::Plain),
            _ => (language.game_over(), Tone::Plain),
        };
        let mut lines = vec![match ending {
            Ending::Goal => language.sprinted(own.goal, &race_time(own.millis)),
            _ => language.result(own.score, own.top),
        }];
        let win = game.milestones().iter().find(|milestone| milestone.tile == own.goal);
        let win = win.filter(|_| ending != Ending::Goal);
        lines.extend(win.map(|win| language.reached(win.tile, win.moves)));
        lines.extend((ending == Ending::Moves).then(|| language.move_limit().into()));
        if self.rival().is_some_and(|rival| own.merit() > rival.merit()) {
            lines.push(
                if own.assisted { language.new_assisted_best() } else { language.new_best() }
                    .into(),
            );
        }

        let review = Button::new(language.review(), "r", Action::With(None, Purpose::Review));
        let mut buttons =
            vec![review.primary(), Button::new(language.new_game(), "n", Action::NewGame)];
        if let Mode::Daily { .. } = own.mode {
            lines.push(language.streak_line(self.history.streak(self.now.day())));
            buttons.push(Button::new(language.share(), "c", Action::Share));
        }
        buttons.retain(|button| game.moves() > 0 || !button.primary);
        Banner { title: title.into(), tone, lines, buttons }
    }

    fn coach_panel(&self) -> Option<Panel> {
        let language = self.language();
        match &self.coach {
            Coach::Idle => None,
            Coach::Pondering { .. } => {
                Some(panel(language.hint(), vec![paragraph(language.thinking(), Tone::Faint)]))
            }
            Coach::Hinting(ranking) => self.hint_panel(ranking),
            Coach::Choosing { .. } | Coach::Waiting { .. } => {
                let blocks = vec![
                    paragraph(self.pace_in_words(), Tone::Plain),
                    Block::Buttons(self.pace_buttons()),
                    paragraph(language.autoplay_help(), Tone::Faint),
                ];
                Some(panel(language.autoplay(), blocks))
            }
        }
    }

    pub(super) fn pace_buttons(&self) -> Vec<Button> {
        let language = self.language();
        vec![
            Button::new(language.slower(), "-", Action::Pace(-1)),
            Button::new(language.faster(), "+", Action::Pace(1)),
        ]
    }

    fn hint_panel(&self, ranking: &[Rating]) -> Option<Panel> {
        let language = self.language();
        let best = ranking.first()?.direction;
        let bar = |direction, share, value: &str, tone| Bar {
            label: language.direction_label(direction).into(),
            share,
            value: value.into(),
            tone,
        };
        let legal = ranking.iter().map(|&Rating { direction, loss }| {
            // Even a poor move gives up only a few percent, so the bars magnify small losses.
            let share = ((1.0 - loss) / (1.0 + 40.0 * loss)) as f32;
            let tenths = (loss * 1000.0).round() as u32;
            let behind = format!("-{}.{}%", tenths / 10, tenths % 10);
            match tenths {
                _ if direction == best => bar(direction, 1.0, language.verdict_best(), Tone::Good),
                0 => bar(direction, share, language.as_good(), Tone::Plain),
                1..10 => bar(direction, share, &behind, Tone::Plain),
                10..100 => bar(direction, share, &behind, Tone::Caution),
                _ => bar(direction, share, &behind, Tone::Bad),
            }
        });
        let is_blocked = |way: &Direction| ranking.iter().all(|rating| rating.direction != *way);
        let blocked = Direction::ALL.into_iter().filter(is_blocked);
        let blocked = blocked.map(|way| bar(way, 0.0, language.no_move(), Tone::Faint));
        // Only the network's values are points.
        let scale =
            match Search::uses_network(self.game().rules().size(), self.game().rules().fours()) {
                true => language.hint_scale(),
                false => language.hint_rough_scale(),
            };
        let blocks = vec![
            paragraph(language.best_move(best), Tone::Good),
            Block::Bars(legal.chain(blocked).collect()),
            paragraph(scale, Tone::Faint),
        ];
        Some(panel(language.hint(), blocks))
    }

    fn splits_panel(&self) -> Option<Panel> {
        let (language, game) = (self.language(), self.game());
        if game.rules().mode() != Mode::Sprint {
            return None;
        }
        let rival_splits = self.rival().map_or(&[][..], |rival| &rival.splits);
        let row = |&Milestone { tile, millis, .. }: &Milestone| {
            let gap = match rival_splits.iter().find(|split| split.0 == tile) {
                Some(&(_, best)) if millis.abs_diff(best) < 100 => format!("±{}", race_time(0)),
                Some(&(_, best)) if millis > best => format!("+{}", race_time(millis - best)),
                Some(&(_, best)) => format!("-{}", race_time(best - millis)),
                None => String::new(),
            };
            [tile.to_string(), race_time(millis), gap]
        };
        // The newest first, since a small screen shows only the top of a panel.
        let rows = game.milestones().iter().rev().take(SPLITS_SHOWN).map(row);
        let block = match game.milestones() {
            [] => paragraph(language.sprint_help(game.rules().goal()), Tone::Faint),
            _ => table([language.tile(), language.time(), language.against_best()], rows),
        };
        Some(panel(language.splits(), vec![block]))
    }
}
