//! One photo, from its pixels to its square.

use anyhow::Result;

use crate::cli::{Crop, Recipe, Small};
use crate::colour::to_srgb;
use crate::decode::{Photo, Reduced};
use crate::geometry::{Rect, Size, Square};
use crate::picture::{Filter, Picture};
use crate::place::{self, Detector};

/// A decoder's own scaling is cruder than Lanczos, so it stops this far above the final size.
const HEADROOM: f64 = 1.25;

/// Why a person should look at a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    FacesLeftOut,
    HeadCut,
}

impl Flag {
    pub const ALL: [Flag; 2] = [Flag::FacesLeftOut, Flag::HeadCut];

    /// As written in JSON and in stamps.
    pub fn name(self) -> &'static str {
        match self {
            Flag::FacesLeftOut => "faces_left_out",
            Flag::HeadCut => "head_cut",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Flag::FacesLeftOut => "not all faces fit",
            Flag::HeadCut => "a head does not fit whole",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    pub square: Square,
    pub padded: bool,
    /// Faces were wanted, but there was no model to find them.
    pub guessed: bool,
    pub flag: Option<Flag>,
}

pub struct Cropper<'a> {
    photo: &'a Photo<'a>,
    recipe: &'a Recipe,
    upright: Size,
    /// The square's side in the photo's pixels.
    side: u32,
    decoded: Option<Reduced>,
    overview: Option<Picture>,
}

impl<'a> Cropper<'a> {
    pub fn new(photo: &'a Photo<'a>, recipe: &'a Recipe) -> Cropper<'a> {
        let upright = photo.orientation.turn(photo.size);
        let original_pixels =
            if upright.short() < recipe.size { recipe.small == Small::Pad } else { !recipe.resize };
        let side = if original_pixels { recipe.size } else { upright.short() };
        Cropper { photo, recipe, upright, side, decoded: None, overview: None }
    }

    pub fn upright(&self) -> Size {
        self.upright
    }

    /// The most bytes that cropping and encoding hold at once.
    pub fn memory(&self) -> u64 {
        let mut decoding = self.photo.pixels.memory(self.decoding_scale());
        if self.is_exact() && self.photo.pixels.has_cheap_regions() {
            // A region needs the decoder's own planes at full size, but not our copy of them.
            decoding += self.photo.pixels.memory(1.0) / 2;
        }
        decoding + 16 * u64::from(self.recipe.size).pow(2)
    }

    /// The whole photo: small, upright, opaque and in sRGB.
    pub fn overview(&mut self) -> Result<&Picture> {
        let overview = match self.overview.take() {
            Some(overview) => overview,
            None => {
                let size = self.photo.size.fit(place::OVERVIEW_SIDE.min(self.upright.long()));
                let whole = self.photo.size.into();
                let Reduced { picture, scale } = self.decoded(whole)?;
                let small = picture.resize(whole, *scale, size, Filter::Average)?;
                self.finish(small)?.flattened()
            }
        };
        Ok(self.overview.insert(overview))
    }

    pub fn frame(&mut self, detector: Option<&Detector>) -> Result<Framing> {
        let (upright, side) = (self.upright, self.side);
        let is_centred = self.recipe.crop == Crop::Centre || side >= upright.long();
        let (square, flag) = if is_centred {
            (Square::centred(upright, side), None)
        } else {
            place::choose(self.overview()?, upright, side, detector)?
        };
        let guessed = !is_centred && detector.is_none();
        Ok(Framing { square, padded: side > upright.short(), guessed, flag })
    }

    pub fn cut(mut self, framing: Framing) -> Result<Picture> {
        let size = self.recipe.size;
        let rect =
            self.photo.orientation.to_stored(framing.square.within(self.upright), self.upright);
        let part = if self.is_exact() {
            self.original_pixels(rect)?
        } else {
            // Lanczos reads three of the square's pixels past the edge, and colour a few more.
            let margin = 4 * self.side.div_ceil(size) + 16;
            let Reduced { picture, scale } = self.decoded(rect.grown(margin, self.photo.size))?;
            picture.resize(rect, *scale, Size::new(size, size), Filter::Lanczos)?
        };
        self.decoded = None;
        let part = self.finish(part)?;
        Ok(if framing.padded { part.padded(size) } else { part })
    }

    fn is_exact(&self) -> bool {
        self.side == self.recipe.size
    }

    fn original_pixels(&mut self, rect: Rect) -> Result<Picture> {
        // Even where a region would do, the small decode is what shows that the file is whole.
        let Reduced { picture, scale } = self.decoded(rect.grown(16, self.photo.size))?;
        if *scale == 1.0 { Ok(picture.crop(rect)) } else { self.photo.pixels.region(rect) }
    }

    fn decoding_scale(&self) -> f64 {
        let for_overview = f64::from(place::OVERVIEW_SIDE) / f64::from(self.upright.long());
        let for_square = match self.is_exact() {
            true if self.photo.pixels.has_cheap_regions() => 0.0,
            true => 1.0,
            false => HEADROOM * f64::from(self.recipe.size) / f64::from(self.side),
        };
        for_square.max(for_overview).min(1.0)
    }

    /// Decodes once, so the first to ask must want all that any will.
    fn decoded(&mut self, wanted: Rect) -> Result<&Reduced> {
        let decoded = match self.decoded.take() {
            Some(decoded) => decoded,
            None => self.photo.pixels.decode(self.decoding_scale(), wanted)?,
        };
        Ok(self.decoded.insert(decoded))
    }

    /// Colour and turning come last, when there are fewest pixels.
    fn finish(&self, picture: Picture) -> Result<Picture> {
        Ok(to_srgb(picture, &self.photo.space)?.turned(self.photo.orientation))
    }
}
