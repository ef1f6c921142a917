//! The names and figures of the Sudoku Explainer scale.

use super::{Phrase, Voice, say};
use crate::rate::se::{ChainRow, Kind, SeName, Tenths};

impl SeName {
    pub(crate) fn told(self, voice: Voice) -> String {
        match self {
            Self::Catalogue(technique) => technique.name(voice),
            Self::Direct(technique) => say!(voice, &format!("se-direct-{technique}")),
            Self::Loop { cells, type_number } => {
                say!(voice, "se-loop", cells, number = usize::from(type_number))
            }
            Self::AlignedPair => say!(voice, "se-aligned-pair"),
            Self::AlignedTriplet => say!(voice, "se-aligned-triplet"),
            Self::XCycle => say!(voice, "se-x-cycle"),
            Self::YCycle => say!(voice, "se-y-cycle"),
            Self::Cycle => say!(voice, "se-cycle"),
            Self::ForcingXChain => say!(voice, "se-forcing-x-chain"),
            Self::ForcingChain => say!(voice, "se-forcing-chain"),
            Self::Branching(row, kind) => branching(row, kind, voice),
        }
    }
}

fn branching(row: ChainRow, kind: Kind, voice: Voice) -> String {
    let kind = match kind {
        Kind::Double => "double",
        Kind::Cell => "cell",
        Kind::Region => "region",
        Kind::Contradiction => "contradiction",
    };
    let help = match row {
        ChainRow::Nishio => return say!(voice, "se-nishio"),
        ChainRow::Linear | ChainRow::Multiple => return say!(voice, "se-multiple", kind),
        ChainRow::Dynamic => "none",
        ChainRow::Plus => "patterns",
        ChainRow::NestedLinear => "linear",
        ChainRow::NestedMultiple => "multiple",
        ChainRow::NestedDynamic => "dynamic",
        ChainRow::NestedTwice => "nested",
    };
    say!(voice, "se-dynamic", kind, help)
}

impl Phrase for SeName {
    fn text(&self, form: &str, voice: Voice) -> Option<String> {
        form.is_empty().then(|| self.told(voice))
    }
}

/// With a point in every language, as forums quote it.
impl Phrase for Tenths {
    fn text(&self, form: &str, _: Voice) -> Option<String> {
        form.is_empty().then(|| self.to_string())
    }
}
