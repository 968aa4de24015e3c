//! Bots in TypeScript and in several files: building, bundling and following them.

use serde_json::{Value, json};

use crate::scratch::*;

/// With the example bot in the folder `cuts`.
fn with_example() -> Scratch {
    let scratch = Scratch::new();
    for file in ["bot.ts", "aim.ts", "judge.ts"] {
        scratch.write(
            &format!("cuts/{file}"),
            std::fs::read(project_file(&format!("examples/typescript/{file}"))).unwrap(),
        );
    }
    scratch
}

fn read(scratch: &Scratch, name: &str) -> String {
    std::fs::read_to_string(scratch.path(name)).unwrap()
}

fn append(scratch: &Scratch, name: &str, text: &str) {
    scratch.write(name, read(scratch, name) + text);
}

/// The actions of each game of a league against Measured.
fn moves(scratch: &Scratch, settings: &str, script: &str) -> Vec<Value> {
    let players = format!("[[players]]\nscript = '{script}'\n{}", players(&["Measured"]));
    scratch.write(
        "league.toml",
        format!("name = '{script}'\ngame = 'alkkagi'\nseed = 5\ngames_per_pair = 2\n{settings}\n{players}"),
    );
    let summary = scratch.json(&["run", "league.toml", "--fresh"]);
    let games = list(&summary["games"]).iter().map(|game| scratch.show(game));
    games
        .inspect(|game| assert!(game.get("forfeit").is_none(), "{game}"))
        .map(|game| column(&game["turns"], "action"))
        .collect()
}

#[test]
fn a_typescript_bot_of_three_files_is_bundled_passes_the_sites_check_and_plays_the_same_moves() {
    let scratch = with_example();
    assert_mentions(&scratch.exits(1, &["check", "cuts", "--preset", "bot-brawl"]).stdout, "bot.ts, line 8");
    assert_eq!(scratch.json(&["bots", "bundle", "cuts/bot.ts", "--out", "site.js"])["simulate"], true);
    let bundle = read(&scratch, "site.js");
    assert!(bundle.contains("export function decide(") && bundle.contains("export const parameters = {"), "{bundle}");
    let report = scratch.json(&["check", "site.js", "--preset", "bot-brawl"]);
    assert!(list(&report["findings"]).iter().all(|finding| finding["severity"] == "passed"), "{report}");
    let own = moves(&scratch, "", "cuts");
    assert!(own.iter().all(|game| list(game).len() > 6));
    assert_eq!(moves(&scratch, "preset = 'bot-brawl'", "site.js"), own);
}

#[test]
fn the_bundled_simulate_agrees_with_the_arenas() {
    let scratch = Scratch::new();
    scratch.write("plain.js", std::fs::read(project_file("assets/script/alkkagi-simulate.js")).unwrap());
    let body = "let worst = 0, fallen = 0, shot;
        const stones = (state) => [...state.myStones, ...state.opponentStones];
        const rest = (state) => JSON.stringify(state, (key, value) => (key === 'x' || key === 'y' ? 0 : value));
        for (let count = 0; count < 30; count++) {
          const all = stones(input.state);
          shot = { stoneId: all[count % all.length].id, angle: Math.random() * 360, power: Math.random() * 1.6 };
          const ours = arena.simulate(input.state, shot), theirs = plain.simulate(input.state, shot);
          if (rest(ours) !== rest(theirs)) throw new Error(JSON.stringify(shot));
          stones(ours).forEach(({ x, y }, i) => (worst = Math.max(worst, Math.hypot(x - stones(theirs)[i].x, y - stones(theirs)[i].y))));
          fallen += all.length - stones(ours).length;
        }
        console.log(JSON.stringify([worst, fallen]));";
    scratch.write("both.js", format!("import {{ arena as plain }} from './plain.js';\n{}", bot(body)));
    let game = scratch.json(&[
        "sim",
        "--bot",
        "both.js",
        "--stone-count",
        "15",
        "--runtime",
        "node",
        "--move-time-ms",
        "60000",
    ]);
    assert!(game.get("forfeit").is_none(), "{}", game["detail"]);
    let logs = list(&game["turns"]).iter().step_by(2).filter_map(|turn| turn["log"][0].as_str());
    let figures: Vec<(f64, u32)> = logs.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(figures.iter().all(|&(worst, _)| worst < 1e-6), "{figures:?}");
    assert!(figures.iter().map(|&(_, fallen)| fallen).sum::<u32>() > 50, "{figures:?}");
}

