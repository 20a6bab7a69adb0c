//! The search and the shipped networks, through the public API.
#![cfg(feature = "shipped")]

use std::sync::Arc;
use twenty48_ai::layout::Layout;
use twenty48_ai::network::encode;
use twenty48_ai::{Ai, Budget, Network, NetworkError, Search, play_out};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Size, Spawn, Tile};

const SMALL: &[u8] = include_bytes!("../weights/small.bin");
const CROWDED: &str = "8192 4096 2048 1024 / 32 64 128 512 / 16 8 4 0 / 2 0 2 0";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn shipped() -> Search {
    Search::new(Some(Network::shipped()))
}

fn mean_score(network: Option<Arc<Network>>, rules: Rules, budget: Budget, games: u64) -> u64 {
    let mut player = Ai::new(Search::new(network), budget);
    let scores = (0..games).map(|number| {
        let mut game = Game::new(rules, Seed::from_text("strength").nth(number));
        play_out(&mut player, &mut game).unwrap();
        game.score()
    });
    scores.sum::<u64>() / games
}

/// The mean, over the spawns after a move, of `worth` of the board that they make.
fn expected(after: &Board, fours: Fours, mut worth: impl FnMut(&Board) -> f64) -> f64 {
    let (four, cells) = (f64::from(fours.percent()) / 100.0, after.empty_cells().count() as f64);
    let mut sum = 0.0;
    for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
        for cell in after.empty_cells().filter(|_| chance > 0.0) {
            sum +=
                chance / cells * worth(&after.with_spawn(Spawn::new(cell, tile).unwrap()).unwrap());
        }
    }
    sum
}

fn perfect_value(board: &Board, direction: Direction, fours: Fours) -> Option<f64> {
    let (after, gained) = board.slide(direction)?;
    let best = |next: &Board| {
        next.legal().filter_map(|way| perfect_value(next, way, fours)).fold(0.0, f64::max)
    };
    Some(gained as f64 + expected(&after, fours, best))
}

#[test]
fn a_search_that_sees_the_end_gives_exact_values() {
    for percent in [0, 10, 100] {
        let (start, fours) = (board("8 4 / 0 4"), Fours::new(percent).unwrap());
        for budget in [Budget::Depth(40), Budget::HINT] {
            let advice = Search::new(None).advise(&start, fours, budget);
            for way in start.legal() {
                let exact = perfect_value(&start, way, fours).unwrap();
                assert!(
                    (advice.value(way).unwrap().amount() - exact).abs() < 1e-9,
                    "{way} {budget:?}"
                );
                assert_eq!(advice.risk(way), Some(1.0));
            }
        }
    }
}

#[test]
fn depth_two_is_the_mean_of_the_best_replies_at_depth_one() {
    let (start, fours, mut search) = (board(CROWDED), Fours::default(), shipped());
    let advice = search.advise(&start, fours, Budget::Depth(2));
    for way in start.legal() {
        let risk = expected(&start.slide(way).unwrap().0, fours, |next| {
            let reply = search.advise(next, fours, Budget::Depth(1));
            reply.best().and_then(|best| reply.risk(best)).unwrap_or(1.0)
        });
        assert!((advice.risk(way).unwrap() - risk).abs() < 1e-6, "{way}");
    }
}

#[test]
fn exactly_the_legal_moves_are_rated_on_any_board() {
    let (mut random, mut search) = (fastrand::Rng::with_seed(3), shipped());
    for round in 0..1500 {
        let side =
            |random: &mut fastrand::Rng| if round % 2 == 0 { 4 } else { random.usize(2..=16) };
        let size = Size::new(side(&mut random), side(&mut random)).unwrap();
        let (low, high) = (random.u8(0..=1) * random.u8(0..=28), random.u8(0..=30));
        let cells: Vec<_> = (0..size.cells()).map(|_| random.u8(low.min(high)..=high)).collect();
        let start = Board::from_exponents(size, &cells).unwrap();
        let fours = Fours::new([10, 10, 0, 100][random.usize(..4)]).unwrap();
        let budget = [Budget::Depth(0), Budget::Nodes(0), Budget::Nodes(500)][round % 3];
        let advice = search.advise(&start, fours, budget);
        for way in Direction::ALL {
            assert_eq!(advice.value(way).is_some(), start.can_slide(way), "{start}");
            assert!(
                advice.value(way).is_none_or(|it| it.amount().is_finite() && it.amount() >= 0.0)
            );
            assert!(advice.risk(way).is_none_or(|risk| (0.0..=1.0).contains(&risk)));
        }
        assert_eq!(advice.best().is_none(), start.is_stuck());
    }
}

