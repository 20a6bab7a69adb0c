//! The `squarecrop` program. Its code is internal: the command line is the only interface.
//!
//! `record` is all that is known about a book, and `plan` works out from it what to do. `batch`
//! looks at the disk and carries the plan out. For each photo, `crop` calls `decode`, `place` and
//! `colour` in turn, and `encode` writes the square. `sheet`, `print` and `review` show the result.

#[macro_use]
mod text;

mod atomic;
mod batch;
mod cache;
mod choices;
mod cli;
mod colour;
mod crop;
mod decode;
mod encode;
mod facts;
mod fault;
mod folder_lock;
mod format;
mod framing;
mod geometry;
mod interrupt;
mod legacy;
mod limits;
mod metadata;
mod model;
mod outcome;
mod pdf;
mod picture;
mod place;
mod plan;
mod print;
mod record;
mod retouch;
mod review;
mod settings;
mod sheet;
mod sidecar;
mod signature;
mod stamp;
mod stored;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::batch::{Batch, Ending, Progress, Worker};
use crate::cli::{Arguments, manual};
use crate::settings::Settings;
use crate::sheet::Sheet;

const WRONG_COMMAND_LINE: u8 = 2;

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            // It may quote a file's name that looks like a flag.
            error.render().to_string().lines().for_each(|line| say!("{}", text::harmless(line)));
            return WRONG_COMMAND_LINE.into();
        }
    };
    let mut text = Vec::new();
    if let Some(shell) = arguments.completions {
        clap_complete::generate(shell, &mut Arguments::command(), "squarecrop", &mut text);
        return print(&text);
    }
    if arguments.man {
        manual::man_page(Arguments::command(), &mut text).expect("writing to memory cannot fail");
        return print(&text);
    }
    let is_plain_start = std::env::args_os().len() == 1 && is_started_by_hand();
    if arguments.is_bare() && !arguments.asks_for_page() && !is_plain_start {
        say!("{}", Arguments::command().render_help());
        return WRONG_COMMAND_LINE.into();
    }
    check_and_run(arguments).unwrap_or_else(|error| complain(&error, WRONG_COMMAND_LINE))
}

/// On a terminal, or by a double click. Windows opens a terminal for that, and other desktops send
/// the output to a log or nowhere.
fn is_started_by_hand() -> bool {
    #[cfg(unix)]
    if cfg!(target_os = "macos")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| settings::variable(name).is_some())
    {
        use std::os::unix::fs::FileTypeExt;
        return !std::fs::metadata("/dev/stdout").is_ok_and(|about| about.file_type().is_fifo());
    }
    io::stdout().is_terminal()
}

/// An error here is in the command line, and comes before any photo is touched.
fn check_and_run(arguments: Arguments) -> Result<ExitCode> {
    let is_bare = arguments.is_bare();
    let book = arguments.book_to_follow();
    let remembered = match book.map(batch::read_record).transpose().map(Option::flatten) {
        Ok(Some(record)) => Some(record.options),
        Ok(None) => book.filter(|_| arguments.square.is_some()).and_then(legacy::guess_options),
        Err(error) => return Ok(complain(&error, 1)),
    };
    let settings = arguments.into_settings(remembered)?;
    let sheet = settings.sheet.as_deref().map(Sheet::new).transpose()?;
    let detector = settings.model.as_deref().map(model::from_file).transpose()?;
    let worker = Worker::new(&settings, detector, sheet.as_ref().map(|_| sheet::thumbnail as _));
    batch::check_square(&settings, &worker)?;
    let status = match is_bare {
        true => review::serve(None, &settings, &worker).map(|()| ExitCode::SUCCESS),
        false => run(&settings, &worker, sheet),
    };
    Ok(status.unwrap_or_else(|error| complain(&error, 1)))
}

fn run(settings: &Settings, worker: &Worker, sheet: Option<Sheet>) -> Result<ExitCode> {
    let progress = Arc::new(Progress::new(true));
    let Batch { book, plan, outcomes, ending, failed } = batch::run(settings, worker, &progress)?;
    let status = ExitCode::from(u8::from(failed));
    match ending {
        Ending::Interrupted => return Ok(interrupt::EXIT_STATUS.into()),
        Ending::Finished => {}
        Ending::Stopped => return Ok(status),
    }
    if let Some(sheet) = sheet.filter(|_| !outcomes.is_empty()) {
        match &sheet.write(&outcomes, &book.options.recipe)?[..] {
            [] => {}
            [only] => say!("Contact sheet: {}", text::shown(only)),
            [first, .., last] => {
                say!("Contact sheet: {} to {}", text::shown(first), text::shown(last))
            }
        }
    }
    if settings.review && !(outcomes.is_empty() && book.record.photos.is_empty()) {
        // Choices made on the page belong in the PDF, so the page writes it once the user has
        // finished.
        review::serve(
            Some(review::Snapshot::after_batch(book, plan, &outcomes)),
            settings,
            worker,
        )?;
    } else if let Some(path) = settings.pdf.as_ref().filter(|_| !settings.dry_run) {
        let written = print::write(path, &book.record, &book.options, &plan, &progress);
        if written.is_err() && interrupt::happened() {
            return Ok(interrupt::EXIT_STATUS.into());
        }
        print::announce(path, &written?);
    }
    Ok(status)
}

fn complain(error: &anyhow::Error, status: u8) -> ExitCode {
    say!("error: {}", text::harmless(&format!("{error:#}")));
    status.into()
}

fn print(bytes: &[u8]) -> ExitCode {
    match io::stdout().write_all(bytes) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            say!("error: cannot print: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
