//! Where the x-ray's panels and their lines are.

use std::ops::Range;

use raster::{Frame, Point, Rect, point, rect};

const LINE_PITCH: f32 = 17.0;
pub const PADDING: f32 = 10.0;
/// The table scrolls if a frame has more layers.
pub const LAYERS_SHOWN: usize = 14;

pub struct Layout {
    pub stage: Point,
    /// Exactly where the frame is shown.
    pub pane: Rect,
    pub layers: Rect,
    pub operation: Rect,
    pub magnifier: Rect,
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

pub fn listed(current: usize, count: usize) -> Range<usize> {
    let first = current.saturating_sub(LAYERS_SHOWN / 2).min(count.saturating_sub(LAYERS_SHOWN));
    first..count.min(first + LAYERS_SHOWN)
}

pub fn line(panel: Rect, row: usize) -> Rect {
    rect(
        panel.left + PADDING,
        panel.top + PADDING + LINE_PITCH * row as f32,
        panel.width - 2.0 * PADDING,
        LINE_PITCH,
    )
}