#[test]
fn what_cannot_be_bundled_is_said_and_no_source_is_overwritten() {
    let scratch = with_example();
    scratch.write("search.js", bot("return arena.search(input.state)[0];"));
    scratch.write(
        "chess.js",
        "export const decide = ({ state }) => ({ move: arena.simulate(state).legalMoves[0] }); // chess",
    );
    for (source, out, said) in [
        ("search.js", "site.js", "line 2: `arena.search`"),
        ("chess.js", "site.js", "only for Alkkagi"),
        ("cuts", "cuts/aim.ts", "is a source file"),
    ] {
        assert_mentions(&scratch.exits(1, &["bots", "bundle", source, "--out", out]).stderr, said);
    }
    assert!(!scratch.path("site.js").exists() && read(&scratch, "cuts/aim.ts").contains("enum Cut"));
    let pawn = scratch.exits(0, &["bots", "bundle", &project_file("bots/chess/pawn.js"), "--game", "chess"]);
    assert_mentions(&pawn.stderr, "does not play Chess");
}

#[test]
fn a_crash_and_a_timeout_name_the_authors_files_and_lines_under_both_runtimes() {
    let scratch = Scratch::new();
    let entry = "import { aim as look } from '../lib/aim.js';\ntype Unused = 1;\nconst aim = 1;\n\
                 export function decide(input: any) {\n  const shot = look(aim);\n  return shot;\n}\n";
    scratch.write("src/bot.ts", entry);
    for runtime in RUNTIMES {
        for (trouble, reason) in [("throw new Error('no');", "crash"), ("for (;;) {}", "timeout")] {
            let helper = format!(
                "interface A {{\n  a: 1\n}}\nexport function aim(n: number) {{\n  Math.abs(n);\n  {trouble}\n}}\n"
            );
            scratch.write("lib/aim.ts", format!("\u{feff}{}", helper.replace('\n', "\r\n")));
            let limit = if reason == "crash" { "60000" } else { "300" };
            let game = scratch.json(&["sim", "--bot", "src/bot.ts", "--runtime", runtime, "--move-time-ms", limit]);
            assert_eq!(game["reason"], reason);
            // A worker that has no core in time cannot name its line.
            if reason == "timeout" && game["forfeit"]["line"].is_null() {
                continue;
            }
            let stack = json!([
                { "function": "aim", "file": "lib/aim.ts", "line": 6 },
                { "function": "decide", "file": "src/bot.ts", "line": 5 },
            ]);
            assert_eq!(game["forfeit"]["stack"], stack, "{runtime}");
            assert_mentions(game["detail"].as_str().unwrap(), "lib/aim.ts, line 6");
            assert_mentions(
                &scratch.exits(0, &["show", &game["id"].to_string()]).stdout,
                "in decide (src/bot.ts, line 5)",
            );
        }
    }
}

#[test]
fn check_names_the_file_and_line_of_what_is_banned_missing_or_too_deep() {
    let scratch = with_example();
    let judge = read(&scratch, "cuts/judge.ts");
    for (addition, file, line, said) in [
        ("fetch('x');".into(), "judge.ts", json!(9), "`fetch` is banned"),
        ("import './gone';".into(), "judge.ts", json!(9), "no file for \"./gone\""),
        (format!("let a = {};", "[".repeat(2_000_000)), "judge.ts", Value::Null, "nested too deeply"),
    ] {
        scratch.write("cuts/judge.ts", format!("{judge}{addition}"));
        let report = scratch.exits(1, &["check", "cuts", "--json"]).json();
        let fault = &report["findings"][0];
        assert_eq!([&fault["file"], &fault["line"]], [&json!(file), &line], "{report}");
        assert_mentions(fault["message"].as_str().unwrap(), said);
    }
}

#[test]
fn an_entry_may_be_a_folder_of_typescript_but_imports_nothing_outside_itself() {
    let scratch = Scratch::new();
    scratch.write("in/Ada/bot.ts", "export { decide } from './play';");
    scratch.write("in/Ada/play.ts", bot("const n: number = 1;"));
    scratch.write("in/Bo/bot.js", "export { decide } from '../Ada/play';");
    scratch.write("in/Cy.ts", "export { decide } from './Ada/play';");
    let printed = scratch.command(&["entries", "in", "--game", "alkkagi", "--json"]).output().unwrap();
    let table = &serde_json::from_slice::<Value>(&printed.stdout).unwrap()["entries"];
    assert_eq!(column(table, "ready"), json!([true, false, false]), "{table}");
    list(table)[1..].iter().for_each(|entry| assert_mentions(entry["why"].as_str().unwrap(), "outside the entry"));
}

