//! The contact sheet: every photo with its square marked, those that need a look first.

mod cell;
mod html;
mod page;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::cell::{Cell, THUMBNAIL_SIDE};
use crate::atomic;
use crate::encode::{Tags, encode};
use crate::format::{Format, has_ending};
use crate::framing::Framing;
use crate::geometry::Size;
use crate::outcome::{Outcome, Status};
use crate::picture::{Filter, Picture};
use crate::settings::Recipe;
use crate::stamp::{self, Maker};
use crate::text::shown;

const PHOTOS_A_PAGE: usize = 120;
const QUALITY: u8 = 85;
const GREEN: [u8; 3] = [40, 220, 90];
const RED: [u8; 3] = [255, 70, 60];

/// A JPEG that outlines the square, and dims what it leaves out.
pub fn thumbnail(overview: &Picture, upright: Size, framing: Option<Framing>) -> Result<Vec<u8>> {
    let mut picture = overview.fit(THUMBNAIL_SIDE, Filter::Lanczos)?;
    if let Some(framing) = framing {
        let kept = framing.square.within(upright);
        let scale = f64::from(THUMBNAIL_SIDE) / f64::from(upright.long());
        let [left, top, right, bottom] =
            [kept.x, kept.y, kept.x + kept.size.width, kept.y + kept.size.height]
                .map(|edge| (f64::from(edge) * scale).round() as i64);
        let outline = if framing.flag.is_some() { RED } else { GREEN };
        for y in 0..picture.size.height {
            for x in 0..picture.size.width {
                let pixel = picture.pixel_mut(x, y);
                let (x, y) = (i64::from(x), i64::from(y));
                match (x - left).min(right - 1 - x).min(y - top).min(bottom - 1 - y) {
                    ..0 => pixel.iter_mut().for_each(|value| *value /= 2),
                    0..2 => pixel.copy_from_slice(&outline),
                    _ => {}
                }
            }
        }
    }
    let mut jpeg = stamped(picture, Format::Jpeg)?;
    jpeg.shrink_to_fit();
    Ok(jpeg)
}

fn stamped(picture: Picture, format: Format) -> Result<Vec<u8>> {
    encode(picture, format, QUALITY, &Tags::plain(&|_| stamp::SHEET.into()))
}

pub struct Sheet {
    path: PathBuf,
    /// `None` is a web page.
    format: Option<Format>,
}

impl Sheet {
    /// Refuses a bad name now, not after the batch.
    pub fn new(path: &Path) -> Result<Sheet> {
        let format = Format::named_by(path);
        ensure!(
            format.is_some() || has_ending(path, &["html", "htm"]),
            "--sheet {} must end in .jpg, .png, .webp, .tiff or .html",
            shown(path)
        );
        ensure!(
            path.symlink_metadata().is_err() || is_sheet(path),
            "--sheet {} exists and is not a contact sheet; choose another name",
            shown(path)
        );
        Ok(Sheet { path: path.into(), format })
    }

    /// Returns the files written.
    pub fn write(&self, outcomes: &[Outcome], recipe: &Recipe) -> Result<Vec<PathBuf>> {
        let photos = outcomes.iter().filter(|outcome| {
            !matches!(
                outcome.status,
                Status::OwnFile
                    | Status::LeftOut
                    | Status::Deleted
                    | Status::NotSelected
                    | Status::Duplicate(_)
            )
        });
        let mut photos: Vec<&Outcome> = photos.collect();
        photos.sort_by_key(|outcome| {
            Reverse(outcome.framing().filter(|it| it.flag.is_some()).map(Framing::rank))
        });
        let mut cells: Vec<Cell> =
            photos.into_iter().map(|outcome| Cell::new(outcome, recipe)).collect();
        cells.sort_by_key(|cell| cell.concern);
        let save = |path: PathBuf, bytes: &[u8]| {
            atomic::write(&path, bytes, is_sheet)
                .with_context(|| format!("cannot write {}", shown(&path)))?;
            Ok(path)
        };
        let Some(format) = self.format else {
            return Ok(vec![save(self.path.clone(), html::render(&cells).as_bytes())?]);
        };

        let usable = |path: &PathBuf| path.symlink_metadata().is_err() || is_sheet(path);
        let mut names = (1..).map(|number| self.page_name(number)).filter(usable);
        let write_page = |(cells, name)| {
            let page = page::render(cells)?;
            save(name, &stamped(page, format)?)
        };
        let pages =
            cells.chunks(PHOTOS_A_PAGE).zip(&mut names).map(write_page).collect::<Result<_>>()?;
        // Remove the last pages of an earlier, longer sheet, which would look like part of this one.
        names.take_while(|path| is_sheet(path)).try_for_each(fs::remove_file)?;
        Ok(pages)
    }

    /// `sheet.jpg`, `sheet.page2.jpg` and so on.
    fn page_name(&self, number: usize) -> PathBuf {
        if number == 1 {
            return self.path.clone();
        }
        let ending = self.path.extension().unwrap_or_default().to_string_lossy();
        self.path.with_extension(format!("page{number}.{ending}"))
    }
}

fn is_sheet(path: &Path) -> bool {
    stamp::maker_of(path) == Maker::Sheet
}
