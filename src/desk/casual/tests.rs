use std::sync::mpsc::channel;

use super::*;
use crate::desk::FriendlyGame;
use crate::games::{self, Game, PerSide, Setup, Side};
use crate::players::script::Script;
use crate::players::strength::Strength;
use crate::players::{Program, Reply};
use crate::store::casual::{Arrangement, Participant};
use crate::store::{GameId, Store};

/// Of two games from one seed, with the sides swapped. No time is short, so only the seed decides.
fn wins_of_first(game: &'static dyn Game, seed: u64, pair: [Participant; 2]) -> usize {
    let wins = |&side: &Side| {
        let participants = PerSide::from_fn(|seat| pair[usize::from(seat != side)].clone());
        let setup = Setup { seed, ..Setup::default() };
        let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
        let arrangement = Arrangement { participants, clock: None, move_ms: 600_000 };
        let lineup = Lineup::new(GameId(0), sheet, arrangement, Stakes::None);
        let (ending, ended) = channel();
        let played = FriendlyGame::begin(lineup, "".into(), || (), move |outcome| drop(ending.send(outcome)));
        ended.recv().unwrap().unwrap();
        played.live().unwrap().verdict().unwrap().result.winner() == Some(side)
    };
    Side::BOTH.iter().filter(|side| wins(side)).count()
}

#[test]
fn a_higher_strength_beats_a_lower_one() {
    let searches = [Strength::Medium, Strength::Beginner].map(Participant::Search);
    assert_eq!(wins_of_first(games::find("checkers").unwrap(), 1, searches), 2);

    let alkkagi = games::find("alkkagi").unwrap();
    let source = alkkagi.house_bots().iter().find(|bot| bot.name == "Cutter").unwrap().source;
    let program = Box::new(Program::Script(Script::new(source)));
    let scripts = [Strength::Full, Strength::Beginner].map(|care| Participant::Program {
        program: program.clone(),
        depth: None,
        care,
    });
    let wins: usize = (1..=5).map(|seed| wins_of_first(alkkagi, seed, scripts.clone())).sum();
    assert!(wins >= 8, "{wins} of 10");
}

#[test]
fn only_the_last_to_take_a_game_up_may_write_it() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let wish = Wish {
        game: games::find("chess").unwrap(),
        setup: Setup::default(),
        name: Some("Ann".into()),
        side: Side::First,
        opponent: Opponent::Person("Bo".into()),
        strength: Strength::Full,
        clock: None,
        move_ms: 1000,
    };
    let lineup = begin(&store, wish).unwrap();
    let id = lineup.stakes.ticket().unwrap().id;
    let (ending, ended) = channel();
    let earlier = FriendlyGame::begin(lineup, home.path().into(), || (), move |outcome| drop(ending.send(outcome)));
    take_up(&store, id).unwrap();
    earlier.reply(Side::First, Reply::Action { action: "e2e4".into(), offers_draw: false });
    assert!(matches!(ended.recv().unwrap(), Err(CasualError::TakenElsewhere)));
    assert_eq!(Vec::from_iter(unfinished(&store).unwrap().iter().map(|game| game.sheet.turns.len())), [0]);
}
