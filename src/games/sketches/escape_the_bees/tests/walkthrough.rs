//! The ways through this sketch, and the ways astray.

use super::super::super::toolkit::tests::*;
use super::*;
use engine::sound::assert_well_written;

const TO_THE_QUESTION: &str = "ball unfolding welcome rolling moving encouragement rolling moving encouragement \
        rolling moving encouragement question";
const TO_THE_CHOICE: &str = "correct big_die big_roll overshooting broken adrift meteorites landing \
        language language language language language language teapot english bathroom pondering choice";
const TO_THE_FIGHT: &str = "offence boarding fight";

fn tick_of(account: &Account, beat: &str) -> u64 {
    account.ticks[account.beats.split(' ').position(|name| name == beat).unwrap()]
}

/// Follows the way to the treaty until `beat` begins. Then it does `actions`, each so many ticks
/// into the beat, and stops after `ticks`.
fn stray_at(beat: &str, actions: &[(u64, &str)], ticks: u64, memories: &[(&str, i64)]) -> Account {
    let start = tick_of(treaty(), beat);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../tests/scripts/escape-the-bees-treaty.txt");
    let is_earlier =
        |line: &&str| line.split(' ').next().unwrap().parse().is_ok_and(|tick: u64| tick < start);
    let mut script: Vec<String> =
        std::fs::read_to_string(path).unwrap().lines().filter(is_earlier).map(String::from).collect();
    script.push(format!("{start} release click"));
    script.extend(actions.iter().map(|(tick, action)| format!("{} {action}", start + tick)));
    play_script::<EscapeTheBees>(&script.join("\n"), memory_of::<EscapeTheBees>(memories), start + ticks)
}

/// Played only once, since playing may record the script again while another test reads it.
fn treaty() -> &'static Account {
    static TREATY: std::sync::OnceLock<Account> = std::sync::OnceLock::new();
    TREATY.get_or_init(|| play::<EscapeTheBees>(Route::Treaty, Default::default()))
}

fn pointing_at(target: Target) -> String {
    format!("point {} {}", target.centre().x as i32, target.centre().y as i32)
}

#[test]
fn the_long_way_round_ends_in_a_treaty() {
    let visit = treaty();
    assert_eq!(
        visit.beats,
        format!(
            "{TO_THE_QUESTION} {TO_THE_CHOICE} reply choice reply choice {TO_THE_FIGHT} drafting peace treaty"
        )
    );
    let lines = [
        "Escape the Bees",
        "What is the right question?",
        "Please roll the 150-sided die.",
        "Καλημέρα;",
        "do you know where the bathroom is?",
        "How do you, um, relieve yourself?",
        "PEACE TREATY",
        "3. There will be no bees.",
    ];
    lines.into_iter().for_each(|line| assert!(visit.saw(line), "{line}"));
    assert!((180..=300).contains(&(tick_of(visit, "meteorites") - tick_of(visit, "adrift"))));
}

#[test]
fn either_of_them_can_die() {
    for (route, beat, line) in [
        (Route::MartianDies, "martian_dies", "They only wanted the bathroom."),
        (Route::BallDies, "ball_dies", "The bees will never get you now."),
    ] {
        let visit = play::<EscapeTheBees>(route, Default::default());
        assert_eq!(visit.beats, format!("{TO_THE_QUESTION} {TO_THE_CHOICE} {TO_THE_FIGHT} {beat} death"));
        assert!(visit.saw(line) && !visit.saw("PEACE TREATY"));
    }
}

#[test]
fn a_ban_ends_the_visit_and_the_next_begins_as_usual() {
    let visit = play::<EscapeTheBees>(Route::Banned, Default::default());
    assert_eq!(visit.beats, format!("{TO_THE_QUESTION} banned banned"));
    assert!(visit.saw("YOU'VE BEEN BANNED"));
    let next = stray_at("question", &[], 90, &[("ending.banned", 1)]);
    assert!(next.beats == TO_THE_QUESTION && next.saw("There are five questions on this card."));
}

#[test]
fn each_answer_bans() {
    for answer in ANSWERS {
        let visit = stray_at("question", &[(70, &pointing_at(answer)), (71, "tap click")], 400, &[]);
        assert!(visit.beats.ends_with("question banned banned") && visit.saw("YOU'VE BEEN BANNED"));
    }
}

#[test]
fn a_wrong_meteorite_is_just_a_rock() {
    let rock = pointing_at(space::meteorites_in_view(2.0)[0]);
    let visit = stray_at("meteorites", &[(119, &rock), (120, "tap click")], 900, &[]);
    assert!(visit.beats.ends_with("adrift meteorites") && visit.saw(JUST_ROCKS[0][0]));
}

