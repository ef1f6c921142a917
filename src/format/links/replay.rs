//! SudokuPad's `.replay` file: the id of a puzzle, and the player's actions packed by LZ-String.
//!
//! An action is a letter, its argument, `_` and a time. It works on the cells that earlier actions
//! selected, so `I02_45B4_0` selects the third cell and writes a 4 in it.

use whydoku_grid::{Cell, DigitSet};

use super::{lz_string, sudokupad};
use crate::format::entry::Read;
use crate::format::values::JsonNode;
use crate::format::{ReadCause, game};
use crate::puzzle::Position;

/// What a cell can hold, in the order of SudokuPad's tools.
const VALUE: usize = 0;
const CORNER: usize = 1;
const CENTRE: usize = 2;
const COLOUR: usize = 3;
const PEN: usize = 4;

/// A long game has some ten thousand actions. Redoing a large group again and again takes far more.
const MOST_STEPS: usize = 1_000_000;

/// One of those for every cell, with bit d for the digit d.
type Layer = [u16; 81];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// These are sets of cells, with a bit for each.
    Select(u128),
    Deselect(u128),
    /// Writes a symbol in a layer, or takes it out if all the selected cells have it.
    Toggle(usize, u16),
    /// Empties the first layer that has anything, trying this one before the others.
    Clear(usize),
    Undo,
    Redo,
    /// The start or the end of actions that are undone together.
    Group(bool),
    Unpause,
    Other,
}

/// The game, if `object` is a replay.
pub(crate) fn read(object: &JsonNode) -> Option<Read> {
    let replay = object.get(&["replay"]).filter(|replay| replay.get(&["data"]).is_some())?;
    let id = object.get(&["puzzle"])?.text()?;
    let text = |key| replay.get(&[key]).and_then(JsonNode::text).unwrap_or_default();
    (text("type") == "clzw").then(|| {
        let mut entry = sudokupad::read_id(id).unwrap_or(Err(ReadCause::Link))?;
        play(&lz_string::unpack(text("data"))?, &mut entry.position)?;
        Ok(entry)
    })
}

fn play(actions: &str, position: &mut Position) -> Result<(), ReadCause> {
    let mut player = Player::new(position);
    let is_time = |symbol: char| symbol.is_ascii_digit();
    let written = actions.split('_').map(|text| text.trim_start_matches(is_time));
    for text in written.filter(|text| !text.is_empty()) {
        player.act(Action::read(text).ok_or(ReadCause::DamagedGame)?);
        if player.steps > MOST_STEPS {
            return Err(ReadCause::DamagedGame);
        }
    }
    let digits = |layer: usize, cell: Cell| {
        DigitSet::from_bits(player.layers[layer][cell.index()] >> 1 & DigitSet::ALL.bits())
    };
    for cell in Cell::all().filter(|&cell| !digits(VALUE, cell).is_empty()) {
        position.placed.set(cell, digits(VALUE, cell).single());
        position.marks[cell.index()] = None;
    }
    game::add_two_kinds_of_marks(position, |cell| [digits(CENTRE, cell), digits(CORNER, cell)]);
    Ok(())
}

impl Action {
    fn read(text: &str) -> Option<Self> {
        let (letter, argument) = text.split_at_checked(1)?;
        // Symbols past the digits share six bits: it only matters whether a clearing finds any.
        let symbol = argument.chars().next().and_then(|it| it.to_digit(36)).unwrap_or(0);
        let bit = 1 << if symbol < 10 { symbol } else { 10 + symbol % 6 };
        let cells = || {
            let cell =
                |at| u8::from_str_radix(argument.get(at..at + 2)?, 16).ok().filter(|&it| it < 81);
            (0..argument.len()).step_by(2).try_fold(0, |all, at| Some(all | 1 << cell(at)?))
        };
        Some(match letter {
            "A" | "I" => Self::Select(cells()?),
            "J" if argument.is_empty() => Self::Deselect(u128::MAX),
            "J" => Self::Deselect(cells()?),
            "B" => Self::Toggle(VALUE, bit),
            "C" => Self::Toggle(CORNER, bit),
            "D" => Self::Toggle(CENTRE, bit),
            "E" => Self::Toggle(COLOUR, bit),
            "K" => Self::Toggle(PEN, bit),
            "F" => Self::Clear(Some(symbol as usize).filter(|&tool| tool <= PEN)?),
            "G" => Self::Undo,
            "H" => Self::Redo,
            "M" | "N" => Self::Group(letter == "M"),
            "O" => Self::Unpause,
            "L" | "P" => Self::Other,
            _ => return None,
        })
    }

