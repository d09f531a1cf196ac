//! Wishing Well: on dealing with things that do not go as planned.

mod meadow;
mod screen;
mod squares;
mod underneath;
mod walkthrough;

use super::toolkit::instruments::{BELL, BLIP, DIVE, KICK, PLUCK, WHOOSH};
use super::toolkit::*;

const FELT: Color = Color::hex(0x0f4a2c);
const DARKER_GREEN: Color = Color::hex(0x063018);
const PINK: Color = Color::hex(0xff7eb0);
const DEEP_PINK: Color = Color::hex(0xc42c6c);
const BLUSH: Color = Color::hex(0xf0508c);
const GOLD: Color = Color::hex(0xffd24a);
const DARK_GOLD: Color = Color::hex(0xc88a14);
const INK: Color = Color::hex(0x3a3440);
const PAPER: Color = Color::WHITE;

const BOX: Target = Target::new("white square", MIDDLE, 110.0, 110.0);
const MAYBE: Target = Target::new("maybe", point(385.0, 472.0), 160.0, 48.0);
const NO: Target = Target::new("no", point(575.0, 472.0), 160.0, 48.0);
const COIN: Target = Target::new("coin", point(420.0, 350.0), 56.0, 56.0);
const GROUND_Y: f32 = 366.0;
/// The middle of the well's mouth.
const WELL: Point = point(640.0, 296.0);
/// Dragged this far, the green screen does not come back either.
const POINT_OF_NO_RETURN: f32 = 240.0;
const TOSS_SECONDS: f32 = 1.1;
/// The last picture stays for at least this long.
const REUNION_SECONDS: f32 = 7.0;

/// When nothing has happened for this long, a corner of the screen lifts.
const DRAUGHT_SECONDS: f32 = 20.0;
/// And after longer still, whoever is under it speaks up.
const HINTS: [(f32, &[&str]); 2] = [
    (35.0, &["Hello? Is somebody on top of this?"]),
    (50.0, &["It isn't nailed down, you know.", "You could just drag it off me."]),
];

const GREEN_VOICE: Voice = &[note(0.0, &BLIP, 50.0, 0.05)];
const PINK_VOICE: Voice = &[note(0.0, &BLIP, 88.0, 0.03)];
const UNFOLDING: Effect =
    &[note(0.0, &PLUCK, 67.0, 0.2), note(0.12, &PLUCK, 71.0, 0.2), note(0.24, &PLUCK, 74.0, 0.4)];
const FALLING: Effect = &[note(0.1, &DIVE, 72.0, 0.5)];
const SLIDING: Effect = &[note(0.0, &WHOOSH, 60.0, 0.5)];
const DRAUGHT: Effect = &[note(0.0, &WHOOSH, 72.0, 0.2)];
const FLIPPING: Effect = &[note(0.0, &BELL, 96.0, 0.3)];
const BONK: Effect = &[note(0.0, &KICK, 60.0, 0.1), note(0.02, &BELL, 91.0, 0.1)];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Closed,
    Opening,
    Meeting,
    Dropping,
    Nothing,
    SlidingAway,
    Question,
    Hope,
    Resignation,
    Well,
    Toss,
    Ow,
    Reunion,
    Hat,
    Acceptance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Maybe,
    No,
}

#[derive(Clone)]
pub struct WishingWell {
    /// How far the green screen has been dragged.
    screen: Point,
    answer: Answer,
    /// Where the coin is, once it has been picked up.
    coin: Option<Point>,
    pointer: Point,
}

impl Sketch for WishingWell {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Closed;
    const SPOILER_TICK: u32 = 240;
    const LABEL: &'static Label =
        label!("wishing-well", "Wishing Well", "It will not go as planned.", "wishing_well");

