//! Work on several threads, with results in order.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::fault::lock;
use crate::{interrupt, limits};

/// A run's progress, which the terminal or the page shows, and the way to stop that run.
pub struct Progress {
    is_drawn: bool,
    bar: Mutex<ProgressBar>,
    is_stopped: AtomicBool,
}

impl Progress {
    /// `is_drawn` puts a bar on the terminal, if there is one.
    pub fn new(is_drawn: bool) -> Progress {
        Progress { is_drawn, bar: Mutex::new(ProgressBar::hidden()), is_stopped: false.into() }
    }

    /// Starts the next stage, of this many photos if that is known.
    pub fn begin(&self, stage: &'static str, photos: Option<usize>) -> ProgressBar {
        let template = match photos {
            Some(_) => "{msg}: {wide_bar} {pos}/{len} photos, {eta} left",
            None => "{msg}: {pos}",
        };
        let target = match self.is_drawn && photos.is_none_or(|photos| photos > 1) {
            true => ProgressDrawTarget::stderr(),
            false => ProgressDrawTarget::hidden(),
        };
        let bar = ProgressBar::with_draw_target(photos.map(|photos| photos as u64), target)
            .with_style(ProgressStyle::with_template(template).expect("the template is valid"))
            .with_message(stage);
        if photos.is_some() {
            bar.tick();
        }
        *lock(&self.bar) = bar.clone();
        bar
    }

    pub fn bar(&self) -> ProgressBar {
        lock(&self.bar).clone()
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    /// Whether the run has been stopped, by `stop` or by Ctrl-C.
    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed) || interrupt::happened()
    }
}

/// Hands each result to `finished` in the items' order. No item is begun once the run is stopped.
pub fn for_each<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    progress: &Progress,
    work: impl Fn(&T) -> R + Sync,
    mut finished: impl FnMut(R),
) {
    let next = AtomicUsize::new(0);
    let take_items = |results: mpsc::Sender<_>| {
        while !progress.is_stopped() {
            let index = next.fetch_add(1, Relaxed);
            let Some(item) = items.get(index) else { break };
            let _ = results.send((index, work(item)));
        }
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let mut started = 0;
        for _ in 0..limits::affordable_threads(jobs.min(items.len())) {
            let (sender, thread) = (sender.clone(), thread::Builder::new());
            started += usize::from(thread.spawn_scoped(scope, move || take_items(sender)).is_ok());
        }
        if started == 0 {
            take_items(sender);
        } else {
            drop(sender);
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                finished(result);
                due += 1;
            }
        }
    });
}

/// Every item's result, as one stage of the run.
pub fn map<T: Sync, R: Send>(
    stage: &'static str,
    items: &[T],
    jobs: usize,
    progress: &Progress,
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>> {
    let (bar, mut results) = (progress.begin(stage, Some(items.len())), Vec::new());
    for_each(items, jobs, progress, work, |result| {
        bar.inc(1);
        results.push(result);
    });
    bar.finish_and_clear();
    ensure!(results.len() == items.len(), "stopped before any square was made");
    Ok(results)
}
