use std::sync::Arc;

use serde_json::{Value, json};

use super::Audience;
use super::suspense::projector_place_key;
use crate::desk::Runs;
use crate::desk::night::{self, Hosting};
use crate::desk::reviews::tests::{league_of, planted};
use crate::games::{self, GameResult, Reason};
use crate::league::night::NightRules;
use crate::store::{LeagueId, Store};

fn host(store: &Store, league: LeagueId, has_suspense: bool) -> Hosting {
    let id = night::open_league(store, league).unwrap();
    night::set_rules(store, id, &NightRules { has_suspense, takes_entries: false, ..NightRules::default() }).unwrap();
    Hosting::start(store.home(), id, Arc::new(Runs::new(store.home(), |_| {}))).unwrap()
}

#[test]
fn with_suspense_the_board_is_the_projectors_in_every_game() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    for game in games::ALL {
        let sheet = planted(game.id()).sheet;
        let league = league_of(&store, &[(&sheet, GameResult::Second, Reason::Resignation); 2]);
        let hosting = host(&store, league, true);
        let boards_at = |shown| {
            hosting.set_on_screen(shown);
            Audience::read(&store, &hosting, |audience| audience.boards()).unwrap()["boards"].clone()
        };
        assert_eq!(boards_at(None), json!([]));
        assert_eq!(boards_at(Some((league.game(3), 0))), json!([]));
        for turns in 0..=sheet.turns.len() {
            let board = &boards_at(Some((league.game(1), turns)))[0];
            let is_over = turns == sheet.turns.len();
            assert_eq!(board["plies"], turns);
            assert_eq!(board["replay"]["turns"].as_array().unwrap().len(), turns.min(1));
            assert_eq!(board["result"], json!(is_over.then_some("second")));
            for telling in [&board["detail"], &board["replay"]["detail"], &board["replay"]["reason"]] {
                assert_eq!(telling.is_null(), !is_over, "{board}");
            }
        }
    }
}

#[test]
fn a_long_summary_is_one_document_with_each_shown_game_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let sheet = planted("chess").sheet;
    let games = vec![(&sheet, GameResult::Second, Reason::Checkmate); 2 * super::summary::GAMES_IN_PART as usize + 1];
    let league = store.transaction(|| crate::store::Result::Ok(league_of(&store, &games))).unwrap();
    let hosting = host(&store, league, true);
    let part = super::summary::GAMES_IN_PART;
    for shown in [0, part, part + 1, 2 * part + 1] {
        store.set_preference(&projector_place_key(league), &(shown + 1).to_string()).unwrap();
        let text = Audience::read(&store, &hosting, |audience| {
            let parts = audience.summary_parts()?;
            std::iter::once(audience.summary_head())
                .chain(parts.iter().map(|part| audience.summary_part(part)))
                .collect()
        });
        let text: String = text.unwrap();
        let summary: Value = serde_json::from_str(&text).unwrap();
        let ids = summary["games"].as_array().unwrap().iter().map(|game| game["id"].as_i64().unwrap());
        assert!(ids.eq((1..=shown).map(|number| league.game(number).0)), "{shown}");
        assert_eq!(summary["standings"][0]["played"], shown);
        assert_eq!(summary["finished"], shown as usize == games.len());
    }
}
