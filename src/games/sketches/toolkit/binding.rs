//! Binds a sketch into the cabinet, as a book is bound: the cover, the first page and the last.

use serde_json::{Value, json};

use super::puppet::Puppet;
use super::story::FADE_TICKS;
use super::{Hand, MIDDLE, STAGE, Story, Walkthrough};
use engine::digest::Digest;
use engine::ease;
use engine::game::{Game, Label, Phase, Skill, Start, Surroundings};
use engine::input::{Controls, Input};
use engine::memory::{Memory, Note};
use engine::sound::{Effect, Music};
use raster::internal::SceneExtras;
use raster::{Color, Rect, Scene, Shape, Text, point};

const WELCOME: &str = "Press ESC to end this adventure.";
const WELCOME_SECONDS: f32 = 3.5;
const WELCOME_FADE_SECONDS: f32 = 0.6;

#[derive(Clone)]
pub struct Visit<S: Walkthrough> {
    pub sketch: S,
    pub story: Story<S::Beat>,
    hand: Hand,
    puppet: Puppet,
}

impl<S: Walkthrough> Visit<S> {
    pub fn begin(seed: u64, memory: Memory) -> Visit<S> {
        let mut story = Story::new(S::LABEL.id.0, S::FIRST_BEAT, seed, memory);
        Visit { sketch: S::open(&mut story), story, hand: Hand::AWAY, puppet: Puppet::IDLE }
    }

    pub fn follow(&mut self, route: S::Route, controls: &mut Controls) {
        self.puppet.drive(|| self.sketch.next_move(&self.story, route), controls);
    }

    fn welcome(&self, scene: &mut Scene) {
        let opacity = 1.0 - ease::progress(self.story.clock() - WELCOME_SECONDS, WELCOME_FADE_SECONDS);
        if opacity > 0.0 {
            let (style, centre) = (Text::new(16.0, Color::WHITE.faded(opacity)), point(MIDDLE.x, 26.0));
            let plate = Rect::around(centre, style.width(WELCOME) + 32.0, 30.0);
            scene.fill(Shape::rounded(plate, 15.0), Color::BLACK.faded(0.7 * opacity));
            scene.text(WELCOME, style, centre);
        }
    }
}

impl<S: Walkthrough> Game for Visit<S> {
    fn label() -> &'static Label {
        &const { Label { icon: |_, scene| S::icon(scene), spoiler_tick: S::SPOILER_TICK, ..*S::LABEL } }
    }

    fn new(start: &Start) -> Visit<S> {
        Visit::begin(start.setup.seed, start.memory.clone())
    }

    fn tick(&mut self, input: &Input) {
        self.story.begin_tick();
        self.hand = self.hand.after(input);
        match &mut self.story.ending {
            Some((_, ticks)) => *ticks = ticks.saturating_add(1),
            None => self.sketch.tick(&mut self.story, &self.hand),
        }
    }

    fn draw(&self, surroundings: &Surroundings, scene: &mut Scene) {
        let shake = self.story.shake.offset(point(STAGE.width, STAGE.height)) * surroundings.comfort.shake;
        let shot = self.sketch.shot(&self.story);
        scene.camera(shake + (MIDDLE - shot.centre), shot.zoom, shot.centre);
        scene.layer("sketch");
        self.sketch.draw(&self.story, scene);
        scene.fixed_layer("binding");
        scene.flash(self.sketch.flash(&self.story).faded(surroundings.comfort.flash));
        self.welcome(scene);
        scene.flash(
            Color::BLACK.faded(self.story.ending.map_or(0.0, |(_, ticks)| ticks as f32 / FADE_TICKS as f32)),
        );
    }

    fn sounds(&self, effects: &mut Vec<Effect>) {
        effects.extend(&self.story.sounds);
    }

    fn music(&self) -> Option<Music> {
        self.sketch.music(&self.story).filter(|_| self.story.ending.is_none())
    }

    fn asks_for_text(&self) -> bool {
        self.sketch.asks_for_text(&self.story)
    }

    fn notes(&self) -> &[Note] {
        &self.story.notes
    }

    fn drive(&mut self, skill: Skill, controls: &mut Controls) {
        self.follow(S::ROUTES[(Skill::Perfect as usize - skill as usize) % S::ROUTES.len()], controls);
    }

    fn phase(&self) -> Phase {
        if self.story.ending.is_some_and(|(_, ticks)| ticks >= FADE_TICKS) {
            Phase::Over
        } else {
            Phase::Playing
        }
    }

    fn hash(&self) -> u64 {
        Digest::EMPTY
            .bytes(self.state().to_string().as_bytes())
            .numbers(&[self.story.random.clone().word()])
            .finish()
    }

    fn events(&self) -> Vec<Value> {
        let beats = self.story.new_beats.iter().map(|beat| json!({ "event": "beat", "name": beat }));
        let ending = self.story.ending.filter(|&(_, ticks)| ticks == FADE_TICKS);
        beats.chain(ending.map(|(name, _)| json!({ "event": "ending", "name": name }))).collect()
    }

    fn state(&self) -> Value {
        let mut scene = Scene::new(STAGE.width, STAGE.height);
        self.draw(&Surroundings::default(), &mut scene);
        let targets = self.sketch.targets(&self.story).into_iter();
        json!({
            "scene": self.story.beat,
            "text": scene.visible_lines().collect::<Value>(),
            "targets": targets.map(|target| json!({ "name": target.name, "x": target.centre().x.round() as i32, "y": target.centre().y.round() as i32 })).collect::<Value>(),
        })
    }
}
