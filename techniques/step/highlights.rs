//! What a picture of a pattern shows. It is also the `pattern` of a step in JSON.

use serde::Serialize;
use whydoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, House};

/// The part that a house, a cell or a candidate plays in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// The pattern proper.
    Base,
    /// Where the pattern takes effect, or its second part.
    Cover,
    /// The odd one out: a fin, a pivot, an extra candidate.
    Fin,
    /// True in the argument.
    On,
    /// False in the argument.
    Off,
    /// A filled cell that the argument relies on.
    Blocker,
    /// One colour of a cluster.
    ColourA,
    /// The opposite of that colour.
    ColourB,
    /// One colour of a second cluster.
    ColourC,
    /// The opposite of that colour.
    ColourD,
}

/// A house of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LitHouse {
    /// The house.
    pub house: House,
    /// The part that it plays.
    pub role: Role,
}

/// A cell of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LitCell {
    /// The cell.
    pub cell: Cell,
    /// The part that it plays.
    pub role: Role,
}

/// A candidate of a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LitCandidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// The part that it plays.
    pub role: Role,
}

#[doc(hidden)]
impl LitCandidate {
    pub fn at(&self) -> Candidate {
        Candidate::new(self.cell, self.digit)
    }
}

/// A link from one candidate, or group of candidates, to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Arrow {
    /// Where the link starts.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

#[doc(hidden)]
impl Arrow {
    pub fn between(from: Candidate, to: Candidate, strong: bool) -> Self {
        Self { from: vec![from], to: vec![to], strong }
    }

    pub fn ends(&self) -> CandidateSet {
        self.from.iter().chain(&self.to).copied().collect()
    }
}

/// The parts of a pattern. Whatever is given two roles keeps the first. Placements and removals
/// are drawn from the effect and need no highlight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Pattern"))]
#[non_exhaustive]
pub struct Highlights {
    /// The houses to outline.
    pub houses: Vec<LitHouse>,
    /// The cells to tint.
    pub cells: Vec<LitCell>,
    /// The candidates to point out.
    pub candidates: Vec<LitCandidate>,
    /// The arrows to draw.
    pub links: Vec<Arrow>,
}

#[doc(hidden)]
impl Highlights {
    pub fn houses(mut self, role: Role, houses: impl IntoIterator<Item = House>) -> Self {
        for house in houses {
            if self.houses.iter().all(|lit| lit.house != house) {
                self.houses.push(LitHouse { house, role });
            }
        }
        self
    }

    pub fn cells(mut self, role: Role, cells: CellSet) -> Self {
        let fresh = cells.filter(|cell| self.role_of_cell(cell).is_none());
        self.cells.extend(fresh.iter().map(|cell| LitCell { cell, role }));
        self
    }

    pub fn candidates(mut self, role: Role, candidates: CandidateSet) -> Self {
        for candidate @ Candidate { cell, digit } in candidates.iter() {
            if self.role_of(candidate).is_none() {
                self.candidates.push(LitCandidate { cell, digit, role });
            }
        }
        self
    }

    /// Gives each of `candidates` the role that its cell has.
    pub fn candidates_as_their_cells(self, candidates: CandidateSet) -> Self {
        candidates.iter().fold(self, |picture, at| {
            let role = picture.role_of_cell(at.cell).unwrap_or(Role::Base);
            picture.candidates(role, CandidateSet::of(at))
        })
    }

    pub fn links(mut self, links: impl IntoIterator<Item = Arrow>) -> Self {
        for link in links {
            if !self.links.contains(&link) {
                self.links.push(link);
            }
        }
        self
    }

    /// Adds the parts of `other` that have no role here yet.
    pub fn include(&mut self, other: &Self) {
        let mut all = std::mem::take(self).links(other.links.iter().cloned());
        for lit in &other.houses {
            all = all.houses(lit.role, [lit.house]);
        }
        let (cells, candidates) = (all.lit_cells(), all.lit_candidates());
        all.cells.extend(other.cells.iter().filter(|lit| !cells.contains(lit.cell)));
        all.candidates.extend(other.candidates.iter().filter(|lit| !candidates.contains(lit.at())));
        *self = all;
    }

    pub(crate) fn joined(mut self, other: Self) -> Self {
        self.include(&other);
        self
    }

    pub fn lit_cells(&self) -> CellSet {
        self.cells.iter().map(|lit| lit.cell).collect()
    }

    pub fn lit_candidates(&self) -> CandidateSet {
        self.candidates.iter().map(LitCandidate::at).collect()
    }

    pub fn role_of_house(&self, house: House) -> Option<Role> {
        self.houses.iter().find(|lit| lit.house == house).map(|lit| lit.role)
    }

    pub fn role_of_cell(&self, cell: Cell) -> Option<Role> {
        self.cells.iter().find(|lit| lit.cell == cell).map(|lit| lit.role)
    }

    pub fn role_of(&self, candidate: Candidate) -> Option<Role> {
        self.candidates.iter().find(|lit| lit.at() == candidate).map(|lit| lit.role)
    }

    /// The same picture with nothing that points at `hidden`. A gap among candidates of one kind
    /// would point too, so they all go, unless they are the steps of an argument.
    pub(crate) fn without(mut self, hidden: &CandidateSet) -> Self {
        let roles = hidden.iter().filter_map(|at| self.role_of(at));
        let gapped: Vec<Role> =
            roles.filter(|role| !matches!(role, Role::On | Role::Off)).collect();
        self.candidates.retain(|lit| !hidden.contains(lit.at()) && !gapped.contains(&lit.role));
        self.links.retain(|link| !link.ends().intersects(hidden));
        self
    }
}
