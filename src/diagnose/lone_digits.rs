//! In a pencil-mark grid, a digit alone in its cell may be a given, an entry or a mere mark.

use whydoku_brute::{self as brute, Solutions};
use whydoku_grid::{Candidate, Cell, CellSet, DigitSet};

use crate::puzzle::{Marks, Position, Puzzle};

/// The board contradicts the givens that it is said to come from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board and the givens have different digits in {cell}")]
#[non_exhaustive]
pub struct GivensMismatch {
    /// The first cell in which they differ.
    pub cell: Cell,
}

impl Position {
    /// Takes every digit of the board that is not one of `givens` as the player's own.
    ///
    /// If you say what the marks mean, with [`Position::with_marks`], do so first.
    pub fn with_givens(&self, givens: &Puzzle) -> Result<Self, GivensMismatch> {
        let differs =
            |given: &Candidate| self.digit(given.cell).is_some_and(|own| own != given.digit);
        if let Some(given) = givens.givens().find(differs) {
            return Err(GivensMismatch { cell: given.cell });
        }
        let mut position = with_lone_marks(self, givens.filled());
        position.placed = position.board();
        for cell in givens.filled() {
            position.placed.set(cell, None);
            position.marks[cell.index()] = None;
        }
        Ok(Self { givens: *givens, givens_known: true, ..position })
    }
}

/// The position with each lone digit read as a filled cell or as a mark.
pub(super) fn resolved(position: &Position) -> Position {
    with_lone_marks(position, CellSet::EMPTY)
}

fn with_lone_marks(position: &Position, surely_filled: CellSet) -> Position {
    let mut resolved = position.clone();
    if position.givens_known || !position.has_marks() {
        return resolved;
    }
    let lone = position.givens.givens().filter(|lone| !surely_filled.contains(lone.cell));
    let mut looks: Vec<_> = lone.map(|lone| (lone, look(lone, position, surely_filled))).collect();
    looks.sort_by_key(|&(_, look)| look);
    for (lone, look) in looks {
        if look == Look::Mark || look == Look::Doubtful && is_last_candidate(lone, &resolved) {
            resolved.givens.set(lone.cell, None);
            resolved.marks[lone.cell.index()] = Some(DigitSet::of(lone.digit));
        }
    }
    resolved
}

/// What a lone digit looks like, in the order in which they are settled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Mark,
    /// One peer marks it and several do not: a last candidate, or a digit with a mark overlooked.
    Doubtful,
    Filled,
}

/// In doubt it is a candidate, which accuses the player of nothing. But it is filled if the puzzle
/// needs it as a given, or if nothing else has been struck, so that only it can have wiped its peers.
fn is_last_candidate(lone: Candidate, position: &Position) -> bool {
    let open = position.to_unmarked_grid();
    let has_struck = open.all_candidates() != position.to_grid().all_candidates();
    let mut others = position.givens;
    others.set(lone.cell, None);
    let is_proper = |givens: &Puzzle| matches!(brute::solutions(givens), Solutions::One(_));
    has_struck && (is_proper(&others) || !is_proper(&position.givens))
}

/// Filling a cell wipes its digit from the peers, so a digit that they still mark is a mark too.
fn look(lone: Candidate, position: &Position, surely_filled: CellSet) -> Look {
    let copies = position.givens.givens().filter(|copy| copy.digit == lone.digit && *copy != lone);
    let copies: CellSet = copies.map(|copy| copy.cell).collect();
    let marks = |cell: Cell| position.marks[cell.index()];
    let seen_by = |cells: CellSet| cells.iter().map(Cell::peers).collect::<CellSet>();
    let peers = lone.cell.peers() - seen_by(copies & surely_filled);
    let marking = peers.filter(|peer| marks(peer).is_some_and(|marks| marks.contains(lone.digit)));
    let has_blanks = (!position.givens.filled()).iter().any(|cell| marks(cell).is_none());
    if position.meaning.map_or(has_blanks, |meaning| meaning == Marks::Partial) {
        // Notes come in pairs within a box, and both of a pair may stand alone.
        let is_mark = lone.cell.block().cells().intersects(marking | (copies - surely_filled))
            && !lone.cell.peers().intersects(copies & surely_filled);
        return if is_mark { Look::Mark } else { Look::Filled };
    }
    let wiped = (peers - marking - seen_by(copies)).filter(|peer| marks(peer).is_some());
    match (marking.len(), wiped.len()) {
        (0, _) => Look::Filled,
        (1, 3..) => Look::Doubtful,
        _ => Look::Mark,
    }
}
