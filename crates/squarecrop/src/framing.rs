//! Where a square lies on its photo, how it got there, and why a person should look at it.

use crate::geometry::{Square, Turn};
use crate::settings::Recipe;

/// Below this, a print looks soft.
pub const LOW_DPI: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    pub square: Square,
    /// Applied after cutting.
    pub turn: Turn,
    pub placed: Placed,
    /// By `--small pad`.
    pub padded: bool,
    /// Faces were wanted, but there was no model to find them.
    pub guessed: bool,
    pub flag: Option<Flag>,
}

impl Framing {
    pub fn new(square: Square, placed: Placed) -> Framing {
        Framing { square, turn: Turn::NONE, placed, padded: false, guessed: false, flag: None }
    }

    /// Whether a run with no model could only place it worse.
    pub fn used_model(self) -> bool {
        match self.placed {
            Placed::Faces | Placed::Group => true,
            Placed::Interest => !self.guessed,
            Placed::Chosen | Placed::Whole | Placed::Centre => false,
        }
    }

    pub fn is_enlarged(self, recipe: &Recipe) -> bool {
        self.square.side < recipe.output_side(self.square.side)
    }

    /// Whether it has too few pixels for its size on paper, or else for its size in pixels.
    pub fn softness(self, recipe: &Recipe) -> Option<Doubt> {
        match recipe.printed_dpi(self.square.side) {
            Some(dpi) => (dpi < LOW_DPI).then_some(Doubt::LowDpi(dpi)),
            None => self.is_enlarged(recipe).then_some(Doubt::Enlarged(self.square.side)),
        }
    }

    /// The gravest first. A square that a person chose has none.
    pub fn doubts(self, recipe: &Recipe) -> Vec<Doubt> {
        let unseen = match self.placed {
            Placed::Chosen => return Vec::new(),
            _ if self.guessed => Some(Doubt::NoModel),
            Placed::Interest => Some(Doubt::NoFace),
            _ => None,
        };
        [self.flag.map(Doubt::Flagged), unseen, self.softness(recipe)]
            .into_iter()
            .flatten()
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placed {
    Chosen,
    Faces,
    /// Fitted around every head.
    Group,
    /// Fitted around the photo.
    Whole,
    Interest,
    Centre,
}

impl Placed {
    pub const ALL: [Placed; 6] = {
        use Placed::*;
        [Chosen, Faces, Group, Whole, Interest, Centre]
    };

    /// As written in stamps.
    pub fn name(self) -> &'static str {
        match self {
            Placed::Chosen => "chosen",
            Placed::Faces => "faces",
            Placed::Group => "group",
            Placed::Whole => "whole",
            Placed::Interest => "interest",
            Placed::Centre => "centre",
        }
    }

    pub fn json_name(self) -> &'static str {
        if matches!(self, Placed::Group | Placed::Whole) { "fitted" } else { self.name() }
    }
}

/// Something that is likely to be wrong with a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flag {
    FacesLeftOut,
    HeadCut,
    PersonCut,
    Margin,
    TurnedBySidecar,
}

impl Flag {
    pub const ALL: [Flag; 5] = {
        use Flag::*;
        [FacesLeftOut, HeadCut, PersonCut, Margin, TurnedBySidecar]
    };

    /// As written in JSON and in stamps.
    pub fn name(self) -> &'static str {
        match self {
            Flag::FacesLeftOut => "faces_left_out",
            Flag::HeadCut => "head_cut",
            Flag::PersonCut => "person_cut",
            Flag::Margin => "margin",
            Flag::TurnedBySidecar => "turned_by_sidecar",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Flag::FacesLeftOut => "not all faces fit",
            Flag::HeadCut => "a head does not fit whole",
            Flag::PersonCut => "someone may be cut",
            Flag::Margin => "a blank margin may be in the square",
            Flag::TurnedBySidecar => "turned as its sidecar says, which may be wrong",
        }
    }
}

/// In the order that they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Flagged(Flag),
    NoFace,
    NoModel,
    LowDpi(u32),
    /// From this side.
    Enlarged(u32),
}

impl Doubt {
    /// As written in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Doubt::Flagged(flag) => flag.name(),
            Doubt::NoFace => "no_face",
            Doubt::NoModel => "no_model",
            Doubt::LowDpi(_) | Doubt::Enlarged(_) => "low_resolution",
        }
    }

    pub fn explanation(self) -> String {
        match self {
            Doubt::Flagged(flag) => flag.explanation().into(),
            Doubt::NoFace => "no face found".into(),
            Doubt::NoModel => "placed without the face model".into(),
            Doubt::LowDpi(dpi) => format!("prints at {dpi} dpi"),
            Doubt::Enlarged(side) => format!("enlarged from {side}x{side}"),
        }
    }
}
