//! People in leagues.

use std::sync::Arc;

use super::*;
use crate::competition::Format;
use crate::desk::people::{self, Awaited, Wanted};
use crate::games::{self, GameResult, Side};
use crate::league::{Club, Entrant, League, Settings};
use crate::store::LeagueId;
use crate::ui::Command;
use crate::ui::command::Change;
use crate::ui::people::commands::PeopleCommand;

const LEAGUE: LeagueId = LeagueId(1);

fn button_for(game: &Awaited, result: GameResult) -> String {
    let [first, second] = &game.names.0;
    format!("Game {}: {first} {} {second}", game.id.number(), result.score())
}

impl Window {
    fn awaited(&self, league: LeagueId) -> Vec<Awaited> {
        people::awaited(&self.store, league).unwrap()
    }

    fn result_of(&self, game: &Awaited) -> Option<GameResult> {
        self.store.game_row(game.id).ok().map(|row| row.line.result)
    }

    /// Returns once the page shows it, since a click on a result that stands means something else.
    fn enter_result(&mut self, game: &Awaited, result: GameResult) {
        let play_here = format!("Play game {} here", game.id.number());
        self.see(&play_here);
        self.click(&button_for(game, result));
        self.until("the result", |window| window.result_of(game) == Some(result) && !window.shows(&play_here));
    }

    fn until_only_people_are_awaited(&mut self, league: LeagueId) {
        self.until("the bots' games", |window| {
            let row = window.store.league_row(league).unwrap();
            row.waits_for_people || row.is_finished()
        });
    }

    fn league_with_people(&self, settings: Settings, people: &[&str], bots: usize) -> League {
        let people = people.iter().map(|name| Entrant::person(name));
        let entrants = people.chain(self.house_entrants(settings.game.id(), bots)).collect();
        League::new(Settings { games_per_pair: 1, max_turns: Some(2), ..settings }, entrants).unwrap()
    }
}

#[test]
fn a_swiss_of_six_people_and_two_bots_runs_to_its_end_with_a_correction_and_a_restart() {
    let mut window = Window::open();
    window.click("New league…");
    for names in [["Ada", "Bjørn", "Cy", "Rookie"], ["Di", "Ed", "Florence Mwangi", "Scatter"]] {
        for name in &names[..3] {
            window.type_into("A person's name", name);
            window.click("Add a person");
        }
        window.click(names[3]);
    }
    window.unfold("Who plays whom");
    window.choose("Format", "Swiss");
    window.see("The people set the pace");
    window.inspect("people in the form");
    window.click("Start the league");
    window.see("3 results awaited");
    window.see("Play game 1 here");
    window.until_only_people_are_awaited(LEAGUE);
    let first_round = window.awaited(LEAGUE);
    window.enter_result(&first_round[0], GameResult::Second);
    window.inspect("pairings");

    let Window { harness, home, .. } = window;
    drop(harness);
    let mut window = Window::open_in(home);
    window.see("2 results awaited");
    window.inspect("home with awaited results");
    window.click("Enter results");
    first_round[1..].iter().for_each(|game| window.enter_result(game, GameResult::Draw));
    window.click("Go to: Round 2");
    window.until_only_people_are_awaited(LEAGUE);
    let second_round = window.awaited(LEAGUE);
    window.enter_result(&second_round[0], GameResult::Draw);
    window.click("Previous round");
    window.click(&button_for(&first_round[0], GameResult::First));
    window.click("Correct");
    window.see("The pairings of round 2 stand");
    assert_eq!(window.result_of(&first_round[0]), Some(GameResult::First));
    window.inspect("pairings after a correction");

    while !window.store.league_row(LEAGUE).unwrap().is_finished() {
        let round = people::pairings(&window.store, LEAGUE, Wanted::Present).unwrap().round.title;
        window.click(&format!("Go to: {round}"));
        window.awaited(LEAGUE).iter().for_each(|game| window.enter_result(game, GameResult::First));
        window.until_only_people_are_awaited(LEAGUE);
    }
    window.see("Finished, 20 games");
    window.click("Table");
    window.click("entered by hand");
    window.see("The result was entered by hand");
    window.inspect("a game entered by hand");
}

#[test]
fn a_result_starts_the_bots_tie_that_waited_for_it() {
    let mut window = Window::open();
    let settings = Settings { format: Format::Knockout, tie_break_games: 0, ..Settings::new("Cup", games::ALL[0]) };
    let id = window.store.create_league(&window.league_with_people(settings, &["Ada"], 3), None).unwrap();
    window.ask(Command::LeagueCreated(id));
    window.until_only_people_are_awaited(id);
    let game = window.awaited(id).remove(0);
    window.enter_result(&game, if game.is_person[Side::First] { GameResult::Second } else { GameResult::First });
    window.see("Finished, 3 games");
}

#[test]
fn an_awaited_game_is_played_here() {
    let mut window = Window::open();
    let league = window.league_with_people(Settings::new("Pair", games::find("chess").unwrap()), &["Ada", "Bo"], 0);
    window.store.create_league(&league, None).unwrap();
    window.click("Rankings");
    window.click("Play game 1 here");
    window.see("White resigns…");
}

#[test]
fn the_pairings_show_openings_and_byes_and_take_a_late_person() {
    let mut window = Window::open();
    let mut settings = Settings { format: Format::Swiss, ..Settings::new("Thursday", games::find("chess").unwrap()) };
    settings.use_opening_set("balanced");
    let league = window.league_with_people(settings, &["Ada", "Bo", "Cy", "Di", "Ed"], 0);
    let id = window.store.create_league(&league, None).unwrap();
    window.click("Rankings");
    window.see("Begin with the moves");
    window.see("Ed has a bye");
    window.inspect("pairings with openings");

    let game = window.awaited(id).remove(0);
    window.enter_result(&game, GameResult::Draw);
    window.click(&button_for(&game, GameResult::Draw));
    window.click("Take back");
    window.see("Play game 1 here");

    let file = window.home.path().join("round.html");
    let pairings = Arc::new(people::pairings(&window.store, id, Wanted::Present).unwrap());
    window.ask(PeopleCommand::Save(pairings, file.clone()).into());
    window.until("the page", |_| std::fs::read_to_string(&file).is_ok_and(|page| page.contains("Ed has a bye")));

    window.click("Players");
    window.type_into("A person's name", "Flo");
    window.click("Add a person");
    window.see("Withdraw Flo");
    window.inspect("players with people");
}

#[test]
fn a_season_goes_on_when_its_awaited_result_comes() {
    let mut window = Window::open();
    let league = window.league_with_people(Settings::new("Club", games::ALL[0]), &["Ada", "Bo"], 2);
    window.ask(Command::Compete(Change::Found(Club::in_divisions(&league, 2).into())));
    window.see("1 result awaited");
    window.until("the division of bots", |window| {
        window.store.league_row(LeagueId(2)).is_ok_and(|row| row.is_finished())
    });
    window.inspect("a season with people");
    window.click("1 result awaited");
    let game = window.awaited(LEAGUE).remove(0);
    window.enter_result(&game, GameResult::First);
    let club = window.store.find_club("Club").unwrap();
    window.until("the season's next event or its end", |window| {
        let season = crate::desk::season(&window.store, club, None).unwrap();
        season.course.next.is_some() || season.leagues.get(2).is_some_and(Option::is_some)
    });
}
