//! A square table of bits: a relation between the nodes of a graph.

const WORD: usize = u128::BITS as usize;

#[derive(Clone)]
pub(super) struct Matrix {
    size: usize,
    width: usize,
    words: Vec<u128>,
}

impl Matrix {
    pub(super) fn new(size: usize) -> Self {
        let width = size.div_ceil(WORD);
        Self { size, width, words: vec![0; size * width] }
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[u128] {
        &self.words[row * self.width..][..self.width]
    }

    /// Relates the two nodes both ways.
    #[inline]
    pub(super) fn join(&mut self, one: usize, other: usize) {
        self.words[one * self.width + other / WORD] |= 1 << (other % WORD);
        self.words[other * self.width + one / WORD] |= 1 << (one % WORD);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// A step by this relation, which is symmetric, followed by a step by `next`.
    pub(super) fn then(&self, next: &Self) -> Self {
        let mut product = Self::new(self.size);
        for middle in 0..self.size {
            let onward = next.row(middle);
            if onward.iter().any(|&word| word != 0) {
                for start in members(self.row(middle).iter().copied()) {
                    let row = &mut product.words[start * self.width..][..self.width];
                    row.iter_mut().zip(onward).for_each(|(word, more)| *word |= more);
                }
            }
        }
        product
    }

    pub(super) fn combined(&self, other: &Self, combine: impl Fn(u128, u128) -> u128) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(&a, &b)| combine(a, b)).collect();
        Self { words, ..*self }
    }

    /// The related pairs, each once.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.size).flat_map(|row| {
            let columns = members(self.row(row).iter().copied());
            columns.filter(move |&column| row <= column).map(move |column| (row, column))
        })
    }
}

/// The positions of the set bits of a row.
#[inline]
pub(super) fn members(mut words: impl Iterator<Item = u128>) -> impl Iterator<Item = usize> {
    let (mut word, mut end) = (0_u128, 0);
    std::iter::from_fn(move || {
        while word == 0 {
            (word, end) = (words.next()?, end + WORD);
        }
        let member = end - WORD + word.trailing_zeros() as usize;
        word &= word - 1;
        Some(member)
    })
}
