//! The few vector operations that the kernels need, which AVX2 and NEON both have.

use std::ops::{BitAnd, BitOr, BitXor};

/// The lanes of the widest vector.
pub const MAX_LANES: usize = 32;

/// A vector in memory. A narrower one uses the start.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Stored(pub [u8; MAX_LANES]);

/// Work that is written once for every kind of vector. `run` must be `#[inline(always)]`.
pub trait Kernel {
    fn run<V: Vector>(self);
}

/// A register, read as bytes unless a name ends in `32`. A mask is 0xff for yes and 0 for no.
pub trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const LANES: usize;

    fn load(from: &Stored) -> Self;
    fn store(self, to: &mut Stored);
    fn splat32(word: u32) -> Self;
    /// `self & !mask`.
    fn unless(self, mask: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// For bytes under 128.
    fn exceeds(self, other: Self) -> Self;
    /// The larger of each pair of signed bytes.
    fn larger(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// `yes` where this mask is set, and `no` elsewhere.
    fn select(self, yes: Self, no: Self) -> Self;
    /// The entry of `table` that each byte, which must be under 16, points at.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// A bit for each lane of this mask.
    fn bits(self) -> u32;
    /// In each 16 bytes, the first eight of `self` and of `other`, alternating.
    fn zip_low(self, other: Self) -> Self;
    /// The same, of the last eight.
    fn zip_high(self, other: Self) -> Self;
    fn plus32(self, other: Self) -> Self;
    /// For words under 2^31.
    fn exceeds32(self, other: Self) -> Self;
    /// 2 to the power of each byte in one `quarter` of the lanes, as words. 0xff gives 0.
    fn powers32(exponents: &Stored, quarter: usize) -> Self;
    fn times32(self, other: Self) -> Self;
    fn shift_right32<const BITS: i32>(self) -> Self;
    /// The top 16 bits of each word, each followed by those of the same word of `other`.
    fn high_halves(self, other: Self) -> Self;
    /// The same, of the bottom 16 bits.
    fn low_halves(self, other: Self) -> Self;
    /// An even choice below each byte: byte `2 * i + j` is scaled by the 16-bit fraction `i` of
    /// `fractions[j]`.
    fn pick(self, fractions: [Self; 2]) -> Self;

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::splat32(u32::from_ne_bytes([byte; 4]))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }
}

#[inline(always)]
pub fn load_all<V: Vector, const N: usize>(stored: &[Stored; N]) -> [V; N] {
    let mut vectors = [V::splat(0); N];
    for (vector, stored) in vectors.iter_mut().zip(stored) {
        *vector = V::load(stored);
    }
    vectors
}

#[inline(always)]
pub fn store_all<V: Vector, const N: usize>(vectors: [V; N], stored: &mut [Stored; N]) {
    for (vector, stored) in vectors.into_iter().zip(stored) {
        vector.store(stored);
    }
}

/// Writes methods whose bodies are intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident $(<const $constant:ident>)? ($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name $(<const $constant: i32>)? ($($parameters)*) $(-> $result)? {
            // SAFETY: the vector type is private to a module whose one entry point checks for its
            // instructions, and loads and stores stay inside the arrays that they borrow.
            unsafe { $body }
        }
    )*};
}

/// Implements `&`, `|` and `^` from three intrinsics.
macro_rules! bit_operators {
    ($vector:ident: $($trait:ident::$method:ident = $intrinsic:ident),*) => {$(
        impl std::ops::$trait for $vector {
            type Output = Self;
            intrinsics! { fn $method(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) } }
        }
    )*};
}

pub(super) use {bit_operators, intrinsics};
