//! One lesson: a move to find on each of a few boards, and then a board to play out. Nothing here
//! touches a game.

use super::anywhere::{self, BACK};
use super::{Halt, Response, Screen, Transition, play};
use crate::action::{Action, LessonCommand as Command, Page};
use crate::binding::Binding;
use crate::clock::NOTICING_MILLIS;
use crate::context::{Context, top_cells};
use crate::lessons::{Aim, LessonId, Task};
use crate::sound::Cue;
use crate::view::{Banner, Block, Figure, MotionKind, Panel, Scene, Tone, View};
use crate::{Language, Now};
use twenty48_coach::Target;
use twenty48_coach::question::{Job, Reply};
use twenty48_rules::{Board, Direction, Fours, Refusal, Spawn, Tile};

/// After this many wrong moves on one board, the right one is shown.
const MISSES_BEFORE_HINT: usize = 2;

bindings! {
    GO_ON: Action::Lesson(Command::GoOn), [Enter, Char(' ')], next_position, icon MORE;
}

pub struct Lesson {
    id: LessonId,
    /// The index of the task, or one past the last for the board to play out.
    step: usize,
    board: Board,
    /// The boards that this step has had before, for undo.
    earlier: Vec<Board>,
    outcome: Option<Outcome>,
    misses: usize,
    advised: Option<Direction>,
    /// The number of the last question to the coach, and whether its answer is still wanted.
    asked: (u32, bool),
    /// When the player last tried to move.
    moved_at: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Right,
    Wrong,
    Finished,
}

pub fn open(context: &mut Context, id: LessonId) -> Lesson {
    let (board, (step, earlier, outcome, misses, advised, asked, moved_at)) =
        (id.lesson().board(0), Default::default());
    let mut lesson = Lesson { id, step, board, earlier, outcome, misses, advised, asked, moved_at };
    context.announce(id.label(context.language()) + ".");
    lesson.begin(0, context);
    lesson
}

impl Screen for Lesson {
    fn board(&self, context: &Context, _: Now) -> Option<View> {
        let (language, lesson) = (context.language(), self.id.lesson());
        let steps = format!("{}/{}", self.step + 1, lesson.tasks.len() + 1);
        let number = format!("{}/{}", self.id.number(), LessonId::all().len());
        let buttons =
            [BACK, play::UNDO, play::HINT].into_iter().chain(anywhere::quit_button(context));
        let mut view = View {
            bookmark: Some(format!("learn={}", lesson.name)),
            subtitle: (lesson.title)(language).into(),
            meters: vec![
                Figure::new(language.lesson(), number),
                Figure::new(language.step(), steps),
            ],
            banner: self.banner(context),
            side: self.outcome.is_none().then(|| self.panel(context)),
            buttons: context.buttons(buttons),
            ..context.board_view(self.board, self.goal(), Scene::Playing)
        };
        view.board.takes_moves = self.outcome.is_none();
        view.board.advised = self.advised;
        if self.outcome == Some(Outcome::Finished) {
            view.board.marked = top_cells(&self.board);
        }
        Some(view)
    }

    fn bindings(&self) -> Vec<Binding> {
        [BINDINGS, &[play::UNDO, play::HINT], &play::SLIDES].concat()
    }

    fn swipe(&self, direction: Direction) -> Option<Action> {
        Some(Action::Move(direction))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        let now = context.now.millis;
        match (action, self.outcome) {
            (Action::Move(way), None) => self.slide(way, context),
            // A swipe goes on too, once the player has had time to see the answer.
            (Action::Move(_), Some(Outcome::Right | Outcome::Wrong)) if context.is_live() => {
                if now >= std::mem::replace(&mut self.moved_at, now) + NOTICING_MILLIS {
                    return self.update(GO_ON.action, context);
                }
            }
            (Action::Lesson(Command::GoOn), outcome) => match outcome {
                None => self.advised.into_iter().for_each(|way| self.slide(way, context)),
                Some(Outcome::Right) => self.begin(self.step + 1, context),
                Some(Outcome::Wrong) => self.begin(self.step, context),
                Some(Outcome::Finished) => return Ok(Transition::Open(self.next(context).0)),
            },
            (Action::UNDO, _) => {
                let none = Halt::Refused(context.language().nothing_to_undo());
                let board = self.earlier.pop().ok_or(none)?;
                self.show(board);
                context.feedback.stop_animation();
                context.sound(Cue::Slide);
            }
            (_, None) if action == play::HINT.action => self.hint(context),
            (_, Some(Outcome::Wrong)) if action == play::HINT.action => {
                self.begin(self.step, context);
                self.hint(context);
            }
            _ => return Ok(Transition::Pass),
        }
        Ok(Transition::Stay)
    }

    fn receive(&mut self, number: u32, reply: Reply, context: &mut Context) {
        if let (Reply::Hint(hint, _), true) = (reply, self.asked == (number, true)) {
            self.advise(self.id.lesson().aim.advice(&self.board, &hint), context);
        }
    }

    fn is_thinking(&self) -> bool {
        self.asked.1
    }

    fn stop_thinking(&mut self) {
        self.asked.1 = false;
    }
}

