//! `tune`, and the parameters that a bot declares.

use std::io::BufRead;

use serde_json::{Value, json};

use crate::scratch::*;

const IDLE: &str = "export const parameters = { idle: { value: 1, min: 0, max: 2 } };\n";

fn example() -> String {
    std::fs::read_to_string(project_file("examples/tunable.js")).unwrap()
}

fn with_example() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mine.js", example());
    scratch
}

fn read(scratch: &Scratch, file: &str) -> String {
    std::fs::read_to_string(scratch.path(file)).unwrap()
}

fn newest_version(scratch: &Scratch, name: &str) -> Value {
    list(&scratch.json(&["bots", "list"])).iter().find(|bot| bot["name"] == name).unwrap()["version"].clone()
}

/// Starts a tune and calls `act` once it has announced a step.
fn during_tune(scratch: &Scratch, call: &[&str], step: usize, act: impl FnOnce(&mut std::process::Child)) -> Vec<u8> {
    let piped = std::process::Stdio::piped;
    let mut child = scratch.command(call).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut lines = std::io::BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    assert!(lines.by_ref().filter(|line| line.starts_with("Step ")).nth(step - 1).is_some());
    act(&mut child);
    let output = child.wait_with_output().unwrap().stdout;
    drop(lines);
    output
}

#[test]
fn from_a_bad_start_a_tune_gains_100_elo_on_fresh_seeds_and_changes_only_the_values() {
    let scratch = Scratch::new();
    let original = example().replace('\n', "\r\n");
    scratch.write("mine.js", &original);
    scratch.write("untuned.js", &original);
    let tune = scratch.json(&["tune", "mine.js", "--steps", "30", "--pairs", "4"]);
    assert_eq!(
        [&tune["outcome"], &tune["savedVersion"], &tune["test"]["decision"]],
        [&json!("saved"), &json!(2), &json!("H1")]
    );
    assert_eq!(list(&tune["parameters"][0]["path"]).len(), 31);

    let mut expected = original;
    for parameter in list(&tune["parameters"]) {
        let [start, value] = ["start", "value"].map(|key| {
            format!("{}: {{ value: {},", parameter["name"].as_str().unwrap(), parameter[key].as_f64().unwrap())
        });
        expected = expected.replace(&start, &value);
    }
    assert_eq!(read(&scratch, "mine.js"), expected);

    scratch.write_league("seed = 987654\ngames_per_pair = 200", &["mine.js", "untuned.js"]);
    let summary = scratch.run_league();
    let tuned = list(&summary["standings"]).iter().find(|row| row["name"] == "mine").unwrap();
    let score = tuned["points"].as_f64().unwrap() / 200.0;
    let least = score - 1.96 * (score * (1.0 - score) / 200.0).sqrt();
    assert!(400.0 * (least / (1.0 - least)).log10() >= 100.0, "it scored {score}");

    let shown = scratch.exits(0, &["tune", "mine", "--show"]).stdout;
    assert_mentions(&shown, "The tuned values are stronger than v1");
    assert_mentions(&shown, "0.3 to 1.6  ▂");
}

#[test]
fn parameters_that_do_nothing_end_early_and_save_no_version() {
    let scratch = Scratch::new();
    let source = IDLE.to_owned() + &std::fs::read_to_string(project_file("bots/alkkagi/scatter.js")).unwrap();
    scratch.write("mine.js", &source);
    let tune = scratch.json(&["tune", "mine.js", "--max-turns", "12", "--stone-count", "3"]);
    assert_eq!(
        [&tune["outcome"], &tune["stepsPlayed"], &tune["test"]],
        [&json!("no-effect"), &json!(40), &Value::Null]
    );

    // From another start the values do differ from the bot's, and the test has to end with every pair level.
    let tune = scratch.json(&["tune", "mine", "--parameter", "idle=0.5,0,2", "--steps", "1", "--max-turns", "12"]);
    assert_eq!([&tune["outcome"], &tune["test"]["decision"]], ["not-stronger", "H0"]);
    assert_eq!((newest_version(&scratch, "mine"), read(&scratch, "mine.js")), (json!(1), source));
}

