//! The search's signature: the nodes that it takes over fixed games, on weights that never change.
//! It is the same on every machine. A change meant only for speed must keep it, and any other change
//! to the search must be proved by many games before the number here is updated.

use std::sync::Arc;
use twenty48_ai::{Ai, Budget, Network, Search, Source, play_out};
use twenty48_rules::{Board, Fours, Game, Rules, Seed};

/// A small network in format 1, as release 0.1.0 wrote it.
fn frozen() -> Search {
    let network = Network::from_bytes(include_bytes!("frozen/weights-0.1.0.bin")).unwrap();
    Search::new(Some(Arc::new(network)))
}

#[test]
fn the_search_keeps_its_signature() {
    let (mut search, seed, fours) = (frozen(), Seed::from_text("signature"), Fours::CLASSIC);
    let nodes = [
        ("2 0 0 0 / 0 0 0 0 / 0 0 2 0 / 0 0 0 0", Budget::Depth(3)),
        ("8192 2048 1024 512 / 16 32 64 128 / 8 4 0 0 / 2 0 0 0", Budget::Depth(4)),
        ("16384 8192 4096 2048 / 8 64 256 1024 / 4 2 0 0 / 2 0 0 0", Budget::Nodes(20_000)),
        ("65536 16384 4096 1024 / 8 32 128 512 / 2 4 0 0 / 0 0 0 0", Budget::Nodes(20_000)),
        ("64 16 4 / 2 0 0 / 0 0 0", Budget::Nodes(5_000)),
        ("512 64 8 2 0 / 16 4 0 0 0 / 2 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 0", Budget::Nodes(5_000)),
    ]
    .map(|(text, budget)| {
        let mut board: Board = text.parse().unwrap();
        let nodes = (0..40).map_while(|number| {
            let advice = search.advise(&board, fours, budget);
            let (after, _) = board.slide(advice.best()?)?;
            board = after.with_spawn(seed.spawn(number, &after, fours)?)?;
            Some(advice.nodes())
        });
        nodes.sum::<u64>()
    });
    assert_eq!(nodes, [200_949, 983_917, 492_837, 614_817, 171_330, 145_034]);
}

#[test]
fn weights_from_the_first_release_play_the_games_that_they_played_then() {
    let mut player = Ai::new(frozen(), Budget::Depth(1));
    let scores = (0..20).map(|number| {
        let mut game = Game::new(Rules::default(), Seed::from_text("frozen").nth(number));
        play_out(&mut player, &mut game).unwrap();
        game.score()
    });
    assert_eq!(scores.sum::<u64>(), 401_452);

    let advice = frozen()
        .hint(&Seed::from_bits(1).opening(Default::default(), Fours::CLASSIC), Fours::CLASSIC);
    assert_eq!(
        (advice.source(), advice.is_points(), advice.chances().map(|it| it.tile().value())),
        (Source::Trained, true, Some(512))
    );
}
