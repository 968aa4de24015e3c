//! Which file an import means. Names are divided by `/` on every system.

use std::path::Path;

use crate::players::files::ends_in;

/// In the order in which they are tried.
pub const MODULE_ENDINGS: [&str; 4] = ["ts", "mts", "js", "mjs"];

pub fn is_typescript(name: &str) -> bool {
    ends_in(Path::new(name), &["ts", "mts"])
}

pub(super) fn is_json(name: &str) -> bool {
    ends_in(Path::new(name), &["json"])
}

/// Whether a file of this name may be part of a bot. No such name leads out of its folder.
pub fn is_module_name(name: &str) -> bool {
    let is_plain = |part: &str| !["", ".", ".."].contains(&part) && !part.contains(['\\', ':']);
    name.split('/').all(is_plain) && (ends_in(Path::new(name), &MODULE_ENDINGS) || is_json(name))
}

pub(super) fn is_relative(path: &str) -> bool {
    matches!(path.split('/').next(), Some("." | ".."))
}

/// The names that `path` may mean in the file `importer`, the likeliest first.
/// Each begins with a `../` for each folder that it climbs above the importer's topmost.
pub fn candidates(importer: &str, path: &str) -> Vec<String> {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let name = parts.join("/");
    let mut names = Vec::new();
    if !matches!(path.rsplit('/').next(), Some("" | "." | "..")) {
        names.push(name.clone());
        // TypeScript names a file by what it would be compiled to, and prefers the source to that.
        let source = [(".js", ".ts"), (".mjs", ".mts")]
            .iter()
            .find_map(|(compiled, source)| Some(format!("{}{source}", name.strip_suffix(compiled)?)));
        names.extend(source);
        if is_typescript(importer) {
            names.reverse();
        }
        names.extend(MODULE_ENDINGS.map(|ending| format!("{name}.{ending}")));
    }
    parts.push("index");
    names.extend(MODULE_ENDINGS.map(|ending| format!("{}.{ending}", parts.join("/"))));
    names.retain(|name| is_module_name(name.trim_start_matches("../")) && !name.ends_with(".d.ts"));
    names
}
