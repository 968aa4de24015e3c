//! A script from its file or folder, with all the files that it imports.

use std::path::{Component, Path, PathBuf};

use super::folder::entry_of;
use crate::formats::text::{self, ReadError};
use crate::players::script::project::{Builder, candidates, is_typescript};
use crate::players::script::{BuildCause, BuildError, MOST_FILES, SOURCE_LIMIT, Script, SourceFile};

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}", say!("files-no-bot-in-folder", path = _0.display()))]
    NoEntry(PathBuf),
    #[error("{0}")]
    Build(BuildError),
}

pub fn read_script(path: &Path) -> Result<Script, ScriptError> {
    Reader::default().read(path)
}

/// For a game that should take place anyway. JavaScript that finds none of its files is taken as it is, and forfeits.
pub fn read_script_to_play(path: &Path) -> Result<Script, ScriptError> {
    let mut reader = Reader::default();
    match (reader.read(path), &reader.files[..]) {
        (Err(ScriptError::Build(_)), [only]) if !is_typescript(&only.name) => Ok(Script::new(only.text.clone())),
        (outcome, _) => outcome,
    }
}

/// For a stranger's bot, which imports nothing outside `entry`, the file or folder that was handed in.
pub fn read_entry(path: &Path, entry: &Path) -> Result<Script, ScriptError> {
    let folder = absolute(entry).parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    Reader { boundary: Some(folder.join(entry.file_name().unwrap_or_default())), ..Reader::default() }.read(path)
}

/// Without `.` and `..`, so that its folders can be counted.
pub fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    if path.components().any(|part| part == Component::ParentDir) { path.canonicalize().unwrap_or(path) } else { path }
}

#[derive(Default)]
pub struct Reader {
    builder: Builder,
    boundary: Option<PathBuf>,
    /// The folder that the names of the files begin from. It moves up when an import does.
    root: PathBuf,
    files: Vec<SourceFile>,
}

impl Reader {
    pub fn read(&mut self, path: &Path) -> Result<Script, ScriptError> {
        let given = entry_of(path).ok_or_else(|| ScriptError::NoEntry(path.into()))?;
        let entry = absolute(&given);
        let name = entry.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if self.is_outside(&entry) {
            return Err(ScriptError::Build(BuildError::of_file(&name, BuildCause::Outside { path: name.clone() })));
        }
        self.root = entry.parent().unwrap_or(&entry).into();
        self.files.push(SourceFile { name, text: super::read(&given)?.into() });
        let mut done = 0;
        while done < self.files.len() && self.files.len() <= MOST_FILES {
            for (path, line) in self.builder.imported_paths(&self.files[done]).map_err(ScriptError::Build)? {
                self.add_import(done, path, line)?;
            }
            done += 1;
        }
        self.builder.build(self.files.clone()).map_err(ScriptError::Build)
    }

    /// The entry first. After an error, those that were read before it.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|file| self.root.join(&file.name)).collect()
    }

    fn is_outside(&self, file: &Path) -> bool {
        self.boundary.as_ref().is_some_and(|boundary| !file.canonicalize().is_ok_and(|real| real.starts_with(boundary)))
    }

    /// A file that is not there is left to the build, which knows whether only types were wanted of it.
    fn add_import(&mut self, importer: usize, path: String, line: u32) -> Result<(), ScriptError> {
        let names = candidates(&self.files[importer].name, &path);
        let Some(name) = names.iter().find(|name| self.root.join(name).is_file()) else { return Ok(()) };
        if self.is_outside(&self.root.join(name)) {
            let file = self.files[importer].name.clone();
            return Err(ScriptError::Build(BuildError { file, line: Some(line), cause: BuildCause::Outside { path } }));
        }
        if name.starts_with("../") {
            return if self.climb() { self.add_import(importer, path, line) } else { Ok(()) };
        }
        if self.files.iter().all(|file| file.name != *name) {
            let text = text::read(&self.root.join(name), SOURCE_LIMIT)?.into();
            self.files.push(SourceFile { name: name.clone(), text });
        }
        Ok(())
    }

    /// Returns whether there was a folder above.
    fn climb(&mut self) -> bool {
        let Some(folder) = self.root.file_name() else { return false };
        self.files.iter_mut().for_each(|file| file.name = format!("{}/{}", folder.display(), file.name));
        self.root.pop()
    }
}
