//! Which runtime plays a script, and how it is confined.

use serde_json::{Value, json};

use crate::scratch::{Printed, Scratch, assert_mentions, bot, exits, list, players};

/// So many steps of a loop are heavy under any limit, and take Node a few milliseconds.
const HEAVY: &str = "5e6";

/// A statement that QuickJS counts the same on every computer.
fn work(steps: &str) -> String {
    format!("let sum = 0; for (let step = 0; step < {steps}; step++) sum += step % 7;")
}

/// A league of two short games between `source` and Rookie, where `own` are the settings of the first.
fn league(source: &str, settings: &str, own: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mine.js", source);
    let settings = format!("concurrency = 1\n{settings}\n{}{own}", players(&["mine.js"]));
    scratch.write_league(&settings, &["Rookie"]);
    scratch
}

/// What ran the first player in each game. No game may be forfeited.
fn runtimes(scratch: &Scratch, summary: &Value) -> Value {
    let runtime = |line: &Value| {
        let game = scratch.show(line);
        assert_eq!(game["forfeit"], Value::Null, "{}", game["detail"]);
        let [own, rookies] = if game["first"] == "Rookie" { ["B", "A"] } else { ["A", "B"] };
        assert_eq!(game["runtimes"][rookies], "quickjs");
        game["runtimes"][own].clone()
    };
    list(&summary["games"]).iter().map(runtime).collect()
}

fn played_under(source: &str, settings: &str, own: &str) -> Value {
    let scratch = league(source, settings, own);
    runtimes(&scratch, &scratch.run_league())
}

fn without_node(scratch: &Scratch, arguments: &[&str]) -> Printed {
    let mut command = scratch.command(arguments);
    command.env("PATH", scratch.path("empty"));
    exits(0, command)
}

#[test]
fn a_runtime_that_is_asked_for_is_obeyed_and_recorded() {
    let long = "max_turns = 2\nmove_time_ms = 60000";
    assert_eq!(played_under(&bot(&work(HEAVY)), long, "runtime = 'quickjs'"), json!(["quickjs", "quickjs"]));
    let scratch = league(&bot(""), long, "runtime = 'node'");
    let summary = scratch.run_league();
    assert_eq!(runtimes(&scratch, &summary), json!(["node", "node"]));
    let shown = scratch.exits(0, &["show", &summary["games"][0]["id"].to_string()]);
    assert_mentions(&shown.stdout, "mine ran under Node, and Rookie under QuickJS.");
}

#[test]
fn a_light_bot_stays_on_quickjs_and_so_does_one_that_leaves_its_work_to_the_arena() {
    let asks_arena = "for (let angle = 0; angle < 360; angle++) arena.simulate(input.state, { stoneId: input.state.myStones[0].id, angle, power: 1 });";
    for body in [&work("1e4"), asks_arena] {
        assert_eq!(played_under(&bot(body), "max_turns = 2\nmove_time_ms = 60000", ""), json!(["quickjs", "quickjs"]));
    }
}

#[test]
fn without_node_a_league_says_so_before_its_first_game_and_names_a_setting_that_helps() {
    let scratch = league(&bot(&work(HEAVY)), "max_turns = 2", "");
    let messages = without_node(&scratch, &["run", "league.toml"]).stderr;
    let before_games = messages.split("Game 1").next().unwrap();
    assert_mentions(before_games, "mine is a heavy bot, but");
    assert_mentions(before_games, "move_time_ms = 70000 for this player");

    let scratch = league(&bot(&work(HEAVY)), "max_turns = 2", "move_time_ms = 70000");
    let printed = without_node(&scratch, &["run", "league.toml", "--json"]);
    assert!(!printed.stderr.contains("heavy"), "{}", printed.stderr);
    assert_eq!(runtimes(&scratch, &printed.json()), json!(["quickjs", "quickjs"]));

    scratch.write("once.js", bot(&format!("if (input.turn === 0) {{ {} }}", work(HEAVY))));
    assert_mentions(&without_node(&scratch, &["sim", "--bot", "once.js"]).stderr, "--move-time-ms 70000");
    let printed = without_node(&scratch, &["sim", "--bot", "once.js", "--move-time-ms", "70000", "--json"]);
    assert!(!printed.stderr.contains("heavy"), "{}", printed.stderr);
    assert_eq!(printed.json()["reason"], "wipeout");
}

