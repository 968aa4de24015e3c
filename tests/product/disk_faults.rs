//! A disk that is full or read-only. Each test mounts a small one of its own, which only it can see.

use crate::oneshot::starter;
use crate::scratch::*;

const OWN_MOUNTS: &[&str] = &["unshare", "--map-root-user", "--mount"];
const TRIO: &[&str] = &["Rookie", "Scatter", "Nearest"];

/// Runs `script` with a disk of 6 MB at `disk`, which has the data folder.
fn on_a_small_disk(scratch: &Scratch, script: &str) -> Option<Printed> {
    let mount = "mkdir -p disk; mount -t tmpfs -o size=6m small disk; export RINGSIDE_HOME=disk/home";
    if !scratch.shell(OWN_MOUNTS, mount).output().is_ok_and(|output| output.status.success()) {
        needs::say_skipped("this account may not mount a disk");
        return None;
    }
    let helpers =
        "fill() { cat /dev/zero >disk/filler 2>/dev/null || true; }; fails() { \"$@\" && exit 9; [ $? = 1 ]; }";
    Some(exits(0, scratch.shell(OWN_MOUNTS, &format!("{mount}; {helpers}\n{script}"))))
}

fn read(scratch: &Scratch, name: &str) -> String {
    std::fs::read_to_string(scratch.path(name)).unwrap()
}

fn summary(scratch: &Scratch, name: &str) -> serde_json::Value {
    serde_json::from_str(&read(scratch, name)).unwrap()
}

#[test]
fn a_disk_that_fills_up_stops_the_league_with_every_finished_game_stored() {
    let scratch = Scratch::new();
    let quiet = Scratch::new();
    [&scratch, &quiet].iter().for_each(|folder| folder.write_league("games_per_pair = 600\nconcurrency = 2", TRIO));
    let script = "fails ringside run league.toml 2>messages; ringside standings league --json >stopped
        mount -o remount,size=99m disk; ringside resume league --json --quiet >finished";
    let Some(_) = on_a_small_disk(&scratch, script) else { return };
    let messages = read(&scratch, "messages");
    assert_mentions(messages.lines().last().unwrap(), "the disk is full");
    // With no gap, so each game that had begun was played out and stored.
    let expected: Vec<u64> = (1..=announced(&messages).len() as u64).collect();
    assert!(!expected.is_empty() && game_numbers(&summary(&scratch, "stopped")) == expected);
    assert!(summary(&scratch, "finished") == quiet.run_league());
}

#[test]
fn a_full_or_read_only_disk_can_still_be_read_and_says_why_it_cannot_be_written() {
    for (fault, words) in [("fill", "the disk is full"), ("mount -o remount,ro disk", "read-only")] {
        let scratch = Scratch::new();
        scratch.write_league("", TRIO);
        let script = format!(
            "ringside run league.toml --json >before; echo earlier >disk/table.csv; {fault}
            ringside standings league --json >after; ringside --home elsewhere merge disk/home --json >merged
            fails ringside run league.toml --fresh 2>refusal
            fails ringside export league --format csv --out disk/table.csv; cat disk/table.csv"
        );
        let Some(printed) = on_a_small_disk(&scratch, &script) else { return };
        assert_eq!(
            [read(&scratch, "after"), read(&scratch, "merged")],
            [read(&scratch, "before"), read(&scratch, "before")]
        );
        assert_mentions(&read(&scratch, "refusal"), words);
        assert_eq!(printed.stdout, "earlier\n");
    }
}

#[test]
fn a_program_whose_scratch_folder_has_no_room_is_not_charged() {
    let scratch = Scratch::new();
    scratch
        .write("diary.pl", format!("open(F, '>diary'); print F 'x'; close(F) or die $!;\n{}", starter("starter.pl")));
    scratch.write(
        "league.toml",
        format!(
            "game = 'checkers'\nmax_turns = 4\n{}[[players]]\ncommand = 'perl diary.pl'\nprotocol = 'oneshot'",
            players(&["Hopper"])
        ),
    );
    let script = "fill; TMPDIR=$PWD/disk fails ringside --home home run league.toml";
    let Some(printed) = on_a_small_disk(&scratch, script) else { return };
    assert_mentions(&printed.stderr, "nobody is charged for it: the disk of the scratch folder");
    assert_eq!(column(&scratch.run_league()["games"], "reason"), serde_json::json!(["turn-limit", "turn-limit"]));
}

#[test]
fn a_limit_on_the_size_of_files_is_met_like_a_full_disk() {
    let scratch = Scratch::new();
    scratch.write_league("games_per_pair = 5000", TRIO);
    let messages = exits(1, scratch.shell(&[], "ulimit -f 1000; ringside run league.toml")).stderr;
    assert_mentions(&messages, "the disk is full");
    assert_eq!(game_numbers(&scratch.json(&["standings", "league"])).len(), announced(&messages).len());
}
