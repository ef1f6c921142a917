//! The names and figures of the Sudoku Explainer scale.

use whydoku_se::{ChainRow, Kind, SeName, Tenths};

use super::{Phrase, Voice, say};
use crate::catalogue::Technique;

pub(crate) fn name_on_scale(name: SeName, voice: Voice) -> String {
    match name {
        SeName::Catalogue(technique) => Technique::of(technique).name(voice),
        SeName::Direct(technique) => say!(voice, &format!("se-direct-{technique}")),
        SeName::Loop { cells, type_number } => {
            say!(voice, "se-loop", cells, number = usize::from(type_number))
        }
        SeName::AlignedPair => say!(voice, "se-aligned-pair"),
        SeName::AlignedTriplet => say!(voice, "se-aligned-triplet"),
        SeName::XCycle => say!(voice, "se-x-cycle"),
        SeName::YCycle => say!(voice, "se-y-cycle"),
        SeName::Cycle => say!(voice, "se-cycle"),
        SeName::ForcingXChain => say!(voice, "se-forcing-x-chain"),
        SeName::ForcingChain => say!(voice, "se-forcing-chain"),
        SeName::Branching(row, kind) => branching(row, kind, voice),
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
        form.is_empty().then(|| name_on_scale(*self, voice))
    }
}

/// With a point in every language, as forums quote it.
impl Phrase for Tenths {
    fn text(&self, form: &str, _: Voice) -> Option<String> {
        form.is_empty().then(|| self.to_string())
    }
}
