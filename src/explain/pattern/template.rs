use super::{Narrate, Telling};
use crate::explain::say;
use crate::grid::CellSet;
use crate::step::pattern::template::{Template, layouts};

/// More layouts than this are counted, not spelled out.
const MOST_LISTED: usize = 16;

impl Narrate for Template {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        say!(voice, "template-outline", digit = self.digit)
    }

    fn reason(&self, &Telling { voice, grid, effect, .. }: &Telling<'_>) -> String {
        let digit = self.digit;
        let mut sentences = vec![say!(voice, "template-idea")];
        for (index, &(digit, cells)) in self.groundwork.iter().enumerate() {
            sentences.push(say!(voice, "template-groundwork", index, digit, cells));
        }
        let settled = self.prepared(grid).holding(digit) & grid.empty_cells();
        let layouts = layouts::all(self.prepared(grid).places(digit));
        let (count, prepared) = (layouts.len(), !self.groundwork.is_empty());
        let counted = say!(voice, "template-count", digit, count, prepared);
        sentences.push(if count <= MOST_LISTED {
            let tell = |&layout: &CellSet| say!(voice, "template-layout", cells = settled | layout);
            let lines: String =
                layouts.iter().map(|layout| format!("\n  {}", tell(layout))).collect();
            format!("{counted}:{lines}")
        } else {
            say!(voice, "template-unlisted", counted)
        });
        let (used, unused) = (effect.placements.cells(), effect.eliminations.cells());
        let id = match (used.is_empty(), unused.is_empty()) {
            (false, true) => "template-used",
            (true, _) => "template-unused",
            (false, false) => "template-both",
        };
        format!("{}\n{}", sentences.join(" "), say!(voice, id, used, unused, effect))
    }
}
