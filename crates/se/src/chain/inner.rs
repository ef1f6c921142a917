//! A chain as it serves inside another ("Patterns and nested chains" in `docs/se-scale.md`).

use std::rc::Rc;

use whydoku_grid::Candidate;

use super::hint::Hint;
use super::remaining::{Premise, Remaining};
use crate::row::ChainRow;

/// A chain on the working grid of another.
pub(super) struct InnerChain {
    pub(super) row: ChainRow,
    /// The working grid, to whose graph `hint` refers.
    pub(super) position: Rc<Remaining>,
    pub(super) hint: Hint,
    pub(super) removals: Vec<Candidate>,
    pub(super) premises: Vec<Premise>,
    /// A hash of its nodes. An inner chain that a hint uses twice adds its complexity only once,
    /// and this tells whether two are the same.
    pub(super) identity: u64,
}

pub(super) type InnerChains = Rc<[Rc<InnerChain>]>;
