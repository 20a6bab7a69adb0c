//! One sort for every ranking, since each use of the standard one adds 1.5 KB to the web page.

/// Items with equal keys keep their order.
pub fn greatest_first<T: Copy>(items: &mut [T], key: impl Fn(&T) -> f64) {
    let keys: Vec<f64> = items.iter().map(key).collect();
    let unsorted = items.to_vec();
    for (item, index) in items.iter_mut().zip(descending_indices(&keys)) {
        *item = unsorted[index];
    }
}

#[inline(never)]
fn descending_indices(keys: &[f64]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..keys.len()).collect();
    indices.sort_by(|&a, &b| keys[b].total_cmp(&keys[a]));
    indices
}
