//! The threads that answer the state machine's questions for the coach.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use twenty48_ai::Solution;
use twenty48_coach::Coach;
use twenty48_coach::question::{Answer, Question};

/// Each thread keeps a search table of its own.
const MOST_THREADS: usize = 8;

/// The threads end when this is dropped.
pub struct Thinkers {
    searching: Sender<Question>,
    /// Small boards have a thread of their own, so that solving one holds up no other game.
    solving: Sender<Question>,
}

impl Thinkers {
    /// Starts one thread a core, and one more. A question that could not be answered delivers `None`.
    pub fn start(deliver: impl Fn(Option<Answer>) + Clone + Send + 'static) -> Self {
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        Self {
            searching: start_threads(cores, deliver.clone()),
            solving: start_threads(1, deliver),
        }
    }

    /// Says whether any thread is left to answer.
    pub fn ask(&self, question: Question) -> bool {
        let is_small = question.board().size().cells() <= Solution::MAX_CELLS;
        (if is_small { &self.solving } else { &self.searching }).send(question).is_ok()
    }
}

fn start_threads(
    count: usize,
    deliver: impl Fn(Option<Answer>) + Clone + Send + 'static,
) -> Sender<Question> {
    let (sender, questions) = channel();
    let questions = Arc::new(Mutex::new(questions));
    for _ in 0..count {
        let (questions, deliver) = (Arc::clone(&questions), deliver.clone());
        let next = move || questions.lock().ok()?.recv().ok();
        // If no thread starts, asking fails and says so.
        let _ = thread::Builder::new()
            .name("thinker".into())
            .spawn(move || answer_all(std::iter::from_fn(next), deliver));
    }
    sender
}

fn answer_all(questions: impl Iterator<Item = Question>, deliver: impl Fn(Option<Answer>)) {
    let mut coach = Coach::installed();
    for question in questions {
        // A search keeps no results, so a panic cannot leave the coach in a bad state.
        let answer = catch_unwind(AssertUnwindSafe(|| {
            coach.answer(&question, &mut |interim| deliver(Some(interim)))
        }));
        deliver(answer.ok());
    }
}
