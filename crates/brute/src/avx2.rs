//! The AVX2 kernel: sixteen lanes. This is the only unsafe code in a native build.
//!
//! An intrinsic is safe to call once the processor is known to have it. [`Avx2`] is private and
//! is used only under [`run`], which checks that first; so every such call below is safe.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

use super::node::Start;
use super::vector::Vector;
use super::{Tally, search};

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
}

pub(super) fn run(starts: &[&dyn Start], limit: u64) -> Vec<Tally> {
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn with_features(starts: &[&dyn Start], limit: u64) -> Vec<Tally> {
        search::run::<Avx2>(starts, limit)
    }

    assert!(is_supported(), "this processor has no AVX2");
    // SAFETY: the function asks only for the features that were just checked.
    unsafe { with_features(starts, limit) }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

macro_rules! operator {
    ($operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

impl Avx2 {
    /// All ones in the lanes that are zero.
    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) })
    }
}

impl Vector for Avx2 {
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(unsafe { _mm256_set1_epi16(value.cast_signed()) })
    }

    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        // SAFETY: the register has the size of the array and a stricter alignment.
        unsafe { &*(&raw const self.0).cast::<[u16; Self::LANES]>() }
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        // SAFETY: as above, and any bits make a valid register.
        unsafe { &mut *(&raw mut self.0).cast::<[u16; Self::LANES]>() }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn where_zero(self, test: Self) -> Self {
        self & test.is_zero()
    }

    #[inline(always)]
    fn unless_zero(self, test: Self) -> Self {
        Self(unsafe { _mm256_sign_epi16(self.0, test.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let Self(zero) = self.is_zero();
        unsafe {
            let (low, high) = (_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero));
            _mm_movemask_epi8(_mm_packs_epi16(low, high)).cast_unsigned()
        }
    }
}
