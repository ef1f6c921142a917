//! The operators of [`CandidateSet`] in WebAssembly, one vector to a digit. The compiler would
//! split each 128-bit number in two.

#![allow(unsafe_code, reason = "a set is viewed as vectors")]

use std::arch::wasm32::{v128, v128_and, v128_andnot, v128_or};
use std::mem::transmute;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::CandidateSet;
use super::sets::set_operators;

/// Spelled out for each digit, since code that is built for size would keep a loop.
macro_rules! by_digit {
    ($a:ident, $b:ident, $instruction:ident) => {
        by_digit!($a, $b, $instruction, 0 1 2 3 4 5 6 7 8)
    };
    ($a:ident, $b:ident, $instruction:ident, $($digit:literal)*) => {{
        // SAFETY: a set is transparently nine 128-bit numbers, and any bits are valid in both types.
        unsafe {
            let a = transmute::<CandidateSet, [v128; 9]>($a);
            let b = transmute::<CandidateSet, [v128; 9]>($b);
            transmute::<[v128; 9], CandidateSet>([$($instruction(a[$digit], b[$digit])),*])
        }
    }};
}

set_operators!(
    CandidateSet,
    |a, b| by_digit!(a, b, v128_or),
    by_digit!(a, b, v128_and),
    by_digit!(a, b, v128_andnot)
);
