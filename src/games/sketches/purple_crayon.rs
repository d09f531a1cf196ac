//! Purple Crayon: half a minute to reflect and enjoy yourself. Three times. Then a frog.

mod censor;
mod page;
mod pond;
mod walkthrough;
mod wax;

use super::toolkit::instruments::{BASS, BELL, BLIP, BOOM, HAT, PAD, RISER};
use super::toolkit::*;
use page::{Page, Paper};
use pond::Pond;

const INK: Color = Color::hex(0x30283c);
const WARMTH: Color = Color::hex(0xff3c14);
const CRAYONS: [(Beat, Color); 3] = [
    (Beat::Purple, Color::hex(0x7a2cb8)),
    (Beat::Orange, Color::hex(0xf47a14)),
    (Beat::Green, Color::hex(0x2c9c4c)),
];

const FEVER_SECONDS: f32 = 1.8;
/// Small, or the edges of a dense drawing would strobe.
const TREMOR_OF_STAGE: f32 = 0.0015;
const CALM_SECONDS: f32 = 4.0;
const GREY_MINUTES: i64 = 30;
/// The rock, the frog and the pond are each drawn in this time, one after another.
const SKETCHING_SECONDS: f32 = 0.8;
const HOP_SECONDS: f32 = 0.9;
/// The share of their way up in which the frog becomes a blur.
const BLURRING_OF_LEAP: f32 = 0.3;
/// The rock is out of the way once it has been moved this far.
const LIFTED: f32 = 110.0;
/// How many times faster the drawings are undrawn.
const REWIND_SPEED: usize = 8;
/// Going backwards, each page begins with its fever, which passes in this time.
const UNFEVER_SECONDS: f32 = 1.0;
const LETTERS_KEPT: usize = 32;

const QUESTION: &str = "Why do you feel so lost, child?";
const CHOICES: [(Target, &str); 3] = [
    (Target::new("a", point(700.0, 290.0), 440.0, 46.0), "(A) Where is the key?"),
    (Target::new("b", point(700.0, 350.0), 440.0, 46.0), "(B) Who are you?"),
    (Target::new("c", point(700.0, 410.0), 440.0, 46.0), "(C) Take me back to the beginning."),
];

const FROG: Voice = &[note(0.0, &BASS, 40.0, 0.05)];
const SCRATCH: Effect = &[note(0.0, &HAT, 40.0, 0.02)];
const KABOOM: Effect = &[note(0.0, &BOOM, 60.0, 0.4)];
const HUM: Effect = &[note(0.0, &PAD, 38.0, FEVER_SECONDS - 0.3), note(0.0, &PAD, 39.0, FEVER_SECONDS - 0.3)];
const BOING: Effect = &[note(0.0, &RISER, 60.0, 0.2)];
const ACQUIRED: Effect =
    &[note(0.0, &BELL, 72.0, 0.1), note(0.12, &BELL, 76.0, 0.1), note(0.24, &BELL, 84.0, 0.5)];
const TAPE: Effect = &[note(0.0, &BLIP, 96.0, 0.02)];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Purple,
    Orange,
    Green,
    Explosion,
    Fever,
    Calm,
    Vanished,
    Frog,
    Yes,
    Lost,
    UnderTheRock,
    Hop,
    Rock,
    Cake,
    CakeInventory,
    StupidQuestion,
    Grey,
    Unsaying,
    Undrawing,
    Beginning,
}

#[derive(Clone)]
pub struct PurpleCrayon {
    paper: Paper,
    pond: Pond,
    /// The last is the one in front of you. The others are kept, in case anyone asks to go back.
    pages: Vec<Page>,
    pointer: Point,
    /// The last few letters typed at the frog, in lower case.
    typed: Vec<char>,
    rock: Point,
    is_holding_rock: bool,
}

impl Sketch for PurpleCrayon {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Purple;
    const SPOILER_TICK: u32 = 730;
    const LABEL: &'static Label =
        label!("purple-crayon", "Purple Crayon", "Draw whatever you like. Nearly.", "purple_crayon");

