//! A checkers competition, from the folder of entries to the table.

use std::collections::BTreeMap;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::oneshot::starter;
use crate::scratch::*;

const NOBODY: u32 = 65534;

fn with_starters() -> Scratch {
    let scratch = Scratch::new();
    for name in ["starter.py", "starter.c", "starter.pl", "Starter.java"] {
        scratch.write(&format!("entries/{name}"), starter(name));
    }
    scratch
}

/// Plays the preset's league, and holds its table against one that is worked out from the games' turns alone.
fn play_the_preset(user: Option<u32>, change: &str) -> Value {
    let scratch = with_starters();
    scratch.write(
        "league.toml",
        format!("preset = 'checkers-compo'\nentries = 'entries'\n{change}\n{}", players(&["Hopper", "Kingmaker"])),
    );
    std::fs::copy(env!("CARGO_BIN_EXE_ringside"), scratch.path("ringside")).unwrap();
    std::fs::set_permissions(scratch.path(""), PermissionsExt::from_mode(0o777)).unwrap();
    let ringside = |arguments: &[&str]| -> Value {
        // Another test's child may for a moment hold the new copy open for writing, and then it cannot start.
        let mut command = Command::new("sh");
        command.args([
            "-c",
            "until ./ringside --version >/dev/null; do sleep 1; done; exec ./ringside --home home \"$@\"",
            "sh",
        ]);
        user.map(|user| command.uid(user).gid(user).env("PATH", "/usr/local/bin:/usr/bin:/bin"));
        let output = command.args(arguments).current_dir(scratch.path("")).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
    };
    ringside(&["run", "league.toml", "--json"]);
    let summary = ringside(&["export", "league", "--format", "json", "--turns"]);
    assert_eq!(summary["sandbox"], json!({ "unenforced": [], "unconfined": [] }));
    let mut totals: BTreeMap<&str, (i64, usize)> = BTreeMap::new();
    for game in list(&summary["games"]) {
        assert!(
            ["no-moves", "repetition", "no-progress"].contains(&game["reason"].as_str().unwrap()),
            "{}",
            game["detail"]
        );
        assert_eq!(list(&game["turns"]).iter().filter(|turn| turn["book"] == true).count(), 3);
        for (side, letter) in [("first", "A"), ("second", "B")] {
            let (points, moves) = totals.entry(game[side].as_str().unwrap()).or_default();
            *points += if game["result"] == side { 2 } else { i64::from(game["result"] == "draw") };
            *moves += list(&game["turns"]).iter().filter(|turn| turn["player"] == letter).count();
        }
    }
    let mut wanted: Vec<_> = totals.into_iter().collect();
    wanted.sort_by_key(|&(_, (points, moves))| (-points, moves));
    let wanted: Vec<_> = wanted.iter().map(|(name, (points, moves))| json!([name, *points as f64, moves])).collect();
    let table: Vec<_> =
        list(&summary["standings"]).iter().map(|row| json!([row["name"], row["points"], row["moves"]])).collect();
    assert_eq!(table, wanted);
    summary
}

#[test]
fn the_starters_and_house_bots_finish_the_presets_league_in_the_sandbox() {
    let is_root = std::fs::metadata("/proc/self").unwrap().uid() == 0;
    let summary = play_the_preset(is_root.then_some(NOBODY), "");
    assert_eq!((list(&summary["games"]).len(), &summary["standings"][0]["name"]), (90, &json!("Kingmaker")));
    // Java starts anew for each move, so root plays a shorter league.
    if is_root {
        assert_eq!(list(&play_the_preset(None, "games_per_pair = 1")["games"]).len(), 15);
    }
}

#[test]
fn on_equal_points_the_fewest_moves_rank_higher() {
    let scratch = Scratch::new();
    for (name, turn) in [("slow", 3), ("quick", 1), ("middle", 2)] {
        let gives_up = format!(
            "import os, sys\nos.mkdir(str(len(os.listdir('.'))))\nif sys.argv[1][-1] == 'X' and len(os.listdir('.')) > {turn}: sys.exit()\n"
        );
        scratch.write(&format!("entries/{name}.py"), gives_up + &starter("starter.py"));
    }
    scratch.write(
        "league.toml",
        "preset = 'checkers-compo'\nentries = 'entries'\ngames_per_pair = 2\nopenings = 'none'\n",
    );
    let table = scratch.run_league()["standings"].clone();
    // Black always gives up, after `turn` moves by each side. So a player makes twice its own number, and each other's once.
    assert_eq!(column(&table, "name"), json!(["quick", "middle", "slow"]));
    assert_eq!((column(&table, "points"), column(&table, "moves")), (json!([4.0, 4.0, 4.0]), json!([7, 8, 9])));
    assert_eq!(column(&table, "decidedBy"), Value::from(["fewest-moves"; 3]));
}

