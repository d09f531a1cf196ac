//! Choosing one of several rows, with a stick or a pointer.

use std::ops::Range;

use engine::input::{Button, Control, Input, Repeat};
use raster::{Point, Rect};

/// Where the rows are. A list with more than fit scrolls.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    pub first: Rect,
    pub count: usize,
    pub most_shown: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Confirm,
    /// -1 for left, 1 for right.
    Sideways(i32),
    /// At this fraction of the way across the row.
    Click(f32),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub selected: usize,
    first_shown: usize,
    repeat: Repeat,
}

impl List {
    pub fn at(selected: usize) -> List {
        List { selected, ..List::default() }
    }

    /// Moves the selection, and returns what was done to the selected row.
    pub fn tick(&mut self, rows: Rows, input: &Input) -> Option<Touch> {
        let touch = self.steer(rows.count, self.shown(rows), input);
        self.first_shown = self.shown_range(rows).start;
        touch
    }

    /// The same, for rows that are all on screen, each in a place of its own.
    pub fn tick_among(&mut self, rows: &[Rect], input: &Input) -> Option<Touch> {
        self.steer(rows.len(), rows.iter().copied().enumerate(), input)
    }

    fn steer(
        &mut self,
        count: usize,
        mut shown: impl Iterator<Item = (usize, Rect)>,
        input: &Input,
    ) -> Option<Touch> {
        let (count, mut touch) = (count.max(1), input.confirms().then_some(Touch::Confirm));
        match self.repeat.tick(input) {
            Some(Control::Up) => self.selected += count - 1,
            Some(Control::Down) => self.selected += 1,
            Some(Control::Left) => touch = Some(Touch::Sideways(-1)),
            Some(Control::Right) => touch = Some(Touch::Sideways(1)),
            _ => {}
        }
        self.selected %= count;
        if let Some(pointer) =
            input.pointer().filter(|_| input.pointer_moved() || input.was_pressed(Button::Click))
            && let Some((row, bounds)) = shown.find(|(_, bounds)| bounds.contains(pointer))
        {
            self.selected = row;
            if input.was_pressed(Button::Click) {
                touch = Some(Touch::Click((pointer.x - bounds.left) / bounds.width));
            }
        }
        touch
    }

    pub fn row_at(&self, rows: Rows, pointer: Point) -> Option<usize> {
        self.shown(rows).find(|(_, bounds)| bounds.contains(pointer)).map(|(row, _)| row)
    }

    /// Each row that is on screen, and where.
    pub fn shown(&self, rows: Rows) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let place = move |(place, row): (usize, usize)| {
            (row, Rect { top: rows.first.top + rows.first.height * place as f32, ..rows.first })
        };
        self.shown_range(rows).enumerate().map(place)
    }

    fn shown_range(&self, rows: Rows) -> Range<usize> {
        let first =
            self.first_shown.clamp((self.selected + 1).saturating_sub(rows.most_shown), self.selected);
        first..rows.count.min(first + rows.most_shown)
    }
}

/// Whether `bounds` was clicked on this tick.
pub fn is_clicked(bounds: Rect, input: &Input) -> bool {
    input.was_pressed(Button::Click) && input.pointer().is_some_and(|pointer| bounds.contains(pointer))
}
