//! Drawing pages, and the objects that tie them into one document.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use pdf_writer::writers::{Catalog, DocumentInfo};
use pdf_writer::{Content, Filter, Name, Rect, Ref, Str, TextStr};

use super::fonts::Fonts;
use super::image::Image;
use super::layout::{Frame, Geometry, LEADING, Layout, POINTS_AN_INCH};
use super::objects::Objects;
use super::typeset;
use crate::colour::SRGB_PROFILE;
use crate::text::{counted, harmless, shown};

pub const PRODUCER: &str = "squarecrop";
/// Rounding to whole pixels leaves a square a little under 300 dpi.
const LEAST_DPI: f32 = 295.0;
/// How far the bleed reaches under the page's picture, so that no hairline shows between them.
const OVERLAP_POINTS: f32 = 0.25;

pub struct Document<'a> {
    objects: Objects<'a>,
    geometry: Geometry,
    /// The trimmed page's side, and the bleed, in points.
    side: f32,
    bleed: f32,
    info: Ref,
    profile: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
    /// The object of each face that has been drawn with, by its index.
    font_ids: BTreeMap<usize, Ref>,
    warnings: Vec<String>,
    coarse_squares: usize,
}

/// A page that is being drawn.
pub struct Page {
    content: Content,
    images: Vec<Ref>,
    fonts: BTreeSet<Ref>,
}

impl Page {
    pub fn new() -> Page {
        Page { content: Content::new(), images: Vec::new(), fonts: BTreeSet::new() }
    }
}

