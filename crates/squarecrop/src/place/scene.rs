//! Scoring the squares of one photo, and deciding whether to fit or flag the best.

use anyhow::Result;

use super::area::Area;
use super::face::Face;
use super::fit;
use super::subject::Subject;
use crate::framing::{Flag, Framing, Placed};
use crate::geometry::{Size, Square};
use crate::picture::Picture;
use crate::settings::Group;

/// From this confidence on, a face is certainly one.
const SURE: f32 = 0.65;
/// From this confidence on, a face beside a sure one is a person who must not be lost.
const PROBABLE: f32 = 0.5;
/// Below this confidence a face is only a trace, which counts as part of the subject and no more.
const POSSIBLE: f32 = 0.35;
/// A square that has bars anyway is widened for traces of this confidence.
const WORTH_WIDENING: f32 = 0.25;
/// A face under this share of the largest one's size is a passer-by.
const MAIN_SIZE: f32 = 0.4;
/// A square that cuts off this percentage of the subject is flagged.
const DOUBTFUL_CUT: u8 = 10;
/// Positions tried along an axis, besides those that just fit a head.
const STEPS: i32 = 48;

/// Where the square goes when nothing stands out: the middle of a wide photo, and `down` of the
/// way along a tall one. `pull` is how much must stand out to move it.
#[derive(Clone, Copy)]
struct Prior {
    down: f32,
    pull: f32,
}

const WITH_MODEL: Prior = Prior { down: 0.3, pull: 0.1 };
/// Without the face model, any photo may show people, so the square starts near the top where heads
/// usually are.
const WITHOUT_MODEL: Prior = Prior { down: 0.05, pull: 0.3 };

#[derive(Clone, Copy)]
pub struct Rules {
    pub side: u32,
    /// The share of the side that the printer cuts off each edge.
    pub trim: f32,
    pub group: Group,
}

pub struct Scene {
    photo: Size,
    rules: Rules,
    faces: Vec<Face>,
    /// The extent of the largest sure face.
    largest: Option<f32>,
    subject: Subject,
    has_model: bool,
}

impl Scene {
    pub fn new(
        overview: &Picture,
        photo: Size,
        rules: Rules,
        faces: Vec<Face>,
        has_model: bool,
    ) -> Result<Scene> {
        let sure = faces.iter().filter(|face| face.confidence >= SURE);
        let largest = sure.map(Face::extent).reduce(f32::max);
        let subject = Subject::new(overview, photo, &faces, largest, has_model)?;
        Ok(Scene { photo, rules, faces, largest, subject, has_model })
    }

    pub fn framing(&self) -> Framing {
        let Rules { side, trim, group } = self.rules;
        let best = self.best_square();
        let heads = self.large_faces(WORTH_WIDENING).map(|face| face.head).reduce(Area::union);
        let (square, placed) = match heads {
            Some(heads) if group == Group::Fit && self.needs_fitting(best) => {
                (fit::around_heads(heads, self.photo, side, trim), Placed::Group)
            }
            Some(_) => (best, Placed::Faces),
            None => (best, Placed::Interest),
        };
        let cut_off = self.subject.cut_off(square.into());
        let flag = self.flag(self.printed(square), cut_off);
        Framing { flag, cut_off, guessed: !self.has_model, ..Framing::new(square, placed) }
    }

    /// Whether `square` loses a main person. A close-up of one head that is larger than any square
    /// looks better cut than with bars, so one person is fitted only to clear the trim.
    fn needs_fitting(&self, square: Square) -> bool {
        let printed = self.printed(square);
        match self.large_faces(PROBABLE).collect::<Vec<_>>()[..] {
            [only] => {
                let is_cut_by_trim = |part| !holds(printed, part) && holds(square.into(), part);
                is_cut_by_trim(only.hair()) || is_cut_by_trim(only.face)
            }
            _ => !self.holds_main_heads(printed),
        }
    }

    fn flag(&self, printed: Area, cut_off: u8) -> Option<Flag> {
        if self.large_faces(PROBABLE).any(|face| !is_whole(face.face, printed)) {
            Some(Flag::FacesLeftOut)
        } else if !self.holds_main_heads(printed) {
            Some(Flag::HeadCut)
        } else if cut_off < DOUBTFUL_CUT || !self.has_model {
            None
        } else if self.faces(POSSIBLE).any(|face| !is_whole(face.face, printed)) {
            Some(Flag::PersonCut)
        } else {
            Some(Flag::SubjectCut)
        }
    }

    fn faces(&self, confidence: f32) -> impl Iterator<Item = &Face> {
        self.faces.iter().filter(move |face| face.confidence >= confidence)
    }

    /// The faces that are too large to be passers-by. There are none unless one is sure.
    fn large_faces(&self, confidence: f32) -> impl Iterator<Item = &Face> {
        let least = self.largest.map_or(f32::INFINITY, |largest| MAIN_SIZE * largest);
        self.faces(confidence).filter(move |face| face.extent() >= least)
    }

    fn holds_main_heads(&self, square: Area) -> bool {
        self.large_faces(PROBABLE).all(|face| holds(square, face.hair()))
    }

