//! Spoilers: the ways through Purple Crayon.

use super::page::POINTS_IN_A_CRAYON;
use super::wax::{arc, ring};
use super::*;
use engine::drawing::points;

/// In stage units a tick.
const DRAWING_SPEED: f32 = 4.5;

/// The purple page, stroke by stroke: a house, a tree and a moon, and then what is only a cucumber.
fn first_drawing() -> Vec<Vec<Point>> {
    let leaves = (0..7).flat_map(|leaf| {
        let (turns, way) = (leaf as f32 / 7.0, Point::towards(TAU * leaf as f32 / 7.0));
        arc((620.0 + 58.0 * way.x, 250.0 + 52.0 * way.y), (28.0, 28.0), turns - 0.24, turns + 0.24)
    });
    let strokes = [
        vec![(190.0, 270.0), (192.0, 440.0), (430.0, 442.0), (428.0, 268.0)],
        vec![(160.0, 272.0), (310.0, 140.0), (458.0, 268.0), (160.0, 272.0)],
        vec![(230.0, 440.0), (231.0, 330.0), (286.0, 332.0), (285.0, 440.0)],
        vec![(326.0, 310.0), (394.0, 312.0), (393.0, 374.0), (325.0, 372.0), (326.0, 310.0)],
        vec![(360.0, 311.0), (359.0, 373.0)],
        vec![(326.0, 342.0), (393.0, 343.0)],
        vec![(366.0, 188.0), (367.0, 140.0), (398.0, 141.0), (398.0, 216.0)],
        leaves.collect(),
        vec![(606.0, 326.0), (598.0, 442.0), (644.0, 442.0), (634.0, 326.0)],
        [arc((110.0, 110.0), (50.0, 50.0), -0.3, 0.36), arc((88.0, 102.0), (44.0, 42.0), 0.27, -0.22)]
            .concat(),
        ring((820.0, 270.0), (30.0, 110.0)),
    ];
    strokes.iter().map(|stroke| page::spaced_along(&points(stroke), |_| DRAWING_SPEED)).collect()
}

/// Goes on from wherever `page` has got to, and then mows the rest of the crayon into grass.
fn draw_the_house(page: &Page) -> Move {
    let mut wear = page.wear();
    for stroke in first_drawing() {
        match stroke.get(wear) {
            Some(&place) if wear == 0 && page.is_crayon_down => return Move::Point(place),
            Some(&place) => return Move::Hold(place),
            None => wear -= stroke.len(),
        }
    }
    let blade = ease::there_and_back((wear as f32 / 26.0).fract());
    let place = point(40.0 + 0.7 * wear as f32, 486.0 - 34.0 * blade);
    if wear == 0 && page.is_crayon_down { Move::Point(place) } else { Move::Hold(place) }
}

#[derive(Clone, Copy, Debug)]
pub enum Route {
    Cake,
    Grey,
    Beginning,
}

impl Walkthrough for PurpleCrayon {
    type Route = Route;
    const ROUTES: &'static [Route] = &[Route::Cake, Route::Grey, Route::Beginning];

    fn next_move(&self, story: &Story<Beat>, route: Route) -> Move {
        let (page, number) = (&self.pages[self.pages.len() - 1], self.pages.len() as f32);
        match story.beat {
            Beat::Purple => draw_the_house(page),
            // Then flowers, by the method of the wheel within a wheel.
            Beat::Orange | Beat::Green => {
                let turn =
                    TAU * (3.0 + 2.0 * number) * story.seconds() / (POINTS_IN_A_CRAYON as f32 * TICK_SECONDS);
                let petal = Point::towards(-turn * (8.0 + 4.0 * number) / (3.0 + 2.0 * number)) * 85.0;
                Move::Hold(
                    MIDDLE + point(280.0 * Point::towards(turn).x, 135.0 * Point::towards(turn).y) + petal,
                )
            }
            _ if !story.is_after(2.5) => Move::Wait,
            Beat::Frog => Move::Type("frog"),
            Beat::Lost => Move::Click(CHOICES[route as usize].0.centre()),
            Beat::Rock => Move::Drag(self.rock, pond::ROCK - point(60.0, 280.0)),
            Beat::Cake if story.is_said() => Move::Click(pond::CAKE.centre()),
            _ => Move::Wait,
        }
    }
}

#[cfg(test)]
#[path = "tests/walkthrough.rs"]
mod tests;
