use crate::table::Table;
use twenty48_app::view::Block;
use twenty48_app::{Action, Event, Key, ReplayCommand};
use twenty48_coach::question::{Answer, Reply};

fn lost_game() -> Table {
    let mut table = Table::new("size=3x4&seed=1");
    table.play(9999, 10);
    table
}

fn reviewed() -> Table {
    let mut table = lost_game();
    table.keys("\n");
    assert!(matches!(table.panel().blocks[0], Block::Progress { .. }));
    while table.app.is_thinking() {
        table.think();
    }
    table
}

#[test]
fn a_hint_compares_every_direction_and_marks_the_game() {
    let mut table = Table::coached("");
    table.send(Event::Import("4 2 0 0 / 8 0 2 0 / 64 0 0 0 / 8 128 256 1024".into()));
    table.keys("i");
    assert!(table.app.is_thinking() && !table.game().is_assisted());
    table.think();
    let best = table.view().board.advised.unwrap();
    let [_, Block::Text(aim), Block::Text(whose), Block::Bars(bars)] = &table.panel().blocks[..]
    else {
        panic!("{}", table.panel_text())
    };
    assert!(aim.text.contains("1024 in its corner"), "{}", aim.text);
    assert_eq!(whose.text, "Chance of 2048, for a player learning to make it");
    assert_eq!([&*bars[0].label.to_lowercase(), &*bars[3].label], [best.name(), "Up"]);
    assert!(bars[0].share > bars[3].share + 0.1);
    assert!(table.reopen("", 0).game().is_assisted());
    table.keys("\n");
    assert_eq!(table.game().steps(0).next().unwrap().direction, best);
    assert!(table.view().side.is_none());
}

#[test]
fn a_hint_has_no_bars_when_all_moves_are_as_good() {
    let mut table = Table::coached("seed=1");
    table.keys("i");
    table.think();
    let text = table.panel_text();
    assert!(text.contains("about as good") && text.contains("Your target is 2048"), "{text}");
    assert!(!text.contains("Bars"));
}

#[test]
fn a_key_does_not_wait_for_a_hint_and_the_stale_one_is_dropped() {
    let mut table = Table::new("size=3");
    table.keys("i");
    table.play(1, 0);
    table.think();
    assert_eq!((table.game().moves(), table.view().board.advised), (1, None));
    assert!(!table.game().is_assisted());
}

#[test]
fn autoplay_keeps_the_chosen_pace_until_a_move_takes_over() {
    let mut table = Table::new("size=3&seed=1");
    table.keys("o-");
    for _ in 0..20 {
        table.think();
        table.wait(100);
    }
    assert_eq!((table.game().moves(), table.game().is_assisted()), (5, true));
    table.play(1, 0);
    table.think();
    table.wait(5000);
    assert_eq!(table.game().moves(), 6);
}

#[test]
fn autoplay_plays_through_the_win_and_stops_at_the_end() {
    let mut table = Table::new("size=2x3&goal=8");
    table.keys("++++o");
    while table.app.is_thinking() {
        table.think();
    }
    assert!(table.game().is_won() && table.banner().starts_with("Game over!"));
    assert_eq!(table.next_wake(), None);
}

#[test]
fn a_replay_steps_jumps_and_plays_through() {
    let mut table = lost_game();
    let game = table.game().clone();
    let last = game.moves();
    table.keys("v");
    for (keys, at) in
        [("a", 0), ("ddd", 3), ("a", 2), ("s", 12), ("5", last.div_ceil(2)), ("0p", 1)]
    {
        table.keys(keys);
        assert_eq!(table.view().board.tiles, game.position(at).board, "{keys}");
    }
    table.wait(1000);
    assert_eq!(table.meter("Moves"), format!("5/{last}"));
    table.wait(999_000);
    assert_eq!((table.view().board.tiles, table.next_wake()), (*game.board(), None));
    assert_eq!(*table.game(), game);
}

