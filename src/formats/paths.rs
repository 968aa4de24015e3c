//! Paths as people write them, on one system for another.

use std::fs::File;
use std::io;
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::system::temporary::TemporaryFolder;

/// Windows and macOS ignore letter case, and macOS takes Hangul and accents apart.
fn fold(name: &std::ffi::OsStr) -> String {
    name.to_string_lossy().nfc().flat_map(char::to_lowercase).collect()
}

/// The one file that another system would take this path for.
fn find(folder: &Path, written: &str) -> Option<PathBuf> {
    Path::new(&written.replace('\\', "/")).components().try_fold(folder.to_owned(), |found, part| {
        let Component::Normal(name) = part else { return Some(found.join(part)) };
        if found.join(name).exists() {
            return Some(found.join(name));
        }
        let listed = std::fs::read_dir(found.join(".")).ok()?.flatten().map(|item| item.file_name());
        let mut alike = listed.filter(|other| fold(other) == fold(name));
        alike.next().filter(|_| alike.next().is_none()).map(|name| found.join(name))
    })
}

/// The file's own name, where the system took another spelling for it. A player is named after its file.
fn as_listed(path: &Path) -> Option<PathBuf> {
    let name = path.file_name().filter(|_| !cfg!(target_os = "linux"))?;
    let listed = std::fs::read_dir(path.parent()?.join(".")).ok()?.flatten().map(|item| item.file_name());
    let listed = Vec::from_iter(listed);
    let own = listed.iter().find(|other| *other == name);
    own.or_else(|| listed.iter().find(|other| fold(other) == fold(name))).map(|own| path.with_file_name(own))
}

/// A path that a user wrote in a file in `folder`, perhaps on another system.
pub fn resolve(folder: &Path, written: &str) -> PathBuf {
    // Between double quotes, TOML has read the `\n` of `bots\new.js` as a line break.
    let escapes = [('\n', "\\n"), ('\t', "\\t"), ('\r', "\\r"), ('\u{8}', "\\b"), ('\u{c}', "\\f"), ('\u{1b}', "\\e")];
    let meant = escapes.iter().fold(written.to_owned(), |text, (read, typed)| text.replace(*read, typed));
    Some(folder.join(written))
        .filter(|path| path.exists())
        .or_else(|| find(folder, &meant))
        .map(|path| as_listed(&path).unwrap_or(path))
        .unwrap_or_else(|| folder.join(meant))
}

/// The end of a message about a file that is not there, if its path shows why.
pub fn hint(path: &Path) -> String {
    let written = path.to_string_lossy();
    match find(Path::new(""), &written) {
        _ if path.exists() => String::new(),
        Some(found) => say!("files-hint-similar", path = found.display()),
        None if !cfg!(windows) && (written.contains(":\\") || written.contains(":/")) => {
            say!("files-hint-windows-drive").into()
        }
        None => String::new(),
    }
}

/// Replaces a file only once all of it has been written, so that a full disk costs no earlier one.
pub fn write_whole<E: From<io::Error>>(path: &Path, write: impl FnOnce(&File) -> Result<(), E>) -> Result<(), E> {
    let path = path.canonicalize().unwrap_or(path.into());
    // A pipe or a device cannot be replaced.
    if path.metadata().is_ok_and(|data| !data.is_file()) {
        return write(&File::create(path)?);
    }
    let folder = path.parent().unwrap_or(Path::new("")).join(".");
    let drafts = TemporaryFolder::within(&folder, "draft")?;
    let draft = drafts.path().join("file");
    let file = File::create_new(&draft)?;
    path.metadata().map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
    write(&file)?;
    drop(file);
    Ok(std::fs::rename(draft, path)?)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_path_from_windows_or_macos_finds_its_file() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("내 Bots")).unwrap();
        std::fs::write(folder.path().join("내 Bots/new.js"), "found").unwrap();
        for written in [r"내 Bots\new.js", r".\내 bots\NEW.JS", "내 Bots\new.js", "\u{1102}\u{1162} Bots/new.js"] {
            assert_eq!(std::fs::read_to_string(resolve(folder.path(), written)).unwrap(), "found", "{written:?}");
        }
        assert_eq!(hint(&resolve(folder.path(), r"C:\Bots\new.js")).contains("Windows drive"), !cfg!(windows));
    }

    #[test]
    fn a_write_that_fails_leaves_the_earlier_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.csv");
        write_whole(&path, |mut file| file.write_all(b"old")).unwrap();
        assert!(write_whole(&path, |mut file| file.write_all(b"half").and(Err(io::Error::other("full")))).is_err());
        assert_eq!((std::fs::read(&path).unwrap(), std::fs::read_dir(&folder).unwrap().count()), (b"old".to_vec(), 1));
    }
}
