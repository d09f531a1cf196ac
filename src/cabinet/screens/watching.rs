//! Watching a recorded run: at any speed, a tick at a time, and from any moment.

use engine::game::{Best, Cartridge, Comfort, Playback, Surroundings};
use engine::input::{Button, Control, Input, Repeat};
use engine::replay::Replay;
use engine::setup::Setup;
use engine::sound::{Music, Soundtrack};
use engine::style::{CYAN, GOLD, MUTED, NIGHT, PALE, PURPLE, caption};
use engine::{TICK_SECONDS, TICKS_PER_SECOND};
use raster::{Color, Point, Rect, Scene, Shape, Text, point, rect};

use super::screen::{Screen, ScreenName};
use super::title::name_of_control;
use crate::run::{Clip, Run};
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::venue::Reach;
use crate::widgets::list::is_clicked;
use crate::widgets::page::on_game_stage;
use crate::widgets::tape::Tape;

/// Speeds count quarters of a tick of the run, for each tick of the cabinet.
const SLOWEST: u32 = 1;
const REAL_SPEED: u32 = 4;
const FASTEST: u32 = 32;
const JUMP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;
const LAST_SECONDS_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;
/// The opacity of the black over a sped-up run, whose bright figures would otherwise flicker.
const FAST_DIMMING: f32 = 0.45;
const BAR: Point = point(516.0, 52.0);
const BAR_MARGIN: f32 = 4.0;
const BAR_TOP_OF_HEIGHT: f32 = 0.092;
const TEXT_SIZE: f32 = 13.0;

#[derive(Clone)]
pub struct Watching {
    heading: &'static str,
    tape: Tape,
    /// What a file says that its run scored.
    claimed_score: Option<u64>,
    stage: Point,
    surroundings: Surroundings,
    speed: u32,
    /// Quarters of a tick that have gone by, and have not made a whole one yet.
    spare_quarters: u32,
    is_paused: bool,
    repeat: Repeat,
}

/// The parts of the bar, from left to right.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Pause,
    Back,
    /// While it is paused, these two step by one tick.
    Slower,
    Faster,
    Onward,
    Leave,
}

const COMMANDS: [(Command, Control); 6] = [
    (Command::Pause, Control::A),
    (Command::Back, Control::Up),
    (Command::Slower, Control::Left),
    (Command::Faster, Control::Right),
    (Command::Onward, Control::B),
    (Command::Leave, Control::Down),
];

struct Bar {
    bounds: Rect,
    /// Of its text, which is larger where it is read from further away.
    scale: f32,
}

impl Bar {
    fn on(stage: Rect, reach: Reach) -> Bar {
        let scale = reach.legible(TEXT_SIZE) / TEXT_SIZE;
        let width = (scale * BAR.x).min(stage.width - 2.0 * BAR_MARGIN);
        Bar {
            bounds: rect((stage.width - width) / 2.0, stage.height * BAR_TOP_OF_HEIGHT, width, BAR.y),
            scale,
        }
    }

    fn button(&self, command: Command) -> Rect {
        let width = self.bounds.width / COMMANDS.len() as f32;
        rect(self.bounds.left + width * command as usize as f32, self.bounds.top, width, BAR.y / 2.0)
    }

    fn timeline(&self) -> Rect {
        let Bar { bounds, scale } = *self;
        rect(bounds.left + 130.0 * scale, bounds.centre().y, bounds.width - 210.0 * scale, BAR.y / 2.0)
    }
}

impl Watching {
    pub fn saved(cartridge: Cartridge, setup: Setup, replay: Replay) -> Watching {
        // A replay does not say whether its run was slowed, so its score never passes for the plain best.
        let best = Best { score: replay.claim.score, is_marked: true };
        Watching {
            heading: "REPLAY",
            claimed_score: Some(replay.claim.score),
            tape: Tape::new(Playback::new(cartridge.start(setup), replay.script), replay.claim.ticks),
            stage: cartridge.label.stage(setup.orientation),
            surroundings: Surroundings { best, ..Surroundings::default() },
            speed: REAL_SPEED,
            spare_quarters: 0,
            is_paused: false,
            repeat: Repeat::default(),
        }
    }

