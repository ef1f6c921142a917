//! The pipeline: which technique comes when, and what is done with its steps.

mod order;
mod pipeline;
mod slice;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use pipeline::Pipeline;
pub(crate) use slice::prune;
pub use solver::Solver;
