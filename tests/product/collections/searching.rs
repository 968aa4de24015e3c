use serde_json::{Value, json};

use super::game;
use crate::scratch::*;

fn club() -> Scratch {
    let scratch = Scratch::new();
    let games = [
        ("Ada", "Bo", "Winter Cup", "1997.11.16", "1. e4 c5 2. Nf3 d6 1-0"),
        ("Bo", "Ada", "Winter Cup", "1997年11月17日", "1. Nf3 c5 2. e4 Nc6 1/2-1/2"),
        ("Bob", "Ada", "100% Blitz", "1997.??.??", "1. Nf3 Nf6 2. Ng1 Ng8 3. d4 d5 4. c4 0-1"),
        ("Zoë", "Bo", "?", "2001.03.??", "1. e4 c5 2. Nf3 *"),
    ];
    let write = |(white, black, event, date, moves)| {
        game(&[("Event", event), ("Date", date), ("White", white), ("Black", black)], moves)
    };
    scratch.write("club.pgn", games.map(write).concat());
    scratch.json(&["import", "club.pgn"]);
    scratch
}

fn numbers(page: &Value) -> Vec<u64> {
    list(&page["games"]).iter().map(|game| game["id"].as_u64().unwrap() % 1000).collect()
}

#[test]
fn games_are_found_by_each_filter_and_by_several() {
    let scratch = club();
    for (filters, expected) in [
        ("--player|bo", &[1, 2, 3, 4][..]),
        ("--player|\"Bo\"|--side|black", &[1, 4]),
        ("--player|ADA|--result|won", &[1, 3]),
        ("--player|Ada|--opponent|bob", &[3]),
        ("--player|nobody", &[]),
        ("--event|%", &[3]),
        ("--date|1997", &[1, 2, 3]),
        ("--date|1997年11月", &[1, 2]),
        ("--date|1997-11-17..", &[2, 4]),
        ("--opening|b20-b99|--result|draw", &[2]),
        ("--opening|D", &[3]),
        ("--opening|sicilian", &[1, 2, 4]),
        ("--moves|1.e4 c5 2. Nf3", &[1, 2, 4]),
        ("--position|rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 7 30|--event|cup", &[1, 2]),
        ("--position|rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3|--limit|1|--page|2", &[4]),
    ] {
        let arguments = Vec::from_iter(["search", "club"].into_iter().chain(filters.split('|')));
        assert_eq!(numbers(&scratch.json(&arguments)), expected, "{filters}");
    }
    let page = scratch.json(&["search", "club", "--moves", "d4", "--limit", "1"]);
    let found = &page["games"][0];
    assert_eq!([&page["total"], &found["ply"], &found["date"]], [&json!(1), &json!(5), &json!("1997")]);
    assert_eq!(found["opening"], json!({ "code": "D06", "name": "Queen's Gambit" }));
    assert_mentions(&scratch.exits(0, &["search", "club", "--limit", "3"]).stdout, "Games 1 to 3 of 4; --page 2");
    assert_mentions(&scratch.exits(1, &["search", "club", "--date", "soon"]).stderr, "\"soon\" is no date");
    assert_mentions(&scratch.exits(1, &["search", "club", "--moves", "e4 e4"]).stderr, "move 2 is refused");
    assert_mentions(&scratch.exits(1, &["explore", "club", "--position", "8/8/8/8 w"]).stderr, "8 ranks");
}

#[test]
fn the_explorer_joins_transpositions_and_counts_a_game_once() {
    let scratch = club();
    let start = scratch.json(&["explore", "club"]);
    assert_eq!((column(&start["moves"], "label"), &start["games"]), (json!(["e4", "Nf3"]), &json!(4)));
    let sicilian = scratch.json(&["explore", "club", "--moves", "e4 c5 Nf3"]);
    assert_eq!(
        [&sicilian["toMove"], &sicilian["games"], &sicilian["score"]],
        [&json!("second"), &json!(3), &json!(0.25)]
    );
    let drawn = json!({ "move": "b8c6", "label": "Nc6", "games": 1, "wins": 0, "draws": 1, "losses": 0, "score": 0.5 });
    assert_eq!((list(&sicilian["moves"]).len(), &sicilian["moves"][0]), (2, &drawn));
    let of_ada = scratch.json(&["explore", "club", "--player", "Ada", "--side", "white"]);
    assert_eq!(column(&of_ada["moves"], "games"), json!([1]));
}