    fn open(story: &mut Story<Beat>) -> PurpleCrayon {
        PurpleCrayon {
            paper: Paper::new(&mut story.random),
            pond: Pond::new(),
            pages: vec![Page::new(CRAYONS[0].1)],
            pointer: MIDDLE,
            typed: Vec::new(),
            rock: pond::ROCK,
            is_holding_rock: false,
        }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        if STAGE.grown(40.0).contains(hand.position) && story.beat < Beat::Undrawing {
            self.pointer = hand.position;
        }
        self.pages.iter_mut().for_each(Page::keep_exploding);
        match story.beat {
            Beat::Purple | Beat::Orange | Beat::Green => self.doodle(hand, story),
            Beat::Fever if story.is_after(FEVER_SECONDS) => story.go(Beat::Calm),
            Beat::Fever if (0..14).any(|tremor| story.is_at(0.12 * tremor as f32)) => {
                story.shake(TREMOR_OF_STAGE, 0.12)
            }
            Beat::Calm if story.is_after(CALM_SECONDS) => story.go(Beat::Vanished),
            Beat::Vanished if story.is_after(1.5) => match CRAYONS.get(self.pages.len()) {
                Some(&(beat, color)) => {
                    self.pages.push(Page::new(color));
                    story.go(beat);
                }
                None => story.go(Beat::Frog),
            },

            // Click all you like.
            Beat::Frog => self.call_the_frog(hand, story),
            Beat::Yes if story.is_after(4.5) => story.say(Beat::Lost, FROG, &[QUESTION]),
            Beat::Lost if story.is_asked() => self.answer(hand, story),

            Beat::UnderTheRock if story.is_said() => {
                story.play(BOING);
                story.go(Beat::Hop);
            }
            Beat::Hop if story.is_after(HOP_SECONDS) => story.go(Beat::Rock),
            Beat::Cake if hand.clicked(pond::CAKE) => {
                story.play(ACQUIRED);
                story.remember("cakes", 1);
                story.say(Beat::CakeInventory, FROG, &["...", "I never said what it was the key to."]);
            }
            Beat::Rock | Beat::Cake => self.lift_rock(hand, story),
            Beat::CakeInventory if story.is_said() => story.end("cake"),

            Beat::StupidQuestion if story.is_said() => {
                story.turn_grey(GREY_MINUTES);
                story.go(Beat::Grey);
            }
            Beat::Grey if story.is_after(4.0) => story.end("grey"),

            Beat::Unsaying if story.is_said() => story.go(Beat::Undrawing),
            Beat::Undrawing => self.undraw(story),
            Beat::Beginning if story.is_after(2.5) => story.end("beginning"),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        scene.clear(Color::WHITE);
        let (page, is_fresh) = (&self.pages[self.pages.len() - 1], story.beat <= Beat::Green);
        match story.beat {
            _ if fever(story) > 0.0 => page.draw_feverish(fever(story), scene),
            Beat::Fever | Beat::Calm => page.draw(&self.paper, scene),
            Beat::Vanished => {}
            _ if is_fresh || story.beat >= Beat::Undrawing => {
                page.draw(&self.paper, scene);
                let arrival =
                    if is_fresh && self.pages.len() > 1 { ease::out(story.progress(0.0, 0.6)) } else { 1.0 };
                page.draw_crayon(self.pointer + point(500.0, -600.0) * (1.0 - arrival), scene);
            }
            _ => self.draw_frog(story, scene),
        }
        if story.beat >= Beat::Unsaying {
            scene.text("◄◄", Text::new(40.0, INK.faded(0.6)), point(70.0, 60.0));
        }
        if story.beat == Beat::Beginning {
            scene.text(".erutnevda siht dne ot CSE sserP", Text::new(16.0, INK), point(MIDDLE.x, 26.0));
        }
        if story.recall("cakes") > 0 && (Beat::Yes..=Beat::Unsaying).contains(&story.beat) {
            let arrival = if story.beat == Beat::CakeInventory { story.progress(0.0, 1.0) } else { 1.0 };
            pond::draw_inventory(story.recall("cakes"), ease::out(arrival), scene);
        }
    }

    fn flash(&self, story: &Story<Beat>) -> Color {
        WARMTH.faded(0.34 * fever(story))
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        match story.beat {
            Beat::Purple | Beat::Orange | Beat::Green => vec![Target { name: "paper", bounds: STAGE }],
            Beat::Lost if story.is_asked() => CHOICES.map(|(choice, _)| choice).into(),
            Beat::Rock => vec![pond::rock(self.rock)],
            Beat::Cake => vec![pond::CAKE, pond::rock(self.rock)],
            _ => vec![],
        }
    }

    fn icon(scene: &mut Scene) {
        scene.clear(Color::WHITE);
        scene.fill(
            Shape::curve(
                &[
                    point(5.0, 30.0),
                    point(12.0, 10.0),
                    point(20.0, 28.0),
                    point(28.0, 12.0),
                    point(35.0, 24.0),
                ],
                4.5,
            ),
            CRAYONS[0].1,
        );
    }
}

/// From 0 to 1.
fn fever(story: &Story<Beat>) -> f32 {
    match story.beat {
        Beat::Fever => story.progress(0.0, FEVER_SECONDS),
        Beat::Undrawing => 1.0 - story.progress(0.0, UNFEVER_SECONDS),
        _ => 0.0,
    }
}

impl PurpleCrayon {
    fn doodle(&mut self, hand: &Hand, story: &mut Story<Beat>) {
        let Some(page) = self.pages.last_mut() else { return };
        if hand.is_down && STAGE.grown(40.0).contains(hand.position) && !page.is_crayon_gone() {
            if page.draw_to(hand.position) && page.wear().is_multiple_of(5) {
                story.play(SCRATCH);
            }
        } else if page.is_crayon_down && page.lift_crayon() {
            story.play(KABOOM);
            story.mention(Beat::Explosion);
        } else if page.is_crayon_gone() {
            story.play(HUM);
            story.go(Beat::Fever);
        }
    }

