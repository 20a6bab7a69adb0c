//! Finds what moves truly cost by playing on from them, and compares the coach's verdicts.

use crate::people::{orderly, snake};
use fastrand::Rng;
use rayon::prelude::*;
use std::{error::Error, fs, path::Path};
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_ai::symmetry::{image, image_of_direction};
use twenty48_coach::{Coach, Target, model::at_home};
use twenty48_lab::model::{CornerPlayer, Foresight, spawn};
use twenty48_rules::{Board, Direction, Fours, Game, Size};

const COSTLY: f64 = 0.15;
const HARMLESS: f64 = 0.02;

/// How much is measured for one target.
pub struct Effort {
    /// For each player, from its own games, and as many again from people's.
    pub boards: usize,
    /// Played on from each move.
    pub games: u32,
}

/// A board, and after each legal move how often the target was made, in two separate sets of games.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Truth {
    board: Board,
    is_a_person_s: bool,
    made: [Option<[f64; 2]>; 4],
}

/// How the coach did, over all eight mirror images of each board.
#[derive(Debug, Default)]
pub struct Tally {
    /// Moves, and those of them that were called errors.
    pub costly: [u32; 2],
    pub harmless: [u32; 2],
    /// What the hint lost on average. Against the move that did best in all the games, noise adds to
    /// that. Against the best of one set, measured in the other, it takes away.
    pub hint_loses: [f64; 2],
}

fn players(target: Target) -> Vec<CornerPlayer> {
    match u64::from(target) {
        ..=512 => vec![orderly(Foresight::None), snake(Foresight::Tiles(1))],
        513..=2048 => vec![orderly(Foresight::Tiles(6)), snake(Foresight::Tiles(6))],
        _ => vec![orderly(Foresight::Careful)],
    }
}

/// Whether a board is worth playing on from: it has a choice, and the target is in sight. For the
/// largest targets it must be near, or the games would take hours.
fn is_wanted(board: &Board, target: Target) -> bool {
    let tile = u64::from(target);
    let least_sum = if tile > 2048 { 7 * tile / 8 } else { tile / 4 };
    board.legal().count() > 1 && board.sum() >= least_sum && board.top() < target.tile()
}

fn unpacked(board: Packed) -> Board {
    Board::from_exponents(Size::CLASSIC, &board.cells()).expect("sixteen small exponents")
}

/// One board from each of the player's games.
fn own_boards(player: &CornerPlayer, target: Target, count: usize) -> Vec<Board> {
    let (grid, random) = (PackedGrid::new(Size::CLASSIC), &mut Rng::with_seed(target.into()));
    let mut boards = Vec::new();
    while boards.len() < count {
        let (mut after, mut seen) = (Some(spawn(grid, Packed::default(), random)), Vec::new());
        while let Some(last) = after.filter(|&it| PackedGrid::top(it) < target.tile().exponent()) {
            let board = spawn(grid, last, random);
            seen.extend((random.u8(..10) == 0).then(|| unpacked(board)));
            after = player.choose(board, random);
        }
        seen.retain(|board| is_wanted(board, target));
        boards.extend(random.choice(seen));
    }
    boards
}

/// The records in `folder`, by name.
pub fn people_s_games(folder: &Path) -> Result<Vec<Game>, Box<dyn Error>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read_to_string(path)?.parse()?)).collect()
}

pub fn truths(target: Target, people: &[Game], effort: &Effort) -> Vec<Truth> {
    let theirs = people.iter().flat_map(|game| game.steps(0)).map(|step| step.before.board);
    let theirs = theirs.filter(|board| is_wanted(board, target));
    let mut theirs: Vec<Board> = theirs.filter_map(|it| at_home(&it).map(unpacked)).collect();
    Rng::with_seed(1).shuffle(&mut theirs);

    let (grid, mut all) = (PackedGrid::new(Size::CLASSIC), Vec::new());
    for player in players(target) {
        let own = own_boards(&player, target, effort.boards).into_iter().map(|it| (it, false));
        let theirs = theirs.drain(..effort.boards.min(theirs.len())).map(|it| (it, true));
        let boards: Vec<_> = own.chain(theirs).collect();
        all.par_extend(boards.into_par_iter().with_max_len(1).map(|(board, is_a_person_s)| {
            let made = Direction::ALL.map(|way| {
                let after = grid.pack(&board.slide(way)?.0)?;
                let (random, games) = (&mut Rng::with_seed(after.0), effort.games / 2);
                Some([(); 2].map(|()| {
                    let wins = (0..games)
                        .filter(|_| player.makes(after, target.tile().exponent(), random));
                    wins.count() as f64 / f64::from(games)
                }))
            });
            Truth { board, is_a_person_s, made }
        }));
    }
    all
}

