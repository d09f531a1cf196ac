//! Choosing one of three, while the world waits.

use super::fields::{FIELDS, Field, FieldState};
use super::guns::{GUNS, Gun};
use super::levels::draw;
use super::pickups::Prize;
use super::rules::{Event, Rules};
use super::tech::{self, TECH, Tech};
use super::tuning::*;
use engine::input::{Button, Control, Input};
use engine::random::Random;
use raster::{Rect, rect};

const CHOICES: usize = 3;
/// Jump and fire also confirm, so an offer ignores them until it has been up for this long.
pub const READING_TICKS: u32 = 24;
/// The three cards, and then the bar that declines them.
pub const PLACES: [Rect; CHOICES + 1] = [
    rect(66.0, 140.0, 264.0, 240.0),
    rect(348.0, 140.0, 264.0, 240.0),
    rect(630.0, 140.0, 264.0, 240.0),
    rect(348.0, 400.0, 264.0, 42.0),
];

#[derive(Clone, Copy)]
pub enum Choice {
    Gun(&'static Gun),
    Field(&'static Field),
    Tech(Tech),
    /// Fills the place of whatever has run out.
    Heal,
}

#[derive(Clone)]
pub struct Offer {
    pub prize: Prize,
    pub choices: [Choice; CHOICES],
    /// Which of [`PLACES`].
    pub selected: usize,
    pub ticks: u32,
}

/// One for each kind of offer, so that no fight and no other offer changes what comes up.
#[derive(Clone)]
pub struct Streams([Random; 3]);

impl Streams {
    pub fn new(seed: u64) -> Streams {
        Streams(["guns", "fields", "tech"].map(|kind| Random::new(seed, kind)))
    }
}

impl Choice {
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Its name, and what it does.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Choice::Gun(gun) => (gun.name, gun.blurb),
            Choice::Field(field) => (field.name, field.blurb),
            Choice::Tech(tech) => (tech.design().name, tech.design().blurb),
            Choice::Heal => ("heal", "Restores 25 health."),
        }
    }
}

impl Rules {
    /// After a reroll, those that were `refused` come up again only if there is nothing else.
    pub(super) fn make_offer(&mut self, prize: Prize, refused: &[Choice]) {
        let build = &self.build;
        let pool: Vec<Choice> = match prize {
            Prize::Gun => GUNS.into_iter().filter(|gun| !build.owns(gun)).map(Choice::Gun).collect(),
            Prize::Field => {
                FIELDS.into_iter().filter(|field| !build.wears(field)).map(Choice::Field).collect()
            }
            _ => TECH
                .iter()
                .filter(|design| design.is_on_offer(build))
                .map(|design| Choice::Tech(design.tech))
                .collect(),
        };
        let mut drawn = draw(&pool, pool.len(), &mut self.streams.0[(prize as usize).min(2)]);
        drawn.sort_by_key(|choice| refused.iter().any(|other| other.name() == choice.name()));
        let choices: [Choice; CHOICES] =
            std::array::from_fn(|index| drawn.get(index).copied().unwrap_or(Choice::Heal));
        self.events.push(Event::Offer { choices: choices.map(Choice::name).into() });
        self.offer = Some(Offer { prize, choices, selected: 0, ticks: 0 });
    }

    pub(super) fn consider_offer(&mut self, input: &Input) {
        let (Some(offer), pressed) =
            (&mut self.offer, |control: Control| input.was_pressed(control.button()))
        else {
            return;
        };
        offer.ticks += 1;
        let hovered =
            input.pointer().and_then(|pointer| PLACES.iter().position(|place| place.contains(pointer)));
        offer.selected = match offer.selected {
            _ if pressed(Control::Down) => CHOICES,
            CHOICES if pressed(Control::Up) => 1,
            index if pressed(Control::Left) => (index + CHOICES - 1) % CHOICES,
            index if pressed(Control::Right) => (index + 1) % CHOICES,
            index if input.pointer_moved() || input.was_pressed(Button::Click) => hovered.unwrap_or(index),
            index => index,
        };
        if offer.ticks < READING_TICKS {
            return;
        }
        let (prize, choices, chosen) =
            (offer.prize, offer.choices, offer.choices.get(offer.selected).copied());
        if input.confirms() || input.was_pressed(Button::Click) && hovered.is_some() {
            (self.offer, self.robot.is_trigger_spent) = (None, true);
            chosen.into_iter().for_each(|choice| self.pick(choice));
        } else if (pressed(Control::C) || input.was_pressed(Button::AltClick)) && self.build.research > 0 {
            self.build.research -= 1;
            if self.build.has(Tech::BasicResearch) {
                self.heal(tech::REROLL_HEAL);
            }
            self.make_offer(prize, &choices);
        }
    }

    pub(super) fn pick(&mut self, choice: Choice) {
        self.events.push(Event::Pick { name: choice.name() });
        match choice {
            Choice::Gun(gun) => self.build.add_gun(gun),
            Choice::Field(field) => {
                (self.build.field, self.robot.field) = (field, FieldState::default());
                self.robot.energy = self.most_energy();
            }
            Choice::Tech(tech) => {
                (tech.design().when_taken)(&mut self.build, &mut self.streams.0[2]);
                self.build.tech.push(tech);
            }
            Choice::Heal => self.heal(HEAL),
        }
    }
}
