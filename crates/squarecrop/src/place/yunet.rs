//! Face detection with YuNet.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use rten::{Model, ModelOptions, NodeId, RunOptions, ShapeInferenceMode, ThreadPool, op_registry};
use rten_tensor::{NdTensor, Tensor};

use super::area::Area;
use crate::geometry::{Orientation, Size};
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
    Look { turn: 1, long_side: 320, doubt: 0.0, threshold: 0.35 },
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
}

pub struct Detector {
    model: Model,
    input: NodeId,
    /// For each stride: is it a face, is it anything, and its box.
    outputs: Vec<NodeId>,
}

thread_local! {
    /// Photos already run side by side, so each keeps the network to one thread.
    static ONE_THREAD: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
}

impl Detector {
    pub fn new(onnx: Vec<u8>) -> Result<Detector> {
        let detector = Detector::load(onnx).context("not a YuNet face model")?;
        let blank = Picture::filled(Size::new(64, 32), Channels::Rgb, 0);
        detector.detect(&blank, 1.0).context("not a YuNet face model")?;
        Ok(detector)
    }

    fn load(mut onnx: Vec<u8>) -> Result<Detector> {
        free_input_size(&mut onnx);
        let operators = op_registry!(Add, Conv, MaxPool, Relu, Reshape, Resize, Sigmoid, Transpose);
        let model = ModelOptions::with_ops(operators)
            .shape_inference(ShapeInferenceMode::Off)
            .prepack_weights(true)
            .load(onnx)?;
        let names =
            STRIDES.map(|stride| ["cls", "obj", "bbox"].map(|kind| format!("{kind}_{stride}")));
        let outputs = names.as_flattened().iter().map(|name| model.node_id(name));
        Ok(Detector {
            input: model.node_id("input")?,
            outputs: outputs.collect::<Result<_, _>>()?,
            model,
        })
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
        for (plane, channel) in bgr.chunks_exact_mut(height * width).zip([2, 1, 0]) {
            for (to, from) in
                plane.chunks_exact_mut(width).zip(picture.data.chunks(picture.stride()))
            {
                for (value, pixel) in to.iter_mut().zip(from.as_chunks::<3>().0) {
                    *value = f32::from(pixel[channel]);
                }
            }
        }
        let input = NdTensor::from_data([1, 3, height, width], bgr);
        let options = RunOptions::default().with_thread_pool(Some(ONE_THREAD.with(Arc::clone)));
        let answers =
            self.model.run(vec![(self.input, input.into())], &self.outputs, Some(options))?;
        let answers: Vec<Vec<f32>> = answers
            .into_iter()
            .map(|answer| {
                Ok(Tensor::<f32>::try_from(answer).map_err(|e| anyhow!("{e}"))?.into_data())
            })
            .collect::<Result<_>>()?;

        let mut faces = Vec::new();
        for ([class, object, boxes], stride) in answers.as_chunks().0.iter().zip(STRIDES) {
            let columns = width / stride;
            ensure!(boxes.len() == 4 * columns * (height / stride), "it answers on other grids");
            let cells = class.iter().zip(object).zip(boxes.as_chunks().0);
            for (cell, ((class, object), [x, y, log_width, log_height])) in cells.enumerate() {
                let confidence = (class * object).sqrt();
                if confidence >= threshold {
                    let centre = ((cell % columns) as f32 + x, (cell / columns) as f32 + y);
                    let face = Area::around(centre, log_width.exp(), log_height.exp());
                    faces.push(Face::upright(face.scaled(stride as f32), confidence));
                }
            }
        }
        Ok(faces)
    }
}

/// The file fixes its input at 640x640, though the network runs at any multiple of 32. This
/// swaps those two numbers for names of the same length in bytes, so nothing else moves.
fn free_input_size(onnx: &mut [u8]) {
    const FIXED: &[u8; 10] = b"\x0a\x03\x08\x80\x05\x0a\x03\x08\x80\x05";
    const NAMED: &[u8; 10] = b"\x0a\x03\x12\x01h\x0a\x03\x12\x01w";
    if let Some(at) = onnx.windows(FIXED.len()).position(|bytes| bytes == FIXED) {
        onnx[at..at + NAMED.len()].copy_from_slice(NAMED);
    }
}

/// Keeps the surest of the several boxes that each face gets.
fn distinct(mut found: Vec<Face>) -> Vec<Face> {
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
