//! The analysis board: any position, with the coach's view of every move from it.

mod bindings;
mod editor;
mod panel;

pub use bindings::*;

use super::play::is_race_under_way;
use super::{Halt, Response, Screen, Transition, opening};
use crate::action::{Action, AnalysisCommand as Command, Subject};
use crate::binding::{Binding, digits};
use crate::context::Context;
use crate::event::Incoming;
use crate::options::analysis_form;
use crate::settings::cycle;
use crate::sound::Cue;
use crate::view::{MotionKind, Tone, View};
use crate::{Key, LaunchOptions, Now};
use editor::Editor;
use twenty48_ai::Solution;
use twenty48_coach::question::{Job, Reply};
use twenty48_coach::{Aim, Hint, Target};
use twenty48_games::import;
use twenty48_games::storage::GameId;
use twenty48_rules::{Board, Direction, Event, Fours, Help, Position, Refusal, Size, Tile};

/// A line keeps this many positions, and then forgets the oldest.
const LONGEST_LINE: usize = 10_000;

pub struct Analysis {
    fours: Fours,
    target: Target,
    /// Each move and each spell of editing adds a position. The score counts from the first.
    line: Vec<Position>,
    at: usize,
    mode: Mode,
    is_by_hand: bool,
    /// The last board and target that the coach was asked about, and its answer once that has come.
    asked: Option<((Board, Target), Advice)>,
    /// The board that was last stored, to open on next time.
    stored: Option<Board>,
}

enum Advice {
    Awaited,
    Given(Box<Hint>, Option<Aim>),
    Failed,
}

enum Mode {
    Playing,
    Editing(Editor),
    /// A move has been made, and its new tile is to be placed by hand.
    Placing(Editor),
}

pub fn open(context: &mut Context, subject: Subject) -> Response<Analysis> {
    let (id, asked) = match subject {
        Subject::Game(id) => (id, None),
        Subject::Toward(id, target) => (Some(id), Some(target)),
        Subject::Last => {
            let (rules, target) = (context.game().rules(), context.player_target());
            let last = context.preferences.settings().analysis;
            let (board, fours) = last.unwrap_or((Board::empty(rules.size()), rules.fours()));
            return Ok(Analysis::new(board, fours, target, context));
        }
    };
    let present = (context.library.present().id(), context.game_target());
    let ledger = context.library.fetch(id)?;
    let own = if ledger.id() == present.0 { present.1 } else { ledger.summary().review_target() };
    let (board, fours) = (*ledger.game().board(), ledger.game().rules().fours());
    mark_analysed(id, context)?;
    Ok(Analysis::new(board, fours, asked.unwrap_or(own), context))
}

/// Marks a game as assisted if it is still in play. A race under way may not be analysed.
pub fn mark_analysed(id: Option<GameId>, context: &mut Context) -> Response<()> {
    let language = context.language();
    let ledger = context.library.fetch(id)?;
    if is_race_under_way(ledger.game()) && !ledger.is_imported() {
        return Err(Halt::Refused(language.finish_race_first()));
    }
    if context.library.mark_assisted(id)? {
        context.notify(language.now_assisted(), Tone::Caution);
    }
    Ok(())
}

/// Logs a hint if the analysed board is the present game's, however it was reached, since the
/// analysis reveals the next move.
fn note_hint(context: &mut Context) {
    const HINT: Event = Event::Help(Help::Hint);
    if context.library.mark_present_assisted() {
        context.notify(context.language().now_assisted(), Tone::Caution);
    }
    let (game, millis) = (context.game(), context.library.present().millis());
    let is_noted = game.log().last().is_some_and(|entry| entry.event == HINT);
    if !is_noted && !game.is_over() && !context.library.present().is_imported() {
        // A game whose log is full can make no next move.
        _ = context.library.log(HINT, millis);
    }
}

