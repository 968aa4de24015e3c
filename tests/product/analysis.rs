//! `analyze`, and the search that scripts may call.

use serde_json::{Value, json};

use crate::scratch::{RUNTIMES, Scratch, assert_mentions, bot, column, engine, list, players, project_file, sim};

fn count(position: &Value, owner: &str) -> u64 {
    list(position).iter().filter(|stone| stone["owner"] == owner).count() as u64
}

/// The position after `shot`. `judge` has A shoot first, so A passes before a shot of B's.
fn judged(scratch: &Scratch, position: &Value, side: &str, shot: &Value) -> Value {
    let pass = json!({ "stoneId": "A1", "angle": 0, "power": 0 }).to_string();
    let position = position.to_string();
    let shot = shot.to_string();
    let moves: &[&str] = if side == "A" { &[&shot] } else { &[&pass, &shot] };
    scratch.json(&[&["judge", "alkkagi", "--position", &position], moves].concat())["position"].take()
}

#[test]
fn each_best_shot_and_each_danger_does_under_judge_what_was_claimed() {
    let scratch = Scratch::new();
    let start = scratch.json(&["judge", "alkkagi", "--seed", "7"])["position"].take();
    for (side, other) in [("A", "B"), ("B", "A")] {
        let found = scratch.json(&["analyze", "--position", &start.to_string(), "--side", side]);
        assert_eq!((&found["shots"], list(&found["best"]).len()), (&json!(207_360), 10));
        for shot in list(&found["best"]) {
            let after = judged(&scratch, &start, side, shot);
            assert_eq!([&shot["won"], &shot["lost"]], [9 - count(&after, other), 9 - count(&after, side)], "{shot}");
        }
        assert!(!list(&found["danger"]).is_empty());
        for danger in list(&found["danger"]) {
            let after = judged(&scratch, &start, other, &danger["shot"]);
            assert!(!list(&column(&after, "id")).contains(&danger["stoneId"]), "{danger}");
        }
    }
}

#[test]
fn the_review_finds_a_planted_blunder() {
    let scratch = Scratch::new();
    let source = "export function decide({ state }) {
        if (state.turn === 2) return { stoneId: state.myStones[0].id, angle: 180, power: 1.6 };
        return arena.search(state)[0];
    }";
    scratch.write("mine.js", source);
    scratch.write("idle.js", bot(""));
    let game = scratch.json(&["sim", "--bot", "mine.js", "--opponent", "idle.js", "--stone-count", "5"]);
    let id = game["id"].to_string();
    let review = scratch.json(&["analyze", "--game", &id]);
    assert_eq!(list(&review["turns"]).len(), list(&game["turns"]).len());
    let blunders = list(&review["turns"]).iter().filter(|turn| turn["side"] == "A" && turn["blunder"] == true);
    assert_eq!(blunders.map(|turn| &turn["turn"]).collect::<Vec<_>>(), [3], "{review}");
    let sentence = review["turns"][2]["sentence"].as_str().unwrap();
    assert_mentions(sentence, "went out and took nothing");
    let text = scratch.exits(0, &["analyze", "--game", &id]).stdout;
    assert!(text.lines().any(|line| line.contains(" blunder ") && line.ends_with(sentence)), "{text}");
}

#[test]
fn an_engine_finds_the_move_that_allows_fools_mate() {
    let scratch = Scratch::new();
    let source = "export function decide({ state }) { return { move: ['f2f3', 'e7e5', 'g2g4', 'd8h4'][state.turn] }; }";
    scratch.write("fool.js", source);
    scratch.write("mate.js", source);
    scratch.write("league.toml", format!("game = 'chess'\ngames_per_pair = 1\n{}", players(&["fool.js", "mate.js"])));
    let id = scratch.run_league()["games"][0]["id"].to_string();
    let Some(stockfish) = engine("stockfish") else { return };
    scratch.exits(0, &["bots", "add", "--name", "reviewer", "--", &stockfish]);
    let review = scratch.json(&["analyze", "--game", &id, "--engine", "reviewer"]);
    let turns = &review["turns"];
    assert_eq!([&turns[2]["blunder"], &turns[3]["blunder"]], [true, false], "{review}");
    assert_eq!((&turns[3]["best"], &turns[3]["advantage"]), (&json!("d8h4"), &json!(-10.0)));
}

