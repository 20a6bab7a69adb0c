//! The window's icon: a small board in the classic colours.

use eframe::egui::{Color32, IconData, Pos2, Rect, Vec2, pos2};
use twenty48_app::theme::CLASSIC;
use twenty48_rules::Tile;

use crate::pen::colour;

const SIDE: u32 = 128;

pub fn draw() -> IconData {
    let square = |x, y, side| Rect::from_min_size(pos2(x, y), Vec2::splat(side));
    let tiles = [(14.0, 14.0, 1), (68.0, 14.0, 3), (14.0, 68.0, 6), (68.0, 68.0, 11)].map(
        |(x, y, exponent)| {
            let tile = Tile::from_exponent(exponent).unwrap_or_default();
            (square(x, y, 46.0), colour(CLASSIC.tile(tile).fill))
        },
    );
    let pixel = |index: u32| {
        let centre = pos2((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
        let fill = tiles.iter().fold(colour(CLASSIC.accent), |below: Color32, (rect, fill)| {
            below.lerp_to_gamma(*fill, coverage(*rect, 10.0, centre))
        });
        let alpha = coverage(square(4.0, 4.0, 120.0), 20.0, centre);
        [fill.r(), fill.g(), fill.b(), (alpha * 255.0) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}

/// How much of the pixel at `centre` a rounded rectangle covers.
fn coverage(rect: Rect, radius: f32, centre: Pos2) -> f32 {
    (radius + 0.5 - rect.shrink(radius).distance_to_pos(centre)).clamp(0.0, 1.0)
}
