//! A match that a command began and the window resumes.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::*;
use crate::desk::{self, Export};
use crate::store::LeagueId;
use crate::ui::Command;
use crate::ui::command::Change;

/// It opens with another pawn in each game. Its fourth move waits for a file called `go-on`.
const ENGINE: &str = "while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; quit) exit;;
    go*) played=$(cat played | wc -l); [ $played = 3 ] && until [ -e go-on ]; do sleep 0.05; done
         echo >>played; set -- a b c d e f; shift $played; echo bestmove ${1}2${1}3;;
    esac; done";

/// Another's game, which lacks its last line break.
const EARLIER: &str = "[Event \"Earlier\"]\n[Round \"9\"]\n\n1. e4 *";

struct KilledMatch {
    window: Window,
    folder: TempDir,
    id: LeagueId,
}

impl KilledMatch {
    /// After three games of six.
    fn new() -> KilledMatch {
        let window = Window::open();
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in [("engine.sh", ENGINE), ("played", ""), ("games.pgn", EARLIER), ("ends.epd", "")] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let flags = "match -engine cmd=sh arg=engine.sh name=Held dir=. -engine cmd=Pawn proto=script -each st=600 \
            -noswap -rounds 6 -maxmoves 1 -pgnout games.pgn -epdout ends.epd -site Here --home";
        let mut command = std::process::Command::new(crate::players::process::own_executable().unwrap());
        command.args(flags.split(' ')).arg(window.home.path()).current_dir(&folder);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.starts_with("Finished game 3")));
        child.kill().unwrap();
        child.wait().unwrap();
        let id = window.store.leagues(1).unwrap()[0].id;
        KilledMatch { window, folder, id }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, change: impl Fn(&str) -> String) {
        std::fs::write(self.path(name), change(&self.read(name))).unwrap();
    }

    fn resume(&mut self) {
        std::fs::write(self.path("go-on"), "").unwrap();
        self.window.ask(Command::Resume(self.id));
        self.window.see("Finished, 6 games");
        self.window.until_nothing_runs();
    }

    /// The PGN has whole games of these rounds, and the EPD the end of each game.
    #[track_caller]
    fn assert_rounds(&self, wanted: &str) {
        let pgn = self.read("games.pgn");
        let rounds: String = pgn.lines().filter_map(|line| line.strip_prefix("[Round \"")?.chars().next()).collect();
        assert_eq!(rounds, wanted, "{pgn}");
        for part in ["[Site \"Here\"]", "[Event \"Held", "adjudication}"] {
            assert_eq!(pgn.matches(part).count(), 6, "{pgn}");
        }
        let end = |number| self.window.store.game(self.id.game(number)).unwrap().1.sheet.end().unwrap().text() + "\n";
        assert_eq!(self.read("ends.epd"), (1..=6).map(end).collect::<String>());
    }
}

#[test]
fn a_killed_match_ends_with_each_game_once_in_its_files() {
    let mut killed = KilledMatch::new();
    killed.resume();
    killed.assert_rounds("9123456");
    assert!(killed.read("games.pgn").starts_with(&format!("{EARLIER}\n\n[")));
}

#[test]
fn a_game_that_was_cut_in_half_or_never_written_is_written_whole() {
    let mut killed = KilledMatch::new();
    killed.edit("games.pgn", |text| text[..text.rfind("[White").unwrap() + 3].into());
    killed.edit("ends.epd", |text| text[..text.find('\n').unwrap() + 9].into());
    killed.resume();
    killed.assert_rounds("9123456");
}

#[test]
fn a_file_that_others_have_changed_meanwhile_gets_no_game_twice_and_loses_none() {
    let mut killed = KilledMatch::new();
    killed.edit("games.pgn", |text| format!("{}{EARLIER}", &text[EARLIER.len()..]).replace('\n', "\r\n"));
    std::fs::remove_file(killed.path("ends.epd")).unwrap();
    desk::overrule(&killed.window.store, killed.id.game(1), Some(crate::games::GameResult::First), "A test").unwrap();
    killed.resume();
    killed.assert_rounds("1239456");
}

#[test]
fn a_file_that_cannot_be_written_stops_no_game_and_is_made_up_for_later() {
    let mut killed = KilledMatch::new();
    std::fs::rename(killed.path("games.pgn"), killed.path("aside")).unwrap();
    std::fs::create_dir(killed.path("games.pgn")).unwrap();
    killed.resume();
    killed.window.see("The match's file is not up to date: cannot write");
    std::fs::remove_dir(killed.path("games.pgn")).unwrap();
    std::fs::rename(killed.path("aside"), killed.path("games.pgn")).unwrap();
    killed.resume();
    killed.assert_rounds("9123456");
}

#[test]
fn a_data_folder_from_elsewhere_writes_to_no_path_that_it_names() {
    let killed = KilledMatch::new();
    killed.edit("games.pgn", |_| "The receiver's own".into());
    let elsewhere = killed.path("received");
    std::fs::rename(killed.window.home.path(), &elsewhere).unwrap();
    let store = Store::open(&elsewhere).unwrap();
    desk::with_game_files(&store, killed.id, |warning| panic!("{warning}"), |_| ());
    assert_eq!(killed.read("games.pgn"), "The receiver's own");
}

#[test]
fn the_window_writes_no_export_or_picture_over_its_store() {
    let mut window = Window::open();
    let id = window.play_league("chess", 2, 1);
    let own = window.home.path().join("ringside.db");
    let is_a_store = |path: &Path| std::fs::read(path).unwrap().starts_with(b"SQLite");
    window.ask(Command::Compete(Change::Write(id, own.clone(), Some(Export::TableCsv))));
    window.see("is part of the store");
    window.click("Dismiss");
    window.ask_for_picture(id.game(1), crate::ui::picture::Subject::Position(0.0), "ringside.db");
    window.see("is part of the store");
    assert!(is_a_store(&own));
}
