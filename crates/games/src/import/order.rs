//! The order and the dates of files that are imported together.

/// Files that were changed less than this far apart were copied or unpacked together, so their
/// times say nothing of their order.
const TOGETHER_MILLIS: i64 = 1000;

/// Takes each file's name and when it was last changed, and the time now, in milliseconds since
/// 1970. Gives each file's index and its game's date in seconds, the oldest first. Files of one
/// time go by name, with `game2` before `game10`.
pub fn order(files: &[(String, i64)], now: i64) -> Vec<(usize, i64)> {
    let changed = |index: usize| files[index].1.min(now);
    let mut indexes: Vec<usize> = (0..files.len()).collect();
    indexes.sort_by_key(|&index| changed(index));
    let dates: Vec<i64> = indexes.iter().map(|&index| changed(index).div_euclid(1000)).collect();
    for together in
        indexes.chunk_by_mut(|&one, &next| changed(next) - changed(one) < TOGETHER_MILLIS)
    {
        together.sort_by(|&one, &other| {
            alphanumeric_sort::compare_str(
                files[one].0.to_ascii_lowercase(),
                files[other].0.to_ascii_lowercase(),
            )
        });
    }
    indexes.into_iter().zip(dates).collect()
}
