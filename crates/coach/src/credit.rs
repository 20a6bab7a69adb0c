//! Who gets the credit for each move of a game, according to its log.

use serde::{Deserialize, Serialize};
use twenty48_rules::{Event, Game, Help};

/// Who gets the credit for a move. Only the player's own moves count toward accuracy, habits and
/// drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    /// The player chose it unaided.
    Own,
    /// A hint had been shown for its board, or autoplay made it.
    Helped,
    /// It belongs to the game that this one is a retry of.
    Inherited,
}

impl Credit {
    /// The credit for each move of `game` that was not undone. In the log, autoplay lasts until the
    /// next event that is not a move.
    pub fn of_moves(game: &Game) -> Vec<Self> {
        // One for each move so far, and one for the move to come.
        let (mut credits, mut is_autoplay) = (vec![Self::Own], false);
        for entry in game.log() {
            let next = credits.len() - 1;
            match entry.event {
                Event::Move(..) => {
                    if is_autoplay {
                        credits[next] = Self::Helped;
                    }
                    credits.push(Self::Own);
                    continue;
                }
                Event::Help(Help::Hint) => credits[next] = Self::Helped,
                Event::Help(Help::Retry) => credits[..next].fill(Self::Inherited),
                Event::Undo => {
                    credits.pop();
                    // A hint that was seen on that board still helps.
                    if credits[next - 1] == Self::Inherited {
                        credits[next - 1] = Self::Own;
                    }
                }
                _ => {}
            }
            is_autoplay = entry.event == Event::Help(Help::Autoplay);
        }
        credits.pop();
        credits
    }
}

#[cfg(test)]
mod tests {
    use super::{Credit::*, *};
    use twenty48_rules::{Entry, Rules, Seed};

    /// `m` moves, `u` undoes, `h` hints, `a` starts autoplay, `c` stops it and `r` retries.
    fn credits(script: &str) -> Vec<Credit> {
        let mut game = Game::new(Rules::default(), Seed::from_text("credit"));
        for letter in script.chars() {
            let mut log = |event| game.apply(Entry { event, millis: 0 }).unwrap();
            match letter {
                'u' => log(Event::Undo),
                'h' => log(Event::Help(Help::Hint)),
                'a' => log(Event::Help(Help::Autoplay)),
                'c' => log(Event::Clock),
                'r' => game = game.branch(game.moves()),
                _ => drop(game.play(game.legal().next().unwrap()).unwrap()),
            }
        }
        Credit::of_moves(&game)
    }

    #[test]
    fn hints_autoplay_and_retries_mark_their_moves_and_no_others() {
        assert_eq!(credits("mhmm"), [Own, Helped, Own]);
        assert_eq!(credits("mammcm"), [Own, Helped, Helped, Own]);
        assert_eq!(credits("hmumm"), [Helped, Own]);
        assert_eq!(credits("mhumm"), [Own, Own]);
        assert_eq!(credits("mmrm"), [Inherited, Inherited, Own]);
        assert_eq!(credits("mmrumm"), [Inherited, Own, Own]);
    }
}
