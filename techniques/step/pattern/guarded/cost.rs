//! What an impossible pattern and the use of its guardians ask of a person.

use whydoku_grid::Grid;

use super::{Guarded, Impossible, Tentacle, Usage};
use crate::step::cost::WORDS_TO_RECALL;
use crate::step::pattern::chain::words_for_link;
use crate::step::pattern::forcing::Forcing;
use crate::step::{Cost, Effect};

impl Cost for Guarded {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let pattern = match self.pattern {
            _ if self.is_known => WORDS_TO_RECALL,
            Impossible::Tridagon { .. } => 205,
            Impossible::Oddagon { .. } | Impossible::Rectangle { .. } => 68,
            Impossible::BrokenWing { .. } => 80,
            Impossible::StarvedFish { .. } => 52,
        };
        let chain = |tentacle: &Tentacle| match tentacle.links[..] {
            [] => 4,
            _ => 10 + tentacle.links.iter().map(words_for_link).sum::<usize>(),
        };
        let usage = match &self.usage {
            Usage::Direct => 7,
            Usage::Subset { .. } => 38,
            Usage::Confined { .. } => 26,
            Usage::Chains(tentacles) => 10 + tentacles.iter().map(chain).sum::<usize>(),
            Usage::Net(net) => net.words(grid, effect),
        };
        pattern + 6 + 3 * self.guardians.len() + usage
    }

    fn links(&self) -> usize {
        match &self.usage {
            Usage::Chains(tentacles) => tentacles.iter().map(|it| it.links.len()).sum(),
            _ => self.net().map_or(0, Cost::links),
        }
    }

    fn is_nested(&self) -> bool {
        self.net().is_some_and(Cost::is_nested)
    }
}

impl Guarded {
    fn net(&self) -> Option<&Forcing> {
        if let Usage::Net(net) = &self.usage { Some(net) } else { None }
    }
}
