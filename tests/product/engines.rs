//! Debian's engines, with nothing set but `command` and `protocol`.

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_mentions, column, engine, list};

/// Each engine meets a house bot from both sides. The margin is wide, since tests share the machine.
fn gauntlet(settings: &str, house_bot: &str, engines: &[(&str, &str)]) -> Option<(Scratch, Value)> {
    let mut text = format!(
        "format = 'gauntlet'\ntime_control = '1+0.01'\nmargin_ms = 10000\nmax_turns = 14\n{settings}\n[[players]]\nbot = '{house_bot}'\nmove_time_ms = 10000\n"
    );
    for (command, protocol) in engines {
        engine(command.split(' ').next().unwrap())?;
        text +=
            &format!("[[players]]\nname = '{command} {protocol}'\ncommand = '{command}'\nprotocol = '{protocol}'\n");
    }
    let scratch = Scratch::new();
    scratch.write("league.toml", text);
    let summary = scratch.run_league();
    for game in list(&summary["games"]) {
        assert!(
            ["turn-limit", "checkmate", "no-moves"].contains(&game["reason"].as_str().unwrap()),
            "{}",
            scratch.show(game)
        );
    }
    assert_eq!(list(&summary["games"]).len() % (2 * engines.len()), 0);
    Some((scratch, summary))
}

#[test]
fn xiangqi_engines_of_every_dialect_play_from_the_start_and_from_a_position() {
    let engines = [
        ("fairy-stockfish", "ucci"),
        ("fairy-stockfish", "uci"),
        ("fairy-stockfish", "xboard"),
        ("sjaakii", "ucci"),
        ("sjaakii", "xboard"),
        ("maxqi", "xboard"),
        ("hoixiangqi", "xboard"),
    ];
    let openings = "games_per_pair = 4\nopenings = ['rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w', \
        'rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C1N2/9/RNBAKAB1R b']";
    gauntlet(&format!("game = 'xiangqi'\n{openings}"), "Soldier", &engines);
}

#[test]
fn chess_engines_ponder_and_play_from_a_position() {
    let engines = [
        ("stockfish", "uci"),
        ("glaurung", "uci"),
        ("gnuchess --xboard", "xboard"),
        ("phalanx", "xboard"),
        ("fairymax", "xboard"),
        ("hoichess", "xboard"),
    ];
    let settings =
        "game = 'chess'\nponder = true\nopenings = ['rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2']";
    let Some((scratch, summary)) = gauntlet(settings, "Pawn", &engines) else { return };
    let game = scratch.show(&summary["games"][0]);
    assert!(list(&game["turns"]).iter().any(|turn| turn["thought"]["depth"].as_u64() > Some(0)), "{game}");
    assert!(list(&game["console"]).iter().any(|line| line["state"] == "pondering"), "{game}");
}

#[test]
fn chess960_is_played_over_both_protocols() {
    gauntlet(
        "game = 'chess'\nrules = 'chess960'\ndepth = 2",
        "Pawn",
        &[("stockfish", "uci"), ("fairy-stockfish", "xboard")],
    );
}

#[test]
fn adding_an_engine_finds_its_protocol_games_and_name() {
    let (Some(fairy), Some(maxqi)) = (engine("fairy-stockfish"), engine("maxqi")) else { return };
    let added = Scratch::new().json(&["bots", "add", &fairy, &maxqi]);
    assert_eq!(column(&added, "game"), json!(["xiangqi", "chess", "xiangqi"]));
    assert_eq!(column(&added, "kind"), json!(["engine (uci)", "engine (uci)", "engine (xboard)"]));
    assert_mentions(added[2]["name"].as_str().unwrap(), "MaxQi");
}

#[test]
fn a_sound_engine_passes_every_point_of_check() {
    let Some(stockfish) = engine("stockfish") else { return };
    let report =
        Scratch::new().exits(0, &["check", "--json", "--protocol", "uci", "--game", "chess", "--", &stockfish]).json();
    assert!(report["ok"] == true && list(&report["findings"]).len() >= 9, "{report}");
}

#[test]
fn an_option_that_the_engine_lacks_stops_the_league_and_charges_nobody() {
    let Some(stockfish) = engine("stockfish") else { return };
    let scratch = Scratch::new();
    let player = format!("[[players]]\ncommand = '{stockfish}'\nprotocol = 'uci'\noptions = {{ Hsah = 16 }}\n");
    scratch.write("league.toml", format!("game = 'chess'\n{player}[[players]]\nbot = 'Pawn'\n"));
    assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, "it has no option \"Hsah\"; it offers");
    assert_eq!(scratch.json(&["standings", "league"])["games"], json!([]));
}

#[test]
fn the_example_league_of_engines_is_played_in_full() {
    if engine("stockfish").and(engine("fairymax")).is_some() {
        let summary = Scratch::new().json(&["run", &crate::scratch::project_file("examples/engines.toml")]);
        assert_eq!(column(&summary["standings"], "played"), json!([4, 4, 4]));
    }
}
