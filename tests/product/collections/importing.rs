use std::io::{Cursor, Write};

use serde_json::{Value, json};

use super::{between, game};
use crate::scratch::*;

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A file without text is a link.
fn tar_gz_of(files: &[(&[u8], &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, text) in files {
        let mut header = tar::Header::new_ustar();
        header.as_old_mut().name[..name.len()].copy_from_slice(name);
        header.set_entry_type(if text.is_empty() { tar::EntryType::Symlink } else { tar::EntryType::Regular });
        header.set_size(text.len() as u64);
        header.set_cksum();
        archive.append(&header, text.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

fn files_skipped(imported: &Value) -> Vec<String> {
    list(&imported["skipped"]).iter().map(|fault| fault["file"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn a_folder_is_one_collection_with_one_table_and_a_bad_file_keeps_no_other_out() {
    let scratch = Scratch::new();
    let first = between("Ada", "Bo", "1. e4 1-0");
    scratch.write("Open v1.2/round 10.pgn", between("Cy", "Ada", "1. c4 0-1"));
    scratch.write("Open v1.2/round 2.PGN", &first);
    scratch.write("Open v1.2/spare/copy.pgn", &first);
    scratch.write("Open v1.2/spare/letter.pgn", "Dear all");
    scratch.write("Open v1.2/photo.jpg", "");
    scratch.write("Open v1.2/.hidden/old.pgn", between("X", "Y", "1. a3 1-0"));
    let members =
        [("Bo: the draw.pgn", &*between("Bo", "Cy", "1. d4 1/2-1/2")), ("bad.pgn", &between("A", "B", "1. e5 *"))];
    scratch.write("Open v1.2/spare/late.zip", zip_of(&members));
    scratch.write("Open v1.2/spare/torn.zip", &zip_of(&members)[..90]);
    let imported = scratch.json(&["import", "Open v1.2"]);
    assert_eq!((column(&imported["games"], "first"), &imported["known"]), (json!(["Ada", "Cy", "Bo"]), &json!(1)));
    let skipped = ["late.zip/bad.pgn", "letter.pgn", "torn.zip"].map(|file| format!("Open v1.2/spare/{file}"));
    assert_eq!((files_skipped(&imported), column(&imported["skipped"], "line")), (skipped.into(), json!([4, 0, 0])));
    assert_mentions(&imported["skipped"][2].to_string(), "damaged or cut short");
    assert_eq!(column(&scratch.json(&["standings", "Open v1.2"])["standings"], "points"), json!([2.0, 0.5, 0.5]));
    let again = scratch.exits(0, &["import", "Open v1.2"]).stdout;
    assert_mentions(&again, "0 new games in \"Open v1.2\", 4 there already, 3 skipped, 1 other file passed over");
}

#[test]
fn files_and_archives_go_into_a_named_collection_which_can_be_added_to() {
    let scratch = Scratch::new();
    scratch.write("a.pgn", between("Ada", "Bo", "1. e4 1-0"));
    let name = encoding_rs::GBK.encode("全国象棋个人赛/第一轮.pgn").0;
    let games = between("Bo", "Ada", "1. d4 1-0") + &between("A", "B", "1. e5 *");
    scratch.write("b.tar.gz", tar_gz_of(&[(&name, &games), (b"link.pgn", ""), (b"inner.zip", "PK")]));
    std::fs::File::create(scratch.path("huge.zip")).unwrap().set_len((1 << 30) + 1).unwrap();
    scratch.json(&["import", "a.pgn"]);
    let imported = scratch.exits(1, &["import", "huge.zip", "a.pgn", "b.tar.gz", "--into", "Club", "--json"]).json();
    assert_eq!((list(&imported["games"]).len(), column(&imported["leagues"], "name")), (2, json!(["Club"])));
    assert_eq!(
        files_skipped(&imported),
        ["huge.zip", "b.tar.gz", "b.tar.gz/inner.zip", "b.tar.gz/全国象棋个人赛/第一轮.pgn"]
    );
    assert_eq!(imported["skipped"][0]["why"], "it is larger than the limit of 1024 MB");
    scratch.write("c.pgn", between("ADA", "Cy", "1. c4 1-0"));
    scratch.json(&["import", "c.pgn", "--into", "club"]);
    assert_eq!(
        scratch.json(&["collections"])[0],
        json!({ "id": 2, "name": "Club", "game": "chess", "games": 3, "players": 3 })
    );
    assert_mentions(&scratch.exits(1, &["import", "c.pgn", "--into", " "]).stderr, "a name cannot be empty");
}

#[test]
fn collections_are_listed_apart_and_can_be_renamed_and_removed() {
    let scratch = Scratch::new();
    scratch.write("old.pgn", between("Ada", "Bo", "1. e4 1-0"));
    scratch.json(&["import", "old.pgn"]);
    scratch.write("idle.js", bot(""));
    scratch.write_league("games_per_pair = 2", &["idle.js", "Rookie"]);
    scratch.run_league();
    assert!(!scratch.exits(0, &["leagues"]).stdout.contains("old"));
    assert_eq!(column(&scratch.json(&["leagues"]), "collection"), json!([false, true]));
    assert_mentions(&scratch.exits(1, &["collections", "rename", "old", "LEAGUE"]).stderr, "already");
    assert_mentions(&scratch.exits(1, &["collections", "remove", "league", "--yes"]).stderr, "not a collection");
    scratch.json(&["save", "old"]);
    scratch.json(&["collections", "rename", "old", "O'Neill \"97\""]);
    scratch.json(&["merge", "old.ringside"]);
    assert_eq!(column(&scratch.json(&["collections", "list"]), "name"), json!(["O'Neill \"97\""]));
    assert_mentions(&scratch.exits(1, &["collections", "remove", "1"]).stderr, "say --yes");
    scratch.json(&["collections", "remove", "1", "--yes"]);
    assert_eq!(scratch.json(&["collections"]), json!([]));
}

#[test]
fn a_game_of_a_live_file_is_there_once_as_it_grows_and_ends() {
    let scratch = Scratch::new();
    let round = |round, moves| game(&[("Round", round), ("White", "Ada"), ("Black", "Bo")], moves);
    let import = |file: &str, text: String| {
        scratch.write(file, text);
        scratch.json(&["import", file, "--into", "Live"])
    };
    let id = import("live.pgn", round("1", "1. e4 {Best by test} *"))["games"][0]["id"].clone();
    assert_eq!(import("live.pgn", round("1", "1. e4 e5 *"))["updated"], json!([id]));
    let ended = import("live.pgn", round("2", "1. e4 e5 2. Nf3 *") + &round("1", "1. e4 e5 2. Qh5 1-0"));
    assert_eq!((column(&ended["games"], "result"), &ended["games"][0]["id"]), (json!(["first", null]), &id));
    assert_eq!(import("earlier.pgn", round("1", "1. e4 e5 *"))["known"], 1);
    let summary = scratch.json(&["standings", "Live"]);
    assert_eq!(column(&summary["games"], "plies"), json!([3, 3]));
    assert_eq!([&summary["standings"][0]["points"], &summary["standings"][0]["moves"]], [&json!(1.0), &json!(4)]);
    assert_eq!(column(&scratch.json(&["explore", "Live", "--moves", "e4 e5"])["moves"], "wins"), json!([1, 0]));
    assert_mentions(&scratch.exits(0, &["export", "Live", "--format", "pgn"]).stdout, "Best by test");
    // Lines without players are no live games.
    import("book.pgn", "1. d4 d5 *".into());
    assert_eq!(import("more.pgn", "1. d4 d5 2. c4 *".into())["updated"], json!([]));
}

#[test]
fn an_import_that_is_killed_leaves_games_that_are_found_and_the_next_adds_the_rest() {
    let scratch = Scratch::new();
    let mut stream = String::new();
    (0..13_000).for_each(|number| stream += &game(&[("Round", &number.to_string())], "1. e4 1-0"));
    scratch.write("many.pgn", stream);
    let mut import = scratch.command(&["import", "many.pgn"]).stdout(std::process::Stdio::null()).spawn().unwrap();
    eventually("games came in", || scratch.json(&["collections"])[0]["games"].as_u64().filter(|&games| games > 0));
    import.kill().unwrap();
    import.wait().unwrap();
    assert_eq!(scratch.json(&["explore", "many"])["games"], scratch.json(&["collections"])[0]["games"]);
    scratch.exits(0, &["import", "many.pgn"]);
    assert_eq!(scratch.json(&["explore", "many"])["moves"][0]["wins"], 13_000);
}

#[test]
fn bench_finds_its_made_up_games() {
    let figures = Scratch::new().json(&["bench", "--collections", "20"]);
    assert_eq!([&figures["lookups"][0]["found"], &figures["lookups"][9]["found"]], [20, 1]);
}
