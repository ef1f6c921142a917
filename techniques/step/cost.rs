//! What a step asks of a person: words to read, and a pattern to find.
//!
//! The search for a short path weighs thousands of steps and tells few of them, so it works
//! from estimates. A test holds each estimate to the English text.

use whydoku_check::proof::Constraint;
use whydoku_grid::{Grid, HouseKind, HouseSet};

use super::pattern::aligned::Aligned;
use super::pattern::als::Als;
use super::pattern::chain::{Basis, Chain, Ending, Link};
use super::pattern::colouring::{ColourVerdict, Colouring};
use super::pattern::deadly::{Deadly, Escape, Frame};
use super::pattern::fish::Fish;
use super::pattern::forcing::{Branch, Forcing, Inference};
use super::pattern::guess::Guess;
use super::pattern::intersection::Intersection;
use super::pattern::one_digit::OneDigit;
use super::pattern::single::Single;
use super::pattern::subset::Subset;
use super::pattern::template::Template;
use super::pattern::wing::Wing;
use super::{Deduction, Effect, Family, Pattern};

/// What every pattern says of its own size.
pub trait Cost {
    /// About how many words its reason takes, without the closing list of results.
    fn words(&self, grid: &Grid, effect: &Effect) -> usize;

    /// The placements or strong links in its argument, if it is built of those.
    fn links(&self) -> usize {
        0
    }

    /// What makes it harder to find than others of its technique, counted as so many words.
    fn obscurity(&self) -> usize {
        0
    }

    /// Whether it makes a supposition within a supposition.
    fn is_nested(&self) -> bool {
        false
    }
}

impl Deduction {
    /// About how many words it takes to tell in `grid`.
    pub fn words(&self, grid: &Grid) -> usize {
        let targets = self.effect.targets();
        let results = targets.len() + 3 * targets.digits().len();
        let preamble = match &self.pattern {
            Pattern::Chain(chain) if self.technique.family() == Family::AlmostLockedSets => {
                // An ALS-XZ also says which digits its X and Z are.
                words_for_sets(&chain.links) + if chain.links.len() == 2 { 28 } else { 0 }
            }
            _ => 0,
        };
        preamble + self.pattern.shape().words(grid, &self.effect) + results
    }
}

impl Cost for Single {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        if matches!(self, Self::FullHouse(..)) { 17 } else { 22 }
    }
}

impl Cost for Intersection {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        39
    }
}

impl Cost for Subset {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        if self.hidden { 24 + 2 * self.cells.len() } else { 27 + 2 * self.cells.len() }
    }
}

impl Cost for Fish {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        let fins = if self.fins.is_empty() { 0 } else { 40 + self.fins.len() };
        let is_one_kind_of_line = |houses: HouseSet| {
            [HouseKind::Row, HouseKind::Column]
                .iter()
                .any(|&kind| houses.iter().all(|it| it.kind() == kind))
        };
        let is_mixed = !is_one_kind_of_line(self.base) || !is_one_kind_of_line(self.cover);
        32 + 2 * self.base.len() + fins + if is_mixed { 23 + 11 * self.base.len() } else { 0 }
    }
}

impl Cost for OneDigit {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        if self.strands.iter().all(|strand| strand.cells().len() == 2) { 64 } else { 56 }
    }
}

impl Cost for Wing {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        match self {
            Self::Pivoted(wing) => 70 + 4 * wing.pivot_digits.len(),
            Self::Bridged(_) => 75,
            Self::Bent(_) => 102,
        }
    }
}

impl Cost for Deadly {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        let frame = match &self.frame {
            Frame::Loop { cells, .. } if cells.len() > 4 => 60 + 2 * cells.len(),
            Frame::Loop { .. } => 58,
            Frame::Avoidable { .. } => 70,
            Frame::Grave(_) => 50,
        };
        let escape = match self.escape {
            Escape::OneCell => 15,
            Escape::OneDigit => 38,
            Escape::NakedSubset { cells, .. } | Escape::HiddenSubset { cells, .. } => {
                60 + 4 * cells.len()
            }
            Escape::Confined { houses, .. } => 36 + 17 * houses.len(),
        };
        frame + escape
    }
}

impl Cost for Colouring {
    fn words(&self, _: &Grid, effect: &Effect) -> usize {
        let is_medusa = self.cluster.members().digits().len() > 1;
        let sightings = self.jaws().map_or(0, |_| effect.eliminations.len());
        match self.verdict {
            _ if is_medusa => 62 + 12 * self.links() + 12 * sightings,
            ColourVerdict::Bridge(_) | ColourVerdict::Pincer(_) => {
                122 + 4 * self.links() + 5 * sightings
            }
            _ => 80 + 4 * self.links() + 5 * sightings,
        }
    }

