//! Escape the Bees: in which one thing leads to another. There are no bees in this file, either.

mod armada;
mod beats;
mod board;
mod cast;
mod cuts;
mod dice;
mod fight;
mod hints;
mod question;
mod sounds;
mod space;
mod treaty;
mod visit;
mod walkthrough;
mod war;

use super::toolkit::*;
use beats::{Beat, CHATTER};
use cast::Ball;
use fight::{Fight, Outcome};
use question::{ANSWERS, QUESTION};
use sounds::{MARTIAN, NARRATOR, THINKING};
use treaty::DOTTED_LINE;
use visit::PHRASE_BOOKS;

type Lines = &'static [&'static str];

const POKES_TO_BEGIN: usize = 3;
/// The die really rolls. It has also been told where to stop, so that nobody misses step 4.
const TURNS: [(usize, Lines); 3] = [
    (1, &["A one! Many great journeys are about that long."]),
    (2, &["Look at you, going along. Somebody is probably proud."]),
    (
        1,
        &[
            "Step 4. You are doing much better than it looks.",
            "It is time for your first important decision.",
        ],
    ),
];
const BIG_ROLL: usize = 137;
const ON_THE_BIG_ROLL: Lines = &["137! Wonderful. Off you go.", "Oh. That is more steps than we have."];

const JUST_ROCKS: [Lines; 3] = [
    &["That one is a rock. Nicely clicked, though."],
    &["Also a rock. You have an eye for them."],
    &["Four billion years, and you are its first visitor. It is out."],
];
const APOLOGY: Target = Target::new("Sorry, I'm new here.", point(480.0, 406.0), 440.0, 32.0);
const SMALL_TALK: Target = Target::new("Why are you on this rock?", point(480.0, 443.0), 440.0, 32.0);
const BLUNDER: Target = Target::new("How do you, um, relieve yourself?", point(480.0, 480.0), 440.0, 32.0);

/// However it is hurried. Any quicker, and the books and their bubbles would be a strobe.
const SHORTEST_BOOK_SECONDS: f32 = 0.9;
const SUBTITLE_Y: f32 = 478.0;
/// How long after a death anything is said about it.
const MOURNING_SECONDS: f32 = 2.0;

#[derive(Clone)]
pub struct EscapeTheBees {
    /// How often the ball has been clicked, which decides its colour for life.
    pokes: usize,
    turns_taken: usize,
    rocks_clicked: usize,
    books_tried: usize,
    /// What there is left to say to the martian.
    choices: Vec<Target>,
    fight: Fight,
    /// How long the meteorites had been flying when the right one was clicked.
    search_seconds: f32,
    /// For how long there has been something to click, in this beat.
    waited_seconds: f32,
    pointer: Point,
}

impl Sketch for EscapeTheBees {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Ball;
    const SPOILER_TICK: u32 = 2180;
    const LABEL: &'static Label =
        label!("escape-the-bees", "Escape the Bees", "You are off to a good start.", "escape_the_bees");

    fn open(_: &mut Story<Beat>) -> EscapeTheBees {
        EscapeTheBees {
            pokes: 0,
            turns_taken: 0,
            rocks_clicked: 0,
            books_tried: 0,
            choices: vec![APOLOGY, SMALL_TALK, BLUNDER],
            fight: Fight::new(),
            search_seconds: 0.0,
            waited_seconds: 0.0,
            pointer: Point::default(),
        }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.pointer = hand.position;
        let targets = self.targets(story);
        let clicked = targets.iter().copied().find(|&target| hand.clicked(target));
        self.waited_seconds =
            story.seconds().min(self.waited_seconds + if targets.is_empty() { 0.0 } else { TICK_SECONDS });
        if hand.went_down && clicked.is_none() && CHATTER.contains(&story.beat) {
            story.hurry();
        }
        sounds::play_cues(story);
        match story.beat {
            beat if beat < Beat::Adrift => self.play_the_board_game(story, clicked),
            beat if beat < Beat::Fight => self.make_first_contact(story, clicked),
            _ => self.settle_it(story, hand, clicked),
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        match story.beat {
            beat if beat < Beat::Adrift => board::draw(self, story, scene),
            beat if beat < Beat::Landing => space::draw_the_void(self, story, scene),
            beat if beat < Beat::Fight => visit::draw(self, story, scene),
            _ => war::draw(self, story, scene),
        }
        hints::draw(self, story, scene);
    }

    fn shot(&self, story: &Story<Beat>) -> Shot {
        cuts::shot(self, story)
    }

    /// Wherever there is a right thing to click, it comes first.
    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        match story.beat {
            Beat::Ball => vec![board::bouncing_ball(story.clock())],
            Beat::Welcome if story.is_asked() => vec![dice::DIE],
            Beat::Encouragement if story.is_asked() && self.turns_taken < TURNS.len() => vec![dice::DIE],
            Beat::Question if story.is_after(1.0) => [QUESTION].into_iter().chain(ANSWERS).collect(),
            Beat::BigDie if story.is_asked() => vec![dice::BIG_DIE],
            Beat::Meteorites => space::meteorites_in_view(story.seconds()),
            Beat::Choice if story.is_after(0.4) => self.choices.clone(),
            Beat::Fight => self.fight.targets(),
            Beat::Drafting if story.is_after(treaty::DRAFTING_SECONDS) => vec![DOTTED_LINE],
            _ => vec![],
        }
    }

