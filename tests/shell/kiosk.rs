//! Kiosk mode, played by strangers.

use crate::bench::*;
use engine::game::{Game, Label, Phase, Start, Surroundings};
use engine::input::Input;
use engine::sound::{Effect, Soundtrack};

const COINS: &str = "free_play = false";
/// A game for one, and then one for two.
const ONE_THEN_TWO: &str = "programs = ['pacman-city', 'neon-circuit']";
/// From attract, with the credit for it, to each screen.
const ROUTES: [(&str, &str); 8] = [
    ("", "attract"),
    ("a", "home"),
    ("a up a", "title"),
    ("a up a down a", "scores"),
    ("a a", "playing"),
    ("a a pause", "paused"),
    ("service", "operator"),
    ("a a service down a", "operator"),
];

fn credits(bench: &Bench) -> u64 {
    assert_eq!(bench.app.traced_state()["credits"], bench.ledger.credits, "what is shown has been saved");
    bench.ledger.credits
}

#[test]
fn a_coin_counts_once_on_any_screen_however_long_it_is_held() {
    for (route, screen) in ROUTES {
        let script = taps(0, 2, &format!("coin coin {route}")) + "50 press p2.coin\n90 release p2.coin";
        let mut bench = Bench::kiosk(COINS, &script);
        assert_eq!(bench.screen_at(50), screen);
        let before = credits(&bench);
        assert_eq!((bench.screen_at(100), credits(&bench), bench.ledger.coins), (screen, before + 1, 3));
    }
}

#[test]
fn nothing_starts_without_credits_and_each_player_takes_one() {
    let script = taps(0, 10, "start p2.start coin start coin coin coin start right right p2.start");
    let mut bench = Bench::kiosk("free_play = false\ncoins_per_credit = 2", &script);
    assert_eq!((bench.screen_at(35), credits(&bench), bench.ledger.spare_coins), ("attract", 0, 1));
    assert_eq!((bench.screen_at(95), credits(&bench)), ("home", 2));
    assert_eq!((bench.screen_at(105), credits(&bench)), ("playing", 0));
    let replay = bench.run().replay().unwrap();
    assert_eq!((&*replay.program, replay.choices.players), ("neon-circuit", Players::Two));

    let mut bench = Bench::kiosk(COINS, &taps(0, 10, "coin a left p2.start a d pause down a down a a"));
    bench.app.state_mut().saved.settings.kiosk.programs.0.retain(|id| id != "polygon-escape");
    assert_eq!((bench.screen_at(35), credits(&bench)), ("home", 1), "two need two");
    assert_eq!((bench.screen_at(55), bench.run().setup.players), ("playing", Players::One));
    assert_eq!(bench.screen_at(200), "initials");
    bench.tap("start");
    bench.screen_at(300);
    bench.tap("a a");
    assert_eq!((bench.screen(), bench.ledger.total().plays), ("results", 1), "no second game for one coin");
}

#[test]
fn start_two_on_a_game_for_one_finds_a_game_for_two() {
    let mut bench = Bench::kiosk(ONE_THEN_TWO, &taps(0, 10, "p2.start p2.start"));
    assert_eq!((bench.screen_at(5), bench.screen_at(15)), ("home", "playing"));
    assert_eq!(bench.run().setup.players, Players::Two);
    assert_eq!(Bench::kiosk("programs = ['pacman-city']", "0 tap p2.start").screen_at(5), "attract");
}

#[test]
fn every_screen_goes_back_to_attract_when_idle_even_with_buttons_stuck() {
    for (route, screen) in &ROUTES[1..] {
        let script = format!("0 press p2.d\n{}100 press p2.b\n100 press left", taps(1, 2, route));
        let mut bench = Bench::kiosk("idle_seconds = 2", &script);
        assert_eq!([bench.screen_at(220), bench.screen_at(221)], [screen, "attract"], "{route}");
        assert!(!bench.app.state().is_in_run());
        assert_eq!(bench.saved.last().is_some_and(|entry| entry.score == 3), *screen == "playing");
    }
}

#[test]
fn initials_that_are_left_half_done_are_kept_and_the_next_player_starts_afresh() {
    let script = taps(0, 1, "a a") + &taps(400, 5, "up a up up") + &taps(1100, 1, "a a");
    let mut bench = Bench::kiosk("idle_seconds = 10", &script);
    assert_eq!([bench.screen_at(1015), bench.screen_at(1016)], ["initials", "attract"]);
    assert_eq!(
        (&*bench.saved.last().unwrap().initials, bench.ledger.total().average_ticks()),
        ("AB-", Some(DEATH_TICK))
    );
    assert_eq!(bench.screen_at(1500), "initials");
    bench.screen_at(1800);
    assert_eq!(bench.saved.last().unwrap().initials, "---");
}

