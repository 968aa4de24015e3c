//! Engines are treated to the letter of their protocol. The engines here are shell scripts that note what they hear.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_mentions, column, list};

/// Sets `move` and `reply` to the next two moves of a game of chess, after `$plies` single moves.
const NEXT_MOVES: &str =
    "next() { set -- e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 d7d6 b1c3 g8f6; shift $plies; move=$1; reply=$2; }";

/// Each line that it hears goes into a file, and then to the first of `cases` that fits.
fn script(cases: &str) -> String {
    format!("{NEXT_MOVES}\nwhile read -r line; do echo \"$line\" >> \"$0.heard\"; case $line in\n{cases}\nesac; done\n")
}

/// `cases` come before the usual ones.
fn uci(cases: &str) -> String {
    script(&format!(
        "{cases}\nuci) echo uciok;;\nisready) echo readyok;;\n\
         position?startpos*) set -- $line; plies=$(($# > 2 ? $# - 3 : 0)); next;;\n\
         go*) echo bestmove $move;;\nquit) exit;;"
    ))
}

fn xboard(features: &str, cases: &str) -> String {
    script(&format!(
        "{cases}\nprotover*) echo feature usermove=1 {features} done=1;;\nnew) plies=0; playing=;;\nforce) playing=;;\n\
         usermove*|go) [ \"$line\" = go ] && playing=1 || plies=$((plies + 1))\n\
         if [ $playing ]; then next; [ $offers ] && echo offer draw; echo move $move; plies=$((plies + 1)); fi;;\n\
         quit) exit;;"
    ))
}

/// A league of Odd, who has the first side first, against a plain UCI engine.
fn write_league(scratch: &Scratch, settings: &str, protocol: &str, odd: &str, keys: &str) {
    scratch.write("odd.sh", odd);
    scratch.write("plain.sh", uci(""));
    scratch.write(
        "league.toml",
        format!(
            "game = 'chess'\nconcurrency = 1\nmargin_ms = 600000\n{settings}\n\
             [[players]]\nname = 'Odd'\ncommand = 'sh odd.sh'\nprotocol = '{protocol}'\n{keys}\n\
             [[players]]\nname = 'Plain'\ncommand = 'sh plain.sh'\nprotocol = 'uci'\n"
        ),
    );
}

fn heard(scratch: &Scratch, engine: &str, starts: &[&str]) -> Vec<String> {
    let text = std::fs::read_to_string(scratch.path(&format!("{engine}.sh.heard"))).unwrap();
    text.lines().filter(|line| starts.iter().any(|start| line.starts_with(start))).map(str::to_owned).collect()
}

/// `match` between `odd.sh` and `plain.sh`. `odd` and `flags` are split at spaces.
fn play_match(scratch: &Scratch, odd: &str, flags: &str) -> Value {
    let line = format!(
        "match -engine name=Odd cmd=sh arg=odd.sh {odd} -engine name=Plain cmd=sh arg=plain.sh \
         -each timemargin=600000 -rounds 1 -games 1 {flags}"
    );
    scratch.json(&line.split_whitespace().collect::<Vec<_>>())["games"][0].clone()
}

fn logs(game: &Value) -> Vec<&str> {
    let logs = list(&game["turns"]).iter().filter_map(|turn| turn["log"].as_array());
    logs.flatten().filter_map(Value::as_str).collect()
}

#[test]
fn a_nobestmove_for_a_stop_that_crossed_the_move_costs_no_game() {
    let scratch = Scratch::new();
    // Its pondering ends just as `stop` arrives, and its answer to that comes as late as it can.
    let red = "ucci) echo ucciok;;\ngo?ponder*) ;;\nstop) echo bestmove h0g2; late=nobestmove;;\n\
               go*) echo $late; echo bestmove ${move:-h2e2 ponder h9g7}; move=b0c2;;\nquit) exit;;";
    scratch.write("red.sh", script(red));
    scratch.write("black.sh", script("ucci) echo ucciok;;\ngo*) echo bestmove b9c7;;\nquit) exit;;"));
    let player = |name: &str| {
        format!(
            "[[players]]\nname = '{name}'\ncommand = 'sh {name}.sh'\nprotocol = 'ucci'\n\
             rank_base = 0\npiece_letters = 'NB'\ntime_unit = 'seconds'\n"
        )
    };
    let settings = "game = 'xiangqi'\ngames_per_pair = 1\nmax_turns = 3\nponder = true\ntime_control = '600'";
    scratch.write("league.toml", format!("{settings}\n{}{}", player("red"), player("black")));
    assert_eq!(scratch.run_league()["games"][0]["reason"], "turn-limit");
    assert_eq!(heard(&scratch, "red", &["stop"]).len(), 1);
}

