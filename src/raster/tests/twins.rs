//! Every fast routine gives the bits of its plain twin, at every vector level, whatever is cached.

use crate::internal::{RendererExtras, Rotation, SceneExtras};
use fearless_simd::{Level, Simd};
use proptest::prelude::*;

use super::arbitrary::{KINDS, Kind, Recipe, STAGE, recipe, tame, wild};
use super::{TYPEFACE, seeded};
use crate::instructions::Instructions;
use crate::scene::Drawing;
use crate::{Color, Frame, Paint, Placement, Renderer, Routines, Scene, Shape, Text, point, rect};

pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let between = [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)];
    #[cfg(not(target_arch = "x86_64"))]
    let between = [None];
    between.into_iter().flatten().chain([Level::baseline(), best]).collect()
}

pub fn renderer(instructions: Instructions) -> Renderer {
    TYPEFACE.with(|typeface| Renderer::sharing(instructions, typeface))
}

fn assert_twins_agree(
    scene: &Scene,
    (width, height): (usize, usize),
    rotation: Rotation,
) -> Result<(), TestCaseError> {
    let mut expected = Frame::new(width, height);
    renderer(Instructions::Plain).draw_turned(scene, rotation, &mut expected);
    for level in levels() {
        let (mut fast, mut frame) = (renderer(Instructions::Vector(level)), Frame::new(width, height));
        // Sprites are sampled in the first frame, kept in the second and reused in the third.
        for repeat in 0..3 {
            frame.texture.values[..width * height].fill(0x1234_5678);
            fast.draw_turned(scene, rotation, &mut frame);
            let wrong = frame.pixels().iter().zip(expected.pixels()).position(|(fast, plain)| fast != plain);
            if let Some(index) = wrong {
                let [fast, plain] = [&frame, &expected].map(|frame| frame.pixels()[index]);
                let place = (index % width, index / width);
                let words = format!(
                    "pixel {place:?} is {fast:#010x}, and {plain:#010x} in the plain twin; {level:?}, frame {repeat}"
                );
                return Err(TestCaseError::fail(words));
            }
        }
    }
    Ok(())
}

fn scene_of(recipes: &[Recipe]) -> Scene {
    let mut scene = Scene::new(STAGE.x, STAGE.y);
    scene.clear(Color::hex(0x406080));
    recipes.iter().for_each(|recipe| recipe.add_to(&mut scene));
    scene
}

pub fn rotation() -> impl Strategy<Value = Rotation> {
    prop::sample::select(vec![Rotation::None, Rotation::Quarter, Rotation::Half, Rotation::ThreeQuarters])
}

macro_rules! twin_test {
    ($name:ident, $kind:expr) => {
        proptest! {
            #![proptest_config(seeded(200))]
            #[test]
            fn $name(recipes in prop::collection::vec(recipe(&[$kind], tame()), 1..3), width in 60..140_usize) {
                assert_twins_agree(&scene_of(&recipes), (width, 80), Rotation::None)?;
            }
        }
    };
}

twin_test!(grids_and_flashes, Kind::Backdrop);
twin_test!(polygons_strokes_and_gradients, Kind::Polygon);
twin_test!(blurs, Kind::Glow);
twin_test!(particles, Kind::Particle);
twin_test!(text, Kind::Text);
twin_test!(images, Kind::Image);

proptest! {
    #![proptest_config(seeded(12))]
    #[test]
    fn frames_of_many_bands(recipes in prop::collection::vec(recipe(&KINDS, tame()), 6), rotation in rotation()) {
        assert_twins_agree(&scene_of(&recipes), (611, 420), rotation)?;
    }
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn any_number_is_safe(
        recipes in prop::collection::vec(recipe(&KINDS, wild()), 1..5),
        camera in prop::array::uniform3(wild()),
        size in (0..70_usize, 0..70_usize),
        rotation in rotation(),
    ) {
        let mut scene = scene_of(&recipes);
        scene.camera(point(camera[0] * 9.0, 0.0), 0.5 + camera[1], STAGE * camera[2]);
        // The plain routines take seconds over the largest blurs and pictures.
        let is_huge = |drawing: &Drawing| match *drawing {
            Drawing::Text { style, .. } => style.size.max(style.glow_sigma * 9.0).max(style.spacing_em * 9.0) > 99.0,
            Drawing::Glow { sigma, .. } => sigma * (0.5 + camera[1]).abs() > 9.0,
            Drawing::Image { width, .. } => width > 999.0,
            _ => false,
        };
        if scene.operations.iter().any(|operation| is_huge(&operation.drawing)) {
    renderer(Routines::Fastest.into()).draw_turned(&scene, rotation, &mut Frame::new(size.0, size.1));
} else {
    assert_twins_agree(&scene, size, rotation)?;
}
    }

    #[test]
    fn any_stage_is_safe(recipes in prop::collection::vec(recipe(&KINDS, tame()), 1..3), width in wild(), height in wild()) {
        let mut scene = scene_of(&recipes);
        scene.stage = point(width * 500.0, height * 500.0);
        assert_twins_agree(&scene, (24, 24), Rotation::None)?;
    }
}

proptest! {
    #![proptest_config(seeded(16))]
    #[test]
    fn what_is_hidden_hollow_or_upright(
        corner in (-20.0..120.0_f32, -20.0..120.0_f32),
        size in (400.0..700.0_f32, 200.0..500.0_f32),
        rotation in rotation(),
    ) {
        let bounds = rect(corner.0, corner.1, size.0, size.1);
        let ramp = Paint::gradient((bounds.at(0.0, 0.0), Color::WHITE), (bounds.at(0.2, 1.0), Color::CLEAR));
        let mut scene = Scene::new(611.0, 420.0);
        scene.fill(Shape::circle(point(300.0, 200.0), 330.0), ramp);
        scene.inset(bounds, point(size.0, size.1), |scene| scene.clear(Color::hex(0x406080)));
        scene.glow(Shape::circle(bounds.centre(), 120.0).stroked(6.0), 2.0, Color::hex(0xff00ff));
        scene.fill(Shape::rectangle(bounds.grown(-30.0)), ramp);
        scene.fill(Shape::rounded(bounds.grown(-50.0), 9.0).stroked(2.5), Color::hex(0x00ffff).faded(0.5));
        assert_twins_agree(&scene, (611, 420), rotation)?;
    }
}

#[test]
fn a_scene_that_overflows_the_caches_is_drawn_whole() {
    let mut scene = Scene::new(300.0, 200.0);
    for number in 0..6000 {
        let place = Placement::at(point((number % 100 * 3) as f32, (number / 100 * 3) as f32)).turned(0.2);
        scene.text(number, Text::new(9.0, Color::hex(number * 2791).faded(0.5)), place);
    }
    // One at a time, nothing overflows.
    let (mut expected, mut one_by_one) = (Frame::new(300, 200), Renderer::new(Routines::Baseline));
    let view = crate::internal::Viewport::fit(scene.stage, 300, 200, Rotation::None);
    for index in 0..scene.operations.len() {
        one_by_one.draw_part(&scene, index..index + 1, view, &mut expected.texture);
    }
    assert!(super::drawn(&scene) == expected);
}