#[test]
fn advice_does_not_depend_on_earlier_searches() {
    let (start, fours, mut search) = (board(CROWDED), Fours::default(), shipped());
    for budget in [Budget::Depth(3), Budget::Nodes(5000)] {
        search.advise(&start, fours, Budget::HINT);
        assert_eq!(search.advise(&start, fours, budget), shipped().advise(&start, fours, budget));
    }
}

#[test]
fn a_node_budget_is_kept() {
    for text in [CROWDED, "2 4 8 0 0 / 0 0 0 0 0 / 0 2 0 0 0 / 0 0 0 0 0 / 0 0 0 0 2"] {
        for nodes in [100, 3000, 50_000] {
            let used =
                shipped().advise(&board(text), Fours::default(), Budget::Nodes(nodes)).nodes();
            assert!(used <= nodes + 8, "{used} of {nodes}");
        }
    }
}

#[test]
fn a_stopped_search_answers_at_once() {
    for budget in [Budget::Depth(u8::MAX), Budget::Nodes(u64::MAX)] {
        let advice = shipped().advise_until(&board(CROWDED), Fours::default(), budget, || true);
        assert!(advice.best().is_some() && advice.nodes() < 2000, "{advice:?}");
    }
}

#[test]
fn a_move_that_loses_at_once_is_avoided() {
    let start = board("64 128 64 128 / 128 64 128 64 / 8 16 32 128 / 32 256 16 0");
    let careful = board("64 128 64 128 / 128 64 128 64 / 8 16 32 4 / 32 256 16 0");
    for mut search in [shipped(), Search::new(None)] {
        let advice = search.advise(&start, Fours::default(), Budget::Depth(2));
        assert_eq!(advice.risk(Direction::Right), Some(1.0));
        let advice = search.advise(&careful, Fours::default(), Budget::Depth(2));
        assert_eq!(advice.best(), Some(Direction::Down));
    }
}

#[test]
fn play_goes_on_past_32768_and_65536() {
    for top in [32768, 65536, 1 << 20] {
        let start = board(&format!(
            "{top} {} {} {} / 4 2 0 0 / 0 0 0 0 / 0 0 0 0",
            top / 2,
            top / 4,
            top / 4
        ));
        for network in [Some(Network::shipped()), None] {
            let (mut search, mut now) = (Search::new(network), start);
            for number in 0..600 {
                let best = search.advise(&now, Fours::default(), Budget::Depth(2)).best().unwrap();
                let (after, _) = now.slide(best).unwrap();
                let spawn = Seed::from_text("big").spawn(number, &after, Fours::default());
                now = after.with_spawn(spawn.unwrap()).unwrap();
            }
            assert_eq!(now.top().value(), 2 * top);
        }
    }
}

#[test]
fn the_shipped_networks_are_strong_without_search() {
    let small = Arc::new(Network::from_bytes(SMALL).unwrap());
    assert!(mean_score(Some(Network::shipped()), Rules::default(), Budget::Depth(1), 60) > 210_000);
    assert!(mean_score(Some(small), Rules::default(), Budget::Depth(1), 60) > 150_000);
}

#[test]
fn the_networks_for_other_sizes_are_strong_without_search() {
    for (size, games, least) in [("3x3", 200, 4_400), ("3x4", 60, 22_000), ("4x3", 60, 22_000)] {
        let rules = Rules::default().with_size(size.parse().unwrap());
        let network = Network::shipped_for(rules.size(), rules.fours());
        assert!(mean_score(network, rules, Budget::Depth(1), games) > least, "{size}");
    }
}

