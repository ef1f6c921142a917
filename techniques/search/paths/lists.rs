//! Many short lists of numbers, packed end to end to spare an allocation for each.

#[derive(Clone)]
pub(super) struct Lists {
    /// Where each list starts, and where the last one ends.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub(super) fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(super) fn push(&mut self, list: impl Iterator<Item = usize>) {
        list.for_each(|item| self.items.push(item as u32));
        self.starts.push(self.items.len() as u32);
    }

    #[inline]
    pub(super) fn of(&self, list: usize) -> impl Iterator<Item = usize> + Clone {
        let (start, end) = (self.starts[list] as usize, self.starts[list + 1] as usize);
        self.items[start..end].iter().map(|&item| item as usize)
    }

    /// For each number below `count`, the lists that have it, in order.
    pub(super) fn inverted(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 1];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (1..=count).for_each(|at| starts[at] += starts[at - 1]);
        // Each is now the end of its list, and moves to the start as that is filled from the back.
        let mut items = vec![0; self.items.len()];
        for list in (0..self.len()).rev() {
            for item in self.of(list) {
                starts[item] -= 1;
                items[starts[item] as usize] = list as u32;
            }
        }
        Self { starts, items }
    }
}
