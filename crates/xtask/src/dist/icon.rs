//! Turns an SVG drawing into the icon formats of Windows and macOS.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

fn png(svg: &[u8], side: u32) -> Result<Vec<u8>> {
    let drawing = Tree::from_data(svg, &Options::default(), &Resolvers::default())?;
    let mut picture = Pixmap::new(side, side).context("an icon has no size")?;
    let scale = side as f32 / drawing.size().width();
    resvg::render(&drawing, Transform::from_scale(scale, scale), &mut picture.as_mut());
    Ok(picture.encode_png()?)
}

/// The Windows program `exe`, with the icon that Explorer shows for it.
pub fn add_to_exe(exe: Vec<u8>, svg: &[u8]) -> Result<Vec<u8>> {
    let mut sizes = ico::IconDir::new(ico::ResourceType::Icon);
    for side in [256, 64, 48, 32, 24, 16] {
        let picture = ico::IconImage::read_png(std::io::Cursor::new(png(svg, side)?))?;
        sizes.add_entry(ico::IconDirEntry::encode(&picture)?);
    }
    let mut ico = Vec::new();
    sizes.write(&mut ico)?;

    let mut program = editpe::Image::parse(exe)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(ico)?;
    program.set_resource_directory(resources)?;
    Ok(program.data().into())
}

/// A macOS icon, which is a chunk that holds a chunk of PNG for each size.
pub fn icns(svg: &[u8]) -> Result<Vec<u8>> {
    let chunk =
        |kind: &[u8], data: &[u8]| [kind, &(data.len() as u32 + 8).to_be_bytes(), data].concat();
    let mut sizes = Vec::new();
    for (kind, side) in
        [(b"ic11", 32), (b"ic12", 64), (b"ic07", 128), (b"ic08", 256), (b"ic09", 512)]
    {
        sizes.extend(chunk(kind, &png(svg, side)?));
    }
    Ok(chunk(b"icns", &sizes))
}
