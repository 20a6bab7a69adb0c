//! Ways to wait less for tables that are far larger than the caches.
#![allow(unsafe_code)]

/// `count` copies of `value`, in huge pages where the system has them.
pub fn in_huge_pages<T: Clone>(count: usize, value: T) -> Vec<T> {
    let mut items = Vec::<T>::with_capacity(count);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = items.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(length) = (count * size_of::<T>()).checked_sub(skipped) {
            // SAFETY: the range lies within `items`, and this advice changes none of its contents.
            unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    items.resize(count, value);
    items
}

/// Asks for the cache line that holds `items[index]`. Any index will do.
#[cfg(target_arch = "x86_64")]
#[inline]
pub fn prefetch<T>(items: &[T], index: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 has SSE, and a prefetch never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast()) }
}

/// Does nothing: only x86-64 has a prefetch in stable Rust.
#[cfg(not(target_arch = "x86_64"))]
#[inline]
pub fn prefetch<T>(_items: &[T], _index: usize) {}
