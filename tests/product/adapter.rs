mod front_ends;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::json;

use crate::scratch::{self, Scratch, assert_mentions, list};

const ALL_FOUR: [&str; 4] = ["uci", "ucci", "xboard", "qianhong"];

fn adapt(game: &str, gui: &str, rest: &[&str]) -> Vec<String> {
    let own = [env!("CARGO_BIN_EXE_ringside"), "adapt", "--game", game, "--gui", gui];
    own.iter().chain(rest).map(|&word| word.into()).collect()
}

fn adapt_engine(game: &str, gui: &str, protocol: &str, command: &[String]) -> Vec<String> {
    let level: &[&str] = if protocol == "qianhong" { &["--option", "level=1"] } else { &[] };
    [adapt(game, gui, &[level, &["--engine", protocol, "--"]].concat()), command.to_vec()].concat()
}

/// Plays one game between two commands, and fails unless the rules or the players ended it.
fn assert_full_game(game: &str, players: [(&str, Vec<String>); 2]) {
    let scratch = Scratch::new();
    let mut league = format!("game = '{game}'\ngames_per_pair = 1\ntime_control = '60+1'\ndepth = 1\n");
    for (number, (protocol, command)) in players.iter().enumerate() {
        league += &format!("[[players]]\nname = 'P{number}'\nprotocol = '{protocol}'\ncommand = {}\n", json!(command));
        // A plugin cannot be told a depth.
        league += if *protocol == "qianhong" { "options = { level = '1' }\n" } else { "" };
    }
    scratch.write("league.toml", &league);
    let summary = scratch.run_league();
    let [played] = list(&summary["games"]) else { panic!("{summary}") };
    let forfeits = ["timeout", "illegal-move", "crash", "false-claim", "resignation"];
    assert!(!forfeits.contains(&played["reason"].as_str().unwrap()), "{played} in {league}");
    assert!(played["plies"].as_u64().unwrap() > 6, "{played}");
}

/// Each front end's protocol plays one side of a game.
fn assert_full_games(game: &str, guis: &[&str], command: impl Fn(&str) -> Vec<String>) {
    for pair in guis.chunks(2) {
        assert_full_game(game, [pair[0], pair[1]].map(|gui| (gui, command(gui))));
    }
}

fn assert_xiangqi_under_every_front_end(protocol: &str) {
    let Some(engine) = scratch::engine("fairy-stockfish") else { return };
    let command =
        if protocol == "qianhong" { adapt_engine("xiangqi", protocol, "uci", &[engine]) } else { vec![engine] };
    assert_full_games("xiangqi", &ALL_FOUR, |gui| adapt_engine("xiangqi", gui, protocol, &command));
}

#[test]
fn a_uci_engine_plays_xiangqi_under_every_front_end() {
    assert_xiangqi_under_every_front_end("uci");
}

#[test]
fn a_ucci_engine_plays_xiangqi_under_every_front_end() {
    assert_xiangqi_under_every_front_end("ucci");
}

#[test]
fn an_xboard_engine_plays_xiangqi_under_every_front_end() {
    assert_xiangqi_under_every_front_end("xboard");
}

#[test]
fn a_qianhong_plugin_plays_xiangqi_under_every_front_end() {
    assert_xiangqi_under_every_front_end("qianhong");
}

#[test]
fn uci_and_xboard_engines_play_chess_under_both_front_ends() {
    for (protocol, name) in [("uci", "stockfish"), ("xboard", "fairy-stockfish")] {
        let Some(engine) = scratch::engine(name) else { return };
        let command = [engine];
        assert_full_games("chess", &["uci", "xboard"], |gui| adapt_engine("chess", gui, protocol, &command));
    }
}

const FIRST_MOVE_BOT: &str = "export function decide(input) { return { move: input.state.legalMoves[0] }; }";

#[test]
fn a_bot_plays_under_every_front_end() {
    let scratch = Scratch::new();
    scratch.write("first.js", FIRST_MOVE_BOT);
    let bot = scratch.path("first.js").display().to_string();
    assert_full_games("xiangqi", &ALL_FOUR, |gui| adapt("xiangqi", gui, &["--bot", &bot]));
}