#[test]
fn an_openings_moves_count_in_the_period_and_a_positions_move_number_does_not() {
    let moves_to_go = |file: &str, opening: &str| {
        let scratch = Scratch::new();
        let engine = uci("position?fen*moves*) move=e7e5;;\nposition?fen*) move=e2e4;;");
        scratch.write("odd.sh", &engine);
        scratch.write("plain.sh", &engine);
        scratch.write(file, opening);
        let format = &file[file.len() - 3..];
        let moves = if format == "pgn" { 4 } else { 1 };
        play_match(&scratch, "", &format!("-each tc=3/600 -maxmoves {moves} -openings file={file} format={format}"));
        ["odd", "plain"].map(|name| {
            heard(&scratch, name, &["go"]).iter().map(|go| go.rsplit(' ').next().unwrap()).collect::<Vec<_>>().join(" ")
        })
    };
    assert_eq!(moves_to_go("book.pgn", "[Result \"*\"]\n\n1. e4 e5 2. Nf3 *\n"), ["1 3", "2 1 3"]);
    assert_eq!(moves_to_go("book.epd", "r3k3/4p3/8/8/8/8/4P3/R3K3 w - - 0 8\n"), ["3", "3"]);
}

#[test]
fn an_answer_to_go_ponder_is_a_warning_and_play_goes_on() {
    let scratch = Scratch::new();
    let eager =
        uci("go?ponder*) echo bestmove $move; echo done > pondered;;\ngo*) echo bestmove $move ponder $reply;;");
    write_league(&scratch, "games_per_pair = 1\nmax_turns = 5", "uci", &eager, "ponder = true");
    scratch
        .write("plain.sh", uci("go*) until [ -e pondered ]; do sleep 0.01; done; rm pondered; echo bestmove $move;;"));
    let game = scratch.show(&scratch.run_league()["games"][0]);
    assert_eq!(game["reason"], "turn-limit");
    assert_eq!(logs(&game).len(), 1);
    assert_mentions(logs(&game)[0], "Warning: it sent bestmove while pondering");
    let printed = scratch.exits(0, &["run", "league.toml", "--fresh"]).stderr;
    assert_eq!(printed.matches("Odd: it sent bestmove while pondering").count(), 1);
}

#[test]
fn an_xboard_engine_gets_memory_before_each_game_and_a_new_process_if_it_asks() {
    for (features, wanted) in [
        ("memory=1", "xboard|memory 32|new|result|memory 32|new|result|quit"),
        ("memory=1 reuse=0", "xboard|memory 32|new|result|quit|xboard|memory 32|new|result|quit"),
    ] {
        let scratch = Scratch::new();
        write_league(&scratch, "games_per_pair = 2\nmax_turns = 4\nhash_mb = 32", "xboard", &xboard(features, ""), "");
        assert_eq!(column(&scratch.run_league()["games"], "reason"), json!(["turn-limit", "turn-limit"]));
        // Two processes may write to the file at once.
        let mut lines = heard(&scratch, "odd", &["xboard", "memory", "new", "result", "quit"]);
        lines.iter_mut().filter(|line| line.starts_with("result")).for_each(|line| line.truncate("result".len()));
        lines.sort();
        let mut wanted: Vec<&str> = wanted.split('|').collect();
        wanted.sort();
        assert_eq!(lines, wanted, "{features}");
    }
}

#[test]
fn a_bound_neither_resigns_nor_draws() {
    let resign = "resign = { move_count = 1, score = 500 }";
    let draw = "draw = { move_number = 0, move_count = 1, score = 10 }";
    for (rule, score, reason) in [
        (resign, "cp -700", "adjudication"),
        (resign, "cp -700 upperbound", "turn-limit"),
        (resign, "mate -2 lowerbound", "turn-limit"),
        (draw, "cp 3", "adjudication"),
        (draw, "cp 3 lowerbound", "turn-limit"),
    ] {
        let scratch = Scratch::new();
        let engine =
            uci(&format!("go*) echo info depth 1 score cp 0; echo info depth 2 score {score}; echo bestmove $move;;"));
        write_league(&scratch, &format!("games_per_pair = 1\nmax_turns = 7\n{rule}"), "uci", &engine, "");
        scratch.write("plain.sh", engine);
        assert_eq!(scratch.run_league()["games"][0]["reason"], reason, "{score}");
    }
}

#[test]
fn an_engine_saves_after_quit_while_the_next_game_is_played_and_after_the_last() {
    let scratch = Scratch::new();
    // The first process can finish only once the second has started. Each writes more than a pipe holds.
    let saves = "new) echo >> games; plies=0;;\n\
                 quit) until [ $(wc -l < games) -ge 2 ]; do sleep 0.01; done\n\
                 sleep 0.5; head -c 200000 /dev/zero; echo saved >> learnt; exit;;";
    write_league(&scratch, "games_per_pair = 2\nmax_turns = 2", "xboard", &xboard("reuse=0", saves), "");
    scratch.run_league();
    assert_eq!(std::fs::read_to_string(scratch.path("learnt")).unwrap(), "saved\nsaved\n");
}