#[test]
fn a_killed_tune_goes_on_along_the_same_path_at_any_concurrency() {
    let call = ["tune", "mine.js", "--steps", "50", "--pairs", "2", "--json", "--concurrency"];
    let whole = with_example().exits(0, &[&call[..], &["1"]].concat()).json();
    let scratch = with_example();
    during_tune(&scratch, &[&call[..], &["2"]].concat(), 3, |child| child.kill().unwrap());
    let killed = scratch.json(&["tune", "mine", "--show"]);
    assert!(killed["stepsPlayed"].as_u64() >= Some(3) && killed["finished"] == false, "{killed}");
    let resumed = scratch.exits(0, &[&call[..], &["3"]].concat());
    assert!(!resumed.stderr.contains("Step 3:"), "{}", resumed.stderr);
    assert_eq!(resumed.json()["parameters"], whole["parameters"]);
}

#[test]
fn an_edit_during_a_tune_is_not_replaced() {
    let scratch = with_example();
    let call = ["tune", "mine.js", "--steps", "50", "--pairs", "2", "--json"];
    let edited = example() + "// An idea.\n";
    let tune = during_tune(&scratch, &call, 1, |_| scratch.write("mine.js", &edited));
    assert_eq!(serde_json::from_slice::<Value>(&tune).unwrap()["outcome"], "outdated");
    assert_eq!(read(&scratch, "mine.js"), edited);
}

#[test]
fn a_typescript_bot_gets_its_values_in_the_file_that_declares_them() {
    let scratch = Scratch::new();
    let example = example();
    let (declaration, code) = example.split_once("/** @param").unwrap();
    let declaration = declaration.replace("\n};", "\n} as const;");
    let entry = format!("import {{ parameters }} from './numbers.ts';\n/** @param{code}");
    scratch.write("mine.ts", &entry);
    scratch.write("numbers.ts", &declaration);
    let tune = scratch.json(&["tune", "mine.ts", "--parameter", "power", "--steps", "12", "--pairs", "2"]);
    let tuned = declaration.replace("value: 0.6", &format!("value: {}", tune["parameters"][0]["value"]));
    assert_eq!(tune["outcome"], "saved");
    assert_eq!([read(&scratch, "mine.ts"), read(&scratch, "numbers.ts")], [entry, tuned]);
    assert_eq!(newest_version(&scratch, "mine"), 2);
}

#[test]
fn a_wrong_call_or_declaration_is_explained() {
    let scratch = with_example();
    scratch.write("plain.js", bot(""));
    scratch.write("wrong.js", bot("") + "export const parameters = { a: { value: 3, min: 0, max: 2 } };");
    let nested = format!("export const parameters = {}1{};", "[".repeat(1_000_000), "]".repeat(1_000_000));
    scratch.write("nested.js", bot("") + &nested);
    for (status, call, words) in [
        (1, &["plain.js"][..], "declares no parameters"),
        (1, &["wrong.js"], "line 5: the parameter \"a\" is wrong"),
        (1, &["nested.js"], "nested too deeply"),
        (1, &["mine.js", "-p", "pwer"], "did you mean \"power\"?"),
        (1, &["mine.js", "-p", "power=1,2"], "from 0.3 to 1.6"),
        (1, &["mine.js", "-p", "edge=0.1,0.1,2"], "in steps of 0.25"),
        (1, &["mine.js", "-p", "aim", "-p", "aim"], "given twice"),
        (1, &["mine.js", "--show"], "has not been tuned"),
        (2, &["mine.js", "-p", "power=soft"], "NAME=MIN,MAX"),
    ] {
        assert_mentions(&scratch.exits(status, &[&["tune"], call].concat()).stderr, words);
    }
    assert_mentions(&scratch.exits(0, &["check", "wrong.js"]).stdout, "line 5: the parameter \"a\" is wrong");
}

#[test]
fn values_that_crash_the_bot_are_named() {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot("if (parameters.idle.value > 1) throw new Error('too much');") + IDLE);
    let printed = scratch.exits(0, &["tune", "mine.js", "--steps", "1", "--pairs", "1", "--max-turns", "2"]);
    assert_mentions(&printed.stderr, "With idle 1.2, the bot lost a game by its own fault");
    assert_mentions(&printed.stdout, "2 of the tune's 2 games ended in a forfeit");
}

