//! A digit whose places in some houses are covered by as many others.

mod basic;
mod general;

use general::Kind;

use crate::search::{Flow, GO_ON, Sink, View};
use crate::step::Technique::{self, *};

/// Each kind of fish, in the sizes 2, 3 and 4.
const KINDS: [(Option<Kind>, [Technique; 3]); 7] = [
    (None, [XWing, Swordfish, Jellyfish]),
    (Some(Kind::Finned), [FinnedXWing, FinnedSwordfish, FinnedJellyfish]),
    (Some(Kind::Sashimi), [SashimiXWing, SashimiSwordfish, SashimiJellyfish]),
    (Some(Kind::Franken), [FrankenXWing, FrankenSwordfish, FrankenJellyfish]),
    (
        Some(Kind::FinnedFranken),
        [FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish],
    ),
    (Some(Kind::Mutant), [MutantXWing, MutantSwordfish, MutantJellyfish]),
    (Some(Kind::FinnedMutant), [FinnedMutantXWing, FinnedMutantSwordfish, FinnedMutantJellyfish]),
];

pub(super) fn find(technique: Technique, view: &View<'_>, sink: &mut Sink) -> Flow {
    for (kind, by_size) in KINDS {
        let Some(size) = by_size.iter().position(|&one| one == technique) else { continue };
        match kind {
            Some(kind) => general::find(kind, size + 2, view, sink),
            None => basic::find(size + 2, view, sink)?,
        }
    }
    GO_ON
}
