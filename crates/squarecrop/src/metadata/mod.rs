//! What a photo's EXIF, XMP and IPTC say, as far as it is used or kept. Everything else is dropped
//! by never being copied.

mod iptc;
mod taken;
mod xmp;

use exif::{Context, Exif, In, Reader, Tag, Value};

use self::iptc::Iptc;
pub use self::taken::Taken;
pub use self::xmp::{RegionKind, Regions, Shares, Xmp};
use crate::geometry::Orientation;

/// The stars that Windows and some cameras write.
const RATING: Tag = Tag(Context::Tiff, 0x4746);
/// A date has three tags: itself, the digits after its second, and its time zone.
const TAKEN: [Tag; 3] = [Tag::DateTimeOriginal, Tag::SubSecTimeOriginal, Tag::OffsetTimeOriginal];
const SCANNED: [Tag; 3] =
    [Tag::DateTimeDigitized, Tag::SubSecTimeDigitized, Tag::OffsetTimeDigitized];
const CHANGED: [Tag; 3] = [Tag::DateTime, Tag::SubSecTime, Tag::OffsetTime];
/// These limits keep the stamp near the start of a square's file, where it is looked for.
const MAX_DATE_BYTES: usize = 32;
const MAX_TEXT_BYTES: usize = 1000;

#[derive(Default)]
pub struct Metadata {
    pub orientation: Option<Orientation>,
    /// Cameras set to Adobe RGB often say so here and embed no profile.
    pub adobe_rgb: bool,
    /// The EXIF text that is copied to the square: the dates, the credit and the caption.
    pub kept: Vec<(Tag, Vec<u8>)>,
    /// A date in the file's name. It is only a guess, so it is not copied to the square.
    pub date_in_name: Option<Taken>,
    /// Stars, or -1 for a rejected photo.
    pub rating: Option<i8>,
    /// Whether the photo is in a photo service's bin.
    pub deleted: bool,
    /// A crop that an editor recorded without changing the pixels, on the stored picture.
    pub crop: Option<Shares>,
    pub regions: Regions,
    /// The XMP packet as it is. A photo's is never copied to its square.
    pub xmp: Option<Vec<u8>>,
}

impl Metadata {
    pub fn read(exif: Option<&[u8]>, xmp: Option<&[u8]>, iptc: Option<&[u8]>) -> Metadata {
        let block = exif.unwrap_or_default();
        let block = block.strip_prefix(b"Exif\0\0").unwrap_or(block);
        let exif = Reader::new().continue_on_error(true).read_raw(block.to_vec());
        // Damaged metadata is no reason to lose a photo.
        let exif = exif.or_else(|error| error.distill_partial_result(|_| ()));
        let mut metadata = exif.as_ref().map(from_exif).unwrap_or_default();
        metadata.xmp = xmp.map(Vec::from);

        let (xmp, iptc) = (Xmp::parse(xmp.unwrap_or_default()), Iptc(iptc.unwrap_or_default()));
        metadata.orientation = metadata.orientation.or_else(|| xmp.orientation());
        metadata.rating = xmp.rating().or(metadata.rating);
        (metadata.crop, metadata.regions) = (xmp.crop(), xmp.regions());
        metadata.offer_taken(xmp.taken().or_else(|| iptc.taken()).or_else(|| xmp.created()));
        metadata.set_caption(iptc.caption().as_deref());
        metadata.set_caption(xmp.captions());
        metadata
    }

    pub fn taken(&self) -> Option<Taken> {
        self.date(TAKEN)
    }

    /// When it was taken, or else scanned, or else last changed, or else what its name says.
    pub fn best_date(&self) -> Option<Taken> {
        [TAKEN, SCANNED, CHANGED].into_iter().find_map(|it| self.date(it)).or(self.date_in_name)
    }

    /// The digits after the second that it was taken in.
    pub fn subsecond(&self) -> Option<String> {
        Some(format!("{:0<3.3}", self.text(Tag::SubSecTimeOriginal)?))
    }

