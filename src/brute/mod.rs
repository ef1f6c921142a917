//! Backtracking: solutions and their count.

use crate::grid::{Candidate, Digit, Grid, House, Puzzle, Solution};

/// How many solutions there are, with up to two of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Solution),
    Many(Solution, Solution),
}

/// Where a search may start: the givens of a puzzle, or a grid with its struck candidates.
pub(crate) trait Start {
    fn grid(&self) -> Option<Grid>;
}

impl Start for Puzzle {
    fn grid(&self) -> Option<Grid> {
        self.repeats().is_empty().then(|| Grid::new(self))
    }
}

impl Start for Grid {
    fn grid(&self) -> Option<Grid> {
        self.digits().repeats().is_empty().then(|| self.clone())
    }
}

/// A solution, the same one on every machine.
pub(crate) fn solve(start: &impl Start) -> Option<Solution> {
    let mut first = None;
    search(&start.grid()?, &mut |solution| first.replace(solution).is_some());
    first
}

/// Whether there are no solutions, one or several.
pub(crate) fn solutions(start: &impl Start) -> Solutions {
    let mut found = Vec::new();
    if let Some(grid) = start.grid() {
        search(&grid, &mut |solution| {
            found.push(solution);
            found.len() < 2
        });
    }
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Many(first, second),
    }
}

/// The number of solutions, or `limit` if there are more.
pub(crate) fn count(start: &impl Start, limit: u64) -> u64 {
    let mut count = 0;
    if let Some(grid) = start.grid().filter(|_| limit > 0) {
        search(&grid, &mut |_| {
            count += 1;
            count < limit
        });
    }
    count
}

/// Shows `wants_more` each solution, and returns false as soon as it does.
fn search(grid: &Grid, wants_more: &mut impl FnMut(Solution) -> bool) -> bool {
    let Some(choices) = fewest_choices(grid) else {
        return wants_more(Solution::from_values(*grid.digits().values()));
    };
    choices.into_iter().all(|choice| {
        let mut next = grid.clone();
        next.place(choice);
        search(&next, wants_more)
    })
}

fn fewest_choices(grid: &Grid) -> Option<Vec<Candidate>> {
    let cell = grid.empty_cells().iter().min_by_key(|&cell| grid.candidates(cell).len())?;
    let mut best: Vec<_> = grid.candidates(cell).iter().map(|d| Candidate::new(cell, d)).collect();
    for digit in Digit::all() {
        if best.len() < 2 {
            break;
        }
        let placed = grid.holding(digit);
        for house in House::all().filter(|house| !house.cells().intersects(placed)) {
            let places = grid.places_in(house, digit);
            if places.len() < best.len() {
                best = places.iter().map(|cell| Candidate::new(cell, digit)).collect();
            }
        }
    }
    Some(best)
}
