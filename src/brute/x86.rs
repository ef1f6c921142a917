//! The vectors of x86-64. This is the only unsafe code in the crate.
//!
//! An intrinsic is safe to call once the processor is known to have it. The vector types are
//! private, and are used only by the functions that [`Extension::run`] calls after that check.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor};

use super::node::Start;
use super::vector::Vector;
use super::{Tally, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extension {
    Avx2,
    Avx512,
}

impl Extension {
    pub(super) fn is_supported(self) -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && (self == Self::Avx2 || is_x86_feature_detected!("avx512bw"))
    }

    pub(super) fn run(self, starts: &[&dyn Start], limit: u64, tallies: &mut [Tally]) {
        assert!(self.is_supported(), "this processor has no {self:?}");
        // SAFETY: each function asks only for the features that were just checked.
        unsafe {
            match self {
                Self::Avx2 => run_avx2(starts, limit, tallies),
                Self::Avx512 => run_avx512(starts, limit, tallies),
            }
        }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
fn run_avx2(starts: &[&dyn Start], limit: u64, tallies: &mut [Tally]) {
    search::run::<Avx2>(starts, limit, tallies);
}

#[target_feature(enable = "avx512bw,bmi1,bmi2")]
fn run_avx512(starts: &[&dyn Start], limit: u64, tallies: &mut [Tally]) {
    search::run::<Avx512>(starts, limit, tallies);
}

/// Defines a vector type from its intrinsics. The module's comment says why calling them is safe.
macro_rules! vector {
    (
        $name:ident($register:ty),
        splat: $splat:ident,
        and: $and:ident,
        or: $or:ident,
        xor: $xor:ident,
        and_not: $and_not:ident,
        add: $add:ident,
        min: $min:ident,
        where_zero: |$value:ident, $test:ident| $where_zero:expr,
        zero_lanes: |$lanes:ident| $zero_lanes:expr,
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        vector!(@operator $name, BitAnd, bitand, $and);
        vector!(@operator $name, BitOr, bitor, $or);
        vector!(@operator $name, BitXor, bitxor, $xor);

        impl Vector for $name {
            const LANES: usize = size_of::<$register>() / size_of::<u16>();

            #[inline(always)]
            fn splat(value: u16) -> Self {
                Self(unsafe { $splat(value.cast_signed()) })
            }

            #[inline(always)]
            fn lanes(&self) -> &[u16] {
                // SAFETY: a register is `LANES` integers, more than aligned, with no padding.
                unsafe { std::slice::from_raw_parts((&raw const self.0).cast(), Self::LANES) }
            }

            #[inline(always)]
            fn lanes_mut(&mut self) -> &mut [u16] {
                // SAFETY: as above, and any bits make a valid register.
                unsafe { std::slice::from_raw_parts_mut((&raw mut self.0).cast(), Self::LANES) }
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                Self(unsafe { $and_not(other.0, self.0) })
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                Self(unsafe { $add(self.0, other.0) })
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self(unsafe { $min(self.0, other.0) })
            }

            #[inline(always)]
            fn where_zero(self, test: Self) -> Self {
                let ($value, $test) = (self.0, test.0);
                Self(unsafe { $where_zero })
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                let $lanes = self.0;
                unsafe { $zero_lanes }
            }
        }
    };
    (@operator $name:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

vector! {
    Avx2(__m256i),
    splat: _mm256_set1_epi16,
    and: _mm256_and_si256,
    or: _mm256_or_si256,
    xor: _mm256_xor_si256,
    and_not: _mm256_andnot_si256,
    add: _mm256_add_epi16,
    min: _mm256_min_epu16,
    where_zero: |value, test| {
        _mm256_and_si256(value, _mm256_cmpeq_epi16(test, _mm256_setzero_si256()))
    },
    zero_lanes: |lanes| {
        let zero = _mm256_cmpeq_epi16(lanes, _mm256_setzero_si256());
        let (low, high) = (_mm256_castsi256_si128(zero), _mm256_extracti128_si256::<1>(zero));
        _mm_movemask_epi8(_mm_packs_epi16(low, high)).cast_unsigned()
    },
}

vector! {
    Avx512(__m512i),
    splat: _mm512_set1_epi16,
    and: _mm512_and_si512,
    or: _mm512_or_si512,
    xor: _mm512_xor_si512,
    and_not: _mm512_andnot_si512,
    add: _mm512_add_epi16,
    min: _mm512_min_epu16,
    where_zero: |value, test| _mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(test, test), value),
    zero_lanes: |lanes| _mm512_testn_epi16_mask(lanes, lanes),
}
