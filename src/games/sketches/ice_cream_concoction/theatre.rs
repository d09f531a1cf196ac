//! The stage on which the worm pleads, and on which you are paid or billed.

use super::*;
use engine::drawing::{Pen, Pose, gradient, rays};
use engine::spectacle::{Confetti, Release, Scrap};
use raster::Image;

const DARK: Color = Color::hex(0x1c1018);
const SPOTLIGHT: Color = Color::hex(0xfff2d8);
const BLOOD: Color = Color::hex(0xe01020);
const LEAF: Color = Color::hex(0x4cd070);
const GOLD: Color = Color::hex(0xffd24a);
const VELVET: Color = Color::hex(0x701428);
const CONFETTI: [Color; 5] = [GOLD, LEAF, parlour::STRAWBERRY, Color::hex(0x58b8f8), SPOTLIGHT];

/// Where the worm stands to plead, and how many times life size they are there.
const DOCK: Point = point(290.0, 462.0);
const CLOSE_UP: f32 = 10.0;
/// The doorstep of the house that the mortgage is on.
const HOME: Point = point(80.0, 432.0);
const SIGN: Rect = rect(488.0, 226.0, 440.0, 186.0);
const CURTAIN_HEM_Y: f32 = 134.0;
const STAGE_FLOOR_Y: f32 = 412.0;
const DIMMING_SECONDS: f32 = 0.7;
const GOING_HOME_SECONDS: f32 = 2.6;
/// Each scrap of paper is let go within the first of these, and falls for about the second.
const SHOWER_SECONDS: f32 = 6.0;
const FALLING_SECONDS: f32 = 3.0;

#[derive(Clone)]
pub struct Theatre {
    pub verdict: Verdict,
    pointer: Point,
    /// Since the money was first mentioned.
    paid_seconds: f32,
    backdrop: Image,
    curtain: Image,
}

/// How far the parlour's lights have gone down, from 0 to 1.
pub fn darkness(story: &Story<Beat>) -> f32 {
    if story.beat == Beat::Plea { story.progress(0.0, DIMMING_SECONDS) } else { 1.0 }
}

impl Theatre {
    pub fn new() -> Theatre {
        Theatre {
            verdict: Verdict::Spare,
            pointer: Point::ZERO,
            paid_seconds: 0.0,
            backdrop: backdrop(),
            curtain: curtain(),
        }
    }

    pub fn tick(&mut self, story: &Story<Beat>, pointer: Point) {
        self.pointer = pointer;
        if story.beat >= Beat::Million {
            self.paid_seconds += TICK_SECONDS;
        }
    }

    /// The worm is fetched from `caught_at`.
    pub fn draw(&self, story: &Story<Beat>, caught_at: Point, scene: &mut Scene) {
        let (darkness, is_paid) = (darkness(story), story.beat >= Beat::Million);
        scene.image(&self.backdrop, STAGE.width, Placement::at(MIDDLE).faded(darkness));
        if is_paid {
            self.draw_rays(scene);
        }
        if darkness == 1.0 {
            // The light is left on for them.
            draw_house(story.beat < Beat::Million || self.verdict == Verdict::Spare, scene);
        }
        if is_paid {
            self.draw_shower(scene);
        }
        let drop = point(MIDDLE.x, ease::between(-0.5, 0.5, ease::out(darkness)) * CURTAIN_HEM_Y);
        scene.image(&self.curtain, STAGE.width, drop);
        self.draw_defendant(story, caught_at, scene);
        match story.beat {
            Beat::Plea if story.is_asked() => self.draw_choice(story, scene),
            Beat::Kill => draw_button(KILL.bounds, 1.0, scene),
            _ if is_paid => self.draw_sign(story, scene),
            _ => {}
        }
        story.draw_speech(point(MIDDLE.x, 62.0), Text::new(25.0, SPOTLIGHT), scene);
    }

