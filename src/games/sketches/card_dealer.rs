//! Card Dealer: four cards, of which one is in the mood.

mod cards;
mod dealer;
mod room;
mod walkthrough;

use super::toolkit::instruments::{BASS, BELL, BLIP, HAT, KICK, PLUCK, WHOOSH};
use super::toolkit::*;
use cards::{Card, Lie, Suit};
use dealer::Dealer;

const ROOM: Color = Color::hex(0x082a1a);
const CREAM: Color = Color::hex(0xf6ecd2);
const SHADOW: Color = Color::hex(0x04140c);
const BRASS: Color = Color::hex(0xb8862c);
const NEON: Color = Color::hex(0xffd878);

/// The simplest notion of perspective ever: going back is going up, and a bit to the right.
const BACKWARDS: Point = point(0.46, -0.62);
const CARDS: [Target; 4] = [card("card 1", 0), card("card 2", 1), card("card 3", 2), card("card 4", 3)];
const SUITS: [Suit; 4] = [Suit::Hearts, Suit::Clubs, Suit::Spades, Suit::Diamonds];
const WILLING_CARD: usize = 2;
const DECK: Point = point(716.0, 388.0);
const DECK_SIZE: usize = 48;
const PASSWORD: &str = "ACE";
const SIGN: Point = point(170.0, 120.0);
const LETTERS_KEPT: usize = 16;

const FLIP_SECONDS: f32 = 0.8;
/// Half of the deck flies up as one packet, and is then spread into a fan. Cards that
/// flew one after another along the same path would be a strobe.
const CARDS_IN_A_FAN: usize = DECK_SIZE / 2;
/// The point about which each fan is spread.
const FANS: [Point; 2] = [point(212.0, 262.0), point(748.0, 262.0)];
const FAN_RADIUS: f32 = 148.0;
const FAN_RADIANS: f32 = 2.7;
/// Each leans outwards, clear of the arm under it.
const FAN_LEAN_RADIANS: f32 = 0.3;
const DEAL_EVERY_SECONDS: f32 = 0.05;
const FLIGHT_SECONDS: f32 = 1.1;
/// The width of the strip of floor in which a dropped card may land.
const SCATTER_UNITS: f32 = 120.0;
const LETTING_GO_SECONDS: f32 = 4.6;
/// The blanks for the password show up only for someone who has been staring a while.
const BLANKS_AFTER_SECONDS: f32 = 8.0;

const DEALER: Voice = &[note(0.0, &PLUCK, 45.0, 0.05)];
const FLIP: Effect = &[note(0.0, &WHOOSH, 80.0, 0.12), note(0.4, &BELL, 81.0, 0.3)];
const THUMP: Effect = &[note(0.35, &KICK, 60.0, 0.1)];
const SNAP: Effect = &[note(0.0, &HAT, 60.0, 0.03)];
/// A, C and E, which happen to be a chord.
const LETTERS: [Effect; 3] = [
    &[note(0.0, &BELL, 69.0, 0.4)],
    &[note(0.0, &BELL, 72.0, 0.4)],
    &[note(0.0, &BELL, 76.0, 0.6), note(0.0, &BASS, 45.0, 0.6)],
];
const WRONG_LETTER: Effect = &[note(0.0, &BLIP, 43.0, 0.08)];

const fn card(name: &'static str, place: usize) -> Target {
    Target::new(name, point(226.0 + 116.0 * place as f32, 390.0), 104.0, 76.0)
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    FourCards,
    Ace,
    Spelled,
    Dealing,
    Counting,
    AllAces,
    Excuse,
    Pickup,
    Farewell,
}

#[derive(Clone)]
pub struct CardDealer {
    /// The last few letters typed, in capitals.
    typed: Vec<char>,
    deck: Vec<Card>,
    dealer: Dealer,
}

impl Sketch for CardDealer {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::FourCards;
    const SPOILER_TICK: u32 = 88;
    const LABEL: &'static Label =
        label!("card-dealer", "Card Dealer", "Pick a card. Not that one.", "card_dealer");