#[test]
fn one_table_says_who_is_ready_and_why_the_others_are_not() {
    let scratch = Scratch::new();
    for (file, contents) in [
        ("Åse Ødegård/main.py", "import brain\n".to_owned()),
        ("Åse Ødegård/brain.py", starter("starter.py")),
        ("김민수/src/club/Starter.java", format!("package club;\n{}", starter("Starter.java"))),
        ("own/command.txt", "perl -w play.txt\r\n".into()),
        ("own/play.txt", starter("starter.pl")),
        ("shebang", format!("#!/usr/bin/env perl\n{}", starter("starter.pl"))),
        ("Hopper.js", std::fs::read_to_string(project_file("bots/checkers/hopper.js")).unwrap()),
        ("naive.py", "import sys\nprint('11-15' if sys.argv[1][-1] == 'X' else '22-18')".into()),
        ("broken.c", "int main( {".into()),
        ("thief.c", format!("#include {:?}\n", scratch.path("entries/good.c"))),
        ("good.c", starter("starter.c")),
        ("pointer/command.txt", format!("perl {}", scratch.path("entries/shebang").display())),
        ("silent.pl", String::new()),
        ("late.zip", "PK\u{3}\u{4}".into()),
        ("two/a.py", "pass".into()),
        ("two/b.py", "pass".into()),
        ("README.md", "Not an entry".into()),
        (".DS_Store", String::new()),
    ] {
        scratch.write(&format!("entries/{file}"), contents);
    }
    scratch.write("entries/link/main.py", "");
    std::os::unix::fs::symlink(scratch.path("entries/good.c"), scratch.path("entries/link/stolen")).unwrap();
    let table = scratch.json(&["entries", "entries"])["entries"].clone();
    let wanted = [
        ("broken", false, "it does not compile: ./broken.c:1"),
        ("good", true, ""),
        ("Hopper (entry)", true, ""),
        ("late", false, "damaged or cut short"),
        ("link", false, "a link that leads out"),
        ("naive", true, "asked for a compulsory capture"),
        ("own", true, ""),
        ("pointer", false, "outside the entry"),
        ("shebang", true, ""),
        ("silent", false, "without printing a move"),
        ("thief", false, "Permission denied"),
        ("two", false, "any of a.py, b.py"),
        ("Åse Ødegård", true, ""),
        ("김민수", true, ""),
    ];
    assert_eq!(list(&table).len(), wanted.len(), "{table:#}");
    for (row, (name, ready, why)) in list(&table).iter().zip(wanted) {
        let said = row["why"].as_str().unwrap_or_default();
        assert!(
            row["name"] == name && row["ready"] == ready && said.contains(why) && said.is_empty() == why.is_empty(),
            "{row}"
        );
    }
}

#[test]
fn a_league_plays_its_own_copies_and_stops_if_a_named_file_has_changed() {
    let scratch = with_starters();
    scratch.write("mine.pl", starter("starter.pl"));
    scratch.json(&["bots", "add", "entries/starter.c"]);
    scratch.exits(0, &["bots", "add", "--protocol", "oneshot", "--", "perl", "mine.pl"]);
    std::fs::remove_dir_all(scratch.path("entries")).unwrap();
    scratch.write("league.toml", format!("game = 'checkers'\n{}", players(&["starter", "mine"])));
    assert_eq!(scratch.run_league()["finished"], true);
    scratch.write("mine.pl", "changed");
    assert_mentions(&scratch.exits(1, &["run", "--fresh", "league.toml"]).stderr, "its files have changed");
}

#[test]
fn a_player_whose_own_folder_holds_a_rival_or_the_store_is_refused() {
    let scratch = with_starters();
    let player = |command: &str| format!("[[players]]\nprotocol = 'oneshot'\ncommand = '{command}'\n");
    for (files, what) in [("entries", "which is Perl's"), (".", "home")] {
        let players = format!(
            "{}files = ['{files}']\n{}name = 'Perl'",
            player("python3 entries/starter.py"),
            player("perl entries/starter.pl")
        );
        scratch.write("league.toml", format!("game = 'checkers'\n{players}"));
        assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, what);
    }
}