    fn open(_: &mut Story<Beat>) -> WishingWell {
        WishingWell { screen: Point::default(), answer: Answer::Maybe, coin: None, pointer: Point::default() }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.pointer = hand.position;
        if story.beat == Beat::Nothing {
            drop_hints(story);
        }
        match story.beat {
            Beat::Closed if hand.clicked(BOX) => {
                story.play(UNFOLDING);
                story.go(Beat::Opening);
            }
            Beat::Opening if story.is_after(3.0) => {
                story.say(Beat::Meeting, GREEN_VOICE, &["I wasn't planning on meeting you this way."])
            }
            Beat::Meeting if story.is_said() => {
                story.play(FALLING);
                story.go(Beat::Dropping);
            }
            Beat::Dropping if story.is_after(1.2) => story.go(Beat::Nothing),

            // Nothing happens, for as long as it takes.
            Beat::Nothing if hand.is_down && !hand.went_down => self.screen += hand.motion,
            Beat::Nothing if self.screen.length() > POINT_OF_NO_RETURN => {
                story.play(SLIDING);
                story.go(Beat::SlidingAway);
            }
            Beat::Nothing => self.screen *= 0.9,
            Beat::SlidingAway if !story.is_after(2.0) => self.screen *= 1.05,
            Beat::SlidingAway => story.say(
                Beat::Question,
                PINK_VOICE,
                &["Do you think the little green square is going to come back?"],
            ),

            Beat::Question if story.is_asked() && hand.clicked(MAYBE) => {
                story.say(Beat::Hope, PINK_VOICE, &["Gosh, I sure hope so.", "They're so little, you know."])
            }
            Beat::Question if story.is_asked() && hand.clicked(NO) => {
                self.answer = Answer::No;
                story.say(
                    Beat::Resignation,
                    PINK_VOICE,
                    &["That's unfortunate.", "I had planned my whole afternoon around them."],
                );
            }
            Beat::Hope if story.is_said() => story.say(
                Beat::Well,
                PINK_VOICE,
                &["I'll wish for it, just in case.", "Would you throw my coin? I haven't any arms."],
            ),
            Beat::Resignation if story.is_said() => story.say(
                Beat::Well,
                PINK_VOICE,
                &["Then I'll wish for a new friend.", "Would you throw my coin? I haven't any arms."],
            ),
            // However it is thrown, it goes in. That much goes as planned.
            Beat::Well if self.coin.is_some() || story.is_after(1.5) && hand.clicked(COIN) => {
                self.coin = Some(hand.position);
                if !hand.is_down {
                    story.play(FLIPPING);
                    story.go(Beat::Toss);
                }
            }
            Beat::Toss if story.is_after(TOSS_SECONDS + 1.8) && self.answer == Answer::Maybe => {
                story.play(BONK);
                story.say(
                    Beat::Ow,
                    GREEN_VOICE,
                    &["Ow.", "I wasn't planning on meeting you this way, either."],
                );
            }
            Beat::Toss if story.is_after(TOSS_SECONDS + 1.8) => {
                story.play(UNFOLDING);
                story.go(Beat::Hat);
            }

            Beat::Ow if story.is_said() => story.say(
                Beat::Reunion,
                PINK_VOICE,
                &["That's all right.", "I think it's the only way there is."],
            ),
            Beat::Reunion if story.is_said() && story.is_after(REUNION_SECONDS) => story.end("maybe"),
            Beat::Hat if story.is_after(3.4) => story.say(
                Beat::Acceptance,
                PINK_VOICE,
                &["This is not what I wished for.", "...", "It fits, though."],
            ),
            Beat::Acceptance if story.is_said() => story.end("no"),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        scene.clear(PAPER);
        if story.beat >= Beat::Nothing {
            underneath::draw(self, story, scene);
        }
        if story.beat < Beat::Question {
            screen::draw(self, story, scene);
        }
        let (y, ink, paper) = match story.beat {
            Beat::Nothing => return,
            Beat::Meeting => (110.0, Color::hex(0xd8f0dc), Color::CLEAR),
            Beat::Question => (412.0, DEEP_PINK, PAPER),
            Beat::Ow => (488.0, PAPER, FELT),
            _ => (488.0, DEEP_PINK, PAPER),
        };
        subtitle(y, Text::new(25.0, ink), paper, story, scene);
    }

    fn shot(&self, story: &Story<Beat>) -> Shot {
        let close = Shot::of(MIDDLE - point(0.0, 8.0), 2.6);
        match story.beat {
            Beat::Opening => Shot::WIDE.towards(close, story.progress(0.9, 2.1)),
            Beat::Meeting => close,
            Beat::Dropping => close.towards(Shot::WIDE, story.progress(0.2, 1.0)),
            _ => underneath::shot(story),
        }
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        match story.beat {
            Beat::Closed => vec![BOX],
            Beat::Nothing => vec![Target { name: "screen", bounds: STAGE.moved(self.screen) }],
            Beat::Question if story.is_asked() => vec![MAYBE, NO],
            Beat::Well if story.is_after(1.5) => vec![COIN],
            _ => vec![],
        }
    }

    fn icon(scene: &mut Scene) {
        scene.clear(FELT);
        square(ICON.centre(), 17.0, 0.0, PAPER, scene);
    }
}

fn drop_hints(story: &mut Story<Beat>) {
    if story.is_at(DRAUGHT_SECONDS) {
        story.play(DRAUGHT);
    }
    for (seconds, lines) in HINTS {
        if story.is_at(seconds) {
            story.remark(PINK_VOICE, lines);
        }
    }
}
