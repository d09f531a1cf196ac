//! What a kiosk shows, on screens of every shape.

use crate::bench::*;
use cabinet::venue::Reach;

const SCREENS: [(f32, f32); 4] = [(1920.0, 1080.0), (640.0, 480.0), (1080.0, 1920.0), (480.0, 640.0)];
/// A moment of each page of attract mode: the title, the lesson, the demo and the scores.
const PAGE_TICKS: [u64; 4] = [100, 700, 1100, 2100];

fn kiosk_on((width, height): (f32, f32), terms: &str) -> Bench {
    let mut bench = Bench::kiosk(terms, "");
    bench.app.obey(Order::FitScreen(point(width, height)));
    bench
}

#[test]
fn the_choice_of_games_starts_the_chosen_mode_at_once_and_its_last_row_leads_to_the_title() {
    for (route, screen, program, mode) in [
        ("a a", "playing", "dodger", "classic"),
        ("a down a", "playing", "dodger", "meltdown"),
        ("a down right left a", "playing", "dodger", "classic"),
        ("a down right right a", "playing", "neon-circuit", "classic"),
        ("a down down a", "title", "dodger", "meltdown"),
    ] {
        let mut bench = Bench::kiosk("free_play = false", "");
        bench.tap(&format!("coin {route}"));
        let selection = &bench.app.state().selection;
        assert_eq!((bench.screen(), selection.label().id.0, selection.mode().name), (screen, program, mode));
        assert_eq!(bench.ledger.credits, u64::from(screen == "title"), "{route}");
    }
}

#[test]
fn attract_and_a_wide_game_fill_any_screen_and_a_taller_one_gets_a_marquee_and_scores() {
    for screen in SCREENS {
        let mut bench = kiosk_on(screen, "programs = ['neon-circuit']");
        for (tick, route) in [(PAGE_TICKS[2], ""), (PAGE_TICKS[2], "a a")] {
            bench.screen_at(tick);
            bench.tap(route);
            let scene = bench.scene();
            let (stage, is_wide) = (scene.stage(), screen == SCREENS[0]);
            assert_eq!(stage.width * screen.1, stage.height * screen.0, "{screen:?} {route}");
            assert_eq!(scene.layer_names().any(|name| name == "bezel"), !is_wide, "{screen:?} {route}");
            if bench.app.is_playing() {
                assert_eq!(bench.words().contains("GOOD BOT"), !is_wide, "{screen:?}");
            }
        }
    }
}

#[test]
fn attract_offers_the_bots_scores_and_puts_them_on_no_table() {
    let mut bench = Bench::kiosk("programs = ['dodger']", "");
    bench.screen_at(PAGE_TICKS[3]);
    let words = bench.words();
    assert!(words.contains("BOTS TO BEAT") && words.contains("GOOD BOT") && words.contains("67"), "{words}");
    assert!(bench.saved.is_empty() && bench.app.state().saved.scores.entries().is_empty());
}

#[test]
fn all_that_the_cabinet_writes_for_players_can_be_read_from_a_step_away() {
    let check = |bench: &Bench, screen: &str| {
        assert_eq!(bench.screen(), screen);
        let scene = bench.scene();
        let own: Vec<_> = scene.lettering().filter(|(.., file)| file.contains("src/cabinet")).collect();
        assert!(!own.is_empty());
        let (stage, whole) = (scene.stage(), bench.app.state().selection.menu_stage());
        let scale = (whole.width / stage.width).min(whole.height / stage.height);
        for (words, size, file) in own {
            let size = size * scale;
            assert!(size >= Reach::SMALLEST_TEXT_A_STEP_AWAY, "'{words}' is {size}, in {file}");
        }
    };
    for screen in SCREENS {
        let mut bench = kiosk_on(screen, "programs = ['dodger', 'neon-wave']");
        for tick in PAGE_TICKS {
            bench.screen_at(tick);
            check(&bench, "attract");
        }
        for program in ["pacman-city", "neon-wave"] {
            let mut bench = kiosk_on(screen, &format!("programs = ['{program}']"));
            bench.tap("a a pause");
            check(&bench, "paused");
        }
        let steps = [("a", "home"), ("up a", "title"), ("a pause", "paused"), ("down a", "paused")];
        for (route, screen) in steps {
            bench.tap(route);
            check(&bench, screen);
        }
        bench.tap("a");
        bench.screen_at(bench.tick + 100);
        bench.wait_for_the_end();
        for (route, screen) in [("", "initials"), ("start", "results"), ("down a", "scores")] {
            bench.tap(route);
            bench.screen_at(bench.tick + 60);
            check(&bench, screen);
        }
    }
}

#[test]
fn a_run_is_no_rival_to_itself_and_a_coin_in_it_covers_nothing() {
    let mut bench = kiosk_on(SCREENS[1], "free_play = false\nprograms = ['neon-circuit']");
    bench.tap("coin a a");
    bench.play_well(700);
    bench.tap("pause pause");
    bench.screen_at(bench.tick + 100);
    bench.tap("coin");
    let words = bench.words();
    assert!(!bench.saved.is_empty() && bench.app.is_playing());
    assert!(words.contains("EXPERT BOT") && !words.contains("---") && words.contains("CREDITS 1"), "{words}");
    assert!(bench.scene().layer_names().all(|name| name != "notice"));
}

#[test]
fn start_two_plays_what_was_shown_and_button_one_agrees_to_it() {
    let mut bench = Bench::kiosk("", "");
    bench.screen_at(PAGE_TICKS[2]);
    bench.tap("p2.start");
    assert_eq!((bench.run().setup.mode.name, bench.run().setup.players), ("meltdown", Players::Two));
    for (press, players) in [("a", Players::Two), ("start", Players::One)] {
        let mut bench = Bench::kiosk("programs = ['pacman-city', 'neon-wave']", "");
        bench.tap(&format!("p2.start {press}"));
        assert_eq!(bench.run().setup.players, players);
    }
}
