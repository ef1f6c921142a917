//! The search is compiled once for each instruction set. This chooses among them at run time.

use super::node::Start;
use super::vector::Portable;
#[cfg(target_arch = "x86_64")]
use super::x86::Extension;
use super::{Tally, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    X86(Extension),
}

impl Kernel {
    /// The kernels that this processor can run, narrowest first.
    pub(super) fn available() -> impl Iterator<Item = Self> {
        let kernels = [Self::Portable].into_iter();
        #[cfg(target_arch = "x86_64")]
        let kernels = kernels.chain(
            [Extension::Avx2, Extension::Avx512]
                .into_iter()
                .filter(|extension| extension.is_supported())
                .map(Self::X86),
        );
        kernels
    }

    /// The fastest kernel for so many puzzles. Lanes past the sixteenth are not free, so the
    /// widest is kept for work that can fill it.
    pub(super) fn best_for(puzzles: usize) -> Self {
        let choices = if puzzles < 64 { 2 } else { 3 };
        Self::available().take(choices).last().unwrap_or(Self::Portable)
    }

    /// The tally of each start, counting up to `limit` solutions.
    pub(super) fn run(self, starts: &[&dyn Start], limit: u64) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); starts.len()];
        match self {
            _ if limit == 0 => {}
            Self::Portable => search::run::<Portable>(starts, limit, &mut tallies),
            #[cfg(target_arch = "x86_64")]
            Self::X86(extension) => extension.run(starts, limit, &mut tallies),
        }
        tallies
    }
}
