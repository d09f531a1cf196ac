//! Definitions: what their cards say is so, and each can be told from the others.

use std::collections::BTreeSet;

use super::*;
use crate::art::brush::Brush;
use crate::art::palette::{HARM, OWN};
use crate::sim::definitions::card::times;
use crate::sim::definitions::species::Posture;
use crate::view::cards::{Standing, TEXT_COLUMNS, reading};
use engine::style::wrapped;
use raster::{Color, Frame, Renderer, Scene};

const SIDE_PIXELS: usize = 64;

#[test]
fn ids_are_unique_and_plain_and_requirements_exist() {
    let things = crate::content::listing::things();
    let ids: BTreeSet<&str> = things.iter().map(|thing| thing.id).collect();
    assert_eq!(ids.len(), things.len());
    for thing in &things {
        assert!(thing.id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'), "{}", thing.id);
        assert!(
            thing.requires.iter().all(|id| ids.contains(id)) && thing.text.ends_with('.'),
            "{}",
            thing.id
        );
    }
}

#[test]
fn there_is_enough_of_everything_and_each_gun_and_field_has_tech_of_its_own() {
    let things = crate::content::listing::things();
    let count = |kind: &str| things.iter().filter(|thing| thing.kind == kind).count();
    let least = [
        ("gun", 14),
        ("field", 10),
        ("bot", 4),
        ("tech", 70),
        ("mob", 29),
        ("boss", 12),
        ("level", 11),
        ("room", 20),
    ];
    for (kind, least) in least {
        assert!(count(kind) >= least, "{} of kind {kind}", count(kind));
    }
    assert!(2 * things.iter().filter(|thing| !thing.requires.is_empty()).count() >= count("tech"));
    for owner in things.iter().filter(|thing| ["gun", "field"].contains(&thing.kind)) {
        assert!(things.iter().filter(|tech| tech.requires == [owner.id]).count() >= 2, "{}", owner.id);
    }
}

#[test]
fn each_gun_and_field_has_a_sound_of_its_own() {
    let sounds = guns::ALL.iter().map(|gun| gun.sound).chain(FIELDS.iter().map(|field| field.sound));
    let different: BTreeSet<String> =
        sounds.filter(|sound| !sound.is_empty()).map(|sound| format!("{sound:?}")).collect();
    assert_eq!(different.len(), guns::ALL.len() + FIELDS.len());
}

#[test]
fn the_rules_name_no_definition() {
    let upgrades = LIBRARY.upgrades().map(Upgrade::card);
    let cards: Vec<&Card> = upgrades.chain(LIBRARY.species.iter().map(|species| &species.card)).collect();
    let files = crate::label::LABEL.source.unpack().unwrap();
    for (file, code) in files
        .iter()
        .map(|file| (file.name, file.text.as_str()))
        .filter(|(file, _)| file.starts_with("sim/") || file.starts_with("bot/"))
    {
        assert!(!code.contains("content::"), "{file}");
        for card in &cards {
            assert!(!code.contains(&format!("\"{}\"", card.id.0)), "{file} names {}", card.name);
        }
    }
}

#[test]
fn every_text_fits_its_card() {
    for upgrade in LIBRARY.upgrades() {
        for field in FIELDS {
            let text = (upgrade.card().text)(&Build::new(field.card.id));
            assert!(wrapped(&text, TEXT_COLUMNS).count() <= 5 && upgrade.card().name.len() <= 20, "{text}");
        }
    }
}

fn offered_reading(trial: &Trial, upgrade: Upgrade) -> String {
    reading(upgrade, Standing::Offered, &trial.rules).unwrap().value
}

#[test]
fn a_damage_card_shows_the_multiple_before_and_after_that_a_nail_then_does() {
    for id in ["arsenal", "dead-reckoning", "first-strike"] {
        let multiple = |tech: &[&'static str]| times(nailer(tech, 250.0).one_shot() / 8.0);
        let card = offered_reading(&nailer(&[id], 250.0), Upgrade::Tech(LIBRARY.tech(Id(id))));
        assert_eq!(card, format!("{} to {}", multiple(&[id]), multiple(&[id, id])));
    }
    let card = offered_reading(
        &nailer(&["dead-reckoning"], 250.0),
        Upgrade::Tech(LIBRARY.tech(Id("dead-reckoning"))),
    );
    assert_eq!(card, "x1.3 to x1.6");
}

#[test]
fn a_bots_card_shows_the_damage_a_second_that_it_then_does() {
    for bot in LIBRARY.tech.iter().filter(|tech| tech.follows.is_some() && tech.gauge.is_some()) {
        let mut trial = nailer(&[bot.card.id.0], 200.0);
        let before = trial.wait(280).damage();
        let measured = (trial.wait(840).damage() - before) / 14.0;
        assert_eq!(offered_reading(&arena(), Upgrade::Tech(bot)), format!("0 to {measured:.0}"));
    }
}

#[test]
fn a_guns_card_shows_the_damage_a_second_that_it_then_does() {
    const SECONDS: u32 = 6;
    for &gun in guns::ALL {
        let build = arena().gun(if gun.card.id == LASER.card.id { &FOAM } else { &LASER }).tech(&["arsenal"]);
        let promised: f32 = offered_reading(&build, Upgrade::Gun(gun)).parse().unwrap();
        let mut trial = build.gun(gun).mob(&BIG_DUMMY, 150.0);
        let stand = trial.rules.fight.robot.motion;
        let mut fire = |seconds: u32| {
            for _ in 0..60 * seconds {
                let fight = &mut trial.rules.fight;
                (fight.robot.motion, fight.robot.energy, fight.robot.health) = (stand, 100.0, 100.0);
                fight.build.guns[1].ammo = fight.build.guns[1].ammo.map(|_| 9);
                // A lucky second bounce is not promised.
                fight.shots.retain(|shot| shot.rebound_ticks == 0 || shot.round.seeking.is_some());
                trial.hold(&[FIRE], 1);
            }
            trial.damage()
        };
        let warmed_up = fire(SECONDS);
        let measured = (fire(SECONDS) - warmed_up) / SECONDS as f32;
        assert!(
            (0.8..1.25).contains(&(measured / promised)),
            "{} promises {promised} and does {measured}",
            gun.card.name
        );
    }
}

fn pixels(draw: impl FnOnce(Brush, &mut Scene), radius: f32, color: Color) -> Vec<u32> {
    let side = SIDE_PIXELS as f32;
    let (mut scene, mut frame) = (Scene::new(side, side), Frame::new(SIDE_PIXELS, SIDE_PIXELS));
    scene.clear(Color::BLACK);
    draw(Brush::new(scene.stage().centre(), radius, color), &mut scene);
    Renderer::default().draw(&scene, &mut frame);
    frame.pixels().to_vec()
}

/// The share of what either covers that both do.
fn likeness(first: &[bool], second: &[bool]) -> f32 {
    let count =
        |rule: fn(bool, bool) -> bool| first.iter().zip(second).filter(|&(&a, &b)| rule(a, b)).count() as f32;
    count(|a, b| a && b) / count(|a, b| a || b)
}

fn assert_all_differ(drawings: &[(&str, Vec<bool>)], most_likeness: f32) {
    for (index, (name, drawing)) in drawings.iter().enumerate() {
        assert!(drawing.iter().filter(|&&is_lit| is_lit).count() > 100, "{name} is hardly there");
        for (other, its_drawing) in &drawings[..index] {
            let likeness = likeness(drawing, its_drawing);
            assert!(likeness < most_likeness, "{name} and {other} are {likeness} alike");
        }
    }
}

/// All at one size, and filled in, so that only the outline counts.
#[test]
fn no_two_mobs_have_one_silhouette() {
    let silhouette = |species: &&'static Species| {
        let drawn = pixels(
            |brush, scene| (species.look)(&Posture::idle(0.0), brush.unlit(), scene),
            16.0,
            Color::WHITE,
        );
        (species.card.name, drawn.iter().map(|pixel| pixel & 0xff > 0x14).collect())
    };
    assert_all_differ(&LIBRARY.species.iter().map(silhouette).collect::<Vec<_>>(), 0.8);
}

#[test]
fn no_two_upgrades_have_one_icon() {
    let lines = |upgrade: Upgrade| {
        let drawn = pixels(|brush, scene| brush.draw(upgrade.icon(), scene), 26.0, Color::WHITE);
        (upgrade.card().name, drawn.iter().map(|pixel| pixel & 0xff > 0x80).collect())
    };
    assert_all_differ(&LIBRARY.upgrades().map(lines).collect::<Vec<_>>(), 0.7);
}

#[test]
fn no_mob_or_level_is_the_colour_of_harm_or_of_the_robot() {
    let channels = |color| {
        let pixel = pixels(|_, scene| scene.clear(color), 1.0, color)[0];
        pixel.to_be_bytes().map(i32::from)
    };
    let species = LIBRARY.species.iter().map(|species| (species.card.name, species.traits.color));
    for (name, color) in species.chain(LIBRARY.levels.iter().map(|level| (level.card.name, level.hue))) {
        for taken in [HARM, OWN, Color::WHITE] {
            let distance: i32 =
                channels(color).iter().zip(channels(taken)).map(|(own, other)| (own - other).abs()).sum();
            assert!(distance >= 85, "{name} is within {distance} of {taken:?}");
        }
    }
}
