use super::{Narrate, Telling};
use crate::explain::say;
use crate::step::pattern::template::{Template, layouts};

/// More layouts than this are counted, not spelled out.
const MOST_LISTED: usize = 6;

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
            let tell = |&layout| say!(voice, "template-layout", cells = settled | layout);
            let layouts: Vec<String> = layouts.iter().map(tell).collect();
            format!("{counted}: {}.", layouts.join("; "))
        } else {
            format!("{counted}.")
        });
        let (used, unused) = (effect.placements.cells(), effect.eliminations.cells());
        let id = match (used.is_empty(), unused.is_empty()) {
            (false, true) => "template-used",
            (true, _) => "template-unused",
            (false, false) => "template-both",
        };
        sentences.push(say!(voice, id, used, unused, effect));
        sentences.join(" ")
    }
}
