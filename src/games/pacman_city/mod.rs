//! Pacman City: eat a city's dots against a two-minute clock, with four ghosts on the streets.

mod bot;
mod city;
mod effects;
mod figures;
mod ghosts;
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

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::engine::input::{Control, Controls, Input};
use crate::engine::program::{
    Cartridge, DEFEAT, Genre, Gesture, Label, Phase, Players, Poster, Program, Setup, Skill, Statistic,
    Surroundings, source_files,
};
use crate::engine::sound::{Effect, Music};
use crate::raster::{Image, Scene};
use bot::Bot;
use effects::Effects;
use rules::Rules;

const LABEL: Label = Label {
    genre: Genre::Arcade,
    id: "pacman-city",
    title: "Pacman City",
    blurb: "Eat the whole city in two minutes.",
    rules_revision: tuning::RULES_REVISION,
    landscape_stage: tuning::STAGE,
    portrait_stage: None,
    most_players: Players::One,
    busy_tick: 600,
    controls: &[
        (Gesture::Keys(&[Control::Up, Control::Left, Control::Down, Control::Right]), "steer"),
        (Gesture::AtDesk("Drag the joystick"), "steer"),
        (Gesture::AtDesk("P or Esc"), "pause"),
    ],
    lessons: [
        "Eat all you can in two minutes.",
        "Keep away from the four ghosts.",
        "After a golden pellet, you can eat them.",
    ],
    last_words: DEFEAT,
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
        "sounds.rs",
        "mod.rs"
    ],
};

/// Made when it is first shown, so a run without a screen never makes it.
type City = Arc<LazyLock<Image>>;

pub struct PacmanCity {
    city: City,
}

impl PacmanCity {
    pub fn new() -> PacmanCity {
        PacmanCity { city: Arc::new(LazyLock::new(city::draw)) }
    }
}

impl Cartridge for PacmanCity {
    fn label(&self) -> &'static Label {
        &LABEL
    }

    fn start(&self, setup: &Setup) -> Box<dyn Program> {
        let rules = Rules::new(setup);
        Box::new(Run {
            effects: Effects::new(setup.seed, &rules),
            rules,
            bot: Bot::default(),
            city: self.city.clone(),
        })
    }

    fn icon(&self, scene: &mut Scene) {
        poster::icon(scene);
    }

    fn title(&self, poster: &Poster, scene: &mut Scene) {
        poster::title(&self.city, poster, scene);
    }

    fn epitaph(&self, poster: &Poster, scene: &mut Scene) {
        poster::epitaph(poster, scene);
    }
}

#[derive(Clone)]
struct Run {
    rules: Rules,
    effects: Effects,
    bot: Bot,
    city: City,
}

impl Program for Run {
    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules, input);
    }

    fn view(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, &self.city, surroundings, scene);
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
        Phase::after(self.effects.ticks_over, look::ENDING_TICKS)
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        let figures = [
            ("DOTS", self.rules.dots_eaten),
            ("GHOSTS", self.rules.ghosts_eaten),
            ("LEVEL", self.rules.level.into()),
        ];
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
