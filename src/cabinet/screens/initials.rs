//! Entering three initials, by stick, by typing or by pointer.

use super::results::footnote;
use super::screen::{KeyMode, Screen, ScreenName};
use crate::run::Run;
use crate::settings::Preset;
use crate::state::State;
use crate::transition::{Destination, Transition};
use crate::venue::Reach;
use crate::widgets::celebration;
use crate::widgets::list::is_clicked;
use crate::widgets::menu::{self, Item, Menu};
use crate::widgets::page::page;
use engine::TICKS_PER_SECOND;
use engine::game::Equipment;
use engine::input::{Button, Control, Input, Repeat};
use engine::sound::Music;
use engine::style::{CYAN, GOLD, GREEN, MUTED, NIGHT, PALE, PURPLE, caption, neon};
use raster::{Color, Point, Rect, Scene, Shape, Text, point};

const WHEEL: &[u8] = b"-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// Nothing counts until the controls have been at rest on this screen for this long. Confirm and Esc are rest.
const HANDS_OFF_TICKS: u32 = 45;
/// Someone who never lets go is heard in the end, or a chattering switch would keep this screen up.
const LONGEST_DEAFNESS_TICKS: u32 = 5 * TICKS_PER_SECOND;
const TIMEOUT_TICKS: u32 = 30 * TICKS_PER_SECOND;
const COUNTDOWN_TICKS: u32 = 10 * TICKS_PER_SECOND;

const BOX: Point = point(84.0, 100.0);
const BOX_PITCH: f32 = 104.0;
const ARROW_HEIGHT: f32 = 36.0;
const MENU_DROP: f32 = 128.0;
const CROWN_RISE: f32 = 214.0;
const CROWN_WIDTH: f32 = 84.0;
const RAY_LENGTH: f32 = 520.0;
const LAUREL_RADII: Point = point(232.0, 118.0);

#[derive(Clone, Debug)]
pub struct Initials {
    letters: [char; 3],
    cursor: usize,
    /// From 0.
    place: usize,
    /// Until then, presses are taken to be left over from the run.
    is_listening: bool,
    deaf_ticks_left: u32,
    quiet_ticks: u32,
    /// Unlike `quiet_ticks`, moving the pointer resets this too.
    idle_ticks: u32,
    repeat: Repeat,
    menu: Menu,
}

fn letter_box(stage: Rect, index: usize) -> Rect {
    Rect::around(stage.at(0.5, 0.5) + point((index as f32 - 1.0) * BOX_PITCH, -10.0), BOX.x, BOX.y)
}

/// The arrow above a box for `way` 1, and beneath it for -1.
fn arrow(letter_box: Rect, way: i32) -> Rect {
    Rect::around(
        letter_box.centre() - point(0.0, way as f32 * (BOX.y + ARROW_HEIGHT) / 2.0),
        BOX.x,
        ARROW_HEIGHT,
    )
}

fn menu_centre(stage: Rect) -> Point {
    letter_box(stage, 1).centre() + point(0.0, MENU_DROP)
}

fn done_button(stage: Rect) -> Vec<Item<()>> {
    menu::buttons(&[("DONE", ())], menu_centre(stage), Reach::ArmsLength)
}

