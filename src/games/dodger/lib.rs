//! Nick Land Dodger: step out of the way of glyphs that fall ever faster.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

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

use serde_json::Value;

use art::Art;
use effects::Effects;
use engine::game::{Game, Gesture, Label, Phase, Skill, Start, Statistic, Surroundings, as_json};
use engine::input::{Control, Controls, Input};
use engine::setup::Mode;
use engine::sound::{Effect, Music};
use engine::source_files;
use raster::Scene;
use rules::Rules;

static LABEL: Label = Label {
    blurb: "Dodge a future that keeps falling.",
    modes: &[Mode { revision: tuning::RULES_REVISION, ..Mode::CLASSIC }],
    landscape_stage: tuning::LANDSCAPE.stage(),
    portrait_stage: Some(tuning::PORTRAIT.stage()),
    busy_tick: (tuning::TOP_SPEED - 1) * tuning::TICKS_PER_SPEED,
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right]), "dodge"),
        (Gesture::AtDesk("Hold the mouse on a side"), "dodge"),
        (Gesture::AtDesk("P or Esc"), "pause"),
    ],
    lessons: &[
        "Glyphs fall. One touch ends the run.",
        "Every second alive is a point.",
        "It speeds up, but a way out is always there.",
    ],
    icon: poster::icon,
    title_picture: poster::title,
    results_picture: poster::epitaph,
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
        "art/mod.rs",
        "lib.rs"
    ],
    ..Label::new("dodger", "Nick Land Dodger")
};

#[derive(Clone)]
pub struct Dodger {
    rules: Rules,
    effects: Effects,
    art: Art,
}

impl Game for Dodger {
    fn label() -> &'static Label {
        &LABEL
    }

    fn new(start: &Start) -> Dodger {
        Dodger {
            rules: Rules::new(&start.setup),
            effects: Effects::new(start.setup.seed),
            art: Art { sheet: start.faces },
        }
    }

    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
    }

    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene) {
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
            Statistic::new("TOP SPEED", format!("{:.1}x", hud::shown_speed(&self.rules))),
            Statistic::new("BEST COMBO", format!("{}x", self.rules.combo)),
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
