//! A bounded store of textures that does not allocate once it is warm.
//!
//! Textures lie end to end in one list. When that passes its budget, those that
//! the last frame used slide to the front and the rest are forgotten. Anything
//! forgotten can be made again, so no pixel depends on what is here.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

use super::footprint::Footprint;
use super::geometry::{Area, Point, point};
use super::plain::texture::{SLACK, Texels, Texture};

const ENTRY_BUDGET: usize = 1024;
/// How many times its budget one frame may fill before the cache must be emptied.
const OVERDRAFT: usize = 4;

/// 64 bits that stand for `value`.
pub fn digest(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// A digest of everything that a texture's values depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

impl Key {
    pub fn of(recipe: impl Hash) -> Key {
        Key(digest(recipe))
    }
}

/// Where a texture is. It holds until the cache is next tidied or emptied.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub key: Key,
    pub width: usize,
    pub height: usize,
    /// The place in the texture by which it is positioned.
    pub anchor: Point,
    pub footprint: Footprint,
    start: usize,
}

struct Entry {
    slot: Slot,
    is_in_use: bool,
}

#[derive(Default)]
pub struct Cache<T> {
    values: Vec<T>,
    /// How many of `values` belong to entries; the slack follows them.
    filled: usize,
    entries: Vec<Entry>,
    index: HashMap<Key, usize, FixedState>,
    budget: usize,
}

impl<T: Copy + Default + PartialEq> Cache<T> {
    pub fn find(&mut self, key: Key) -> Option<Slot> {
        let entry = &mut self.entries[*self.index.get(&key)?];
        entry.is_in_use = true;
        Some(entry.slot)
    }

    pub fn insert(&mut self, key: Key, texels: Texels<T>, anchor: Point) -> Slot {
        let footprint = Footprint::of(texels);
        let slot =
            Slot { key, width: texels.width, height: texels.height, anchor, footprint, start: self.filled };
        self.values.truncate(self.filled);
        self.values.extend_from_slice(texels.values());
        self.filled = self.values.len();
        self.values.resize(self.filled + SLACK, T::default());
        self.index.insert(key, self.entries.len());
        self.entries.push(Entry { slot, is_in_use: true });
        slot
    }

    pub fn texels(&self, slot: Slot) -> Texels<'_, T> {
        Texels { width: slot.width, height: slot.height, with_slack: &self.values[slot.start..] }
    }

    /// Starts a frame, keeping to about `budget` values.
    pub fn tidy(&mut self, budget: usize) {
        self.budget = budget;
        if self.filled > budget || self.entries.len() > ENTRY_BUDGET {
            let has_swollen = self.filled > budget + budget / 4;
            self.entries.retain(|entry| entry.is_in_use);
            self.close_gaps();
            // A new screen comes in while the old one is still here. That memory is given back.
            if has_swollen && self.filled <= budget {
                self.values.truncate(self.filled + SLACK);
                self.values.shrink_to_fit();
            }
        }
        for entry in &mut self.entries {
            entry.is_in_use = false;
        }
        // Reserved memory costs nothing until it is written to.
        self.values.reserve((2 * budget).saturating_sub(self.values.len()));
        self.entries.reserve((2 * ENTRY_BUDGET).saturating_sub(self.entries.len()));
        self.index.reserve((2 * ENTRY_BUDGET).saturating_sub(self.index.len()));
    }

    pub fn is_overfull(&self) -> bool {
        self.filled > OVERDRAFT * self.budget || self.entries.len() > OVERDRAFT * ENTRY_BUDGET
    }

    pub fn empty(&mut self) {
        self.entries.clear();
        self.close_gaps();
    }

    fn close_gaps(&mut self) {
        self.filled = 0;
        self.index.clear();
        for (position, Entry { slot, .. }) in self.entries.iter_mut().enumerate() {
            let length = slot.width * slot.height;
            self.values.copy_within(slot.start..slot.start + length, self.filled);
            slot.start = self.filled;
            self.filled += length;
            self.index.insert(slot.key, position);
        }
    }
}

/// Cuts off the empty rows and columns all around, which would cost time in
/// every frame. Returns where the new top left corner was.
pub fn trim<T: Copy + Default + PartialEq>(texture: &mut Texture<T>) -> Point {
    let mut used = Area { left: i32::MAX, top: i32::MAX, right: 0, bottom: 0 };
    for (y, row) in (0..).zip(texture.texels().values().chunks(texture.width.max(1))) {
        let is_set = |value: &T| *value != T::default();
        if let (Some(first), Some(last)) = (row.iter().position(is_set), row.iter().rposition(is_set)) {
            used = Area {
                left: used.left.min(first as i32),
                top: used.top.min(y),
                right: used.right.max(last as i32 + 1),
                bottom: y + 1,
            };
        }
    }
    let used = if used.is_empty() { Area::default() } else { used };
    for (row, y) in used.rows().enumerate() {
        let start = y as usize * texture.width + used.left as usize;
        texture.values.copy_within(start..start + used.width(), row * used.width());
    }
    (texture.width, texture.height) = (used.width(), used.height());
    point(used.left as f32, used.top as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn insert_row(cache: &mut Cache<u8>, value: u8) {
        let texels = Texels { width: 100, height: 1, with_slack: &[value; 100] };
        cache.insert(Key::of(value), texels, Point::default());
    }

    #[test]
    fn stays_near_its_budget_and_keeps_what_is_in_use() {
        let mut cache = Cache::default();
        for value in 0..200 {
            cache.tidy(1000);
            insert_row(&mut cache, value);
            if value >= 7 {
                let kept = cache.find(Key::of(7_u8)).expect("it is used in every frame");
                assert_eq!(cache.texels(kept).values(), [7; 100]);
            }
            assert!(cache.filled <= 1100);
        }
        assert!(cache.find(Key::of(8_u8)).is_none());
    }
}
