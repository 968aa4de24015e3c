//! A walk through every screen, in each game, that fails on text which cannot be read.

use eframe::egui::Key;

use super::*;
use crate::competition::Format;
use crate::desk::{self, export};
use crate::games::{self, Game};
use crate::league::{Club, Entrant, League, Settings};
use crate::store::LeagueId;
use crate::ui::Command;
use crate::ui::collections::{CollectionsCommand, Finding};
use crate::ui::command::Change;

struct Walk {
    window: Window,
    game: &'static dyn Game,
}

impl Walk {
    fn inspect(&mut self, screen: &str) {
        self.window.until("every answer of the store", |window| !window.harness.state().backend.await_answers());
        self.window.inspect(&format!("walk {} {}", self.game.id(), screen.trim_end_matches(['…', '?'])));
    }

    fn visit(&mut self, tab: &str, buttons: &[&str]) {
        for button in buttons {
            self.window.click(button);
            self.inspect(&format!("{tab} {button}"));
        }
    }

    /// Of the weakest house bot under six names, two of them long.
    fn league(&self, name: &str, format: Format, max_turns: u32) -> League {
        let bot = self.window.house_entrants(self.game.id(), 1).remove(0);
        let names = ["Ada", "Fairy-Stockfish 11.1", "Team Rocket Science", "Bjørn", "Cy", "Di"];
        let entrants = names.map(|name| Entrant { name: name.into(), ..bot.clone() });
        let mut settings =
            Settings { format, games_per_pair: 1, max_turns: Some(max_turns), ..Settings::new(name, self.game) };
        settings.use_default_openings();
        League::new(settings, entrants.into()).unwrap()
    }

    fn play(&mut self, league: &League) -> LeagueId {
        let id = self.window.store.create_league(league, None).unwrap();
        self.window.ask(Command::Resume(id));
        self.window.until("the league's end", |window| window.store.league_row(id).unwrap().is_finished());
        self.window.until_nothing_runs();
        id
    }

    fn home(&mut self) {
        self.window.choose("Your game", self.game.title());
        self.inspect("home first");
        for form in ["Quick match…", "Play yourself…", "New league…"] {
            self.visit("home", &[form]);
            self.window.click("Cancel");
        }
    }

    fn rankings(&mut self, league: LeagueId) {
        self.window.ask(Command::ShowTable(league));
        self.visit("rankings", &["Table", "Crosstable", "Ratings", "Progress", "Players"]);
        if self.game.abilities().has_squares() {
            self.window.click("Openings");
            self.window.see(" in 15 games");
            self.inspect("rankings openings");
        }
        self.window.click("Why do I lose?");
        self.window.see("Every game is reviewed");
        self.inspect("rankings why do I lose");
        self.window.click("Table");
        self.visit("rankings", &["Browse…"]);
    }

    /// Of the league's own games, where the game has a format for them.
    fn collection(&mut self, league: LeagueId) {
        let Some(choice) = export::choices(self.game).into_iter().next() else {
            self.window.ask(CollectionsCommand::Find(Finding::all(league)).into());
            self.window.see("15 games · 6 players");
            return self.inspect("search in a league");
        };
        let folder = self.window.home.path().join("Autumn games");
        std::fs::create_dir(&folder).unwrap();
        let file = folder.join("games").with_extension(choice.ending);
        desk::write_league(&self.window.store, league, &file, Some(choice.export)).unwrap();
        self.window.drop_path(folder);
        self.window.confirm_import();
        self.window.see("15 games · 6 players");
        self.visit("collection", &["Games", "Openings", "Table", "Crosstable", "Home"]);
    }

    fn arena(&mut self, league: LeagueId) {
        self.window.ask(Command::Replay(league.game(1)));
        self.window.see("Judge: ");
        self.window.click("Go to the end");
        self.visit("arena", &["Review", "League", "Tools", "What if", "Log", "Numbers"]);
        ["Numbers", "Analysis", "Analyse"].iter().for_each(|button| self.window.click(button));
        self.window.see("Line 1, move 1");
        self.inspect("arena analysis");
    }

    fn projector(&mut self, league: LeagueId) {
        self.window.ask(Command::ProjectNewest(league));
        self.window.see("Game 15 of 15");
        for screen in ["game", "result", "podium"] {
            self.inspect(&format!("projector {screen}"));
            self.window.harness.key_press(Key::ArrowRight);
        }
        self.window.ask(Command::LeaveProjector);
    }

    fn workbench(&mut self) {
        self.visit("tab", &["Bots"]);
        self.window.click("Make my own copy");
        self.window.choose("Opponent", &format!("vs {}", self.game.house_bots()[0].name));
        self.window.click("Play a game");
        self.window.see(" v1 ");
        self.window.click("Go to the end");
        self.visit("workbench", &["Log", "Numbers", "Positions", "Versions", "Tune", "Games", "Check"]);
    }

    fn competitions(&mut self) {
        let cup = self.play(&self.league("Cup", Format::Knockout, 4));
        self.window.ask(Command::ShowTable(cup));
        self.window.see("Semi-finals");
        self.inspect("bracket");
        let club = Club::in_divisions(&self.league("Club", Format::RoundRobin, 4), 2);
        self.window.ask(Command::Compete(Change::Found(club.into())));
        self.window.see("Begin the next season");
        self.inspect("season");
    }
}

fn walk_through(game: &str) {
    let mut walk = Walk { window: Window::open(), game: games::find(game).unwrap() };
    walk.home();
    let league = walk.play(&walk.league("Friday evening league", Format::RoundRobin, 12));
    walk.window.see("Open game 15 of");
    walk.visit("tab", &["Home", "Live"]);
    walk.rankings(league);
    walk.arena(league);
    walk.projector(league);
    walk.competitions();
    walk.workbench();
    walk.collection(league);
}

#[test]
fn every_screen_can_be_read_in_alkkagi() {
    walk_through("alkkagi");
}

#[test]
fn every_screen_can_be_read_in_checkers() {
    walk_through("checkers");
}

#[test]
fn every_screen_can_be_read_in_xiangqi() {
    walk_through("xiangqi");
}

#[test]
fn every_screen_can_be_read_in_chess() {
    walk_through("chess");
}

#[test]
fn every_screen_can_be_read_in_gomoku() {
    walk_through("gomoku");
}
