use whydoku_techniques::step::Technique;

/// The techniques of the catalogue that a solve may take its steps from.
#[derive(Clone, Copy, Debug)]
pub struct Allowed(u128);

const _: () = assert!(Technique::ALL.len() <= u128::BITS as usize);

impl Allowed {
    pub const ALL: Self = Self(u128::MAX);

    pub fn only(techniques: impl Iterator<Item = Technique>) -> Self {
        Self(techniques.fold(0, |bits, technique| bits | 1 << technique as u8))
    }

    pub(super) fn has(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    pub(super) fn has_any(self, techniques: &[Technique]) -> bool {
        techniques.iter().any(|&technique| self.has(technique))
    }
}
