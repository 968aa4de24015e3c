//! Next and previous follow the list that a game was opened from.

use super::*;
use crate::games::{GameResult, PerSide, Reason};
use crate::store::{GameFilter, LeagueId, Outcome, PackedGame, Search};
use crate::ui::arena::commands::Listing;

/// Seat 0 loses games 2, 7 and 11. Game 3 is between two others, and most numbers have not been played.
fn league_with_gaps(window: &Window) -> LeagueId {
    let mut record = ALKKAGI.record();
    record.verdict.result = GameResult::First;
    let league = window.store_record(&record).league();
    let games = [(2, [1, 0]), (3, [1, 2]), (7, [2, 0]), (9, [0, 2]), (11, [1, 0])];
    let games = games.map(|(number, seats)| PackedGame::new(league.game(number), PerSide(seats), &record));
    window.store.commit_games(&games).unwrap();
    league
}

#[test]
fn next_game_stays_among_a_players_losses_and_leads_back_to_them() {
    let mut window = Window::open();
    let league = league_with_gaps(&window);
    let losses = GameFilter { player: Some(0), opponent: None, result: Some(GameResult::Second) };
    window.open_from_list(league.game(2), None, Listing::League(league, losses));
    window.see("game 2 · 1 of 3");
    for (button, place) in
        [("Next game", "game 7 · 2 of 3"), ("Next game", "game 11 · 3 of 3"), ("Previous game", "game 7 · 2 of 3")]
    {
        window.click(button);
        window.see(place);
    }
    window.click("Losses of ");
    window.see(": losses");

    window.open_from_list(league.game(3), None, Listing::League(league, GameFilter::default()));
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::ArrowRight);
    window.see("game 7 · 4 of 6");
}

#[test]
fn a_games_place_in_a_search_is_its_place_in_the_browser() {
    let window = Window::open();
    let league = league_with_gaps(&window);
    league_with_gaps(&window);
    let name = window.store.outline(league).unwrap().names[0].to_uppercase();
    for (search, count) in [
        (Search::default(), 12),
        (Search { league: Some(league), reason: Some(Reason::Resignation), ..Search::default() }, 6),
        (Search { outcome: Some(Outcome::Won), ..Search::default() }, 12),
        (Search { player: name.clone(), ..Search::default() }, 10),
        (Search { player: name, outcome: Some(Outcome::Lost), ..Search::default() }, 6),
    ] {
        let listed: Vec<_> = window.store.browse(&search, 100).unwrap().iter().map(|(game, _)| game.id()).collect();
        assert_eq!(listed.len(), count, "{search:?}");
        for (index, &game) in listed.iter().enumerate() {
            let place = window.store.place_in_search(&search, game).unwrap();
            assert_eq!((place.number, place.count), (Some(index as u32 + 1), count as u32));
            assert_eq!(place.previous, index.checked_sub(1).map(|index| listed[index]));
            assert_eq!(place.next, listed.get(index + 1).copied());
        }
    }
    let draws = Search { outcome: Some(Outcome::Draw), ..Search::default() };
    assert_eq!(window.store.place_in_search(&draws, league.game(1)).unwrap().number, None);
}

#[test]
fn a_list_of_mistakes_opens_each_at_its_turn_and_reviews_a_game_that_has_no_review() {
    let mut window = Window::open();
    let turns = [&CHECKERS, &XIANGQI].map(|planted| (window.store_planted(planted), planted.turn));
    let listing = Listing::Mistakes { title: "The worst turns of Ada".into(), turns: turns.into() };
    window.open_from_list(turns[0].0, Some(turns[0].1), listing);
    window.see("Played: 14-18. Better: ");
    assert!(window.shows("The worst turns of Ada") && window.shows("1 of 2"));
    window.click("Next game");
    window.see("2 of 2");
    window.see("Played: b0a0. Better: ");
}
