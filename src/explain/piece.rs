//! Words that remember what they name, so that the board can show it.

use whydoku_grid::{CandidateSet, CellSet, DigitSet, Grid, HouseSet};
use whydoku_techniques::step::{Arrow, Effect, Highlights, Role};

use super::{Phrase, Voice};

/// A sentence or a part of one. It can be an argument of another, which then names all it does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Piece {
    pub(super) text: String,
    pub(super) mentions: Mentions,
}

/// What the arguments of a message name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mentions {
    pub(super) houses: HouseSet,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    pub(super) candidates: CandidateSet,
    pub(super) effect: Effect,
    /// Marks in roles of their own, whatever the pattern's picture gives them.
    pub(super) shown: Highlights,
    /// What is true or false from here to the end of the branch.
    pub(super) learns: Effect,
}

/// `piece!(voice, "id", digit, cells)` is [`say!`](super::say), with its arguments remembered.
macro_rules! piece {
    ($voice:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::explain::Piece::new(
            $voice,
            $id,
            &[$((stringify!($name), &$crate::explain::say!(@value $name $($value)?))),*],
        )
    };
}

pub(crate) use piece;

impl Piece {
    pub(crate) fn new(voice: Voice, id: &str, arguments: &[(&str, &dyn Phrase)]) -> Self {
        let mut mentions = Mentions::default();
        arguments.iter().for_each(|(_, argument)| argument.mention(&mut mentions));
        Self { text: voice.say(id, arguments), mentions }
    }

    pub(crate) fn joined(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let (mut texts, mut mentions) = (Vec::new(), Mentions::default());
        for piece in pieces {
            piece.mention(&mut mentions);
            texts.push(piece.text);
        }
        Self { text: texts.join(separator), mentions }
    }

    /// Draws `marks` as they are. Once a piece shows candidates in this way, it takes no others
    /// from the pattern's picture.
    pub(crate) fn showing(mut self, marks: &Highlights) -> Self {
        self.mentions.shown.include(marks);
        self
    }

    pub(crate) fn marking(self, role: Role, candidates: CandidateSet) -> Self {
        self.showing(&Highlights::default().candidates(role, candidates))
    }

    pub(crate) fn linking(self, link: Arrow) -> Self {
        self.showing(&Highlights::default().links([link]))
    }

    /// Shows `candidates` as true, or one of them if they are a group, for the rest of the branch.
    pub(crate) fn finds_true(mut self, candidates: CandidateSet) -> Self {
        self.mentions.learns.placements |= candidates;
        self.marking(Role::On, candidates)
    }

    /// Shows `candidates` as false for the rest of the branch.
    pub(crate) fn finds_false(mut self, candidates: CandidateSet) -> Self {
        self.mentions.learns.eliminations |= candidates;
        self.marking(Role::Off, candidates)
    }
}

impl Phrase for Piece {
    fn text(&self, form: &str, _: Voice) -> Option<String> {
        form.is_empty().then(|| self.text.clone())
    }

    fn mention(&self, all: &mut Mentions) {
        let own = &self.mentions;
        all.houses |= own.houses;
        all.cells |= own.cells;
        all.digits |= own.digits;
        all.candidates |= own.candidates;
        all.effect.include(&own.effect);
        all.shown.include(&own.shown);
        all.learns.include(&own.learns);
    }
}

impl Mentions {
    /// Marks for all that is named, in the roles that it has in `picture`.
    pub(super) fn marks(&self, picture: &Highlights, grid: &Grid) -> Highlights {
        let mut marks = Highlights::default()
            .candidates(Role::On, self.effect.placements)
            .candidates(Role::Off, self.effect.eliminations);
        marks.include(&self.shown);
        for named in (self.candidates & *grid.all_candidates()).iter() {
            let role = picture.role_of(named).unwrap_or(Role::Base);
            marks = marks.candidates(role, CandidateSet::of(named));
        }
        if self.shown.candidates.is_empty() {
            marks.include(&self.part_of(picture));
        }
        for house in self.houses {
            marks = marks.houses(picture.role_of_house(house).unwrap_or(Role::Cover), [house]);
        }
        let with_marks = marks.lit_candidates().cells();
        for cell in self.cells | self.candidates.cells() {
            let plain = if grid.digit(cell).is_some() { Role::Blocker } else { Role::Base };
            let role = picture.role_of_cell(cell).or((!with_marks.contains(cell)).then_some(plain));
            if let Some(role) = role {
                marks = marks.cells(role, CellSet::of(cell));
            }
        }
        marks
    }

    /// The candidates of `picture` in the named cells, or failing those in the named houses, and
    /// the links among them. If digits are named, the others are left out.
    fn part_of(&self, picture: &Highlights) -> Highlights {
        let cells = if self.cells.is_empty() { self.houses.cells() } else { self.cells };
        let digits = if self.digits.is_empty() { DigitSet::ALL } else { self.digits };
        let named = CandidateSet::product(cells, digits) | self.candidates;
        let mut part = picture.clone();
        part.houses.clear();
        part.cells.clear();
        part.candidates.retain(|lit| named.contains(lit.at()));
        part.links.retain(|link| link.ends().is_subset(&named));
        part
    }
}
