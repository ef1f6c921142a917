//! Backtracking: solutions and their count.