    fn draw_defendant(&self, story: &Story<Beat>, caught_at: Point, scene: &mut Scene) {
        let fallen = if story.beat == Beat::Kill { story.progress(0.0, SCOOP_FALLS_SECONDS) } else { 1.0 };
        let walked = ease::progress(self.paid_seconds, GOING_HOME_SECONDS);
        match (story.beat, self.verdict) {
            (Beat::Plea | Beat::Kill, _) if story.beat == Beat::Plea || fallen < 1.0 => {
                let (nearness, trembling) =
                    (ease::out(darkness(story)), point(1.2 * ease::wave(story.clock(), 0.13), 0.0));
                worm::draw_pleading(
                    caught_at.mixed(DOCK, nearness) + trembling,
                    ease::between(1.0, CLOSE_UP, nearness),
                    scene,
                );
            }
            (Beat::Spare, _) => worm::draw_pleading(
                DOCK - point(0.0, 14.0 * ease::wave(story.seconds(), 0.8).abs()),
                CLOSE_UP,
                scene,
            ),
            (_, Verdict::Spare) if walked < 1.0 => {
                let scale = ease::between(CLOSE_UP, 1.5, ease::out(walked));
                worm::draw_inching(DOCK.mixed(HOME, walked), -1.0, 2.0 * self.paid_seconds, scale, scene);
            }
            // In their own window, looking out.
            (_, Verdict::Spare) => worm::draw_head(HOME + point(27.0, -44.0), 3.2, scene),
            _ => {}
        }
        if story.beat >= Beat::Kill && self.verdict == Verdict::Kill {
            draw_concoction(fallen, scene);
        }
    }

    fn draw_choice(&self, story: &Story<Beat>, scene: &mut Scene) {
        let throb =
            3.0 * ease::wave(story.clock(), 1.1) + if KILL.bounds.contains(self.pointer) { 8.0 } else { 0.0 };
        scene.haze(KILL.centre(), 330.0, 200.0, BLOOD.faded(0.4));
        draw_button(KILL.bounds.grown(throb), 0.0, scene);
        let green = if SPARE.bounds.contains(self.pointer) { LEAF.mixed(Color::WHITE, 0.5) } else { LEAF };
        scene.text("spare", Text::new(12.0, green), SPARE.centre());
        scene.fill(Shape::rectangle(Rect::around(SPARE.centre() + point(0.0, 8.0), 36.0, 1.0)), green);
    }

    fn light(&self) -> Color {
        if self.verdict == Verdict::Kill { GOLD } else { Color::hex(0xff5858) }
    }

    fn draw_rays(&self, scene: &mut Scene) {
        const RAYS: usize = 16;
        let (centre, glow) =
            (SIGN.centre(), self.light().faded(0.3 * ease::progress(self.paid_seconds, 0.5)));
        rays(centre, 520.0, RAYS, TAU / 4.0 / RAYS as f32, glow, scene);
    }

    /// Confetti or bills: they fall the same way, and nobody sweeps up.
    fn draw_shower(&self, scene: &mut Scene) {
        let confetti = Confetti {
            scraps: 380,
            size: point(14.0, 9.0),
            release: Release::Shower { seconds: SHOWER_SECONDS },
            sky: 90.0..100.0,
            floor: rect(0.0, STAGE_FLOOR_Y + 26.0, STAGE.width, STAGE.height - STAGE_FLOOR_Y - 26.0),
            falling_seconds: FALLING_SECONDS,
        };
        if self.verdict == Verdict::Kill {
            return confetti.draw(self.paid_seconds, &CONFETTI, scene);
        }
        let bills = Confetti { scraps: 70, size: point(30.0, 40.0), ..confetti };
        for Scrap { pose, size, .. } in bills.scraps(self.paid_seconds) {
            pose.block(size.x, size.y, SPOTLIGHT.mixed(DARK, 0.25), scene);
            for (down, ink) in [(-0.28, BLOOD), (0.0, DARK.faded(0.4)), (0.22, DARK.faded(0.4))] {
                pose.moved(0.0, down * size.y).block(0.7 * size.x, 0.1 * size.y, ink, scene);
            }
        }
    }

