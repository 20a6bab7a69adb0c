//! Reads a tuple in all eight symmetries with two byte shuffles.
#![allow(unsafe_code)]

use super::features::{Features, RANKS, Tuple, stage};
use std::{arch::x86_64::*, mem::transmute};

/// Gives the same features as `Layout::read_exponents`.
#[target_feature(enable = "avx2")]
pub(super) fn read(tuples: &[Tuple], board: u64, features: &mut Features) {
    let pairs = _mm_cvtsi64_si128(board as i64);
    let cells =
        _mm_and_si128(_mm_unpacklo_epi8(pairs, _mm_srli_epi16(pairs, 4)), _mm_set1_epi8(15));

    // The low and the high byte of each tile's value.
    let low = _mm_shuffle_epi8(_mm_set_epi64x(0, 0x8040_2010_0804_0200_u64 as i64), cells);
    let high = _mm_shuffle_epi8(_mm_set_epi64x(0x8040_2010_0804_0201_u64 as i64, 0), cells);
    let zero = _mm_setzero_si128();
    let sums = _mm_add_epi32(_mm_sad_epu8(low, zero), _mm_slli_epi32(_mm_sad_epu8(high, zero), 8));
    let sum = (_mm_cvtsi128_si32(sums) + _mm_extract_epi32(sums, 2)) as u32;
    let present = (_mm_cvtsi128_si64(high) | _mm_extract_epi64(high, 1)) as u64;
    let big = [32, 16, 8].iter().fold(present, |set, shift| set | set >> shift) as u8 >> 1;
    features.stage = stage(sum, big.into());

    // SAFETY: here and below, both types are plain bytes of one size.
    let ranks = unsafe { transmute::<[u8; 16], __m128i>(RANKS[usize::from(big)]) };
    let even = _mm256_broadcastsi128_si256(_mm_shuffle_epi8(ranks, cells));
    let odd = _mm256_slli_epi16(even, 4);
    for (tuple, indexes) in tuples.iter().zip(&mut features.tuples) {
        // SAFETY: as above.
        let picks = unsafe { transmute::<[[u8; 32]; 2], [__m256i; 2]>(tuple.picks) };
        let bits = _mm256_or_si256(
            _mm256_shuffle_epi8(even, picks[0]),
            _mm256_shuffle_epi8(odd, picks[1]),
        );
        let distance = _mm256_set1_epi32(tuple.distance as i32);
        let differing = _mm256_and_si256(
            _mm256_xor_si256(bits, _mm256_srlv_epi32(bits, distance)),
            _mm256_set1_epi32(tuple.traded as i32),
        );
        let bits = _mm256_xor_si256(
            bits,
            _mm256_or_si256(differing, _mm256_sllv_epi32(differing, distance)),
        );
        let numbers = _mm256_add_epi32(bits, _mm256_set1_epi32(tuple.start as i32));
        // SAFETY: as above.
        *indexes = unsafe { transmute::<__m256i, [u32; 8]>(numbers) };
    }
}