impl Lesson {
    fn task(&self) -> Option<&'static Task> {
        self.id.lesson().tasks.get(self.step)
    }

    fn goal(&self) -> Tile {
        let own = match (self.task(), self.id.lesson().aim) {
            (None, Aim::Make(value) | Aim::Corner(value)) => Tile::from_value(value).ok(),
            _ => None,
        };
        own.unwrap_or(Target::default().tile())
    }

    fn prompt(&self, language: Language) -> String {
        match (self.task(), self.id.lesson().aim) {
            (Some(task), _) => (task.prompt)(language).into(),
            (None, Aim::Make(_)) => language.play_to_make(self.goal()),
            (None, Aim::Corner(_)) => language.play_to_corner(self.goal()),
            (None, Aim::Room(cells)) => language.play_to_room(cells),
        }
    }

    fn begin(&mut self, step: usize, context: &mut Context) {
        if std::mem::replace(&mut self.step, step) != step {
            self.misses = 0;
        }
        self.earlier.clear();
        self.show(self.id.lesson().board(step));
        context.feedback.stop_animation();
        context.animate(MotionKind::of_deal(&self.board), false);
        context.announce(self.prompt(context.language()));
        if self.misses >= MISSES_BEFORE_HINT {
            self.hint(context);
        }
    }

    fn show(&mut self, board: Board) {
        (self.board, self.outcome, self.advised, self.asked.1) = (board, None, None, false);
    }

    fn hint(&mut self, context: &mut Context) {
        if let Some(task) = self.task() {
            return self.advise(task.answers.first().copied(), context);
        }
        self.asked = (self.asked.0.wrapping_add(1), true);
        let job = Job::Hint { board: Box::new(self.board), target: Target::default() };
        context.ask(self.asked.0, Fours::CLASSIC, job);
    }

    fn advise(&mut self, best: Option<Direction>, context: &mut Context) {
        (self.advised, self.asked.1) = (best, false);
        best.into_iter().for_each(|best| context.announce(context.language().best_move(best)));
    }

    fn slide(&mut self, way: Direction, context: &mut Context) {
        let before = self.board;
        let Some((slid, _)) = before.slide(way) else {
            return play::refuse(Refusal::Blocked(way), Some(way), context);
        };
        let is_right = self.task().map(|task| task.answers.contains(&way));
        let spawn = match is_right {
            Some(is_right) => telling_spawn(&slid, is_right),
            None => context.library.random_seed().spawn(0, &slid, Fours::CLASSIC),
        };
        self.earlier.push(before);
        self.show(spawn.and_then(|spawn| slid.with_spawn(spawn)).unwrap_or(slid));
        self.moved_at = context.now.millis;
        self.outcome = match is_right {
            Some(is_right) => Some(if is_right { Outcome::Right } else { Outcome::Wrong }),
            None if self.id.lesson().aim.is_met(&self.board) => Some(Outcome::Finished),
            None => self.board.is_stuck().then_some(Outcome::Wrong),
        };
        context.animate(MotionKind::of_move(&before, way, spawn.map(Spawn::cell)), false);
        match self.outcome {
            None | Some(Outcome::Right) => context.sound(Cue::of_move(&before, way)),
            Some(Outcome::Wrong) => {
                self.misses += 1;
                context.sound(Cue::Refused);
            }
            Some(Outcome::Finished) => {
                context.celebrate(&self.board);
                context.change_settings(|settings| settings.lessons.insert(self.id));
            }
        }
        let told = self.banner(context).map(Banner::spoken);
        context.announce(told.unwrap_or(context.language().direction_label(way).into()));
    }

    /// Where a finished lesson leads, with the label of its button: the next one that is not done,
    /// or else the game.
    fn next(&self, context: &Context) -> (Page, String) {
        let (language, done) = (context.language(), context.preferences.settings().lessons);
        let later = done.missing().find(|id| id.number() > self.id.number());
        match later.or(done.missing().next()) {
            Some(id) => (Page::Lesson(id), id.label(language)),
            None => (Page::Play, language.play_a_game().into()),
        }
    }

    fn panel(&self, context: &Context) -> Panel {
        let language = context.language();
        let help = match self.task() {
            _ if self.is_thinking() => Some(language.thinking()),
            None => Some((self.id.lesson().idea)(language)),
            Some(_) => (self.step == 0).then(|| play::how_to_move(context)).flatten(),
        };
        let mut blocks = vec![Block::Heading(self.prompt(language))];
        blocks.extend(help.map(|help| Block::text(help, Tone::Faint)));
        Panel::new(language.lesson(), blocks)
    }

    fn banner(&self, context: &Context) -> Option<Banner> {
        let language = context.language();
        let (mut button, idea) = (GO_ON.button(language), (self.id.lesson().idea)(language));
        let (title, tone, line) = match self.outcome? {
            Outcome::Right => (language.drill_right(), Tone::Good, None),
            Outcome::Wrong => {
                button = GO_ON.labelled(Language::try_again).button(language);
                let is_over = self.board.is_stuck();
                let title = if is_over { language.game_over() } else { language.not_quite() };
                (title, Tone::Caution, Some(idea))
            }
            Outcome::Finished => {
                button.label = self.next(context).1;
                (language.lesson_done(), Tone::Good, Some(idea))
            }
        };
        Some(Banner::new(title, tone, Vec::from_iter(line.map(String::from)), vec![button]))
    }
}

/// The new tile that shows what a move is worth. After a wrong move it ends the game if it can, or
/// lands nearest to the bottom left, where every lesson builds. After a right one it does neither.
fn telling_spawn(slid: &Board, is_right: bool) -> Option<Spawn> {
    let columns = slid.size().columns();
    let harm = |spawn: &Spawn| {
        let is_fatal = slid.with_spawn(*spawn).is_some_and(|board| board.is_stuck());
        (is_fatal, spawn.cell() / columns, columns - spawn.cell() % columns)
    };
    let spawns = slid.empty_cells().filter_map(|cell| Spawn::new(cell, Tile::TWO));
    if is_right { spawns.min_by_key(harm) } else { spawns.max_by_key(harm) }
}