/// Only Linux has a sandbox, so only there does Ringside choose Node.
#[cfg(target_os = "linux")]
mod with_a_sandbox {
    use std::process::Command;

    use super::*;
    use crate::scratch::{PASS, column, sim};

    #[test]
    fn a_heavy_bot_gets_node_from_its_first_game_with_no_setting() {
        let loads_slowly = bot("") + &work(HEAVY);
        let sorts =
            "const numbers = new Float64Array(1e6).map(Math.random); for (let i = 0; i < 30; i++) numbers.toSorted();";
        for source in [bot(&work(HEAVY)), loads_slowly, bot(sorts)] {
            let settings = "preset = 'bot-brawl'\nmax_turns = 2\nmove_time_ms = 60000";
            assert_eq!(played_under(&source, settings, ""), json!(["node", "node"]), "{source}");
        }
    }

    #[test]
    fn check_sim_match_and_the_library_choose_alike() {
        let scratch = league(&bot(&work(HEAVY)), "", "");
        let report = scratch.json(&["check", "mine.js"]);
        assert_eq!([&report["runtime"], &report["ok"]], [&json!("node"), &json!(true)]);
        assert_mentions(&report["findings"].to_string(), "it is heavy, so it plays under Node");
        assert_eq!(scratch.json(&["sim", "--bot", "mine.js"])["runtimes"], json!({ "A": "node", "B": "quickjs" }));

        for (flags, expected) in
            [(&["--name", "Free"][..], "node"), (&["--name", "Held", "--runtime", "quickjs"], "quickjs")]
        {
            scratch.exits(0, &[&["bots", "add", "mine.js"], flags].concat());
            scratch.write_league("games_per_pair = 1\nmax_turns = 2\nmove_time_ms = 60000", &[flags[1], "Rookie"]);
            assert_eq!(runtimes(&scratch, &scratch.json(&["run", "--fresh", "league.toml"])), json!([expected]));
        }

        let moves = "return { move: state.legalMoves[0] };";
        scratch.write("chess.js", format!("export function decide({{ state }}) {{ {} {moves} }}", work(HEAVY)));
        let line = "match -engine cmd=chess.js name=A -engine cmd=chess.js name=B -each proto=script st=2 -games 1 -rounds 1 -maxmoves 2";
        scratch.exits(0, &line.split(' ').collect::<Vec<_>>());
        assert_eq!(scratch.show(&scratch.json(&["games"])[0])["runtimes"], json!({ "A": "node", "B": "node" }));
    }

    #[test]
    fn a_bot_is_heavy_by_its_leagues_limit() {
        let source = bot(&work("1.5e6"));
        assert_eq!(played_under(&source, "max_turns = 2\nmove_time_ms = 60000", ""), json!(["quickjs", "quickjs"]));
        assert_eq!(played_under(&source, "max_turns = 2\nmove_time_ms = 700", ""), json!(["node", "node"]));
    }

    /// A trial loads the bot anew for each turn, so it never sees this.
    fn heavy_on_its_second_call(steps: &str) -> String {
        bot(&format!("if (++calls === 2) {{ {} }}", work(steps))) + "let calls = 0;"
    }

    #[test]
    fn a_bot_that_is_heavy_only_later_moves_to_node_and_that_is_kept_for_the_next_run() {
        let scratch = league(&heavy_on_its_second_call(HEAVY), "max_turns = 4\nmove_time_ms = 60000", "");
        assert_eq!(runtimes(&scratch, &scratch.run_league()), json!(["quickjs", "node"]));
        assert_eq!(list(&scratch.run_league()["games"]).len(), 2, "the file still names the same league");
        assert_eq!(runtimes(&scratch, &scratch.json(&["run", "--fresh", "league.toml"])), json!(["node", "node"]));
    }

    #[test]
    fn a_game_that_quickjs_would_lose_on_time_is_played_again_under_node() {
        let scratch = league(&heavy_on_its_second_call("2e8"), "max_turns = 4", "");
        let printed = scratch.exits(0, &["run", "league.toml", "--json"]);
        assert_eq!(runtimes(&scratch, &printed.json()), json!(["node", "node"]));
        assert_mentions(&printed.stderr, "Playing game 1 again: a bot has turned out too heavy for QuickJS");
    }

