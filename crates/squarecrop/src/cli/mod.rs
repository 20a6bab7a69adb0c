//! The command line, and the settings it is checked into.

pub mod manual;
mod values;

use std::path::{Path, PathBuf};
use std::thread::available_parallelism;

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueHint, value_parser};
use jiff::civil::Date;

use self::values::{AskedSize, is_like_size};
use crate::batch::resolved;
use crate::format::Format;
use crate::limits::{MAX_DPI, MAX_JOBS, MAX_SQUARE_SIDE};
use crate::pdf::{self, Captions, PerPage};
use crate::settings::{
    AskedSquare, Crop, DEFAULT_DPI, Fill, Group, Names, Options, OutputSize, Printing, Recipe,
    Selection, Settings, Small,
};
use crate::text::shown;

/// Turns photos into upright sRGB squares with the heads whole.
///
/// Originals are never changed, and photos never leave this machine. Run the same command again
/// to finish a batch that was stopped. With no arguments, it opens a page on which to make a book.
#[derive(Parser)]
#[command(
    name = "squarecrop",
    version,
    override_usage = manual::USAGE,
    max_term_width = 100,
    after_help = manual::short_help(),
    after_long_help = manual::long_help(),
)]
pub struct Arguments {
    /// Photos (JPEG, HEIC, PNG, WebP, TIFF) or folders of them; SIZE may come last
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The side of the square in pixels, on paper (20cm, 200mm, 8in), or max [default: 800]
    #[arg(short, long, value_parser = values::size)]
    size: Option<AskedSize>,

    /// Keep a book of squares there; with no PATH, bring it up to date [default: beside each photo]
    #[arg(short, long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,

    /// Where the square goes [default: faces]
    #[arg(long, value_enum, ignore_case = true)]
    crop: Option<Crop>,

    /// What to do when a main person would be lost [default: fit]
    #[arg(long, value_enum, ignore_case = true)]
    group: Option<Group>,

    /// What surrounds a fitted photo: blur, white, black or '#RRGGBB' [default: blur]
    #[arg(long, value_parser = values::fill)]
    fill: Option<Fill>,

    /// Read the YuNet face model from this file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    model: Option<PathBuf>,

    /// Never download the face model
    #[arg(long)]
    offline: bool,

    /// Cut SIZE x SIZE original pixels, instead of scaling the largest square down
    #[arg(long)]
    no_resize: bool,

    /// What to do with a photo smaller than SIZE [default: enlarge]
    #[arg(long, value_enum, ignore_case = true)]
    small: Option<Small>,

    /// The format to write [default: the photo's own, and JPEG for HEIC]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,

    /// JPEG and WebP quality, 1 to 100; WebP at 100 is lossless [default: 90]
    #[arg(short, long, value_parser = value_parser!(u8).range(1..=100))]
    quality: Option<u8>,

    /// Photos to work on at once [default: one a core]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(MAX_JOBS)))]
    jobs: Option<u16>,

    /// Redo finished squares
    #[arg(short, long)]
    force: bool,

    /// Remove the untouched squares that the book no longer wants
    #[arg(long)]
    prune: bool,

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

    /// Only print the page's address
    #[arg(long, help_heading = "Mending")]
    no_open: bool,

    /// For one photo: use and remember this square; auto forgets it, none leaves the photo out
    #[arg(long, value_name = "X,Y,SIDE", value_parser = values::square, allow_hyphen_values = true)]
    #[arg(help_heading = "Mending")]
    pub square: Option<AskedSquare>,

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
    exclude: Vec<String>,

    /// What the squares in --out are called [default: photo]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Printing")]
    names: Option<Names>,

    /// Take only photos from this day, month or year on: 2019-06-01, 2019-06 or 2019
    #[arg(long, value_name = "DATE", value_parser = values::first_day, help_heading = "Printing")]
    from: Option<Date>,

    /// Take only photos up to the end of this day, month or year
    #[arg(long, value_name = "DATE", value_parser = values::last_day, help_heading = "Printing")]
    to: Option<Date>,

