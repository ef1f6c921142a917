//! KSudoku's saved game: the givens, and every move since. It counts cells column by column.

use whydoku_grid::{Cell, Digit, DigitSet};

use super::element::Element;
use crate::format::entry::Found;
use crate::format::error::excerpt;
use crate::format::{Entry, ReadCause, ReadError, TextLayout, Variant};
use crate::puzzle::{Position, Puzzle};

/// Follows the elements of a `<ksudoku>` document.
#[derive(Default)]
pub(super) struct Game {
    read: Option<Found>,
}

impl Game {
    /// Takes in the start tag of `element`.
    pub(super) fn open(&mut self, element: &Element) {
        let result = match (element.name.as_str(), &mut self.read) {
            ("graph", None) => check_rules(element),
            ("simple-event", Some(Ok(game))) => {
                play(element, &mut game.position).ok_or(ReadCause::DamagedGame)
            }
            _ => Ok(()),
        };
        if let Err(cause) = result {
            self.read = Some(Err(element.error(cause)));
        }
    }

    /// Takes in the text of `element`.
    pub(super) fn text(&mut self, element: &Element, text: &str) {
        if element.name == "values" && self.read.is_none() && !text.trim().is_empty() {
            let entry = |puzzle| Entry::new(element.place.0, puzzle, TextLayout::OneLine);
            self.read = Some(givens(text.trim()).map(entry).map_err(|cause| element.error(cause)));
        }
    }

    /// The game, at the end of its element.
    pub(super) fn close(&mut self, element: &Element) -> Result<Entry, ReadError> {
        self.read.take().unwrap_or_else(|| Err(element.error(ReadCause::DamagedGame)))
    }
}

fn check_rules(graph: &Element) -> Result<(), ReadCause> {
    let kind = graph.attribute("specific-type").or(graph.attribute("type"));
    match (kind, graph.attribute("order").and_then(|order| order.parse().ok())) {
        (None | Some("Plain" | "sudoku"), Some(9)) => Ok(()),
        (None | Some("Plain" | "sudoku"), Some(side)) => Err(ReadCause::OtherSize(side)),
        (None | Some("Plain" | "sudoku"), None) => Err(ReadCause::DamagedGame),
        (Some(kind), _) => Err(Variant::named(kind).refusal()),
    }
}

fn cell(index: usize) -> Option<Cell> {
    (index < 81).then(|| Cell::at(index % 9, index / 9))
}

/// `_` is an empty cell, and `b` to `j` are the digits.
fn givens(values: &str) -> Result<Puzzle, ReadCause> {
    if values.chars().count() != 81 {
        return Err(ReadCause::CellCount(values.chars().count()));
    }
    let mut puzzle = Puzzle::EMPTY;
    for (cell, symbol) in (0..).map_while(cell).zip(values.chars()) {
        match symbol {
            '_' => {}
            'b'..='j' => puzzle.set(cell, Digit::new(symbol as u8 - b'a')),
            _ => return Err(ReadCause::NotACell(excerpt(&symbol.to_string()))),
        }
    }
    Ok(puzzle)
}

/// An event puts a `value` in a cell, or `markers`: a 0 or a 1 for each digit.
fn play(event: &Element, game: &mut Position) -> Option<()> {
    let cell = cell(event.attribute("index")?.parse().ok()?)?;
    let (digit, marks) = match (event.attribute("value"), event.attribute("markers")) {
        (Some("0"), None) => (None, DigitSet::EMPTY),
        (Some(value), None) => (Some(Digit::new(value.parse().ok()?)?), DigitSet::EMPTY),
        (None, Some(flags)) => {
            let marked = Digit::all().zip(flags.chars()).filter(|(_, flag)| *flag != '0');
            (None, marked.map(|(digit, _)| digit).collect())
        }
        _ => return None,
    };
    let is_given = event.attribute("given") == Some("true");
    if !is_given && game.givens.digit(cell).is_some() {
        return (game.givens.digit(cell) == digit).then_some(());
    }
    game.givens.set(cell, digit.filter(|_| is_given));
    game.placed.set(cell, digit.filter(|_| !is_given));
    game.marks[cell.index()] = Some(marks).filter(|marks| !marks.is_empty());
    Some(())
}
