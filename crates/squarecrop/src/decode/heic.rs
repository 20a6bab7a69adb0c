//! HEIC, a tile at a time, so that only the finished pixels are ever whole in memory.

use anyhow::{Context as _, Result, anyhow, ensure};
use heic_rs::context::Context;
use heic_rs::hevc::{self, Frame};
use heic_rs::props::ItemProps;
use heic_rs::{
    ChromaFormat, MatrixCoefficients, Mirror, Nclx, PixelLayout, Range, Rotation, Transform,
};
use scuffle_h265::SpsNALUnit;
use xxhash_rust::xxh3::Xxh3Default;

use super::photo::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::colour::{Curve, Gamut, Signal, Space};
use crate::geometry::{Orientation, Rect, Size};
use crate::limits::{self, MAX_PIXELS};
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

struct Heic<'a> {
    container: Context<'a>,
    /// The part of the coded picture that is the photo.
    window: Rect,
    colour: Layer,
    alpha: Option<Layer>,
}

/// A picture coded as a grid of equal tiles, or as one.
struct Layer {
    tiles: Vec<u32>,
    columns: u32,
    tile_size: Size,
    coding: Nclx,
    /// The conversion for HDR, which is applied before the samples are cut to eight bits.
    signal: Option<Signal>,
}

pub fn begins(head: &[u8]) -> bool {
    let brand = head.get(4..12).and_then(|start| start.strip_prefix(b"ftyp"));
    matches!(brand, Some(b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"mif1" | b"msf1"))
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let container = Context::open(file).map_err(explain)?;
    let id = container.meta.primary;
    let props = container.props(id).map_err(explain)?;
    let (width, height) = container.coded_size(id, &props).map_err(explain)?;
    let coded = Size::new(width, height);
    limits::check_size(coded)?;
    // EXIF repeats the container's rotation for old readers. Obeying both would turn it twice.
    let (window, orientation) = view(coded, &props.transforms)?;

    let colour = Layer::open(&container, id, coded)?;
    let alpha = container.alpha_item(id).map_err(explain)?;
    let mut alpha = alpha.map(|id| Layer::open(&container, id, coded)).transpose()?;
    if let Some(alpha) = &mut alpha {
        (alpha.coding.range, alpha.signal) = (Range::Full, None);
    }

    let item = |id: Option<u32>| container.item_data(id?).ok();
    let (exif, xmp) = (item(container.exif_item(id)), item(container.xmp_item(id)));
    let exif = exif.as_deref().and_then(|item| heic_rs::metadata::exif_tiff(item).ok());
    let metadata = Metadata::read(exif, xmp.as_deref(), None);
    let icc = props.icc.or_else(|| container.props(colour.tiles[0]).ok()?.icc);
    let space = match (icc, colour.coding.primaries) {
        _ if colour.signal.is_some() => Space::Srgb,
        (None, 12) => Space::DisplayP3,
        (None, 9) => Space::Bt2020,
        _ => declared_space(icc.map(<[u8]>::to_vec), &metadata),
    };
    let pixels = Heic { container, window, colour, alpha };
    Ok(Photo { orientation, is_heic: true, ..Photo::new(window.size, space, metadata, pixels) })
}

pub fn hash(file: &[u8], hash: &mut Xxh3Default) -> Result<()> {
    let container = Context::open(file).map_err(explain)?;
    let primary = container.meta.primary;
    for id in [Some(primary), container.alpha_item(primary).map_err(explain)?].into_iter().flatten()
    {
        let tiles = container.grid(id).map_err(explain)?.map_or(vec![id], |(_, tiles)| tiles);
        for tile in tiles {
            hash.update(&container.item_data(tile).map_err(explain)?);
        }
    }
    Ok(())
}