    /// The end of `run`, slowly and with hitboxes.
    pub fn last_seconds(run: &Run, surroundings: Surroundings) -> Watching {
        let Clip { stage, playback, .. } = run.clip(surroundings);
        let mut tape = Tape::new(playback, run.ticks());
        tape.seek(run.ticks().saturating_sub(LAST_SECONDS_TICKS));
        tape.wind();
        Watching {
            heading: "SLOW-MO",
            claimed_score: None,
            tape,
            stage,
            surroundings: Surroundings {
                comfort: Comfort { hitboxes: true, ..surroundings.comfort },
                ..surroundings
            },
            speed: SLOWEST,
            spare_quarters: 0,
            is_paused: false,
            repeat: Repeat::default(),
        }
    }

    fn surroundings(&self, state: &State) -> Surroundings {
        let mut comfort = state.saved.settings.comfort();
        comfort.hitboxes |= self.surroundings.comfort.hitboxes;
        Surroundings { comfort, ..self.surroundings }
    }

    fn command(&mut self, bar: &Bar, input: &Input) -> Option<Command> {
        let held = self.repeat.tick(input).filter(|_| self.is_paused);
        let asks = |&(command, control): &(Command, Control)| {
            let steps = matches!(command, Command::Slower | Command::Faster) && held == Some(control);
            steps || input.anyone_pressed(control) || is_clicked(bar.button(command), input)
        };
        if input.was_pressed(Button::Back) {
            Some(Command::Leave)
        } else if input.confirms() || input.was_pressed(Button::Pause) {
            Some(Command::Pause)
        } else {
            COMMANDS.into_iter().find(asks).map(|(command, _)| command)
        }
    }

    /// A jump changes the picture as another screen does, and so is kept from strobing in the same way.
    fn jump_to(&mut self, tick: u64, state: &mut State) {
        self.tape.seek(tick.min(self.tape.last_tick));
        state.feedback.curtain.screen_changed();
    }

    /// Plays for one tick of the cabinet, and says whether there is more to watch.
    fn play(&mut self) -> bool {
        if self.tape.is_winding() || self.is_paused {
            self.tape.wind();
            return true;
        }
        let has_more = !self.tape.is_at_end();
        self.spare_quarters += self.speed;
        self.tape.seek_by((self.spare_quarters / REAL_SPEED).into());
        self.spare_quarters %= REAL_SPEED;
        self.tape.wind();
        has_more
    }

    fn words_for(&self, command: Command, state: &State) -> String {
        let words = match (command, self.is_paused) {
            (Command::Pause, false) => "pause",
            (Command::Pause, true) => "play",
            (Command::Back, _) => "▲ -5s",
            (Command::Slower, false) => "◄ slow",
            (Command::Faster, false) => "fast ►",
            (Command::Slower, true) => "◄ step",
            (Command::Faster, true) => "step ►",
            (Command::Onward, _) => return format!("{} +5s", name_of_control(Control::B, state)),
            (Command::Leave, _) => "▼ leave",
        };
        words.to_owned()
    }

    fn draw_bar(&self, state: &State, scene: &mut Scene) {
        let bar = Bar::on(scene.stage(), state.venue.reach);
        let (bounds, size) = (bar.bounds, state.venue.reach.legible(TEXT_SIZE));
        scene.fixed_layer("replay");
        scene.fill(Shape::rounded(bounds, 8.0), NIGHT.faded(0.85));
        scene.fill(Shape::rounded(bounds, 8.0).stroked(1.0), PURPLE);
        for (command, _) in COMMANDS {
            let color = if command == Command::Pause && self.is_paused { GOLD } else { PALE };
            scene.text(
                self.words_for(command, state),
                Text::new(size, color),
                bar.button(command).at(0.5, 0.56),
            );
        }
        let line = bar.timeline();
        let y = line.at(0.0, 0.45).y;
        scene.text(self.heading, caption(size, GOLD).glowing(3.0), point(bounds.left + 46.0 * bar.scale, y));
        let speed = match self.speed {
            REAL_SPEED.. => format!("{}x", self.speed / REAL_SPEED),
            quarters => format!("1/{}", REAL_SPEED / quarters),
        };
        scene.text(speed, Text::new(size, CYAN), point(bounds.left + 104.0 * bar.scale, y));
        let tick = self.tape.playback.tick.min(self.tape.last_tick);
        let now = line.at(tick as f32 / self.tape.last_tick.max(1) as f32, 0.45);
        scene.fill(Shape::line(&[point(line.left, y), point(line.right(), y)], 3.0), MUTED.faded(0.3));
        scene.fill(Shape::line(&[point(line.left, y), now], 3.0), CYAN);
        scene.particle(now, 9.0, PALE);
        let seconds = tick as f32 * TICK_SECONDS;
        // Hundredths that ran by would be a blur.
        let decimals = if self.is_paused || self.speed < REAL_SPEED { 2 } else { 0 };
        scene.text(
            format_args!("{seconds:.decimals$} s"),
            Text::new(size, PALE),
            point(line.right() + 42.0 * bar.scale, y),
        );
    }
}

