//! What an exocet asks of a person.

use whydoku_grid::Grid;

use super::{Argument, Exocet, Finding, Reason};
use crate::step::cost::WORDS_TO_RECALL;
use crate::step::pattern::forcing::Forcing;
use crate::step::{Cost, Effect};

impl Cost for Exocet {
    fn words(&self, grid: &Grid, effect: &Effect) -> usize {
        let finding = |finding: &Finding| match finding.reason {
            Reason::NotInBase | Reason::NotInTargets => 22,
            reason if reason.mirrored_target().is_some() => 45,
            _ => 36,
        };
        let pattern =
            if self.is_known { WORDS_TO_RECALL } else { 112 + 5 * self.junior.digits.len() };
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

impl Exocet {
    fn net(&self) -> Option<&Forcing> {
        if let Argument::Net(net) = &self.argument { Some(net) } else { None }
    }
}
