//! The `squarecrop` program. Its code is internal: the command line is the only interface.
//!
//! `batch` finds the photos, names their squares and runs the threads. For each photo, `crop`
//! calls `decode`, `place`, `colour` and `encode` in turn.

#[macro_use]
mod text;

mod atomic;
mod batch;
mod cli;
mod colour;
mod crop;
mod decode;
mod encode;
mod fault;
mod format;
mod geometry;
mod limits;
mod manual;
mod metadata;
mod model;
mod picture;
mod place;
mod sheet;
mod stamp;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::cli::Arguments;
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
    run(arguments).unwrap_or_else(|error| {
        say!("error: {}", text::harmless(&format!("{error:#}")));
        ExitCode::from(2)
    })
}

/// An error here is in the command line, and comes before any photo is touched.
fn run(arguments: Arguments) -> Result<ExitCode> {
    let settings = arguments.into_settings()?;
    let sheet = settings.sheet.as_deref().map(Sheet::new).transpose()?;
    let detector = settings.model.as_deref().map(model::from_file).transpose()?;
    Ok(batch::run(&settings, detector, sheet))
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
