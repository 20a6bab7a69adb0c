//! Where the square goes: every position is scored, by faces first and composition second.

mod area;
mod fit;
mod interest;
mod margin;
mod network;
mod yunet;

use anyhow::Result;

use self::area::Area;
pub use self::fit::around_photo;
use self::interest::Interest;
pub use self::margin::Margin;
pub use self::yunet::Detector;
use self::yunet::Face;
use crate::framing::{Flag, Framing, Placed};
use crate::geometry::{Rect, Size, Square};
use crate::metadata::RegionKind;
use crate::picture::Picture;
use crate::settings::Group;

/// The long side of the copy that is looked at.
pub const OVERVIEW_SIDE: u32 = 320;

/// Below this confidence a face sways the square, but is not counted on.
const SURE: f32 = 0.65;
/// Below this it is only a trace of a face. Letting those sway the square saves no heads.
const LIKELY: f32 = 0.35;
/// A face this much the height of the largest is one of the photo's subjects.
const MAIN: f32 = 0.4;
/// Positions tried along an axis, besides those that just fit a head.
const STEPS: i32 = 48;

/// Where the square goes when nothing stands out: the middle of a wide photo, and `down` of the
/// way along a tall one. `pull` is how much must stand out to move it.
#[derive(Clone, Copy)]
struct Habit {
    down: f32,
    pull: f32,
}

const PEOPLE: Habit = Habit { down: 0.05, pull: 0.3 };
/// For photos in which the model saw no trace of a face.
const SCENERY: Habit = Habit { down: 0.35, pull: 0.9 };

#[derive(Clone, Copy)]
pub struct Rules {
    pub side: u32,
    /// The share of the side that the printer cuts off each edge.
    pub trim: f32,
    pub group: Group,
}

/// `overview` is a small upright copy of the photo.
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
    let mut seen = detector.map_or(Ok(Vec::new()), |detector| detector.faces(overview, photo))?;
    seen.extend(regions.iter().map(|&(kind, region)| Face::marked(kind, region.into(), photo)));
    let seen = yunet::distinct(seen);
    let faces: Vec<Face> = seen.iter().copied().filter(|face| face.confidence >= LIKELY).collect();
    let habit = if detector.is_some() && faces.is_empty() { SCENERY } else { PEOPLE };
    let scene = Scene::new(photo, rules, faces, Interest::new(overview, photo)?, habit);
    let square = scene.best_square();
    let flag = scene.flag(scene.printed(square));
    let is_cut = |face: &Face| !is_whole(face.face, scene.printed(square));
    let needs_fitting = flag.is_some() || scene.group().any(is_cut);
    let framing = match scene.group().map(|face| face.head).reduce(Area::union) {
        Some(heads) if rules.group == Group::Fit && needs_fitting => {
            Framing::new(fit::around_heads(heads, photo, rules.side, rules.trim), Placed::Group)
        }
        Some(_) => Framing { flag, ..Framing::new(square, Placed::Faces) },
        None => Framing { guessed: detector.is_none(), ..Framing::new(square, Placed::Interest) },
    };
    let may_cut = scene.may_cut_someone(&seen, scene.printed(framing.square));
    Ok(Framing { flag: framing.flag.or(may_cut.then_some(Flag::PersonCut)), ..framing })
}

struct Scene {
    photo: Size,
    side: u32,
    /// The share of the side that the printer cuts off each edge.
    trim: f32,
    faces: Vec<Face>,
    /// The height of the largest sure face.
    largest: Option<f32>,
    interest: Interest,
    habit: Habit,
}

impl Scene {
    fn new(photo: Size, rules: Rules, faces: Vec<Face>, interest: Interest, habit: Habit) -> Scene {
        let sure = faces.iter().filter(|face| face.confidence >= SURE);
        let largest = sure.map(extent).reduce(f32::max);
        let Rules { side, trim, .. } = rules;
        Scene { photo, side, trim, faces, largest, interest, habit }
    }

    fn sure_faces(&self) -> impl Iterator<Item = &Face> {
        self.faces.iter().filter(|face| face.confidence >= SURE)
    }

    /// The sure faces, and the likely ones that are large enough to be with them.
    fn group(&self) -> impl Iterator<Item = &Face> {
        let is_main = |face: &Face| self.largest.is_some_and(|it| extent(face) >= MAIN * it);
        self.faces.iter().filter(move |face| face.confidence >= SURE || is_main(face))
    }

    /// What is left of a square after trimming.
    fn printed(&self, square: Square) -> Area {
        Area::from(square).grown(-self.trim * square.side as f32)
    }

    fn best_square(&self) -> Square {
        let xs = self.positions(self.photo.width, |area| (area.left, area.right));
        let ys = self.positions(self.photo.height, |area| (area.top, area.bottom));
        let squares =
            xs.iter().flat_map(|&x| ys.iter().map(move |&y| Square { x, y, side: self.side }));
        let scored = squares.map(|square| (self.score(self.printed(square)), square));
        let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(Square::centred(self.photo, self.side), |(_, square)| square)
    }

