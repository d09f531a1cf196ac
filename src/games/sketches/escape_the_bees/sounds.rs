//! What it all sounds like. Nothing buzzes.

use super::instruments::*;
use super::*;
use engine::sound::{Track, Tune};

pub const NARRATOR: Voice = &[note(0.0, &BLIP, 67.0, 0.03)];
pub const THINKING: Voice = &[note(0.0, &BLIP, 55.0, 0.02)];
pub const MARTIAN: Voice = &[note(0.0, &BLIP, 81.0, 0.02), note(0.04, &BLIP, 87.0, 0.03)];
pub const OUTRAGE: Voice = &[note(0.0, &BASS, 57.0, 0.04), note(0.04, &BLIP, 87.0, 0.03)];

pub const POKES: [Effect; POKES_TO_BEGIN] =
    [&[note(0.0, &BELL, 77.0, 0.2)], &[note(0.0, &BELL, 81.0, 0.2)], FANFARE];
pub const FANFARE: Effect = &[
    note(0.0, &BELL, 77.0, 0.1),
    note(0.1, &BELL, 81.0, 0.1),
    note(0.2, &BELL, 84.0, 0.1),
    note(0.3, &BELL, 89.0, 0.4),
];
/// A click for each time the die meets the tray.
pub const RATTLE: Effect = &[
    note(0.0, &WHOOSH, 72.0, 0.1),
    note(0.55, &BLIP, 74.0, 0.02),
    note(1.09, &BLIP, 77.0, 0.02),
    note(1.36, &BLIP, 79.0, 0.02),
    note(1.5, &BLIP, 81.0, 0.02),
];
pub const HOP: Effect = &[note(0.0, &PLUCK, 72.0, 0.1), note(0.06, &PLUCK, 77.0, 0.15)];
pub const KNOCK: Effect = &[note(0.0, &BLIP, 48.0, 0.04), note(0.0, &HAT, 60.0, 0.03)];
pub const TOSS: Effect = &[note(0.0, &WHOOSH, 66.0, 0.2)];
pub const PEW: Effect = &[note(0.0, &PLUCK, 91.0, 0.03), note(0.03, &PLUCK, 84.0, 0.04)];
pub const WOMP: Effect = &[note(0.0, &RISER, 55.0, 0.14)];
pub const THUD: Effect = &[note(0.0, &KICK, 55.0, 0.2), note(0.0, &SNARE, 50.0, 0.1)];
const CRASH: Effect = &[note(0.0, &BOOM, 48.0, 0.8), note(0.1, &DIVE, 62.0, 0.9)];
const RUMBLE: Effect =
    &[note(0.0, &BOOM, 36.0, 0.6), note(0.7, &BOOM, 38.0, 0.6), note(1.6, &BOOM, 34.0, 0.8)];
const BONK: Effect = &[note(0.0, &KICK, 62.0, 0.1), note(0.0, &BELL, 94.0, 0.2)];
const ASCENT: Effect =
    &[note(0.0, &RISER, 60.0, 0.5), note(0.5, &RISER, 67.0, 0.5), note(1.0, &RISER, 72.0, 0.8)];
/// Anything at all is English, if the quarters are chimed after it.
const WESTMINSTER: Effect = &[
    note(0.0, &BELL, 80.0, 0.3),
    note(0.3, &BELL, 76.0, 0.3),
    note(0.6, &BELL, 78.0, 0.3),
    note(0.9, &BELL, 71.0, 0.6),
];

/// Sounds that go with the scenery: a beat, how many seconds into it, and how hard the stage shakes.
const CUES: [(Beat, f32, Effect, f32); 11] = [
    (Beat::Question, 0.1, TOSS, 0.0),
    (Beat::Banned, 0.2, CRASH, 0.015),
    (Beat::BigDie, 0.5, THUD, 0.012),
    (Beat::BigRoll, 0.1, RUMBLE, 0.006),
    (Beat::Overshooting, board::CRACK_SECONDS, THUD, 0.012),
    (Beat::Broken, 0.1, CRASH, 0.012),
    (Beat::Teapot, visit::BONK_SECONDS, BONK, 0.0),
    (Beat::Teapot, visit::TEA_IS_POURED_SECONDS, WESTMINSTER, 0.0),
    (Beat::Boarding, 0.1, ASCENT, 0.0),
    (Beat::MartianDies, 0.05, CRASH, 0.015),
    (Beat::BallDies, 0.05, CRASH, 0.015),
];

pub fn play_cues(story: &mut Story<Beat>) {
    for (beat, seconds, sound, shake) in CUES {
        if story.beat == beat && story.is_at(seconds) {
            story.play(sound);
            story.shake(shake, 0.5);
        }
    }
}

pub fn music(story: &Story<Beat>) -> Option<Music> {
    match story.beat {
        Beat::Ball | Beat::Banned => None,
        beat if beat < Beat::Overshooting || beat >= Beat::Drafting => Some(Music::of(&PARLOUR)),
        // The band tries to keep up with the car.
        Beat::Overshooting => {
            Some(Music { tempo: 1.0 + 2.0 * story.progress(0.0, 5.0), ..Music::of(&PARLOUR) })
        }
        Beat::Fight => Some(Music::of(&WAR)),
        _ => None,
    }
}

/// A stroll in F, in no hurry.
#[rustfmt::skip]
pub static PARLOUR: Tune = Tune { beats_per_minute: 92.0, tracks: &[
    Track { instrument: &SOFT_LEAD, notes: "
        A4 - - . C5  - F5 - - . E5 - D5 - - . | C5 - - . Bb4 - G4 - - - - - . . . . |
        G4 - - . Bb4 - E5 - - . D5 - C5 - - . | A4 - - . G4  - F4 - - - - - . . . . " },
    Track { instrument: &PLUCK, notes: "
        F3 . . . A3  . C4 . C3 . . . A3  . C4 . | G3 . . . Bb3 . E4 . C3 . . . Bb3 . E4 . |
        G3 . . . Bb3 . E4 . C3 . . . Bb3 . E4 . | F3 . . . A3  . C4 . F3 . . . .   . .  . " },
] };

/// The same tune, having taken offence.
#[rustfmt::skip]
pub static WAR: Tune = Tune { beats_per_minute: 144.0, tracks: &[
    Track { instrument: &LEAD, notes: "
        Ab4 - - . C5 - F5 - - . Eb5 - Db5 - - . | C5 - - . Bb4 - G4 - - - - - . . . . |
        G4 - - . Bb4 - E5 - - . Db5 - C5 - - . | Ab4 - - . G4 - F4 - - - - - . . . . " },
    Track { instrument: &BASS, notes: "
        F2 . F2 . F2 . C2 . F2 . F2 . Ab2 . F2 . | C2 . C2 . C2 . G2 . C2 . C2 . E2 . C2 . |
        C2 . C2 . C2 . G2 . C2 . C2 . E2 . C2 . | F2 . F2 . F2 . C2 . F2 . F2 . Ab2 . F2 . " },
    Track { instrument: &KICK,  notes: "x . . . x . . . x . . . x . . ." },
    Track { instrument: &SNARE, notes: ". . . . x . . . . . . . x . x x" },
] };
