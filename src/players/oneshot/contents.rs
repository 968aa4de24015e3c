//! What a file or folder holds, read without leaving it.

use std::io::Read;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

const SIZE_LIMIT: u64 = 256 << 20;
const FILE_LIMIT: usize = 5000;
const DEPTH_LIMIT: usize = 24;

/// What systems, editors and interpreters leave lying about.
pub fn is_litter(name: &str) -> bool {
    let known = ["__macosx", "__pycache__", "thumbs.db", "desktop.ini"];
    name.starts_with('.') || name.ends_with('~') || known.contains(&name.to_lowercase().as_str())
}

/// Files by their paths from the folder, or one file by its name.
#[derive(Default)]
pub struct Contents {
    pub files: Vec<(PathBuf, Vec<u8>)>,
    size: u64,
    seen: usize,
}

impl Contents {
    /// A link is followed only to a file inside `root`, and `root` itself may not be one.
    pub fn read(root: &Path) -> Result<Contents, String> {
        let mut contents = Contents::default();
        let name = Path::new(root.file_name().unwrap_or_default());
        if root.is_symlink() {
            return Err(say!("players-is-link", path = name.display()));
        }
        let root = root.canonicalize().map_err(|error| unreadable(name, &error))?;
        if root.is_dir() {
            contents.add_folder(&root, Path::new(""))?
        } else {
            contents.add_file(&root, name)?
        }
        contents.files.sort();
        Ok(contents)
    }

    fn add_folder(&mut self, root: &Path, folder: &Path) -> Result<(), String> {
        let failed = |error| unreadable(&Path::new(".").join(folder), &error);
        for item in std::fs::read_dir(root.join(folder)).map_err(failed)? {
            let item = item.map_err(failed)?;
            let path = item.path();
            let name = folder.join(item.file_name());
            if is_litter(&item.file_name().to_string_lossy()) {
                continue;
            }
            self.seen += 1;
            if self.seen > FILE_LIMIT || name.components().count() > DEPTH_LIMIT {
                return Err(say!("players-too-many-files", files = FILE_LIMIT, levels = DEPTH_LIMIT));
            }
            match path.canonicalize() {
                Ok(real) if real == path && real.is_dir() => self.add_folder(root, &name)?,
                Ok(real) if real.starts_with(root) && real.is_dir() => {}
                Ok(real) if real.starts_with(root) => self.add_file(&real, &name)?,
                Err(error) if !path.is_symlink() => return Err(unreadable(&name, &error)),
                _ => return Err(say!("players-link-leads-out", path = name.display())),
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, name: &Path) -> Result<(), String> {
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Err(say!("players-no-ordinary-file", path = name.display()));
        }
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|file| file.take(SIZE_LIMIT + 1 - self.size).read_to_end(&mut bytes));
        self.size += read.map_err(|error| unreadable(name, &error))? as u64;
        if self.size > SIZE_LIMIT {
            return Err(say!("players-too-large", megabytes = SIZE_LIMIT >> 20));
        }
        self.files.push((name.into(), bytes));
        Ok(())
    }

    pub fn bytes_of(&self, name: &Path) -> &[u8] {
        self.files.iter().find(|(path, _)| path == name).map_or(&[], |(_, bytes)| bytes)
    }

    /// SHA-256 of the names and the bytes, in hexadecimal.
    pub fn digest(&self) -> String {
        let mut hasher = Sha256::new();
        for part in self.files.iter().flat_map(|(name, bytes)| [name.as_os_str().as_encoded_bytes(), bytes]) {
            hasher.update((part.len() as u64).to_le_bytes());
            hasher.update(part);
        }
        crate::players::files::hexadecimal(&hasher.finalize())
    }
}

fn unreadable(name: &Path, error: &std::io::Error) -> String {
    say!("players-unreadable-file", path = name.display(), error)
}
