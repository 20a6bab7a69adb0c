//! The sound device, on a thread of its own since opening it is slow. No device means silence.

#[cfg_attr(windows, path = "device_windows.rs")]
mod device;
mod mixer;

use device::Device;
use mixer::Mixer;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use twenty48_app::sound::Cue;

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
        let device = stopped.take().or_else(|| Device::open(filler(Arc::clone(&mixer))));
        let Some(device) = device.and_then(Device::start) else {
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
        stopped = device.stop();
    }
}

fn filler(mixer: Arc<Mutex<Mixer>>) -> impl FnMut(&mut [f32]) {
    move |out| match mixer.lock() {
        Ok(mut mixer) => mixer.fill(out),
        Err(_) => out.fill(0.0),
    }
}
