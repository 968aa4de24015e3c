//! A walk through every screen, in each game, that fails on text which cannot be read or is not translated.

use eframe::egui::Key;

use super::*;
use crate::analysis::opening_names;
use crate::competition::Format;
use crate::desk::{self, export};
use crate::games::{self, Game};
use crate::league::night::NightRules;
use crate::league::{Club, Entrant, League, Settings};
use crate::store::LeagueId;
use crate::system::language::{Language, tests::pseudo};
use crate::ui::Command;
use crate::ui::collections::{CollectionsCommand, Finding};
use crate::ui::command::Change;
use crate::ui::night::commands::NightCommand;
use crate::ui::people::commands::PeopleCommand;
use crate::words;

/// Two of them are long.
const PLAYERS: [&str; 6] = ["Ada", "Fairy-Stockfish 11.1", "Team Rocket Science", "Bjørn", "Cy", "Di"];
const LEAGUES: [&str; 4] = ["Friday evening league", "Autumn games", "Cup", "Club"];

struct Walk {
    window: Window,
    game: &'static dyn Game,
    /// The names of all that have been played.
    openings: Vec<&'static str>,
}

impl Walk {
    fn inspect(&mut self, screen: &str) {
        self.window.until("every answer of the store", |window| !window.harness.state().backend.await_answers());
        let screen = format!("walk {} {}", self.game.id(), screen.trim_end_matches(['…', '?', '？']));
        if Language::current() != pseudo() {
            return self.window.inspect(&screen);
        }
        self.window.harness.run_steps(4);
        self.window.note_english(&screen, &self.untranslated());
    }

    /// Names and code, the longest first, since one may hold another.
    fn untranslated(&self) -> Vec<String> {
        let house_bots = games::ALL.iter().flat_map(|game| game.house_bots()).map(|bot| bot.name);
        let own = ["Ringside", "QuickJS", "Node", desk::casual::UNNAMED, words::tuning::DECLARATION];
        let openings = self.openings.iter().flat_map(|opening| opening.split(": ").take(1).chain([*opening]));
        let names = house_bots.chain(PLAYERS).chain(LEAGUES).chain(own).chain(openings).chain(self.game.opening_tag());
        let mut names: Vec<String> = names.map(String::from).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        names
    }

    fn visit(&mut self, tab: &str, buttons: &[&str]) {
        for button in buttons {
            self.window.click(button);
            self.inspect(&format!("{tab} {button}"));
        }
    }

    /// Of the weakest house bot under six names.
    fn league(&self, name: &str, format: Format, max_turns: u32) -> League {
        let bot = self.window.house_entrants(self.game.id(), 1).remove(0);
        let entrants = PLAYERS.map(|name| Entrant { name: name.into(), ..bot.clone() });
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
        let store = &self.window.store;
        let rows = store.games_matching(id, Default::default(), 0..100).unwrap();
        let named = rows.iter().filter_map(|row| opening_names::name_of(&store.game(row.id()).unwrap().1.sheet));
        self.openings.extend(named.map(|opening| opening.name));
        id
    }

    fn see_last_game(&mut self, league: LeagueId) {
        let (_, record) = self.window.store.game(league.game(15)).unwrap();
        let [first, second] = record.sheet.names.0;
        self.window.see(&say!("wall-open-game", number = 15, league = LEAGUES[0], first, second));
    }

    fn home(&mut self) {
        self.window.choose(say!("home-your-game"), self.game.title());
        self.inspect("home first");
        for form in [say!("home-quick-match-button"), say!("home-play-yourself-button"), say!("home-new-league")] {
            self.visit("home", &[form]);
            self.window.click(say!("button-cancel"));
        }
    }

    fn rankings(&mut self, league: LeagueId) {
        self.window.ask(Command::ShowTable(league));
        self.visit(
            "rankings",
            &[
                say!("rankings-page-table"),
                say!("rankings-page-crosstable"),
                say!("rankings-page-ratings"),
                say!("rankings-page-progress"),
                say!("rankings-page-players"),
            ],
        );
        if self.game.abilities().has_squares() {
            self.window.click(say!("rankings-page-openings"));
            self.window.see(&say!("count-games", count = 15));
            self.inspect("rankings openings");
        }
        self.window.click(say!("rankings-page-profile"));
        self.window.see(say!("profile-all-reviewed"));
        self.inspect("rankings why do I lose");
        self.window.click(say!("rankings-page-table"));
        self.visit("rankings", &[say!("rankings-browse")]);
    }

    fn size_of_league() -> String {
        format!("{} · {}", say!("count-games", count = 15), say!("count-players", count = 6))
    }

    /// Of the league's own games, where the game has a format for them.
    fn collection(&mut self, league: LeagueId) {
        let Some(choice) = export::choices(self.game).into_iter().next() else {
            self.window.ask(CollectionsCommand::Find(Finding::all(league)).into());
            self.window.see(&Walk::size_of_league());
            return self.inspect("search in a league");
        };
        let folder = self.window.home.path().join("Autumn games");
        std::fs::create_dir(&folder).unwrap();
        let file = folder.join("games").with_extension(choice.ending);
        desk::write_league(&self.window.store, league, &file, Some(choice.export)).unwrap();
        self.window.drop_path(folder);
        self.window.see("Autumn games");
        self.inspect("import");
        self.window.click(say!("collections-import"));
        self.window.see(&Walk::size_of_league());
        self.visit(
            "collection",
            &[
                say!("collections-games"),
                say!("collections-openings"),
                say!("collections-table"),
                say!("collections-crosstable"),
                say!("tab-home"),
            ],
        );
    }