/// Folds the container's crops, turns and mirrorings into one crop and one orientation.
fn view(coded: Size, transforms: &[Transform]) -> Result<(Rect, Orientation)> {
    let (mut window, mut orientation) = (Rect::from(coded), Orientation::default());
    for transform in transforms {
        match *transform {
            Transform::Crop(aperture) => {
                let shown = orientation.turn(window.size);
                let (x, y, width, height) =
                    heic_rs::transform::crop_rect(shown.width, shown.height, aperture)
                        .map_err(explain)?;
                let part =
                    orientation.to_stored(Rect { x, y, size: Size::new(width, height) }, shown);
                window = Rect { x: window.x + part.x, y: window.y + part.y, size: part.size };
            }
            Transform::Rotate(rotation) => {
                let turns = match rotation {
                    Rotation::None => 0,
                    Rotation::Ccw90 => 1,
                    Rotation::Ccw180 => 2,
                    _ => 3,
                };
                orientation = (0..turns).fold(orientation, |o, _| o.turned_left());
            }
            // heic-rs names the two modes the other way round from libheif and the 2022 standard.
            Transform::Mirror(Mirror::LeftRight) => orientation.flip_y ^= true,
            Transform::Mirror(Mirror::TopBottom) => orientation.flip_x ^= true,
        }
    }
    Ok((window, orientation))
}

impl Layer {
    fn open(container: &Context, id: u32, coded: Size) -> Result<Layer> {
        let (columns, tiles) = match container.grid(id).map_err(explain)? {
            Some((grid, tiles)) => (grid.columns, tiles),
            None => (1, vec![id]),
        };
        let first = tiles.first().context("damaged HEIC: it has no tiles")?;
        let first = container.props(*first).map_err(explain)?;
        let tile_size = tile_size(&first)?;
        limits::check_size(tile_size)?;
        let rows = tiles.len() as u32 / columns;
        ensure!(
            columns * tile_size.width >= coded.width && rows * tile_size.height >= coded.height,
            "damaged HEIC: its tiles do not cover the picture"
        );
        let stated = container.props(id).map_err(explain)?.nclx.or(first.nclx);
        let mut coding = stated.or_else(|| stream_coding(&first)).unwrap_or(Nclx {
            matrix: MatrixCoefficients::Unspecified,
            range: Range::Full,
            ..Nclx::default()
        });
        if coding.matrix == MatrixCoefficients::Unspecified {
            coding.matrix = MatrixCoefficients::Bt601;
        }
        let curve = Some(Curve::from_code(coding.transfer)).filter(|curve| curve.is_hdr());
        let signal = curve.and_then(|curve| Signal::new(curve, Gamut::from_code(coding.primaries)));
        Ok(Layer { tiles, columns, tile_size, coding, signal })
    }

    /// The layer's pixels inside `window`, once for each shift: 0 is full size, and 1, which comes
    /// last, is half. Tiles that have nothing in `wanted`, a part of the window, are left black.
    fn decode<const N: usize>(
        &self,
        container: &Context,
        window: Rect,
        wanted: Rect,
        shifts: [u32; N],
    ) -> Result<[Picture; N]> {
        let misses = |start: i64, length: u32, wanted: u32, wanted_length: u32| {
            start + i64::from(length) <= wanted.into() || start >= (wanted + wanted_length).into()
        };
        let size = |shift| Size::new(window.size.width >> shift, window.size.height >> shift);
        let mut canvases = shifts.map(|shift| Picture::filled(size(shift), Channels::Rgb, 0));
        for (index, &tile) in (0..).zip(&self.tiles) {
            let x = i64::from(index % self.columns * self.tile_size.width) - i64::from(window.x);
            let y = i64::from(index / self.columns * self.tile_size.height) - i64::from(window.y);
            // Fetching even a tile that is not wanted shows whether the file is whole.
            let data = container.item_data(tile).map_err(explain)?;
            if misses(x, self.tile_size.width, wanted.x, wanted.size.width)
                || misses(y, self.tile_size.height, wanted.y, wanted.size.height)
            {
                continue;
            }
            let mut frame = self.decode_tile(container, tile, &data)?;
            for (canvas, shift) in canvases.iter_mut().zip(shifts) {
                frame = if shift == 1 { halved(frame) } else { frame };
                canvas.paste(&self.to_rgb(&frame)?, x >> shift, y >> shift);
            }
        }
        Ok(canvases)
    }

