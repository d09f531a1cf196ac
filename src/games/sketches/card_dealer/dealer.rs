//! The dealer, who is mostly hands. Each beat says what the hands should be doing, and they catch up.

use super::*;

const WAISTCOAT: Color = Color::hex(0x4c1c2c);
const SLEEVE: Color = Color::hex(0x24222e);
const SHIRT: Color = Color::hex(0xd8d0bc);
const GLOVE: Color = Color::hex(0xfffcf4);
const SEAM: Color = Color::hex(0x4a4048);

const COLLAR: Pose = Pose::at(point(MIDDLE.x, 160.0));
/// Of the hand on the left of the screen, and of the one on the right.
const SIDES: [f32; 2] = [-1.0, 1.0];
const SHOULDER: Point = point(72.0, 44.0);
/// The upper arm and the forearm are each this long, in stage units, unless they have to stretch.
const BONE: f32 = 84.0;
/// The share of the way to its gesture that a hand goes in a tick. It follows the pointer more
/// lazily, or waving at the dealer would make the gloves flicker.
const EAGERNESS: f32 = 0.14;
const EAGERNESS_TO_POINT: f32 = 0.06;
/// Nearer than this, in stage units, it has arrived, and nothing more needs to be redrawn.
const ARRIVED: f32 = 0.02;

/// How far each finger is stretched out, from the forefinger to the little one.
type Fingers = [f32; 4];
const OPEN: Fingers = [1.0; 4];
const POINTING: Fingers = [1.0, 0.0, 0.0, 0.0];
const LIMP: Fingers = [0.6; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub wrist: Point,
    /// In radians, from hanging down, outwards, to straight up at pi.
    raised: f32,
    pub fingers: Fingers,
}

const fn gesture(wrist: Point, raised: f32, fingers: Fingers) -> Gesture {
    Gesture { wrist, raised, fingers }
}

#[derive(Clone)]
pub struct Dealer {
    pub hands: [Gesture; 2],
}

impl Dealer {
    pub const RESTING: Dealer = Dealer {
        hands: [gesture(point(376.0, 282.0), -0.3, LIMP), gesture(point(596.0, 280.0), -0.3, LIMP)],
    };

    pub fn act(&mut self, story: &Story<Beat>, pointer: Point, letters_left: usize) {
        let eagerness = if story.beat == Beat::FourCards { EAGERNESS_TO_POINT } else { EAGERNESS };
        for (hand, wanted) in self.hands.iter_mut().zip(gestures(story, pointer, letters_left)) {
            let approach = |now: f32, goal: f32, units: f32| {
                if (goal - now).abs() * units < ARRIVED { goal } else { ease::between(now, goal, eagerness) }
            };
            hand.wrist = point(
                approach(hand.wrist.x, wanted.wrist.x, 1.0),
                approach(hand.wrist.y, wanted.wrist.y, 1.0),
            );
            hand.raised = approach(hand.raised, wanted.raised, BONE);
            hand.fingers =
                std::array::from_fn(|finger| approach(hand.fingers[finger], wanted.fingers[finger], BONE));
        }
    }

    pub fn draw_arms(&self, scene: &mut Scene) {
        for (hand, side) in self.hands.into_iter().zip(SIDES) {
            let shoulder = COLLAR.place(side * SHOULDER.x, SHOULDER.y);
            let reach = hand.wrist - shoulder;
            let bend = (BONE * BONE - reach.dot(reach) / 4.0).max(0.0).sqrt();
            // The elbow sticks out when the hand is low, and hangs down when it is high.
            let outwards = point(side * reach.y.max(0.0), (side * reach.x).max(0.0) - reach.y.min(0.0));
            let elbow = shoulder + reach * 0.5 + outwards.normalized() * (0.7 * bend);
            for (width, color) in [(38.0, SHADOW), (34.0, SLEEVE)] {
                scene.fill(Shape::line(&[shoulder, elbow, hand.wrist], width), color);
            }
            let sheen = [shoulder, elbow, hand.wrist].map(|joint| joint - point(0.0, 9.0));
            scene.fill(Shape::line(&sheen, 9.0), SLEEVE.mixed(NEON, 0.1));
            draw_glove(hand, side, scene);
        }
    }
}

