//! Input as programs see it. Keys, scripts and bots all send [`Action`]s to
//! [`Controls`], which gives one [`Input`] for each tick.

use std::fmt;

use raster::{Point, point};

/// Farther than any pointer gets from a stage, in stage units.
pub const FARTHEST_POINTER: i32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Player; 2] = [Player::One, Player::Two];

    /// As players and traces count them.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

/// What each player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    Up,
    Down,
    A,
    B,
    C,
    D,
    Start,
    Coin,
}

impl Control {
    pub const ALL: [Control; 10] = {
        use Control::*;
        [Left, Right, Up, Down, A, B, C, D, Start, Coin]
    };

    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down", "a", "b", "c", "d", "start", "coin"][self as usize]
    }

    fn opposite(self) -> Option<Control> {
        match self {
            Control::Left => Some(Control::Right),
            Control::Right => Some(Control::Left),
            Control::Up => Some(Control::Down),
            Control::Down => Some(Control::Up),
            _ => None,
        }
    }

    /// This control of player 1.
    pub const fn button(self) -> Button {
        Button::Of(Player::One, self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Of(Player, Control),
    Pause,
    Back,
    Service,
    Click,
    AltClick,
    Retry,
}

/// Begins a game for two.
pub const START_TWO: Button = Button::Of(Player::Two, Control::Start);

impl Button {
    pub fn all() -> impl Iterator<Item = Button> + Clone {
        let owned = Player::BOTH
            .into_iter()
            .flat_map(|player| Control::ALL.map(|control| Button::Of(player, control)));
        owned.chain([
            Button::Pause,
            Button::Back,
            Button::Service,
            Button::Click,
            Button::AltClick,
            Button::Retry,
        ])
    }

    /// Its place in a set of buttons.
    fn bit(self) -> u32 {
        1 << match self {
            Button::Pause => 0,
            Button::Back => 1,
            Button::Service => 2,
            Button::Click => 3,
            Button::AltClick => 4,
            Button::Retry => 5,
            Button::Of(player, control) => 6 + player as usize * Control::ALL.len() + control as usize,
        }
    }

    fn opposite_bit(self) -> u32 {
        let Button::Of(player, control) = self else { return 0 };
        control.opposite().map_or(0, |opposite| Button::Of(player, opposite).bit())
    }
}

/// Its name in scripts.
impl fmt::Display for Button {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Button::Of(Player::One, control) => formatter.write_str(control.name()),
            Button::Of(Player::Two, control) => write!(formatter, "p2.{}", control.name()),
            Button::Pause => formatter.write_str("pause"),
            Button::Back => formatter.write_str("back"),
            Button::Service => formatter.write_str("service"),
            Button::Click => formatter.write_str("click"),
            Button::AltClick => formatter.write_str("alt-click"),
            Button::Retry => formatter.write_str("retry"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Button),
    Release(Button),
    /// Down for one tick.
    Tap(Button),
    /// In whole stage units, so that a script can repeat it exactly.
    Point(i32, i32),
    Type(String),
}

/// As a script says it.
impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Action::Press(button) => write!(formatter, "press {button}"),
            Action::Release(button) => write!(formatter, "release {button}"),
            Action::Tap(button) => write!(formatter, "tap {button}"),
            Action::Point(x, y) => write!(formatter, "point {x} {y}"),
            Action::Type(text) => write!(formatter, "type {text}"),
        }
    }
}

/// The controls during one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    held: u32,
    pressed: u32,
    released: u32,
    pointer: Option<(i32, i32)>,
    pointer_moved: bool,
    pub typed: String,
}

impl Input {
    pub fn is_held(&self, button: Button) -> bool {
        self.held & button.bit() != 0
    }

    /// Whether it went down on this very tick.
    pub fn was_pressed(&self, button: Button) -> bool {
        self.pressed & button.bit() != 0
    }

    pub fn was_released(&self, button: Button) -> bool {
        self.released & button.bit() != 0
    }

