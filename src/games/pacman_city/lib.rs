//! Pacman City: eat a city's dots against a two-minute clock, with four ghosts on the streets.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

mod bot;
mod city;
mod effects;
mod figures;
mod ghosts;
mod logo;
mod look;
mod maze;
mod poster;
mod rules;
mod sounds;
mod steering;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use serde_json::Value;

use bot::Bot;
use effects::Effects;
use engine::game::{
    Game, Gesture, Label, Phase, Skill, Start, Statistic, Steering, Surroundings, Thumbs, as_json,
};
use engine::input::{Control, Controls, Input};
use engine::setup::Mode;
use engine::sound::{Effect, Music};
use engine::source_files;
use raster::Scene;
use rules::Rules;

static LABEL: Label = Label {
    blurb: "Eat the whole city in two minutes.",
    modes: &[Mode { revision: tuning::RULES_REVISION, ..Mode::CLASSIC }],
    landscape_stage: tuning::STAGE,
    controls: &[
        (Gesture::Keys(&[Control::Up, Control::Left, Control::Down, Control::Right]), "steer"),
        (Gesture::AtDesk("Drag the joystick"), "steer"),
        (Gesture::AtDesk("{P} or Esc"), "pause"),
    ],
    thumbs: Thumbs::only(Steering::FourWays),
    lessons: &[
        "Eat all you can in two minutes.",
        "Keep away from the four ghosts.",
        "After a golden pellet, you can eat them.",
    ],
    icon: poster::icon,
    logo: Some(&logo::LOGO),
    title_picture: poster::title,
    results_picture: poster::epitaph,
    title_theme: &sounds::MENU,
    results_theme: &sounds::GAME_OVER,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "maze.rs",
        "steering.rs",
        "ghosts.rs",
        "bot.rs",
        "effects.rs",
        "look.rs",
        "view.rs",
        "city.rs",
        "figures.rs",
        "poster.rs",
        "logo.rs",
        "sounds.rs",
        "lib.rs"
    ],
    ..Label::new("pacman-city", "Pacman City")
};

#[derive(Clone)]
pub struct PacmanCity {
    rules: Rules,
    effects: Effects,
    bot: Bot,
}

impl Game for PacmanCity {
    fn label() -> &'static Label {
        &LABEL
    }

    fn new(start: &Start) -> PacmanCity {
        let rules = Rules::new(&start.setup);
        PacmanCity { effects: Effects::new(start.setup.seed, &rules), rules, bot: Bot::default() }
    }

    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules, input);
    }

    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, &city::PICTURE, surroundings, scene);
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        effects.extend(self.rules.events.iter().map(|event| sounds::effect(event, &self.rules)));
    }

    fn music(&self) -> Option<Music> {
        sounds::music(&self.rules)
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        self.bot.drive(&self.rules, skill, controls);
    }

    fn phase(&self) -> Phase {
        self.effects.spectacle.phase(look::ENDING_TICKS)
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        vec![
            Statistic::new("DOTS", self.rules.dots_eaten),
            Statistic::new("GHOSTS", self.rules.ghosts_eaten),
            Statistic::new("LEVEL", self.rules.level),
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
