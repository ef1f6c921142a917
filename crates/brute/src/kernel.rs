//! The search is compiled once for each instruction set. This chooses among them at run time.

use super::node::Start;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128::Simd128 as Portable;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
use super::vector::Portable;
use super::{Tally, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Kernel {
    /// The fastest that this processor can run.
    pub(super) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if super::avx2::is_supported() {
            return Self::Avx2;
        }
        Self::Portable
    }

    /// The tally of each start, counting up to `limit` solutions.
    pub(super) fn run(self, starts: &[&dyn Start], limit: u64) -> Vec<Tally> {
        match self {
            Self::Portable => search::run::<Portable>(starts, limit),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::run(starts, limit),
        }
    }
}
