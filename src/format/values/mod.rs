//! JSON as a tree of values, and the cells that are spelled in it. Documents and links share it.

pub(super) mod cells;
mod node;
pub(super) mod parser;

pub(super) use node::JsonNode;
