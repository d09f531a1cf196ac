//! This Side Up: some messages, and how far to trust them.

mod letters;
mod party;
mod sun;
mod walkthrough;

use super::toolkit::instruments::{BASS, BELL, BLIP, DIVE, KICK, LEAD, PAD, PLUCK, RISER};
use super::toolkit::*;
use letters::Letters;
use party::Party;

const BLUE: Color = Color::hex(0x1238c8);
const NIGHT: Color = Color::hex(0x14062c);
const ORANGE: Color = Color::hex(0xff7a14);
const LASER: Color = Color::hex(0xff3cb4);
const GOLD: Color = Color::hex(0xffe45c);

const UPSIDE_DOWN: &str = "This game only works if the screen is upside down.";
const HAPPY: &str = "This game only works if you are happy.";
const WINNER: &str = "Congratulations, you are winner!";
const CONFESSION: &str = "i lost";
const WARNING: &str = "Don't trust these messages,";

const STILL_TICKS: u32 = 6 * 60;
/// A hand on a mouse trembles by this much, in stage units, and is still all the same.
const TREMBLE: f32 = 8.0;
/// A swing of the pointer counts as a shake if it is this long, in stage units, before it turns back.
const SHORTEST_SWING: f32 = 50.0;
/// Happiness is counted in shakes, and wears off.
const ENOUGH_HAPPINESS: f32 = 7.0;
const HAPPINESS_LOST_PER_SECOND: f32 = 2.0;
const TURN_SECONDS: f32 = 1.6;
const PAN_SECONDS: f32 = 3.0;
/// How much larger than they are drawn the arrows and the face are shown.
const SIGN_SCALE: f32 = 1.8;
const ECHO_OPACITY: f32 = 0.4;
const REARRANGING_SECONDS: f32 = 3.4;

/// After this long the letters lose patience, and those that matter begin to hop, in order.
const RESTLESS_AFTER_SECONDS: f32 = 20.0;

const SILENCE: Effect = &[];
const GRANTED: Effect = &[note(0.0, &PLUCK, 60.0, 0.3), note(0.5, &PLUCK, 67.0, 0.5)];
const RATTLE: Effect = &[note(0.0, &BLIP, 79.0, 0.03)];
const EIGHTIES: Effect = &[
    note(0.0, &RISER, 72.0, 0.8),
    note(0.8, &PAD, 60.0, 2.0),
    note(0.8, &PAD, 67.0, 2.0),
    note(0.8, &PAD, 74.0, 2.0),
    note(0.8, &BASS, 36.0, 1.5),
];
const FANFARE: Effect =
    &[note(0.0, &LEAD, 72.0, 0.1), note(0.14, &LEAD, 72.0, 0.1), note(0.28, &LEAD, 79.0, 0.6)];
const HONESTY: Effect = &[note(0.0, &BELL, 63.0, 0.5)];
const DREAD: Effect = &[note(0.0, &DIVE, 60.0, 1.0), note(0.3, &PAD, 42.0, 4.0), note(0.3, &PAD, 43.0, 4.0)];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    UpsideDown,
    Patience,
    Happy,
    PanOut,
    Winner,
    ILost,
    Exclamation,
    Warning,
}

#[derive(Clone)]
pub struct ThisSideUp {
    still_ticks: u32,
    /// Where the pointer came to rest.
    rest: Point,
    /// How far the pointer has come since it last turned back.
    swing: Point,
    happiness: f32,
    letters: Letters,
    party_seconds: f32,
    pointer: Point,
}

impl Sketch for ThisSideUp {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::UpsideDown;
    const SPOILER_TICK: u32 = 355;
    const LABEL: &'static Label =
        label!("this-side-up", "This Side Up", "Some conditions apply.", "this_side_up");

