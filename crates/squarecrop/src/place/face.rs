//! A face, and the boxes around it.

use super::area::Area;
use crate::geometry::Size;
use crate::metadata::RegionKind;

const MAX_FACES: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// Forehead to chin.
    pub face: Area,
    /// With hair, ears and a little air.
    pub head: Area,
    pub confidence: f32,
}

impl Face {
    pub fn upright(face: Area, confidence: f32) -> Face {
        let (width, height) = (face.width(), face.height());
        let head = Area {
            left: face.left - 0.4 * width,
            top: face.top - 0.55 * height,
            right: face.right + 0.4 * width,
            bottom: face.bottom + 0.15 * height,
        };
        Face { face, head, confidence }
    }

    /// A face or a pet that a photo's metadata marks.
    pub fn marked(kind: RegionKind, region: Area, photo: Size) -> Face {
        let head = match kind {
            RegionKind::Face => Face::upright(region, 1.0).head,
            RegionKind::Pet => region.grown(0.1 * region.width().min(region.height())),
        };
        Face { face: region, head: head.intersection(photo.into()), confidence: 1.0 }
    }

    /// The head without the air around it.
    pub fn hair(&self) -> Area {
        let (face, head) = (self.face, self.head);
        let between = |inner: f32, outer: f32| inner + 0.55 * (outer - inner);
        Area {
            left: between(face.left, head.left),
            top: between(face.top, head.top),
            right: between(face.right, head.right),
            bottom: between(face.bottom, head.bottom),
        }
    }

    /// Its length, whichever way it lies.
    pub fn extent(&self) -> f32 {
        self.face.width().max(self.face.height())
    }
}

/// Keeps the surest of the several boxes that each face gets.
pub fn distinct(mut found: Vec<Face>) -> Vec<Face> {
    found.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    let mut faces: Vec<Face> = Vec::new();
    for new in found.into_iter().filter(|found| found.face.surface() > 0.0) {
        let is_same =
            |old: &Face| old.face.share_in(new.face).max(new.face.share_in(old.face)) > 0.5;
        if faces.len() < MAX_FACES && !faces.iter().any(is_same) {
            faces.push(new);
        }
    }
    faces
}
