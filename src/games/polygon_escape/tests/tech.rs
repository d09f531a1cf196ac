//! Each tech, with and without; and the offers that bring it.

use super::super::offers::PLACES;
use super::super::tech::COMPANIONS;
use super::*;

fn nailer(tech: &[Tech], ahead: f32) -> Trial {
    arena().gun(&NAIL_GUN).tech(tech).mob(&DUMMY, ahead)
}

/// A reading without the tech, and one with it.
#[track_caller]
fn compare(tech: Tech, expected: [f32; 2], tolerance: f32, read: impl Fn(&[Tech]) -> f32) {
    assert_near(read(&[]), expected[0], tolerance);
    assert_near(read(&[tech]), expected[1], tolerance);
}

/// One test for each tech. The match does not compile while one is missing.
macro_rules! effects {
    ($($variant:ident $name:ident $test:expr;)*) => {
        const _: fn(Tech) = |tech| match tech { $(Tech::$variant => {})* };
        $(#[test]
        fn $name() {
            let test: fn(Tech) = $test;
            test(Tech::$variant);
        })*
    };
}

effects! {
    NailBot a_nail_bot_fires_every_40_ticks_within_300 |tech| {
        compare(tech, [0.0, 40.0], 0.01, |tech| nailer(tech, 200.0).wait(230).damage());
        assert_eq!(nailer(&[tech], 400.0).wait(230).damage(), 0.0);
    };
    FoamBot a_foam_bot_sticks_a_bubble_every_70_ticks |tech| {
        compare(tech, [0.0, 18.0 * 6.0], 1.0, |tech| {
            let mut trial = nailer(tech, 200.0);
            let before = trial.wait(280).damage();
            trial.wait(6 * 70).damage() - before
        });
    };
    LaserBot a_laser_bot_burns_while_energy_is_over_50 |tech| {
        compare(tech, [0.0, 15.0], 0.1, |tech| nailer(tech, 200.0).wait(60).damage());
        let mut trial = nailer(&[tech], 200.0);
        trial.rules.robot.energy = 40.0;
        assert_eq!(trial.wait(60).damage(), 0.0);
    };
    Arsenal arsenal_adds_a_tenth_for_each_gun_and_stacks |tech| {
        compare(tech, [8.0, 9.6], 0.01, |tech| nailer(tech, 250.0).gun(&NAIL_GUN).one_shot());
        assert_near(nailer(&[tech; 3], 250.0).one_shot(), 10.4, 0.01);
    };
    DeadReckoning dead_reckoning_rewards_standing_still |tech| {
        compare(tech, [8.0, 10.4], 0.01, |tech| nailer(tech, 250.0).one_shot());
        assert_near(nailer(&[tech], 250.0).hold(&[FIRE], 1).hold(&[Left], 30).damage(), 8.0, 0.01);
    };
    FirstStrike first_strike_helps_only_the_first_hit |tech| {
        let mut trial = nailer(&[tech], 250.0);
        assert_near(trial.one_shot(), 11.2, 0.01);
        assert_near(trial.one_shot(), 8.0, 0.01);
    };
    NearField near_field_trades_far_damage_for_near |tech| {
        for (ahead, damage) in [(150.0, 12.0), (300.0, 8.0), (430.0, 4.0)] {
            compare(tech, [8.0, damage], 0.01, |tech| nailer(tech, ahead).one_shot());
        }
    };
    Boost boost_raises_damage_and_rate_for_15_seconds_after_a_pickup |tech| {
        compare(tech, [8.0, 10.0], 0.01, |tech| nailer(tech, 250.0).collect(Prize::Ammo).wait(850).one_shot());
        assert_near(nailer(&[tech], 250.0).collect(Prize::Ammo).wait(900).one_shot(), 8.0, 0.01);
        compare(tech, [4.0, 5.0], 0.0, |tech| {
            let mut trial = arena().gun(&SHOTGUN).tech(tech);
            (24 - trial.collect(Prize::Ammo).hold(&[FIRE], 160).rules.build.guns[0].ammo) as f32
        });
    };
    EnergyConservation energy_conservation_turns_damage_into_energy |tech| {
        compare(tech, [82.0, 86.2], 0.1, |tech| nailer(tech, 250.0).gun(&LASER).hold(&[FIRE], 60).energy());
    };
    Homeostasis homeostasis_wins_back_half_of_recent_harm |tech| {
        for (delay, firing, health) in [(40, 30, 87.0), (40, 120, 90.0), (600, 120, 80.0)] {
            compare(tech, [80.0, health], 0.1, |tech| {
                nailer(tech, 250.0).gun(&LASER).shot_at(1.0, 20.0, &[]).wait(delay).hold(&[FIRE], firing).health()
            });
        }
    };
    AnthropicPrinciple the_anthropic_principle_saves_once_a_level |tech| {
        compare(tech, [0.0, 40.0], 0.0, |tech| arena().tech(tech).shot_at(1.0, 500.0, &[]).health());
        let mut trial = arena().tech(&[tech]);
        trial.collect(Prize::Research).shot_at(1.0, 500.0, &[]).wait(100).shot_at(1.0, 500.0, &[]);
        assert_eq!((trial.rules.outcome, trial.rules.build.research), (Some(Outcome::Death), 1));
    };
    BasicResearch basic_research_turns_heals_into_research_and_rerolls_into_health |tech| {
        for (tech, expected) in [(&[][..], (75.0, 0)), (&[tech], (53.0, 1))] {
            let mut trial = arena().tech(tech);
            trial.shot_at(1.0, 50.0, &[]).collect(Prize::Heal).collect(Prize::Tech);
            trial.wait(READING_TICKS).hold(&[FIELD], 1);
            assert_eq!((trial.health(), trial.rules.build.research), expected);
        }
    };
    Afterglow afterglow_gives_a_second_of_immunity_for_a_kill |tech| {
        for (delay, health) in [(40, 100.0), (60, 90.0)] {
            compare(tech, [90.0, health], 0.0, |tech| {
                let mut trial = nailer(tech, 250.0);
                trial.rules.world.mobs[0].health = 1.0;
                trial.until(&[FIRE], 60, |trial| trial.rules.kills == 1);
                trial.wait(delay).shot_at(1.0, 10.0, &[]).health()
            });
        }
    };
    DoubleJump double_jump_gives_one_jump_in_the_air |tech| {
        compare(tech, [121.0, 242.0], 3.0, |tech| {
            let mut trial = arena().tech(tech);
            (0..3).map(|_| trial.wait(1).apex(&[JUMP], 21)).fold(0.0, f32::max)
        });
    };
    RocketJump rocket_jump_launches_and_blasts_from_a_crouch |tech| {
        compare(tech, [121.0, 237.0], 1.0, |tech| arena().tech(tech).hold(&[Down], 2).apex(&[JUMP], 60));
        let mut trial = nailer(&[tech], 70.0);
        trial.hold(&[Down], 2).hold(&[JUMP], 2);
        assert_eq!((trial.damage(), trial.health()), (50.0, 97.0));
    };
    ElectricMotors electric_motors_trade_energy_for_speed |tech| {
        compare(tech, [280.0, 364.0], 0.1, |tech| arena().tech(tech).hold(&[Right], 30).rules.robot.motion.velocity.x);
        compare(tech, [121.0, 160.0], 1.0, |tech| arena().tech(tech).apex(&[JUMP], 60));
        compare(tech, [100.0, 96.0], 0.1, |tech| arena().tech(tech).hold(&[Right], 60).energy());
    };
    SwarmIntelligence swarm_intelligence_counts_kinds_of_bot |tech| {
        let bots = [Tech::NailBot, Tech::NailBot, Tech::FoamBot];
        compare(tech, [8.0, 9.92], 0.01, |tech| nailer(tech, 400.0).tech(&bots).one_shot());
    };
    OccamsRazor occams_razor_trades_half_the_tech_for_twice_as_many_bots |tech| {
        let owned = [[Tech::Arsenal; 3], [Tech::Boost; 3]].concat();
        assert_eq!(nailer(&owned, 200.0).wait(120).damage(), 0.0);
        let mut trial = nailer(&owned, 200.0).tech(&[tech]);
        let count = |kinds: &[Tech]| trial.rules.build.tech.iter().filter(|tech| kinds.contains(tech)).count();
        assert_eq!((count(&owned), count(&COMPANIONS)), (3, 6));
        assert!(trial.wait(120).damage() > 0.0);
    };
    Needles needles_pierce_three_mobs |tech| {
        compare(tech, [8.0, 24.0], 0.01, |tech| {
            nailer(tech, 100.0).mob(&DUMMY, 150.0).mob(&DUMMY, 200.0).mob(&DUMMY, 250.0).one_shot()
        });
    };
    IdealGasLaw the_ideal_gas_law_empties_the_foam_and_enlarges_its_packs |tech| {
        compare(tech, [90.0, 390.0], 0.0, |tech| {
            arena().gun(&FOAM).tech(tech).collect(Prize::Ammo).rules.build.guns[0].ammo as f32
        });
    };
    Superglue superglue_pins_mobs_harmlessly_and_weakens_them |tech| {
        let mut trial = arena().gun(&NAIL_GUN).gun(&FOAM).tech(&[tech]).mob(&FOLLOWER, 250.0);
        let place = trial.hold(&[FIRE], 1).wait(40).first().pose.position;
        assert_near((trial.wait(260).first().pose.position - place).length(), 0.0, 1.0);
        assert_eq!(trial.damage(), 0.0);
        assert_near(trial.hold(&[NEXT_GUN], 1).one_shot(), 10.0, 0.01);
        assert!(trial.wait(60).first().pose.velocity.length() > 100.0);
    };
    Coalescence coalescence_merges_drones_that_touch |tech| {
        for (tech, expected) in [(&[][..], (2, 10.0)), (&[tech], (1, 25.0))] {
            let mut trial = arena().gun(&DRONES).tech(tech);
            let drones = trial.hold(&[FIRE], 16).wait(300).rules.world.shots.len();
            trial.rules.world.shots.truncate(1);
            let mut trial = trial.mob(&DUMMY, 350.0);
            trial.until(&[], 200, |trial| trial.damage() > 0.0);
            assert_eq!((drones, trial.damage()), expected);
        }
    };
    Shockwave shockwave_blasts_after_a_second_of_charge |tech| {
        let release = |tech: &[Tech], ticks| {
            let mut trial = nailer(tech, 200.0).mob(&DUMMY, 280.0).field(&STANDING_WAVE);
            (trial.hold(&[FIELD], ticks).wait(1).damage(), trial.energy())
        };
        assert_eq!([release(&[], 60), release(&[tech], 50)], [(0.0, 150.0); 2]);
        assert_eq!(release(&[tech], 60), (60.0, 120.0));
    };
    PlasmaSpear the_plasma_spear_thrusts_and_relaxes |tech| {
        assert_eq!(nailer(&[], 200.0).field(&PLASMA_TORCH).hold(&[FIELD], 80).damage(), 0.0);
        let mut trial = nailer(&[tech], 200.0).field(&PLASMA_TORCH);
        let damage = trial.hold(&[FIELD], 80).damage();
        assert!(damage > 20.0);
        assert_eq!(trial.hold(&[FIELD], 60).damage(), damage);
    };
    Rewind rewind_restores_place_and_health |tech| {
        for (tech, is_restored) in [(&[][..], false), (&[tech], true)] {
            let mut trial = room(&[" S ~~~~~~~~"]).field(&TIME_DILATION).tech(tech);
            let start = trial.feet();
            assert!(trial.hold(&[FIELD, Right], 60).health() < 95.0);
            assert_eq!((trial.wait(1).feet() == start, trial.health() == 100.0), (is_restored, is_restored));
        }
    };
}

