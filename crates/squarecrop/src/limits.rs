//! What is refused, and how much memory the photos in progress may hold between them.

use std::hint::black_box;
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::{Result, ensure};

use crate::fault::lock;
use crate::geometry::{MAX_PHOTO_SIDE, Size};

pub const MAX_PIXELS: u64 = 300_000_000;
pub const MAX_FILE_BYTES: u64 = 2 << 30;
/// The limit for profiles and text, which may be compressed and so larger than their file.
pub const MAX_METADATA_BYTES: usize = 64 << 20;
pub const MAX_JPEG_SCANS: usize = 100;
pub const MAX_SQUARE_SIDE: u32 = 10_000;
pub const MAX_DPI: u32 = 10_000;
pub const MAX_JOBS: u16 = 256;

pub fn check_size(size: Size) -> Result<()> {
    let Size { width, height } = size;
    ensure!(size.short() > 0, "its header claims {width}x{height} pixels, which is none");
    ensure!(
        size.pixels() <= MAX_PIXELS && size.long() <= MAX_PHOTO_SIDE,
        "its header claims {width}x{height} pixels; the limit is {} megapixels and \
         {MAX_PHOTO_SIDE} pixels a side",
        MAX_PIXELS / 1_000_000
    );
    Ok(())
}

/// Checks that the memory is available, since running out midway would end the whole batch.
pub fn check_available(bytes: u64) -> Result<()> {
    const WORTH_ASKING: u64 = 64 << 20;
    ensure!(
        bytes < WORTH_ASKING || is_granted(bytes + WORTH_ASKING),
        "it needs about {} MB of memory, which is more than is free",
        bytes / 1_000_000
    );
    Ok(())
}

/// As many of the `wanted` threads as there is memory for, and at least one.
pub fn affordable_threads(wanted: usize) -> usize {
    // The memory for a thread is mostly address space that the allocator reserves, which still
    // counts against a limit.
    const THREAD_BYTES: u64 = 192 << 20;
    (2..=wanted).rev().find(|&count| is_granted(count as u64 * THREAD_BYTES)).unwrap_or(1)
}

/// Whether the system grants this much memory. It is reserved, never touched, and freed at once.
fn is_granted(bytes: u64) -> bool {
    let mut trial = Vec::<u8>::new();
    let granted = usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    black_box(trial);
    granted
}

/// An amount of memory that threads share, waiting while too little of it is free.
pub struct Budget {
    /// What each thread may hold without asking, so that ordinary photos never wait.
    allowance: u64,
    total: u64,
    used: Mutex<u64>,
    freed: Condvar,
    /// Held while waiting, so that a stream of small photos cannot starve a large one.
    queue: Mutex<()>,
}

pub struct Reservation<'a> {
    budget: &'a Budget,
    bytes: u64,
}

impl Budget {
    pub fn new(allowance: u64, total: u64) -> Budget {
        let (used, freed, queue) = Default::default();
        Budget { allowance, total, used, freed, queue }
    }

    /// Waits until `bytes` are free. A request larger than the whole budget waits until nothing
    /// else is reserved.
    pub fn reserve(&self, bytes: u64) -> Reservation<'_> {
        if bytes <= self.allowance {
            return Reservation { budget: self, bytes: 0 };
        }
        let bytes = bytes.min(self.total);
        let _first_in_line = self.queue.lock();
        let used = lock(&self.used);
        let room = self.freed.wait_while(used, |used| *used + bytes > self.total);
        *room.unwrap_or_else(PoisonError::into_inner) += bytes;
        Reservation { budget: self, bytes }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *lock(&self.budget.used) -= self.bytes;
        self.budget.freed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;

    #[test]
    fn an_ordinary_photo_does_not_wait_for_a_huge_one() {
        let budget = Budget::new(10, 100);
        let huge = budget.reserve(500);
        assert_eq!((huge.bytes, budget.reserve(10).bytes), (100, 0));
    }

    #[test]
    fn threads_never_hold_more_than_the_budget_unless_alone() {
        let (budget, held) = (&Budget::new(0, 100), &AtomicU64::new(0));
        std::thread::scope(|scope| {
            for bytes in [10, 40, 60, 70, 500] {
                scope.spawn(move || {
                    for _ in 0..100 {
                        let _reservation = budget.reserve(bytes);
                        let others = held.fetch_add(bytes, SeqCst);
                        std::thread::yield_now();
                        held.fetch_sub(bytes, SeqCst);
                        assert!(others == 0 || others + bytes <= 100, "{others} + {bytes}");
                    }
                });
            }
        });
    }
}
