//! A program in a real pseudo-terminal, and the screen that it draws. The benchmark uses it too.

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(9);
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    writer: Option<Box<dyn Write + Send>>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    /// Everything written so far, and how much of it is on the screen.
    pub output: Vec<u8>,
    parsed: usize,
    modes_at_start: String,
    /// When the latest output came.
    pub updated: Instant,
}

fn size((cols, rows): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, (columns, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(size((columns, rows))).unwrap();
        let modes_at_start = format!("{:?}", pair.master.get_termios().unwrap());
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = channel();
        let child = pair.slave.spawn_command(command).unwrap();
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send((Instant::now(), chunk[..length].to_vec())).ok()?;
            }
            Some(())
        });
        Self {
            child,
            master: Some(pair.master),
            writer: None,
            chunks,
            parser: vt100::Parser::new(rows, columns, 0),
            output: Vec::new(),
            parsed: 0,
            modes_at_start,
            updated: Instant::now(),
        }
    }

    fn master(&self) -> &dyn MasterPty {
        self.master.as_deref().expect("the terminal is open")
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        let mut writer = self.writer.take().unwrap_or_else(|| self.master().take_writer().unwrap());
        writer.write_all(keys.as_bytes()).unwrap();
        self.writer = Some(writer);
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.master().resize(size((columns, rows))).unwrap();
        self
    }

    /// Closes the terminal under a program that has been sent no keys: a writer would say goodbye.
    pub fn hang_up(&mut self) {
        assert!(self.writer.is_none());
        // The reader lets go of the terminal at the next output, which the resize brings.
        self.chunks = channel().1;
        self.resize(90, 20).master = None;
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Takes one piece of output. As on a real terminal, a frame shows only once it is whole.
    fn take(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let patience = deadline.checked_duration_since(Instant::now());
        let (time, chunk) = self.chunks.recv_timeout(patience.ok_or(RecvTimeoutError::Timeout)?)?;
        self.output.extend(chunk);
        self.updated = time;
        let fresh = &self.output[self.parsed..];
        let last = |mark: &[u8]| fresh.windows(mark.len()).rposition(|window| window == mark);
        let whole = match last(FRAME_START) {
            Some(start) if last(FRAME_END) < Some(start) => start,
            _ => {
                let cut =
                    (1..FRAME_START.len()).find(|&kept| fresh.ends_with(&FRAME_START[..kept]));
                fresh.len() - cut.unwrap_or(0)
            }
        };
        self.parser.process(&fresh[..whole]);
        self.parsed += whole;
        Ok(())
    }

    #[track_caller]
    pub fn wait(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            if let Err(cause) = self.take(deadline) {
                panic!("never saw {what} ({cause}):\n{}", self.text());
            }
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait(text, |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn see_meter(&mut self, label: &str, value: impl ToString) -> &mut Self {
        let value = value.to_string();
        self.wait(&format!("{label} {value}"), |terminal| {
            terminal.meter(label) == Some(value.clone())
        })
    }

    /// Takes the rest of the output, and tells how the program ended.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.take(deadline).is_ok() {}
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "it did not end:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, self.screen().size().1).collect::<Vec<_>>().join("\n")
    }

    /// The number or time after a label, passing over the points just gained.
    pub fn meter(&self, label: &str) -> Option<String> {
        let text = self.text();
        let mut words = text.split_once(&format!("{label} "))?.1.split_whitespace();
        words.find(|word| !word.starts_with('+')).map(|value| value.replace(',', ""))
    }

    pub fn is_as_found(&self) -> bool {
        let screen = self.screen();
        format!("{:?}", self.master().get_termios().unwrap()) == self.modes_at_start
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && screen.bgcolor() == vt100::Color::Default
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
