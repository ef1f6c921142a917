//! The candidates of one position, numbered without gaps, and the links between them.

use super::openings::{Openings, RIVALS, Seat, UNITS, Unit, bits, is_pair, seats};
use crate::grid::{Candidate, Cell};

/// A candidate's number in a [`Graph`]. Numbers ascend by cell, then by digit.
pub(super) type Id = u16;

/// A candidate taken as true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) id: Id,
    pub(super) on: bool,
}

impl Node {
    pub(super) const fn on(id: Id) -> Self {
        Self { id, on: true }
    }

    pub(super) const fn off(id: Id) -> Self {
        Self { id, on: false }
    }

    pub(super) const fn opposite(self) -> Self {
        Self { id: self.id, on: !self.on }
    }
}

struct Vertex {
    candidate: Candidate,
    seats: [Seat; 4],
    /// Offsets into `Graph::rivals`: the rivals in the cell, those in the houses, the end.
    rivals: [u16; 3],
}

pub(super) struct Graph {
    pub(super) openings: Openings,
    vertices: Vec<Vertex>,
    members: Vec<[Id; 9]>,
    rivals: Vec<Id>,
}

impl Graph {
    pub(super) fn new(openings: Openings) -> Self {
        let mut vertices = Vec::with_capacity(256);
        let mut members = vec![[0; 9]; UNITS];
        for cell in Cell::all() {
            for candidate in openings.members(Unit::cell(cell)) {
                let seats = *seats(candidate);
                for Seat { unit, bit } in seats {
                    members[unit.index()][bit.trailing_zeros() as usize] = vertices.len() as Id;
                }
                vertices.push(Vertex { candidate, seats, rivals: [0; 3] });
            }
        }
        let mut graph = Self { openings, vertices, members, rivals: Vec::new() };
        graph.list_rivals();
        graph
    }

    /// Whether a rival is still open is a coin toss, so this does not branch on it.
    fn list_rivals(&mut self) {
        const GONE: Id = Id::MAX;
        let mut ids = [GONE; 1024];
        self.ids().for_each(|id| ids[self.candidate(id).index()] = id);
        let table = &**RIVALS;
        self.rivals.reserve(self.len() * 16);
        for vertex in &mut self.vertices {
            let (mut open, mut count) = ([0; 32], 0);
            let mut keep_open = |rivals: &[u16]| {
                for &rival in rivals {
                    let id = ids[usize::from(rival) % ids.len()];
                    open[count % open.len()] = id;
                    count += usize::from(id != GONE);
                }
                count
            };
            let (in_cell, in_houses) = table[vertex.candidate.index()].split_at(8);
            let start = self.rivals.len();
            let offsets = [start, start + keep_open(in_cell), start + keep_open(in_houses)];
            vertex.rivals = offsets.map(|offset| offset as u16);
            self.rivals.extend_from_slice(&open);
            self.rivals.truncate(offsets[2]);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.len() as Id
    }

    pub(super) fn candidate(&self, id: Id) -> Candidate {
        self.vertices[usize::from(id)].candidate
    }

    pub(super) fn id(&self, Candidate { cell, digit }: Candidate) -> Id {
        self.member(Unit::cell(cell), digit.index())
    }

    /// The candidate's cell, box, row and column.
    pub(super) fn seats(&self, id: Id) -> &[Seat; 4] {
        &self.vertices[usize::from(id)].seats
    }

    pub(super) fn member(&self, unit: Unit, place: usize) -> Id {
        self.members[unit.index()][place]
    }

    /// The members of `unit` at the places in `mask`.
    pub(super) fn among(&self, unit: Unit, mask: u16) -> impl Iterator<Item = Id> + Clone {
        let members = &self.members[unit.index()];
        bits(self.openings[unit] & mask).map(|place| members[place])
    }

    pub(super) fn members(&self, unit: Unit) -> impl Iterator<Item = Id> + Clone {
        self.among(unit, u16::MAX)
    }

    /// What the candidate turns off, in order: its cell (if asked), then box, row and column.
    pub(super) fn rivals(&self, id: Id, in_cell_too: bool) -> &[Id] {
        let offsets = &self.vertices[usize::from(id)].rivals;
        &self.rivals[usize::from(offsets[usize::from(!in_cell_too)])..usize::from(offsets[2])]
    }

    /// The other candidates of the candidate's cell.
    pub(super) fn cellmates(&self, id: Id) -> &[Id] {
        let offsets = &self.vertices[usize::from(id)].rivals;
        &self.rivals[usize::from(offsets[0])..usize::from(offsets[1])]
    }

    /// The units with two members, of those kinds among cell, box, row and column, in that order.
    pub(super) fn pairs(&self, kinds: std::ops::Range<usize>) -> Vec<Unit> {
        const FIRST_OF_KIND: [u16; 4] = [0, 243, 81, 162];
        let (mut pairs, mut len) = (vec![Unit::default(); UNITS + 1], 0);
        for first in &FIRST_OF_KIND[kinds] {
            for unit in (*first..first + 81).map(Unit) {
                pairs[len] = unit;
                len += usize::from(is_pair(self.openings[unit]));
            }
        }
        pairs.truncate(len);
        pairs
    }

    /// The first and the last member of a unit.
    pub(super) fn pair(&self, unit: Unit) -> [Id; 2] {
        let open = self.openings[unit];
        [open.trailing_zeros(), open.ilog2()].map(|place| self.member(unit, place as usize))
    }

    /// The other member of the seat's unit, if it has just two.
    pub(super) fn partner(&self, Seat { unit, bit }: Seat) -> Option<Id> {
        let open = self.openings[unit];
        is_pair(open).then(|| self.member(unit, (open & !bit).trailing_zeros() as usize))
    }

    /// The candidates that go if `conclusion` holds, leaving out the peers of a placement.
    pub(super) fn removals<'a>(&'a self, conclusion: &'a Node) -> &'a [Id] {
        if conclusion.on {
            self.cellmates(conclusion.id)
        } else {
            std::slice::from_ref(&conclusion.id)
        }
    }
}
