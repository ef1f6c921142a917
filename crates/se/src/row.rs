//! The rows of the scale that are chains.

use whydoku_techniques::step::Technique::{self, *};

/// A kind of chain. Each is tried only when all before it find nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ChainRow {
    /// Cycles and forcing chains.
    Linear,
    Nishio,
    Multiple,
    Dynamic,
    /// Dynamic, helped by intersections, pairs and X-Wings.
    Plus,
    NestedLinear,
    NestedMultiple,
    NestedDynamic,
    NestedTwice,
}

impl ChainRow {
    /// The rating of the row's simplest hints, in tenths.
    pub(super) const fn base(self) -> u8 {
        match self {
            Self::Linear => 65,
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic => 85,
            Self::Plus => 90,
            Self::NestedLinear => 95,
            Self::NestedMultiple => 100,
            Self::NestedDynamic => 105,
            Self::NestedTwice => 110,
        }
    }

    /// The techniques of the catalogue as which the row's hints are told.
    pub(super) const fn techniques(self) -> &'static [Technique] {
        match self {
            Self::Linear => &[ContinuousLoop, XChain, DiscontinuousLoop],
            Self::Nishio => &[Nishio],
            Self::Multiple => &[CellForcingChain, HouseForcingChain],
            Self::Dynamic | Self::Plus => &[ForcingNet],
            _ => &[NestedForcingNet],
        }
    }

    /// The chains that a stalled exploration may call on, in order.
    pub(super) const fn inner(self) -> &'static [Self] {
        match self {
            Self::NestedLinear => &[Self::Linear],
            Self::NestedMultiple => &[Self::Linear, Self::Multiple],
            Self::NestedDynamic => &[Self::Dynamic],
            Self::NestedTwice => &[Self::Dynamic, Self::NestedLinear],
            _ => &[],
        }
    }
}

/// What a branching hint goes through, in the order in which the kinds win ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A candidate on and off.
    Double,
    /// The digits of a cell.
    Cell,
    /// The places of a digit in a house.
    Region,
    /// One assumption that fails.
    Contradiction,
}
