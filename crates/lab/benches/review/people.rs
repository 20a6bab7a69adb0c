//! Scripted corner players. They score boards by other rules than the model players, so the coach
//! was not trained on them.

use twenty48_lab::model::{CornerPlayer, Foresight, Scores};

/// Wants the tiles to fall along a snake, each cell worth half the last.
pub fn snake(foresight: Foresight) -> CornerPlayer {
    let scores = Scores::new(|line| {
        let row = |row: usize| {
            let place =
                |column: usize| 4 * row + if row.is_multiple_of(2) { column } else { 3 - column };
            let worth =
                |column: usize| ((1 << line[column]) & !1) as f32 / (1 << place(column)) as f32;
            (0..4).map(worth).sum()
        };
        [row(0), row(1), row(2), row(3), 0.0]
    });
    CornerPlayer::new(scores, foresight, 0.0)
}

/// Counts empty cells and pairs, and dislikes any line whose exponents rise away from the corner.
pub fn orderly(foresight: Foresight) -> CornerPlayer {
    let scores = Scores::new(|line| {
        let powers = line.map(|exponent| f32::from(exponent).powi(4));
        let steps = || powers.windows(2).map(|pair| pair[1] - pair[0]);
        let rises: f32 = steps().map(|step| step.max(0.0)).sum();
        let falls: f32 = steps().map(|step| -step.min(0.0)).sum();
        let tiles: Vec<f32> = line.into_iter().filter(|&it| it > 0).map(f32::from).collect();
        let pairs = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let bulk: f32 = tiles.iter().map(|it| it.powi(3) * it.sqrt()).sum();
        let base = (270 * (4 - tiles.len()) + 1200 * pairs) as f32 - 11.0 * bulk;
        let inner = base - 20.0 * rises.min(falls);
        [base - 40.0 * rises, inner, inner, inner, base - 20.0 * rises]
    });
    CornerPlayer::new(scores, foresight, 0.0)
}
