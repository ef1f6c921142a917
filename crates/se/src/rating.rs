use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::name::{Difficulty, SeName};

/// A rating on the scale of Sudoku Explainer 1.2.1, in tenths: 72 stands for 7.2.
///
/// It displays as forums quote it, `7.2/1.2/1.2`. A finished grid rates `0.0/0.0/0.0`, and a step
/// that the scale's techniques do not find within a fixed amount of work counts as 20.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct SeRating {
    /// The hardest step of the solve.
    pub er: u8,
    /// The hardest step up to and including the first that places a digit.
    pub ep: u8,
    /// The first step.
    pub ed: u8,
}

/// The release of Sudoku Explainer whose scale this is. Later forks rate some puzzles otherwise.
pub const SCALE_VERSION: &str = "1.2.1";

#[doc(hidden)]
impl SeRating {
    pub fn is_beyond_scale(self) -> bool {
        self.er == Difficulty::STUCK.tenths
    }
}

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", Tenths(self.er), Tenths(self.ep), Tenths(self.ed))
    }
}

impl Serialize for SeRating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("SeRating", 3)?;
        for (name, tenths) in [("er", self.er), ("ep", self.ep), ("ed", self.ed)] {
            fields.serialize_field(name, &Tenths(tenths))?;
        }
        fields.end()
    }
}

/// One figure of the scale, written with its decimal point.
#[derive(Clone, Copy, Debug)]
pub struct Tenths(pub u8);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Serialize for Tenths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

/// The rating of the steps so far.
#[derive(Default)]
pub struct Score {
    pub rating: SeRating,
    /// The first step that is as hard as ER.
    pub(super) hardest: Option<SeName>,
    has_placed: bool,
}

impl Score {
    pub fn add(&mut self, Difficulty { tenths, name }: Difficulty, places_digit: bool) {
        if self.hardest.is_none() {
            self.rating.ed = tenths;
        }
        if tenths > self.rating.er {
            (self.rating.er, self.hardest) = (tenths, Some(name));
        }
        if !self.has_placed {
            (self.rating.ep, self.has_placed) = (self.rating.er, places_digit);
        }
    }
}
