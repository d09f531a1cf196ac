//! From keys and the on-screen joystick to the turns that he takes.

use super::maze::{Heading, Walker};
use super::tuning::*;
use engine::input::{Button, Input};
use raster::Point;

#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    /// The heading that was asked for last, and for how many more ticks it is remembered.
    pub wish: Option<(Heading, u32)>,
    /// While the joystick is held, how far its knob is from the middle.
    pub knob: Option<Point>,
    held: [bool; 4],
    /// Whether the wish was made on this very tick.
    is_fresh: bool,
}

impl Steering {
    pub fn hear(&mut self, input: &Input) {
        let offset =
            input.pointer().filter(|_| input.is_held(Button::Click)).map(|pointer| pointer - JOYSTICK_CENTRE);
        let is_gripped = |offset: &Point| {
            input.was_pressed(Button::Click) && offset.length() <= JOYSTICK_GRIP_RADII * JOYSTICK_RADIUS
        };
        self.knob = offset.filter(|offset| self.knob.is_some() || is_gripped(offset));
        let pushed = self.knob.filter(|knob| knob.length() > JOYSTICK_DEAD_ZONE_RADII * JOYSTICK_RADIUS);
        let pushed = pushed.and_then(|knob| {
            Heading::ALL
                .into_iter()
                .max_by(|first, second| first.offset().dot(knob).total_cmp(&second.offset().dot(knob)))
        });

        let before = self.held;
        self.held =
            Heading::ALL.map(|heading| input.is_held(heading.control().button()) || pushed == Some(heading));
        let is_held = |heading: &Heading| self.held[*heading as usize];
        let fresh = Heading::ALL.into_iter().filter(is_held).find(|&heading| !before[heading as usize]);
        self.is_fresh = fresh.is_some();
        let renewed = |heading| (heading, TURN_MEMORY_TICKS);
        self.wish = match (fresh, self.wish) {
            (Some(heading), _) => Some(renewed(heading)),
            (None, Some((heading, _))) if is_held(&heading) => Some(renewed(heading)),
            (None, Some((heading, ticks @ 1..))) => Some((heading, ticks - 1)),
            (None, _) => Heading::ALL.into_iter().find(is_held).map(renewed),
        };
    }

    pub fn walk(&self, player: &mut Walker, pace: u32) {
        let wish = self.wish.map(|(heading, _)| heading);
        if let Some(wish) = wish.filter(|&wish| wish != player.heading && player.steps > 0) {
            let late_steps = (LATE_TURN_TICKS * pace).min(TILE_STEPS / 2);
            let has_just_missed_it = self.is_fresh && player.steps <= late_steps && player.tile.is_open(wish);
            if wish == player.heading.reversed() || has_just_missed_it {
                player.reverse();
            }
        }
        // With two keys down, the older is used where the newer would leave him standing.
        let also_held = Heading::ALL.into_iter().filter(|&heading| self.held[heading as usize]);
        player.walk(pace, |at| {
            wish.into_iter()
                .chain([at.heading])
                .chain(also_held.clone())
                .find(|&heading| at.tile.is_open(heading))
        });
    }
}