    fn listen(&mut self, hand: &Hand) {
        if hand.erases {
            self.typed.pop();
        }
        self.typed.extend(hand.typed.to_lowercase().chars());
    }

    fn call_the_frog(&mut self, hand: &Hand, story: &mut Story<Beat>) {
        self.listen(hand);
        if String::from_iter(&self.typed).contains("frog") {
            self.typed.clear();
            story.say(Beat::Yes, FROG, &["Yes?"]);
        }
        self.typed.drain(..self.typed.len().saturating_sub(LETTERS_KEPT));
    }

    /// A letter alone picks an answer, and Enter gives it. "Because" must not count as a B.
    fn typed_choice(&self) -> Option<usize> {
        CHOICES.iter().position(|(choice, _)| choice.name.chars().eq(self.typed.iter().copied()))
    }

    fn answer(&mut self, hand: &Hand, story: &mut Story<Beat>) {
        self.listen(hand);
        self.typed.truncate(LETTERS_KEPT);
        let clicked = CHOICES.iter().position(|&(choice, _)| hand.clicked(choice));
        match clicked.or(self.typed_choice().filter(|_| hand.enters)) {
            Some(0) => story.say(Beat::UnderTheRock, FROG, &["It's right under this rock."]),
            Some(1) => {
                story.say(Beat::StupidQuestion, FROG, &["I am a frog, and that was a stupid question."])
            }
            Some(_) => story.say(
                Beat::Unsaying,
                FROG,
                &["Very well.", ".llew yreV", "?dlihc ,tsol os leef uoy od yhW", "?seY"],
            ),
            None if hand.enters && !self.typed.is_empty() => {
                self.typed.clear();
                story.remark(FROG, &["That is very moving, but it is not one of the choices.", QUESTION]);
            }
            None => {}
        }
    }

