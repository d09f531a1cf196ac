//! Draws a run, back to front. Whatever can harm the robot comes last, so nothing hides it.

pub mod backdrops;
mod gunfire;
pub mod hud;
pub mod menus;
pub mod mobs;
pub mod robot;
mod scenery;
pub mod shapes;

use super::effects::{Effects, RING_SECONDS};
use super::pickups::Prize;
use super::rules::{Outcome, Rules};
use super::tuning::STAGE;
use engine::drawing::circle;
use engine::ease;
use engine::game::Surroundings;
use raster::{Color, Point, Rect, Scene, Shape};

pub const INK: Color = Color::hex(0x1a1e2a);
pub const SHIELD_BLUE: Color = Color::hex(0x1890f0);
pub const ALARM: Color = Color::hex(0xe82840);
const ARRIVAL_SECONDS: f32 = 0.5;
/// What is this far outside the view may still reach into it.
const VIEW_MARGIN: f32 = 160.0;

/// Its letter, and its colour.
pub fn prize_look(prize: Prize) -> (&'static str, Color) {
    let (letter, color) = [
        ("G", 0x3858d8),
        ("F", 0x0098c8),
        ("T", 0x9c44e0),
        ("R", 0xe850a0),
        ("+", 0x18a858),
        ("A", 0x586078),
    ][prize as usize];
    (letter, Color::hex(color))
}

pub fn view(rules: &Rules, effects: &Effects, surroundings: &Surroundings, scene: &mut Scene) {
    let (world, comfort, camera) = (&rules.world, surroundings.comfort, rules.robot.camera);
    let (backdrop, window) = (world.leg.level.backdrop, Rect::around(camera, STAGE.x, STAGE.y));
    let nearby = window.grown(VIEW_MARGIN);
    scene.camera(STAGE * 0.5 - camera + effects.spectacle.shake_offset(STAGE, comfort), 1.0, STAGE * 0.5);
    backdrop.view(camera - world.terrain.bounds().centre(), effects.seconds, scene);
    scenery::behind(rules, nearby, surroundings.equipment, effects.seconds, scene);
    scene.layer("robot");
    if rules.outcome != Some(Outcome::Death) {
        robot::view(rules, effects, scene);
    }
    scenery::in_front(world, window.grown(24.0), effects.seconds, scene);

    scene.layer("pickups");
    for pickup in world.pickups.iter().filter(|pickup| nearby.contains(pickup.position)) {
        shapes::orb(
            pickup.prize,
            pickup.position + Point::towards(2.4 * effects.seconds + pickup.position.x) * 2.0,
            1.0 - 0.5 * ease::progress(pickup.unripe_ticks as f32, 20.0),
            scene,
        );
    }
    debris(effects, scene);
    scene.layer("mobs");
    world
        .mobs
        .iter()
        .filter(|mob| nearby.grown(VIEW_MARGIN).contains(mob.pose.position))
        .for_each(|mob| mobs::view(mob, world, scene));
    gunfire::view(rules, nearby, effects.seconds, scene);

    scene.fixed_layer("washes");
    scene.flash(Color::hex(0x283c78).faded(0.16 * effects.stillness * comfort.flash));
    hud::view(rules, effects, comfort, scene);
    rules.offer.iter().for_each(|offer| menus::offer(offer, rules, surroundings.equipment, scene));
    scene.flash(backdrop.air.faded(1.0 - effects.arrival.progress(ARRIVAL_SECONDS)));
}

fn debris(effects: &Effects, scene: &mut Scene) {
    scene.layer("debris");
    for ring in &effects.rings {
        let progress = ring.since.progress(RING_SECONDS);
        let radius = ring.radius * ease::between(0.92, 1.0, ease::out(progress));
        scene.fill(circle(ring.centre, radius).stroked(5.0 * (1.0 - progress)), ring.color);
    }
    for shard in &effects.shards {
        let corners = [0.0, 2.3, 3.9].map(|turn| {
            shard.position + Point::towards(shard.angle + turn) * (shard.size * (2.0 * shard.life).min(1.0))
        });
        scene.fill(Shape::polygon(&corners), shard.color);
    }
}
