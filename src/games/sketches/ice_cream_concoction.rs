//! Ice Cream Concoction: it is not about the ice cream.

mod furniture;
mod parlour;
mod theatre;
mod walkthrough;
mod worm;

use super::toolkit::instruments::{BELL, BLIP, BOOM, DIVE, PLUCK, WHOOSH};
use super::toolkit::*;
use parlour::Parlour;
use theatre::Theatre;
use worm::Worm;

const KILL: Target = Target::new("kill", point(700.0, 330.0), 400.0, 230.0);
const SPARE: Target = Target::new("spare", point(700.0, 486.0), 56.0, 24.0);
const MILLION: i64 = 1_000_000;
/// The worm sets out at the first order, or after this long without one.
const WORM_WAITS_SECONDS: f32 = 15.0;
const SCOOP_FALLS_SECONDS: f32 = 0.9;
const COUNTING_SECONDS: f32 = 2.5;

const WORM_VOICE: Voice = &[note(0.0, &BLIP, 93.0, 0.02)];
const CRITIC: Voice = &[note(0.0, &PLUCK, 52.0, 0.04)];
const GOTCHA: Effect = &[note(0.0, &WHOOSH, 70.0, 0.3)];
const SPLAT: Effect = &[note(0.0, &BOOM, 60.0, 0.3)];
const RICHES: Effect = &[
    note(0.0, &BELL, 84.0, 0.1),
    note(0.1, &BELL, 88.0, 0.1),
    note(0.2, &BELL, 91.0, 0.1),
    note(0.3, &BELL, 96.0, 0.6),
];
const RUIN: Effect = &[note(0.0, &DIVE, 70.0, 1.0)];

const ON_KILLING: &[&str] = &[
    "There is nothing here to buy.",
    "The studious player will have noticed that the worm\nwas a metaphor for a smaller, sadder worm.",
];
const ON_SPARING: &[&str] = &[
    "No good deed goes unfinanced.",
    "The studious player will have noticed that mercy\nis a thirty-year commitment, at a variable rate.",
];
const MORAL: &[&str] = &[
    "So now you have tried it both ways.",
    "The money was never real, and nor was the worm.\nBut only one of them asked you nicely.",
    "Be kind to small things. It costs nothing.",
    "Apart from the million dollars.",
];

#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Parlour,
    Order,
    WormFlees,
    Plea,
    Kill,
    Spare,
    Million,
    Debt,
    Significance,
    Moral,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Kill,
    Spare,
}

impl Verdict {
    fn name(self) -> &'static str {
        ["kill", "spare"][self as usize]
    }

    fn dollars(self) -> i64 {
        [MILLION, -MILLION][self as usize]
    }
}

#[derive(Clone)]
pub struct IceCreamConcoction {
    parlour: Parlour,
    worm: Worm,
    theatre: Theatre,
}

impl Sketch for IceCreamConcoction {
    type Beat = Beat;
    const FIRST_BEAT: Beat = Beat::Parlour;
    const SPOILER_TICK: u32 = 420;
    const LABEL: &'static Label = label!(
        "ice-cream-concoction",
        "Ice Cream Concoction",
        "Any flavour that you can spell.",
        "ice_cream_concoction"
    );

    fn open(_: &mut Story<Beat>) -> IceCreamConcoction {
        IceCreamConcoction { parlour: Parlour::new(), worm: Worm::new(), theatre: Theatre::new() }
    }

    fn tick(&mut self, story: &mut Story<Beat>, hand: &Hand) {
        self.theatre.tick(story, hand.position);
        match story.beat {
            Beat::Parlour if self.worm.target().is_some_and(|worm| hand.clicked(worm)) => {
                story.play(GOTCHA);
                story.say(
                    Beat::Plea,
                    WORM_VOICE,
                    &["Please don't kill me, I haven't paid off my mortgage yet."],
                );
            }
            Beat::Parlour => {
                self.parlour.take_order(hand, story);
                if self.parlour.orders > 0 || story.is_after(WORM_WAITS_SECONDS) {
                    self.worm.crawl(hand.position, story);
                }
            }

            Beat::Plea if story.is_asked() && hand.clicked(KILL) => {
                self.pass(Verdict::Kill, story);
                story.go(Beat::Kill);
            }
            Beat::Plea if story.is_asked() && hand.clicked(SPARE) => {
                self.pass(Verdict::Spare, story);
                story.say(
                    Beat::Spare,
                    WORM_VOICE,
                    &["Oh, thank you. Thank you.", "You won't mind co-signing, then."],
                );
            }
            Beat::Kill if story.is_at(SCOOP_FALLS_SECONDS) => {
                story.play(SPLAT);
                story.shake(0.02, 0.3);
            }
            Beat::Kill if story.is_after(SCOOP_FALLS_SECONDS + 2.0) => {
                story.play(RICHES);
                story.go(Beat::Million);
            }
            Beat::Spare if story.is_said() => {
                story.play(RUIN);
                story.go(Beat::Debt);
            }

            Beat::Million if story.is_after(COUNTING_SECONDS + 1.5) => {
                story.say(Beat::Significance, CRITIC, ON_KILLING)
            }
            Beat::Debt if story.is_after(COUNTING_SECONDS + 1.5) => {
                story.say(Beat::Significance, CRITIC, ON_SPARING)
            }
            Beat::Significance
                if story.is_said() && story.recall("kill") > 0 && story.recall("spare") > 0 =>
            {
                story.say(Beat::Moral, CRITIC, MORAL)
            }
            Beat::Significance | Beat::Moral if story.is_said() => story.end(self.theatre.verdict.name()),
            _ => {}
        }
    }

    fn draw(&self, story: &Story<Beat>, scene: &mut Scene) {
        if story.beat == Beat::Parlour || theatre::darkness(story) < 1.0 {
            self.parlour.draw(story, scene);
        }
        if story.beat == Beat::Parlour {
            self.worm.draw(story.clock(), scene);
        } else {
            self.theatre.draw(story, self.worm.position(), scene);
        }
    }

    fn targets(&self, story: &Story<Beat>) -> Vec<Target> {
        match story.beat {
            Beat::Parlour => self.worm.target().into_iter().collect(),
            Beat::Plea if story.is_asked() => vec![KILL, SPARE],
            _ => vec![],
        }
    }

    fn asks_for_text(&self, story: &Story<Beat>) -> bool {
        story.beat == Beat::Parlour
    }

    fn icon(scene: &mut Scene) {
        scene.clear(parlour::MINT);
        scene
            .fill(Shape::polygon(&[point(12.0, 19.0), point(28.0, 19.0), point(20.0, 38.0)]), parlour::WAFER);
        parlour::draw_scoop(point(20.0, 15.0), 10.0, parlour::STRAWBERRY, scene);
    }
}

impl IceCreamConcoction {
    /// It is remembered at once. Leaving early does not undo it.
    fn pass(&mut self, verdict: Verdict, story: &mut Story<Beat>) {
        self.theatre.verdict = verdict;
        story.remember(verdict.name(), 1);
        story.remember("dollars", verdict.dollars());
    }
}

/// Such as -$1,000,000.
fn dollars(amount: i64) -> String {
    let mut digits = amount.unsigned_abs().to_string();
    for comma in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(comma, ',');
    }
    format!("{}${digits}", if amount < 0 { "-" } else { "" })
}
