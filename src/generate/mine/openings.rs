//! Finds examples of the patterns that random puzzles all but never have. A tridagon is planted,
//! and the others are carried away from a well-known puzzle a few givens at a time.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use whydoku_brute as brute;
use whydoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, HouseKind};
use whydoku_techniques as techniques;
use whydoku_techniques::search::{Goal, View};

use super::{fresh_random, read, timer, write};
use crate::Solver;
use crate::catalogue::{Grade, Technique};
use crate::explain::Voice;
use crate::generate::draft::Draft;
use crate::generate::{Random, Symmetry};
use crate::puzzle::Puzzle;
use crate::step::Step;

const KEPT: usize = 4;
/// An example differs in this many cells from its seed, and from every other example.
const DISTANCE: usize = 6;

fn stalled(mut grid: Grid, ceiling: Grade) -> Grid {
    let pipeline = Solver::new().pipeline(true).narrowed(|technique| technique.grade() <= ceiling);
    while let Some(found) = pipeline.deduce(&grid) {
        found.effect.apply(&mut grid);
    }
    grid
}

/// The first step beyond almost locked sets, if it is of that technique.
fn opening(technique: Technique, draft: &Draft) -> Option<Step> {
    let grid = stalled(draft.grid(), Grade::Easy);
    techniques::find(technique.twin(), &View::new(&grid), Goal::One).pop()?;
    let grid = stalled(grid, Grade::Master);
    let found = technique.teacher().pipeline(true).deduce(&grid)?;
    (found.technique == technique.twin()).then(|| Step::new(&grid, found))
}

fn distance(one: &Puzzle, other: &Puzzle) -> usize {
    Cell::all().filter(|&cell| one.digit(cell) != other.digit(cell)).count()
}

/// Lays out six digits round a tridagon, which leaves no solution, and then takes givens away
/// until there is one. The tridagon is all that is wrong with the first layout, so it is needed.
fn planted_tridagon(random: &mut Random) -> Option<Draft> {
    let rising = [(0, 2), (1, 1), (2, 0)];
    let falling =
        [(0, 3), (3, 0), (3, 3)].map(|(top, left)| [0, 1, 2].map(|at| (top + at, left + at)));
    let cells = rising.iter().chain(falling.as_flattened());
    let pattern: CellSet = cells.map(|&(row, column)| Cell::at(row, column)).collect();
    let (digits, far_box) = (DigitSet::from_bits(0b111), Cell::at(8, 8).block().cells());
    let mut grid = Puzzle::EMPTY.to_grid();
    for digit in !digits {
        grid = (0..50).find_map(|_| laid_out(grid.clone(), digit, !pattern, random))?;
    }
    for (cell, digit) in (far_box & grid.empty_cells()).iter().zip(digits) {
        grid.place(Candidate::new(cell, digit));
    }
    let (mut puzzle, most_guardians) = (*grid.digits(), random.random_range(1..=3));
    let mut spare: Vec<Candidate> =
        puzzle.entries().filter(|it| !digits.contains(it.digit)).collect();
    spare.shuffle(random);
    for given in spare {
        puzzle.set(given.cell, None);
        let guardians =
            CandidateSet::product(pattern, !digits) & *Grid::new(&puzzle).all_candidates();
        match brute::count(&puzzle, 2) {
            0 if guardians.len() <= most_guardians => {}
            1 if guardians.len() <= most_guardians => {
                return Some(Draft::of(&Puzzle::new(puzzle)).shuffled(random));
            }
            _ => puzzle.set(given.cell, Some(given.digit)),
        }
    }
    None
}

fn laid_out(mut grid: Grid, digit: Digit, free: CellSet, random: &mut Random) -> Option<Grid> {
    for row in HouseKind::Row.houses() {
        let cell = (grid.places_in(row, digit) & free).iter().choose(random)?;
        grid.place(Candidate::new(cell, digit));
    }
    Some(grid)
}

fn mine(technique: Technique, random: &mut Random) {
    let known = read("well-known.sdm");
    let known: Vec<Puzzle> =
        known.lines().filter_map(|line| line.get(..81)?.parse().ok()).collect();
    let mut walkers: Vec<Draft> = known.iter().map(Draft::of).collect();
    walkers.retain(|draft| opening(technique, draft).is_some());
    let (go_on, mut found) = (timer(), Vec::new());
    while go_on() {
        let next = match walkers.choose(random) {
            None => planted_tridagon(random),
            Some(draft) if random.random_bool(0.2) => draft.eased(Symmetry::None, random),
            Some(draft) => Some(draft.varied(Symmetry::None, random)),
        };
        if let Some(step) = next.and_then(|next| opening(technique, &next)) {
            if technique != Technique::Tridagon
                && found.iter().all(|it: &Step| it.before != step.before)
            {
                walkers.drain(..walkers.len().saturating_sub(20));
                walkers.extend(next);
            }
            found.push(step);
        }
    }
    found.sort_by_cached_key(|step| {
        step.explain(Voice::default()).len() + 4 * step.before.struck().len()
    });
    let (mut taken, mut kept) = (known, Vec::new());
    for step in found {
        let puzzle = Puzzle::of(&step.before);
        if kept.len() < KEPT && taken.iter().all(|other| distance(other, &puzzle) >= DISTANCE) {
            taken.push(puzzle);
            kept.push(step.position().to_string());
        }
    }
    println!("{technique}: {}", kept.len());
    write(&format!("techniques/{technique}.txt"), kept.into_iter());
}

#[test]
#[ignore = "rewrites puzzles/techniques"]
fn mine_openings() {
    let names = std::env::var("TECHNIQUES").unwrap_or("sk-loop,msls,exocet,tridagon".into());
    let mut random = fresh_random();
    names.split(',').for_each(|name| mine(name.parse().unwrap(), &mut random));
}
