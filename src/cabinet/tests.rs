//! The screens around a run, played through scripts.

use super::*;
use crate::engine::script::Script;
use crate::games;

/// On seed 0, he is hit on this tick if he stands still.
const DEATH_TICK: u64 = 284;
const RESULTS_TICK: u64 = DEATH_TICK + 42;

struct Bench {
    cabinet: Cabinet,
    controls: Controls,
    script: Script,
    tick: u64,
    saved: Vec<Entry>,
    is_disk_answering: bool,
    has_quit: bool,
}

impl Bench {
    fn at_title(script: &str) -> Bench {
        let options =
            Options { seed: Some(0), entropy: 0, orientation: Orientation::Landscape, today: Date::FIXED };
        let cabinet = Cabinet::new(games::catalogue(None).remove(0), options, Scores::default());
        let (controls, script) = (Controls::default(), Script::parse(script).unwrap());
        Bench {
            cabinet,
            controls,
            script,
            tick: 0,
            saved: Vec::new(),
            is_disk_answering: true,
            has_quit: false,
        }
    }

    fn playing(script: &str) -> Bench {
        let mut bench = Bench::at_title(script);
        bench.cabinet.start_run();
        bench
    }

    fn screen_at(&mut self, tick: u64) -> Screen {
        while self.tick < tick {
            self.script.play(self.tick, &mut self.controls);
            self.cabinet.tick(self.controls.tick());
            self.tick += 1;
            for request in self.cabinet.take_requests() {
                match request {
                    Request::SaveScore(entry) => {
                        if self.is_disk_answering {
                            self.cabinet.score_saved(&entry.run, None);
                        }
                        self.saved.push(entry);
                    }
                    Request::Quit => self.has_quit = true,
                }
            }
        }
        assert_eq!(self.scene().missing_glyph(), None);
        self.cabinet.screen
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        self.cabinet.view(&mut scene);
        scene
    }
}

#[test]
fn back_steps_out_from_the_run_and_keeps_its_score() {
    let mut bench = Bench::at_title("0 tap start\n130 tap back\n140 tap back\n150 tap back");
    assert_eq!(
        [0, 1, 131, 141].map(|tick| bench.screen_at(tick)),
        [Screen::Title, Screen::Playing, Screen::Paused, Screen::Title]
    );
    assert_eq!(bench.saved.iter().map(|entry| entry.score).collect::<Vec<_>>(), [2]);
    assert!(bench.scene().characters.contains("BEST 2") && !bench.has_quit);
    bench.screen_at(151);
    assert!(bench.has_quit);
}

#[test]
fn a_pause_is_still_and_changes_nothing_in_the_run() {
    let mut paused = Bench::playing("100 tap pause\n599 tap pause");
    paused.screen_at(101);
    let still = paused.scene();
    paused.screen_at(599);
    assert!(paused.scene() == still);
    let mut unbroken = Bench::playing("");
    assert_eq!((paused.screen_at(700), unbroken.screen_at(200)), (Screen::Playing, Screen::Playing));
    assert!(paused.scene() == unbroken.scene());
}

#[test]
fn the_results_wait_until_the_score_is_on_disk() {
    let mut bench = Bench { is_disk_answering: false, ..Bench::playing("") };
    assert_eq!(bench.screen_at(RESULTS_TICK + 100), Screen::Playing);
    bench.cabinet.score_saved(&bench.saved[0].run, None);
    assert_eq!(bench.screen_at(RESULTS_TICK + 101), Screen::Results);
    assert_eq!((bench.saved.len(), bench.saved[0].score, bench.saved[0].chosen_seed), (1, 4, true));
}

#[test]
fn a_key_still_held_from_the_run_does_not_play_again() {
    let mut bench = Bench::playing("200 press a\n400 release a\n410 tap a");
    assert_eq!(
        [RESULTS_TICK, 410, 411].map(|tick| bench.screen_at(tick)),
        [Screen::Results, Screen::Results, Screen::Playing]
    );
}

#[test]
fn a_click_acts_only_if_it_goes_down_and_comes_up_on_the_button() {
    let button = results::menu_centre(rect(0.0, 0.0, 960.0, 540.0));
    let on = format!("point {} {}", button.x, button.y);
    let script = format!(
        "400 point 9 9\n401 press click\n402 {on}\n403 release click\n410 press click\n411 point 9 9\n412 release click\n420 {on}\n421 tap click"
    );
    let mut bench = Bench::playing(&script);
    assert_eq!([421, 423].map(|tick| bench.screen_at(tick)), [Screen::Results, Screen::Playing]);
}

#[test]
fn quick_restarts_open_without_a_flash() {
    let mut bench =
        Bench::playing("5 tap pause\n6 tap down\n7 tap a\n200 tap pause\n201 tap down\n202 tap a");
    let openings = [1, 8, 203]
        .map(|tick| (bench.screen_at(tick), bench.cabinet.run.as_ref().unwrap().surroundings.opening));
    assert_eq!(
        openings,
        [Opening::Bright, Opening::Calm, Opening::Bright].map(|opening| (Screen::Playing, opening))
    );
}

#[test]
fn bots_never_enter_the_table() {
    let mut bench = Bench::playing("");
    bench.cabinet.drive(Skill::Novice, &mut bench.controls);
    assert_eq!(bench.screen_at(RESULTS_TICK), Screen::Results);
    assert!(bench.saved.is_empty());
}
