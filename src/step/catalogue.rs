//! The table of techniques.

/// Hands the table to another macro: each family with its id and folder, then each technique
/// with its id, its grade and the other names that people use for it.
macro_rules! catalogue {
    ($use_table:ident) => {
        $use_table! {
            Singles "singles" in "singles" {
                FullHouse "full-house" Beginner "last-digit last-cell open-single last-value",
                HiddenSingle "hidden-single" Beginner "cross-hatching crosshatching pinned-digit",
                NakedSingle "naked-single" Easy "sole-candidate lone-single obvious-single",
            }
            Intersections "intersections" in "intersections" {
                Pointing "pointing" Medium "pointing-pair pointing-triple locked-candidates-1 locked-candidates-type-1",
                Claiming "claiming" Medium "box-line-reduction line-box-reduction locked-candidates-2 locked-candidates-type-2",
            }
            Subsets "subsets" in "subsets" {
                NakedPair "naked-pair" Medium "locked-pair obvious-pair naked-twins",
                NakedTriple "naked-triple" Medium "locked-triple naked-triplet obvious-triple",
                NakedQuad "naked-quad" Medium "naked-quadruple",
                HiddenPair "hidden-pair" Medium "hidden-twins",
                HiddenTriple "hidden-triple" Medium "hidden-triplet",
                HiddenQuad "hidden-quad" Medium "hidden-quadruple",
            }
            Fish "fish" in "fish" {
                XWing "x-wing" Hard "",
                Swordfish "swordfish" Hard "",
                Jellyfish "jellyfish" Hard "",
                FinnedXWing "finned-x-wing" Expert "",
                FinnedSwordfish "finned-swordfish" Expert "",
                FinnedJellyfish "finned-jellyfish" Expert "",
                SashimiXWing "sashimi-x-wing" Expert "",
                SashimiSwordfish "sashimi-swordfish" Expert "",
                SashimiJellyfish "sashimi-jellyfish" Expert "",
                FrankenXWing "franken-x-wing" Expert "",
                FrankenSwordfish "franken-swordfish" Expert "",
                FrankenJellyfish "franken-jellyfish" Expert "",
                FinnedFrankenXWing "finned-franken-x-wing" Expert "",
                FinnedFrankenSwordfish "finned-franken-swordfish" Expert "",
                FinnedFrankenJellyfish "finned-franken-jellyfish" Expert "",
                MutantXWing "mutant-x-wing" Expert "",
                MutantSwordfish "mutant-swordfish" Expert "",
                MutantJellyfish "mutant-jellyfish" Expert "",
                FinnedMutantXWing "finned-mutant-x-wing" Expert "",
                FinnedMutantSwordfish "finned-mutant-swordfish" Expert "",
                FinnedMutantJellyfish "finned-mutant-jellyfish" Expert "",
            }
            OneDigit "one-digit" in "one_digit" {
                Skyscraper "skyscraper" Hard "",
                TwoStringKite "two-string-kite" Hard "2-string-kite kite",
                TurbotFish "turbot-fish" Hard "turbot crane",
                EmptyRectangle "empty-rectangle" Hard "er rectangle-elimination",
            }
            Wings "wings" in "wings" {
                XyWing "xy-wing" Hard "y-wing bent-triple",
                XyzWing "xyz-wing" Hard "",
                WWing "w-wing" Hard "",
                WxyzWing "wxyz-wing" Hard "bent-quad",
            }
            Colouring "colouring" in "colouring" {
                SimpleColors "simple-colors" Expert "simple-colours simple-coloring simple-colouring singles-chain color-trap color-wrap",
                MultiColors "multi-colors" Expert "multi-colours multi-coloring multi-colouring",
                Medusa "medusa" Expert "3d-medusa",
            }
            Uniqueness "uniqueness" in "uniqueness" {
                UniqueRectangle1 "unique-rectangle-1" Hard "ur1 ur-type-1 unique-rectangle-type-1 uniqueness-test-1",
                UniqueRectangle2 "unique-rectangle-2" Hard "ur2 ur-type-2 unique-rectangle-type-2 uniqueness-test-2",
                UniqueRectangle3 "unique-rectangle-3" Hard "ur3 ur-type-3 unique-rectangle-type-3 uniqueness-test-3",
                UniqueRectangle4 "unique-rectangle-4" Hard "ur4 ur-type-4 unique-rectangle-type-4 uniqueness-test-4",
                UniqueRectangle5 "unique-rectangle-5" Hard "ur5 ur-type-5 unique-rectangle-type-5 uniqueness-test-5",
                UniqueRectangle6 "unique-rectangle-6" Hard "ur6 ur-type-6 unique-rectangle-type-6 uniqueness-test-6",
                HiddenRectangle "hidden-rectangle" Hard "hidden-unique-rectangle",
                AvoidableRectangle1 "avoidable-rectangle-1" Hard "avoidable-rectangle-type-1",
                AvoidableRectangle2 "avoidable-rectangle-2" Hard "avoidable-rectangle-type-2",
                UniqueLoop "unique-loop" Hard "",
                Bug1 "bug-1" Hard "bug-type-1 bug bivalue-universal-grave",
                Bug2 "bug-2" Hard "bug-type-2",
                Bug3 "bug-3" Hard "bug-type-3",
                Bug4 "bug-4" Hard "bug-type-4",
            }
            Chains "chains" in "chains" {
                RemotePair "remote-pair" Expert "",
                XChain "x-chain" Expert "x-cycle",
                XyChain "xy-chain" Expert "y-chain",
                ContinuousLoop "continuous-loop" Expert "continuous-nice-loop nice-loop aic-ring",
                DiscontinuousLoop "discontinuous-loop" Expert "discontinuous-nice-loop",
                Aic "aic" Expert "alternating-inference-chain",
                GroupedContinuousLoop "grouped-continuous-loop" Expert "grouped-continuous-nice-loop",
                GroupedDiscontinuousLoop "grouped-discontinuous-loop" Expert "grouped-discontinuous-nice-loop",
                GroupedAic "grouped-aic" Expert "",
            }
            AlmostLockedSets "almost-locked-sets" in "almost_locked_sets" {
                AlsXz "als-xz" Master "als-xz-rule",
                AlsXyWing "als-xy-wing" Master "als-xy",
                AlsChain "als-chain" Master "als-xy-chain",
                DeathBlossom "death-blossom" Master "",
                SueDeCoq "sue-de-coq" Master "sdc two-sector-disjoint-subsets",
                AlignedExclusion "aligned-exclusion" Master "ape aligned-pair-exclusion aligned-triplet-exclusion",
            }
            Forcing "forcing" in "forcing" {
                Nishio "nishio" Extreme "nishio-forcing-chain",
                CellForcingChain "cell-forcing-chain" Extreme "kraken-cell",
                HouseForcingChain "house-forcing-chain" Extreme "region-forcing-chain unit-forcing-chain",
                ForcingNet "forcing-net" Extreme "dynamic-forcing-chain",
                NestedForcingNet "nested-forcing-net" Extreme "nested-forcing-chain",
            }
            LastResorts "last-resorts" in "last_resorts" {
                Template "template" Extreme "pattern-overlay pom",
                Backtracking "backtracking" Extreme "brute-force guess trial-and-error",
            }
        }
    };
}

pub(crate) use catalogue;
