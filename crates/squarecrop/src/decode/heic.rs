//! HEIC, a tile at a time, so that only the finished pixels are ever whole in memory.

use anyhow::{Context as _, Result, anyhow, ensure};
use heic_rs::context::Context;
use heic_rs::hevc::{self, Frame};
use heic_rs::props::ItemProps;
use heic_rs::{
    ChromaFormat, MatrixCoefficients, Mirror, Nclx, PixelLayout, Range, Rotation, Transform,
};
use scuffle_h265::SpsNALUnit;

use super::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::colour::Space;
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
        alpha.coding.range = Range::Full;
    }

    let item = |id: Option<u32>| container.item_data(id?).ok();
    let (exif, xmp) = (item(container.exif_item(id)), item(container.xmp_item(id)));
    let exif = exif.as_deref().and_then(|item| heic_rs::metadata::exif_tiff(item).ok());
    let metadata = Metadata::read(exif, xmp.as_deref());
    let icc = props.icc.or_else(|| container.props(colour.tiles[0]).ok()?.icc);
    let space = match (icc, colour.coding.primaries) {
        (None, 12) => Space::DisplayP3,
        (None, 9) => Space::Bt2020,
        _ => declared_space(icc.map(<[u8]>::to_vec), &metadata),
    };
    let pixels = Box::new(Heic { container, window, colour, alpha });
    Ok(Photo { size: window.size, orientation, space, metadata, pixels })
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
        Ok(Layer { tiles, columns, tile_size, coding })
    }

    /// The layer's pixels inside `window`, at full size or (`shift` 1) at half. Tiles that have
    /// nothing in `wanted`, a part of the window, are left black.
    fn decode(
        &self,
        container: &Context,
        window: Rect,
        wanted: Rect,
        shift: u32,
    ) -> Result<Picture> {
        let misses = |start: i64, length: u32, wanted: u32, wanted_length: u32| {
            start + i64::from(length) <= wanted.into() || start >= (wanted + wanted_length).into()
        };
        let size = Size::new(window.size.width >> shift, window.size.height >> shift);
        let mut canvas = Picture::filled(size, Channels::Rgb, 0);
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
            let frame = self.decode_tile(container, tile, &data)?;
            let frame = if shift == 1 { halved(frame) } else { frame };
            let rgb = heic_rs::color::convert(
                &frame,
                None,
                self.coding,
                PixelLayout::Rgb8,
                MAX_PIXELS,
                None,
            )
            .map_err(explain)?;
            let size = Size::new(rgb.width, rgb.height);
            let tile = Picture { size, channels: Channels::Rgb, data: rgb.data };
            canvas.paste(&tile, x >> shift, y >> shift);
        }
        Ok(canvas)
    }

    fn decode_tile(&self, container: &Context, id: u32, data: &[u8]) -> Result<Frame> {
        let props = container.props(id).map_err(explain)?;
        ensure!(tile_size(&props)? == self.tile_size, "damaged HEIC: its tiles differ in size");
        let config = props.hvcc.as_ref().context(NOT_HEVC)?;
        let slices = config.split_nals(data).map_err(explain)?;
        let frame = hevc::decode_still(&config.parameter_sets(), &slices).map_err(explain)?;
        frame.validate().map_err(explain)?;
        Ok(frame)
    }
}

const NOT_HEVC: &str = "a HEIF file that is not coded as HEVC cannot be read";

fn tile_size(props: &ItemProps) -> Result<Size> {
    let config = props.hvcc.as_ref().context(NOT_HEVC)?;
    let info = hevc::probe(&config.parameter_sets()).map_err(explain)?;
    // The decoder loses its place in these, and does not always notice.
    ensure!(
        matches!(info.chroma, ChromaFormat::Yuv420 | ChromaFormat::Monochrome),
        "a kind of HEIC that cannot be read: 4:2:2 or 4:4:4 colour; export it as JPEG first"
    );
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

/// Half the size, at which the colour planes already are.
fn halved(frame: Frame) -> Frame {
    let (width, height) = (frame.width / 2, frame.height / 2);
    let stride = frame.y_stride as usize;
    let mut y = Vec::with_capacity(width as usize * height as usize);
    for rows in frame.y.chunks(2 * stride).take(height as usize) {
        let (upper, lower) = rows.split_at(stride);
        let quads = upper.as_chunks().0.iter().zip(lower.as_chunks().0).take(width as usize);
        y.extend(quads.map(|(&[a, b], &[c, d])| {
            ((u32::from(a) + u32::from(b) + u32::from(c) + u32::from(d) + 2) / 4) as u16
        }));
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
}

impl Pixels for Heic<'_> {
    fn decode(&self, scale: f64, wanted: Rect) -> Result<Reduced> {
        let shift = self.shift(scale);
        let mut picture = self.colour.decode(&self.container, self.window, wanted, shift)?;
        if let Some(alpha) = &self.alpha {
            let alpha = alpha.decode(&self.container, self.window, wanted, shift)?;
            let pixels = picture.data.as_chunks().0.iter().zip(alpha.data.iter().step_by(3));
            picture.data = pixels.flat_map(|(&[r, g, b], &a)| [r, g, b, a]).collect();
            picture.channels = Channels::Rgba;
        }
        Ok(Reduced { picture, scale: 1.0 / f64::from(1 << shift) })
    }

    fn memory(&self, scale: f64) -> u64 {
        let canvas = self.window.size.pixels() >> (2 * self.shift(scale));
        canvas * if self.alpha.is_some() { 10 } else { 3 } + self.colour.tile_size.pixels() * 12
    }
}

fn explain(error: heic_rs::Error) -> anyhow::Error {
    match error {
        heic_rs::Error::Truncated(_) | heic_rs::Error::BoxTooLarge { .. } => anyhow!(CUT_OFF),
        heic_rs::Error::Unsupported(what) => anyhow!("a kind of HEIC that cannot be read: {what}"),
        other => anyhow!("damaged HEIC: {other}"),
    }
}
