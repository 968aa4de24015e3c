//! The members of a `.zip`.

use std::io::{Read, Seek};

use zip::ZipArchive;
use zip::result::ZipError;

use super::tally::{Kind, Tally};
use super::{ArchiveError, names};

/// The bits of a Unix mode that say what a file is.
const KIND_BITS: u32 = 0o170_000;

fn explain(error: ZipError) -> ArchiveError {
    match error {
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            ArchiveError::UnusualCompression
        }
        _ => ArchiveError::Damaged,
    }
}

pub fn read<E: From<ArchiveError>>(source: impl Read + Seek, tally: &mut Tally<'_, E>) -> Result<(), E> {
    let mut archive = ZipArchive::new(source).map_err(explain)?;
    let foreign: Vec<&[u8]> = archive.file_names_raw().filter(|name| str::from_utf8(name).is_err()).collect();
    let foreign = foreign.join(&b' ');
    let encoding = (!names::is_western_dos(&foreign)).then(|| names::guess_encoding(&foreign));
    for index in 0..archive.len() {
        let member = archive.by_index_data(index).map_err(explain)?;
        let name = match (str::from_utf8(member.name_raw()), encoding) {
            (Ok(name), _) => name.to_owned(),
            (Err(_), Some(encoding)) => encoding.decode_without_bom_handling(member.name_raw()).0.into_owned(),
            // Where the American code page has these signs, the European ones have letters.
            (Err(_), None) => member.name().map_err(explain)?.replace('¢', "ø").replace('¥', "Ø"),
        };
        let kind = match member.unix_mode().map_or(0, |mode| mode & KIND_BITS) {
            0o120_000 => Kind::Link,
            0o020_000 | 0o060_000 | 0o140_000 => Kind::Device,
            0o040_000 => Kind::Folder,
            _ if name.ends_with(['/', '\\']) => Kind::Folder,
            _ => Kind::File,
        };
        let Some(path) = tally.admit(&name, kind)? else { continue };
        if member.encrypted() {
            return Err(ArchiveError::Encrypted.into());
        }
        if !zip::SUPPORTED_COMPRESSION_METHODS.contains(&member.compression()) {
            return Err(ArchiveError::UnusualCompression.into());
        }
        tally.read(Some(&path), &mut archive.by_index(index).map_err(explain)?)?;
    }
    Ok(())
}
