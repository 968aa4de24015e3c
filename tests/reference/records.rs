//! Real records, in and out again.

use serde_json::{Value, json};

use crate::{ringside, shared};

fn moves_and_results(home: &tempfile::TempDir, league: &str) -> Vec<Value> {
    let summary = ringside(home, &["export", league, "--format", "json", "--turns"]).unwrap();
    let gist = |game: &Value| {
        let moves: Value = game["turns"].as_array().unwrap().iter().map(|turn| turn["action"].clone()).collect();
        json!([game["first"], game["second"], game["result"], game["start"], moves])
    };
    summary["games"].as_array().unwrap().iter().map(gist).collect()
}

/// Returns what `import` printed.
fn import_and_go_round(file: &std::path::Path) -> Value {
    let home = tempfile::tempdir().unwrap();
    let name = file.file_stem().unwrap().to_str().unwrap();
    let imported = ringside(&home, &["import", "--json", file.to_str().unwrap()]).unwrap();
    let format = file.extension().unwrap().to_str().unwrap();
    let again = home.path().join("again.txt");
    ringside(&home, &["export", name, "--format", format, "--out", again.to_str().unwrap()]).unwrap();
    assert_eq!(ringside(&home, &["import", "--json", again.to_str().unwrap()]).unwrap()["skipped"], json!([]));
    assert!(moves_and_results(&home, name) == moves_and_results(&home, "again"), "{name} changed on its way round");
    imported
}

fn import_folder(folder: &str) -> Vec<Value> {
    let paths = std::fs::read_dir(shared(folder)).unwrap().map(|item| item.unwrap().path());
    let mut files: Vec<_> = paths.filter(|path| path.is_file()).collect();
    files.sort();
    let imported = files.iter().map(|file| import_and_go_round(file));
    imported
        .inspect(|imported| assert_eq!(imported["skipped"], json!([])))
        .flat_map(|imported| imported["games"].as_array().unwrap().clone())
        .collect()
}

#[test]
#[ignore = "needs ../shared/xiangqi"]
fn the_championships_records_have_their_known_lengths() {
    let games = import_folder("xiangqi/records");
    // Five end on a move of Red's. The reference rounds those up to an even number.
    assert_eq!(
        games.iter().map(|game| game["plies"].clone()).collect::<Value>(),
        json!([26, 61, 116, 123, 105, 66, 85, 90, 89, 58])
    );
    assert_eq!(json!([games[0]["first"], games[0]["result"]]), json!(["宝岛一号", "second"]));
}

#[test]
#[ignore = "needs ../shared/chess"]
fn every_chess_file_imports() {
    assert_eq!(import_folder("chess").len(), 13);
}

#[test]
#[ignore = "needs ../shared/checkers"]
fn all_of_tinsleys_games_import_but_one_that_moves_a_king_which_has_left() {
    let imported = import_and_go_round(&shared("checkers/tinsley.pdn"));
    assert_eq!(imported["games"].as_array().unwrap().len(), 723);
    assert_eq!(imported["skipped"][0]["why"], "move 62: 32-28 is illegal: there is no piece on 32");
}

#[test]
#[ignore = "needs ../shared/faults"]
fn files_that_the_first_release_misread_are_read_or_name_their_cause() {
    for (name, games, causes) in [
        ("full-width-moves.pgn", json!([[6, "first"]]), &[][..]),
        ("move-spellings.pgn", json!([[6, "first"]]), &[]),
        ("xiangqi-ranks-from-1.pgn", json!([[6, "first"]]), &[]),
        ("fen-tag-semicolon.pgn", json!([[0, null]]), &[]),
        ("score-comments.pgn", json!([[2, "first"]]), &[]),
        ("null-move.pgn", json!([[7, "first"]]), &["null move"]),
        ("other-draughts.pdn", json!([]), &["international draughts", "international draughts"]),
        (
            "pdn-3.pdn",
            json!([[4, null], [4, null], [1, null], [2, null], [8, "first"]]),
            &["Italian draughts", "both sides forfeit", "set-up"],
        ),
        (
            "typed-by-hand.pgn",
            json!([
                [10, "first"],
                [2, "first"],
                [10, "first"],
                [6, "first"],
                [4, "first"],
                [0, "first"],
                [2, "first"],
                [2, "second"]
            ]),
            &[],
        ),
    ] {
        let home = tempfile::tempdir().unwrap();
        let file = shared(&format!("faults/records/{name}"));
        let imported = ringside(&home, &["import", "--json", file.to_str().unwrap()]).unwrap();
        let list = |key: &str| imported[key].as_array().unwrap().iter();
        assert_eq!(
            list("games").map(|game| json!([game["plies"], game["result"]])).collect::<Value>(),
            games,
            "{name}"
        );
        let told: Vec<&str> =
            list("skipped").chain(list("cutShort")).map(|note| note["why"].as_str().unwrap()).collect();
        assert!(
            told.len() == causes.len() && told.iter().zip(causes).all(|(why, cause)| why.contains(cause)),
            "{told:?}"
        );
    }
}
