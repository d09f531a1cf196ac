//! Which commands reach each band, so that no band has to look through them all.

use crate::command::Command;
use crate::geometry::Area;

/// For each band, a bit for each command.
#[derive(Default)]
pub struct Roster {
    bits: Vec<u64>,
    words_per_band: usize,
}

impl Roster {
    pub fn fill(&mut self, commands: &[Command], frame: Area, band_height: usize) {
        self.words_per_band = commands.len().div_ceil(64);
        self.bits.clear();
        self.bits.resize(self.words_per_band * frame.height().div_ceil(band_height), 0);
        let band_of = |y: i32| ((y - frame.top) as u32 / band_height as u32) as usize;
        for (index, command) in commands.iter().enumerate() {
            for band in band_of(command.area.top)..band_of(command.area.bottom - 1) + 1 {
                self.bits[band * self.words_per_band + index / 64] |= 1 << (index % 64);
            }
        }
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
