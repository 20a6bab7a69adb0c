//! What reaches a sound server.

use crate::support::*;

#[test]
fn with_no_sound_device_nothing_is_printed() {
    let home = Home::new();
    let script = ["-c", "exec \"$0\" --seed 7 2>errors", PROGRAM];
    let mut terminal = open(home.command("sh", &script), LOW);
    terminal
        .play(&mut dealt("4"), 10)
        .wait("a tick", |terminal| terminal.meter("Time") > Some("0:00".into()));
    terminal.quit();
    assert_eq!(std::fs::read_to_string(home.path().join("errors")).unwrap(), "");
}

#[cfg(feature = "sound")]
mod recorded {
    use crate::pty::PATIENCE;
    use crate::support::*;
    use std::io::{BufReader, Read};
    use std::process::{Child, ChildStdout, Command, Stdio};
    use std::time::{Duration, Instant};
    use twenty48_app::sound::Cue;

    const RATE: usize = 48_000;

    /// A PulseAudio of our own, with a sink that goes nowhere but to a recorder.
    struct Studio {
        processes: [Child; 2],
        samples: BufReader<ChildStdout>,
    }

    impl Studio {
        fn open(home: &Home) -> Self {
            let socket = home.path().join("pulse");
            let command = |program: &str| {
                let mut command = Command::new(program);
                command.env("HOME", home.path()).env("XDG_RUNTIME_DIR", home.path().join("run"));
                command.env("PULSE_RUNTIME_PATH", home.path().join("run"));
                command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").stderr(Stdio::null());
                command
            };
            let listener =
                format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
            let sink =
                format!("module-null-sink format=float32le channels=1 rate={RATE} norewinds=1");
            let mut server = command("pulseaudio");
            server.args([
                "-n",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "-L",
                &sink,
                "-L",
                &listener,
            ]);
            let server = server.spawn().expect("pulseaudio is installed");
            let start = Instant::now();
            while std::os::unix::net::UnixStream::connect(&socket).is_err() {
                assert!(start.elapsed() < PATIENCE, "pulseaudio did not start");
                std::thread::sleep(Duration::from_millis(10));
            }
            let mut recorder = command("parec");
            recorder.args([
                "--format=float32le",
                "--channels=1",
                "--latency-msec=20",
                "-d",
                "null.monitor",
            ]);
            recorder
                .arg(format!("--rate={RATE}"))
                .env("PULSE_SERVER", &socket)
                .stdout(Stdio::piped());
            let mut recorder = recorder.spawn().expect("parec is installed");
            let samples = BufReader::new(recorder.stdout.take().unwrap());
            let mut studio = Self { processes: [recorder, server], samples };
            studio.sample();
            studio
        }

        fn sample(&mut self) -> f32 {
            let mut bytes = [0; 4];
            self.samples.read_exact(&mut bytes).unwrap();
            f32::from_le_bytes(bytes)
        }

        /// The next sound, up to half a second of silence.
        fn listen(&mut self) -> Vec<f32> {
            let start = Instant::now();
            while self.sample() == 0.0 {
                assert!(start.elapsed() < PATIENCE, "nothing was heard");
            }
            let (mut heard, mut silence) = (Vec::new(), 0);
            while silence < RATE / 2 {
                let sample = self.sample();
                silence = if sample == 0.0 { silence + 1 } else { 0 };
                heard.push(sample);
            }
            heard
        }
    }

    impl Drop for Studio {
        fn drop(&mut self) {
            for process in &mut self.processes {
                let _ = process.kill();
                let _ = process.wait();
            }
        }
    }

    /// The cue whose samples are most like the sound. A busy machine may leave gaps in it, so
    /// silence is passed over.
    fn recognise(heard: &[f32]) -> Cue {
        let sounding = |samples: &[f32]| {
            samples.iter().copied().filter(|&sample| sample != 0.0).collect::<Vec<_>>()
        };
        let heard = sounding(heard);
        let dot =
            |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
        let likeness = |cue: Cue| {
            let made = sounding(&cue.samples(RATE as u32));
            let shifted = (0..made.len().min(600)).map(|lost| dot(&made[lost..], &heard));
            shifted.fold(0.0, f32::max) / (dot(&made, &made) * dot(&heard, &heard)).sqrt()
        };
        let cues = [Cue::Slide, Cue::Refused, Cue::Win, Cue::Over, Cue::Tick].into_iter();
        let scored = cues.chain((2..12).map(Cue::Merge)).map(|cue| (cue, likeness(cue)));
        let (cue, likeness) = scored.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        assert!(likeness > 0.8, "the sound is most like {cue:?}, at only {likeness}");
        assert!(heard.iter().all(|sample| sample.abs() < 0.9));
        cue
    }

    #[test]
    #[ignore = "needs pulseaudio and parec"]
    fn each_event_has_its_cue_and_the_mute_key_silences_them() {
        let home = Home::new();
        let mut studio = Studio::open(&home);
        let mut terminal = home.start(&[]);
        let cases = [
            ("2 0 0/0 0 0", "d", Cue::Slide),
            ("2 0 0/0 0 0", "a", Cue::Refused),
            ("2 2 0/0 0 0", "a", Cue::Merge(2)),
            ("64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "a", Cue::Merge(7)),
            ("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "a", Cue::Win),
            ("0 8 16 32/16 32 64 128/8 16 32 64/16 32 64 128", "a", Cue::Over),
            // The merge is muted, so the first thing heard is the undo.
            ("64 64 0/0 0 0", "mamu", Cue::Slide),
        ];
        for (board, keys, cue) in cases {
            terminal.press(&format!("\x1b[200~{board}\x1b[201~{keys}"));
            assert_eq!(recognise(&studio.listen()), cue, "{board}, then {keys}");
        }
    }
}
