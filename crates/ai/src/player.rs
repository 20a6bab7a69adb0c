//! Players: anything that picks a move for a board.

use crate::{Budget, Search};
use twenty48_rules::{Board, Direction, Fours, Game, Refusal, Seed};

/// Picks moves. A player sees a board and the spawn odds, never a game, so it cannot know the
/// next spawn.
///
/// ```
/// use twenty48_ai::{Player, play_out};
/// use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed};
///
/// struct FirstLegal;
///
/// impl Player for FirstLegal {
///     fn choose(&mut self, board: &Board, _: Fours) -> Option<Direction> {
///         board.legal().next()
///     }
/// }
///
/// let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
/// play_out(&mut FirstLegal, &mut game)?;
/// assert!(game.is_over());
/// # Ok::<(), twenty48_rules::Refusal>(())
/// ```
pub trait Player {
    /// A move that changes `board`, or `None` if there is none or the player gives up.
    fn choose(&mut self, board: &Board, fours: Fours) -> Option<Direction>;
}

/// Lets `player` move until the game is over or the player gives up.
///
/// # Errors
/// If the player picks a move that changes nothing. The game keeps the moves before it.
pub fn play_out(player: &mut (impl Player + ?Sized), game: &mut Game) -> Result<(), Refusal> {
    while !game.is_over()
        && let Some(direction) = player.choose(game.board(), game.rules().fours())
    {
        game.play(direction)?;
    }
    Ok(())
}

/// Picks evenly among the moves that change the board.
#[derive(Clone, Debug)]
pub struct Random {
    stream: Seed,
    choices: u32,
}

impl Random {
    /// A player whose choices follow from `seed`. That may be the game's own seed: choices are
    /// drawn from `seed.nth(u64::MAX)`, and so are unrelated to the spawns.
    pub fn new(seed: Seed) -> Self {
        Self { stream: seed.nth(u64::MAX), choices: 0 }
    }
}

impl Player for Random {
    fn choose(&mut self, board: &Board, _: Fours) -> Option<Direction> {
        let (mut legal, mut count) = (Direction::ALL, 0);
        for (direction, is_legal) in Direction::ALL.into_iter().zip(board.legal_mask()) {
            legal[count] = direction;
            count += usize::from(is_legal);
        }
        let draw = self.stream.draw(self.choices) as usize;
        self.choices = self.choices.wrapping_add(1);
        legal[..count].get(((draw >> 16) * count) >> 16).copied()
    }
}

/// Takes the move that scores most at once. Ties go to the first of up, down, left and right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, board: &Board, _: Fours) -> Option<Direction> {
        let gain = |direction| Some((board.slide(direction)?.1, direction));
        let gains = Direction::ALL.into_iter().filter_map(gain);
        gains.rev().max_by_key(|&(gained, _)| gained).map(|(_, direction)| direction)
    }
}

/// Takes the move that a [`Search`] finds best. Under a node budget it spends less than
/// [`Search::advise`] on first moves that look bad, and so looks further along the others. With a
/// network, it spends its whole budget only on a close choice on a risky board.
pub struct Ai {
    search: Search,
    budget: Budget,
}

impl Ai {
    /// A player that spends `budget` on each move.
    pub fn new(search: Search, budget: Budget) -> Self {
        Self { search, budget }
    }
}

impl Player for Ai {
    fn choose(&mut self, board: &Board, fours: Fours) -> Option<Direction> {
        self.search.choose(board, fours, self.budget)
    }
}
