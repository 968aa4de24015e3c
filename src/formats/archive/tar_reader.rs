//! The members of a `.tar`, which come as one stream.

use std::cell::Cell;
use std::io::{self, Read};

use tar::EntryType;

use super::tally::{Kind, Tally};
use super::{ArchiveError, names};

/// Of the headers of one member. The crate holds them in memory.
const LONGEST_HEADERS: u64 = 1 << 20;
/// What the headers and the padding of a member may take on average.
const USUAL_HEADERS: u64 = 4096;

#[derive(Default)]
struct Meter {
    /// How many more bytes may be read.
    allowance: Cell<u64>,
    has_ended: Cell<bool>,
}

struct Metered<'a, R> {
    stream: R,
    meter: &'a Meter,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.meter.has_ended.set(count == 0 && !buffer.is_empty());
        let left = self.meter.allowance.get().checked_sub(count as u64).ok_or(io::ErrorKind::InvalidData)?;
        self.meter.allowance.set(left);
        Ok(count)
    }
}

pub fn read<E: From<ArchiveError>>(stream: impl Read, tally: &mut Tally<'_, E>) -> Result<(), E> {
    let damaged = |_: io::Error| ArchiveError::Damaged;
    let meter = Meter::default();
    let mut archive = tar::Archive::new(Metered { stream, meter: &meter });
    let mut members = archive.entries().map_err(damaged)?;
    let mut headers_left = (tally.most_members() as u64).saturating_mul(USUAL_HEADERS).saturating_add(LONGEST_HEADERS);
    let mut encoding = None;
    loop {
        let allowed = headers_left.min(LONGEST_HEADERS);
        meter.allowance.set(allowed);
        let Some(mut member) = members.next().transpose().map_err(damaged)? else { break };
        headers_left -= allowed - meter.allowance.replace(u64::MAX);
        let name = match String::from_utf8(member.path_bytes().into_owned()) {
            Ok(name) => name,
            Err(error) => {
                let encoding = encoding.get_or_insert_with(|| names::guess_encoding(error.as_bytes()));
                encoding.decode_without_bom_handling(error.as_bytes()).0.into_owned()
            }
        };
        let path = match member.header().entry_type() {
            // It describes the archive, as in those that git makes, and its name means nothing.
            EntryType::XGlobalHeader => tally.admit("", Kind::Folder),
            EntryType::Symlink | EntryType::Link => tally.admit(&name, Kind::Link),
            EntryType::Directory => tally.admit(&name, Kind::Folder),
            EntryType::Regular if name.ends_with('/') => tally.admit(&name, Kind::Folder),
            EntryType::Regular | EntryType::Continuous | EntryType::GNUSparse => tally.admit(&name, Kind::File),
            _ => tally.admit(&name, Kind::Device),
        }?;
        tally.read(path.as_deref(), &mut member)?;
    }
    // A whole archive marks its end before the stream has ended.
    if meter.has_ended.get() {
        return Err(ArchiveError::Damaged.into());
    }
    // The checksum of a compressed one comes last.
    meter.allowance.set(LONGEST_HEADERS);
    io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
    Ok(())
}
