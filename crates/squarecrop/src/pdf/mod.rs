//! A book as one PDF for a print service. Only one square is in memory at a time.

mod document;
mod face;
mod fonts;
mod image;
mod layout;
mod objects;
mod typeset;

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::document::{Document, PRODUCER, Page};
pub use self::layout::{Captions, DEFAULT_BLEED_INCHES, Geometry, Layout, PerPage};
use crate::atomic;
use crate::format::has_ending;
use crate::text::shown;

pub struct Book {
    pub layout: Layout,
    /// There is a title page if there is a title or a cover.
    pub title: Option<String>,
    /// The square to show on the title page.
    pub cover: Option<PathBuf>,
    /// In the order that they print.
    pub squares: Vec<Entry>,
}

pub struct Entry {
    pub path: PathBuf,
    pub caption: String,
}

pub struct Written {
    pub pages: usize,
    /// Whole sentences, with any control character escaped.
    pub warnings: Vec<String>,
}

/// Refuses a bad name before the batch, not after it.
pub fn check_target(path: &Path) -> Result<()> {
    ensure!(has_ending(path, &["pdf"]), "--pdf {} must end in .pdf", shown(path));
    ensure!(
        path.symlink_metadata().is_err() || is_own(path),
        "--pdf {} exists and was not made by squarecrop; choose another name",
        shown(path)
    );
    Ok(())
}

/// `progress` is told how many squares are done, and returns false to stop. An earlier PDF stays
/// until the new one is whole.
pub fn write(path: &Path, book: &Book, progress: &mut dyn FnMut(usize) -> bool) -> Result<Written> {
    book.layout.check()?;
    check_target(path)?;
    ensure!(!book.squares.is_empty(), "the book has no squares to put in {}", shown(path));
    atomic::write_with(path, is_own, |file| write_pages(&mut BufWriter::new(file), book, progress))
        .with_context(|| format!("cannot write {}", shown(path)))
}

fn write_pages(
    file: &mut dyn Write,
    book: &Book,
    progress: &mut dyn FnMut(usize) -> bool,
) -> Result<Written> {
    let geometry = book.layout.geometry();
    let title = book.title.as_deref().filter(|title| !title.trim().is_empty());
    let mut document = Document::new(file, book.layout, title)?;
    if title.is_some() || book.cover.is_some() {
        let mut page = Page::new();
        if let Some(cover) = &book.cover {
            document.draw_square(&mut page, cover, geometry.title_page.picture)?;
        }
        let under_cover = geometry.title_page.caption.filter(|_| book.cover.is_some());
        let frame = under_cover.unwrap_or(geometry.safe_area());
        document.draw_text(&mut page, title.unwrap_or_default(), frame, geometry.title_size, 0.45);
        document.add(page)?;
    }
    let mut done = 0;
    for entries in book.squares.chunks(geometry.slots.len()) {
        let mut page = Page::new();
        for (entry, slot) in entries.iter().zip(&geometry.slots) {
            document.draw_square(&mut page, &entry.path, slot.picture)?;
            if let Some(frame) = slot.caption {
                document.draw_text(&mut page, &entry.caption, frame, geometry.caption_size, 0.0);
            }
            done += 1;
            ensure!(progress(done), "stopped");
        }
        document.add(page)?;
    }
    let (pages, warnings) = document.finish()?;
    Ok(Written { pages, warnings })
}

fn is_own(path: &Path) -> bool {
    let mut start = Vec::new();
    path.symlink_metadata().is_ok_and(|about| about.is_file())
        && File::open(path).and_then(|file| file.take(100).read_to_end(&mut start)).is_ok()
        && memchr::memmem::find(&start, format!("/Producer ({PRODUCER})").as_bytes()).is_some()
}
