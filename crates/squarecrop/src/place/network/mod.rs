//! Runs YuNet's layers with each pixel's channels side by side.
//!
//! A general engine keeps a plane for each channel, and on planes this small it spends most of its
//! time at the ends of rows. Here a vector holds channels, so every lane always has work. The tests
//! compare the results with rten's.

mod graph;
mod kernels;
mod onnx;

pub use self::graph::Network;
pub use self::kernels::Tensor;

#[cfg(test)]
mod tests {
    use rten::{ModelOptions, ShapeInferenceMode, op_registry};
    use rten_tensor::NdTensor;
    use rten_tensor::prelude::*;

    use super::*;

    #[test]
    #[ignore = "needs ../shared"]
    fn it_agrees_with_a_general_engine() {
        let model = "/../../../shared/data/models/face_detection_yunet_2023mar.onnx";
        let mut onnx = std::fs::read(env!("CARGO_MANIFEST_DIR").to_owned() + model).unwrap();
        let names = ["cls_8", "obj_16", "bbox_8", "bbox_16", "bbox_32"].map(String::from);
        let (width, height) = (160, 96);
        let mut random = fastrand::Rng::with_seed(3);
        let pixels: Vec<f32> = (0..width * height * 3).map(|_| random.u8(..).into()).collect();
        let input = Tensor::from_pixels(width, height, 3, pixels.clone());
        let ours = Network::from_onnx(&onnx, &names).unwrap().run(input).unwrap();

        // The file fixes its input at 640x640. Replace those two numbers with named dimensions of
        // the same byte length, so that any size is accepted.
        let at = memchr::memmem::find(&onnx, b"\x0a\x03\x08\x80\x05\x0a\x03\x08\x80\x05").unwrap();
        onnx[at..at + 10].copy_from_slice(b"\x0a\x03\x12\x01h\x0a\x03\x12\x01w");
        let operators = op_registry!(Add, Conv, MaxPool, Relu, Reshape, Resize, Sigmoid, Transpose);
        let mut options = ModelOptions::with_ops(operators);
        let model = options.shape_inference(ShapeInferenceMode::Off).load(onnx).unwrap();
        let planes = NdTensor::from_fn([1, 3, height, width], |[_, channel, y, x]| {
            pixels[(y * width + x) * 3 + channel]
        });
        let inputs = vec![(model.node_id("input").unwrap(), planes.into())];
        let theirs = model.run(inputs, &names.map(|name| model.node_id(&name).unwrap()), None);
        for (ours, theirs) in ours.iter().zip(theirs.unwrap()) {
            let theirs = rten_tensor::Tensor::<f32>::try_from(theirs).unwrap().to_vec();
            let ours: Vec<f32> = ours.pixels().flatten().copied().collect();
            assert_eq!(ours.len(), theirs.len());
            assert!(ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 1e-3));
        }
    }
}
