//! Archives of entries as real tools make them, a watched folder, and copies.

use std::io::BufRead;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::scratch::*;

/// Nothing of it is a house bot's.
const OWN_BOT: &str = "export function decide({ state }) {
  const mine = state.myStones.toSorted((one, other) => one.x - other.x || one.y - other.y);
  return { stoneId: mine.at(-1).id, angle: mine.length * 10, power: 0 };
}";

fn with_archives() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("made/my bot/bot.js", "export { decide } from './lib/aim.js';");
    scratch.write("made/my bot/lib/aim.js", bot(""));
    scratch.write("made/my bot/.DS_Store", "");
    scratch.write("made/own.js", OWN_BOT);
    scratch.write("class/Cy.js", OWN_BOT.replace("mine", "stones"));
    scratch.write("class/Di.7z", b"7z\xbc\xaf\x27\x1c");
    let packing = "tar --format=pax -czf class/Ada.TAR.GZ -C made './my bot'
        tar -cf class/Bo.tar -C made own.js
        tar -czf class.tgz class";
    exits(0, scratch.shell(&[], packing));
    scratch
}

#[test]
fn a_folder_of_archives_and_an_archive_of_that_folder_give_one_table() {
    let scratch = with_archives();
    let table = scratch.json(&["entries", "class", "--game", "alkkagi"]);
    assert_eq!(column(&table["entries"], "name"), json!(["Ada", "Bo", "Cy", "Di"]));
    assert_eq!(column(&table["entries"], "ready"), json!([true, true, true, false]), "{table}");
    assert_mentions(table["entries"][3]["why"].as_str().unwrap(), "packed as 7z");
    assert_eq!(table["copies"], json!([{ "names": ["Bo", "Cy"], "share": 1.0, "isSame": true }]));

    scratch.write_league("entries = 'class.tgz'\ngames_per_pair = 1\nmax_turns = 2\nmove_time_ms = 60000", &[]);
    let played = scratch.exits(0, &["run", "league.toml", "--json"]);
    assert_mentions(&played.stderr, "Bo and Cy have the same code");
    assert_mentions(&played.stderr, "3 of 4 entries are ready");
    assert_eq!(list(&played.json()["games"]).len(), 3);
    assert_eq!(scratch.run_league(), played.json(), "the same players are found again");
}

#[test]
fn an_entrant_can_check_an_archive_at_home() {
    let scratch = with_archives();
    assert_mentions(&scratch.exits(0, &["check", "class/Ada.TAR.GZ", "--game", "alkkagi"]).stdout, "Ada is ready");
    assert_mentions(&scratch.exits(1, &["entries", "class/Di.7z"]).stderr, "class/Di.7z: it is packed as 7z");
}

#[test]
fn a_watched_folder_prints_its_table_after_each_change() {
    struct Running(std::process::Child);

    impl Drop for Running {
        fn drop(&mut self) {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }

    let scratch = Scratch::new();
    scratch.write("class/Ada.js", "export function decide( {");
    let mut command = scratch.command(&["entries", "class", "--game", "alkkagi", "--watch", "--json"]);
    let mut watching = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let output = std::io::BufReader::new(watching.0.stdout.take().unwrap());
    let (sender, tables) = std::sync::mpsc::channel();
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let until_ready = |wanted: Value| {
        eventually(&format!("the table says {wanted}"), || {
            let table: Value = serde_json::from_str(&tables.try_recv().ok()?).unwrap();
            (column(&table["entries"], "ready") == wanted).then_some(())
        })
    };
    until_ready(json!([false]));
    // This one first, so that the watch has stamped it by the next table, and takes its removal for a change.
    scratch.write("class/Bo.zip", "PK\u{3}\u{4}");
    scratch.write("class/Ada.js", OWN_BOT);
    until_ready(json!([true, false]));
    std::fs::remove_file(scratch.path("class/Bo.zip")).unwrap();
    until_ready(json!([true]));
}

#[test]
fn a_compiler_takes_no_file_of_an_entry_for_its_assembler() {
    let scratch = Scratch::new();
    scratch.write("class/Ada/main.c", "int aim(); int main() { return aim(); }");
    scratch.write("class/Ada/as", "#!/bin/sh\necho 'error: the entry ran'\nexit 1\n");
    let mut command = scratch.command(&["entries", "class"]);
    command.env("PATH", format!(".:{}", std::env::var("PATH").unwrap()));
    assert_mentions(&exits(0, command).stdout, "undefined reference");
}
