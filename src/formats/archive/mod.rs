//! Reads `.zip`, `.tar.gz` and `.tar` archives from strangers, one file at a time and within limits.

mod error;
mod files;
mod names;
mod tally;
mod tar_reader;
#[cfg(test)]
pub mod tests;
mod zip_reader;

use std::io::{Read, Seek, SeekFrom};

pub use error::ArchiveError;
pub use files::{Files, pack_folder};
use flate2::read::GzDecoder;
pub use names::safe_path;
use tally::Tally;

use crate::players::files::archive_stem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// In bytes, of the archive itself.
    pub packed: u64,
    /// In bytes, of all its files. They are counted as they are read, whatever the archive claims.
    pub unpacked: u64,
    pub files: usize,
}

/// For what an entrant hands in.
pub const ENTRY_LIMITS: Limits = Limits { packed: 10 << 20, unpacked: 50 << 20, files: 1000 };

/// For an archive that the user has chosen, as much as for an entry in a folder.
pub const FOLDER_LIMITS: Limits = Limits { packed: 256 << 20, unpacked: 256 << 20, files: 5000 };

/// For an archive of games. A million games of chess take about 700 MB as PGN, and in XQF each game is a file.
pub const COLLECTION_LIMITS: Limits = Limits { packed: 1 << 30, unpacked: 4 << 30, files: 200_000 };

/// Up to the end of the mark in a tar header.
const HEAD_BYTES: u64 = 262;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Zip,
    Tar,
    TarGz,
    Unsupported(&'static str),
}

impl Format {
    /// By its first bytes, since people rename archives and browsers unpack them halfway.
    fn of(head: &[u8]) -> Option<Format> {
        let marks: [(&[u8], Format); 9] = [
            (b"PK\x03\x04", Format::Zip),
            (b"PK\x05\x06", Format::Zip),
            (b"PK\x07\x08", Format::Zip),
            (b"\x1f\x8b", Format::TarGz),
            (b"Rar!\x1a\x07", Format::Unsupported("RAR")),
            (b"7z\xbc\xaf\x27\x1c", Format::Unsupported("7z")),
            (b"\xfd7zXZ\0", Format::Unsupported("xz")),
            (b"BZh91AY", Format::Unsupported("bzip2")),
            (b"\x28\xb5\x2f\xfd", Format::Unsupported("Zstandard")),
        ];
        let marked = marks.into_iter().find(|(mark, _)| head.starts_with(mark)).map(|(_, format)| format);
        marked.or((head.contains(&0) && head.get(257..262) == Some(b"ustar")).then_some(Format::Tar))
    }
}

/// By its name. One in a format that cannot be read counts too, so that it gets advice.
pub fn is_archive(name: impl AsRef<std::path::Path>) -> bool {
    archive_stem(name.as_ref()).is_some()
}

pub fn begins_like_archive(bytes: &[u8]) -> bool {
    Format::of(bytes).is_some()
}

/// Gives `visitor` each file with its path, which has `/` between its parts and never leads out.
/// Hidden files, and what systems and editors leave lying about, are passed over.
pub fn visit<E: From<ArchiveError>>(
    archive: impl Read + Seek,
    limits: Limits,
    mut visitor: impl FnMut(&str, &mut dyn Read) -> Result<(), E>,
) -> Result<(), E> {
    read(archive, &mut Tally::new(limits, &mut visitor))
}

/// The same for files that have nothing to do with each other. A link or the like is passed over and returned, and a
/// name may be one that is not safe to write to.
pub fn visit_each<E: From<ArchiveError>>(
    archive: impl Read + Seek,
    limits: Limits,
    mut visitor: impl FnMut(&str, &mut dyn Read) -> Result<(), E>,
) -> Result<Vec<ArchiveError>, E> {
    let mut tally = Tally::new(limits, &mut visitor);
    tally.passed_over = Some(Vec::new());
    read(archive, &mut tally)?;
    Ok(tally.passed_over.unwrap_or_default())
}

fn read<E: From<ArchiveError>>(mut archive: impl Read + Seek, tally: &mut Tally<'_, E>) -> Result<(), E> {
    let limits = tally.limits;
    let unreadable = |error: std::io::Error| ArchiveError::Unreadable(error.to_string());
    if archive.seek(SeekFrom::End(0)).map_err(unreadable)? > limits.packed {
        return Err(ArchiveError::TooLarge { limit: limits.packed }.into());
    }
    let mut head = Vec::new();
    archive.rewind().map_err(unreadable)?;
    archive.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(unreadable)?;
    archive.rewind().map_err(unreadable)?;
    match Format::of(&head).ok_or(ArchiveError::NoArchive)? {
        Format::Zip => zip_reader::read(archive, tally),
        Format::Tar => tar_reader::read(archive, tally),
        Format::TarGz => tar_reader::read(GzDecoder::new(archive), tally),
        Format::Unsupported(format) => Err(ArchiveError::Unsupported { format }.into()),
    }
}
