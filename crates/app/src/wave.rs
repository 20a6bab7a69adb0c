//! The sine, within 0.002, by Bhaskara's formula. The standard one adds 3 KB to the web page.

/// The sine of `t` half turns, for `t` from 0 to 1: it rises from 0 to 1 and falls again.
pub fn arch(t: f32) -> f32 {
    let parabola = 4.0 * t * (1.0 - t);
    4.0 * parabola / (5.0 - parabola)
}

/// The sine of a number of whole turns that is not negative.
pub fn sine(turns: f32) -> f32 {
    let halves = 2.0 * turns.fract();
    if halves < 1.0 { arch(halves) } else { -arch(halves - 1.0) }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    #[test]
    fn it_is_within_0_002_of_the_true_sine() {
        for turns in (0..3000).map(|step| step as f32 / 997.0) {
            assert!((super::sine(turns) - (TAU * turns).sin()).abs() < 0.002, "{turns}");
        }
    }
}
