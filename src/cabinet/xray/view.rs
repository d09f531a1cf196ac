//! The x-ray's screen: the frame, the table of layers, the operation and the magnifier.

use std::fmt::Display;
use std::ops::Range;

use super::{HEAT, Lens, Xray};
use crate::engine::style::{CYAN, GOLD, GREEN, MUTED, NIGHT, PALE, PURPLE, neon};
use crate::raster::{Align, Color, Frame, Point, Rect, Scene, Shape, Text, point, rect};

const PANEL: Color = Color::hex(0x14122a);
const TEXT_SIZE: f32 = 13.0;
const LINE_PITCH: f32 = 17.0;
const PADDING: f32 = 10.0;
/// The table scrolls if a frame has more layers.
const LAYERS_SHOWN: usize = 14;
/// Pixels each way from the middle of the magnifier.
const MAGNIFIER_REACH: i64 = 5;
const MAGNIFIER_CELL: f32 = 12.0;

pub struct Layout {
    stage: Point,
    /// Exactly where the frame is shown.
    pub pane: Rect,
    layers: Rect,
    operation: Rect,
    magnifier: Rect,
}

impl Layout {
    pub fn new(frame: &Frame) -> Layout {
        let size = point(frame.width() as f32, frame.height() as f32);
        let layout = if size.x >= size.y {
            Layout {
                stage: point(960.0, 540.0),
                pane: rect(12.0, 44.0, 624.0, 351.0),
                layers: rect(648.0, 44.0, 300.0, 320.0),
                operation: rect(12.0, 407.0, 624.0, 121.0),
                magnifier: rect(648.0, 376.0, 300.0, 152.0),
            }
        } else {
            Layout {
                stage: point(540.0, 960.0),
                pane: rect(12.0, 44.0, 516.0, 440.0),
                layers: rect(12.0, 496.0, 300.0, 320.0),
                operation: rect(12.0, 827.0, 516.0, 121.0),
                magnifier: rect(324.0, 496.0, 204.0, 320.0),
            }
        };
        let fitted = size * (layout.pane.width / size.x).min(layout.pane.height / size.y);
        Layout { pane: Rect::around(layout.pane.centre(), fitted.x, fitted.y), ..layout }
    }

    /// The layer whose row is under `pointer`.
    pub fn layer_at(&self, pointer: Point, current: usize, count: usize) -> Option<usize> {
        listed(current, count)
            .zip(1..)
            .find(|&(_, row)| line(self.layers, row).contains(pointer))
            .map(|(layer, _)| layer)
    }
}

fn listed(current: usize, count: usize) -> Range<usize> {
    let first = current.saturating_sub(LAYERS_SHOWN / 2).min(count.saturating_sub(LAYERS_SHOWN));
    first..count.min(first + LAYERS_SHOWN)
}

fn line(panel: Rect, row: usize) -> Rect {
    rect(
        panel.left + PADDING,
        panel.top + PADDING + LINE_PITCH * row as f32,
        panel.width - 2.0 * PADDING,
        LINE_PITCH,
    )
}

fn write(words: impl Display, color: Color, line: Rect, scene: &mut Scene) {
    scene.text(words, Text::new(TEXT_SIZE, color).aligned(Align::Left), line.at(0.0, 0.5));
}

impl Xray {
    pub fn view(&self, scene: &mut Scene) {
        let layout = Layout::new(&self.frame);
        scene.reset(layout.stage.x, layout.stage.y);
        scene.clear(NIGHT);
        scene.text("X-RAY", neon(20.0, GREEN).aligned(Align::Left), point(12.0, 23.0));
        let keys = "◄ ► operation  ▲ ▼ layer  Space overdraw  F3 leave";
        scene.text(
            keys,
            Text::new(TEXT_SIZE, MUTED).aligned(Align::Right),
            point(layout.stage.x - 12.0, 23.0),
        );
        for panel in [layout.layers, layout.operation, layout.magnifier] {
            scene.fill(Shape::rounded(panel, 6.0), PANEL);
        }
        self.pane(layout.pane, scene);
        self.layer_table(layout.layers, scene);
        match self.lens {
            Lens::Picture => self.operation_details(layout.operation, scene),
            Lens::Overdraw => self.heat_legend(layout.operation, scene),
        }
        self.magnifier(layout.magnifier, scene);
    }