#[test]
fn a_profile_sums_a_players_shots_and_results() {
    let scratch = Scratch::new();
    let outward =
        "return { stoneId: input.state.myStones[0].id, angle: input.playerId === 'A' ? 180 : 0, power: 1.6 };";
    scratch.write("leaver.js", bot(outward));
    scratch.write("idle.js", bot(""));
    scratch.write_league("games_per_pair = 4\nstone_count = 1", &["leaver.js", "idle.js"]);
    scratch.run_league();
    let mut profile = scratch.json(&["analyze", "--league", "league", "--player", "Leaver"]);
    assert_eq!(profile["weakness"], "leaver loses most by shooting its own stones off the board.");
    assert_eq!(["games", "shots", "ownStonesLost", "stonesWon"].map(|key| profile[key].take()), [4, 4, 4, 0]);
    assert_eq!(profile["byOpponent"], json!({ "idle": { "wins": 0, "draws": 0, "losses": 4 } }));
    assert_eq!([&profile["bySide"]["A"]["losses"], &profile["bySide"]["B"]["losses"]], [2, 2]);
    let is_off = |x: &Value| !(0.0..=100.0).contains(&x.as_f64().unwrap());
    assert_eq!(list(&column(&profile["falls"], "x")).iter().filter(|x| is_off(x)).count(), 4);
    let refusal = scratch.exits(1, &["analyze", "--league", "league", "--player", "nobody"]);
    assert_mentions(&refusal.stderr, "it has leaver, idle");
}

#[test]
fn analyze_says_what_is_wrong_with_its_subject() {
    let scratch = Scratch::new();
    let alone = r#"[{"id":"A1","owner":"A","x":5,"y":5}]"#;
    assert_mentions(&scratch.exits(1, &["analyze", "--position", alone]).stderr, "B has no stones left");
    assert_mentions(&scratch.exits(1, &["analyze", "--position", "x"]).stderr, "a JSON array");
    assert_mentions(&scratch.exits(1, &["analyze", "--game", "5"]).stderr, "there is no game 5");
    assert_mentions(&scratch.exits(2, &["analyze", "--position", alone, "--side", "C"]).stderr, "A or B");
    assert_mentions(&scratch.exits(2, &["analyze", "--league", "x"]).stderr, "--player");
}

#[test]
fn the_searching_bot_wins_the_same_game_under_both_runtimes() {
    let scratch = Scratch::new();
    let oracle = project_file("bots/alkkagi/oracle.js");
    let [first, second] =
        RUNTIMES.map(|runtime| scratch.json(&["sim", "--bot", &oracle, "--stone-count", "4", "--runtime", runtime]));
    assert_eq!([&first["result"], &first["reason"]], ["first", "wipeout"]);
    assert_eq!(column(&first["turns"], "action"), column(&second["turns"], "action"));
}

#[test]
fn search_throws_a_catchable_error_at_a_bad_state() {
    let source = bot("try { arena.search({}); } catch (error) { console.log(error.message); }");
    for runtime in RUNTIMES {
        assert_mentions(
            &sim(&source, runtime)["turns"][0]["log"].to_string(),
            "arena.search: the state cannot be read",
        );
    }
}

#[test]
fn each_command_that_prints_moves_takes_a_notation() {
    let scratch = Scratch::new();
    scratch.write("cup.pgn", "[Red \"Ada\"]\n[Black \"Bo\"]\n1. h2e2 h9g7 2. e2e6 g7e6 0-1");
    let id = scratch.json(&["import", "cup.pgn"])["games"][0]["id"].to_string();
    let coordinates = regex_lite::Regex::new(r"\b[a-i]\d[a-i]\d\b").unwrap();
    for (command, wanted) in [
        (&["analyze", "--game", &id][..], "炮五进四"),
        (&["analyze", "--league", "cup", "--player", "Ada"], "中炮"),
        (&["analyze", "--for", "xiangqi", "--position", "3k5/9/9/r8/9/9/9/9/9/R3K4 w"], "车九进六"),
        (&["positions", "add", "Soldier", "--move", "h2e2"], "Right is 炮二平五"),
        (&["positions", "list", "Soldier"], "炮二平五"),
    ] {
        let printed = scratch.exits(0, &[command, &["--notation", "chinese"]].concat()).stdout;
        assert_mentions(&printed, wanted);
        assert!(!coordinates.is_match(&printed), "{printed}");
    }

    let mut play = scratch.command(&["play", "xiangqi", "--against-person", "Bo", "--notation", "chinese"]);
    scratch.write("typed.txt", "moves\nh2e2\n");
    let output = play.stdin(std::fs::File::open(scratch.path("typed.txt")).unwrap()).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    for wanted in
        ["plays 炮二平五", "马二进三", " 1 2 3 4 5 6 7 8 9\n r n b a k", " R N B A K A B N R\n九八七六五四三二一"]
    {
        assert_mentions(&printed, wanted);
    }
    assert!(!coordinates.is_match(&printed), "{printed}");
    assert_mentions(&scratch.exits(1, &["play", "chess", "--notation", "wxf"]).stderr, "Chess has no notation");
}
