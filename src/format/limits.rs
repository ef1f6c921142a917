//! Bounds on the input, set well above real use. `docs/formats.md` lists them.

const MIB: usize = 1 << 20;

/// Bytes in a line of text. A longer line is reported, and reading goes on.
pub(super) const LINE_BYTES: usize = MIB;
/// Bytes in one JSON or XML document, on one line or many. Past this, reading stops.
pub(super) const DOCUMENT_BYTES: usize = 64 * MIB;
/// Values kept from one JSON document: over 100,000 grids written as lists of lists.
pub(super) const DOCUMENT_VALUES: usize = 10_000_000;
/// Lists and objects inside one another.
pub(super) const DEPTH: usize = 128;
/// Characters kept of a label.
pub(super) const LABEL_CHARS: usize = 1000;
/// Line breaks within one quoted field of a table.
pub(super) const FIELD_LINES: usize = 100;
