//! The victory. No expense has been spared, and no taste either.

use engine::sound::{Track, Tune};
use engine::spectacle::{Confetti, Release};

use super::*;

const HORIZON: f32 = 340.0;
const CYAN: Color = Color::hex(0x3ce8ff);
const VIOLET: Color = Color::hex(0x5014a0);
const RUST: Color = Color::hex(0xa83c08);
const RAINBOW: [Color; 4] = [GOLD, CYAN, LASER, Color::hex(0x70f070)];
const RAYS: usize = 14;
const FIREWORK_SECONDS: f32 = 1.8;
/// The bulbs round the edge are this far apart, in stage units, and every third one is lit.
const BULB_PITCH: f32 = 30.0;
const BULB_STEPS_PER_SECOND: f32 = 3.0;

pub struct Party {
    /// It stops when the party does.
    pub seconds: f32,
    /// From 0 to 1, as everything turns orange.
    pub ruin: f32,
    /// From 0 to 1, as all that was up comes down.
    pub collapse: f32,
}

impl Party {
    pub fn draw(&self, scene: &mut Scene) {
        self.draw_sky(scene);
        self.draw_floor(scene);
        for side in [-1.0, 1.0] {
            self.draw_palm(side, scene);
            let plinth = Pose::at(point(MIDDLE.x + 232.0 * side, 234.0));
            let rocking = 0.06 * ease::wave(self.seconds, 1.6);
            let trophy =
                plinth.moved(0.0, -40.0 * self.collapse).turned(side * (rocking + 1.75 * self.collapse));
            self.draw_trophy(trophy, scene);
        }
        self.draw_confetti(scene);
        self.draw_banner(scene);
        self.draw_bulbs(scene);
    }

    /// Once it is ruined, all that is left of `color` is a shade of orange.
    fn tint(&self, color: Color, shade: f32) -> Color {
        color.mixed(ORANGE.mixed(RUST, shade), self.ruin)
    }

    fn draw_sky(&self, scene: &mut Scene) {
        scene.clear(self.tint(NIGHT, 0.1));
        backdrop(rect(0.0, 0.0, STAGE.width, HORIZON), self.tint(VIOLET, 0.3), self.tint(LASER, 0.0), scene);
        for ray in 0..RAYS {
            let pose =
                Pose::at(sun::HOME.centre).turned(TAU * ray as f32 / RAYS as f32 + 0.07 * self.seconds);
            pose.polygon(
                [(0.0, 0.0), (560.0, -62.0), (560.0, 62.0)],
                GOLD.faded(0.16 - 0.08 * self.ruin),
                scene,
            );
        }
        for rocket in 0..4 {
            let bursts = self.seconds / FIREWORK_SECONDS + 0.27 * rocket as f32;
            let x = [90.0, 860.0, 330.0, 630.0][rocket] + 80.0 * (whim(bursts as usize, rocket) - 0.5);
            let color = RAINBOW[(rocket + bursts as usize) % RAINBOW.len()].faded(1.0 - self.ruin);
            firework(
                point(x, 60.0 + 50.0 * whim(rocket, bursts as usize)),
                84.0,
                bursts.fract(),
                color,
                scene,
            );
        }
    }

    /// A grid that rolls towards you for ever.
    fn draw_floor(&self, scene: &mut Scene) {
        let depth = STAGE.height - HORIZON;
        backdrop(
            rect(0.0, HORIZON, STAGE.width, depth),
            self.tint(VIOLET, 0.25),
            self.tint(NIGHT, 0.0),
            scene,
        );
        let ink = self.tint(CYAN.mixed(VIOLET, 0.5), 0.4);
        for line in -12..=12 {
            let far = point(MIDDLE.x + 42.0 * line as f32, HORIZON);
            let near = point(MIDDLE.x + 170.0 * line as f32, STAGE.height);
            scene.fill(Shape::line(&[far, near], 1.4), ink);
        }
        for line in 0..9 {
            let nearness = ((line as f32 + 0.6 * self.seconds) / 9.0).fract();
            scene.fill(
                Shape::rectangle(rect(0.0, HORIZON + depth * nearness * nearness, STAGE.width, 1.4)),
                ink,
            );
        }
        scene.fill(Shape::rectangle(rect(0.0, HORIZON - 1.0, STAGE.width, 3.0)), self.tint(CYAN, 0.6));
    }

    fn draw_palm(&self, side: f32, scene: &mut Scene) {
        let (top, bark) = (Pose::at(point(MIDDLE.x + 384.0 * side, 132.0)), self.tint(NIGHT, 0.75));
        top.curve([(0.0, 0.0), (24.0 * side, 90.0), (32.0 * side, 206.0)], 13.0, bark, scene);
        for frond in [-1.0, -0.62, -0.24, 0.24, 0.62, 1.0] {
            let leaf = [(0.0, 0.0), (-18.0, -44.0), (12.0, -88.0), (12.0, -88.0), (6.0, -44.0)];
            let wilt = 1.8 * frond + 1.0 * self.collapse * f32::signum(frond);
            top.turned(wilt).blob(leaf.map(|(x, y)| (x * f32::signum(frond), y)), bark, scene);
        }
    }

