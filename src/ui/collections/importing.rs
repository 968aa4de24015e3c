//! An import, from what was dropped, chosen or pasted to the news of how it went.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::skipped::SkippedList;
use super::{CollectionsCommand, Finding};
use crate::desk::{self, Imported};
use crate::formats::{archive, bot_source};
use crate::games::Game;
use crate::store::Store;
use crate::ui::Command;
use crate::ui::backend::CommandSender;

/// More than these get a dialog.
const MOST_FAULTS_IN_A_MESSAGE: usize = 3;
/// Files whose names share fewer letters are named after their folder.
const SHORTEST_SHARED_NAME: usize = 4;

pub enum Source {
    Files(Vec<PathBuf>),
    /// With the game that it is likeliest to be of.
    Text(String, &'static dyn Game),
}

/// How a source is spoken of.
pub(super) enum Title {
    Text,
    File(String),
    Files(usize),
}

/// The whole words that all the files' names begin with.
fn shared_name(paths: &[PathBuf]) -> String {
    let names: Vec<String> = paths.iter().map(|path| bot_source::name_from(path)).collect();
    let first = names.first().map_or("", String::as_str);
    let ends = first.char_indices().filter(|(_, letter)| !letter.is_alphabetic()).map(|(end, _)| end);
    let is_shared = |start: &&str| {
        let splits_a_number = |rest: &str| start.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
        let splits_a_word = |rest: &str| rest.starts_with(char::is_alphabetic) || splits_a_number(rest);
        names.iter().all(|name| name.strip_prefix(start).is_some_and(|rest| !splits_a_word(rest)))
    };
    let longest = ends.chain([first.len()]).map(|end| &first[..end]).rfind(is_shared).unwrap_or_default();
    longest.trim_end_matches(|letter: char| !letter.is_alphanumeric()).into()
}

impl Source {
    /// It needs no question, since it is as likely to be one game to look at.
    pub fn is_one_plain_file(&self) -> bool {
        matches!(self, Source::Files(paths) if paths.len() == 1 && paths[0].is_file() && !archive::is_archive(&paths[0]))
    }

    pub fn suggested_name(&self) -> String {
        let Source::Files(paths) = self else { return say!("collections-name-of-pasted").into() };
        let shared = shared_name(paths);
        match paths.as_slice() {
            [only] => desk::collection_name(only),
            [first, ..] if shared.chars().count() < SHORTEST_SHARED_NAME => {
                desk::collection_name(first.parent().unwrap_or(Path::new(".")))
            }
            _ => shared,
        }
    }

    pub(super) fn title(&self) -> Title {
        match self {
            Source::Text(..) => Title::Text,
            Source::Files(paths) => match paths.as_slice() {
                [only] => Title::File(only.file_name().unwrap_or(only.as_os_str()).display().to_string()),
                several => Title::Files(several.len()),
            },
        }
    }
}

impl Title {
    pub(super) fn offer(&self) -> String {
        match self {
            Title::Text => say!("collections-offer-text").into(),
            Title::File(file) => say!("collections-offer-file", file),
            Title::Files(count) => say!("collections-offer-files", count),
        }
    }

    fn progress(&self) -> String {
        match self {
            Title::Text => say!("collections-importing-text").into(),
            Title::File(file) => say!("collections-importing-file", file),
            Title::Files(count) => say!("collections-importing-files", count),
        }
    }

    fn summary(&self, imported: &Imported) -> String {
        match self {
            Title::Text => say!("collections-read-text", imported),
            Title::File(file) => say!("collections-read-file", file, imported),
            Title::Files(count) => say!("collections-read-files", count, imported),
        }
    }
}

/// Into the collection called `name`, which is made if need be.
pub fn import(
    store: &Store,
    source: &Source,
    name: &str,
    stop: &AtomicBool,
    command_sender: &CommandSender,
) -> anyhow::Result<Vec<Command>> {
    let title = source.title();
    let shown = AtomicU64::new(u64::MAX);
    let on_progress = |done: u64, size: u64| {
        let percent = done * 100 / size.max(1);
        if shown.swap(percent, Ordering::Relaxed) != percent {
            command_sender.send(Command::ShowProgress(Some((title.progress(), percent as u32))));
        }
    };
    on_progress(0, 1);
    let outcome = match source {
        Source::Files(paths) => desk::import_into(store, paths, name, stop, on_progress),
        Source::Text(text, game) => {
            desk::import_text_into(store, text, desk::variations::ending_of_pasted(text, Some(*game)), name)
        }
    };
    command_sender.send(Command::ShowProgress(None));
    let imported = outcome?;
    let shown = match imported.collections.first() {
        Some(&(id, ..)) if source.is_one_plain_file() && store.league_row(id)?.played == 1 => {
            Some(Command::ReplayFirst(id))
        }
        first => first.map(|&(id, ..)| CollectionsCommand::Find(Finding::all(id)).into()),
    };
    Ok(shown.into_iter().chain([news(&title, &imported)]).collect())
}

fn news(title: &Title, imported: &Imported) -> Command {
    let summary = title.summary(imported);
    let faults = || imported.skipped.iter().chain(&imported.cut_short);
    match faults().count() {
        0 => Command::Inform(summary),
        1..=MOST_FAULTS_IN_A_MESSAGE => {
            Command::Complain(faults().fold(summary, |text, fault| format!("{text}\n{fault}")))
        }
        _ => CollectionsCommand::ShowSkipped(SkippedList::new(summary, imported)).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offered_name_is_what_the_files_share_or_else_their_folder() {
        for (files, name) in [
            (&["Oslo Open 2024 - 1.pgn", "Oslo Open 2024 - 12.pgn"][..], "Oslo Open 2024"),
            (&["Oslo 2023.pgn", "Oslo 2024.pgn"], "Oslo"),
            (&["twic1500.pgn", "twic1501.pgn"], "twic"),
            (&["Karpov.pgn", "Karpova.pgn"], "club"),
            (&["01.宝岛一号.PGN", "02.相眼竞技.PGN"], "club"),
            (&["r1.pgn", "r2.pgn"], "club"),
            (&["spring.tar.gz"], "spring"),
        ] {
            let paths = files.iter().map(|file| Path::new("club").join(file)).collect();
            assert_eq!(Source::Files(paths).suggested_name(), name);
        }
    }
}
