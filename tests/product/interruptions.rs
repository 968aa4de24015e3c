//! No game is lost, and no player is charged, whatever happens to the arena's processes.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Lines};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::scratch::patience::{Patience, Usage};
use crate::scratch::*;

const TRIO: &[&str] = &["Rookie", "Scatter", "Nearest"];

/// `ringside run league.toml` in the background.
struct Running {
    child: Child,
    messages: Lines<BufReader<ChildStderr>>,
}

impl Running {
    fn start(scratch: &Scratch) -> Running {
        let mut command = scratch.command(&["run", "league.toml"]);
        // A confined program has no RINGSIDE_HOME, but its own home lies here.
        command.env("TMPDIR", scratch.path(""));
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(child.stderr.take().unwrap()).lines();
        Running { child, messages }
    }

    fn read(&mut self, most: usize) -> Vec<String> {
        self.messages.by_ref().take(most).map(Result::unwrap).collect()
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Its exit status, and the messages that had not been read.
    fn finish(mut self) -> (Option<i32>, String) {
        let messages = self.read(usize::MAX).join("\n");
        (self.child.wait().unwrap().code(), messages)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // A failed test must not leave a league playing.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The live processes that inherited this scratch folder, and so are this test's own, with their command lines.
fn processes(scratch: &Scratch) -> Vec<(Pid, String)> {
    let mark = scratch.path("").display().to_string();
    let describe = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let read = |file| Some(String::from_utf8_lossy(&std::fs::read(entry.path().join(file)).ok()?).into_owned());
        read("environ")?.contains(&mark).then_some((pid, read("cmdline")?))
    };
    std::fs::read_dir("/proc").unwrap().flatten().filter_map(describe).collect()
}

/// Waits for processes to end. That they still work is no progress here.
#[track_caller]
fn wait_for_endings(scratch: &Scratch, have_ended: impl Fn(&[(Pid, String)]) -> bool) {
    let mut patience = Patience::new();
    loop {
        let left = processes(scratch);
        if have_ended(&left) {
            return;
        }
        assert!(patience.lasts_by_sign_alone(|| &left), "these are left: {left:?}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn wait_for_two_workers(scratch: &Scratch) -> Vec<Pid> {
    eventually("both workers run", || {
        let is_worker = |line: &str| line.contains("internal-worker") || line.starts_with("node\0");
        let workers: Vec<Pid> =
            processes(scratch).iter().filter(|(_, line)| is_worker(line)).map(|pair| pair.0).collect();
        (workers.len() == 2).then_some(workers)
    })
}

#[track_caller]
fn assert_no_process_is_left(scratch: &Scratch) {
    wait_for_endings(scratch, <[_]>::is_empty);
}

/// The numbers of the games in the store.
fn stored_games(scratch: &Scratch) -> HashSet<u64> {
    if list(&scratch.json(&["leagues"])).is_empty() {
        return HashSet::new();
    }
    game_numbers(&scratch.json(&["standings", "league"])).into_iter().collect()
}

/// One game that would not end by itself for ten minutes.
fn write_stuck_league(scratch: &Scratch, runtime: &str) {
    scratch.write("stuck.js", bot("while (true) {}"));
    let stuck = format!("{}runtime = '{runtime}'", players(&["stuck.js"]));
    scratch.write_league(&format!("games_per_pair = 1\nmove_time_ms = 600000\n{stuck}"), &["Rookie"]);
}

/// Only one of its games can end until there is a file called `go-on`, however long the test takes to make it.
fn write_held_league(scratch: &Scratch, games: u32) {
    scratch.write("first.js", "export const decide = ({ state }) => ({ move: state.legalMoves[0] });");
    scratch.write(
        "held.sh",
        "while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; quit) exit;;
         position*moves?*) move=e7e5;; position*) move=e2e4;;
         go*) mkdir one-has-passed 2>/dev/null || until [ -e go-on ]; do sleep 0.05; done; echo bestmove $move;;
         esac; done",
    );
    let held = "[[players]]\ncommand = 'sh held.sh'\nprotocol = 'uci'\n";
    // An opening would fill both turns, and the engine would hold nothing up.
    let rules = "max_turns = 2\nopenings = 'none'";
    let settings = format!("games_per_pair = {games}\n{rules}\nconcurrency = 2\nmove_time_ms = 600000");
    scratch.write("league.toml", format!("game = 'chess'\n{settings}\n{}{held}", players(&["first.js"])));
}

/// The same league in another data folder, with nothing in its way.
fn quiet_run(scratch: &Scratch) -> serde_json::Value {
    scratch.json(&["run", "league.toml", "--home", "quiet"])
}

#[test]
fn fifty_kills_lose_no_announced_game_repeat_none_and_end_in_the_table_of_a_quiet_run() {
    let scratch = Scratch::new();
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let mut stored = HashSet::new();
    let mut settings = String::new();
    let mut kills = 0;
    while kills < 50 {
        // The league grows as it is played, so that no machine is fast enough to finish it early.
        settings = format!("concurrency = 2\ngames_per_pair = {}", stored.len() / 3 + 50);
        scratch.write_league(&settings, TRIO);
        let mut running = Running::start(&scratch);
        // Some kills come before the first game, while the store is being opened or made.
        let mut messages = running.read(if kills % 5 == 0 { 0 } else { random.next_u32() as usize % 8 });
        std::thread::sleep(Duration::from_micros(random.next_u64() % 20_000));
        running.signal(Signal::KILL);
        messages.extend(running.read(usize::MAX));
        kills += u32::from(running.child.wait().unwrap().signal() == Some(Signal::KILL.as_raw()));
        assert_no_process_is_left(&scratch);
        let mut known = std::mem::replace(&mut stored, stored_games(&scratch));
        let numbers = announced(&messages.join("\n"));
        assert_eq!(numbers.len(), messages.len(), "{messages:?}");
        for number in numbers {
            assert!(known.insert(number), "game {number} was played twice");
        }
        assert!(known.is_subset(&stored), "lost: {:?}", known.difference(&stored));
    }
    assert!(stored.len() >= 50, "the kills fell on too few games");
    let quiet = Scratch::new();
    quiet.write_league(&settings, TRIO);
    assert!(scratch.run_league() == quiet.run_league());
}

#[test]
fn a_stuck_bot_dies_with_the_arena() {
    for runtime in RUNTIMES {
        let scratch = Scratch::new();
        write_stuck_league(&scratch, runtime);
        let running = Running::start(&scratch);
        let workers = wait_for_two_workers(&scratch);
        let has_looped = |worker: &Pid| Usage::of(&worker.as_raw_pid().to_string()).is_some_and(|used| used.ticks > 30);
        eventually("the bot is in its loop", || workers.iter().any(has_looped).then_some(()));
        running.signal(Signal::KILL);
        assert_no_process_is_left(&scratch);
    }
}

#[test]
fn what_crashing_engines_leave_behind_does_not_pile_up_and_the_first_may_serve_others() {
    let scratch = Scratch::new();
    let on_go =
        "[ $(cat strays | wc -l) = 4 ] && exec sleep 600; setsid sleep 601 & echo $! >> strays; sleep 0.3; exit 3";
    scratch.write(
        "engine.sh",
        format!(
            "while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; go*) {on_go};; esac; done"
        ),
    );
    scratch.write(
        "league.toml",
        "game = 'chess'\ngames_per_pair = 6\nconcurrency = 1\nmove_time_ms = 600000\n\
         [[players]]\ncommand = 'sh engine.sh'\nprotocol = 'uci'\n[[players]]\nbot = 'Pawn'\n",
    );
    let mut running = Running::start(&scratch);
    assert_eq!(announced(&running.read(4).join("\n")), [1, 2, 3, 4]);
    let first: i32 = std::fs::read_to_string(scratch.path("strays")).unwrap().lines().next().unwrap().parse().unwrap();
    wait_for_endings(&scratch, |left| {
        left.iter().filter(|(_, line)| line == "sleep\x00601\0").map(|(pid, _)| pid.as_raw_pid()).eq([first])
    });
    running.signal(Signal::KILL);
    assert_no_process_is_left(&scratch);
}

#[test]
fn a_worker_killed_from_outside_replays_the_game_and_charges_nobody() {
    for runtime in RUNTIMES {
        let scratch = Scratch::new();
        scratch.write("slow.js", bot("for (const end = Date.now() + 1500; Date.now() < end; );"));
        let slow = format!("{}runtime = '{runtime}'", players(&["slow.js"]));
        scratch.write_league(&format!("games_per_pair = 1\nmax_turns = 2\nmove_time_ms = 60000\n{slow}"), &["Rookie"]);
        let running = Running::start(&scratch);
        let workers = wait_for_two_workers(&scratch);
        std::thread::sleep(Duration::from_millis(200));
        for worker in workers {
            // The arena may already have ended the second one itself.
            let _ = kill_process(worker, Signal::KILL);
        }
        let (status, messages) = running.finish();
        assert_eq!(status, Some(0), "{messages}");
        assert_mentions(&messages, "Playing game 1 again");
        assert_eq!(column(&scratch.run_league()["games"], "reason"), json!(["turn-limit"]));
    }
}

#[test]
fn a_sleeping_machine_costs_no_player_its_time() {
    let scratch = Scratch::new();
    scratch.write("slow.js", bot("for (const end = Date.now() + 500; Date.now() < end; );"));
    scratch.write_league("games_per_pair = 1\nmax_turns = 4\nmove_time_ms = 1500", &["slow.js", "Rookie"]);
    let running = Running::start(&scratch);
    let mut sleepers = wait_for_two_workers(&scratch);
    sleepers.insert(0, Pid::from_child(&running.child));
    std::thread::sleep(Duration::from_millis(100));
    sleepers.iter().for_each(|&pid| kill_process(pid, Signal::STOP).unwrap());
    std::thread::sleep(Duration::from_secs(2));
    sleepers.iter().rev().for_each(|&pid| kill_process(pid, Signal::CONT).unwrap());
    assert_eq!(running.finish().0, Some(0));
    assert_eq!(column(&scratch.run_league()["games"], "reason"), json!(["turn-limit"]));
}

#[test]
fn ctrl_c_stops_after_the_running_games_and_resume_plays_the_rest() {
    let scratch = Scratch::new();
    write_held_league(&scratch, 16);
    let mut running = Running::start(&scratch);
    running.read(1);
    running.signal(Signal::INT);
    assert_mentions(&running.read(2).concat(), "Stopping after the running games");
    scratch.write("go-on", "");
    let (status, messages) = running.finish();
    assert_eq!(status, Some(1), "{messages}");
    assert_mentions(&messages, "`ringside resume 1` plays the rest");
    assert_no_process_is_left(&scratch);
    assert_eq!(scratch.json(&["standings", "league"])["finished"], false);
    let quiet = quiet_run(&scratch);
    // The league has its own copy of each bot.
    scratch.write("first.js", "edited meanwhile");
    assert_eq!(scratch.json(&["resume", "league"]), quiet);
}

#[test]
fn a_second_ctrl_c_drops_the_running_game_without_a_result() {
    let scratch = Scratch::new();
    write_stuck_league(&scratch, "quickjs");
    let mut running = Running::start(&scratch);
    wait_for_two_workers(&scratch);
    running.signal(Signal::INT);
    assert_mentions(&running.read(2).concat(), "Press Ctrl-C again");
    running.signal(Signal::INT);
    assert_eq!(running.finish().0, Some(1));
    assert_no_process_is_left(&scratch);
    assert_eq!(stored_games(&scratch), HashSet::new());
}

#[test]
fn a_league_is_played_by_one_program_at_a_time_and_read_by_any() {
    let scratch = Scratch::new();
    write_stuck_league(&scratch, "quickjs");
    let _running = Running::start(&scratch);
    wait_for_two_workers(&scratch);
    assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, "being played by another");
    assert_eq!(scratch.json(&["standings", "league"])["finished"], false);
}

