//! The user's own files in the data folder: `languages/ko.ftl` corrects Korean, and `languages/de.ftl` adds German.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use encoding_rs_io::DecodeReaderBytes;
use unic_langid::LanguageIdentifier;

use super::{BUILT_IN, Catalog, INSTALLED};

/// The rest of such a file is still used.
#[derive(Debug, thiserror::Error)]
pub enum LanguageFileError {
    #[error("{}", say!("language-file-unreadable", path = path.display(), error))]
    Unreadable { path: PathBuf, error: std::io::Error },
    #[error("{}", say!("language-file-name", path = path.display()))]
    Name { path: PathBuf },
    #[error("{}", say!("language-file-syntax", path = path.display(), line, cause))]
    Syntax { path: PathBuf, line: usize, cause: String },
}

static ERRORS: OnceLock<Vec<LanguageFileError>> = OnceLock::new();

/// Only the first call counts.
pub fn read_folder(home: &Path) {
    let (catalogs, errors) = catalogs_with(&home.join("languages"));
    let _ = INSTALLED.set(catalogs);
    let _ = ERRORS.set(errors);
}

pub fn file_errors() -> &'static [LanguageFileError] {
    ERRORS.get().map_or(&[], Vec::as_slice)
}

fn catalogs_with(folder: &Path) -> (Vec<Catalog>, Vec<LanguageFileError>) {
    let mut catalogs: Vec<Catalog> = BUILT_IN.map(|(code, file)| Catalog::new(code, vec![file])).into();
    let mut errors = Vec::new();
    let listed = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|item| item.path());
    let mut paths: Vec<PathBuf> =
        listed.filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl"))).collect();
    paths.sort();
    for path in paths {
        let Some(code) = code_of(&path) else {
            errors.push(LanguageFileError::Name { path });
            continue;
        };
        let file: &'static str = match read(&path) {
            Ok(file) => file.leak(),
            Err(error) => {
                errors.push(LanguageFileError::Unreadable { path, error });
                continue;
            }
        };
        errors.extend(syntax_errors(&path, file));
        match catalogs.iter_mut().find(|catalog| catalog.code == code) {
            Some(catalog) => catalog.files.push(file),
            None => catalogs.push(Catalog::new(code.leak(), vec![file])),
        }
    }
    (catalogs, errors)
}

fn code_of(path: &Path) -> Option<String> {
    let tag: LanguageIdentifier = path.file_stem()?.to_str()?.parse().ok()?;
    (tag.language.as_str().len() <= 3).then(|| tag.to_string())
}

fn read(path: &Path) -> std::io::Result<String> {
    let mut text = String::new();
    DecodeReaderBytes::new(std::fs::File::open(path)?).read_to_string(&mut text)?;
    Ok(text)
}

fn syntax_errors(path: &Path, file: &str) -> Vec<LanguageFileError> {
    let errors = fluent_syntax::parser::parse_runtime(file).err().map(|(_, errors)| errors).unwrap_or_default();
    let placed = errors.into_iter().map(|error| LanguageFileError::Syntax {
        path: path.into(),
        line: 1 + file.bytes().take(error.slice.unwrap_or(error.pos).start).filter(|&byte| byte == b'\n').count(),
        cause: error.kind.to_string(),
    });
    placed.collect()
}
