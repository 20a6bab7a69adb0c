//! One font: shaping text with it, and embedding the glyphs that were used.

use std::collections::BTreeMap;
use std::sync::Arc;

use ab_glyph::Font as _;
use anyhow::{Context, Result};
use harfrust::{Buffer, BufferFlags, Direction, Font, GlyphId, ShapeOptions, ShaperFont};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use xxhash_rust::xxh3::xxh3_64;

use super::objects::Objects;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A shaped glyph. Lengths are in multiples of the font's size.
pub struct Glyph {
    /// 0 if the font has none for the text.
    pub id: u16,
    pub advance: f32,
    pub offset: [f32; 2],
    /// What it stands for, for searching and copying. Only one glyph of a cluster has it.
    pub text: String,
}

pub struct Face {
    family: String,
    file: FontFile,
    index: u32,
    font: Font,
    subset: GlyphRemapper,
    /// The text of each glyph in the subset.
    texts: BTreeMap<u16, String>,
}

impl Face {
    pub fn new(family: &str, file: FontFile, index: u32) -> Option<Face> {
        let font = Font::new(harfrust::font::Blob::from(file.clone()), index)?;
        let (subset, texts) = (GlyphRemapper::new(), BTreeMap::new());
        Some(Face { family: family.into(), file, index, font, subset, texts })
    }

    /// Whether it can show `text`. Shaping decides, since it composes letters and hides joiners.
    pub fn covers(&self, text: &str) -> bool {
        self.shape(text, false).iter().all(|glyph| glyph.id != 0)
    }

    /// Whether it has an outline for `letter` that a PDF can hold. Colour emoji fonts have none.
    pub fn can_embed(&self, letter: char) -> bool {
        let outlined = ab_glyph::FontRef::try_from_slice_and_index(self.bytes(), self.index);
        outlined.is_ok_and(|font| font.outline(font.glyph_id(letter)).is_some())
            && subsetter::subset(self.bytes(), self.index, &self.subset).is_ok()
    }

    /// The glyphs from left to right, for text of one script and direction.
    pub fn shape(&self, text: &str, is_right_to_left: bool) -> Vec<Glyph> {
        let mut buffer = Buffer::new();
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.push_str(text);
        buffer.set_direction(match is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new()).is_err()
        {
            return vec![Glyph { id: 0, advance: 0.0, offset: [0.0; 2], text: text.into() }];
        }
        let starts = || buffer.glyph_infos().iter().map(|info| info.cluster as usize);
        let mut last_named = None;
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let glyphs = glyphs.map(|(info, position)| {
            let start = info.cluster as usize;
            let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
            let is_base = position.x_advance != 0 && last_named.replace(start) != Some(start);
            Glyph {
                id: info.glyph_id as u16,
                advance: self.in_ems(position.x_advance as f32),
                offset: [position.x_offset, position.y_offset].map(|it| self.in_ems(it as f32)),
                text: if is_base || info.glyph_id == 0 { &text[start..end] } else { "" }.into(),
            }
        });
        glyphs.collect()
    }

    /// Adds a glyph to the subset, and returns its code there.
    pub fn code(&mut self, glyph: &Glyph) -> u16 {
        let code = self.subset.remap(glyph.id);
        let text = self.texts.entry(code).or_default();
        if text.is_empty() {
            text.clone_from(&glyph.text);
        }
        code
    }

    pub fn embed(&self, id: Ref, objects: &mut Objects) -> Result<()> {
        let subset = subsetter::subset(self.bytes(), self.index, &self.subset)
            .with_context(|| format!("cannot embed the font {}", self.family))?;
        let is_cff = subset.starts_with(b"OTTO");
        // A subset's name starts with six capitals that tell it from other subsets.
        let tag = xxh3_64(&subset).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
        let family = self.family.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let name = format!("{}+{family}", String::from_iter(&tag[..6]));
        let name = Name(name.as_bytes());

        let file = objects.add(|chunk, id| {
            let mut stream = chunk.stream(id, &subset);
            match is_cff {
                true => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
                false => stream.pair(Name(b"Length1"), subset.len() as i32),
            };
        })?;
        let descriptor = objects.add(|chunk, id| {
            let bounds = &self.font.metrics().bounds;
            let [left, bottom, right, top] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
                    .map(|edge| 1000.0 * self.in_ems(edge.to_f64() as f32));
            let mut descriptor = chunk.font_descriptor(id);
            descriptor
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(left, bottom, right, top));
            // These are required, but only guide a viewer that must replace a missing font.
            descriptor
                .italic_angle(0.0)
                .ascent(800.0)
                .descent(-200.0)
                .cap_height(700.0)
                .stem_v(80.0);
            if is_cff {
                descriptor.font_file3(file)
            } else {
                descriptor.font_file2(file)
            };
        })?;
        let glyphs = objects.add(|chunk, id| {
            let mut font = chunk.cid_font(id);
            font.subtype(if is_cff { CidFontType::Type0 } else { CidFontType::Type2 });
            font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            if !is_cff {
                font.cid_to_gid_map_predefined(Name(b"Identity"));
            }
            let metrics = self.font.glyph_metrics();
            let width = |glyph| 1000.0 * self.in_ems(metrics.h_advance(GlyphId::from(glyph)));
            font.widths().consecutive(0, self.subset.remapped_gids().map(width));
        })?;
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, text) in self.texts.iter().filter(|(_, text)| !text.is_empty()) {
            texts.pair_with_multiple(code, text.chars());
        }
        let texts = objects.add(|chunk, id| drop(chunk.cmap(id, &texts.finish())))?;
        Ok(objects.write(id, |chunk, id| {
            let mut font = chunk.type0_font(id);
            font.base_font(name).encoding_predefined(Name(b"Identity-H"));
            font.descendant_font(glyphs).to_unicode(texts);
        })?)
    }

    fn bytes(&self) -> &[u8] {
        (*self.file).as_ref()
    }

    fn in_ems(&self, units: f32) -> f32 {
        units / f32::from(self.font.units_per_em())
    }
}
