//! A bot that misbehaves loses that one game, the result says why, and the league goes on.

use serde_json::{Value, json};

use crate::scratch::{PASS, RUNTIMES, Scratch, assert_mentions, bot, column, players, sim};

/// Short, for the bots that are meant to run out of it.
const SHORT_MS: u32 = 500;

/// Long, so that a slow machine still meets the other limit first.
const LONG_MS: u32 = 60_000;

/// Plays a bot that does `misdeed`, on line 2, only as A. Returns that game, once the next has gone well.
fn forfeited_game(misdeed: &str, runtime: &str, limit_ms: u32) -> Value {
    let scratch = Scratch::new();
    scratch.write("bad.js", bot(&format!("if (input.playerId === 'A') {{ {misdeed} }}")));
    let entrants = format!("{}runtime = '{runtime}'\n{}", players(&["bad.js"]), players(&["Measured"]));
    scratch.write("league.toml", format!("game = 'alkkagi'\nconcurrency = 1\nmove_time_ms = {limit_ms}\n{entrants}"));
    let games = &scratch.run_league()["games"];
    assert_eq!(games[1]["reason"], "wipeout", "{runtime}: the game after {misdeed}");
    let game = scratch.show(&games[0]);
    assert_eq!([&game["result"], &game["forfeit"]["player"]], ["second", "A"], "{runtime}: {misdeed}");
    game
}

#[track_caller]
fn assert_verdict(game: &Value, reason: &str, cause: &str) {
    assert_eq!(game["reason"], reason, "{}", game["detail"]);
    assert_mentions(game["detail"].as_str().unwrap(), cause);
}

#[test]
fn an_endless_loop_runs_out_of_time_even_inside_a_try() {
    for runtime in RUNTIMES {
        for misdeed in ["while (true) {}", "for (;;) { try { while (true) {} } catch {} }"] {
            assert_verdict(&forfeited_game(misdeed, runtime, SHORT_MS), "timeout", "time limit of 500 ms");
        }
    }
}

#[test]
fn a_timeout_names_the_loop_and_not_the_last_call_before_it() {
    for (misdeed, line) in [("while (true) {}", 2), ("Math.abs(1);\n\nlet n = 0;\nfor (;;) n++;", 5)] {
        for runtime in RUNTIMES {
            let game = forfeited_game(misdeed, runtime, SHORT_MS);
            assert_verdict(&game, "timeout", &format!("(near line {line})"));
            assert_eq!(game["forfeit"]["line"], line);
        }
    }
}

#[test]
fn a_bot_stuck_inside_a_built_in_is_stopped() {
    let backtracking = "/(a+)+$/.test('a'.repeat(60) + '!');";
    for (runtime, misdeed) in [
        ("quickjs", "new Array(2 ** 32 - 1).join('');"),
        ("quickjs", "for (;;) (3n ** 500000n).toString();"),
        ("quickjs", backtracking),
        ("node", "(3n ** 199999999n).toString();"),
        ("node", backtracking),
    ] {
        assert_verdict(&forfeited_game(misdeed, runtime, SHORT_MS), "timeout", "time limit");
    }
}

#[test]
fn a_number_too_large_for_the_engine_forfeits_with_its_line() {
    assert_verdict(&forfeited_game("3n ** 9999999n;", "quickjs", LONG_MS), "crash", "too large to allocate (line 2)");
}

#[test]
fn endless_recursion_forfeits_with_its_line() {
    for runtime in RUNTIMES {
        let game = forfeited_game("const dive = (n) => dive(n + 1) + 1; dive(0);", runtime, LONG_MS);
        assert_verdict(&game, "crash", "overflowed its stack, as endless recursion does (line 2)");
    }
}

