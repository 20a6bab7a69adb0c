//! 16 games a vector, on 64-bit Arm, where NEON is always present.
#![allow(unsafe_code)]

use super::vector::{Kernel, Stored, Vector, bit_operators, intrinsics};
use std::arch::aarch64::*;

pub const LANES: usize = 16;

pub fn name() -> Option<&'static str> {
    Some("NEON")
}

pub fn run(kernel: impl Kernel) {
    kernel.run::<Neon>();
}

#[derive(Clone, Copy)]
struct Neon(uint8x16_t);

bit_operators!(Neon: BitAnd::bitand = vandq_u8, BitOr::bitor = vorrq_u8, BitXor::bitxor = veorq_u8);

impl Neon {
    intrinsics! {
        fn words(self) -> uint32x4_t { vreinterpretq_u32_u8(self.0) }
        fn halves(self) -> uint16x8_t { vreinterpretq_u16_u8(self.0) }
        fn from_words(words: uint32x4_t) -> Self { Self(vreinterpretq_u8_u32(words)) }
        fn times_high16(a: uint16x8_t, b: uint16x8_t) -> uint8x16_t {
            let low = vreinterpretq_u16_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b)));
            vreinterpretq_u8_u16(vuzp2q_u16(low, vreinterpretq_u16_u32(vmull_high_u16(a, b))))
        }
    }
}

impl Vector for Neon {
    const LANES: usize = LANES;

    intrinsics! {
        fn load(from: &Stored) -> Self { Self(vld1q_u8(from.0.as_ptr())) }
        fn store(self, to: &mut Stored) { vst1q_u8(to.0.as_mut_ptr(), self.0) }
        fn splat32(word: u32) -> Self { Self::from_words(vdupq_n_u32(word)) }
        fn unless(self, mask: Self) -> Self { Self(vbicq_u8(self.0, mask.0)) }
        fn equals(self, other: Self) -> Self { Self(vceqq_u8(self.0, other.0)) }
        fn exceeds(self, other: Self) -> Self { Self(vcgtq_u8(self.0, other.0)) }
        fn larger(self, other: Self) -> Self {
            Self(vreinterpretq_u8_s8(vmaxq_s8(vreinterpretq_s8_u8(self.0), vreinterpretq_s8_u8(other.0))))
        }
        fn plus(self, other: Self) -> Self { Self(vaddq_u8(self.0, other.0)) }
        fn minus(self, other: Self) -> Self { Self(vsubq_u8(self.0, other.0)) }
        fn select(self, yes: Self, no: Self) -> Self { Self(vbslq_u8(self.0, yes.0, no.0)) }
        fn look_up(self, table: &[u8; 16]) -> Self { Self(vqtbl1q_u8(vld1q_u8(table.as_ptr()), self.0)) }
        fn bits(self) -> u32 {
            let weights = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let bits = vandq_u8(self.0, weights);
            u32::from(vaddv_u8(vget_low_u8(bits))) | u32::from(vaddv_u8(vget_high_u8(bits))) << 8
        }
        fn zip_low(self, other: Self) -> Self { Self(vzip1q_u8(self.0, other.0)) }
        fn zip_high(self, other: Self) -> Self { Self(vzip2q_u8(self.0, other.0)) }
        fn plus32(self, other: Self) -> Self { Self::from_words(vaddq_u32(self.words(), other.words())) }
        fn exceeds32(self, other: Self) -> Self { Self::from_words(vcgtq_u32(self.words(), other.words())) }
        fn powers32(exponents: &Stored, quarter: usize) -> Self {
            let bytes = vcreate_s8(u32::from_le_bytes(exponents.0.as_chunks().0[quarter]).into());
            // 0xff is -1, which shifts the 1 out to the right.
            Self::from_words(vshlq_u32(vdupq_n_u32(1), vmovl_s16(vget_low_s16(vmovl_s8(bytes)))))
        }
        fn times32(self, other: Self) -> Self { Self::from_words(vmulq_u32(self.words(), other.words())) }
        fn shift_right32<const BITS>(self) -> Self { Self::from_words(vshrq_n_u32::<BITS>(self.words())) }
        fn high_halves(self, other: Self) -> Self {
            Self(vreinterpretq_u8_u16(vtrn2q_u16(self.halves(), other.halves())))
        }
        fn low_halves(self, other: Self) -> Self {
            Self(vreinterpretq_u8_u16(vtrn1q_u16(self.halves(), other.halves())))
        }
        fn pick(self, fractions: [Self; 2]) -> Self {
            let even = Self::times_high16(fractions[0].halves(), (self & Self::splat32(0x00ff_00ff)).halves());
            let odd = Self::times_high16(fractions[1].halves(), vshrq_n_u16::<8>(self.halves()));
            Self(vtrn1q_u8(even, odd))
        }
    }
}