    fn positions(&self, length: u32, span: impl Fn(Area) -> (f32, f32)) -> Vec<i32> {
        let slack = length as i32 - self.side as i32;
        if slack <= 0 {
            return vec![slack / 2];
        }
        let trim = self.trim * self.side as f32;
        let spans = self
            .faces
            .iter()
            .flat_map(|face| [face.face, face.head].map(|area| span(area.grown(trim))));
        let fitted =
            spans.flat_map(|(start, end)| [start as i32, end.ceil() as i32 - self.side as i32]);
        let mut positions: Vec<i32> = (0..=STEPS)
            .map(|step| slack * step / STEPS)
            .chain(fitted)
            .map(|p| p.clamp(0, slack))
            .collect();
        positions.sort_unstable();
        positions.dedup();
        positions
    }

    /// A main face is worth about 1. The other terms are too small to cost one its hair.
    fn score(&self, square: Area) -> f32 {
        let faces: f32 = self.faces.iter().map(|face| self.weight(face) * kept(face, square)).sum();
        let interest = self.interest.share_in(square);
        let held = self.faces.iter().filter(|f| f.confidence >= SURE && is_whole(f.face, square));
        match held.map(|face| face.head).reduce(Area::union) {
            Some(heads) => faces + 0.03 * interest - 0.1 * self.distance_from_ideal(square, heads),
            None if self.largest.is_some() => faces + 0.03 * interest - 0.1,
            None => faces + 0.25 * (interest - self.distance_from_usual(square)),
        }
    }

    /// Large, sure faces are the subjects. Small ones are passers-by.
    fn weight(&self, face: &Face) -> f32 {
        let size = self.largest.map_or(1.0, |largest| (extent(face) / largest).min(1.0));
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
        let across = along(square.left, self.photo.width) - 0.5;
        let down = along(square.top, self.photo.height) - self.habit.down;
        self.habit.pull * (across.powi(2) + down.powi(2))
    }

    fn flag(&self, square: Area) -> Option<Flag> {
        if self.sure_faces().any(|face| !is_whole(face.face, square)) {
            return Some(Flag::FacesLeftOut);
        }
        let is_main = |face: &&Face| Some(extent(face) / MAIN) >= self.largest;
        // A head's box has air in it, so losing a little of the box loses no hair.
        self.sure_faces()
            .filter(is_main)
            .any(|face| face.head.share_in(square) < 0.87)
            .then_some(Flag::HeadCut)
    }

    /// The model does not know the back of a head, but it often sees a trace of a face there.
    fn may_cut_someone(&self, seen: &[Face], square: Area) -> bool {
        let least = self.largest.map_or(0.0, |largest| MAIN * largest);
        let is_trace = |face: &&Face| face.confidence < SURE && extent(face) >= least;
        seen.iter().filter(is_trace).any(|trace| trace.face.share_in(square) < 0.9)
    }
}

fn extent(face: &Face) -> f32 {
    face.face.width().max(face.face.height())
}

fn is_whole(area: Area, square: Area) -> bool {
    area.share_in(square) > 0.995
}

/// 1 for a whole head and 0 for one left out. Half a face is worse than none.
fn kept(face: &Face, square: Area) -> f32 {
    let share = |area: Area| {
        // What is larger than the square is as whole as it can be when it fills the square.
        let room = area.width().min(square.width()) * area.height().min(square.height());
        area.intersection(square).surface() / room
    };
    let (in_face, in_head) = (share(face.face), share(face.head));
    if in_face > 0.995 {
        // The crown is missed more than the chin or the air beside the ears.
        let crown = ((square.top - face.head.top) / face.head.height()).max(0.0);
        let (x, y) = face.face.centre();
        let off_centre = (x - square.centre().0).hypot(y - square.centre().1) / square.width();
        let close_up = if extent(face) > square.width() { off_centre } else { crown };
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
    fn place(photo: Size, side: u32, faces: &[[f32; 3]]) -> (Area, Option<Flag>, Vec<Face>) {
        let blank = Picture::filled(photo.fit(96), Channels::Rgb, 128);
        let faces: Vec<Face> = faces
            .iter()
            .map(|&[x, y, size]| Face::upright(Area::new(x, y, size, size), 0.9))
            .collect();
        let rules = Rules { side, trim: 0.0, group: Group::Cut };
        let scene =
            Scene::new(photo, rules, faces.clone(), Interest::new(&blank, photo).unwrap(), PEOPLE);
        let square = scene.best_square().into();
        (square, scene.flag(square), faces)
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
        let faces = [[60.0, 300.0, 50.0], [160.0, 300.0, 50.0], [1600.0, 300.0, 200.0]];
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
