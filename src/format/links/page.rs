//! The share links of whydoku's own page, as `web/src/game/link.ts` writes them.

use whydoku_grid::{Cell, DigitSet, Digits};

use super::{Read, parameter};
use crate::format::{ReadCause, game, slot};
use crate::puzzle::{Marks, Position, Puzzle};

pub(super) fn read(link: &str) -> Option<Read> {
    let givens =
        parameter(link, "g").filter(|_| link.contains("#/open?") || link.contains("#open?"))?;
    // The page writes zeros. With dots, it is a plain puzzle that someone put in a link.
    givens.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
    Some(position(link).map(Into::into).ok_or(ReadCause::DamagedCode))
}

fn position(link: &str) -> Option<Position> {
    let has = |key: &str| parameter(link, key).is_some();
    // `has` lists the keys, so that a link that was cut between two of them is known.
    if !parameter(link, "has").unwrap_or_default().matches(|_| true).all(has) {
        return None;
    }
    let mut position = Position::from(Puzzle::new(digits(parameter(link, "g"))?));
    position.placed = digits(parameter(link, "d"))?;
    position.givens.filled().iter().for_each(|cell| position.placed.set(cell, None));
    let [marks, notes, candidates] = ["m", "n", "c"].map(|key| sets(parameter(link, key)));
    let (marks, notes, candidates) = (marks?, notes?, candidates?);
    let is_full = has("f") || has("c");
    let kinds = |cell: Cell| match marks[cell.index()] {
        own if own.is_empty() && is_full || has("c") && has("p") => {
            [candidates[cell.index()], DigitSet::EMPTY]
        }
        own => [own, if is_full { DigitSet::EMPTY } else { notes[cell.index()] }],
    };
    game::add_two_kinds_of_marks(&mut position, kinds);
    if is_full || has("p") {
        position.meaning = Some(if is_full { Marks::Full } else { Marks::Partial });
    }
    position.marks_are_puzzle = has("c");
    Some(position)
}

fn digits(text: Option<&str>) -> Option<Digits> {
    let Some(text) = text else { return Some(Digits::EMPTY) };
    let slots = slot::symbols(text).ok().filter(|slots| slots.len() == 81)?;
    Some(slot::position(slots).board())
}

/// Two characters of base 32 to a cell, with bit 0 for the digit 1.
fn sets(text: Option<&str>) -> Option<Vec<DigitSet>> {
    let Some(text) = text else { return Some(vec![DigitSet::EMPTY; 81]) };
    let set = |index: usize| {
        let bits = u16::from_str_radix(text.get(2 * index..2 * index + 2)?, 32).ok()?;
        (bits < 1 << 9).then(|| DigitSet::from_bits(bits))
    };
    (text.len() == 2 * 81).then(|| (0..81).map(set).collect())?
}
