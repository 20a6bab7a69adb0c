//! The threads that answer the state machine's questions for the AI.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread;
use twenty48_ai::Network;
use twenty48_app::Event;
use twenty48_app::thinking::{Question, Thinker};

/// Each thread keeps a search table of its own.
const MOST_THREADS: usize = 8;

static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(Network::shipped);

/// Starts one thread a core. They end when the returned sender is dropped.
pub fn start(deliver: impl Fn(Event) + Clone + Send + 'static) -> Sender<Question> {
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

fn answer_all(questions: impl Iterator<Item = Question>, deliver: impl Fn(Event)) {
    let mut kept: Option<(bool, Thinker)> = None;
    for question in questions {
        let wanted = question.wants_network();
        let answer = catch_unwind(AssertUnwindSafe(|| {
            let mut thinker = match kept.take() {
                Some((has_network, thinker)) if has_network == wanted => thinker,
                _ => Thinker::new(wanted.then(|| Arc::clone(&NETWORK))),
            };
            let answer = thinker.answer(&question);
            kept = Some((wanted, thinker));
            answer
        }));
        deliver(answer.map_or_else(|_| failure(), Event::Thought));
    }
}

pub fn failure() -> Event {
    Event::ThinkingFailed("its thread stopped".into())
}
