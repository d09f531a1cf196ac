//! The effects, and what lies over what.

use super::*;
use crate::art::{Art, Expression};
use crate::effects::Effects;
use engine::game::{Game, Phase, Surroundings};
use raster::Scene;
use raster::internal::{Glimpse, SceneExtras, missing_glyph};

fn run() -> Dodger {
    Dodger { rules: start(0, Orientation::Landscape), effects: Effects::new(0), art: Art { sheet: None } }
}

fn wait(run: &mut Dodger, ticks: u32) {
    (0..ticks).for_each(|_| run.tick(Controls::default().tick()));
}

fn scene_of(run: &Dodger) -> Scene {
    let mut scene = Scene::new(960.0, 540.0);
    run.draw(&Surroundings::default(), &mut scene);
    scene
}

#[test]
fn surprise_outlasts_a_point_and_anger_outranks_all() {
    let mut run = run();
    run.rules.bits.push(bit_at(560.0, 400.0, 0));
    wait(&mut run, 61);
    assert_eq!((run.rules.score, run.effects.expression), (1, Expression::Surprised));
    wait(&mut run, 40);
    assert_eq!(run.effects.expression, Expression::Normal);
    wait(&mut run, 20);
    assert_eq!(run.effects.expression, Expression::Happy);
    run.rules.bits.push(bit_at(480.0, 470.0, run.rules.tick));
    wait(&mut run, 100);
    assert_eq!(run.effects.expression, Expression::Angry);
}

#[test]
fn death_freezes_then_slows_then_zooms_and_takes_700_ms() {
    let mut run = run();
    run.rules.bits.push(bit_at(480.0, 470.0, 0));
    wait(&mut run, 1);
    let hit_seconds = run.effects.spectacle.seconds;
    wait(&mut run, 4);
    assert_eq!(run.effects.spectacle.seconds, hit_seconds);
    wait(&mut run, 18);
    assert!((run.effects.spectacle.seconds - hit_seconds - 0.3 * 0.3).abs() < 1e-4);
    assert_eq!(scene_of(&run).camera_in_force().map(|camera| camera.zoom), Some(1.1));
    wait(&mut run, 19);
    assert_eq!(run.phase(), Phase::Ending);
    wait(&mut run, 1);
    assert_eq!(run.phase(), Phase::Over);
}

/// Finds each hazard by its glyph and its place, so that no layer's name is taken on trust.
fn assert_only_the_flash_is_over_the_hazards(run: &Dodger, scene: &Scene) -> usize {
    let mut drawings = scene.glimpses().rev().peekable();
    while drawings.next_if(|drawing| *drawing == Glimpse::Flash).is_some() {}
    let tick = run.rules.tick;
    let hazards = || run.rules.bits.iter().filter(|bit| bit.progress != Progress::Dodged);
    for bit in hazards().rev() {
        let Some(Glimpse::Text(line, position)) = drawings.next() else {
            panic!("tick {tick}: something is drawn over a hazard");
        };
        assert_eq!(line, bit.glyph, "tick {tick}");
        assert_eq!(position.x, bit.x as f32, "tick {tick}");
    }
    hazards().count()
}

#[test]
fn nothing_but_the_flash_is_drawn_over_a_hazard() {
    // Well into top speed. Then the bot lets go, and he dies.
    const BOT_TICKS: u64 = 7200;
    for orientation in ORIENTATIONS {
        let mut run = Dodger { rules: start(0, orientation), ..run() };
        let mut controls = Controls::default();
        let stage = run.rules.field.stage();
        let mut most_hazards = 0;
        while run.phase() != Phase::Over {
            if run.rules.tick < BOT_TICKS {
                run.drive(Skill::Perfect, &mut controls);
            } else {
                controls = Controls::default();
            }
            run.tick(controls.tick());
            let mut scene = Scene::new(stage.x, stage.y);
            run.draw(&Surroundings::default(), &mut scene);
            most_hazards = most_hazards.max(assert_only_the_flash_is_over_the_hazards(&run, &scene));
            assert!(scene.characters().matches("CLOSE!").count() <= 1);
            assert_eq!(missing_glyph(scene.characters()), None);
        }
        assert!(run.rules.tick >= BOT_TICKS && most_hazards > 1, "{} {most_hazards}", run.rules.tick);
    }
}
