//! Sorts more postings than memory holds. They are dealt into parts by the first byte of their keys, which wait in a
//! temporary file, and each part is then sorted alone.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::postings::{KEY_BITS, PAYLOAD_BITS, Posting};

pub const PARTS: usize = 256;
/// Of a posting without the byte that its part gives away.
const BITS: u32 = KEY_BITS + PAYLOAD_BITS - 8;
const BYTES: usize = BITS as usize / 8;
/// A part goes to the file in chunks of this size.
const CHUNK_BYTES: usize = if cfg!(test) { 4 * BYTES } else { 4096 * BYTES };

#[derive(Clone, Default)]
struct Part {
    newest: Vec<u8>,
    /// Where its chunks begin in the file.
    chunks: Vec<u64>,
}

pub struct Sorter {
    folder: PathBuf,
    /// It has no name, so it goes however the program ends.
    file: Option<File>,
    file_size: u64,
    parts: Vec<Part>,
}

impl Sorter {
    pub fn within(folder: &Path) -> Sorter {
        Sorter { folder: folder.into(), file: None, file_size: 0, parts: vec![Part::default(); PARTS] }
    }

    pub fn push(&mut self, posting: Posting) -> io::Result<()> {
        let part = &mut self.parts[(posting.0 >> BITS) as usize];
        part.newest.extend_from_slice(&posting.0.to_le_bytes()[..BYTES]);
        if part.newest.len() == CHUNK_BYTES {
            let file = self.file.take().map_or_else(|| tempfile::tempfile_in(&self.folder), Ok)?;
            self.file.insert(file).write_all(&part.newest)?;
            part.chunks.push(self.file_size);
            part.newest.clear();
            self.file_size += CHUNK_BYTES as u64;
        }
        Ok(())
    }

    /// In order. Nothing may be pushed after this.
    pub fn take_part(&mut self, place: usize) -> io::Result<Vec<Posting>> {
        let Part { newest: mut bytes, chunks } = std::mem::take(&mut self.parts[place]);
        let in_memory = bytes.len();
        bytes.resize(in_memory + chunks.len() * CHUNK_BYTES, 0);
        if let Some(file) = &mut self.file {
            for (start, room) in chunks.into_iter().zip(bytes[in_memory..].chunks_mut(CHUNK_BYTES)) {
                file.seek(SeekFrom::Start(start))?;
                file.read_exact(room)?;
            }
        }
        let postings = bytes.as_chunks::<BYTES>().0.iter().map(|stored| {
            let mut whole = [0; 16];
            whole[..BYTES].copy_from_slice(stored);
            whole[BYTES] = place as u8;
            Posting(u128::from_le_bytes(whole))
        });
        Ok(sorted(postings))
    }
}

/// Keys are spread evenly, so dealing the postings out by their next bits leaves only a few in each pile to compare.
fn sorted(postings: impl ExactSizeIterator<Item = Posting> + Clone) -> Vec<Posting> {
    let pile_bits = (postings.len() / 4).max(1).ilog2().min(16);
    let pile_of = |posting: Posting| (posting.0 >> (BITS - pile_bits)) as usize & ((1 << pile_bits) - 1);
    let mut places = vec![0; 1 << pile_bits];
    postings.clone().for_each(|posting| places[pile_of(posting)] += 1);
    let mut total = 0;
    for place in &mut places {
        total += std::mem::replace(place, total);
    }
    let mut dealt = vec![Posting(0); total];
    for posting in postings {
        let place = &mut places[pile_of(posting)];
        dealt[*place] = posting;
        *place += 1;
    }
    let mut start = 0;
    for end in places {
        dealt[std::mem::replace(&mut start, end)..end].sort_unstable();
    }
    dealt
}