    fn links(&self) -> usize {
        self.cluster.links.len() + self.second_cluster().map_or(0, |other| other.links.len())
    }
}

/// The list of the sets with which an argument about almost locked sets opens.
fn words_for_sets(links: &[Link]) -> usize {
    let of_set = |link: &Link| link.set().map_or(4, |set| 5 + 2 * set.cells.len());
    27 + links.iter().map(of_set).sum::<usize>()
}

/// A line that rules out the start of the link, and one that arrives at its end.
pub(super) fn words_for_link(link: &Link) -> usize {
    let for_group = |cells: usize| if cells > 1 { cells + 1 } else { 0 };
    let strong = match link.basis {
        Basis::Cell(_) => 8,
        Basis::House(_) => 14,
        Basis::Set(set) => 16 + 2 * set.cells.len(),
        Basis::SetAndCell(set, _) => 22 + 2 * set.cells.len(),
    };
    11 + for_group(link.from.cells.len()) + strong + for_group(link.to.cells.len())
}

/// Large sets are countless, so the right one is far harder to find than its words suggest.
fn obscurity_of_sets(links: &[Link]) -> usize {
    links.iter().filter_map(Link::set).map(|set| 3 * (set.cells.len() - 1).pow(2)).sum()
}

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
        obscurity_of_sets(&self.links)
    }
}

impl Cost for Als {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        match self {
            Self::Blossom(blossom) => {
                let petals: usize = blossom.petals.iter().map(words_for_link).sum();
                words_for_sets(&blossom.petals) + petals + 42
            }
            Self::SueDeCoq(pattern) => 84 + 4 * pattern.cells().len(),
        }
    }

    fn obscurity(&self) -> usize {
        match self {
            Self::Blossom(blossom) => obscurity_of_sets(&blossom.petals),
            Self::SueDeCoq(pattern) => pattern.cells().len().pow(2),
        }
    }
}

impl Cost for Aligned {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let cases = |target| 16 + 14 * self.combinations(grid, target).len();
        40 + 8 * self.excluders.len() + effect.eliminations.iter().map(cases).sum::<usize>()
    }
}

impl Cost for Forcing {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let branches = self.branches().iter().map(|branch| words_for_branch(branch, grid));
        let frame = match self {
            Self::Contradiction(_) => 17,
            Self::Cases(..) | Self::EitherWay(_) => {
                20 + self.branches().len() * (12 + effect.eliminations.len())
            }
        };
        frame + branches.sum::<usize>()
    }

    fn links(&self) -> usize {
        let inferences = self.branches().iter().flat_map(|branch| &branch.inferences);
        let links = inferences.map(|inference| match inference {
            Inference::Single(..) => 1,
            Inference::DeadEnd(_) => 0,
            Inference::Inner(inner) => inner.pattern.shape().links().max(1),
        });
        self.branches().len() + links.sum::<usize>()
    }

    fn is_nested(&self) -> bool {
        let mut inferences = self.branches().iter().flat_map(|branch| &branch.inferences);
        inferences.any(|inference| match inference {
            Inference::Inner(inner) => matches!(inner.pattern, Pattern::Forcing(_)),
            Inference::Single(..) | Inference::DeadEnd(_) => false,
        })
    }
}

/// Each line names a cause for the candidates that its constraint has lost, and in a house one
/// cause often accounts for two.
fn words_for_branch(branch: &Branch, grid: &Grid) -> usize {
    let line = |truth: Constraint, kept: usize| {
        let lost = truth.open_in(grid).len().saturating_sub(kept);
        match truth {
            Constraint::Cell(_) => 7 + 7 * lost,
            _ => 14 + 5 * lost,
        }
    };
    let words = branch.inferences.iter().map(|inference| match inference {
        Inference::Single(truth, _) => line(*truth, 1),
        Inference::DeadEnd(truth) => line(*truth, 0) - 1,
        // A net sets out its tridagon once, however often it uses it.
        Inference::Inner(inner) => match inner.recalled() {
            Some(recalled) => recalled.words(grid),
            None => inner.words(grid),
        },
    });
    words.sum()
}

impl Cost for Template {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        90 + 20 * self.groundwork.len()
    }

    /// Nobody lists the layouts of a digit by hand.
    fn obscurity(&self) -> usize {
        200
    }
}

impl Cost for Guess {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        26
    }

    /// Its words give no reason, so any argument is better.
    fn obscurity(&self) -> usize {
        100_000
    }
}