    fn pane(&self, pane: Rect, scene: &mut Scene) {
        scene.image(&self.shown, pane.width, pane.centre());
        scene.fill(Shape::rectangle(pane).stroked(1.0), PURPLE);
        let scale = pane.width / self.frame.width() as f32;
        let on_pane = |x: f32, y: f32| pane.at(0.0, 0.0) + point(x, y) * scale;
        let bounds = self.inspection.footprints[self.operation].bounds;
        if self.lens == Lens::Picture && !bounds.is_empty() {
            let corner = on_pane(bounds.left as f32, bounds.top as f32);
            let outline =
                rect(corner.x, corner.y, bounds.width() as f32 * scale, bounds.height() as f32 * scale);
            scene.fill(Shape::rectangle(outline.grown(1.0)).stroked(1.5), GOLD);
        }
        let ((x, y), side) = (self.magnified(), ((2 * MAGNIFIER_REACH + 1) as f32 * scale).max(6.0));
        scene.fill(
            Shape::rectangle(Rect::around(on_pane(x as f32, y as f32), side, side)).stroked(1.0),
            Color::WHITE,
        );
    }

    fn layer_table(&self, panel: Rect, scene: &mut Scene) {
        let (layers, current) = (&self.inspection.layers, self.layer());
        let row = |name: &str, cells: [&dyn Display; 3]| {
            format!("{name:<13.13}{:>5}{:>10}{:>7}", cells[0], cells[1], cells[2])
        };
        write(row("layer", [&"ops", &"pixels", &"µs"]), MUTED, line(panel, 0), scene);
        let slowest = layers.iter().map(|layer| layer.time).max().unwrap_or_default();
        for (index, place) in listed(current, layers.len()).zip(1..) {
            let (layer, bounds) = (&layers[index], line(panel, place));
            let bar =
                Rect { width: bounds.width * layer.time.div_duration_f32(slowest), ..bounds }.grown(-1.0);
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
        let size = format!("{}x{}", self.frame.width(), self.frame.height());
        write(
            row(&size, [&self.scene.operations.len(), &pixels, &time]),
            CYAN,
            line(panel, LAYERS_SHOWN + 2),
            scene,
        );
    }

    fn operation_details(&self, panel: Rect, scene: &mut Scene) {
        let operation = &self.scene.operations[self.operation];
        let (number, count) = (self.operation + 1, self.scene.operations.len());
        let pixels = self.inspection.footprints[self.operation].pixels;
        write(format_args!("operation {number} of {count}: {pixels} pixels"), GOLD, line(panel, 0), scene);
        write(operation.describe(&self.scene), PALE, line(panel, 1), scene);
        let file = operation.caller.file().replace('\\', "/");
        let caller = format!("{}:{}", &file[file.rfind("src/").unwrap_or(0)..], operation.caller.line());
        let [fast, plain] = operation.source_files();
        for (row, (label, file)) in
            (3..).zip([("asked for by", &*caller), ("painted by", fast), ("plain twin", plain)])
        {
            write(label, MUTED, line(panel, row), scene);
            write(format_args!("{:14}{file}", ""), CYAN, line(panel, row), scene);
        }
    }

    fn heat_legend(&self, panel: Rect, scene: &mut Scene) {
        let overdraw = &self.inspection.overdraw;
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

    fn magnifier(&self, panel: Rect, scene: &mut Scene) {
        let ((x, y), texels) = (self.magnified(), self.frame.texture.texels());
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
                scene.fill(cell(across, down), Color::hex(texels.get(x + across, y + down)));
            }
        }
        scene.fill(cell(0, 0).stroked(3.0), Color::BLACK);
        scene.fill(cell(0, 0).stroked(1.5), Color::WHITE);

        let offset =
            if panel.width > panel.height { point(side + PADDING, 0.0) } else { point(0.0, side + PADDING) };
        let readout = Rect { left: panel.left + offset.x, top: panel.top + offset.y, ..panel };
        let (pixel, overdraw) =
            (texels.get(x, y), self.inspection.overdraw[y as usize * texels.width + x as usize]);
        write(format_args!("{pixel:#010x}"), GOLD, line(readout, 0), scene);
        write(format_args!("at {x}, {y}"), PALE, line(readout, 1), scene);
        for (row, (name, value)) in
            (3..).zip(["alpha", "red", "green", "blue"].into_iter().zip(pixel.to_be_bytes()))
        {
            write(format_args!("{name:<9}{value:>4}"), MUTED, line(readout, row), scene);
        }
        write(format_args!("overdraw {overdraw:>4}"), MUTED, line(readout, 7), scene);
    }
}
