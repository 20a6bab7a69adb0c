//! The sound device, on a thread of its own since opening it is slow. No device means silence.

mod mixer;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use mixer::Mixer;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use twenty48_app::sound::Cue;

/// ALSA is left out: with no sound card it prints over the terminal.
const BACKENDS: [Backend; 3] = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
/// Longer than any cue. A running device costs CPU even when silent.
const STOP_AFTER: Duration = Duration::from_secs(2);
const RETRY_AFTER: Duration = Duration::from_secs(10);

pub struct Speaker(Sender<(Cue, f32)>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, cues) = channel();
        let _ = std::thread::Builder::new().name("speaker".into()).spawn(move || serve(&cues));
        Self(sender)
    }

    pub fn play(&self, cue: Cue, volume: f32) {
        let _ = self.0.send((cue, volume));
    }
}

fn serve(cues: &Receiver<(Cue, f32)>) {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let mut stopped = None;
    let mut retry_at = Instant::now();
    for first in cues {
        if Instant::now() < retry_at {
            continue;
        }
        let device = stopped.take().or_else(|| open(Arc::clone(&mixer)).ok());
        let started = device.and_then(|mut device| device.device_start().ok().map(|()| device));
        let Some(mut device) = started else {
            retry_at = Instant::now() + RETRY_AFTER;
            continue;
        };
        // Of the cues that queued while the device started, play only the last: the others are
        // stale.
        let mut next = Some(cues.try_iter().last().unwrap_or(first));
        while let Some((cue, volume)) = next {
            let samples = cue.samples(mixer::RATE);
            if let Ok(mut mixer) = mixer.lock() {
                mixer.add(cue, &samples, volume);
            }
            next = cues.recv_timeout(STOP_AFTER).ok();
        }
        stopped = device.device_stop().ok().map(|()| device);
    }
}

fn open(mixer: Arc<Mutex<Mixer>>) -> maudio::MaResult<Device<f32>> {
    let context = ContextBuilder::new().preferred_backends(BACKENDS).build()?;
    DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr48000)
        .with_callback(move |_, out| match mixer.lock() {
            Ok(mut mixer) => mixer.fill(out),
            Err(_) => out.fill(0.0),
        })
}
