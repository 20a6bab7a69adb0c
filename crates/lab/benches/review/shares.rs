//! Means and percentages.

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn percent(tests: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(tests.map(f64::from))
}
