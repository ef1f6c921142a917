//! N sets in n places: the one idea behind naked subsets, hidden subsets and basic fish.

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
    let size = size as u32;
    let fits = |&index: &usize| (2..=size).contains(&sets[index].count_ones());
    let usable = (0..9).filter(fits).fold(0, |usable, index| usable | 1 << index);
    extend(sets, size, usable, (0, 0), &mut visit)
}

fn extend(
    sets: &[u16; 9],
    size: u32,
    mut usable: u16,
    (chosen, members): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    if chosen.count_ones() == size {
        return if members.count_ones() == size { visit(chosen, members) } else { GO_ON };
    }
    while (chosen | usable).count_ones() >= size {
        let index = usable.trailing_zeros();
        usable &= usable - 1;
        let members = members | sets[index as usize];
        if members.count_ones() <= size {
            extend(sets, size, usable, (chosen | 1 << index, members), visit)?;
        }
    }
    GO_ON
}

/// The positions of the set bits of a mask.
pub(crate) fn indices(mask: u16) -> impl Iterator<Item = usize> {
    (0..9).filter(move |index| mask >> index & 1 == 1)
}
