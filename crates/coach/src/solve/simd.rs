//! Operations on the eight images of a board at once.

/// A key for each reflection and rotation of a board.
pub type Images = [u32; 8];

/// A set of instructions.
pub trait Simd: Copy {
    type Vector: Copy;

    fn load(self, images: &Images) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: &Images) -> Self::Vector;
    /// The least number in each vector.
    fn minima(self, vectors: [Self::Vector; 4]) -> [u32; 4];
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    type Vector = Images;

    #[inline(always)]
    fn load(self, images: &Images) -> Images {
        *images
    }

    #[inline(always)]
    fn xor(self, a: Images, b: &Images) -> Images {
        std::array::from_fn(|n| a[n] ^ b[n])
    }

    #[inline(always)]
    fn minima(self, vectors: [Images; 4]) -> [u32; 4] {
        vectors.map(|[a, b, c, d, e, f, g, h]| a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h))))
    }
}

/// Runs `$work` with `$simd` bound to the best [`Simd`] that the processor has. Only code that
/// is inlined into `$work` is compiled for that processor.
macro_rules! with_simd {
    (|$simd:ident| $work:expr) => {{
        #[allow(unused_labels, reason = "only x86-64 has a choice")]
        'done: {
            #[cfg(target_arch = "x86_64")]
            if let Some($simd) = simd::Avx2::detect() {
                break 'done $simd.run(
                    #[inline(always)]
                    || $work,
                );
            }
            let $simd = simd::Portable;
            $work
        };
    }};
}
pub(super) use with_simd;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code)]
mod avx2 {
    use super::{Images, Simd};
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// Proof that the processor has AVX2, and the bit instructions that came with it.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Self(()))
        }

        pub fn run(self, work: impl FnOnce()) {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn enabled(work: impl FnOnce()) {
                work();
            }
            // SAFETY: `self` proves that the processor has these features.
            unsafe { enabled(work) }
        }
    }

    impl Simd for Avx2 {
        type Vector = __m256i;

        #[inline(always)]
        fn load(self, images: &Images) -> __m256i {
            // SAFETY: both types are 32 bytes, of which any are valid.
            unsafe { transmute::<Images, __m256i>(*images) }
        }

        #[inline(always)]
        fn xor(self, a: __m256i, b: &Images) -> __m256i {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { _mm256_xor_si256(a, self.load(b)) }
        }

        #[inline(always)]
        fn minima(self, [a, b, c, d]: [__m256i; 4]) -> [u32; 4] {
            // SAFETY: `self` proves that the processor has AVX2, and any bytes are valid numbers.
            unsafe {
                let ab = _mm256_min_epu32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
                let cd = _mm256_min_epu32(_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
                let (low, high) = (_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
                let all = _mm256_min_epu32(low, high);
                let (low, high) = (_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
                transmute::<__m128i, [u32; 4]>(_mm_min_epu32(low, high))
            }
        }
    }

    #[test]
    #[ignore = "needs AVX2"]
    fn avx2_agrees_with_the_portable_code() {
        fn minima(simd: impl Simd, pairs: [[Images; 2]; 4]) -> [u32; 4] {
            simd.minima(pairs.map(|[a, b]| simd.xor(simd.load(&a), &b)))
        }
        let (avx2, mut random) = (Avx2::detect().unwrap(), fastrand::Rng::with_seed(1));
        for _ in 0..1000 {
            let pairs = [(); 4].map(|()| [(); 2].map(|()| [(); 8].map(|()| random.u32(..))));
            assert_eq!(minima(avx2, pairs), minima(super::Portable, pairs));
        }
    }
}
