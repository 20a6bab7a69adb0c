//! Where the square goes: every position is scored, by faces first and composition second.

mod area;
mod face;
mod fit;
mod interest;
mod margin;
mod network;
mod scene;
mod subject;
mod sums;
mod yunet;

use anyhow::Result;

use self::face::Face;
pub use self::fit::around_photo;
pub use self::margin::Margin;
pub use self::scene::Rules;
use self::scene::Scene;
pub use self::yunet::Detector;
use crate::framing::{Framing, Placed};
use crate::geometry::{Rect, Size, Square};
use crate::metadata::RegionKind;
use crate::picture::Picture;

/// The long side of the copy that is looked at.
pub const OVERVIEW_SIDE: u32 = 320;

/// `overview` is a small upright copy of the photo, and `regions` are marked in its metadata.
pub fn choose(
    overview: &Picture,
    photo: Size,
    regions: &[(RegionKind, Rect)],
    rules: Rules,
    detector: Option<&Detector>,
) -> Result<Framing> {
    if rules.side >= photo.long() && rules.trim == 0.0 {
        return Ok(Framing::new(Square::centred(photo, rules.side), Placed::Centre));
    }
    let mut faces = detector.map_or(Ok(Vec::new()), |detector| detector.faces(overview, photo))?;
    faces.extend(regions.iter().map(|&(kind, region)| Face::marked(kind, region.into(), photo)));
    Ok(Scene::new(overview, photo, rules, face::distinct(faces), detector.is_some())?.framing())
}
