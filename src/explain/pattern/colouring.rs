use super::{Narrate, Telling};
use crate::explain::{Voice, say};
use crate::grid::{Candidate, CandidateSet, CellSet, HouseSet};
use crate::proof::Constraint;
use crate::step::pattern::colouring::{Cluster, Colouring, Link, Verdict, rival_among};

impl Narrate for Colouring {
    fn outline(&self, &Telling { voice, .. }: &Telling<'_>) -> String {
        let [a, b] = self.cluster.colours;
        let Some(digit) = self.cluster.members().digits().single() else {
            let line = |link| format!("\n  {}", medusa_link(link, &a, voice));
            return say!(voice, "medusa-outline")
                + &self.cluster.links.iter().map(line).collect::<String>();
        };
        let (a, b, pairs) = (a.cells(), b.cells(), links(&self.cluster, voice));
        let outline = say!(voice, "colours-outline", digit, pairs, a, b);
        let Some(other) = self.second_cluster() else { return outline };
        let [c, d] = other.colours.map(|colour| colour.cells());
        say!(voice, "colours-second", outline, pairs = links(other, voice), c, d)
    }

    fn reason(&self, telling: &Telling<'_>) -> String {
        let Telling { voice, effect, .. } = *telling;
        let digit = self.cluster.members().digits().single();
        let meaning = match digit {
            Some(digit) if self.second_cluster().is_some() => say!(voice, "colours-both", digit),
            Some(digit) => say!(voice, "colours-meaning", digit),
            None => say!(voice, "medusa-meaning"),
        };
        let verdict = match digit {
            Some(_) => one_digit_verdict(self, telling),
            None => medusa_verdict(self, telling),
        };
        format!("{}\n{}", self.outline(telling), say!(voice, "colouring", meaning, verdict, effect))
    }
}

/// "r1c1–r1c5 (row 1)", for each link.
fn links(cluster: &Cluster, voice: Voice) -> Vec<String> {
    cluster.links.iter().filter_map(|link| house_link(link, voice)).collect()
}

fn house_link(&Link { from, to, constraint }: &Link, voice: Voice) -> Option<String> {
    let Constraint::House(house, _) = constraint else { return None };
    Some(say!(voice, "colours-link", from = from.cell, to = to.cell, house))
}

fn medusa_link(
    &Link { from, to, constraint }: &Link,
    colour_a: &CandidateSet,
    voice: Voice,
) -> String {
    let (a, b) = if colour_a.contains(from) { (from, to) } else { (to, from) };
    match constraint {
        Constraint::House(house, digit) => {
            say!(voice, "medusa-house-link", house, digit, a = a.cell, b = b.cell)
        }
        _ => say!(voice, "medusa-cell-link", cell = a.cell, a = a.digit, b = b.digit),
    }
}

/// Each target, with a rival in each of the two colours of which one is true.
fn trapped(colouring: &Colouring, targets: &CandidateSet) -> Vec<[Candidate; 3]> {
    let Some([one, other]) = colouring.jaws() else { return Vec::new() };
    let with_rivals = |at| Some([at, rival_among(at, &one)?, rival_among(at, &other)?]);
    targets.iter().filter_map(with_rivals).collect()
}

fn one_digit_verdict(colouring: &Colouring, telling: &Telling<'_>) -> String {
    let Telling { voice, effect, .. } = *telling;
    let digit = effect.eliminations.digits();
    let meeting = |[one, other]: [Candidate; 2]| {
        let house: HouseSet = one.cell.shared_house(other.cell).into_iter().collect();
        say!(voice, "colours-meeting", one = one.cell, other = other.cell, house)
    };
    let mut meetings = colouring.conflicts().into_iter().map(meeting);
    let (first, second) =
        (meetings.next().unwrap_or_default(), meetings.next().unwrap_or_default());
    let sighting = |[target, one, other]: [Candidate; 3]| {
        say!(voice, "colours-sighting", target = target.cell, one = one.cell, other = other.cell)
    };
    let sightings: Vec<_> =
        trapped(colouring, &effect.eliminations).into_iter().map(sighting).collect();
    let id = match colouring.verdict {
        Verdict::Trap => "colours-trap",
        Verdict::Bridge(_) => "colours-bridge",
        Verdict::Pincer(_) => "colours-pincer",
        Verdict::Clash | Verdict::EmptyCell(_) => "colours-clash",
    };
    say!(voice, id, digit, first, second, sightings = sightings.join("; "))
}

fn medusa_verdict(colouring: &Colouring, telling: &Telling<'_>) -> String {
    let Telling { voice, grid, effect, .. } = *telling;
    if let Verdict::EmptyCell(cell) = colouring.verdict {
        let marks = CandidateSet::product(CellSet::of(cell), grid.candidates(cell));
        let rival = |mark| rival_among(mark, &colouring.cluster.colours[0]);
        let rivals: Vec<Candidate> = marks.iter().filter_map(rival).collect();
        return say!(voice, "medusa-empty-cell", cell, rivals);
    }
    if let [[one, other]] = colouring.conflicts()[..] {
        return say!(voice, "medusa-clash", one, other);
    }
    let sighting =
        |[target, one, other]: [Candidate; 3]| say!(voice, "medusa-sighting", target, one, other);
    let sightings: Vec<_> =
        trapped(colouring, &effect.eliminations).into_iter().map(sighting).collect();
    say!(voice, "medusa-trap", sightings = sightings.join("; "))
}
