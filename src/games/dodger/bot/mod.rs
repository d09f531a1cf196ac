//! Bots. They know only what is on screen, and press only left, right and the dash.

mod daring;
mod outlook;
pub mod senses;

use engine::game::Skill;
use engine::input::{Action, Button, Control, Controls, Player};

use crate::rules::Rules;
use crate::rules::field::Variant;
use crate::rules::runner::Runner;
use outlook::Outlook;
use senses::Senses;

/// Of two places to rest it prefers the nearer, and by this much less the one nearer its home.
const PULL_TO_HOME: f64 = 0.25;
/// Of two bots each keeps to its own side, this far towards the wall.
const HOME_OF_SIDE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    KeepsAway,
    /// And dashes through bits for points.
    Grazes,
}

impl Temper {
    /// The berths that it would like to give each bit, best first, in player widths.
    fn margins_of_width(self) -> &'static [f64] {
        match self {
            Temper::KeepsAway => &[0.2, 0.1, 0.05, 0.0],
            Temper::Grazes => &[0.07, 0.0],
        }
    }
}

#[derive(Clone, Copy)]
struct Move {
    direction: i32,
    dashes: bool,
}

pub fn drive(rules: &Rules, skill: Skill, controls: &mut Controls) {
    let grazes = rules.rain.variant == Variant::Meltdown && skill != Skill::Novice;
    drive_with(rules, skill, if grazes { Temper::Grazes } else { Temper::KeepsAway }, controls);
}

pub fn drive_with(rules: &Rules, skill: Skill, temper: Temper, controls: &mut Controls) {
    let senses = Senses::of(skill, rules.rain.variant);
    for runner in rules.runners.iter().filter(|runner| runner.is_alive()) {
        let Move { direction, dashes } = choose(rules, runner, &senses, temper);
        let button = |control| Button::Of(runner.player, control);
        controls.hold(button(Control::Left), direction < 0);
        controls.hold(button(Control::Right), direction > 0);
        if dashes {
            controls.apply(&Action::Tap(button(Control::A)));
        }
    }
}

fn home_steps(rules: &Rules, player: Player) -> i32 {
    let away = (f64::from(rules.rain.field.most_steps) * HOME_OF_SIDE) as i32;
    match player {
        _ if !rules.is_for_two() => 0,
        Player::One => -away,
        Player::Two => away,
    }
}

fn choose(rules: &Rules, runner: &Runner, senses: &Senses, temper: Temper) -> Move {
    let rain = &rules.rain;
    let here = runner.steps;
    let home = home_steps(rules, runner.player);
    let carry_on = Move { direction: runner.direction, dashes: false };
    if runner.heat.dash.is_some_and(|dash| dash.ticks_left > 0) {
        return carry_on;
    }
    for margin in temper.margins_of_width() {
        let outlook = Outlook::new(rain, runner.player, senses, margin * rain.field.player_width());
        let mut goal = None;
        if temper == Temper::Grazes {
            if let Some(direction) = daring::dash_worth_making(rain, runner, senses, &outlook) {
                return Move { direction, dashes: true };
            }
            goal = daring::place_to_graze(rain, runner, senses, &outlook, home);
        }
        let effort =
            |place: &i32| f64::from((place - here).abs()) + PULL_TO_HOME * f64::from((place - home).abs());
        let goal = goal
            .or_else(|| {
                outlook.restful(rain.field).min_by(|first, second| effort(first).total_cmp(&effort(second)))
            })
            .unwrap_or(here);
        let directions = [(goal - here).signum(), 0, runner.direction, -1, 1];
        if let Some(direction) = directions.into_iter().find(|direction| outlook.is_safe(here + direction, 1))
        {
            return Move { direction, dashes: false };
        }
    }
    // There seems to be no way out, so it breaks one if it can.
    if runner.heat.dashes > 0 {
        Move { direction: if here > 0 { -1 } else { 1 }, dashes: true }
    } else {
        carry_on
    }
}
