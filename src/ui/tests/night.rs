//! The organizer's tab for a club night, with the real server on this computer only.

mod entrants;
mod evening;
mod pairings;

use std::net::TcpListener;

use serde_json::Value;

use super::*;
use crate::desk;
use crate::games;
use crate::league::Settings;
use crate::league::night::NightRules;
use crate::store::nights::{EntrantId, Night, NightId};
use crate::ui::night::commands::NightCommand;
use crate::ui::night::room::{OpenRoom, RoomState};

const NEAREST: &str = include_str!("../../../bots/alkkagi/nearest.js");
const SCATTER: &str = include_str!("../../../bots/alkkagi/scatter.js");

fn friday() -> Settings {
    let time = crate::players::TimeControl::PerMove { ms: 60_000 };
    Settings { max_turns: Some(4), games_per_pair: 1, time, ..Settings::new("Friday", games::find("alkkagi").unwrap()) }
}

fn open_entries() -> NightRules {
    NightRules { has_ladder: true, ..NightRules::default() }
}

fn get(link: &str, token: Option<&str>) -> Result<Value, ureq::Error> {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let mut request = agent.get(link);
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    Ok(serde_json::from_str(&request.call()?.body_mut().read_to_string()?).unwrap())
}

impl Window {
    /// Its room opens on a free port of this computer.
    fn for_hosting() -> Window {
        let home = tempfile::tempdir().unwrap();
        Store::open(home.path()).unwrap().set_preference("room-address", "127.0.0.1:0").unwrap();
        Window::open_in(home)
    }

    fn room_state(&self) -> RoomState {
        self.harness.state().night.room.state()
    }

    #[track_caller]
    fn until_room_is_open(&mut self) -> OpenRoom {
        self.see("The room is open");
        self.room_state().open().unwrap().clone()
    }

    fn host(&mut self, rules: NightRules) -> (Night, OpenRoom) {
        let id = self.new_night(rules);
        self.ask(NightCommand::Open(id).into());
        (self.store.night(id).unwrap(), self.until_room_is_open())
    }

    fn new_night(&self, rules: NightRules) -> NightId {
        desk::night::open_new(&self.store, friday(), rules, Vec::new()).unwrap()
    }

    /// With their token.
    fn enter(&mut self, night: &Night, name: &str, source: &str) -> (EntrantId, String) {
        let (entrant, token) = desk::night::join(&self.store, night.id, &night.code, name).unwrap();
        desk::night::hand_in(&self.store, entrant, "bot.js", source.as_bytes()).unwrap();
        self.ask(NightCommand::Changed.into());
        (entrant, token)
    }

    #[track_caller]
    fn see_code(&mut self, part: &str) {
        let source = |window: &Window| window.harness.query_by_label("Source").and_then(|editor| editor.value());
        self.until(part, |window| source(window).is_some_and(|text| text.contains(part)));
    }

    fn only_night(&self) -> Night {
        let mut nights = self.store.nights().unwrap();
        assert_eq!(nights.len(), 1);
        nights.remove(0)
    }
}

