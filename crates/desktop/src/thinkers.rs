//! The threads that answer the state machine's questions for the AI.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use twenty48_ai::Network;
use twenty48_app::thinking::{Answer, Question, Thinker};

/// Each thread keeps a search table of its own.
const MOST_THREADS: usize = 8;

/// Starts one thread a core. They end when the returned sender is dropped. A question that
/// could not be answered delivers `None`.
pub fn start(deliver: impl Fn(Option<Answer>) + Clone + Send + 'static) -> Sender<Question> {
    let (sender, questions) = channel();
    let questions = Arc::new(Mutex::new(questions));
    for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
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
    let mut kept: Option<(bool, Thinker)> = None;
    for question in questions {
        let wanted = question.wants_network();
        let answer = catch_unwind(AssertUnwindSafe(|| {
            let mut thinker = match kept.take() {
                Some((has_network, thinker)) if has_network == wanted => thinker,
                _ => Thinker::new(wanted.then(Network::shipped)),
            };
            let answer = thinker.answer(&question);
            kept = Some((wanted, thinker));
            answer
        }));
        deliver(answer.ok());
    }
}