    fn open(_: &mut Story<Beat>) -> ThisSideUp {
        ThisSideUp {
            still_ticks: 0,
            rest: Point::default(),
            swing: Point::default(),
            happiness: 0.0,
            letters: Letters::of(WINNER),
            party_seconds: 0.0,
            pointer: Point::default(),
        }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.pointer = hand.position;
        if matches!(story.beat, Beat::PanOut | Beat::Winner) {
            self.party_seconds += TICK_SECONDS;
        }
        let next = match story.beat {
            Beat::UpsideDown => self.stare(hand).then_some((Beat::Patience, GRANTED)),
            Beat::Patience => story.is_after(TURN_SECONDS).then_some((Beat::Happy, SILENCE)),
            // Waiting worked last time. It does not work now.
            Beat::Happy => self.shake(hand, story).then_some((Beat::PanOut, EIGHTIES)),
            Beat::PanOut => story.is_after(PAN_SECONDS).then_some((Beat::Winner, FANFARE)),
            Beat::Winner => self.letters.drag(hand).spell(CONFESSION).then_some((Beat::ILost, HONESTY)),
            Beat::ILost => self.letters.drag(hand).spell("i lost!").then_some((Beat::Exclamation, DREAD)),
            Beat::Exclamation => story.is_after(REARRANGING_SECONDS).then_some((Beat::Warning, SILENCE)),
            Beat::Warning if story.is_after(5.0) => return story.end("distrust"),
            Beat::Warning => None,
        };
        if let Some((beat, sound)) = next {
            story.play(sound);
            story.go(beat);
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        let restless = |words| {
            story.is_after(RESTLESS_AFTER_SECONDS).then(|| (words, story.seconds() - RESTLESS_AFTER_SECONDS))
        };
        match story.beat {
            Beat::UpsideDown | Beat::Patience | Beat::Happy => {
                scene.clear(BLUE);
                self.draw_message(story, MIDDLE, 1.0, 0.0, scene);
            }
            Beat::PanOut | Beat::Winner | Beat::ILost => {
                let ruin = story.during(Beat::ILost, 0.0, 0.6);
                self.party(story).draw(scene);
                let nod = 0.07 * ease::wave(self.party_seconds, 1.8) * (1.0 - ruin);
                let suspicion = ease::out(story.during(Beat::ILost, 0.8, 1.2));
                sun::draw(sun::HOME.turned(nod), suspicion, self.pointer, scene);
                let ink = GOLD.mixed(NIGHT, ruin).faded(story.during(Beat::PanOut, PAN_SECONDS - 1.2, 1.0));
                self.letters.draw(
                    ink,
                    restless(if story.beat == Beat::ILost { "!" } else { CONFESSION }),
                    scene,
                );
                if story.beat == Beat::PanOut {
                    self.draw_pan_out(story, scene);
                }
            }
            Beat::Exclamation => {
                let dusk = story.progress(0.3, 2.2);
                if dusk < 1.0 {
                    self.party(story).draw(scene);
                    scene.flash(Color::BLACK.faded(dusk));
                } else {
                    scene.clear(Color::BLACK);
                }
                sun::draw_eclipse(story.progress(0.0, REARRANGING_SECONDS), self.pointer, scene);
                let ink = NIGHT.mixed(Color::WHITE, story.progress(0.4, 0.4));
                self.letters.draw_becoming(WARNING, story.progress(0.0, REARRANGING_SECONDS), ink, scene);
            }
            // The comma is not a mistake. Or it is. You were warned.
            Beat::Warning => {
                scene.clear(Color::BLACK);
                sun::draw_eclipse(1.0, self.pointer, scene);
                sun::draw_menace(story, self.pointer, scene);
                let unease = point(ease::wave(story.clock(), 0.37), ease::wave(story.clock(), 0.23))
                    * (2.0 * story.progress(0.0, 5.0));
                scene.text(WARNING, Text::new(letters::SIZE, Color::WHITE), MIDDLE + unease);
            }
        }
    }

    fn music(&self, story: &Story<Beat>) -> Option<Music> {
        (story.beat == Beat::Winner && story.is_after(1.0)).then(|| Music::of(&party::JINGLE))
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        if matches!(story.beat, Beat::Winner | Beat::ILost) {
            self.letters.targets().collect()
        } else {
            vec![]
        }
    }

    fn icon(scene: &mut Scene) {
        scene.clear(BLUE);
        draw_arrows(ICON.centre(), Point::towards(PI) * 0.3, scene);
    }
}

impl ThisSideUp {
    fn party(&self, story: &Story<Beat>) -> Party {
        let ruin = story.during(Beat::ILost, 0.0, 0.6);
        Party {
            seconds: self.party_seconds,
            ruin,
            collapse: ease::bounce(story.during(Beat::ILost, 0.3, 1.8)),
        }
    }

    /// Says whether nothing has been touched for long enough.
    fn stare(&mut self, hand: &Hand) -> bool {
        let has_strayed = (hand.position - self.rest).length() > TREMBLE;
        if has_strayed {
            self.rest = hand.position;
        }
        // A pointer that has only just been seen has strayed without any motion, and that does not count.
        let is_fidgeting = has_strayed && hand.motion != Point::default()
            || hand.went_down
            || !hand.typed.is_empty()
            || hand.arrows != Point::default();
        self.still_ticks = if is_fidgeting { 0 } else { self.still_ticks + 1 };
        self.still_ticks >= STILL_TICKS
    }

