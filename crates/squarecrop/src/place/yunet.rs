//! Face detection with YuNet.

use anyhow::{Context, Result, ensure};

use super::area::Area;
use super::network::{Network, Tensor};
use crate::geometry::{Orientation, Size};
use crate::metadata::RegionKind;
use crate::picture::{Channels, Filter, Picture};

/// The network answers on three grids, with cells this many pixels apart.
const STRIDES: [usize; 3] = [8, 16, 32];
const MAX_FACES: usize = 64;

/// One way of showing a photo to the network.
struct Look {
    /// As an EXIF orientation.
    turn: u32,
    long_side: u32,
    /// Taken off each face's confidence.
    doubt: f32,
    threshold: f32,
}

/// The network knows only upright faces, and babies are mostly photographed lying down. They are
/// also photographed from close by, so a smaller copy does; and a hand can pass for one.
const LOOKS: [Look; 3] = [
    Look { turn: 1, long_side: 320, doubt: 0.0, threshold: 0.15 },
    Look { turn: 6, long_side: 192, doubt: 0.1, threshold: 0.7 },
    Look { turn: 8, long_side: 192, doubt: 0.1, threshold: 0.7 },
];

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
}

pub struct Detector {
    /// Answers for each stride: is it a face, is it anything, and its box.
    network: Network,
}

impl Detector {
    pub fn new(onnx: &[u8]) -> Result<Detector> {
        let load = || {
            let names =
                STRIDES.map(|stride| ["cls", "obj", "bbox"].map(|kind| format!("{kind}_{stride}")));
            let detector = Detector { network: Network::from_onnx(onnx, names.as_flattened())? };
            detector.detect(&Picture::filled(Size::new(64, 32), Channels::Rgb, 0), 1.0)?;
            anyhow::Ok(detector)
        };
        load().context("not a YuNet face model")
    }

    /// The faces in a photo of `size`, surest first, from a small copy of it.
    pub fn faces(&self, overview: &Picture, size: Size) -> Result<Vec<Face>> {
        let mut found = Vec::new();
        for look in LOOKS {
            let turn = Orientation::from_exif(look.turn);
            let picture = overview.fit(look.long_side, Filter::Lanczos)?.turned(turn);
            let scale = size.long() as f32 / look.long_side as f32;
            let restore = |area: Area| {
                area.unturned(turn, picture.size).scaled(scale).intersection(size.into())
            };
            found.extend(self.detect(&picture, look.threshold)?.into_iter().map(|seen| Face {
                face: restore(seen.face),
                head: restore(seen.head),
                confidence: seen.confidence - look.doubt,
            }));
        }
        Ok(distinct(found))
    }

    fn detect(&self, picture: &Picture, threshold: f32) -> Result<Vec<Face>> {
        let [width, height] =
            [picture.size.width, picture.size.height].map(|n| (n as usize).next_multiple_of(32));
        let mut bgr = vec![0.0; 3 * height * width];
        for (to, from) in bgr.chunks_exact_mut(3 * width).zip(picture.data.chunks(picture.stride()))
        {
            for (to, &[red, green, blue]) in to.as_chunks_mut().0.iter_mut().zip(from.as_chunks().0)
            {
                *to = [blue, green, red].map(f32::from);
            }
        }
        let answers = self.network.run(Tensor::from_pixels(width, height, 3, bgr))?;

        let mut faces = Vec::new();
        for ([class, object, boxes], stride) in answers.as_chunks().0.iter().zip(STRIDES) {
            let columns = width / stride;
            ensure!((boxes.width, boxes.channels) == (columns, 4), "it answers on other grids");
            let cells = class.pixels().zip(object.pixels()).zip(boxes.pixels());
            for (cell, ((class, object), place)) in cells.enumerate() {
                let confidence = (class[0] * object[0]).sqrt();
                if let (true, [x, y, log_width, log_height]) = (confidence >= threshold, place) {
                    let centre = ((cell % columns) as f32 + x, (cell / columns) as f32 + y);
                    let face = Area::around(centre, log_width.exp(), log_height.exp());
                    faces.push(Face::upright(face.scaled(stride as f32), confidence));
                }
            }
        }
        Ok(faces)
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