impl Screen for Analysis {
    fn board(&self, context: &Context, _: Now) -> Option<View> {
        Some(self.view(context))
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::from_iter(digits(CLEAR, |it| Action::Analysis(Command::Digit(it))));
        match self.mode {
            Mode::Playing => {}
            Mode::Placing(_) => bindings.push(UNDO.with_keys(&[Key::Escape, Key::Backspace])),
            Mode::Editing(_) => bindings
                .extend([CONFIRM.with_keys(&[Key::Escape]), CLEAR.with_keys(&[Key::Backspace])]),
        }
        bindings.extend(BINDINGS);
        bindings
    }

    fn swipe(&self, direction: Direction) -> Option<Action> {
        Some(Action::Move(direction))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let size = self.position().board.size();
        match (action, &mut self.mode) {
            (Action::Move(way), Mode::Editing(editor) | Mode::Placing(editor)) => {
                editor.step(way, size);
                self.announce_cell(context);
            }
            (Action::Move(way), Mode::Playing) => self.slide(way, context)?,
            (Action::Cell(cell), _) if cell < size.cells() => self.touch(cell, context)?,
            (Action::Analysis(command), _) => return self.run_command(command, context),
            (Action::UNDO, _) => return self.run_command(Command::Step(-1), context),
            (Action::REDO, _) => return self.run_command(Command::Step(1), context),
            _ => return Ok(Transition::Pass),
        }
        Ok(Transition::Stay)
    }

    fn take_file(&mut self, incoming: &Incoming, context: &mut Context) -> bool {
        let Incoming::One(text) = incoming else { return false };
        if LaunchOptions::from_shared(text).is_some() {
            return false;
        }
        let language = context.language();
        match import::read(text, context.library.random_seed()) {
            Ok(game) => {
                (self.mode, self.fours) = (Mode::Playing, game.rules().fours());
                self.push(Position { board: *game.board(), score: 0 });
                context.feedback.stop_animation();
            }
            Err(error) => {
                context.notify(language.import_failed(&language.import_error(&error)), Tone::Bad);
            }
        }
        true
    }

    /// One question is out at a time, so quick edits do not queue up.
    fn advance(&mut self, context: &mut Context) {
        let board = self.position().board;
        if self.stored.replace(board) != Some(board) {
            context.change_settings(|settings| settings.analysis = Some((board, self.fours)));
        }
        let is_asked = self.asked.as_ref().is_some_and(|(asked, _)| *asked == (board, self.target));
        if is_asked || self.is_thinking() || !self.can_be_judged() {
            return;
        }
        if board == *context.game().board() {
            note_hint(context);
        }
        self.asked = Some(((board, self.target), Advice::Awaited));
        context.ask(0, self.fours, Job::Hint { board: Box::new(board), target: self.target });
    }

    fn receive(&mut self, _: u32, reply: Reply, context: &mut Context) {
        let (Reply::Hint(hint, aim), Some((_, answer))) = (reply, &mut self.asked) else { return };
        *answer = Advice::Given(hint, aim);
        if let (Some(best), Mode::Playing) =
            (self.hint().and_then(|(hint, _)| hint.best), &self.mode)
        {
            context.announce(context.language().best_move(best));
        }
    }

    fn is_thinking(&self) -> bool {
        matches!(self.asked, Some((_, Advice::Awaited)))
    }

    /// The board stays marked as asked, so that a coach that fails is not asked again and again.
    fn stop_thinking(&mut self) {
        if let Some((_, answer @ Advice::Awaited)) = &mut self.asked {
            *answer = Advice::Failed;
        }
    }
}

impl Analysis {
    pub fn new(board: Board, fours: Fours, target: Target, context: &mut Context) -> Self {
        context.feedback.stop_animation();
        context.announce(context.language().analysis());
        let is_empty = board.top().is_empty();
        Self {
            fours,
            target,
            line: vec![Position { board, score: 0 }],
            at: 0,
            mode: if is_empty { Mode::Editing(Editor::default()) } else { Mode::Playing },
            is_by_hand: false,
            asked: None,
            stored: None,
        }
    }

    fn position(&self) -> &Position {
        &self.line[self.at]
    }

