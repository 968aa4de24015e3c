//! Every store that a release wrote must open whole. A fixture never changes; a new format adds one.

use std::io::Read;

use serde_json::Value;

use crate::scratch::*;

/// For each format: its store, and what commands printed for it then.
const FIXTURES: [[&[u8]; 2]; 1] =
    [[include_bytes!("../fixtures/format-1.db.gz"), include_bytes!("../fixtures/format-1.json.gz")]];

fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    bytes
}

/// A later version may add keys.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, then)| assert_holds(&now[key], then, &format!("{place}.{key}")))
        }
        Value::Array(items) => {
            assert_eq!(list(now).len(), items.len(), "{place}");
            list(now).iter().zip(items).for_each(|(now, then)| assert_holds(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn each_released_store_reads_as_it_did_and_plays_on() {
    for [store, printed] in FIXTURES.map(|files| files.map(unpack)) {
        let scratch = Scratch::new();
        scratch.write("home/ringside.db", store);
        for (command, then) in serde_json::from_slice::<Vec<(Vec<String>, Value)>>(&printed).unwrap() {
            assert_holds(&scratch.json(&Vec::from_iter(command.iter().map(String::as_str))), &then, &command.join(" "));
        }
        assert_eq!(scratch.json(&["repair"])["kept"], Value::Null);
        assert_eq!(scratch.json(&["resume", "Unfinished"])["finished"], true);
        assert_eq!(scratch.json(&["season", "play", "Club"])["finished"], true);
        assert_eq!(scratch.json(&["bots", "compare", "내 봇"])["finished"], true);
    }
}

pub fn format_1_store() -> Vec<u8> {
    unpack(FIXTURES[0][0])
}

/// Takes out all that later formats have added, for a league that the fixture does not hold.
pub fn turn_into_format_1(file: &std::path::Path) {
    let store = rusqlite::Connection::open(file).unwrap();
    // The first table that format 2 added, and all tables and triggers after it.
    let later = "SELECT group_concat('DROP ' || type || ' ' || name || ';', '' ORDER BY rowid DESC) FROM sqlite_schema
        WHERE type IN ('table', 'trigger') AND name NOT LIKE 'sqlite%'
        AND rowid >= (SELECT rowid FROM sqlite_schema WHERE name = 'replaced_programs')";
    store.execute_batch(&store.query_row(later, [], |row| row.get::<_, String>(0)).unwrap()).unwrap();
    let sql = "DROP INDEX leagues_by_identity;
        ALTER TABLE leagues DROP identity; ALTER TABLE leagues DROP crowding; ALTER TABLE entrants DROP received;
        ALTER TABLE rulings DROP replays; ALTER TABLE rulings DROP step; PRAGMA user_version = 1";
    store.execute_batch(sql).unwrap();
}

#[test]
fn a_damaged_store_of_an_earlier_format_is_repaired() {
    let [sound, damaged] = [Scratch::new(), Scratch::new()];
    let mut bytes = format_1_store();
    sound.write("home/ringside.db", &bytes);
    let all = sound.json(&["repair"])["games"].as_u64().unwrap();
    let store = rusqlite::Connection::open(sound.path("home/ringside-format-1.db")).unwrap();
    let record: Vec<u8> = store.query_row("SELECT body FROM records", [], |row| row.get(0)).unwrap();
    let place = bytes.windows(32).position(|window| window == &record[..32]).unwrap();
    // The page that holds that record.
    bytes[place / 4096 * 4096..][..4096].fill(0x55);
    damaged.write("home/ringside.db", bytes);
    let repaired = damaged.json(&["repair"]);
    let [games, lost] = ["games", "lost"].map(|key| repaired[key].as_u64().unwrap());
    assert!(games > 0 && lost > 0 && games + lost == all, "{repaired}");
    assert_eq!(column(&damaged.json(&["leagues"]), "name"), column(&sound.json(&["leagues"]), "name"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_store_of_an_earlier_format_is_read_and_saved_from_a_read_only_disk() {
    let scratch = Scratch::new();
    ["home/ringside.db", "locked/ringside.db"].iter().for_each(|file| scratch.write(file, format_1_store()));
    let locked = |command: &str| {
        let script = format!("mount --bind locked locked; mount -o remount,bind,ro locked; {command}");
        scratch.shell(&["unshare", "--map-root-user", "--mount"], &script)
    };
    if !locked("true").output().is_ok_and(|output| output.status.success()) {
        return needs::say_skipped("this account may not mount a disk");
    }
    let read = exits(0, locked("ringside standings Swiss --json --home locked")).json();
    exits(0, locked("ringside save Swiss --out swiss.ringside --home locked"));
    assert_eq!(read, scratch.json(&["standings", "Swiss"]));
    assert_eq!(read, scratch.json(&["merge", "swiss.ringside", "--home", "elsewhere"]));
}

#[test]
fn a_league_file_that_names_quickjs_carries_on_a_league_that_was_stored_without_the_choice() {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot(""));
    scratch.write_league("max_turns = 2", &["Rookie", "mine.js"]);
    let summary = scratch.run_league();
    turn_into_format_1(&scratch.path("home/ringside.db"));
    let file = std::fs::read_to_string(scratch.path("league.toml")).unwrap();
    scratch.write("league.toml", file + "runtime = 'quickjs'");
    assert_eq!(scratch.run_league(), summary);
}