#[test]
fn eating_memory_forfeits_even_if_the_bot_catches_the_error() {
    for runtime in RUNTIMES {
        for bite in
            ["hoard.push(new Array(1e6).fill(1.5));", "try { hoard.push(new Uint8Array(1e7).fill(1)); } catch {}"]
        {
            let game = forfeited_game(&format!("const hoard = []; for (;;) {{ {bite} }}"), runtime, LONG_MS);
            assert_verdict(&game, "crash", "ran out of memory: the limit is 256 MB");
            assert_eq!(game["forfeit"]["line"], if runtime == "node" { Value::Null } else { json!(2) });
        }
    }
}

#[test]
fn flooding_the_log_forfeits_and_keeps_only_its_start() {
    for runtime in RUNTIMES {
        for misdeed in ["for (;;) console.log('x'.repeat(1000));", "for (;;) console.log();"] {
            let game = forfeited_game(misdeed, runtime, LONG_MS);
            assert_verdict(&game, "restriction", "flooded its log");
            assert_eq!(game["forfeit"]["line"], 2);
            assert!(game["forfeit"]["log"].to_string().len() < 20_000);
        }
    }
}

#[test]
fn throwing_forfeits_with_the_message_the_line_and_the_log() {
    for runtime in RUNTIMES {
        let game = forfeited_game("console.log('so far');\nthrow new RangeError('no plan');", runtime, LONG_MS);
        assert_verdict(&game, "crash", "bad forfeits on turn 1: it threw RangeError: no plan (line 3).");
        assert_eq!(game["forfeit"]["log"], json!(["so far"]));
        assert_verdict(&forfeited_game("throw null;", runtime, LONG_MS), "crash", "it threw null");
    }
}

#[test]
fn anything_but_a_plain_object_forfeits() {
    let promise = format!("Promise.resolve({PASS})");
    for runtime in RUNTIMES {
        for (answer, kind) in [
            ("'A1'", "a string"),
            ("7", "a number"),
            ("['A1', 0, 1]", "an array"),
            ("null", "null"),
            ("undefined", "undefined"),
            (&promise, "a Promise"),
        ] {
            let game = forfeited_game(&format!("return {answer};"), runtime, LONG_MS);
            assert_verdict(&game, "illegal-move", &format!("decide returned {kind},"));
        }
    }
}

#[test]
fn an_illegal_shot_forfeits_and_names_the_key() {
    for runtime in RUNTIMES {
        for (change, cause) in [
            ("angle: NaN", "angle is NaN"),
            ("angle: -1", "angle is -1, outside 0 to 360"),
            ("power: Infinity", "power is Infinity"),
            ("power: '1'", "power is \"1\", not a number"),
            ("power: undefined", "power is missing"),
            ("stoneId: 'B1'", "not one of A's live stones"),
        ] {
            let game = forfeited_game(&format!("return {{ ...{PASS}, {change} }};"), runtime, LONG_MS);
            assert_verdict(&game, "illegal-move", cause);
        }
    }
}

#[test]
fn a_bot_that_cannot_be_loaded_forfeits_before_its_first_turn() {
    for runtime in RUNTIMES {
        for (source, reason, cause) in [
            (bot("let = = 1;"), "crash", "(line 2)"),
            ("function decide() {}".into(), "crash", "does not export a function called decide"),
            (String::new(), "crash", "does not export"),
            (bot("") + "while (true) {}", "timeout", "time limit of 2000 ms"),
        ] {
            let game = sim(&source, runtime);
            assert_verdict(&game, reason, cause);
            assert_verdict(&game, reason, "mine forfeits before its first turn");
        }
    }
}

#[test]
fn a_game_clock_runs_down_over_the_turns() {
    let scratch = Scratch::new();
    scratch.write("slow.js", bot("for (const end = Date.now() + 400; Date.now() < end; );"));
    scratch.write_league("time_control = '0.5'", &["slow.js", "Rookie"]);
    let summary = scratch.run_league();
    assert_eq!(column(&summary["games"], "reason"), json!(["timeout", "timeout"]));
    assert_eq!(column(&summary["standings"], "points"), json!([2.0, 0.0]));
    assert_eq!(summary["standings"][0]["name"], "Rookie");
}