    /// A small board is not judged during editing, since each unusual position would have to be
    /// solved from scratch.
    fn can_be_judged(&self) -> bool {
        let board = &self.position().board;
        board.legal().next().is_some()
            && match self.mode {
                Mode::Playing => true,
                Mode::Editing(_) => board.size().cells() > Solution::MAX_CELLS,
                Mode::Placing(_) => false,
            }
    }

    /// The coach's answer for the board that is shown.
    fn hint(&self) -> Option<(&Hint, Option<Aim>)> {
        let (asked, Advice::Given(hint, aim)) = self.asked.as_ref()? else { return None };
        (*asked == (self.position().board, self.target) && self.can_be_judged())
            .then_some((hint, *aim))
    }

    fn run_command(&mut self, command: Command, context: &mut Context) -> Response {
        let (board, language) = (self.position().board, context.language());
        let (rows, columns) = (board.size().rows(), board.size().columns());
        let stepped = |side: usize, by: i8| side.saturating_add_signed(by.into());
        match (command, &mut self.mode) {
            (Command::Step(by), _) => self.step(by, context)?,
            (Command::ByHand, _) => self.is_by_hand = !self.is_by_hand,
            (Command::Target(by), _) => {
                let ahead = Target::all().filter(|&it| it.on(&board) == it);
                self.target = cycle(&Vec::from_iter(ahead), self.target.on(&board), by);
            }
            (Command::CopyText, _) => context.copy(board.to_string()),
            (Command::CopyHex, _) => {
                context.copy(editor::hex(&board).ok_or(Halt::Refused(language.no_hex()))?);
            }
            (Command::CopyLink, _) => {
                context.copy(analysis_form(
                    &board,
                    self.fours,
                    context.abilities.address.as_deref(),
                ));
            }

            (Command::Confirm, Mode::Placing(_)) => self.place(Tile::TWO, context)?,
            (Command::Digit(digit @ (2 | 4)), Mode::Placing(_)) => {
                self.place(if digit == 2 { Tile::TWO } else { Tile::FOUR }, context)?;
            }
            (_, Mode::Placing(_)) => return Err(Halt::Refused(language.place_tile())),
            (Command::Turn, _) => self.rearrange(editor::turned(&board), context),
            (Command::Mirror, _) => self.rearrange(editor::mirrored(&board), context),
            (Command::Practise, _) if board.legal().next().is_none() => {
                return Err(Halt::Refused(language.no_legal_move()));
            }
            (Command::Practise, _) => {
                return opening::apply(LaunchOptions::practice(board, Some(self.fours)), context);
            }

            (Command::Edit | Command::Confirm, Mode::Editing(_)) => self.mode = Mode::Playing,
            (Command::Change(by), Mode::Editing(editor)) => {
                let tile = editor.stepped(&board, by);
                self.set(tile, context);
            }
            (Command::Digit(digit), Mode::Editing(editor)) => {
                let tile = editor.type_digit(digit);
                self.set(tile, context);
            }
            (Command::ClearBoard, Mode::Editing(_)) => self.push(empty(board.size())),
            (Command::Rows(by), Mode::Editing(_)) => self.resize(stepped(rows, by), columns),
            (Command::Columns(by), Mode::Editing(_)) => self.resize(rows, stepped(columns, by)),

            (Command::Edit, Mode::Playing) => self.edit(0, context),
            (Command::Confirm, Mode::Playing) => {
                if let Some(best) = self.hint().and_then(|(hint, _)| hint.best) {
                    self.slide(best, context)?;
                }
            }
            (_, Mode::Playing) => return Err(Halt::Refused(language.edit_first())),
        }
        Ok(Transition::Stay)
    }

