//! What the cabinet sounds like.

use super::Cabinet;
use super::screens::Screen;
use crate::engine::sound::instruments::{BELL, BLIP};
use crate::engine::sound::{Effect, Music, Soundtrack, note};

pub const MOVE: Effect = &[note(0.0, &BLIP, 76.0, 0.03)];
pub const CONFIRM: Effect = &[note(0.0, &BLIP, 76.0, 0.04), note(0.05, &BLIP, 81.0, 0.08)];
pub const BACK: Effect = &[note(0.0, &BLIP, 76.0, 0.04), note(0.05, &BLIP, 69.0, 0.08)];
pub const COIN: Effect = &[note(0.0, &BELL, 83.0, 0.06), note(0.07, &BELL, 88.0, 0.35)];
pub const TOP_TEN: Effect = &[
    note(0.0, &BELL, 69.0, 0.1),
    note(0.1, &BELL, 74.0, 0.1),
    note(0.2, &BELL, 77.0, 0.1),
    note(0.3, &BELL, 81.0, 0.4),
];

impl Cabinet {
    /// Makes `soundtrack` what should be heard after the last tick.
    pub fn listen(&self, soundtrack: &mut Soundtrack) {
        self.shielded(|| self.gather_sounds(soundtrack));
    }

    fn gather_sounds(&self, soundtrack: &mut Soundtrack) {
        let is_attract_heard = self.settings.kiosk.attract_sound;
        soundtrack.volume = if self.settings.muted { 0.0 } else { self.settings.volume.fraction() };
        soundtrack.effects.clear();
        soundtrack.hushes = self.run_moved
            && self.ticks_since_start > 0
            && self.program().is_some_and(|program| program.hushes());
        soundtrack.effects.extend(self.cue);
        match (&self.screen, &self.run) {
            (Screen::Watching(watching), _) => watching.sounds(&mut soundtrack.effects),
            (Screen::Attract(attract), _) if is_attract_heard => {
                attract.program().into_iter().for_each(|program| program.sounds(&mut soundtrack.effects))
            }
            (_, Some(run)) if self.run_moved => run.program.sounds(&mut soundtrack.effects),
            _ => {}
        }
        let label = self.cartridge().label();
        let of_run = || self.run.as_ref().and_then(|run| run.program.music());
        // A screen with no music of its own keeps that of the screen beneath it.
        let mut screens = std::iter::once(&self.screen).chain(self.beneath.iter().rev());
        soundtrack.music = screens
            .find_map(|screen| match screen {
                Screen::Scores(_) | Screen::Settings(_) | Screen::Source(_) => None,
                Screen::Attract(attract) if is_attract_heard => Some(
                    attract.program().map_or(Some(Music::of(label.title_theme)), |program| program.music()),
                ),
                Screen::Home(_) | Screen::Attract(_) => Some(None),
                // With music, so that the volume can be judged.
                Screen::Title(_) | Screen::Carousel(_) | Screen::Operator(_) => {
                    Some(Some(Music::of(label.title_theme)))
                }
                Screen::Playing => Some(of_run()),
                Screen::Paused(_) => Some(of_run().map(|music| Music { tempo: 0.0, ..music })),
                Screen::Initials(_) | Screen::Results(_) => Some(Some(Music::of(label.results_theme))),
                Screen::Watching(watching) => Some(watching.music()),
            })
            .flatten();
    }
}
