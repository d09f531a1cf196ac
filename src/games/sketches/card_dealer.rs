//! Card Dealer: four cards, of which one is in the mood.

mod cards;
mod walkthrough;

use super::toolkit::instruments::{BASS, BELL, BLIP, HAT, KICK, PLUCK, WHOOSH};
use super::toolkit::*;
use cards::{Card, Pose, Suit};

const ROOM: Color = Color::hex(0x082a1a);
const CREAM: Color = Color::hex(0xf6ecd2);
const WOOD: Color = Color::hex(0x8a5430);

/// The simplest notion of perspective ever: going back is going up, and a bit to the right.
const BACKWARDS: Point = point(0.46, -0.62);
const TABLE_FRONT_LEFT: Point = point(96.0, 452.0);
const TABLE_WIDTH: f32 = 680.0;
const TABLE_DEPTH: f32 = 200.0;
const CARDS: [Target; 4] = [card("card 1", 0), card("card 2", 1), card("card 3", 2), card("card 4", 3)];
const SUITS: [Suit; 4] = [Suit::Hearts, Suit::Clubs, Suit::Spades, Suit::Diamonds];
const WILLING_CARD: usize = 2;
const DECK: Point = point(716.0, 388.0);
const DECK_SIZE: usize = 48;
const PASSWORD: &str = "ACE";
const LETTERS_KEPT: usize = 16;

const FLIP_SECONDS: f32 = 0.8;
/// Half of the deck flies up as one packet, and is then spread into a fan. Cards that
/// flew one after another along the same path would be a strobe.
const CARDS_IN_A_FAN: usize = DECK_SIZE / 2;
const DEAL_EVERY_SECONDS: f32 = 0.05;
const FLIGHT_SECONDS: f32 = 1.1;
/// The width of the strip of floor in which a dropped card may land.
const SCATTER_UNITS: f32 = 50.0;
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
}

