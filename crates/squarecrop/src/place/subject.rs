//! What a photo is of, as weights spread over it, and how much of that a square holds.

use anyhow::Result;

use super::area::Area;
use super::face::Face;
use super::interest::{Cells, Interest};
use crate::geometry::Size;
use crate::picture::Picture;

/// The maps' weights beside the faces', where a large, sure face weighs about 1.
const SKIN: f32 = 0.08;
const CORNERS: f32 = 0.35;
/// A weight that no square cuts off. It keeps the estimate low for a landscape or a room, in which
/// only the maps find anything.
const NO_SUBJECT: f32 = 0.5;
/// A face is small if it is under this share of the photo's long side, and no larger one is sure.
const SMALL_FACE: f32 = 0.1;

pub struct Subject {
    photo: Area,
    heads: Vec<(f32, Area)>,
    maps: Vec<(f32, Interest)>,
    total: f32,
}

impl Subject {
    /// `faces` includes the faintest traces, since the model half sees the faces of pets and the
    /// backs of heads. `largest` is the extent of the largest sure one.
    pub fn new(
        overview: &Picture,
        photo: Size,
        faces: &[Face],
        largest: Option<f32>,
        has_model: bool,
    ) -> Result<Subject> {
        let cells = Cells::new(overview, photo)?;
        let maps = match has_model {
            true => vec![(SKIN, cells.skin()), (CORNERS, cells.corners())],
            // People matter most, and without the model only their skin shows where they are.
            false => vec![(1.0, cells.skin())],
        };
        let full_size = largest.unwrap_or(0.0).max(SMALL_FACE * photo.long() as f32);
        let weight = |face: &Face| face.confidence * (face.extent() / full_size).min(1.0).sqrt();
        let heads: Vec<_> = faces.iter().map(|face| (weight(face), face.hair())).collect();
        let in_maps: f32 = maps.iter().map(|(weight, map)| weight * map.share_of_photo()).sum();
        let total = in_maps + heads.iter().map(|(weight, _)| weight).sum::<f32>();
        Ok(Subject { photo: photo.into(), heads, maps, total })
    }

    /// The share of the subject that `square` holds, from 0 to 1.
    pub fn share_in(&self, square: Area) -> f32 {
        self.weight_in(square) / self.total.max(CORNERS)
    }

    /// The percentage of the subject that `square` is likely to cut off.
    pub fn cut_off(&self, square: Area) -> u8 {
        (100.0 * (self.total - self.weight_in(square)) / (self.total + NO_SUBJECT)).round() as u8
    }

    /// What is close to a cut counts less, most of all at the top, where hair needs room.
    fn weight_in(&self, square: Area) -> f32 {
        const STEPS: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
        let held = STEPS.map(|step| {
            let inset =
                |margin: f32, cut: f32| step * (margin * square.width()).min(3.0 * cut.max(0.0));
            let inner = Area {
                left: square.left + inset(0.12, square.left),
                top: square.top + inset(0.36, square.top),
                right: square.right - inset(0.12, self.photo.right - square.right),
                bottom: square.bottom - inset(0.12, self.photo.bottom - square.bottom),
            };
            let heads = self.heads.iter().map(|(weight, head)| weight * head.share_in(inner));
            heads.chain(self.maps.iter().map(|(weight, map)| weight * map.share_in(inner))).sum()
        });
        held.iter().sum::<f32>() / STEPS.len() as f32
    }
}
