//! One photo, from its pixels to its square.

use anyhow::Result;

use crate::decode::{Photo, Reduced};
use crate::framing::{Flag, Framing, Placed};
use crate::geometry::{Rect, Size, Square, Turn};
use crate::limits::check_available;
use crate::picture::{Channels, Filter, Picture};
use crate::place::{self, Detector, Margin, Rules};
use crate::settings::{Crop, DEFAULT_SIZE, Fill, Group, Recipe, Small};

/// A decoder's own scaling is cruder than Lanczos, so it stops this far above the final size.
const HEADROOM: f64 = 1.25;

pub struct Cropper<'a> {
    photo: &'a Photo<'a>,
    recipe: &'a Recipe,
    upright: Size,
    /// The whole photo, decoded at `overview_scale`.
    reduced: Option<Reduced>,
    /// The whole photo at the scale that the square is cut from, if the same decode gave that too.
    larger: Option<Reduced>,
    overview: Option<Picture>,
}

impl<'a> Cropper<'a> {
    pub fn new(photo: &'a Photo<'a>, recipe: &'a Recipe) -> Cropper<'a> {
        Cropper {
            photo,
            recipe,
            upright: photo.upright(),
            reduced: None,
            larger: None,
            overview: None,
        }
    }

    /// The most bytes that cropping and encoding hold at once, for a square of `side` or else the
    /// usual one.
    pub fn memory(&self, side: Option<u32>) -> u64 {
        let side = side.unwrap_or(self.side_within(self.upright));
        let pixels = &self.photo.pixels;
        let mut decoding = pixels.memory(self.cutting_scale(side).max(self.overview_scale()));
        if self.is_exact(side) && pixels.has_cheap_regions() {
            // A region needs the decoder's own planes at full size, but not our copy of them.
            decoding += pixels.memory(1.0) / 2;
        }
        decoding + 16 * u64::from(self.recipe.output_side(side)).pow(2)
    }

    /// The whole photo: small, upright, opaque and in sRGB.
    pub fn overview(&mut self) -> Result<&Picture> {
        let overview = match self.overview.take() {
            Some(overview) => overview,
            None => self.overview_of(self.upright.into())?,
        };
        Ok(self.overview.insert(overview))
    }

    pub fn frame(&mut self, detector: Option<&Detector>) -> Result<Framing> {
        let picture = self.if_large_enough(self.photo.visible());
        let centred = Square::centred(picture.size, self.side_within(picture.size));
        let framing = match self.recipe.crop {
            Crop::Centre => Framing::new(centred.moved_into(picture), Placed::Centre),
            Crop::Whole => self.frame_whole(),
            Crop::Faces => self.frame_faces(detector, self.recipe.group)?,
        };
        let flag = framing.flag.or(self.photo.turned_by_sidecar.then_some(Flag::TurnedBySidecar));
        Ok(Framing { padded: self.is_padded(framing.square), flag, ..framing })
    }

    pub fn frame_whole(&self) -> Framing {
        let picture = self.photo.visible();
        let trim = self.recipe.trim_share(picture.size.long());
        Framing::new(place::around_photo(picture.size, trim).moved_into(picture), Placed::Whole)
    }

    pub fn frame_faces(&mut self, detector: Option<&Detector>, group: Group) -> Result<Framing> {
        let (upright, visible) = (self.upright, self.photo.visible());
        // A person who cropped the photo has already dealt with any margin.
        let margin = match visible.size == upright {
            true => Margin::find(self.overview()?, upright),
            false => Margin::Around(visible),
        };
        let picture = match margin {
            Margin::Around(picture) => self.if_large_enough(picture),
            _ => upright.into(),
        };
        let side = self.side_within(picture.size);
        // A fitted square would not be original pixels.
        let group = if self.recipe.resize { group } else { Group::Cut };
        let rules = Rules { side, trim: self.recipe.trim_share(side), group };
        let on_picture = |(kind, region): (_, Rect)| {
            let Rect { x, y, size } = region.intersection(picture)?;
            Some((kind, Rect { x: x - picture.x, y: y - picture.y, size }))
        };
        let regions: Vec<_> = self.photo.regions().into_iter().filter_map(on_picture).collect();
        let overview =
            if picture.size == upright { self.overview()? } else { &self.overview_of(picture)? };
        let framing = place::choose(overview, picture.size, &regions, rules, detector)?;
        let square = framing.square.moved_into(picture);
        // A square that is widened past a scanned print shows the margin in place of the fill.
        let on_photo = square.within(upright).intersection(visible);
        let shows_margin = on_photo.is_some_and(|shown| shown.intersection(picture) != on_photo);
        let flag = (margin == Margin::Unclear || shows_margin).then_some(Flag::Margin);
        Ok(Framing { square, flag: framing.flag.or(flag), ..framing })
    }

    pub fn frame_chosen(&self, square: Square, turn: Turn) -> Result<Framing> {
        square.check_against(self.upright)?;
        Ok(Framing { turn, padded: self.is_padded(square), ..Framing::new(square, Placed::Chosen) })
    }

    /// An earlier run's placement, moved as little as this run's side allows.
    pub fn frame_like(&self, earlier: Framing) -> Framing {
        let (old_side, side) = (earlier.square.side, self.side_within(self.upright));
        let is_exact = |side| side == self.recipe.output_side(1) && side != self.upright.short();
        if earlier.placed == Placed::Group || is_exact(old_side) == is_exact(side) {
            return earlier;
        }
        let square = earlier.square.resized_within(side, self.upright);
        Framing { square, padded: self.is_padded(square), ..earlier }
    }

    pub fn cut(mut self, framing: Framing) -> Result<Picture> {
        let square = framing.square;
        let size = self.recipe.output_side(square.side);
        let on_photo = square.within(self.upright);
        let shown = on_photo.intersection(self.photo.visible()).unwrap_or(on_photo);
        // Where the part of the photo that is shown lies in the output.
        let span = |start: u32, length: u32, origin: i32| {
            let scale = f64::from(size) / f64::from(square.side);
            let at = |edge: u32| ((f64::from(edge) - f64::from(origin)) * scale).round() as u32;
            (at(start).min(size - 1), (at(start + length) - at(start)).max(1))
        };
        let (left, width) = span(shown.x, shown.size.width, square.x);
        let (top, height) = span(shown.y, shown.size.height, square.y);

        let part = self.scaled(shown, Size::new(width, height), square.side)?;
        let picture = if part.size == Size::new(size, size) {
            part
        } else {
            let mut picture = self.background(&part, size, framing)?;
            picture.paste(&part, left.into(), top.into());
            picture
        };
        Ok(picture.turned(framing.turn.into()))
    }

    /// The side of the square that is cut from a picture of this size, unless it is fitted.
    fn side_within(&self, picture: Size) -> u32 {
        let size = self.recipe.output_side(picture.short());
        let original_pixels = match picture.short() < size {
            true => self.recipe.small == Small::Pad,
            false => !self.recipe.resize,
        };
        if original_pixels { size } else { picture.short() }
    }

    /// `part`, or the whole photo if the square would not fit in `part`.
    fn if_large_enough(&self, part: Rect) -> Rect {
        if self.side_within(part.size) <= part.size.short() { part } else { self.upright.into() }
    }

    fn is_padded(&self, square: Square) -> bool {
        square.side > self.upright.short() && square.side == self.side_within(self.upright)
    }

    fn is_exact(&self, side: u32) -> bool {
        side == self.recipe.output_side(side)
    }

    /// The scale that the overview is decoded at. It is the same for every SIZE, so that the size
    /// does not move the square, and is enough to cut the default size from without decoding again.
    fn overview_scale(&self) -> f64 {
        (HEADROOM * f64::from(DEFAULT_SIZE) / f64::from(self.upright.short())).min(1.0)
    }

    fn cutting_scale(&self, side: u32) -> f64 {
        let least = f64::from(place::OVERVIEW_SIDE) / f64::from(self.upright.long());
        let needed = match self.is_exact(side) {
            true if self.photo.pixels.has_cheap_regions() => 0.0,
            true => 1.0,
            false => HEADROOM * f64::from(self.recipe.output_side(side)) / f64::from(side),
        };
        needed.max(least).min(1.0)
    }

    fn overview_of(&mut self, part: Rect) -> Result<Picture> {
        let part = self.photo.orientation.to_stored(part, self.upright);
        let reduced = match self.reduced.take() {
            Some(reduced) => reduced,
            None => {
                let (small, large) =
                    (self.overview_scale(), self.cutting_scale(self.side_within(self.upright)));
                let (reduced, larger) =
                    self.photo.pixels.decode_both(small, large, self.photo.size.into())?;
                self.larger = larger;
                reduced
            }
        };
        let Reduced { picture, scale } = self.reduced.insert(reduced);
        let size = part.size.fit(place::OVERVIEW_SIDE.min(part.size.long()));
        let small = picture.resize(part, *scale, size, Filter::Average)?;
        Ok(self.photo.finish(small)?.flattened())
    }

    /// A part of the upright photo at `size`, for a square of `side`.
    fn scaled(&mut self, part: Rect, size: Size, side: u32) -> Result<Picture> {
        let Photo { orientation, pixels, .. } = self.photo;
        let (part, needed) = (orientation.to_stored(part, self.upright), self.cutting_scale(side));
        let mut decoded = [self.reduced.take(), self.larger.take()].into_iter().flatten();
        let reduced = decoded.find(|reduced| reduced.scale >= needed);
        drop(decoded);
        // A region alone would not show that the file is cut off, so a small decode always runs.
        let Reduced { picture, scale } = match reduced {
            Some(reduced) => reduced,
            None => {
                check_available(pixels.memory(needed))?;
                // Lanczos reads three of the square's pixels past the edge, and colour a few more.
                let margin = 4 * side.div_ceil(self.recipe.output_side(side)) + 16;
                pixels.decode(needed, part.grown(margin, self.photo.size))?
            }
        };
        let part = match self.is_exact(side) {
            true if scale == 1.0 => picture.crop(part),
            true => pixels.region(part)?,
            false => picture.resize(part, scale, orientation.turn(size), Filter::Lanczos)?,
        };
        drop(picture);
        self.photo.finish(part)
    }

    fn background(&self, part: &Picture, size: u32, framing: Framing) -> Result<Picture> {
        let (size, channels) = (Size::new(size, size), part.channels);
        match self.recipe.fill {
            Fill::Colour(colour) => Ok(Picture::plain(size, channels, colour)),
            Fill::Blur if channels == Channels::Rgba => Ok(Picture::filled(size, channels, 0)),
            Fill::Blur if framing.padded => Ok(Picture::plain(size, channels, [255; 3])),
            Fill::Blur => part.blurred(size),
        }
    }
}
