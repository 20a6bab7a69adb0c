//! Huffman decoding that can step over coefficients, several at a time, without reading them.

use libjpeg_turbo_rs::common::huffman_table::HuffmanTable;

const SYMBOL_BITS: u32 = 10;
const SKIP_BITS: u32 = 12;
const COEFFICIENTS: usize = 64;

/// A scan's data without its byte stuffing and markers.
pub struct Scan {
    bytes: Vec<u8>,
    /// Where each restart interval ends.
    ends: Vec<usize>,
}

impl Scan {
    pub fn unstuff(mut rest: &[u8]) -> Scan {
        let (mut bytes, mut ends) = (Vec::with_capacity(rest.len() + 16), Vec::new());
        loop {
            let at = memchr::memchr(0xFF, rest).unwrap_or(rest.len());
            bytes.extend_from_slice(&rest[..at]);
            match rest.get(at + 1) {
                Some(0) => bytes.push(0xFF),
                Some(0xD0..=0xD7) => ends.push(bytes.len()),
                _ => break,
            }
            rest = &rest[at + 2..];
        }
        ends.push(bytes.len());
        // The reader loads eight bytes at a time, and runs as far ahead.
        bytes.extend([0; 16]);
        Scan { bytes, ends }
    }

    /// A reader for each restart interval, and how many bits the interval has.
    pub fn intervals(&self) -> impl Iterator<Item = (Bits<'_>, usize)> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| {
            (Bits { bytes: &self.bytes[start..], next: 0, buffer: 0, count: 0 }, 8 * (end - start))
        })
    }
}

#[derive(Clone, Copy)]
pub struct Bits<'a> {
    bytes: &'a [u8],
    next: usize,
    /// The coming bits, highest first.
    buffer: u64,
    count: u32,
}

impl Bits<'_> {
    pub fn used(&self) -> usize {
        8 * self.next - self.count as usize
    }

    /// Tops the buffer up to at least 56 bits, without a branch that depends on the data.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        let word = self.bytes.get(self.next..self.next + 8)?.first_chunk()?;
        self.buffer |= u64::from_be_bytes(*word) >> self.count;
        self.next += (63 - self.count as usize) / 8;
        self.count |= 56;
        Some(())
    }

    #[inline(always)]
    fn peek(&self, bits: u32) -> usize {
        (self.buffer >> (64 - bits)) as usize
    }

    #[inline(always)]
    fn consume(&mut self, bits: u8) {
        self.buffer <<= bits;
        self.count -= u32::from(bits);
    }

    /// Consumes `symbol` and returns the signed number that follows its code.
    #[inline(always)]
    fn value(&mut self, symbol: Symbol) -> i32 {
        let field = self.buffer << symbol.code_bits;
        self.consume(symbol.all_bits);
        // A leading 0 marks a negative number, stored as its magnitude inverted.
        let negative = !(field as i64 >> 63);
        let magnitude = (field ^ negative as u64) >> 1 >> (63 - symbol.value_bits);
        ((magnitude as i64 ^ negative) - negative) as i32
    }
}

#[derive(Clone, Copy, Default)]
struct Symbol {
    code_bits: u8,
    value_bits: u8,
    all_bits: u8,
    /// How many coefficients it covers. For the end-of-block code, more than a block has.
    advance: u8,
}

impl Symbol {
    const END: u8 = 0x80;

    fn decode(table: &HuffmanTable, window: u16) -> Option<Symbol> {
        let (symbol, code_bits) = table.lookup(window).ok()?;
        let (zeros, value_bits) = (symbol >> 4, symbol & 15);
        let advance = if value_bits == 0 && zeros < 15 { Symbol::END } else { zeros + 1 };
        Some(Symbol { code_bits, value_bits, all_bits: code_bits + value_bits, advance })
    }
}

/// All the symbols whose codes fit in a window, taken together.
#[derive(Clone, Copy, Default)]
struct Skip {
    bits: u8,
    /// The sum of their advances.
    advance: u8,
}

impl Skip {
    fn decode(table: &HuffmanTable, window: u16) -> Skip {
        let mut skip = Skip::default();
        while u32::from(skip.bits) < SKIP_BITS
            && usize::from(skip.advance) < COEFFICIENTS
            && let Some(symbol) = Symbol::decode(table, window << skip.bits)
            && u32::from(skip.bits + symbol.code_bits) <= SKIP_BITS
        {
            skip =
                Skip { bits: skip.bits + symbol.all_bits, advance: skip.advance + symbol.advance };
        }
        // A code too long for the window gets an advance that never fits, so it is read alone.
        if skip.bits == 0 { Skip { bits: 0, advance: !Symbol::END } } else { skip }
    }
}

struct Codes<'a> {
    table: &'a HuffmanTable,
    short: [Symbol; 1 << SYMBOL_BITS],
}

impl<'a> Codes<'a> {
    fn new(table: &'a HuffmanTable) -> Codes<'a> {
        let short = std::array::from_fn(|window| {
            Symbol::decode(table, (window << (16 - SYMBOL_BITS)) as u16)
                .filter(|symbol| u32::from(symbol.code_bits) <= SYMBOL_BITS)
                .unwrap_or_default()
        });
        Codes { table, short }
    }

    #[inline(always)]
    fn next(&self, bits: &Bits) -> Option<Symbol> {
        let symbol = self.short[bits.peek(SYMBOL_BITS)];
        if symbol.all_bits > 0 { Some(symbol) } else { self.long(bits.peek(16) as u16) }
    }

    #[cold]
    fn long(&self, window: u16) -> Option<Symbol> {
        Symbol::decode(self.table, window)
    }
}

pub struct Tables<'a> {
    dc: Codes<'a>,
    ac: Codes<'a>,
    skips: [Skip; 1 << SKIP_BITS],
}

impl<'a> Tables<'a> {
    pub fn new(dc: &'a HuffmanTable, ac: &'a HuffmanTable) -> Tables<'a> {
        let skips =
            std::array::from_fn(|window| Skip::decode(ac, (window << (16 - SKIP_BITS)) as u16));
        Tables { dc: Codes::new(dc), ac: Codes::new(ac), skips }
    }

    /// Reads a block. `each` gets the zigzag index and value of the coefficients up to `last`,
    /// and perhaps of one more. `dc` is the running first coefficient.
    #[inline(always)]
    pub fn read_block(
        &self,
        reader: &mut Bits,
        dc: &mut i32,
        last: usize,
        mut each: impl FnMut(usize, i32),
    ) -> Option<()> {
        // A local copy stays in registers.
        let mut bits = *reader;
        bits.refill()?;
        let symbol = self.dc.next(&bits)?;
        *dc = dc.wrapping_add(bits.value(symbol));
        each(0, *dc);

        let mut index = 0;
        while index < last {
            bits.refill()?;
            let symbol = self.ac.next(&bits)?;
            index += usize::from(symbol.advance);
            // The end-of-block code has the value 0, so its index does not matter.
            each(index % COEFFICIENTS, bits.value(symbol));
        }
        while index < COEFFICIENTS - 1 {
            bits.refill()?;
            let mut skip = self.skips[bits.peek(SKIP_BITS)];
            // A full block has no end code, so near its end the symbols are read one at a time.
            if index + usize::from(skip.advance & !Symbol::END) >= COEFFICIENTS - 1 {
                let symbol = self.ac.next(&bits)?;
                skip = Skip { bits: symbol.all_bits, advance: symbol.advance };
            }
            bits.consume(skip.bits);
            index += usize::from(skip.advance);
        }
        *reader = bits;
        Some(())
    }
}