#[test]
fn players_reach_neither_settings_nor_source_nor_the_desktop() {
    let buttons: Vec<Button> = Button::all().filter(|&button| button != Button::Service).collect();
    let (mut bench, mut random, mut seen) = (Bench::kiosk("", ""), Random::new(0, "strangers"), Vec::new());
    for _ in 0..60_000 {
        bench.send(Action::Point(random.below(960) as i32, random.below(540) as i32));
        let button = random.pick(&buttons);
        bench.send(if random.below(4) == 0 { Action::Press(button) } else { Action::Release(button) });
        bench.step();
        seen.extend(Some(bench.screen()).filter(|screen| !seen.contains(screen)));
    }
    seen.sort();
    seen.retain(|screen| !["initials", "results", "scores"].contains(screen));
    assert_eq!(
        (seen, bench.has_quit, bench.settings_saves),
        (vec!["attract", "home", "paused", "playing", "title"], false, 0)
    );
}

#[test]
fn the_exit_setting_decides_what_escape_does() {
    for (exit, held_ticks, quits) in
        [("never", 400, false), ("hold", 179, false), ("hold", 180, true), ("escape", 1, true)]
    {
        let script = taps(0, 1, "a a") + &format!("100 press back\n{} release back", 100 + held_ticks);
        let mut bench = Bench::kiosk(&format!("exit = '{exit}'"), &script);
        bench.screen_at(600);
        assert_eq!((bench.has_quit, bench.saved.last().map(|entry| entry.score)), (quits, Some(1)), "{exit}");
    }
}

#[test]
fn attract_shows_the_enabled_programs_in_turn_and_is_silent_unless_asked() {
    for attract_sound in [false, true] {
        let mut bench = Bench::kiosk(
            &format!("programs = ['neon-wave', 'nonesuch', 'dodger']\nattract_sound = {attract_sound}"),
            "",
        );
        let (mut soundtrack, mut is_heard, mut shown) = (Soundtrack::default(), false, Vec::new());
        for second in 1..100 {
            assert_eq!(bench.screen_at(60 * second), "attract");
            bench.app.listen(&mut soundtrack);
            is_heard |= soundtrack.music.is_some() || !soundtrack.effects.is_empty();
            shown.push(bench.app.state().selection.label().id.0);
        }
        shown.dedup();
        assert_eq!(
            (shown, is_heard, bench.saved.len()),
            (vec!["neon-wave", "dodger", "neon-wave"], attract_sound, 0)
        );
    }
}

#[test]
fn no_pixel_of_attract_is_bright_for_long_or_for_most_of_the_time() {
    const TICKS_PER_SAMPLE: u64 = 20;
    const SAMPLES: u64 = 1400;
    let (pacman, circuit) = ("programs = ['pacman-city']", "programs = ['neon-circuit']");
    for (programs, width, height) in
        [("", 480, 270), (pacman, 480, 270), (circuit, 480, 270), (circuit, 360, 270), (pacman, 270, 480)]
    {
        let (mut bench, mut renderer, mut frame) =
            (Bench::kiosk(programs, ""), Renderer::default(), Frame::new(width, height));
        bench.app.obey(Order::FitScreen(point(width as f32, height as f32)));
        // For each pixel: the samples that it has been bright for on end, and in all.
        let mut lit = vec![(0, 0); frame.pixels().len()];
        for sample in 0..SAMPLES {
            bench.screen_at(sample * TICKS_PER_SAMPLE);
            renderer.draw(&bench.scene(), &mut frame);
            for (pixel, (on_end, in_all)) in frame.pixels().iter().zip(&mut lit) {
                let is_bright = u64::from(pixel.to_be_bytes()[1..].iter().any(|&channel| channel > 160));
                (*on_end, *in_all) = ((*on_end + 1) * is_bright, *in_all + is_bright);
                assert!(*on_end * TICKS_PER_SAMPLE <= 16 * 60);
            }
        }
        let most = lit.iter().map(|lit| lit.1).max().unwrap() * 100 / SAMPLES;
        println!("{programs}: bright for at most {most}% of the time");
        assert!((10..50).contains(&most), "{programs} at {width}x{height}: {most}%");
    }
}

#[test]
fn the_operator_sets_the_price_and_programs_and_clears_scores_only_after_confirming() {
    let clear = "a down a";
    let script = taps(0, 1, "a a")
        + &taps(
            100,
            2,
            &format!("service {}right right up a a down a down a down a down a", "down ".repeat(6)),
        )
        + &taps(200, 2, &format!("down down down down {clear} a"))
        + &taps(300, 2, &format!("{clear} down a service"));
    let mut bench = Bench::kiosk_of(&catalogue()[..4], "", &script);
    bench.screen_at(299);
    let terms = &bench.app.settings().kiosk;
    assert_eq!((terms.free_play, terms.coins_per_credit.0), (false, 2));
    assert_eq!(terms.programs.0, ["neon-wave", "polygon-escape"], "this cabinet lacks the last");
    assert_eq!(bench.app.state().saved.scores.entries().len(), 1);
    assert_eq!((bench.screen_at(400), bench.app.state().saved.scores.entries().len()), ("paused", 0));
}

