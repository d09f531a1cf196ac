//! The x-ray's screen: the frame, the table of layers, the operation and the magnifier.

use std::fmt::Display;

use super::layout::{LAYERS_SHOWN, Layout, PADDING, line, listed};
use super::state::{HEAT, Lens, Xray};
use engine::style::{CYAN, GOLD, GREEN, MUTED, NIGHT, PALE, PURPLE, neon};
use raster::internal::Area;
use raster::{Align, Color, Rect, Scene, Shape, Text, point, rect};

const PANEL: Color = Color::hex(0x14122a);
const REPAINT_TINT: f32 = 0.28;
const TEXT_SIZE: f32 = 13.0;
/// Pixels each way from the middle of the magnifier.
const MAGNIFIER_REACH: i64 = 5;
const MAGNIFIER_CELL: f32 = 12.0;

fn write(words: impl Display, color: Color, line: Rect, scene: &mut Scene) {
    scene.text(words, Text::new(TEXT_SIZE, color).aligned(Align::Left), line.at(0.0, 0.5));
}

pub fn view(xray: &Xray, scene: &mut Scene) {
    let layout = Layout::new(&xray.frame);
    scene.reset(layout.stage.x, layout.stage.y);
    scene.clear(NIGHT);
    scene.text("X-RAY", neon(20.0, GREEN).aligned(Align::Left), point(12.0, 23.0));
    let keys = "◄ ► operation  ▲ ▼ layer  Space lens  F3 leave";
    scene.text(keys, Text::new(TEXT_SIZE, MUTED).aligned(Align::Right), point(layout.stage.x - 12.0, 23.0));
    for panel in [layout.layers, layout.operation, layout.magnifier] {
        scene.fill(Shape::rounded(panel, 6.0), PANEL);
    }
    pane(xray, layout.pane, scene);
    layer_table(xray, layout.layers, scene);
    match xray.lens {
        Lens::Picture => operation_details(xray, layout.operation, scene),
        Lens::Overdraw => heat_legend(xray, layout.operation, scene),
        Lens::Repaint => repaint_legend(xray, layout.operation, scene),
    }
    magnifier(xray, layout.magnifier, scene);
}

fn pane(xray: &Xray, pane: Rect, scene: &mut Scene) {
    scene.image(&xray.shown, pane.width, pane.centre());
    scene.fill(Shape::rectangle(pane).stroked(1.0), PURPLE);
    let scale = pane.width / xray.frame.width() as f32;
    let on_pane = |x: f32, y: f32| pane.at(0.0, 0.0) + point(x, y) * scale;
    let area_on_pane = |area: Area| {
        let corner = on_pane(area.left as f32, area.top as f32);
        rect(corner.x, corner.y, area.width() as f32 * scale, area.height() as f32 * scale)
    };
    if xray.lens == Lens::Repaint {
        for &area in &xray.repainted {
            scene.fill(Shape::rectangle(area_on_pane(area).grown(-0.5)), GREEN.faded(REPAINT_TINT));
        }
    }
    let bounds = xray.inspection.operations[xray.operation].bounds;
    if xray.lens == Lens::Picture && !bounds.is_empty() {
        scene.fill(Shape::rectangle(area_on_pane(bounds).grown(1.0)).stroked(1.5), GOLD);
    }
    let ((x, y), side) = (xray.magnified(), ((2 * MAGNIFIER_REACH + 1) as f32 * scale).max(6.0));
    scene.fill(
        Shape::rectangle(Rect::around(on_pane(x as f32, y as f32), side, side)).stroked(1.0),
        Color::WHITE,
    );
}

fn layer_table(xray: &Xray, panel: Rect, scene: &mut Scene) {
    let (layers, current) = (&xray.inspection.layers, xray.layer());
    let row = |name: &str, cells: [&dyn Display; 3]| {
        format!("{name:<13.13}{:>5}{:>10}{:>7}", cells[0], cells[1], cells[2])
    };
    write(row("layer", [&"ops", &"pixels", &"µs"]), MUTED, line(panel, 0), scene);
    let slowest = layers.iter().map(|layer| layer.time).max().unwrap_or_default();
    for (index, place) in listed(current, layers.len()).zip(1..) {
        let (layer, bounds) = (&layers[index], line(panel, place));
        let bar = Rect { width: bounds.width * layer.time.div_duration_f32(slowest), ..bounds }.grown(-1.0);
        scene.fill(Shape::rectangle(Rect { width: bar.width.max(0.0), ..bar }), PURPLE.faded(0.4));
        let color = [PALE, GOLD, MUTED.faded(0.7)][(index.cmp(&current) as i8 + 1) as usize];
        write(
            row(layer.name, [&layer.operations.len(), &layer.pixels, &layer.time.as_micros()]),
            color,
            bounds,
            scene,
        );
    }
    let pixels: usize = layers.iter().map(|layer| layer.pixels).sum();
    let time: u128 = layers.iter().map(|layer| layer.time.as_micros()).sum();
    let size = format!("{}x{}", xray.frame.width(), xray.frame.height());
    write(
        row(&size, [&xray.inspection.operations.len(), &pixels, &time]),
        CYAN,
        line(panel, LAYERS_SHOWN + 2),
        scene,
    );
}

