//! What a bot may count on. Every rule holds under both runtimes.

use serde_json::{Value, json};

use crate::scratch::{PASS, RUNTIMES, Scratch, assert_mentions, bot, column, list, players, project_file, sim};

/// What `expression` comes to on a bot's first turn.
fn value_of(expression: &str, runtime: &str) -> Value {
    let game = sim(&bot(&format!("console.log(JSON.stringify({expression}));")), runtime);
    logged_json(&game, 0)
}

fn logged_json(game: &Value, turn: usize) -> Value {
    let line = game["turns"][turn]["log"][0].as_str().unwrap_or_else(|| panic!("{}", game["detail"]));
    serde_json::from_str(line).unwrap()
}

/// A league of `source` against Rookie: its games, with their turns.
fn league_games(settings: &str, source: &str, runtime: &str) -> Vec<Value> {
    let scratch = Scratch::new();
    scratch.write("mine.js", source);
    let entrants = format!("{}runtime = '{runtime}'\n{}", players(&["mine.js"]), players(&["Rookie"]));
    scratch.write("league.toml", format!("game = 'alkkagi'\nconcurrency = 1\n{settings}\n{entrants}"));
    list(&scratch.run_league()["games"]).iter().map(|game| scratch.show(game)).collect()
}

#[test]
fn the_input_has_the_shape_of_the_contract() {
    for runtime in RUNTIMES {
        let games = league_games("stone_count = 2", &bot("console.log(JSON.stringify(input));"), runtime);
        let stones = |range: std::ops::Range<usize>| {
            let mut stones = list(&games[0]["start"])[range].to_vec();
            stones.iter_mut().for_each(|stone| stone["alive"] = true.into());
            stones
        };
        let state = json!({
            "turn": 0, "stoneCount": 2, "myStones": stones(0..2), "opponentStones": stones(2..4),
            "board": { "width": 100, "height": 100, "stoneRadius": 2.3 },
            "physics": {
                "collisionModel": "equal-mass-normal-impulse", "shotSpeed": 3.4,
                "powerToVelocity": "initialSpeed = power * shotSpeed", "maxInitialSpeed": 5.44,
                "maxHeadOnImpulse": 5.222, "restitution": 0.92, "friction": 0.955, "stopSpeed": 0.035,
                "maxSteps": 170, "subSteps": 8,
            },
            "legalPowerRange": [0, 1.6],
        });
        assert_eq!(logged_json(&games[0], 0), json!({ "game": "alkkagi", "playerId": "A", "turn": 0, "state": state }));
        let as_b = logged_json(&games[1], 1);
        assert_eq!([&as_b["playerId"], &as_b["state"]["myStones"][0]["owner"]], ["B", "B"]);
        assert_eq!([&as_b["turn"], &as_b["state"]["turn"]], [1, 1]);
    }
}

#[test]
fn changing_the_input_changes_nothing() {
    let vandal = format!(
        "export function decide(input) {{
            console.log(JSON.stringify(input));
            const action = {PASS};
            input.state.myStones[0].x = -50;
            input.state.opponentStones.length = input.state.board.width = input.state.physics.friction = 0;
            return action;
        }}"
    );
    for runtime in RUNTIMES {
        let polite = sim(&bot("console.log(JSON.stringify(input));"), runtime);
        assert_eq!(polite["reason"], "wipeout");
        assert_eq!(column(&sim(&vandal, runtime)["turns"], "log"), column(&polite["turns"], "log"));
    }
}

#[test]
fn extra_keys_are_ignored_whatever_they_hold() {
    let source = bot(&format!(
        "const action = {{ ...{PASS}, big: 1n, toJSON() {{ throw 1; }}, get trap() {{ throw 2; }} }};
         action.self = action;
         return action;"
    ));
    for runtime in RUNTIMES {
        assert_eq!(sim(&source, runtime)["turns"][0]["action"], json!({ "stoneId": "A1", "angle": 0.0, "power": 0.0 }));
    }
}

