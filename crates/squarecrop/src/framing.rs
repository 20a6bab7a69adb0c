//! Where a square lies on its photo, how it got there, and why a person should look at it.

use serde::{Deserialize, Serialize};

use crate::geometry::{Square, Turn};
use crate::settings::Recipe;

/// Below this, a print looks soft.
pub const LOW_DPI: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Framing {
    pub square: Square,
    /// Applied after cutting.
    pub turn: Turn,
    pub placed: Placed,
    /// Whether `--small pad` made the square larger than the photo.
    pub padded: bool,
    /// Faces were wanted, but there was no model to find them.
    pub guessed: bool,
    pub flag: Option<Flag>,
    /// The percentage of the photo's subject that is estimated to lie outside the square.
    pub cut_off: u8,
}

impl Framing {
    pub fn new(square: Square, placed: Placed) -> Framing {
        Framing {
            square,
            turn: Turn::NONE,
            placed,
            padded: false,
            guessed: false,
            flag: None,
            cut_off: 0,
        }
    }

    /// Whether the face model helped to place it, so that a run with no model must not move it.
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
    pub fn softness(self, recipe: &Recipe) -> Option<Note> {
        match recipe.printed_dpi(self.square.side) {
            Some(dpi) => (dpi < LOW_DPI).then_some(Note::LowDpi(dpi)),
            None => self.is_enlarged(recipe).then_some(Note::Enlarged(self.square.side)),
        }
    }

    pub fn notes(self, recipe: &Recipe) -> Vec<Note> {
        let no_face = (self.placed == Placed::Interest && !self.guessed).then_some(Note::NoFace);
        no_face.into_iter().chain(self.softness(recipe)).collect()
    }

    /// The reasons to check this square, the most serious first. A square that a person chose has
    /// none.
    pub fn doubts(self) -> Vec<Doubt> {
        let doubts = [self.flag.map(Doubt::Flagged), self.guessed.then_some(Doubt::NoModel)];
        doubts.into_iter().flatten().filter(|_| self.placed != Placed::Chosen).collect()
    }

    /// How much the square needs a look: 0 if it has no doubt, and more the more it cuts off.
    pub fn rank(self) -> u16 {
        let base = match self.doubts().first() {
            None => return 0,
            Some(Doubt::NoModel) => 1,
            Some(Doubt::Flagged(Flag::FacesLeftOut | Flag::HeadCut)) => 400,
            Some(Doubt::Flagged(_)) => 200,
        };
        base + u16::from(self.cut_off)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    FacesLeftOut,
    HeadCut,
    PersonCut,
    SubjectCut,
    Margin,
    TurnedBySidecar,
}

impl Flag {
    pub const ALL: [Flag; 6] = {
        use Flag::*;
        [FacesLeftOut, HeadCut, PersonCut, SubjectCut, Margin, TurnedBySidecar]
    };

    /// As written in JSON and in stamps.
    pub fn name(self) -> &'static str {
        match self {
            Flag::FacesLeftOut => "faces_left_out",
            Flag::HeadCut => "head_cut",
            Flag::PersonCut => "person_cut",
            Flag::SubjectCut => "subject_cut",
            Flag::Margin => "margin",
            Flag::TurnedBySidecar => "turned_by_sidecar",
        }
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Flag::FacesLeftOut => "not all faces fit",
            Flag::HeadCut => "a head does not fit whole",
            Flag::PersonCut => "someone may be cut",
            Flag::SubjectCut => "part of the subject may be cut off",
            Flag::Margin => "a blank margin may be in the square",
            Flag::TurnedBySidecar => "turned as its sidecar says, which may be wrong",
        }
    }
}

/// A reason for a person to look at a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Flagged(Flag),
    NoModel,
}

impl Doubt {
    /// As written in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Doubt::Flagged(flag) => flag.name(),
            Doubt::NoModel => "no_model",
        }
    }

    pub fn explanation(self) -> String {
        match self {
            Doubt::Flagged(flag) => flag.explanation().into(),
            Doubt::NoModel => "placed without the face model".into(),
        }
    }
}

/// Something to know about a square that moving it would not mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    NoFace,
    LowDpi(u32),
    /// Holds the square's side in the photo.
    Enlarged(u32),
}

impl Note {
    /// As written in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Note::NoFace => "no_face",
            Note::LowDpi(_) | Note::Enlarged(_) => "low_resolution",
        }
    }

    pub fn explanation(self) -> String {
        match self {
            Note::NoFace => "no face found".into(),
            Note::LowDpi(dpi) => format!("prints at {dpi} dpi"),
            Note::Enlarged(side) => format!("enlarged from {side}x{side}"),
        }
    }
}