    fn lift_rock(&mut self, hand: &Hand, story: &mut Story<Beat>) {
        if self.is_holding_rock {
            let (wanted, room) = (self.rock + hand.motion, STAGE.grown(-50.0));
            self.rock =
                point(wanted.x.clamp(room.left, room.right()), wanted.y.clamp(room.top, pond::ROCK.y));
        }
        if self.is_holding_rock && hand.went_up && self.rock.y < pond::ROCK.y - LIFTED / 2.0 {
            story.remark(FROG, &["It will stay. It is only a drawing."]);
        }
        self.is_holding_rock = hand.is_down && (self.is_holding_rock || hand.clicked(pond::rock(self.rock)));
        if story.beat == Beat::Rock && (self.rock - pond::ROCK).length() > LIFTED {
            story.go(Beat::Cake);
        }
    }

    /// Every stroke comes off, last first, and the crayon grows back.
    fn undraw(&mut self, story: &mut Story<Beat>) {
        let is_first_page = self.pages.len() == 1;
        let Some(page) = self.pages.last_mut().filter(|_| story.is_after(UNFEVER_SECONDS)) else { return };
        match (0..REWIND_SPEED).filter_map(|_| page.undraw()).last() {
            Some(tip) => {
                self.pointer = tip;
                if page.wear() % (6 * REWIND_SPEED) < REWIND_SPEED {
                    story.play(TAPE);
                }
            }
            None if is_first_page => story.go(Beat::Beginning),
            None => {
                self.pages.pop();
                story.go(Beat::Undrawing);
            }
        }
    }

    fn draw_frog(&self, story: &Story<Beat>, scene: &mut Scene) {
        let is_hopping = (Beat::Hop..=Beat::CakeInventory).contains(&story.beat);
        let hop =
            if story.beat == Beat::Hop { story.progress(0.0, HOP_SECONDS) } else { f32::from(is_hopping) };
        let seat =
            pond::ROCK + point(330.0 * hop, ease::between(-52.0, 62.0, hop) - 520.0 * hop * (1.0 - hop));
        let share = |turn: f32| {
            if story.beat == Beat::Frog {
                story.progress(turn * SKETCHING_SECONDS, SKETCHING_SECONDS)
            } else {
                1.0
            }
        };
        let (has_cake, is_uncovered) = (
            matches!(story.beat, Beat::Rock | Beat::Cake),
            !pond::rock(self.rock).bounds.overlaps(pond::CAKE.bounds),
        );
        self.pond.draw_scenery(share(2.0), scene);
        if has_cake && !is_uncovered {
            pond::draw_cake(pond::CAKE.centre(), 1.0, scene);
        }
        self.pond.draw_rock(self.rock, share(0.0), self.is_holding_rock, scene);
        self.pond.draw_frog(
            seat,
            share(1.0),
            ease::progress(ease::there_and_back(hop), BLURRING_OF_LEAP),
            scene,
        );
        if share(1.0) == 1.0 {
            pond::draw_expression(seat, self.pointer, story, scene);
        }
        let bubble = Bubble { lettering: Text::new(23.0, INK), paper: Color::WHITE, outline: CRAYONS[0].1 };
        self.paper.draw(scene);
        // Clip art has no grain.
        if has_cake && is_uncovered {
            pond::draw_cake(pond::CAKE.centre(), 1.0, scene);
        }
        bubble.draw(story, seat + pond::CROWN, scene);
        if story.beat == Beat::Lost && story.is_asked() {
            let pointer = self.typed_choice().map_or(self.pointer, |index| CHOICES[index].0.centre());
            for (choice, words) in CHOICES {
                button(choice, words, Text::new(19.0, CRAYONS[0].1), Color::WHITE, pointer, scene);
            }
            if !self.typed.is_empty() {
                let (style, place) = (Text::new(17.0, INK.faded(0.7)), CHOICES[0].0.bounds.at(0.5, -0.45));
                scene.text(format_args!("\"{}\" (Enter)", String::from_iter(&self.typed)), style, place);
            }
        }
    }
}
