//! Pacman City, played through ordinary input.

mod rush;
mod show;

use super::*;
use crate::rules::ghosts::{Ghost, Hunt, Mode, Speed};
use crate::rules::maze::{COLUMNS, CORNERS, Food, Heading, START, Tile, Walker};
use crate::rules::tuning::*;
use engine::input::{Action, Button};
use engine::random::Random;
use engine::script::Script;
use engine::setup::Setup;

fn start(seed: u64) -> Rules {
    Rules::new(&Setup { seed, ..Setup::default() })
}

fn empty_streets() -> Rules {
    let mut rules = start(0);
    keep_ghosts_at_home(&mut rules);
    rules
}

fn keep_ghosts_at_home(rules: &mut Rules) {
    rules.ghosts.iter_mut().for_each(|ghost| ghost.waiting_ticks = u32::MAX);
}

/// Plays for `ticks` or to the end, and returns each event with its tick.
fn play(
    rules: &mut Rules,
    ticks: u64,
    mut steer: impl FnMut(u64, &Rules, &mut Controls),
) -> Vec<(u64, Event)> {
    let (mut controls, mut events) = (Controls::default(), Vec::new());
    for tick in 0..ticks {
        steer(tick, rules, &mut controls);
        rules.tick(controls.tick());
        events.extend(rules.events.iter().map(|&event| (tick + 1, event)));
        if rules.is_over() {
            break;
        }
    }
    events
}

fn play_script(rules: &mut Rules, ticks: u64, text: &str) -> Vec<(u64, Event)> {
    let mut script = Script::parse(text).unwrap();
    play(rules, ticks, |tick, _, controls| script.play(tick, controls))
}

fn tile_after(ticks: u64, script: &str) -> Tile {
    let mut rules = empty_streets();
    play_script(&mut rules, ticks, script);
    rules.player.nearest_tile()
}

#[test]
fn the_maze_is_symmetric_with_323_dots_four_pellets_and_no_dead_end() {
    assert_eq!(start(0).dots_left, 323);
    assert_eq!(Tile::all().filter(|tile| tile.food() == Food::Pellet).collect::<Vec<_>>(), CORNERS);
    for tile in Tile::all().filter(|tile| tile.is_street()) {
        assert_eq!(tile.food(), Tile(COLUMNS - 1 - tile.0, tile.1).food());
        assert!(Heading::ALL.into_iter().filter(|&heading| tile.is_open(heading)).count() >= 2, "{tile:?}");
    }
}

#[test]
fn he_waits_for_a_key_then_runs_at_180_and_reverses_at_once() {
    let mut rules = empty_streets();
    play_script(&mut rules, 9, "");
    assert_eq!(rules.player.position(), START.centre());
    play_script(&mut rules, 21, "0 tap right\n20 tap left");
    assert_eq!(rules.player.position().x, START.centre().x + 60.0 - 3.0);
}

/// Going right from the start, he is level with the first street upwards, at column 21, after 64 ticks.
#[test]
fn an_early_turn_is_taken_and_a_stale_one_is_not() {
    assert_eq!(tile_after(75, "0 tap right\n50 tap up"), Tile(21, 14));
    assert_eq!(tile_after(75, "0 tap right\n5 press up"), Tile(21, 14));
    assert_eq!(tile_after(75, "0 tap right\n48 tap up"), Tile(22, 15));
    assert_eq!(tile_after(75, "0 press right\n50 tap up"), Tile(21, 14), "with the old key still down");
}

#[test]
fn a_turn_that_is_a_moment_late_is_still_taken() {
    assert_eq!(tile_after(80, "0 tap right\n67 tap up"), Tile(21, 14));
    assert_eq!(tile_after(80, "0 tap right\n68 tap up"), Tile(22, 15));
}

#[test]
fn the_joystick_steers_only_when_gripped_and_outside_its_dead_zone() {
    let drag = |from: &str, to: &str| tile_after(22, &format!("0 point {from}\n0 press click\n1 point {to}"));
    assert_eq!([drag("104 616", "119 610"), drag("104 616", "-50 700")], [Tile(17, 15), Tile(13, 15)]);
    assert_eq!([drag("104 616", "117 616"), drag("500 300", "150 616")], [START; 2]);
}

#[test]
fn a_head_on_ghost_is_never_passed_through() {
    for (level, offset) in
        [1, 2, 5, 30, 40].into_iter().flat_map(|level| (0..32).map(move |offset| (level, offset)))
    {
        let mut rules = empty_streets();
        rules.level = level;
        rules.player = Walker::at(Tile(11, 1), Heading::Right);
        let walker = Walker { tile: Tile(14, 1), heading: Heading::Left, steps: offset * STEPS_PER_UNIT };
        (rules.ghosts[0].walker, rules.ghosts[0].waiting_ticks) = (walker, 0);
        let events = play_script(&mut rules, 20, "");
        assert!(
            events.iter().any(|(_, event)| *event == Event::CollideGhost { lives: 2 }),
            "level {level}, offset {offset}"
        );
    }
}