#[test]
fn the_operator_is_told_of_typos_and_stuck_buttons() {
    let mut bench = Bench::kiosk("programs = ['doger', 'polygon-escape']", "0 press p2.left");
    bench.screen_at(121 * 60);
    bench.send(Action::Tap(Button::Service));
    bench.step();
    let problems = bench.words();
    assert!(
        problems.contains("did you mean 'dodger'?")
            && problems.contains("'p2.left'")
            && !problems.contains("polygon"),
        "{problems}"
    );
}

#[test]
fn no_credit_is_spent_by_a_leftover_press_or_on_a_partner_who_has_gone() {
    let script = taps(0, 1, "coin coin coin a a") + &taps(400, 10, "a a a a") + "500 tap p2.start";
    let mut bench = Bench::kiosk(COINS, &script);
    assert_eq!((bench.screen_at(499), credits(&bench)), ("results", 2));
    assert_eq!((bench.screen_at(510), credits(&bench)), ("playing", 0));

    let mut bench =
        Bench::kiosk(COINS, &taps(0, 5, "coin coin coin coin p2.start pause down a down a start"));
    assert_eq!((bench.screen_at(60), credits(&bench)), ("playing", 1));
}

#[test]
fn a_long_run_is_saved_as_it_goes_and_initials_end_even_for_someone_who_never_lets_go() {
    let mut bench = Bench::kiosk("programs = ['neon-circuit']", &taps(0, 1, "a a"));
    bench.screen_at(610);
    assert!(bench.app.is_playing() && bench.saved.len() == 1);
    let script = taps(0, 1, "a a") + &taps(300, 20, &"left ".repeat(20)) + "700 tap start";
    assert_eq!(Bench::kiosk("", &script).screen_at(701), "results");
}

const IN_TICK: u8 = 0;
const IN_DRAW: u8 = 1;
const IN_SOUNDS: u8 = 2;

/// The Dodger, but for a panic once he has 2 points.
#[derive(Clone)]
struct Flawed<const FLAW: u8>(dodger::Dodger);

impl<const FLAW: u8> Flawed<FLAW> {
    fn fail_if(&self, place: u8) {
        assert!(place != FLAW || self.0.score() < 2, "a flaw\nof two lines");
    }
}

impl<const FLAW: u8> Game for Flawed<FLAW> {
    fn label() -> &'static Label {
        dodger().label
    }

    fn new(start: &Start) -> Self {
        Flawed(dodger::Dodger::new(start))
    }

    fn tick(&mut self, input: &Input) {
        self.0.tick(input);
        self.fail_if(IN_TICK);
    }

    fn draw(&self, _: &Surroundings, _: &mut Scene) {
        self.fail_if(IN_DRAW);
    }

    fn sounds(&self, _: &mut Vec<Effect>) {
        self.fail_if(IN_SOUNDS);
    }

    fn drive(&mut self, skill: Skill, controls: &mut engine::input::Controls) {
        self.0.drive(skill, controls);
    }

    fn phase(&self) -> Phase {
        self.0.phase()
    }

    fn score(&self) -> u64 {
        self.0.score()
    }
}

#[test]
fn a_panic_is_logged_with_its_seed_and_costs_the_player_nothing() {
    for (flaw, flawed) in [
        (IN_TICK, Cartridge::of::<Flawed<IN_TICK>>()),
        (IN_DRAW, Cartridge::of::<Flawed<IN_DRAW>>()),
        (IN_SOUNDS, Cartridge::of::<Flawed<IN_SOUNDS>>()),
    ] {
        let terms = "free_play = false\nattract_sound = true\nprograms = ['dodger']";
        let mut bench = Bench::kiosk_of(&[flawed], terms, &taps(0, 1, "coin a a"));
        bench.selection().seeding = Seeding::Chosen(77);
        for tick in 1..3000 {
            assert_eq!(
                bench.screen_at(tick) == "playing",
                (3..123 + u64::from(flaw != IN_TICK)).contains(&tick),
                "{tick}"
            );
            bench.app.listen(&mut Soundtrack::default());
        }
        assert_eq!((credits(&bench), bench.ledger.credits_spent, bench.saved[0].score), (1, 0, 2));
        let report = "dodger panicked on the playing screen (seed 77, tick 120): a flaw of two lines";
        assert_eq!(bench.log[1..], [report], "its demo panics too, but that is no news");
    }
}
