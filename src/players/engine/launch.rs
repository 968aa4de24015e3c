//! From what a user typed or picked to a command that can be run.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Engine;
use crate::players::files::{SCRIPT_ENDINGS, ends_in, locate};
use crate::players::sandbox::{Launch, ProgramKind};

/// Stands for a path's backslash while the text is split.
const SEPARATOR: char = '\0';

/// Whether a backslash belongs to a Windows path. `word` is the part of its word that came before it.
fn is_separator(word: &str, rest: &str) -> bool {
    let begins_name = |text: &str| text.starts_with(|next: char| next.is_alphanumeric() || "._".contains(next));
    let path = word.rsplit(['"', '\'', '=']).next().unwrap_or(word);
    let begins_share =
        path.is_empty() && rest.strip_prefix('\\').is_some_and(|name| begins_name(name) || name.starts_with('?'));
    let has_root = matches!(path.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':'] | [_, b':', 0, ..] | [0] | [0, 0, ..]);
    begins_name(rest) || begins_share || (has_root && !rest.starts_with([' ', '\\']))
}

/// Splits as a shell would, except that a Windows path keeps its backslashes.
pub fn split_command(text: &str) -> Result<Vec<String>, String> {
    let mut protected = String::new();
    let mut word_start = 0;
    for (place, letter) in text.char_indices() {
        let is_kept = letter == '\\' && is_separator(&protected[word_start..], &text[place + 1..]);
        protected.push(if is_kept { SEPARATOR } else { letter });
        if letter.is_whitespace() && protected[word_start..].matches('"').count().is_multiple_of(2) {
            word_start = protected.len();
        }
    }
    let words = shell_words::split(&protected).map_err(|_| say!("players-unclosed-quote", text))?;
    if words.is_empty() {
        return Err(say!("players-empty-command").into());
    }
    Ok(words.iter().map(|word| word.replace(SEPARATOR, "\\")).collect())
}

/// With the wrapper that the file needs on this system.
pub fn command_for_file(path: &Path) -> Vec<String> {
    let mut start = [0; 2];
    let is_windows_program =
        std::fs::File::open(path).and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start)).is_ok()
            && start == *b"MZ";
    let wrapper: &[&str] = match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref()
    {
        Some("jar") => &["java", "-jar"],
        Some("py") => &[if cfg!(windows) { "python" } else { "python3" }],
        _ if is_windows_program && !cfg!(windows) => &["wine"],
        _ => &[],
    };
    let path = std::path::absolute(path).unwrap_or(path.into());
    wrapper.iter().map(|&word| word.to_owned()).chain([path.to_string_lossy().into_owned()]).collect()
}

/// Ties a command that was written in `folder` to that place: its program, and the folder that it must run in.
pub fn anchor(mut command: Vec<String>, folder: &Path) -> (Vec<String>, Option<PathBuf>) {
    let folder = std::path::absolute(folder.join(".")).unwrap_or_default();
    if let Some(program) = command.first_mut()
        && let Some(found) = locate(program, Some(&folder))
        && (program.contains(['/', '\\']) || found.parent() == Some(&folder))
    {
        *program = found.to_string_lossy().into_owned();
    }
    // Arguments may be relative paths.
    let has_arguments = command.len() > 1;
    (command, has_arguments.then_some(folder))
}

/// Whether a file is a program, and not a bot's source or a document.
pub fn looks_like_engine(path: &Path) -> bool {
    #[cfg(unix)]
    let is_executable = path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(not(unix))]
    let is_executable = false;
    // Books, networks and libraries lie beside engines, and on some disks every file is executable.
    let is_data =
        ends_in(path, &SCRIPT_ENDINGS) || ends_in(path, &["toml", "dll", "so", "dylib", "bin", "nnue", "dat", "ini"]);
    path.is_file() && !is_data && (is_executable || ends_in(path, &["exe", "jar", "py", "bat", "cmd"]))
}

impl Engine {
    /// `None` if its program is missing.
    pub(super) fn launch(&self, last_argument: Option<&str>) -> Option<Command> {
        let (program, arguments) = self.command.split_first()?;
        let mut command = Command::new(locate(program, self.folder.as_deref())?);
        command.args(arguments).args(last_argument);
        if let Some(folder) = self.working_folder() {
            command.current_dir(folder);
        }
        Some(command)
    }

    /// Engines look for their books and settings beside themselves. Behind a wrapper, the engine is an argument.
    pub(super) fn working_folder(&self) -> Option<&Path> {
        let own_file = self.command.iter().rev().map(Path::new).find(|path| path.is_absolute() && path.is_file());
        self.folder.as_deref().or(own_file.and_then(Path::parent))
    }

    /// It may read the files that its command and its options name, and no others beside them.
    pub(super) fn confined(&self) -> Option<Launch> {
        let mut words = self.command.clone();
        let folder = self.working_folder().unwrap_or(Path::new(""));
        let program = locate(words.first()?, self.folder.as_deref())?;
        let is_installed = locate(&words[0], None).as_ref() == Some(&program) && !words[0].contains(['/', '\\']);
        words[0] = program.to_string_lossy().into_owned();
        let named = words.iter().skip(is_installed.into()).chain(self.options.values()).filter(|word| !word.is_empty());
        let own: Vec<PathBuf> = named.filter_map(|word| folder.join(word).canonicalize().ok()).collect();
        Launch::resolve(&words, &own, ProgramKind::Engine).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_splits_as_in_a_shell_and_keeps_windows_paths() {
        let words = split_command(r#"wine engines\v2\x.exe "two words" a\ b '$HOME; rm'"#).unwrap();
        assert_eq!(words, ["wine", r"engines\v2\x.exe", "two words", "a b", "$HOME; rm"]);
        assert!(split_command("\"open").is_err() && split_command("  ").is_err());
    }

    #[test]
    fn a_drive_or_a_share_keeps_every_backslash() {
        for path in [r"C:\_nets\a.pb", r"\\server\share\-x", r"--net=D:\#1\(new)\", r"\\?\C:\엔진\$a", r"nets\_a"] {
            assert_eq!(split_command(&format!("run {path}")).unwrap(), ["run", path]);
            assert_eq!(split_command(&format!("\"{path}\" run")).unwrap(), [path, "run"]);
        }
        let doubled = split_command(r"C:\\engines\\x.exe \\\\server\\share a\;b").unwrap();
        assert_eq!(doubled, [r"C:\engines\x.exe", r"\\server\share", "a;b"]);
        let quoted = split_command(r#""C:\Program Files\-x\" "a\nb \"c\"""#).unwrap();
        assert_eq!(quoted, [r"C:\Program Files\-x\", r#"a\nb "c""#]);
    }
}
