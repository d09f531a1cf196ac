//! Pixels whose right value can be worked out on paper.

use super::{drawn, pixel};
use crate::internal::Area;
use crate::internal::{CanvasExtras, RendererExtras, Rotation, SceneExtras, Viewport};
use crate::prepare::Typeface;
use crate::{Align, Color, Frame, Image, Paint, Placement, Renderer, Scene, Shape, Text, point, rect};

const RED: Color = Color::hex(0xff0000);

fn black_scene(width: f32, height: f32) -> Scene {
    let mut scene = Scene::new(width, height);
    scene.clear(Color::BLACK);
    scene
}

#[test]
fn paint_hides_and_light_adds() {
    let mut scene = Scene::new(2.0, 1.0);
    scene.clear(Color::hex(0x80c000));
    scene.fill(Shape::rectangle(rect(0.0, 0.0, 1.0, 1.0)), Color::hex(0x0000ff).faded(0.5));
    scene.fill(Shape::rectangle(rect(1.0, 0.0, 1.0, 1.0)), Color::hex(0x408020).additive());
    assert_eq!(drawn(&scene).pixels(), [0xff406080, 0xffc0ff20]);
}

#[test]
fn a_partly_covered_pixel_is_partly_coloured() {
    let mut scene = black_scene(4.0, 1.0);
    scene.fill(Shape::rectangle(rect(0.5, 0.0, 1.75, 1.0)), RED);
    assert_eq!(drawn(&scene).pixels(), [0xff800000, 0xffff0000, 0xff400000, 0xff000000]);
}

#[test]
fn an_enormous_shape_still_covers_the_stage() {
    let mut scene = black_scene(8.0, 8.0);
    scene.fill(Shape::polygon(&[point(-1e30, -1e30), point(1e30, -1e30), point(0.0, 1e30)]), RED);
    assert_eq!(drawn(&scene).pixels(), [RED.0; 64]);
}

#[test]
fn a_line_too_long_to_measure_is_still_drawn() {
    let mut scene = black_scene(4.0, 4.0);
    scene.fill(Shape::line(&[point(2.0, -9.0), point(2.0, 2.0), point(1e30, 2.0)], 2.0), RED);
    let frame = drawn(&scene);
    assert_eq!([pixel(&frame, 3, 2), pixel(&frame, 0, 2)], [RED.0, Color::BLACK.0]);
}

#[test]
fn what_has_no_place_is_left_out() {
    let (mut scene, nowhere) = (black_scene(8.0, 8.0), point(f32::NAN, 4.0));
    scene.fill(Shape::polygon(&[point(0.0, 0.0), point(8.0, 0.0), point(8.0, 8.0), nowhere]), RED);
    scene.particle(nowhere, 5.0, RED);
    scene.text("X", Text::new(9.0, RED), nowhere);
    assert_eq!(drawn(&scene).pixels(), [Color::BLACK.0; 64]);
}

#[test]
fn a_gradient_runs_between_its_points_and_holds_beyond() {
    let mut scene = black_scene(5.0, 1.0);
    let paint = Paint::gradient((point(1.5, 0.0), Color::BLACK), (point(3.5, 0.0), RED));
    scene.fill(Shape::rectangle(scene.stage()), paint);
    assert_eq!(drawn(&scene).pixels(), [0xff000000, 0xff000000, 0xff800000, 0xffff0000, 0xffff0000]);
}

#[test]
fn the_camera_moves_layers_but_not_fixed_layers() {
    let mut scene = black_scene(8.0, 2.0);
    scene.camera(point(1.0, 0.0), 2.0, point(2.0, 0.0));
    scene.fill(Shape::rectangle(rect(3.0, 0.0, 1.0, 0.5)), RED);
    scene.fixed_layer("score");
    scene.fill(Shape::rectangle(rect(3.0, 1.0, 1.0, 1.0)), RED);
    let red: Vec<usize> = (0..16).filter(|&index| drawn(&scene).pixels()[index] == RED.0).collect();
    assert_eq!(red, [5, 6, 8 + 3]);
}

#[test]
fn the_stage_is_turned_between_black_bars_and_the_pointer_finds_its_way_back() {
    let mut scene = Scene::new(4.0, 2.0);
    scene.clear(Color::WHITE);
    scene.fill(Shape::rectangle(rect(0.0, 0.0, 1.0, 1.0)), RED);
    let corners = [
        (Rotation::None, 0, 2),
        (Rotation::Quarter, 5, 0),
        (Rotation::Half, 7, 5),
        (Rotation::ThreeQuarters, 2, 7),
    ];
    for (rotation, x, y) in corners {
        let mut frame = Frame::new(8, 8);
        Renderer::default().draw_turned(&scene, rotation, &mut frame);
        assert_eq!(pixel(&frame, x, y), RED.0, "{rotation:?}");
        assert_eq!(frame.pixels().iter().filter(|&&pixel| pixel == Color::BLACK.0).count(), 32);
        let centre = point(x as f32 + 0.5, y as f32 + 0.5);
        assert_eq!(Viewport::fit(scene.stage, 8, 8, rotation).to_stage(centre), point(0.25, 0.25));
    }
}

