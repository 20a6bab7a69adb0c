//! From an ONNX file to layers. Only what YuNet uses is known, and anything else is refused.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use rten_onnx::onnx::{DataType, GraphProto, ModelProto, NodeProto};

use super::graph::{Layer, Network, Step};
use super::kernels::{Dense, Depthwise};

impl Network {
    /// Keeps the layers that lead to `outputs`.
    pub fn from_onnx(file: &[u8], outputs: &[String]) -> Result<Network> {
        let graph = ModelProto::parse_buf(file)?.graph.context("it has no graph")?;
        let mut wanted: HashSet<&String> = outputs.iter().collect();
        let mut nodes = Vec::new();
        for node in graph.node.iter().rev() {
            if node.output.first().is_some_and(|name| wanted.contains(name)) {
                wanted.extend(&node.input);
                nodes.push(node);
            }
        }

        let (mut steps, mut values) = (Vec::<Step>::new(), HashMap::from([("input", 0)]));
        for node in nodes.into_iter().rev() {
            let input = |index: usize| {
                let name = node.input.get(index).map_or("", String::as_str);
                values.get(name).copied().with_context(|| format!("nothing makes {name:?}"))
            };
            let mut inputs = vec![input(0)?];
            let layer = match node.op_type.as_deref().unwrap_or_default() {
                "Conv" => Some(convolution(node, &graph)?),
                "MaxPool" if ints(node, "kernel_shape") == [2, 2] => Some(Layer::MaxPool),
                "Resize" => Some(Layer::Upsample),
                "Sigmoid" => Some(Layer::Sigmoid),
                "Add" => {
                    inputs.push(input(1)?);
                    Some(Layer::Add)
                }
                // A ReLU is folded into the convolution before it.
                "Relu" if inputs[0] == steps.len() => {
                    match steps.last_mut().map(|step| &mut step.layer) {
                        Some(Layer::Dense(layer)) => layer.floor = 0.0,
                        Some(Layer::Depthwise(layer)) => layer.floor = 0.0,
                        _ => bail!("it has a Relu that follows no convolution"),
                    }
                    values.remove(node.input[0].as_str());
                    None
                }
                // These operators put the channels last, which our tensors do already.
                "Transpose" | "Reshape" => None,
                other => bail!("it has an unknown layer, {other:?}"),
            };
            let value = if layer.is_some() { steps.len() + 1 } else { inputs[0] };
            steps.extend(layer.map(|layer| Step { layer, inputs }));
            values.insert(&node.output[0], value);
        }
        let output = |name: &String| {
            values.get(name.as_str()).copied().with_context(|| format!("it has no {name:?}"))
        };
        Ok(Network { steps, outputs: outputs.iter().map(output).collect::<Result<_>>()? })
    }
}

fn ints<'a>(node: &'a NodeProto, name: &str) -> &'a [i64] {
    let attribute = node.attribute.iter().find(|it| it.name.as_deref() == Some(name));
    attribute.map_or(&[], |attribute| &attribute.ints)
}

fn convolution(node: &NodeProto, graph: &GraphProto) -> Result<Layer> {
    let constant = |index: usize| {
        let tensor = graph.initializer.iter().find(|it| it.name.as_ref() == node.input.get(index));
        let tensor = tensor.filter(|it| it.data_type == Some(DataType::FLOAT));
        let tensor = tensor.context("a convolution has no 32-bit weights")?;
        let values: Vec<f32> = match &tensor.raw_data {
            Some(raw) => {
                raw.borrow().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
            }
            None => tensor.float_data.clone(),
        };
        anyhow::Ok((&tensor.dims[..], values))
    };
    let ((shape, weights), (_, bias)) = (constant(1)?, constant(2)?);
    let &[outputs @ 1..=64, inputs @ 1..=64, side @ (1 | 3), other_side] = shape else {
        bail!("it has a convolution of shape {shape:?}");
    };
    let stride = ints(node, "strides").first().copied().unwrap_or(1);
    ensure!(
        side == other_side
            && weights.len() as i64 == outputs * inputs * side * side
            && bias.len() as i64 == outputs
            && ints(node, "pads").iter().all(|&pad| pad == side / 2)
            && matches!(stride, 1 | 2),
        "it has an unusual convolution"
    );
    Ok(match (inputs, side, stride) {
        (1, 3, 1) => Layer::Depthwise(Depthwise::new(&weights, &bias)),
        _ => Layer::Dense(Dense::new(&weights, &bias, side as usize, stride as usize)?),
    })
}