#[test]
fn the_form_opens_a_night_and_after_a_restart_nothing_listens_until_it_is_asked_for() {
    let mut window = Window::for_hosting();
    window.click("Club night");
    window.see("No nights yet");
    window.inspect("night form");
    window.type_into("Deadline", "after the pizza");
    assert!(window.harness.get_by_label("Open to the room").accesskit_node().is_disabled());
    window.inspect("night form with a wrong deadline");
    // A change of language takes the focus from the field.
    window.harness.get_by_label("Deadline").focus();
    window.harness.run_steps(2);
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    window.type_into("Deadline", "2099-03-14 20:30");
    window.choose("Format of the final", "Knockout");
    window.click("More settings");
    window.click("Two house bots take part");
    window.type_into("List of prizes", "The cup");
    window.click("Open to the room");

    let room = window.until_room_is_open();
    let night = window.only_night();
    assert!(room.address.starts_with("http://127.0.0.1:"));
    assert!(night.rules.has_ladder && night.rules.deadline.is_some() && night.rules.prizes == ["The cup"]);
    assert_eq!(night.settings.format, crate::competition::Format::Knockout);
    assert_eq!(get(&format!("{}api/night", room.address), None).unwrap()["name"], "Club evening");
    assert!(
        window.shows("Room open") && window.shows("plain HTTP") && window.shows("Entries close on 14 Mar 2099, 20:30")
    );
    assert_eq!(window.copied_by("Copy the link"), format!("{}#code={}", room.address, night.code));
    window.inspect("night without entrants");
    window.click("Show the room how to join");
    window.see(&format!("QR code for {}#code={}", room.address, night.code));
    window.see("Nobody has joined yet");
    window.inspect("lobby without entrants");
    window.click("Leave");

    let runs = std::sync::Arc::downgrade(&window.harness.state().runs);
    let mut window = window.close_and_open();
    assert_eq!(runs.strong_count(), 0, "the hosting has outlived its window");
    window.click("Club night");
    window.see("Open it again");
    assert!(window.room_state() == RoomState::Closed && !window.shows("Room open"));
    window.inspect("night after a restart");
    window.click("Open it again");
    window.until_room_is_open();
    window.see(&format!("Code {}", night.code));
    window.click("Close the room");
    window.see("The room is closed");
    assert!(!window.shows("Room open"));
    window.inspect("night closed");
    window.click("All nights");
    window.click("Delete…");
    window.click("Delete");
    window.see("No nights yet");
}

#[test]
fn one_click_opens_a_league_and_a_port_that_is_taken_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut window = Window::for_hosting();
    let league = window.play_league("alkkagi", 2, 1);
    window.ask(NightCommand::Listen(taken.local_addr().unwrap()).into());
    window.click("Open to the room");
    window.see(&format!("port {} is in use", taken.local_addr().unwrap().port()));
    window.see("The room is closed");

    window.ask(NightCommand::Listen(([127, 0, 0, 1], 0).into()).into());
    window.click("Open to the room");
    let room = window.until_room_is_open();
    assert_eq!(window.only_night().league, Some(league));
    assert_eq!(get(&format!("{}api/summary", room.address), None).unwrap()["name"], "Evening");
    window.click("Open the entries");
    window.until("open entries", |window| window.only_night().rules.takes_entries);

    let other = window.new_night(open_entries());
    window.ask(NightCommand::Open(other).into());
    window.click("Open this one");
    window.until("the other night", |window| window.room_state().open_for(other).is_some());
}

#[test]
fn the_choice_of_this_computer_only_is_remembered() {
    let mut window = Window::open();
    window.click("Club night");
    window.choose("Who can open the page", "This computer only");
    let expected = format!("127.0.0.1:{}", crate::web::USUAL_ADDRESS.port());
    window.until("the preference", |window| window.store.preference("room-address").unwrap() == Some(expected.clone()));
    assert!(window.room_state() == RoomState::Closed);
}

#[test]
fn a_dropped_league_file_with_a_host_table_leads_to_its_night_and_its_settings_can_be_changed() {
    let mut window = Window::for_hosting();
    window.drop_file("friday.toml", "name = \"Friday\"\ngame = \"alkkagi\"\n\n[host]\nwelcome = \"Hello\"\n");
    window.see("The room is closed");
    window.click("Settings");
    window.click("Keep the suspense");
    window.type_into("List of prizes", " The cup \n\nA cake");
    window.type_into("Deadline", "2099-03-14 20:30");
    let folder = window.home.path().join("entries");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("Ada.js"), NEAREST).unwrap();
    window.type_into("Watched folder", &format!("\"{}\"", folder.display()));
    window.inspect("night settings");
    window.click("Save");
    window.see("All is saved");
    let rules = window.only_night().rules;
    assert_eq!((&*rules.welcome, rules.has_suspense, rules.deadline.is_some()), ("Hello", true, true));
    assert_eq!(rules.prizes, ["The cup", "A cake"]);
    assert!(window.room_state() == RoomState::Closed);

    window.click("Open to the room");
    window.see("1 entrant, 1 ready");
}
