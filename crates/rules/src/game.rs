use crate::{
    Board, Direction, Entry, Event, Help, Invalid, Mode, Problem, Refusal, Rules, Seed, Spawn,
    Tile, limits,
};

/// A position is kept every this many moves, so an undo or a jump replays only a few.
const CHECKPOINT_GAP: usize = 128;

/// A game: its rules, its start and the log of all that has happened since.
///
/// `Display` writes its record and `FromStr` reads one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: Seed,
    /// Whether the seed gave the opening, and so must give every spawn.
    dealt: bool,
    log: Vec<Entry>,
    /// The moves that have not been taken back.
    line: Vec<(Direction, Spawn, u32)>,
    /// The redo stack: the moves that have been taken back, the latest on top.
    undone: Vec<(Direction, Spawn)>,
    checkpoints: Vec<Position>,
    now: Position,
    milestones: Vec<Milestone>,
    assisted: bool,
    has_ever_won: bool,
}

/// A board with the score that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The tiles.
    pub board: Board,
    /// The points so far.
    pub score: u64,
}

/// The result of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The sum of the tiles that merges made.
    pub gained: u64,
    /// The new tile.
    pub spawn: Spawn,
    /// This move reached the goal for the first time. True once a game, undos included.
    pub first_win: bool,
}

/// One move of a game, with the board it was played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The board and score before the move.
    pub before: Position,
    /// The move.
    pub direction: Direction,
    /// The tile that followed.
    pub spawn: Spawn,
    /// The game's clock at the move.
    pub millis: u32,
}

/// The move that made a new largest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestone {
    /// The new largest tile.
    pub tile: Tile,
    /// The move's number, from 1.
    pub moves: usize,
    /// The game's clock at that move.
    pub millis: u32,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// No direction changes the board.
    Stuck,
    /// A sprint reached its goal.
    Goal,
    /// A blitz ran out of time.
    Time,
    /// The move limit was reached.
    Moves,
}

impl Game {
    /// The most events in a log: moves, undos and the rest.
    pub const MAX_ENTRIES: usize = limits::MAX_ENTRIES;
    /// The largest starting score. It keeps every score exact in JSON.
    pub(crate) const MAX_START_SCORE: u64 = 1 << 50;

