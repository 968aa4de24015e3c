//! `-crc32`.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

/// Of a whole file, which only grows.
pub struct Checksum {
    path: PathBuf,
    file: BufReader<File>,
    sum: crc32fast::Hasher,
}

impl Checksum {
    pub fn of(path: &Path) -> io::Result<Checksum> {
        if !path.is_file() {
            return Err(io::Error::other("it is no plain file"));
        }
        Ok(Checksum { path: path.into(), file: BufReader::new(File::open(path)?), sum: crc32fast::Hasher::new() })
    }

    /// Reads on to the file's end.
    pub fn line(&mut self) -> io::Result<String> {
        while let bytes @ [_, ..] = self.file.fill_buf()? {
            self.sum.update(bytes);
            let count = bytes.len();
            self.file.consume(count);
        }
        Ok(format!("File {} has CRC32: {:#x}", self.path.display(), self.sum.clone().finalize()))
    }
}
