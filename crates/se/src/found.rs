//! A step of the scale's solve, before anyone asks for its words or its proof.

use whydoku_grid::{Candidate, House};
use whydoku_techniques::step::pattern::single::Single;
use whydoku_techniques::step::{Deduction, Effect, Pattern, Technique};

use super::chain::Chain;
use super::name::{Difficulty, SeName, type_number};

/// Costs are in tenths.
pub enum Found {
    Plain(u8, Deduction),
    /// A pattern that leaves a digit one place in a house. The scale only places that digit, so
    /// the deduction keeps only the removals that the placement would make anyway.
    Direct(u8, Deduction, House, Candidate),
    Chain(Chain),
}

impl Found {
    pub fn difficulty(&self) -> Difficulty {
        match *self {
            Self::Plain(tenths, ref deduction) => Difficulty { tenths, name: name(deduction) },
            Self::Direct(tenths, ref cause, ..) => {
                Difficulty { tenths, name: SeName::Direct(cause.technique) }
            }
            Self::Chain(ref chain) => chain.difficulty(),
        }
    }

    pub fn effect(&self) -> Effect {
        match self {
            Self::Plain(_, deduction) => deduction.effect,
            Self::Direct(.., single) => Effect::place(*single),
            Self::Chain(chain) => chain.effect(),
        }
    }

    /// The same step in the catalogue's terms. A direct one takes two.
    pub fn into_deductions(self) -> Vec<Deduction> {
        let effect = self.effect();
        match self {
            Self::Plain(_, deduction) => vec![deduction],
            Self::Direct(_, cause, house, single) => {
                let pattern = Single::Hidden(house, single).into();
                vec![cause, Deduction { technique: Technique::HiddenSingle, pattern, effect }]
            }
            Self::Chain(chain) => vec![chain.deduction()],
        }
    }
}

fn name(deduction: &Deduction) -> SeName {
    match (deduction.technique, &deduction.pattern) {
        (_, Pattern::Aligned(aligned)) if aligned.base.len() == 2 => SeName::AlignedPair,
        (_, Pattern::Aligned(_)) => SeName::AlignedTriplet,
        (Technique::UniqueLoop, Pattern::Deadly(deadly)) => SeName::Loop {
            cells: deadly.frame.cells().len(),
            type_number: type_number(deadly.escape),
        },
        (Technique::UniqueRectangle5, _) => SeName::Catalogue(Technique::UniqueRectangle2),
        (technique, _) => SeName::Catalogue(technique),
    }
}
