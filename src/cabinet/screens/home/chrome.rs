//! The furniture of the home screen: wallpaper, taskbar and window frame.

use std::fmt::Display;

use engine::date::Date;
use raster::{Align, Color, Paint, Point, Rect, Scene, Shape, Text, point, rect};

pub const BEIGE: Color = Color::hex(0xece9d8);
pub const RULE: Color = Color::hex(0xc5c2b2);
pub const INK: Color = Color::hex(0x14141c);
pub const GREY_INK: Color = Color::hex(0x62626e);
const FRAME_BLUE: Color = Color::hex(0x0850dd);

const TASKBAR_HEIGHT: f32 = 32.0;
const TITLE_HEIGHT: f32 = 30.0;
const ADDRESS_HEIGHT: f32 = 32.0;
const STATUS_HEIGHT: f32 = 22.0;
const FRAME_WIDTH: f32 = 4.0;

pub fn close_button(window: Rect) -> Rect {
    rect(window.right() - 28.0, window.top + 5.0, 22.0, 21.0)
}

pub fn start_button(stage: Rect) -> Rect {
    rect(-14.0, stage.height - TASKBAR_HEIGHT, 120.0, TASKBAR_HEIGHT)
}

pub fn downwards(bounds: Rect, top: u32, bottom: u32) -> Paint {
    Paint::gradient((bounds.at(0.0, 0.0), Color::hex(top)), (bounds.at(0.0, 1.0), Color::hex(bottom)))
}

pub fn label(size: f32, color: Color) -> Text {
    Text::new(size, color).aligned(Align::Left)
}

/// White words with a drop shadow.
fn embossed(words: &str, size: f32, place: Point, scene: &mut Scene) {
    scene.text(words, label(size, Color::BLACK.faded(0.5)), place + point(1.0, 1.0));
    scene.text(words, label(size, Color::WHITE), place);
}

/// A rounded bar with a shine along its top.
fn glossy(bounds: Rect, radius: f32, [top, bottom]: [u32; 2], scene: &mut Scene) {
    scene.fill(Shape::rounded(bounds, radius), downwards(bounds, top, bottom));
    let shine = Rect { height: 9.0, ..bounds.grown(-1.0) };
    scene.fill(
        Shape::rounded(shine, radius),
        Paint::gradient((shine.at(0.0, 0.0), Color::WHITE.faded(0.45)), (shine.at(0.0, 1.0), Color::CLEAR)),
    );
}

fn folder(centre: Point, scene: &mut Scene) {
    let body = Rect::around(centre + point(0.0, 1.0), 17.0, 12.0);
    scene.fill(Shape::rounded(rect(body.left, body.top - 2.5, 8.0, 5.0), 1.5), Color::hex(0xd9a326));
    scene.fill(Shape::rounded(body, 1.5), downwards(body, 0xffeb9a, 0xf2bf3c));
}

/// A green hill under a blue sky.
pub fn wallpaper(scene: &mut Scene) {
    let stage = scene.stage();
    scene.fixed_layer("wallpaper");
    scene.clear(Color::hex(0x9cc6f5));
    let sky = Rect { height: 0.7 * stage.height, ..stage };
    scene.fill(Shape::rectangle(sky), downwards(sky, 0x1f5fd8, 0x9cc6f5));
    for (across, down, size) in
        [(0.12, 0.03, 110.0), (0.55, 0.015, 150.0), (0.98, 0.2, 90.0), (0.0, 0.34, 80.0), (0.86, 0.04, 70.0)]
    {
        scene.haze(stage.at(across, down), size, 0.24 * size, Color::WHITE.faded(0.8));
    }
    let hill = [(-0.2, 0.66), (0.25, 0.56), (0.75, 0.68), (1.2, 0.74), (1.2, 1.2), (-0.2, 1.2)]
        .map(|(across, down)| stage.at(across, down));
    scene.fill(
        Shape::blob(&hill),
        Paint::gradient(
            (stage.at(0.0, 0.56), Color::hex(0x8cc63a)),
            (stage.at(0.0, 1.0), Color::hex(0x2f6d12)),
        ),
    );
}

