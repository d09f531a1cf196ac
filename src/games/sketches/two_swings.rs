//! Two Swings: on what comes back, and what does not.

mod ball;
mod cast;
mod paint;
mod pictures;
mod sounds;
mod walkthrough;

use super::toolkit::*;
use ball::{Ball, Hue, Landing, Place};
use pictures::Pictures;
use sounds::*;

/// How long the gopher keeps the blue ball, the first time, the second, the third and the fourth.
const TEASING_SECONDS: [f32; 4] = [3.0, 4.0, 5.0, 16.0];
/// A ball that is back in the hole this soon was put straight back.
const STRAIGHT_BACK_SECONDS: f32 = 10.0;
const RIGHT_AWAY_SECONDS: f32 = 0.4;
/// How long the fish takes to fetch the blue ball from downstream.
const FETCHING_SECONDS: f32 = 2.0;
const SORROW_SECONDS: f32 = 3.0;
const WIDEST_SWAY_RADIANS: f32 = 0.2;
/// What hurries a swing, in radians a second a second: each unit that the pointer moves across it,
/// each radian that it is off centre, and each radian a second of its own speed.
const SWAY_PER_UNIT: f32 = 0.35;
const SWING_PULL: f32 = 9.0;
const SWING_DRAG: f32 = 0.7;

const BEFORE_THE_TOAST: Dialogue = &[
    (Speaker::Mother, &["Come and sit down a minute, love."]),
    (Speaker::Child, &["I am sitting down."]),
    (Speaker::Mother, &["So you are.", "Your other parent and I\nare getting a divorce."]),
    (Speaker::Child, &["Can I have one?"]),
    (Speaker::Mother, &["It isn't that kind of thing.\nIt's more like this toast."]),
];
const AFTER_THE_TOAST: Dialogue = &[
    (Speaker::Mother, &["See? Two plates. Same toast."]),
    (Speaker::Child, &["I wanted squares."]),
    (Speaker::Mother, &["I know. So did I."]),
    (Speaker::Child, &["Is it because I broke the lamp?"]),
    (Speaker::Mother, &["No. It is nothing you did.", "We both hated that lamp."]),
    (Speaker::Child, &["Do gophers have two houses?"]),
    (
        Speaker::Mother,
        &["Just one, I think, with a lot of doors.", "We both love you.\nThat part isn't moving."],
    ),
    (Speaker::Child, &["Okay.", "Can I go outside?"]),
    (Speaker::Mother, &["Take both balls. Try not to lose them."]),
];
const CLOSING_WORDS: &[&str] = &[
    "Well done. You played beautifully.",
    "Here is a star.",
    "The balls were not important.\nThey were only what you were playing with.",
    "Everything rolls away in the end.\nIt is not because of how you held it.",
    "Loss is inevitable.",
    "But look: there are still two swings.",
];

/// All equally bright, so that without colour there is no telling them apart.
const SWATCHES: [u32; 6] = [YELLOW_SWATCH, 0x4effff, 0x82ff70, 0xffa5ff, 0xbec6ff, 0xffb898];
const YELLOW_SWATCH: u32 = 0xf0dc00;
const SQUARES: [Target; 6] = [
    Target::new("first square", point(255.0, 275.0), 72.0, 72.0),
    Target::new("second square", point(345.0, 275.0), 72.0, 72.0),
    Target::new("third square", point(435.0, 275.0), 72.0, 72.0),
    Target::new("fourth square", point(525.0, 275.0), 72.0, 72.0),
    Target::new("fifth square", point(615.0, 275.0), 72.0, 72.0),
    Target::new("sixth square", point(705.0, 275.0), 72.0, 72.0),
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

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Mother,
    Child,
}

type Dialogue = &'static [(Speaker, &'static [&'static str])];

/// What the gopher will do with the blue ball.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gopher {
    Teasing { times: usize },
    GoingTooFar,
    Sorry { seconds_left: f32 },
    MakingUp,
    Keeping,
}

#[derive(Clone, Copy)]
struct Swatch {
    rgb: u32,
    is_crossed_out: bool,
}

#[derive(Clone, Copy, Default)]
struct Swing {
    radians: f32,
    radians_per_second: f32,
}

#[derive(Clone)]
pub struct TwoSwings {
    /// How many turns at talking have been taken in this beat.
    turns: usize,
    speaker: Speaker,
    /// When the player last tried to skip the cutscene.
    skipped_at: Option<f32>,
    swatches: [Swatch; 6],
    red: Ball,
    blue: Ball,
    gopher: Gopher,
    /// How many balls the fish has thrown back. It begins to show.
    errands: u32,
    swings: [Swing; 2],
    pictures: Pictures,
}

