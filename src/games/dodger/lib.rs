//! Nick Land Dodger: step out of the way of glyphs that fall ever faster.
//!
//! This crate is a part of `neon-cabinet`, and has no API of its own: any release may change it.

mod art;
mod bot;
mod effects;
mod ghost;
mod goals;
mod look;
mod poster;
mod rules;
mod sounds;
#[cfg(test)]
mod tests;
mod view;

use serde_json::Value;

use art::Art;
use art::wardrobe::RIVALS;
use effects::Effects;
use engine::TICKS_PER_SECOND;
use engine::game::{
    Game, Gesture, Ghosts, Label, Phase, Purpose, Skill, Start, Statistic, Steering, Surroundings, Thumbs,
    Verdict,
};
use engine::input::{Control, Controls, Input, Player};
use engine::replay::Replay;
use engine::setup::{Players, Setup};
use engine::sound::{Effect, Music};
use engine::source_files;
use ghost::Ghost;
use raster::{Rect, Scene};
use rules::field::Variant;
use rules::{Rules, practice, trace, tuning};

static LABEL: Label = Label {
    blurb: "Dodge a future that keeps falling.",
    modes: &[goals::CLASSIC, goals::MELTDOWN],
    most_players: Players::Two,
    ghosts: Ghosts::OnPlayedSeeds,
    has_sudden_death: true,
    racks: &goals::RACKS,
    landscape_stage: tuning::LANDSCAPE.stage(),
    portrait_stage: Some(tuning::PORTRAIT.stage()),
    busy_tick: Variant::Classic.tick_of_speed(tuning::TOP_SPEED),
    controls: &[
        (Gesture::Keys(&[Control::Left, Control::Right]), "dodge"),
        (Gesture::AtDesk("Hold the mouse on a side"), "dodge"),
        (Gesture::AtDesk("{P} or Esc"), "pause"),
    ],
    thumbs: Thumbs::only(Steering::Sideways),
    lessons: &[
        "Glyphs fall. One touch ends the run.",
        "Every second alive is a point.",
        "It speeds up, but a way out is always there.",
    ],
    bot_scores: goals::BOT_SCORES,
    icon: poster::icon,
    logo: Some(&art::logo::LOGO),
    title_picture: poster::title,
    title_theme: &sounds::menus::MENU,
    results_theme: &sounds::menus::GAME_OVER,
    source: source_files![
        "rules/mod.rs",
        "rules/escape.rs",
        "rules/event.rs",
        "rules/field.rs",
        "rules/heat.rs",
        "rules/practice.rs",
        "rules/rain.rs",
        "rules/runner.rs",
        "rules/trace.rs",
        "rules/tuning.rs",
        "rules/formation/mod.rs",
        "rules/formation/composer.rs",
        "rules/formation/shapes.rs",
        "rules/formation/way.rs",
        "goals.rs",
        "ghost.rs",
        "bot/mod.rs",
        "bot/daring.rs",
        "bot/outlook.rs",
        "bot/senses.rs",
        "effects/mod.rs",
        "effects/figure.rs",
        "effects/slam.rs",
        "look.rs",
        "view/mod.rs",
        "view/backdrop.rs",
        "view/bits.rs",
        "view/hud.rs",
        "view/labels.rs",
        "view/last_moment.rs",
        "view/player.rs",
        "view/signs.rs",
        "view/singularity.rs",
        "view/skies.rs",
        "sounds/mod.rs",
        "sounds/classic.rs",
        "sounds/meltdown.rs",
        "sounds/menus.rs",
        "sounds/theme.rs",
        "art/mod.rs",
        "art/city.rs",
        "art/cloak.rs",
        "art/face.rs",
        "art/glyph.rs",
        "art/logo.rs",
        "art/wardrobe.rs",
        "poster.rs",
        "lib.rs"
    ],
    ..Label::new("dodger", "Nick Land Dodger")
};

