//! Takes the organizer's folders out of what an entrant is shown.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::players::oneshot::authors_path;

pub struct PrivatePaths {
    /// The data folder comes first, since it may lie in one of the others.
    folders: Vec<String>,
}

/// A file of an entry keeps its path within the entry, and any other file of the organizer's only its name.
pub fn without_private_paths(home: &Path, text: &str) -> String {
    PrivatePaths::new(home).hide(text)
}

impl PrivatePaths {
    pub fn new(home: &Path) -> PrivatePaths {
        let user = directories::BaseDirs::new().map(|folders| folders.home_dir().to_owned());
        let tools = ["RUSTUP_HOME", "CARGO_HOME"].into_iter().filter_map(std::env::var_os).map(PathBuf::from);
        let folders = [home.to_owned(), std::env::temp_dir()].into_iter().chain(tools).chain(user);
        let spellings = folders.flat_map(|folder| [folder.canonicalize(), std::path::absolute(folder)]).flatten();
        let named = spellings.filter(|folder| folder.parent().is_some());
        PrivatePaths {
            folders: named.map(|folder| folder.display().to_string().trim_end_matches(['/', '\\']).into()).collect(),
        }
    }

    pub fn hide(&self, text: &str) -> String {
        self.folders.iter().fold(text.to_owned(), |text, folder| hide_folder(&text, folder))
    }

    /// In every text that it holds.
    pub fn hide_in<T: Serialize + DeserializeOwned>(&self, value: &T) -> serde_json::Result<T> {
        let mut tree = serde_json::to_value(value)?;
        let mut open = vec![&mut tree];
        while let Some(node) = open.pop() {
            match node {
                Value::String(text) => *text = self.hide(text),
                Value::Array(items) => open.extend(items),
                Value::Object(fields) => open.extend(fields.values_mut()),
                _ => {}
            }
        }
        serde_json::from_str(&tree.to_string())
    }
}

fn hide_folder(text: &str, folder: &str) -> String {
    let ends_path = |letter: char| letter.is_whitespace() || "\"'`:;,()".contains(letter);
    let mut pieces = text.split(folder);
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (path, rest) = piece.split_at(piece.find(ends_path).unwrap_or(piece.len()));
        let is_whole_name = path.is_empty() || path.starts_with(['/', '\\']);
        let follows_flag = ["-L", "-I", "-B"].iter().any(|flag| shown.ends_with(flag));
        let inner = path.trim_start_matches(['/', '\\']);
        shown += &match authors_path(inner) {
            // It only looks like the folder, as `lib/tmp` and `/tmpl` look like `/tmp`.
            _ if !is_whole_name || (shown.ends_with(char::is_alphanumeric) && !follows_flag) => {
                format!("{folder}{piece}")
            }
            Some(own) => format!("{own}{rest}"),
            None => format!("…/{}{rest}", inner.rsplit(['/', '\\']).next().unwrap_or_default()),
        };
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_only_what_its_author_knows() {
        let paths = PrivatePaths { folders: vec!["/home/a b/data".into(), "/home/a b".into(), "/tmp".into()] };
        for (text, shown) in [
            ("File \"/home/a b/data/entries/12/files/lib/my bot.py\", line 3", "File \"lib/my bot.py\", line 3"),
            ("--> /home/a b/.rustup/src/ops.rs:12:5", "--> …/ops.rs:12:5"),
            ("ld: /tmp/scratch/work/cc1.o: in main -L/tmp/x/lib", "ld: …/cc1.o: in main -L…/lib"),
            ("a /tmpl, lib/tmp/a.c, /usr/include/stdio.h", "a /tmpl, lib/tmp/a.c, /usr/include/stdio.h"),
        ] {
            assert_eq!(paths.hide(text), shown);
        }
    }
}