impl Sketch for CardDealer {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::FourCards;
    const LABEL: &'static Label = label!(
        "card-dealer",
        "Card Dealer",
        "Pick a card. Not that one.",
        ["card_dealer.rs", "card_dealer/cards.rs", "card_dealer/walkthrough.rs"]
    );

    fn open(story: &mut Story<Beat>) -> CardDealer {
        let mut deck: Vec<Card> =
            SUITS.into_iter().flat_map(|suit| (2..=13).map(move |rank| Card { rank, suit })).collect();
        for unshuffled in (1..deck.len()).rev() {
            deck.swap(unshuffled, story.random.below(unshuffled + 1));
        }
        CardDealer { typed: Vec::new(), deck }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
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
            Beat::Farewell if story.is_said() => story.end("four_aces"),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        scene.clear(ROOM);
        scene.haze(point(480.0, 330.0), 600.0, 380.0, Color::hex(0x1e6a42).faded(0.8));
        // The lamp knows when to get out of the way.
        let hoisted = if story.beat == Beat::Spelled {
            story.progress(0.0, 1.0)
        } else {
            f32::from(story.beat > Beat::Spelled)
        };
        draw_table(scene);
        draw_lamp(point(MIDDLE.x, 110.0 - 160.0 * hoisted * hoisted), 1.0 - hoisted, scene);
        for (place, (target, suit)) in CARDS.into_iter().zip(SUITS).enumerate() {
            let (turns_at, delay) =
                if place == WILLING_CARD { (Beat::Ace, 0.0) } else { (Beat::AllAces, 0.3 * place as f32) };
            let turned = if story.beat == turns_at {
                story.progress(delay, FLIP_SECONDS)
            } else {
                f32::from(story.beat > turns_at)
            };
            Card { rank: 1, suit }.draw(Pose::lying(target.centre(), turned), scene);
        }
        if story.beat >= Beat::Ace {
            self.draw_deck(story, scene);
        }
        if matches!(story.beat, Beat::Ace | Beat::Spelled) {
            self.draw_password(story, scene);
        }
        story.draw_speech(point(MIDDLE.x, 284.0), Text::new(23.0, CREAM), scene);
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

    fn draw_password(&self, story: &Story<Beat>, scene: &mut Scene) {
        let blanks = if self.spelled() > 0 { 1.0 } else { story.progress(BLANKS_AFTER_SECONDS, 4.0) };
        let leaving = if story.beat == Beat::Spelled { story.progress(0.6, 0.4) } else { 0.0 };
        for (index, letter) in PASSWORD.chars().enumerate() {
            let (place, ink) =
                (point(MIDDLE.x + 84.0 * (index as f32 - 1.0), 190.0), CREAM.faded(1.0 - leaving));
            scene.fill(
                Shape::line(&[place + point(-26.0, 44.0), place + point(26.0, 44.0)], 3.0),
                ink.faded(0.5 * blanks),
            );
            if index < self.spelled() {
                scene.text(letter, Text::new(84.0, ink), place);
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
        let in_pile = |index: usize| Pose::lying(DECK - point(0.0, 0.55 * (DECK_SIZE - index) as f32), 0.0);
        // It bounces only once: every further hop would flash its white edges.
        let drop = story.progress(0.0, 1.0).min(2.0 * ease::FIRST_BOUNCE);
        let arrival = if story.beat == Beat::Ace { ease::bounce(drop) } else { 1.0 };
        for (index, card) in self.deck.iter().enumerate().rev().filter(|&(index, _)| flight(index) == 0.0) {
            let pose = in_pile(index).moved(point(0.0, -420.0 * (1.0 - arrival)));
            if index == 0 || flight(index - 1) > 0.0 {
                card.draw(pose, scene)
            } else {
                pose.draw_edge(index, scene)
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
            let pose = match story.beat {
                Beat::Pickup => dropped(hovering, index, story.seconds()),
                Beat::Farewell => dropped(hovering, index, f32::MAX),
                _ => in_pile(index).towards(hovering, ease::out(flight(index))),
            };
            card.draw(pose, scene);
        }
    }
}

/// When the packet leaves this card behind.
fn seconds_until_dealt(index: usize) -> f32 {
    FLIGHT_SECONDS + index as f32 * DEAL_EVERY_SECONDS
}

/// Two fans, one above the other, with a ripple running through them. `place` counts cards from the left.
fn in_the_air(row: usize, place: f32, clock: f32) -> Pose {
    let across = place / (CARDS_IN_A_FAN - 1) as f32 - 0.5;
    let (angle, radius) =
        ([0.86, 0.8][row] * across, [980.0, 884.0][row] + 6.0 * ease::wave(clock + 2.0 * across, 2.0));
    Pose::upright(point(MIDDLE.x, 1056.0) + Point::towards(angle - PI / 2.0) * radius, angle)
}

/// One after another the cards let go. Each lands below where it was, so that few cross the same spot.
fn dropped(hovering: Pose, index: usize, seconds: f32) -> Pose {
    let whim = |salt: usize| (index * salt % DECK_SIZE) as f32 / DECK_SIZE as f32;
    let x = hovering.centre.x + SCATTER_UNITS * (whim(29) - 0.5);
    let floor = Pose::fallen(point(x, 492.0 + 36.0 * whim(7)), TAU * whim(19));
    let fall = ease::progress(seconds - 0.09 * (DECK_SIZE - index) as f32, 0.9);
    hovering.towards(floor, fall * fall)
}

fn draw_table(scene: &mut Scene) {
    let at = |across: f32, back: f32, down: f32| {
        TABLE_FRONT_LEFT + point(across * TABLE_WIDTH, down) + BACKWARDS * (back * TABLE_DEPTH)
    };
    let shade = |darkness: f32| WOOD.mixed(Color::BLACK, darkness);
    for (across, back, darkness) in [(0.03, 0.9, 0.72), (0.95, 0.9, 0.66), (0.03, 0.0, 0.5), (0.94, 0.0, 0.5)]
    {
        let top = at(across, back, 0.0);
        scene.fill(
            Shape::polygon(&[top, top + point(26.0, 0.0), top + point(21.0, 130.0), top + point(5.0, 130.0)]),
            shade(darkness),
        );
    }
    scene.fill(
        Shape::polygon(&[at(0.0, 0.0, -1.0), at(1.0, 0.0, -1.0), at(1.0, 0.0, 20.0), at(0.0, 0.0, 20.0)]),
        shade(0.34),
    );
    scene.fill(
        Shape::polygon(&[at(1.0, 0.0, -1.0), at(1.0, 1.0, 0.0), at(1.0, 1.0, 20.0), at(1.0, 0.0, 20.0)]),
        shade(0.52),
    );
    let top = [at(0.0, 0.0, 0.0), at(1.0, 0.0, 0.0), at(1.0, 1.0, 0.0), at(0.0, 1.0, 0.0)];
    scene.fill(
        Shape::polygon(&top),
        Paint::gradient((at(0.0, 0.0, 0.0), WOOD), (at(0.0, 0.0, -130.0), shade(0.22))),
    );
    for back in [0.2, 0.4, 0.6, 0.8] {
        scene.fill(Shape::line(&[at(0.0, back, 0.0), at(1.0, back, 0.0)], 1.2), shade(0.36));
    }
}

fn draw_lamp(bulb: Point, brightness: f32, scene: &mut Scene) {
    let at = |x: f32, y: f32| bulb + point(x, y);
    let light = Paint::gradient((bulb, CREAM.faded(0.16 * brightness)), (at(0.0, 270.0), Color::CLEAR));
    scene.fill(Shape::polygon(&[at(-62.0, 0.0), at(62.0, 0.0), at(270.0, 270.0), at(-270.0, 270.0)]), light);
    scene.fill(Shape::line(&[at(0.0, -40.0), at(0.0, -120.0)], 3.0), Color::BLACK);
    disc(bulb, 14.0, CREAM, scene);
    scene.fill(
        Shape::polygon(&[at(-16.0, -42.0), at(16.0, -42.0), at(66.0, 0.0), at(-66.0, 0.0)]),
        Color::hex(0xb8862c),
    );
    scene.fill(
        Shape::polygon(&[at(4.0, -42.0), at(16.0, -42.0), at(66.0, 0.0), at(26.0, 0.0)]),
        Color::hex(0x8c6420),
    );
}
