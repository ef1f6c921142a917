//! The `whydoku` command.

fn main() {}
