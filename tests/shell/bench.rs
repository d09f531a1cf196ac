//! An [`App`], and a stand-in for its host.

use std::time::Duration;

pub use cabinet::app::{App, Event, Now};
use cabinet::checkpoints::Checkpoints;
use cabinet::kiosk::Kiosk;
use cabinet::ledger::Ledger;
pub use cabinet::machine::Order;
pub use cabinet::request::{Reply, Request};
pub use cabinet::run::Run;
use cabinet::scores::Entry;
pub use cabinet::settings::Settings;
use cabinet::shell::Shell;
pub use cabinet::state::{Audience, Saved, Seeding, Selection, State};
use cabinet::xray::Xray;
pub use engine::date::Date;
pub use engine::game::{Cartridge, Catalogue, Skill};
pub use engine::input::{Action, Button, Control};
pub use engine::memory::Memory;
pub use engine::random::Random;
use engine::replay::Replay;
use engine::script::Script;
pub use engine::setup::{Choices, Orientation, Players};
pub use neon_cabinet::catalogue;
pub use raster::internal::{SceneExtras, missing_glyph};
pub use raster::{Frame, Renderer, Scene, point};

/// On seed 0, he is hit on this tick if he stands still.
pub const DEATH_TICK: u64 = 284;
pub const AFTER_DEATH_TICK: u64 = DEATH_TICK + 42;
/// From resuming a paused run until it moves.
pub const COUNTDOWN_TICKS: u64 = 90;

pub struct Bench {
    pub app: App,
    /// For the next frame.
    pub events: Vec<Event>,
    script: Script,
    pub tick: u64,
    pub unix_seconds: i64,
    pub minute_of_day: Option<u32>,
    pub saved: Vec<Entry>,
    pub replays: Vec<Replay>,
    pub memory: Memory,
    pub checkpoints: Checkpoints,
    pub ledger: Ledger,
    pub log: Vec<String>,
    pub settings_saves: usize,
    pub screenshots: usize,
    /// The last tick of each film that was asked for.
    pub films: Vec<u64>,
    pub is_disk_answering: bool,
    pub has_quit: bool,
}

pub fn program(id: &str) -> Cartridge {
    catalogue().look_up(id).unwrap()
}

pub fn dodger() -> Cartridge {
    program("dodger")
}

/// A player's, on seed 0, with nothing saved.
pub fn state(catalogue: Catalogue, chosen: Cartridge) -> State {
    let selection = Selection {
        catalogue,
        chosen,
        choices: Choices::default(),
        seeding: Seeding::Chosen(0),
        practice_from_tick: None,
        custom: None,
        kiosk_screen: None,
        today: Date::FIXED,
    };
    State::new(selection, Saved::default(), Audience::Player, 0)
}

impl Bench {
    pub fn new(app: App, script: &str) -> Bench {
        Bench {
            app,
            events: Vec::new(),
            script: Script::parse(script).unwrap(),
            tick: 0,
            unix_seconds: 0,
            minute_of_day: None,
            saved: Vec::new(),
            replays: Vec::new(),
            memory: Memory::default(),
            checkpoints: Checkpoints::default(),
            ledger: Ledger::default(),
            log: Vec::new(),
            settings_saves: 0,
            screenshots: 0,
            films: Vec::new(),
            is_disk_answering: true,
            has_quit: false,
        }
    }

    pub fn at_home(script: &str) -> Bench {
        Bench::new(App::new(Shell::at_home(state(catalogue(), dodger()))), script)
    }

    pub fn at_title(program: Cartridge, script: &str) -> Bench {
        Bench::new(App::new(Shell::at_title(state(catalogue(), program))), script)
    }

    pub fn running(program: Cartridge, script: &str) -> Bench {
        let mut bench = Bench::at_title(program, script);
        bench.app.obey(Order::StartRun);
        bench
    }

    /// In a run of the Dodger.
    pub fn playing(script: &str) -> Bench {
        Bench::running(dodger(), script)
    }

    pub fn watching(replay: Replay, script: &str) -> Bench {
        let mut shell = Shell::at_title(state(catalogue(), program(&replay.program)));
        shell.watch(replay).unwrap();
        Bench::new(App::new(shell), script)
    }

    /// `terms` are lines for the settings' [kiosk] section.
    pub fn kiosk(terms: &str, script: &str) -> Bench {
        Bench::kiosk_of(&catalogue(), terms, script)
    }

    pub fn kiosk_of(programs: &[Cartridge], terms: &str, script: &str) -> Bench {
        let mut state = state(programs.iter().copied().collect(), programs[0]);
        state.saved.settings = cabinet::settings::file::parse(&format!("[kiosk]\n{terms}")).unwrap();
        Bench::new(App::new(Kiosk::in_attract(state, Ledger::default())), script)
    }

