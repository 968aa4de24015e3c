//! One league on several machines, and a league in a file.

use serde_json::json;

use crate::scratch::*;

fn with_league(settings: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write_league(&format!("games_per_pair = 10\n{settings}"), &["Rookie", "Nearest", "Measured"]);
    scratch
}

#[test]
fn shards_under_gnu_parallel_merge_into_the_unsharded_league() {
    let (Some(parallel), scratch) = (installed("/usr/bin/parallel".into()), with_league("")) else { return };
    let mut run = std::process::Command::new(parallel);
    run.args([
        "--quote",
        env!("CARGO_BIN_EXE_ringside"),
        "run",
        "league.toml",
        "--shard",
        "{}/3",
        "--home",
        "shard-{}",
        ":::",
        "1",
        "2",
        "3",
    ]);
    assert!(run.current_dir(scratch.path("")).env("HOME", scratch.path("")).output().unwrap().status.success());
    let part = scratch.json(&["merge", "shard-2"]);
    assert_eq!((list(&part["games"]).len(), &part["finished"]), (10, &json!(false)));
    let merged = scratch.json(&["merge", "shard-3", "shard-1", "shard-2"]);
    let whole = with_league("");
    assert!(merged == whole.run_league() && list(&scratch.json(&["leagues"])).len() == 1);
    let actions = |scratch: &Scratch| column(&scratch.show(&merged["games"][17])["turns"], "action");
    assert_eq!(actions(&scratch), actions(&whole));
}

#[test]
fn shards_may_share_a_data_folder_but_not_play_a_swiss() {
    let scratch = with_league("");
    let runs = ["1/2", "2/2"].map(|shard| {
        scratch
            .command(&["run", "league.toml", "-q", "--shard", shard])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap()
    });
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    assert!(scratch.json(&["standings", "league"]) == with_league("").run_league());
    assert_mentions(
        &with_league("format = 'swiss'").exits(1, &["run", "league.toml", "--shard", "1/2"]).stderr,
        "only a fixed schedule",
    );
    scratch.exits(2, &["run", "league.toml", "--shard", "3/2"]);
}

#[test]
fn a_league_saved_to_one_file_opens_and_plays_on_elsewhere_and_deleting_asks_first() {
    let here = with_league("format = 'swiss'");
    let there = Scratch::new();
    let whole = here.run_league();
    here.json(&["overrule", "10000003", "replay", "--note", "again"]);
    here.json(&["save", "league", "--out", there.path("봄 대회.ringside").to_str().unwrap()]);
    assert_eq!(there.json(&["merge", "봄 대회.ringside"])["finished"], false);
    assert!(there.json(&["resume", "league"]) == whole);
    assert_eq!(there.json(&["show", "10000003"])["rulings"][0]["note"], "again");
    there.write("junk.ringside", "not a store, but long enough to be taken for one".repeat(9));
    assert_mentions(&there.exits(1, &["merge", "junk.ringside"]).stderr, "junk.ringside");

    assert_mentions(&here.exits(1, &["delete", "league"]).stderr, "Delete \"league\" and its 29 games?");
    here.json(&["delete", "league", "--yes"]);
    assert_eq!(here.json(&["leagues"]), json!([]));
}