    fn open(story: &mut Story<Beat>) -> CardDealer {
        let mut deck: Vec<Card> =
            SUITS.into_iter().flat_map(|suit| (2..=13).map(move |rank| Card { rank, suit })).collect();
        for unshuffled in (1..deck.len()).rev() {
            deck.swap(unshuffled, story.random.below(unshuffled + 1));
        }
        CardDealer { typed: Vec::new(), deck, dealer: Dealer::RESTING }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.dealer.act(story, hand.position, PASSWORD.len() - self.spelled());
        match story.beat {
            // The other three can be clicked too, as often as you like.
            Beat::FourCards if hand.clicked(CARDS[WILLING_CARD]) => {
                story.play(FLIP);
                story.play(THUMP);
                story.go(Beat::Ace);
            }
            Beat::Ace => self.spell(hand, story),
            Beat::Spelled if story.is_after(1.0) => story.go(Beat::Dealing),
            Beat::Dealing if story.is_after(DECK_SIZE as f32 * DEAL_EVERY_SECONDS + 2.0) => {
                story.say(Beat::Counting, DEALER, &["Forty-eight cards.", "And not one ace. Which means..."])
            }
            Beat::Dealing if (0..DECK_SIZE).any(|index| story.is_at(seconds_until_dealt(index))) => {
                story.play(SNAP)
            }
            Beat::Counting if story.is_said() => {
                story.play(FLIP);
                story.go(Beat::AllAces);
            }
            Beat::AllAces if story.is_after(2.4) => story.say(
                Beat::Excuse,
                DEALER,
                &["You were right every time.", "The other three just didn't feel like it."],
            ),
            Beat::Excuse if story.is_said() => story.go(Beat::Pickup),
            Beat::Pickup if story.is_after(6.0) => {
                story.say(Beat::Farewell, DEALER, &["Leave them. I'll pick them up."])
            }
            Beat::Farewell if story.is_said() => {
                story.play(SNAP);
                story.end("four_aces");
            }
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        room::draw_walls(scene);
        // The house lights go down for the finale.
        scene.flash(SHADOW.faded(0.5 * story.during(Beat::Spelled, 0.0, 1.0)));
        self.draw_password(story, scene);
        dealer::draw_body(scene);
        room::draw_table(scene);
        for (place, (target, suit)) in CARDS.into_iter().zip(SUITS).enumerate() {
            let turned = if place == WILLING_CARD {
                story.during(Beat::Ace, 0.0, FLIP_SECONDS)
            } else {
                story.during(Beat::AllAces, seconds_until_turned(place), FLIP_SECONDS)
            };
            Card { rank: 1, suit }.draw(Lie::lying(target.centre(), turned), scene);
        }
        if story.beat >= Beat::Ace {
            self.draw_deck(story, scene);
        }
        self.dealer.draw_arms(scene);
        room::draw_lamp(story, scene);
        subtitle(30.0, Text::new(24.0, CREAM), SHADOW, story, scene);
    }

    fn shot(&self, story: &Story<Beat>) -> Shot {
        if story.beat == Beat::AllAces { Shot::of(point(450.0, 252.0), 1.38) } else { Shot::WIDE }
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        if story.beat == Beat::FourCards { CARDS.into() } else { vec![] }
    }

    fn icon(scene: &mut Scene) {
        scene.clear(ROOM);
        scene.fill(Shape::polygon(&turned_box(ICON.centre(), point(22.0, 30.0), 0.2)), CREAM);
        scene.text("♠", Text::new(26.0, ROOM), Placement::at(ICON.centre()).turned(0.2));
    }
}

impl CardDealer {
    /// Dashes and spaces are allowed, for anyone who takes A-C-E literally.
    fn spell(&mut self, hand: &Hand, story: &mut Story<Beat>) {
        if hand.erases {
            self.typed.pop();
        }
        for letter in hand.typed.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()) {
            self.typed.drain(..self.typed.len().saturating_sub(LETTERS_KEPT));
            self.typed.push(letter);
            story.play(self.spelled().checked_sub(1).map_or(WRONG_LETTER, |last| LETTERS[last]));
            if self.spelled() == PASSWORD.len() {
                return story.go(Beat::Spelled);
            }
        }
    }

    /// How much of the password the typing ends with.
    fn spelled(&self) -> usize {
        let typed = String::from_iter(&self.typed);
        (1..=PASSWORD.len()).find(|&length| typed.ends_with(&PASSWORD[..length])).unwrap_or(0)
    }

