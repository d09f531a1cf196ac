//! Two Swings: on what comes back, and what does not.

mod ball;
mod cast;
mod field;
mod gate;
mod kitchen;
mod paint;
mod scenery;
mod sounds;
mod walkthrough;

use super::toolkit::*;
use ball::{Ball, Hue, Landing, Place};
use gate::Gate;
use kitchen::Kitchen;
use scenery::Scenery;
use sounds::*;

/// How long the gopher keeps the blue ball, the first time, the second, the third and the fourth.
const TEASING_SECONDS: [f32; 4] = [3.0, 4.0, 5.0, 16.0];
/// A ball that is back in the hole this soon was put straight back.
const STRAIGHT_BACK_SECONDS: f32 = 10.0;
const RIGHT_AWAY_SECONDS: f32 = 0.4;
/// How long the fish takes to fetch the blue ball from downstream.
const FETCHING_SECONDS: f32 = 2.0;
/// How long the fish takes to pass it on to a gopher who has not finished with it.
const FORWARDING_SECONDS: f32 = 1.2;
const SORROW_SECONDS: f32 = 3.0;
const SWINGING_SECONDS: f32 = 10.0;
/// The gopher comes out once both balls have been lying or flying about for this long.
const SHYNESS_SECONDS: f32 = 1.6;
const PEEKING_SECONDS: f32 = 0.2;
const WIDEST_SWAY_RADIANS: f32 = 0.2;
/// What hurries a swing, in radians a second a second: each unit that the pointer moves across it,
/// each radian that it is off centre, and each radian a second of its own speed.
const SWAY_PER_UNIT: f32 = 0.35;
const SWING_PULL: f32 = 9.0;
const SWING_DRAG: f32 = 0.7;

const CLOSING_WORDS: &[&str] = &[
    "Well done. You played beautifully.",
    "Here is a star.",
    "The balls were not important.\nThey were only what you were playing with.",
    "Everything rolls away in the end.\nIt is not because of how you held it.",
    "Loss is inevitable.",
    "But look: there are still two swings.",
];

const SWINGS: [Target; 2] = [
    Target::new("left swing", point(150.0, 304.0), 84.0, 190.0),
    Target::new("right swing", point(250.0, 304.0), 84.0, 190.0),
];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Kitchen,
    Toast,
    TwoPlates,
    GoingOut,
    Gate,
    WrongSquare,
    Field,
    // These happen in the field, in whatever order the child brings them about.
    RedInHole,
    BlueInHole,
    BlueThrownBack,
    LongWait,
    Relief,
    ThrownRightOut,
    RedComesToo,
    Dawdled,
    GoneForEver,
    RedInRiver,
    RedComesRightBack,
    BlueInRiver,
    BlueRansomed,
    // And these afterwards.
    Sorrow,
    Kindness,
    Swinging,
}

/// What the gopher will do with the blue ball.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gopher {
    Teasing { times: usize },
    GoingTooFar,
    Sorry { seconds_left: f32 },
    MakingUp,
    Keeping,
}

#[derive(Clone, Copy, Default)]
struct Swing {
    radians: f32,
    radians_per_second: f32,
}

#[derive(Clone)]
pub struct TwoSwings {
    kitchen: Kitchen,
    gate: Gate,
    red: Ball,
    blue: Ball,
    gopher: Gopher,
    /// The ball on the gopher's placard, and how far out of the hole they have come to show it, from 0 to 1.
    placard: Hue,
    peeking: f32,
    /// How many balls the fish has thrown back. It begins to show.
    errands: u32,
    swings: [Swing; 2],
    scenery: Scenery,
}

impl Sketch for TwoSwings {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Kitchen;
    const SPOILER_TICK: u32 = 450;
    const LABEL: &'static Label =
        label!("two-swings", "Two Swings", "A talk, and then outside to play.", "two_swings");

