//! Neither damage tracking nor threads change a pixel, and both save the work that they should.

use proptest::prelude::*;

use super::arbitrary::{KINDS, Recipe, STAGE, recipe, tame};
use super::seeded;
use super::twins::{levels, renderer, rotation};
use crate::Canvas;
use crate::cell::{CELL_HEIGHT_PIXELS, CELL_WIDTH_PIXELS};
use crate::instructions::Instructions;
use crate::internal::{Area, Crew, Damage, RendererExtras, Rotation, Target};
use crate::{Color, Frame, Placement, Renderer, Scene, Shape, Text, point, rect};

struct Threads(usize);

impl Crew for Threads {
    fn size(&self) -> usize {
        self.0
    }

    fn run(&self, work: &(dyn Fn(usize) + Sync)) {
        std::thread::scope(|scope| {
            for number in 0..self.0 {
                scope.spawn(move || work(number));
            }
        });
    }
}

/// A window's memory, which has nothing after its last row, and the screen that it is presented to.
#[derive(Default)]
struct Window {
    memory: Vec<u32>,
    screen: Vec<u32>,
    damage: Damage,
}

impl Window {
    /// Returns how many pixels were presented.
    fn show(
        &mut self,
        renderer: &mut Renderer,
        scene: &Scene,
        (width, height): (usize, usize),
        rotation: Rotation,
        threads: usize,
    ) -> usize {
        self.memory.resize(width * height, 0x1234_5678);
        self.screen.resize(width * height, 0x1234_5678);
        let canvas = Canvas::new(&mut self.memory, width, height, width).unwrap();
        renderer.draw_to(
            scene,
            rotation,
            Target { canvas, damage: Some(&mut self.damage), crew: &Threads(threads) },
        );
        let pixels = self.damage.areas().iter().flat_map(|area| area.pixels());
        let indices: Vec<usize> = pixels.map(|(x, y)| y as usize * width + x as usize).collect();
        for &index in &indices {
            self.screen[index] = self.memory[index];
        }
        indices.len()
    }
}

/// How a frame differs from the one before it.
#[derive(Clone, Debug)]
enum Change {
    Nothing,
    Add(Recipe),
    Remove(usize),
    Swap(usize, usize),
    /// A small thing, which damages a few cells of everything beneath it.
    Speck(f32, f32),
    Shake(f32),
    /// One corner of a large polygon moves.
    Corner(usize, f32, f32),
    Size(usize, usize),
    Turn(Rotation),
}

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        1 => Just(Change::Nothing),
        3 => recipe(&KINDS, tame()).prop_map(Change::Add),
        2 => any::<usize>().prop_map(Change::Remove),
        2 => any::<(usize, usize)>().prop_map(|(first, second)| Change::Swap(first, second)),
        8 => (0.0..STAGE.x, 0.0..STAGE.y).prop_map(|(x, y)| Change::Speck(x, y)),
        5 => (0..5_usize, -9.0..STAGE.x + 9.0, -9.0..STAGE.y + 9.0).prop_map(|(corner, x, y)| Change::Corner(corner, x, y)),
        1 => (-3.0_f32..3.0).prop_map(Change::Shake),
        1 => (1..400_usize, 1..200_usize).prop_map(|(width, height)| Change::Size(width, height)),
        1 => rotation().prop_map(Change::Turn),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn any_sequence_of_frames_is_the_same_with_damage_and_threads(
        mut recipes in prop::collection::vec(recipe(&KINDS, tame()), 1..6),
        changes in prop::collection::vec(change(), 12),
        level in prop::sample::select(levels()),
    ) {
        let new_renderer = || renderer(Instructions::Vector(level));
        let mut windows = [1, 4].map(|threads| (threads, new_renderer(), Window::default()));
        let mut whole = new_renderer();
        let mut size = (301, 199);
        let mut rotation = Rotation::None;
        let mut speck = point(0.0, 0.0);
        let mut shake = 0.0;
        let mut corners = [point(3.0, 5.0), point(90.0, 5.0), point(80.0, 60.0), point(40.0, 30.0), point(3.0, 60.0)];
        for (number, change) in changes.into_iter().enumerate() {
            let count = recipes.len();
            match change {
                Change::Add(recipe) => recipes.push(recipe),
                Change::Remove(index) if count > 1 => drop(recipes.remove(index % count)),
                Change::Nothing | Change::Remove(_) => {}
                Change::Swap(first, second) => recipes.swap(first % count, second % count),
                Change::Speck(x, y) => speck = point(x, y),
                Change::Corner(corner, x, y) => corners[corner] = point(x, y),
                Change::Shake(across) => shake = across,
                Change::Size(width, height) => size = (width, height),
                Change::Turn(to) => rotation = to,
            }
            let mut scene = Scene::new(STAGE.x, STAGE.y);
            scene.camera(point(shake, 0.0), 1.0, point(0.0, 0.0));
            for recipe in &recipes {
                recipe.add_to(&mut scene);
            }
            scene.fill(Shape::polygon(&corners), Color::WHITE.faded(0.4));
            scene.particle(speck, 2.0, Color::WHITE);
            let mut expected = Frame::new(size.0, size.1);
            whole.draw_turned(&scene, rotation, &mut expected);
            for (threads, renderer, window) in &mut windows {
                window.show(renderer, &scene, size, rotation, *threads);
                prop_assert!(window.memory == expected.pixels(), "frame {number}, {threads} threads");
                prop_assert!(window.screen == expected.pixels(), "frame {number}, {threads} threads");
            }
        }
    }
}

