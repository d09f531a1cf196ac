//! Neon Circuit: one or two comets ride rails of light, and gather the orbs that lay the way out.

mod board;
mod board_view;
mod bot;
mod comet;
mod effects;
mod ghost;
mod hud;
mod layout;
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

use serde_json::{Value, json};

use crate::engine::TICKS_PER_SECOND;
use crate::engine::input::{Control, Controls, Input};
use crate::engine::program::{
    Cartridge, Genre, Gesture, Label, Phase, Players, Poster, Program, Race, Setup, Skill, Statistic,
    Surroundings, source_files,
};
use crate::engine::replay::Replay;
use crate::engine::sound::{Effect, Music};
use crate::raster::Scene;
use effects::Effects;
use ghost::Ghost;
use rules::Rules;
use spike::{Aim, Spike};

const LABEL: Label = Label {
    genre: Genre::Arcade,
    id: "neon-circuit",
    title: "Neon Circuit",
    blurb: "Ride the rails. Light the way out.",
    rules_revision: tuning::RULES_REVISION,
    landscape_stage: tuning::STAGE,
    portrait_stage: None,
    most_players: Players::Two,
    busy_tick: 150 * TICKS_PER_SECOND as u64,
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right]), "choose your way"),
        (Gesture::Keys(&[Control::Up]), "1 orb: jump"),
        (Gesture::Keys(&[Control::Up]), "2 orbs: hop rails"),
    ],
    lessons: [
        "Take orbs. Fifteen light the way to the exit.",
        "Spend one to jump a gap, or two to hop rails.",
        "Turn back from pink. Quick orbs score triple.",
    ],
    last_words: "TIME UP",
    title_theme: &sounds::MENU,
    results_theme: &sounds::RESULTS,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "comet.rs",
        "spike.rs",
        "board.rs",
        "layout.rs",
        "track.rs",
        "bot.rs",
        "ghost.rs",
        "effects.rs",
        "look.rs",
        "view.rs",
        "board_view.rs",
        "hud.rs",
        "../sparks.rs",
        "../arena.rs",
        "../figures.rs",
        "../palette.rs",
        "poster.rs",
        "sounds.rs",
        "mod.rs"
    ],
};

pub struct NeonCircuit;

impl Cartridge for NeonCircuit {
    fn label(&self) -> &'static Label {
        &LABEL
    }

    fn start(&self, setup: &Setup) -> Box<dyn Program> {
        Box::new(Run::new(setup, None))
    }

    fn race(&self) -> Option<Race> {
        Some(|rival: &Replay| {
            let ghost = Ghost::of(rival).ok_or("The best run has a ghost once it finishes a circuit.")?;
            Ok(Box::new(Run::new(&rival.setup, Some(Arc::new(ghost)))))
        })
    }

    fn icon(&self, scene: &mut Scene) {
        poster::icon(scene);
    }

    fn title(&self, poster: &Poster, scene: &mut Scene) {
        poster::title(poster, scene);
    }

    fn epitaph(&self, poster: &Poster, scene: &mut Scene) {
        poster::epitaph(poster, scene);
    }
}

#[derive(Clone)]
struct Run {
    rules: Rules,
    effects: Effects,
    ghost: Option<Arc<Ghost>>,
}

impl Run {
    fn new(setup: &Setup, ghost: Option<Arc<Ghost>>) -> Run {
        let rules = Rules::new(setup);
        Run { effects: Effects::new(setup.seed, &rules), rules, ghost }
    }
}

impl Program for Run {
    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
    }

    fn view(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, self.ghost.as_deref(), surroundings, scene);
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
        Phase::after(self.effects.ticks_over, look::ENDING_TICKS)
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        // A segment counts as a metre.
        vec![
            Statistic { label: "CIRCUITS", value: (self.rules.circuit - 1).to_string() },
            Statistic { label: "LIGHT LAID", value: format!("{:.0} m", self.rules.light_segments) },
        ]
    }

    fn hash(&self) -> u64 {
        self.rules.hash()
    }

    fn events(&self) -> Vec<Value> {
        self.rules.events.iter().map(|event| json!(event)).collect()
    }

    fn state(&self) -> Value {
        self.rules.state()
    }
}
