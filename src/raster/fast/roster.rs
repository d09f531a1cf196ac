//! Which commands reach each band, so that no band has to look through them all.
//!
//! It also notes each band's *cover*: the last wide command that replaces what is behind it, such as a
//! game's background inside a menu's. What that hides is not drawn, which is *occlusion culling*.

use super::lanes::MOST_LANES;
use crate::command::{Command, Routine};
use crate::geometry::Area;

/// Room for any band of a 4K frame, so that a busy one does not allocate.
const EXPECTED_PARTS: usize = 64;

/// For each band, a bit for each command.
#[derive(Default)]
pub struct Roster {
    bits: Vec<u64>,
    words_per_band: usize,
    covers: Vec<Cover>,
}

/// The default hides nothing.
#[derive(Clone, Copy, Default)]
pub struct Cover {
    /// The command. Those before it are hidden
    pub index: usize,
    /// between these columns, which are on vectors' boundaries or the frame's.
    left: i32,
    right: i32,
}

impl Cover {
    /// Makes `seen` what it does not hide of `parts`.
    pub fn cut_out_of(self, parts: &[Area], seen: &mut Vec<Area>) {
        seen.clear();
        seen.reserve(EXPECTED_PARTS);
        for &part in parts {
            let before = Area { right: part.right.min(self.left), ..part };
            let after = Area { left: part.left.max(self.right), ..part };
            seen.extend([before, after].into_iter().filter(|side| !side.is_empty()));
        }
    }
}

impl Roster {
    pub fn fill(&mut self, commands: &[Command], frame: Area, band_height: usize) {
        self.words_per_band = commands.len().div_ceil(64);
        let bands = frame.height().div_ceil(band_height);
        self.bits.clear();
        self.bits.resize(self.words_per_band * bands, 0);
        self.covers.clear();
        self.covers.resize(bands, Cover::default());
        let band_of = |y: i32| ((y - frame.top) as u32 / band_height as u32) as usize;
        for (index, Command { area, routine }) in commands.iter().enumerate() {
            for band in band_of(area.top)..band_of(area.bottom - 1) + 1 {
                self.bits[band * self.words_per_band + index / 64] |= 1 << (index % 64);
            }
            let is_wide = area.width() > frame.width() / 2 + 2 * MOST_LANES;
            if is_wide && matches!(routine, Routine::Clear(_) | Routine::Grid(_)) {
                let left = (area.left as usize).next_multiple_of(MOST_LANES) as i32;
                let ragged = if area.right == frame.right { 0 } else { area.right % MOST_LANES as i32 };
                // Only the bands that it fills from top to bottom.
                let first = band_of(area.top + band_height as i32 - 1);
                let end = if area.bottom == frame.bottom { bands } else { band_of(area.bottom) };
                self.covers[first..end.max(first)].fill(Cover { index, left, right: area.right - ragged });
            }
        }
    }

    pub fn cover_of(&self, band: usize) -> Cover {
        self.covers[band]
    }

    /// The commands' indices, in order.
    pub fn of_band(&self, band: usize) -> impl Iterator<Item = usize> {
        let words = &self.bits[band * self.words_per_band..][..self.words_per_band];
        words.iter().enumerate().flat_map(|(word, &bits)| {
            let mut bits = bits;
            std::iter::from_fn(move || {
                let index = (bits != 0).then(|| word * 64 + bits.trailing_zeros() as usize);
                bits &= bits.wrapping_sub(1);
                index
            })
        })
    }
}
