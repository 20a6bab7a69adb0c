use super::*;
use twenty48_rules::{Ending, Fours, Game, Mode, Position, Rules, Seed};

/// This count is not a multiple of the vector width, so the last vector is only partly filled.
const SLOTS: usize = 75;

#[derive(Debug, PartialEq)]
struct Seen {
    boards: Vec<u8>,
    legal: Vec<bool>,
    scores: Vec<i64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
    rewards: Vec<f64>,
}

impl Seen {
    fn after(batch: &mut Batch, call: impl FnOnce(&mut Batch, &mut [f64], Observation)) -> Self {
        let mut boards = vec![0xee; SLOTS * batch.settings.rules.size().cells()];
        let (mut legal, mut scores) = (vec![true; 4 * SLOTS], vec![-1; SLOTS]);
        let (mut terminated, mut truncated) = (vec![true; SLOTS], vec![true; SLOTS]);
        let mut rewards = vec![0.0; SLOTS];
        let out = Observation {
            boards: &mut boards,
            legal: &mut legal,
            scores: &mut scores,
            terminated: &mut terminated,
            truncated: &mut truncated,
        };
        call(batch, &mut rewards, out);
        Self { boards, legal, scores, terminated, truncated, rewards }
    }

    fn stepping(batch: &mut Batch, actions: &[i64]) -> Self {
        Self::after(batch, |batch, rewards, out| batch.step(actions, rewards, out).unwrap())
    }
}

fn seed() -> Seed {
    Seed::from_text("batch")
}

fn started(settings: Settings, boards: &[Option<Board>]) -> Batch {
    let series = (0..SLOTS as u64).map(|slot| Series::numbered(seed(), slot, SLOTS as u64));
    let mut batch = Batch::new(settings, series.collect());
    Seen::after(&mut batch, |batch, _, out| batch.reset(boards.iter().copied().enumerate(), out));
    batch
}

fn settings(rules: Rules) -> Settings {
    Settings { rules, step_limit: None, illegal_limit: None, autoreset: true, lanes: true }
}

/// Tiles of three neighbouring sizes, so that many merge, anywhere up to the largest.
fn crowded_board(size: Size, random: &mut fastrand::Rng) -> Board {
    let least = random.choice([1, 7, 14, 15, 16, 23, 28]).unwrap();
    let mut tile = || if random.u8(..5) == 0 { 0 } else { least + random.u8(..3) };
    let mut exponents: Vec<_> = (0..size.cells()).map(|_| tile()).collect();
    exponents[0] = least;
    Board::from_exponents(size, &exponents).unwrap()
}

fn random_actions(random: &mut fastrand::Rng) -> Vec<i64> {
    (0..SLOTS).map(|_| random.i64(0..4)).collect()
}

fn variants() -> [Rules; 6] {
    let classic = Rules::default();
    [
        classic,
        classic.with_fours(Fours::new(0).unwrap()),
        classic.with_fours(Fours::new(37).unwrap()),
        classic.with_fours(Fours::new(100).unwrap()),
        classic.with_goal("64".parse().unwrap()).unwrap().with_mode(Mode::Sprint).unwrap(),
        classic.with_move_limit(90).unwrap(),
    ]
}

#[test]
fn a_batch_plays_each_game_as_the_rules_do() {
    let mut random = fastrand::Rng::with_seed(1);
    let other_sizes = ["2", "3x5"].map(|size| Rules::default().with_size(size.parse().unwrap()));
    for rules in variants().into_iter().chain(other_sizes) {
        let boards: Vec<_> = (0..SLOTS)
            .map(|slot| (slot % 3 > 0).then(|| crowded_board(rules.size(), &mut random)))
            .collect();
        let mut batch = started(settings(rules), &boards);
        let start = |(board, number): (&Option<Board>, u64)| match *board {
            Some(board) => {
                Game::from_position(rules, seed().nth(number), Position { board, score: 0 })
                    .unwrap()
            }
            None => Game::new(rules, seed().nth(number)),
        };
        let mut games: Vec<_> = boards.iter().zip(0..).map(start).collect();
        let mut numbers: Vec<_> = (0..SLOTS as u64).collect();
        for step in 0..400 {
            let actions = random_actions(&mut random);
            let seen = Seen::stepping(&mut batch, &actions);
            for (slot, game) in games.iter_mut().enumerate() {
                let mut gained = 0;
                if step > 0 && game.is_over() {
                    numbers[slot] += SLOTS as u64;
                    *game = start((&None, numbers[slot]));
                } else if let Ok(turn) = game.play(ACTIONS[actions[slot] as usize]) {
                    gained = turn.gained;
                }
                let exponents = seen.boards.chunks(rules.size().cells()).nth(slot).unwrap();
                assert_eq!(Board::from_exponents(rules.size(), exponents), Some(*game.board()));
                assert_eq!(seen.rewards[slot], gained as f64);
                assert_eq!(seen.scores[slot] as u64, game.score());
                let terminated = matches!(game.ending(), Some(Ending::Stuck | Ending::Goal));
                assert_eq!(seen.terminated[slot], terminated);
                assert_eq!(seen.truncated[slot], game.ending() == Some(Ending::Moves));
                let legal = ACTIONS.map(|way| !terminated && game.board().can_slide(way));
                assert_eq!(seen.legal[4 * slot..][..4], legal);
            }
        }
        assert!(numbers.iter().any(|&number| number >= SLOTS as u64), "no game ended");
    }
}

