//! The city's six districts. Each lights up when its last dot is eaten.

use std::ops::Range;

use serde::Serialize;

use super::maze::{COLUMNS, ROWS, Tile};

/// The first columns of the middle and of the east, and the first row of the south.
const MIDDLE_COLUMN: i32 = 10;
const EAST_COLUMN: i32 = 21;
const SOUTH_ROW: i32 = 11;

/// In reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum District {
    Chinatown,
    Downtown,
    Gardens,
    Docks,
    Broadway,
    Casinos,
}

pub const DISTRICTS: usize = District::ALL.len();

impl District {
    pub const ALL: [District; 6] = [
        District::Chinatown,
        District::Downtown,
        District::Gardens,
        District::Docks,
        District::Broadway,
        District::Casinos,
    ];

    pub fn of(Tile(column, row): Tile) -> District {
        let across = usize::from(column >= MIDDLE_COLUMN) + usize::from(column >= EAST_COLUMN);
        District::ALL[across + 3 * usize::from(row >= SOUTH_ROW)]
    }

    fn columns(self) -> Range<i32> {
        let borders = [0, MIDDLE_COLUMN, EAST_COLUMN, COLUMNS];
        borders[self as usize % 3]..borders[self as usize % 3 + 1]
    }

    fn rows(self) -> Range<i32> {
        if (self as usize) < 3 { 0..SOUTH_ROW } else { SOUTH_ROW..ROWS }
    }

    pub fn middle(self) -> Tile {
        let middle = |range: Range<i32>| (range.start + range.end) / 2;
        Tile(middle(self.columns()), middle(self.rows()))
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Tile(column, row)))
    }
}
