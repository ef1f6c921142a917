//! An answer as a sequence of paragraphs and pictures, ready for a terminal, a file or a page.

use whydoku_check::proof::Claim;
use whydoku_grid::{Candidate, CellSet, Grid};
use whydoku_techniques::step::{Highlights, Role};

use super::Picture;
use crate::diagnose::{Defect, Situation, Slip};
use crate::explain::{Line, Voice, say, text_of};
use crate::solve::{Finish, Hint, Level, Trace, Why, WhyVerdict};
use crate::step::Step;

/// Words, and the picture that goes with them.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    /// May be empty.
    pub(crate) title: String,
    /// One or more lines, indented by two spaces for each level of an argument.
    pub(crate) text: String,
    pub(crate) picture: Picture,
    /// For a step, its explanation sentence by sentence, and what `text` has after that.
    pub(crate) lines: Vec<Line>,
    pub(crate) footnote: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    /// Paragraphs that come first.
    pub(crate) opening: Vec<String>,
    /// The one of those that even the briefest answer keeps.
    pub(crate) warning: Option<String>,
    /// What is wrong with the puzzle or with the player's entries.
    pub(crate) findings: Vec<Panel>,
    pub(crate) steps: Vec<Panel>,
    pub(crate) closing: Vec<String>,
}

impl Panel {
    fn numbered(self, index: usize) -> Self {
        Self { title: format!("{}. {}", index + 1, self.title).trim_end().to_owned(), ..self }
    }

    pub(crate) fn of_step(step: &Step, level: Level, keeps_marks: bool, voice: Voice) -> Self {
        let lines = step.lines(level, voice);
        let eureka = step.eureka(voice).filter(|_| level == Level::Result);
        let footnote = eureka.map(|eureka| say!(voice, "in-eureka", eureka)).unwrap_or_default();
        let text = format!("{}\n{footnote}", text_of(&lines)).trim_end().to_owned();
        let title = if level >= Level::Pattern { step.name(voice) } else { String::new() };
        Self { title, text, picture: Picture::of_step(step, level, keeps_marks), lines, footnote }
    }

    fn of_mistakes(situation: &Situation, voice: Voice) -> Option<Self> {
        let each = situation.mistakes().iter().map(|one| format!("\n  {}", one.explain(voice)));
        let each: String = each.collect();
        let text = || situation.verdict(voice) + &each;
        (!each.is_empty()).then(|| Self::untitled(text(), Picture::of_mistakes(situation)))
    }

    pub(crate) fn untitled(text: String, picture: Picture) -> Self {
        Self { title: String::new(), text, picture, lines: Vec::new(), footnote: String::new() }
    }
}

impl Story {
    /// What must be said of a position before any advice. Stale marks get words but no board.
    fn about(situation: &Situation, voice: Voice) -> Self {
        let mut story = Self::about_puzzle(situation, voice);
        if situation.can_go_on() {
            story.warning = situation.stale_marks(voice);
            story.opening.extend(story.warning.clone());
        } else {
            story.findings.extend(Panel::of_mistakes(situation, voice));
        }
        story
    }

    fn about_puzzle(situation: &Situation, voice: Voice) -> Self {
        let mut story = Self::default();
        story.opening.extend(situation.assumption(voice));
        if let Some(defect) = situation.defect() {
            let slips = Slip::explain_all(&situation.slips(), voice);
            let text = format!("{}\n{slips}", defect.explain(voice));
            story
                .findings
                .push(Panel::untitled(text, Picture::of_defect(&defect, &situation.puzzle)));
        }
        story
    }

    fn with_whole_steps(mut self, steps: &[Step], situation: &Situation, voice: Voice) -> Self {
        for (index, step) in steps.iter().enumerate() {
            let panel = Panel::of_step(step, Level::Result, situation.keeps_full_marks(), voice);
            self.steps.push(if steps.len() > 1 { panel.numbered(index) } else { panel });
        }
        self
    }

    /// The findings, then the steps.
    pub(crate) fn panels(&self) -> impl Iterator<Item = &Panel> {
        self.findings.iter().chain(&self.steps)
    }

    /// All the words, a paragraph to a line or more.
    pub(crate) fn text(&self) -> String {
        let panels =
            self.panels().map(|panel| format!("{}\n{}", panel.title, panel.text).trim().to_owned());
        let paragraphs = self.opening.iter().cloned().chain(panels).chain(self.closing.clone());
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }

    /// The words that belong to no step.
    pub(crate) fn remarks(&self) -> String {
        let findings = self.findings.iter().map(|panel| &panel.text);
        let paragraphs = self.opening.iter().chain(findings).chain(&self.closing);
        paragraphs.cloned().collect::<Vec<_>>().join("\n")
    }
}

/// An answer that can be told.
pub(crate) trait Told {
    /// The story without its steps, which JSON tells in its own way.
    fn frame(&self, voice: Voice) -> Story;

    fn story(&self, voice: Voice) -> Story {
        self.frame(voice)
    }
}

impl Told for Situation {
    fn frame(&self, voice: Voice) -> Story {
        let mut story = Story::about_puzzle(self, voice);
        story.findings.extend(Panel::of_mistakes(self, voice));
        if let Some(Defect::Ambiguity { shared, .. }) = self.defect() {
            let mut grid = self.puzzle.clone();
            shared.givens().for_each(|entry| grid.place(entry));
            let count = (self.puzzle.empty_cells() - grid.empty_cells()).len();
            // A player who is under way has asked for a check, not for the answers.
            if self.grid == self.puzzle && count > 0 {
                story.findings.push(Panel::untitled(
                    say!(voice, "shared-digits", count),
                    Picture::plain(&grid),
                ));
            }
        }
        if self.is_sound() {
            story.closing.extend(Some(self.verdict(voice)).filter(|verdict| !verdict.is_empty()));
        }
        story
    }
}

