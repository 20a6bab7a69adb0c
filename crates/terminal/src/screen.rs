//! Taking over the terminal, and always giving it back as it was found.

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

/// The most columns and rows that are drawn on, however large the terminal is.
const LARGEST: (u16, u16) = (1000, 400);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    area: Rect,
    /// What the terminal shows, if that is known.
    shown: Option<Buffer>,
}

impl Screen {
    /// Takes the terminal until this is dropped, this thread panics, or the program aborts.
    pub fn take() -> io::Result<Self> {
        let (owner, report) = (thread::current().id(), panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                give_back();
            }
            // A panic on another thread does not end the game, which reports a failure of the AI
            // itself.
            if !IS_TAKEN.load(Ordering::SeqCst) {
                report(panic);
            }
        }));
        #[cfg(unix)]
        give_back_on_abort()?;
        let mut screen = Self { area: Rect::ZERO, shown: None };
        screen.retake()?;
        Ok(screen)
    }

    /// Takes the terminal afresh, whatever a shell has done to it meanwhile.
    pub(crate) fn retake(&mut self) -> io::Result<()> {
        give_back();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableMouseCapture)?;
        // Older Windows consoles lack bracketed paste, and the game works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.refresh()
    }

    /// Measures the terminal, and has the next frame drawn in full.
    pub(crate) fn refresh(&mut self) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        self.area = Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1));
        self.shown = None;
        Ok(())
    }

    /// Where to draw; `None` while the terminal has been given back.
    pub(crate) fn area(&self) -> Option<Rect> {
        IS_TAKEN.load(Ordering::SeqCst).then_some(self.area)
    }

    /// Sends the cells that have changed, in one write.
    pub(crate) fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if self.shown.as_ref() == Some(&frame) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        if self.shown.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let before = self.shown.take().unwrap_or_else(|| Buffer::empty(frame.area));
        CrosstermBackend::new(&mut bytes).draw(before.diff_iter(&frame))?;
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = Some(frame);
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }

    pub(crate) fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are passed over: the terminal may be gone, and each step is worth trying.
pub(crate) fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// A refused allocation or a stack overflow aborts, which runs no destructor and no panic hook.
#[cfg(unix)]
#[expect(unsafe_code)]
fn give_back_on_abort() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::{consts::SIGABRT, low_level};

    let (out, mut codes) = (io::stdout(), Vec::new());
    let Ok(modes) = tcgetattr(&out) else { return Ok(()) };
    queue!(codes, DisableBracketedPaste, DisableMouseCapture)?;
    queue!(codes, ResetColor, LeaveAlternateScreen, cursor::Show)?;
    let restore = move || {
        if IS_TAKEN.swap(false, Ordering::SeqCst) {
            let _ = rustix::io::write(&out, &codes);
            let _ = tcsetattr(&out, OptionalActions::Now, &modes);
        }
        let _ = low_level::emulate_default_handler(SIGABRT);
    };
    // SAFETY: the handler makes only async-signal-safe calls, and neither allocates nor locks.
    unsafe { low_level::register(SIGABRT, restore) }.map(drop)
}