fn offered(trial: &Trial) -> [&'static str; 3] {
    trial.rules.offer.as_ref().expect("there is an offer").choices.map(Choice::name)
}

#[test]
fn an_offer_stops_the_world_until_a_choice_is_confirmed() {
    for prize in [Prize::Gun, Prize::Field, Prize::Tech] {
        let mut trial = arena().mob(&FOLLOWER, 300.0);
        let (names, place) = (offered(trial.collect(prize)), trial.first().pose.position);
        trial.hold(&[JUMP], 1).wait(READING_TICKS).hold(&[Right], 1);
        assert_eq!((offered(&trial), trial.first().pose.position), (names, place));
        assert!(trial.hold(&[JUMP], 1).rules.offer.is_none());
        assert_eq!(
            names.map(|name| trial.rules.build.names().any(|owned| owned == name)),
            [false, true, false]
        );
    }
}

#[test]
fn a_click_takes_the_card_under_the_pointer() {
    let mut trial = arena();
    let (names, card) = (offered(trial.collect(Prize::Gun).wait(READING_TICKS)), PLACES[2].centre());
    trial.controls.apply(&Action::Point(card.x as i32, card.y as i32));
    trial.controls.apply(&Action::Tap(Button::Click));
    assert_eq!(trial.wait(1).rules.build.guns[0].design.name, names[2]);
}

