//! Plants each habit in a scripted player, and has that player follow the advice for it.

use crate::people::snake;
use fastrand::Rng;
use rayon::prelude::*;
use std::sync::LazyLock;
use twenty48_ai::grid::{Grid, PackedGrid};
use twenty48_ai::spawns::chance_of_ending;
use twenty48_ai::{Player, play_out};
use twenty48_coach::{Coach, Digest, Habit, HabitCost, Target, diagnose};
use twenty48_lab::model::{CornerPlayer, Foresight};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Size};

/// `progress` must name a habit within this many games.
const GAMES: u64 = 8;

static STEADY: LazyLock<CornerPlayer> = LazyLock::new(|| snake(Foresight::Tiles(6)));

/// A player in the top left corner, who makes 2048 in two games of three until given a habit.
#[derive(Clone, Copy, Default)]
pub struct Pupil {
    pub habit: Option<Habit>,
    pub follows_advice: bool,
}

struct Playing(Pupil, Rng);

/// A legal move.
#[derive(Clone, Copy)]
struct Choice {
    way: Direction,
    before: Board,
    after: Board,
    gained: u64,
}

/// Each tile's exponent, with those of its neighbours.
fn neighbourhoods(board: &Board) -> impl Iterator<Item = (u8, impl Iterator<Item = u8>)> {
    let exponent = |(row, column): (usize, usize)| {
        (row < 4 && column < 4).then(|| board.cells()[4 * row + column].exponent())
    };
    (0..16_usize).filter_map(move |cell| {
        let (row, column) = (cell / 4, cell % 4);
        let around = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        Some((
            exponent((row, column)).filter(|&it| it > 0)?,
            around.into_iter().filter_map(exponent),
        ))
    })
}

/// Whether a tile of this exponent is beside one of half its value.
fn is_linked(board: &Board, exponent: u8) -> bool {
    neighbourhoods(board).any(|(own, mut around)| own == exponent && around.any(|it| it + 1 == own))
}

impl Choice {
    fn keeps_corner(&self) -> bool {
        self.after.cells()[0] == self.after.top()
    }

    /// How badly the move shows `habit`. Advice is to choose among the moves that show it least.
    fn shows(&self, habit: Habit) -> u32 {
        let is_down = self.way == Direction::Down;
        match habit {
            Habit::LeavingTheCorner => u32::from(!self.keeps_corner()),
            Habit::WrongDirection => u32::from(is_down),
            Habit::NoCorner => 2 * u32::from(is_down) + u32::from(self.way == Direction::Right),
            Habit::MissingMerges => u32::from(self.gained == 0),
            Habit::TrappingTiles => neighbourhoods(&self.after)
                .map(|(own, mut around)| u32::from(around.all(|it| it >= own + 2)))
                .sum(),
            Habit::BreakingTheOrder => {
                let has = |exponent| self.after.cells().iter().any(|it| it.exponent() == exponent);
                let is_parted = |&own: &u8| {
                    is_linked(&self.before, own)
                        && has(own)
                        && has(own - 1)
                        && !is_linked(&self.after, own)
                };
                (4..12).filter(is_parted).count() as u32
            }
            Habit::RiskingTheEnd => (100.0 * chance_of_ending(&self.after, Fours::CLASSIC)) as u32,
        }
    }
}

/// How often a player with `habit` gives in to it, when the board allows.
fn weakness(habit: Habit) -> f32 {
    match habit {
        Habit::LeavingTheCorner => 0.1,
        Habit::WrongDirection => 0.02,
        Habit::MissingMerges => 0.6,
        Habit::TrappingTiles => 0.8,
        Habit::BreakingTheOrder => 0.8,
        Habit::RiskingTheEnd | Habit::NoCorner => 1.0,
    }
}

impl Player for Playing {
    fn choose(&mut self, board: &Board, _: Fours) -> Option<Direction> {
        let Self(Pupil { habit, follows_advice }, random) = self;
        let grid = PackedGrid::new(Size::CLASSIC);
        let slide = |way| {
            board.slide(way).map(|(after, gained)| Choice { way, before: *board, after, gained })
        };
        let mut choices: Vec<(Choice, f32)> = Vec::new();
        for choice in Direction::ALL.into_iter().filter_map(slide) {
            let liking = match habit {
                Some(Habit::NoCorner) => choice.gained as f32 + random.f32(),
                _ => STEADY.rate(grid.pack(board)?, grid.pack(&choice.after)?, random),
            };
            choices.push((choice, liking));
        }
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        let usual = choices.first()?.0;
        let Some(habit) = *habit else { return Some(usual.way) };

        // A habit, and the advice for it, each come alone: neither brings on another habit.
        let is_tidy = |it: &Choice| match habit {
            _ if it.way == usual.way => true,
            Habit::WrongDirection | Habit::NoCorner | Habit::RiskingTheEnd => true,
            Habit::LeavingTheCorner => it.way != Direction::Down,
            _ => it.way != Direction::Down && it.keeps_corner(),
        };
        let tidy = || choices.iter().map(|(choice, _)| *choice).filter(is_tidy);
        let chosen = if *follows_advice {
            tidy().min_by_key(|it| it.shows(habit))
        } else if habit != Habit::NoCorner && random.f32() < weakness(habit) {
            tidy().rev().max_by_key(|it| it.shows(habit))
        } else {
            None
        };
        Some(chosen.unwrap_or(usual).way)
    }
}

impl Pupil {
    /// `set` tells one run of games from another.
    fn game(self, set: u64, number: u64) -> Game {
        let seed = Seed::from_text("habits").nth(set).nth(number);
        let mut game = Game::new(Rules::default(), seed);
        play_out(&mut Playing(self, Rng::with_seed(seed.bits())), &mut game).expect("legal moves");
        game
    }

    pub fn mean_score(self, games: u64) -> u64 {
        (0..games).into_par_iter().map(|number| self.game(0, number).score()).sum::<u64>() / games
    }

    /// The digests of eight games, each reviewed for the target that the games before it chose.
    pub fn digests(self, set: u64) -> Vec<Digest> {
        let mut tops = Vec::new();
        let digest = |game: Game| {
            let target = Target::for_player(tops.iter().rev().copied());
            tops.push(game.board().top());
            Digest::new(&game, &Coach::shipped().review(&game, target, &|| {}), &[])
        };
        (0..GAMES).map(|number| self.game(set, number)).map(digest).collect()
    }
}

pub fn report() {
    const SETS: u64 = 10;
    const SCORED: u64 = 60;
    println!("{:<18}score  advised  named first  moves in 1,000 with each habit", "habit");
    for habit in [None].into_iter().chain(Habit::ALL.map(Some)) {
        let pupil = Pupil { habit, follows_advice: false };
        let sets: Vec<_> = (1..=SETS).map(|set| pupil.digests(set)).collect();
        let named = sets.iter().filter(|set| diagnose(*set).first().map(|it| it.kind) == habit);
        let choices: usize = sets.iter().flatten().map(|game| game.choices).sum();
        let rates = Habit::ALL.map(|kind| {
            let costs = sets.iter().flatten().flat_map(|game| &game.habits);
            let count: usize =
                costs.filter(|it| it.kind == kind).map(|it: &HabitCost| it.count).sum();
            1e3 * count as f64 / choices as f64
        });
        println!(
            "{:<16}{:>7}{:>9}{:>8} of {SETS}  {rates:5.1?}",
            habit.map_or("none".into(), |it| format!("{it:?}")),
            pupil.mean_score(SCORED),
            Pupil { habit, follows_advice: true }.mean_score(SCORED),
            named.count(),
        );
    }
}