    /// A neon sign, on the wall. Until it is lit it is three blanks, and at first not even that.
    fn draw_password(&self, story: &Story<Beat>, scene: &mut Scene) {
        let blanks =
            if self.spelled() > 0 { 1.0 } else { story.during(Beat::Ace, BLANKS_AFTER_SECONDS, 4.0) };
        let neon = NEON.faded(1.0 - story.during(Beat::Dealing, 0.0, 0.6));
        if blanks == 0.0 || neon == Color::CLEAR {
            return;
        }
        for (index, letter) in PASSWORD.chars().enumerate() {
            let place = Pose::at(SIGN).moved(74.0 * (index as f32 - 1.0), 0.0);
            place.curve([(-25.0, 46.0), (25.0, 46.0)], 4.0, neon.faded(0.7 * blanks), scene);
            if index < self.spelled() {
                scene.particle(place.centre, 80.0, neon.faded(0.35));
                place.write(letter, Text::new(92.0, neon), scene);
            }
        }
    }

    fn draw_deck(&self, story: &Story<Beat>, scene: &mut Scene) {
        let flight = |index: usize| match story.beat {
            Beat::Ace | Beat::Spelled => 0.0,
            Beat::Dealing => {
                let first_in_fan = index - index % CARDS_IN_A_FAN;
                story.progress(seconds_until_dealt(first_in_fan) - FLIGHT_SECONDS, FLIGHT_SECONDS)
            }
            _ => 1.0,
        };
        let in_pile = |index: usize| Lie::lying(DECK - point(0.0, 0.55 * (DECK_SIZE - index) as f32), 0.0);
        // It bounces only once: every further hop would flash its white edges.
        let drop = story.progress(0.0, 1.0).min(2.0 * ease::FIRST_BOUNCE);
        let arrival = if story.beat == Beat::Ace { ease::bounce(drop) } else { 1.0 };
        for (index, card) in self.deck.iter().enumerate().rev().filter(|&(index, _)| flight(index) == 0.0) {
            let lie = in_pile(index).moved(point(0.0, -420.0 * (1.0 - arrival)));
            if index == 0 || flight(index - 1) > 0.0 {
                card.draw(lie, scene)
            } else {
                lie.draw_edge(index, scene)
            }
        }
        for (index, card) in self.deck.iter().enumerate().filter(|&(index, _)| flight(index) > 0.0) {
            let own_place = (index % CARDS_IN_A_FAN) as f32;
            let mut place = own_place;
            if story.beat == Beat::Dealing {
                let places_to_go = (seconds_until_dealt(index) - story.seconds()) / DEAL_EVERY_SECONDS;
                place -= places_to_go.clamp(0.0, own_place);
            }
            let is_on_top = (index + 1) % CARDS_IN_A_FAN == 0;
            if place < own_place && !is_on_top {
                continue;
            }
            let hovering = in_the_air(index / CARDS_IN_A_FAN, place, story.clock());
            let lie = match story.beat {
                Beat::Pickup => dropped(hovering, index, story.seconds()),
                Beat::Farewell => dropped(hovering, index, f32::MAX),
                _ => in_pile(index).towards(hovering, ease::out(flight(index))),
            };
            card.draw(lie, scene);
        }
    }
}

/// When the dealer gets round to one of the unwilling cards.
fn seconds_until_turned(place: usize) -> f32 {
    0.3 + 0.3 * place as f32
}

/// When the packet leaves this card behind.
fn seconds_until_dealt(index: usize) -> f32 {
    FLIGHT_SECONDS + index as f32 * DEAL_EVERY_SECONDS
}

/// A fan hangs over each of the dealer's palms, with a ripple running through it. `place` counts cards from the left.
fn in_the_air(fan: usize, place: f32, clock: f32) -> Lie {
    let across = place / (CARDS_IN_A_FAN - 1) as f32 - 0.5;
    let angle = FAN_RADIANS * across + [-FAN_LEAN_RADIANS, FAN_LEAN_RADIANS][fan];
    let radius = FAN_RADIUS + 4.0 * ease::wave(clock + 2.0 * across, 2.0);
    Lie::upright(FANS[fan] + Point::towards(angle - PI / 2.0) * radius, angle)
}

/// The cards let go in no order, and each lands below where it was, so that few cross the same spot in a second.
fn dropped(hovering: Lie, index: usize, seconds: f32) -> Lie {
    let share = |salt: usize| (index * salt % DECK_SIZE) as f32 / DECK_SIZE as f32;
    let x = hovering.centre.x + SCATTER_UNITS * (share(29) - 0.5);
    let floor = Lie::fallen(point(x, 492.0 + 36.0 * share(7)), TAU * share(19));
    let fall = ease::progress(seconds - LETTING_GO_SECONDS * share(11), 0.9);
    hovering.towards(floor, fall * fall)
}
