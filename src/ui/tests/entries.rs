//! Archives of entries, and a folder that is watched.

use super::Window;
use crate::formats::archive::tests::zip_of;

/// Nothing of it is a house bot's.
const OWN_BOT: &str = "export function decide({ state }) {
  const mine = state.myStones.toSorted((one, other) => one.x - other.x || one.y - other.y);
  return { stoneId: mine.at(-1).id, angle: mine.length * 10, power: 0 };
}";

#[test]
fn a_watched_folder_takes_in_archives_and_tells_of_copies() {
    let mut window = Window::open();
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("Class 9");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("Ada.zip"), zip_of(&[("my bot/bot.js", OWN_BOT)])).unwrap();
    std::fs::write(folder.join("Cy.rar"), b"Rar!\x1a\x07\0").unwrap();
    window.drop_path(folder.clone());
    window.see("1 of 2 are ready");
    window.see("pack it again as .zip or .tar.gz");
    window.click("Watch for new and changed entries");
    std::fs::write(folder.join("Bo.js"), OWN_BOT.replace("mine", "own")).unwrap();
    window.see("2 of 3 are ready");
    window.see("Ada and Bo have the same code");
    window.inspect("entries-watched");
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
}

#[test]
fn a_dropped_archive_is_a_table_of_entries_or_says_why_not() {
    let mut window = Window::open();
    let archive = window.home.path().join("class.zip");
    let bytes = zip_of(&[("class/Ada.js", OWN_BOT), ("class/Bo.js", "export function decide( {")]);
    std::fs::write(&archive, &bytes[..bytes.len() / 2]).unwrap();
    window.drop_path(archive.clone());
    window.see("damaged or cut short");
    std::fs::write(&archive, bytes).unwrap();
    window.click("Check again");
    window.see("1 of 2 are ready");
}
