use super::terminal_text;

/// Input that cannot be read: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: ReadCause,
}

/// Why input cannot be read. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadCause {
    /// The source failed; this is the system's message.
    #[error("cannot read the input: {0}")]
    Io(String),
    /// The input holds nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// The input is binary: a picture, an archive or a workbook, say.
    #[error("the input is not text; save a workbook as CSV, and unpack an archive")]
    NotText,
    /// There is text, but no puzzle where one is due.
    #[error("no puzzle found; a puzzle is 81 cells on one line, or nine rows of nine")]
    NoPuzzle,
    /// The only puzzle is in a comment.
    #[error("the only puzzle is commented out")]
    CommentedOut,
    /// One puzzle was wanted, and here is a second.
    #[error("a second puzzle starts here, but only one is expected")]
    SecondPuzzle,
    /// A puzzle has this many cells.
    #[error("a puzzle needs 81 cells, but this has {0}")]
    CellCount(usize),
    /// A row has this many cells.
    #[error("a row needs 9 cells, but this has {0}")]
    RowLength(usize),
    /// A grid has this many rows.
    #[error("a grid needs 9 rows, but this has {0}")]
    RowCount(usize),
    /// This text stands where a cell should.
    #[error("\"{}\" is not a digit from 1 to 9 or an empty cell", terminal_text(.0))]
    NotACell(String),
    /// The grid has this many cells to a side.
    #[error("this is a {0}×{0} grid; only 9×9 puzzles can be read")]
    OtherSize(usize),
    /// A spreadsheet took the puzzle for a number and rounded it.
    #[error(
        "a spreadsheet has rounded this puzzle as a number, and its digits are lost; \
         format the column as text and enter it again"
    )]
    Rounded,
    /// A puzzle written as a number has only this many digits.
    #[error(
        "a puzzle needs 81 cells, but this has {0}; a spreadsheet may have dropped its leading zeros"
    )]
    LeadingZeros(usize),
    /// The first line gives a number of puzzles, and another number follow.
    #[error("the count of puzzles is given as {stated}, but the input has {found}")]
    WrongCount {
        /// The number on the first line.
        stated: usize,
        /// The number of puzzles after it.
        found: usize,
    },
    /// This text stands among the struck candidates of a library line.
    #[error("\"{}\" is not a struck candidate: a digit, a row and a column, as in 512", terminal_text(.0))]
    NotACandidate(String),
    /// A long line of candidates does not have nine places for each cell.
    #[error("a line of candidates needs 729 characters, nine for each cell, in ascending order")]
    Candidates,
    /// A saved game's current board does not keep the givens.
    #[error("the saved position does not keep the givens of its puzzle")]
    ChangedGivens,
    /// A link has no puzzle in it, or one in an unknown or damaged packing.
    #[error("this link holds no puzzle that can be read offline; paste the puzzle itself")]
    Link,
    /// This bracket, quote or tag is never closed.
    #[error("this {} is never closed; the input may be cut short", terminal_text(.0))]
    Unclosed(String),
    /// A JSON or XML document breaks its syntax here.
    #[error("the document is malformed here")]
    Malformed,
    /// A line has more than this many bytes.
    #[error("the line is longer than the limit of {} MiB", .0 >> 20)]
    LineTooLong(usize),
    /// A document has more than this many bytes, or too many values.
    #[error("the document is too large (the limit is {} MiB); put one puzzle on each line", .0 >> 20)]
    DocumentTooLarge(usize),
    /// Lists are nested more deeply than this.
    #[error("lists are nested more deeply than the limit of {0}")]
    TooDeep(usize),
}

impl ReadCause {
    pub(super) fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { line, column, cause: self }
    }

    pub(super) fn on(self, part: &str) -> Fault<'_> {
        Fault { cause: self, part }
    }
}

/// A cause and the piece of a line that it is about, before anyone knows which line.
pub(super) struct Fault<'a> {
    pub(super) cause: ReadCause,
    pub(super) part: &'a str,
}

impl<'a> Fault<'a> {
    pub(super) fn not_a_cell(part: &'a str) -> Self {
        ReadCause::NotACell(excerpt(part)).on(part)
    }
}

/// Finds the line and column of slices of a text. Asked in reading order, it takes linear time.
pub(super) struct Locator<'a> {
    text: &'a str,
    first_line: usize,
    offset: usize,
    place: (usize, usize),
}

impl<'a> Locator<'a> {
    pub(super) fn new(first_line: usize, text: &'a str) -> Self {
        Self { text, first_line, offset: 0, place: (first_line, 1) }
    }

    /// The line and column at which `part`, a slice of the text, starts.
    pub(super) fn place(&mut self, part: &str) -> (usize, usize) {
        let offset = offset_of(self.text, part);
        if offset < self.offset {
            *self = Self::new(self.first_line, self.text);
        }
        for symbol in self.text[self.offset..offset].chars() {
            let (line, column) = self.place;
            self.place = if symbol == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        self.offset = offset;
        self.place
    }

    pub(super) fn error(&mut self, fault: Fault) -> ReadError {
        let (line, column) = self.place(fault.part);
        fault.cause.at(line, column)
    }
}

/// The byte at which `part` starts. It must be a slice of `line`.
pub(super) fn offset_of(line: &str, part: &str) -> usize {
    part.as_ptr().addr() - line.as_ptr().addr()
}

/// The start of `text`, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

/// The slice of `line` from the start of `first` to the end of `last`.
pub(super) fn span<'a>(line: &'a str, first: &str, last: &str) -> &'a str {
    &line[offset_of(line, first)..offset_of(line, last) + last.len()]
}
