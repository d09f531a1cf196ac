//! Everyone here is a square with a face, and between them they own a coin and a hat.

use super::*;

pub const GREEN_SIDE: f32 = 58.0;
pub const PINK_SIDE: f32 = 22.0;
/// A face is drawn on a square of this side, and then scaled.
const DRAWN_SIDE: f32 = 100.0;
const BLINK_EVERY_SECONDS: f32 = 3.7;
const BLINK_SECONDS: f32 = 0.12;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Hopeful,
    Sad,
    Glad,
}

#[derive(Clone, Copy)]
pub struct Square {
    pub pose: Pose,
    pub mood: Mood,
    pub looking_at: Point,
    pub is_talking: bool,
    skin: Color,
    sheen: Color,
    features: Color,
}

impl Square {
    pub fn green(centre: Point, looking_at: Point) -> Square {
        let pose = Pose::at(centre).scaled(GREEN_SIDE / DRAWN_SIDE);
        Square {
            pose,
            mood: Mood::Calm,
            looking_at,
            is_talking: false,
            skin: DARKER_GREEN,
            sheen: Color::hex(0x1c7844),
            features: PAPER,
        }
    }

    pub fn pink(centre: Point, looking_at: Point) -> Square {
        let pose = Pose::at(centre).scaled(PINK_SIDE / DRAWN_SIDE);
        Square {
            pose,
            skin: PINK,
            sheen: PINK.mixed(PAPER, 0.45),
            features: INK,
            ..Square::green(centre, looking_at)
        }
    }

    pub fn turned(self, angle: f32) -> Square {
        Square { pose: self.pose.turned(angle), ..self }
    }

    /// The middle of their top edge, where things land.
    pub fn crown(self) -> Pose {
        Pose { scale: 1.0, ..self.pose.moved(0.0, -DRAWN_SIDE / 2.0) }
    }

    pub fn draw(self, clock: f32, scene: &mut Scene) {
        self.pose.block(DRAWN_SIDE, DRAWN_SIDE, self.skin, scene);
        let sheen =
            [(-50.0, 50.0), (-50.0, -50.0), (50.0, -50.0), (44.0, -44.0), (-44.0, -44.0), (-44.0, 44.0)];
        self.pose.polygon(sheen, self.sheen, scene);

        let towards = self.looking_at - self.pose.centre;
        let glance = towards * (8.0 / towards.length().max(GREEN_SIDE));
        let face = self.pose.moved(glance.x, glance.y);
        let is_blinking = (clock + 9.0 * face.scale) % BLINK_EVERY_SECONDS < BLINK_SECONDS;
        for side in [-1.0, 1.0] {
            let eye = face.moved(20.0 * side, -10.0);
            if self.mood == Mood::Glad {
                eye.curve([(-10.0, 4.0), (-4.5, -4.0), (4.5, -4.0), (10.0, 4.0)], 5.0, self.features, scene);
            } else if is_blinking {
                eye.curve([(-6.0, 2.0), (6.0, 2.0)], 4.0, self.features, scene);
            } else {
                oval(eye.centre, point(6.5, 10.5) * eye.scale, self.features, scene);
                eye.disc(-2.0, -4.0, 2.6, PAPER, scene);
            }
            match self.mood {
                Mood::Calm => {}
                Mood::Sad => {
                    eye.curve([(-8.0 * side, -22.0), (9.0 * side, -15.0)], 3.5, self.features, scene)
                }
                Mood::Hopeful | Mood::Glad => {
                    oval(eye.place(9.0 * side, 20.0), point(9.0, 5.5) * eye.scale, BLUSH, scene)
                }
            }
        }
        if self.is_talking {
            let gape = 3.0 + 5.0 * ease::wave(clock, 0.7).abs();
            return oval(face.place(0.0, 20.0), point(7.0, gape) * face.scale, self.features, scene);
        }
        let smile = match self.mood {
            Mood::Calm => 0.0,
            Mood::Sad => -5.0,
            Mood::Hopeful | Mood::Glad => 7.0,
        };
        face.curve(
            [(-10.0, 18.0), (-4.5, 18.0 + 0.8 * smile), (4.5, 18.0 + 0.8 * smile), (10.0, 18.0)],
            4.0,
            self.features,
            scene,
        );
    }
}

/// `spin` is in radians.
pub fn draw_coin(centre: Point, spin: f32, opacity: f32, scene: &mut Scene) {
    let width = 0.15 + 0.85 * Point::towards(spin).x.abs();
    oval(centre, point(15.0 * width, 15.0), DARK_GOLD.faded(opacity), scene);
    oval(centre, point(11.5 * width, 11.5), GOLD.faded(opacity), scene);
    scene.text("1", Text::new(16.0, DARK_GOLD.faded(opacity)), Placement::at(centre).stretched(width, 1.0));
}

/// The coin, lying on somebody's head.
pub fn draw_worn_coin(crown: Pose, scene: &mut Scene) {
    let coin = crown.moved(6.0, -2.0);
    coin.curve([(-11.0, 0.0), (11.0, 0.0)], 4.0, DARK_GOLD, scene);
    coin.curve([(-10.5, -0.8), (10.5, -0.8)], 2.2, GOLD, scene);
}

pub fn draw_paper_hat(brim: Pose, scene: &mut Scene) {
    let corners = |corners: [(f32, f32); 4]| corners.map(|(x, y)| brim.place(x, y));
    for (piece, color) in [
        ([(-15.0, -5.0), (0.0, -27.0), (2.0, -5.0), (0.0, -5.0)], Color::hex(0xf0ecf6)),
        ([(2.0, -5.0), (0.0, -27.0), (15.0, -5.0), (4.0, -5.0)], Color::hex(0xcac4d8)),
        ([(-17.0, 0.0), (-21.0, -8.0), (21.0, -8.0), (17.0, 0.0)], PAPER),
    ] {
        scene.fill(Shape::polygon(&corners(piece)).stroked(1.4), INK);
        scene.fill(Shape::polygon(&corners(piece)), color);
    }
}