    fn to_rgb(&self, frame: &Frame) -> Result<Picture> {
        let layout = if self.signal.is_some() { PixelLayout::Rgb16 } else { PixelLayout::Rgb8 };
        let rgb = heic_rs::color::convert(frame, None, self.coding, layout, MAX_PIXELS, None)
            .map_err(explain)?;
        let data = match &self.signal {
            Some(signal) => {
                let pixels = rgb.data.as_chunks().0.as_chunks().0.iter();
                pixels.flat_map(|pixel| signal.to_srgb(pixel.map(u16::from_ne_bytes))).collect()
            }
            None => rgb.data,
        };
        Ok(Picture { size: Size::new(rgb.width, rgb.height), channels: Channels::Rgb, data })
    }

    fn decode_tile(&self, container: &Context, id: u32, data: &[u8]) -> Result<Frame> {
        let props = container.props(id).map_err(explain)?;
        ensure!(tile_size(&props)? == self.tile_size, "damaged HEIC: its tiles differ in size");
        let config = props.hvcc.as_ref().context(NOT_HEVC)?;
        let slices = config.split_nals(data).map_err(explain)?;
        let sets = config.parameter_sets();
        let frame = match hevc::probe(&sets).map_err(explain)?.chroma {
            ChromaFormat::Yuv420 | ChromaFormat::Monochrome => {
                hevc::decode_still(&sets, &slices).map_err(explain)?
            }
            chroma => decode_full_colour(&[sets, slices].concat(), chroma)?,
        };
        frame.validate().map_err(explain)?;
        Ok(frame)
    }
}

const NOT_HEVC: &str =
    "a HEIF file that is not coded as HEVC cannot be read; export it as JPEG first";

/// Decodes the 4:2:2 and 4:4:4 colour of system cameras with hpvcd, since heic-rs garbles it.
fn decode_full_colour(units: &[&[u8]], chroma: ChromaFormat) -> Result<Frame> {
    const START_CODE: &[u8] = &[0, 0, 0, 1];
    let stream = units.iter().flat_map(|unit| [START_CODE, unit]).collect::<Vec<_>>().concat();
    let frames = hpvcd::VideoDecoder::with_threads(1).decode(&stream);
    let frames = frames.map_err(|error| anyhow!("damaged HEIC: {error}"))?;
    let planes = frames.first().context("damaged HEIC: a tile has no picture")?.to_yuv();
    let [y, cb, cr] = [planes.y, planes.cb, planes.cr].map(|plane| match plane {
        hpvcd::SampleBuf::U8(samples) => samples.into_iter().map(u16::from).collect(),
        hpvcd::SampleBuf::U16(samples) => samples,
    });
    let [width, height, c_stride] =
        [planes.width, planes.height, planes.chroma_width].map(|n| n as u32);
    let bit_depth = planes.bit_depth;
    Ok(Frame { width, height, bit_depth, chroma, y, cb, cr, y_stride: width, c_stride })
}

fn tile_size(props: &ItemProps) -> Result<Size> {
    let config = props.hvcc.as_ref().context(NOT_HEVC)?;
    let info = hevc::probe(&config.parameter_sets()).map_err(explain)?;
    Ok(Size::new(info.width, info.height))
}

/// iPhones state their range and matrix only in the video stream's own header.
fn stream_coding(props: &ItemProps) -> Option<Nclx> {
    let sets = props.hvcc.as_ref()?.parameter_sets();
    let header = sets.into_iter().find_map(|set| SpsNALUnit::parse(set).ok())?;
    let signal = header.rbsp.vui_parameters.map(|vui| vui.video_signal_type).unwrap_or_default();
    Some(Nclx {
        primaries: signal.colour_primaries.into(),
        transfer: signal.transfer_characteristics.into(),
        matrix: MatrixCoefficients::from_code(signal.matrix_coeffs.into()),
        matrix_code: signal.matrix_coeffs.into(),
        range: if signal.video_full_range_flag { Range::Full } else { Range::Limited },
    })
}

