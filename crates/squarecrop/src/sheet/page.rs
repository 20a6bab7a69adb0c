//! A page of the sheet as a picture.

use ab_glyph::{Font, FontRef, PxScaleFont, ScaleFont, point};
use anyhow::Result;

use super::cell::{Cell, Concern, THUMBNAIL_SIDE};
use crate::decode;
use crate::geometry::Size;
use crate::picture::{Channels, Picture};

const COLUMNS: u32 = 6;
const GAP: u32 = 12;
const LINE: u32 = 18;
const PITCH: Size = Size { width: THUMBNAIL_SIDE + GAP, height: THUMBNAIL_SIDE + 2 * LINE + GAP };

type Typeface = PxScaleFont<FontRef<'static>>;

pub fn render(cells: &[Cell]) -> Result<Picture> {
    let font = FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR)?.into_scaled(14.0);
    let letters = (THUMBNAIL_SIDE as f32 / font.h_advance(font.glyph_id('m'))) as usize;
    let count = cells.len() as u32;
    let (columns, rows) = (count.min(COLUMNS), count.div_ceil(COLUMNS));
    let size = Size::new(columns * PITCH.width + GAP, rows * PITCH.height + GAP);
    let mut page = Picture::filled(size, Channels::Rgb, 28);
    let mount = Picture::filled(Size::new(THUMBNAIL_SIDE, THUMBNAIL_SIDE), Channels::Rgb, 44);

    for (index, cell) in (0..).zip(cells) {
        let (x, y) = (GAP + index % COLUMNS * PITCH.width, GAP + index / COLUMNS * PITCH.height);
        page.paste(&mount, x.into(), y.into());
        let colour = if cell.concern <= Concern::Failed { [255, 130, 122] } else { [255, 200, 80] };
        let note: Vec<char> = cell.note.chars().collect();
        if let Some(thumbnail) = cell.thumbnail {
            let photo = decode::open(thumbnail)?;
            let picture = photo.pixels.decode(1.0, photo.size.into())?.picture;
            let margin = |length: u32| (THUMBNAIL_SIDE - length) / 2;
            let (left, top) = (x + margin(picture.size.width), y + margin(picture.size.height));
            page.paste(&picture, left.into(), top.into());
            write(&mut page, &font, &note, x, y + THUMBNAIL_SIDE + 2 * LINE, colour);
        } else {
            for (row, line) in (1..THUMBNAIL_SIDE / LINE).zip(note.chunks(letters - 2)) {
                write(&mut page, &font, line, x + 6, y + row * LINE + 6, colour);
            }
        }
        // A long path loses its start, so that the file's name stays.
        let mut name: Vec<char> = cell.name.chars().collect();
        if name.len() > letters {
            name.splice(..=name.len() - letters, ['…']);
        }
        write(&mut page, &font, &name, x, y + THUMBNAIL_SIDE + LINE, [235; 3]);
    }
    Ok(page)
}

fn write(page: &mut Picture, font: &Typeface, text: &[char], x: u32, bottom: u32, colour: [u8; 3]) {
    let mut pen = point(x as f32, bottom as f32 + font.descent());
    for &letter in text {
        let mut glyph = font.scaled_glyph(letter);
        glyph.position = pen;
        pen.x += font.h_advance(glyph.id);
        let Some(outline) = font.outline_glyph(glyph) else { continue };
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            let (x, y) = (corner.x as u32 + x, corner.y as u32 + y);
            if x < page.size.width && y < page.size.height {
                for (value, ink) in page.pixel_mut(x, y).iter_mut().zip(colour) {
                    *value =
                        (f32::from(*value) * (1.0 - coverage) + f32::from(ink) * coverage) as u8;
                }
            }
        });
    }
}