    fn open(story: &mut Story<Beat>) -> TwoSwings {
        TwoSwings {
            kitchen: Kitchen::default(),
            gate: Gate::new(&mut story.random),
            red: Ball::new(Hue::Red, point(650.0, -260.0)),
            blue: Ball::new(Hue::Blue, point(350.0, -120.0)),
            gopher: Gopher::Teasing { times: 0 },
            placard: Hue::Blue,
            peeking: 0.0,
            errands: 0,
            swings: Default::default(),
            scenery: Scenery::new(),
        }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.sway(story, hand);
        self.peek(story);
        match story.beat {
            Beat::Kitchen | Beat::Toast | Beat::TwoPlates | Beat::GoingOut => self.kitchen.tick(story, hand),
            Beat::Gate => self.gate.tick(story, hand),

            Beat::Field if self.red.is_gone() && self.blue.is_gone() => story.go(Beat::Sorrow),
            Beat::Field => self.play(story, hand),

            Beat::Sorrow if story.is_after(SORROW_SECONDS) => {
                story.say(Beat::Kindness, KIND_VOICE, CLOSING_WORDS)
            }
            Beat::Kindness if story.is_at(field::STAR_SECONDS) => story.play(STAR),
            Beat::Kindness if story.is_said() => story.go(Beat::Swinging),
            Beat::Swinging if story.is_after(SWINGING_SECONDS) => story.end("both_lost"),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        match story.beat {
            Beat::Kitchen | Beat::Toast | Beat::TwoPlates | Beat::GoingOut => self.kitchen.draw(story, scene),
            Beat::Gate => {
                self.scenery.draw_outlines(1.0, scene);
                self.gate.draw(story, scene);
            }
            _ => self.draw_field(story, scene),
        }
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        match story.beat {
            Beat::Gate => gate::SQUARES.to_vec(),
            Beat::Field => [self.red, self.blue].iter().filter_map(Ball::target).chain(SWINGS).collect(),
            Beat::Sorrow | Beat::Kindness | Beat::Swinging => SWINGS.to_vec(),
            _ => vec![],
        }
    }

    fn icon(scene: &mut Scene) {
        scenery::icon(scene);
    }

    fn music(&self, story: &Story<Beat>) -> Option<Music> {
        let is_well = story.beat == Beat::Field && self.gopher != Gopher::GoingTooFar;
        let tempo = if story.beat == Beat::Field { 1.0 } else { 0.75 };
        (is_well || story.beat > Beat::Sorrow).then_some(Music { tempo, ..Music::of(&MUSIC_BOX) })
    }
}

impl TwoSwings {
    fn play(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if hand.went_down {
            ball::pick_up_nearer(&mut self.red, &mut self.blue, hand);
        }
        ball::collide(&mut self.red, &mut self.blue);
        for hue in [Hue::Red, Hue::Blue] {
            match (hue, self.ball(hue).advance(hand)) {
                (Hue::Red, Some(Landing::Grass)) => story.play(RED_BOUNCE),
                (Hue::Blue, Some(Landing::Grass)) => story.play(BLUE_BOUNCE),
                (Hue::Red, Some(Landing::Hole)) => self.sacrifice_red(story),
                (Hue::Blue, Some(Landing::Hole)) => self.give_blue_to_the_gopher(story),
                (Hue::Red, Some(Landing::River)) => {
                    story.play(SPLASH);
                    story.mention(Beat::RedInRiver);
                    self.red.return_in(RIGHT_AWAY_SECONDS);
                }
                (Hue::Blue, Some(Landing::River)) => {
                    story.play(SPLASH);
                    story.mention(Beat::BlueInRiver);
                    // Only the red ball can buy it back, but that may be paid in advance.
                    if self.red.place == Place::Hole && self.gopher != Gopher::Keeping {
                        self.blue.forward_to_the_hole_in(FORWARDING_SECONDS);
                    }
                }
                (_, None) => {}
            }
            if self.ball(hue).is_due() {
                self.throw_back(hue, story);
            }
        }
        if let Gopher::Sorry { seconds_left } = &mut self.gopher {
            *seconds_left -= TICK_SECONDS;
            if *seconds_left <= 0.0 {
                self.gopher = Gopher::Keeping;
                story.mention(Beat::Dawdled);
            }
        }
    }

    fn sacrifice_red(&mut self, story: &mut Story<Beat>) {
        story.play(SWALLOWED);
        story.mention(Beat::RedInHole);
        if self.gopher == Gopher::Keeping {
            story.mention(Beat::GoneForEver);
        }
        if self.blue.place == Place::River {
            self.blue.return_in(FETCHING_SECONDS);
        }
    }

