//! 4x4 games with one in each lane of a vector: random play, and steps with given actions.
//!
//! Everything under a [`vector::Kernel`] is inlined into the caller that enables the vector
//! instructions. No closure uses a vector, since one that is not inlined would be compiled
//! without them.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub mod given;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod random;
mod rules;
mod vector;
mod words;

pub use random::play;

cfg_select! {
    target_arch = "x86_64" => {
        pub use avx2::name;
        use avx2::{LANES, run};
    }
    all(target_arch = "aarch64", target_endian = "little") => {
        pub use neon::name;
        use neon::{LANES, run};
    }
    _ => {
        const LANES: usize = 16;

        pub fn name() -> Option<&'static str> {
            None
        }

        fn run(_: impl vector::Kernel) {
            unreachable!("this processor has no lanes");
        }
    }
}

/// No 4x4 game is longer: its tiles sum to less than 2^18, and each move adds at least 2.
pub const LONGEST_GAME: u32 = 1 << 17;
