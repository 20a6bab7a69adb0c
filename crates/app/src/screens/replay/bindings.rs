//! What can be done in a replay.

use crate::action::{Action, ReplayCommand as Command};

bindings! {
    PREVIOUS: Action::Replay(Command::Step(-1)), [Arrow(Left)], previous, icon LESS, help about_step;
    NEXT: Action::Replay(Command::Step(1)), [Arrow(Right)], next, icon MORE, help about_step;
    LEAP_BACK: Action::Replay(Command::Leap(-1)), [Arrow(Up)], previous, help about_leap;
    LEAP_ON: Action::Replay(Command::Leap(1)), [Arrow(Down)], next, help about_leap;
    FAR_BACK: Action::Replay(Command::Step(-100)), [PageUp], previous, help about_far;
    FAR_ON: Action::Replay(Command::Step(100)), [PageDown], next, help about_far;
    START: Action::Seek(0.0), [Home], previous, help about_ends;
    END: Action::Seek(1.0), [End], next, help about_ends;
    NEXT_MOMENT: Action::Replay(Command::Leap(1)), [], next_moment, icon FLAG, help about_moment;
    PLAY: Action::Replay(Command::PlayThrough), [Char('p'), Char(' ')], play,
        icon PLAY_PAUSE, help about_play_through;
    REVIEW: Action::Replay(Command::Review), [Char('r')], review, icon REVIEW;
    BRANCH: Action::Replay(Command::Branch), [Enter], play_on_here, icon BRANCH, help about_branch;
    ANALYSE: Action::Replay(Command::Analyse), [Char('e')], analyse, icon LENS, help about_analyse;
    DRILL: Action::Replay(Command::Drill), [Char('x')], drill, icon TARGET, help about_drill;
}