impl Screen for Watching {
    fn name(&self) -> ScreenName {
        ScreenName::Watching
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        const LEAVE: Transition = Transition::backward(Destination::Back);
        let bar = Bar::on(self.stage(state), state.venue.reach);
        let tick = self.tape.playback.tick;
        match self.command(&bar, input) {
            Some(Command::Leave) => return Some(LEAVE),
            Some(Command::Pause) => self.is_paused ^= true,
            Some(Command::Back) => self.jump_to(tick.saturating_add_signed(-JUMP_TICKS), state),
            Some(Command::Onward) => self.jump_to(tick.saturating_add_signed(JUMP_TICKS), state),
            Some(Command::Slower) if self.is_paused => self.tape.seek_by(-1),
            Some(Command::Faster) if self.is_paused => self.tape.seek_by(1),
            Some(Command::Slower) => self.speed = (self.speed / 2).max(SLOWEST),
            Some(Command::Faster) => self.speed = (self.speed * 2).min(FASTEST),
            None => {}
        }
        let line = bar.timeline();
        if let Some(pointer) = input.pointer().filter(|_| is_clicked(line, input)) {
            let along = f64::from((pointer.x - line.left) / line.width);
            self.jump_to((along * self.tape.last_tick as f64) as u64, state);
        }
        if self.play() {
            return None;
        }
        if self.claimed_score.is_some_and(|claimed| claimed != self.tape.playback.game.score()) {
            state
                .feedback
                .announce("That replay did not end as it claims. It is cut short, edited or damaged.");
        }
        Some(LEAVE)
    }

    fn stage(&self, state: &State) -> Rect {
        state.selection.stage_over(self.stage)
    }

    fn sounds(&self, soundtrack: &mut Soundtrack) {
        let has_moved = self.spare_quarters == 0 && !self.is_paused && !self.tape.is_winding();
        if has_moved && self.speed <= REAL_SPEED {
            self.tape.playback.game.add_sounds(soundtrack);
        }
    }

    fn music(&self, _: &State, _: Option<Music>) -> Option<Music> {
        let music = self.tape.playback.game.music()?;
        let pace = if self.is_paused { 0.0 } else { self.speed.min(REAL_SPEED) as f32 / REAL_SPEED as f32 };
        Some(Music { tempo: music.tempo * pace, ..music })
    }

    fn clip(&self, state: &State) -> Option<Clip> {
        Some(Clip {
            stage: self.stage,
            playback: self.tape.start().clone(),
            surroundings: self.surroundings(state),
            last_tick: self.tape.playback.tick,
        })
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let mut surroundings = self.surroundings(state);
        let is_fast = self.speed > REAL_SPEED || self.tape.is_winding();
        // Sped up or stepped to and fro, flashes that were a second apart would be a strobe.
        if is_fast || self.is_paused {
            surroundings.comfort = Comfort { flash: 0.0, shake: 0.0, ..surroundings.comfort };
        }
        on_game_stage(self.stage, scene, |scene| self.tape.playback.game.draw(&surroundings, scene));
        if is_fast {
            scene.fixed_layer("dimming");
            scene.flash(Color::BLACK.faded(FAST_DIMMING));
        }
        self.draw_bar(state, scene);
    }
}
