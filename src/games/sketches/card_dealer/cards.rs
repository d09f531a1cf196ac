//! Playing cards. A card lies on the table, stands in the air or is halfway over: all are one
//! rectangle, and only the directions of its two sides differ.

use super::*;

const HALF_SIZE: Point = point(39.0, 55.0);
/// Cards in the air are smaller, so that all 48 fit.
const AIR_SCALE: f32 = 0.76;
const FLIP_HEIGHT: f32 = 46.0;
pub const RED: Color = Color::hex(0xc8282c);
const BLACK: Color = Color::hex(0x1a1820);
const BACK: Color = Color::hex(0x24408c);

#[derive(Clone, Copy, PartialEq)]
pub enum Suit {
    Hearts,
    Clubs,
    Spades,
    Diamonds,
}

#[derive(Clone, Copy)]
pub struct Card {
    /// From 1, the ace, to 13, the king.
    pub rank: usize,
    pub suit: Suit,
}

/// How a card lies.
#[derive(Clone, Copy)]
pub struct Lie {
    pub centre: Point,
    /// From the centre to the right side, and to the bottom. Seen from behind, right is to the left.
    right: Point,
    bottom: Point,
}

impl Lie {
    /// `turned` goes from 0, face down, to 1, face up.
    pub fn lying(centre: Point, turned: f32) -> Lie {
        let swing = Point::towards(PI * (1.0 - turned));
        Lie {
            centre: centre - point(0.0, FLIP_HEIGHT * swing.y),
            right: swing * HALF_SIZE.x,
            bottom: BACKWARDS * -HALF_SIZE.y,
        }
    }

    pub fn upright(centre: Point, angle: f32) -> Lie {
        let turn = Point::towards(angle) * AIR_SCALE;
        Lie {
            centre,
            right: point(HALF_SIZE.x, 0.0).turned(turn),
            bottom: point(0.0, HALF_SIZE.y).turned(turn),
        }
    }

    /// On the floor, face down.
    pub fn fallen(centre: Point, angle: f32) -> Lie {
        let Lie { right, bottom, .. } = Lie::upright(centre, angle);
        let flat = |side: Point| point(side.x, 0.0) - BACKWARDS * (0.8 * side.y);
        Lie { centre, right: flat(right) * -1.0, bottom: flat(bottom) }
    }

    pub fn moved(self, offset: Point) -> Lie {
        Lie { centre: self.centre + offset, ..self }
    }

    pub fn towards(self, other: Lie, share: f32) -> Lie {
        let between = |from: Point, to: Point| from + (to - from) * share;
        Lie {
            centre: between(self.centre, other.centre),
            right: between(self.right, other.right),
            bottom: between(self.bottom, other.bottom),
        }
    }

    /// Places on the card go from -1 to 1 each way.
    fn at<const COUNT: usize>(self, places: [(f32, f32); COUNT]) -> [Point; COUNT] {
        places.map(|(across, down)| self.centre + self.right * across + self.bottom * down)
    }

    fn outline(self, across: f32, down: f32) -> [Point; 4] {
        self.at([(-across, -down), (across, -down), (across, down), (-across, down)])
    }

    /// All that shows of a card in a pile.
    pub fn draw_edge(self, index: usize, scene: &mut Scene) {
        scene.fill(
            Shape::polygon(&self.outline(1.0, 1.0)),
            CREAM.mixed(BLACK, if index % 4 < 2 { 0.12 } else { 0.4 }),
        );
    }
}

impl Card {
    pub fn draw(self, lie: Lie, scene: &mut Scene) {
        scene.fill(Shape::polygon(&lie.outline(1.05, 1.04)), BLACK.faded(0.45));
        scene.fill(Shape::polygon(&lie.outline(1.0, 1.0)), CREAM);
        let ink = if matches!(self.suit, Suit::Hearts | Suit::Diamonds) { RED } else { BLACK };
        if lie.right.cross(lie.bottom) < 0.0 {
            scene.fill(Shape::polygon(&lie.outline(0.84, 0.88)), BACK);
            let lozenge = |size: f32| lie.at([(0.0, -size), (size, 0.0), (0.0, size), (-size, 0.0)]);
            scene.fill(Shape::polygon(&lozenge(0.7)).stroked(1.4), CREAM.faded(0.8));
            return scene.fill(Shape::polygon(&lozenge(0.28)), CREAM);
        }
        if self.rank == 1 {
            // Letters cannot lean as the table does, so the A is three strokes.
            for side in [1.0, -1.0] {
                let letter = [(-0.84, -0.5), (-0.64, -0.88), (-0.44, -0.5), (-0.52, -0.63), (-0.76, -0.63)];
                scene.fill(
                    Shape::line(&lie.at(letter.map(|(across, down)| (across * side, down * side))), 2.0),
                    ink,
                );
            }
            return self.suit.draw(lie, 0.62, ink, scene);
        }
        let [corner] = lie.at([(-0.52, -0.7)]);
        let angle = libm::atan2f(-lie.bottom.x, lie.bottom.y);
        let placement = Placement::at(corner)
            .turned(angle)
            .stretched(lie.right.length() / (AIR_SCALE * HALF_SIZE.x), 1.0);
        let name = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self.rank - 2];
        scene.text(name, Text::new(17.0, ink).spaced(-0.1), placement);
        self.suit.draw(Lie { centre: lie.at([(-0.52, -0.24)])[0], ..lie }, 0.3, ink, scene);
    }
}

impl Suit {
    /// `size` is a share of the card's width.
    fn draw(self, lie: Lie, size: f32, ink: Color, scene: &mut Scene) {
        let pip =
            Lie { right: lie.right * size, bottom: lie.bottom * (size * HALF_SIZE.x / HALF_SIZE.y), ..lie };
        let lobe = |across: f32, down: f32, radius: f32| {
            pip.at::<10>(
                std::array::from_fn(|step| Point::towards(TAU * step as f32 / 10.0) * radius)
                    .map(|edge| (across + edge.x, down + edge.y)),
            )
        };
        let (lobes, body): (&[(f32, f32)], _) = match self {
            Suit::Hearts => {
                (&[(-0.44, -0.4), (0.44, -0.4)], [(-0.82, -0.1), (0.0, -0.4), (0.82, -0.1), (0.0, 1.0)])
            }
            Suit::Spades => {
                (&[(-0.44, 0.26), (0.44, 0.26)], [(-0.82, -0.04), (0.0, -1.1), (0.82, -0.04), (0.0, 0.3)])
            }
            Suit::Clubs => (
                &[(-0.5, 0.22), (0.5, 0.22), (0.0, -0.54)],
                [(-0.3, 0.0), (0.0, -0.4), (0.3, 0.0), (0.0, 0.4)],
            ),
            Suit::Diamonds => (&[], [(-0.8, 0.0), (0.0, -1.1), (0.8, 0.0), (0.0, 1.1)]),
        };
        lobes.iter().for_each(|&(across, down)| scene.fill(Shape::polygon(&lobe(across, down, 0.49)), ink));
        scene.fill(Shape::polygon(&pip.at(body)), ink);
        if ink == BLACK {
            scene.fill(Shape::polygon(&pip.at([(0.0, 0.1), (0.3, 1.1), (-0.3, 1.1)])), ink);
        }
    }
}