impl<'a> Document<'a> {
    pub fn new(
        file: &'a mut dyn Write,
        layout: Layout,
        title: Option<&str>,
    ) -> Result<Document<'a>> {
        let mut objects = Objects::new(file)?;
        // The producer comes first in the file, where `is_own` looks for it.
        let info = objects.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.producer(TextStr(PRODUCER));
            title.map(|title| info.title(TextStr(title)));
        })?;
        let profile = objects.add(|chunk, id| {
            chunk.icc_profile(id, &SRGB_PROFILE).n(3).alternate().device_rgb();
        })?;
        Ok(Document {
            page_tree: objects.reserve(),
            objects,
            geometry: layout.geometry(),
            side: (layout.page_inches * POINTS_AN_INCH) as f32,
            bleed: (layout.bleed_inches * POINTS_AN_INCH) as f32,
            info,
            profile,
            pages: Vec::new(),
            fonts: Fonts::new(),
            font_ids: BTreeMap::new(),
            warnings: Vec::new(),
            coarse_squares: 0,
        })
    }

    /// A square that fills the page is mirrored outwards into the bleed. That adds the bleed
    /// without enlarging the square or cutting anything from it.
    pub fn draw_square(&mut self, page: &mut Page, path: &Path, frame: Frame) -> Result<()> {
        let image = Image::read(path).with_context(|| format!("cannot read {}", shown(path)))?;
        let id = self.objects.add(|chunk, id| {
            let mut object = chunk.image_xobject(id, &image.jpeg);
            object.width(image.size.width as i32).height(image.size.height as i32);
            object.bits_per_component(8).filter(Filter::DctDecode);
            object.color_space().icc_based(self.profile);
        })?;
        page.images.push(id);

        // A retouch may have left the picture oblong. It is then shown whole, clear of the cut.
        let is_oblong = image.size.width != image.size.height;
        let frame =
            if is_oblong && frame == Frame::PAGE { self.geometry.safe_area() } else { frame };
        let points_a_pixel = frame.width * self.side / image.size.long() as f32;
        self.coarse_squares += usize::from(POINTS_AN_INCH as f32 / points_a_pixel < LEAST_DPI);
        let [width, height] =
            [image.size.width, image.size.height].map(|n| n as f32 * points_a_pixel);
        let [x, y] = self.point(frame.x + frame.width / 2.0, frame.y + frame.height / 2.0);

        // The scale and origin along an axis: mirrored before, mirrored after, and in place.
        let spans = |middle: f32, length: f32| {
            let start = middle - length / 2.0;
            let mirrored = [start + OVERLAP_POINTS, start + 2.0 * length - OVERLAP_POINTS];
            let mirrored =
                mirrored.into_iter().filter(|_| frame == Frame::PAGE && self.bleed > 0.0);
            mirrored.map(move |origin| (-length, origin)).chain([(length, start)])
        };
        for (across, left) in spans(x, width) {
            for (up, bottom) in spans(y, height) {
                page.content.save_state().transform([across, 0.0, 0.0, up, left, bottom]);
                page.content.x_object(Name(resource_name(id).as_bytes())).restore_state();
            }
        }
        Ok(())
    }

    /// Centres each line in `frame`. `above` is the share of the spare height that goes above them.
    pub fn draw_text(&mut self, page: &mut Page, text: &str, frame: Frame, size: f32, above: f32) {
        let paragraph =
            typeset::paragraph(&mut self.fonts, text, frame.width / size, frame.height / size);
        self.warn_about(text, &paragraph);
        let size = size * paragraph.scale;
        let spare = frame.height - paragraph.lines.len() as f32 * LEADING * size;
        for (row, line) in paragraph.lines.iter().enumerate() {
            let baseline = frame.y + above * spare + (row as f32 * LEADING + 1.0) * size;
            let mut pen = frame.x + (frame.width - line.width() * size) / 2.0;
            page.content.begin_text();
            for run in line.glyphs.chunk_by(|a, b| a.0 == b.0) {
                let face = run[0].0;
                let font = *self.font_ids.entry(face).or_insert_with(|| self.objects.reserve());
                page.fonts.insert(font);
                page.content.set_font(Name(resource_name(font).as_bytes()), size * self.side);
                for (_, glyph) in run {
                    let [right, up] = glyph.offset.map(|offset| offset * size);
                    let [x, y] = self.point(pen + right, baseline - up);
                    let code = self.fonts.faces[face].code(glyph).to_be_bytes();
                    page.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]).show(Str(&code));
                    pen += glyph.advance * size;
                }
            }
            page.content.end_text();
        }
    }

    pub fn add(&mut self, page: Page) -> Result<()> {
        let content =
            self.objects.add(|chunk, id| drop(chunk.stream(id, &page.content.finish())))?;
        let (trim, sheet) = (self.bleed + self.side, self.side + 2.0 * self.bleed);
        let (trim, sheet) =
            (Rect::new(self.bleed, self.bleed, trim, trim), Rect::new(0.0, 0.0, sheet, sheet));
        let id = self.objects.add(|chunk, id| {
            let mut object = chunk.page(id);
            object.parent(self.page_tree).contents(content);
            object.media_box(sheet).bleed_box(sheet).trim_box(trim);
            let mut resources = object.resources();
            for (kind, ids) in [("XObject", page.images), ("Font", Vec::from_iter(page.fonts))] {
                let mut names = resources.insert(Name(kind.as_bytes())).dict();
                for id in ids {
                    names.pair(Name(resource_name(id).as_bytes()), id);
                }
            }
        })?;
        self.pages.push(id);
        Ok(())
    }

    /// Returns the number of pages, and the warnings.
    pub fn finish(mut self) -> Result<(usize, Vec<String>)> {
        for (&face, &id) in &self.font_ids {
            self.fonts.faces[face].embed(id, &mut self.objects)?;
        }
        self.objects.write(self.page_tree, |chunk, id| {
            chunk.pages(id).kids(self.pages.iter().copied()).count(self.pages.len() as i32);
        })?;
        let catalog = self.objects.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(self.page_tree).page_layout(pdf_writer::types::PageLayout::TwoPageRight);
        })?;
        self.objects.finish(catalog, self.info)?;
        if self.coarse_squares > 0 {
            let squares = counted(self.coarse_squares, "square");
            self.warnings.push(format!("The PDF has {squares} of under 300 dpi."));
        }
        Ok((self.pages.len(), self.warnings))
    }

    fn warn_about(&mut self, text: &str, paragraph: &typeset::Paragraph) {
        let page = self.pages.len() + 1;
        let start = harmless(&String::from_iter(text.chars().take(40)));
        let missing: String = paragraph.lines.iter().map(|line| line.missing.as_str()).collect();
        if !missing.is_empty() {
            self.warnings.push(format!(
                "Page {page}: no installed font has “{}”, so it is missing from “{start}”. \
                 Install a font that has it, or change the words.",
                harmless(&missing)
            ));
        }
        if paragraph.is_cut {
            self.warnings.push(format!("Page {page}: “{start}” is too long, and was cut short."));
        }
    }

    /// From shares of the trimmed page to PDF's points, which count up from the sheet's bottom.
    fn point(&self, x: f32, y: f32) -> [f32; 2] {
        [self.bleed + x * self.side, self.bleed + (1.0 - y) * self.side]
    }
}

fn resource_name(id: Ref) -> String {
    format!("R{}", id.get())
}