    fn arena(&mut self, league: LeagueId) {
        self.window.ask(Command::Replay(league.game(1)));
        self.window.see(&say!("arena-review-judge-named", judge = ""));
        self.window.click(say!("arena-go-to-end"));
        self.visit(
            "arena",
            &[
                say!("arena-page-review"),
                say!("arena-page-league"),
                say!("arena-page-tools"),
                say!("arena-page-what-if"),
                say!("arena-drawer-log"),
                say!("arena-drawer-numbers"),
            ],
        );
        [say!("arena-drawer-numbers"), say!("arena-page-analysis"), say!("arena-analysis-switch")]
            .iter()
            .for_each(|button| self.window.click(button));
        self.window.see(&say!("arena-analysis-move-of-line", line = 1, count = 1, label = ""));
        self.inspect("arena analysis");
    }

    fn projector(&mut self, league: LeagueId) {
        self.window.ask(Command::ProjectNewest(league));
        self.window.see(&say!("projector-game-of", number = 15, total = 15));
        for screen in ["game", "result", "podium"] {
            self.inspect(&format!("projector {screen}"));
            self.window.harness.key_press(Key::ArrowRight);
        }
        self.window.ask(Command::LeaveProjector);
    }

    fn workbench(&mut self) {
        self.visit("tab", &[say!("tab-bots")]);
        self.window.click(say!("bots-make-copy"));
        self.window
            .choose(say!("workbench-opponent"), &say!("workbench-versus", name = self.game.house_bots()[0].name));
        self.window.click(say!("workbench-play"));
        self.window.see(" v1");
        self.window.click(say!("arena-go-to-end"));
        self.visit(
            "workbench",
            &[
                say!("workbench-page-log"),
                say!("workbench-page-numbers"),
                say!("workbench-page-positions"),
                say!("workbench-page-versions"),
                say!("workbench-page-tune"),
                say!("workbench-page-games"),
                say!("workbench-page-check"),
            ],
        );
    }

    fn competitions(&mut self) {
        let cup = self.play(&self.league("Cup", Format::Knockout, 4));
        self.window.ask(Command::ShowTable(cup));
        self.window.see(say!("name-semi-finals"));
        self.inspect("bracket");
        let club = Club::in_divisions(&self.league("Club", Format::RoundRobin, 4), 2);
        self.window.ask(Command::Compete(Change::Found(club.into())));
        self.window.see(say!("divisions-next-season"));
        self.inspect("season");
    }

    fn people(&mut self) {
        let settings = Settings { format: Format::Swiss, games_per_pair: 1, ..Settings::new("Club", self.game) };
        let league = League::new(settings, PLAYERS.map(Entrant::person).into()).unwrap();
        let league = self.window.store.create_league(&league, None).unwrap();
        self.window.ask(PeopleCommand::ShowPairings(league).into());
        self.inspect("pairings");
    }

    fn night(&mut self) {
        self.visit("tab", &[say!("tab-night")]);
        let rules = NightRules { has_ladder: true, ..NightRules::default() };
        let store = &self.window.store;
        let night = desk::night::open_new(store, Settings::new("Club", self.game), rules, Vec::new()).unwrap();
        desk::night::join(store, night, &store.night(night).unwrap().code, PLAYERS[0]).unwrap();
        self.window.ask(NightCommand::Show(Some(night)).into());
        let pages = [say!("night-page-entrants"), say!("night-page-ladder"), say!("night-page-copies")];
        self.visit("night", &pages);
        self.visit("night", &[say!("night-page-prizes")]);
    }
}

fn walk_through(game: &str) {
    let mut walk = Walk { window: Window::open(), game: games::find(game).unwrap(), openings: Vec::new() };
    walk.home();
    let league = walk.play(&walk.league(LEAGUES[0], Format::RoundRobin, 12));
    walk.see_last_game(league);
    walk.visit("tab", &[say!("tab-home"), say!("tab-live")]);
    walk.rankings(league);
    walk.arena(league);
    walk.projector(league);
    walk.competitions();
    walk.workbench();
    walk.collection(league);
    walk.people();
    walk.night();
}

fn walk_in(language: Option<Language>, game: &str) {
    languages::in_own_process(|| {
        language.unwrap().choose();
        walk_through(game);
    });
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

#[test]
fn every_screen_can_be_read_in_korean() {
    walk_in(Language::find("ko"), "gomoku");
}

#[test]
fn every_screen_can_be_read_in_chinese() {
    walk_in(Language::find("zh"), "xiangqi");
}

#[test]
fn every_screen_can_be_read_in_norwegian() {
    walk_in(Language::find("nb"), "checkers");
}

#[test]
fn no_english_is_left_in_alkkagi() {
    walk_in(Some(pseudo()), "alkkagi");
}

#[test]
fn no_english_is_left_in_checkers() {
    walk_in(Some(pseudo()), "checkers");
}

#[test]
fn no_english_is_left_in_xiangqi() {
    walk_in(Some(pseudo()), "xiangqi");
}

#[test]
fn no_english_is_left_in_chess() {
    walk_in(Some(pseudo()), "chess");
}

#[test]
fn no_english_is_left_in_gomoku() {
    walk_in(Some(pseudo()), "gomoku");
}
