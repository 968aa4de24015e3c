//! Writes a script to the files that it follows.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::formats::{bot_source, paths, text};
use crate::players::script::project::{is_module_name, is_typescript};
use crate::players::script::{SOURCE_LIMIT, Script, SourceFile};

/// The store has what the files of `stored` hold. Any other file is copied before it is replaced; returns the copies.
pub fn write(script: &Script, path: &Path, stored: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut copies = Vec::new();
    for (place, file) in places(script, path)? {
        let written = write_file(&place, &file.text, stored.contains(&place));
        copies.extend(written.with_context(|| say!("desk-cannot-write", path = place.display()))?);
    }
    Ok(copies)
}

/// Where each of its files belongs.
pub fn places(script: &Script, path: &Path) -> anyhow::Result<Vec<(PathBuf, SourceFile)>> {
    let files = script.files();
    let first = Path::new(&files.first().context(say!("desk-version-has-no-files"))?.name);
    let is_folder = path.is_dir() || (!path.exists() && path.extension().is_none());
    let entry =
        bot_source::entry_of(path).filter(|entry| !is_folder || entry != path).unwrap_or_else(|| path.join(first));
    if script.project.is_none() {
        return Ok(files.into_iter().map(|file| (entry.clone(), file)).collect());
    }
    // A version may have come in someone else's file.
    ensure!(files.iter().all(|file| is_module_name(&file.name)), say!("desk-file-name-leads-out"));
    let root = entry.ancestors().nth(first.components().count()).unwrap_or(path);
    let folders = first.parent().unwrap_or(first);
    let is_same_language = is_typescript(&entry.to_string_lossy()) == is_typescript(&files[0].name);
    ensure!(
        is_same_language && entry.parent() == Some(&root.join(folders)),
        say!("desk-version-does-not-fit", first = first.display(), entry = entry.display())
    );
    let place =
        |(index, file): (usize, SourceFile)| (if index == 0 { entry.clone() } else { root.join(&file.name) }, file);
    Ok(files.iter().cloned().enumerate().map(place).collect())
}

/// It keeps its line ends, its byte-order mark, and any prose around the code.
fn write_file(path: &Path, code: &str, is_stored: bool) -> anyhow::Result<Option<PathBuf>> {
    let mut new = code.to_owned();
    let mut copy = None;
    if path.exists() {
        let old = text::read(path, SOURCE_LIMIT)?;
        let old_code = bot_source::read(path)?;
        if old_code == code {
            return Ok(None);
        }
        if old != old_code {
            new = old.replacen(old_code.trim(), code.trim(), 1);
        }
        let bytes = std::fs::read(path)?;
        if bytes.contains(&b'\r') {
            new = new.replace('\n', "\r\n");
        }
        if text::marked_encoding(&bytes).is_some() {
            new.insert(0, '\u{feff}');
        }
        copy = (!is_stored).then(|| keep_copy(path, &bytes)).transpose()?;
    }
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    paths::write_whole(path, |mut file| file.write_all(new.as_bytes()))?;
    Ok(copy)
}

/// As `aim.ts.1.bak`, or with the next free number.
fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("{number}.bak"));
        match std::fs::File::create_new(&copy) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(bytes).map(|()| copy),
        }
    }
}
