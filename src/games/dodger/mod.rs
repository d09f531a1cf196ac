//! Nick Land Dodger: step out of the way of glyphs that fall ever faster.

mod art;
mod backdrop;
mod bot;
mod effects;
mod escape;
mod field;
mod hud;
mod look;
mod poster;
mod rules;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use std::sync::Arc;

use serde_json::{Value, json};

pub use art::Faces;

use crate::engine::input::{Controls, Input};
use crate::engine::program::{
    Cartridge, Label, Phase, Poster, Program, Setup, Skill, Statistic, Surroundings,
};
use crate::raster::Scene;
use art::Art;
use effects::Effects;
use rules::Rules;

const LABEL: Label = Label {
    id: "dodger",
    title: "Nick Land Dodger",
    rules_revision: tuning::RULES_REVISION,
    landscape_stage: tuning::LANDSCAPE.stage(),
    portrait_stage: Some(tuning::PORTRAIT.stage()),
    busy_tick: (tuning::TOP_SPEED - 1) * tuning::TICKS_PER_SPEED,
    controls: &[("← → or A D", "dodge"), ("hold a side", "dodge by pointer"), ("P or Esc", "pause")],
};

pub struct Dodger {
    art: Arc<Art>,
}

impl Dodger {
    pub fn new(faces: Option<Faces>) -> Dodger {
        Dodger { art: Arc::new(Art::new(faces)) }
    }
}

impl Cartridge for Dodger {
    fn label(&self) -> &'static Label {
        &LABEL
    }

    fn start(&self, setup: &Setup) -> Box<dyn Program> {
        Box::new(Run { rules: Rules::new(setup), effects: Effects::new(setup.seed), art: self.art.clone() })
    }

    fn title(&self, poster: &Poster, scene: &mut Scene) {
        poster::title(&self.art, poster, scene);
    }

    fn epitaph(&self, poster: &Poster, scene: &mut Scene) {
        poster::epitaph(&self.art, poster, scene);
    }
}

#[derive(Clone)]
struct Run {
    rules: Rules,
    effects: Effects,
    art: Arc<Art>,
}

impl Program for Run {
    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
    }

    fn view(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, &self.art, surroundings, scene);
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        bot::drive(&self.rules, skill, controls);
    }

    fn phase(&self) -> Phase {
        match self.effects.death {
            None => Phase::Playing,
            Some(death) if death.ticks < look::DEATH_TICKS => Phase::Ending,
            Some(_) => Phase::Over,
        }
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        vec![
            Statistic { label: "TOP SPEED", value: format!("{:.1}x", hud::shown_speed(&self.rules)) },
            Statistic { label: "BEST COMBO", value: format!("{}x", self.rules.combo) },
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
