//! Small scripted engines that each do one thing wrong.
#![cfg(unix)]

use serde_json::Value;

use crate::scratch::{Scratch, assert_mentions, list};

/// A UCI engine in shell. `cases` come before the usual ones, and it opens with e2e4.
fn uci(cases: &str) -> String {
    format!(
        "while read -r line; do case $line in\n{cases}\nuci) echo uciok;;\nisready) echo readyok;;\n\
         go*) echo bestmove e2e4;;\nquit) exit;;\nesac; done\n"
    )
}

fn xboard(on_go: &str) -> String {
    format!(
        "while read -r line; do case $line in\nprotover*) echo feature done=1;;\ngo) {on_go};;\nquit) exit;;\nesac; done\n"
    )
}

/// The scripted engine has White against one that answers e7e5 after a moment, and the game is drawn after three moves.
fn play(scratch: &Scratch, protocol: &str, script: &str, keys: &str) -> Value {
    scratch.write("engine.sh", script);
    scratch.write("sound.sh", uci("go*) sleep 0.2; echo bestmove e7e5;;"));
    scratch.write(
        "league.toml",
        format!(
            "game = 'chess'\ngames_per_pair = 1\nmax_turns = 3\nmove_time_ms = 20000\n\
             [[players]]\nname = 'Odd'\ncommand = 'sh engine.sh'\nprotocol = '{protocol}'\n{keys}\n\
             [[players]]\nname = 'Sound'\ncommand = 'sh sound.sh'\nprotocol = 'uci'\n"
        ),
    );
    scratch.show(&scratch.run_league()["games"][0])
}

#[track_caller]
fn assert_forfeits(protocol: &str, script: &str, keys: &str, reason: &str, words: &str) -> Value {
    let game = play(&Scratch::new(), protocol, script, keys);
    assert_eq!((&game["result"], &game["reason"]), (&"second".into(), &reason.into()), "{game}");
    assert_mentions(game["detail"].as_str().unwrap(), words);
    game
}

/// Opens with e2e4 after `before`, and answers e7e5 with g1f3. A busy machine can make it play the game twice.
fn plays_on_after(before: &str) -> String {
    uci(&format!("ucinewgame) move=;;\n*e7e5) move=g1f3;;\ngo*) {before}; echo bestmove ${{move:-e2e4}};;"))
}

#[test]
fn a_missing_engine_is_refused_before_any_game_and_one_that_vanishes_forfeits() {
    let scratch = Scratch::new();
    scratch.write("league.toml", "game = 'chess'\n[[players]]\ncommand = './nowhere'\nprotocol = 'uci'\n");
    assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, "line 3: the program ./nowhere is missing");

    scratch.write("once", format!("#!/bin/sh\n{}", uci("go*) rm \"$0\"; exit 1;;")));
    std::fs::set_permissions(scratch.path("once"), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    scratch.write("league.toml", "game = 'chess'\nconcurrency = 1\n[[players]]\ncommand = './once'\nprotocol = 'uci'\n[[players]]\nbot = 'Pawn'\n");
    let second = &scratch.run_league()["games"][1];
    assert_eq!(second["reason"], "crash");
    assert_mentions(second["detail"].as_str().unwrap(), "once is missing");
}

#[test]
fn a_silent_engine_forfeits_and_a_slow_starter_is_not_charged() {
    assert_forfeits("uci", "sleep 600", "patience_ms = 300", "timeout", "it sent no uciok within 0.3 s");
    let game = play(&Scratch::new(), "uci", &format!("sleep 1.5\n{}", plays_on_after(":")), "move_time_ms = 1200");
    assert_eq!(game["reason"], "turn-limit");
}

#[test]
fn an_engine_deaf_to_stop_forfeits_on_time_with_its_last_lines() {
    let game =
        assert_forfeits("uci", &uci("go*) echo hmm >&2;;"), "move_time_ms = 100", "timeout", "time limit of 100 ms");
    let lines: Vec<String> = list(&game["console"])
        .iter()
        .map(|line| format!("{} {} {}", line["stream"], line["state"], line["text"]))
        .collect();
    for wanted in [r#""error" "thinking" "hmm""#, r#""sent" "thinking" "stop""#] {
        assert!(lines.iter().any(|line| line == wanted), "{lines:?}");
    }
    let ponders = uci("go?ponder*) ;;\ngo*) echo bestmove e2e4 ponder c7c5;;");
    assert_forfeits("uci", &ponders, "ponder = true\npatience_ms = 1500", "timeout", "no bestmove after stop");
}

#[cfg(target_os = "linux")]
#[test]
fn neither_an_engine_deaf_to_quit_nor_its_children_outlive_the_arena() {
    let scratch = Scratch::new();
    let script = format!(
        "trap '' TERM HUP\nsleep 600 &\necho $$ $! > pids\nsetsid sleep 600 &\necho $! >> pids\n{}sleep 600",
        plays_on_after(":").replace("quit) exit", "quit) :")
    );
    assert_eq!(play(&scratch, "uci", &script, "")["reason"], "turn-limit");
    for pid in std::fs::read_to_string(scratch.path("pids")).unwrap().split_whitespace() {
        let is_gone =
            || std::fs::read_to_string(format!("/proc/{pid}/stat")).map_or(true, |stat| stat.contains(") Z "));
        crate::scratch::eventually(&format!("{pid} has gone"), || is_gone().then_some(()));
    }
}

