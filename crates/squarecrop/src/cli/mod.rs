//! The command line, and the settings it is checked into.

pub mod manual;
mod values;

use std::path::PathBuf;
use std::thread::available_parallelism;

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueHint, value_parser};

use self::values::{AskedSize, is_like_size};
use crate::choices::Choice;
use crate::format::Format;
use crate::limits::{MAX_DPI, MAX_JOBS, MAX_SQUARE_SIDE};
use crate::settings::{
    Crop, DEFAULT_DPI, DEFAULT_SIZE, Fill, Group, Names, OutputSize, Recipe, Settings, Small,
};
use crate::text::shown;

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
    /// Photos (JPEG, HEIC, PNG, WebP, TIFF) or folders of them; SIZE may come last
    #[arg(value_name = "PATH", required_unless_present_any = ["completions", "man"])]
    paths: Vec<PathBuf>,

    /// The side of the square in pixels, on paper (20cm, 200mm, 8in), or max [default: 800]
    #[arg(short, long, value_parser = values::size)]
    size: Option<AskedSize>,

    /// Write there, keeping sub-folders [default: beside each photo]
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,

    /// Where the square goes
    #[arg(long, value_enum, ignore_case = true, default_value_t = Crop::Faces)]
    crop: Crop,

    /// What to do when no square holds every head
    #[arg(long, value_enum, ignore_case = true, default_value_t = Group::Cut)]
    group: Group,

    /// What surrounds a fitted photo: blur, white, black or '#RRGGBB'
    #[arg(long, default_value = "blur", value_parser = values::fill)]
    fill: Fill,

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

    /// After the batch, open a page on which to mend squares
    #[arg(long, conflicts_with = "dry_run", help_heading = "Mending")]
    review: bool,

    /// Only print the review page's address
    #[arg(long, help_heading = "Mending")]
    no_open: bool,

    /// For one photo: use and remember this square; auto forgets it, none leaves the photo out
    #[arg(long, value_name = "X,Y,SIDE", value_parser = values::choice, allow_hyphen_values = true)]
    #[arg(help_heading = "Mending")]
    square: Option<Choice>,

    /// Where choices are kept [default: squarecrop-choices.json, with the squares]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Mending")]
    choices: Option<PathBuf>,

    /// The resolution to write into the squares [default: 300 for a size on paper]
    #[arg(long, value_parser = value_parser!(u32).range(1..=i64::from(MAX_DPI)))]
    #[arg(help_heading = "Printing")]
    dpi: Option<u32>,

    /// Keep heads this far from the edge, which the printer cuts off: 3mm, say
    #[arg(long, value_name = "LENGTH", value_parser = values::inches, help_heading = "Printing")]
    trim: Option<f64>,

    /// Make one square for all copies of a photo, from the best
    #[arg(long, help_heading = "Printing")]
    unique: bool,

    /// Leave out the files and folders that match; may be repeated
    #[arg(long, value_name = "GLOB", value_parser = values::glob, help_heading = "Printing")]
    exclude: Vec<glob::Pattern>,

    /// What the squares in --out are called
    #[arg(long, value_enum, ignore_case = true, default_value_t = Names::Photo)]
    #[arg(help_heading = "Printing")]
    names: Names,

    /// Print a completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,

    /// Print the man page
    #[arg(long, exclusive = true)]
    pub man: bool,
}

impl Arguments {
    pub fn into_settings(mut self) -> Result<Settings> {
        let size = self.take_size()?;
        if let Some(out) = &self.out {
            ensure!(out.is_dir() || !out.exists(), "--out {} is not a folder", shown(out));
        }
        ensure!(
            self.names != Names::Date || self.out.is_some(),
            "--names date needs --out, for the folder to put the squares in"
        );
        ensure!(
            self.square.is_none() || matches!(&self.paths[..], [only] if !only.is_dir()),
            "--square is for one photo: name its file, and nothing else"
        );
        Ok(Settings {
            recipe: self.recipe(size)?,
            paths: self.paths,
            excluded: self.exclude,
            format: self.format,
            out: self.out,
            names: self.names,
            unique: self.unique,
            choices: self.choices,
            choice: self.square,
            model: self.model,
            offline: self.offline,
            jobs: self
                .jobs
                .map_or_else(|| available_parallelism().map_or(1, usize::from), usize::from),
            force: self.force,
            dry_run: self.dry_run,
            sheet: self.sheet,
            review: self.review,
            open_browser: !self.no_open,
            json: self.json,
        })
    }

    fn recipe(&self, size: AskedSize) -> Result<Recipe> {
        let (size, paper_inches, dpi) = match size {
            AskedSize::Output(size) => (size, None, self.dpi),
            AskedSize::Inches(inches) => {
                let dpi = self.dpi.unwrap_or(DEFAULT_DPI);
                let pixels = (inches * f64::from(dpi)).round() as u32;
                ensure!(
                    (1..=MAX_SQUARE_SIDE).contains(&pixels),
                    "the size must be from 1 to {MAX_SQUARE_SIDE} pixels, but at {dpi} dpi it is \
                     {pixels}"
                );
                (OutputSize::Pixels(pixels), Some(inches), Some(dpi))
            }
        };
        let Arguments { crop, group, fill, small, quality, .. } = *self;
        let (resize, trim_inches) = (!self.no_resize, self.trim.unwrap_or(0.0));
        let recipe = Recipe {
            size,
            crop,
            group,
            fill,
            resize,
            small,
            quality,
            dpi,
            paper_inches,
            trim_inches,
        };
        let printed = recipe.printed_inches(MAX_SQUARE_SIDE);
        ensure!(
            trim_inches <= Recipe::MAX_TRIM_SHARE * printed,
            "--trim may be at most a quarter of the square, which prints {:.0}mm wide",
            25.4 * printed
        );
        Ok(recipe)
    }

    /// A number after the paths is the size. It names a folder if there is one, and it stands
    /// alone, beside `--size`, or after another such folder, as in `2023 2024`.
    fn take_size(&mut self) -> Result<AskedSize> {
        const DEFAULT: AskedSize = AskedSize::Output(OutputSize::Pixels(DEFAULT_SIZE));
        let number = self.paths.last().and_then(|last| last.to_str()).filter(|t| is_like_size(t));
        let Some(number) = number.map(str::to_owned) else {
            return Ok(self.size.unwrap_or(DEFAULT));
        };
        let exists = PathBuf::from(&number).exists() && self.out != Some(number.as_str().into());
        let among_numbers = self.paths.iter().rev().nth(1).is_none_or(|before| {
            before.to_str().is_some_and(|before| is_like_size(before) && before != number)
        });
        // A folder called Max is likelier to be a child's photos than a size.
        let has_letters = number.ends_with(char::is_alphabetic);
        match (self.size, self.paths.len()) {
            (Some(size), _) if exists => Ok(size),
            (None, _) if exists && (among_numbers || has_letters) => Ok(DEFAULT),
            (_, 1) => bail!("name a photo or folder before the size: squarecrop Photos {number}"),
            (Some(_), _) => bail!("the size is given twice, with --size and as {number}"),
            (None, _) => {
                if exists {
                    say!("Taking {number} as the size. For the folder, write ./{number}");
                }
                self.paths.pop();
                values::size(&number)
            }
        }
    }
}