    fn give_blue_to_the_gopher(&mut self, story: &mut Story<Beat>) {
        story.play(SWALLOWED);
        story.mention(Beat::BlueInHole);
        match self.gopher {
            Gopher::Teasing { times } => {
                self.blue.return_in(TEASING_SECONDS[times]);
                self.gopher = Gopher::Teasing { times: times + 1 };
                if times + 1 == TEASING_SECONDS.len() {
                    self.gopher = Gopher::GoingTooFar;
                    story.mention(Beat::LongWait);
                }
            }
            Gopher::Sorry { .. } => {
                self.blue.return_in(RIGHT_AWAY_SECONDS);
                self.gopher = Gopher::MakingUp;
            }
            _ => story.mention(Beat::GoneForEver),
        }
    }

    fn throw_back(&mut self, hue: Hue, story: &mut Story<Beat>) {
        let place = self.ball(hue).place;
        let beat = match (place, hue, self.gopher) {
            (Place::River, Hue::Red, _) => Beat::RedComesRightBack,
            (Place::River, Hue::Blue, _) => Beat::BlueRansomed,
            (_, Hue::Red, _) => Beat::RedComesToo,
            (_, Hue::Blue, Gopher::GoingTooFar) => {
                self.gopher = Gopher::Sorry { seconds_left: STRAIGHT_BACK_SECONDS };
                Beat::Relief
            }
            (_, Hue::Blue, Gopher::MakingUp) => {
                if self.red.place == Place::Hole {
                    self.red.return_in(RIGHT_AWAY_SECONDS);
                }
                // That was the last favour.
                self.gopher = Gopher::Keeping;
                Beat::ThrownRightOut
            }
            (_, Hue::Blue, _) => Beat::BlueThrownBack,
        };
        self.errands += u32::from(place == Place::River);
        self.ball(hue).throw_back();
        story.play(POP);
        story.mention(beat);
    }

    /// The ball that would move the story on, if it went down the hole.
    fn wanted_ball(&self) -> Option<Ball> {
        match (self.blue.place, self.gopher) {
            (Place::River, _) => Some(self.red),
            (_, Gopher::Teasing { .. } | Gopher::Sorry { .. }) => Some(self.blue),
            _ => None,
        }
        .filter(|ball| ball.target().is_some())
    }

    /// The gopher asks for it, and ducks when anything comes their way.
    fn peek(&mut self, story: &Story<Beat>) {
        let is_startling = |ball: &Ball| {
            ball.is_heading_for_the_hole()
                || ball.place != Place::Held
                    && ball.came_from != Place::Held
                    && ball.seconds_here < SHYNESS_SECONDS
        };
        let is_quiet = story.beat == Beat::Field
            && story.is_after(SHYNESS_SECONDS)
            && ![self.red, self.blue].iter().any(is_startling);
        let wanted = self.wanted_ball().filter(|_| is_quiet).map(|ball| ball.hue);
        if self.peeking == 0.0 {
            self.placard = wanted.unwrap_or(self.placard);
        }
        let way = if wanted == Some(self.placard) { 1.0 } else { -1.0 };
        self.peeking = (self.peeking + way * TICK_SECONDS / PEEKING_SECONDS).clamp(0.0, 1.0);
    }

    /// The swings can be swayed slightly. That is all.
    fn sway(&mut self, story: &Story<Beat>, hand: &Hand) {
        for (swing, target) in self.swings.iter_mut().zip(SWINGS) {
            let push = if hand.is_over(target) { -SWAY_PER_UNIT * hand.motion.x } else { 0.0 };
            let legs =
                if story.beat == Beat::Swinging { 0.3 * ease::wave(story.seconds(), 2.1) } else { 0.0 };
            let settling = SWING_PULL * swing.radians + SWING_DRAG * swing.radians_per_second;
            swing.radians_per_second += (push + legs - settling) * TICK_SECONDS;
            swing.radians += swing.radians_per_second * TICK_SECONDS;
            if swing.radians.abs() > WIDEST_SWAY_RADIANS {
                *swing =
                    Swing { radians: WIDEST_SWAY_RADIANS.copysign(swing.radians), radians_per_second: 0.0 };
            }
        }
    }

    fn ball(&mut self, hue: Hue) -> &mut Ball {
        match hue {
            Hue::Red => &mut self.red,
            Hue::Blue => &mut self.blue,
        }
    }
}
