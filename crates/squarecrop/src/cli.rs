//! The command line, and the settings it is checked into.

use std::path::PathBuf;
use std::thread::available_parallelism;

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueEnum, ValueHint, value_parser};

use crate::format::Format;
use crate::limits::{MAX_JOBS, MAX_SQUARE_SIDE};
use crate::manual;
use crate::text::shown;

const DEFAULT_SIZE: u32 = 800;

/// Turns photos into upright sRGB squares with the heads whole.
///
/// Originals are never changed, and photos never leave this machine. Run the same command again
/// to finish a batch that was stopped.
#[derive(Parser)]
#[command(
    name = "squarecrop",
    version,
    override_usage = manual::USAGE,
    arg_required_else_help = true,
    max_term_width = 100,
    after_help = manual::short_help(),
    after_long_help = manual::long_help(),
)]
pub struct Arguments {
    /// Photos (JPEG, HEIC, PNG, WebP, TIFF) or folders of them; a number at the end is the size
    #[arg(value_name = "PATH", required_unless_present_any = ["completions", "man"])]
    paths: Vec<PathBuf>,

    /// The side of the square in pixels [default: 800]
    #[arg(short, long, value_parser = parse_size)]
    size: Option<u32>,

    /// Write there, keeping sub-folders [default: beside each photo]
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,

    /// Where the square goes
    #[arg(long, value_enum, ignore_case = true, default_value_t = Crop::Faces)]
    crop: Crop,

    /// Read the YuNet face model from this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    model: Option<PathBuf>,

    /// Never download the face model
    #[arg(long)]
    offline: bool,

    /// Cut SIZE x SIZE original pixels, instead of scaling the largest square down
    #[arg(long)]
    no_resize: bool,

    /// What to do with a photo smaller than SIZE
    #[arg(long, value_enum, ignore_case = true, default_value_t = Small::Enlarge)]
    small: Small,

    /// The format to write [default: the photo's own, and JPEG for HEIC]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// JPEG and WebP quality, 1 to 100; WebP at 100 is lossless
    #[arg(short, long, default_value_t = 90, value_parser = value_parser!(u8).range(1..=100))]
    quality: u8,

    /// Photos to work on at once [default: one a core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_JOBS)))]
    jobs: Option<u16>,

    /// Redo finished squares
    #[arg(short, long)]
    force: bool,

    /// Say what would be done, and write nothing but the sheet
    #[arg(short = 'n', long)]
    dry_run: bool,

    /// Make a contact sheet (.jpg, .png, .webp, .tiff or .html), flagged photos first
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    sheet: Option<PathBuf>,

    /// Print a line of JSON for each photo
    #[arg(long)]
    json: bool,

    /// Print a completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,

    /// Print the man page
    #[arg(long, exclusive = true)]
    pub man: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Crop {
    /// Around the heads, or else around what stands out
    Faces,
    /// In the middle
    #[value(alias = "center")]
    Centre,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Small {
    /// Scale it up, with a warning
    Enlarge,
    /// Keep its pixels, and fill the rest with white
    Pad,
    /// Make no square
    Skip,
}

/// The choices that decide a square's pixels.
pub struct Recipe {
    pub size: u32,
    pub crop: Crop,
    pub resize: bool,
    pub small: Small,
    pub quality: u8,
}

pub struct Settings {
    pub paths: Vec<PathBuf>,
    pub recipe: Recipe,
    pub format: Option<Format>,
    pub out: Option<PathBuf>,
    pub model: Option<PathBuf>,
    pub offline: bool,
    pub jobs: usize,
    pub force: bool,
    pub dry_run: bool,
    pub sheet: Option<PathBuf>,
    pub json: bool,
}

impl Arguments {
    pub fn into_settings(mut self) -> Result<Settings> {
        let size = self.take_size()?;
        if let Some(out) = &self.out {
            ensure!(out.is_dir() || !out.exists(), "--out {} is not a folder", shown(out));
        }
        let Arguments { crop, small, quality, .. } = self;
        Ok(Settings {
            paths: self.paths,
            recipe: Recipe { size, crop, resize: !self.no_resize, small, quality },
            format: self.format,
            out: self.out,
            model: self.model,
            offline: self.offline,
            jobs: self
                .jobs
                .map_or_else(|| available_parallelism().map_or(1, usize::from), usize::from),
            force: self.force,
            dry_run: self.dry_run,
            sheet: self.sheet,
            json: self.json,
        })
    }

    /// A number after the paths is the size. It names a folder if there is one, and it stands
    /// alone, beside `--size`, or after another such folder, as in `2023 2024`.
    fn take_size(&mut self) -> Result<u32> {
        let number = self.paths.last().and_then(|last| last.to_str()).filter(|t| is_like_size(t));
        let Some(number) = number.map(str::to_owned) else {
            return Ok(self.size.unwrap_or(DEFAULT_SIZE));
        };
        let exists = PathBuf::from(&number).exists() && self.out != Some(number.as_str().into());
        let among_numbers = self.paths.iter().rev().nth(1).is_none_or(|before| {
            before.to_str().is_some_and(|before| is_like_size(before) && before != number)
        });
        match (self.size, self.paths.len()) {
            (Some(size), _) if exists => Ok(size),
            (None, _) if exists && among_numbers => Ok(DEFAULT_SIZE),
            (_, 1) => bail!("name a photo or folder before the size: squarecrop Photos {number}"),
            (Some(size), _) => bail!("the size is given twice, as --size {size} and as {number}"),
            (None, _) => {
                if exists {
                    say!("Taking {number} as the size. For the folder, write ./{number}");
                }
                self.paths.pop();
                parse_size(&number)
            }
        }
    }
}

fn is_like_size(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || matches!(c, 'x' | 'X'))
}

/// `800`, or `800x800`.
fn parse_size(text: &str) -> Result<u32> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    ensure!(width == height, "a square has equal sides, but the size is {text:?}");
    match width.parse() {
        Ok(size @ 1..=MAX_SQUARE_SIDE) => Ok(size),
        _ => bail!("the size must be from 1 to {MAX_SQUARE_SIDE} pixels, but it is {text:?}"),
    }
}
