//! N sets in n places: the one idea behind naked subsets, hidden subsets and basic fish.

use whydoku_grid::{Digit, DigitSet, count_of_nine};

use super::{Flow, GO_ON};

/// Visits each choice of `size` of the nine `sets` that have only `size` members between them.
///
/// The sets, the choice and the members are all bit masks. A set with fewer than two members is
/// solved or is a single, and is never chosen.
pub(crate) fn each_locked_set(
    sets: &[u16; 9],
    size: usize,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |&index: &usize| (2..=size).contains(&count_of_nine(sets[index]));
    let usable = (0..9).filter(fits).fold(0, |usable, index| usable | 1 << index);
    extend(sets, size, usable, (0, 0), &mut visit)
}

fn extend(
    sets: &[u16; 9],
    size: usize,
    mut usable: u16,
    (chosen, members): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    if count_of_nine(chosen) == size {
        return if count_of_nine(members) == size { visit(chosen, members) } else { GO_ON };
    }
    while count_of_nine(chosen | usable) >= size {
        let index = usable.trailing_zeros();
        usable &= usable - 1;
        let members = members | sets[index as usize];
        if count_of_nine(members) <= size {
            extend(sets, size, usable, (chosen | 1 << index, members), visit)?;
        }
    }
    GO_ON
}

/// The positions of the set bits of a mask.
#[inline]
pub(crate) fn indices(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}
