//! No player loses for the time that it waits for a core.

use std::process::{Child, Command};

use serde_json::Value;

use crate::oneshot::starter;
use crate::scratch::*;

/// Busy loops on one core, which the league under test must share. The other cores stay free for other tests.
struct Crowd {
    core: String,
    loops: Vec<Child>,
}

fn allowed_cores() -> Vec<usize> {
    let allowed = rustix::thread::sched_getaffinity(None).unwrap();
    (0..rustix::thread::CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core)).collect()
}

impl Crowd {
    fn of(count: usize) -> Crowd {
        let core = allowed_cores()[0].to_string();
        // Each ends with the test, however that ends.
        let spin =
            || Command::new("taskset").args(["-c", &core, "sh", "-c", "while kill -0 $PPID; do :; done"]).spawn();
        Crowd { loops: (0..count).map(|_| spin().unwrap()).collect(), core }
    }

    fn run(&self, scratch: &Scratch, arguments: &str) -> Printed {
        exits(0, scratch.shell(&["taskset", "-c", &self.core], &format!("ringside {arguments}")))
    }
}

impl Drop for Crowd {
    fn drop(&mut self) {
        for child in &mut self.loops {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }
}

/// The C starter, which runs `first` before each move.
fn c_program(first: &str) -> String {
    let includes = "#define _GNU_SOURCE\n#include <pthread.h>\n#include <sched.h>\n#include <stdio.h>\n#include <time.h>\n#include <unistd.h>";
    let spin = "void *spin(void *unused) { for (;;) {} }";
    format!("{includes}\n{spin}\n__attribute__((constructor)) void first(void) {{ {first} }}\n{}", starter("starter.c"))
}

fn work(ms: u32) -> String {
    format!("while (clock() < CLOCKS_PER_SEC / 1000 * {ms}) {{}}")
}

/// Compiled and checked before the machine gets busy.
fn enter(scratch: &Scratch, programs: &[(&str, String)], settings: &str) {
    for (name, first) in programs {
        scratch.write(&format!("entries/{name}.c"), c_program(first));
    }
    scratch.write("league.toml", format!("game = 'checkers'\nentries = 'entries'\nopenings = 'none'\n{settings}\n"));
    scratch.exits(0, &["entries", "entries"]);
}

fn reasons(summary: &Value) -> Vec<&str> {
    list(&summary["games"]).iter().map(|game| game["reason"].as_str().unwrap()).collect()
}

/// Works for 100 ms of its own CPU time on each move, in a child process of a wrapper.
const ENGINE: &str = "import sys, time
for line in sys.stdin:
    words = line.split() or ['']
    if words[0] == 'uci': print('uciok')
    if words[0] == 'isready': print('readyok')
    if words[0] == 'position': played = len(words[words.index('moves') + 1:]) if 'moves' in words else 0
    if words[0] == 'go':
        until = time.process_time() + 0.1
        while time.process_time() < until: pass
        print('bestmove', ['e2e4', 'e7e5', 'g1f3', 'b8c6'][played])
    if words[0] == 'quit': break
    sys.stdout.flush()
";

fn write_engine(scratch: &Scratch) {
    scratch.write("engine.py", ENGINE);
    scratch.write("engine.sh", "python3 engine.py\nexit\n");
}

#[test]
fn programs_that_wait_for_a_core_do_not_lose_on_time_and_the_league_says_so() {
    let scratch = Scratch::new();
    let settings = "move_time_ms = 200\nmax_turns = 4\ngames_per_pair = 2\nconcurrency = 2";
    enter(&scratch, &[("Ada", work(60)), ("Bo", work(60))], settings);
    let printed = Crowd::of(8).run(&scratch, "run league.toml --json");
    assert_eq!(reasons(&printed.json()), ["turn-limit"; 2]);
    assert_mentions(&printed.stderr, "The machine is busy, so Ringside plays 1 game at a time instead of 2.");
    for turn in list(&scratch.show(&printed.json()["games"][0])["turns"]) {
        assert!((50.0..=200.0).contains(&turn["ms"].as_f64().unwrap()), "{turn}");
    }
    assert_mentions(&scratch.exits(0, &["standings", "league"]).stdout, "played 1 game at a time instead of 2");
    assert_mentions(&scratch.exits(0, &["export", "league", "--format", "html"]).stdout, "The machine was busy");
}

#[test]
fn a_script_is_not_charged_for_waiting_and_one_that_loops_still_forfeits() {
    for runtime in RUNTIMES {
        let scratch = Scratch::new();
        // The same work under both runtimes would take a very different time.
        let rounds = if runtime == "node" { 2e7 } else { 3e5 };
        scratch
            .write("steady.js", bot(&format!("let x = 0; for (let i = 0; i < {rounds}; i++) x = (x * 31 + i) | 0;")));
        scratch.write("loop.js", bot("if (input.turn > 2) for (;;);"));
        let players =
            ["steady.js", "loop.js"].map(|file| format!("[[players]]\nscript = '{file}'\nruntime = '{runtime}'\n"));
        let settings = "game = 'alkkagi'\nmove_time_ms = 200\ngames_per_pair = 1\n";
        scratch.write("league.toml", format!("{settings}{}", players.concat()));
        let game = &Crowd::of(8).run(&scratch, "run league.toml --json").json()["games"][0];
        assert_mentions(game["detail"].as_str().unwrap(), "loop forfeits on turn 4: it went past its time limit");
    }
}

#[test]
fn a_busy_machine_saves_no_program_that_sleeps_or_starves_itself() {
    let threads = "pthread_t id; for (int i = 0; i < 8; i++) pthread_create(&id, 0, spin, 0);";
    for first in ["usleep(600000);".into(), format!("{threads} {}", work(600))] {
        let scratch = Scratch::new();
        enter(&scratch, &[("Ada", first), ("Bo", String::new())], "move_time_ms = 200\ngames_per_pair = 1");
        let game = &Crowd::of(4).run(&scratch, "run league.toml --json").json()["games"][0];
        assert_mentions(game["detail"].as_str().unwrap(), "Ada forfeits on turn 1: it went past its time limit");
    }
}

#[test]
fn a_program_with_many_threads_is_held_to_the_cores_of_its_table() {
    let cores = allowed_cores().len();
    if cores < 2 {
        return needs::skip("the machine has one core");
    }
    let threads = format!("pthread_t id; for (int i = 0; i < {cores}; i++) pthread_create(&id, 0, spin, 0);");
    let await_limit = "cpu_set_t set; int tries = 0;
        do { usleep(20000); sched_getaffinity(0, sizeof set, &set); } while (CPU_COUNT(&set) > 1 && tries++ < 200);
        fprintf(stderr, \"cores: %d\\n\", CPU_COUNT(&set));";
    let scratch = Scratch::new();
    scratch.write("greedy.c", c_program(&format!("{threads} {await_limit}")));
    exits(0, scratch.shell(&[], "cc -pthread -o greedy greedy.c"));
    let players = "[[players]]\ncommand = './greedy'\nprotocol = 'oneshot'\n[[players]]\nbot = 'Hopper'";
    let settings = format!("move_time_ms = 60000\nmax_turns = 1\ngames_per_pair = {cores}\nopenings = 'none'");
    scratch.write("league.toml", format!("game = 'checkers'\n{settings}\n{players}"));
    assert_eq!(scratch.show(&scratch.run_league()["games"][0])["turns"][0]["log"][0], "cores: 1");
}

#[test]
fn a_starved_engine_gets_its_game_again_and_the_league_still_ends() {
    let scratch = Scratch::new();
    write_engine(&scratch);
    let players = ["One", "Two"]
        .map(|name| format!("[[players]]\nname = '{name}'\ncommand = 'sh engine.sh'\nprotocol = 'uci'\n"));
    let settings = "game = 'chess'\ntime_control = '0.5'\nmax_turns = 4\ngames_per_pair = 1\nopenings = 'none'\n";
    scratch.write("league.toml", format!("{settings}{}", players.concat()));
    let printed = Crowd::of(6).run(&scratch, "run league.toml --json");
    assert_eq!(reasons(&printed.json()), ["turn-limit"]);
    assert_eq!(printed.stderr.matches("Playing game 1 again").count(), 1, "{}", printed.stderr);
    assert_mentions(&scratch.exits(0, &["standings", "league"]).stdout, "Ringside played 1 game again");
}

#[test]
fn a_match_keeps_the_wall_clock_and_warns() {
    let scratch = Scratch::new();
    write_engine(&scratch);
    let flags = "match -engine name=One -engine name=Two -each cmd=sh arg=engine.sh tc=0.4 timemargin=0 -games 2";
    let printed = Crowd::of(8).run(&scratch, flags);
    assert_eq!(printed.stdout.matches("loses on time}").count(), 2, "{}", printed.stdout);
    assert_mentions(&printed.stderr, "These games use the wall clock");
}