/// Without this, the comparisons below could be of the plain rules with themselves.
#[test]
#[ignore = "needs AVX2 or NEON"]
fn a_classic_batch_runs_in_lanes() {
    let batch = started(settings(Rules::default()), &[None; SLOTS]);
    assert!(matches!(batch.games, Games::Lanes(_)));
}

#[test]
fn lanes_step_as_the_plain_rules_do() {
    let mut random = fastrand::Rng::with_seed(2);
    for rules in variants() {
        for (step_limit, illegal_limit, autoreset) in [
            (None, None, false),
            (Some(40), None, false),
            (Some(40), Some(2), true),
            (None, Some(3), false),
        ] {
            let settings = Settings { rules, step_limit, illegal_limit, autoreset, lanes: true };
            let boards: Vec<_> = (0..SLOTS)
                .map(|_| random.bool().then(|| crowded_board(rules.size(), &mut random)))
                .collect();
            let [mut in_lanes, mut plain] =
                [true, false].map(|lanes| started(Settings { lanes, ..settings }, &boards));
            for _ in 0..200 {
                let actions = random_actions(&mut random);
                assert_eq!(
                    Seen::stepping(&mut in_lanes, &actions),
                    Seen::stepping(&mut plain, &actions)
                );
            }
            assert!((0..SLOTS).all(|slot| in_lanes.episode(slot) == plain.episode(slot)));
        }
    }
}

#[test]
fn the_largest_reward_is_exact() {
    let board = Board::from_exponents(Size::CLASSIC, &[29; 16]);
    let mut batch = started(settings(Rules::default()), &[board; SLOTS]);
    assert_eq!(Seen::stepping(&mut batch, &[0; SLOTS]).rewards, [(8u64 << 30) as f64; SLOTS]);
}

#[test]
fn afterstates_in_lanes_are_those_of_the_plain_rules() {
    let mut random = fastrand::Rng::with_seed(3);
    let count = 5003;
    let boards = (0..count).map(|_| crowded_board(Size::CLASSIC, &mut random));
    let boards: Vec<_> =
        boards.flat_map(|board| board.cells().to_vec()).map(Tile::exponent).collect();
    let slide = |call: &dyn Fn(Afterstates)| {
        let mut all = (vec![0; 64 * count], vec![0.0; 4 * count], vec![false; 4 * count]);
        call(Afterstates { boards: &mut all.0, rewards: &mut all.1, legal: &mut all.2 });
        all
    };
    assert!(
        slide(&|out| afterstates(Size::CLASSIC, &boards, out).unwrap())
            == slide(&|out| plain::afterstates(Size::CLASSIC, &boards, out))
    );
}

#[test]
fn a_wrong_action_is_named_and_changes_no_game() {
    let mut batch = started(settings(Rules::default()), &[None; SLOTS]);
    let before = batch.snapshot().episodes;
    for action in [4, -1, 256, 1 << 32] {
        let mut actions = [1; SLOTS];
        actions[70] = action;
        Seen::after(&mut batch, |batch, rewards, out| {
            assert_eq!(
                batch.step(&actions, rewards, out),
                Err(BatchError::Action { slot: 70, action })
            );
        });
    }
    assert_eq!(batch.snapshot().episodes, before);
}
