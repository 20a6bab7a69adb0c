//! Sprint, blitz and daily games.

use crate::support::*;
use twenty48_rules::{Game, Mode, Rules, Seed};

#[test]
fn a_sprint_shows_splits_against_the_best_and_ends_at_its_goal() {
    let home = Home::new();
    let arguments = ["--mode", "sprint", "--goal", "32", "--seed", "7"];
    let rules = Rules::default().with_mode(Mode::Sprint).unwrap().with_goal("32".parse().unwrap());
    let start = Game::new(rules.unwrap(), Seed::from_text("7"));
    let mut terminal = home.start(&arguments);
    terminal.play(&mut start.clone(), usize::MAX).see("You made 32 in 0:").quit();

    let mut terminal = home.start(&arguments);
    terminal.play(&mut start.clone(), 10).see("vs best");
    assert_ne!(terminal.meter("Best").unwrap(), "-");
    assert!(
        ["+0:", "-0:", "±0:"].iter().any(|gap| terminal.text().contains(gap)),
        "{}",
        terminal.text()
    );
}

#[test]
fn a_blitz_ends_by_itself_when_its_time_is_up() {
    let home = Home::new();
    let mut terminal = home.start(&["--mode", "blitz", "--seconds", "1", "--seed", "7"]);
    terminal.see_meter("Time left", "0:01").play(&mut dealt("4"), 1).see("Time is up!");
    terminal.press("wasd").see("The game is over.").see_meter("Moves", 1);
}

#[test]
fn pausing_a_timed_game_hides_the_board() {
    let (home, mut game) = (Home::new(), dealt("4"));
    let mut terminal = home.start(&["--mode", "blitz", "--seconds", "3600", "--seed", "7"]);
    assert_eq!(terminal.play(&mut game, 5).press("p").see("Paused").tiles(), []);
    terminal.press("p").see_game(&game);
}

#[test]
fn the_daily_game_is_dealt_by_its_date_and_gives_a_line_to_share() {
    let home = Home::new();
    let mut terminal = home.start(&["--mode", "daily"]);
    let Mode::Daily { day } = home.latest().rules().mode() else { panic!("not a daily game") };
    let (rules, seed) = Rules::daily(day);
    terminal.play(&mut Game::new(rules, seed), usize::MAX).see("Daily streak: 1");
    terminal.press("c").see("Copied: twenty48 daily");
    // The request for the clipboard, with "twenty48 daily " in base 64.
    assert!(String::from_utf8_lossy(&terminal.output).contains("\x1b]52;c;dHdlbnR5NDggZGFpbHkg"));
}
