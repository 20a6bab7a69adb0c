//! One sort for every ranking. Each use of the standard sort adds kilobytes to the page's download.

/// Puts the item with the largest key first. Equals keep their order.
pub fn sort_descending<T: Copy>(items: &mut [T], key: impl Fn(&T) -> f64) {
    let order = descending(items.iter().map(key).zip(0..).collect());
    let sorted = Vec::from_iter(order.into_iter().map(|(_, index)| items[index]));
    items.copy_from_slice(&sorted);
}

fn descending(mut keys: Vec<(f64, usize)>) -> Vec<(f64, usize)> {
    keys.sort_by(|a, b| b.0.total_cmp(&a.0));
    keys
}
