//! Every reason is checked against its words, on plain grids of numbers that share no code with it.

use super::{Marks, Reason, find};
use std::collections::HashMap;
use std::mem::discriminant;
use twenty48_rules::Direction::{self, Down, Left, Right, Up};
use twenty48_rules::{Board, Fours, Size, Spawn, Tile};

type Place = (isize, isize);

struct Picture(HashMap<Place, u64>, Board);

impl Picture {
    fn of(board: &Board) -> Self {
        let columns = board.size().columns();
        let cells = board.cells().iter().enumerate();
        let place = |cell: usize| ((cell / columns) as isize, (cell % columns) as isize);
        Self(cells.map(|(cell, tile)| (place(cell), tile.value())).collect(), *board)
    }

    fn places(&self, value: u64) -> Vec<Place> {
        self.0.iter().filter(|(_, it)| **it == value).map(|(place, _)| *place).collect()
    }

    fn around(&self, (y, x): Place) -> Vec<u64> {
        let places = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)];
        places.iter().filter_map(|place| self.0.get(place).copied()).collect()
    }

    /// How many tiles of this value have neighbours of which `holds` is true.
    fn count(&self, value: u64, holds: impl Fn(&[u64]) -> bool) -> usize {
        self.places(value).into_iter().filter(|&place| holds(&self.around(place))).count()
    }

    fn in_corner(&self, tile: Tile) -> bool {
        self.count(tile.value(), |around| around.len() == 2) > 0
    }

    fn touch(&self, tile: Tile, other: Tile) -> bool {
        self.count(tile.value(), |around| around.contains(&other.value())) > 0
    }

    fn shut_in(&self, value: u64, walls: u64) -> usize {
        self.count(value, |around| around.iter().all(|&wall| wall >= walls))
    }

    fn flanks(&self, tile: Tile) -> Vec<[u64; 2]> {
        let lines = self.places(tile.value()).into_iter();
        let lines = lines.flat_map(|(y, x)| [[(y - 1, x), (y + 1, x)], [(y, x - 1), (y, x + 1)]]);
        let values = lines.map(|ends| ends.map(|end| self.0.get(&end).copied().unwrap_or(0)));
        values.filter(|ends| ends.iter().all(|&end| end >= 4 * tile.value())).collect()
    }

    /// The value of each pair that is next in a row or column, once the gaps are closed.
    fn pairs(&self) -> Vec<u64> {
        let (rows, columns) = (self.1.size().rows() as isize, self.1.size().columns() as isize);
        let across = (0..rows).map(|y| (0..columns).map(|x| self.0[&(y, x)]).collect::<Vec<_>>());
        let down = (0..columns).map(|x| (0..rows).map(|y| self.0[&(y, x)]).collect());
        let mut pairs = Vec::new();
        for mut line in across.chain(down) {
            line.retain(|&value| value > 0);
            line.chunk_by(u64::eq).for_each(|run| pairs.extend(vec![run[0]; run.len() / 2]));
        }
        pairs
    }

    fn chance(&self, holds: impl Fn(&Board) -> bool) -> f64 {
        let with = |cell, tile| {
            f64::from(holds(&self.1.with_spawn(Spawn::new(cell, tile).unwrap()).unwrap()))
        };
        let odds =
            self.1.empty_cells().map(|at| 0.9 * with(at, Tile::TWO) + 0.1 * with(at, Tile::FOUR));
        odds.sum::<f64>() / self.places(0).len() as f64
    }
}

/// The least chance of being stuck within `tiles` new tiles.
fn jam(after: &Board, tiles: usize) -> f64 {
    // Each tile fills one cell, and no move fills any.
    if after.empty_cells().count() > tiles {
        return 0.0;
    }
    let with = |cell, tile| {
        let next = after.with_spawn(Spawn::new(cell, tile).unwrap()).unwrap();
        let later =
            |way| if tiles == 1 { 0.0 } else { jam(&next.slide(way).unwrap().0, tiles - 1) };
        next.legal().map(later).fold(1.0, f64::min)
    };
    let odds = after.empty_cells().map(|at| 0.9 * with(at, Tile::TWO) + 0.1 * with(at, Tile::FOUR));
    odds.sum::<f64>() / after.empty_cells().count() as f64
}

