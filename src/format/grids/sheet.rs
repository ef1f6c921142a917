//! Rows in which an empty cell is written as nothing: fields of a spreadsheet, or spaces in a frame.

use crate::format::error::span;
use crate::format::slot::{self, Slot};

/// Fewer fields are no row even of a 6×6 grid.
const FEWEST_FIELDS: usize = 6;

/// The cells found in a line.
pub(super) struct Cells<'a> {
    pub(super) text: &'a str,
    pub(super) slots: Vec<Slot>,
    pub(super) has_empty_fields: bool,
    pub(super) stranger: Option<&'a str>,
}

/// Reads `text` as a row that has a cell with nothing in it.
pub(super) fn read(text: &str) -> Option<Cells<'_>> {
    [';', '\t', ',', '|']
        .into_iter()
        .find_map(|delimiter| delimited(text, delimiter))
        .or_else(|| framed(text))
}

fn delimited(text: &str, delimiter: char) -> Option<Cells<'_>> {
    text.split(delimiter).nth(FEWEST_FIELDS - 1)?;
    let mut fields: Vec<&str> = text.split(delimiter).collect();
    if delimiter == '|' && fields.len() != 9 {
        // Outer and doubled bars are borders.
        fields = text.trim().split('|').filter(|field| !field.is_empty()).collect();
    }
    let padding = |symbol: char| symbol.is_whitespace() || "\"'[]{}".contains(symbol);
    let fields: Vec<&str> = fields.iter().map(|field| field.trim_matches(padding)).collect();
    let fields = without_captions(&fields);
    let slots: Vec<Option<Slot>> = fields.iter().map(|field| slot::word(field)).collect();
    let stranger = slots.iter().position(Option::is_none).map(|index| fields[index]);
    let written = fields.iter().filter(|field| !field.is_empty()).count();
    let good = slots.iter().flatten().count();
    let failed = fields.iter().filter(|field| slot::is_formula_error(field)).count();
    let has_failed = failed > 0 && good + failed == fields.len();
    // One stranger among digits is a slip of the keyboard. Beside a single number it is a title.
    let is_slip = good + 1 == fields.len() && good >= 8 && written > 2;
    // With its empty cells spelled out, a row's empty fields are only spacing.
    let spells_blanks =
        fields.iter().any(|field| field.chars().count() == 1 && field.starts_with(slot::is_blank));
    // A whole row after a few tabs is one field, and the tabs are only its indent.
    let is_indented = written == 1 && fields.last().is_some_and(|last| last.len() > 8);
    let is_other = good < fields.len() && !is_slip
        || written == fields.len()
        || spells_blanks && matches!(written, 9 | 81)
        || is_indented;
    if is_other && !has_failed {
        return None;
    }
    let mut slots: Vec<Slot> = slots.into_iter().map(|slot| slot.unwrap_or(Slot::Empty)).collect();
    // A delimiter after the last of 81 cells starts no further cell.
    if slots.len() == 82 && fields[81].is_empty() {
        slots.pop();
    }
    let text = span(text, fields.first()?, fields.last()?);
    Some(Cells { text, slots, has_empty_fields: true, stranger })
}

/// The fields without the name of the row before them and the remarks after them.
fn without_captions<'a, 'f>(fields: &'f [&'a str]) -> &'f [&'a str] {
    let is_caption =
        |field: &&str| field.contains(char::is_alphabetic) && !field.chars().all(slot::is_cell);
    let fields = match fields {
        [name, rest @ ..]
            if rest.len() >= 9
                && is_caption(name)
                && rest.iter().any(|field| !field.is_empty()) =>
        {
            rest
        }
        _ => fields,
    };
    &fields[..fields.iter().skip(9).position(is_caption).map_or(fields.len(), |at| at + 9)]
}

/// Three boxes between bars, as in `| 5 3   |   7   |       |`.
fn framed(text: &str) -> Option<Cells<'_>> {
    let inner = text.trim().strip_prefix('|')?.strip_suffix('|')?;
    let boxes: Vec<&[u8]> = inner.split('|').map(str::as_bytes).collect();
    let width = boxes[0].len();
    // Where the three cells stand in a box of that width.
    let places: &[usize] = match width {
        3 => &[0, 1, 2],
        5 => &[0, 2, 4],
        7 => &[1, 3, 5],
        9 => &[1, 4, 7],
        _ => return None,
    };
    if boxes.len() != 3 || boxes.iter().any(|part| part.len() != width) {
        return None;
    }
    let mut slots = Vec::new();
    for (place, &byte) in boxes.iter().flat_map(|part| part.iter().enumerate()) {
        match (places.contains(&place), byte) {
            (false, b' ') => {}
            (true, b' ') => slots.push(Slot::Empty),
            (true, b'1'..=b'9') => {
                slots.extend(whydoku_grid::Digit::new(byte - b'0').map(Slot::Digit))
            }
            _ => return None,
        }
    }
    Some(Cells { text: inner, slots, has_empty_fields: true, stranger: None })
}
