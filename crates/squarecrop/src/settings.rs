//! What a run was asked to do, once the command line has been checked.

use std::path::PathBuf;
use std::{env, fmt};

use clap::ValueEnum;

use crate::choices::Choice;
use crate::format::Format;
use crate::limits::MAX_SQUARE_SIDE;

pub const DEFAULT_SIZE: u32 = 800;
pub const DEFAULT_DPI: u32 = 300;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Crop {
    /// Around the heads, or else around what stands out
    Faces,
    /// In the middle
    #[value(alias = "center")]
    Centre,
    /// Around all of the photo, with --fill beside it
    Whole,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Group {
    /// Keep the main heads, and flag the photo
    Cut,
    /// Keep them all, with --fill beside the photo
    Fit,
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Names {
    /// The photo's own, in the same sub-folders
    Photo,
    /// One flat folder, sorted by when each photo was taken
    Date,
}

/// What surrounds a photo that does not cover its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Blur,
    Colour([u8; 3]),
}

/// The side of the pictures that are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputSize {
    Pixels(u32),
    /// As many pixels as the square has in its photo.
    Max,
}

/// As in a square's name.
impl fmt::Display for OutputSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            OutputSize::Pixels(size) => size.fmt(f),
            OutputSize::Max => f.write_str("max"),
        }
    }
}

/// The options that decide what is in a square's file.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: OutputSize,
    pub crop: Crop,
    pub group: Group,
    pub fill: Fill,
    pub resize: bool,
    pub small: Small,
    pub quality: u8,
    /// Known when a size on paper or `--dpi` was given.
    pub dpi: Option<u32>,
    pub paper_inches: Option<f64>,
    pub trim_inches: f64,
}

impl Default for Recipe {
    fn default() -> Recipe {
        Recipe {
            size: OutputSize::Pixels(DEFAULT_SIZE),
            crop: Crop::Faces,
            group: Group::Cut,
            fill: Fill::Blur,
            resize: true,
            small: Small::Enlarge,
            quality: 90,
            dpi: None,
            paper_inches: None,
            trim_inches: 0.0,
        }
    }
}

impl Recipe {
    pub const MAX_TRIM_SHARE: f64 = 0.25;

    /// The written side of a square that has `side` pixels in its photo.
    pub fn output_side(&self, side: u32) -> u32 {
        match self.size {
            OutputSize::Pixels(size) => size,
            OutputSize::Max => side.min(MAX_SQUARE_SIDE),
        }
    }

    pub fn printed_inches(&self, side: u32) -> f64 {
        let dpi = self.dpi.unwrap_or(DEFAULT_DPI);
        self.paper_inches.unwrap_or(f64::from(self.output_side(side)) / f64::from(dpi))
    }

    /// How many of the photo's own pixels an inch of paper gets.
    pub fn printed_dpi(&self, side: u32) -> Option<u32> {
        self.dpi.map(|_| (f64::from(side) / self.printed_inches(side)).round() as u32)
    }

    /// The share of the side that the printer cuts off each edge.
    pub fn trim_share(&self, side: u32) -> f32 {
        (self.trim_inches / self.printed_inches(side)).min(Recipe::MAX_TRIM_SHARE) as f32
    }

    pub fn skips_as_small(&self, side: u32) -> bool {
        self.small == Small::Skip && side < self.output_side(side)
    }
}

pub struct Settings {
    pub paths: Vec<PathBuf>,
    pub excluded: Vec<glob::Pattern>,
    pub recipe: Recipe,
    pub format: Option<Format>,
    pub out: Option<PathBuf>,
    pub names: Names,
    pub unique: bool,
    pub choices: Option<PathBuf>,
    /// From `--square`, for the only photo.
    pub choice: Option<Choice>,
    pub model: Option<PathBuf>,
    pub offline: bool,
    pub jobs: usize,
    pub force: bool,
    pub dry_run: bool,
    pub sheet: Option<PathBuf>,
    pub review: bool,
    pub open_browser: bool,
    pub json: bool,
}

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// For what can be downloaded or worked out again.
pub fn cache_folder() -> Option<PathBuf> {
    let usual = || Some(dirs::cache_dir()?.join("squarecrop"));
    variable("SQUARECROP_CACHE").map(PathBuf::from).or_else(usual)
}
