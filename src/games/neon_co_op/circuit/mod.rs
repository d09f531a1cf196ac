//! Neon Circuit: one or two comets ride rails of light, and gather the orbs that lay the way out.

mod board;
mod board_view;
mod bot;
mod comet;
mod effects;
mod ghost;
mod hud;
mod layout;
mod light;
mod look;
mod poster;
mod rules;
mod sounds;
mod spike;
#[cfg(test)]
mod tests;
mod track;
mod tuning;
mod view;

use std::sync::Arc;

use serde_json::Value;

use crate::palette::Palette;
use effects::Effects;
use engine::TICKS_PER_SECOND;
use engine::date::Date;
use engine::game::{
    BotScores, Game, Gesture, Ghosts, Label, Phase, Skill, Start, Statistic, Steering, Surroundings, Thumbs,
    Verdict, as_json,
};
use engine::input::{Control, Controls, Input};
use engine::replay::Replay;
use engine::setup::{Mode, Players, Setup};
use engine::sound::{Effect, Music};
use engine::source_files;
use ghost::Ghost;
use raster::{Rect, Scene};
use rules::Rules;
use spike::{Aim, Spike};

static LABEL: Label = Label {
    blurb: "Ride the rails. Light the way out.",
    modes: &[Mode { revision: tuning::RULES_REVISION, older_revisions: &[1], ..Mode::CLASSIC }],
    ghosts: Ghosts::Raced,
    landscape_stage: tuning::STAGE,
    most_players: Players::Two,
    busy_tick: 150 * TICKS_PER_SECOND as u64,
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right]), "choose your way"),
        (Gesture::Keys(&[Control::Up]), "1 orb: jump"),
        (Gesture::Keys(&[Control::Up]), "2 orbs: hop rails"),
    ],
    thumbs: Thumbs { steering: Steering::Sideways, buttons: &[(Control::A, "leap")] },
    lessons: &[
        "Take orbs. Fifteen light the way to the exit.",
        "Spend one to jump a gap, or two to hop rails.",
        "Each quick orb multiplies. It may be behind you.",
    ],
    bot_scores: &[BotScores::landscape("classic", [(14, 7_315), (21, 12_310), (24, 18_910)])],
    icon: poster::icon,
    logo: Some(&crate::logos::CIRCUIT),
    title_picture: poster::title,
    title_theme: &sounds::MENU,
    results_theme: &sounds::RESULTS,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "../edition.rs",
        "comet.rs",
        "spike.rs",
        "board.rs",
        "layout.rs",
        "track.rs",
        "bot.rs",
        "ghost.rs",
        "effects.rs",
        "light.rs",
        "look.rs",
        "view.rs",
        "board_view.rs",
        "hud.rs",
        "../sparks.rs",
        "../arena.rs",
        "../figures.rs",
        "../logos.rs",
        "../palette.rs",
        "poster.rs",
        "sounds.rs",
        "mod.rs"
    ],
    ..Label::new("neon-circuit", "Neon Circuit")
};

#[derive(Clone)]
pub struct NeonCircuit {
    rules: Rules,
    effects: Effects,
    ghost: Option<Arc<Ghost>>,
}

impl Game for NeonCircuit {
    fn label() -> &'static Label {
        &LABEL
    }

    fn new(start: &Start) -> NeonCircuit {
        let rules = Rules::new(&start.setup);
        NeonCircuit { effects: Effects::new(start.setup.seed, &rules), rules, ghost: None }
    }

    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
    }

    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, self.ghost.as_deref(), surroundings, scene);
    }

    fn draw_last_moment(&self, room: Rect, scene: &mut Scene) {
        light::gallery(&self.effects.lights, room, &Palette::of(Date::FIXED), scene);
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        effects.extend(self.rules.events.iter().map(sounds::effect));
        if self.rules.is_over() {
            return;
        }
        let warns = |spike: &Spike| {
            spike.crossing.is_some_and(|crossing| crossing.aim == Aim::Lunge && crossing.ticks == 1)
        };
        effects.extend(self.rules.spikes.iter().any(warns).then_some(sounds::WARNING));
        let (ticks_left, second) = (tuning::RUN_TICKS - self.rules.tick, u64::from(TICKS_PER_SECOND));
        effects.extend(
            (ticks_left <= look::HURRY_SECONDS * second && ticks_left % second == 0).then_some(sounds::HURRY),
        );
    }

    fn music(&self) -> Option<Music> {
        (!self.rules.is_over()).then(|| Music::of(&sounds::PLAY))
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        bot::drive(&self.rules, skill, controls);
    }

    fn phase(&self) -> Phase {
        self.effects.spectacle.phase(look::ENDING_TICKS)
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        // A segment counts as a metre.
        vec![
            Statistic::new("CIRCUITS", self.rules.circuit - 1),
            Statistic::new("LIGHT LAID", format!("{:.0} m", self.rules.light_segments)),
        ]
    }

    fn verdict(&self) -> Verdict {
        Verdict::good("TIME UP")
    }

    fn add_ghost(&mut self, setup: &Setup, rival: &Replay) -> Result<(), &'static str> {
        let ghost = Ghost::of(setup, rival).ok_or("The best run has a ghost once it finishes a circuit.")?;
        self.ghost = Some(Arc::new(ghost));
        Ok(())
    }

    fn hash(&self) -> u64 {
        self.rules.hash()
    }

    fn events(&self) -> Vec<Value> {
        as_json(&self.rules.events)
    }

    fn state(&self) -> Value {
        self.rules.state()
    }
}
