//! A step of the scale's solve, before anyone asks for its words or its proof.

use super::aligned::Exclusion;
use super::bug::Bug;
use super::chain::Chain;
use super::loops::UniqueLoop;
use super::wings::Wing;
use crate::grid::{Candidate, House};
use crate::step::{Deduction, Effect};

pub(super) struct Found {
    /// In tenths.
    pub(super) cost: u8,
    pub(super) effect: Effect,
    pub(super) basis: Basis,
}

pub(super) enum Basis {
    Catalogue(Deduction),
    /// A pattern that leaves a digit one place in a house. Only that digit is placed.
    Direct(Deduction, House, Candidate),
    Wing(Wing),
    Loop(UniqueLoop),
    Bug(Bug),
    Aligned(Exclusion),
    Chain(Chain),
}

impl Found {
    pub(super) fn catalogued(cost: u8, deduction: Deduction) -> Self {
        Self { cost, effect: deduction.effect, basis: Basis::Catalogue(deduction) }
    }
}

impl From<Chain> for Found {
    fn from(chain: Chain) -> Self {
        Self { cost: chain.cost(), effect: chain.effect(), basis: Basis::Chain(chain) }
    }
}
