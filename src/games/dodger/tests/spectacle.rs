//! The effects, and what lies over what.

use super::*;
use crate::art::Expression;
use crate::art::wardrobe::CLOAKS;
use crate::goals::RACKS;
use crate::view::labels::plates;
use crate::view::skies::SKIES;
use engine::game::{Best, Phase, Surroundings};
use engine::goals::Style;
use raster::internal::{Glimpse, SceneExtras, missing_glyph};
use raster::{Frame, Rect, Renderer, Scene};

fn run() -> Dodger {
    game(Setup::default(), 0)
}

fn wait(run: &mut Dodger, ticks: u32) {
    (0..ticks).for_each(|_| run.tick(Controls::default().tick()));
}

fn scene_of(run: &Dodger) -> Scene {
    let stage = run.rules.rain.field.stage();
    let mut scene = Scene::new(stage.x, stage.y);
    run.draw(&Surroundings::default(), &mut scene);
    scene
}

#[test]
fn surprise_outlasts_a_point_and_anger_outranks_all() {
    let mut run = run();
    run.rules.rain.bits.push(bit_at(560.0, 400.0, 0));
    wait(&mut run, 61);
    assert_eq!((run.rules.score(), run.effects.figures[0].expression), (1, Expression::Surprised));
    wait(&mut run, 40);
    assert_eq!(run.effects.figures[0].expression, Expression::Normal);
    wait(&mut run, 20);
    assert_eq!(run.effects.figures[0].expression, Expression::Happy);
    run.rules.rain.bits.push(bit_at(480.0, 470.0, run.rules.rain.tick));
    wait(&mut run, 100);
    assert_eq!(run.effects.figures[0].expression, Expression::Angry);
}

