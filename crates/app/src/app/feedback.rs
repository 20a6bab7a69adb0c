//! How the game answers: motion, sound, notices and announcements.

use super::App;
use crate::sound::Cue;
use crate::view::{Announcement, Gain, Motion, MotionKind, Text, Tone};
use crate::{Effect, Front, settings};

#[derive(Default)]
pub struct Feedback {
    pub motion: Option<Motion>,
    pub gain: Option<Gain>,
    pub notice: Option<Text>,
    pub announcement: Announcement,
    pub moments_chosen: u32,
    /// Whether the announcement is about what is happening now, and so should be added to.
    is_speaking: bool,
    motions: u32,
}

impl Feedback {
    /// The player did something, so the last notice has been seen.
    pub fn begin_answer(&mut self) {
        self.notice = None;
        self.begin_remark();
    }

    pub fn begin_remark(&mut self) {
        self.is_speaking = false;
    }

    pub fn be_still(&mut self) {
        (self.motion, self.gain) = (None, None);
    }
}

impl App {
    pub(super) fn announce(&mut self, sentence: impl AsRef<str>) {
        let said = &mut self.feedback.announcement;
        if std::mem::replace(&mut self.feedback.is_speaking, true) {
            said.text.push(' ');
        } else {
            said.text.clear();
        }
        said.text += &Text::new(sentence, Tone::Plain).text;
        said.serial = said.serial.wrapping_add(1);
    }

    pub(super) fn notify(&mut self, sentence: impl AsRef<str>, tone: Tone) {
        self.announce(&sentence);
        self.feedback.notice = Some(Text::new(sentence, tone));
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        let settings = self.preferences.settings;
        if !settings.muted && self.front != Front::Plain {
            // Loudness is heard on a curve, so even steps of the setting sound even.
            let volume = (f32::from(settings.volume) / f32::from(settings::LOUDEST)).powi(2);
            self.effects.push(Effect::Play { cue, volume });
        }
    }

    pub(super) fn animate(&mut self, kind: MotionKind) {
        let millis = self.slide_millis();
        let (slide, settle) = match &kind {
            MotionKind::Nudge(_) => (millis * 3 / 2, 0),
            MotionKind::Slide { sliders, .. } if sliders.is_empty() => (0, millis * 3 / 2),
            MotionKind::Slide { spawned, .. } if spawned.is_empty() => (millis, 0),
            MotionKind::Slide { .. } => (millis, millis * 6 / 5),
        };
        let feedback = &mut self.feedback;
        feedback.motions = feedback.motions.wrapping_add(1);
        let motion =
            Motion { serial: feedback.motions, start: self.now.millis, slide, settle, kind };
        feedback.motion = (millis > 0).then_some(motion);
    }

    /// A move that scores nothing leaves the last gain in place.
    pub(super) fn show_gain(&mut self, points: u64) {
        if points > 0 {
            let (start, length) = (self.now.millis, self.slide_millis() * 6);
            self.feedback.gain = Some(Gain { text: format!("+{points}"), start, length });
        }
    }

    /// Moves that come by themselves must finish their motion before the next.
    fn slide_millis(&self) -> u32 {
        let chosen = self.preferences.animation().millis();
        let is_replaying = self.replay.as_ref().is_some_and(|replay| replay.due.is_some());
        match self.preferences.settings.millis_a_move() {
            _ if self.front == Front::Plain => 0,
            _ if !is_replaying && !self.coach.is_playing() => chosen,
            0..50 => 0,
            interval => chosen.min(interval * 2 / 5),
        }
    }
}