/// A front end's two pipes to a running adapter.
struct FrontEnd {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl FrontEnd {
    fn start(scratch: &Scratch, command: &[String]) -> FrontEnd {
        let arguments: Vec<&str> = command[1..].iter().map(String::as_str).collect();
        let mut child = scratch.command(&arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        FrontEnd { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// Returns all that is printed up to the end of the line that holds `last`.
    #[track_caller]
    fn ask(&mut self, lines: &str, last: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}").unwrap();
        let mut printed = String::new();
        while !printed.contains(last) {
            assert_ne!(self.output.read_line(&mut printed).unwrap(), 0, "no {last:?} in {printed:?}");
        }
        printed
    }

    fn hang_up(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

#[test]
fn the_adapter_listens_during_a_search_and_ends_with_its_input() {
    let (scratch, Some(engine)) = (Scratch::new(), scratch::engine("stockfish")) else { return };
    let mut front = FrontEnd::start(&scratch, &adapt_engine("chess", "uci", "uci", &[engine]));
    assert_mentions(&front.ask("uci", "uciok"), "option name Skill Level type spin");
    front.ask("setoption name Hash value 2\nposition startpos\ngo infinite searchmoves a2a3", " pv a2a3");
    assert!(!front.ask("isready", "readyok").contains("bestmove"));
    assert_mentions(&front.ask("stop", "bestmove"), "bestmove a2a3");
    front.ask("go infinite", "info depth");
    assert_eq!(front.hang_up(), Some(0));
}

#[test]
fn a_fault_is_told_in_the_front_ends_own_way_and_the_next_search_starts_afresh() {
    let scratch = Scratch::new();
    scratch.write("bad.js", FIRST_MOVE_BOT.replace("return", "if (input.turn == 0) throw Error('oops'); return"));
    for (gui, ask, fault, ask_again, answer) in [
        ("uci", "go depth 1", "bestmove 0000", "position startpos moves h2e2\ngo depth 1", "bestmove "),
        ("ucci", "go time 9", "nobestmove", "position startpos moves h2e2\ngo time 9", "bestmove "),
        ("xboard", "go", "resign", "new\nh2e2", "move "),
        ("qianhong", "AI", "ERROR", "PLAY H2-E2\nAI", "-"),
    ] {
        let mut front = FrontEnd::start(&scratch, &adapt("xiangqi", gui, &["--bot", "bad.js"]));
        assert_mentions(&front.ask(ask, fault), "oops");
        assert!(!front.ask(ask_again, answer).to_lowercase().contains("error"));
        assert_eq!(front.hang_up(), Some(0));
    }
}

#[test]
fn a_missing_engine_fails_the_handshake() {
    let scratch = Scratch::new();
    let mut front = FrontEnd::start(&scratch, &adapt_engine("chess", "xboard", "uci", &["./absent".into()]));
    assert_mentions(&front.ask("xboard\nprotover 2", "tellusererror"), "absent");
    assert_eq!(front.hang_up(), Some(1));
}

#[test]
fn a_plugin_describes_itself_for_info_before_or_after_the_command() {
    let (scratch, Some(engine)) = (Scratch::new(), scratch::engine("fairy-stockfish")) else { return };
    let call = ["adapt", "--game", "xiangqi", "--gui", "qianhong", "--engine", "ucci"];
    for rest in [["-info", "--", &engine], ["--", &engine, "-info"]] {
        let info = scratch.exits(0, &[&call[..], &rest].concat()).stdout;
        assert!(info.starts_with("QHPLUGIN V1.3\n") && info.ends_with("\nENDINFO\n"), "{info}");
        assert_mentions(&info, "\nLEVELS 10\n1 - depth 1\n");
    }
}

#[test]
fn protocols_that_do_not_share_the_game_are_a_wrong_call() {
    for (call, why) in [
        ("--game chess --engine ucci --gui uci -- engine", "UCCI does not play"),
        ("--game chess --bot a.js --gui qianhong", "Qianhong does not play"),
        ("--game alkkagi --bot a.js --gui uci", "no engine protocol plays"),
        ("--game chess --bot a.js --gui uci -info", "--gui qianhong"),
        ("--game chess --engine uci --gui xboard", "COMMAND"),
    ] {
        let arguments: Vec<&str> = ["adapt"].into_iter().chain(call.split(' ')).collect();
        assert_mentions(&Scratch::new().exits(2, &arguments).stderr, why);
    }
}
