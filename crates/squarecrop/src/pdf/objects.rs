//! A PDF file, written an object at a time.
//!
//! pdf-writer builds each object, but its own `Pdf` holds the whole file in memory. So the objects
//! go straight to the file, and the table of their offsets is written here.

use std::io::{self, Write};

use pdf_writer::{Chunk, Ref};

/// The second line's bytes tell programs that the file is not text.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
/// The table has ten digits for an offset.
const MAX_BYTES: u64 = 9_999_999_999;

pub struct Objects<'a> {
    file: &'a mut dyn Write,
    length: u64,
    /// Where each object starts. They are numbered from 1.
    offsets: Vec<u64>,
}

impl<'a> Objects<'a> {
    pub fn new(file: &'a mut dyn Write) -> io::Result<Objects<'a>> {
        file.write_all(HEADER)?;
        Ok(Objects { file, length: HEADER.len() as u64, offsets: Vec::new() })
    }

    /// A number for an object that is written later.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// `build` must write exactly one object, with the number that it is given.
    pub fn write(&mut self, id: Ref, build: impl FnOnce(&mut Chunk, Ref)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        build(&mut chunk, id);
        self.offsets[id.get() as usize - 1] = self.length;
        self.length += chunk.len() as u64;
        if self.length > MAX_BYTES {
            return Err(io::Error::other("a PDF may be at most 10 GB; make two books of it"));
        }
        self.file.write_all(chunk.as_bytes())
    }

    pub fn add(&mut self, build: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve();
        self.write(id, build)?;
        Ok(id)
    }

    pub fn finish(self, catalog: Ref, info: Ref) -> io::Result<()> {
        let (count, catalog, info) = (self.offsets.len() + 1, catalog.get(), info.get());
        writeln!(self.file, "xref\n0 {count}\n0000000000 65535 f ")?;
        for offset in self.offsets {
            writeln!(self.file, "{offset:010} 00000 n ")?;
        }
        writeln!(self.file, "trailer\n<< /Size {count} /Root {catalog} 0 R /Info {info} 0 R >>")?;
        writeln!(self.file, "startxref\n{}\n%%EOF", self.length)?;
        self.file.flush()
    }
}