#[test]
fn openings_are_counted_for_the_first_side_or_for_a_player() {
    let scratch = club();
    let all = scratch.json(&["openings", "club"]);
    assert_eq!(
        (column(&all, "name"), column(&all, "score")),
        (json!(["Sicilian Defense", "Queen's Gambit"]), json!([0.75, 0.0]))
    );
    let of_bo = scratch.json(&["openings", "club", "--player", "Bo"]);
    assert_eq!((column(&of_bo, "games"), column(&of_bo, "losses")), (json!([3]), json!([1])));
    assert_eq!(list(&scratch.json(&["openings", "club", "--variations"])).len(), 4);
}

#[test]
fn a_family_of_several_codes_has_its_chinese_name() {
    let scratch = Scratch::new();
    scratch.write("soldiers.pgn", "1. P3+1 E3+5 1-0\n\n[Round \"2\"]\n1. P3+1 E3+5 2. H2+3 0-1\n");
    scratch.json(&["import", "soldiers.pgn"]);
    let printed = scratch.exits(0, &["openings", "soldiers", "--notation", "chinese"]).stdout;
    assert_mentions(&printed, "E01–E02  仙人指路对飞象");
}

#[test]
fn a_search_follows_a_ruling_a_merge_and_a_repair() {
    let scratch = club();
    let losses = |home: &str| scratch.json(&["explore", "club", "--home", home])["losses"].clone();
    scratch.json(&["save", "club"]);
    scratch.json(&["merge", "club.ringside", "--home", "other"]);
    assert_eq!(losses("other"), 1);
    scratch.json(&["overrule", "10000001", "second", "--note", "Ada's phone rang"]);
    scratch.json(&["merge", "home", "--home", "other"]);
    assert_eq!([losses("home"), losses("other")], [2, 2]);
    let database = rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    database.execute("UPDATE position_blocks SET body = x'ff'", []).unwrap();
    drop(database);
    assert_mentions(&scratch.exits(1, &["explore", "club"]).stderr, "ringside repair");
    scratch.json(&["repair"]);
    assert_eq!(losses("home"), 2);
}

#[test]
fn a_played_league_is_searched_like_a_collection() {
    let scratch = Scratch::new();
    let settings = "game = 'gomoku'\nboard_size = 9\nmax_turns = 12\ngames_per_pair = 2";
    scratch.write("league.toml", format!("{settings}\n{}", players(&["one.js", "two.js"])));
    for file in ["one.js", "two.js"] {
        scratch.write(file, "export function decide({ state }) { return { move: state.legalMoves[0] } }");
    }
    let summary = scratch.run_league();
    let start = scratch.show(&summary["games"][0])["start"].as_str().unwrap().to_owned();
    let reached = || scratch.json(&["explore", "1", "--position", &start])["games"].clone();
    assert_eq!(reached(), 2);
    scratch.json(&["overrule", "10000002", "replay", "--note", "again"]);
    assert_eq!(reached(), 1);
    scratch.json(&["resume", "1"]);
    assert_eq!(reached(), 2);
    assert_eq!(scratch.json(&["search", "1", "--event", "league", "--date", "2000.."])["total"], 2);
    scratch.json(&["sim", "--bot", &project_file("bots/alkkagi/rookie.js")]);
    assert_eq!(scratch.json(&["search", "2", "--player", "rookie"])["total"], 1);
    assert_mentions(&scratch.exits(1, &["explore", "2"]).stderr, "cannot be searched by position");
}

#[test]
fn a_xiangqi_collection_is_searched_and_shown_in_chinese() {
    let scratch = Scratch::new();
    scratch
        .write("cup.pgn", game(&[("Red", "胡荣华"), ("Black", "吕钦")], "1. 炮二平五 马8进7 2. 马二进三 马2进3 1-0"));
    scratch.json(&["import", "cup.pgn"]);
    assert_eq!(scratch.json(&["search", "cup", "--opening", "屏风马", "--player", "胡", "--side", "red"])["total"], 1);
    let explored = scratch.json(&["explore", "cup", "--moves", "1. C2.5 H8+7", "--notation", "chinese"]);
    assert_eq!(column(&explored["moves"], "label"), json!(["马二进三"]));
}
