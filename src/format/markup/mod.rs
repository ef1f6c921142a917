//! XML and HTML.

mod element;
pub(super) mod html;
mod ksudoku;
pub(super) mod xml;
