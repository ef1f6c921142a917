//! What the solver asks of a vector, and the portable one.

use std::ops::{BitAnd, BitOr, BitXor};

/// A set of lanes, one bit to a lane.
#[derive(Clone, Copy)]
pub(super) struct LaneSet(pub(super) u32);

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}

/// Up to 32 lanes of 16 bits. Every operation works on each lane by itself.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const LANES: usize;
    /// One bit for each lane.
    const ALL_LANES: u32 = u32::MAX >> (u32::BITS as usize - Self::LANES);

    fn splat(value: u16) -> Self;
    fn lanes(&self) -> &[u16];
    fn lanes_mut(&mut self) -> &mut [u16];
    fn without(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// `self` where `test` is zero, and zero elsewhere.
    fn where_zero(self, test: Self) -> Self;
    /// One bit for each lane that is zero.
    fn zero_lanes(self) -> u32;

    /// `self` where `test`, which is below 2¹⁵, is not zero, and zero elsewhere.
    #[inline(always)]
    fn unless_zero(self, test: Self) -> Self {
        self.without(Self::splat(u16::MAX).where_zero(test))
    }

    /// Each lane with its lowest bit cleared.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_add(Self::splat(u16::MAX))
    }
}

/// Plain arrays, which the compiler maps to whatever vectors the target is sure to have.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "`Simd128` may take its place"))]
pub(super) struct Portable([u16; PORTABLE_LANES]);

/// Without vector instructions, more lanes would only be more work.
const PORTABLE_LANES: usize =
    if cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128")) {
        8
    } else {
        1
    };

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..PORTABLE_LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! portable_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u16::$method)
            }
        }
    };
}

portable_operator!(BitAnd, bitand);
portable_operator!(BitOr, bitor);
portable_operator!(BitXor, bitxor);

impl Vector for Portable {
    const LANES: usize = PORTABLE_LANES;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; PORTABLE_LANES])
    }

    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        &self.0
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        &mut self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn where_zero(self, test: Self) -> Self {
        self.zip(test, |value, test| value & u16::from(test == 0).wrapping_neg())
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.0.iter().rfold(0, |lanes, &value| lanes << 1 | u32::from(value == 0))
    }
}