#[test]
fn options_are_sent_as_the_user_set_them_and_a_missing_one_gets_a_warning() {
    let scratch = Scratch::new();
    let offers = "uci) for option in 'Hash type spin' 'Threads type spin' 'Zeal type spin' 'Ponder type check' \
                  'Forget type button' 'Begin type button' 'UCI_Chess960 type check'; do echo option name $option; done; echo uciok;;";
    let options = "options = { Zeal = 3, Hash = 8, Forget = false, Ponder = true, Threads = 2, Begin = true, \
                   OwnBook = false, UCI_Chess960 = true }";
    write_league(&scratch, "games_per_pair = 1\nmax_turns = 2", "uci", &uci(offers), options);
    let game = scratch.show(&scratch.run_league()["games"][0]);
    assert_eq!(
        heard(&scratch, "odd", &["setoption"]).join("|").replace("setoption name ", ""),
        "Zeal value 3|Threads value 2|Hash value 8|Ponder value true|Begin"
    );
    assert_eq!(
        logs(&game),
        [
            "Warning: it has no option \"OwnBook\", so it plays without OwnBook = false.",
            "Warning: this game needs UCI_Chess960 = false, so UCI_Chess960 = true is not sent."
        ]
    );
}

#[test]
fn an_engine_that_is_slow_to_greet_or_to_move_is_added_with_all_that_it_can_do() {
    let scratch = Scratch::new();
    // It also speaks XBoard, at once, and there it knows only chess.
    let slow = "uci) echo Banner; [ -e warm ] || sleep 4; touch warm\n\
                echo option name UCI_Variant type combo default chess var chess var xiangqi; echo uciok;;\n\
                protover*) echo feature variants=normal done=1;;\n\
                go*) echo bestmove c8d6;;";
    scratch.write("slow.sh", uci(slow));
    let add = |file: &str| scratch.exits(0, &["bots", "add", "--json", "--", "sh", file]).json();
    let added = add("slow.sh");
    assert_eq!(column(&added, "game"), json!(["xiangqi", "chess"]));
    assert_eq!(column(&added, "kind"), json!(["engine (uci)", "engine (uci)"]));

    // It names no game, so only its move shows what it plays.
    scratch.write("loading.sh", uci("go*) sleep 3; echo bestmove c7d5;;"));
    assert_eq!(column(&add("loading.sh"), "game"), json!(["xiangqi"]));

    let features = "uci|ucci) echo \"Error (unknown command): $line\";;\n\
                    xboard) echo Banner; sleep 4;;";
    scratch.write("late.sh", xboard("variants=normal myname=Late", features));
    assert_eq!(column(&add("late.sh"), "name"), json!(["Late"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_low_soft_limit_of_open_files_is_raised() {
    let scratch = Scratch::new();
    // A table keeps all eight alive, with three pipes each.
    scratch.write("plain.sh", uci(""));
    let players: String = (1..=8)
        .map(|name| format!("[[players]]\nname = 'P{name}'\ncommand = 'sh plain.sh'\nprotocol = 'uci'\n"))
        .collect();
    let settings = "game = 'chess'\ngames_per_pair = 1\nconcurrency = 1\nmax_turns = 1\nmargin_ms = 600000";
    scratch.write("league.toml", format!("{settings}\n{players}"));
    let printed = crate::scratch::exits(0, scratch.shell(&[], "ulimit -Sn 24; ringside run league.toml --json"));
    assert_eq!(column(&printed.json()["games"], "reason"), json!(vec!["turn-limit"; 28]));
    assert!(!printed.stderr.contains("open files"), "{}", printed.stderr);
}

#[test]
fn a_draw_offer_lapses_when_the_opponents_book_moves() {
    let scratch = Scratch::new();
    scratch.write("odd.sh", format!("offers=1\n{}", xboard("", "")));
    scratch.write("plain.sh", uci(""));
    // One entry of a Polyglot book: after 1. e4, play e7e5.
    let e7e5: u16 = 4 | 4 << 3 | 4 << 6 | 6 << 9;
    scratch.write(
        "e5.bin",
        [&0x823c_9b50_fd11_4196_u64.to_be_bytes()[..], &e7e5.to_be_bytes(), &[0, 1, 0, 0, 0, 0]].concat(),
    );
    let game = play_match(&scratch, "proto=xboard", "-each tc=600 book=e5.bin -maxmoves 3");
    assert_eq!((&game["reason"], &game["plies"]), (&json!("adjudication"), &json!(6)));
    assert_eq!(heard(&scratch, "plain", &["go"]).len(), 2);
    assert_eq!(heard(&scratch, "odd", &["draw"]).len(), 0);
}