/// A typed character as a capital that the font has.
fn capital(typed: char) -> Option<char> {
    let mut capitals = typed.to_uppercase();
    let is_known = |capital: &char| matches!(capital, '-' | '0'..='9' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ž' | 'Α'..='Ω' | 'Ѐ'..='Я');
    capitals.next().filter(|_| capitals.len() == 0).filter(is_known)
}

impl Initials {
    /// Starts from the last initials, so that the same player need only confirm them.
    pub fn new(state: &State, place: usize) -> Initials {
        let mut earlier = state.signature.initials().chars();
        let letters = [(); 3].map(|()| earlier.next().unwrap_or('-'));
        Initials {
            letters,
            cursor: 0,
            place,
            is_listening: false,
            deaf_ticks_left: LONGEST_DEAFNESS_TICKS,
            quiet_ticks: 0,
            idle_ticks: 0,
            repeat: Repeat::default(),
            menu: Menu::default(),
        }
    }

    fn so_far(&self) -> String {
        self.letters.iter().collect()
    }

    fn edit(&mut self, stage: Rect, step: Option<Control>, input: &Input) -> bool {
        let last = self.letters.len() - 1;
        for capital in input.typed.chars().filter_map(capital) {
            if self.cursor == 0 {
                self.letters = ['-'; 3];
            }
            if let Some(letter) = self.letters.get_mut(self.cursor) {
                (*letter, self.cursor) = (capital, self.cursor + 1);
            }
        }
        match step {
            Some(Control::Up) => self.turn(self.cursor.min(last), 1),
            Some(Control::Down) => self.turn(self.cursor.min(last), -1),
            Some(Control::Left) => self.cursor = self.cursor.saturating_sub(1),
            Some(Control::Right) => self.cursor = last.min(self.cursor + 1),
            _ => {}
        }
        for (index, way) in (0..=last).flat_map(|index| [(index, 1), (index, -1)]) {
            if is_clicked(arrow(letter_box(stage, index), way), input) {
                self.turn(index, way);
            }
        }
        if input.anyone_pressed(Control::B) {
            self.cursor = self.cursor.saturating_sub(1);
            self.letters[self.cursor] = '-';
        }
        let is_confirmed = self.menu.tick(&done_button(stage), input).is_some();
        if input.anyone_pressed(Control::A) && self.cursor < last {
            self.cursor += 1;
            return false;
        }
        is_confirmed || input.was_pressed(Button::Back)
    }

    /// The page, and what the score has won.
    fn draw_honours(&self, state: &State, run: &Run, scene: &mut Scene) {
        let (best, score) = (state.surroundings_of(run).best, run.entry.score);
        let middle = letter_box(scene.stage(), 1).centre();
        let above = |rise: f32| middle - point(0.0, rise);
        let heading = if score > best.score { format!("NEW {}", best.caption()) } else { "TOP TEN".into() };
        if self.place > 0 {
            page(&heading, GOLD, &footnote(run), scene);
            let words = format_args!("PLACE {}  ·  SCORE {score}", self.place + 1);
            return scene.text(words, neon(24.0, GREEN), above(134.0));
        }
        let seconds = state.feedback.screen_seconds();
        page("", Color::CLEAR, &footnote(run), scene);
        celebration::rays(above(CROWN_RISE), RAY_LENGTH, scene);
        celebration::laurels(middle, LAUREL_RADII, seconds, scene);
        celebration::confetti(seconds, scene);
        scene.fixed_layer("honours");
        celebration::crown(above(CROWN_RISE), CROWN_WIDTH, seconds, scene);
        scene.text("FIRST PLACE", neon(46.0, GOLD).spaced(0.12), above(150.0));
        scene.text(format_args!("{heading}  ·  {score}"), neon(24.0, GREEN), above(106.0));
    }

    fn turn(&mut self, index: usize, way: i32) {
        let position =
            WHEEL.iter().position(|&letter| char::from(letter) == self.letters[index]).unwrap_or(0);
        self.letters[index] = WHEEL[(position as i32 + way).rem_euclid(WHEEL.len() as i32) as usize].into();
        self.cursor = index;
    }
}

impl Screen for Initials {
    fn name(&self) -> ScreenName {
        ScreenName::Initials
    }

    fn tick(&mut self, state: &mut State, input: &Input) -> Option<Transition> {
        if input.was_pressed(Button::Retry) {
            self.abandon(state);
            return Some(Transition::RETRY);
        }
        self.deaf_ticks_left = self.deaf_ticks_left.saturating_sub(1);
        self.is_listening |= self.quiet_ticks >= HANDS_OFF_TICKS || self.deaf_ticks_left == 0;
        self.quiet_ticks = if input.is_steering() { 0 } else { self.quiet_ticks + 1 };
        let step = self.repeat.tick(input);
        self.idle_ticks =
            if input.is_busy() || input.pointer_moved() || step.is_some() { 0 } else { self.idle_ticks + 1 };
        let is_done = self.is_listening && self.edit(self.stage(state), step, input);
        if !is_done && self.idle_ticks < TIMEOUT_TICKS {
            return None;
        }
        state.sign(self.so_far());
        Some(Transition::forward(Destination::Results))
    }

    fn music(&self, state: &State, _: Option<Music>) -> Option<Music> {
        Some(Music::of(state.selection.label().results_theme))
    }

    fn key_mode(&self, _: &State) -> KeyMode {
        // Until letters are wanted, R still retries.
        if self.is_listening { KeyMode::Text } else { KeyMode::MENU }
    }

    fn abandon(&self, state: &mut State) {
        if self.so_far() != state.signature.initials() {
            state.sign(self.so_far());
        }
    }

    fn view(&self, state: &State, scene: &mut Scene) {
        let Some(run) = &state.run else { return };
        let stage = scene.stage();
        self.draw_honours(state, run, scene);
        let strength = if self.is_listening { 1.0 } else { 0.35 };
        for (index, letter) in self.letters.iter().enumerate() {
            let (bounds, is_current) = (letter_box(stage, index), self.is_listening && index == self.cursor);
            let (shape, color) = (Shape::rounded(bounds, 10.0), if is_current { CYAN } else { PURPLE });
            scene.glow(shape.stroked(4.0), 6.0, color.faded(strength));
            scene.fill(shape, NIGHT);
            scene.fill(shape.stroked(2.0), color.mixed(Color::WHITE, 0.3).faded(strength));
            let lettering = if self.is_listening {
                neon(72.0, if is_current { CYAN } else { GOLD })
            } else {
                Text::new(72.0, MUTED.faded(strength))
            };
            scene.text(letter, lettering, bounds.centre());
            for way in [1, -1] {
                let (centre, tip) = (arrow(bounds, way).centre(), -6.0 * way as f32);
                let corners =
                    [point(-11.0, -tip), point(11.0, -tip), point(0.0, tip)].map(|corner| centre + corner);
                scene.fill(
                    Shape::polygon(&corners),
                    if is_current { CYAN } else { MUTED.faded(0.5 * strength) },
                );
            }
        }
        let menu = menu_centre(stage);
        if !self.is_listening {
            return scene.text("LET GO OF THE CONTROLS", caption(18.0, PALE), menu);
        }
        self.menu.view(&done_button(stage), scene);
        let can_type = state.saved.settings.bindings.preset_in_force() != Preset::Cabinet
            && state.prompts().equipment != Equipment::Panel;
        let instructions = if can_type {
            ["Type your initials and press Enter,", "or choose with ▲ ▼ and go on with the button."]
        } else {
            ["Choose each letter with ▲ ▼,", "and go on with the button."]
        };
        for (line, drop) in instructions.into_iter().zip([54.0, 78.0]) {
            scene.text(line, Text::new(18.0, PALE), menu + point(0.0, drop));
        }
        let ticks_left = TIMEOUT_TICKS.saturating_sub(self.idle_ticks);
        if ticks_left <= COUNTDOWN_TICKS {
            let seconds = ticks_left.div_ceil(TICKS_PER_SECOND);
            scene.text(
                format_args!("Going on in {seconds}"),
                Text::new(18.0, GOLD),
                menu + point(0.0, 106.0),
            );
        }
    }
}