/// The network scores 1.29 times as much over 200 games, and 1.23 times over these.
#[test]
fn on_5x5_the_network_is_well_ahead_of_the_general_evaluator() {
    let rules = Rules::default().with_size("5".parse().unwrap());
    let score = |network| mean_score(network, rules, Budget::Depth(1), 80) as f64;
    let gain = score(Network::shipped_for(rules.size(), rules.fours())) / score(None);
    assert!(gain > 1.2, "{gain}");
}

#[test]
fn the_general_evaluator_plays_well_on_other_boards_and_odds() {
    let sized = |size: &str| Rules::default().with_size(size.parse().unwrap());
    assert!(mean_score(None, sized("3"), Budget::Depth(3), 30) > 2000);
    assert!(
        mean_score(None, sized("4").with_fours(Fours::new(50).unwrap()), Budget::Depth(2), 5)
            > 10_000
    );

    let mut player = Ai::new(Search::new(None), Budget::Depth(2));
    for number in 0..5 {
        let rules = sized("5").with_move_limit(1800).unwrap();
        let mut game = Game::new(rules, Seed::from_text("five").nth(number));
        play_out(&mut player, &mut game).unwrap();
        assert!(game.board().top().value() >= 2048);
    }
}

#[test]
fn the_weights_fit_a_published_crate() {
    use twenty48_weights::{FOR_3X3, FOR_3X4, FOR_5X5};
    let full = include_bytes!("../weights/full.bin").len();
    let others = FOR_3X3.len() + FOR_3X4.len() + FOR_5X5.len();
    let endgame = twenty48_endgame::FILE.len();
    assert!(full.max(others).max(endgame) < 9_500_000);
    // The coach's models take up to 2 MB more.
    assert!(full + others + endgame + SMALL.len() < 28_000_000);
}

#[test]
fn bad_weights_are_refused_with_the_cause() {
    let error = |bytes: &[u8]| Network::from_bytes(bytes).unwrap_err();
    let changed = |at: usize, byte: u8| [&SMALL[..at], &[byte], &SMALL[at + 1..]].concat();
    assert_eq!(error(b""), NetworkError::NotWeights);
    assert_eq!(error(b"<!doctype html>"), NetworkError::NotWeights);
    assert_eq!(error(&changed(8, 3)), NetworkError::Version(3));
    assert_eq!(error(&changed(5000, !SMALL[5000])), NetworkError::Damaged);
    let huge = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; 129 << 20], 0);
    assert_eq!(error(&[&SMALL[..10], &huge].concat()), NetworkError::TooLarge);
    for length in [9, 10, 1000, SMALL.len() - 1] {
        assert_eq!(error(&SMALL[..length]), NetworkError::Damaged);
    }
}

#[test]
fn weights_that_unpack_to_nonsense_are_refused_or_play() {
    let mut random = fastrand::Rng::with_seed(5);
    let layout = Layout::new(Size::CLASSIC, &[[0, 1, 2, 3]]).unwrap();
    let weight = |number: usize| if number.is_multiple_of(997) { 40 } else { 0 };
    let file = encode(&layout, Fours::CLASSIC, weight, &[1000]);
    let body = miniz_oxide::inflate::decompress_to_vec_zlib(&file[10..]).unwrap();
    let mut refused = 0;
    for _ in 0..1000 {
        let mut body = body.clone();
        let reach = [16, 200, body.len()][random.usize(..3)];
        body[random.usize(..reach)] = random.u8(..);
        let file = [&file[..10], &miniz_oxide::deflate::compress_to_vec_zlib(&body, 1)].concat();
        let Ok(network) = Network::from_bytes(&file) else {
            refused += 1;
            continue;
        };
        let mut search = Search::new(Some(Arc::new(network)));
        assert!(
            search.advise(&board(CROWDED), Fours::default(), Budget::Depth(2)).best().is_some()
        );
    }
    assert!((100..900).contains(&refused), "{refused}");
}
