//! What a chain is made of: candidates by number, each taken as true or as false.

/// A candidate's number among those of one position. Numbers ascend by cell, then by digit.
pub(super) type Id = u16;

/// A candidate taken as true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SeNode {
    pub(super) id: Id,
    pub(super) on: bool,
}

impl SeNode {
    pub(super) const fn on(id: Id) -> Self {
        Self { id, on: true }
    }

    pub(super) const fn off(id: Id) -> Self {
        Self { id, on: false }
    }

    pub(super) const fn opposite(self) -> Self {
        Self { id: self.id, on: !self.on }
    }
}
