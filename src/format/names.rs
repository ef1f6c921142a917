//! What the name of a column, key or attribute says about its value.

/// How strongly a name claims to hold the puzzle. The strongest in a record wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Solution,
    Other,
    /// An id or a comment.
    Label,
    Board,
    Givens,
    /// `start` in this program's JSON, which adds the player's digits and marks to `puzzle`.
    Start,
    /// `position` in this program's JSON and CSV.
    Position,
}

const GIVENS: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "givens",
    "clues",
    "problem",
    "mission",
    "unsolved",
    "initial",
    "input",
    "sudoku",
    "sudoku puzzle",
    "задача",
    "головоломка",
    "судоку",
    "условие",
];
const BOARD: &[&str] = &["board", "grid", "cells", "data", "сетка", "поле"];
const SOLUTION: &[&str] =
    &["solution", "solutions", "solved", "answer", "answers", "решение", "ответ"];
const LABEL: &[&str] = &[
    "label",
    "id",
    "no",
    "name",
    "title",
    "date",
    "comment",
    "comments",
    "note",
    "notes",
    "description",
    "номер",
    "название",
    "имя",
    "дата",
    "комментарий",
];

impl Role {
    pub(super) fn of(name: &str) -> Self {
        let words = words(name);
        let any_word_in = |list: &[&str]| words.split(' ').any(|word| list.contains(&word));
        match words.as_str() {
            "position" => Self::Position,
            "start" => Self::Start,
            whole if GIVENS.contains(&whole) => Self::Givens,
            whole if BOARD.contains(&whole) => Self::Board,
            _ if any_word_in(LABEL) => Self::Label,
            _ if any_word_in(SOLUTION) => Self::Solution,
            _ => Self::Other,
        }
    }

    pub(super) fn names_puzzle(self) -> bool {
        self >= Self::Board
    }
}

/// The words of `puzzleId`, `puzzle_id` or `Puzzle ID`, in lower case with spaces between.
fn words(name: &str) -> String {
    let mut words = String::new();
    let mut previous = ' ';
    for symbol in name.chars().take(64) {
        if symbol.is_alphanumeric() {
            let starts_word =
                !previous.is_alphanumeric() || previous.is_lowercase() && symbol.is_uppercase();
            if starts_word && !words.is_empty() {
                words.push(' ');
            }
            words.extend(symbol.to_lowercase());
        }
        previous = symbol;
    }
    words
}
