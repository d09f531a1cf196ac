//! A very small black inchworm, who would rather not be noticed. Lengths are in stage units, and speeds in units a second.

use super::*;
use engine::drawing::Pose;

const INK: Color = Color::hex(0x0c080c);
const TIE: Color = Color::hex(0x3c8cf0);
const FLOOR_Y: f32 = 532.0;
/// They stay out of sight this far past either edge.
const WINGS: f32 = 30.0;
const STROLLING_SPEED: f32 = 16.0;
const FLEEING_SPEED: f32 = 250.0;
const STRIDE: f32 = 14.0;
const ALARM_DISTANCE: f32 = 110.0;
/// They freeze for a moment before they run, which is one chance. They also tire, which is the other.
const STARTLED_SECONDS: f32 = 0.22;
const STAMINA_SECONDS: f32 = 2.2;
const CATCHING_SIZE: f32 = 40.0;
const SQUEAK: Effect = &[note(0.0, &BLIP, 100.0, 0.04)];

#[derive(Clone)]
pub struct Worm {
    x: f32,
    /// 1 for right, -1 for left.
    heading: f32,
    strides: f32,
    /// For how long the pointer has been too close. It wears off slowly.
    fright_seconds: f32,
    pub has_fled: bool,
}

impl Worm {
    pub fn new() -> Worm {
        Worm { x: -WINGS, heading: 1.0, strides: 0.0, fright_seconds: 0.0, has_fled: false }
    }

    pub fn position(&self) -> Point {
        point(self.x, FLOOR_Y)
    }

    pub fn is_calm(&self) -> bool {
        self.fright_seconds == 0.0
    }

    /// While they can be seen.
    pub fn target(&self) -> Option<Target> {
        STAGE
            .contains(self.position())
            .then(|| Target::new("worm", self.position() - point(0.0, 4.0), CATCHING_SIZE, CATCHING_SIZE))
    }

    pub fn crawl(&mut self, pointer: Point, story: &mut Story<Beat>) {
        let is_alarmed = self.target().is_some() && (pointer - self.position()).length() < ALARM_DISTANCE;
        if is_alarmed && self.is_calm() {
            story.play(SQUEAK);
        }
        self.fright_seconds = (self.fright_seconds
            + if is_alarmed { TICK_SECONDS } else { -0.5 * TICK_SECONDS })
        .clamp(0.0, STAMINA_SECONDS);
        let speed = match self.fright_seconds {
            _ if !is_alarmed => STROLLING_SPEED,
            ..STARTLED_SECONDS => 0.0,
            fright => {
                self.heading = (self.x - pointer.x).signum();
                if !std::mem::replace(&mut self.has_fled, true) {
                    story.mention(Beat::WormFlees);
                }
                ease::between(FLEEING_SPEED, 2.0 * STROLLING_SPEED, fright / STAMINA_SECONDS)
            }
        };
        self.x += self.heading * speed * TICK_SECONDS;
        self.strides += (speed * TICK_SECONDS / STRIDE).min(0.12);
        // Off the edge there is nothing for them, so they come back.
        if (self.x - MIDDLE.x).abs() > MIDDLE.x + WINGS {
            self.heading = (MIDDLE.x - self.x).signum();
        }
    }

    pub fn draw(&self, clock: f32, scene: &mut Scene) {
        draw_inching(self.position(), self.heading, self.strides, 1.0, scene);
        if self.fright_seconds > 0.0 && self.target().is_some() {
            let bead = self.position() + point(self.heading * 12.0, -14.0 - 4.0 * (3.0 * clock).fract());
            oval(bead, point(1.4, 2.2), Color::hex(0x50a8f0), scene);
        }
    }
}

/// The tail catches up while the back arches, and then the head goes on.
pub fn draw_inching(feet: Point, heading: f32, strides: f32, scale: f32, scene: &mut Scene) {
    let arch = ease::there_and_back(strides.fract());
    let half = ease::between(10.0, 5.0, arch);
    let body = [(-1.0, 0.0), (-0.6, 0.15), (0.0, 1.0), (0.6, 0.15), (1.0, 0.1)];
    draw_body(
        body.map(|(x, y)| feet + point(heading * half * x, -1.5 - (1.0 + 8.0 * arch) * y) * scale),
        scale,
        scene,
    );
}

pub fn draw_pleading(feet: Point, scale: f32, scene: &mut Scene) {
    let body = [(-13.0, -1.5), (-7.0, -5.0), (-1.0, -1.5), (4.0, -5.0), (5.0, -14.0)];
    draw_body(body.map(|(x, y)| feet + point(x, y) * scale), scale, scene);
}

/// `spine` ends at the head. Up close, they turn out to have eyes, a collar and a tie.
fn draw_body(spine: [Point; 5], scale: f32, scene: &mut Scene) {
    scene.fill(Shape::curve(&spine, 3.2 * scale), INK);
    if scale <= 2.0 {
        return disc(spine[4], 2.4 * scale, INK, scene);
    }
    let neck = Pose::at(spine[4]).scaled(scale);
    draw_head(spine[4], scale, scene);
    draw_tie(neck, scene);
    for side in [-1.0, 1.0] {
        neck.polygon(
            [(0.0, 2.8), (1.9, 2.0), (1.3, 3.9)].map(|(x, y)| (0.3 + side * x, y)),
            Color::WHITE,
            scene,
        );
    }
}

pub fn draw_head(centre: Point, scale: f32, scene: &mut Scene) {
    let head = Pose::at(centre).scaled(scale);
    head.disc(0.0, 0.0, 2.7, INK, scene);
    for side in [-1.0, 1.0] {
        let eye = head.moved(0.3 + side * 1.05, -0.4);
        eye.disc(0.0, 0.0, 1.0, Color::WHITE, scene);
        eye.disc(0.15, -0.1, 0.6, INK, scene);
        eye.disc(0.35, -0.35, 0.2, Color::WHITE, scene);
        eye.curve([(side * 0.8, -1.05), (0.0, -1.3), (side * -0.6, -1.7)], 0.2, Color::WHITE, scene);
    }
    head.curve([(-0.3, 1.5), (0.3, 1.2), (0.9, 1.5)], 0.2, Color::WHITE, scene);
}

/// It hangs below `head`.
pub fn draw_tie(head: Pose, scene: &mut Scene) {
    head.polygon(
        [(-0.2, 2.9), (0.9, 2.9), (0.6, 3.8), (1.2, 6.4), (0.3, 7.3), (-0.5, 6.3), (0.1, 3.8)],
        TIE,
        scene,
    );
}