#[test]
fn module_variables_and_changed_built_ins_last_for_one_game() {
    let source = bot("Math.calls = (Math.calls ?? 0) + 1; console.log(++calls, Math.calls);") + "let calls = 0;";
    for runtime in RUNTIMES {
        let games = league_games("games_per_pair = 3\nmax_turns = 4", &source, runtime);
        for (game, first_turn) in games.iter().zip([0, 1, 0]) {
            let logs = [first_turn, first_turn + 2].map(|turn| &game["turns"][turn]["log"][0]);
            assert_eq!(logs, ["1 1", "2 2"], "{runtime}");
        }
    }
}

#[test]
fn math_random_follows_the_seed_and_the_side() {
    let scratch = Scratch::new();
    scratch.write("dice.js", bot("console.log(Math.random());"));
    let rolls = |seed, runtime| {
        let game =
            scratch.json(&["sim", "--bot-a", "dice.js", "--bot-b", "dice.js", "--seed", seed, "--runtime", runtime]);
        (0..60).map(|turn| logged_json(&game, turn).as_f64().unwrap()).collect::<Vec<_>>()
    };
    let mut first = rolls("1", "quickjs");
    assert_eq!(first, rolls("1", "node"));
    assert_ne!(first, rolls("2", "quickjs"));
    first.sort_by(f64::total_cmp);
    assert!(first.windows(2).all(|pair| pair[0] < pair[1]) && first[0] >= 0.0 && first[59] < 1.0, "{first:?}");
}

#[test]
fn date_now_is_the_real_time() {
    let now = || std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    for runtime in RUNTIMES {
        let before = now();
        let seen = value_of("Date.now()", runtime).as_u64().unwrap();
        assert!((before - 1000..now() + 1000).contains(&seen), "{runtime}: {seen}");
    }
}

#[test]
fn structured_clone_copies_deeply() {
    let expression = "(() => {
        const original = { list: [{ x: 1 }], map: new Map([[1, new Set([2])]]), floats: new Float64Array([0.5]) };
        original.self = original;
        const copy = structuredClone(original);
        original.list[0].x = original.floats[0] = 9;
        original.map.get(1).clear();
        return [copy.list[0].x, [...copy.map.get(1)], copy.floats[0], copy.self === copy];
    })()";
    for runtime in RUNTIMES {
        assert_eq!(value_of(expression, runtime), json!([1, [2], 0.5, true]));
    }
}

#[test]
fn no_banned_name_exists() {
    let names = "fetch XMLHttpRequest WebSocket EventSource eval Function require process globalThis window document";
    let kinds: Vec<String> = names.split(' ').map(|name| format!("typeof {name}")).collect();
    for runtime in RUNTIMES {
        assert_eq!(value_of(&format!("[{}]", kinds.join(", ")), runtime), json!(vec!["undefined"; kinds.len()]));
    }
}

#[test]
fn using_what_is_banned_forfeits_and_says_so() {
    for runtime in RUNTIMES {
        for source in [
            bot("eval('1');"),
            bot("input.constructor.constructor('return 1')();"),
            bot("(async () => {}).constructor('return 1');"),
            format!("import helper from './helper.js';\n{}", bot("helper();")),
        ] {
            let game = sim(&source, runtime);
            assert_eq!([&game["result"], &game["reason"]], ["second", "crash"], "{runtime}: {source}");
            assert_mentions(game["detail"].as_str().unwrap(), "is banned");
        }
    }
}

