//! A small archive as a whole: read into memory, written to a folder, and made from one.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Read, Seek};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{EntryType, Header};
use walkdir::WalkDir;

use super::{ArchiveError, Limits, names, visit};
use crate::players::oneshot::is_litter;

#[derive(Debug, Default, PartialEq)]
pub struct Files {
    /// The innermost of the folders that all files were wrapped in.
    pub wrapper: Option<String>,
    /// By their paths from there.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Files {
    pub fn read(archive: impl Read + Seek, limits: Limits) -> Result<Files, ArchiveError> {
        let mut read = Files::default();
        visit(archive, limits, |path, contents| {
            let mut bytes = Vec::new();
            contents.read_to_end(&mut bytes).map_err(|_| ArchiveError::Damaged)?;
            read.files.insert(path.into(), bytes);
            Ok::<(), ArchiveError>(())
        })?;
        read.check_names()?;
        while let Some(wrapper) = read.common_folder() {
            let files = std::mem::take(&mut read.files).into_iter();
            read.files = files.map(|(path, bytes)| (path[wrapper.len() + 1..].to_owned(), bytes)).collect();
            read.wrapper = Some(wrapper);
        }
        Ok(read)
    }

    /// Without regard to letter case, as on Windows and macOS.
    fn check_names(&self) -> Result<(), ArchiveError> {
        let files: HashSet<String> = self.files.keys().map(|path| path.to_lowercase()).collect();
        let mut folders = self.files.keys().flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..end]));
        let clash = folders.find(|folder| files.contains(&folder.to_lowercase()));
        clash.map_or(Ok(()), |name| Err(ArchiveError::FileAndFolder { name: names::shown(name) }))
    }

    fn common_folder(&self) -> Option<String> {
        let (folder, _) = self.files.keys().next()?.split_once('/')?;
        // The folder of a compiled Java class is its package.
        let can_leave =
            |path: &String| path.split_once('/').is_some_and(|(own, _)| own == folder) && !path.ends_with(".class");
        self.files.keys().all(can_leave).then(|| folder.into())
    }

    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        std::fs::create_dir_all(folder)?;
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
            std::fs::write(path, bytes)?;
        }
        Ok(())
    }
}

/// As a `.tar.gz` whose bytes follow from the names and contents alone.
/// No link is followed, and it ends just past a limit, so that reading it back names what is wrong.
pub fn pack_folder(folder: &Path, limits: Limits) -> io::Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    let parent = folder.parent().unwrap_or(Path::new(""));
    let walk = WalkDir::new(folder).follow_root_links(false).sort_by_file_name().into_iter();
    let mut room = limits.unpacked + 1;
    let mut files = 0;
    for item in walk.filter_entry(|item| item.depth() == 0 || !is_litter(&item.file_name().to_string_lossy())) {
        let path = item.map_err(io::Error::other)?.into_path();
        let kind = path.symlink_metadata()?.file_type();
        if kind.is_dir() {
            continue;
        }
        let mut bytes = Vec::new();
        let mut header = Header::new_gnu();
        if kind.is_file() {
            room -= std::fs::File::open(&path)?.take(room).read_to_end(&mut bytes)? as u64;
        } else {
            header.set_entry_type(if kind.is_symlink() { EntryType::Symlink } else { EntryType::Fifo });
        }
        header.set_mode(0o644);
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, path.strip_prefix(parent).unwrap_or(&path), bytes.as_slice())?;
        files += 1;
        if room == 0 || files > limits.files {
            break;
        }
    }
    archive.into_inner()?.finish()
}
