//! A bot's source from a file or the clipboard, where it may sit in a chat answer.

mod bundle;
mod folder;
mod pasted;
mod project;

use std::path::{Path, PathBuf};

pub use bundle::bundle;
pub use folder::{entry_of, is_bot, is_project, typescript_entry};
pub use pasted::program_in;
pub use project::{Reader, ScriptError, absolute, read_entry, read_script, read_script_to_play};

use super::text::{self, ReadError};
use crate::games::{self, Game};
use crate::players::files::archive_stem;
use crate::players::script::SOURCE_LIMIT;

pub fn read(path: &Path) -> Result<String, ReadError> {
    text::read(path, SOURCE_LIMIT).map(|text| unwrap_code(&text))
}

pub fn from_paste(pasted: &str) -> String {
    unwrap_code(&text::tidy(pasted)).trim_start_matches('\n').to_owned()
}

/// What to call a bot that was given as a file alone.
pub fn name_from(path: &Path) -> String {
    let path: PathBuf = if path.file_name().is_some() { path.into() } else { absolute(path) };
    let stem = archive_stem(&path).unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into());
    crate::referee::printable(&stem).chars().take(crate::league::MAX_NAME_LENGTH).collect()
}

/// Among the games whose action a source seems to give, the one that the user has `chosen`, or else the one that it names.
pub fn guess_game(source: &str, chosen: Option<&'static dyn Game>) -> &'static dyn Game {
    let source = source.to_lowercase();
    let all = games::ALL.iter().copied();
    let gives_action = |game: &&dyn Game| game.action_keys().iter().all(|key| source.contains(&key.to_lowercase()));
    let candidates: Vec<&'static dyn Game> = all.filter(gives_action).collect();
    let named = candidates.iter().find(|game| source.contains(game.id()));
    chosen
        .filter(|game| candidates.is_empty() || candidates.contains(game))
        .or(named.or(candidates.first()).copied())
        .unwrap_or(games::ALL[0])
}

/// The longest Markdown block that exports something, if the text is prose around one.
/// Empty lines stand for what came before, so that line numbers still match the file.
fn unwrap_code(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let is_export = |line: &&str| line.trim_start().starts_with("export ") || line.trim_start().starts_with("export{");
    let mut blocks = Vec::new();
    let mut open: Option<(usize, &str)> = None;
    for (index, line) in lines.iter().enumerate() {
        match (open, fence_of(line)) {
            (None, Some(fence)) => open = Some((index + 1, fence)),
            (Some((start, fence)), Some(closing)) if closing.starts_with(fence) && line.trim() == closing => {
                blocks.push(start..index);
                open = None;
            }
            // An export outside every block means plain code, whose comments may hold fences of their own.
            (None, None) if is_export(line) && line.contains("decide") && line.contains(['{', '=']) => {
                return text.into();
            }
            _ => {}
        }
    }
    blocks.extend(open.map(|(start, _)| start..lines.len()));
    blocks.retain(|block| lines[block.clone()].iter().any(is_export));
    match blocks.into_iter().max_by_key(|block| lines[block.clone()].concat().len()) {
        Some(block) => format!("{}{}\n", "\n".repeat(block.start), lines[block].join("\n")),
        None => text.into(),
    }
}

fn fence_of(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let fence = &line[..line.len() - line.trim_start_matches(mark).len()];
    (fence.len() >= 3).then_some(fence)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "const power = 1;\nexport function decide(input) {\n  return { power };\n}\n";

    #[test]
    fn a_chat_answer_gives_up_its_code() {
        for pasted in [
            format!("Here is your bot:\n\n```javascript\n{CODE}```\n\nGood luck!"),
            format!("\u{feff}~~~\n{CODE}~~~").replace('\n', "\r\n"),
            format!(
                "It must have\n```\nexport function decide()\n```\nso:\n```js\n{CODE}```\nRun\n```sh\nringside\n```"
            ),
            format!("The answer was cut off:\n```js\n{CODE}"),
            CODE.to_owned(),
        ] {
            assert_eq!(from_paste(&pasted), CODE, "{pasted}");
        }
    }

    #[test]
    fn code_whose_comment_holds_a_fence_is_left_alone() {
        let source = format!("/*\n```\nexport function decide() {{}}\n```\n*/\n{CODE}");
        assert_eq!(from_paste(&source), source);
    }

    #[test]
    fn a_fenced_file_keeps_its_line_numbers() {
        assert_eq!(unwrap_code(&format!("Prose\n```js\n{CODE}```")), format!("\n\n{CODE}"));
    }
}
