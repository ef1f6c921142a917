//! The teaching order: scan for singles, then pencil marks, then subsets, then the rest.

use crate::step::Technique::{self, *};

/// Easiest first, tier by tier. Backtracking is the fallback and has no place here.
#[rustfmt::skip]
pub(super) const TEACHING_ORDER: &[Technique] = &[
    FullHouse, HiddenSingle,
    NakedSingle,
    Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad,

    XWing, Skyscraper, TwoStringKite, XyWing, UniqueRectangle1, Bug1, Swordfish, TurbotFish,
    EmptyRectangle, XyzWing, WWing, UniqueRectangle2, UniqueRectangle4, UniqueRectangle3,
    UniqueRectangle5, UniqueRectangle6, HiddenRectangle, AvoidableRectangle1, AvoidableRectangle2,
    Jellyfish, UniqueLoop, Bug2, Bug4, Bug3, WxyzWing,

    RemotePair, FinnedXWing, SashimiXWing, SimpleColors, FinnedSwordfish, SashimiSwordfish,
    MultiColors, XChain, XyChain, FinnedJellyfish, SashimiJellyfish, Medusa, ContinuousLoop, Aic,
    DiscontinuousLoop, GroupedContinuousLoop, GroupedAic, GroupedDiscontinuousLoop,
    FrankenXWing, FrankenSwordfish, FrankenJellyfish,
    FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish,
    MutantXWing, MutantSwordfish, MutantJellyfish,
    FinnedMutantXWing, FinnedMutantSwordfish, FinnedMutantJellyfish,

    SueDeCoq, AlsXz, AlsXyWing, DeathBlossom, AlsChain, AlignedExclusion,

    Nishio, CellForcingChain, HouseForcingChain, Template, ForcingNet, NestedForcingNet,
];

/// Costly to look for and seldom of use, so they are tried only when named.
#[rustfmt::skip]
pub(super) const RARITIES: &[Technique] = &[
    FrankenXWing, FrankenSwordfish, FrankenJellyfish,
    FinnedFrankenXWing, FinnedFrankenSwordfish, FinnedFrankenJellyfish,
    MutantXWing, MutantSwordfish, MutantJellyfish,
    FinnedMutantXWing, FinnedMutantSwordfish, FinnedMutantJellyfish,
    Template,
];

/// Whether a player who can find the one can find the other as easily.
pub(super) fn are_equally_hard(one: Technique, other: Technique) -> bool {
    let alike: [&[Technique]; 3] = [
        &[Pointing, Claiming],
        &[Skyscraper, TwoStringKite],
        &[ContinuousLoop, Aic, DiscontinuousLoop],
    ];
    one == other || alike.iter().any(|group| group.contains(&one) && group.contains(&other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_holds_every_technique_once_and_never_goes_back_a_tier() {
        assert!(TEACHING_ORDER.is_sorted_by_key(|technique| technique.grade()));
        let mut all = [TEACHING_ORDER, &[Backtracking]].concat();
        all.sort();
        assert_eq!(all, Technique::ALL);
    }
}
