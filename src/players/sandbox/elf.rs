//! How much memory a compiled program reserves by starting.

use std::io::Read;
use std::path::Path;

/// The file's header and its table of segments come first, and are far smaller than this.
const HEAD_BYTES: u64 = 4096;

/// `None` unless it is a 64-bit, little-endian ELF file.
pub fn static_bytes(program: &Path) -> Option<u64> {
    let mut head = Vec::new();
    std::fs::File::open(program).ok()?.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    writable_bytes(&head)
}

fn writable_bytes(head: &[u8]) -> Option<u64> {
    const LOADED: u64 = 1;
    const WRITABLE: u64 = 2;
    let number = |bytes: &[u8], place: usize, length: usize| {
        Some(bytes.get(place..place + length)?.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)))
    };
    head.strip_prefix(b"\x7fELF\x02\x01")?;
    let table = head.get(usize::try_from(number(head, 32, 8)?).ok()?..)?;
    let mut total: u64 = 0;
    for segment in table.chunks(56).take(number(head, 56, 2)? as usize) {
        if number(segment, 0, 4)? == LOADED && number(segment, 4, 4)? & WRITABLE != 0 {
            total = total.saturating_add(number(segment, 40, 8)?);
        }
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzz_elf_headers() {
        let mut seed = [0; 120];
        seed[..6].copy_from_slice(b"\x7fELF\x02\x01");
        for (place, byte) in [(32, 64), (56, 1), (64, 1), (68, 6), (105, 3)] {
            seed[place] = byte;
        }
        assert_eq!(writable_bytes(&seed), Some(768));
        crate::fuzzing::fuzz_bytes(&[&seed], |bytes| _ = writable_bytes(bytes));
    }
}