impl Told for Hint {
    fn frame(&self, voice: Voice) -> Story {
        let mut story = Story::about(&self.situation, voice);
        let forms = self.request.forms.iter().map(|form| form.name(voice));
        let techniques = self.request.techniques.iter().map(|technique| technique.name(voice));
        let techniques: Vec<String> = techniques.chain(forms).collect();
        let remark = match self.told_steps() {
            _ if !self.situation.can_go_on() => return story,
            [] if self.situation.grid.is_solved() => say!(voice, "finished"),
            [] if !self.situation.is_unique() && techniques.is_empty() => {
                say!(voice, "hint-none-shared")
            }
            [] if !self.situation.is_unique() => say!(voice, "hint-none-improper", techniques),
            [] => say!(voice, "hint-none", techniques),
            _ if self.maps_solvable_cells() => {
                let cells = self.solvable_cells();
                let mut picture = Picture::plain(&self.situation.grid);
                picture.highlights = Highlights::default().cells(Role::Base, cells);
                story.findings.push(Panel::untitled(say!(voice, "solvable-cells", cells), picture));
                return story;
            }
            _ if self.are_alternatives() && self.found > 1 => self.count_of_choices(voice),
            [_] => return story,
            run => say!(voice, "hint-run", count = run.len()),
        };
        if self.steps.is_empty() {
            story.closing.push(remark)
        } else {
            story.opening.push(remark)
        }
        story
    }

    fn story(&self, voice: Voice) -> Story {
        let told = if self.maps_solvable_cells() { 0 } else { self.told_steps().len() };
        Story { steps: (0..told).map(|at| self.panel(at, voice)).collect(), ..self.frame(voice) }
    }
}

impl Hint {
    /// The step at `index`, numbered if it is one of several.
    pub(super) fn panel(&self, index: usize, voice: Voice) -> Panel {
        let keeps_marks = self.situation.keeps_full_marks();
        let mut panel = Panel::of_step(&self.steps[index], self.request.level, keeps_marks, voice);
        if self.told_steps().len() > 1 {
            panel = panel.numbered(index);
        }
        if let Some(finish) = self.finish(index) {
            let (title, singles) = (&panel.title, finish == Finish::Singles);
            panel.title = say!(voice, "step-finishes", title, singles).trim_start().to_owned();
        }
        panel
    }

    fn count_of_choices(&self, voice: Voice) -> String {
        let choices = say!(voice, "hint-alternatives", count = self.found);
        if self.finishes.is_empty() {
            return choices;
        }
        let count = self.finishes.iter().flatten().count();
        format!("{choices} {}", say!(voice, "hint-finishers", count))
    }

    pub(crate) fn solvable_cells(&self) -> CellSet {
        self.steps.iter().map(|step| step.deduction.effect.placements.cells()).collect()
    }
}

impl Told for Trace {
    fn frame(&self, voice: Voice) -> Story {
        let mut story = Story::about(&self.situation, voice);
        let id = match self.steps.len() {
            _ if self.solution.is_none() => return story,
            0 => "finished",
            _ if self.by_logic() => "trace-by-logic",
            _ => "trace-with-backtracking",
        };
        story.closing.push(say!(voice, id, count = self.steps.len()));
        story
    }

    fn story(&self, voice: Voice) -> Story {
        self.frame(voice).with_whole_steps(&self.steps, &self.situation, voice)
    }
}

impl Told for Why {
    fn frame(&self, voice: Voice) -> Story {
        let (mut story, cell) = (Story::about(&self.situation, voice), self.cell);
        let claimed = |id: &str, Claim { candidate, holds }| {
            say!(voice, id, cell, digit = candidate.digit, holds, count = self.steps.len())
        };
        story.closing.push(match self.verdict {
            WhyVerdict::Blocked => return story,
            WhyVerdict::Evident(claim) => evidence(claim.candidate, &self.situation.grid, voice),
            WhyVerdict::Shown(claim) => claimed("why-shown", claim),
            WhyVerdict::Unshown(claim) => claimed("why-unshown", claim),
            WhyVerdict::Open(one, other) => say!(voice, "why-open", cell, one, other),
        });
        story
    }

    fn story(&self, voice: Voice) -> Story {
        self.frame(voice).with_whole_steps(&self.steps, &self.situation, voice)
    }
}

/// Why a candidate that is no longer open is true or false.
fn evidence(Candidate { cell, digit }: Candidate, grid: &Grid, voice: Voice) -> String {
    let copy = (cell.peers() & grid.holding(digit)).first();
    match (grid.digit(cell), copy.and_then(|copy| Some((copy, cell.shared_house(copy)?)))) {
        (Some(digit), _) if grid.given_cells().contains(cell) => {
            say!(voice, "why-given", cell, digit)
        }
        (Some(digit), _) => say!(voice, "why-placed", cell, digit),
        (None, Some((other, house))) => say!(voice, "why-blocked", cell, digit, other, house),
        (None, None) => say!(voice, "why-struck", cell, digit),
    }
}
