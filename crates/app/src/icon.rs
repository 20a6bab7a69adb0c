//! Line drawings for buttons and rows. They only decorate: every control also has words.

use serde::Serialize;

/// An SVG path on a square of 24 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Icon(&'static str);

impl Icon {
    pub(crate) const BACK: Self = Self("M19 12H5M11 6l-6 6 6 6");
    pub(crate) const BIN: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");
    pub(crate) const BOOK: Self =
        Self("M12 7v13M12 7C9 4 5 4 3 5v13c2-1 6-1 9 2 3-3 7-3 9-2V5c-2-1-6-1-9 2");
    pub(crate) const BRANCH: Self = Self("M7 4v16M7 15c7 0 10-2 10-9M14 8l3-3 3 3");
    pub(crate) const BULB: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
    pub(crate) const CHART: Self = Self("M6 19v-7M12 19V5M18 19v-10");
    pub(crate) const CHECK: Self = Self("M5 13l5 5 9-11");
    pub(crate) const CLOCK: Self = Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8v4l3 2");
    pub(crate) const FLAG: Self = Self("M6 21V4h12l-3 4.5 3 4.5H6");
    pub(crate) const FOLDER: Self = Self("M3 6h7l2 3h9v10H3z");
    pub(crate) const GRID: Self = Self("M4 4h16v16H4zM12 4v16M4 12h16");
    pub(crate) const HELP: Self = Self("M8 9a4 4 0 1 1 6 3.5c-1.3.7-2 1.3-2 3M12 20v.1");
    pub(crate) const LENS: Self = Self("M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5");
    pub(crate) const LESS: Self = Self("M14 6l-6 6 6 6");
    pub(crate) const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub(crate) const MINUS: Self = Self("M5 12h14");
    pub(crate) const MIRROR: Self = Self("M12 3v18M8 7v10H3zM16 7v10h5z");
    pub(crate) const MORE: Self = Self("M10 6l6 6-6 6");
    pub(crate) const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19z");
    pub(crate) const PLAY: Self = Self("M7 5l12 7-12 7z");
    pub(crate) const PLAY_PAUSE: Self = Self("M3 6l9 6-9 6zM16 6v12M21 6v12");
    pub(crate) const PLUS: Self = Self("M12 5v14M5 12h14");
    pub(crate) const REDO: Self = Self("M16 5l4 4-4 4M20 9H9.5a5.5 5.5 0 0 0 0 11H14");
    pub(crate) const REVIEW: Self = Self("M4 17l5-7 4 4 7-9M4 21h16");
    pub(crate) const ROBOT: Self = Self("M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v2M22 13v2");
    pub(crate) const SAVE: Self = Self("M12 4v11M8 11l4 4 4-4M5 20h14");
    pub(crate) const SHARE: Self = Self("M12 15V4M8 8l4-4 4 4M5 13v7h14v-7");
    pub(crate) const SLIDERS: Self = Self("M4 8h16M4 16h16M9 5v6M15 13v6");
    pub(crate) const TARGET: Self =
        Self("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8");
    pub(crate) const UNDO: Self = Self("M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 0 1 0 11H10");
}