#[test]
fn whoever_is_stuck_is_told_more_and_more() {
    for (beat, first, last) in [
        ("ball", "looks touchable", "Click the ball."),
        ("welcome", "the one with the spots", "Click the die."),
        ("question", "Careful.", "Click the question itself"),
        ("big_die", "perfectly safe", "Click the enormous die."),
        ("meteorites", "One of these", "the meteorite with the lamp"),
        ("choice", "rude not to", "Click a reply."),
        ("fight", "white flag", "fly into the roll"),
        ("drafting", "your mark", "Click the dotted line."),
    ] {
        let lines = stray_at(beat, &[], 1500, &[]).lines;
        let place = |words| lines.iter().rposition(|line| line.contains(words));
        assert!(place(first).is_some() && place(first) < place(last), "{beat}");
    }
}

#[test]
fn no_hint_comes_until_the_player_has_had_six_seconds_to_act() {
    // The die can be clicked once the welcome is over, which takes about five seconds.
    let hinted = |ticks| stray_at("welcome", &[], ticks, &[]).saw("the one with the spots");
    assert_eq!([560, 700].map(hinted), [false, true]);
}

#[test]
fn clicking_hurries_the_talk() {
    let clicks: Vec<_> = (1..12).map(|click| (10 * click, "tap click")).collect();
    let beats = |clicks: &[_]| stray_at("english", clicks, 130, &[]).beats;
    assert!(beats(&[]).ends_with("english") && beats(&clicks).ends_with("english bathroom pondering"));
}

#[test]
fn no_hurry_makes_a_strobe_of_the_phrase_books() {
    let clicks: Vec<_> = (1..100).map(|click| (3 * click, "tap click")).collect();
    let visit = stray_at("language", &clicks, 400, &[]);
    assert!((300..400).contains(&(tick_of(&visit, "teapot") - tick_of(&visit, "language"))));
}

#[test]
fn the_arrows_fetch_the_roll_which_stops_the_firing_until_a_shot_drops_it() {
    let keys = [(1, "press right"), (24, "release right"), (3000, "type pew pew")];
    let (fetched, fired) = (stray_at("fight", &keys, 2995, &[]), stray_at("fight", &keys, 3030, &[]));
    assert!(
        fetched.saw("Carry it over") && !fetched.saw("stop shooting") && fetched.beats.ends_with("fight")
    );
    assert!(fired.saw("stop shooting"));
    let idle = stray_at("fight", &[], 3000, &[]);
    assert!(!idle.saw("Carry it over") && tick_of(&idle, "ball_dies") - tick_of(&idle, "fight") > 24 * 60);
}

#[test]
fn the_tunes_are_well_written() {
    assert_well_written(&sounds::WAR);
    assert_well_written(&sounds::PARLOUR);
}

#[test]
fn whoever_speaks_on_the_meteorite_is_seen_close_and_the_other_is_not() {
    let mut speakers = Vec::new();
    watch::<EscapeTheBees>(Route::Treaty, |Visit { sketch, story, .. }| {
        if story.line().is_some() && (Beat::Language..=Beat::Offence).contains(&story.beat) {
            let shot = sketch.shot(story);
            let faces = [visit::MARTIAN.place(0.0, -30.0), cast::seat(visit::PARKED).centre];
            let is_ball = story.beat == Beat::Pondering;
            assert_eq!(
                faces.map(|face| STAGE.contains(shot.show(face))),
                [!is_ball, is_ball],
                "{:?}",
                story.line()
            );
            speakers.push(is_ball);
        }
    });
    speakers.dedup();
    assert_eq!(speakers, [false, true, false]);
}

#[test]
fn the_fight_reaches_every_part_of_the_sky() {
    let visit = moment::<EscapeTheBees>(Route::BallDies, Beat::Fight, 7.0);
    let (before, after) = (visit.picture(), visit.after("", 30).picture());
    let mut changed = [0; 9];
    for index in (0..before.len()).filter(|&index| before[index] != after[index]) {
        changed[index / 960 / 180 * 3 + index % 960 / 320] += 1;
    }
    // The stars alone change a hundred or two.
    assert!(changed.iter().all(|&pixels| pixels > 1500), "{changed:?}");
}

#[test]
fn the_fleets_hold_their_fire_for_the_white_flag_and_celebrate_the_peace() {
    use armada::Orders::*;
    let mut orders = Vec::new();
    watch::<EscapeTheBees>(Route::Treaty, |visit| {
        if matches!(visit.story.beat, Beat::Fight | Beat::Peace) {
            orders.push(war::orders(&visit.sketch.fight, visit.story.beat));
        }
    });
    orders.dedup();
    assert!(orders == [Fire, Hold, Celebrate]);
}

#[test]
fn it_survives_monkeys() {
    assert_survives_monkeys::<EscapeTheBees>();
}
