use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::Digits;

/// Remembers where each puzzle of a collection was first met, however it is disguised later.
pub struct Distinct<Place> {
    /// The rows of each canonical form, as decimal numbers. A tree, since a hash table needs
    /// twice the memory while it grows.
    first_places: BTreeMap<[u32; 9], Place>,
}

impl<Place> Default for Distinct<Place> {
    fn default() -> Self {
        Self { first_places: BTreeMap::new() }
    }
}

impl<Place: Copy> Distinct<Place> {
    /// The place of an earlier puzzle that is equivalent to this one, if there is one.
    pub fn earlier(&mut self, puzzle: &Digits, place: Place) -> Option<Place> {
        let canonical = puzzle.canonical();
        let rows: &[[u8; 9]] = canonical.values().as_chunks().0;
        let number = |row: usize| rows[row].iter().fold(0, |sum, &it| sum * 10 + u32::from(it));
        match self.first_places.entry(std::array::from_fn(number)) {
            Entry::Occupied(first) => Some(*first.get()),
            Entry::Vacant(unseen) => {
                unseen.insert(place);
                None
            }
        }
    }
}
