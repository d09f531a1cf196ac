//! What a run shows and sounds.

use super::*;
use crate::look::DIM_LIGHT;
use crate::rules::district::{DISTRICTS, District};
use crate::view::beacons;
use crate::view::signs::SIGNS;
use engine::game::{Comfort, Mood};
use raster::internal::SceneExtras;
use raster::{Frame, Renderer};

fn game_of(rules: Rules) -> PacmanCity {
    PacmanCity { effects: Effects::new(0, &rules), rules, bot: Bot::default() }
}

fn wait(game: &mut PacmanCity, ticks: u32) {
    for _ in 0..ticks {
        game.tick(Controls::default().tick());
    }
}

fn scene_of(game: &PacmanCity) -> Scene {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    game.draw(&Surroundings::default(), &mut scene);
    scene
}

#[test]
fn every_sign_stands_on_buildings_of_one_district() {
    for sign in &SIGNS {
        for tile in (0..sign.tiles).map(|along| sign.start.moved(sign.heading, along)) {
            assert!(tile.is_building() && District::of(tile) == District::of(sign.start), "{}", sign.words);
        }
    }
}

#[test]
fn the_last_dots_of_a_district_or_of_the_city_have_beacons() {
    let mut rules = empty_streets();
    assert_eq!(beacons::marked_dots(&rules).count(), 0);
    let leave = |rules: &mut Rules, district, count| {
        for dot in rules.dots_in(district).skip(count).collect::<Vec<_>>() {
            rules.food[dot.index()] = Food::None;
            rules.dots_left -= 1;
        }
        beacons::marked_dots(rules).count()
    };
    assert_eq!(District::ALL.map(|district| leave(&mut rules, district, 4)), [0, 0, 0, 0, 0, 24]);
    let mut rules = empty_streets();
    assert_eq!(leave(&mut rules, District::Chinatown, 3), 3);

    // The beam is drawn: it lights the wall above the first dot.
    let brightness = |rules: Rules| {
        let mut frame = Frame::new(STAGE.x as usize, STAGE.y as usize);
        Renderer::default().draw(&scene_of(&game_of(rules)), &mut frame);
        let place = Tile(2, 1).centre();
        frame.pixels()[(place.y as usize - 14) * frame.width() + place.x as usize] >> 8 & 0xff
    };
    assert!(brightness(rules) > brightness(empty_streets()) + 60);
}

#[test]
fn a_cleared_district_lights_up_and_a_pellet_blacks_all_out_as_far_as_comfort_allows() {
    let mut game = game_of(empty_streets());
    let levels = |game: &PacmanCity, flash| {
        game.effects.lighting.shines(Comfort { flash, ..Comfort::default() }).map(|shine| shine.mains)
    };
    wait(&mut game, 30);
    let mut usual = [DIM_LIGHT; DISTRICTS];
    assert_eq!(levels(&game, 1.0), usual);
    for dot in game.rules.dots_in(District::Downtown).collect::<Vec<_>>() {
        game.rules.player = Walker::at(dot, Heading::Up);
        wait(&mut game, 1);
    }
    game.rules.player = Walker::at(START, Heading::Up);
    wait(&mut game, 30);
    usual[District::Downtown as usize] = 1.0;
    assert_eq!(levels(&game, 1.0), usual);

    game.rules.food[START.index()] = Food::Pellet;
    wait(&mut game, 60);
    assert_eq!([levels(&game, 1.0), levels(&game, 0.0)], [[0.0; DISTRICTS], usual]);
    wait(&mut game, POWER_TICKS - 45);
    assert_eq!(levels(&game, 1.0), usual);
}

#[test]
fn only_a_survivor_is_celebrated() {
    let ending = |rules: Rules| {
        let mut game = game_of(rules);
        while !game.rules.is_over() {
            wait(&mut game, 1);
        }
        let mut sounds = Vec::new();
        game.sounds(&mut sounds);
        wait(&mut game, 60);
        let says_time_up = scene_of(&game).visible_lines().any(|words| words == "TIME UP");
        let is_all_lit =
            game.effects.lighting.shines(Comfort::default()).iter().all(|shine| shine.mains == 1.0);
        let has_fanfare = sounds.iter().any(|effect| effect.len() > 4);
        [game.verdict().mood == Mood::Good, says_time_up, is_all_lit, has_fanfare]
    };
    assert_eq!([ending(empty_streets()), ending(start(0))], [[true; 4], [false; 4]]);
}
