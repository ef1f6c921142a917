//! A step told only so far: where to look, which technique, the pattern, the result.

use super::{Voice, say};
use crate::grid::{CellSet, DigitSet, HouseSet};
use crate::solve::Level;
use crate::step::{Family, Role, Step};

/// More houses than this are no help as a place to look.
const MOST_HOUSES: usize = 4;

impl Step {
    /// The words for the step at a hint's level.
    pub fn explain_up_to(&self, level: Level, voice: Voice) -> String {
        let (houses, technique) = (self.focus(), self.technique());
        let digits: DigitSet = self.highlights().candidates.iter().map(|lit| lit.digit).collect();
        match (level, digits.single().filter(|_| technique.family() != Family::Singles)) {
            (Level::Where, _) => say!(voice, "level-where", houses),
            (Level::Technique, Some(digit)) => {
                say!(voice, "level-technique-digit", houses, technique, digit)
            }
            (Level::Technique, None) => say!(voice, "level-technique", houses, technique),
            (Level::Pattern, _) => self.outline(voice),
            (Level::Result, _) => self.explain(voice),
        }
    }

    /// Where to look: the pattern's own houses, a house that holds it, or the box where it starts.
    pub(crate) fn focus(&self) -> HouseSet {
        let lit = self.highlights();
        let own: HouseSet =
            lit.houses.iter().filter(|it| it.role == Role::Base).map(|it| it.house).collect();
        if (1..=MOST_HOUSES).contains(&own.len()) {
            return own;
        }
        let base = lit.cells.iter().filter(|it| it.role != Role::Blocker).map(|it| it.cell);
        let mut cells: Vec<_> = base.chain(lit.candidates.iter().map(|it| it.cell)).collect();
        if cells.is_empty() {
            cells.extend(self.deduction.effect.targets().cells().first());
        }
        let boxes: HouseSet = cells.iter().map(|cell| cell.block()).collect();
        let holder = cells.iter().copied().collect::<CellSet>().common_houses().iter().last();
        match holder {
            Some(house) => HouseSet::of(house),
            None if boxes.len() < MOST_HOUSES => boxes,
            None => HouseSet::of(cells[0].block()),
        }
    }
}
