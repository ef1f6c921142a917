//! What an app needs to show a position or a step.

use whydoku_techniques::step::Highlights;

use super::{Context, NoOptions, Result};
use crate::explain::{Line, Voice};
use crate::format::Entry;
use crate::puzzle::Position;
use crate::render::{Panel, Picture, Story, svg};
use crate::solve::Level;
use crate::step::Step;

impl Position {
    /// The board as the player has it, as an SVG document that needs no other file.
    pub fn to_svg(&self, voice: Voice) -> String {
        let mut grid = self.to_grid();
        // An unmarked cell is drawn blank, though any digit may still go there.
        for candidate in grid.all_candidates().iter() {
            if self.marks[candidate.cell.index()].is_none() {
                grid.eliminate(candidate);
            }
        }
        let picture = Picture { shows_marks: self.has_marks(), ..Picture::plain(&grid) };
        document(Panel::untitled(String::new(), picture), voice)
    }
}

impl Step {
    /// The step at a hint's level, with its words and its legend, as an SVG document.
    pub fn to_svg(&self, level: Level, voice: Voice) -> String {
        document(Panel::of_step(self, level, false, voice), voice)
    }

    /// The step's proof, in the JSON that `docs/proofs.md` describes.
    pub fn proof_json(&self) -> String {
        super::json_line(&self.proof())
    }
}

impl Line {
    /// The words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How far the line is indented. The deeper lines after a line are its branch.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// What to draw while the line is read.
    pub fn highlights(&self) -> &Highlights {
        &self.marks
    }
}

fn document(panel: Panel, voice: Voice) -> String {
    svg::document(&[Story { steps: vec![panel], ..Story::default() }], voice)
}

pub(super) fn draw(entry: Entry, _: NoOptions, context: &Context) -> Result<String> {
    Ok(entry.position.to_svg(context.voice))
}