    /// A game with two opening tiles, and every spawn from `seed`.
    ///
    /// ```
    /// use twenty48_rules::{Game, Rules, Seed};
    ///
    /// let game = Game::new(Rules::default(), Seed::from_text("hello"));
    /// assert_eq!(game.board().empty_cells().count(), 14);
    /// assert_eq!(game, Game::new(Rules::default(), Seed::from_text("hello")));
    /// ```
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let board = seed.opening(rules.size(), rules.fours());
        Self::starting(rules, seed, Position { board, score: 0 }, true)
    }

    /// A game from a given position, whose size replaces that of `rules`. Moves that are played
    /// spawn from `seed`; moves that are [applied](Game::apply) may bring any spawn.
    ///
    /// ```
    /// use twenty48_rules::{Game, Position, Rules, Seed};
    ///
    /// let start = Position { board: "1024 1024 0 / 0 0 0".parse()?, score: 18_000 };
    /// let game = Game::from_position(Rules::default(), Seed::from_bits(1), start)?;
    /// assert_eq!((game.rules().size().cells(), game.score()), (6, 18_000));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(rules: Rules, seed: Seed, start: Position) -> Result<Self, Invalid> {
        if start.score > Self::MAX_START_SCORE {
            return Err(Problem::ScoreTooLarge(Self::MAX_START_SCORE).into());
        }
        if start.board.top().is_empty() {
            return Err(Problem::NoTile.into());
        }
        Ok(Self::starting(rules.with_size(start.board.size()), seed, start, false))
    }

    fn starting(rules: Rules, seed: Seed, start: Position, dealt: bool) -> Self {
        Self {
            rules,
            seed,
            dealt,
            log: Vec::new(),
            line: Vec::new(),
            undone: Vec::new(),
            checkpoints: vec![start],
            now: start,
            milestones: Vec::new(),
            assisted: false,
            has_ever_won: start.board.top() >= rules.goal(),
        }
    }

    /// Makes a move, with no time passing.
    ///
    /// ```
    /// use twenty48_rules::{Direction, Game, Position, Refusal, Rules, Seed};
    ///
    /// let start = Position { board: "1024 1024 0 / 0 0 0".parse()?, score: 0 };
    /// let mut game = Game::from_position(Rules::default(), Seed::from_bits(1), start)?;
    /// assert_eq!(game.play(Direction::Up), Err(Refusal::Blocked(Direction::Up)));
    /// let turn = game.play(Direction::Left)?;
    /// assert_eq!((turn.gained, turn.first_win), (2048, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, direction: Direction) -> Result<Turn, Refusal> {
        self.play_at(direction, self.millis())
    }

    /// Makes a move when the game's clock reads `millis`.
    pub fn play_at(&mut self, direction: Direction, millis: u32) -> Result<Turn, Refusal> {
        self.make_move(direction, None, millis)
    }

    /// Takes back the last move and its points. The same move then brings the same tile.
    ///
    /// ```
    /// use twenty48_rules::{Game, Rules, Seed};
    ///
    /// let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
    /// let opening = *game.board();
    /// game.play(game.legal().next().unwrap())?;
    /// game.undo()?;
    /// assert_eq!(*game.board(), opening);
    /// assert!(game.is_assisted());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.apply(Entry { event: Event::Undo, millis: self.millis() })
    }

    /// The move that [`Game::redo`] would make.
    pub fn undone(&self) -> Option<Direction> {
        self.undone.last().map(|&(direction, _)| direction)
    }

    /// Makes the move that was last taken back again, with the same new tile.
    ///
    /// ```
    /// use twenty48_rules::{Game, Rules, Seed};
    ///
    /// let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
    /// game.play(game.legal().next().unwrap())?;
    /// let board = *game.board();
    /// game.undo()?;
    /// game.redo()?;
    /// assert_eq!(*game.board(), board);
    /// # Ok::<(), twenty48_rules::Refusal>(())
    /// ```
    pub fn redo(&mut self) -> Result<Turn, Refusal> {
        self.redo_at(self.millis())
    }

    /// As [`Game::redo`], when the game's clock reads `millis`.
    pub fn redo_at(&mut self, millis: u32) -> Result<Turn, Refusal> {
        let &(direction, spawn) = self.undone.last().ok_or(Refusal::NothingToRedo)?;
        self.make_move(direction, Some(spawn), millis)
    }

    /// Adds any event to the game, if the rules allow it. Records load through this.
    ///
    /// ```
    /// use twenty48_rules::{Direction, Entry, Event, Game, Position, Rules, Seed, Spawn, Tile};
    ///
    /// // Follows a game that is played elsewhere, where a 4 fell on the last cell.
    /// let start = Position { board: "2 2 / 0 0".parse()?, score: 0 };
    /// let mut game = Game::from_position(Rules::default(), Seed::from_bits(1), start)?;
    /// let spawn = Spawn::new(3, Tile::FOUR).unwrap();
    /// game.apply(Entry { event: Event::Move(Direction::Left, spawn), millis: 500 })?;
    /// assert_eq!(game.board().to_string(), "4 0 / 0 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.check_can_log(entry.millis)?;
        match entry.event {
            Event::Move(direction, spawn) => {
                return self.make_move(direction, Some(spawn), entry.millis).map(drop);
            }
            Event::Undo if self.is_out_of_time(entry.millis) => return Err(Refusal::Over),
            Event::Undo => self.take_back()?,
            Event::Help(_) => self.assisted = true,
            Event::Clock => {}
        }
        self.log.push(entry);
        Ok(())
    }

    fn check_can_log(&self, millis: u32) -> Result<(), Refusal> {
        if millis < self.millis() || self.rules.time_limit().is_some_and(|limit| millis > limit) {
            return Err(Refusal::Time);
        }
        if self.log.len() >= Self::MAX_ENTRIES { Err(Refusal::LogFull) } else { Ok(()) }
    }

    fn make_move(
        &mut self,
        direction: Direction,
        recorded: Option<Spawn>,
        millis: u32,
    ) -> Result<Turn, Refusal> {
        if self.is_out_of_time(millis) || self.is_over() {
            return Err(Refusal::Over);
        }
        self.check_can_log(millis)?;
        let (slid, gained) = self.now.board.slide(direction).ok_or(Refusal::Blocked(direction))?;
        let seeded = self.seed.spawn(self.line.len() as u32 + 2, &slid, self.rules.fours());
        let spawn = recorded.or(seeded).ok_or(Refusal::SpawnMisplaced)?;
        let board = slid.with_spawn(spawn).ok_or(Refusal::SpawnMisplaced)?;
        if self.dealt && seeded != Some(spawn) {
            return Err(Refusal::SpawnUnseeded);
        }

        self.log.push(Entry { event: Event::Move(direction, spawn), millis });
        self.line.push((direction, spawn, millis));
        if self.undone.pop() != Some((direction, spawn)) {
            self.undone.clear();
        }
        let top = board.top();
        if top > self.now.board.top() {
            self.milestones.push(Milestone { tile: top, moves: self.line.len(), millis });
        }
        self.now = Position { board, score: self.now.score + gained };
        if self.line.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.now);
        }
        let first_win = top >= self.rules.goal() && !self.has_ever_won;
        self.has_ever_won |= first_win;
        Ok(Turn { gained, spawn, first_win })
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        let (direction, spawn, _) = self.line.pop().ok_or(Refusal::NothingToUndo)?;
        self.undone.push((direction, spawn));
        let moves = self.line.len();
        self.checkpoints.truncate(moves / CHECKPOINT_GAP + 1);
        self.milestones.pop_if(|milestone| milestone.moves > moves);
        self.now = self.position(moves);
        self.assisted = true;
        Ok(())
    }

    /// A new, assisted game that has made this one's first `moves` moves.
    ///
    /// ```
    /// use twenty48_rules::{Game, Rules, Seed};
    ///
    /// let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
    /// while let Some(direction) = game.legal().next() {
    ///     game.play(direction)?;
    /// }
    /// let retry = game.branch(10);
    /// assert_eq!(*retry.board(), game.position(10).board);
    /// assert!(game.is_over() && !retry.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn branch(&self, moves: usize) -> Self {
        let mut branch = Self::starting(self.rules, self.seed, self.checkpoints[0], self.dealt);
        let kept = self.line.iter().take(moves);
        for &(direction, spawn, millis) in kept {
            branch
                .make_move(direction, Some(spawn), millis)
                .expect("the move was legal in this game");
        }
        let retry = Entry { event: Event::Help(Help::Retry), millis: branch.millis() };
        branch.apply(retry).expect("a line is shorter than a full log");
        branch
    }

    /// The position after `moves` moves, or the present one if fewer were made.
    pub fn position(&self, moves: usize) -> Position {
        let moves = moves.min(self.line.len());
        let since = &self.line[moves - moves % CHECKPOINT_GAP..moves];
        let checkpoint = self.checkpoints[moves / CHECKPOINT_GAP];
        since.iter().fold(checkpoint, |at, &(direction, spawn, _)| at.after(direction, spawn))
    }

    /// The moves that have not been undone, from number `skipped` on. Skipping replays few moves.
    ///
    /// ```
    /// use twenty48_rules::{Game, Rules, Seed};
    ///
    /// let mut game = Game::new(Rules::default(), Seed::from_text("hello"));
    /// while let Some(direction) = game.legal().next() {
    ///     game.play(direction)?;
    /// }
    /// let points = game.steps(0).filter_map(|step| step.before.board.slide(step.direction));
    /// assert_eq!(points.map(|(_, gained)| gained).sum::<u64>(), game.score());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self, skipped: usize) -> impl Iterator<Item = Step> {
        let moves = self.line.get(skipped..).unwrap_or_default().iter();
        moves.scan(self.position(skipped), |at, &(direction, spawn, millis)| {
            let before = std::mem::replace(at, at.after(direction, spawn));
            Some(Step { before, direction, spawn, millis })
        })
    }

    /// The rules it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of its spawns.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Whether the seed dealt the opening and every spawn, as it does for [`Game::new`].
    pub fn is_dealt(&self) -> bool {
        self.dealt
    }

    /// The board now.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many moves have been made and not undone.
    pub fn moves(&self) -> usize {
        self.line.len()
    }

    /// The game's clock at its last event.
    pub fn millis(&self) -> u32 {
        self.log.last().map_or(0, |entry| entry.millis)
    }

    /// Every event so far, undone moves included.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// Each new largest tile, in order.
    pub fn milestones(&self) -> &[Milestone] {
        &self.milestones
    }

    /// Whether the player has used undo or any [`Help`].
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether the goal tile, or a larger one, is on the board. A won game may go on.
    pub fn is_won(&self) -> bool {
        self.now.board.top() >= self.rules.goal()
    }

    /// Whether no move can be made.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        if self.rules.mode() == Mode::Sprint && self.is_won() {
            Some(Ending::Goal)
        } else if self.now.board.is_stuck() {
            Some(Ending::Stuck)
        } else if self.is_out_of_time(self.millis()) {
            Some(Ending::Time)
        } else {
            (self.line.len() >= self.rules.move_limit() as usize).then_some(Ending::Moves)
        }
    }

    /// The moves that can be made now, in the order of [`Direction::ALL`].
    pub fn legal(&self) -> impl Iterator<Item = Direction> + use<> {
        let over = self.is_over();
        self.now.board.legal().filter(move |_| !over)
    }

    fn is_out_of_time(&self, millis: u32) -> bool {
        self.rules.time_limit().is_some_and(|limit| millis >= limit)
    }
}

impl Position {
    fn after(&self, direction: Direction, spawn: Spawn) -> Self {
        let (slid, gained) = self.board.slide(direction).expect("a logged move is legal");
        let board = slid.with_spawn(spawn).expect("a logged spawn is on an empty cell");
        Self { board, score: self.score + gained }
    }
}
