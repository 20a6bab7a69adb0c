//! The book's PDF, from its record.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use crate::batch::Progress;
use crate::pdf;
use crate::plan::{Plan, Stray, Verdict};
use crate::record::Record;
use crate::settings::Options;
use crate::text::{counted, shown};

/// The photos that print, in order: those that are wanted and have a finished square.
pub fn printed(plan: &Plan) -> impl Iterator<Item = (usize, usize)> {
    plan.order.iter().filter_map(|&at| {
        let planned = &plan.photos[at];
        let is_finished = planned.verdict == Verdict::Wanted && planned.make.is_none();
        Some((at, planned.square.filter(|_| is_finished)?))
    })
}

/// The photo on the title page: the one that was picked, or the better copy that replaced it.
pub fn cover(record: &Record, plan: &Plan) -> Option<usize> {
    let printed: HashSet<usize> = printed(plan).map(|(photo, _)| photo).collect();
    let picked = (0..record.photos.len())
        .filter(|&at| Some(record.photos[at].picture) == record.design.cover);
    let kept =
        |at: usize| if let Verdict::CopyOf(best) = plan.photos[at].verdict { best } else { at };
    picked.map(kept).find(|at| printed.contains(at))
}

pub fn write(
    path: &Path,
    record: &Record,
    options: &Options,
    plan: &Plan,
    progress: &Progress,
) -> Result<pdf::Written> {
    let printing = options.printing.or(&record.design.printing);
    let captions = printing.captions.unwrap_or_default();
    let entry = |(photo, square): (usize, usize)| pdf::Entry {
        path: record.squares[square].path.clone(),
        caption: captions.text(plan.photos[photo].date, plan.photos[photo].caption.as_deref()),
    };
    let cover = cover(record, plan).and_then(|photo| plan.photos[photo].square);
    let book = pdf::Book {
        layout: printing.layout(&options.recipe),
        title: printing.title,
        cover: cover.map(|square| record.squares[square].path.clone()),
        squares: printed(plan).map(entry).collect(),
    };
    let bar = progress.begin("Writing the PDF", Some(book.squares.len()));
    let written = pdf::write(path, &book, &mut |done| {
        bar.set_position(done as u64);
        !progress.is_stopped()
    });
    bar.finish_and_clear();
    let mut written = written?;
    let missing = plan.photos.iter().filter(|it| it.make.is_some()).count();
    if missing > 0 {
        let photos = counted(missing, "photo");
        written.warnings.push(format!("The PDF lacks {photos} with no finished square."));
    }
    written.warnings.extend(retouch_warning(record, plan));
    Ok(written)
}

/// A sentence about the retouches that were made at another size, and so do not print.
pub fn retouch_warning(record: &Record, plan: &Plan) -> Option<String> {
    let other_size = plan.strays.iter().filter(|(_, stray)| *stray == Stray::OtherSize);
    let retouched = other_size.map(|&(at, _)| &record.squares[at]).filter(|it| it.is_retouched);
    let names =
        Vec::from_iter(retouched.filter_map(|it| Some(shown(it.path.file_name()?.as_ref()))));
    (!names.is_empty()).then(|| {
        format!(
            "A retouch is not carried over to another size: {}. Retouch the new square, or go back \
             to the earlier size.",
            names.join(", ")
        )
    })
}

pub fn announce(path: &Path, written: &pdf::Written) {
    written.warnings.iter().for_each(|warning| say!("warning: {warning}"));
    say!("PDF of {}: {}", counted(written.pages, "page"), shown(path));
}
