//! What the Dodger sounds like: which theme plays, and an effect for each event.

mod classic;
mod meltdown;
pub mod menus;
mod theme;

use engine::sound::instruments::*;
use engine::sound::{Effect, Instrument, Music, Note, note};

use crate::rules::Rules;
use crate::rules::event::Event;
use crate::rules::field::{Role, Variant};
use crate::rules::runner::Runner;
use crate::rules::tuning::{DAWN_TICKS, LOOP_TICKS, STREAKS};

// Pitched effects keep to the themes' key. He lands 0.22 s after the entrance begins.
const ENTRANCE: Effect = &[
    note(0.0, &DIVE, 86.0, 0.2),
    note(0.22, &KICK, 60.0, 0.2),
    note(0.22, &SNARE, 60.0, 0.1),
    note(0.3, &RISER, 74.0, 0.3),
];
const STEP: Effect = &[note(0.0, &HAT, 60.0, 0.04), note(0.0, &BLIP, 50.0, 0.02)];
const POINT: Effect = &[note(0.0, &BLIP, 86.0, 0.03)];
const TEN_POINTS: Effect = &[note(0.0, &BELL, 81.0, 0.1), note(0.09, &BELL, 86.0, 0.25)];
const STREAK: Effect = &[
    note(0.0, &BELL, 74.0, 0.1),
    note(0.06, &BELL, 77.0, 0.1),
    note(0.12, &BELL, 81.0, 0.1),
    note(0.18, &BELL, 86.0, 0.3),
];
const FASTER: Effect =
    &[note(0.0, &RISER, 74.0, 0.45), note(0.0, &RISER, 81.0, 0.45), note(0.0, &WHOOSH, 60.0, 0.3)];
const HIT: Effect = &[note(0.0, &KICK, 64.0, 0.2), note(0.0, &SNARE, 60.0, 0.1)];
const DEATH: Effect = &[note(0.06, &BOOM, 60.0, 0.5), note(0.06, &DIVE, 74.0, 0.55)];
const RANK: Effect =
    &[note(0.0, &LEAD, 69.0, 0.08), note(0.1, &LEAD, 74.0, 0.08), note(0.2, &LEAD, 81.0, 0.3)];
pub const PASSING_THE_BEST: Effect = &[
    note(0.0, &RISER, 86.0, 0.15),
    note(0.15, &BELL, 86.0, 0.08),
    note(0.24, &BELL, 93.0, 0.08),
    note(0.33, &BELL, 98.0, 0.5),
    note(0.33, &LEAD, 74.0, 0.5),
];
const DASH_BANKED: Effect = &[note(0.0, &BLIP, 81.0, 0.04), note(0.05, &BLIP, 93.0, 0.08)];
const SHATTER: Effect =
    &[note(0.0, &SNARE, 60.0, 0.05), note(0.0, &BELL, 98.0, 0.03), note(0.03, &BELL, 105.0, 0.06)];
const WARNING: Effect =
    &[note(0.0, &SOFT_LEAD, 81.0, 0.12), note(0.2, &SOFT_LEAD, 81.0, 0.12), note(0.4, &SOFT_LEAD, 86.0, 0.3)];
const SINGULARITY: Effect =
    &[note(0.0, &BOOM, 60.0, 1.2), note(0.0, &DIVE, 62.0, 1.2), note(0.6, &RISER, 50.0, 1.6)];
const ESCAPE: Effect =
    &[note(0.0, &BOOM, 60.0, 1.0), note(0.0, &KICK, 60.0, 0.3), note(0.0, &RISER, 86.0, 0.6)];

/// Each of these is for the left, and then for the right.
const WHOOSHES: [Instrument; 2] = [Instrument { pan: 0.06, ..WHOOSH }, Instrument { pan: 0.94, ..WHOOSH }];
const SPARKS: [Instrument; 2] = [spark(0.1), spark(0.9)];
const NEAR_MISSES: [Effect; 2] =
    [&[note(0.0, &WHOOSHES[0], 60.0, 0.16)], &[note(0.0, &WHOOSHES[1], 60.0, 0.16)]];
const DASHES: [Effect; 2] = [
    &[note(0.0, &WHOOSHES[0], 60.0, 0.2), note(0.0, &RISER, 74.0, 0.12)],
    &[note(0.0, &WHOOSHES[1], 60.0, 0.2), note(0.0, &RISER, 74.0, 0.12)],
];

