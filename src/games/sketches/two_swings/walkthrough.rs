//! Spoilers: four ways to lose two balls.

use super::ball::{HOLE, MIDSTREAM};
use super::gate::{SQUARES, YELLOW_SWATCH};
use super::*;

/// In stage units a second.
const SLOW_ENOUGH_TO_CATCH: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Child {
    /// Tries everything, and gets both balls back once.
    Curious,
    /// Guesses at the gate, and stands about after the long wait.
    Dawdling,
    /// Holds on to the red ball until it is the only way to get the blue one back.
    Careful,
    /// Spends the red ball before it is needed, and only ever throws the blue one in the river.
    Hasty,
}

impl Walkthrough for TwoSwings {
    type Route = Child;
    const ROUTES: &'static [Child] = &[Child::Curious, Child::Dawdling, Child::Careful, Child::Hasty];

    fn next_move(&self, story: &Story<Beat>, child: Child) -> Move {
        match story.beat {
            Beat::Gate if story.is_after(1.5) && story.is_said() => {
                let is_guessing = child == Child::Dawdling
                    && self.gate.swatches.iter().all(|swatch| !swatch.is_crossed_out);
                let index =
                    self.gate.swatches.iter().position(|swatch| (swatch.rgb == YELLOW_SWATCH) != is_guessing);
                index.map_or(Move::Wait, |index| Move::Click(SQUARES[index].centre()))
            }
            Beat::Field if story.is_after(2.0) && is_settled(&self.red) && is_settled(&self.blue) => self
                .next_drop(child)
                .map_or(Move::Wait, |(ball, place)| Move::Drag(ball.position, place - point(0.0, 110.0))),
            _ => Move::Wait,
        }
    }
}

impl TwoSwings {
    fn next_drop(&self, child: Child) -> Option<(Ball, Point)> {
        let (has_red, has_blue) = (self.red.place == Place::Loose, self.blue.place == Place::Loose);
        match (child, self.gopher) {
            _ if !has_red && !has_blue => None,
            (Child::Curious, _) if has_red && self.errands == 0 => Some((self.red, MIDSTREAM)),
            (Child::Dawdling, _) if !has_blue && self.errands == 0 => Some((self.red, MIDSTREAM)),
            _ if !has_blue => Some((self.red, HOLE)),
            (Child::Curious, Gopher::Teasing { .. }) if has_red => Some((self.blue, MIDSTREAM)),
            (Child::Dawdling, Gopher::Sorry { .. }) => None,
            (Child::Careful, Gopher::Keeping) if has_red => Some((self.blue, MIDSTREAM)),
            (Child::Hasty, _) => Some(if has_red { (self.red, HOLE) } else { (self.blue, MIDSTREAM) }),
            _ => Some((self.blue, HOLE)),
        }
    }
}

fn is_settled(ball: &Ball) -> bool {
    ball.is_gone() || ball.place == Place::Loose && ball.velocity.length() < SLOW_ENOUGH_TO_CATCH
}

#[cfg(test)]
#[path = "tests/walkthrough.rs"]
mod tests;