    /// Take only photos with at least this many stars
    #[arg(long, value_name = "N", value_parser = value_parser!(i8).range(0..=5))]
    #[arg(help_heading = "Printing")]
    rating: Option<i8>,

    /// Write the book as one PDF, in date order; SIZE, on paper, is the trimmed page
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "PDF")]
    pdf: Option<PathBuf>,

    /// What is added round each page for the printer to cut off [default: 3mm]
    #[arg(long, value_name = "LENGTH", value_parser = values::inches, requires = "pdf")]
    #[arg(help_heading = "PDF")]
    bleed: Option<f64>,

    /// Squares on a page [default: 1]
    #[arg(long, value_name = "N", value_enum, requires = "pdf", help_heading = "PDF")]
    per_page: Option<PerPage>,

    /// Start with a title page
    #[arg(long, value_name = "TEXT", requires = "pdf", help_heading = "PDF")]
    title: Option<String>,

    /// What is written under each square [default: none]
    #[arg(long, value_enum, ignore_case = true, requires = "pdf", help_heading = "PDF")]
    captions: Option<Captions>,

    /// Print a completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,

    /// Print the man page
    #[arg(long, exclusive = true)]
    pub man: bool,
}

impl Arguments {
    /// Neither photos nor a book are named.
    pub fn is_bare(&self) -> bool {
        self.paths.is_empty() && self.out.is_none()
    }

    pub fn asks_for_page(&self) -> bool {
        self.review || self.no_open
    }

    /// The book whose own options stand in for those that are not given.
    pub fn book_to_follow(&self) -> Option<&Path> {
        let is_size = |path: &PathBuf| path.to_str().is_some_and(is_like_size) && !path.is_dir();
        let names_no_photo = self.paths.iter().all(is_size);
        self.out.as_deref().filter(|_| names_no_photo || self.square.is_some())
    }

    /// `remembered` are the options of `book_to_follow`, if it has a record.
    pub fn into_settings(mut self, remembered: Option<Options>) -> Result<Settings> {
        if cfg!(windows) {
            self.paths = self.paths.drain(..).flat_map(values::expand).collect();
        }
        let size = self.take_size()?;
        if let Some(out) = &self.out {
            ensure!(out.is_dir() || !out.exists(), "--out {} is not a folder", shown(out));
            ensure!(
                !self.paths.is_empty() || remembered.is_some(),
                "{0} does not remember its photos yet, so name them: squarecrop Photos --out {0}",
                shown(out)
            );
        }
        ensure!(
            self.names != Some(Names::Date) || self.out.is_some(),
            "--names date needs --out, for the folder to put the squares in"
        );
        ensure!(
            self.square.is_none() || matches!(&self.paths[..], [only] if !only.is_dir()),
            "--square is for one photo: name its file, and nothing else"
        );
        let options = self.options(size, remembered.unwrap_or_default())?;
        if let Some(path) = self.choices.as_ref().filter(|it| !it.exists() && self.square.is_none())
        {
            say!("warning: there are no choices in {} yet.", shown(path));
        }
        if let Some(path) = &self.pdf {
            pdf::check_target(path)?;
            options.printing.layout(&options.recipe).check()?;
        }
        Ok(Settings {
            paths: self.paths,
            out: self.out,
            options,
            square: self.square,
            model: self.model,
            offline: self.offline,
            jobs: self
                .jobs
                .map_or_else(|| available_parallelism().map_or(1, usize::from), usize::from),
            force: self.force,
            prune: self.prune,
            dry_run: self.dry_run,
            sheet: self.sheet,
            pdf: self.pdf,
            review: self.review,
            open_browser: !self.no_open,
            json: self.json,
        })
    }

