//! Eight lanes in one vector of WebAssembly. The compiler cannot be relied on to turn plain arrays
//! into those.

#![allow(unsafe_code, reason = "a vector is viewed as its lanes")]

use std::arch::wasm32::{
    i16x8_bitmask, u16x8_add, u16x8_eq, u16x8_min, u16x8_splat, v128, v128_and, v128_andnot,
    v128_or, v128_xor,
};
use std::ops::{BitAnd, BitOr, BitXor};
use std::{ptr, slice};

use super::vector::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Simd128(v128);

macro_rules! operator {
    ($operator:ident, $method:ident, $instruction:ident) => {
        impl $operator for Simd128 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($instruction(self.0, other.0))
            }
        }
    };
}

operator!(BitAnd, bitand, v128_and);
operator!(BitOr, bitor, v128_or);
operator!(BitXor, bitxor, v128_xor);

impl Vector for Simd128 {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(u16x8_splat(value))
    }

    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        // SAFETY: a vector is as large as its lanes, more strictly aligned, and any bits are valid.
        unsafe { slice::from_raw_parts(ptr::from_ref(self).cast(), Self::LANES) }
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        // SAFETY: as in `lanes`.
        unsafe { slice::from_raw_parts_mut(ptr::from_mut(self).cast(), Self::LANES) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(u16x8_add(self.0, other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(u16x8_min(self.0, other.0))
    }

    #[inline(always)]
    fn where_zero(self, test: Self) -> Self {
        self & Self(u16x8_eq(test.0, u16x8_splat(0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        i16x8_bitmask(u16x8_eq(self.0, u16x8_splat(0))).into()
    }
}
