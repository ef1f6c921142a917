use super::{Narrate, Telling};
use crate::explain::say;
use crate::grid::{CellSet, DigitSet};
use crate::step::Technique;
use crate::step::pattern::deadly::{Deadly, Escape, Frame};

impl Narrate for Deadly {
    fn outline(&self, telling: &Telling<'_>) -> String {
        let sentences = [Some(frame(&self.frame, telling)), clue(self, telling)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let sentences = [
            Some(frame(&self.frame, telling)),
            Some(threat(&self.frame, telling)),
            struck_marks(&self.frame, telling),
            Some(way_out(self, telling)),
            clue(self, telling),
            consequence(self, telling),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// Which cells make the pattern.
fn frame(frame: &Frame, &Telling { voice, grid, .. }: &Telling<'_>) -> String {
    let extras = frame.extras(grid);
    match *frame {
        Frame::Loop { cells, digits } => {
            let id = if cells.len() == 4 { "deadly-rectangle" } else { "deadly-loop" };
            say!(voice, id, cells, digits = digits.to_vec(), floor = cells - extras.cells())
        }
        Frame::Avoidable { cells, placed, .. } => {
            let entries = grid.digits().givens().filter(|entry| placed.contains(entry.cell));
            say!(voice, "deadly-avoidable", cells, entries = entries.collect::<Vec<_>>())
        }
        Frame::Grave(_) => say!(voice, "deadly-grave", extras),
    }
}

/// Why the pattern must not come about.
fn threat(frame: &Frame, &Telling { voice, grid, .. }: &Telling<'_>) -> String {
    match *frame {
        Frame::Loop { cells, digits } => {
            say!(voice, "deadly-loop-threat", size = cells.len(), digits = digits.to_vec())
        }
        Frame::Avoidable { digits, .. } => {
            let rest = frame.members() & *grid.all_candidates();
            say!(voice, "deadly-avoidable-threat", rest, digits = digits.to_vec())
        }
        Frame::Grave(_) => say!(voice, "deadly-grave-threat"),
    }
}

/// A reader who misses one of the two digits in a corner needs to hear that it does not matter.
fn struck_marks(frame: &Frame, &Telling { voice, grid, .. }: &Telling<'_>) -> Option<String> {
    let struck = frame.members() - *grid.all_candidates();
    (matches!(frame, Frame::Loop { .. }) && !struck.is_empty())
        .then(|| say!(voice, "deadly-struck", struck))
}

/// What follows if the puzzle has one solution.
fn way_out(deadly: &Deadly, &Telling { voice, grid, effect, .. }: &Telling<'_>) -> String {
    let extras = deadly.frame.extras(grid);
    let (roof, digits) = (extras.cells(), extras.digits());
    let id = match deadly.escape {
        Escape::OneCell if effect.placements.is_empty() => "deadly-one-cell",
        Escape::OneCell => "deadly-one-candidate",
        Escape::OneDigit => "deadly-one-digit",
        Escape::NakedSubset { .. } | Escape::HiddenSubset { .. } => "deadly-some-extra",
        Escape::Confined { .. } => "deadly-forbidden",
    };
    say!(voice, id, roof, digits, effect)
}

/// The fact outside the frame that the step uses, if there is one.
fn clue(deadly: &Deadly, &Telling { voice, grid, .. }: &Telling<'_>) -> Option<String> {
    let roof = deadly.frame.extras(grid).cells();
    match deadly.escape {
        Escape::OneCell | Escape::OneDigit => None,
        Escape::NakedSubset { house, cells, digits } => {
            Some(say!(voice, "deadly-naked-clue", house, cells, digits))
        }
        Escape::HiddenSubset { house, cells, digits } => {
            Some(say!(voice, "hidden-subset-outline", house, cells = cells | roof, digits))
        }
        Escape::Confined { digit, houses } => {
            let sentences = houses.iter().map(|house| {
                let cells = deadly.frame.members()[digit] & house.cells();
                say!(voice, "deadly-confined-clue", house, digit, cells)
            });
            Some(sentences.collect::<Vec<_>>().join(" "))
        }
    }
}

/// How the clue leads to the result.
fn consequence(deadly: &Deadly, telling: &Telling<'_>) -> Option<String> {
    let Telling { voice, grid, effect, technique } = *telling;
    let roof = deadly.frame.extras(grid).cells();
    Some(match deadly.escape {
        Escape::OneCell | Escape::OneDigit => return None,
        Escape::NakedSubset { house, cells, digits } => {
            say!(voice, "deadly-naked", house, cells, digits, roof, effect)
        }
        Escape::HiddenSubset { cells, digits, .. } => {
            say!(voice, "deadly-hidden", cells, digits, roof, effect)
        }
        Escape::Confined { digit, houses } => {
            let id = match technique {
                Technique::UniqueRectangle6 => "deadly-diagonal",
                Technique::HiddenRectangle => "deadly-corner",
                _ if matches!(deadly.frame, Frame::Grave(_)) => "deadly-grave-side",
                _ => "deadly-side",
            };
            let other: DigitSet = deadly.frame.members().digits().without(digit);
            let (cells, target) = (deadly.frame.cells(), effect.eliminations.cells());
            let beside: CellSet = (cells & houses.cells()) - target;
            let opposite = cells - houses.cells();
            say!(voice, id, digit, other, roof, target, beside, opposite, effect)
        }
    })
}
