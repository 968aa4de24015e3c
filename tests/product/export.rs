//! `export`.

mod xiangqi;

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_mentions, list};

const FORMULA: &str = "=SUM(1,\"2\")";

fn played_league() -> (Scratch, Value) {
    let scratch = Scratch::new();
    let formula = format!("[[players]]\nbot = 'Measured'\nname = '{FORMULA}'");
    scratch.write_league(&formula, &["Rookie"]);
    let summary = scratch.run_league();
    (scratch, summary)
}

fn cells(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn json_is_the_summary_with_turns_on_request() {
    let (scratch, summary) = played_league();
    assert_eq!(scratch.exits(0, &["export", "league", "--format", "json"]).json(), summary);
    let full = scratch.exits(0, &["export", "league", "--format", "json", "--turns"]).json();
    assert_eq!(full["games"][1], scratch.show(&summary["games"][1]));
}

#[test]
fn csv_has_a_row_a_game_and_no_cell_that_a_spreadsheet_would_run() {
    let (scratch, summary) = played_league();
    let rows = cells(&scratch.exits(0, &["export", "league", "--format", "csv"]).stdout);
    assert_eq!(rows[0], ["id", "first", "second", "result", "reason", "detail", "plies"]);
    assert_eq!(rows.len(), 3);
    for (row, game) in rows[1..].iter().zip(list(&summary["games"])) {
        assert_eq!((&row[0], json!(row[3])), (&game["id"].to_string(), game["result"].clone()));
    }
    let table = cells(&scratch.exits(0, &["export", "league", "--format", "csv", "--table"]).stdout);
    assert_eq!(table[1][..7], ["1", &format!("'{FORMULA}"), "2", "2", "2", "0", "0"]);
    assert_eq!(rows[1][1], table[1][1]);
    scratch.exits(0, &["enter", "league", "Nearest"]);
    scratch.exits(0, &["withdraw", "league", "Nearest"]);
    let table = cells(&scratch.exits(0, &["export", "league", "--format", "csv", "--table"]).stdout);
    let notes: Vec<_> = table.iter().map(|row| row[9].as_str()).collect();
    assert_eq!((notes, table[3][1].as_str()), (vec!["note", "", "", "withdrawn"], "Nearest"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with('=')), "{rows:?}");
}

#[test]
fn out_writes_to_a_file_or_says_why_not() {
    let (scratch, _) = played_league();
    let printed = scratch.exits(0, &["export", "league", "--format", "csv"]).stdout;
    assert_eq!(scratch.exits(0, &["export", "league", "--format", "csv", "--out", "games.csv"]).stdout, "");
    assert_eq!(std::fs::read_to_string(scratch.path("games.csv")).unwrap(), printed);
    let refused = scratch.exits(1, &["export", "league", "--format", "csv", "--out", "nowhere/games.csv"]);
    assert_mentions(&refused.stderr, "cannot write nowhere/games.csv");
}
