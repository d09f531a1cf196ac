//! Neon Wave: one or two comets ride out the same tides of enemies, on one score and one health.

mod bot;
mod effects;
mod event;
mod first_bot;
mod formation;
mod hazard;
mod hazard_view;
mod hud;
mod look;
mod mesh;
mod poster;
mod rules;
mod ship;
mod sounds;
#[cfg(test)]
mod tests;
mod tides;
mod tuning;
mod view;

use serde_json::Value;

use crate::edition::Edition;
use effects::Effects;
use engine::TICKS_PER_SECOND;
use engine::game::{
    BotScores, Game, Gesture, Label, Phase, Skill, Start, Statistic, Steering, Surroundings, Thumbs, Verdict,
    as_json,
};
use engine::input::{Control, Controls, Input};
use engine::setup::{Mode, Players};
use engine::sound::{Effect, Music};
use engine::source_files;
use raster::{Rect, Scene};
use rules::Rules;

static LABEL: Label = Label {
    blurb: "Dodge the waves, alone or together.",
    modes: &[Mode { revision: tuning::RULES_REVISION, older_revisions: &[1], ..Mode::CLASSIC }],
    landscape_stage: tuning::STAGE,
    most_players: Players::Two,
    busy_tick: 190 * TICKS_PER_SECOND as u64,
    controls: &[
        (Gesture::Keys(&[Control::Up, Control::Left, Control::Down, Control::Right]), "fly"),
        (Gesture::Keys(&[Control::A]), "blast"),
        (Gesture::AtDesk("Drag, right click"), "fly, blast"),
        (Gesture::AtDesk("{P} or Esc"), "pause"),
    ],
    thumbs: Thumbs { steering: Steering::EightWays, buttons: &[(Control::A, "blast")] },
    right_click: Some(Control::A),
    lessons: &[
        "Dodge for eight tides. Three hits end it.",
        "Pass close: sparks multiply, and charge a blast.",
        "Two players cut spikes with their tether.",
    ],
    bot_scores: &[BotScores::landscape("classic", [(19, 4_012), (25, 92_675), (40, 323_540)])],
    icon: poster::icon,
    logo: Some(&crate::logos::WAVE),
    title_picture: poster::title,
    title_theme: &sounds::MENU,
    results_theme: &sounds::GAME_OVER,
    source: source_files![
        "rules.rs",
        "tuning.rs",
        "tides.rs",
        "formation.rs",
        "hazard.rs",
        "event.rs",
        "../edition.rs",
        "bot.rs",
        "first_bot.rs",
        "effects.rs",
        "look.rs",
        "view.rs",
        "mesh.rs",
        "ship.rs",
        "hazard_view.rs",
        "hud.rs",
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

    fn draw_last_moment(&self, room: Rect, scene: &mut Scene) {
        poster::voyage(&self.rules, room, scene);
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        for effect in self.rules.events.iter().filter_map(|event| sounds::effect(event, &self.rules)) {
            // A whole wall may shatter on one tick.
            if !effects.iter().any(|&other| std::ptr::eq(other, effect)) {
                effects.push(effect);
            }
        }
    }

    fn music(&self) -> Option<Music> {
        (!self.rules.is_over()).then(|| sounds::music(&self.rules))
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        match self.rules.edition {
            Edition::First => first_bot::drive(&self.rules, skill, controls),
            Edition::Second => bot::drive(&self.rules, skill, controls),
        }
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

    fn verdict(&self) -> Verdict {
        if self.rules.health > 0 { Verdict::good("CALM SEA") } else { Verdict::DEFEAT }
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