#[test]
fn an_offer_can_be_declined() {
    let mut trial = arena();
    trial.collect(Prize::Tech).wait(READING_TICKS).hold(&[Down], 1).hold(&[JUMP], 1);
    assert!(trial.rules.offer.is_none() && trial.rules.build.tech.is_empty());
}

#[test]
fn a_reroll_costs_one_research_and_brings_new_choices() {
    let mut trial = arena();
    let first = offered(trial.collect(Prize::Tech));
    let second = offered(trial.wait(READING_TICKS).hold(&[FIELD], 1));
    assert!(second.iter().all(|name| !first.contains(name)));
    assert_eq!(trial.rules.build.research, 0);
    assert_eq!(offered(trial.wait(READING_TICKS).hold(&[FIELD], 1)), second);
}

#[test]
fn an_exhausted_pool_offers_heals() {
    let mut trial = GUNS[1..].iter().fold(arena(), |trial, gun| trial.gun(gun));
    assert_eq!(offered(trial.shot_at(1.0, 50.0, &[]).collect(Prize::Gun)), [GUNS[0].name, "heal", "heal"]);
    assert_eq!(trial.wait(READING_TICKS).hold(&[Right], 1).hold(&[JUMP], 1).health(), 75.0);
}

#[test]
fn tech_is_offered_only_when_it_is_usable_and_can_still_stack() {
    let comes_up = |mut trial: Trial, tech: Tech| {
        (0..150).any(|_| {
            trial.rules.offer = None;
            offered(trial.collect(Prize::Tech)).contains(&tech.design().name)
        })
    };
    let five = [Tech::Boost, Tech::Boost, Tech::Afterglow, Tech::NearField, Tech::DoubleJump];
    for (tech, unfit, fit) in [
        (Tech::Arsenal, arena(), arena().gun(&LASER)),
        (Tech::SwarmIntelligence, arena(), arena().tech(&[Tech::FoamBot])),
        (Tech::OccamsRazor, arena().tech(&five), arena().tech(&five).tech(&[Tech::Boost])),
        (Tech::Needles, arena().gun(&FOAM), arena().gun(&NAIL_GUN)),
        (Tech::Needles, arena(), arena().gun(&SHOTGUN)),
        (Tech::IdealGasLaw, arena().gun(&LASER), arena().gun(&FOAM)),
        (Tech::Superglue, arena().gun(&FOAM), arena().gun(&FOAM).gun(&LASER)),
        (Tech::Coalescence, arena(), arena().gun(&DRONES)),
        (Tech::Shockwave, arena(), arena().field(&STANDING_WAVE)),
        (Tech::PlasmaSpear, arena(), arena().field(&PLASMA_TORCH)),
        (Tech::Rewind, arena(), arena().field(&TIME_DILATION)),
        (Tech::Boost, arena().tech(&[Tech::Boost; 3]), arena().tech(&[Tech::Boost; 2])),
        (Tech::Afterglow, arena().tech(&[Tech::Afterglow]), arena()),
    ] {
        assert_eq!((comes_up(unfit, tech), comes_up(fit, tech)), (false, true), "{tech:?}");
    }
}

#[test]
fn neither_a_fight_nor_another_offer_changes_what_comes_up() {
    let mut busy = nailer(&[], 200.0);
    busy.hold(&[FIRE], 60).collect(Prize::Field).wait(READING_TICKS).hold(&[Down], 1).hold(&[JUMP], 1);
    assert_eq!(offered(busy.collect(Prize::Tech)), offered(nailer(&[], 200.0).collect(Prize::Tech)));
}