fn mirrored(board: &Board, symmetry: usize) -> Board {
    let mut mirrored = *board;
    for (cell, &tile) in board.cells().iter().enumerate() {
        let (row, column) = image(Size::CLASSIC, symmetry, cell);
        mirrored.cells_mut()[4 * row + column] = tile;
    }
    mirrored
}

pub fn tally<'a>(
    coach: &mut Coach,
    target: Target,
    truths: impl Iterator<Item = &'a Truth>,
) -> Tally {
    let (mut tally, mut hints) = (Tally::default(), 0.0);
    for Truth { board, made, .. } in truths {
        let set = |way: Direction, set: usize| made[way as usize].map_or(0.0, |it| it[set]);
        let truth = |way| (set(way, 0) + set(way, 1)) / 2.0;
        let most = board.legal().map(truth).fold(0.0, f64::max);
        for symmetry in 0..8 {
            let hint = coach.hint(&mirrored(board, symmetry), Fours::CLASSIC, target);
            for way in board.legal() {
                let seen_as = image_of_direction(Size::CLASSIC, symmetry, way);
                let is_flagged = hint.verdict(seen_as).is_some_and(|it| it.is_error());
                if hint.best == Some(seen_as) {
                    tally.hint_loses[0] += most - truth(way);
                    for (chosen_by, measured_by) in [(0, 1), (1, 0)] {
                        let best = board
                            .legal()
                            .max_by(|&a, &b| set(a, chosen_by).total_cmp(&set(b, chosen_by)));
                        tally.hint_loses[1] +=
                            (set(best.unwrap_or(way), measured_by) - set(way, measured_by)) / 2.0;
                    }
                }
                let counts = match most - truth(way) {
                    COSTLY.. => &mut tally.costly,
                    ..=HARMLESS => &mut tally.harmless,
                    _ => continue,
                };
                *counts = [counts[0] + 1, counts[1] + u32::from(is_flagged)];
            }
            hints += 1.0;
        }
    }
    Tally { hint_loses: tally.hint_loses.map(|sum| sum / hints), ..tally }
}

/// The games played on are kept in `cache`, since they do not depend on the coach. A model in that
/// folder is judged in place of the shipped one.
pub fn report(people: &Path, cache: &Path, targets: &[Target]) -> Result<(), Box<dyn Error>> {
    let people = people_s_games(people)?;
    println!("target  boards from  boards  costly  flagged  harmless  flagged  hint loses");
    for &target in targets {
        let effort = match u64::from(target) {
            ..=512 => Effort { boards: 70, games: 600 },
            513..=2048 => Effort { boards: 35, games: 400 },
            _ => Effort { boards: 180, games: 300 },
        };
        let path = cache.join(format!("truths-{target}.json"));
        if !path.exists() {
            fs::write(&path, serde_json::to_vec(&truths(target, &people, &effort))?)?;
        }
        let truths: Vec<Truth> = serde_json::from_slice(&fs::read(path)?)?;
        let mut coach = Coach::shipped();
        if let Ok(model) = fs::read(cache.join(format!("target-{target}.bin"))) {
            coach.load(&model)?;
        }
        for (name, kinds) in
            [("players", &[false][..]), ("people", &[true]), ("both", &[false, true])]
        {
            let chosen = || truths.iter().filter(|it| kinds.contains(&it.is_a_person_s));
            let Tally { costly, harmless, hint_loses: [most, least] } =
                tally(&mut coach, target, chosen());
            let share = |[moves, flagged]: [u32; 2]| 100.0 * f64::from(flagged) / f64::from(moves);
            println!(
                "{:>6}  {name:<11}{:>8}{:>8}{:>8.1}%{:>10}{:>8.1}%{:>6.1} to {:.1}",
                u64::from(target),
                chosen().count(),
                costly[0] / 8,
                share(costly),
                harmless[0] / 8,
                share(harmless),
                100.0 * least,
                100.0 * most,
            );
        }
    }
    Ok(())
}