#[test]
fn a_death_stops_the_clock_and_sends_everyone_back_but_eaten_dots_stay_eaten() {
    let mut rules = start(0);
    let died = play_script(&mut rules, 9000, "0 tap right")
        .into_iter()
        .find(|(_, event)| matches!(event, Event::CollideGhost { .. }))
        .unwrap()
        .0;
    let mut rules = start(0);
    play_script(&mut rules, died + 90, "0 tap right");
    assert_eq!(
        (rules.lives, rules.clock_ticks, rules.dots_left, rules.player.tile),
        (2, 7200 - died as u32, 311, START)
    );
    assert_eq!(rules.ghosts.map(|ghost| ghost.walker), start(0).ghosts.map(|ghost| ghost.walker));
}

#[test]
fn the_clock_ends_the_run_after_120_seconds() {
    assert_eq!(play_script(&mut empty_streets(), 9000, ""), [(7200, Event::GameOver { score: 0 })]);
}

#[test]
fn power_lasts_eight_seconds_from_the_last_pellet_and_an_eaten_ghost_returns_dangerous_after_three() {
    let mut rules = empty_streets();
    (rules.food[START.index()], rules.power_ticks) = (Food::Pellet, 100);
    (rules.ghosts[0].walker, rules.ghosts[0].waiting_ticks) = (Walker::at(START, Heading::Left), 0);
    let events = play_script(&mut rules, 180, "");
    assert!(
        matches!(events[..], [(1, Event::EnterPowerMode), (1, Event::EatGhost { .. })]) && rules.score == 250
    );
    let modes = [0, 1, 299, 1].map(|ticks| {
        play_script(&mut rules, ticks, "");
        [0, 1].map(|ghost| rules.ghosts[ghost].mode(false))
    });
    use Mode::*;
    assert_eq!(modes, [[Eaten, Frightened], [Chase, Frightened], [Chase, Frightened], [Chase, Waiting]]);
}

#[test]
fn each_ghost_has_its_own_target_and_its_eyes_tell_the_truth() {
    let hunt = Hunt {
        player: Walker::at(START, Heading::Right),
        chaser: Tile(10, 15),
        is_patrol: false,
        speed: Speed::Level(1),
    };
    let gang = Ghost::gang(CORNERS);
    assert_eq!(
        gang.map(|ghost| ghost.target(Tile(12, 15), &hunt)),
        [START, Tile(19, 15), Tile(24, 15), CORNERS[3]]
    );
    assert_eq!(gang[3].target(Tile(1, 1), &hunt), START);

    let (mut ghost, mut random) = (gang[2], Random::new(0, "test"));
    for _ in 0..3000 {
        let before = ghost;
        ghost.tick(&hunt, &mut random);
        assert!(
            ghost.walker.heading == before.walker.heading
                || ghost.walker.heading == before.intention
                || !before.walker.tile.is_street()
        );
    }
    assert_eq!([1, 2, 3].map(|level| ghost.pace(Speed::Level(level))), [1500, 1650, 1815]);
}

#[test]
fn under_random_input_everyone_keeps_to_the_streets_and_the_score_adds_up() {
    for seed in 0..30 {
        let (mut rules, mut random) = (start(seed), Random::new(seed, "monkey"));
        let events = play(&mut rules, 9000, |_, rules, controls| {
            assert!(rules.player.tile.is_street() && rules.player.next_tile().is_street());
            assert!(rules.ghosts.iter().all(|ghost| !ghost.walker.next_tile().is_building()));
            match random.below(40) {
                0 => controls.apply(&Action::Point(random.below(220) as i32, 500 + random.below(220) as i32)),
                1 => controls.hold(Button::Click, random.below(2) == 0),
                2..7 => controls.hold(random.pick(&Heading::ALL).control().button(), random.below(2) == 0),
                _ => {}
            }
        });
        assert!(rules.is_over());
        assert_eq!(rules.score, points(&events));
    }
}

fn points(events: &[(u64, Event)]) -> u64 {
    let worth = |(_, event): &(u64, Event)| match event {
        Event::EatDot => 10,
        Event::EnterPowerMode => 50,
        Event::EatGhost { .. } => 200,
        _ => 0,
    };
    events.iter().map(worth).sum()
}

#[test]
fn better_bots_score_more_and_the_best_sometimes_clears_the_maze() {
    let results = [Skill::Novice, Skill::Good, Skill::Expert, Skill::Perfect].map(|skill| {
        let runs = (0..20).map(|seed| {
            let (mut rules, mut bot) = (start(seed), Bot::default());
            let events = play(&mut rules, 9000, |_, rules, controls| bot.drive(rules, skill, controls));
            assert_eq!(rules.score, points(&events));
            assert_eq!(
                rules.dots_eaten,
                323 * u64::from(rules.level) - rules.dots_left as u64,
                "a cleared maze is refilled"
            );
            (rules.score, rules.level - 1, rules.lives)
        });
        let (score, clears, lives) =
            runs.fold((0, 0, 0), |sum, run| (sum.0 + run.0, sum.1 + run.1, sum.2 + run.2));
        println!("{skill:?}: mean score {}, {clears} clears, {lives} lives left", score / 20);
        (score, clears)
    });
    assert!(
        results[0].0 > 0 && results.is_sorted_by(|worse, better| worse.0 < better.0) && results[3].1 >= 2,
        "{results:?}"
    );
}

#[test]
fn no_wall_hides_him_through_a_whole_chase() {
    for seed in 0..12 {
        let events = play_script(&mut start(seed), 20 * 60, "");
        assert!(events.iter().any(|(_, event)| matches!(event, Event::CollideGhost { .. })), "{seed}");
    }
}