fn is_true(reason: Reason, marks: &Marks, [before, played, better]: &[Picture; 3]) -> bool {
    let near = |a: f64, b: f64| (a - b).abs() < 1e-9;
    let marked = |picture: &Picture, cells: &[usize]| -> Vec<u64> {
        cells.iter().map(|&cell| picture.1.cells()[cell].value()).collect()
    };
    let (own, other_side) = (marked(played, &marks.played), marked(better, &marks.better));
    let shows = |values: &[u64]| {
        let all = own.iter().chain(&other_side);
        all.clone().all(|it| values.contains(it))
            && values.iter().all(|it| all.clone().any(|v| v == it))
    };
    let corners = |tile| [before, played, better].map(|picture| picture.in_corner(tile));
    let is_top =
        |tile: Tile| played.1.top() == tile && better.1.top() == tile && shows(&[tile.value()]);
    match reason {
        Reason::RiskedEnding { chance, instead } => {
            let [own, best] = [played, better].map(|picture| picture.chance(Board::is_stuck));
            near(own, chance) && near(best, instead) && chance > instead && shows(&[0])
        }
        Reason::LeftCorner { tile } => {
            let was_left = |place: Place| {
                before.around(place).len() == 2
                    && [played, better].map(|it| it.0[&place] == tile.value()) == [false, true]
            };
            let moved_over = before.places(tile.value()).into_iter().any(was_left);
            is_top(tile) && (moved_over || corners(tile) == [true, false, true])
        }
        Reason::MissedCorner { tile } => is_top(tile) && corners(tile) == [false, false, true],
        Reason::RiskedCorner { tile, chance } => {
            let forced = |next: &Board| {
                let mut afters = next.legal().map(|way| next.slide(way).unwrap().0);
                !next.is_stuck() && afters.all(|it| !Picture::of(&it).in_corner(it.top()))
            };
            is_top(tile) && near(played.chance(forced), chance) && better.chance(forced) == 0.0
        }
        Reason::LeftEdge { tile } => {
            let places = [before, played, better].map(|it| it.places(tile.value())[0]);
            let is_off = |(y, x): Place, (down, right): Place| {
                !before.0.contains_key(&(y + down, x + right))
            };
            let mut sides = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
            sides.any(|side| places.map(|place| is_off(place, side)) == [true, false, true])
                && shows(&[tile.value()])
        }
        Reason::MissedMerge { tile } => {
            let half = tile.value() / 2;
            before.pairs().contains(&half)
                && !played.pairs().contains(&half)
                && played.places(tile.value()).len() == before.places(tile.value()).len()
                && other_side == [tile.value()]
                && own == [half; 2]
        }
        Reason::MissedPair { tile } => {
            let value = tile.value();
            other_side == [value; 2]
                && better.pairs().contains(&value)
                && !played.pairs().contains(&value)
                && played.places(value).len() >= before.places(value).len()
        }
        Reason::Trapped { tile } => {
            let (value, walls) = (tile.value(), 4 * tile.value());
            let columns = before.1.size().columns();
            let was_free = marks.before.iter().all(|&cell| {
                let around = before.around(((cell / columns) as isize, (cell % columns) as isize));
                around.iter().any(|&it| it < 4 * before.1.cells()[cell].value())
            });
            was_free
                && played.shut_in(value, walls) > 0
                && better.shut_in(value, walls) == 0
                && own == [value]
        }
        Reason::Wedged { tile, between } => {
            let [first, second] = between.map(Tile::value);
            played.flanks(tile).contains(&[first, second])
                && better.flanks(tile).is_empty()
                && own == [tile.value(), first, second]
        }
        Reason::LeftHole { chance } => {
            let holes = played.shut_in(0, 16) as f64;
            near(holes / played.places(0).len() as f64, chance)
                && better.shut_in(0, 16) == 0
                && shows(&[0])
        }
        Reason::Separated { tile, other } | Reason::BrokeChain { tile, other } => {
            let larger = played.0.values().filter(|&&value| value > other.value()).count();
            let is_named_rightly = match reason {
                Reason::Separated { .. } => tile == played.1.top() && larger <= 1,
                _ => tile.value() == 2 * other.value(),
            };
            is_named_rightly
                && better.touch(tile, other)
                && !played.touch(tile, other)
                && shows(&[tile.value(), other.value()])
        }
        Reason::Crowded { empty, instead } => {
            [played, better].map(|it| it.places(0).len()) == [empty, instead]
                && empty < instead
                && shows(&[0])
        }
        Reason::FewerPairs { pairs, instead } => {
            [played, better].map(|it| it.pairs().len()) == [pairs, instead] && pairs < instead
        }
        Reason::RiskedJam { tiles, chance, instead } => {
            near(jam(&played.1, tiles), chance)
                && near(jam(&better.1, tiles), instead)
                && chance > instead
        }
        Reason::RiskedShift { tile, chance, instead } => {
            let must_shift = |next: &Board| {
                let stays = |way| {
                    let travels = next.travels(way).into_iter();
                    travels.filter(|it| it.from == it.to && next.cells()[it.from] == tile).count()
                        == Picture::of(next).places(tile.value()).len()
                };
                !next.is_stuck() && !next.legal().any(stays)
            };
            is_top(tile)
                && near(played.chance(must_shift), chance)
                && near(better.chance(must_shift), instead)
        }
        Reason::RiskedNoMerge { chance, instead } => {
            let no_merge = |next: &Board| next.legal().all(|way| next.slide(way).unwrap().1 == 0);
            near(played.chance(no_merge), chance)
                && near(better.chance(no_merge), instead)
                && chance > instead
        }
        Reason::Outlook => *marks == Marks::default(),
    }
}