pub fn taskbar(today: Date, scene: &mut Scene) {
    let stage = scene.stage();
    let bar = Rect { top: stage.height - TASKBAR_HEIGHT, height: TASKBAR_HEIGHT, ..stage };
    scene.fixed_layer("taskbar");
    glossy(bar, 0.0, [0x2a66e4, 0x1c47b0], scene);
    let start = start_button(stage);
    glossy(start, 13.0, [0x46ad46, 0x2a7c2a], scene);
    let arrow = [point(-6.0, -8.0), point(8.0, 0.0), point(-6.0, 8.0)]
        .map(|corner| point(20.0, start.centre().y) + corner);
    scene.fill(Shape::polygon(&arrow), Color::hex(0xffe45c));
    embossed("start", 18.0, point(36.0, start.centre().y), scene);

    let task = rect(118.0, bar.top + 4.0, 150.0, bar.height - 7.0);
    scene.fill(Shape::rounded(task, 3.0), downwards(task, 0x1843a6, 0x1f55c6));
    folder(task.at(0.11, 0.5), scene);
    scene.text("Neon Cabinet", label(13.0, Color::WHITE), task.at(0.22, 0.5));
    let tray = Rect { left: bar.right() - 110.0, width: 110.0, ..bar };
    glossy(tray, 0.0, [0x14a0ee, 0x0c82d6], scene);
    scene.text(today, Text::new(13.0, Color::WHITE), tray.centre());
}

pub fn window(bounds: Rect, status: impl Display, scene: &mut Scene) {
    scene.fixed_layer("window");
    for spread in [8.0, 6.0, 4.0, 2.0] {
        let shadow = Rect { top: bounds.top + 3.0, ..bounds }.grown(spread / 2.0);
        scene.fill(Shape::rounded(shadow, 9.0).stroked(spread), Color::BLACK.faded(0.06));
    }
    scene.fill(Shape::rounded(bounds, 8.0), FRAME_BLUE);
    let title = Rect { height: TITLE_HEIGHT + 8.0, ..bounds };
    glossy(title, 8.0, [0x0a52e0, 0x0a6cf8], scene);
    let title_y = bounds.top + TITLE_HEIGHT / 2.0 + 1.0;
    folder(point(bounds.left + 18.0, title_y), scene);
    embossed("Neon Cabinet", 15.0, point(bounds.left + 34.0, title_y), scene);
    let close = close_button(bounds);
    glossy(close, 4.0, [0xe8704c, 0xc83a14], scene);
    scene.fill(Shape::rounded(close, 4.0).stroked(1.0), Color::WHITE);
    for (from, to) in [(0.28, 0.72), (0.72, 0.28)] {
        scene.fill(Shape::line(&[close.at(from, 0.28), close.at(to, 0.72)], 2.2), Color::WHITE);
    }

    let inside = rect(
        bounds.left + FRAME_WIDTH,
        bounds.top + TITLE_HEIGHT,
        bounds.width - 2.0 * FRAME_WIDTH,
        bounds.height - TITLE_HEIGHT - FRAME_WIDTH,
    );
    let (address, foot) = (
        Rect { height: ADDRESS_HEIGHT, ..inside },
        Rect { top: inside.bottom() - STATUS_HEIGHT, height: STATUS_HEIGHT, ..inside },
    );
    scene.fill(Shape::rectangle(address), downwards(address, 0xf6f5ee, 0xe2dfcc));
    scene.fill(Shape::rectangle(foot), downwards(foot, 0xdcd9c6, 0xece9d8));
    scene.text("Address", label(13.0, GREY_INK), point(address.left + 10.0, address.centre().y));
    let field = rect(address.left + 74.5, address.top + 4.5, address.width - 83.0, address.height - 9.0);
    scene.fill(Shape::rectangle(field), Color::WHITE);
    scene.fill(Shape::rectangle(field).stroked(1.0), Color::hex(0x7f9db9));
    folder(point(field.left + 14.0, field.centre().y), scene);
    scene.text(r"C:\Neon Cabinet\Programs", label(13.0, INK), point(field.left + 30.0, field.centre().y));
    scene.text(status, label(12.0, INK), point(foot.left + 10.0, foot.centre().y));
}