impl Sketch for TwoSwings {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Kitchen;
    const LABEL: &'static Label = label!(
        "two-swings",
        "Two Swings",
        "A talk, and then outside to play.",
        [
            "two_swings.rs",
            "two_swings/ball.rs",
            "two_swings/pictures.rs",
            "two_swings/cast.rs",
            "two_swings/paint.rs",
            "two_swings/sounds.rs",
            "two_swings/walkthrough.rs"
        ]
    );

    fn open(story: &mut Story<Beat>) -> TwoSwings {
        let mut swatches = SWATCHES.map(|rgb| Swatch { rgb, is_crossed_out: false });
        (1..swatches.len()).for_each(|last| swatches.swap(last, story.random.below(last + 1)));
        TwoSwings {
            turns: 0,
            speaker: Speaker::Mother,
            skipped_at: None,
            swatches,
            red: Ball::new(Hue::Red, point(650.0, -260.0)),
            blue: Ball::new(Hue::Blue, point(350.0, -120.0)),
            gopher: Gopher::Teasing { times: 0 },
            errands: 0,
            swings: Default::default(),
            pictures: Pictures::new(),
        }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if story.beat < Beat::Gate && (hand.went_down || hand.enters || !hand.typed.is_empty()) {
            self.skipped_at = Some(story.clock());
        }
        self.sway(story, hand);
        match story.beat {
            Beat::Kitchen if story.is_after(2.5) => self.talk(BEFORE_THE_TOAST, Beat::Toast, story),
            Beat::Toast if story.is_at(0.6) => story.play(SAWING),
            Beat::Toast if story.is_after(3.2) => story.go(Beat::TwoPlates),
            Beat::TwoPlates => self.talk(AFTER_THE_TOAST, Beat::GoingOut, story),
            Beat::GoingOut if story.is_after(3.2) => story.go(Beat::Gate),

            Beat::Gate => self.keep_the_gate(story, hand),

            Beat::Field if self.red.is_gone() && self.blue.is_gone() => story.go(Beat::Sorrow),
            Beat::Field => self.play(story, hand),

            Beat::Sorrow if story.is_after(SORROW_SECONDS) => {
                story.say(Beat::Kindness, KIND_VOICE, CLOSING_WORDS)
            }
            Beat::Kindness if story.is_at(pictures::STAR_SECONDS) => story.play(STAR),
            Beat::Kindness if story.is_said() => story.go(Beat::Swinging),
            Beat::Swinging if story.is_after(7.0) => story.end("both_lost"),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        match story.beat {
            Beat::Kitchen | Beat::Toast | Beat::TwoPlates | Beat::GoingOut => self.draw_kitchen(story, scene),
            Beat::Gate => self.draw_gate(story, scene),
            _ => self.draw_field(story, scene),
        }
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        match story.beat {
            Beat::Gate => SQUARES.to_vec(),
            Beat::Field => [self.red, self.blue].iter().filter_map(Ball::target).chain(SWINGS).collect(),
            Beat::Sorrow | Beat::Kindness | Beat::Swinging => SWINGS.to_vec(),
            _ => vec![],
        }
    }

    fn icon(scene: &mut Scene) {
        pictures::icon(scene);
    }

    fn music(&self, story: &Story<Beat>) -> Option<Music> {
        let is_well = story.beat == Beat::Field && self.gopher != Gopher::GoingTooFar;
        let tempo = if story.beat == Beat::Field { 1.0 } else { 0.75 };
        (is_well || story.beat > Beat::Sorrow).then_some(Music { tempo, ..Music::of(&MUSIC_BOX) })
    }
}

impl TwoSwings {
    fn talk(&mut self, dialogue: Dialogue, afterwards: Beat, story: &mut Story<Beat>) {
        if !story.is_said() {
            return;
        }
        if let Some(&(speaker, lines)) = dialogue.get(self.turns) {
            (self.speaker, self.turns) = (speaker, self.turns + 1);
            story.remark(if speaker == Speaker::Mother { MOTHER_VOICE } else { CHILD_VOICE }, lines);
        } else {
            self.turns = 0;
            story.go(afterwards);
        }
    }

    fn keep_the_gate(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if story.is_grey() && story.is_at(2.0) {
            story.remark(KIND_VOICE, &["Oh dear. Did somebody upset a frog?"]);
        }
        let Some(index) = SQUARES.iter().position(|&square| hand.clicked(square)) else { return };
        if self.swatches[index].rgb == YELLOW_SWATCH {
            story.play(COLOURING_IN);
            story.go(Beat::Field);
        } else if !self.swatches[index].is_crossed_out {
            self.swatches[index].is_crossed_out = true;
            story.play(NOT_THAT_ONE);
            story.mention(Beat::WrongSquare);
            let reply: &[&str] = if story.is_grey() {
                &["Not yellow. You will have to trust me."]
            } else {
                &["That is not yellow."]
            };
            story.remark(KIND_VOICE, reply);
        }
    }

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
                // Only the red ball can buy it back. If that is spent already, nothing can.
                (Hue::Blue, Some(Landing::River)) => {
                    story.play(SPLASH);
                    story.mention(Beat::BlueInRiver);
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