    /// Says whether the pointer has been shaken hard enough to pass for joy.
    fn shake(&mut self, hand: &Hand, story: &mut Story<Beat>) -> bool {
        self.happiness = (self.happiness - HAPPINESS_LOST_PER_SECOND * TICK_SECONDS).max(0.0);
        if hand.motion.dot(self.swing) < 0.0 && std::mem::take(&mut self.swing).length() >= SHORTEST_SWING {
            self.happiness += 1.0;
            story.play(RATTLE);
            story.shake(0.0012 * self.happiness, 0.2);
        }
        self.swing += hand.motion;
        self.happiness >= ENOUGH_HAPPINESS
    }

    /// What is on the blue screen, wherever that screen has got to.
    fn draw_message(&self, story: &Story<Beat>, centre: Point, scale: f32, tilt: f32, scene: &mut Scene) {
        // The first message turns itself over, since you would not, and the second is on its back.
        let flip = if story.beat == Beat::Patience {
            Point::towards(PI * story.progress(0.0, TURN_SECONDS)).x
        } else {
            1.0
        };
        let is_first = story.beat == Beat::UpsideDown || story.beat == Beat::Patience && flip > 0.0;
        let turn = Point::towards(tilt) * scale;
        let at = |x: f32, y: f32| centre + point(x, y * flip.abs()).turned(turn);
        let placement = Placement::at(at(0.0, 110.0)).turned(tilt).stretched(scale, scale * flip.abs());
        scene.text(if is_first { UPSIDE_DOWN } else { HAPPY }, Text::new(29.0, Color::WHITE), placement);
        if is_first {
            return draw_arrows(at(0.0, -50.0), Point::towards(PI) * (SIGN_SCALE * flip), scene);
        }
        let at = |x: f32, y: f32| at(SIGN_SCALE * x, SIGN_SCALE * (y + 50.0) - 50.0);
        let scale = SIGN_SCALE * scale;
        let (size, smile) = (scale * flip.abs(), 30.0 * (self.happiness / ENOUGH_HAPPINESS).min(1.0) - 5.0);
        scene.fill(
            Shape::ellipse(at(0.0, -50.0), 58.0 * scale, 58.0 * size).stroked(4.5 * scale),
            Color::WHITE,
        );
        [-20.0, 20.0]
            .into_iter()
            .for_each(|x| oval(at(x, -66.0), point(6.0 * scale, 9.0 * size), Color::WHITE, scene));
        let mouth = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|x: f32| at(28.0 * x, -28.0 + smile * (0.6 - x * x)));
        scene.fill(Shape::curve(&mouth, 4.5 * scale), Color::WHITE);
    }

    /// The blue screen tumbles away to the horizon, and leaves a trail of itself, as video effects did.
    fn draw_pan_out(&self, story: &Story<Beat>, scene: &mut Scene) {
        for echo in (0..7).rev() {
            let gone = story.progress(0.08 * echo as f32, PAN_SECONDS - 0.6);
            let (scale, tilt) = ((1.0 - gone) * (1.0 - gone), -0.9 * gone * gone);
            let centre = MIDDLE + point(260.0 * gone * gone, -150.0 * gone);
            let screen = turned_box(centre, point(STAGE.width, STAGE.height) * scale, tilt);
            if echo == 0 {
                scene.fill(Shape::polygon(&screen), BLUE);
                self.draw_message(story, centre, scale, tilt, scene);
            } else {
                // Panes, each a step darker than the next. Bright outlines sweeping by would be a strobe.
                let color = Color::hex(0x3ce8ff).mixed(LASER, echo as f32 / 6.0);
                scene.fill(Shape::polygon(&screen), color.faded(ECHO_OPACITY * (1.0 - gone)));
            }
        }
    }
}

/// The sign on a parcel. `turn` holds both its angle and its size.
fn draw_arrows(centre: Point, turn: Point, scene: &mut Scene) {
    let at = |(x, y): (f32, f32)| centre + point(x, y).turned(turn);
    for side in [-26.0, 26.0] {
        let arrow = [
            (0.0, -50.0),
            (22.0, -16.0),
            (8.0, -16.0),
            (8.0, 30.0),
            (-8.0, 30.0),
            (-8.0, -16.0),
            (-22.0, -16.0),
        ];
        scene.fill(Shape::polygon(&arrow.map(|(x, y)| at((side + x, y)))), Color::WHITE);
    }
    scene.fill(
        Shape::polygon(&[(-48.0, 38.0), (48.0, 38.0), (48.0, 50.0), (-48.0, 50.0)].map(at)),
        Color::WHITE,
    );
}
