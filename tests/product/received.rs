//! A league from someone else runs no command before the user has agreed.
#![cfg(target_os = "linux")]

use crate::old_stores::turn_into_format_1;
use crate::scratch::*;

/// An engine that leaves the file `ran`, and ends.
const ENGINE: &str = "{ name = 'Guest', command = ['sh', '-c', 'touch ran'], protocol = 'uci' }";
const ONESHOT: &str = "{ name = 'Guest', command = ['sh', 'guest.sh'], protocol = 'oneshot' }";

fn write_league(scratch: &Scratch, settings: &str, guest: &str) {
    let (game, rival) = if guest == ONESHOT { ("checkers", "Hopper") } else { ("xiangqi", "Soldier") };
    scratch.write("guest.sh", format!("touch '{}'", scratch.path("ran").display()));
    scratch.write("league.toml", format!("game = '{game}'\n{settings}\nplayers = [{guest}, {{ bot = '{rival}' }}]"));
}

/// Plays half of the league in the folder `sender`, and merges that.
fn receive(scratch: &Scratch, settings: &str, guest: &str) {
    write_league(scratch, settings, guest);
    scratch.json(&["run", "league.toml", "--fresh", "--shard", "1/2", "--home", "sender"]);
    assert!(has_run(scratch));
    scratch.json(&["merge", "sender"]);
}

/// Since the last look.
fn has_run(scratch: &Scratch) -> bool {
    std::fs::remove_file(scratch.path("ran")).is_ok()
}

#[track_caller]
fn assert_asks(scratch: &Scratch, shown: &str) {
    let refusal = scratch.exits(1, &["resume", "league"]).stderr;
    assert_mentions(&refusal, shown);
    assert_mentions(&refusal, "--allow-commands");
    assert!(!has_run(scratch));
}

#[test]
fn a_received_command_is_shown_and_runs_only_after_the_flag_which_is_needed_once() {
    for (guest, shown) in [(ENGINE, "Guest (no sandbox): sh -c 'touch ran'"), (ONESHOT, "guest.sh")] {
        let scratch = Scratch::new();
        receive(&scratch, "sandbox = false", guest);
        assert_asks(&scratch, shown);
        assert_eq!(scratch.json(&["resume", "league", "--allow-commands"])["finished"], true);
        assert!(has_run(&scratch));
        scratch.json(&["overrule", "10000001", "replay", "--note", "again"]);
        scratch.json(&["merge", "sender"]);
        assert_eq!(scratch.json(&["resume", "league"])["finished"], true);
    }
}

#[test]
fn on_a_terminal_only_a_yes_runs_it() {
    let Some(script) = installed("/usr/bin/script".into()) else { return };
    let scratch = Scratch::new();
    receive(&scratch, "", ENGINE);
    for (answer, status) in [("no", 1), ("yes", 0)] {
        let line = format!("echo {answer} | {script} -qec 'ringside resume league' /dev/null");
        assert_mentions(&exits(status, scratch.shell(&[], &line)).stdout, "Type yes");
        assert_eq!(has_run(&scratch), answer == "yes");
    }
}

#[test]
fn a_finished_league_asks_nothing_until_a_replay_is_ordered_whatever_its_format_or_way_here() {
    let scratch = Scratch::new();
    write_league(&scratch, "", ENGINE);
    scratch.json(&["run", "league.toml", "--home", "sender"]);
    assert!(has_run(&scratch));
    turn_into_format_1(&scratch.path("sender/ringside.db"));
    scratch.json(&["merge", "sender", "--home", "friend"]);
    scratch.json(&["save", "league", "--out", "passed-on.ringside", "--home", "friend"]);
    scratch.json(&["merge", "passed-on.ringside"]);
    scratch.json(&["resume", "league"]);
    scratch.json(&["overrule", "10000001", "replay", "--note", "again"]);
    scratch.json(&["repair"]);
    assert_asks(&scratch, "touch ran");
}

#[test]
fn the_users_own_league_file_and_its_commands_need_no_question() {
    let scratch = Scratch::new();
    receive(&scratch, "", ENGINE);
    assert_eq!(scratch.run_league()["finished"], true);
    receive(&scratch, "seed = 2", ENGINE);
    assert_eq!(scratch.json(&["resume", "league"])["finished"], true);
    assert_eq!(list(&scratch.json(&["leagues"])).len(), 2);
}

#[test]
fn a_known_command_asks_again_outside_its_sandbox_or_with_an_option_that_names_a_file() {
    let with_log = ENGINE.replace(" }", ", options = { Log = 'diary.txt' } }");
    for (known, settings, guest, shown) in
        [(ONESHOT, "sandbox = false", ONESHOT, "(no sandbox)"), (ENGINE, "", &*with_log, "Log = diary.txt")]
    {
        let scratch = Scratch::new();
        write_league(&scratch, "name = 'own'", known);
        if scratch.run_league()["sandbox"]["unenforced"].as_array().is_some_and(|gaps| !gaps.is_empty()) {
            return needs::say_skipped("this system has no whole sandbox");
        }
        receive(&scratch, settings, guest);
        assert_asks(&scratch, shown);
    }
}

#[test]
fn a_command_that_a_merge_brings_into_the_users_own_league_asks_too() {
    let scratch = Scratch::new();
    scratch
        .write("league.toml", "game = 'xiangqi'\nmax_turns = 2\nplayers = [{ bot = 'Soldier' }, { bot = 'Advisor' }]");
    scratch.run_league();
    scratch.json(&["merge", "home", "--home", "sender"]);
    let players = format!("players = [{{ bot = 'Soldier' }}, {{ bot = 'Advisor' }}, {ENGINE}]");
    scratch.write("league.toml", format!("game = 'xiangqi'\nmax_turns = 2\n{players}"));
    scratch.json(&["run", "league.toml", "--amend", "--shard", "1/2", "--home", "sender"]);
    assert!(has_run(&scratch));
    scratch.json(&["merge", "sender"]);
    assert_eq!(list(&scratch.json(&["leagues"])).len(), 1);
    assert_asks(&scratch, "touch ran");
}
