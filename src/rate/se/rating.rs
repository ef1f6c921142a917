use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A rating on the scale of Sudoku Explainer 1.2.1, in tenths: 72 stands for 7.2.
///
/// It displays as forums quote it, `7.2/1.2/1.2`. A finished grid rates `0.0/0.0/0.0`.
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

impl fmt::Display for SeRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [er, ep, ed] = [self.er, self.ep, self.ed].map(|tenths| (tenths / 10, tenths % 10));
        write!(f, "{}.{}/{}.{}/{}.{}", er.0, er.1, ep.0, ep.1, ed.0, ed.1)
    }
}

impl Serialize for SeRating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("SeRating", 3)?;
        for (name, tenths) in [("er", self.er), ("ep", self.ep), ("ed", self.ed)] {
            fields.serialize_field(name, &(f64::from(tenths) / 10.0))?;
        }
        fields.end()
    }
}