    /// The sum, in lights. Nothing falls in front of it.
    fn draw_sign(&self, story: &Story<Beat>, scene: &mut Scene) {
        const BULBS_ACROSS: usize = 15;
        let counted = ease::out(ease::progress(self.paid_seconds, COUNTING_SECONDS));
        let (change, light) = ((self.verdict.dollars() as f32 * counted) as i64, self.light());
        for across in [0.15, 0.85] {
            let hook = SIGN.at(across, 0.0);
            scene.fill(Shape::line(&[point(hook.x, CURTAIN_HEM_Y - 8.0), hook], 2.0), light.mixed(DARK, 0.5));
        }
        scene.fill(Shape::rounded(SIGN, 18.0), light.mixed(DARK, 0.55));
        scene.fill(Shape::rounded(SIGN.grown(-20.0), 6.0), DARK);
        let rim = SIGN.grown(-10.0);
        let rows = (0..BULBS_ACROSS)
            .flat_map(|bulb| [0.0, 1.0].map(|down| rim.at(bulb as f32 / (BULBS_ACROSS - 1) as f32, down)));
        for bulb in
            rows.chain((1..6).flat_map(|bulb| [0.0, 1.0].map(|across| rim.at(across, bulb as f32 / 6.0))))
        {
            // They come on from left to right, as the money is counted.
            if bulb.x <= rim.at(counted, 0.0).x {
                scene.particle(bulb, 17.0, light.faded(0.8));
                disc(bulb, 4.5, SPOTLIGHT, scene);
            }
        }
        let heading = if self.verdict == Verdict::Kill { "YOU RECEIVE" } else { "YOU ARE BILLED" };
        scene.text(heading, Text::new(20.0, SPOTLIGHT).spaced(0.3), SIGN.at(0.5, 0.23));
        scene.text(dollars(change.abs()), Text::new(62.0, light), SIGN.centre());
        let balance = story.recall("dollars").saturating_sub(self.verdict.dollars() - change);
        scene.text(
            format_args!("Balance: {}", dollars(balance)),
            Text::new(19.0, SPOTLIGHT.faded(0.8)),
            SIGN.at(0.5, 0.78),
        );
    }
}

/// `pressed` runs from 0 to 1.
fn draw_button(bounds: Rect, pressed: f32, scene: &mut Scene) {
    let (face, dimmed) =
        (bounds.moved(point(0.0, 11.0 * pressed)), |color: Color| color.mixed(DARK, 0.45 * pressed));
    scene.fill(Shape::rounded(bounds.moved(point(0.0, 14.0)), 30.0), BLOOD.mixed(DARK, 0.65));
    let shine = Paint::gradient(
        (face.at(0.0, 0.0), dimmed(Color::hex(0xff4038))),
        (face.at(0.0, 1.0), dimmed(BLOOD.mixed(DARK, 0.15))),
    );
    scene.fill(Shape::rounded(face, 30.0), shine);
    scene.text("KILL", Text::new(132.0, dimmed(Color::WHITE)), face.centre());
}

/// At last. It has `fallen` from 0 to 1 of the way.
fn draw_concoction(fallen: f32, scene: &mut Scene) {
    if fallen == 1.0 {
        let syrup = parlour::STRAWBERRY.mixed(BLOOD, 0.2);
        for (x, y, radius) in
            [(0.0, 0.0, 140.0), (-120.0, 22.0, 26.0), (150.0, -8.0, 18.0), (60.0, 26.0, 34.0)]
        {
            oval(DOCK + point(x, y), point(radius, 3.0 + radius / 8.0), syrup, scene);
        }
    }
    let centre = DOCK - point(0.0, 48.0 + 700.0 * (1.0 - fallen * fallen));
    let (mouth, turn) = (centre + point(8.0, -84.0), Point::towards(PI + 0.16) * 1.4);
    parlour::draw_scoop(centre, 102.0, parlour::STRAWBERRY, scene);
    parlour::draw_wafer(|x, y| mouth + point(x, y).turned(turn), scene);
    if fallen == 1.0 {
        worm::draw_tie(Pose::at(DOCK + point(14.0, -14.0)).scaled(CLOSE_UP * 1.4).turned(-1.15), scene);
    }
}

