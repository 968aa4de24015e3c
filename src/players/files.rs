//! What a player's file is known by.

use std::path::{Path, PathBuf};

/// Of a bot's source, which may sit in a chat answer.
pub const SCRIPT_ENDINGS: [&str; 6] = ["js", "mjs", "ts", "mts", "md", "txt"];

pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

/// With those that Ringside only has advice for. The longest comes first.
pub const ARCHIVE_ENDINGS: [&str; 9] = ["tar.gz", "tar.xz", "tar.bz2", "tar.zst", "tgz", "tar", "zip", "rar", "7z"];

/// The file's name without its ending, if that is an archive's.
pub fn archive_stem(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    let lowered = name.to_ascii_lowercase();
    let stem = ARCHIVE_ENDINGS.iter().find_map(|ending| lowered.strip_suffix(ending)?.strip_suffix('.'))?;
    Some(name[..stem.len()].into())
}

pub fn hexadecimal(digest: &[u8]) -> String {
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Debian's engines are not on every account's PATH, and Homebrew is not on that of a program started from Finder.
const USUAL_FOLDERS: &[&str] = match () {
    () if cfg!(windows) => &[],
    () if cfg!(target_os = "macos") => &["/opt/homebrew/bin", "/usr/local/bin"],
    () => &["/usr/games", "/usr/local/games"],
};

/// Those of `PATHEXT` that start without a helper, in its order.
fn windows_endings(listed: Option<String>) -> Vec<String> {
    const STARTABLE: [&str; 4] = [".com", ".exe", ".bat", ".cmd"];
    // Without the variable, as for a program with a cleared environment, the usual ones count.
    let listed = listed.unwrap_or_else(|| STARTABLE.join(";")).to_lowercase();
    listed.split(';').filter(|ending| STARTABLE.contains(ending)).map(String::from).collect()
}

/// The file that `program` means: a path from `folder`, or a name in `folder` or on the PATH.
pub fn locate(program: &str, folder: Option<&Path>) -> Option<PathBuf> {
    let mut folders: Vec<PathBuf> = folder.map(Path::to_owned).into_iter().collect();
    if program.contains(['/', '\\']) {
        folders.push(PathBuf::new());
        folders.truncate(1);
    } else {
        folders.extend(std::env::var_os("PATH").iter().flat_map(std::env::split_paths));
        folders.extend(USUAL_FOLDERS.iter().map(PathBuf::from));
    }
    // The endings come first: beside `npm.cmd` lies a shell script `npm`, which Windows cannot start.
    let endings = if cfg!(windows) { windows_endings(std::env::var("PATHEXT").ok()) } else { Vec::new() };
    let with_endings = endings.iter().map(|ending| format!("{program}{ending}"));
    let spellings: Vec<String> = with_endings.chain([program.to_owned(), program.replace('\\', "/")]).collect();
    let found =
        folders.iter().flat_map(|folder| spellings.iter().map(|name| folder.join(name))).find(|path| path.is_file())?;
    std::path::absolute(found).ok()
}

pub(super) fn real(path: &Path) -> Result<PathBuf, String> {
    crate::system::paths::real(path).map_err(|error| say!("players-cannot-read", path = path.display(), error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_endings_that_start_by_themselves_are_tried() {
        assert_eq!(windows_endings(Some(".CMD;.JS;.EXE;".into())), [".cmd", ".exe"]);
        assert_eq!(windows_endings(None), [".com", ".exe", ".bat", ".cmd"]);
    }
}