    pub fn without_press(&self, button: Button) -> Input {
        Input { pressed: self.pressed & !button.bit(), ..self.clone() }
    }

    /// As if `button` were worked whenever `alias` is.
    pub fn with_alias(&self, alias: Button, button: Button) -> Input {
        let copy = |bits: u32| if bits & alias.bit() == 0 { bits } else { bits | button.bit() };
        Input {
            held: copy(self.held),
            pressed: copy(self.pressed),
            released: copy(self.released),
            ..self.clone()
        }
    }

    pub fn anyone_pressed(&self, control: Control) -> bool {
        Player::BOTH.into_iter().any(|player| self.was_pressed(Button::Of(player, control)))
    }

    /// Whether anything was pressed or typed on this tick.
    pub fn is_busy(&self) -> bool {
        self.pressed != 0 || !self.typed.is_empty()
    }

    /// Whether anything was pressed or typed on this tick that does not ask to go on or to get out.
    pub fn is_steering(&self) -> bool {
        let onward = |player| Button::Of(player, Control::A).bit() | Button::Of(player, Control::Start).bit();
        let others = Button::Back.bit() | Button::Pause.bit() | Button::Retry.bit() | Button::Click.bit();
        self.pressed & !(onward(Player::One) | onward(Player::Two) | others) != 0 || !self.typed.is_empty()
    }

    pub fn confirms(&self) -> bool {
        self.anyone_pressed(Control::A) || self.anyone_pressed(Control::Start)
    }

    /// -1 for left, 1 for right, or 0.
    pub fn across(&self, player: Player) -> i32 {
        self.axis(player, Control::Left, Control::Right)
    }

    /// -1 for up, 1 for down, or 0.
    pub fn down(&self, player: Player) -> i32 {
        self.axis(player, Control::Up, Control::Down)
    }

    fn axis(&self, player: Player, negative: Control, positive: Control) -> i32 {
        i32::from(self.is_held(Button::Of(player, positive)))
            - i32::from(self.is_held(Button::Of(player, negative)))
    }

    pub fn pointer(&self) -> Option<Point> {
        self.pointer.map(|(x, y)| point(x as f32, y as f32))
    }

    pub fn pointer_moved(&self) -> bool {
        self.pointer_moved
    }
}

/// Turns a held direction into repeated steps, as a keyboard does with a held letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat {
    /// The direction that was pressed last, and for how many ticks it has been held.
    held: Option<(Button, u32)>,
    /// Directions that were pressed on the same tick as another, and wait their turn.
    pending: u32,
}

impl Repeat {
    const DELAY_TICKS: u32 = 20;
    const INTERVAL_TICKS: u32 = 4;

