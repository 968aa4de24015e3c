use std::collections::BTreeMap;

use super::*;
use crate::desk::import::import_text_into;
use crate::desk::overrule;
use crate::games::random::{Random, Stream};
use crate::games::{self, Game, GameResult, PerSide, Setup};
use crate::referee::{Record, Scoresheet, Turn};
use crate::store::PackedGame;

/// Few choices at each move, so that games meet, transpose and repeat positions.
fn random_game(game: &'static dyn Game, random: &mut Random) -> Record {
    let mut position = game.start(&Setup::default()).unwrap();
    let setup = Setup { position: Some(position.text()), ..Setup::default() };
    let mut turns = Vec::new();
    while turns.len() < 12 && position.ending().is_none() && random.fraction() > 0.05 {
        let mut actions = position.legal_actions().unwrap();
        actions.sort();
        let action = &actions[random.word() as usize % actions.len().min(3)];
        turns.push(Turn::new(position.side_to_move(), position.play(action).unwrap()));
    }
    let sheet = Scoresheet { game, setup, names: PerSide(["Ada".into(), "Bo".into()]), turns, time: None };
    let result = [GameResult::First, GameResult::Second, GameResult::Draw][random.word() as usize % 3];
    let verdict = crate::formats::records::recorded_verdict(&sheet, result);
    Record::new(sheet, verdict)
}

/// Tells positions apart without their keys.
fn picture(position: &dyn games::Position) -> String {
    let board = position.as_board().unwrap();
    let (files, ranks) = board.size();
    let squares = (0..files).flat_map(|file| (0..ranks).map(move |rank| games::Square { file, rank }));
    let pieces: String = squares.map(|square| board.piece_at(square).map_or('.', |piece| piece.letter())).collect();
    let rights: String = position.text().split(' ').skip(2).take(2).filter(|_| board.variant().has_san).collect();
    format!("{pieces} {:?} {rights}", position.side_to_move())
}

fn assert_index_agrees_with_the_games(store: &Store, id: LeagueId) {
    catch_up(store, id, |_, _| {}).unwrap();
    assert!(is_indexed(store, id).unwrap());
    let mut expected = BTreeMap::new();
    for row in store.games_numbered(id, 1..1000).unwrap() {
        let sheet = store.game(row.id()).unwrap().1.sheet;
        let mut position = sheet.start().unwrap();
        for ply in 0..=sheet.turns.len() {
            let action = sheet.turns.get(ply).map(|turn| turn.action.clone());
            let (_, games) =
                expected.entry(picture(&*position)).or_insert_with(|| (position.duplicate(), BTreeMap::new()));
            games.entry(row.id()).or_insert((ply, action.clone(), row.line.result));
            action.into_iter().for_each(|action| drop(position.play(&action).unwrap()));
        }
    }
    for (position, games) in expected.values().filter(|(_, games)| games.len() > 1).take(40) {
        let filter = Filter { position: Some(position.as_board().unwrap().key()), ..Filter::default() };
        let page = search(store, id, &filter, 1..4).unwrap();
        let found = Vec::from_iter(page.games.iter().map(|game| (game.row.id(), game.ply.unwrap())));
        assert_eq!(found, Vec::from_iter(games.iter().skip(1).take(3).map(|(&id, &(ply, ..))| (id, ply))));
        assert_eq!(page.total as usize, games.len());
        assert_eq!(place_of(store, id, &filter, found[0].0).unwrap(), Some(1));
        let mut moves = BTreeMap::<&str, (u32, u32)>::new();
        for (action, result) in games.values().filter_map(|(_, action, result)| Some((action.as_deref()?, result))) {
            let (count, wins) = moves.entry(action).or_default();
            *count += 1;
            *wins += u32::from(*result == GameResult::First);
        }
        let explored = explore(store, id, &**position, &Filter::default()).unwrap().moves;
        let explored = explored.iter().map(|row| (row.action.as_str(), (row.results.games(), row.results.first)));
        assert_eq!(BTreeMap::from_iter(explored), moves, "{}", position.text());
    }
}

#[test]
fn the_index_agrees_with_the_games_however_they_come_and_change() {
    for &game in games::ALL.iter().filter(|game| game.start(&Setup::default()).unwrap().as_board().is_some()) {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let mut random = Random::new(7, Stream::Book);
        let first = random_game(game, &mut random);
        let tree = crate::analysis::variations::Tree::of_game(&first.sheet);
        let id = crate::desk::variations::save(&store, &first, tree).unwrap().league();
        // Out of order, as a league's tables and shards finish them.
        for numbers in [Vec::from_iter((3..120).step_by(2)), Vec::from_iter((2..20).step_by(2)), vec![500]] {
            let pack = |number| PackedGame::new(id.game(number), PerSide([0, 1]), &random_game(game, &mut random));
            store.commit_games(&Vec::from_iter(numbers.into_iter().map(pack))).unwrap();
            assert!(!is_indexed(&store, id).unwrap());
            assert_index_agrees_with_the_games(&store, id);
        }
        overrule(&store, id.game(3), Some(GameResult::First), "ruled").unwrap();
        store.add_ruling(id.game(4), None, "replayed").unwrap();
        assert!(!is_indexed(&store, id).unwrap());
        // As a program that is killed leaves it.
        let mut interrupted = store.begin_indexing(id).unwrap();
        assert_eq!(store.games_to_index(&mut interrupted).unwrap(), [3, 4]);
        drop(interrupted);
        assert_index_agrees_with_the_games(&store, id);
    }
}

#[test]
fn an_import_that_was_stopped_keeps_its_games_and_their_index() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let paths = ["e4", "d4"].map(|first_move| {
        let path = home.path().join(format!("{first_move}.pgn"));
        std::fs::write(&path, format!("[White \"Ada\"]\n1. {first_move} 1-0")).unwrap();
        path
    });
    let imported = crate::desk::import_into(&store, &paths, "Club", &true.into(), |_, _| {}).unwrap();
    assert_eq!(imported.to_string(), "1 new game in \"Club\", and then it was stopped");
    assert!(is_indexed(&store, imported.collections[0].0).unwrap());
}

#[test]
fn each_row_of_the_statistics_finds_its_own_games() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    let lines =
        ["e4 e5 f4", "e4 e5 f4 exf4", "e4 c5", "e4 c5 c3", "e4 c5 Bc4", "", "11-15 23-19 8-11 22-17", "11-15 23-19"];
    let text = lines.map(|line| format!("[White \"Ada\"]\n1. {line} 1-0\n")).concat();
    let imported = import_text_into(&store, &text, "pgn", "Club").unwrap();
    assert_eq!(imported.collections.len(), 2);
    for (id, ..) in imported.collections {
        for grouping in [Grouping::Family, Grouping::Variation] {
            let rows = openings(&store, id, &Filter::default(), grouping).unwrap();
            assert!(rows.len() > 1);
            for OpeningRow { search: opening, results, .. } in rows {
                let filter = Filter { opening, ..Filter::default() };
                assert_eq!(search(&store, id, &filter, 0..0).unwrap().total, results.games(), "{filter:?}");
            }
        }
    }
}
