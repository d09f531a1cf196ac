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
mod sounds;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use std::sync::Arc;

use serde_json::{Value, json};

pub use art::Faces;

use crate::engine::input::{Control, Controls, Input};
use crate::engine::program::{
    Cartridge, DEFEAT, Genre, Gesture, Label, Phase, Players, Poster, Program, Setup, Skill, Statistic,
    Surroundings, source_files,
};
use crate::engine::sound::{Effect, Music};
use crate::raster::Scene;
use art::Art;
use effects::Effects;
use rules::Rules;

const LABEL: Label = Label {
    genre: Genre::Arcade,
    id: "dodger",
    title: "Nick Land Dodger",
    blurb: "Dodge a future that keeps falling.",
    rules_revision: tuning::RULES_REVISION,
    landscape_stage: tuning::LANDSCAPE.stage(),
    portrait_stage: Some(tuning::PORTRAIT.stage()),
    most_players: Players::One,
    busy_tick: (tuning::TOP_SPEED - 1) * tuning::TICKS_PER_SPEED,
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right]), "dodge"),
        (Gesture::AtDesk("Hold the mouse on a side"), "dodge"),
        (Gesture::AtDesk("P or Esc"), "pause"),
    ],
    lessons: [
        "Glyphs fall. One touch ends the run.",
        "Every second alive is a point.",
        "It speeds up, but a way out is always there.",
    ],
    last_words: DEFEAT,
    title_theme: &sounds::MENU,
    results_theme: &sounds::GAME_OVER,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "field.rs",
        "escape.rs",
        "bot.rs",
        "effects.rs",
        "look.rs",
        "view.rs",
        "backdrop.rs",
        "hud.rs",
        "poster.rs",
        "sounds.rs",
        "art/face.rs",
        "art/cloak.rs",
        "art/city.rs",
        "art/pen.rs",
        "art/mod.rs",
        "mod.rs"
    ],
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

    fn icon(&self, scene: &mut Scene) {
        poster::icon(&self.art, scene);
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

    fn sounds(&self, effects: &mut Vec<Effect>) {
        effects.extend(self.rules.events.iter().filter_map(sounds::effect));
    }

    fn music(&self) -> Option<Music> {
        (!self.rules.is_over).then(|| sounds::play_theme(self.rules.speed()))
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
