//! `import`, `export` as PGN and PDN, `games`, and openings from records and books.

use serde_json::{Value, json};

use crate::scratch::*;

const MATE: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n[ECO \"A00\"]\n1. f3 e5 2. g4 Qh4# 0-1\n";
const DRAW: &str = "[White \"Bo\"]\n[Black \"Cy\"]\n1. e4 e5 1/2-1/2\n";

#[test]
fn a_file_adds_only_what_is_new_and_keeps_a_game_that_it_holds_twice() {
    let scratch = Scratch::new();
    scratch.write("club.pgn", [MATE, MATE, "[White \"X\"]\n1. e5 *\n"].concat());
    let first = scratch.json(&["import", "club.pgn"]);
    assert_eq!(
        (column(&first["games"], "reason"), column(&first["skipped"], "line")),
        (json!(["recorded", "recorded"]), json!([10]))
    );
    std::fs::copy(scratch.path("club.pgn"), scratch.path("copy.pgn")).unwrap();
    assert_eq!(scratch.json(&["import", "club.pgn", "copy.pgn"])["games"], json!([]));
    scratch.write("club.pgn", [MATE, DRAW, MATE, "1. 11-15 *"].concat());
    let second = scratch.json(&["import", "club.pgn"]);
    assert_eq!((column(&second["games"], "result"), &second["known"]), (json!(["draw", null]), &json!(2)));
    assert_eq!(column(&second["leagues"], "name"), json!(["club", "club (checkers)"]));
    assert_eq!(column(&scratch.json(&["standings", "club"])["standings"], "points"), json!([2.5, 0.5, 0.0]));
    assert_eq!(scratch.show(&first["games"][0])["tags"], json!({ "ECO": "A00" }));
}

#[test]
fn a_file_without_a_game_is_named_and_the_others_come_in() {
    let scratch = Scratch::new();
    scratch.write("letter.pgn", "Dear all,\nsee you on Friday.");
    scratch.write("club.pgn", MATE);
    let printed = scratch.exits(1, &["import", "letter.pgn", "missing.pgn", "club.pgn"]);
    assert_mentions(&printed.stderr, "letter.pgn holds no game");
    assert_mentions(&printed.stderr, "cannot read missing.pgn");
    assert_mentions(&printed.stdout, "1 new game in \"club\"");
}

#[test]
fn games_are_found_by_player_result_reason_and_league() {
    let scratch = Scratch::new();
    scratch.write("a.pgn", [MATE, DRAW].concat());
    scratch.write("b.pgn", "[White \"Bo\"]\n[Black \"100%\"]\n1. d4 0-1\n");
    scratch.json(&["import", "a.pgn", "b.pgn"]);
    scratch.json(&["overrule", "10000002", "first", "--note", "Cy left"]);
    for (filters, ids) in [
        ("", json!([20000001, 10000002, 10000001])),
        ("--player bo --result won", json!([10000002, 10000001])),
        ("--player Bo --result lost", json!([20000001])),
        ("--player %", json!([20000001])),
        ("--result second --league a", json!([10000001])),
        ("--reason arbiter", json!([10000002])),
        ("--player Bo --before 20000001 --limit 1", json!([10000002])),
    ] {
        let arguments: Vec<&str> = std::iter::once("games").chain(filters.split_whitespace()).collect();
        assert_eq!(column(&scratch.json(&arguments), "id"), ids, "{filters}");
    }
}

#[test]
fn pgn_extract_reads_a_leagues_pgn_without_a_complaint() {
    let (Some(extract), Some(stockfish)) = (engine("pgn-extract"), engine("stockfish")) else { return };
    for rules in ["standard", "chess960"] {
        let scratch = Scratch::new();
        scratch.write("bad.js", "export function decide() { throw new Error('a } brace') }");
        let fish = format!("[[players]]\nname = 'A \"fish\\'\ncommand = '{stockfish}'\nprotocol = 'uci'\ndepth = 2\n");
        scratch.write(
            "league.toml",
            format!("game = 'chess'\nrules = '{rules}'\ngames_per_pair = 4\n{fish}{}", players(&["Pawn", "bad.js"])),
        );
        scratch.run_league();
        let text = scratch.exits(0, &["export", "league", "--format", "pgn"]).stdout;
        ["[Reason \"checkmate\"]", "[Termination \"abandoned\"]", "/2 0."]
            .iter()
            .for_each(|part| assert_mentions(&text, part));
        scratch.write("out.pgn", text);
        let output = std::process::Command::new(&extract).arg("-s").arg(scratch.path("out.pgn")).output().unwrap();
        assert_eq!(
            (
                String::from_utf8_lossy(&output.stdout).matches("[Event ").count(),
                &*String::from_utf8_lossy(&output.stderr)
            ),
            (12, "")
        );
    }
}

fn book_moves(scratch: &Scratch, settings: &str, bots: &[&str]) -> Vec<String> {
    scratch.write("league.toml", format!("{settings}\nmax_turns = 10\ngames_per_pair = 4\n{}", players(bots)));
    let summary = scratch.json(&["run", "--fresh", "league.toml"]);
    let line = |game: &Value| {
        let shown = scratch.show(game);
        list(&shown["turns"])
            .iter()
            .filter(|turn| turn["book"] == true)
            .map(|turn| turn["action"]["move"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    list(&summary["games"]).iter().step_by(2).map(line).collect()
}

#[test]
fn openings_come_from_records_and_from_a_polyglot_book() {
    let scratch = Scratch::new();
    let chess = ["Pawn", "Knight"];
    scratch.write("lines.pgn", [MATE, MATE, DRAW].concat());
    assert_eq!(book_moves(&scratch, "game = 'chess'\nopenings = 'lines.pgn'", &chess), ["f2f3 e7e5 g2g4", "e2e4 e7e5"]);
    scratch.write("lines.pdn", "1. 11-15 23-19 2. 8-11 *\n1. 9-14 *");
    let settings = "game = 'checkers'\nopenings = 'lines.pdn'\nopening_plies = 2";
    assert_eq!(book_moves(&scratch, settings, &["Hopper", "Kingmaker"]), ["11-15 23-19", "9-14"]);
    // The keys of the start, and after 1. e4, from Polyglot's description of its format. The move d4 has no weight.
    let entry = |key: u64, action: u16, weight: u16| {
        [&key.to_be_bytes()[..], &action.to_be_bytes(), &weight.to_be_bytes(), &[0; 4]].concat()
    };
    scratch.write(
        "book.bin",
        [
            entry(0x463b96181691fc9c, 0o1434, 5),
            entry(0x463b96181691fc9c, 0o1333, 0),
            entry(0x823c9b50fd114196, 0o6343, 1),
        ]
        .concat(),
    );
    assert_eq!(book_moves(&scratch, "game = 'chess'\nopenings = 'book.bin'", &chess), ["e2e4 d7d5"; 2]);
    let by_default = book_moves(&scratch, "game = 'chess'", &chess);
    assert_eq!(by_default.iter().map(|line| line.split_whitespace().count()).collect::<Vec<_>>(), [0, 8]);
    scratch.write("league.toml", "game = 'xiangqi'\nopenings = 'lines.pgn'");
    assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, "lines.pgn, line 1: this is a game of Chess");
}

#[test]
fn a_game_that_is_read_in_part_comes_in_and_the_import_says_where() {
    let scratch = Scratch::new();
    let text = "[White \"Ada\"]\n1. e4 {-0.25/9, 0.100s}\nZ0 2. d4 0-1\n[GameType \"25\"]\n1. c3-d4 2-0\n";
    scratch.write("club.pgn", text);
    let printed = scratch.exits(0, &["import", "club.pgn"]);
    assert_mentions(&printed.stderr, "line 3: move 1: the replay ends at a null move");
    assert_mentions(&printed.stderr, "line 4: this is Russian draughts");
    let game = scratch.show(&scratch.json(&["games"])[0]);
    assert_eq!((&game["result"], &game["turns"][0]["thought"]["depth"]), (&json!("second"), &json!(9)));
}

#[test]
fn the_counters_of_an_epd_opening_bring_the_draw_by_fifty_moves() {
    let scratch = Scratch::new();
    scratch.write("late.epd", "8/8/8/4k3/8/8/8/KR6 w - - hmvc 97; fmvn 120;\n");
    let settings = "game = 'chess'\nopenings = 'late.epd'\ngames_per_pair = 2";
    scratch.write("league.toml", format!("{settings}\n{}", players(&["Pawn", "Knight"])));
    let games = scratch.run_league()["games"].take();
    assert_eq!(
        (column(&games, "reason"), column(&games, "plies")),
        (json!(["no-progress", "no-progress"]), json!([3, 3]))
    );
}
