//! A hint for each puzzle: its key move, in a diagram and in words.

use super::font::{QUIET, Style};
use super::grid::Square;
use super::page::{Align, Page, Section, Stroke};
use super::paper::Frame;
use super::{Book, BookPuzzle, diagram, one_line};
use crate::explain::{Voice, say};
use crate::solve::Level;
use crate::step::Step;

/// About the height of a hint. It is stretched so that a whole number of them fills a page.
const USUAL_HEIGHT: f32 = 170.0;
/// The room between two hints, and between a diagram and its words.
const GAP: f32 = 14.0;
/// The room for the numbers of the rows and columns.
const GUTTER: f32 = 8.0;

/// The section, and for each puzzle the index of its page within it.
pub(super) fn section(book: &Book, frame: Frame) -> (Section, Vec<usize>) {
    let layout = HintLayout::new(frame, book.voice);
    let (mut pages, mut places, mut top) = (Vec::<Page>::new(), Vec::new(), f32::MAX);
    for (number, puzzle) in (1..).zip(&book.puzzles) {
        let paragraphs = layout.paragraphs(number, puzzle);
        let height = height_of(&paragraphs).max(layout.diagram);
        match pages.last_mut().filter(|_| top + height < frame.height + 1.0) {
            Some(page) => {
                let between = top - GAP / 2.0;
                page.line([0.0, between], [frame.width, between], Stroke::solid(0.3, 0.7));
            }
            None => {
                pages.push(Page::default());
                top = 0.0;
            }
        }
        let place = pages.len() - 1;
        layout.draw(&mut pages[place], top, puzzle, &paragraphs);
        places.push(place);
        top += height + GAP;
    }
    let heading = say!(book.voice, "book-hints");
    (Section { heading, grade: None, numbers: String::new(), pages }, places)
}

/// Lines in one style.
type Paragraph = (Style, Vec<String>);

fn height_of(paragraphs: &[Paragraph]) -> f32 {
    paragraphs.iter().map(|(style, lines)| (lines.len() as f32 + 0.25) * style.leading()).sum()
}

/// A diagram on the left, and its words on the right.
struct HintLayout {
    /// The side of a diagram with its gutter.
    diagram: f32,
    text_width: f32,
    prose: Style,
    voice: Voice,
}

impl HintLayout {
    fn new(frame: Frame, voice: Voice) -> Self {
        let rows = (frame.height / USUAL_HEIGHT).round();
        let diagram = (frame.height + GAP) / rows - GAP;
        let text_width = frame.width - diagram - GAP;
        let prose = Style::regular((text_width / 34.0).clamp(7.3, 9.0));
        Self { diagram, text_width, prose, voice }
    }

    fn paragraphs(&self, number: usize, puzzle: &BookPuzzle) -> Vec<Paragraph> {
        let (heading, voice) = (Style::bold(self.prose.size * 1.3), self.voice);
        let set = |style: Style, text: &str| (style, style.wrapped(text, self.text_width));
        let Some(step) = &puzzle.key_move else {
            let words = say!(voice, "rate-grade-finished");
            return vec![set(heading, &format!("{number}.")), set(self.prose, &words)];
        };
        let placed = step.before.placed().filled().len();
        let mut paragraphs = vec![
            set(heading, &format!("{number}. {}", step.name(voice))),
            set(self.prose.in_grey(QUIET), &say!(voice, "book-when", placed)),
        ];
        let room = (self.diagram - height_of(&paragraphs)) / self.prose.leading() - 0.25;
        paragraphs.push((self.prose, self.words(step, room as usize)));
        paragraphs
    }

    /// The whole argument, as a list if that fits in the `room` beside the diagram, or else as
    /// running text. One that takes more than twice the room is given in outline, with its result.
    fn words(&self, step: &Step, room: usize) -> Vec<String> {
        let (prose, width, voice) = (self.prose, self.text_width, self.voice);
        let listed =
            |text: &str| Vec::from_iter(text.lines().flat_map(|line| prose.wrapped(line, width)));
        let whole = step.explain(voice);
        let mut lines = listed(&whole);
        if lines.len() > room && is_one_thread(&whole) {
            lines = listed(&one_line(&whole));
        }
        if lines.len() <= 2 * room {
            return lines;
        }
        let outline = step.explain_up_to(Level::Pattern, voice);
        let result = say!(voice, "book-result", effect = step.deduction.effect);
        let fitted = |text: &String| match listed(text) {
            lines if lines.len() <= room => lines,
            _ => prose.clipped(&one_line(text), width, room),
        };
        [&outline, &result].map(fitted).concat()
    }

    fn draw(&self, page: &mut Page, top: f32, puzzle: &BookPuzzle, paragraphs: &[Paragraph]) {
        if let Some(step) = &puzzle.key_move {
            let square = Square { corner: [GUTTER, top + GUTTER], side: self.diagram - GUTTER };
            diagram::draw(page, square, step, self.voice);
        }
        let mut below = top;
        for (style, lines) in paragraphs {
            below = page.lines([self.diagram + GAP, below], Align::Start, *style, lines);
            below += style.leading() * 0.25;
        }
    }
}

/// Whether the lines are sentences with no branches among them, and so can be run together.
fn is_one_thread(text: &str) -> bool {
    let indents: Vec<usize> =
        text.lines().map(|line| line.len() - line.trim_start().len()).collect();
    let branches = indents.array_windows().filter(|[above, below]| below > above).count();
    branches <= 1 && text.lines().all(|line| line.ends_with('.'))
}
