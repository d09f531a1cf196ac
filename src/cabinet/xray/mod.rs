//! The x-ray: one frozen frame, to be stepped through an operation at a time.

mod layout;
mod state;
mod view;

pub use state::{Lens, Xray};
pub use view::view;

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use engine::input::Controls;
    use engine::script::Script;
    use raster::internal::{SceneExtras, inspect, missing_glyph};
    use raster::{Color, Image, Point, Renderer, Scene, Shape, point, rect};

    /// The words on the x-ray of a small scene, after `script`.
    fn words_after(script: &str) -> String {
        let mut scene = Scene::new(16.0, 9.0);
        scene.layer("back");
        scene.clear(Color::hex(0x102030));
        scene.layer("boxes");
        scene.fill(Shape::rectangle(rect(0.0, 0.0, 4.0, 3.0)), Color::hex(0xff0000));
        scene.fill(Shape::rectangle(rect(0.0, 0.0, 2.0, 2.0)), Color::hex(0x00ff00));
        let now = std::cell::Cell::new(Duration::ZERO);
        let clock = || now.replace(now.get() + Duration::from_micros(37));
        let mut xray =
            Xray::open(&scene.clone(), scene, point(16.0, 9.0), Renderer::default(), &clock).unwrap();
        assert_eq!(xray.inspection.overdraw[..5], [3, 3, 2, 2, 1]);
        let (mut script, mut controls) = (Script::parse(script).unwrap(), Controls::default());
        for tick in 0..9 {
            script.play(tick, &mut controls);
            assert!(xray.tick(controls.tick()));
        }
        let mut shown = Scene::default();
        view(&xray, &mut shown);
        assert_eq!(missing_glyph(shown.characters()), None);
        shown.characters().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn it_steps_through_operations_and_layers_and_reads_the_pixel_under_the_pointer() {
        for (script, value) in [
            ("", "0xff00ff00"),
            ("1 tap left", "0xffff0000"),
            ("1 tap up", "0xff102030"),
            ("1 tap up\n2 tap down", "0xff00ff00"),
        ] {
            let words = words_after(&format!("0 point 20 60\n{script}"));
            assert!(words.contains(&format!("{value}at 0, 0")), "{script}: {words}");
        }
    }

    #[test]
    fn its_lenses_come_round_in_turn() {
        assert!(words_after("1 tap a").contains("overdraw: how many"));
        assert!(words_after("1 tap a\n3 tap a").contains("0 pixels, 0% of the frame"));
        assert!(words_after("1 tap a\n3 tap a\n5 tap a").contains("operation 3 of 3"));
    }

    #[test]
    fn it_gives_each_layers_cost_and_names_files_that_exist() {
        let words = words_after("");
        assert!(words.contains("boxes 2 16 37") && words.contains(file!()), "{words}");
        let mut scene = Scene::new(16.0, 9.0);
        scene.clear(Color::WHITE);
        scene.grid(Color::WHITE, Color::WHITE, 4.0, 1.0);
        scene.fill(Shape::rectangle(scene.stage()), Color::WHITE);
        scene.glow(Shape::rectangle(scene.stage()), 1.0, Color::WHITE);
        scene.particle(Point::default(), 1.0, Color::WHITE);
        scene.text("x", raster::Text::new(4.0, Color::WHITE), Point::default());
        scene.image(&Image::from_scene(Scene::new(1.0, 1.0)), 1.0, Point::default());
        let inspection = inspect(&mut Renderer::default(), &scene, 16, 9, &|| Duration::ZERO);
        for file in inspection.operations.iter().flat_map(|operation| operation.source_files) {
            assert!(
                std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file).exists(),
                "{file}"
            );
        }
    }
}
