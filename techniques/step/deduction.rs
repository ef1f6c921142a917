use whydoku_check::proof::Proof;
use whydoku_check::{Flaw, Premises, Replay, Statement};
use whydoku_grid::Grid;

use super::pattern::chain::words_for_sets;
use super::pattern::exocet::Exocet;
use super::pattern::guarded::{Guarded, Impossible};
use super::pattern::guess::Guess;
use super::{Effect, Family, Pattern, Technique};

/// What a technique finds: a pattern, and what follows from it.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub pattern: Pattern,
    pub effect: Effect,
}

impl Deduction {
    pub fn proof(&self, grid: &Grid) -> Proof {
        match self.pattern {
            Pattern::Guess(Guess::Chosen) => Proof::Choice(true),
            _ => Proof::Rules(self.pattern.shape().proof(grid, &self.effect)),
        }
    }

    /// Asks the independent checker whether `proof` shows the effect in `grid`.
    pub fn check(&self, grid: &Grid, proof: &Proof) -> Result<(), Flaw> {
        let premises = Premises {
            givens: grid.givens(),
            placed: grid.placed(),
            struck: grid.struck().iter().collect(),
            marks_are_puzzle: false,
        };
        Replay::new(&premises)?.apply(&Statement {
            placements: &self.effect.placements.in_reading_order(),
            eliminations: &self.effect.eliminations.in_reading_order(),
            assumes_unique: self.technique.assumes_unique(),
            proof,
        })
    }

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

    /// The same deduction as a later step would tell it, if it has a pattern to recall.
    pub fn recalled(&self) -> Option<Self> {
        let pattern = match &self.pattern {
            Pattern::Guarded(guarded) if matches!(guarded.pattern, Impossible::Tridagon { .. }) => {
                Guarded { is_known: true, ..guarded.clone() }.into()
            }
            Pattern::Exocet(exocet) => Exocet { is_known: true, ..exocet.clone() }.into(),
            _ => return None,
        };
        Some(Self { pattern, ..*self })
    }
}
