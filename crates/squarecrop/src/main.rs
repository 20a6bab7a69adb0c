//! The `squarecrop` program. Its code is internal: the command line is the only interface.
//!
//! `batch` finds the photos, names their squares and runs the threads. For each photo, `crop`
//! calls `decode`, `place` and `colour` in turn, and `encode` writes the square. `sheet` and
//! `review` show the batch's outcomes; the batch knows neither.

#[macro_use]
mod text;

mod atomic;
mod batch;
mod choices;
mod cli;
mod colour;
mod crop;
#[allow(dead_code)]
mod decode;
mod encode;
#[allow(dead_code)]
mod facts;
mod fault;
mod format;
mod framing;
mod geometry;
mod interrupt;
mod limits;
#[allow(dead_code)]
mod metadata;
mod model;
mod outcome;
#[allow(dead_code)]
mod pdf;
mod picture;
mod place;
mod retouch;
mod review;
mod settings;
mod sheet;
#[allow(dead_code)]
mod sidecar;
mod signature;
mod stamp;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::batch::{Ending, Worker};
use crate::cli::{Arguments, manual};
use crate::settings::Settings;
use crate::sheet::Sheet;

fn main() -> ExitCode {
    // Windows shells leave `*.jpg` to the program.
    let arguments = match Arguments::try_parse_from(wild::args_os()) {
        Ok(arguments) => arguments,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            // It may quote a file's name that looks like a flag.
            error.render().to_string().lines().for_each(|line| say!("{}", text::harmless(line)));
            return ExitCode::from(2);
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
    check_and_run(arguments).unwrap_or_else(|error| {
        complain(&error);
        ExitCode::from(2)
    })
}

/// An error here is in the command line, and comes before any photo is touched.
fn check_and_run(arguments: Arguments) -> Result<ExitCode> {
    let settings = arguments.into_settings()?;
    let sheet = settings.sheet.as_deref().map(Sheet::new).transpose()?;
    let detector = settings.model.as_deref().map(model::from_file).transpose()?;
    let worker = Worker::new(&settings, detector, sheet.as_ref().map(|_| sheet::thumbnail as _));
    batch::check_choice(&settings, &worker)?;
    Ok(run(&settings, &worker, sheet).unwrap_or_else(|error| {
        complain(&error);
        ExitCode::FAILURE
    }))
}

fn run(settings: &Settings, worker: &Worker, sheet: Option<Sheet>) -> Result<ExitCode> {
    let batch = batch::run(settings, worker)?;
    let status = ExitCode::from(u8::from(batch.failed));
    match batch.ending {
        Ending::Interrupted => return Ok(interrupt::EXIT_STATUS.into()),
        Ending::Finished if !batch.outcomes.is_empty() => {}
        _ => return Ok(status),
    }
    if let Some(sheet) = sheet {
        match &sheet.write(&batch.outcomes, &settings.recipe)?[..] {
            [] => {}
            [only] => say!("Contact sheet: {}", text::shown(only)),
            [first, .., last] => {
                say!("Contact sheet: {} to {}", text::shown(first), text::shown(last))
            }
        }
    }
    if settings.review {
        review::serve(batch, settings, worker)?;
    }
    Ok(status)
}

fn complain(error: &anyhow::Error) {
    say!("error: {}", text::harmless(&format!("{error:#}")));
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
