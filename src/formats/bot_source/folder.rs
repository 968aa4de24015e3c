//! The file that a bot in a folder starts from. Nothing is parsed here.

use std::path::{Path, PathBuf};

use crate::players::files::ends_in;
use crate::players::script::SourceFile;
use crate::players::script::project::{MODULE_ENDINGS, is_typescript};

const USUAL_STEMS: [&str; 3] = ["bot", "index", "main"];

/// The modules of `folder`, or else of its `src`.
fn modules_in(folder: &Path) -> Vec<(PathBuf, SourceFile)> {
    let read = |path: PathBuf| Some((path.clone(), module_at(&path)?));
    let list = |folder: &Path| {
        let mut paths: Vec<PathBuf> =
            folder.read_dir().into_iter().flatten().flatten().map(|item| item.path()).collect();
        paths.sort();
        paths.into_iter().filter_map(read).collect::<Vec<_>>()
    };
    let own = list(folder);
    if own.iter().any(|(_, file)| exports_decide(file)) { own } else { [list(&folder.join("src")), own].concat() }
}

fn module_at(path: &Path) -> Option<SourceFile> {
    let name = path.file_name()?.to_string_lossy().into_owned();
    let is_module =
        path.is_file() && ends_in(path, &MODULE_ENDINGS) && !name.ends_with(".d.ts") && !name.starts_with('.');
    Some(SourceFile { text: is_module.then(|| super::read(path).ok())??.into(), name })
}

fn exports_decide(file: &SourceFile) -> bool {
    file.text.split("export").skip(1).any(|rest| {
        let end: &[char] = if rest.trim_start().starts_with('{') { &['}'] } else { &['(', '=', ':', '{', '\n'] };
        let exported = rest.split(end).next().unwrap_or_default();
        exported.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == "decide")
    })
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Those that export `decide`, and that no other of them imports.
fn bots_among(modules: &[(PathBuf, SourceFile)]) -> Vec<&(PathBuf, SourceFile)> {
    let deciding = || modules.iter().filter(|(_, file)| exports_decide(file));
    let is_imported = |path: &PathBuf| {
        let spellings = ['"', '\'', '.'].map(|end| format!("./{}{end}", stem(path)));
        deciding().any(|(other, file)| other != path && spellings.iter().any(|spelling| file.text.contains(spelling)))
    };
    deciding().filter(|(path, _)| !is_imported(path)).collect()
}

/// `path` itself, unless it is a folder.
pub fn entry_of(path: &Path) -> Option<PathBuf> {
    if !path.is_dir() {
        return Some(path.into());
    }
    let modules = modules_in(path);
    let bots = bots_among(&modules);
    if let [(only, _)] = bots[..] {
        return Some(only.clone());
    }
    let choices = if bots.is_empty() { modules.iter().collect() } else { bots };
    let called = |wanted: &str| choices.iter().find(|(path, _)| stem(path).eq_ignore_ascii_case(wanted));
    USUAL_STEMS.into_iter().chain([&*super::name_from(path)]).find_map(called).map(|(path, _)| path.clone())
}

/// The file that an entry starts from, if it is a bot in TypeScript.
pub fn typescript_entry(path: &Path) -> Option<PathBuf> {
    let is_meant = |file: &Path| file == path || (is_bot(file) && !path.join("command.txt").exists());
    entry_of(path).filter(|file| is_typescript(&file.to_string_lossy()) && is_meant(file))
}

/// Whether a folder holds one bot that must be built, and not a number of players.
pub fn is_project(folder: &Path) -> bool {
    matches!(bots_among(&modules_in(folder))[..], [(_, only)] if only.may_need_building())
}

/// Whether a file among others is a bot, and not a part of one.
pub fn is_bot(file: &Path) -> bool {
    module_at(file).is_some_and(|file| exports_decide(&file))
}