#[test]
fn every_reason_is_true_of_its_boards_and_marks_its_tiles() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(1), HashMap::new());
    for _ in 0..2500 {
        let size = Size::new(random.usize(2..=5), random.usize(2..=5)).unwrap();
        let (top, gaps) = (random.u8(3..=10), random.u8(2..=8));
        let cells =
            (0..size.cells()).map(|_| if random.u8(..gaps) == 0 { 0 } else { random.u8(1..=top) });
        let board = Board::from_exponents(size, &cells.collect::<Vec<_>>()).unwrap();
        for (played, better) in board.legal().flat_map(|a| board.legal().map(move |b| (a, b))) {
            let (reason, marks) = find(&board, played, better, Fours::CLASSIC, 0.0).unwrap();
            let after = |way| board.slide(way).unwrap().0;
            let pictures = [board, after(played), after(better)].map(|it| Picture::of(&it));
            assert!(
                is_true(reason, &marks, &pictures),
                "{board}, {played} or {better}: {reason:?} {marks:?}"
            );
            assert!(played != better || reason == Reason::Outlook, "{board}, {played}: {reason:?}");
            *seen.entry(discriminant(&reason)).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 18 && seen.values().all(|&count| count >= 20), "{seen:?}");
}

fn reason(board: &str, played: Direction, better: Direction) -> Reason {
    find(&board.parse().unwrap(), played, better, Fours::CLASSIC, 0.0).unwrap().0
}

#[test]
fn a_tile_that_was_shut_in_already_is_not_blamed_on_the_move() {
    for better in [Down, Left] {
        let reason = reason("4 8 2 8 / 32 16 64 4 / 8 4 16 2 / 0 0 8 2", Up, better);
        assert!(!matches!(reason, Reason::Trapped { .. }), "{reason:?}");
    }
}

#[test]
fn a_small_risk_does_not_explain_a_large_loss() {
    let board = "2 8 128 2 / 4 32 16 2 / 2 128 2 16 / 4 16 8 2".parse().unwrap();
    let is_the_ending = |played, better, share_lost| {
        let (reason, _) =
            find(&board, played, better, Fours::new(90).unwrap(), share_lost).unwrap();
        matches!(reason, Reason::RiskedEnding { .. })
    };
    assert!(is_the_ending(Down, Up, 0.15) && !is_the_ending(Down, Up, 0.95));
}

#[test]
fn the_weightiest_reason_is_given() {
    let tile = |value| Tile::from_value(value).unwrap();
    for (board, played, better, expected) in [
        // Down leaves "0 16 / 4 8", which only a 4 keeps alive. Left leaves "4 16 / 8 0".
        ("4 16 / 0 8", Left, Down, Reason::RiskedEnding { chance: 1.0, instead: 0.9 }),
        ("64 2 0 / 0 0 0 / 0 0 0", Right, Down, Reason::LeftCorner { tile: tile(64) }),
        // Up leaves "64 16 8 / 8 32 0 / 0 0 0": a 2 or a 4 in the gap leaves only down.
        (
            "64 16 8 / 8 0 0 / 0 32 0",
            Up,
            Left,
            Reason::RiskedCorner { tile: tile(64), chance: 0.25 },
        ),
        ("8 8 0 0 / 0 2 0 0 / 0 0 0 0", Down, Left, Reason::MissedMerge { tile: tile(16) }),
        ("2 16 0 / 0 0 0 / 8 0 0", Up, Right, Reason::Trapped { tile: tile(2) }),
        (
            "0 0 0 0 / 0 64 32 0 / 0 2 0 0 / 0 0 0 0",
            Down,
            Left,
            Reason::Separated { tile: tile(64), other: tile(32) },
        ),
        ("2 2 0 / 0 0 0 / 0 0 0", Down, Left, Reason::Crowded { empty: 7, instead: 8 }),
        ("2 0 0 / 0 0 0 / 0 0 0", Down, Right, Reason::Outlook),
    ] {
        assert_eq!(reason(board, played, better), expected, "{board}");
    }
}