#[test]
fn simulate_foretells_the_state_that_the_opponent_gets() {
    let scratch = Scratch::new();
    scratch.write(
        "seer.js",
        bot("const [stone] = input.state.myStones, [target] = input.state.opponentStones;
             const angle = (Math.atan2(target.y - stone.y, target.x - stone.x) * 180 / Math.PI + 360) % 360;
             const shot = { stoneId: stone.id, angle, power: 1.6 };
             console.log(JSON.stringify({ now: input.state, next: arena.simulate(input.state, shot) }));
             return shot;"),
    );
    for runtime in RUNTIMES {
        let game = scratch.json(&["sim", "--bot-a", "seer.js", "--bot-b", "seer.js", "--runtime", runtime]);
        let last = list(&game["turns"]).len() - 1;
        for turn in 0..last {
            let foretold = &logged_json(&game, turn)["next"];
            let seen = &logged_json(&game, turn + 1)["now"];
            assert_eq!(
                [&foretold["myStones"], &foretold["opponentStones"]],
                [&seen["opponentStones"], &seen["myStones"]]
            );
            assert_eq!((foretold.get("result"), &foretold["turn"]), (Some(&Value::Null), &seen["turn"]));
        }
        let mover_won = game["result"] == ["first", "second"][last % 2];
        let result = if game["result"] == "draw" {
            "draw"
        } else if mover_won {
            "win"
        } else {
            "loss"
        };
        assert_eq!(logged_json(&game, last)["next"]["result"], result);
    }
}

#[test]
fn simulate_throws_a_catchable_error_at_a_bad_shot() {
    let expression = "(() => { try { arena.simulate(input.state, { stoneId: 'B1', angle: 0, power: 2 }); }
                               catch (error) { return error.message; } })()";
    for runtime in RUNTIMES {
        assert_eq!(value_of(expression, runtime), "arena.simulate: power is 2, outside 0 to 1.6");
    }
}

#[test]
fn the_bot_brawl_preset_leaves_simulate_out() {
    let source = bot("console.log(typeof arena); arena.simulate();");
    for runtime in RUNTIMES {
        let game = &league_games("preset = 'bot-brawl'", &source, runtime)[0];
        assert_eq!(game["forfeit"]["log"], json!(["undefined"]));
        assert_mentions(game["detail"].as_str().unwrap(), "which this league does not offer (line 2)");
    }
}

#[test]
fn each_turn_keeps_its_own_log() {
    let source = bot("console.log('turn', input.turn); console.log({ list: [1, '알'] }, null);");
    for runtime in RUNTIMES {
        let game = sim(&source, runtime);
        for turn in [0, 2] {
            assert_eq!(game["turns"][turn]["log"], json!([format!("turn {turn}"), "{ list: [1, \"알\"] } null"]));
        }
    }
}

#[test]
fn a_long_log_is_cut_and_costs_nothing() {
    for runtime in RUNTIMES {
        let game = sim(&bot("for (let i = 0; i < 1000; i++) console.log('x'.repeat(100));"), runtime);
        let log = &game["turns"][0]["log"];
        assert_eq!(game["reason"], "wipeout");
        assert!((15_000..20_000).contains(&log.to_string().len()));
        assert_mentions(list(log).last().unwrap().as_str().unwrap(), "not kept");
    }
}

#[test]
fn a_seed_gives_the_same_game_under_both_runtimes() {
    let scratch = Scratch::new();
    let [a, b] = ["scatter", "cutter"].map(|name| project_file(&format!("bots/alkkagi/{name}.js")));
    for seed in ["1", "2", "3"] {
        let [quickjs, node] = RUNTIMES.map(|runtime| {
            let game = scratch.json(&["sim", "--bot-a", &a, "--bot-b", &b, "--seed", seed, "--runtime", runtime]);
            (column(&game["turns"], "action"), game["detail"].clone())
        });
        assert_eq!(quickjs, node, "seed {seed}");
    }
}

#[test]
fn garbage_is_collected_before_a_bot_is_charged() {
    let small_blocks = "const root = { leaves: [] };
        for (let i = 0; i < 1700; i++) root.leaves.push({ root, bytes: new Uint8Array(1 << 17).fill(1) });";
    let large_blocks =
        "for (let i = 0; i < 2; i++) { const node = { bytes: new Uint8Array(230e6).fill(1) }; node.self = node; }";
    let much_is_kept = "kept ??= new Uint8Array(200e6).fill(1);
        for (let i = 0; i < 300; i++) { const node = { bytes: new Uint8Array(1e6).fill(1) }; node.self = node; }";
    for runtime in RUNTIMES {
        for body in [small_blocks, large_blocks, much_is_kept] {
            let settings = "games_per_pair = 1\nmax_turns = 8\nmove_time_ms = 60000";
            let game = &league_games(settings, &(bot(body) + "let kept;"), runtime)[0];
            assert_eq!(game["reason"], "turn-limit", "{runtime}: {body}: {}", game["detail"]);
        }
    }
}

