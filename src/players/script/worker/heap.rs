//! All of QuickJS's memory: held to the limit, and wound back to a snapshot for each game.
//!
//! Building a runtime and tearing it down costs as much as a light bot's whole game. Copying a new
//! runtime's bytes back leaves just as little of the last game.
//!
//! Winding back is safe because nothing outside this heap remembers a game:
//! - QuickJS keeps all its state, the runtime, its atoms, shapes and pools of small blocks too, in blocks from this
//!   allocator. It has no mutable globals, and the C stack is empty between games.
//! - A block of the snapshot is never freed or moved, whatever QuickJS asks. So each pointer in the restored bytes
//!   leads to a block that is restored with it, and none leads to a later block.
//! - Rust holds only values from before the snapshot, whose reference counts are restored too. Values of a game
//!   cannot leave `Context::with`, and a bot's bytecode is kept as plain bytes.
//! - Freeing later blocks skips their finalizers. Those would only free more of this heap, since every Rust closure
//!   is made before the snapshot and stays reachable, so that none is dropped during a game.
//!
//! So never make a Rust closure, a class instance or a `Persistent` after the snapshot.
#![expect(unsafe_code, reason = "an allocator hands out raw memory")]

use std::alloc::{self, Layout};
use std::cell::{Cell, RefCell};
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;

use rquickjs::allocator::Allocator;
use rquickjs::{Ctx, qjs};

use crate::players::script::MEMORY_LIMIT;

/// Granted after the first refusal, so that there is room to build the error and its stack trace.
const RESERVE: usize = 1 << 20;

/// QuickJS cannot collect garbage in the middle of an allocation. Until it can, it may have this much.
const OVERDRAFT_LIMIT: usize = 2 * MEMORY_LIMIT;

/// Stands before the bytes that QuickJS sees.
#[repr(align(16))]
struct Header {
    size: usize,
    /// In [`Blocks::loose`], or `PINNED`.
    index: usize,
}

/// The block is part of the snapshot, so it keeps its address for ever.
const PINNED: usize = usize::MAX;

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size_of::<Header>() + size, align_of::<Header>()).expect("the size is within the limit")
}

#[derive(Default)]
struct Blocks {
    /// Allocated since the snapshot.
    loose: Vec<*mut Header>,
    loose_bytes: usize,
    pinned: Vec<(*mut Header, Vec<std::mem::MaybeUninit<u8>>)>,
}

#[derive(Clone, Default)]
pub struct Heap {
    blocks: Rc<RefCell<Blocks>>,
    account: Rc<Account>,
}

#[derive(Default)]
struct Account {
    /// Whose garbage is collected before a request is refused.
    runtime: Cell<Option<NonNull<qjs::JSRuntime>>>,
    /// The limit has been passed, and a collection asked for.
    is_overdrawn: Cell<bool>,
    /// Set at the first refusal: the most that may be in use from then on.
    final_limit: Cell<Option<usize>>,
}

impl Heap {
    /// Whether a request has been refused. A bot that catches the error has still met the limit.
    pub fn was_exceeded(&self) -> bool {
        self.account.final_limit.get().is_some()
    }

    /// The context's runtime must be this heap's, and never be freed.
    pub fn serve(&self, context: &Ctx<'_>) {
        // SAFETY: the context is live.
        self.account.runtime.set(NonNull::new(unsafe { qjs::JS_GetRuntime(context.as_raw().as_ptr()) }));
    }

    /// After a call, so that a bot cannot end its turn above the limit.
    pub fn settle(&self) {
        if let Some(runtime) = self.account.runtime.get().filter(|_| self.used() > MEMORY_LIMIT && !self.was_exceeded())
        {
            // SAFETY: the runtime is live and idle, and no borrow of `blocks` is held.
            unsafe { qjs::JS_RunGC(runtime.as_ptr()) };
            if self.used() > MEMORY_LIMIT {
                self.refuse();
            }
        }
    }

    fn used(&self) -> usize {
        self.blocks.borrow().loose_bytes
    }

    fn refuse(&self) {
        self.account.final_limit.set(Some(self.used() + RESERVE));
    }

    pub fn take_snapshot(&self) {
        let mut blocks = self.blocks.borrow_mut();
        for header in std::mem::take(&mut blocks.loose) {
            // SAFETY: a loose block is live, and `size` bytes follow its header.
            let contents = unsafe {
                (*header).index = PINNED;
                std::slice::from_raw_parts(header.add(1).cast(), (*header).size).to_vec()
            };
            blocks.pinned.push((header, contents));
        }
        blocks.loose_bytes = 0;
    }

