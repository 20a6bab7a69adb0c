//! 32 games a vector, on x86-64 processors from 2013 on.
#![allow(unsafe_code)]

use super::vector::{Kernel, Stored, Vector, bit_operators, intrinsics};
use std::arch::x86_64::*;

pub const LANES: usize = 32;

pub fn name() -> Option<&'static str> {
    is_x86_feature_detected!("avx2").then_some("AVX2")
}

pub fn run(kernel: impl Kernel) {
    #[target_feature(enable = "avx2")]
    fn enabled(kernel: impl Kernel) {
        kernel.run::<Avx2>();
    }
    assert!(name().is_some(), "this processor has no AVX2");
    // SAFETY: the line above found AVX2.
    unsafe { enabled(kernel) }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

bit_operators!(Avx2:
    BitAnd::bitand = _mm256_and_si256,
    BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256
);

impl Vector for Avx2 {
    const LANES: usize = LANES;

    intrinsics! {
        fn load(from: &Stored) -> Self { Self(_mm256_loadu_si256(from.0.as_ptr().cast())) }
        fn store(self, to: &mut Stored) { _mm256_storeu_si256(to.0.as_mut_ptr().cast(), self.0) }
        fn splat32(word: u32) -> Self { Self(_mm256_set1_epi32(word as i32)) }
        fn unless(self, mask: Self) -> Self { Self(_mm256_andnot_si256(mask.0, self.0)) }
        fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi8(self.0, other.0)) }
        fn exceeds(self, other: Self) -> Self { Self(_mm256_cmpgt_epi8(self.0, other.0)) }
        fn larger(self, other: Self) -> Self { Self(_mm256_max_epi8(self.0, other.0)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi8(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(_mm256_sub_epi8(self.0, other.0)) }
        fn select(self, yes: Self, no: Self) -> Self { Self(_mm256_blendv_epi8(no.0, yes.0, self.0)) }
        fn look_up(self, table: &[u8; 16]) -> Self {
            let table = _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast()));
            Self(_mm256_shuffle_epi8(table, self.0))
        }
        fn bits(self) -> u32 { _mm256_movemask_epi8(self.0) as u32 }
        fn zip_low(self, other: Self) -> Self { Self(_mm256_unpacklo_epi8(self.0, other.0)) }
        fn zip_high(self, other: Self) -> Self { Self(_mm256_unpackhi_epi8(self.0, other.0)) }
        fn plus32(self, other: Self) -> Self { Self(_mm256_add_epi32(self.0, other.0)) }
        fn exceeds32(self, other: Self) -> Self { Self(_mm256_cmpgt_epi32(self.0, other.0)) }
        fn powers32(exponents: &Stored, quarter: usize) -> Self {
            let bytes = _mm_loadl_epi64(exponents.0.as_chunks::<8>().0[quarter].as_ptr().cast());
            Self(shift_left32(_mm256_set1_epi32(1), _mm256_cvtepu8_epi32(bytes)))
        }
        fn times32(self, other: Self) -> Self { Self(_mm256_mullo_epi32(self.0, other.0)) }
        fn shift_right32<const BITS>(self) -> Self { Self(_mm256_srli_epi32::<BITS>(self.0)) }
        fn high_halves(self, other: Self) -> Self {
            Self(_mm256_blend_epi16::<0xaa>(_mm256_srli_epi32::<16>(self.0), other.0))
        }
        fn low_halves(self, other: Self) -> Self {
            Self(_mm256_blend_epi16::<0xaa>(self.0, _mm256_slli_epi32::<16>(other.0)))
        }
        fn pick(self, fractions: [Self; 2]) -> Self {
            let odd_bytes = Self::splat32(0xff00_ff00);
            let even = times_high16(fractions[0].0, self.unless(odd_bytes).0);
            let odd = times_high16(fractions[1].0, (self & odd_bytes).0);
            Self(even) | (Self(odd) & odd_bytes)
        }
    }
}

/// `_mm256_mulhi_epu16`, which the compiler would widen into slow 32-bit multiplications here.
#[inline]
#[target_feature(enable = "avx2")]
fn times_high16(mut a: __m256i, b: __m256i) -> __m256i {
    // SAFETY: one AVX2 instruction, which touches only these two registers.
    unsafe {
        std::arch::asm!(
            "vpmulhuw {0}, {0}, {1}", inout(ymm_reg) a, in(ymm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    a
}

/// `_mm256_sllv_epi32`, to which the compiler would add a needless check of each count here.
#[inline]
#[target_feature(enable = "avx2")]
fn shift_left32(words: __m256i, mut counts: __m256i) -> __m256i {
    // SAFETY: one AVX2 instruction, which touches only these two registers.
    unsafe {
        std::arch::asm!(
            "vpsllvd {0}, {1}, {0}", inout(ymm_reg) counts, in(ymm_reg) words,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    counts
}
