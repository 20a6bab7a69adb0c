//! Changes to a TIFF's tags, in memory, that have the library hand over samples which it would
//! otherwise refuse or misread.

use tiff::tags::{Tag, Type};

/// Sets each tag of the first page to one number. A tag that is not there is left so.
pub fn set(file: &mut [u8], changes: &[(Tag, u32)]) -> Option<()> {
    let is_big_endian = file.starts_with(b"MM");
    let read = |file: &[u8], at: usize, length: usize| {
        let bytes = file.get(at..at.checked_add(length)?)?.iter();
        let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
        usize::try_from(if is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) })
            .ok()
    };
    let bytes = |number: u32, length: usize| match is_big_endian {
        true => u64::from(number).to_be_bytes()[8 - length..].to_vec(),
        false => u64::from(number).to_le_bytes()[..length].to_vec(),
    };
    // The bytes in an offset, and in a directory's count of entries. BigTIFF's are wider.
    let (word, counter) = if read(file, 2, 2)? == 43 { (8, 8) } else { (4, 2) };
    let directory = read(file, word, word)?;
    for index in 0..read(file, directory, counter)? {
        let entry = directory + counter + index * (4 + 2 * word);
        let tag = read(file, entry, 2)?;
        if let Some(&(_, value)) = changes.iter().find(|(it, _)| usize::from(it.to_u16()) == tag) {
            let (kind, length) = if value < 1 << 16 { (Type::SHORT, 2) } else { (Type::LONG, 4) };
            let rest =
                [bytes(kind.to_u16().into(), 2), bytes(1, word), bytes(value, length)].concat();
            file.get_mut(entry + 2..entry + 2 + rest.len())?.copy_from_slice(&rest);
        }
    }
    Some(())
}
