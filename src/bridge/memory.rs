//! Allocating, copying and filling memory in WebAssembly.
//!
//! The searches move sets of candidates, 144 bytes each, millions of times. The instruction
//! `memory.copy` leaves the module for each one, and the compiler's own routines go by words, which
//! took a seventh of a rating. Calls that the compiler makes come here, by these names.

#![allow(unsafe_code, reason = "these are the C library's functions, with its contracts")]

use std::arch::wasm32::{u8x16_splat, v128, v128_load, v128_store};

/// Smaller and faster than the standard library's.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const VECTOR: usize = size_of::<v128>();
const WORD: usize = size_of::<u32>();

/// # Safety
/// Both ranges must be valid, and must not overlap.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    // SAFETY: every piece lies within `length`, and none of these accesses needs alignment.
    unsafe {
        cover(
            length,
            |at| v128_store(to.add(at).cast(), v128_load(from.add(at).cast())),
            |at| {
                to.add(at)
                    .cast::<u32>()
                    .write_unaligned(from.add(at).cast::<u32>().read_unaligned())
            },
            |at| to.add(at).write(from.add(at).read()),
        );
    }
    to
}

/// # Safety
/// The range must be valid.
#[unsafe(no_mangle)]
unsafe extern "C" fn memset(to: *mut u8, byte: i32, length: usize) -> *mut u8 {
    let byte = byte as u8;
    // SAFETY: as above.
    unsafe {
        cover(
            length,
            |at| v128_store(to.add(at).cast(), u8x16_splat(byte)),
            |at| to.add(at).cast::<u32>().write_unaligned(u32::from(byte) * 0x0101_0101),
            |at| to.add(at).write(byte),
        );
    }
    to
}

/// Visits `length` bytes in the largest pieces that fit. Pieces may overlap, which spares the
/// short lengths any loop.
#[inline(always)]
fn cover(length: usize, vector: impl Fn(usize), word: impl Fn(usize), byte: impl Fn(usize)) {
    if let Some(last) = length.checked_sub(VECTOR) {
        let mut at = 0;
        while at + VECTOR < last {
            vector(at);
            vector(at + VECTOR);
            at += 2 * VECTOR;
        }
        vector(at.min(last));
        vector(last);
    } else if let Some(last) = length.checked_sub(WORD) {
        word(0);
        word(last.min(WORD));
        word(last.min(2 * WORD));
        word(last);
    } else if let Some(last) = length.checked_sub(1) {
        byte(0);
        byte(last / 2);
        byte(last);
    }
}
