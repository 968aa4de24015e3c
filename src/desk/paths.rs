//! What a path is. Every front asks here.

use std::path::{Path, PathBuf};

use super::import::holds_records;
use super::uploads::Unpacked;
use crate::formats::archive::{self, ENTRY_LIMITS};
use crate::formats::{bot_source, records};
use crate::games::{self, Game, PlayerKind};
use crate::players::engine::looks_like_engine;
use crate::players::files::{SCRIPT_ENDINGS, ends_in};
use crate::players::json::Signs;
use crate::players::oneshot::is_source;
use crate::store::LEAGUE_FILE_ENDING;

/// No engine is run from a source that needs compiling.
const COMPILED: [&str; 6] = ["c", "cc", "cpp", "cxx", "java", "rs"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathKind {
    LeagueFile,
    SavedLeague,
    /// A file of games, or a folder or an archive of such files.
    Records,
    Script,
    /// A one-shot or `json` program for this game.
    Program(&'static dyn Game),
    Engine,
    /// Of scripts and programs for this game. It may be an archive.
    FolderOfEntries(&'static dyn Game),
    FolderOfEngines,
    /// Nothing about it tells, or it is not there.
    Unknown,
}

/// `game` is the one that the user has chosen. Nothing is run.
pub fn kind_of(path: &Path, game: Option<&'static dyn Game>) -> PathKind {
    let game_of_programs = game.filter(|game| game.abilities().takes(PlayerKind::Oneshot));
    if path.is_dir() && is_one_script(path) {
        PathKind::Script
    } else if (path.is_dir() || archive::is_archive(path)) && holds_records(path) {
        PathKind::Records
    } else if path.is_dir() {
        let game = game_of_programs.or_else(|| game_of_entries(path, game));
        game.map_or(PathKind::FolderOfEngines, PathKind::FolderOfEntries)
    } else if archive::is_archive(path) {
        let unpacked = Unpacked::of_archive(path, ENTRY_LIMITS).ok();
        let found = game_of_programs.or_else(|| game_of_entries(unpacked?.path(), game));
        PathKind::FolderOfEntries(found.or(game).unwrap_or_else(usual_game))
    } else if ends_in(path, &["toml"]) {
        PathKind::LeagueFile
    } else if ends_in(path, &[LEAGUE_FILE_ENDING]) {
        PathKind::SavedLeague
    } else if records::is_record_file(path) {
        PathKind::Records
    } else if ends_in(path, &SCRIPT_ENDINGS) {
        PathKind::Script
    } else if let Some(game) = game_of_programs {
        PathKind::Program(game)
    } else if ends_in(path, &COMPILED) || Signs::clear_source(path).is_some() {
        PathKind::Program(game.unwrap_or_else(usual_game))
    } else if looks_like_engine(path) {
        PathKind::Engine
    } else {
        PathKind::Unknown
    }
}

/// A bot in TypeScript or in several files, with no other player beside it.
fn is_one_script(folder: &Path) -> bool {
    let is_other_player = |file: &PathBuf| is_source(file) || looks_like_engine(file) || archive::is_archive(file);
    bot_source::is_project(folder) && !files_in(folder).unwrap_or_default().iter().any(is_other_player)
}

fn usual_game() -> &'static dyn Game {
    games::first_taking(PlayerKind::Oneshot)
}

/// `None` for a folder of engines. A helper script may lie among engines, and a compiled program among entries.
fn game_of_entries(folder: &Path, chosen: Option<&'static dyn Game>) -> Option<&'static dyn Game> {
    let mut engines = 0;
    let mut sources = 0;
    let mut under_contract = 0;
    let is_under_contract = |file: &PathBuf| bot_source::is_bot(file) || Signs::clear_source(file).is_some();
    for file in files_in(folder).unwrap_or_default() {
        if file.is_file() && archive::is_archive(&file) {
            let unpacked = Unpacked::of_archive(&file, ENTRY_LIMITS).ok();
            let inside = unpacked.as_ref().and_then(|unpacked| files_in(unpacked.path()).ok()).unwrap_or_default();
            sources += usize::from(inside.iter().any(|file| is_source(file)));
            under_contract += usize::from(inside.iter().any(is_under_contract));
        } else {
            engines += usize::from(looks_like_engine(&file) && !is_source(&file));
            sources += usize::from(is_source(&file));
            under_contract += usize::from(is_under_contract(&file));
        }
    }
    let game = chosen.filter(|_| under_contract > 0).unwrap_or_else(usual_game);
    (sources.max(under_contract) > engines).then_some(game)
}

fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files: Vec<PathBuf> = std::fs::read_dir(folder)?.flatten().map(|item| item.path()).collect();
    files.sort();
    Ok(files)
}

/// In the order of their names.
pub fn engines_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    Ok(files_in(folder)?.into_iter().filter(|file| looks_like_engine(file)).collect())
}

/// Engines and bots, in the order of their names. Other texts are taken for notes here.
pub fn players_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_json_program = |file: &Path| file.is_file() && Signs::clear_source(file).is_some();
    if is_one_script(folder) {
        return Ok(vec![folder.into()]);
    }
    let is_player = |file: &PathBuf| {
        looks_like_engine(file) || ends_in(file, &["js"]) || bot_source::is_bot(file) || is_json_program(file)
    };
    Ok(files_in(folder)?.into_iter().filter(is_player).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(names: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        names.iter().for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
        folder
    }

    #[test]
    fn a_file_is_known_by_its_ending_and_the_chosen_game() {
        let [chess, checkers] = ["chess", "checkers"].map(|id| games::find(id).unwrap());
        for (name, game, kind) in [
            ("friday.TOML", Some(checkers), PathKind::LeagueFile),
            ("friday.ringside", None, PathKind::SavedLeague),
            ("games.pgn", Some(checkers), PathKind::Records),
            ("game.psq", None, PathKind::Records),
            ("answer.md", Some(checkers), PathKind::Script),
            ("ada.py", Some(checkers), PathKind::Program(checkers)),
            ("ada.py", Some(chess), PathKind::Engine),
            ("ada.cpp", None, PathKind::Program(checkers)),
            ("fish.exe", None, PathKind::Engine),
            ("book.bin", Some(chess), PathKind::Unknown),
        ] {
            assert_eq!(kind_of(&folder_with(&[name]).path().join(name), game), kind, "{name}");
        }
    }

    #[test]
    fn json_programs_are_for_the_chosen_game_unless_they_lie_among_engines() {
        let chess = games::find("chess").unwrap();
        let folder = folder_with(&[]);
        let kind = |name: &str| kind_of(&folder.path().join(name), Some(chess));
        std::fs::create_dir(folder.path().join("Ada")).unwrap();
        std::fs::write(folder.path().join("Ada/main.py"), "state['legalMoves']").unwrap();
        assert_eq!([kind("Ada/main.py"), kind("")], [PathKind::Program(chess), PathKind::FolderOfEntries(chess)]);
        std::fs::write(folder.path().join("Ada/fish.exe"), "").unwrap();
        assert_eq!(kind("Ada"), PathKind::FolderOfEngines);
    }

    #[test]
    fn an_archive_counts_as_what_it_holds() {
        let [chess, checkers] = ["chess", "checkers"].map(|id| games::find(id).unwrap());
        for (file, text, kind) in [
            ("Ada/bot.js", "export function decide() {}", PathKind::FolderOfEntries(chess)),
            ("Ada/main.py", "print('11-15')", PathKind::FolderOfEntries(checkers)),
            ("fish/fish.exe", "MZ", PathKind::FolderOfEngines),
        ] {
            let folder = folder_with(&[]);
            std::fs::write(folder.path().join("one.ZIP"), archive::tests::zip_of(&[(file, text)])).unwrap();
            assert_eq!(kind_of(folder.path(), Some(chess)), kind, "{file}");
        }
    }

    #[test]
    fn a_folder_or_an_archive_of_games_is_records_whatever_game_is_chosen() {
        let checkers = games::find("checkers").ok();
        let folder = folder_with(&["one.pgn", "notes.txt"]);
        let zip = folder.path().join("more.zip");
        std::fs::write(&zip, archive::tests::zip_of(&[("1997/two.pdn", "")])).unwrap();
        assert_eq!([kind_of(folder.path(), checkers), kind_of(&zip, checkers)], [PathKind::Records; 2]);
        assert_eq!(kind_of(folder_with(&["fish.exe", "book.pgn"]).path(), None), PathKind::FolderOfEngines);
    }

    #[test]
    fn one_python_file_does_not_make_a_folder_of_engines_one_of_entries() {
        let [chess, checkers] = ["chess", "checkers"].map(|id| games::find(id).unwrap());
        for (names, game, kind) in [
            (&["one.exe", "two.exe", "tune.py"][..], chess, PathKind::FolderOfEngines),
            (&["one.exe", "tune.py", "net.nnue"], chess, PathKind::FolderOfEngines),
            (&["ada.py"], chess, PathKind::FolderOfEntries(checkers)),
            (&["ada.py", "bo.c", "cy.exe"], chess, PathKind::FolderOfEntries(checkers)),
            (&["one.exe", "two.exe"], checkers, PathKind::FolderOfEntries(checkers)),
        ] {
            assert_eq!(kind_of(folder_with(names).path(), Some(game)), kind, "{names:?}");
        }
    }
}