    /// Returns the options from the command line, with `base` supplying those that were not given.
    fn options(&self, size: Option<AskedSize>, base: Options) -> Result<Options> {
        let selection = Selection {
            from: self.from.or(base.selection.from),
            to: self.to.or(base.selection.to),
            rating: self.rating.or(base.selection.rating),
        };
        if let (Some(from), Some(to)) = (selection.from, selection.to) {
            ensure!(from <= to, "--from {from} is after --to {to}");
        }
        let Arguments { per_page, captions, bleed: bleed_inches, .. } = *self;
        let printing = Printing { title: self.title.clone(), per_page, captions, bleed_inches };
        let mut excluded = base.excluded;
        excluded.retain(|pattern| !self.exclude.contains(pattern));
        Ok(Options {
            recipe: self.recipe(size, base.recipe)?,
            format: self.format.or(base.format),
            names: self.names.unwrap_or(base.names),
            unique: self.unique || base.unique,
            excluded: [excluded, self.exclude.clone()].concat(),
            selection,
            printing: printing.or(&base.printing),
            choices: self.choices.as_deref().map(resolved).or(base.choices),
        })
    }

    fn recipe(&self, size: Option<AskedSize>, base: Recipe) -> Result<Recipe> {
        let remembered = base.paper_inches.map_or(AskedSize::Output(base.size), AskedSize::Inches);
        let dpi = self.dpi.or(base.dpi);
        let (size, paper_inches, dpi) = match size.unwrap_or(remembered) {
            AskedSize::Output(size) => (size, None, dpi),
            AskedSize::Inches(inches) => {
                let dpi = dpi.unwrap_or(DEFAULT_DPI);
                let pixels = (inches * f64::from(dpi)).round() as u32;
                ensure!(
                    (1..=MAX_SQUARE_SIDE).contains(&pixels),
                    "the size must be from 1 to {MAX_SQUARE_SIDE} pixels, but at {dpi} dpi it is \
                     {pixels}"
                );
                (OutputSize::Pixels(pixels), Some(inches), Some(dpi))
            }
        };
        let recipe = Recipe {
            size,
            crop: self.crop.unwrap_or(base.crop),
            group: self.group.unwrap_or(base.group),
            fill: self.fill.unwrap_or(base.fill),
            resize: base.resize && !self.no_resize,
            small: self.small.unwrap_or(base.small),
            quality: self.quality.unwrap_or(base.quality),
            dpi,
            paper_inches,
            trim_inches: self.trim.unwrap_or(base.trim_inches),
        };
        let printed = recipe.printed_inches(MAX_SQUARE_SIDE);
        ensure!(
            recipe.trim_inches <= Recipe::MAX_TRIM_SHARE * printed,
            "--trim may be at most a quarter of the square, which prints {:.0}mm wide",
            25.4 * printed
        );
        Ok(recipe)
    }

    /// A number after the paths is the size. It names a folder if there is one, and it stands
    /// alone, beside `--size`, or after another such folder, as in `2023 2024`.
    fn take_size(&mut self) -> Result<Option<AskedSize>> {
        let number = self.paths.last().and_then(|last| last.to_str()).filter(|t| is_like_size(t));
        let Some(number) = number.map(str::to_owned) else {
            return Ok(self.size);
        };
        let exists = PathBuf::from(&number).exists() && self.out != Some(number.as_str().into());
        let among_numbers = self.paths.iter().rev().nth(1).is_none_or(|before| {
            before.to_str().is_some_and(|before| is_like_size(before) && before != number)
        });
        // A folder called Max is likelier to be a child's photos than a size.
        let has_letters = number.ends_with(char::is_alphabetic);
        match (self.size, self.paths.len()) {
            (Some(size), _) if exists => Ok(Some(size)),
            (None, _) if exists && (among_numbers || has_letters) => Ok(None),
            (_, 1) if self.out.is_none() => {
                bail!("name a photo or folder before the size: squarecrop Photos {number}")
            }
            (Some(_), _) => bail!("the size is given twice, with --size and as {number}"),
            (None, _) => {
                if exists {
                    say!("Taking {number} as the size. For the folder, write ./{number}");
                }
                self.paths.pop();
                values::size(&number).map(Some)
            }
        }
    }
}