    /// The pose is that of its foot.
    fn draw_trophy(&self, pose: Pose, scene: &mut Scene) {
        let (bright, dark) = (self.tint(GOLD, 0.5), self.tint(Color::hex(0xe09818), 0.8));
        for side in [-1.0, 1.0] {
            let handle = [(44.0, -138.0), (74.0, -134.0), (66.0, -100.0), (30.0, -84.0)];
            pose.curve(handle.map(|(x, y)| (side * x, y)), 9.0, dark, scene);
        }
        pose.polygon(
            [(-7.0, -70.0), (7.0, -70.0), (9.0, -38.0), (30.0, -22.0), (-30.0, -22.0), (-9.0, -38.0)],
            dark,
            scene,
        );
        pose.moved(0.0, -12.0).block(84.0, 24.0, self.tint(NIGHT, 1.0), scene);
        pose.moved(0.0, -12.0).block(44.0, 10.0, bright, scene);
        let cup = [
            (-52.0, -152.0),
            (-52.0, -152.0),
            (-40.0, -92.0),
            (0.0, -62.0),
            (40.0, -92.0),
            (52.0, -152.0),
            (52.0, -152.0),
        ];
        pose.blob(cup, bright, scene);
        pose.curve([(-54.0, -152.0), (54.0, -152.0)], 9.0, dark, scene);
        pose.curve(
            [(-36.0, -136.0), (-33.0, -112.0), (-24.0, -92.0)],
            6.0,
            self.tint(Color::WHITE, 0.3),
            scene,
        );
        draw_star(pose.moved(3.0, -112.0).scaled(27.0), 5, 0.45, self.tint(LASER, 1.0), scene);
        let twinkle = ease::wave(self.seconds, 1.9).abs() * (1.0 - self.ruin);
        draw_star(pose.moved(44.0, -152.0).scaled(30.0 * twinkle), 4, 0.16, Color::WHITE, scene);
    }

    fn draw_confetti(&self, scene: &mut Scene) {
        let confetti = Confetti {
            scraps: 56,
            size: point(13.0, 8.0),
            release: Release::Endless { settled: self.collapse },
            sky: 0.0..10.0,
            // It vanishes behind the bulbs, until it is left lying above them.
            floor: rect(0.0, 526.0 - 26.0 * self.collapse, STAGE.width, 14.0),
            falling_seconds: 8.0,
        };
        confetti.draw(self.seconds, &RAINBOW.map(|color| self.tint(color, 0.6)), scene);
    }

    /// What the letters seem to be printed on.
    fn draw_banner(&self, scene: &mut Scene) {
        let banner = Pose::at(MIDDLE);
        banner.block(STAGE.width + 40.0, 82.0, self.tint(GOLD, 0.6), scene);
        banner.block(STAGE.width + 40.0, 72.0, self.tint(NIGHT, 0.0), scene);
        for index in 0..15 {
            let pennant = banner.moved(64.0 * (index as f32 - 7.0), 41.0);
            let color = self.tint(RAINBOW[index % RAINBOW.len()], 0.6);
            pennant.polygon([(-27.0, 0.0), (27.0, 0.0), (0.0, 36.0)], color, scene);
        }
    }

    fn draw_bulbs(&self, scene: &mut Scene) {
        let step = (self.seconds * BULB_STEPS_PER_SECOND) as usize;
        for y in [11.0, STAGE.height - 11.0] {
            Pose::at(point(MIDDLE.x, y)).block(
                STAGE.width + 40.0,
                22.0,
                self.tint(Color::hex(0xa01858), 0.8),
                scene,
            );
            for bulb in 0..(STAGE.width / BULB_PITCH) as usize {
                let place = point(BULB_PITCH * (bulb as f32 + 0.5), y);
                let is_lit = (bulb + step).is_multiple_of(3);
                if is_lit {
                    scene.particle(place, 20.0, GOLD.faded(1.0 - self.ruin));
                }
                disc(place, 6.0, self.tint(if is_lit { Color::WHITE } else { ORANGE }, 0.4), scene);
            }
        }
    }
}

/// Its points are one unit from the middle, and the notches between them `waist` of that.
fn draw_star(pose: Pose, points: usize, waist: f32, color: Color, scene: &mut Scene) {
    for spike in 0..points {
        let notch = Point::towards(PI / points as f32) * waist;
        let kite = [(0.0, 0.1), (-notch.y, -notch.x), (0.0, -1.0), (notch.y, -notch.x)];
        pose.turned(TAU * spike as f32 / points as f32).polygon(kite, color, scene);
    }
}

#[rustfmt::skip]
pub static JINGLE: Tune = Tune { beats_per_minute: 132.0, tracks: &[
    Track { instrument: &PLUCK, notes: "
        C5 . E5 . G5 . C6 - . . G5 . C6 - - . | A5 . F5 . A5 . C6 - B5 . G5 . D6 - - . " },
    Track { instrument: &BASS, notes: "
        C2 . C3 . C2 . C3 . E2 . E3 . E2 . E3 . | F2 . F3 . F2 . F3 . G2 . G3 . G2 . G3 . " },
    Track { instrument: &KICK, notes: "x . . . x . . . x . . . x . . ." },
] };
