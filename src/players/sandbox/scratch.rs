//! The one folder that a program may write in.

use std::io;
use std::path::Path;

use crate::system::temporary::TemporaryFolder;

pub const MOST_FILES: usize = 1000;

pub struct Scratch(TemporaryFolder);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        TemporaryFolder::new("scratch").map(Scratch)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Whether its disk is full, where the system tells.
    pub fn lacks_room(&self) -> bool {
        #[cfg(unix)]
        return rustix::fs::statvfs(self.path()).is_ok_and(|disk| disk.f_blocks > 0 && disk.f_bavail == 0);
        #[cfg(not(unix))]
        false
    }

    /// Also true if the folders are nested too deeply to be measured.
    pub fn exceeds(&self, most_bytes: u64, most_files: usize) -> bool {
        let mut folders = vec![self.path().to_owned()];
        let mut bytes: u64 = 0;
        let mut files = 0;
        while let Some(folder) = folders.pop() {
            let items = match std::fs::read_dir(&folder) {
                Ok(items) => items,
                Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return true,
                Err(_) => continue,
            };
            for (path, data) in items.flatten().filter_map(|item| Some((item.path(), item.metadata().ok()?))) {
                // A folder's own size depends on the disk, and not on the program.
                bytes = bytes.saturating_add(if data.is_dir() { 0 } else { data.len() });
                files += 1;
                if bytes > most_bytes || files > most_files {
                    return true;
                }
                if data.is_dir() {
                    #[cfg(unix)]
                    if std::os::unix::fs::MetadataExt::mode(&data) & 0o700 != 0o700 {
                        let _ = self.unlock(&path);
                    }
                    folders.push(path);
                }
            }
        }
        false
    }

    /// A folder without the right to list it would hide its files.
    #[cfg(unix)]
    fn unlock(&self, folder: &Path) -> io::Result<()> {
        // The program may have put a link in the folder's place by now.
        #[cfg(target_os = "linux")]
        let folder = ScratchFile::open(&self.path().canonicalize()?, folder, false)?;
        #[cfg(target_os = "linux")]
        let folder = &folder.path();
        Ok(rustix::fs::chmod(folder, rustix::fs::Mode::RWXU)?)
    }
}

/// A file or folder that is known to be in a scratch folder, whatever the program does to its name from now on.
#[cfg(target_os = "linux")]
pub struct ScratchFile(std::os::fd::OwnedFd);

#[cfg(target_os = "linux")]
impl ScratchFile {
    /// `scratch` must be canonical. Anything outside it gives "Permission denied".
    pub fn open(scratch: &Path, path: &Path, follows_link: bool) -> io::Result<ScratchFile> {
        use rustix::fs::{Mode, OFlags};
        let flags = OFlags::PATH | OFlags::CLOEXEC | if follows_link { OFlags::empty() } else { OFlags::NOFOLLOW };
        let file = ScratchFile(rustix::fs::open(path, flags, Mode::empty())?);
        if file.path().read_link()?.starts_with(scratch) { Ok(file) } else { Err(rustix::io::Errno::ACCESS.into()) }
    }

    /// It leads to this very file for as long as `self` lives.
    pub fn path(&self) -> std::path::PathBuf {
        format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&self.0)).into()
    }
}