fn operation_details(xray: &Xray, panel: Rect, scene: &mut Scene) {
    let operation = &xray.inspection.operations[xray.operation];
    let (number, count) = (xray.operation + 1, xray.inspection.operations.len());
    let pixels = xray.inspection.operations[xray.operation].pixels;
    write(format_args!("operation {number} of {count}: {pixels} pixels"), GOLD, line(panel, 0), scene);
    write(&operation.description, PALE, line(panel, 1), scene);
    let file = operation.caller.file().replace('\\', "/");
    let caller = format!("{}:{}", &file[file.rfind("src/").unwrap_or(0)..], operation.caller.line());
    let [fast, plain] = operation.source_files;
    for (row, (label, file)) in
        (3..).zip([("asked for by", &*caller), ("painted by", fast), ("plain twin", plain)])
    {
        write(label, MUTED, line(panel, row), scene);
        write(format_args!("{:14}{file}", ""), CYAN, line(panel, row), scene);
    }
}

fn repaint_legend(xray: &Xray, panel: Rect, scene: &mut Scene) {
    let pixels: usize = xray.repainted.iter().map(|area| area.width() * area.height()).sum();
    let percent = 100 * pixels / xray.frame.pixels().len();
    write("repainted: the cells whose commands have changed", GOLD, line(panel, 0), scene);
    write(format_args!("{pixels} pixels, {percent}% of the frame"), PALE, line(panel, 1), scene);
    write("The rest is neither drawn nor presented again.", MUTED, line(panel, 3), scene);
    write("found by", MUTED, line(panel, 5), scene);
    write(format_args!("{:14}src/raster/damage.rs", ""), CYAN, line(panel, 5), scene);
}

fn heat_legend(xray: &Xray, panel: Rect, scene: &mut Scene) {
    let overdraw = &xray.inspection.overdraw;
    let mean = overdraw.iter().map(|&count| f64::from(count)).sum::<f64>() / overdraw.len() as f64;
    let most = overdraw.iter().max().unwrap_or(&0);
    write("overdraw: how many operations draw on each pixel", GOLD, line(panel, 0), scene);
    write(format_args!("{mean:.2} on average, {most} at most"), PALE, line(panel, 1), scene);
    let strip = line(panel, 3);
    for (count, &color) in HEAT.iter().enumerate() {
        let centre = strip.at((count as f32 + 0.5) / HEAT.len() as f32, 0.7);
        scene.fill(
            Shape::rectangle(Rect::around(centre, strip.width / HEAT.len() as f32 - 4.0, 20.0)),
            Color::hex(color),
        );
        let more = if count + 1 == HEAT.len() { "+" } else { "" };
        scene.text(format_args!("{count}{more}"), Text::new(TEXT_SIZE, PALE), centre + point(0.0, 24.0));
    }
}

fn magnifier(xray: &Xray, panel: Rect, scene: &mut Scene) {
    let (x, y) = xray.magnified();
    let width = xray.frame.width();
    let pixel_at = |x: i64, y: i64| {
        let is_inside = (0..width as i64).contains(&x) && (0..xray.frame.height() as i64).contains(&y);
        if is_inside { xray.frame.pixels()[y as usize * width + x as usize] } else { 0 }
    };
    let side = (2 * MAGNIFIER_REACH + 1) as f32 * MAGNIFIER_CELL;
    let middle = panel.at(0.0, 0.0) + point(PADDING + side / 2.0, PADDING + side / 2.0);
    let cell = |across: i64, down: i64| {
        Shape::rectangle(Rect::around(
            middle + point(across as f32, down as f32) * MAGNIFIER_CELL,
            MAGNIFIER_CELL - 1.0,
            MAGNIFIER_CELL - 1.0,
        ))
    };
    for down in -MAGNIFIER_REACH..=MAGNIFIER_REACH {
        for across in -MAGNIFIER_REACH..=MAGNIFIER_REACH {
            scene.fill(cell(across, down), Color::hex(pixel_at(x + across, y + down)));
        }
    }
    scene.fill(cell(0, 0).stroked(3.0), Color::BLACK);
    scene.fill(cell(0, 0).stroked(1.5), Color::WHITE);

    let offset =
        if panel.width > panel.height { point(side + PADDING, 0.0) } else { point(0.0, side + PADDING) };
    let readout = Rect { left: panel.left + offset.x, top: panel.top + offset.y, ..panel };
    let (pixel, overdraw) = (pixel_at(x, y), xray.inspection.overdraw[y as usize * width + x as usize]);
    write(format_args!("{pixel:#010x}"), GOLD, line(readout, 0), scene);
    write(format_args!("at {x}, {y}"), PALE, line(readout, 1), scene);
    for (row, (name, value)) in
        (3..).zip(["alpha", "red", "green", "blue"].into_iter().zip(pixel.to_be_bytes()))
    {
        write(format_args!("{name:<9}{value:>4}"), MUTED, line(readout, row), scene);
    }
    write(format_args!("overdraw {overdraw:>4}"), MUTED, line(readout, 7), scene);
}
