//! Fish with fins, or with boxes among their houses.

use crate::grid::{CellSet, HouseSet};
use crate::search::base_cover::FishSearch;
use crate::search::digit_facts::Misfits;
use crate::search::{Sink, View};
use crate::step::Effect;
use crate::step::pattern::fish::Fish;

const ROWS: u32 = 0o777;
const COLUMNS: u32 = ROWS << 9;
const BOXES: u32 = ROWS << 18;

/// The houses that base and cover may be drawn from.
type Sides = &'static [(u32, u32)];

const LINES: Sides = &[(ROWS, COLUMNS), (COLUMNS, ROWS)];
const LINES_AND_BOXES: Sides = &[(ROWS | BOXES, COLUMNS | BOXES), (COLUMNS | BOXES, ROWS | BOXES)];
const ANY: Sides = &[(ROWS | COLUMNS | BOXES, ROWS | COLUMNS | BOXES)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Rows against columns; without its fins it would be a whole fish.
    Finned,
    /// Rows against columns; without its fins some line would have a single place.
    Sashimi,
    /// Boxes stand in for some of the lines.
    Franken,
    FinnedFranken,
    /// Rows and columns mix.
    Mutant,
    FinnedMutant,
}

impl Kind {
    /// The name of a fish; none for a basic one.
    fn of(fish: &Fish, places: CellSet) -> Option<Self> {
        let fits = |sides: Sides| {
            sides.iter().any(|&(base, cover)| {
                fish.base.bits() & !base == 0 && fish.cover.bits() & !cover == 0
            })
        };
        Some(match (fits(LINES), fits(LINES_AND_BOXES), fish.fins.is_empty()) {
            (true, _, true) => return None,
            (true, _, false) if fish.thin_houses(places).is_empty() => Self::Finned,
            (true, _, false) => Self::Sashimi,
            (false, true, true) => Self::Franken,
            (false, true, false) => Self::FinnedFranken,
            (false, false, true) => Self::Mutant,
            (false, false, false) => Self::FinnedMutant,
        })
    }

    fn sides(self) -> Sides {
        match self {
            Self::Finned | Self::Sashimi => LINES,
            Self::Franken | Self::FinnedFranken => LINES_AND_BOXES,
            Self::Mutant | Self::FinnedMutant => ANY,
        }
    }
}

pub(super) fn find(kind: Kind, size: usize, view: &View<'_>, sink: &mut Sink) {
    let misfits = view.cached::<Misfits>().0;
    let allows_fins = !matches!(kind, Kind::Franken | Kind::Mutant);
    for digit in misfits.digits() {
        let (places, targets) = (view.places(digit), misfits[digit]);
        for &(bases, covers) in kind.sides() {
            let [bases, covers] = [bases, covers].map(HouseSet::from_bits);
            let search = FishSearch { digit, places, targets, size, bases, covers, allows_fins };
            search.run(&mut |fish, removed| {
                if Kind::of(&fish, places) == Some(kind) {
                    let oddities = fish.fins | (removed & fish.base.cells());
                    sink.consider(Effect::remove_digit(digit, removed), oddities.len(), || fish);
                }
            });
        }
    }
}
