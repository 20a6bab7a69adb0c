//! Packs files. They carry no owner, and no time but a fixed one.

use crate::site::Files;
use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// 2020-01-01. Some tools take a time of zero for a fault.
const FILE_TIME: u64 = 1_577_836_800;

pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Puts the files in `folder`, so that they do not scatter when they are unpacked.
pub fn tar_gz(folder: &str, files: &Files, programs: &[&str]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if programs.contains(&path.as_str()) { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(FILE_TIME);
        tar.append_data(&mut header, format!("{folder}/{path}"), &bytes[..])?;
    }
    Ok(tar.into_inner()?.finish()?)
}
