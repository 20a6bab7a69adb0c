//! Small endgame tables against the solver, against games played from their boards, and on a disk
//! that is cut off or damaged.

use std::fs;
use std::sync::Arc;
use tempfile::TempDir;
use twenty48_ai::symmetry::image;
use twenty48_ai::tables::{Formation, Plan, Table};
use twenty48_ai::{Knowledge, Player, Random, Search, Source};
use twenty48_coach::solve::{Keep, Objective, Start, solve};
use twenty48_coach::tables::{Folder, State};
use twenty48_lab::tables::build;
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Size};

const FOURS: Fours = Fours::CLASSIC;
/// Eight free cells, which make a 32.
const CORNER: &str = "xxxx-xxxo-aooo-oooo";
const IN_CORNER: &str = "4096 2048 1024 512 / 64 128 256 4 / 32 8 2 4 / 2 4 0 2";

struct Built {
    _cache: TempDir,
    folder: Folder,
    plan: Plan,
}

impl Built {
    fn new(picture: &str, goal: &str) -> Self {
        let cache = TempDir::new().unwrap();
        let plan = Plan::new(Formation::new(picture, goal.parse().unwrap()).unwrap());
        let built = Self { folder: Folder::in_cache(cache.path()), _cache: cache, plan };
        built.build();
        built
    }

    /// Gives each count of boards that was reported.
    fn build(&self) -> Vec<u64> {
        let mut counts = Vec::new();
        build(&self.folder.lock().unwrap(), &self.plan, &mut |count| counts.push(count)).unwrap();
        counts
    }

    fn table(&self) -> Table {
        self.folder.open(self.plan.formation().clone()).unwrap()
    }

    fn path(&self, extension: &str) -> std::path::PathBuf {
        self.folder.path().join(format!("{}.{extension}", self.plan.formation()))
    }

    fn search(&self) -> Search {
        Knowledge::shipped(Size::CLASSIC, FOURS).with_tables(Arc::new([self.table()])).into()
    }
}

fn chances(table: &Table, board: &Board) -> Option<[Option<f64>; 4]> {
    Some(table.read(board, FOURS)?.chances)
}

#[test]
fn with_no_held_tiles_a_table_agrees_with_the_solver() {
    for (picture, size, goal) in [("ooo-ooo", "2x3", "64"), ("oooo-oooo", "2x4", "32")] {
        let table = Built::new(picture, goal).table();
        let (size, goal): (Size, _) = (size.parse().unwrap(), goal.parse().unwrap());
        let solution =
            solve(Start::Opening(size), FOURS, Objective::Reach(goal), Keep::All, |_| {}).unwrap();
        let mut uncertain = 0;
        for seed in (0..60).map(|number| Seed::from_text("tables").nth(number)) {
            let (mut game, mut player) =
                (Game::new(Rules::default().with_size(size), seed), Random::new(seed));
            while let board = *game.board()
                && board.top() < goal
                && let Some(direction) = player.choose(&board, FOURS)
            {
                for (way, chance) in
                    Direction::ALL.into_iter().zip(chances(&table, &board).unwrap())
                {
                    let exact = solution.move_value(&board, way);
                    assert_eq!(chance.is_some(), exact.is_some(), "{board}, {way}");
                    let error = chance.unwrap_or(0.0) - exact.unwrap_or(0.0);
                    assert!(error.abs() < 1e-4, "{board}, {way}: {chance:?}, not {exact:?}");
                    uncertain += usize::from(exact.is_some_and(|it| (0.01..0.99).contains(&it)));
                }
                game.play(direction).unwrap();
            }
        }
        assert!(uncertain > 20, "{uncertain}");
    }
}

/// Plays the table's best moves by the plain rules, until the anchor has its equal beside it.
fn is_won_from(table: &Table, mut board: Board, seed: Seed) -> bool {
    for number in 0.. {
        let rated = Direction::ALL.into_iter().zip(chances(table, &board).unwrap());
        let rated = rated.filter_map(|(way, chance)| Some((way, chance.filter(|&it| it > 0.0)?)));
        let Some((best, _)) = rated.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let after = board.slide(best).unwrap().0;
        assert_eq!(
            (&after.cells()[..7], after.cells()[8]),
            (&board.cells()[..7], board.cells()[8])
        );
        if [9, 12].iter().any(|&dock| after.cells()[dock] == after.cells()[8]) {
            return true;
        }
        board = after.with_spawn(seed.spawn(number, &after, FOURS).unwrap()).unwrap();
    }
    false
}