fn gestures(story: &Story<Beat>, pointer: Point, letters_left: usize) -> [Gesture; 2] {
    let mut hands = Dealer::RESTING.hands;
    let both = |from_middle: f32, y: f32, raised: f32, fingers: Fingers| {
        SIDES.map(|side| gesture(point(MIDDLE.x + side * from_middle, y), raised, fingers))
    };
    let over =
        |place: usize, fingers: Fingers| gesture(CARDS[place].centre() + point(16.0, -104.0), 0.0, fingers);
    let nearer_hand = |place: usize| usize::from(place >= WILLING_CARD);
    match story.beat {
        // Every card is recommended just as warmly.
        Beat::FourCards => {
            hands[1].fingers = drumming(story.clock());
            if let Some(place) = CARDS.iter().position(|card| card.bounds.contains(pointer)) {
                hands[nearer_hand(place)] = over(place, POINTING);
            }
        }
        // The card follows the hand up, untouched.
        Beat::Ace if !story.is_after(FLIP_SECONDS + 0.5) => {
            hands[1] = gesture(CARDS[WILLING_CARD].centre() + point(70.0, -130.0), -0.9, OPEN)
        }
        Beat::Ace => {
            hands[1] = gesture(DECK + point(-6.0, -84.0), 0.0, drumming(story.clock()));
            // So many letters to go.
            if letters_left < PASSWORD.len() || story.is_after(BLANKS_AFTER_SECONDS) {
                let fingers = std::array::from_fn(|finger| f32::from(finger < letters_left));
                hands[0] = gesture(point(326.0, 214.0), PI, fingers);
            }
        }
        Beat::Spelled => hands = both(170.0, 210.0, PI, OPEN),
        Beat::Dealing | Beat::Counting => hands = both(FANS[1].x - MIDDLE.x - 20.0, 276.0, 0.88 * PI, OPEN),
        Beat::AllAces => {
            let has_turned = |place: usize| story.is_after(seconds_until_turned(place) + 0.1);
            hands[0] = over(usize::from(has_turned(0)), POINTING);
            hands[1] = over(3, POINTING);
            if has_turned(3) {
                hands = both(150.0, 270.0, 0.45 * PI, OPEN);
            }
        }
        Beat::Excuse if story.lines_left() > 1 => hands = both(30.0, 268.0, -0.7, POINTING),
        Beat::Excuse => hands = both(176.0, 268.0, 0.62 * PI, OPEN),
        // They had forgotten that they were holding anything up.
        Beat::Pickup if !story.is_after(4.6) => hands = both(74.0, 196.0, 1.16 * PI, OPEN),
        Beat::Pickup => {}
        Beat::Farewell => {
            hands[1] = gesture(room::CHAIN_END + point(44.0, 34.0), 1.3 * PI, [0.7, 0.2, 0.1, 0.0])
        }
    }
    hands
}

/// Each finger lifts in its turn, and then all of them rest.
fn drumming(clock: f32) -> Fingers {
    std::array::from_fn(|finger| {
        let lift = ease::progress(clock % 2.6 - 0.11 * (3 - finger) as f32, 0.4);
        0.8 - 0.8 * ease::there_and_back(lift)
    })
}

/// All that is behind the table.
pub fn draw_body(scene: &mut Scene) {
    let jacket = [(-24.0, 8.0), (24.0, 8.0), (84.0, 30.0), (66.0, 170.0), (-66.0, 170.0), (-84.0, 30.0)];
    COLLAR.polygon(jacket, SLEEVE, scene);
    COLLAR.polygon([(-24.0, 6.0), (24.0, 6.0), (30.0, 120.0), (-30.0, 120.0)], SHIRT, scene);
    oval(COLLAR.centre, point(22.0, 7.0), SHIRT, scene);
    for side in SIDES {
        let half = |corners: [(f32, f32); 4]| corners.map(|(x, y)| (side * x, y));
        COLLAR.polygon(half([(30.0, 40.0), (-1.0, 96.0), (-1.0, 170.0), (40.0, 170.0)]), WAISTCOAT, scene);
        let lapel = half([(24.0, 7.0), (56.0, 46.0), (26.0, 150.0), (22.0, 60.0)]);
        COLLAR.polygon(lapel, SLEEVE.mixed(SHIRT, 0.12), scene);
        COLLAR.polygon(half([(22.0, 0.0), (25.0, 16.0), (-1.0, 20.0), (-1.0, 0.0)]), GLOVE, scene);
    }
    oval(COLLAR.centre, point(18.0, 4.5), SHADOW, scene);
    COLLAR.polygon([(-24.0, 11.0), (24.0, 35.0), (24.0, 11.0), (-24.0, 35.0)], cards::RED, scene);
    COLLAR.disc(0.0, 23.0, 5.5, cards::RED.mixed(SHADOW, 0.3), scene);
    for (y, color) in [(52.0, SEAM), (72.0, SEAM), (110.0, BRASS), (130.0, BRASS), (150.0, BRASS)] {
        COLLAR.disc(0.0, y, 3.0, color, scene);
    }
}

/// It is drawn twice, the first time fatter and darker, for an outline.
fn draw_glove(hand: Gesture, side: f32, scene: &mut Scene) {
    let pose = Pose::at(hand.wrist).turned(-side * hand.raised).scaled(1.12);
    let stroke = |from: (f32, f32), to: (f32, f32), width: f32, color: Color, scene: &mut Scene| {
        pose.curve([(side * from.0, from.1), (side * to.0, to.1)], width, color, scene)
    };
    for (fat, color) in [(3.0, SEAM), (0.0, GLOVE)] {
        stroke((-10.0, 16.0), (-20.0 - 9.0 * hand.fingers[2], 32.0), 11.0 + fat, color, scene);
        for (finger, length) in [27.0, 30.0, 27.0, 20.0].into_iter().enumerate() {
            let (across, stretched) = (finger as f32 - 1.5, hand.fingers[finger]);
            let tip = (across * (9.5 + 4.0 * stretched), 38.0 + length * stretched);
            stroke((across * 9.0, 30.0), tip, 9.0 + fat, color, scene);
        }
        stroke((0.0, 21.0), (0.0, 24.0), 35.0 + fat, color, scene);
    }
    for x in [-8.0, 0.0, 8.0] {
        stroke((0.7 * x, 16.0), (x, 28.0), 1.3, SEAM.faded(0.6), scene);
    }
    pose.block(37.0, 15.0, SEAM, scene);
    pose.block(34.0, 12.0, SHIRT, scene);
    pose.disc(side * 10.0, 0.0, 3.0, BRASS, scene);
}