#[test]
fn memory_that_is_still_held_counts_when_the_turn_ends() {
    let game = sim(&(bot("kept = [new Uint8Array(200e6), new Uint8Array(100e6)];") + "let kept;"), "quickjs");
    assert_mentions(game["detail"].as_str().unwrap(), "on turn 1: it ran out of memory");
}

#[test]
fn performance_now_counts_milliseconds() {
    let expression = "(() => {
        const before = performance.now(), date = Date.now();
        while (Date.now() < date + 30);
        return [before, performance.now() - before, Date.now() - date];
    })()";
    for runtime in RUNTIMES {
        let [before, passed, by_date] = serde_json::from_value::<[f64; 3]>(value_of(expression, runtime)).unwrap();
        assert!(before >= 0.0 && passed > 28.0 && passed < by_date * 500.0, "{runtime}: {before} {passed} {by_date}");
    }
}

#[test]
fn every_method_of_the_console_works() {
    let source = bot("console.assert(true, 'unseen'); console.assert(0, 'no', 1);
        console.group('outer'); console.count(); console.count(); console.groupEnd();
        console.countReset(); console.count(); console.table([{ x: 1 }, 'two']); console.dir({ y: 2 }, { depth: 1 });
        for (const name of ['clear', 'profile', 'profileEnd', 'timeStamp', 'groupCollapsed', 'groupEnd']) console[name]();
        console.trace('here'); console.time('t'); console.timeEnd('t'); console.timeLog('t');");
    for runtime in RUNTIMES {
        let mut log = list(&sim(&source, runtime)["turns"][0]["log"]).to_vec();
        let timed = log.remove(9);
        assert!(timed.as_str().is_some_and(|line| line.starts_with("t: ") && line.ends_with(" ms")), "{timed}");
        let expected = "Assertion failed: no 1|outer|  default: 1|  default: 2|default: 1|0: { x: 1 }|1: two|{ y: 2 }|\
                        Trace: here|No timer is called t";
        assert_eq!(log, expected.split('|').collect::<Vec<_>>(), "{runtime}");
    }
}

#[test]
fn an_error_names_what_was_called() {
    for runtime in RUNTIMES {
        for (body, name) in [
            ("console.shout('Å');", "console.shout"),
            ("performance.mark();", "performance.mark"),
            ("const size = Math.abs(Math.clamp(input.turn, 0, 1));", "Math.clamp"),
            ("const size = Math.clamp(Math.abs(input.turn));", "Math.clamp"),
            (
                "/* 알까기 */ const { state } = input; state.myStones.sortBy((stone) => stone.x);",
                "state.myStones.sortBy",
            ),
            ("const aim = 3;\nif (input) aim(\ninput,\n{ hard: true });", "aim"),
            ("const { state } = input; const far = 1 + state.farthest();", "state.farthest"),
        ] {
            let game = sim(&bot(body), runtime);
            assert_mentions(game["detail"].as_str().unwrap(), &format!("TypeError: {name} is not a function"));
        }
    }
}

#[test]
fn a_bot_may_declare_the_names_of_globals() {
    let source = "#!/usr/bin/env node\n".to_owned() + &bot("console.log(NaN, Infinity, performance);");
    for runtime in RUNTIMES {
        let game = sim(&format!("{source}const NaN = 1, performance = 2;"), runtime);
        assert_eq!(game["turns"][0]["log"], json!(["1 Infinity 2"]), "{runtime}");
    }
}
