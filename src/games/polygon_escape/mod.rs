//! Polygon Escape: a robot fights its way out of a simulation, gathering guns, a field and tech.

mod bosses;
mod bot;
mod build;
mod effects;
mod fields;
mod geometry;
mod guns;
mod harm;
mod hazards;
mod levels;
mod machinery;
mod minds;
mod mobs;
mod motion;
mod offers;
mod physics;
mod pickups;
mod poster;
mod robot;
mod rules;
mod shots;
mod sounds;
mod tech;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod view;
mod world;

use serde_json::{Value, json};

use crate::engine::TICKS_PER_SECOND;
use crate::engine::input::{Control, Controls, Input};
use crate::engine::memory::{Memory, Note};
use crate::engine::program::{
    Cartridge, DEFEAT, Genre, Gesture, Label, Phase, Players, Poster, Program, Setup, Skill, Statistic,
    Surroundings, source_files,
};
use crate::engine::sound::{Effect, Music};
use crate::raster::Scene;
use bot::Bot;
use effects::Effects;
use rules::{Event, Mode, Outcome, Rules};

const ENDING_TICKS: u32 = 150;
/// How many training rooms have been finished, counting repeats.
const ROOMS_DONE: &str = "polygon-escape.rooms";

const LABEL: Label = Label {
    genre: Genre::Campaign,
    id: "polygon-escape",
    title: "Polygon Escape",
    blurb: "Build a robot. Fight your way out.",
    rules_revision: tuning::RULES_REVISION,
    landscape_stage: tuning::STAGE,
    portrait_stage: None,
    most_players: Players::One,
    busy_tick: 80 * TICKS_PER_SECOND as u64,
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right, Control::Down]), "move, crouch"),
        (Gesture::Keys(&[Control::A, Control::B]), "jump, fire"),
        (Gesture::Keys(&[Control::C, Control::D]), "field, gun"),
        (Gesture::AtDesk("Mouse"), "aim, fire, field"),
    ],
    lessons: [
        "Reach the exit. The gun aims itself.",
        "Hold the field to deflect or lift.",
        "Take orbs. Each offers one upgrade of three.",
    ],
    last_words: DEFEAT,
    title_theme: &sounds::MENU,
    results_theme: &sounds::MENU,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "robot.rs",
        "motion.rs",
        "guns.rs",
        "shots.rs",
        "fields.rs",
        "tech.rs",
        "build.rs",
        "offers.rs",
        "pickups.rs",
        "harm.rs",
        "mobs.rs",
        "bosses.rs",
        "minds.rs",
        "hazards.rs",
        "levels.rs",
        "maps/intro.txt",
        "maps/lab.txt",
        "maps/vats.txt",
        "maps/reservoir.txt",
        "maps/reactor.txt",
        "maps/gauntlet.txt",
        "maps/final.txt",
        "maps/training-legs.txt",
        "maps/training-throw.txt",
        "maps/training-deflect.txt",
        "maps/training-shoot.txt",
        "world.rs",
        "terrain.rs",
        "machinery.rs",
        "physics.rs",
        "geometry.rs",
        "bot/mod.rs",
        "bot/atlas.rs",
        "bot/taste.rs",
        "effects.rs",
        "view/mod.rs",
        "view/backdrops.rs",
        "view/scenery.rs",
        "view/robot.rs",
        "view/mobs.rs",
        "view/gunfire.rs",
        "view/shapes.rs",
        "view/hud.rs",
        "view/menus.rs",
        "poster.rs",
        "sounds.rs",
        "mod.rs"
    ],
};

pub struct PolygonEscape;

impl Cartridge for PolygonEscape {
    fn label(&self) -> &'static Label {
        &LABEL
    }

    fn start(&self, setup: &Setup) -> Box<dyn Program> {
        Box::new(Run::new(Rules::new(setup), setup.seed))
    }

    /// From the first room that has not been finished, and after the last from the start again.
    fn training(&self, memory: &Memory) -> Option<Box<dyn Program>> {
        let rooms = levels::training();
        let first = memory.count(ROOMS_DONE).rem_euclid(rooms.len() as i64) as usize;
        Some(Box::new(Run::new(Rules::on(rooms, first, Mode::Training, &Setup::default()), 0)))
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

impl Rules {
    fn last_words(&self) -> &'static str {
        match (self.outcome, self.mode) {
            (Some(Outcome::Victory), Mode::Training) => "TRAINED",
            (Some(Outcome::Victory), _) => "ESCAPED",
            _ => LABEL.last_words,
        }
    }
}

#[derive(Clone)]
struct Run {
    rules: Rules,
    effects: Effects,
    bot: Bot,
    notes: Vec<Note>,
}

impl Run {
    fn new(rules: Rules, seed: u64) -> Run {
        Run { rules, effects: Effects::new(seed), bot: Bot::default(), notes: Vec::new() }
    }
}

impl Program for Run {
    fn tick(&mut self, input: &Input) {
        let cleared = self.rules.cleared;
        self.rules.tick(input);
        self.effects.tick(&self.rules);
        let has_finished_a_room = self.rules.mode == Mode::Training && self.rules.cleared > cleared;
        self.notes = has_finished_a_room
            .then(|| Note::Add { name: ROOMS_DONE.into(), amount: 1 })
            .into_iter()
            .collect();
    }

    fn view(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, surroundings, scene);
    }

    fn view_paused(&self, scene: &mut Scene) {
        view::menus::build(&self.rules.build, scene);
    }

    fn is_choosing(&self) -> bool {
        self.rules.offer.is_some()
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        for effect in self
            .rules
            .events
            .iter()
            .filter_map(sounds::of_event)
            .chain(self.rules.cues.iter().filter_map(sounds::of_cue))
        {
            // Twelve of one sound at once would only be loud.
            if !effects.iter().any(|known| std::ptr::eq(*known, effect)) {
                effects.push(effect);
            }
        }
    }

    fn hushes(&self) -> bool {
        self.rules.events.iter().any(|event| matches!(event, Event::LevelStart { .. }))
    }

    fn music(&self) -> Option<Music> {
        self.rules
            .world
            .boss()
            .filter(|boss| boss.memory_ticks > 0 && self.rules.outcome.is_none())
            .map(|_| Music::of(&sounds::BOSS))
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        self.bot.drive(&self.rules, skill, controls);
    }

    fn phase(&self) -> Phase {
        Phase::after(self.effects.ticks_over, ENDING_TICKS)
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        let seconds = self.rules.tick / u64::from(TICKS_PER_SECOND);
        vec![
            Statistic {
                label: "LEVELS",
                value: format!("{}/{}", self.rules.cleared, self.rules.course.len()),
            },
            Statistic { label: "KILLS", value: self.rules.kills.to_string() },
            Statistic { label: "TIME", value: format!("{}:{:02}", seconds / 60, seconds % 60) },
        ]
    }

    fn last_words(&self) -> Option<&'static str> {
        Some(self.rules.last_words())
    }

    fn notes(&self) -> &[Note] {
        &self.notes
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
