//! Face detection with YuNet.

use anyhow::{Context, Result, ensure};

use super::area::Area;
use super::face::Face;
use super::network::{Network, Tensor};
use crate::geometry::{Orientation, Size};
use crate::picture::{Channels, Filter, Picture};

/// The network answers on three grids, with cells this many pixels apart.
const STRIDES: [usize; 3] = [8, 16, 32];

/// One way of showing a photo to the network.
struct Look {
    /// How the photo is turned, as an EXIF orientation.
    turn: u32,
    long_side: u32,
    /// Taken off each face's confidence.
    penalty: f32,
    threshold: f32,
}

/// The network knows only upright faces, but babies are often photographed lying down, so the photo
/// is also turned both ways. Those faces are large, so a smaller copy is enough. A turned hand can
/// pass for a face, so they must be surer.
const LOOKS: [Look; 3] = [
    Look { turn: 1, long_side: 320, penalty: 0.0, threshold: 0.1 },
    Look { turn: 6, long_side: 192, penalty: 0.1, threshold: 0.7 },
    Look { turn: 8, long_side: 192, penalty: 0.1, threshold: 0.7 },
];

pub struct Detector {
    /// It has three outputs for each stride: a face score, an object score and a box.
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

    /// The faces in a photo of `size`, from a small copy of it. Each may be found several times.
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
                confidence: seen.confidence - look.penalty,
            }));
        }
        Ok(found)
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
