//! A hash set that numbers its keys in the order of their insertion.
//!
//! The solver inserts half a billion keys, and whether one is new cannot be predicted. Unlike the
//! standard set, this one does not branch on that.

use super::grid::Key;
use std::hint::select_unpredictable;

/// No board has this key, since its tiles would add up to more than 65536.
const VACANT: Key = Key::MAX;

/// The memory of a [`KeySet`], to be used again while it is in the processor's cache.
#[derive(Default)]
pub struct Storage {
    slots: Vec<(Key, u32)>,
    keys: Vec<Key>,
}

pub struct KeySet<'a> {
    /// Open addressing with linear probing. A slot holds a key and its index in `keys`.
    slots: &'a mut [(Key, u32)],
    keys: &'a mut [Key],
    count: usize,
}

impl<'a> KeySet<'a> {
    /// An empty set for up to `most` keys.
    #[inline(always)]
    pub fn new(Storage { slots, keys }: &'a mut Storage, most: usize) -> Self {
        // The callers' bound, `most`, includes duplicates, so the table stays sparse.
        slots.clear();
        slots.resize((most + most / 4 + 1).next_power_of_two(), (VACANT, 0));
        keys.resize(keys.len().max(most + 1), VACANT);
        Self { slots, keys, count: 0 }
    }

    /// Adds `key` if it is new, and returns its index.
    #[inline(always)]
    pub fn insert(&mut self, key: Key) -> u32 {
        let mask = self.slots.len() - 1;
        let mut at = (u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & mask;
        // The minimum is 0 if the slot is vacant or has this key. `||` would take two branches.
        while (self.slots[at].0 ^ key).min(!self.slots[at].0) != 0 {
            at = (at + 1) & mask;
        }
        let (found, index) = self.slots[at];
        let index = select_unpredictable(found == VACANT, self.count as u32, index);
        self.slots[at] = (key, index);
        self.keys[self.count] = key;
        self.count += usize::from(found == VACANT);
        index
    }

    pub fn into_keys(self) -> &'a [Key] {
        &self.keys[..self.count]
    }
}
