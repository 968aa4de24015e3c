//! The curve and its verdict, and older versions as players.

use eframe::egui;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::desk::versions;
use crate::games;
use crate::players::Program;
use crate::players::script::Script;
use crate::store::{BotId, LeagueId};
use crate::ui::command::Tab;

fn house_program(name: &str) -> Program {
    let house = games::ALL[0].house_bots().iter().find(|bot| bot.name == name).unwrap();
    Program::Script(Script::new(house.source))
}

impl Window {
    /// With a bot called Mine, whose versions are these house bots.
    fn with_versions(names: &[&str]) -> (Window, BotId) {
        let home = tempfile::tempdir().unwrap();
        let store = crate::store::Store::open(home.path()).unwrap();
        let filed = names.iter().map(|name| store.add_bot(games::ALL[0], "Mine", &house_program(name), None).unwrap());
        let bot = Vec::from_iter(filed)[0].bot;
        (Window::open_in(home), bot)
    }

    fn players_of(&self, league: LeagueId) -> Vec<(String, Program)> {
        let league = self.store.stored_league(league).unwrap();
        league.entrants().iter().map(|entrant| (entrant.name.clone(), entrant.program.clone())).collect()
    }
}

#[test]
fn two_versions_of_one_bot_meet_in_a_quick_match_and_in_a_league() {
    let (mut window, _) = Window::with_versions(&["Rookie", "Nearest", "Scatter"]);
    let player = |name: &str, source| (name.to_owned(), house_program(source));
    window.open_quick_match("Alkkagi");
    window.choose(&format!("Version of {}", games::ALL[0].side_name(games::Side::First)), "v2");
    window.click("Play one game");
    window.until("the match", |window| !window.store.leagues(1).unwrap().is_empty());
    assert_eq!(window.players_of(LeagueId(1))[0], player("Mine v2", "Nearest"));
    // The window hears of the match after it is stored, and then closes any form and changes the tab.
    window.until("the Arena", |window| window.harness.state().tab == Tab::Arena);

    window.click("Home");
    window.click("New league…");
    window.click("Older versions");
    window.click("Mine v1");
    window.click("Start the league");
    window.until("the league", |window| window.store.leagues(2).unwrap().len() == 2);
    assert_eq!(window.players_of(LeagueId(2)), [player("Mine", "Scatter"), player("Mine v1", "Rookie")]);
    window.until("its end", |window| window.store.league_row(LeagueId(2)).unwrap().is_finished());

    window.click("Rankings");
    window.click("Players");
    window.choose("Add a late entry", "Mine v2");
    window.until("the late entry", |window| window.players_of(LeagueId(2)).contains(&player("Mine v2", "Nearest")));
}

#[test]
fn a_comparison_stays_on_its_tab_and_out_of_the_list_and_waits_for_unsaved_edits() {
    let (mut window, _) = Window::with_versions(&["Scatter", "Cutter"]);
    window.click("Bots");
    window.click("Is my new version better?");
    window.see("Mine v2 is stronger than Mine v1: ");
    assert!(window.shows("Is my new version better?") && !window.shows("likelihood"));

    window.click("Home");
    window.see("No leagues yet");
    assert!(!window.shows("Mine v2 against v1"));
    window.click("Practice");
    window.see("Mine v2 against v1");

    window.click("Bots");
    window.type_into("Source", "// An edit\n");
    window.see("Save your edits first");
    let button = window.harness.get_by_role_and_label(egui::Role::Button, "Is my new version better?");
    assert!(egui_kittest::kittest::NodeT::accesskit_node(&button).is_disabled());
}

#[test]
fn a_new_version_extends_the_curve_by_itself_and_its_score_leads_to_a_lost_game() {
    let (mut window, bot) = Window::with_versions(&["Cutter"]);
    window.click("Workbench");
    window.click("Versions");
    window.click("Field…");
    for opponent in ["Scatter", "Measured", "Cutter"] {
        window.click(&format!("Remove {opponent}"));
    }
    window.click("Keep this field");
    window.see("v1 has not played its 200 games yet");
    let mut field = window.store.field(bot).unwrap().unwrap();
    field.games = 20;
    versions::change_field(&window.store, bot, field, &[]).unwrap();

    let save =
        crate::ui::Command::SaveBot { game: games::ALL[0], name: "Mine".into(), program: house_program("Scatter") };
    window.harness.state().backend.command_sender.send(save);
    window.see("v2 is weaker: ");
    let story = versions::story(&window.store, bot).unwrap();
    let [old, new] = [1, 2].map(|number| story.version(number).unwrap().rating().unwrap());
    window.see(&format!("Rating curve. v1: {old}; v2: {new}"));

    window.type_into("Note", "Shoots at random");
    window.until("the note", |window| window.store.versions(bot).unwrap()[0].note == "Shoots at random");
    window.click("Changes…");
    window.see("   1      - ");
    window.click("Close");

    let (.., tally) = story.version(2).unwrap().results.as_ref().unwrap().meetings[1];
    window.click(&format!("Nearest {}%", (f64::from(2 * tally.wins + tally.draws) * 2.5).round()));
    window.click("Lost game");
    window.see("Mine v2");

    window.choose("Version on show", &format!("v1: {old}"));
    window.click("Go back");
    window.until("version 3", |window| window.store.bot(bot).unwrap().version == 3);
    window.see("v3 is stronger: ");
}