#[test]
fn a_review_tells_the_game_and_leads_to_its_turning_point_and_another_try() {
    let mut table = reviewed();
    let (game, rows) = (table.game().clone(), table.rows());
    let Action::Replay(ReplayCommand::Goto(worst)) = rows[0].action else {
        panic!("a moment leads nowhere")
    };
    let Block::Text(story) = &table.panel().blocks[0] else { panic!("no story") };
    assert!(story.text.contains(&format!("scored {} points", game.score())), "{}", story.text);
    assert!(story.text.contains(&format!("turned on move {}", worst + 1)), "{}", story.text);
    assert_eq!(table.button(&format!("See move {}", worst + 1)), rows[0].action);
    let depth = table.view().depth;
    table.keys("\n^");
    assert_eq!((table.view().depth, table.rows().len()), (depth, rows.len()));

    table.keys("\n");
    let board = table.view().board;
    assert_eq!((table.view().depth, board.tiles), (depth + 1, game.position(worst).board));
    assert_eq!(table.meter("Move"), format!("{}/{}", worst + 1, game.moves()));
    assert!(table.panel_text().contains(&format!("Move {}: ", worst + 1)));
    assert_eq!(board.played.unwrap().0, game.steps(worst).next().unwrap().direction);
    assert_ne!(board.advised.unwrap(), board.played.unwrap().0);

    table.keys("sw\n");
    assert_eq!((table.game().moves(), *table.game().board()), (worst, board.tiles));
    assert!(table.game().is_assisted() && table.store.borrow().holds(&game));
}

#[test]
fn next_error_walks_through_every_error_in_order_and_marks_its_tiles() {
    let mut table = reviewed();
    let counts = Vec::from_iter(table.figures().iter().map(|it| it.parse::<usize>().unwrap()));
    let errors: usize = counts[2..].iter().sum();
    let choices = table.game().steps(0).filter(|it| it.before.board.legal().count() > 1).count();
    assert_eq!(counts[1] + errors, choices, "each choice is good or an error");
    let (mut visited, mut marked) = (Vec::new(), 0);
    table.keys("\n");
    table.send(Event::Key(Key::End));
    for _ in 0..=errors {
        table.keys("s");
        visited.push(table.meter("Move").split('/').next().unwrap().parse::<usize>().unwrap());
        let board = table.view().board;
        assert!(board.advised.is_some());
        assert!(board.marked.iter().all(|&cell| !board.tiles.cells()[cell].is_empty()));
        marked += board.marked.len();
    }
    assert!(errors > 5 && marked > 0, "{errors} errors");
    assert!(visited[..errors].is_sorted_by(|a, b| a < b) && visited[errors] == visited[0]);
}

#[test]
fn a_hint_shows_how_far_solving_has_come_while_play_goes_on() {
    let mut table = Table::new("size=3&seed=1");
    table.keys("i");
    let ticket = table.questions[0].ticket;
    table.send(Event::Thought(Answer { ticket, reply: Reply::Solving(0.25) }));
    table.play(1, 0);
    table.keys("i");
    assert!(matches!(table.panel().blocks[..], [Block::Progress { share: 0.25, .. }]));
    table.think();
    assert!(table.game().moves() == 1 && table.view().board.advised.is_some());
}

#[test]
fn there_is_no_playing_on_from_the_last_position_of_a_lost_game() {
    let mut table = lost_game();
    table.keys("v");
    table.send(Event::Key(Key::End));
    table.keys("\n");
    assert!(table.notice().contains("Step back"));
}

#[test]
fn a_cancelled_review_asks_no_more_and_does_not_leak_into_the_next() {
    let mut table = lost_game();
    table.keys("r^");
    assert!(!table.app.is_thinking());
    table.think();
    assert!(table.questions.is_empty());

    table.keys("r^r");
    while table.app.is_thinking() {
        table.think();
    }
    assert_eq!(table.panel_text(), reviewed().panel_text());
}
