//! What every sketch's tests are made of. The scripts are in `tests/scripts`, one for each route of a
//! walkthrough; `UPDATE_SCRIPTS=1 cargo test -p neon-sketches` records them again.

use raster::internal::{SceneExtras, missing_glyph};
use std::path::Path;

pub use super::binding::Visit;
use super::{Hand, Point, Random, STAGE, Scene, Shot, Walkthrough, point};
use engine::game::{Game, Phase, Surroundings};
use engine::input::{Action, Button, Controls};
use engine::memory::{Memory, Note};
use engine::replay::{Detail, Recorder};
use engine::script::Script;

/// What `sim` allows.
const MOST_TICKS: u64 = 36_000;

/// What a visit came to.
pub struct Account {
    /// Every beat and then the ending, with spaces between.
    pub beats: String,
    /// The tick of each.
    pub ticks: Vec<u64>,
    /// Every line that was ever on screen.
    pub lines: Vec<String>,
    pub memory: Memory,
}

impl Account {
    pub fn saw(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.contains(words))
    }
}

/// With what it would remember of `things`, each a name and an amount.
pub fn memory_of<S: Walkthrough>(things: &[(&str, i64)]) -> Memory {
    let mut memory = Memory::default();
    things.iter().for_each(|&(name, amount)| {
        memory.apply(&Note::Add { name: format!("{}.{name}", S::LABEL.id), amount })
    });
    memory
}

/// Plays the committed script of `route` on seed 0.
pub fn play<S: Walkthrough>(route: S::Route, memory: Memory) -> Account {
    let name: String = format!("{route:?}")
        .chars()
        .flat_map(|letter| letter.is_uppercase().then_some('-').into_iter().chain(letter.to_lowercase()))
        .collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../../../tests/scripts/{}{name}.txt", S::LABEL.id));
    if std::env::var_os("UPDATE_SCRIPTS").is_some() {
        let (mut visit, mut controls, mut recorder) =
            (Visit::<S>::begin(0, memory.clone()), Controls::default(), Recorder::new(Detail::Everything));
        while visit.phase() == Phase::Playing && recorder.ticks < MOST_TICKS {
            visit.follow(route, &mut controls);
            visit.tick(recorder.record(controls.tick()));
        }
        std::fs::write(&path, recorder.script().to_string()).unwrap();
    }
    play_script::<S>(&std::fs::read_to_string(path).unwrap(), memory, MOST_TICKS)
}

/// Until it ends, or for `ticks`. No frame may lack a glyph.
pub fn play_script<S: Walkthrough>(script: &str, memory: Memory, ticks: u64) -> Account {
    let (mut visit, mut controls, mut script) =
        (Visit::<S>::begin(0, memory), Controls::default(), Script::parse(script).unwrap());
    let mut account =
        Account { beats: String::new(), ticks: Vec::new(), lines: Vec::new(), memory: Memory::default() };
    for tick in 0..=ticks {
        for event in visit.events() {
            account.beats += &format!(" {}", event["name"].as_str().unwrap());
            account.ticks.push(tick);
        }
        if tick % 6 == 0 {
            let scene = drawn(&visit);
            let new_lines: Vec<String> = scene
                .visible_lines()
                .filter(|&line| !account.lines.iter().any(|seen| seen == line))
                .map(String::from)
                .collect();
            account.lines.extend(new_lines);
        }
        if visit.phase() == Phase::Over {
            break;
        }
        script.play(tick, &mut controls);
        visit.tick(controls.tick());
    }
    Account { beats: account.beats.trim().into(), memory: visit.story.memory, ..account }
}

/// Lets the walkthrough play `route`, and shows `watcher` every tick of it. Nothing may be offered for
/// clicking during a close-up, where it would not be where it seems.
pub fn watch<S: Walkthrough>(route: S::Route, mut watcher: impl FnMut(&Visit<S>)) {
    let (mut visit, mut controls) = (Visit::<S>::begin(0, Memory::default()), Controls::default());
    for _ in 0..MOST_TICKS {
        visit.follow(route, &mut controls);
        visit.tick(controls.tick());
        if visit.story.ending.is_some() {
            return;
        }
        let is_wide = visit.sketch.shot(&visit.story) == Shot::WIDE;
        assert!(is_wide || visit.sketch.targets(&visit.story).is_empty(), "{}", visit.state());
        watcher(&visit);
    }
    panic!("{route:?} does not end");
}

/// The visit as it is when the walkthrough of `route` is `seconds` into `beat`.
pub fn moment<S: Walkthrough>(route: S::Route, beat: S::Beat, seconds: f32) -> Visit<S> {
    let mut found = None;
    watch::<S>(route, |visit| {
        if found.is_none() && visit.story.beat == beat && visit.story.is_at(seconds) {
            found = Some(visit.clone());
        }
    });
    found.expect("the route passes that moment")
}

