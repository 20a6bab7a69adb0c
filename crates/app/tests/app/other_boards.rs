//! A screen that shows another board keeps every game action from the game underneath.

use crate::table::Table;
use twenty48_app::{Action, Event, Page, Selection, Subject};
use twenty48_rules::Direction;

#[test]
fn no_action_of_the_board_reaches_the_game_from_a_replay_an_analysis_or_a_drill() {
    let screens = [
        Event::Key(twenty48_app::Key::Char('v')),
        Event::Action(Action::Open(Page::Analysis(Subject::Last))),
        Event::Action(Action::Open(Page::Drill(Selection::Due))),
    ];
    for (screen, is_under_help) in screens.iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut table = Table::new("seed=1");
        table.play(6, 0);
        let (game, buttons) = (table.game().clone(), table.view().buttons);
        let buttons = buttons.iter().map(|button| button.action);
        let actions =
            buttons.filter(|&it| it != Action::NEW_GAME && it != Action::Open(Page::Menu));
        table.send(screen.clone());
        if is_under_help {
            table.keys("?");
        }
        let depth = table.view().depth;
        for action in
            actions.chain([Action::UNDO, Action::REDO]).chain(Direction::ALL.map(Action::Move))
        {
            table.send(Event::Action(action));
            table.think();
            assert_eq!((table.game(), table.view().depth), (&game, depth), "{screen:?} {action:?}");
        }
        assert!(depth > 0 && table.store.borrow().holds(&game));
    }
}

#[test]
fn undo_and_redo_step_through_a_replay() {
    let mut table = Table::new("seed=1");
    table.play(6, 0);
    table.keys("v");
    for action in [Action::REDO, Action::REDO, Action::UNDO] {
        table.send(Event::Action(action));
    }
    assert_eq!((table.meter("Moves").as_str(), table.game().is_assisted()), ("1/6", false));
}
