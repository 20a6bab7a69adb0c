//! Work on several threads, with results in order.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};

use crate::{interrupt, limits};

/// Hands each result to `finished` in the items' order. No item is begun after Ctrl-C, or once
/// `stop` is set.
pub fn for_each<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    stop: &AtomicBool,
    work: impl Fn(&T) -> R + Sync,
    mut finished: impl FnMut(R),
) {
    let next = AtomicUsize::new(0);
    let take_items = |results: mpsc::Sender<_>| {
        while !stop.load(Relaxed) && !interrupt::happened() {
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

/// Every item's result, for a step that comes before Ctrl-C is handled.
pub fn map<T: Sync, R: Send>(
    label: &str,
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let (progress, mut results) = (progress_bar(label, items.len()), Vec::new());
    for_each(items, jobs, &AtomicBool::new(false), work, |result| {
        progress.inc(1);
        results.push(result);
    });
    progress.finish_and_clear();
    results
}

/// Drawn only on a terminal.
pub fn progress_bar(label: &str, photos: usize) -> ProgressBar {
    if photos < 2 {
        return ProgressBar::hidden();
    }
    let style = style(&format!("{label}{{wide_bar}} {{pos}}/{{len}} photos, {{eta}} left"));
    let bar = ProgressBar::new(photos as u64).with_style(style);
    bar.tick();
    bar
}

pub fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
