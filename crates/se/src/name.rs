//! What the scale calls its steps, and what it charges for them.

use whydoku_techniques::step::Technique;
use whydoku_techniques::step::pattern::deadly::Escape;

use super::row::{ChainRow, Kind};

/// The scale's name for a step, which is often narrower than the catalogue's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeName {
    Catalogue(Technique),
    /// A pattern that leaves a hidden single.
    Direct(Technique),
    /// A unique loop of more than four cells.
    Loop {
        cells: usize,
        type_number: u8,
    },
    AlignedPair,
    AlignedTriplet,
    XCycle,
    YCycle,
    Cycle,
    ForcingXChain,
    ForcingChain,
    Branching(ChainRow, Kind),
}

/// A step's place on the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub tenths: u8,
    pub name: SeName,
}

impl Difficulty {
    /// Where the scale's techniques find nothing.
    pub const STUCK: Self = Self { tenths: 200, name: SeName::Catalogue(Technique::Backtracking) };
}

/// The usual number of a type of deadly pattern.
pub(super) fn type_number(escape: Escape) -> u8 {
    match escape {
        Escape::OneCell => 1,
        Escape::OneDigit => 2,
        Escape::NakedSubset { .. } | Escape::HiddenSubset { .. } => 3,
        Escape::Confined { .. } => 4,
    }
}