    /// Such an action is undone and redone together with its neighbour.
    fn is_selection(self) -> bool {
        matches!(self, Self::Select(_) | Self::Deselect(_) | Self::Unpause)
    }
}

/// An action, with the selection before it and any layer as it was.
type Done = (Action, u128, Option<(usize, Layer)>);

struct Player {
    is_given: [bool; 81],
    layers: [Layer; 5],
    selected: u128,
    done: Vec<Done>,
    undone: Vec<Action>,
    /// The selections since the last undo. They do not make what was undone final.
    wandered: usize,
    steps: usize,
}

impl Player {
    fn new(position: &Position) -> Self {
        let is_given = position.givens.digits().values().map(|value| value != 0);
        let (done, undone) = (Vec::new(), Vec::new());
        Self { is_given, layers: [[0; 81]; 5], selected: 0, done, undone, wandered: 0, steps: 0 }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            _ if action.is_selection() && !self.undone.is_empty() => self.wandered += 1,
            _ => (self.undone, self.wandered) = (Vec::new(), 0),
        }
        self.apply(action);
    }

    /// The selected cells in which `layer` shows. A digit hides the marks under it.
    fn showing(&self, layer: usize) -> Vec<usize> {
        let shows = |&at: &usize| match layer {
            VALUE => !self.is_given[at],
            CORNER | CENTRE => !self.is_given[at] && self.layers[VALUE][at] == 0,
            _ => true,
        };
        (0..81).filter(|at| self.selected >> at & 1 == 1).filter(shows).collect()
    }

    fn apply(&mut self, action: Action) {
        let is_used = |&it: &usize| self.showing(it).iter().any(|&at| self.layers[it][at] != 0);
        let layer = match action {
            Action::Toggle(layer, _) => Some(layer),
            Action::Clear(first) => {
                [first, VALUE, CENTRE, CORNER, COLOUR, PEN].into_iter().find(is_used)
            }
            _ => None,
        };
        self.steps += 1;
        self.done.push((action, self.selected, layer.map(|layer| (layer, self.layers[layer]))));
        match action {
            Action::Select(cells) => self.selected |= cells,
            Action::Deselect(cells) => self.selected &= !cells,
            _ => {}
        }
        let Some(layer) = layer else { return };
        let (showing, cells) = (self.showing(layer), &mut self.layers[layer]);
        let common = showing.iter().fold(u16::MAX, |common, &at| common & cells[at]);
        for at in showing {
            cells[at] = match action {
                Action::Toggle(_, bit) if common & bit != 0 => cells[at] & !bit,
                Action::Toggle(VALUE, bit) => bit,
                Action::Toggle(_, bit) => cells[at] | bit,
                _ => 0,
            };
        }
    }

    fn undo(&mut self) {
        let (mut is_in_group, mut is_first) = (false, true);
        while let Some((action, selected, before)) = self.done.pop() {
            self.selected = selected;
            before.into_iter().for_each(|(layer, cells)| self.layers[layer] = cells);
            if let Action::Group(starts) = action {
                is_in_group = !starts;
            }
            let is_back = self.wandered == 1;
            match self.wandered {
                0 => self.undone.push(action),
                _ => self.wandered -= 1,
            }
            let is_alone = std::mem::take(&mut is_first) && matches!(action, Action::Deselect(_));
            if is_back || is_alone || !is_in_group && !action.is_selection() {
                break;
            }
        }
    }

    fn redo(&mut self) {
        if self.wandered > 0 {
            self.undo();
        }
        let mut is_in_group = false;
        while let Some(action) = self.undone.pop() {
            self.apply(action);
            if let Action::Group(starts) = action {
                is_in_group = starts;
            }
            if !is_in_group && !action.is_selection() {
                break;
            }
        }
    }
}
