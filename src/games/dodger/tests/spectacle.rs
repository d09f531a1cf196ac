use std::sync::Arc;

use super::*;
use crate::engine::program::{Phase, Program, Surroundings};
use crate::games::dodger::art::{Art, Expression};
use crate::games::dodger::effects::Effects;
use crate::raster::Scene;

fn run() -> Run {
    Run { rules: start(0, Orientation::Landscape), effects: Effects::new(0), art: Arc::new(Art::new(None)) }
}

fn wait(run: &mut Run, ticks: u32) {
    (0..ticks).for_each(|_| run.tick(Controls::default().tick()));
}

fn scene_of(run: &Run) -> Scene {
    let mut scene = Scene::new(960.0, 540.0);
    run.view(&Surroundings::default(), &mut scene);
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
    let hit_seconds = run.effects.seconds;
    wait(&mut run, 4);
    assert_eq!(run.effects.seconds, hit_seconds);
    wait(&mut run, 18);
    assert!((run.effects.seconds - hit_seconds - 0.3 * 0.3).abs() < 1e-4);
    assert_eq!(scene_of(&run).camera.map(|camera| camera.zoom), Some(1.1));
    wait(&mut run, 19);
    assert_eq!(run.phase(), Phase::Ending);
    wait(&mut run, 1);
    assert_eq!(run.phase(), Phase::Over);
}

#[test]
fn nothing_but_the_flash_is_drawn_over_a_hazard() {
    let (mut run, mut controls) = (run(), Controls::default());
    for _ in 0..2100 {
        run.drive(Skill::Perfect, &mut controls);
        run.tick(controls.tick());
        let scene = scene_of(&run);
        let mut from_bits =
            scene.operations.iter().map(|operation| operation.layer.name).skip_while(|&name| name != "bits");
        assert!(from_bits.all(|name| name == "bits" || name == "flash"));
        assert!(scene.characters.matches("CLOSE!").count() <= 1);
        assert_eq!(scene.missing_glyph(), None);
    }
}
