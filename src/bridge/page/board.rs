//! A game in the form that the page keeps it in.

use serde::{Deserialize, Serialize};

use crate::grid::{DigitSet, Grid};
use crate::{Cell, Digit, Marks, Position, Puzzle, Situation};

/// Each list has an entry for each cell: a digit or 0, or a set of digits with bit 0 for 1.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::bridge) struct Board {
    givens: Vec<u8>,
    placed: Vec<u8>,
    marks: Vec<u16>,
    /// Corner notes, which never rule anything out.
    notes: Vec<u16>,
    /// Whether the marks are known to be complete.
    full: bool,
}

pub(super) fn digits(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.values().to_vec()
}

/// The candidates of every cell.
pub(super) fn marks_of(grid: &Grid) -> Vec<u16> {
    let open = |cell| if grid.digit(cell).is_some() { 0 } else { grid.candidates(cell).bits() };
    Cell::all().map(open).collect()
}

fn at<T: Copy + Default>(list: &[T], cell: Cell) -> T {
    list.get(cell.index()).copied().unwrap_or_default()
}

fn puzzle(list: &[u8]) -> Puzzle {
    let mut puzzle = Puzzle::EMPTY;
    Cell::all().for_each(|cell| puzzle.set(cell, Digit::new(at(list, cell))));
    puzzle
}

impl Board {
    pub(super) fn of(position: &Position) -> Self {
        let written = position.marks.iter().map(|marks| marks.unwrap_or_default().bits()).collect();
        let blank = vec![0; 81];
        let is_partial = position.meaning == Some(Marks::Partial);
        let (marks, notes) = if is_partial { (blank, written) } else { (written, blank) };
        let full = position.meaning == Some(Marks::Full);
        Self {
            givens: digits(&position.givens),
            placed: digits(&position.placed),
            marks,
            notes,
            full,
        }
    }

    /// A pasted position, with its marks taken for what they look like.
    pub(super) fn as_read(position: &Position) -> Self {
        let situation = Situation::of(position);
        match situation.marks() {
            Some(Marks::Full) => {
                let mut filled = situation.position.clone().with_marks(Marks::Full);
                for cell in situation.grid.empty_cells() {
                    filled.marks[cell.index()].get_or_insert(situation.grid.candidates(cell));
                }
                Self::of(&filled)
            }
            _ => Self::of(&situation.position.with_marks(Marks::Partial)),
        }
    }

    pub(super) fn givens(&self) -> Puzzle {
        puzzle(&self.givens)
    }

    /// Corner notes are left out. A cell with no marks is an unmarked one, as on paper.
    pub(super) fn position(&self) -> Position {
        let mut position = Position::from(self.givens());
        let placed = puzzle(&self.placed);
        position.placed = placed.givens().filter(|it| at(&self.givens, it.cell) == 0).collect();
        for cell in !position.board().filled() {
            let marks = DigitSet::from_bits(at(&self.marks, cell) & DigitSet::ALL.bits());
            position.marks[cell.index()] = Some(marks).filter(|marks| !marks.is_empty());
        }
        position.meaning = self.full.then_some(Marks::Full);
        position
    }

    /// The board without the player's own digit in `cell`, so that it can be asked about.
    pub(super) fn emptied(&self, cell: Cell) -> Self {
        let mut position = self.position();
        let Some(digit) = position.placed.digit(cell) else { return self.clone() };
        if Situation::of(&position).mistakes().iter().any(|mistake| mistake.cell() == cell) {
            return self.clone();
        }
        position.placed.set(cell, None);
        // The digit was rubbed out of its peers' marks, which would now give the answer away.
        for peer in cell.peers() & position.to_unmarked_grid().places(digit) {
            position.marks[peer.index()] = position.marks[peer.index()].map(|it| it.with(digit));
        }
        Self::of(&position)
    }

    /// Marks for every empty cell. What the player's full marks have ruled out stays out.
    pub(super) fn with_all_candidates(&self) -> Vec<u16> {
        let position = self.position();
        let situation = Situation::of(&position);
        let keeps_removals = self.full && situation.is_sound();
        marks_of(&if keeps_removals { situation.grid } else { position.to_unmarked_grid() })
    }
}
