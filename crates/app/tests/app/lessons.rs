//! The lessons: that what they claim is true, and how they are played.

use crate::table::Table;
use twenty48_app::lessons::LessonId;
use twenty48_app::{Action, Event, Page};
use twenty48_coach::{Coach, Habit, Target};
use twenty48_rules::{Direction, Fours, Seed};

fn shown(table: &Table) -> String {
    table.view().board.tiles.to_string()
}

/// Follows the hints to the end of the lesson that is open.
fn finish(table: &mut Table) {
    for _ in 0..200 {
        match table.banner() {
            banner if banner.starts_with("Lesson done!") => return,
            banner if banner.is_empty() => table.keys("i"),
            _ => {}
        }
        table.think();
        table.keys("\n");
    }
    panic!("the hints did not finish the lesson");
}

#[test]
fn the_coach_faults_no_answer_and_every_other_move() {
    for lesson in LessonId::all().map(LessonId::lesson) {
        for (step, task) in lesson.tasks.iter().enumerate() {
            let board = lesson.board(step);
            let hint = Coach::shipped().hint(&board, Fours::CLASSIC, Target::default());
            let points = |way| board.slide(way).unwrap().1;
            let most_points = board.legal().map(points).max().unwrap();
            assert!(task.answers.iter().all(|&way| board.can_slide(way)), "{board}");
            assert!(board.legal().count() > task.answers.len(), "no move is wrong on {board}");
            for way in board.legal() {
                // No move is an error on the first, open boards, which only ask for a merge.
                let merges_less = lesson.name == "merging" && points(way) < most_points;
                let is_wrong = merges_less || hint.verdict(way).unwrap().is_error();
                assert_eq!(task.answers.contains(&way), !is_wrong, "{way} on {board}");
            }
        }
    }
}

#[test]
fn each_last_board_takes_about_a_minute_and_the_hints_nearly_always_finish_it() {
    let mut coach = Coach::shipped();
    for lesson in LessonId::all().map(LessonId::lesson) {
        let mut length = |seed| {
            let mut board = lesson.board(lesson.tasks.len());
            (1..=100).find(|&number| {
                let hint = coach.hint(&board, Fours::CLASSIC, Target::default());
                let best = lesson.aim.advice(&board, &hint);
                let Some((slid, _)) = best.and_then(|best| board.slide(best)) else { return false };
                let spawn = Seed::from_bits(1).nth(seed).spawn(number, &slid, Fours::CLASSIC);
                board = slid.with_spawn(spawn.unwrap()).unwrap();
                lesson.aim.is_met(&board)
            })
        };
        let mut lengths = Vec::from_iter((0..20).filter_map(&mut length));
        lengths.sort();
        assert!(
            lengths.len() >= 18 && (4..=30).contains(&lengths[10]),
            "{}: {lengths:?}",
            lesson.name
        );
    }
}

#[test]
fn every_habit_has_a_lesson() {
    assert_eq!(Habit::ALL.into_iter().find(|&it| LessonId::for_habit(it).is_none()), None);
}

#[test]
fn a_wrong_move_shows_what_comes_of_it_and_a_second_brings_the_answer() {
    let mut table = Table::new("learn=jam");
    let start = shown(&table);
    for advised in [None, Some(Direction::Right)] {
        table.keys("a");
        assert!(table.view().board.tiles.is_stuck() && table.banner().starts_with("Game over!"));
        table.keys("\n");
        assert_eq!((shown(&table), table.view().board.advised), (start.clone(), advised));
    }
    table.keys("d");
    assert_eq!(table.banner(), "Correct!");
}

#[test]
fn a_held_key_answers_one_task_and_a_later_swipe_goes_on() {
    let mut table = Table::new("learn=1");
    for wait in [0, 600].into_iter().chain([30; 60]) {
        table.wait(wait);
        table.keys("a");
    }
    assert_eq!((table.banner().as_str(), table.meter("Step").as_str()), ("Correct!", "1/4"));
    table.wait(1000);
    table.send(Event::Swipe(Direction::Left));
    assert_eq!((table.banner().as_str(), table.meter("Step").as_str()), ("", "2/4"));
}

#[test]
fn a_newcomer_is_led_through_every_lesson_and_back_to_an_untouched_game() {
    let mut table = Table::coached("");
    table.send(Event::Action(table.view().instructions.unwrap().button.unwrap().action));
    for id in LessonId::all() {
        table.keys("\n");
        assert_eq!(table.view().bookmark.unwrap(), format!("learn={}", id.lesson().name));
        finish(&mut table);
        assert!(table.view().board.celebration.is_some());
    }
    table.press("Play a game");
    assert!(table.view().depth == 0 && table.game().log().is_empty());
    assert!(table.view().instructions.unwrap().button.is_none());
    table.keys("^");
    assert_eq!(table.rows()[1].label, "Drill your mistakes");
}

#[test]
fn lessons_done_in_two_tabs_and_on_another_device_add_up() {
    let mut first = Table::coached("learn=merging");
    let mut second = first.reopen("learn=row", 0);
    let mut elsewhere = Table::coached("learn=corner");
    [&mut first, &mut second, &mut elsewhere].into_iter().for_each(finish);
    elsewhere.send(Event::Action(Action::BackUp));
    first.send(Event::Import(elsewhere.given));
    let mut later = first.reopen("", 0);
    later.keys("^");
    let next = later.rows().remove(1);
    assert_eq!([next.label, next.value], ["Lesson: The way to avoid", "3 of 7"]);
}

#[test]
fn a_link_opens_the_list_and_a_wrong_one_names_the_lessons() {
    assert_eq!(Table::new("learn").panel().title, "Lessons");
    for wrong in ["learn=8", "learn=0", "learn=chess"] {
        assert!(Table::new(wrong).notice().contains("those are merging, corner, row"), "{wrong}");
    }
}

#[test]
fn a_lost_game_suggests_the_lesson_for_what_went_wrong() {
    let suggested = |mut table: Table| {
        table.store.borrow_mut().has_networks = true;
        table.keys("r");
        table.think_it_through();
        assert!(table.panel_text().contains("To work on"));
        table.rows().into_iter().find_map(|row| match row.action {
            Action::Open(Page::Lesson(id)) => Some(id.lesson().name),
            _ => None,
        })
    };
    let mut circling = Table::new("seed=1");
    circling.keys(&"wdsa".repeat(200));
    assert!(circling.game().is_over());
    assert_eq!(suggested(circling), Some("corner"));
    for (board, key, lesson) in [
        ("4 8 2 8 / 8 32 4 4 / 128 64 2 16 / 512 256 128 64", "a", "jam"),
        ("0 0 0 0 / 0 0 0 0 / 32 16 0 0 / 1024 512 128 64", "w", "row"),
        ("0 4 2 4 / 0 8 16 2 / 0 32 64 8 / 2 1024 256 64", "a", "recovery"),
    ] {
        let mut table = Table::with_board(board);
        table.keys(key);
        assert_eq!(suggested(table), Some(lesson), "{board}");
    }
}