    /// The direction to step in on this tick, if any. One that was held from before does not count.
    pub fn tick(&mut self, input: &Input) -> Option<Control> {
        let directions = Button::all().fold(0, |set, button| set | button.opposite_bit());
        self.pending |= input.pressed & directions;
        let pressed = Button::all().find(|button| self.pending & button.bit() != 0);
        self.pending &= !pressed.map_or(0, Button::bit);
        let still_held = self
            .held
            .filter(|&(button, _)| input.is_held(button))
            .map(|(button, ticks)| (button, ticks.wrapping_add(1)));
        self.held = pressed.map(|button| (button, 0)).or(still_held);
        match self.held? {
            (Button::Of(_, control), ticks)
                if ticks == 0 || ticks >= Self::DELAY_TICKS && ticks % Self::INTERVAL_TICKS == 0 =>
            {
                Some(control)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Controls {
    down: u32,
    /// Pressed since the last tick. These count as held on the next, even if released already.
    latched: u32,
    /// Directions that give way while their opposite, which was pressed later, is held.
    outranked: u32,
    pointer: Option<(i32, i32)>,
    typed: String,
    input: Input,
}

impl Controls {
    pub fn apply(&mut self, action: &Action) {
        match *action {
            Action::Press(button) if self.down & button.bit() != 0 => {}
            Action::Press(button) => {
                self.down |= button.bit();
                self.latch(button);
            }
            Action::Release(button) => self.down &= !button.bit(),
            Action::Tap(button) => {
                self.down &= !button.bit();
                self.latch(button);
            }
            Action::Point(x, y) => {
                self.pointer =
                    Some([x, y].map(|value| value.clamp(-FARTHEST_POINTER, FARTHEST_POINTER)).into())
            }
            Action::Type(ref text) => self.typed.push_str(text),
        }
    }

    fn latch(&mut self, button: Button) {
        self.latched |= button.bit();
        self.outranked = self.outranked & !button.bit() | button.opposite_bit();
    }

    /// Presses or releases `button`, whichever makes it so.
    pub fn hold(&mut self, button: Button, is_held: bool) {
        self.apply(&if is_held { Action::Press(button) } else { Action::Release(button) });
    }

    /// Whether `action` would hide something that no tick has seen yet: an earlier
    /// press of the same button or its opposite, or the place where a click began or ended.
    pub fn would_hide(&self, action: &Action) -> bool {
        match *action {
            Action::Press(button) | Action::Tap(button) => {
                self.latched & (button.bit() | button.opposite_bit()) != 0 || !self.typed.is_empty()
            }
            Action::Point(..) => {
                let unseen = self.latched | (self.down ^ self.input.held);
                unseen & (Button::Click.bit() | Button::AltClick.bit()) != 0
            }
            // Typing after a Backspace must not overtake it.
            Action::Type(_) => self.latched != 0,
            Action::Release(_) => false,
        }
    }

    pub fn last_input(&self) -> &Input {
        &self.input
    }

    pub fn tick(&mut self) -> &Input {
        let wanted = self.down | self.latched;
        let opposed = Button::all()
            .filter(|button| wanted & button.opposite_bit() != 0)
            .fold(0, |set, button| set | button.bit());
        let held = wanted & !(opposed & self.outranked);
        let input = &mut self.input;
        input.pressed = held & (std::mem::take(&mut self.latched) | !input.held);
        input.released = input.held & !held;
        input.held = held;
        input.pointer_moved = input.pointer != self.pointer;
        input.pointer = self.pointer;
        std::mem::swap(&mut input.typed, &mut self.typed);
        self.typed.clear();
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Button = Control::Left.button();
    const RIGHT: Button = Control::Right.button();

    fn across_after(controls: &mut Controls, actions: &[Action]) -> i32 {
        actions.iter().for_each(|action| controls.apply(action));
        controls.tick().across(Player::One)
    }

    #[test]
    fn the_later_of_two_opposites_wins_until_it_is_released() {
        let controls = &mut Controls::default();
        assert_eq!(across_after(controls, &[Action::Press(LEFT)]), -1);
        assert_eq!(across_after(controls, &[Action::Press(RIGHT)]), 1);
        assert_eq!(across_after(controls, &[Action::Press(LEFT)]), 1, "a repeated down is no new press");
        assert_eq!(across_after(controls, &[Action::Release(RIGHT)]), -1);
    }

    #[test]
    fn a_press_shorter_than_a_tick_lasts_one_tick() {
        let controls = &mut Controls::default();
        assert_eq!(across_after(controls, &[Action::Press(LEFT), Action::Release(LEFT)]), -1);
        assert_eq!(across_after(controls, &[]), 0);
    }

    #[test]
    fn taps_on_neighbouring_ticks_are_separate_presses_and_holding_is_one() {
        let mut controls = Controls::default();
        let presses =
            [Action::Tap(LEFT), Action::Tap(LEFT), Action::Press(LEFT), Action::Press(LEFT)].map(|action| {
                controls.apply(&action);
                controls.tick().was_pressed(LEFT)
            });
        assert_eq!(presses, [true, true, true, false]);
    }
}
