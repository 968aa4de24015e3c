//! The memory limit. QuickJS's own lets a bot catch the error and says nothing of why it failed.
#![expect(unsafe_code, reason = "an allocator hands out raw memory")]

use std::cell::Cell;
use std::ptr::null_mut;
use std::rc::Rc;

use rquickjs::allocator::{Allocator, RustAllocator};

use crate::players::script::MEMORY_LIMIT;

/// Granted after the first refusal, so that there is room to build the error and its stack trace.
const RESERVE: usize = 1 << 20;

pub struct Budget {
    used: usize,
    exceeded: Rc<Cell<bool>>,
}

impl Budget {
    pub fn new(exceeded: Rc<Cell<bool>>) -> Budget {
        Budget { used: 0, exceeded }
    }

    /// Replaces `freed` bytes with the block that `allocate` returns, if `wanted` bytes fit.
    fn grant(&mut self, freed: usize, wanted: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        let limit = MEMORY_LIMIT + if self.exceeded.get() { RESERVE } else { 0 };
        if (self.used - freed).saturating_add(wanted) > limit {
            self.exceeded.set(true);
            return null_mut();
        }
        let block = allocate();
        if !block.is_null() {
            // SAFETY: `RustAllocator` has just returned the block.
            self.used = self.used - freed + unsafe { RustAllocator::usable_size(block) };
        }
        block
    }
}

// SAFETY: every block comes from `RustAllocator` and goes back to it; a refusal is a null pointer.
unsafe impl Allocator for Budget {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.grant(0, size, || RustAllocator.alloc(size))
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        self.grant(0, count.saturating_mul(size), || RustAllocator.calloc(count, size))
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        // SAFETY: the caller passes a live block of this allocator.
        unsafe {
            self.used -= RustAllocator::usable_size(block);
            RustAllocator.dealloc(block);
        }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        if block.is_null() {
            return self.alloc(size);
        }
        // SAFETY: the caller passes a live block of this allocator.
        unsafe { self.grant(RustAllocator::usable_size(block), size, || RustAllocator.realloc(block, size)) }
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        // SAFETY: the caller passes a live block of this allocator.
        unsafe { RustAllocator::usable_size(block) }
    }
}
