//! What the screen shows of the last thing that happened: motion, a notice, an announcement.

use crate::Language;
use crate::view::{Announcement, Celebration, Gain, Motion, MotionKind, Text, Tone, View};

const CONFETTI_MILLIS: u32 = 1800;

#[derive(Default)]
pub struct Feedback {
    motion: Option<Motion>,
    motions: u32,
    gain: Option<Gain>,
    celebration: Option<Celebration>,
    notice: Option<Text>,
    /// Whether the notice outlasts the player's next input.
    is_notice_kept: bool,
    announcement: Announcement,
    /// Whether the announcement is about what is happening now, and so should be added to.
    is_adding_to_announcement: bool,
}

impl Feedback {
    /// Clears the notice when the player does something, since they have seen it by then.
    pub fn begin_input(&mut self) {
        if !std::mem::take(&mut self.is_notice_kept) {
            self.notice = None;
            self.begin_announcement();
        }
    }

    /// Keeps the notice through the next input. Use this for a notice that has not been drawn yet.
    pub fn keep_notice(&mut self) {
        self.is_notice_kept = true;
    }

    /// Makes the next announcement replace the last, in place of adding to it.
    pub fn begin_announcement(&mut self) {
        self.is_adding_to_announcement = false;
    }

    pub fn stop_animation(&mut self) {
        (self.motion, self.gain, self.celebration) = (None, None, None);
    }

    pub fn announce(&mut self, sentence: &str) {
        let said = &mut self.announcement;
        if std::mem::replace(&mut self.is_adding_to_announcement, true) {
            said.text.push(' ');
        } else {
            said.text.clear();
        }
        said.text += &Text::new(sentence, Tone::Plain).text;
        said.serial = said.serial.wrapping_add(1);
    }

    pub fn notify(&mut self, sentence: &str, tone: Tone) {
        self.announce(sentence);
        self.notice = Some(Text::new(sentence, tone));
    }

    /// `millis` is the length of an ordinary slide, which may be none.
    pub fn animate(&mut self, kind: MotionKind, start: u64, millis: u32) {
        let (slide, settle) = match &kind {
            MotionKind::Nudge(_) => (millis * 3 / 2, 0),
            MotionKind::Slide { sliders, .. } if sliders.is_empty() => (0, millis * 3 / 2),
            MotionKind::Slide { merged, spawned, .. }
                if merged.is_empty() && spawned.is_empty() =>
            {
                (millis, 0)
            }
            MotionKind::Slide { .. } => (millis, millis * 6 / 5),
        };
        self.motions = self.motions.wrapping_add(1);
        self.motion =
            (millis > 0).then_some(Motion { serial: self.motions, start, slide, settle, kind });
    }

    /// A move that scores nothing leaves the last gain in place.
    pub fn show_gain(&mut self, points: u64, language: Language, start: u64, slide_millis: u32) {
        if points > 0 {
            self.gain = Some(Gain {
                text: format!("+{}", language.number(points)),
                start,
                length: slide_millis * 6,
            });
        }
    }

    /// The confetti waits for the slide. With no time for a slide, there is none.
    pub fn celebrate(&mut self, cell: usize, now: u64, slide_millis: u32) {
        let (start, length) = (now + u64::from(slide_millis), CONFETTI_MILLIS);
        self.celebration = (slide_millis > 0).then_some(Celebration { cell, start, length });
    }

    pub fn add_to(&self, view: &mut View) {
        let floating = self.gain.as_ref().filter(|gain| gain.length > 0);
        let floats_until = floating.map(|gain| gain.start + u64::from(gain.length));
        let falls_until = self.celebration.map(|it| it.start + u64::from(it.length));
        let moves_until = self.motion.as_ref().map(Motion::end);
        view.animates_until = moves_until.max(floats_until).max(falls_until).unwrap_or(0);
        view.board.celebration = self.celebration;
        // A board that is hidden must not show its tiles sliding.
        view.board.motion = self.motion.clone().filter(|_| !view.board.tiles.top().is_empty());
        view.gain = self.gain.clone();
        view.notice = self.notice.clone();
        view.announcement = self.announcement.clone();
    }
}
