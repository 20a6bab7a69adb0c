//! The version of the judge that made a stored review.

/// Raised whenever the judge would review a game differently, so that stored reviews are made
/// again. A test of `twenty48 review` fails until it has been.
pub const JUDGE: u32 = 1;
