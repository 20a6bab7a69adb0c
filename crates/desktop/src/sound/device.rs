//! The speakers on Linux, macOS and FreeBSD.

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// ALSA is left out: with no sound card it prints over the terminal.
const BACKENDS: [Backend; 2] = [Backend::CoreAudio, Backend::PulseAudio];

pub struct Device(maudio::device::Device<f32>);

impl Device {
    pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Self> {
        let context = ContextBuilder::new().preferred_backends(BACKENDS).build().ok()?;
        let device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .with_callback(move |_, out| fill(out));
        device.ok().map(Self)
    }

    pub fn start(mut self) -> Option<Self> {
        self.0.device_start().ok().map(|()| self)
    }

    /// Gives the device back if it can be started again.
    pub fn stop(mut self) -> Option<Self> {
        self.0.device_stop().ok().map(|()| self)
    }
}
