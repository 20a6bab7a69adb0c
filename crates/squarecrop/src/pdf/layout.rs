//! Where the squares and their captions lie on a page. The PDF and its preview both follow this.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::metadata::Taken;

pub const DEFAULT_BLEED_INCHES: f64 = 3.0 / 25.4;
pub const POINTS_AN_INCH: f64 = 72.0;
/// A line's height, in multiples of the font's size.
pub const LEADING: f32 = 1.35;

/// Print services ask that nothing important be closer than this to the cut. A small page gives up
/// only a tenth of its side.
const SAFE_INCHES: f64 = 0.5;
/// The smallest and largest page that PDF allows, in inches.
const PAGE_INCHES: [f64; 2] = [3.0 / POINTS_AN_INCH, 200.0];
const MAX_BLEED_SHARE: f64 = 0.25;
const SMALLEST_CAPTION_POINTS: f64 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum PerPage {
    #[default]
    #[value(name = "1")]
    #[serde(rename = "1")]
    One,
    #[value(name = "4")]
    #[serde(rename = "4")]
    Four,
    #[value(name = "9")]
    #[serde(rename = "9")]
    Nine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Captions {
    /// No words under the squares
    #[default]
    None,
    /// The day that each photo was taken
    Date,
    /// Each photo's own caption, or the one typed for it
    Text,
}

impl Captions {
    pub fn text(self, date: Option<Taken>, caption: Option<&str>) -> String {
        match self {
            Captions::None => None,
            Captions::Date => date.map(|date| date.local.strftime("%-d %B %Y").to_string()),
            Captions::Text => caption.map(String::from),
        }
        .unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The side of the page after trimming.
    pub page_inches: f64,
    pub bleed_inches: f64,
    pub per_page: PerPage,
    pub captioned: bool,
}

/// A rectangle, in shares of the trimmed page's side, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    pub const PAGE: Frame = Frame::square(0.0, 0.0, 1.0);

    pub const fn square(x: f32, y: f32, side: f32) -> Frame {
        Frame { x, y, width: side, height: side }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Slot {
    pub picture: Frame,
    pub caption: Option<Frame>,
}

/// All lengths are shares of the trimmed page's side.
#[derive(Clone, Debug, Serialize)]
pub struct Geometry {
    pub bleed: f32,
    /// The margin that heads and text stay out of.
    pub safe: f32,
    /// In reading order.
    pub slots: Vec<Slot>,
    /// The cover picture and the title under it. With no picture, the title is centred on the page.
    pub title_page: Slot,
    pub caption_size: f32,
    pub title_size: f32,
}

impl Geometry {
    pub fn safe_area(&self) -> Frame {
        Frame::square(self.safe, self.safe, 1.0 - 2.0 * self.safe)
    }
}

impl Layout {
    pub fn check(&self) -> Result<()> {
        let millimetres = |inches: f64| format!("{:.1}mm", 25.4 * inches);
        let (page, [least, most]) = (self.page_inches, PAGE_INCHES);
        ensure!(
            (0.0..=MAX_BLEED_SHARE * page).contains(&self.bleed_inches),
            "--bleed may be at most a quarter of the page, which is {} wide",
            millimetres(page)
        );
        ensure!(
            (least..=most).contains(&(page + 2.0 * self.bleed_inches)),
            "a PDF's page must be from {} to {} wide, but it is {}",
            millimetres(least),
            millimetres(most),
            millimetres(page)
        );
        Ok(())
    }

    /// How far from a square's edge its heads must stay. Only a square that fills the page reaches
    /// into the safe margin.
    pub fn head_margin_inches(&self) -> f64 {
        if self.fills_page() { self.safe_inches() } else { 0.0 }
    }

    pub fn geometry(&self) -> Geometry {
        let share = |inches: f64| (inches / self.page_inches) as f32;
        let safe = share(self.safe_inches());
        let (columns, usual_size): (u8, f32) = match self.per_page {
            PerPage::One => (1, 0.019),
            PerPage::Four => (2, 0.015),
            PerPage::Nine => (3, 0.0125),
        };
        let gap = 0.02;
        let cell = (1.0 - 2.0 * safe + gap) / f32::from(columns) - gap;
        let legible = share(SMALLEST_CAPTION_POINTS / POINTS_AN_INCH);
        let caption_size = usual_size.max(legible).min(cell / 12.0);
        let (space, two_lines) = (0.5 * caption_size, 2.0 * LEADING * caption_size);
        let side = if self.captioned { cell - space - two_lines } else { cell };

        let slot = |index: u8| {
            let [x, y] =
                [index % columns, index / columns].map(|at| safe + f32::from(at) * (cell + gap));
            let picture = Frame::square(x + (cell - side) / 2.0, y, side);
            let caption = Frame { y: y + side + space, height: two_lines, ..picture };
            Slot {
                picture: if self.fills_page() { Frame::PAGE } else { picture },
                caption: self.captioned.then_some(caption),
            }
        };
        let title = Frame { x: safe, y: 0.75, width: 1.0 - 2.0 * safe, height: 0.15 };
        Geometry {
            bleed: share(self.bleed_inches),
            safe,
            slots: (0..columns * columns).map(slot).collect(),
            title_page: Slot { picture: Frame::square(0.21, 0.13, 0.58), caption: Some(title) },
            caption_size,
            title_size: 0.055,
        }
    }

    fn fills_page(&self) -> bool {
        self.per_page == PerPage::One && !self.captioned
    }

    fn safe_inches(&self) -> f64 {
        SAFE_INCHES.min(self.page_inches / 10.0)
    }
}