#[test]
fn finished_games_outwait_a_suspended_program_that_holds_the_store() {
    let scratch = Scratch::new();
    write_held_league(&scratch, 8);
    let mut running = Running::start(&scratch);
    running.read(1);
    let holder = rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    scratch.write("go-on", "");
    let warning = running.messages.by_ref().map(Result::unwrap).find(|line| !line.starts_with("Game ")).unwrap();
    assert_mentions(&warning, "Waiting to store finished games: another program keeps the store locked");
    drop(holder);
    assert_eq!(running.finish().0, Some(0));
    assert_eq!(column(&scratch.json(&["standings", "league"])["games"], "reason"), json!(vec!["turn-limit"; 8]));
}

#[test]
fn the_games_of_a_data_folder_that_vanishes_are_rescued() {
    let scratch = Scratch::new();
    write_held_league(&scratch, 30);
    let mut running = Running::start(&scratch);
    let earlier = running.read(1).join("\n");
    std::fs::remove_dir_all(scratch.path("home")).unwrap();
    scratch.write("go-on", "");
    let (status, messages) = running.finish();
    assert_eq!(status, Some(1));
    assert_mentions(&messages, "has been moved or removed. All its games are saved in");
    let rescued = messages.rsplit_once("saved in ").unwrap().1.split(';').next().unwrap();
    let kept = game_numbers(&scratch.json(&["merge", rescued]));
    std::fs::remove_file(rescued).unwrap();
    assert!(
        kept.len() > announced(&format!("{earlier}\n{messages}")).len(),
        "the games that were being stored are there too"
    );
    assert_eq!(scratch.json(&["resume", "league", "--allow-commands"]), quiet_run(&scratch));
}
