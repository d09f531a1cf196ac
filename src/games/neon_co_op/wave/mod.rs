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

use serde_json::Value;

use effects::Effects;
use engine::TICKS_PER_SECOND;
use engine::game::{
    Game, Gesture, Label, Phase, Skill, Start, Statistic, Steering, Surroundings, Thumbs, as_json,
};
use engine::input::{Control, Controls, Input};
use engine::setup::{Mode, Players};
use engine::sound::{Effect, Music};
use engine::source_files;
use raster::Scene;
use rules::Rules;

static LABEL: Label = Label {
    blurb: "Dodge the waves, alone or together.",
    modes: &[Mode { revision: tuning::RULES_REVISION, ..Mode::CLASSIC }],
    landscape_stage: tuning::STAGE,
    most_players: Players::Two,
    busy_tick: 3 * tuning::TICKS_PER_EXTRA_SPIKE,
    controls: &[
        (Gesture::Keys(&[Control::Up, Control::Left, Control::Down, Control::Right]), "fly"),
        (Gesture::Other("Pass close"), "+5"),
        (Gesture::AtDesk("{P} or Esc"), "pause"),
    ],
    thumbs: Thumbs::only(Steering::EightWays),
    lessons: &[
        "Dodge the spikes. Arrows warn of each wave.",
        "Pass close to one for five points more.",
        "Three hits end it. Two players share them.",
    ],
    icon: poster::icon,
    logo: Some(&crate::logos::WAVE),
    title_picture: poster::title,
    results_picture: poster::epitaph,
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
        "../logos.rs",
        "../palette.rs",
        "poster.rs",
        "sounds.rs",
        "mod.rs",
        "../lib.rs"
    ],
    ..Label::new("neon-wave", "Neon Wave")
};

#[derive(Clone)]
pub struct NeonWave {
    rules: Rules,
    effects: Effects,
}

impl Game for NeonWave {
    fn label() -> &'static Label {
        &LABEL
    }

    fn new(start: &Start) -> NeonWave {
        let rules = Rules::new(&start.setup);
        NeonWave { effects: Effects::new(start.setup.seed, &rules), rules }
    }

    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
    }

    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene) {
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
        self.effects.spectacle.phase(look::ENDING_TICKS)
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        vec![
            Statistic::new("SECONDS", self.rules.tick / u64::from(TICKS_PER_SECOND)),
            Statistic::new("SPARKS", self.rules.sparks),
        ]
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
