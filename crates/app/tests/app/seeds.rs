//! A link or a seed that names tiles which the player may have seen.

use crate::table::Table;
use twenty48_app::Event;

#[test]
fn a_finished_games_own_link_deals_it_again_as_assisted() {
    let mut table = Table::new("size=3");
    table.play(9999, 10);
    table.keys("c");
    let query = table.given.split_once('?').unwrap().1.to_owned();
    for query in [query.clone(), format!("{query}&mode=sprint"), format!("{query}&goal=64")] {
        let again = table.reopen(&query, 1000);
        assert!(again.game().is_assisted() && again.game().moves() == 0, "{query}");
        assert!(again.notice().contains("assisted"));
    }
    assert!(!table.reopen(&query.replace("3x3", "4x4"), 0).game().is_assisted());
    assert!(!Table::new(&query).game().is_assisted());
}

#[test]
fn a_friends_link_resumes_its_game_after_another_was_played() {
    let mut table = Table::new("seed=friend");
    table.play(5, 10);
    let begun = table.game().clone();
    table.keys("n");
    table.play(3, 10);
    assert_eq!(*table.reopen("seed=friend", 1000).game(), begun);
    table.send(Event::Import("https://example.org/?seed=friend".into()));
    assert_eq!((table.game(), table.history().games().len()), (&begun, 2));
}

#[test]
fn a_game_whose_record_was_imported_is_assisted_but_not_one_whose_link_was() {
    let mut friend = Table::new("seed=friend");
    friend.play(5, 10);
    let table = Table::with_board(&friend.game().to_string());
    assert!(table.reopen("seed=friend", 0).game().is_assisted());

    let mut table = Table::new("");
    crate::importing::import(&mut table, &["https://example.org/?seed=friend".into()], true);
    assert!(!table.reopen("seed=friend", 0).game().is_assisted());
}