    fn icon(scene: &mut Scene) {
        scene.clear(board::HONEY);
        board::honeycomb_cell(ICON.centre(), 18.0, cast::CREAM, scene);
        cast::ball(Pose::at(ICON.centre()).scaled(0.3), Ball::plain(cast::BALL_COLORS[0]), scene);
    }

    fn music(&self, story: &Story<Beat>) -> Option<Music> {
        sounds::music(story)
    }
}

impl EscapeTheBees {
    fn play_the_board_game(&mut self, story: &mut Story<Beat>, clicked: Option<Target>) {
        match story.beat {
            Beat::Ball if clicked.is_some() => {
                story.play(sounds::POKES[self.pokes]);
                self.pokes += 1;
                if self.pokes == POKES_TO_BEGIN {
                    story.go(Beat::Unfolding);
                }
            }
            Beat::Unfolding if story.is_after(board::UNFOLDING_SECONDS) => story.say(
                Beat::Welcome,
                NARRATOR,
                &[
                    "That colour suits you. It came with a car.",
                    "Please roll the die. There is no hurry at all.",
                ],
            ),
            Beat::Welcome | Beat::Encouragement if clicked.is_some() => {
                story.play(sounds::RATTLE);
                story.go(Beat::Rolling);
            }
            Beat::Rolling if story.is_after(dice::ROLL_SECONDS + 0.5) => story.go(Beat::Moving),
            Beat::Moving => {
                let (roll, praise) = TURNS[self.turns_taken];
                if (1..=roll).any(|step| story.is_at(step as f32 * board::HOP_SECONDS)) {
                    story.play(sounds::HOP);
                }
                if story.is_after(roll as f32 * board::HOP_SECONDS) {
                    self.turns_taken += 1;
                    story.say(Beat::Encouragement, NARRATOR, praise);
                }
            }
            Beat::Encouragement if story.is_said() && self.turns_taken == TURNS.len() => {
                story.go(Beat::Question)
            }

            Beat::Question if clicked == Some(QUESTION) => {
                story.play(sounds::FANFARE);
                story.say(Beat::Correct, NARRATOR, &["Yes. It is. I always sort of believed in you."]);
            }
            Beat::Question if clicked.is_some() => story.go(Beat::Banned),
            Beat::Banned if story.is_after(3.0) => story.end("banned"),

            Beat::Correct if story.is_said() => story.say(
                Beat::BigDie,
                NARRATOR,
                &["You are ready for the next size up.", "Please roll the 150-sided die."],
            ),
            Beat::BigDie if clicked.is_some() => story.go(Beat::BigRoll),
            Beat::BigRoll if story.is_after(dice::BIG_ROLL_SECONDS + 0.8) => {
                story.say(Beat::Overshooting, NARRATOR, ON_THE_BIG_ROLL)
            }
            Beat::Overshooting if story.is_said() => {
                story.say(Beat::Broken, NARRATOR, &["You're still doing gre"])
            }
            Beat::Broken if story.is_after(4.5) => story.go(Beat::Adrift),
            _ => {}
        }
    }