    #[test]
    fn an_endless_loop_still_forfeits_with_its_line() {
        for source in [bot("while (true) {}"), heavy_on_its_second_call("Infinity")] {
            let scratch = league(&source, "move_time_ms = 500", "");
            let games = &scratch.run_league()["games"];
            assert_eq!(column(games, "reason"), json!(["timeout", "timeout"]));
            assert_eq!(scratch.show(&games[0])["forfeit"]["line"], 2);
        }
    }

    #[test]
    fn a_bot_keeps_the_built_ins_that_an_older_node_lacks() {
        let source = format!(
            "export function decide(input) {{
                const odd = (number) => number % 2, some = new Set([1, 2, 3]), others = new Set([3, 4]);
                console.log(Object.groupBy(some, odd), Map.groupBy(some, odd), [3, 1].toSorted().with(-1, 7));
                console.log(some.union(others), some.intersection(others), some.symmetricDifference(others));
                console.log(some.values().drop(1).map((number) => number * 2).take(1).toArray(), some.keys().every(odd));
                return {PASS};
            }}"
        );
        let [quickjs, node] = ["quickjs", "node"].map(|runtime| sim(&source, runtime)["turns"][0]["log"].clone());
        assert_eq!(list(&quickjs).len(), 3);
        assert_eq!(quickjs, node);
    }

    #[test]
    fn node_runs_in_the_sandbox() {
        let scratch = league(&bot("while (true) {}"), "games_per_pair = 1\nmove_time_ms = 600000", "runtime = 'node'");
        let mut arena = scratch.command(&["run", "--quiet", "league.toml"]).spawn().unwrap();
        let field = |status: &str, key: &str| {
            status.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default().trim().to_owned()
        };
        let is_worker =
            |status: &String| field(status, "PPid:") == arena.id().to_string() && field(status, "Name:") == "node";
        let is_host = |folder: &std::path::Path| {
            std::fs::read(folder.join("cmdline")).is_ok_and(|words| words.starts_with(b"node\0\0"))
        };
        let find = || {
            let folders =
                std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).filter(|path| is_host(path));
            folders.filter_map(|folder| std::fs::read_to_string(folder.join("status")).ok()).find(is_worker)
        };
        let worker = (0..6000).find_map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            find()
        });
        arena.kill().unwrap();
        arena.wait().unwrap();
        let worker = worker.expect("Node never started");
        let own = std::fs::read_to_string("/proc/self/status").unwrap();
        assert!(field(&worker, "Seccomp_filters:") > field(&own, "Seccomp_filters:"), "{worker}");
        assert_eq!([field(&worker, "NoNewPrivs:"), field(&worker, "CapEff:")], ["1", "0000000000000000"]);
    }

    /// Runs its arguments as on a kernel that has no Landlock.
    const OLD_KERNEL: &str = "
        #include <linux/filter.h>
        #include <linux/seccomp.h>
        #include <errno.h>
        #include <sys/prctl.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        int main(int count, char **words) {
            struct sock_filter code[] = {
                BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 0, 1),
                BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
            struct sock_fprog filter = {4, code};
            return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter) || execv(words[1], words + 1);
        }";

    #[test]
    fn where_the_sandbox_falls_short_node_runs_only_a_bot_that_asks_for_it() {
        for (own, runtime, warning) in [
            ("", "quickjs", "this system has no sandbox for Node.js"),
            ("runtime = 'node'", "node", "Not enforced, since the system cannot"),
        ] {
            let scratch = league(&bot(&work(HEAVY)), "games_per_pair = 1\nmax_turns = 2\nmove_time_ms = 60000", own);
            scratch.write("old.c", OLD_KERNEL);
            assert!(
                Command::new("cc")
                    .args(["old.c", "-o", "old"])
                    .current_dir(scratch.path(""))
                    .status()
                    .unwrap()
                    .success()
            );
            let mut run = Command::new(scratch.path("old"));
            run.args([env!("CARGO_BIN_EXE_ringside"), "--home", "home", "run", "--json", "league.toml"]);
            run.current_dir(scratch.path(""));
            let printed = exits(0, run);
            assert_mentions(&printed.stderr, warning);
            assert_eq!(runtimes(&scratch, &printed.json()), json!([runtime]));
        }
    }
}
