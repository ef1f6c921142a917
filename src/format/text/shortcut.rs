//! When the strict readers of [`runs`](crate::format::runs) may take over from free text.

use super::Text;
use crate::format::runs::{Run, Shape};
use crate::format::{InputFormat, TextLayout};
use crate::puzzle::Puzzle;

impl Text {
    pub(crate) fn shape(&self, layout: TextLayout, labels_matter: bool) -> Shape<'_> {
        match layout {
            TextLayout::Grid => Shape::Grid,
            TextLayout::OneLine if labels_matter => Shape::Line,
            TextLayout::OneLine => Shape::LabelledLine(self.table.as_ref()),
        }
    }

    /// If a run starts in `ahead`, lets go of the puzzles before it. Once they have all been taken,
    /// it gives the layout of the run.
    pub(crate) fn make_way_for_run(
        &mut self,
        ahead: &[u8],
        labels_matter: bool,
    ) -> Option<TextLayout> {
        let is_between_puzzles = self.first_line.is_some()
            && self.record.is_none()
            && self.sequence.is_waiting_for_a_puzzle();
        let (layout, first) = [TextLayout::OneLine, TextLayout::Grid]
            .into_iter()
            .filter(|&layout| is_between_puzzles && self.admits(layout, labels_matter))
            .find_map(|it| Some((it, Run::new(self.shape(it, labels_matter), ahead, 0).next()?)))?;
        self.end_block();
        let is_same_game = !labels_matter && self.sequence.may_go_on_with(&first.puzzle, layout);
        (!is_same_game && self.sequence.release()).then_some(layout)
    }

    fn admits(&self, layout: TextLayout, labels_matter: bool) -> bool {
        use InputFormat::{Csv, Grid, Line};
        match (layout, self.stated) {
            (TextLayout::OneLine, None | Some(Line | Csv)) => {
                self.block.is_empty() && self.notes.is_empty()
            }
            (TextLayout::Grid, None | Some(Grid)) => {
                !labels_matter && !self.block.is_open() && self.table.is_none()
            }
            _ => false,
        }
    }

    /// Takes note of `count` puzzles that were read as a run, and of the `last` of them.
    pub(crate) fn pass_over(&mut self, count: usize, last: Puzzle, layout: TextLayout) {
        self.sequence.pass_over(count, last);
        self.notes.take_title(Some(layout));
    }
}
