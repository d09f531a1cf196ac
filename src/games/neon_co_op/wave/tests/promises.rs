//! What the second revision promises of whole runs, and of its picture.
//!
//! `WAVE_SEEDS` sets how many seeds the bots play.

use super::*;
use crate::wave::tides::RUN_TICKS;
use engine::game::{Equipment, Markings, Prompts};
use raster::internal::SceneExtras;
use raster::{Frame, Renderer};

const SKILLS: [Skill; 4] = [Skill::Novice, Skill::Good, Skill::Expert, Skill::Perfect];

/// The medians of the score, the seconds, and the sparks' percentage of the score.
fn medians(players: Players, skill: Skill, drive: fn(&Rules, Skill, &mut Controls)) -> [u64; 3] {
    let seeds = std::env::var("WAVE_SEEDS").map_or(7, |seeds| seeds.parse().expect("WAVE_SEEDS is a number"));
    let run = |seed| {
        let mut rules = start(seed, players);
        let events = play(&mut rules, RUN_TICKS, |rules, controls| drive(rules, skill, controls));
        let sparks = |event: &Event| if let Event::Spark { points, .. } = *event { points } else { None };
        [rules.score, rules.tick / 60, 100 * events.iter().filter_map(sparks).sum::<u64>() / rules.score]
    };
    let mut runs: Vec<[u64; 3]> = (0..seeds).map(run).collect();
    [0, 1, 2].map(|figure| {
        runs.sort_by_key(|run| run[figure]);
        runs[runs.len() / 2][figure]
    })
}

fn assert_skill_pays(players: Players) {
    let bots = SKILLS.map(|skill| medians(players, skill, bot::drive));
    let dodgers = SKILLS.map(|skill| medians(players, skill, first_bot::drive));
    let idle = medians(players, Skill::Novice, |_, _, _| {});
    println!("{players:?}: {bots:?}\nthe first revision's bots: {dodgers:?}\nidle: {idle:?}");
    let [novice, good, expert, perfect] = bots.map(|[score, ..]| score);
    assert!(idle[0] < novice && novice < good && good < expert && expert < perfect);
    assert!(2 * perfect >= 3 * good);
    for (bot, dodger) in bots.iter().zip(dodgers) {
        assert!(bot[0] > dodger[0] && bot[1] >= dodger[1], "no bot is worse than it was");
    }
    assert!(bots[1..].iter().all(|&[.., spark_percent]| spark_percent > 50));
}

#[test]
fn alone_each_bot_beats_the_last_and_its_old_self_mostly_by_sparks() {
    assert_skill_pays(Players::One);
}

#[test]
fn in_pairs_each_bot_beats_the_last_and_its_old_self_mostly_by_sparks() {
    assert_skill_pays(Players::Two);
}

fn game() -> NeonWave {
    let rules = start(0, Players::Two);
    NeonWave { effects: Effects::new(0, &rules), rules }
}

fn scene_of(game: &NeonWave, surroundings: &Surroundings) -> Scene {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    game.draw(surroundings, &mut scene);
    scene
}

fn pixels(scene: &Scene) -> Vec<u32> {
    thread_local!(static RENDERER: std::cell::RefCell<Renderer> = Default::default());
    let mut frame = Frame::new(STAGE.x as usize, STAGE.y as usize);
    RENDERER.with_borrow_mut(|renderer| renderer.draw(scene, &mut frame));
    frame.pixels().to_vec()
}

#[test]
fn nothing_covers_the_scores() {
    let (mut game, mut controls) = (game(), Controls::default());
    for tick in 0..3000 {
        game.drive(Skill::Expert, &mut controls);
        game.tick(controls.tick());
        if tick % 100 == 0 {
            let (surroundings, mut alone) = (Surroundings::default(), Scene::new(STAGE.x, STAGE.y));
            hud::view(&game.rules, &Palette::of(surroundings.today), surroundings.best, &mut alone);
            let strip = ..(STAGE.x * FIELD.top) as usize;
            assert!(pixels(&scene_of(&game, &surroundings))[strip] == pixels(&alone)[strip], "tick {tick}");
        }
    }
}

#[test]
fn the_grid_bends_only_near_a_push_and_then_lies_as_it_did() {
    let picture = |mesh: &mesh::Mesh| {
        let mut scene = Scene::new(STAGE.x, STAGE.y);
        view::floor(mesh, FIELD, look::SEA_COLORS[0], Default::default(), &mut scene);
        pixels(&scene)
    };
    let mut mesh = mesh::Mesh::new(STAGE);
    let flat = picture(&mesh);
    for _ in 0..30 {
        mesh.press(LONE_START, look::SHIP_DENT);
        mesh.tick();
    }
    let bent = picture(&mesh);
    let changed = (0..flat.len()).filter(|&index| flat[index] != bent[index]);
    let distances =
        changed.map(|index| point((index % 960) as f32, (index / 960) as f32).distance(LONE_START));
    assert!((60.0..120.0).contains(&distances.fold(0.0, f32::max)));
    (0..60).for_each(|_| mesh.tick());
    assert!(picture(&mesh) == flat);
}

#[test]
fn a_charged_blast_names_each_players_own_button() {
    let mut game = game();
    game.rules.charge = SPARKS_PER_BLAST;
    for (equipment, expected) in [
        (Equipment::Desk, ["Space: BLAST", "RightCtrl: BLAST"]),
        (Equipment::Panel, ["Button A: BLAST"; 2]),
        (Equipment::Touch, ["Tap BLAST"; 2]),
    ] {
        let prompts = Prompts { equipment, markings: Markings::Xbox, ..Prompts::default() };
        let scene = scene_of(&game, &Surroundings { prompts, ..Surroundings::default() });
        assert_eq!(
            scene.visible_lines().filter(|line| line.ends_with(" BLAST")).collect::<Vec<_>>(),
            expected
        );
    }
}
