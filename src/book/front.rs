//! The title page, and the page with the contents and the rules.

use whydoku_grid::Cell;

use super::font::{BLACK, QUIET, Style, WHITE};
use super::grid::Square;
use super::page::{Align, Page, Section, Stroke, square};
use super::paper::Frame;
use super::{Book, diagram};
use crate::explain::say;
use crate::puzzle::Puzzle;

/// A long title gets smaller type until it fits in so many lines.
const TITLE_LINES: usize = 3;

pub(super) fn title_page(book: &Book, frame: Frame) -> Page {
    let (mut page, middle) = (Page::default(), frame.width / 2.0);
    let styles = [1.0, 0.85, 0.7, 0.55, 0.4].map(|share| Style::bold(frame.width * 0.1 * share));
    let fits = |style: &Style| {
        style.wrapped(&book.title, frame.width).len() <= TITLE_LINES
            && book.title.split(' ').all(|word| style.width(word) <= frame.width)
    };
    let style = styles.into_iter().find(fits).unwrap_or(styles[4]);
    let title = balanced(style, &book.title, frame.width);
    let top = frame.height * 0.16 - title.len() as f32 * style.leading() / 2.0;
    let below = page.lines([middle, top], Align::Middle, style, &title);
    let (Some(first), Some(last)) = (book.puzzles.first(), book.puzzles.last()) else {
        return page;
    };

    let (count, easiest, hardest) = (book.puzzles.len(), first.grade, last.grade);
    let grades = match easiest == hardest {
        true => say!(book.voice, "book-one-grade", grade = easiest),
        false => say!(book.voice, "book-grades", easiest, hardest),
    };
    let subtitle = Style::regular(frame.width * 0.034).in_grey(QUIET);
    let lines = [say!(book.voice, "book-count", count), grades];
    page.lines([middle, below + subtitle.size], Align::Middle, subtitle, &lines);
    let side = frame.width * 0.68;
    emblem(
        &mut page,
        Square { corner: [middle - side / 2.0, frame.height * 0.65 - side / 2.0], side },
        &first.givens,
    );
    page
}

/// Broken as narrowly as it can be with no more lines, so that the last is not a stray word.
fn balanced(style: Style, title: &str, width: f32) -> Vec<String> {
    let broken =
        |percent: u8| style.clipped(title, width * f32::from(percent) / 100.0, 2 * TITLE_LINES);
    let widest = broken(100);
    let is_as_good = |lines: &Vec<String>| lines.len() == widest.len() && lines.join(" ") == title;
    (50..100).step_by(2).map(broken).find(is_as_good).unwrap_or(widest)
}

/// The first puzzle, with its givens white on black.
fn emblem(page: &mut Page, grid: Square, puzzle: &Puzzle) {
    let cell_side = grid.cell_side();
    for cell in Cell::all() {
        let shift = |line: usize| ((line / 3) as f32 - 1.0) * cell_side * 0.14;
        let [x, y] = grid.middle(cell);
        let at = [x + shift(cell.column().offset()), y + shift(cell.row().offset())];
        let given = puzzle.digit(cell);
        page.path(
            square(at, cell_side * 0.46),
            Some(if given.is_some() { BLACK } else { 0.91 }),
            None,
        );
        if let Some(given) = given {
            page.centred(at, Style::bold(cell_side * 0.56).in_grey(WHITE), given);
        }
    }
}

pub(super) fn contents(
    book: &Book,
    frame: Frame,
    sections: &[Section],
    first_pages: &[usize],
) -> Page {
    let (mut page, voice) = (Page::default(), book.voice);
    let prose = Style::regular((frame.width / 42.0).min(10.5));
    let (bold, quiet, em) = (Style::bold(prose.size * 1.1), prose.in_grey(QUIET), prose.size);
    page.opening_head(frame, &say!(voice, "book-contents"), None);
    let mut top = -em * 0.8;
    for (section, first_page) in sections.iter().zip(first_pages) {
        let baseline = top + em * 1.5;
        page.text([0.0, baseline], Align::Start, bold, &section.heading);
        if let Some(grade) = section.grade {
            page.grade_dots([frame.width * 0.52, baseline - em * 0.37], em * 0.25, grade);
            page.text([frame.width * 0.6, baseline], Align::Start, quiet, &section.numbers);
        }
        page.text([frame.width, baseline], Align::End, prose, first_page);
        top += em * 2.25;
        page.line([0.0, top], [frame.width, top], Stroke::solid(0.3, 0.7));
    }
    top += em;
    for topic in ["rules", "help"] {
        let heading = [say!(voice, &format!("book-{topic}-heading"))];
        top = page.lines([0.0, top + em * 1.3], Align::Start, Style::bold(em * 1.3), &heading);
        let text = say!(voice, &format!("book-{topic}"), cell = Cell::at(3, 4));
        top = page.lines(
            [0.0, top + em * 0.3],
            Align::Start,
            prose,
            &prose.wrapped(&text, frame.width),
        );
    }
    diagram::legend(&mut page, top + em * 0.8, frame.width, Style::regular(em * 0.92), voice);
    page
}
