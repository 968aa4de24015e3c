//! Leagues and league files from someone else, whose commands wait for a yes.

use std::path::PathBuf;

use super::*;
use crate::games;
use crate::league::{Entrant, League, Settings};
use crate::players::Program;
use crate::players::engine::Engine;
use crate::protocols::Protocol;
use crate::store::LeagueId;
use crate::ui::Command;

const FIRST: LeagueId = LeagueId(1);

impl Window {
    /// What the commands of these tests leave behind.
    fn trace(&self) -> PathBuf {
        self.home.path().join("ran")
    }

    fn leaving_a_trace(&self) -> Vec<String> {
        vec!["touch".into(), self.trace().display().to_string()]
    }

    /// Drops a saved league of two engines, which has not begun.
    fn receive_league(&mut self) {
        let folder = tempfile::tempdir().unwrap();
        let sender = Store::open(folder.path()).unwrap();
        let engine = Program::Engine(Engine::new(self.leaving_a_trace(), None, Protocol::Uci));
        let entrants = ["One", "Two"].map(|name| Entrant::new(name.into(), engine.clone()));
        let league = League::new(Settings::new("Gift", games::find("chess").unwrap()), entrants.into()).unwrap();
        let file = self.home.path().join("gift.ringside");
        sender.save_league(sender.create_league(&league, None).unwrap(), &file).unwrap();
        self.drop_path(file);
        self.see("Stopped at 0 of 2 games");
    }

    #[track_caller]
    fn see_question(&mut self, shown: &str) {
        self.see("Run them only if");
        assert!(self.shows(shown), "{}", self.texts());
        assert!(!self.trace().exists());
    }
}

#[cfg(unix)]
#[test]
fn resume_shows_a_received_leagues_commands_and_runs_them_only_after_a_yes() {
    let mut window = Window::open();
    window.receive_league();
    window.click("Resume");
    window.see_question("One (no sandbox): touch");
    window.click("Cancel");
    window.click("Resume");
    window.see_question("Two (no sandbox): touch");
    window.click("Run them");
    window.see("Finished, 2 games");
    assert!(window.trace().exists());
}

#[test]
fn the_projector_only_shows_a_received_league() {
    let mut window = Window::open();
    window.receive_league();
    window.ask(Command::Project(FIRST));
    window.see("this window is not playing the league");
    window.click("Leave");
    window.see("Stopped at 0 of 2 games");
    assert!(!window.shows("Run them") && !window.trace().exists());
}

#[cfg(unix)]
#[test]
fn a_league_file_shows_its_commands_before_any_runs_and_only_once() {
    for divisions in ["", "divisions = 1"] {
        let mut window = Window::open();
        let player =
            |name: &str| format!("{{ name = '{name}', command = {:?}, protocol = 'uci' }}", window.leaving_a_trace());
        let file = format!("game = 'chess'\n{divisions}\nplayers = [{}, {}]", player("One"), player("Two"));
        window.drop_file("gift.toml", &file);
        window.see_question("One (no sandbox): touch");
        assert_eq!(window.store.leagues(1).unwrap(), []);
        window.click("Run them");
        window.until("the command", |window| window.trace().exists());
        window.drop_file("other.toml", &file.replace(divisions, ""));
        window.until("a second league", |window| window.store.find_league("other").is_ok());
    }
}

#[test]
fn a_league_file_names_its_entries_before_any_is_tried() {
    let mut window = Window::open();
    let folder = window.home.path().join("entries");
    std::fs::create_dir(&folder).unwrap();
    for name in ["ada", "bo"] {
        let source = format!("// {name}\nexport const decide = ({{ state }}) => ({{ move: state.legalMoves[0] }});");
        std::fs::write(folder.join(format!("{name}.js")), source).unwrap();
    }
    window.drop_file("contest.toml", "game = 'checkers'\nmax_turns = 2\nentries = 'entries'");
    window.see_question("ada.js");
    assert!(window.store.find_bot(None, "ada").is_err());
    window.click("Run them");
    window.see("Finished, 2 games");
}

#[test]
fn a_player_entered_or_mended_from_a_file_goes_into_the_library() {
    let mut window = Window::open();
    let id = window.play_league("checkers", 2, 1);
    let file = window.home.path().join("guest.js");
    for (version, replaces) in [(1, None), (2, Some("guest".into()))] {
        let source = format!("// {version}\nexport const decide = ({{ state }}) => ({{ move: state.legalMoves[0] }});");
        std::fs::write(&file, source).unwrap();
        window.ask(Command::SeatPlayerFile(id, replaces, file.clone()));
        window.until("the library", |window| {
            window.store.find_bot(None, "guest").is_ok_and(|bot| bot.version == version)
        });
        let playing = window.store.league(id).unwrap().entrants().last().unwrap().program.hash();
        assert_eq!(playing, window.store.find_bot(None, "guest").unwrap().hash);
    }
}
