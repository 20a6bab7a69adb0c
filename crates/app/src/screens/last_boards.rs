//! Where past games stand, for the pages that show their boards.

use crate::context::Context;
use twenty48_games::stats::Summary;
use twenty48_games::storage::GameId;
use twenty48_rules::Board;

/// A game is replayed to find its board, and a longer one than this would hold up the page.
const MOST_MOVES: usize = 30_000;

#[derive(Default)]
pub struct LastBoards {
    /// `None` for a game that could not be read.
    read: Vec<(GameId, Option<Board>)>,
}

impl LastBoards {
    /// Reads the games that it lacks, one at a time. Call it after each event.
    pub fn load(&mut self, games: impl IntoIterator<Item = GameId>, context: &mut Context) {
        for id in games {
            let is_shown = context.library.history().find(id).is_some_and(is_shown);
            if is_shown && self.read.iter().all(|(known, _)| *known != id) {
                let Ok(game) = context.library.fetch_in_background(id) else { return };
                self.read.push((id, game.map(|game| *game.board())));
            }
        }
    }

    /// An empty board stands in until the game is read, so that nothing moves when it comes.
    pub fn get(&self, id: GameId, game: &Summary) -> Board {
        let read = self.read.iter().find(|(known, _)| *known == id).and_then(|(_, board)| *board);
        read.unwrap_or(Board::empty(game.size))
    }
}

/// A timed game's board stays hidden while its clock is stopped.
pub fn is_shown(game: &Summary) -> bool {
    game.moves <= MOST_MOVES && (!game.mode.is_timed() || game.over || game.imported)
}
