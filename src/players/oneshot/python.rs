//! A Python program that is part of a package, and so must be started as a module.

use std::path::Path;

use super::Contents;
use super::source::Source;

/// `python -m` would look in the working folder, which is the scratch folder.
const RUN_MODULE: &str = "import os, runpy, sys; root, name = sys.argv[1:3]; del sys.argv[1:3]; \
    sys.path[:1] = [root, os.path.join(root, *name.split('.')[:-1])]; \
    runpy.run_module(name, run_name='__main__', alter_sys=True)";

/// The first part of each module's name that it imports. That of a relative import is empty.
fn imported_packages<'a>(main: &'a Source<'_>) -> Vec<&'a str> {
    let modules = main.code().lines().map(str::trim_start);
    let modules = modules.filter_map(|line| line.strip_prefix("from ").or(line.strip_prefix("import ")));
    modules.filter_map(|module| module.trim_start().split(['.', ' ', ',']).next()).collect()
}

/// Whether `import NAME` finds something in `folder`.
fn has_module(contents: &Contents, folder: &Path, name: &str) -> bool {
    let module = folder.join(name);
    contents.files.iter().any(|(path, _)| path.starts_with(&module) || *path == module.with_extension("py"))
}

/// If the entry's own folder is the package, this is the folder that its copy must keep.
pub fn own_package(contents: &Contents, main: &Path, entry_name: &str) -> Option<String> {
    let source = Source::new(main, contents.bytes_of(main), Some("#"));
    let imported = imported_packages(&source);
    let top = Path::new("");
    // The name becomes a folder.
    let is_module_name = entry_name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    if is_module_name
        && imported.contains(&entry_name)
        && contents.files.len() > 1
        && !has_module(contents, top, entry_name)
    {
        return Some(entry_name.into())
            .filter(|_| !main.parent().is_some_and(|own| has_module(contents, own, entry_name)));
    }
    (imported.contains(&"") && main.parent() == Some(top)).then(|| "entry".into())
}

/// What follows the interpreter. `folder` holds the copy.
pub fn arguments(contents: &Contents, main: &Path, folder: &Path) -> Vec<String> {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let source = Source::new(main, contents.bytes_of(main), Some("#"));
    let imported = imported_packages(&source);
    let own_folder = main.parent().unwrap_or(Path::new(""));
    let is_found_only_in = |root: &Path, name: &str| {
        !name.is_empty() && has_module(contents, root, name) && !has_module(contents, own_folder, name)
    };
    let mut roots = own_folder.ancestors().skip(1);
    let by_name = roots.clone().find(|root| imported.iter().any(|name| is_found_only_in(root, name)));
    let outside_packages = roots.find(|root| !has_module(contents, root, "__init__") || root.parent().is_none());
    let Some(root) = by_name.or(outside_packages.filter(|_| imported.contains(&""))) else {
        return vec![text(&folder.join(main))];
    };
    let module = main.strip_prefix(root).unwrap_or(main).with_extension("");
    let module: Vec<_> = module.iter().map(|part| part.to_string_lossy()).collect();
    vec!["-c".into(), RUN_MODULE.into(), text(&folder.join(root)), module.join(".")]
}