#[test]
fn the_types_name_each_key_that_a_bot_is_given_in_each_game() {
    let scratch = Scratch::new();
    scratch.exits(0, &["bots", "types", "--out", "."]);
    let types = read(&scratch, "ringside.d.ts");
    scratch.write("keys.js", "export function decide(input) { console.log(JSON.stringify(input)); }");
    for game in ["alkkagi", "checkers", "xiangqi", "chess", "gomoku"] {
        scratch.write(
            "league.toml",
            format!("game = '{game}'\n[[players]]\nname = 'Twin'\nscript = 'keys.js'\n{}", players(&["keys.js"])),
        );
        let summary = scratch.json(&["run", "league.toml", "--fresh"]);
        let logged = scratch.show(&summary["games"][0])["forfeit"]["log"][0].clone();
        let input: Value = serde_json::from_str(logged.as_str().unwrap()).unwrap();
        let state = &input["state"];
        for object in [&input, state, &state["physics"], &state["myStones"][0], &state["clocks"], &state["recent"]] {
            for key in object.as_object().into_iter().flat_map(|object| object.keys()) {
                assert!(types.contains(&format!(" {key}:")) || types.contains(&format!(" {key}?:")), "{game}: {key}");
            }
        }
        assert_mentions(&types, &format!("InputOf<\"{game}\""));
    }
}

fn follow(scratch: &Scratch, arguments: &[&str]) -> (Value, Value) {
    let standing = scratch.json(&[&["bots", "follow"], arguments].concat());
    (standing["version"].clone(), standing["difference"].clone())
}

#[test]
fn a_command_that_uses_a_bot_takes_what_was_saved_and_tells_of_what_does_not_build() {
    let scratch = with_example();
    scratch.exits(0, &["bots", "add", "cuts"]);
    scratch.write_league("games_per_pair = 1", &["cuts", "Rookie"]);
    append(&scratch, "cuts/judge.ts", "console.log('the second');\n");
    let printed = scratch.exits(0, &["run", "league.toml", "--json"]);
    assert_mentions(&printed.stderr, "cuts is now at version 2");
    assert_mentions(&scratch.show(&printed.json()["games"][0]).to_string(), "the second");

    append(&scratch, "cuts/judge.ts", "let = = ;");
    assert_mentions(&scratch.exits(0, &["bots", "list"]).stderr, "judge.ts, line 10: syntax error");
    assert_eq!(follow(&scratch, &["cuts", "--keep", "library"]), (json!(2), Value::Null));
    assert!(
        read(&scratch, "cuts/judge.ts.1.bak").ends_with("let = = ;")
            && !read(&scratch, "cuts/judge.ts").contains("= =")
    );

    std::fs::remove_dir_all(scratch.path("cuts")).unwrap();
    assert_eq!(follow(&scratch, &["cuts"]), (json!(2), json!("gone")));
    assert_eq!(follow(&scratch, &["cuts", "--keep", "library"]), (json!(2), Value::Null));
    assert_mentions(&read(&scratch, "cuts/aim.ts"), "enum Cut");
}

#[test]
fn where_both_have_changed_nothing_moves_until_the_user_chooses() {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot("// one"));
    scratch.exits(0, &["bots", "add", "mine.js"]);
    scratch.write("in/mine.js", bot("// handed in"));
    scratch.exits(0, &["entries", "in", "--game", "alkkagi"]);
    assert_eq!(follow(&scratch, &["mine"]), (json!(2), json!("file-is-older")));
    scratch.write("mine.js", bot("// two"));
    assert_eq!(follow(&scratch, &["mine"]), (json!(2), json!("both-changed")));
    assert_eq!(follow(&scratch, &["mine", "--keep", "file"]), (json!(3), Value::Null));
    scratch.write("mine.js", "");
    assert_eq!(follow(&scratch, &["mine"]), (json!(3), json!("unbuilt")));
    scratch.write("mine.js", bot("// three"));
    assert_eq!(follow(&scratch, &["mine", "--stop"]), (json!(3), Value::Null));
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_is_compiled_anew_when_its_source_changes() {
    let scratch = Scratch::new();
    scratch.write("ada.c", crate::oneshot::starter("starter.c"));
    scratch.exits(0, &["bots", "add", "ada.c", "--protocol", "oneshot"]);
    assert_eq!(follow(&scratch, &["ada"]), (json!(1), Value::Null));
    append(&scratch, "ada.c", "int added;\n");
    assert_eq!(follow(&scratch, &["ada"]), (json!(2), Value::Null));
    append(&scratch, "ada.c", "this is no C\n");
    assert_eq!(follow(&scratch, &["ada"]), (json!(2), json!("unbuilt")));
}