/// It is an apple, with twenty-six years left to run.
fn draw_house(is_lit: bool, scene: &mut Scene) {
    let pose = Pose::at(HOME);
    let window = if is_lit { GOLD } else { DARK };
    let apple = [
        (-26.0, 2.0),
        (-58.0, -40.0),
        (-44.0, -92.0),
        (0.0, -86.0),
        (0.0, -86.0),
        (44.0, -92.0),
        (58.0, -40.0),
        (26.0, 2.0),
    ];
    pose.curve([(0.0, -84.0), (2.0, -100.0), (9.0, -112.0)], 6.0, Color::hex(0x6c4428), scene);
    pose.blob(
        [(4.0, -100.0), (4.0, -100.0), (22.0, -116.0), (42.0, -112.0), (42.0, -112.0), (26.0, -98.0)],
        LEAF.mixed(DARK, 0.3),
        scene,
    );
    pose.blob(apple, Color::hex(0x84a83c).mixed(DARK, if is_lit { 0.15 } else { 0.5 }), scene);
    scene.fill(Shape::rounded(Rect::around(pose.place(-12.0, -18.0), 24.0, 36.0), 9.0), VELVET);
    pose.disc(-6.0, -16.0, 2.0, GOLD, scene);
    pose.disc(27.0, -46.0, 18.0, VELVET, scene);
    pose.disc(27.0, -46.0, 15.0, window, scene);
    if !is_lit {
        let board = pose.moved(-14.0, -58.0).turned(-0.14);
        board.block(84.0, 24.0, SPOTLIGHT, scene);
        board.write("FOR SALE", Text::new(15.0, BLOOD), scene);
    }
}

fn backdrop() -> Image {
    let mut pen = Pen::new(STAGE.width, STAGE.height);
    pen.scene.clear(DARK);
    for fold in 0..20 {
        let left = 48.0 * fold as f32;
        let cloth = gradient((left, 0.0), DARK, (left + 48.0, 0.0), DARK.mixed(VELVET, 0.4));
        pen.scene.fill(Shape::rectangle(rect(left, 0.0, 48.0, STAGE_FLOOR_Y)), cloth);
    }
    let boards =
        gradient((0.0, STAGE_FLOOR_Y), Color::hex(0x40261c), (0.0, STAGE.height), Color::hex(0x22140f));
    pen.scene.fill(Shape::rectangle(rect(0.0, STAGE_FLOOR_Y, STAGE.width, STAGE.height)), boards);
    for board in -8..=8 {
        let across = 60.0 * board as f32;
        pen.line(&[(MIDDLE.x + across, STAGE_FLOOR_Y), (MIDDLE.x + 1.5 * across, STAGE.height)], 1.5, DARK);
    }
    let beam =
        [(DOCK.x - 30.0, 0.0), (DOCK.x + 30.0, 0.0), (DOCK.x + 186.0, DOCK.y), (DOCK.x - 186.0, DOCK.y)];
    pen.polygon(&beam, gradient((0.0, 40.0), Color::CLEAR, (0.0, DOCK.y), SPOTLIGHT.faded(0.75)));
    pen.oval((DOCK.x, DOCK.y), (186.0, 36.0), SPOTLIGHT);
    pen.finish()
}

/// The pelmet, on which the words are shown.
fn curtain() -> Image {
    let mut pen = Pen::new(STAGE.width, CURTAIN_HEM_Y);
    for (radius, color) in [(26.0, GOLD.mixed(DARK, 0.3)), (22.0, VELVET)] {
        (0..8).for_each(|swag| pen.oval((60.0 + 120.0 * swag as f32, 106.0), (66.0, radius), color));
    }
    let cloth = gradient((0.0, 0.0), DARK.mixed(VELVET, 0.3), (0.0, 112.0), VELVET);
    pen.scene.fill(Shape::rectangle(rect(0.0, 0.0, STAGE.width, 112.0)), cloth);
    pen.finish()
}
