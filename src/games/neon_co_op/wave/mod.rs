//! Neon Wave: one or two comets dodge the same waves of spikes, on one score and one health.

mod bot;
mod effects;
mod look;
mod poster;
mod rules;
mod sounds;
mod swell;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use serde_json::{Value, json};

use crate::engine::TICKS_PER_SECOND;
use crate::engine::input::{Control, Controls, Input};
use crate::engine::program::{
    Cartridge, DEFEAT, Genre, Gesture, Label, Phase, Players, Poster, Program, Setup, Skill, Statistic,
    Surroundings, source_files,
};
use crate::engine::sound::{Effect, Music};
use crate::raster::Scene;
use effects::Effects;
use rules::Rules;

const LABEL: Label = Label {
    genre: Genre::Arcade,
    id: "neon-wave",
    title: "Neon Wave",
    blurb: "Dodge the waves, alone or together.",
    rules_revision: tuning::RULES_REVISION,
    landscape_stage: tuning::STAGE,
    portrait_stage: None,
    most_players: Players::Two,
    busy_tick: 3 * tuning::TICKS_PER_EXTRA_SPIKE,
    controls: &[
        (Gesture::Keys(&[Control::Up, Control::Left, Control::Down, Control::Right]), "fly"),
        (Gesture::Other("Pass close"), "+5"),
        (Gesture::AtDesk("P or Esc"), "pause"),
    ],
    lessons: [
        "Dodge the spikes. Arrows warn of each wave.",
        "Pass close to one for five points more.",
        "Three hits end it. Two players share them.",
    ],
    last_words: DEFEAT,
    title_theme: &sounds::MENU,
    results_theme: &sounds::GAME_OVER,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "bot.rs",
        "effects.rs",
        "look.rs",
        "view.rs",
        "swell.rs",
        "../sparks.rs",
        "../arena.rs",
        "../figures.rs",
        "../palette.rs",
        "poster.rs",
        "sounds.rs",
        "mod.rs",
        "../mod.rs"
    ],
};

pub struct NeonWave;

impl Cartridge for NeonWave {
    fn label(&self) -> &'static Label {
        &LABEL
    }

    fn start(&self, setup: &Setup) -> Box<dyn Program> {
        let rules = Rules::new(setup);
        Box::new(Run { effects: Effects::new(setup.seed, &rules), rules })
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
}

impl Program for Run {
    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
    }

    fn view(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, surroundings, scene);
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        effects.extend(self.rules.events.iter().map(sounds::effect));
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
        let figures =
            [("SECONDS", self.rules.tick / u64::from(TICKS_PER_SECOND)), ("SPARKS", self.rules.sparks)];
        figures.map(|(label, value)| Statistic { label, value: value.to_string() }).into()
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