    fn make_first_contact(&mut self, story: &mut Story<Beat>, clicked: Option<Target>) {
        match (story.beat, clicked) {
            // Nothing happens. It is a good place for it.
            (Beat::Adrift, _) if story.is_after(4.0) => story.go(Beat::Meteorites),
            (Beat::Meteorites, Some(meteorite)) if meteorite.name == space::RIGHT_ONE => {
                self.search_seconds = story.seconds();
                story.play(sounds::FANFARE);
                story.go(Beat::Landing);
            }
            (Beat::Meteorites, Some(_)) => {
                story.play(sounds::KNOCK);
                story.remark(NARRATOR, JUST_ROCKS[self.rocks_clicked % JUST_ROCKS.len()]);
                self.rocks_clicked += 1;
            }

            (Beat::Landing, _) if story.is_after(3.2) => {
                story.say(Beat::Language, MARTIAN, PHRASE_BOOKS[0].0)
            }
            (Beat::Language, _) if story.is_said() && story.is_after(SHORTEST_BOOK_SECONDS) => {
                story.play(sounds::TOSS);
                self.books_tried += 1;
                match PHRASE_BOOKS.get(self.books_tried) {
                    Some((greeting, _)) => story.say(Beat::Language, MARTIAN, greeting),
                    None => story.go(Beat::Teapot),
                }
            }
            // Nobody has ever proved that there isn't a teapot between here and Mars.
            (Beat::Teapot, _) if story.is_after(visit::TEA_IS_POURED_SECONDS + 1.4) => story.say(
                Beat::English,
                MARTIAN,
                &["Oh, I say. English!", "It was in the teapot.\nIt's always the last place one looks."],
            ),
            (Beat::English, _) if story.is_said() => story.say(
                Beat::Bathroom,
                MARTIAN,
                &[
                    "I have crossed the heavens\nto ask your people one thing:",
                    "do you know where the bathroom is?",
                ],
            ),
            (Beat::Bathroom, _) if story.is_said() => story.say(
                Beat::Pondering,
                THINKING,
                &["What are they doing on this rock?", "And how would they even...", "Is it the same way?"],
            ),
            (Beat::Pondering | Beat::Reply, _) if story.is_said() => story.go(Beat::Choice),

            (Beat::Choice, Some(BLUNDER)) => story.say(
                Beat::Offence,
                sounds::OUTRAGE,
                &["I BEG your pardon.", "My own spouse has never asked me that.", "Spaceships. Now."],
            ),
            (Beat::Choice, Some(pleasantry)) => {
                self.choices.retain(|&choice| choice != pleasantry);
                let reply: Lines = match pleasantry {
                    APOLOGY => &["Oh, not to worry.\nIt has only been eleven thousand years."],
                    _ => &["I was told that this was the queue."],
                };
                story.say(Beat::Reply, MARTIAN, reply);
            }
            (Beat::Offence, _) if story.is_said() => story.go(Beat::Boarding),
            (Beat::Boarding, _) if story.is_after(2.6) => story.say(
                Beat::Fight,
                NARRATOR,
                &["Steer with the pointer or arrows. Click or Space shoots."],
            ),
            _ => {}
        }
    }

    fn settle_it(&mut self, story: &mut Story<Beat>, hand: &Hand, clicked: Option<Target>) {
        self.fight.let_things_drift();
        if story.beat == Beat::Fight && story.is_at(fight::INSTRUCTION_SECONDS) {
            story.remark(NARRATOR, &[]);
        }
        match story.beat {
            Beat::Fight => match self.fight.tick(story, hand) {
                Some(Outcome::Truce) => story.say(Beat::Drafting, MARTIAN, &["Is that... two-ply? For me?"]),
                Some(Outcome::MartianDies) => story.go(Beat::MartianDies),
                Some(Outcome::BallDies) => story.go(Beat::BallDies),
                None => {}
            },

            Beat::MartianDies if story.is_at(MOURNING_SECONDS) => story.remark(
                NARRATOR,
                &["The martian has died.", "They only wanted the bathroom.", "Still, you escaped the bees."],
            ),
            Beat::BallDies if story.is_at(MOURNING_SECONDS) => story.remark(
                NARRATOR,
                &["You have died. You were very good at it.", "The bees will never get you now."],
            ),
            Beat::MartianDies | Beat::BallDies if story.is_after(MOURNING_SECONDS) && story.is_said() => {
                story.end("death")
            }

            Beat::Drafting if clicked.is_some() => {
                story.play(sounds::FANFARE);
                story.say(
                    Beat::Peace,
                    NARRATOR,
                    &[
                        "There is peace in the heavens.",
                        "The martian has to dash.",
                        "You have escaped the bees.",
                    ],
                );
            }
            Beat::Peace if story.is_said() => story.end("treaty"),
            _ => {}
        }
    }

    /// They look doubtful from the first awkward thought until the truce.
    fn ball(&self, story: &Story<Beat>) -> Ball {
        let doubt = story.during(Beat::Pondering, 0.0, 0.4) - story.during(Beat::Drafting, 0.0, 1.0);
        Ball { doubt, ..Ball::plain(self.ball_color()) }
    }

    fn ball_color(&self) -> Color {
        cast::BALL_COLORS[self.pokes]
    }
}