#[test]
fn a_crash_in_mid_line_is_a_crash_even_if_a_child_keeps_the_pipe_open() {
    let script = uci("go*) sleep 600 & printf 'bestmove e2'; echo 'out of cheese' >&2; exit 3;;");
    assert_forfeits("uci", &script, "", "crash", "it crashed (exit status: 3), after writing \"out of cheese\"");
    assert_forfeits("uci", &uci("go*) kill -9 $$;;"), "", "crash", "it was killed");
}

#[test]
fn a_flood_on_either_pipe_or_bytes_that_are_not_text_cost_nothing_by_themselves() {
    for noise in [
        "yes info string x | head -n 100000",
        "yes noise | head -n 100000 >&2",
        "head -c 3000000 /dev/zero; echo",
        r"printf 'info string \377\376\r\n'",
    ] {
        assert_eq!(play(&Scratch::new(), "uci", &plays_on_after(noise), "")["reason"], "turn-limit", "{noise}");
    }
    for endless in ["yes info string x", "yes noise >&2", "cat /dev/zero"] {
        assert_forfeits("uci", &uci(&format!("go*) {endless};;")), "move_time_ms = 100", "timeout", "time limit");
    }
}

#[test]
fn a_second_move_and_an_illegal_move_each_forfeit() {
    assert_forfeits(
        "uci",
        &uci("go*) printf 'bestmove e2e4\\nbestmove d2d4\\n';;"),
        "",
        "illegal-move",
        "\"d2d4\" when it was not its turn",
    );
    assert_forfeits("uci", &uci("go*) echo bestmove e2e5;;"), "", "illegal-move", "e2e5 is illegal");
}

#[test]
fn a_false_claim_forfeits_before_or_after_a_move_and_resigning_is_no_fault() {
    for on_go in [
        "echo '1-0 {White mates}'",
        "echo move e2e4; echo '1-0 {White mates}'",
        "echo '1-0 {White mates}'; echo move e2e4",
    ] {
        assert_forfeits(
            "xboard",
            &xboard(on_go),
            "",
            "false-claim",
            "claimed \"1-0 {White mates}\", but the game was not over",
        );
    }
    assert_forfeits("xboard", &xboard("echo resign"), "", "resignation", "Odd resigned");
}

#[test]
fn an_engine_stays_alive_between_games_and_restarts_after_a_crash() {
    let scratch = Scratch::new();
    scratch.write(
        "engine.sh",
        format!("echo start >> starts\n{}", uci("ucinewgame) games=$((games + 1)); [ $games = 3 ] && exit 1;;")),
    );
    let player = |name: &str, key: &str| format!("[[players]]\nname = '{name}'\n{key}\n");
    let players = player("Odd", "command = 'sh engine.sh'\nprotocol = 'uci'") + &player("Pawn", "bot = 'Pawn'");
    scratch
        .write("league.toml", format!("game = 'chess'\ngames_per_pair = 4\nmax_turns = 1\nconcurrency = 1\n{players}"));
    assert!(list(&scratch.run_league()["games"]).iter().all(|game| game["reason"] == "turn-limit"));
    assert_eq!(std::fs::read_to_string(scratch.path("starts")).unwrap().lines().count(), 2);
}

#[test]
fn a_draw_offered_with_a_move_is_accepted_with_a_move() {
    let scratch = Scratch::new();
    let script = "while read -r line; do case $line in\nucci) echo ucciok;;\ngo?draw*) echo bestmove h9g7 draw;;\ngo*) echo bestmove h2e2 draw;;\nquit) exit;;\nesac; done";
    scratch.write("engine.sh", script);
    let player = |name: &str| format!("[[players]]\nname = '{name}'\ncommand = 'sh engine.sh'\nprotocol = 'ucci'\n");
    scratch.write("league.toml", format!("game = 'xiangqi'\ngames_per_pair = 1\n{}{}", player("One"), player("Two")));
    let game = &scratch.run_league()["games"][0];
    assert_eq!((&game["reason"], &game["plies"]), (&"agreement".into(), &2.into()));
}

#[test]
fn check_names_the_failed_point_and_shows_the_lines() {
    let scratch = Scratch::new();
    scratch.write("engine.sh", uci("go*) echo bestmove e2e5;;"));
    let report = scratch.exits(1, &["check", "--protocol", "uci", "--game", "chess", "--", "sh", "engine.sh"]).stdout;
    for words in
        ["ok       it starts", "moves from the start: e2e5 is illegal", "> position startpos", "< bestmove e2e5"]
    {
        assert_mentions(&report, words);
    }
}
