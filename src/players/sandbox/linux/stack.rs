//! The stack that a child runs on between clone and exec.

use std::ffi::c_void;
use std::io;
use std::ptr::{null_mut, with_exposed_provenance_mut};

/// Each is a whole number of pages, also where a page has 64 KB.
const GUARD_BYTES: usize = 64 << 10;
const STACK_BYTES: usize = 64 << 10;

/// The child shares the arena's memory, so an overflow must end on a guard and not in the arena's data.
pub struct Stack {
    guard: usize,
}

impl Stack {
    pub fn new() -> io::Result<Stack> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_STACK;
        // SAFETY: the mapping is new, and at a place of the kernel's choice.
        let guard = unsafe { libc::mmap(null_mut(), GUARD_BYTES + STACK_BYTES, libc::PROT_NONE, flags, -1, 0) };
        if guard == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let stack = Stack { guard: guard.expose_provenance() };
        // SAFETY: the range is the upper part of that mapping.
        match unsafe { libc::mprotect(stack.at(GUARD_BYTES), STACK_BYTES, libc::PROT_READ | libc::PROT_WRITE) } {
            0 => Ok(stack),
            _ => Err(io::Error::last_os_error()),
        }
    }

    fn at(&self, offset: usize) -> *mut c_void {
        with_exposed_provenance_mut(self.guard + offset)
    }

    pub fn top(&self) -> *mut c_void {
        self.at(GUARD_BYTES + STACK_BYTES)
    }
}

impl Drop for Stack {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's own, and a child uses it only while its starter waits.
        unsafe { libc::munmap(self.at(0), GUARD_BYTES + STACK_BYTES) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_lies_below_the_stack_cannot_be_touched() {
        let stack = Stack::new().unwrap();
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        let rights_at = |address: usize| {
            let holds = |line: &&str| {
                let mut ends = line.split(['-', ' ']).map(|end| usize::from_str_radix(end, 16).unwrap());
                (ends.next().unwrap()..ends.next().unwrap()).contains(&address)
            };
            maps.lines().find(holds).unwrap().split(' ').nth(1).unwrap()
        };
        let bottom = stack.top().addr() - STACK_BYTES;
        assert_eq!([rights_at(bottom), rights_at(bottom - 1)], ["rw-p", "---p"]);
    }
}
