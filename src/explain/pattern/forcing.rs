//! A forcing argument, one inference to a line, indented under what it supposes.

use super::{Narrate, Telling, narrator};
use crate::explain::{Voice, say};
use crate::grid::{Candidate, CandidateSet, CellSet};
use crate::proof::{Claim, Constraint};
use crate::step::pattern::forcing::{Branch, Cause, Event, Forcing, Inference, Scene};
use crate::step::{Deduction, Effect, Pattern};

impl Narrate for Forcing {
    fn outline(&self, &Telling { voice, grid, effect, .. }: &Telling<'_>) -> String {
        match self {
            Self::Contradiction(branch) => {
                let (mut cells, mut end) = (CellSet::EMPTY, String::new());
                Scene::new(grid).follow(branch, |_, event| match event {
                    Event::Single(_, found) => cells.insert(found.cell),
                    Event::DeadEnd(truth) => end = about(truth, "forcing-fate", voice),
                    Event::Inner(_) => {}
                });
                let (cells, nested) = (cells - effect.targets().cells(), is_nested(branch));
                say!(voice, "forcing-contradiction-outline", cells, end, nested)
            }
            Self::Cases(split, branches) => {
                let (split, count) = (about(*split, "forcing-choice", voice), branches.len());
                say!(voice, "forcing-cases-outline", split, count)
            }
            Self::EitherWay([branch, _]) => {
                let Candidate { cell, digit } = branch.assume.candidate;
                say!(voice, "forcing-either-outline", cell, digit)
            }
        }
    }

    fn reason(&self, &Telling { voice, grid, effect, .. }: &Telling<'_>) -> String {
        let mut page = Page { voice, lines: Vec::new(), depth: 0 };
        let verdict = page.argument(self, &Scene::new(grid), effect);
        page.write(&say!(voice, "forcing-result", verdict, effect));
        page.lines.join("\n")
    }
}

fn is_nested(branch: &Branch) -> bool {
    branch.inferences.iter().any(|inference| {
        matches!(inference, Inference::Inner(inner) if matches!(inner.pattern, Pattern::Forcing(_)))
    })
}

/// The message `id-cell` or `id-house`, whichever suits the constraint.
fn about(constraint: Constraint, id: &str, voice: Voice) -> String {
    match constraint {
        Constraint::Cell(cell) => say!(voice, &format!("{id}-cell"), cell),
        Constraint::House(house, digit) => say!(voice, &format!("{id}-house"), house, digit),
        Constraint::Deadly => String::new(),
    }
}

struct Page {
    voice: Voice,
    lines: Vec<String>,
    depth: usize,
}

impl Page {
    fn write(&mut self, text: &str) {
        let margin = "  ".repeat(self.depth);
        self.lines.extend(text.lines().map(|line| format!("{margin}{line}")));
    }

    /// Writes all of an argument but its last sentence, and returns the start of that.
    fn argument(&mut self, forcing: &Forcing, scene: &Scene<'_>, effect: &Effect) -> String {
        let voice = self.voice;
        match forcing {
            Forcing::Contradiction(branch) => {
                self.branch(branch, "forcing-suppose", scene, effect);
                let claim = self.claim(branch.assume.opposite());
                return say!(voice, "forcing-refuted", claim);
            }
            Forcing::Cases(split, branches) => self.split(*split, branches, scene),
            Forcing::EitherWay([branch, _]) => {
                let Candidate { cell, digit } = branch.assume.candidate;
                self.write(&say!(voice, "forcing-either", cell, digit));
            }
        }
        for branch in forcing.branches() {
            self.branch(branch, "forcing-case", scene, effect);
        }
        let (count, outcome) = (forcing.branches().len(), self.outcome(effect));
        say!(voice, "forcing-agreed", count, outcome)
    }

    fn split(&mut self, split: Constraint, branches: &[Branch], scene: &Scene<'_>) {
        let voice = self.voice;
        let cases: CandidateSet = branches.iter().map(|branch| branch.assume.candidate).collect();
        let (cells, digits) = (cases.cells(), cases.digits());
        let statement = match split {
            Constraint::House(house, digit) => {
                say!(voice, "forcing-split-house", house, digit, cells)
            }
            _ => say!(voice, "forcing-split-cell", cells, digits),
        };
        self.justified(&statement, split, scene);
    }

    fn branch(&mut self, branch: &Branch, opening: &str, scene: &Scene<'_>, effect: &Effect) {
        let voice = self.voice;
        let (claim, inner) = (self.claim(branch.assume), self.depth > 0);
        self.write(&say!(voice, opening, claim, inner));
        self.depth += 1;
        let end = scene.follow(branch, |scene, event| self.event(event, scene));
        if !end.has_failed() {
            for Cause { by, victims } in end.causes(effect.eliminations) {
                if let Some(by) = by {
                    self.write(&say!(voice, "forcing-reach", by, victims));
                }
            }
        }
        self.depth -= 1;
    }

    fn event(&mut self, event: Event<'_>, scene: &Scene<'_>) {
        let voice = self.voice;
        match event {
            Event::Single(truth, Candidate { cell, digit }) => {
                let statement = match truth {
                    Constraint::House(house, _) => {
                        say!(voice, "forcing-hidden", cell, digit, house)
                    }
                    _ => say!(voice, "forcing-naked", cell, digit),
                };
                self.justified(&statement, truth, scene);
            }
            Event::DeadEnd(truth) => {
                self.justified(&about(truth, "forcing-dead-end", voice), truth, scene);
            }
            Event::Inner(Deduction { pattern: Pattern::Forcing(forcing), effect, .. }) => {
                let verdict = self.argument(forcing, scene, effect);
                self.write(&format!("{verdict}."));
            }
            Event::Inner(&Deduction { technique, ref pattern, ref effect }) => {
                let telling = Telling { voice, grid: scene.supposed(), technique, effect };
                let reason = narrator(pattern).reason(&telling);
                self.write(&format!("{} {reason}", say!(voice, "forcing-inner", technique)));
            }
        }
    }

    /// Writes a statement about `truth`, and how the suppositions took its other candidates.
    fn justified(&mut self, statement: &str, truth: Constraint, scene: &Scene<'_>) {
        let causes = scene.losses(truth).into_iter().map(|cause| self.cause(truth, &cause));
        let causes: Vec<String> = causes.collect();
        let colon = if causes.is_empty() { "" } else { ": " };
        self.write(&format!("{statement}{colon}{}.", causes.join("; ")));
    }

    fn cause(&self, truth: Constraint, &Cause { by, victims }: &Cause) -> String {
        let (voice, cells, digits) = (self.voice, victims.cells(), victims.digits());
        let Some(Candidate { cell, digit }) = by else {
            return say!(voice, "forcing-struck", cells, digits);
        };
        match truth {
            Constraint::Cell(at) => match at.shared_house(cell) {
                Some(house) => say!(voice, "forcing-used", house, digit, cell),
                None => say!(voice, "forcing-taken", cell, digit),
            },
            _ if cells.contains(cell) => say!(voice, "forcing-taken", cell, digit),
            _ => say!(voice, "forcing-blocked", digit, cell, cells),
        }
    }

    fn claim(&self, Claim { candidate: Candidate { cell, digit }, holds }: Claim) -> String {
        say!(self.voice, if holds { "forcing-is" } else { "forcing-is-not" }, cell, digit)
    }

    fn outcome(&self, effect: &Effect) -> String {
        match effect.placements.iter().next() {
            Some(placement) => self.claim(Claim::is(placement)),
            None => say!(self.voice, "forcing-ruled-out", targets = effect.eliminations),
        }
    }
}
