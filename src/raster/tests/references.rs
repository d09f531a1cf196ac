//! Coverage against tiny-skia, and blur against a true Gaussian.

use proptest::prelude::*;
use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use super::{drawn, seeded};
use crate::geometry::Area;
use crate::plain::glow::{BlurBox, blur};
use crate::plain::texture::Texture;
use crate::{Color, Point, Scene, Shape, point};

const SIDE: usize = 40;
/// tiny-skia takes 4x4 samples a pixel. Drawn this much larger and averaged, it is nearly exact.
const MAGNIFIED: usize = 8;
/// Levels of 255, in any pixel that at most one edge passes through.
const EDGE_BOUND: u8 = 8;
/// Levels of 255, averaged over the frame, overlaps and crossings included.
const MEAN_BOUND: f32 = 1.5;
/// As `EDGE_BOUND`, plus what is lost when round corners become short lines.
const STROKE_BOUND: u8 = 28;
/// Levels of 255, in any pixel.
const GAUSSIAN_BOUND: f32 = 10.0;

fn ours(shape: Shape) -> Vec<u8> {
    let mut scene = Scene::new(SIDE as f32, SIDE as f32);
    scene.fill(shape, Color::WHITE);
    drawn(&scene).pixels().iter().map(|&pixel| pixel as u8).collect()
}

fn theirs(path: Option<Path>) -> Vec<u8> {
    let side = SIDE * MAGNIFIED;
    let mut mask = Mask::new(side as u32, side as u32).expect("the size is not zero");
    if let Some(path) = path {
        mask.fill_path(
            &path,
            FillRule::Winding,
            true,
            Transform::from_scale(MAGNIFIED as f32, MAGNIFIED as f32),
        );
    }
    let mut sums = vec![0; SIDE * SIDE];
    for (index, &value) in mask.data().iter().enumerate() {
        sums[index / side / MAGNIFIED * SIDE + index % side / MAGNIFIED] += usize::from(value);
    }
    sums.iter().map(|sum| (sum / (MAGNIFIED * MAGNIFIED)) as u8).collect()
}

fn path_through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0].x, points[0].y);
    points[1..].iter().for_each(|place| path.line_to(place.x, place.y));
    path
}

fn mean_difference(first: &[u8], second: &[u8]) -> f32 {
    first.iter().zip(second).map(|(first, second)| f32::from(first.abs_diff(*second))).sum::<f32>()
        / first.len() as f32
}

/// How many sides of a polygon, each `width` wide, reach into a pixel.
fn edges_near(corners: &[Point], width: f32, pixel: usize) -> usize {
    let centre = point((pixel % SIDE) as f32 + 0.5, (pixel / SIDE) as f32 + 0.5);
    let is_near = |index: &usize| {
        let (from, step) = (corners[*index], corners[(index + 1) % corners.len()] - corners[*index]);
        let along = ((centre - from).dot(step) / step.dot(step)).clamp(0.0, 1.0);
        (from + step * along - centre).length() < 0.72 + width / 2.0
    };
    (0..corners.len()).filter(is_near).count()
}

/// Random corners make concave and self-crossing outlines.
fn scattered(range: std::ops::Range<f32>) -> impl Strategy<Value = Vec<Point>> {
    prop::collection::vec((range.clone(), range).prop_map(|(x, y)| point(x, y)), 3..9)
}

/// Corners in order around a centre make a concave outline that never crosses itself.
fn star(largest_radius: f32) -> impl Strategy<Value = Vec<Point>> {
    (prop::collection::vec(0.1_f32..1.0, 3..12), 10.0_f32..30.0, 10.0_f32..30.0).prop_map(
        move |(radii, x, y)| {
            let step = std::f32::consts::TAU / radii.len() as f32;
            let corner = |(index, radius): (usize, &f32)| {
                point(x, y) + Point::towards(x + index as f32 * step) * (radius * largest_radius)
            };
            radii.iter().enumerate().map(corner).collect()
        },
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn simple_polygons_agree_in_every_pixel(corners in prop_oneof![star(0.8), star(25.0), star(200.0)]) {
        let (ours, theirs) = (ours(Shape::polygon(&corners)), theirs(path_through(&corners).finish()));
        let worst = ours.iter().zip(&theirs).map(|(ours, theirs)| ours.abs_diff(*theirs)).max();
        prop_assert!(worst <= Some(EDGE_BOUND), "off by {worst:?}");
    }

    #[test]
    fn tangled_polygons_agree_except_where_edges_meet(corners in prop_oneof![scattered(-5.0..45.0), scattered(-400.0..400.0)]) {
        let (ours, theirs) = (ours(Shape::polygon(&corners)), theirs(path_through(&corners).finish()));
        for (pixel, (ours, theirs)) in ours.iter().zip(&theirs).enumerate() {
            prop_assert!(ours.abs_diff(*theirs) <= EDGE_BOUND || edges_near(&corners, 0.0, pixel) > 1, "pixel {pixel}: {ours} against {theirs}");
        }
        prop_assert!(mean_difference(&ours, &theirs) <= MEAN_BOUND, "{}", mean_difference(&ours, &theirs));
    }

    #[test]
    fn strokes_agree_except_where_their_edges_overlap(points in scattered(-5.0..45.0), width in 0.3_f32..8.0, is_closed: bool) {
        let points = &points[..points.len().min(4)];
        let mut path = path_through(points);
        let shape = if is_closed {
            path.close();
            Shape::polygon(points).stroked(width)
        } else {
            Shape::line(points, width)
        };
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        let theirs = theirs(path.finish().and_then(|path| path.stroke(&stroke, MAGNIFIED as f32)));
        for (pixel, (ours, theirs)) in ours(shape).into_iter().zip(theirs).enumerate() {
            let is_overlap = ours > theirs && theirs > 0 && edges_near(points, width, pixel) > 1;
            prop_assert!(ours.abs_diff(theirs) <= STROKE_BOUND || is_overlap, "pixel {pixel}: {ours} against {theirs}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn blur_is_close_to_a_gaussian(corners in scattered(0.0..40.0), sigma in 1.0_f32..12.0) {
        let sharp = ours(Shape::polygon(&corners));
        let margin = BlurBox::new(sigma).reach();
        let side = SIDE + 2 * margin;
        let mut mask = Texture::default();
        mask.reset(side, side);
        for (x, y) in Area::sized(SIDE, SIDE).pixels() {
            *mask.at(x + margin as i32, y + margin as i32) = sharp[y as usize * SIDE + x as usize];
        }
        blur(&mut mask, BlurBox::new(sigma));

        let bell = |offset: f32| (-offset * offset / (2.0 * sigma * sigma)).exp() / (sigma * std::f32::consts::TAU.sqrt());
        let weight = |blurred: usize, sharp: usize| bell(blurred as f32 - (sharp + margin) as f32);
        for x in 0..side {
            let across: Vec<f32> = sharp.chunks(SIDE).map(|row| (0..SIDE).map(|from| f32::from(row[from]) * weight(x, from)).sum()).collect();
            for y in 0..side {
                let exact: f32 = (0..SIDE).map(|from| across[from] * weight(y, from)).sum();
                let ours = f32::from(*mask.at(x as i32, y as i32));
                prop_assert!((ours - exact).abs() <= GAUSSIAN_BOUND, "{ours} against {exact}");
            }
        }
    }
}
