//! Stored reviews, drills and progress.

use crate::table::{DAY, Table};
use twenty48_app::lessons::LessonId;
use twenty48_app::view::Block;
use twenty48_app::{Action, Event, Page, Selection};
use twenty48_coach::{Coach, JUDGE, Target};
use twenty48_games::storage::NoteKind;
use twenty48_games::study::{Drill, Studies};

/// After this many games lost by always taking the last legal move.
fn after_losing(games: usize) -> Table {
    let mut table = Table::coached("seed=1");
    table.play(9999, 10);
    for _ in 1..games {
        table.keys("n");
        table.play(9999, 10);
    }
    table
}

fn open(table: &mut Table, page: Page) {
    table.send(Event::Action(Action::Open(page)));
    table.think_it_through();
}

fn due(table: &Table) -> Vec<Drill> {
    Studies::new(&table.store.borrow().notes).due(&table.history(), table.now().unix_seconds())
}

/// Answers the position on the board with the best move, or with the one played in the game.
fn answer(table: &mut Table, drills: &[Drill], rightly: bool) {
    let board = table.view().board.tiles.to_string();
    let mistake = &drills.iter().find(|drill| drill.mistake.board == board).unwrap().mistake;
    table.send(Event::Swipe(if rightly { mistake.best } else { mistake.played }));
    table.think_it_through();
    assert!(table.panel_text().contains(if rightly { "Correct!" } else { "Not quite" }));
}

#[test]
fn an_error_shows_the_boards_after_both_moves_and_every_chance() {
    let mut table = after_losing(1);
    table.keys("r");
    table.think_it_through();
    table.keys("\n");
    let board = table.view().board;
    let after = |direction| board.tiles.slide(direction).unwrap().0;
    let diagrams = table.panel().blocks.into_iter().find_map(|block| match block {
        Block::Diagrams(diagrams) => Some(Vec::from_iter(diagrams.iter().map(|it| it.tiles))),
        _ => None,
    });
    assert_eq!(diagrams.unwrap(), [after(board.played.unwrap().0), after(board.advised.unwrap())]);
    let text = table.panel_text();
    let chances = text.split("Chance of ").last().unwrap();
    assert!(board.tiles.legal().all(|way| chances.contains(&format!("{way} "))), "{chances}");
}

#[test]
fn the_graph_reaches_up_to_the_chance_that_a_move_threw_away() {
    let mut table = Table::coached("board=0 0 0 0 / 0 0 0 0 / 64 16 0 0 / 1024 512 128 64");
    table.keys("wr");
    table.think_it_through();
    let text = table.panel_text();
    assert!(text.contains("fell from 84% to 60%") && text.contains("0–90%"), "{text}");
}

#[test]
fn a_review_reopens_with_no_thinking_until_the_judge_or_the_game_changes() {
    let mut table = after_losing(1);
    table.keys("r");
    table.think_it_through();
    let mut again = table.reopen("", 0);
    again.keys("r");
    assert!(again.questions.is_empty());
    // The graph's points differ in the seventh decimal, which is not stored.
    let [stored, fresh] = [again.panel(), table.panel()].map(|mut panel| {
        panel.blocks.retain(|block| !matches!(block, Block::Graph(_)));
        serde_json::to_string(&panel).unwrap()
    });
    assert_eq!(stored, fresh);

    for note in &mut table.store.borrow_mut().notes {
        note.text = note.text.replace(&format!("\"judge\":{JUDGE}"), "\"judge\":0");
    }
    assert!(due(&table).is_empty());
    again.keys("^r");
    assert!(again.app.is_thinking());

    again.keys("^n");
    for _ in 0..2 {
        again.play(5, 0);
        again.keys("r");
        assert!(again.app.is_thinking());
        again.think_it_through();
        again.keys("^");
    }
}

#[test]
fn a_drill_hides_its_answer_repeats_a_wrong_one_and_changes_no_game() {
    let mut table = after_losing(1);
    table.keys("r");
    table.think_it_through();
    let (drills, games) = (due(&table), table.history().games().to_vec());
    table.keys("x");
    let view = table.view();
    assert!(view.board.advised.is_none() && view.board.played.is_none());
    assert!(!table.panel_text().contains('%'));
    assert_eq!(table.meter("To go"), drills.len().to_string());

    answer(&mut table, &drills, false);
    assert!(table.panel_text().contains("Diagrams"));
    table.keys("wasdu\n");
    for _ in &drills {
        answer(&mut table, &drills, true);
        table.keys("\n");
    }
    assert!(table.panel_text().contains("comes back in 10 minutes"), "{}", table.panel_text());
    assert_eq!(table.history().games(), games);
    table.keys("^");
    assert_eq!(table.panel().title, "Review");
}

