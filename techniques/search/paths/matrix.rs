//! A table of bits: a relation between the nodes of a graph.

use super::lists::Lists;

/// What fits a vector register on any processor.
type Block = [u64; BLOCK];
const BLOCK: usize = 2;
/// The most blocks of a row that are worked on at once. A wider row is cut into strips.
const WIDEST: usize = 6;
const STRIP: usize = 4;
const WORD: usize = u64::BITS as usize;

#[derive(Clone)]
pub(super) struct Matrix {
    /// The blocks in a row.
    width: usize,
    blocks: Vec<Block>,
}

impl Matrix {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(BLOCK * WORD).max(1);
        let width = if width > WIDEST { width.next_multiple_of(STRIP) } else { width };
        Self { width, blocks: vec![[0; BLOCK]; rows * width] }
    }

    fn rows(&self) -> usize {
        self.blocks.len() / self.width
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u64] {
        self.blocks[row * self.width..][..self.width].as_flattened()
    }

    #[inline]
    pub(super) fn has(&self, row: usize, column: usize) -> bool {
        self.row(row)[column / WORD] >> (column % WORD) & 1 == 1
    }

    #[inline]
    pub(super) fn set(&mut self, row: usize, column: usize) {
        self.blocks.as_flattened_mut()[row * self.width * BLOCK + column / WORD] |=
            1 << (column % WORD);
    }

    /// Relates the two nodes both ways.
    #[inline]
    pub(super) fn join(&mut self, one: usize, other: usize) {
        self.set(one, other);
        self.set(other, one);
    }

    /// Row by row, the union of the rows of this one that `lists` names.
    pub(super) fn unions(&self, lists: &Lists) -> Self {
        self.folded(lists, 0, |all, word| all | word)
    }

    /// Row by row, what the rows that `lists` names have in common.
    pub(super) fn intersections(&self, lists: &Lists) -> Self {
        self.folded(lists, u64::MAX, |all, word| all & word)
    }

    /// Combines the rows of each list. Each usual width gets a copy of the loop, in which the width
    /// is a constant and a whole row stays in registers.
    fn folded(&self, lists: &Lists, start: u64, combine: impl Fn(u64, u64) -> u64 + Copy) -> Self {
        let mut blocks = Vec::with_capacity(lists.len() * self.width);
        let rows = &mut blocks;
        match self.width {
            1 => self.fold::<1>(lists, rows, start, combine),
            2 => self.fold::<2>(lists, rows, start, combine),
            3 => self.fold::<3>(lists, rows, start, combine),
            4 => self.fold::<4>(lists, rows, start, combine),
            5 => self.fold::<5>(lists, rows, start, combine),
            6 => self.fold::<6>(lists, rows, start, combine),
            _ => self.fold::<STRIP>(lists, rows, start, combine),
        }
        Self { blocks, ..*self }
    }

    /// Adds a row to `rows` for each list. The width must be a multiple of `BLOCKS`.
    fn fold<const BLOCKS: usize>(
        &self,
        lists: &Lists,
        rows: &mut Vec<Block>,
        start: u64,
        combine: impl Fn(u64, u64) -> u64,
    ) {
        let (strips, width) = (self.blocks.as_chunks::<BLOCKS>().0, self.width / BLOCKS);
        for row in 0..lists.len() {
            for strip in 0..width {
                let mut all = [[start; BLOCK]; BLOCKS];
                for other in lists.of(row) {
                    for ([a, b], more) in all.iter_mut().zip(&strips[other * width + strip]) {
                        (*a, *b) = (combine(*a, more[0]), combine(*b, more[1]));
                    }
                }
                rows.extend_from_slice(&all);
            }
        }
    }

    /// Adds the pairs of `other`, and says whether this one had any that `other` lacks.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        let mut own = 0;
        for (word, known) in
            self.blocks.as_flattened_mut().iter_mut().zip(other.blocks.as_flattened())
        {
            own |= *word & !known;
            *word |= known;
        }
        own != 0
    }

    /// Takes out the pairs that `other` has too, and lists each once. Both must be symmetric.
    pub(super) fn take_common(&mut self, other: &Self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for (at, (own, [a, b])) in self.blocks.iter_mut().zip(&other.blocks).enumerate() {
            let common = [own[0] & a, own[1] & b];
            if common[0] | common[1] != 0 {
                *own = [own[0] & !a, own[1] & !b];
                let (row, first) = (at / self.width, at % self.width * BLOCK * WORD);
                let columns = members(common.into_iter()).map(|column| first + column);
                pairs.extend(columns.filter(|&column| row <= column).map(|column| (row, column)));
            }
        }
        pairs
    }

    /// The columns of each row.
    pub(super) fn to_lists(&self) -> Lists {
        let mut lists = Lists::with_capacity(self.rows(), 12 * self.rows());
        (0..self.rows()).for_each(|row| lists.push(members(self.row(row).iter().copied())));
        lists
    }
}

/// The positions of the set bits of a row.
#[inline]
pub(super) fn members(mut words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let (mut word, mut end) = (0_u64, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (word, end) = (words.next()?, end + WORD);
        }
        let member = end - WORD + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}
