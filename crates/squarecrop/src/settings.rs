//! What a run was asked to do, once the command line has been checked.

use std::path::PathBuf;
use std::{env, fmt};

use clap::ValueEnum;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::format::Format;
use crate::geometry::Square;
use crate::limits::MAX_SQUARE_SIDE;
use crate::pdf::{Captions, DEFAULT_BLEED_INCHES, Layout, PerPage};
use crate::stored;

pub const DEFAULT_SIZE: u32 = 800;
pub const DEFAULT_DPI: u32 = 300;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Crop {
    /// Around the heads, or else around what stands out
    Faces,
    /// In the middle
    #[value(alias = "center")]
    Centre,
    /// Around all of the photo, with --fill beside it
    Whole,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    /// Keep the main heads, and flag the photo
    Cut,
    /// Keep every main person, with --fill beside the photo
    Fit,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Small {
    /// Scale it up, with a warning
    Enlarge,
    /// Keep its pixels, and fill the rest with white
    Pad,
    /// Make no square
    Skip,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Names {
    /// The photo's own, in the same sub-folders
    Photo,
    /// One flat folder, sorted by when each photo was taken
    Date,
}

/// What surrounds a photo that does not cover its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fill {
    Blur,
    Colour([u8; 3]),
}

/// The side of the pictures that are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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
            group: Group::Fit,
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

    /// Returns the recipe with extra room around heads, for a square that fills the page to its
    /// edge.
    pub fn with_safe_margin(self) -> Recipe {
        let margin = Printing::default().layout(&self).head_margin_inches();
        Recipe { trim_inches: self.trim_inches.max(margin), ..self }
    }

    pub fn skips_as_small(&self, side: u32) -> bool {
        self.small == Small::Skip && side < self.output_side(side)
    }
}

/// Which photos are taken, by their date and their stars.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Selection {
    #[serde(with = "stored::day")]
    pub from: Option<Date>,
    #[serde(with = "stored::day")]
    pub to: Option<Date>,
    /// The fewest stars.
    pub rating: Option<i8>,
}

impl Selection {
    pub fn takes(self, day: Date, rating: Option<i8>) -> bool {
        self.from.is_none_or(|from| from <= day)
            && self.to.is_none_or(|to| day <= to)
            && self.rating.is_none_or(|fewest| fewest <= rating.unwrap_or(0))
    }

    /// Takes only what both take.
    pub fn and(self, other: Selection) -> Selection {
        Selection {
            from: self.from.max(other.from),
            to: self.to.into_iter().chain(other.to).min(),
            rating: self.rating.max(other.rating),
        }
    }
}

/// The PDF layout options that have been given.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Printing {
    pub title: Option<String>,
    pub per_page: Option<PerPage>,
    pub captions: Option<Captions>,
    pub bleed_inches: Option<f64>,
}

impl Printing {
    pub fn or(&self, other: &Printing) -> Printing {
        Printing {
            title: self.title.clone().or_else(|| other.title.clone()),
            per_page: self.per_page.or(other.per_page),
            captions: self.captions.or(other.captions),
            bleed_inches: self.bleed_inches.or(other.bleed_inches),
        }
    }

    pub fn layout(&self, recipe: &Recipe) -> Layout {
        // The side assumed with `max`, where squares differ in size. It is typical of a phone
        // photo.
        const USUAL_SIDE: u32 = 3000;
        Layout {
            page_inches: recipe.printed_inches(USUAL_SIDE),
            bleed_inches: self.bleed_inches.unwrap_or(DEFAULT_BLEED_INCHES),
            per_page: self.per_page.unwrap_or_default(),
            captioned: self.captions.unwrap_or_default() != Captions::None,
        }
    }
}

/// The options that a book remembers.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub recipe: Recipe,
    pub format: Option<Format>,
    pub names: Names,
    pub unique: bool,
    /// Glob patterns.
    pub excluded: Vec<String>,
    pub selection: Selection,
    pub printing: Printing,
    /// An absolute path, from `--choices`.
    #[serde(with = "stored::optional_path")]
    pub choices: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            recipe: Recipe::default(),
            format: None,
            names: Names::Photo,
            unique: false,
            excluded: Vec::new(),
            selection: Selection::default(),
            printing: Printing::default(),
            choices: None,
        }
    }
}

/// The value of `--square`.
#[derive(Clone, Copy)]
pub enum AskedSquare {
    Automatic,
    At(Square),
    LeftOut,
}

#[derive(Clone)]
pub struct Settings {
    /// Empty when a book is brought up to date from its own sources.
    pub paths: Vec<PathBuf>,
    pub out: Option<PathBuf>,
    pub options: Options,
    /// For the only photo.
    pub square: Option<AskedSquare>,
    pub model: Option<PathBuf>,
    pub offline: bool,
    pub jobs: usize,
    pub force: bool,
    pub prune: bool,
    pub dry_run: bool,
    pub sheet: Option<PathBuf>,
    pub pdf: Option<PathBuf>,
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