    /// What is left of a square after trimming.
    fn printed(&self, square: Square) -> Area {
        Area::from(square).grown(-self.rules.trim * square.side as f32)
    }

    fn best_square(&self) -> Square {
        let xs = self.positions(self.photo.width, |area| (area.left, area.right));
        let ys = self.positions(self.photo.height, |area| (area.top, area.bottom));
        let squares = xs
            .iter()
            .flat_map(|&x| ys.iter().map(move |&y| Square { x, y, side: self.rules.side }));
        let scored = squares.map(|square| (self.score(self.printed(square)), square));
        let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(Square::centred(self.photo, self.rules.side), |(_, square)| square)
    }

    fn positions(&self, length: u32, span: impl Fn(Area) -> (f32, f32)) -> Vec<i32> {
        let slack = length as i32 - self.rules.side as i32;
        if slack <= 0 {
            return vec![slack / 2];
        }
        let trim = self.rules.trim * self.rules.side as f32;
        let spans = self.faces(POSSIBLE).flat_map(|face| {
            [face.face, face.hair(), face.head].map(|area| span(area.grown(trim)))
        });
        let fitted = spans
            .flat_map(|(start, end)| [start as i32, end.ceil() as i32 - self.rules.side as i32]);
        let mut positions: Vec<i32> = (0..=STEPS)
            .map(|step| slack * step / STEPS)
            .chain(fitted)
            .map(|p| p.clamp(0, slack))
            .collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// A main face is worth about 1, and holding all of them 1 more. The subject and the
    /// composition are worth too little to justify cropping a main face's hair.
    fn score(&self, square: Area) -> f32 {
        let faces: f32 = self.faces(POSSIBLE).map(|it| self.weight(it) * kept(it, square)).sum();
        let faces = faces + f32::from(self.holds_main_heads(square));
        let subject = self.subject.share_in(square);
        let held = self.faces(SURE).filter(|face| is_whole(face.face, square));
        match held.map(|face| face.head).reduce(Area::union) {
            Some(heads) => faces + 0.15 * subject - 0.1 * self.distance_from_ideal(square, heads),
            None if self.largest.is_some() => faces + 0.15 * subject - 0.1,
            None => faces + 0.25 * (subject - self.distance_from_usual(square)),
        }
    }

    /// Large, sure faces are the subjects. Small ones are passers-by.
    fn weight(&self, face: &Face) -> f32 {
        let size = self.largest.map_or(1.0, |largest| (face.extent() / largest).min(1.0));
        let belief = if face.confidence >= SURE { face.confidence } else { 0.4 * face.confidence };
        size.powf(1.5).max(0.1) * belief
    }

    /// Heads look best a little above the middle, and partway to where the photographer had them.
    fn distance_from_ideal(&self, square: Area, heads: Area) -> f32 {
        let ((x, y), side) = (heads.centre(), square.width());
        let as_shot = x / self.photo.width as f32;
        let across = (x - square.left) / side - as_shot.midpoint(0.5);
        let down = (y - square.top) / side - (0.27 + 0.2 * heads.height() / side).min(0.5);
        across.powi(2) + down.powi(2)
    }

    fn distance_from_usual(&self, square: Area) -> f32 {
        let along = |start: f32, length: u32| start / (length as f32 - square.width()).max(1.0);
        let prior = if self.has_model { WITH_MODEL } else { WITHOUT_MODEL };
        let across = along(square.left, self.photo.width) - 0.5;
        let down = along(square.top, self.photo.height) - prior.down;
        prior.pull * (across.powi(2) + down.powi(2))
    }
}

/// Whether `square` holds `part`, but for a sliver.
fn holds(square: Area, part: Area) -> bool {
    part.share_in(square) > 0.97
}

fn is_whole(area: Area, square: Area) -> bool {
    area.share_in(square) > 0.995
}

/// A face's score: 1 for a whole head, 0 for one left out, and less than 0 for half a face.
fn kept(face: &Face, square: Area) -> f32 {
    let share = |area: Area| {
        // What is larger than the square is as whole as it can be when it fills the square.
        let room = area.width().min(square.width()) * area.height().min(square.height());
        area.intersection(square).surface() / room
    };
    let (in_face, in_head) = (share(face.face), share(face.head));
    if in_face > 0.995 {
        // Losing the top of the head looks worse than losing the chin or the air beside the ears.
        let crown = ((square.top - face.head.top) / face.head.height()).max(0.0);
        let (x, y) = face.face.centre();
        let off_centre = (x - square.centre().0).hypot(y - square.centre().1) / square.width();
        let close_up = if face.extent() > square.width() { off_centre } else { crown };
        // Bowed heads, hats and tall hair reach above the box, so spare room goes there.
        let wished_top = (face.head.top - 0.4 * face.face.height()).max(0.0);
        let cramped = ((square.top - wished_top) / face.head.height()).clamp(0.0, 0.25);
        0.4 + 0.6 * in_head - 0.3 * close_up - 0.1 * cramped
    } else if in_face > 0.0 {
        0.4 * in_face - 0.5
    } else {
        -0.1 * in_head
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Channels;

    /// Faces are `[left, top, size]` on a blank photo.
    fn frame(photo: Size, rules: Rules, faces: &[[f32; 3]]) -> (Framing, Vec<Face>) {
        let blank = Picture::filled(photo.fit(96), Channels::Rgb, 128);
        let face = |&[x, y, size]: &[f32; 3]| {
            let face = Face::upright(Area::new(x, y, size, size), 0.9);
            Face { head: face.head.intersection(photo.into()), ..face }
        };
        let faces: Vec<Face> = faces.iter().map(face).collect();
        (Scene::new(&blank, photo, rules, faces.clone(), true).unwrap().framing(), faces)
    }

    fn place(photo: Size, side: u32, faces: &[[f32; 3]]) -> (Area, Option<Flag>, Vec<Face>) {
        let (framing, faces) = frame(photo, Rules { side, trim: 0.0, group: Group::Cut }, faces);
        (framing.square.into(), framing.flag, faces)
    }

    #[test]
    fn a_square_is_fitted_only_when_a_main_person_would_be_lost() {
        let (mother, child) = ([150.0, 200.0, 220.0], [1400.0, 500.0, 110.0]);
        let (stranger, baby) = ([1500.0, 300.0, 50.0], [450.0, 100.0, 750.0]);
        let at_the_top = [700.0, 40.0, 200.0];
        for (faces, trim, is_fitted) in [
            (&[mother, child][..], 0.0, true),
            (&[mother, stranger], 0.0, false),
            (&[baby], 0.0, false),
            (&[at_the_top], 0.0, false),
            (&[at_the_top], 0.06, true),
        ] {
            let rules = Rules { side: 900, trim, group: Group::Fit };
            let (framing, faces) = frame(Size::new(1600, 900), rules, faces);
            assert_eq!(framing.square.side > 900 || framing.square.y < 0, is_fitted, "{faces:?}");
            let printed = Area::from(framing.square).grown(-trim * framing.square.side as f32);
            assert!(!is_fitted || faces.iter().all(|face| holds(printed, face.head)));
        }
    }

    #[test]
    fn the_more_is_cut_off_the_higher_a_square_ranks() {
        let rank = |faces: &[[f32; 3]]| {
            let rules = Rules { side: 900, trim: 0.0, group: Group::Cut };
            frame(Size::new(2000, 900), rules, faces).0.rank()
        };
        let (main, small, other) =
            ([200.0, 300.0, 200.0], [1800.0, 300.0, 70.0], [1500.0, 300.0, 150.0]);
        let ranks = [
            rank(&[main]),
            rank(&[main, small]),
            rank(&[main, other]),
            rank(&[main, other, small]),
        ];
        assert!(ranks[0] == 0 && ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
    }

    #[test]
    fn a_lone_head_stays_whole_wherever_it_is() {
        for (photo, side) in
            [(Size::new(1600, 900), 900), (Size::new(900, 1600), 900), (Size::new(1600, 1600), 500)]
        {
            for x in (80..photo.width - 280).step_by(170) {
                for y in (110..photo.height - 230).step_by(170) {
                    let (square, flag, faces) = place(photo, side, &[[x as f32, y as f32, 200.0]]);
                    assert!(is_whole(faces[0].head, square), "{x},{y} in {square:?}");
                    assert_eq!(flag, None);
                }
            }
        }
    }

    #[test]
    fn a_large_head_gets_room_for_a_hat() {
        let (square, _, faces) = place(Size::new(900, 1600), 900, &[[300.0, 300.0, 300.0]]);
        assert!(faces[0].face.top - square.top > 270.0, "{square:?}");
    }

    #[test]
    fn when_not_all_faces_fit_the_main_ones_are_kept_and_the_photo_is_flagged() {
        let faces = [[60.0, 300.0, 90.0], [260.0, 300.0, 90.0], [1600.0, 300.0, 200.0]];
        let (square, flag, faces) = place(Size::new(2000, 900), 900, &faces);
        assert!(is_whole(faces[2].head, square));
        assert_eq!(flag, Some(Flag::FacesLeftOut));
    }

    #[test]
    fn a_face_that_cannot_be_kept_is_left_out_and_not_halved() {
        let faces = [[300.0, 300.0, 200.0], [1150.0, 300.0, 150.0]];
        let (square, _, faces) = place(Size::new(2000, 900), 900, &faces);
        assert!(is_whole(faces[0].head, square));
        assert_eq!(faces[1].face.share_in(square), 0.0);
    }

    #[test]
    fn a_face_larger_than_the_square_fills_it() {
        let (square, flag, faces) = place(Size::new(3000, 2000), 400, &[[2000.0, 600.0, 800.0]]);
        assert!(is_whole(square, faces[0].face));
        assert!(flag.is_some());
    }

    #[test]
    fn a_blank_wide_photo_is_cut_in_the_middle() {
        assert_eq!(place(Size::new(1600, 900), 900, &[]).0.left, 350.0);
    }
}
