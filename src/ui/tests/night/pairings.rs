//! The projector in a league with people.

use egui::Key;

use super::*;
use crate::competition::Format;
use crate::games::GameResult;
use crate::league::{Entrant, League};
use crate::players::Program;
use crate::store::LeagueId;
use crate::ui::Command;

fn swiss_of_people(window: &Window, count: usize) -> LeagueId {
    let names = (1..=count).map(|number| format!("Person {number}"));
    let people = names.map(|name| Entrant::new(name.clone(), Program::Person { name }));
    let settings =
        Settings { format: Format::Swiss, games_per_pair: 1, ..Settings::new("Friday", games::find("chess").unwrap()) };
    window.store.create_league(&League::new(settings, people.collect()).unwrap(), None).unwrap()
}

fn pairs_shown(window: &Window) -> usize {
    // The table names all six.
    window.harness.query_all_by_label_contains("Person ").count().saturating_sub(6) / 2
}

#[test]
fn the_projector_shows_who_plays_whom_and_an_awaited_game_holds_up_no_other() {
    let mut window = Window::open();
    let league = swiss_of_people(&window, 6);
    window.ask(Command::Project(league));
    window.see("Friday: who plays whom");
    assert_eq!(pairs_shown(&window), 3);
    window.inspect("projector pairings");

    let last = desk::people::awaited(&window.store, league).unwrap().pop().unwrap();
    desk::people::enter_result(&window.store, last.id, GameResult::Draw, None).unwrap();
    window.see("Board: ");
    window.press(Key::P);
    assert_eq!(pairs_shown(&window), 2);
    window.press(Key::P);
    window.see("Game 3 of");
    window.until("the two games that are left", |window| window.shows("who plays whom") && pairs_shown(window) == 2);
    assert_eq!(window.harness.query_all_by_label("½").count(), 2);

    window.ask(Command::Project(swiss_of_people(&window, 70)));
    window.see(" more");
    window.inspect("projector pairings of a crowd");
}
