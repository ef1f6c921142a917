use whydoku_grid::{Candidate, CandidateSet, CellSet, DigitSet, HouseSet};
use whydoku_techniques::step::Role;
use whydoku_techniques::step::pattern::wing::{
    BentQuad, BridgedWing, PivotedWing, Wing, confinements,
};

use super::chain::passing;
use super::{Lines, Narrate, Telling};
use crate::explain::{Piece, Voice, piece};

impl Narrate for Wing {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>, lines: &mut Lines<'_>) {
        match *self {
            Self::Pivoted(wing) => pivoted_outline(wing, voice, lines),
            Self::Bridged(wing) => bridged_outline(wing, voice, lines),
            Self::Bent(BentQuad { candidates, .. }) => {
                let (cells, digits) = (candidates.cells(), candidates.digits());
                lines.tell(piece!(voice, "wxyz-wing-outline", cells, digits));
            }
        }
    }

    fn reason(&self, telling: &Telling<'_>, lines: &mut Lines<'_>) {
        let Telling { voice, effect, .. } = *telling;
        let (argument, digit, holders) = match *self {
            Self::Pivoted(wing) => (pivoted(wing, voice), wing.digit, wing.holders()),
            Self::Bridged(wing) => {
                (bridged(wing, voice), wing.digit, wing.twins.into_iter().collect())
            }
            Self::Bent(wing) => (bent(wing, voice), wing.digit, wing.candidates[wing.digit]),
        };
        self.outline(telling, lines);
        argument.into_iter().for_each(|sentence| lines.tell(sentence));
        let result = piece!(voice, "wing", digit, holders, effect);
        lines.tell(result.marking(Role::On, CandidateSet::of_digit(digit, holders)));
    }
}

fn pivoted_outline(wing: PivotedWing, voice: Voice, lines: &mut Lines<'_>) {
    let PivotedWing { pivot, pivot_digits: digits, pincers, digit } = wing;
    let [one, other] = pincers.map(|pincer| pincer.cell);
    let [ones, others] = pincers.map(|pincer| DigitSet::of(pincer.digit).with(digit));
    lines.tell(piece!(voice, "pivoted-wing-pivot", pivot, digits));
    lines.tell_of_all(piece!(voice, "pivoted-wing-pincers", one, ones, other, others));
}

fn pivoted(PivotedWing { pivot, pincers, digit, .. }: PivotedWing, voice: Voice) -> [Piece; 2] {
    pincers.map(|lost @ Candidate { cell: pincer, digit: shared }| {
        let path = [Candidate::new(pivot, shared), lost, Candidate::new(pincer, digit)];
        piece!(voice, "pivoted-wing-case", pivot, shared, pincer, digit).showing(&passing(path))
    })
}

fn bridged_outline(wing: BridgedWing, voice: Voice, lines: &mut Lines<'_>) {
    let BridgedWing { twins, digit, bridge, bridge_digit: shared, house } = wing;
    let digits = DigitSet::of(digit).with(shared);
    let (twins, bridge) = (CellSet::from_iter(twins), CellSet::from_iter(bridge));
    lines.tell(piece!(voice, "w-wing-twins", twins, digits));
    lines.tell_of_all(piece!(voice, "w-wing-bridge", house, shared, bridge));
}

fn bridged(wing: BridgedWing, voice: Voice) -> [Piece; 2] {
    let BridgedWing { twins, digit, bridge, bridge_digit: shared, .. } = wing;
    [0, 1].map(|side| {
        let (end, twin) = (bridge[side], twins[side]);
        let path = [(end, shared), (twin, shared), (twin, digit)];
        let path = path.map(|(cell, digit)| Candidate::new(cell, digit));
        piece!(voice, "w-wing-case", end, twin, shared, digit).showing(&passing(path))
    })
}

fn bent(BentQuad { candidates, digit: free }: BentQuad, voice: Voice) -> [Piece; 2] {
    let limits = confinements(candidates, free).map(|(digit, house)| {
        let cells = candidates[digit];
        let house = HouseSet::of(house).filter(|_| cells.len() > 1);
        piece!(voice, "wxyz-wing-limit", digit, house, cells)
    });
    let (cells, digits) = (candidates.cells(), candidates.digits().without(free));
    [
        piece!(voice, "wxyz-wing-limits", limits = Piece::joined(limits, "; ")),
        piece!(voice, "wxyz-wing-short", cells, digits),
    ]
}