    pub fn set_taken(&mut self, taken: Taken) {
        let written = |format| Some(taken.local.strftime(format).to_string());
        let fraction = written("%3f").filter(|_| taken.local.millisecond() > 0);
        let texts = [written("%Y:%m:%d %H:%M:%S"), fraction, taken.offset_text()];
        TAKEN.into_iter().zip(texts).for_each(|(tag, text)| self.keep(tag, text.as_deref()));
    }

    /// Sets the date, unless the photo has one.
    pub fn offer_taken(&mut self, taken: Option<Taken>) {
        if let Some(taken) = taken.filter(|_| self.taken().is_none()) {
            self.set_taken(taken);
        }
    }

    pub fn caption(&self) -> Option<&str> {
        self.text(Tag::ImageDescription)
    }

    /// Takes the first of `texts` that a person wrote, if there is one.
    pub fn set_caption<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        if let Some(text) = texts.into_iter().map(str::trim).find(|it| !is_camera_default(it)) {
            let text = text[..text.floor_char_boundary(MAX_TEXT_BYTES)].replace('\0', " ");
            self.keep(Tag::ImageDescription, Some(&text));
        }
    }

    fn keep(&mut self, tag: Tag, text: Option<&str>) {
        self.kept.retain(|(kept, _)| *kept != tag);
        self.kept.extend(text.map(|text| (tag, text.into())));
    }

    fn text(&self, wanted: Tag) -> Option<&str> {
        let (_, text) = self.kept.iter().find(|(tag, _)| *tag == wanted)?;
        str::from_utf8(text).ok().map(str::trim)
    }

    fn date(&self, [date, fraction, offset]: [Tag; 3]) -> Option<Taken> {
        let mut taken = Taken::parse(self.text(date)?)?;
        let milliseconds = self.text(fraction).and_then(|it| format!("{it:0<3.3}").parse().ok());
        if let Some(Ok(local)) = milliseconds.map(|it| taken.local.with().millisecond(it).build()) {
            taken.local = local;
        }
        let parse_offset = |text| jiff::fmt::strtime::parse("%:z", text).ok()?.offset();
        Some(Taken { offset: self.text(offset).and_then(parse_offset).or(taken.offset), ..taken })
    }
}

/// Many cameras fill in the description: with their make, a folder, or a code for the mode.
fn is_camera_default(text: &str) -> bool {
    const CODES: [&str; 16] = [
        "",
        "default",
        "SONY DSC",
        "Exif_JPEG_PICTURE",
        "Exif_JPEG_420",
        "Untitled",
        "btr",
        "cof",
        "dav",
        "hdr",
        "mde",
        "oznor",
        "ptr",
        "rbt",
        "sdr",
        "smart",
    ];
    CODES.contains(&text) || text.ends_with("CAMERA") || text.starts_with("DCIM")
}

fn from_exif(exif: &Exif) -> Metadata {
    let value = |tag| exif.get_field(tag, In::PRIMARY).map(|field| &field.value);
    let number = |tag| value(tag)?.get_uint(0);
    let text = |tag, most: usize| match value(tag)? {
        Value::Ascii(lines) => {
            lines.iter().find(|line| !line.trim_ascii().is_empty() && line.len() <= most)
        }
        _ => None,
    };
    let dates = [CHANGED, TAKEN, SCANNED].into_iter().flatten().map(|tag| (tag, MAX_DATE_BYTES));
    let kept = dates.chain([Tag::Artist, Tag::Copyright].map(|tag| (tag, MAX_TEXT_BYTES)));
    let mut metadata = Metadata {
        orientation: number(Tag::Orientation).map(Orientation::from_exif),
        adobe_rgb: match number(Tag::ColorSpace) {
            Some(1) => false,
            Some(2) => true,
            _ => text(Tag::InteroperabilityIndex, 3).is_some_and(|index| index == b"R03"),
        },
        kept: kept.filter_map(|(tag, most)| Some((tag, text(tag, most)?.clone()))).collect(),
        rating: number(RATING).map(|stars| stars.min(5) as i8),
        ..Metadata::default()
    };
    let description = text(Tag::ImageDescription, usize::MAX);
    metadata.set_caption(description.and_then(|bytes| str::from_utf8(bytes).ok()));
    metadata
}
