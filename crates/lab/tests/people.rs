//! The coach against players that it was not trained on. `benches/review` has the full samples.
#![allow(dead_code, reason = "the benchmark uses the rest")]

#[path = "../benches/review/costs.rs"]
mod costs;
#[path = "../benches/review/habits.rs"]
mod habits;
#[path = "../benches/review/people.rs"]
mod people;

use costs::{Effort, Tally};
use habits::Pupil;
use std::path::Path;
use twenty48_coach::{Coach, Habit, Target, diagnose};
use twenty48_rules::Game;

fn people_s_games() -> Vec<Game> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/games");
    costs::people_s_games(&folder).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn costly_moves_are_flagged_and_harmless_ones_are_not_in_every_corner() {
    let target = Target::default();
    let truths = costs::truths(target, &people_s_games(), &Effort { boards: 8, games: 300 });
    let tally @ Tally { costly, harmless, hint_loses } =
        costs::tally(&mut Coach::shipped(), target, truths.iter());
    // The benchmark aims at 85% and 8%. So few boards and games may miss each by some points.
    assert!(costly[0] >= 8 * 10 && 100 * costly[1] >= 80 * costly[0], "{tally:?}");
    assert!(100 * harmless[1] <= 12 * harmless[0] && hint_loses[1] <= 0.02, "{tally:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn a_person_s_review_opens_well_before_the_last_moves() {
    let lost = people_s_games().into_iter().filter(|game| game.board().is_stuck());
    let from_the_end = |game: Game| {
        game.moves()
            - Coach::shipped().review(&game, Target::first_missed(&game), &|| {}).moments()[0]
    };
    let distances: Vec<usize> = lost.map(from_the_end).collect();
    assert!(
        4 * distances.iter().filter(|&&it| it > 4).count() >= 3 * distances.len(),
        "{distances:?}"
    );
}

#[test]
fn a_planted_habit_is_named_first_and_its_advice_raises_the_score() {
    let diagnosis = |pupil: Pupil| diagnose(&pupil.digests(0)).first().map(|it| it.kind);
    assert_eq!(diagnosis(Pupil::default()), None);
    for habit in Habit::ALL.map(Some) {
        let pupil = Pupil { habit, follows_advice: false };
        assert_eq!(diagnosis(pupil), habit);
        let scores = [pupil, Pupil { follows_advice: true, ..pupil }].map(|it| it.mean_score(24));
        assert!(scores[1] > scores[0], "{habit:?}: {scores:?}");
    }
}
