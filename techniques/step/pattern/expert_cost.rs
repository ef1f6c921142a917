//! About how many words the experts' patterns take.

use whydoku_grid::Grid;

use super::balance::{Balance, Sector};
use super::exocet::{Argument, Exocet, Finding, Reason};
use super::forcing::Forcing;
use super::guarded::{Guarded, Impossible, Tentacle, Usage};
use crate::step::Effect;
use crate::step::cost::{Cost, words_for_link};

/// The sentence that recalls a tridagon or an exocet.
const RECALL: usize = 20;

impl Cost for Balance {
    fn words(&self, _: &Grid, _: &Effect) -> usize {
        let list = |sectors: &[Sector]| sectors.iter().map(|it| 8 + it.digits.len()).sum::<usize>();
        match self {
            Self::SkLoop(ring) => 95 + list(&ring.joints),
            Self::Msls { sectors, .. } => 90 + list(sectors),
            Self::Fireworks(fireworks) => 25 + 85 * fireworks.len(),
            Self::AlmostLocked(pattern) => 65 + 12 * pattern.digits.len(),
        }
    }
}

impl Guarded {
    fn net(&self) -> Option<&Forcing> {
        if let Usage::Net(net) = &self.usage { Some(net) } else { None }
    }
}

impl Cost for Guarded {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let pattern = match self.pattern {
            _ if self.is_known => RECALL,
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

impl Exocet {
    fn net(&self) -> Option<&Forcing> {
        if let Argument::Net(net) = &self.argument { Some(net) } else { None }
    }
}

impl Cost for Exocet {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let finding = |finding: &Finding| match finding.reason {
            Reason::NotInBase | Reason::NotInTargets => 22,
            reason if reason.mirrored_target().is_some() => 45,
            _ => 36,
        };
        let pattern = if self.is_known { RECALL } else { 112 + 5 * self.junior.digits.len() };
        pattern
            + match &self.argument {
                Argument::Findings(findings) => findings.iter().map(finding).sum(),
                Argument::Double(_) => 115,
                Argument::Net(net) => net.words(grid, effect),
            }
    }

    fn links(&self) -> usize {
        self.net().map_or(0, Cost::links)
    }

    fn is_nested(&self) -> bool {
        self.net().is_some_and(Cost::is_nested)
    }
}
