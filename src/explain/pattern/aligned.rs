use super::{Narrate, Telling};
use crate::explain::say;
use crate::grid::{Candidate, CellSet};
use crate::step::pattern::aligned::Aligned;

impl Narrate for Aligned {
    fn outline(&self, &Telling { voice, grid, effect, .. }: &Telling<'_>) -> String {
        let excluders: CellSet = self.needed_for(grid, &effect.eliminations).into_iter().collect();
        say!(voice, "aligned-outline", base = self.base, excluders)
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let Telling { voice, grid, effect, .. } = *telling;
        let needed = self.needed_for(grid, &effect.eliminations);
        let describe = |&cells: &CellSet| {
            say!(voice, "aligned-excluder", cells, digits = grid.candidates_in(cells))
        };
        let (base, excluders) = (self.base, needed.iter().copied().collect::<CellSet>());
        let contents = needed.iter().map(describe).collect::<Vec<_>>().join("; ");
        let mut lines = vec![say!(voice, "aligned-intro", base, excluders, contents)];
        for target in effect.eliminations.iter() {
            lines.push(supposition(self, target, telling));
            let combinations = self.combinations(grid, target);
            let failures = combinations.iter().filter_map(|filled| failure(self, filled, telling));
            lines.extend(failures.map(|line| format!("  {line}")));
        }
        lines.push(say!(voice, "aligned-result", targets = effect.eliminations, effect));
        lines.join("\n")
    }
}

/// Supposes `target`, and says what the rest of the base could then be.
fn supposition(aligned: &Aligned, target: Candidate, telling: &Telling<'_>) -> String {
    let Telling { voice, grid, .. } = *telling;
    let others = aligned.base.without(target.cell);
    let options = others.iter().map(|cell| {
        let digits = (*grid.all_candidates() - target.rivals()).digits_at(cell);
        say!(voice, "aligned-options", cell, digits)
    });
    let options: Vec<String> = options.collect();
    let differ = others.pair().is_some_and(|[one, other]| {
        let shared = (grid.candidates(one) & grid.candidates(other)).without(target.digit);
        one.sees(other) && !shared.is_empty()
    });
    let (cell, digit) = (target.cell, target.digit);
    say!(voice, "aligned-suppose", cell, digit, options = options.join(", "), differ)
}

fn failure(aligned: &Aligned, filled: &[Candidate], telling: &Telling<'_>) -> Option<String> {
    let Telling { voice, grid, .. } = *telling;
    let cells = aligned.starved_by(grid, filled)?;
    let left = grid.candidates_in(cells) - filled.iter().map(|choice| choice.digit).collect();
    let choices = filled[1..].to_vec();
    Some(if left.is_empty() {
        say!(voice, "aligned-emptied", choices, cells)
    } else {
        say!(voice, "aligned-starved", choices, cells, left)
    })
}
