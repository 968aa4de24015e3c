//! What changed between two versions of a player, file by file.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use crate::players::Program;

/// What stands for a file's name above all that is not source.
const SETTINGS: &str = "(settings)";
const CONTEXT_LINES: usize = 3;
/// After this the diff is still true, but may be longer than it has to be.
const PATIENCE: Duration = Duration::from_secs(1);

/// Scripts depend on these names.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FileDiff {
    pub name: String,
    pub hunks: Vec<Hunk>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hunk {
    /// As a unified diff has it.
    pub header: String,
    pub lines: Vec<DiffLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DiffLine {
    /// Its number in the older version, from 1. An added line has none.
    pub old: Option<usize>,
    /// A removed line has none.
    pub new: Option<usize>,
    pub text: String,
}

impl DiffLine {
    pub fn tag(&self) -> ChangeTag {
        match (self.old, self.new) {
            (None, _) => ChangeTag::Insert,
            (_, None) => ChangeTag::Delete,
            _ => ChangeTag::Equal,
        }
    }
}

/// A line for each value, such as `options.Hash = 16`.
fn list_values(path: &str, value: &Value, lines: &mut String) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| list_values(&format!("{path}.{key}"), value, lines))
        }
        Value::Null => {}
        Value::String(text) => *lines += &format!("{} = {text}\n", &path[1..]),
        other => *lines += &format!("{} = {other}\n", &path[1..]),
    }
}

fn texts(program: &Program) -> BTreeMap<String, String> {
    let mut texts = BTreeMap::new();
    let mut settings = String::new();
    match program.script() {
        Some(script) => {
            texts.extend(script.files().into_iter().map(|file| (file.name, file.text.to_string())));
            settings = format!("runtime = {}\n", script.runtime);
        }
        None => list_values("", &serde_json::json!(program), &mut settings),
    }
    texts.insert(SETTINGS.into(), settings);
    texts
}

fn hunks(old: &str, new: &str) -> Vec<Hunk> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.lines()));
    let diff = TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new);
    let hunk = |steps: &Vec<similar::DiffOp>| {
        let lines = steps.iter().flat_map(|step| diff.iter_changes(step)).map(|change| DiffLine {
            old: change.old_index().map(|index| index + 1),
            new: change.new_index().map(|index| index + 1),
            text: change.value().to_string(),
        });
        Hunk { header: similar::udiff::UnifiedHunkHeader::new(steps).to_string(), lines: lines.collect() }
    };
    diff.grouped_ops(CONTEXT_LINES).iter().map(hunk).collect()
}

/// Only the files that differ. The kind of line ending is no difference.
pub fn between(old: &Program, new: &Program) -> Vec<FileDiff> {
    between_files(texts(old), texts(new))
}

/// The same for any texts, by the names of their files.
pub fn between_files(old: BTreeMap<String, String>, new: BTreeMap<String, String>) -> Vec<FileDiff> {
    let names: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
    let files = names.into_iter().map(|name| {
        let [before, after] = [&old, &new].map(|texts| texts.get(name).map_or("", String::as_str));
        FileDiff { name: name.clone(), hunks: hunks(before, after) }
    });
    files.filter(|file| !file.hunks.is_empty()).collect()
}

/// As `diff -u` prints it. `versions` names the older and the newer.
pub fn unified(files: &[FileDiff], [old, new]: [&str; 2]) -> String {
    let mut text = String::new();
    for FileDiff { name, hunks } in files {
        text += &format!("--- {old}/{name}\n+++ {new}/{name}\n");
        for hunk in hunks {
            text += &format!("{}\n", hunk.header);
            text.extend(hunk.lines.iter().map(|line| format!("{}{}\n", line.tag(), line.text)));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::engine::Engine;
    use crate::players::script::Script;
    use crate::protocols::Protocol;

    #[test]
    fn a_scripts_diff_has_the_changed_lines_and_ignores_their_endings() {
        let [old, new] = ["a\r\nb\r\nc", "a\n돌\nc\n"].map(|source| Program::Script(Script::new(source)));
        assert_eq!(
            unified(&between(&old, &new), ["v1", "v2"]),
            "--- v1/bot.js\n+++ v2/bot.js\n@@ -1,3 +1,3 @@\n a\n-b\n+돌\n c\n"
        );
        assert_eq!(between(&old, &old), []);
    }

    #[test]
    fn an_engines_diff_has_its_command_and_options() {
        let old = Engine::new(vec!["fish".into()], None, Protocol::Uci);
        let new =
            Engine { command: vec!["fish2".into()], options: [("Hash".into(), "64".into())].into(), ..old.clone() };
        let text = unified(&between(&Program::Engine(old), &Program::Engine(new)), ["v1", "v2"]);
        let changed = Vec::from_iter(text.lines().skip(2).filter(|line| line.starts_with(['+', '-'])));
        assert_eq!(changed, [r#"-command = ["fish"]"#, r#"+command = ["fish2"]"#, "+options.Hash = 64"]);
    }
}