impl<S: Walkthrough> Visit<S> {
    /// Plays `script` from here, for `ticks`.
    pub fn after(&self, script: &str, ticks: u64) -> Visit<S> {
        let (mut visit, mut controls) = (self.clone(), Controls::default());
        let mut script = Script::parse(script).unwrap();
        for tick in 0..ticks {
            script.play(tick, &mut controls);
            visit.tick(controls.tick());
        }
        visit
    }

    /// With a pixel for each unit of the stage.
    pub fn picture(&self) -> Vec<u32> {
        let mut frame = raster::Frame::new(STAGE.width as _, STAGE.height as _);
        raster::Renderer::default().draw(&drawn(self), &mut frame);
        frame.pixels().iter().map(|pixel| pixel & 0xff_ffff).collect()
    }

    pub fn shows(&self, color: raster::Color, place: Point) -> bool {
        self.picture()[(place.y.round() * STAGE.width + place.x.round()) as usize]
            == color.to_pixel() & 0xff_ffff
    }
}

#[test]
fn no_shot_sees_past_the_stage_and_nor_does_any_on_the_way_to_another() {
    let corner = Shot::of(point(950.0, 5.0), 4.0);
    assert_eq!(corner.show(point(STAGE.width, 0.0)), point(STAGE.width, 0.0));
    for step in 0..=20 {
        let shot = Shot::of(point(0.0, 540.0), 1.5).towards(corner, step as f32 / 20.0);
        assert!(STAGE.corners().iter().all(|&corner| !STAGE.grown(-0.01).contains(shot.show(corner))));
    }
}

fn drawn(visit: &impl Game) -> Scene {
    let mut scene = Scene::new(STAGE.width, STAGE.height);
    visit.draw(&Surroundings::default(), &mut scene);
    assert_eq!(missing_glyph(scene.characters()), None);
    scene
}

/// A monkey takes over at many moments of every route. Whatever it does, the walkthrough must still find an ending.
pub fn assert_survives_monkeys<S: Walkthrough>() {
    let long = "frog ace ".repeat(5000);
    let typing = ["a", "c", "e", "m", "p", " ", "é", "Жук", "青蛙", "🐸\u{301}\u{202e}", &long];
    for (seed, &route) in (0..24).zip(S::ROUTES.iter().cycle()) {
        let (mut visit, mut controls) = (Visit::<S>::begin(seed, Memory::default()), Controls::default());
        let (mut random, mut monkey_ticks, mut turns) = (Random::new(seed, "monkey"), 0, 6);
        for tick in 0.. {
            assert!(tick < 2 * MOST_TICKS, "seed {seed}, {route:?}: stuck at {}", visit.state());
            if monkey_ticks == 0 && turns > 0 && (tick == 0 && seed % 2 == 0 || random.below(700) == 0) {
                (monkey_ticks, turns) = (random.below(500), turns - 1);
            }
            let targets = visit.sketch.targets(&visit.story);
            match (monkey_ticks, random.below(16)) {
                (0, _) => visit.follow(route, &mut controls),
                (1, _) => Button::all().for_each(|button| controls.hold(button, false)),
                (_, 0) => controls
                    .apply(&Action::Point(random.below(1100) as i32 - 70, random.below(680) as i32 - 70)),
                (_, 1) if !targets.is_empty() => {
                    let place = random.pick(&targets).centre();
                    controls.apply(&Action::Point(place.x as i32, place.y as i32));
                }
                (_, 2 | 3) => controls.hold(Button::Click, random.below(2) == 0),
                (_, 4) => controls.apply(&Action::Type(random.pick(&typing).into())),
                (_, 5) => {
                    controls.hold(random.pick(&Button::all().collect::<Vec<_>>()), random.below(3) == 0)
                }
                (_, 6) if random.below(30) == 0 => {
                    controls.apply(&Action::Point(random.pick(&[-999_999, 999_999]), 999_999))
                }
                _ => {}
            }
            monkey_ticks = monkey_ticks.saturating_sub(1);
            visit.tick(controls.tick());
            if tick % 11 == 0 {
                drawn(&visit);
            }
            if visit.phase() == Phase::Over {
                break;
            }
        }
    }
}

#[test]
fn whatever_is_typed_arrives_as_something_that_the_font_has() {
    let mut controls = Controls::default();
    let mut typed = String::new();
    for letter in '\0'..'\u{3000}' {
        controls.apply(&Action::Type(letter.into()));
        typed += &Hand::AWAY.after(controls.tick()).typed;
    }
    assert_eq!(missing_glyph(&typed), None);
    assert!(["é", "ß", "Ж", "λ", "?"].iter().all(|letter| typed.contains(letter)));
}