const fn spark(pan: f32) -> Instrument {
    Instrument { pan, level: Slide::new(0.2, 0.0, 0.06), release_seconds: 0.08, ..BELL }
}

/// D minor pentatonic, for the notes that climb.
const SCALE: [f32; 13] = [69.0, 72.0, 74.0, 77.0, 79.0, 81.0, 84.0, 86.0, 89.0, 91.0, 93.0, 96.0, 98.0];
/// The dodges run up this many notes of it, and begin a note higher after each streak.
const NOTES_PER_RUN: usize = SCALE.len() - STREAKS.len();
static DODGES: [Note; SCALE.len()] = scale_on(&PLUCK);
static GRAZES: [[Note; SCALE.len()]; 2] = [scale_on(&SPARKS[0]), scale_on(&SPARKS[1])];

const fn scale_on(instrument: &'static Instrument) -> [Note; SCALE.len()] {
    let mut notes = [const { note(0.0, &PLUCK, 0.0, 0.0) }; SCALE.len()];
    let mut degree = 0;
    while degree < SCALE.len() {
        notes[degree] = note(0.0, instrument, SCALE[degree], 0.03);
        degree += 1;
    }
    notes
}

pub fn music(rules: &Rules, seed: u64) -> Option<Music> {
    let rain = &rules.rain;
    let is_dawn = rain.tick >= LOOP_TICKS && rain.tick % LOOP_TICKS < DAWN_TICKS;
    match rain.variant {
        _ if rules.is_over() => None,
        Variant::Classic => Some(classic::THEME.at(rain.speed(), seed)),
        Variant::Meltdown if is_dawn => Some(Music::of(&meltdown::DAWN)),
        Variant::Meltdown => Some(meltdown::THEME.at(rain.speed(), seed)),
    }
}

/// Those of the last tick. A row of bits that passes at once is heard once.
pub fn add_effects(rules: &Rules, effects: &mut Vec<Effect>) {
    let first = effects.len();
    for &(event, player) in &rules.events.0 {
        let runner = &rules.runners[player.map_or(0, |player| player as usize)];
        if let Some(effect) = effect(event, runner, rules)
            && !effects[first..].iter().any(|&heard| std::ptr::eq(heard, effect))
        {
            effects.push(effect);
        }
    }
}

fn effect(event: Event, runner: &Runner, rules: &Rules) -> Option<Effect> {
    let side_of = |x: f64| usize::from(x > rules.rain.field.player_x(runner.steps));
    let is_classic = rules.rain.variant == Variant::Classic;
    Some(match event {
        Event::SpectacleEntrance => ENTRANCE,
        Event::PlayerMove { .. } => STEP,
        Event::BitDodged { bit } if bit.role == Role::Rain => {
            let streaks = STREAKS.iter().filter(|&&streak| streak <= runner.combo).count();
            let since_streak = runner.combo - streaks.checked_sub(1).map_or(1, |last| STREAKS[last]);
            std::slice::from_ref(&DODGES[streaks + since_streak as usize % NOTES_PER_RUN])
        }
        Event::SpectacleNearMiss { x } if is_classic => NEAR_MISSES[side_of(x)],
        Event::ScoreChanged { .. } if is_classic => POINT,
        Event::SpectacleStreak { .. } if is_classic => STREAK,
        Event::SpectacleHit => TEN_POINTS,
        Event::SpeedIncreased { .. } => FASTER,
        Event::Rank { .. } => RANK,
        Event::PlayerHit => HIT,
        Event::PlayerDied => DEATH,
        Event::Graze { x, .. } => {
            std::slice::from_ref(&GRAZES[side_of(x)][runner.heat.multiplier as usize + 2])
        }
        Event::DashBanked => DASH_BANKED,
        Event::Dash { direction } => DASHES[usize::from(direction > 0)],
        Event::Shatter { .. } => SHATTER,
        Event::Formation { .. } => WARNING,
        Event::Singularity => SINGULARITY,
        Event::SingularitySurvived { .. } => ESCAPE,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_themes_are_well_written() {
        for tune in
            [&menus::MENU, &menus::GAME_OVER, classic::THEME.tune, meltdown::THEME.tune, &meltdown::DAWN]
        {
            engine::sound::assert_well_written(tune);
        }
    }
}