#[test]
fn games_from_a_board_are_won_as_often_as_the_table_says() {
    const GAMES: u64 = 3000;
    let table = Built::new(CORNER, "32").table();
    let board = "4096 2048 1024 512 / 64 128 256 4 / 32 2 4 16 / 8 2 0 2".parse().unwrap();
    let said = chances(&table, &board).unwrap().into_iter().flatten().fold(0.0, f64::max);
    let is_won = |&number: &u64| is_won_from(&table, board, Seed::from_text("won").nth(number));
    let came = (0..GAMES).filter(is_won).count() as f64 / GAMES as f64;
    let error = (said * (1.0 - said) / GAMES as f64).sqrt();
    assert!((0.1..0.99).contains(&said) && (came - said).abs() < 3.0 * error, "{came}, not {said}");
}

#[test]
fn a_table_serves_every_corner_and_any_large_tiles() {
    let (table, board) = (Built::new(CORNER, "32").table(), IN_CORNER.parse::<Board>().unwrap());
    let turned = |board: &Board, symmetry| {
        let mut exponents = [0; 16];
        for (cell, tile) in board.cells().iter().enumerate() {
            let (row, column) = image(Size::CLASSIC, symmetry, cell);
            exponents[4 * row + column] = tile.exponent();
        }
        Board::from_exponents(Size::CLASSIC, &exponents).unwrap()
    };
    let expected = chances(&table, &board).unwrap();
    for symmetry in 0..8 {
        let image = turned(&board, symmetry);
        let found = chances(&table, &image).unwrap();
        for way in board.legal() {
            let after = turned(&board.slide(way).unwrap().0, symmetry);
            let same = image.legal().find(|&it| image.slide(it).unwrap().0 == after).unwrap();
            assert_eq!(found[same as usize], expected[way as usize]);
        }
    }
    let with = |tile| IN_CORNER.replace("4096", tile).parse().unwrap();
    assert_eq!(chances(&table, &with("131072")), Some(expected));
    assert_eq!(chances(&table, &with("2048")), None, "two held tiles could merge");
    assert!(table.read(&board, Fours::new(50).unwrap()).is_none());
}

#[test]
fn hints_give_the_tables_chances_and_say_so() {
    let (built, board) = (Built::new(CORNER, "32"), IN_CORNER.parse().unwrap());
    let (mut search, exact) = (built.search(), chances(&built.table(), &board).unwrap());
    let hint = search.hint(&board, FOURS);
    assert_eq!((hint.source(), hint.chances().unwrap().tile().value()), (Source::Table, 32));
    let best = hint.best().unwrap();
    for way in board.legal() {
        let given = hint.chances().unwrap().after(way).unwrap();
        assert!(
            exact[way as usize].map_or(given < exact[best as usize].unwrap(), |it| it == given)
        );
    }

    let outside = IN_CORNER.replace("32", "16").parse().unwrap();
    assert_eq!(search.hint(&outside, FOURS).source(), Source::Trained);
}

#[test]
fn a_build_that_was_cut_off_goes_on_to_the_same_bytes() {
    let built = Built::new(CORNER, "32");
    let whole = fs::read(built.path("table")).unwrap();
    let mut garbled = whole[..whole.len() * 9 / 10].to_vec();
    garbled[whole.len() / 2] ^= 1;
    for (part, keeps_work) in [
        (&whole[..0], false),
        (&whole[..9], false),
        (&whole[..whole.len() / 2], true),
        (&whole[..], true),
        (&garbled[..], true),
    ] {
        fs::remove_file(built.path("table")).unwrap();
        fs::write(built.path("part"), part).unwrap();
        assert_eq!(built.folder.state(built.plan.formation()), State::Unfinished);
        let counts = built.build();
        assert_eq!((counts[0] > 0, counts.iter().sum()), (keeps_work, built.plan.boards()));
        assert!(fs::read(built.path("table")).unwrap() == whole);
    }
}

#[test]
fn a_damaged_layer_is_never_used() {
    let (built, board) = (Built::new(CORNER, "32"), IN_CORNER.parse().unwrap());
    let mut bytes = fs::read(built.path("table")).unwrap();
    for layer in built.plan.kept_layers() {
        bytes[built.plan.length_with(layer) as usize - 5] ^= 1;
    }
    fs::write(built.path("table"), bytes).unwrap();
    assert_eq!(built.folder.state(built.plan.formation()), State::Damaged);
    assert_eq!(built.search().hint(&board, FOURS).source(), Source::Trained);
}