    /// # Safety
    /// The runtime must be idle, and no value, atom or Rust closure made since the snapshot may be in use.
    pub unsafe fn rewind(&self) {
        let mut blocks = self.blocks.borrow_mut();
        // SAFETY: every listed block is live, and the caller vouches that nothing else points into them.
        unsafe {
            for header in blocks.loose.drain(..) {
                alloc::dealloc(header.cast(), layout((*header).size));
            }
            for (header, contents) in &blocks.pinned {
                contents.as_ptr().copy_to_nonoverlapping(header.add(1).cast(), contents.len());
            }
        }
        blocks.loose_bytes = 0;
        self.account.is_overdrawn.set(false);
    }

    fn fits(&self, more: usize) -> bool {
        let wanted = self.used().saturating_add(more);
        if let Some(limit) = self.account.final_limit.get() {
            return wanted <= limit;
        }
        if wanted <= MEMORY_LIMIT {
            self.account.is_overdrawn.set(false);
            return true;
        }
        let fits = more <= MEMORY_LIMIT && wanted <= OVERDRAFT_LIMIT && self.may_overdraw();
        if !fits {
            self.refuse();
        }
        fits
    }

    /// Has QuickJS collect when it next makes an object. False if it has done so, and is still above the limit.
    fn may_overdraw(&self) -> bool {
        let Some(runtime) = self.account.runtime.get() else { return false };
        // SAFETY: the runtime is live, and this only reads one of its numbers. A collection raises it.
        let has_collected = unsafe { qjs::JS_GetGCThreshold(runtime.as_ptr()) } != 0;
        if self.account.is_overdrawn.replace(true) && has_collected && self.used() > MEMORY_LIMIT {
            return false;
        }
        // SAFETY: the runtime is live, and this only sets that number.
        unsafe { qjs::JS_SetGCThreshold(runtime.as_ptr(), 0) };
        true
    }

    fn allocate(&self, size: usize, with: unsafe fn(Layout) -> *mut u8) -> *mut u8 {
        // SAFETY: the layout is never empty, since it holds a header.
        let header: *mut Header = if self.fits(size) { unsafe { with(layout(size)).cast() } } else { null_mut() };
        if header.is_null() {
            return null_mut();
        }
        let mut blocks = self.blocks.borrow_mut();
        let index = blocks.loose.len();
        blocks.loose.push(header);
        blocks.loose_bytes += size;
        // SAFETY: the block has just been allocated, with room for a header.
        unsafe {
            header.write(Header { size, index });
            header.add(1).cast()
        }
    }
}

// SAFETY: blocks come from the global allocator, aligned to 16 and as large as asked; a refusal is a null pointer.
unsafe impl Allocator for Heap {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        self.allocate(size, alloc::alloc)
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        self.allocate(count.saturating_mul(size), alloc::alloc_zeroed)
    }

    unsafe fn dealloc(&mut self, block: *mut u8) {
        let mut blocks = self.blocks.borrow_mut();
        // SAFETY: the caller passes a live block of this allocator, and every loose block is live.
        unsafe {
            let header = block.cast::<Header>().sub(1);
            let Header { size, index } = header.read();
            if index != PINNED {
                blocks.loose.swap_remove(index);
                blocks.loose.get(index).inspect(|&&moved| (*moved).index = index);
                blocks.loose_bytes -= size;
                alloc::dealloc(header.cast(), layout(size));
            }
        }
    }

    unsafe fn realloc(&mut self, block: *mut u8, size: usize) -> *mut u8 {
        if block.is_null() {
            return self.alloc(size);
        }
        // SAFETY: the caller passes a live block of this allocator.
        unsafe {
            let header = block.cast::<Header>().sub(1);
            let Header { size: old_size, index } = header.read();
            if index == PINNED {
                let copy = self.alloc(size);
                if !copy.is_null() {
                    block.copy_to_nonoverlapping(copy, size.min(old_size));
                }
                return copy;
            }
            if !self.fits(size.saturating_sub(old_size)) {
                return null_mut();
            }
            let moved: *mut Header = alloc::realloc(header.cast(), layout(old_size), layout(size).size()).cast();
            if moved.is_null() {
                return null_mut();
            }
            (*moved).size = size;
            let mut blocks = self.blocks.borrow_mut();
            blocks.loose[index] = moved;
            blocks.loose_bytes = blocks.loose_bytes - old_size + size;
            moved.add(1).cast()
        }
    }

    unsafe fn usable_size(block: *mut u8) -> usize {
        // SAFETY: the caller passes a live block of this allocator.
        unsafe { (*block.cast::<Header>().sub(1)).size }
    }
}
