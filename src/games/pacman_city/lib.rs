//! Pacman City: eat a city's dots against a two-minute clock, with four ghosts on the streets.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

mod bot;
mod effects;
mod logo;
mod look;
mod poster;
mod rules;
mod sounds;
#[cfg(test)]
mod tests;
mod view;

use serde_json::Value;

use bot::Bot;
use effects::Effects;
use engine::game::{
    BotScores, Game, Gesture, Label, Phase, Skill, Start, Statistic, Steering, Surroundings, Thumbs, Verdict,
    as_json,
};
use engine::input::{Control, Controls, Input};
use engine::setup::Mode;
use engine::sound::{Effect, Music};
use engine::source_files;
use raster::{Rect, Scene};
use rules::event::Event;
use rules::{Rules, rush, tuning};

const BLURB: &str = "Eat the whole city in two minutes.";

static LABEL: Label = Label {
    blurb: BLURB,
    modes: &[Mode { blurb: BLURB, revision: tuning::RULES_REVISION, ..Mode::CLASSIC }, rush::RUSH],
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
    bot_scores: &[
        BotScores::landscape("classic", [(37, 3_290), (14, 3_990), (19, 4_500)]),
        BotScores::landscape("rush", [(15, 11_440), (23, 23_700), (14, 41_780)]),
    ],
    icon: poster::icon,
    logo: Some(&logo::LOGO),
    title_picture: poster::title,
    title_theme: &sounds::MENU,
    results_theme: &sounds::RESULTS,
    source: source_files![
        "rules/mod.rs",
        "rules/rush.rs",
        "rules/tuning.rs",
        "rules/event.rs",
        "rules/maze.rs",
        "rules/district.rs",
        "rules/steering.rs",
        "rules/ghosts.rs",
        "bot/mod.rs",
        "bot/errand.rs",
        "effects/mod.rs",
        "effects/lighting.rs",
        "look.rs",
        "view/mod.rs",
        "view/strip.rs",
        "view/beacons.rs",
        "view/city.rs",
        "view/buildings.rs",
        "view/brush.rs",
        "view/signs.rs",
        "view/figures.rs",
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
        view::view(&self.rules, &self.effects, surroundings, scene);
    }

    fn draw_last_moment(&self, room: Rect, scene: &mut Scene) {
        if self.rules.has_survived() { poster::triumph(room, scene) } else { poster::epitaph(room, scene) }
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        sounds::add_effects(&self.rules, effects);
    }

    fn music(&self) -> Option<Music> {
        sounds::music(&self.rules)
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        self.bot.drive(&self.rules, skill, controls);
    }

    fn phase(&self) -> Phase {
        let ticks = if self.rules.has_survived() { look::PARTY_TICKS } else { look::ENDING_TICKS };
        self.effects.spectacle.phase(ticks)
    }

    fn verdict(&self) -> Verdict {
        if self.rules.has_survived() { Verdict::good("TIME UP") } else { Verdict::DEFEAT }
    }

    fn score(&self) -> u64 {
        self.rules.score
    }

    fn statistics(&self) -> Vec<Statistic> {
        let ghosts = Statistic::new("GHOSTS", self.rules.ghosts_eaten);
        match &self.rules.rush {
            Some(rush) => vec![
                Statistic::new("DISTRICTS", rush.districts_cleared),
                ghosts,
                Statistic::new("IN A ROW", rush.longest_chain),
            ],
            None => vec![
                Statistic::new("DOTS", self.rules.dots_eaten),
                ghosts,
                Statistic::new("LEVEL", self.rules.level),
            ],
        }
    }

    fn hash(&self) -> u64 {
        self.rules.hash()
    }

    fn events(&self) -> Vec<Value> {
        // Classic's districts are only scenery, so its trace leaves them out.
        let is_traced =
            |event: &&Event| self.rules.rush.is_some() || !matches!(event, Event::DistrictCleared { .. });
        as_json(&self.rules.events.iter().filter(is_traced).collect::<Vec<_>>())
    }

    fn state(&self) -> Value {
        self.rules.state()
    }
}
