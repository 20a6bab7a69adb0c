//! How the board says no.

use crate::context::Context;
use crate::settings::Animation;
use crate::sound::Cue;
use crate::view::{MotionKind, Tone};
use twenty48_rules::{Direction, Refusal};

pub fn refuse(refusal: Refusal, direction: Option<Direction>, context: &mut Context) {
    let sentence = context.language().refusal(refusal);
    // Where the tiles visibly nudge, words as well would only flicker in fast play.
    let is_nudged = context.abilities.graphics && context.preferences.animation() != Animation::Off;
    match refusal {
        Refusal::Blocked(_) if is_nudged => context.announce(sentence),
        _ => context.notify(sentence, Tone::Caution),
    }
    // Keys pressed after the game has ended make no sound, so the ending sound is heard.
    if refusal != Refusal::Over {
        context.sound(Cue::Refused);
        direction.into_iter().for_each(|way| context.animate(MotionKind::Nudge(way), false));
    }
}
