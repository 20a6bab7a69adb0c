//! The network's layers, and the order in which they run.

use anyhow::{Result, ensure};

use super::kernels::{Dense, Depthwise, Tensor};

pub enum Layer {
    Dense(Dense),
    Depthwise(Depthwise),
    MaxPool,
    /// To twice the size.
    Upsample,
    Add,
    Sigmoid,
}

/// Value 0 is the network's input, and value `n + 1` is what step `n` makes.
pub struct Step {
    pub layer: Layer,
    pub inputs: Vec<usize>,
}

pub struct Network {
    pub(super) steps: Vec<Step>,
    pub(super) outputs: Vec<usize>,
}

impl Network {
    pub fn run(&self, input: Tensor) -> Result<Vec<Tensor>> {
        let mut values = vec![input];
        for (index, Step { layer, inputs }) in self.steps.iter().enumerate() {
            let input = &values[inputs[0]];
            let output = match layer {
                Layer::Dense(layer) => layer.apply(input)?,
                Layer::Depthwise(layer) => layer.apply(input)?,
                Layer::MaxPool => input.max_pooled(),
                Layer::Upsample => input.upsampled(),
                Layer::Add => input.plus(&values[inputs[1]])?,
                Layer::Sigmoid => input.sigmoid(),
            };
            ensure!(output.width > 0 && output.height > 0, "it needs a larger picture");
            values.push(output);
            for value in inputs {
                let is_read_later =
                    self.steps[index + 1..].iter().any(|it| it.inputs.contains(value));
                if !is_read_later && !self.outputs.contains(value) {
                    values[*value] = Tensor::default();
                }
            }
        }
        Ok(self.outputs.iter().map(|&value| std::mem::take(&mut values[value])).collect())
    }
}
