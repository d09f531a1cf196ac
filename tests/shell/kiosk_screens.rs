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
        for (route, screen) in
            [("", "initials"), ("start", "results"), ("down a", "scores"), ("a", "playing")]
        {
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

#[test]
fn a_game_that_its_player_ends_is_signed_if_it_earns_a_place_and_one_that_is_left_is_not() {
    const END: &str = "pause down a down a";
    let after = |ticks: u64, route: &str| {
        let mut bench = Bench::kiosk("programs = ['neon-wave']\nidle_seconds = 10", "");
        bench.tap("a a");
        bench.play_well(ticks);
        bench.tap(route);
        bench
    };
    let mut bench = after(100, END);
    assert_eq!(bench.screen_at(bench.tick + 60), "initials");
    bench.tap("up start");
    assert_eq!((bench.screen(), &*bench.saved.last().unwrap().initials), ("results", "A--"));
    assert!(bench.words().contains("GAME OVER"), "{}", bench.words());
    for (route, waiting) in [(END, "initials"), ("pause", "paused")] {
        let mut bench = after(100, route);
        assert_eq!(bench.screen_at(bench.tick + 590), waiting);
        assert_eq!(bench.screen_at(bench.tick + 10), "attract");
        assert_eq!(bench.app.state().saved.scores.entries().len(), 1);
    }
    let mut scoreless = Bench::kiosk("programs = ['pacman-city']", "");
    scoreless.tap(&format!("a a {END}"));
    assert_eq!(scoreless.screen(), "title");
}

#[test]
fn a_pause_leaves_the_game_and_what_is_around_it_where_they_were() {
    for (screen, program, around) in [
        (SCREENS[2], "neon-wave", "bezel"),
        (SCREENS[2], "pacman-city", "bezel"),
        (SCREENS[0], "pacman-city", "wings"),
        (SCREENS[3], "dodger", "wings"),
    ] {
        let mut bench = kiosk_on(screen, &format!("programs = ['{program}']"));
        let [playing, paused] = ["a a", "pause"].map(|route| {
            bench.tap(route);
            bench.screen_at(bench.tick + 70);
            let (scene, width) = (bench.scene(), screen.0 as usize / 4);
            assert!(scene.layer_names().any(|name| name == around), "{program} {route}");
            let mut frame = raster::Frame::new(width, screen.1 as usize / 4);
            raster::Renderer::default().draw(&scene, &mut frame);
            // The marquee, or the left wing.
            let is_around =
                |index: &usize| if around == "bezel" { *index < 80 * width } else { index % width < 14 };
            (0..frame.pixels().len()).filter(is_around).map(|index| frame.pixels()[index]).collect::<Vec<_>>()
        });
        assert!(playing == paused && playing.iter().any(|&pixel| pixel != playing[0]), "{program}");
    }
}

#[test]
fn the_scores_screen_has_the_bots_apart_from_the_table_and_names_only_rules_that_are_not_todays() {
    let mut bench = Bench::kiosk("programs = ['neon-wave']", "");
    bench.tap("a down right a");
    let words = bench.words();
    assert_eq!(bench.screen(), "scores");
    assert!(words.contains("BOTS TO BEAT") && words.contains("92675") && !words.contains("r2"), "{words}");
    assert!(bench.app.state().saved.scores.entries().is_empty());
    let (label, mut table) = (program("neon-wave").label, bench.app.state().selection.table());
    table.name = "landscape-1p-normal-r1".to_owned().into();
    assert_eq!(table.describe(label), "Neon Wave · older rules (1)");
    assert!(table.bot_runs(label).is_empty());
}