#[test]
fn death_freezes_then_slows_then_zooms_and_takes_700_ms() {
    let mut run = run();
    run.rules.rain.bits.push(bit_at(480.0, 470.0, 0));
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
fn assert_only_the_two_numbers_are_over_the_hazards(run: &Dodger, scene: &Scene) -> usize {
    let rain = &run.rules.rain;
    let tick = rain.tick;
    let mut drawings = scene.glimpses().rev();
    for _ in 0..2 {
        let [Some(Glimpse::Text(_, number)), Some(Glimpse::Text(_, name)), Some(Glimpse::Other)] =
            [(); 3].map(|()| drawings.next())
        else {
            panic!("tick {tick}: the last things drawn are not a number, its name and its backing");
        };
        assert!(number.y.max(name.y) < 0.08 * rain.field.height as f32);
    }
    let killer = run.rules.runners[0].hit.map(|hit| hit.bit);
    let others = rain.hazards().rev().filter(|bit| !killer.is_some_and(|killer| killer.is(bit)));
    for bit in killer.iter().chain(others) {
        let Some(Glimpse::Text(line, position)) = drawings.next() else {
            panic!("tick {tick}: something is drawn over a hazard");
        };
        assert_eq!(line, bit.glyph, "tick {tick}");
        assert!((f64::from(position.x) - bit.x).abs() < 0.1 * bit.size, "tick {tick}");
    }
    rain.hazards().count()
}

fn overlap(first: Rect, second: Rect) -> bool {
    first.left < second.right()
        && second.left < first.right()
        && first.top < second.bottom()
        && second.top < first.bottom()
}

/// Returns how many labels are up.
fn assert_no_label_covers_another_or_his_hood(run: &Dodger) -> usize {
    let field = run.rules.rain.field;
    let mut taken: Vec<Rect> = Vec::new();
    for runner in &run.rules.runners {
        let centre = raster::point(field.player_x(runner.steps) as f32, field.player_y() as f32);
        taken.push(Rect::around(centre, field.player_width() as f32, field.player_height() as f32));
    }
    for (runner, figure) in run.rules.runners.iter().zip(&run.effects.figures) {
        for plate in plates(runner, figure, &run.rules) {
            assert!(
                !taken.iter().any(|&other| overlap(plate.bounds, other)),
                "tick {}: {plate:?}",
                run.rules.rain.tick
            );
            assert!(plate.bounds.left > -0.01 && plate.bounds.right() < field.width as f32 + 0.01);
            assert!(plate.bounds.bottom() < field.height as f32);
            taken.push(plate.bounds);
        }
    }
    taken.len() - run.rules.runners.len()
}

/// Shows `check` every tick of a run. A bot plays until well into top speed; then it lets go, and he dies.
fn watch(setup: Setup, mut check: impl FnMut(&Dodger)) {
    const BOT_TICKS: u64 = 7500;
    let mut run = game(setup, 0);
    let mut controls = Controls::default();
    while run.phase() != Phase::Over {
        if run.rules.rain.tick < BOT_TICKS {
            run.drive(Skill::Perfect, &mut controls);
        } else {
            controls = Controls::default();
        }
        run.tick(controls.tick());
        check(&run);
    }
    assert!(run.rules.rain.tick >= BOT_TICKS);
}

#[test]
fn nothing_but_the_score_and_the_best_is_drawn_over_a_hazard_and_the_killer_stays_to_the_end() {
    for (mode, orientation) in MODES.into_iter().flat_map(|mode| ORIENTATIONS.map(|way| (mode, way))) {
        let mut most_hazards = 0;
        watch(setup(mode, 0, orientation), |run| {
            let scene = scene_of(run);
            most_hazards = most_hazards.max(assert_only_the_two_numbers_are_over_the_hazards(run, &scene));
            assert!(scene.characters().matches("CLOSE!").count() <= 1);
            assert_eq!(missing_glyph(scene.characters()), None);
        });
        assert!(most_hazards > 1);
    }
}

#[test]
fn no_label_covers_another_or_him_or_leaves_the_stage() {
    for (mode, players, wanted) in
        [(&CLASSIC, Players::One, 3), (&MELTDOWN, Players::One, 2), (&MELTDOWN, Players::Two, 2)]
    {
        for orientation in ORIENTATIONS {
            let mut most_labels = 0;
            watch(Setup { players, ..setup(mode, 1, orientation) }, |run| {
                most_labels = most_labels.max(assert_no_label_covers_another_or_his_hood(run));
            });
            assert_eq!(most_labels, wanted);
        }
    }
}

fn pixels_of(run: &Dodger) -> Vec<u32> {
    let mut frame = Frame::new(960, 540);
    Renderer::default().draw(&scene_of(run), &mut frame);
    frame.pixels().to_vec()
}

fn difference(first: u32, second: u32) -> u8 {
    let channels = first.to_le_bytes().into_iter().zip(second.to_le_bytes());
    channels.map(|(first, second)| first.abs_diff(second)).max().unwrap()
}

#[test]
fn the_digits_look_the_same_with_a_glyph_falling_through_them() {
    let mut run = run();
    wait(&mut run, 100);
    let clear = pixels_of(&run);
    run.rules.rain.bits.extend([bit_at(104.0, 22.0, 100), bit_at(912.0, 22.0, 100)]);
    let covered = pixels_of(&run);
    let worst_in = |columns: std::ops::Range<usize>, rows: std::ops::Range<usize>| {
        let places = rows.flat_map(|y| columns.clone().map(move |x| y * 960 + x));
        places.map(|place| difference(clear[place], covered[place])).max().unwrap()
    };
    for digits in [80..130, 890..940] {
        assert!(worst_in(digits.clone(), 12..32) < 30);
        assert!(worst_in(digits, 36..44) > 100, "the glyph shows below them");
    }
}

#[test]
fn a_slam_spans_the_stage_and_is_dim() {
    let mut run = run();
    wait(&mut run, 55);
    let slammed = pixels_of(&run);
    run.effects.slam = Default::default();
    let changes: Vec<u8> =
        pixels_of(&run).into_iter().zip(slammed).map(|(first, second)| difference(first, second)).collect();
    let middle_row = &changes[248 * 960..249 * 960];
    let is_lettered = |&change: &u8| change > 30;
    assert!(middle_row[..60].iter().any(is_lettered) && middle_row[880..].iter().any(is_lettered));
    assert!(middle_row.iter().all(|&change| change < 70));
}

#[test]
fn passing_the_best_gets_one_banner_and_one_sting() {
    let mut run = game(Setup::default(), 2);
    let surroundings = Surroundings { best: Best { score: 2, is_marked: false }, ..Surroundings::default() };
    let mut stings = Vec::new();
    for tick in 1..=260 {
        wait(&mut run, 1);
        let mut heard = Vec::new();
        run.sounds(&mut heard);
        stings.extend(
            heard.iter().filter(|effect| effect.len() == crate::sounds::PASSING_THE_BEST.len()).map(|_| tick),
        );
        let mut scene = Scene::new(960.0, 540.0);
        run.draw(&surroundings, &mut scene);
        assert_eq!(scene.visible_lines().any(|line| line == "NEW BEST"), tick > 180, "{tick}");
    }
    assert_eq!(stings, [180]);
}

#[test]
fn every_rank_unlocks_a_style_of_its_own_and_every_style_has_its_art() {
    assert_eq!(RACKS.map(|rack| rack.styles.len()), [CLOAKS.len(), SKIES.len()]);
    let mut rewards: Vec<Style> = MODES.iter().flat_map(|mode| mode.ranks).map(|rank| rank.reward).collect();
    rewards.sort_by_key(|style| (style.rack, style.place));
    let locked: Vec<Style> = (0..2).flat_map(|rack| (1..8).map(move |place| Style { rack, place })).collect();
    assert_eq!(rewards, locked);
}
