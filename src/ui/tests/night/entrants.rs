//! What the organizer sees of entrants, and does about them.

use super::*;
use crate::analysis::check::{Rejection, Vetting};
use crate::players::oneshot::Obstacle;
use crate::store::nights::{Checked, UploadState};
use crate::ui::Command;

/// The house bots' code counts for no copy.
const OWN_WORK: &str = "export function decide({ state }) {
  const outermost = state.opponentStones.toSorted((a, b) => Math.abs(b.x - 9) - Math.abs(a.x - 9))[0];
  let chosen = state.myStones[0];
  for (let index = 1; index < state.myStones.length; index += 1) {
    const other = state.myStones[index];
    if (Math.abs(other.y - outermost.y) < Math.abs(chosen.y - outermost.y)) chosen = other;
  }
  let turn = Math.atan2(outermost.y - chosen.y, outermost.x - chosen.x) / (2 * Math.PI);
  while (turn < 0) turn += 1;
  const effort = state.myStones.length > state.opponentStones.length ? 0.7 : 0.95;
  return { power: effort * state.legalPowerRange[1], angle: turn * 360, stoneId: chosen.id };
}";

#[test]
fn the_organizer_reads_approves_renames_and_removes_entrants_and_gives_one_a_new_link() {
    let mut window = Window::for_hosting();
    let (night, room) = window.host(NightRules { needs_approval: true, ..open_entries() });
    let (_, old_token) = window.enter(&night, "Ada", NEAREST);
    window.see("1 entrant, 0 ready");
    window.see("Once you approve this entrant");
    window.inspect("night entrant who waits");
    window.click("Approve");
    window.see("1 entrant, 1 ready");
    window.see_code("the shortest shot is best");
    window.click("Watch the trial game");
    window.see("Board: ");
    window.click("Room open");

    window.click("Rename…");
    window.type_into("New name", "");
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    window.type_into("New name", "Bjørn");
    window.inspect("night rename");
    window.click("Rename");
    window.until("the new name", |window| window.shows("Bjørn ready"));

    window.click("New link…");
    window.click("Make a new link");
    window.see("The new link for Bjørn");
    window.inspect("night new link");
    let link = window.copied_by("Copy their link");
    assert!(window.shows(&format!("QR code for {link}")));
    let token = link.strip_prefix(&format!("{}#token=", room.address)).unwrap();
    let me = format!("{}api/me", room.address);
    assert_eq!(get(&me, Some(token)).unwrap()["name"], "Bjørn");
    assert!(matches!(get(&me, Some(&old_token)), Err(ureq::Error::StatusCode(401))));
    window.click("Done");

    let entrant = window.store.night_entrants(night.id).unwrap()[0].id;
    desk::night::hand_in(&window.store, entrant, "bot.js", b"export function decide( {").unwrap();
    window.ask(NightCommand::Changed.into());
    window.see("older bot plays");
    let broken = window.store.night_entrants(night.id).unwrap().remove(0).newest.unwrap();
    window.see(&crate::ui::wording::sentence(&broken.vetting.unwrap().summary()));
    window.inspect("night broken upload");
    window.until("the list of uploads", |window| !window.harness.state().backend.await_answers());
    window.choose("Upload", "Version 1 (plays)");
    window.see_code("the shortest shot is best");

    window.click("Remove…");
    window.click("Remove");
    window.see("Waiting for the first entrant");
}

#[test]
fn among_two_hundred_entrants_one_is_found_and_a_copy_is_shown_with_its_differences() {
    let mut window = Window::for_hosting();
    let night = window.store.night(window.new_night(NightRules { needs_approval: true, ..open_entries() })).unwrap();
    window.enter(&night, "Ada", OWN_WORK);
    window.enter(&night, "Bo", &format!("{OWN_WORK}\nconst allMyOwnWork = true;\n"));
    window.enter(&night, "Cy", SCATTER);
    let join = |number| desk::night::join(&window.store, night.id, &night.code, &format!("Team {number}")).unwrap();
    window.store.transaction(|| crate::store::Result::Ok((4..=200).map(join).count())).unwrap();
    window.ask(NightCommand::Show(Some(night.id)).into());
    window.see("200 entrants, 0 ready");
    assert!(window.harness.query_all_by_label_contains("Team ").count() < 30, "rows out of view are laid out");

    window.click("Copies (1)");
    window.see("+ const allMyOwnWork = true;");
    assert!(window.shows("Ada and Bo"));
    window.inspect("night copies");

    window.click("Entrants");
    window.click("Approve all 200 who wait");
    window.until("their approval", |window| !window.shows("needs approval"));
    window.inspect("night crowd");
    window.type_into("Search the entrants", "team 199");
    window.click("Team 199");
    window.see("Nothing is handed in yet");
    window.ask(Command::Night(NightCommand::OpenLobby(night.id)));
    window.see("The room is not open");
    assert!(window.shows("Team 200") && window.shows(" more"));
    window.inspect("lobby crowd");
}

#[test]
fn the_compilers_output_is_shown_and_an_upload_that_cannot_be_confined_runs_only_after_a_warning() {
    // The room stays closed, so that nothing but the test checks the uploads.
    let mut window = Window::for_hosting();
    let night = window.store.night(window.new_night(open_entries())).unwrap();
    let (entrant, _) = desk::night::join(&window.store, night.id, &night.code, "Ada").unwrap();
    let checked_as = |window: &Window, state, vetting: &Vetting| {
        let upload = desk::night::hand_in(&window.store, entrant, "bot.c", b"int main(void) { return 0 }").unwrap();
        window
            .store
            .finish_check(upload, &Checked { state, vetting, program: None, trial: None, built_size: 0 })
            .unwrap();
        upload
    };
    let output = "bot.c:1:26: error: expected ';' before '}' token";
    let rejection = Rejection::Program(Obstacle::DoesNotCompile { output: output.into() });
    checked_as(&window, UploadState::Broken, &Vetting::rejected(Some("C"), rejection));
    window.ask(NightCommand::Show(Some(night.id)).into());
    window.see("The compiler said");
    assert!(window.shows(output) && window.shows("Ada not working"));
    window.inspect("night compiler output");

    let upload = checked_as(&window, UploadState::NeedsApproval, &Vetting::awaiting_approval(Some("C")));
    window.click("Approve this upload…");
    window.see("it can do all that you can");
    window.inspect("night approval of an upload");
    assert!(!window.store.upload(upload).unwrap().is_approved);
    window.click("Run it");
    window.see("Ada being checked");
    assert!(window.store.upload(upload).unwrap().is_approved);
}
