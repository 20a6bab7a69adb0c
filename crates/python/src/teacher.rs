//! The game's own hints, for many boards.

use crate::interruptible::{self, Caller};
use crate::{boards, value_error};
use numpy::{PyArray1, PyReadonlyArray3, prelude::*};
use pyo3::{prelude::*, types::PyDict};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{io, mem, panic, process, thread};
use twenty48_ai::{Advice, Budget, Chances, Solution, Source};
use twenty48_coach::{Coach, Hint, Notice, Target};
use twenty48_lab::simulate::batch::ACTIONS;
use twenty48_rules::{Board, Direction, Fours, Size};

/// Solving for longer than this is worth a word, so that it is not taken for a hang.
const PATIENCE: Duration = Duration::from_secs(1);

type Answers = io::Result<Vec<Answer>>;

/// What is said of one board. The values are in the order of the actions.
#[derive(Clone)]
struct Answer {
    best: Option<Direction>,
    values: [Option<f64>; 4],
    is_points: bool,
    source: Source,
    chances: Option<Chances>,
}

impl From<Advice> for Answer {
    fn from(advice: Advice) -> Self {
        Self {
            best: advice.best(),
            values: ACTIONS.map(|way| Some(advice.value(way)?.amount())),
            is_points: advice.is_points(),
            source: advice.source(),
            chances: advice.chances(),
        }
    }
}

impl From<Hint> for Answer {
    fn from(hint: Hint) -> Self {
        Self {
            best: hint.best,
            values: ACTIONS.map(|way| hint.prospects.after(way)),
            is_points: false,
            source: hint.source,
            chances: hint.chances(),
        }
    }
}

/// The fields of `twenty48.Hints`, flat.
#[pyfunction]
pub fn hint<'py>(
    py: Python<'py>,
    boards: PyReadonlyArray3<u8>,
    fours: u8,
    nodes: Option<u64>,
    target: Option<u64>,
    threads: Option<usize>,
) -> PyResult<Bound<'py, PyDict>> {
    let (size, exponents) = (boards::size_of(boards.shape())?, boards.to_vec()?);
    let fours = Fours::new(fours).ok_or_else(|| value_error("fours is at most 100"))?;
    let target = target.map(Target::try_from).transpose().map_err(value_error)?;
    let questions = Questions { size, exponents, fours, nodes, target };
    let answers = interruptible::run(py, move |caller| questions.answer(threads, caller))??;

    let best = answers.iter().map(|answer| {
        let action = ACTIONS.iter().position(|&way| Some(way) == answer.best);
        action.map_or(-1, |action| action as i64)
    });
    let values = answers.iter().flat_map(|it| it.values).map(|it| it.unwrap_or(f64::NEG_INFINITY));
    let chances = answers.iter().flat_map(|answer| {
        ACTIONS.map(|way| answer.chances.and_then(|it| it.after(way)).unwrap_or(f64::NAN))
    });
    let tiles =
        answers.iter().map(|answer| answer.chances.map_or(0, |it| it.tile().value() as i64));
    let sources = answers.iter().map(|answer| format!("{:?}", answer.source).to_lowercase());
    let fields = PyDict::new(py);
    fields.set_item("best", PyArray1::from_iter(py, best))?;
    fields.set_item("values", PyArray1::from_iter(py, values))?;
    fields.set_item("is_points", PyArray1::from_iter(py, answers.iter().map(|it| it.is_points)))?;
    fields.set_item("source", sources.collect::<Vec<_>>())?;
    fields.set_item("tile", PyArray1::from_iter(py, tiles))?;
    fields.set_item("chances", PyArray1::from_iter(py, chances))?;
    Ok(fields)
}

struct Questions {
    size: Size,
    exponents: Vec<u8>,
    fours: Fours,
    nodes: Option<u64>,
    target: Option<Target>,
}

impl Questions {
    fn answer(&self, threads: Option<usize>, caller: &Caller<Answers>) -> Answers {
        let answers = vec![OnceLock::new(); self.exponents.len() / self.size.cells()];
        let next = AtomicUsize::new(0);
        let work = || {
            let (mut coach, mut notify) = (Coach::installed(), self.notifier(caller));
            let boards = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .map_while(|index| Some((self.board(index)?, answers.get(index)?)));
            for (board, answer) in boards.take_while(|_| !caller.has_left()) {
                coach.prepare(&board, self.fours, &mut notify);
                answer.get_or_init(|| match (self.target, self.nodes.map(Budget::Nodes)) {
                    (Some(target), _) => Answer::from(coach.hint(&board, self.fours, target)),
                    (None, Some(budget)) => coach
                        .strongest_until(&board, self.fours, budget, || caller.has_left())
                        .into(),
                    (None, None) => coach.strongest(&board, self.fours, None).into(),
                });
            }
        };
        if self.size.cells() <= Solution::MAX_CELLS {
            // Any such board may need solving, which uses every core.
            with_solver_threads(work)?;
        } else {
            let cores = || thread::available_parallelism().map_or(1, usize::from);
            let threads = if answers.len() > 1 { threads.unwrap_or_else(cores) } else { 1 };
            thread::scope(|scope| {
                for _ in 1..threads.min(answers.len()) {
                    // With fewer threads than were asked for, the work only takes longer.
                    drop(thread::Builder::new().spawn_scoped(scope, work));
                }
                work();
            });
        }
        let answers: Option<_> = answers.into_iter().map(OnceLock::into_inner).collect();
        answers.ok_or_else(|| io::Error::other("a board holds an exponent past 30"))
    }

    fn board(&self, index: usize) -> Option<Board> {
        Board::from_exponents(self.size, self.exponents.chunks(self.size.cells()).nth(index)?)
    }

    fn notifier(&self, caller: &Caller<Answers>) -> impl FnMut(Notice) {
        let mut start = Some(Instant::now());
        move |notice| match notice {
            // The solver has no other way to stop. This unwinds with no message.
            _ if caller.has_left() => panic::resume_unwind(Box::new(())),
            Notice::Solving(_) => {
                if start.take_if(|start| start.elapsed() > PATIENCE).is_some() {
                    caller.warn(format!("twenty48 is solving {} for exact hints", self.size));
                }
            }
            Notice::NoMemory => {
                caller
                    .warn(format!("too little memory to solve {}: hints are not exact", self.size));
            }
            Notice::NotSaved(error) => caller.warn(format!("the solution is not cached: {error}")),
        }
    }
}

/// Rayon's global pool has no threads in a forked process, so each process gets a pool of its own.
/// One caller at a time may use it: a second one's job could be stolen by a thread that holds the
/// lock on the solutions.
fn with_solver_threads(work: impl FnOnce() + Send) -> io::Result<()> {
    static POOL: Mutex<Option<(u32, ThreadPool)>> = Mutex::new(None);
    let mut pool = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    mem::forget(pool.take_if(|(owner, _)| *owner != process::id()));
    let (_, pool) = match &mut *pool {
        Some(pool) => pool,
        none => none
            .insert((process::id(), ThreadPoolBuilder::new().build().map_err(io::Error::other)?)),
    };
    pool.install(work);
    Ok(())
}