#[test]
fn a_quarter_turn_moves_texels_without_blurring_them() {
    let image = Image::from_rgba(2, 2, &[10, 0, 0, 255, 20, 0, 0, 255, 30, 0, 0, 255, 40, 0, 0, 255])
        .expect("it is 2x2");
    let mut scene = black_scene(2.0, 2.0);
    scene.image(&image, 2.0, Placement::at(point(1.0, 1.0)).turned(std::f32::consts::FRAC_PI_2));
    assert_eq!(drawn(&scene).pixels(), [0xff1e0000, 0xff0a0000, 0xff280000, 0xff140000]);
}

#[test]
fn a_shrunken_image_is_averaged_not_skipped_through() {
    let stripes: Vec<u8> =
        (0..64 * 64).flat_map(|index| [if index % 8 == 0 { 240 } else { 0 }, 0, 0, 255]).collect();
    let mut scene = black_scene(8.0, 8.0);
    scene.image(&Image::from_rgba(64, 64, &stripes).expect("it is 64x64"), 8.0, point(4.0, 4.0));
    assert_eq!(drawn(&scene).pixels(), [0xff1e0000; 64]);
}

#[test]
fn a_kept_drawing_looks_like_the_drawing() {
    let mut drawing = Scene::new(20.0, 20.0);
    drawing.fill(Shape::ellipse(point(9.0, 11.0), 7.0, 5.0), RED);
    let mut scene = Scene::new(20.0, 20.0);
    scene.image(&Image::from_scene(drawing.clone()), 20.0, point(10.0, 10.0));
    assert_eq!(drawn(&scene), drawn(&drawing));
}

#[test]
fn text_fills_the_width_that_was_measured() {
    let style = Text::new(40.0, RED).spaced(0.2);
    for (align, left) in [(Align::Left, 100.0), (Align::Right, 100.0 - style.width("___"))] {
        let mut scene = black_scene(200.0, 80.0);
        scene.text("___", style.aligned(align), point(100.0, 40.0));
        let frame = drawn(&scene);
        let inked: Vec<usize> =
            (0..200).filter(|&x| (0..80).any(|y| pixel(&frame, x, y) > 0xff800000)).collect();
        assert!((inked[0] as f32 - left).abs() <= 1.0);
        assert!((inked[inked.len() - 1] as f32 + 1.0 - left - style.width("___")).abs() <= 1.0);
    }
}

#[test]
fn the_font_has_the_metrics_that_measuring_assumes() {
    use crate::plain::glyph::{ADVANCE_EM, CAPITAL_HEIGHT_EM};
    let metrics = Typeface::default().font_with('H').metrics('H', 2048.0);
    assert_eq!(
        (metrics.advance_width, metrics.bounds.height),
        (ADVANCE_EM * 2048.0, CAPITAL_HEIGHT_EM * 2048.0)
    );
}

#[test]
fn images_of_impossible_sizes_are_refused() {
    assert!(Image::from_rgba(0, 0, &[]).is_none());
    assert!(Image::from_rgba(2, 2, &[0; 15]).is_none());
    assert!(Image::from_rgba(usize::MAX, 2, &[0; 16]).is_none());
}

#[test]
fn enlarging_repeats_pixels_right_up_to_ragged_edges() {
    for factor in 2..=5 {
        let (mut small, mut large) =
            (Frame::new(23_usize.div_ceil(factor), 11_usize.div_ceil(factor)), Frame::new(23, 11));
        small.texture.values.iter_mut().zip(1..).for_each(|(pixel, value)| *pixel = value);
        for part in [Area { right: 2, ..small.canvas().area() }, Area { left: 2, ..small.canvas().area() }] {
            large.canvas().enlarge(&small.canvas(), part, factor);
        }
        assert!((0..23 * 11).all(|index| large.pixels()[index] == pixel(&small, index % 23 / factor, index / 23 / factor)));
    }
}

#[test]
fn an_inset_has_its_own_stage_and_camera_and_is_clipped() {
    let mut scene = black_scene(6.0, 1.0);
    scene.inset(rect(1.0, 0.0, 3.0, 1.0), point(30.0, 10.0), |inset| {
        inset.clear(Color::WHITE);
        inset.camera(point(10.0, 0.0), 1.0, point(0.0, 0.0));
        inset.fill(Shape::rectangle(inset.stage()), RED);
    });
    scene.fill(Shape::rectangle(rect(5.0, 0.0, 1.0, 1.0)), Color::WHITE);
    assert_eq!(
        drawn(&scene).pixels(),
        [Color::BLACK, Color::WHITE, RED, RED, Color::BLACK, Color::WHITE].map(|color| color.0)
    );
}

#[test]
fn scanlines_darken_every_other_row_at_the_stages_own_size() {
    let mut scene = Scene::new(1.0, 4.0);
    scene.clear(Color::WHITE);
    scene.scanlines();
    assert_eq!(drawn(&scene).pixels(), [0xffa5a5a5, 0xffffffff, 0xffa5a5a5, 0xffffffff]);
}

#[test]
fn an_inset_may_hold_another() {
    let mut scene = black_scene(6.0, 1.0);
    scene.inset(rect(1.0, 0.0, 4.0, 1.0), point(40.0, 10.0), |outer| {
        outer.clear(Color::WHITE);
        outer.inset(rect(10.0, 0.0, 20.0, 10.0), point(2.0, 1.0), |inner| {
            inner.fill(Shape::rectangle(rect(1.0, 0.0, 9.0, 1.0)), RED);
        });
    });
    let (black, white) = (Color::BLACK, Color::WHITE);
    assert_eq!(drawn(&scene).pixels(), [black, white, white, RED, white, black].map(|color| color.0));
}
