//! What a chain, and any other pattern made of links, asks of a person.

use whydoku_grid::Grid;

use super::{Basis, Chain, Ending, Link};
use crate::step::{Cost, Effect};

impl Cost for Chain {
    fn words(&self, _: &Grid, effect: &Effect) -> usize {
        let one_way: usize = self.links.iter().map(words_for_link).sum();
        let groups = (self.first().cells | self.last().cells).len().saturating_sub(2);
        match self.ending {
            Ending::Open if self.first().digit == self.last().digit => one_way + 26 + 3 * groups,
            Ending::Open => one_way + 14 + 21 * effect.eliminations.len() + 2 * groups,
            Ending::Mirrored => 66 + 3 * self.links.len(),
            Ending::Loop => 2 * one_way + 5 + 12 * effect.eliminations.digits().len(),
            Ending::Refutes(_) => one_way + 25,
            Ending::Proves => one_way + 5,
        }
    }

    fn links(&self) -> usize {
        self.links.len()
    }

    fn obscurity(&self) -> usize {
        // A chain that ends in a candidate which it has supposed false reads as circular.
        let is_circular = self.ending == Ending::Open
            && self.first().candidates().intersects(&self.last().candidates());
        obscurity_of_sets(&self.links) + if is_circular { 30 } else { 0 }
    }
}

/// A line that rules out the start of the link, and one that arrives at its end.
pub(crate) fn words_for_link(link: &Link) -> usize {
    let for_group = |cells: usize| if cells > 1 { cells + 1 } else { 0 };
    let strong = match link.basis {
        Basis::Cell(_) => 8,
        Basis::House(_) => 14,
        Basis::Set(set) => 16 + 2 * set.cells.len(),
        Basis::SetAndCell(set, _) => 22 + 2 * set.cells.len(),
    };
    11 + for_group(link.from.cells.len()) + strong + for_group(link.to.cells.len())
}

/// The list of the sets with which an argument about almost locked sets opens.
pub(crate) fn words_for_sets(links: &[Link]) -> usize {
    let of_set = |link: &Link| link.set().map_or(4, |set| 5 + 2 * set.cells.len());
    27 + links.iter().map(of_set).sum::<usize>()
}

/// Large sets are countless, so the right one is far harder to find than its words suggest.
pub(crate) fn obscurity_of_sets(links: &[Link]) -> usize {
    links.iter().filter_map(Link::set).map(|set| 3 * (set.cells.len() - 1).pow(2)).sum()
}
