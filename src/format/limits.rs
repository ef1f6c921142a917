//! Bounds on the input, set well above real use. `docs/formats.md` lists them.

const MIB: usize = 1 << 20;

/// Bytes in a line of text. A longer line is reported, and reading goes on.
pub(super) const LINE_BYTES: usize = MIB;
/// Bytes of one document that are held at once. Past this, reading stops.
pub(super) const DOCUMENT_BYTES: usize = 64 * MIB;
/// Bytes that one link may unpack to. A puzzle with hundreds of drawings takes under 100 kB.
pub(super) const UNPACKED_BYTES: usize = MIB;
/// Values of one JSON document that are held at once.
pub(super) const DOCUMENT_VALUES: usize = 10_000_000;
/// Lists and objects inside one another.
pub(super) const DEPTH: usize = 128;
/// Characters kept of a label.
pub(super) const LABEL_CHARS: usize = 1000;
/// Characters of the input that a message quotes.
pub(super) const QUOTED_CHARS: usize = 20;
/// Line breaks within one quoted field of a table.
pub(super) const FIELD_LINES: usize = 100;
