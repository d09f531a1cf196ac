//! A crash that happens again and again, with as much flash and shake as the settings allow.

use engine::drawing::{disc, regular};
use engine::game::Comfort;
use engine::input::Input;
use engine::random::Random;
use engine::spectacle::{Flash, Jolt, Shake, Since};
use engine::style::{CYAN, MUTED, NIGHT, PINK, PURPLE, caption};
use engine::{TICK_SECONDS, TICKS_PER_SECOND, ease};
use raster::internal::SceneExtras;
use raster::{Color, Point, Rect, Scene, Shape, point};

const ROUND_TICKS: u32 = 100;
const CRASH_TICK: u32 = 50;
/// It then stands still, so that an idle screen costs nothing.
const RESTING_AFTER_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// As strong as the Dodger's strongest.
const FLASH: Flash = Flash { color: PINK, opacity: 0.4, seconds: 0.4 };
const JOLT: Jolt = Jolt { strength: 0.025, seconds: 0.3 };
/// The sample is a detail of a game's stage, and shakes as far as that would.
const GAME_STAGE: Point = point(960.0, 540.0);
const SHARDS: usize = 9;
const SHARD_SECONDS: f32 = 0.6;

#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// Into the round. It rests at 0.
    tick: u32,
    idle_ticks: u32,
    shake: Shake,
}

impl Sample {
    /// A round starts only while it `is_wanted`, and always finishes.
    pub fn tick(&mut self, is_wanted: bool, input: &Input) {
        self.idle_ticks = if input.is_busy() { 0 } else { self.idle_ticks.saturating_add(1) };
        if self.tick > 0 || is_wanted && self.idle_ticks < RESTING_AFTER_TICKS {
            self.tick = (self.tick + 1) % ROUND_TICKS;
        }
        self.shake.advance(TICK_SECONDS);
        if self.tick == CRASH_TICK {
            self.shake.start(JOLT, &mut Random::new(0, "sample"));
        }
    }

    pub fn view(&self, bounds: Rect, comfort: Comfort, scene: &mut Scene) {
        let crash = self.tick.checked_sub(CRASH_TICK);
        let since = crash.map_or(Since::NEVER, |ticks| Since { seconds: ticks as f32 * TICK_SECONDS });
        scene.inset(bounds, point(bounds.width, bounds.height), |scene| {
            let (stage, target) = (scene.stage(), scene.stage().at(0.4, 0.5));
            scene.camera(self.shake.offset(GAME_STAGE) * comfort.shake, 1.0, target);
            scene.layer("sample");
            scene.grid(NIGHT, PURPLE.faded(0.35), 28.0, 1.0);
            scene.particle(target, 42.0, CYAN.faded(0.6).additive());
            disc(target, 14.0, CYAN, scene);
            disc(target, 9.0, Color::WHITE, scene);
            if crash.is_none() {
                let progress = self.tick as f32 / CRASH_TICK as f32;
                let place = stage.at(0.88, 0.5).mixed(target + point(24.0, 0.0), progress * progress);
                spike(place, 15.0, -6.0 * progress, 1.0, scene);
            } else {
                let flown = ease::out(since.progress(SHARD_SECONDS));
                for shard in 0..SHARDS {
                    let way = Point::towards(std::f32::consts::TAU * shard as f32 / SHARDS as f32);
                    spike(target + way * (20.0 + 60.0 * flown), 5.0, shard as f32, 1.0 - flown, scene);
                }
            }
            scene.fixed_layer("sample");
            scene.flash(FLASH.color(since).faded(comfort.flash));
            scene.text("SAMPLE", caption(12.0, MUTED), stage.at(0.0, 1.0) + point(40.0, -14.0));
        });
        scene.fill(Shape::rounded(bounds, 3.0).stroked(1.5), PURPLE);
    }
}

fn spike(centre: Point, radius: f32, angle: f32, opacity: f32, scene: &mut Scene) {
    scene.particle(centre, 2.4 * radius, PINK.faded(0.5 * opacity).additive());
    scene.fill(Shape::polygon(&regular(centre, radius, 3, angle)), PINK.faded(opacity));
}
