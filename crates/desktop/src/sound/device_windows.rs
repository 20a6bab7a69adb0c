//! The speakers on Windows.

use super::mixer::RATE;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Stream, StreamConfig};

pub struct Device(Stream);

impl Device {
    pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        let speakers = cpal::default_host().default_output_device()?;
        let config =
            StreamConfig { channels: 1, sample_rate: RATE, buffer_size: BufferSize::Default };
        speakers.build_output_stream(config, move |out, _| fill(out), drop, None).ok().map(Self)
    }

    pub fn start(self) -> Option<Self> {
        self.0.play().ok().map(|()| self)
    }

    /// Closes the device, so that the next sound finds headphones that were plugged in meanwhile.
    pub fn stop(self) -> Option<Self> {
        None
    }
}