    pub fn send(&mut self, action: Action) {
        self.events.push(Event::Scripted(action));
    }

    pub fn let_go(&mut self) {
        for button in Button::all() {
            self.send(Action::Release(button));
        }
    }

    /// One tick, played by a bot.
    pub fn drive(&mut self, skill: Skill) {
        self.events.push(Event::Bot(skill));
        self.step();
    }

    /// Taps each of `buttons` in turn, three ticks apart.
    pub fn tap(&mut self, buttons: &str) {
        for name in buttons.split_whitespace() {
            self.send(Action::Tap(Button::all().find(|button| button.to_string() == name).unwrap()));
            self.screen_at(self.tick + 3);
        }
    }

    /// A perfect bot's hands play for `ticks`, as if they were the player's.
    pub fn play_well(&mut self, ticks: u64) {
        for _ in 0..ticks {
            self.drive(Skill::Perfect);
        }
        self.let_go();
        self.app.state_mut().audience = Audience::Player;
    }

    /// Waits for the screen after the run, and until that one listens.
    pub fn wait_for_the_end(&mut self) -> &'static str {
        while self.app.is_playing() {
            self.step();
        }
        self.screen_at(self.tick + 70)
    }

    /// One tick.
    pub fn step(&mut self) {
        for step in self.script.take_due(self.tick) {
            self.events.push(Event::Scripted(step.action.clone()));
        }
        self.frame(self.app.next_frame());
        self.tick += 1;
    }

    pub fn frame(&mut self, elapsed: Duration) {
        let now = Now {
            elapsed,
            unix_seconds: self.unix_seconds,
            today: self.app.state().selection.today,
            minute_of_day: self.minute_of_day,
        };
        self.app.frame(now, self.events.drain(..));
        for request in self.app.take_requests() {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::SaveRun(entry, replay, _) => {
                if self.is_disk_answering {
                    self.app.receive(Reply::RunSaved(entry.run.clone()));
                }
                self.saved.push(entry);
                self.replays.extend(replay);
            }
            Request::SaveSettings(_) => self.settings_saves += 1,
            Request::LoadReplay(_) => {
                if let Some(replay) = self.replays.last() {
                    self.app.receive(Reply::Replay(replay.clone()));
                }
            }
            Request::FindGhost { seed, .. } => {
                let on_seed = self.replays.iter().filter(|replay| replay.seed == seed);
                if let Some(replay) = on_seed.max_by_key(|replay| replay.claim.score) {
                    self.app.receive(Reply::Ghost(replay.clone()));
                }
            }
            Request::Remember(note) => self.memory.apply(&note),
            Request::ChangeCheckpoints(change) => self.checkpoints.apply(&change),
            Request::Book(booking) => self.ledger.apply(&booking),
            Request::ClearScores(program) => self.app.receive(Reply::ScoresCleared(program)),
            Request::Log(line) => self.log.push(line),
            Request::Screenshot => self.screenshots += 1,
            Request::Film(clip) => self.films.push(clip.last_tick),
            Request::Xray => {
                let xray = Xray::open(
                    &Scene::default(),
                    self.scene(),
                    point(320.0, 180.0),
                    Renderer::default(),
                    &Duration::default,
                );
                self.app.open_xray(xray.unwrap());
            }
            Request::Quit => self.has_quit = true,
        }
    }

    pub fn screen(&self) -> &'static str {
        self.app.machine().screen_name().in_trace()
    }

    pub fn screen_at(&mut self, tick: u64) -> &'static str {
        while self.tick < tick {
            self.step();
        }
        assert_eq!(missing_glyph(self.scene().characters()), None);
        self.screen()
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::default();
        self.app.view(&mut scene);
        scene
    }

    /// All that can be read on the screen.
    pub fn words(&self) -> String {
        self.scene().visible_lines().collect::<Vec<_>>().join(" ")
    }

    /// The run in progress, or else the last.
    pub fn run(&self) -> &Run {
        self.app.state().run.as_ref().unwrap()
    }

    pub fn selection(&mut self) -> &mut Selection {
        &mut self.app.state_mut().selection
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.state_mut().saved.change_settings(change);
    }
}

/// A script that taps each of `buttons` in turn, `pace` ticks apart, from `first_tick` on.
pub fn taps(first_tick: u64, pace: usize, buttons: &str) -> String {
    (first_tick..)
        .step_by(pace)
        .zip(buttons.split_whitespace())
        .map(|(tick, button)| format!("{tick} tap {button}\n"))
        .collect()
}