#[test]
fn an_engine_has_only_the_chosen_option_tuned() {
    let Some(glaurung) = engine("glaurung") else { return };
    let scratch = Scratch::new();
    let file = ["tune", &glaurung, "--protocol", "uci", "--game", "chess"];
    let offered = scratch.exits(1, &file).stderr;
    assert!(offered.contains("Mobility (Middle Game)") && !offered.contains("Hash") && !offered.contains(" Threads,"));

    let flags = ["-p", "Mobility (Middle Game)", "--pairs", "2", "--depth", "1", "--max-turns", "120"];
    during_tune(&scratch, &[&file[..], &flags].concat(), 2, |child| child.kill().unwrap());
    let stepped = scratch.json(&["tune", "glaurung", "--show"]);
    assert_eq!(column(&stepped["parameters"], "name"), json!(["Mobility (Middle Game)"]));
    let path = column(&stepped["parameters"][0]["path"], "value");
    assert!(
        path[0] == 100.0 && list(&path).iter().any(|value| *value != 100.0) && stepped["forfeits"] == 0,
        "{stepped}"
    );

    // Games of two moves are drawn, so the start is tested as it is.
    let flags = ["-p", "Space=37,0,200", "--steps", "1", "--pairs", "1", "--depth", "1", "--max-turns", "2"];
    let tested = scratch.json(&[&file[..], &flags].concat());
    assert_eq!(tested["outcome"], "not-stronger");
    let summary = scratch.json(&["standings", &tested["test"]["league"].to_string()]);
    assert_mentions(&scratch.show(&summary["games"][0])["console"].to_string(), "setoption name Space value 37");
}

#[test]
fn a_league_file_gives_a_script_other_values() {
    let scratch = with_example();
    let league = |options: &str| {
        let first = format!("[[players]]\nname = 'Hard'\nscript = 'mine.js'\noptions = {{ {options} }}\n");
        scratch.write("league.toml", format!("game = 'alkkagi'\ngames_per_pair = 1\n{first}{}", players(&["mine.js"])));
    };
    for (options, words) in [
        ("pwer = 1", "did you mean \"power\"?"),
        ("power = 3", "from 0.3 to 1.6, and not 3"),
        ("edge = 0.1", "in steps of 0.25"),
        ("power = 'high'", "takes a number"),
    ] {
        league(options);
        assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, words);
    }
    league("power = 1.45");
    let game = scratch.show(&scratch.run_league()["games"][0]);
    assert_eq!([0, 1].map(|turn| game["turns"][turn]["action"]["power"].clone()), [1.45, 0.6], "{game}");
    assert_eq!(read(&scratch, "mine.js"), example());
}

#[test]
#[cfg(target_os = "linux")]
fn a_json_program_declares_in_its_log_and_keeps_its_tuned_options() {
    const PROGRAM: &str = r#"import json, math, sys
print("@parameter power 0.3 0.1 1.6", file=sys.stderr, flush=True)
for line in sys.stdin:
    turn = json.loads(line)
    stone, target = turn["state"]["myStones"][0], turn["state"]["opponentStones"][0]
    angle: float = math.degrees(math.atan2(target["y"] - stone["y"], target["x"] - stone["x"])) % 360
    power: float = turn.get("options", {}).get("power", 0.3)
    print(json.dumps({"stoneId": stone["id"], "angle": angle, "power": power}), flush=True)
"#;
    let Some(_) = installed("/usr/bin/python3".into()) else { return };
    let scratch = Scratch::new();
    scratch.write("mine.py", PROGRAM);
    let call = ["tune", "mine.py", "--protocol", "json", "--game", "alkkagi", "--pairs", "2", "--stone-count", "3"];
    let tune = scratch.json(&[&call[..], &["--steps", "10"]].concat());
    assert_eq!([&tune["outcome"], &tune["parameters"][0]["start"]], [&json!("saved"), &json!(0.3)], "{tune}");
    assert_eq!(read(&scratch, "mine.py"), PROGRAM);

    // No game of one move is won, so this tune has no test.
    let again = scratch.json(&[&call[..], &["--steps", "1", "--max-turns", "1"]].concat());
    assert_eq!([&again["version"], &again["parameters"][0]["start"]], [&json!(2), &tune["parameters"][0]["value"]]);
}
