//! Weights in format 2, as release 0.2.0 wrote them. `signature.rs` reads format 1.

use std::sync::Arc;
use twenty48_ai::{Ai, Budget, Network, Search, Source, play_out};
use twenty48_rules::{Direction, Fours, Game, Rules, Seed, Size};

#[test]
fn weights_of_0_2_0_keep_their_size_odds_games_and_chances() {
    let (size, fours) = (Size::new(3, 4).unwrap(), Fours::new(20).unwrap());
    let network = Network::from_bytes(include_bytes!("frozen/weights-0.2.0.bin")).unwrap();
    assert!(network.is_for(size, fours) && !network.is_for(size, Fours::CLASSIC));
    let mut search = Search::new(Some(Arc::new(network)));

    let board = "256 128 32 8 / 2 4 16 4 / 0 0 2 0".parse().unwrap();
    let advice = search.advise(&board, fours, Budget::Depth(1));
    let chances = advice.chances().unwrap();
    let percent = (100.0 * chances.after(Direction::Left).unwrap()).round();

    let mut player = Ai::new(search, Budget::Depth(1));
    let scores = (0..20).map(|number| {
        let rules = Rules::default().with_size(size).with_fours(fours);
        let mut game = Game::new(rules, Seed::from_text("frozen").nth(number));
        play_out(&mut player, &mut game).unwrap();
        game.score()
    });
    assert_eq!(
        (advice.source(), chances.tile().value(), percent, scores.sum::<u64>()),
        (Source::Trained, 512, 15.0, 104_196)
    );
}