/// Halves a frame. The colour planes of a 4:2:0 frame are already that size, and are kept.
fn halved(mut frame: Frame) -> Frame {
    let (width, height) = (frame.width / 2, frame.height / 2);
    let halve = |plane: &[u16], stride: u32| {
        let mut half = Vec::with_capacity(width as usize * height as usize);
        for rows in plane.chunks(2 * stride as usize).take(height as usize) {
            let (upper, lower) = rows.split_at(stride as usize);
            let quads = upper.as_chunks().0.iter().zip(lower.as_chunks().0).take(width as usize);
            half.extend(quads.map(|(&[a, b], &[c, d])| {
                ((u32::from(a) + u32::from(b) + u32::from(c) + u32::from(d) + 2) / 4) as u16
            }));
        }
        half
    };
    let y = halve(&frame.y, frame.y_stride);
    match frame.chroma {
        // Twice the stride skips every other row.
        ChromaFormat::Yuv422 => frame.c_stride *= 2,
        ChromaFormat::Yuv444 => {
            [frame.cb, frame.cr] = [&frame.cb, &frame.cr].map(|plane| halve(plane, frame.c_stride));
            frame.c_stride = width;
        }
        _ => {}
    }
    let chroma = match frame.chroma {
        ChromaFormat::Monochrome => ChromaFormat::Monochrome,
        _ => ChromaFormat::Yuv444,
    };
    Frame { width, height, chroma, y, y_stride: width, ..frame }
}

impl Heic<'_> {
    fn shift(&self, scale: f64) -> u32 {
        let even = |size: Size| size.width.is_multiple_of(2) && size.height.is_multiple_of(2);
        let tiles_halve =
            self.alpha.iter().chain([&self.colour]).all(|layer| even(layer.tile_size));
        let Rect { x, y, size } = self.window;
        u32::from(scale <= 0.5 && tiles_halve && even(size) && even(Size::new(x, y)))
    }

    fn decode_at<const N: usize>(&self, shifts: [u32; N], wanted: Rect) -> Result<[Reduced; N]> {
        let mut pictures = self.colour.decode(&self.container, self.window, wanted, shifts)?;
        if let Some(alpha) = &self.alpha {
            let alphas = alpha.decode(&self.container, self.window, wanted, shifts)?;
            for (picture, alpha) in pictures.iter_mut().zip(alphas) {
                let pixels = picture.data.as_chunks().0.iter().zip(alpha.data.iter().step_by(3));
                picture.data = pixels.flat_map(|(&[r, g, b], &a)| [r, g, b, a]).collect();
                picture.channels = Channels::Rgba;
            }
        }
        let scale = |picture: &Picture| if picture.size == self.window.size { 1.0 } else { 0.5 };
        Ok(pictures.map(|picture| Reduced { scale: scale(&picture), picture }))
    }
}

impl Pixels for Heic<'_> {
    fn signal(&self) -> Option<&Signal> {
        self.colour.signal.as_ref()
    }

    fn decode(&self, scale: f64, wanted: Rect) -> Result<Reduced> {
        let [reduced] = self.decode_at([self.shift(scale)], wanted)?;
        Ok(reduced)
    }

    fn decode_both(
        &self,
        small: f64,
        large: f64,
        whole: Rect,
    ) -> Result<(Reduced, Option<Reduced>)> {
        if self.shift(small) <= self.shift(large) {
            return Ok((self.decode(small, whole)?, None));
        }
        let [large, small] = self.decode_at([0, 1], whole)?;
        Ok((small, Some(large)))
    }

    fn memory(&self, scale: f64) -> u64 {
        let canvas = self.window.size.pixels() >> (2 * self.shift(scale));
        canvas * if self.alpha.is_some() { 10 } else { 3 } + self.colour.tile_size.pixels() * 12
    }
}

fn explain(error: heic_rs::Error) -> anyhow::Error {
    match error {
        heic_rs::Error::Truncated(_) | heic_rs::Error::BoxTooLarge { .. } => anyhow!(CUT_OFF),
        heic_rs::Error::Unsupported(what) => {
            anyhow!("a kind of HEIC that cannot be read: {what}; export it as JPEG first")
        }
        other => anyhow!("damaged HEIC: {other}"),
    }
}
