//! From a command as people write it to one that runs in any folder, with the files that are its own.

use std::path::{Path, PathBuf};

use super::{Contents, Standalone, java};
use crate::players::files::locate;
pub(super) use crate::players::files::real;

/// An argument that ends so is meant for a file.
const PROGRAM_ENDINGS: [&str; 9] = ["py", "pl", "rb", "js", "lua", "php", "sh", "jar", "java"];

impl Standalone {
    /// `words` were written in `folder`. The first of its files is the program proper.
    pub fn from_command(mut words: Vec<String>, folder: &Path) -> Result<Standalone, String> {
        let folder = real(&folder.join("."))?;
        let program = words.first_mut().ok_or(say!("players-empty-command"))?;
        let other_spelling = [("python", "python3"), ("python3", "python")].into_iter().find(|pair| pair.0 == program);
        if let Some((_, other)) = other_spelling
            && locate(program, None).is_none()
            && locate(other, None).is_some()
        {
            *program = other.into();
        }
        // A rival who calls a file `python` must not stand in for Python.
        let installed = locate(program, None).filter(|_| !program.contains(['/', '\\']));
        let is_wrapper = words.len() > 1 && installed.is_some();
        let found = installed.clone().filter(|_| is_wrapper).or_else(|| locate(&words[0], Some(&folder)));
        let found =
            found.ok_or_else(|| say!("players-program-missing", program = words[0], folder = folder.display()))?;
        let is_java = found.file_stem().is_some_and(|name| name == "java");
        let (mut files, rest) = if is_java { java::anchor(&mut words, &folder)? } else { (Vec::new(), 1) };
        for word in &mut words[rest..] {
            let spellings = [folder.join(&word), folder.join(word.replace('\\', "/"))];
            match spellings.iter().find(|path| !word.is_empty() && (path.is_file() || path.is_dir())) {
                Some(path) => {
                    let path = real(path)?;
                    *word = path.to_string_lossy().into_owned();
                    files.push(path);
                }
                None if files.is_empty() && !word.contains([' ', '=']) && is_source(&spellings[0]) => {
                    return Err(say!("players-file-missing", word, folder = folder.display()));
                }
                None => {}
            }
        }
        if Some(&found) != installed.as_ref() {
            // Not through its links: an interpreter may go by the name that it was called by.
            let found: PathBuf = found.components().collect();
            words[0] = found.to_string_lossy().into_owned();
            let is_interpreter = is_java || files.first().is_some_and(|file| is_source(file));
            files.insert(if is_interpreter { files.len() } else { 0 }, real(&found)?);
        }
        Standalone { command: words, ..Standalone::default() }.with_files(files)
    }

    /// A source or a folder that has no command until it is [prepared](super::entry::Entry::prepare).
    pub fn unprepared(source: &Path) -> Result<Standalone, String> {
        Ok(Standalone { files: vec![real(source)?], ..Standalone::default() })
    }

    pub fn source_to_prepare(&self) -> Option<&Path> {
        self.command.is_empty().then(|| self.main_file())
    }

    /// With more files or folders of its own, and a digest of all as they are now.
    pub fn with_files(mut self, more: impl IntoIterator<Item = PathBuf>) -> Result<Standalone, String> {
        for path in more {
            let path = real(&path)?;
            if !self.files.contains(&path) {
                self.files.push(path);
            }
        }
        let mut all = Contents::default();
        for path in &self.files {
            let contents = Contents::read(path).map_err(|why| format!("{}: {why}", path.display()))?;
            all.files.push((PathBuf::new(), contents.digest().into_bytes()));
        }
        Ok(Standalone { digest: all.digest(), ..self })
    }

    /// The file that it is named after.
    pub fn main_file(&self) -> &Path {
        self.files.first().map_or_else(|| Path::new(self.command.first().map_or("", String::as_str)), PathBuf::as_path)
    }
}

fn is_source(path: &Path) -> bool {
    PROGRAM_ENDINGS.iter().any(|&ending| path.extension() == Some(ending.as_ref()))
}