    fn slide(&mut self, direction: Direction, context: &mut Context) -> Response<()> {
        let Position { board, score } = *self.position();
        let Some((slid, gained)) = board.slide(direction) else {
            context.notify(context.language().refusal(Refusal::Blocked(direction)), Tone::Caution);
            return Ok(());
        };
        let spawn = context.library.random_seed().spawn(0, &slid, self.fours);
        let spawn = spawn.filter(|_| !self.is_by_hand);
        let next = spawn.and_then(|spawn| slid.with_spawn(spawn)).unwrap_or(slid);
        self.push(Position { board: next, score: score + gained });
        context.animate(MotionKind::of_move(&board, direction, spawn.map(|it| it.cell())), false);
        context.sound(Cue::of_move(&board, direction));
        if spawn.is_none() {
            self.mode = Mode::Placing(Editor::at(slid.empty_cells().next().unwrap_or(0)));
            context.announce(context.language().place_tile());
        }
        Ok(())
    }

    /// A first touch picks a cell. A second doubles its tile, or places the new one there.
    fn touch(&mut self, cell: usize, context: &mut Context) -> Response<()> {
        match &mut self.mode {
            Mode::Playing => self.edit(cell, context),
            Mode::Editing(editor) | Mode::Placing(editor) if editor.cursor != cell => {
                *editor = Editor::at(cell);
                self.announce_cell(context);
            }
            Mode::Editing(_) => drop(self.run_command(Command::Change(1), context)?),
            Mode::Placing(_) => self.place(Tile::TWO, context)?,
        }
        Ok(())
    }

    fn place(&mut self, tile: Tile, context: &mut Context) -> Response<()> {
        if self.cursor().is_some_and(|cell| !self.position().board.cells()[cell].is_empty()) {
            return Err(Halt::Refused(context.language().place_tile()));
        }
        self.set(tile, context);
        self.mode = Mode::Playing;
        Ok(())
    }

    /// The edits go into a copy, so that one step back takes them all away.
    fn edit(&mut self, cursor: usize, context: &mut Context) {
        self.push(*self.position());
        self.mode = Mode::Editing(Editor::at(cursor));
        self.announce_cell(context);
    }

    fn set(&mut self, tile: Tile, context: &mut Context) {
        if let Some(cell) = self.cursor() {
            self.line.truncate(self.at + 1);
            self.line[self.at].board.cells_mut()[cell] = tile;
            context.feedback.stop_animation();
            self.announce_cell(context);
        }
    }

    fn rearrange(&mut self, board: Board, context: &mut Context) {
        self.push(Position { board, ..*self.position() });
        context.feedback.stop_animation();
    }

    fn resize(&mut self, rows: usize, columns: usize) {
        if let Ok(size) = Size::new(rows, columns) {
            self.push(Position { board: editor::resized(&self.position().board, size), score: 0 });
            self.mode = Mode::Editing(Editor::default());
        }
    }

    /// What lay ahead on the line is replaced.
    fn push(&mut self, position: Position) {
        self.line.truncate(self.at + 1);
        self.line.dedup();
        self.line.push(position);
        self.line.drain(..self.line.len().saturating_sub(LONGEST_LINE));
        self.at = self.line.len() - 1;
    }

    fn step(&mut self, by: i8, context: &mut Context) -> Response<()> {
        let language = context.language();
        let is_another = |&at: &usize| self.line[at] != *self.position();
        let to = match by {
            ..0 => (0..self.at).rfind(is_another).ok_or(language.nothing_to_undo()),
            _ => (self.at..self.line.len()).find(is_another).ok_or(language.nothing_to_redo()),
        };
        let to = to.map_err(Halt::Refused)?;
        // A move whose tile was never placed is no position to come back to.
        if let Mode::Placing(_) = self.mode {
            self.line.pop();
        }
        (self.at, self.mode) = (to, Mode::Playing);
        context.feedback.stop_animation();
        context.sound(Cue::Slide);
        Ok(())
    }

    fn cursor(&self) -> Option<usize> {
        match &self.mode {
            Mode::Playing => None,
            Mode::Editing(editor) | Mode::Placing(editor) => Some(editor.cursor),
        }
    }

    fn announce_cell(&self, context: &mut Context) {
        if let Some(cell) = self.cursor() {
            context.announce(context.language().cell(&self.position().board, cell));
        }
    }
}

fn empty(size: Size) -> Position {
    Position { board: Board::empty(size), score: 0 }
}
