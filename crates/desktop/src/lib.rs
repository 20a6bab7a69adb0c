//! Internal to twenty48, with no promised API: carries out the state machine's effects on a
//! desktop, for the terminal and the window alike.

mod clock;
pub mod double_click;
mod files;
mod host;
pub mod input;
mod paste;
// The targets are those for which Cargo.toml asks for cpal or maudio.
#[cfg_attr(
    not(all(
        feature = "sound",
        target_endian = "little",
        target_abi = "",
        any(
            windows,
            all(
                any(target_arch = "x86_64", target_arch = "aarch64"),
                any(
                    target_os = "macos",
                    all(target_os = "linux", target_vendor = "unknown", target_env = "gnu")
                )
            ),
            all(target_arch = "x86_64", target_os = "freebsd")
        )
    )),
    path = "silence.rs"
)]
mod sound;
mod store;
mod thinkers;

pub use clock::{now, utc_offset_seconds};
pub use host::Host;
pub use store::{Store, StoreError};