fn dot_at(x: f32) -> Scene {
    let mut scene = Scene::new(640.0, 320.0);
    scene.grid(Color::BLACK, Color::WHITE, 20.0, 1.0);
    scene.particle(point(x, 48.0), 5.0, Color::WHITE);
    scene
}

#[test]
fn only_the_cells_that_a_thing_left_and_reached_are_repainted() {
    let mut renderer = Renderer::default();
    let mut window = Window::default();
    let mut show = |x| window.show(&mut renderer, &dot_at(x), (640, 320), Rotation::None, 1);
    assert_eq!([show(30.0), show(30.0), show(31.0), show(290.0)], [640 * 320, 0, 64 * 32, 2 * 64 * 32]);
    assert_eq!(window.damage.areas()[1], Area { left: 256, top: 32, right: 320, bottom: 64 });

    window.memory[0] = 7;
    window.show(&mut renderer, &dot_at(30.0), (640, 320), Rotation::None, 1);
    assert_eq!(window.memory[0], 7);
    window.damage.forget();
    assert_eq!(window.show(&mut renderer, &dot_at(30.0), (640, 320), Rotation::None, 1), 640 * 320);
}

#[test]
fn a_large_polygon_damages_only_the_cells_that_change_under_it() {
    let framed = |shape: Shape, color| {
        let mut scene = Scene::new(640.0, 320.0);
        scene.fill(shape, color);
        scene
    };
    let mut renderer = Renderer::default();
    let mut window = Window::default();
    let mut cells = |scene: Scene| {
        let pixels = window.show(&mut renderer, &scene, (640, 320), Rotation::None, 1);
        assert!(window.screen == super::drawn(&scene).pixels());
        pixels / (CELL_WIDTH_PIXELS * CELL_HEIGHT_PIXELS)
    };
    let border = Shape::rectangle(rect(10.0, 10.0, 620.0, 300.0));
    cells(framed(border.stroked(4.0), Color::WHITE));
    assert_eq!(cells(framed(border.stroked(4.0), Color::BLACK)), 2 * 20 + 2 * 8, "the cells round the edge");
    cells(framed(border, Color::WHITE));
    assert_eq!(
        cells(framed(Shape::rectangle(rect(12.0, 10.0, 618.0, 300.0)), Color::WHITE)),
        10,
        "the left side"
    );
}

#[test]
fn a_moving_haze_damages_all_that_it_lights_and_not_its_corners() {
    let mut renderer = Renderer::default();
    let mut window = Window::default();
    for step in 0..20 {
        let mut scene = Scene::new(640.0, 320.0);
        scene.clear(Color::BLACK);
        scene.haze(point(300.0 + 1.7 * step as f32, 150.0 + 0.9 * step as f32), 330.0, 170.0, Color::WHITE);
        let pixels = window.show(&mut renderer, &scene, (640, 320), Rotation::None, 1);
        assert!(window.screen == super::drawn(&scene).pixels());
        assert!(step == 0 || pixels < 640 * 320, "{step}");
    }
}

#[test]
fn a_frame_that_overflows_the_caches_is_repainted_whole_and_so_is_the_next() {
    let mut crowded = dot_at(30.0);
    for number in 0..6000 {
        let place = Placement::at(point((number % 100 * 6) as f32, (number / 100 * 5) as f32));
        crowded.text(number, Text::new(9.0, Color::WHITE), place);
    }
    let mut renderer = Renderer::default();
    let mut window = Window::default();
    for scene in [dot_at(30.0), crowded, dot_at(30.0)] {
        window.show(&mut renderer, &scene, (640, 320), Rotation::None, 2);
        assert!(window.screen == super::drawn(&scene).pixels());
    }
}

#[test]
fn a_moving_glow_keeps_its_mask_and_stays_within_half_a_pixel_of_its_shape() {
    let mut renderer = Renderer::default();
    let mut frame = Frame::new(200, 100);
    let mut keys = Vec::new();
    for step in 0..40 {
        let left = 50.0 + step as f32 * 1.37;
        let mut scene = Scene::new(200.0, 100.0);
        scene.snap_glows();
        scene.glow(Shape::rounded(rect(left, 40.0, 31.0, 20.0), 5.0), 4.0, Color::WHITE);
        renderer.draw(&scene, &mut frame);
        let row = frame.pixels()[50 * 200..][..200].iter().map(|pixel| (pixel & 0xff) as f32);
        let middle =
            row.clone().zip(0..).map(|(light, x)| light * (x as f32 + 0.5)).sum::<f32>() / row.sum::<f32>();
        assert!((middle - (left + 15.5)).abs() <= 0.51, "{middle} for {left}");
        if let Some(crate::command::Routine::Mask { sprite, .. }) =
            renderer.preparer.commands.last().map(|last| &last.routine)
        {
            keys.push(sprite.slot.key);
        }
    }
    assert_eq!(keys, [keys[0]; 40]);
}