#[test]
fn a_wrong_answer_is_due_in_minutes_and_right_ones_in_ever_more_days() {
    let mut table = after_losing(2);
    open(&mut table, Page::Drill(Selection::Due));
    let drills = due(&table);
    assert!(drills.len() > 1);
    answer(&mut table, &drills, false);
    table.keys("\n");
    let answer_the_rest = |table: &mut Table| {
        while table.view().page.is_none() {
            answer(table, &drills, true);
            table.keys("\n");
        }
    };
    answer_the_rest(&mut table);
    assert_eq!([0, 601_000].map(|later| due(&table.reopen("", later)).len()), [0, 1]);

    let mut table = table.reopen("", DAY * 3 / 4);
    table.keys("^");
    let row = table.rows().into_iter().find(|row| row.label == "Get better").unwrap();
    assert_eq!(row.value, format!("{} due", drills.len()));
    table.click("Get better");
    table.click("Drill");
    answer_the_rest(&mut table);
    assert!(table.panel_text().contains("comes back tomorrow"));
    table.keys("^");
    assert_eq!(table.panel().title, "Get better");
    let due_after = |days| due(&table.reopen("", days * DAY)).len();
    assert_eq!([0, 1, 2, 3].map(due_after), [0, 1, 1, drills.len()]);
}

#[test]
fn a_key_skips_a_position_until_the_others_have_been_shown() {
    let mut table = after_losing(3);
    open(&mut table, Page::Drill(Selection::Due));
    let (first, count) = (table.view().board.tiles, due(&table).len());
    assert!(count > 1);
    for skipped in 1..=count {
        table.keys("p");
        assert_eq!(table.view().board.tiles == first, skipped == count);
    }
}

#[test]
fn a_rough_judge_sets_no_drills() {
    let mut table = Table::new("size=2x5&seed=1");
    table.play(9999, 10);
    open(&mut table, Page::Drill(Selection::Due));
    assert!(table.store.borrow().notes.iter().any(|note| note.kind == NoteKind::Digest));
    assert!(table.panel_text().contains("no more mistakes"));
}

#[test]
fn progress_says_only_what_the_games_can_show_and_its_habits_open_their_examples() {
    let charts = |table: &Table| table.panel_text().matches("\"Graph\"").count();
    let mut few = after_losing(2);
    open(&mut few, Page::Progress);
    assert!(charts(&few) == 0 && few.panel_text().contains("No habit stands out"));

    let mut table = after_losing(7);
    open(&mut table, Page::Progress);
    let habits = table.rows().split_off(1);
    assert!(charts(&table) == 2 && (1..=3).contains(&habits.len()));
    let Action::Open(Page::Habit(habit, _)) = habits[0].action else {
        panic!("a habit leads nowhere")
    };
    table.click(&habits[0].label);
    assert!(table.panel_text().contains("of your last 7 games"), "{}", table.panel_text());
    let lesson = Page::Lesson(LessonId::for_habit(habit).unwrap());
    assert_eq!(table.rows()[0].action, Action::Open(lesson));
    let example = table.rows().remove(1).label;
    table.click(&example);
    assert!(table.questions.is_empty() && table.panel().title == "Review");
    assert!(matches!(&table.panel().blocks[1], Block::Heading(it) if it.starts_with(&example)));
    table.keys("^");
    table.click("Drill");
    let examples = due(&table).into_iter().filter(|drill| drill.mistake.habit == Some(habit));
    assert_eq!(table.meter("To go"), examples.count().to_string());
}

#[test]
fn the_backlog_shows_its_progress_and_can_be_stopped_and_taken_up_again() {
    let mut table = after_losing(3);
    table.send(Event::Action(Action::Open(Page::Progress)));
    while !table.panel_text().contains("Reviewing game 2 of 3") {
        table.think();
    }
    assert!(!table.panel_text().contains("No habit"));
    table.keys("p");
    table.think_it_through();
    assert!(table.panel_text().contains("not reviewed yet"));
    assert!(!table.app.is_thinking() && table.store.borrow().notes.len() == 2);
    table.keys("p");
    assert!(table.panel_text().contains("Reviewing game 1 of 2"));
    table.keys("pp");
    table.think_it_through();
    assert_eq!(table.store.borrow().notes.len(), 6);
}

#[test]
fn a_right_answer_names_the_old_games_move_in_its_reason() {
    let mut table = after_losing(1);
    open(&mut table, Page::Drill(Selection::Due));
    let drills = due(&table);
    answer(&mut table, &drills, true);
    assert!(table.view().announcement.text.contains("In your game you moved"));
    let Block::Text(reason) = &table.panel().blocks[2] else { panic!("no reason") };
    let played = format!("oving {}", drills[0].mistake.played);
    assert!(reason.text.contains(&played) && !reason.text.contains("Your move"), "{}", reason.text);
}

#[test]
fn the_turning_point_and_the_deepest_fall_of_every_game_are_drilled() {
    let mut blunders = 0;
    for seed in 1..=6 {
        let mut table = Table::coached(&format!("seed={seed}"));
        table.play(9999, 10);
        open(&mut table, Page::Drill(Selection::Due));
        let review = Coach::shipped().review(table.game(), Target::default(), &|| {});
        let cost = |index: &usize| review.moves()[*index].cost();
        let deepest = review.errors().max_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap();
        for index in [review.moments()[0], deepest].into_iter().filter(|it| cost(it) >= 0.08) {
            assert!(due(&table).iter().any(|it| it.mistake.index == index), "{seed}: {index}");
        }
        blunders += usize::from(cost(&deepest) >= 0.2);
    }
    assert!(blunders >= 3);
}