#[derive(Clone)]
pub struct Dodger {
    rules: Rules,
    effects: Effects,
    ghost: Option<Ghost>,
    sky: usize,
    seed: u64,
}

impl Game for Dodger {
    fn label() -> &'static Label {
        &LABEL
    }

    fn new(start: &Start) -> Dodger {
        let rules = match start.purpose {
            Purpose::Practice { from_tick } => practice::start(&start.setup, from_tick),
            Purpose::Play | Purpose::Training | Purpose::Custom => Rules::new(&start.setup),
        };
        let outfit = LABEL.outfit(start.memory).0;
        let cloak = outfit[goals::CLOAK_RACK];
        let arts = [Art { sheet: start.faces, cloak }, Art { sheet: None, cloak: RIVALS[cloak] }];
        let seed = start.setup.seed;
        let effects = Effects::new(seed, &rules, arts, start.best);
        Dodger { rules, effects, ghost: None, sky: outfit[goals::SKY_RACK], seed }
    }

    fn tick(&mut self, input: &Input) {
        self.rules.tick(input);
        self.effects.tick(&self.rules);
        if let Some(ghost) = &mut self.ghost {
            ghost.catch_up(self.rules.rain.tick);
        }
    }

    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene) {
        view::view(&self.rules, &self.effects, self.ghost.as_ref(), self.sky, surroundings, scene);
    }

    fn draw_last_moment(&self, room: Rect, scene: &mut Scene) {
        view::last_moment::view(&self.rules, &self.effects, room, scene);
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        sounds::add_effects(&self.rules, effects);
        if self.effects.has_just_passed_best {
            effects.push(sounds::PASSING_THE_BEST);
        }
    }

    fn music(&self) -> Option<Music> {
        sounds::music(&self.rules, self.seed)
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        bot::drive(&self.rules, skill, controls);
    }

    fn add_ghost(&mut self, setup: &Setup, rival: &Replay) -> Result<(), &'static str> {
        self.ghost = Some(Ghost::new(setup, rival));
        Ok(())
    }

    fn phase(&self) -> Phase {
        // The tick of the hit is the first of them.
        self.effects.spectacle.phase(look::DEATH_TICKS + 1)
    }

    fn score(&self) -> u64 {
        self.rules.score()
    }

    fn winner(&self) -> Option<Player> {
        self.rules.winner()
    }

    fn verdict(&self) -> Verdict {
        let has_escaped =
            self.rules.rain.variant == Variant::Meltdown && self.rules.rain.tick > tuning::LOOP_TICKS;
        match self.winner() {
            Some(Player::One) => Verdict::good("P1 WINS"),
            Some(Player::Two) => Verdict::good("P2 WINS"),
            None if self.rules.is_for_two() => Verdict::good("A DRAW"),
            None if has_escaped && self.rules.is_ranked => Verdict::good("ESCAPED"),
            None => Verdict::DEFEAT,
        }
    }

    fn statistics(&self) -> Vec<Statistic> {
        let leader = self.rules.leader();
        let seconds = self.rules.rain.tick as f64 / f64::from(TICKS_PER_SECOND);
        let top_speed = Statistic::new("TOP SPEED", format!("{:.1}x", view::hud::shown_speed(&self.rules)));
        let [second, third] = match (&self.rules.runners[..], self.rules.rain.variant) {
            ([one, two], _) => [Statistic::new("P1", one.score), Statistic::new("P2", two.score)],
            (_, Variant::Classic) => [top_speed, Statistic::new("BEST COMBO", format!("{}x", leader.combo))],
            (_, Variant::Meltdown) => [top_speed, Statistic::new("GRAZES", leader.heat.grazes)],
        };
        vec![Statistic::new("SECONDS", format!("{seconds:.2}")), second, third]
    }

    fn hash(&self) -> u64 {
        trace::hash(&self.rules)
    }

    fn events(&self) -> Vec<Value> {
        trace::events(&self.rules)
    }

    fn state(&self) -> Value {
        trace::state(&self.rules)
    }
}
