use std::sync::atomic::Ordering;

use serde_json::json;

use super::player::{Advance, PlayerReport, Scope, Subject};
use super::*;
use crate::analysis::review::sums::Weakness;
use crate::analysis::review::{Cause, Finish, Grade, Kind, PieceKind};
use crate::games::{self, GameResult, PerSide, Reason, Setup, Side};
use crate::league::{League, Settings};
use crate::referee::{Explanation, Record, Turn, Verdict};
use crate::store::{LeagueId, PackedGame};

pub fn sheet(game: &str, position: Option<&str>, actions: &str) -> Scoresheet {
    let game = games::find(game).unwrap();
    let setup = Setup { position: position.map(Into::into), ..Setup::default() };
    let mut position = game.start(&setup).unwrap();
    let play = |action| Turn::new(position.side_to_move(), position.play(action).unwrap());
    let turns = actions.split_whitespace().map(play).collect();
    Scoresheet { game, setup, names: PerSide(["Ada".into(), "Bo".into()]), turns, time: None }
}

/// Ada moves first, and has one blunder among her turns.
pub struct Planted {
    pub sheet: Scoresheet,
    pub turn: usize,
    pub cause: Cause,
    pub reason: Reason,
}

fn shot(stone: &str, angle: f64, power: f64) -> String {
    json!({ "stoneId": stone, "angle": angle, "power": power }).to_string()
}

pub fn planted(game: &str) -> Planted {
    let stones = [("A1", 80, 50), ("A2", 20, 20), ("B1", 92, 50), ("B2", 20, 80), ("B3", 50, 8)];
    let stones = json!(stones.map(|(id, x, y)| json!({ "id": id, "owner": id[..1], "x": x, "y": y }))).to_string();
    let shots = format!("{} {}", shot("A1", 270.0, 1.6), shot("B1", 0.0, 0.0));
    let allows = |finish| Cause::AllowsWin { finish, moves: 1 };
    let (position, actions, turn, cause, reason) = match game {
        "alkkagi" => (Some(&*stones), &*shots, 0, Cause::OwnStoneOut, Reason::Wipeout),
        "checkers" => {
            (Some("B:W22,29,30,32:B3,4,9,14"), "14-17 22x13x6", 0, Cause::LosesMaterial(None), Reason::Resignation)
        }
        "xiangqi" => {
            let cause = Cause::LosesMaterial(Some(PieceKind::Chariot));
            (Some("r2akab2/9/4b4/9/9/9/9/4B4/9/1RBAKA3 w"), "b0a0 a9a0", 0, cause, Reason::Resignation)
        }
        "chess" => (None, "f3 e5 g4 Qh4#", 2, allows(Finish::Mate), Reason::Checkmate),
        "gomoku" => (Some("f9h8l5h10/g9h9i9j9 b"), "a1 k9", 0, allows(Finish::Five), Reason::Five),
        _ => panic!("no blunder is planted in {game}"),
    };
    Planted { sheet: sheet(game, position, actions), turn, cause, reason }
}

/// Of Ada, in the first seat, against Bo.
pub fn league_of(store: &Store, played: &[(&Scoresheet, GameResult, Reason)]) -> LeagueId {
    let game = played[0].0.game;
    let house = store.bots().unwrap().into_iter().find(|bot| bot.game == game).unwrap();
    let entrant = |name: &str| crate::league::Entrant { name: name.into(), ..store.entrant(house.id).unwrap() };
    let settings = Settings { games_per_pair: played.len() as u32, ..Settings::new(game.title(), game) };
    let league = store.create_league(&League::new(settings, ["Ada", "Bo"].map(entrant).into()).unwrap(), None).unwrap();
    for (number, &(sheet, result, reason)) in (1..).zip(played) {
        commit(store, league.game(number), sheet, result, reason);
    }
    league
}

fn commit(store: &Store, game: GameId, sheet: &Scoresheet, result: GameResult, reason: Reason) {
    let verdict = Verdict { result, reason, detail: Explanation::Sentence("It ended.".into()), forfeit: None };
    store.commit_games(&[PackedGame::new(game, PerSide([0, 1]), &Record::new(sheet.clone(), verdict))]).unwrap();
}

fn open_store() -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open(home.path()).unwrap();
    (home, store)
}

fn read(store: &Store, league: LeagueId, games: u32) -> PlayerReport {
    let scope = Scope { games, reviewer: None, is_fresh: false };
    Subject { league, seat: 0 }.read(store, scope, u32::MAX, &Waiter::default(), &mut |_, _| {}).unwrap()
}

fn reviewed(store: &Store, league: LeagueId, games: u32) -> PlayerReport {
    let mut report = read(store, league, games);
    Subject { league, seat: 0 }.review_waiting(store, &mut report, None, &Waiter::default(), &mut |_| {}).unwrap();
    report
}

#[test]
fn in_each_game_a_planted_blunder_heads_the_worst_turns_with_a_better_move() {
    let (_home, store) = open_store();
    for game in games::ids() {
        let Planted { sheet, turn, cause, reason } = planted(game);
        let league = league_of(&store, &[(&sheet, GameResult::Second, reason)]);
        let report = reviewed(&store, league, 1);
        let worst = report.sums.worst.first().expect(game);
        let mistake = &worst.mistake;
        let found = (GameId(worst.at.game), worst.at.turn, mistake.grade, mistake.cause);
        assert_eq!(found, (league.game(1), turn, Grade::Blunder, cause), "{game}: {mistake:?}");
        assert!(matches!(report.weakness(), Weakness::Mistakes { kind, .. } if kind == cause.kind()), "{game}");
        let played = &sheet.turns[turn].action;
        let better = &mistake.better.actions[0];
        assert_eq!(&mistake.played.actions[0], played);
        let sentence = mistake.sentence(&*worst.before, None);
        assert!(sentence.contains(&worst.before.describe(better)), "{sentence}");
        let mut mended = sheet.clone();
        mended.turns.truncate(turn);
        mended.turns.push(Turn::new(Side::First, worst.before.duplicate().play(better).unwrap()));
        let again = review(&store, None, &mended, None, &Waiter::default(), &mut |_| {}).unwrap();
        assert_eq!(again.turns[turn].mistake, None, "{game}: {better}");
        assert!(again.accuracy(Side::First) > stored(&store, league.game(1)).unwrap().unwrap().accuracy(Side::First));
    }
}

#[test]
fn a_try_is_graded_against_the_better_move() {
    let (_home, store) = open_store();
    let waiter = Waiter::default();
    let tries = [
        ("gomoku", "a2".into(), "k9".into()),
        ("alkkagi", shot("A2", 180.0, 1.6), shot("A1", 0.0, 1.0)),
        ("chess", "Kf2".into(), "e4".into()),
    ];
    for (game, bad, good) in tries {
        let Planted { sheet, turn, .. } = planted(game);
        let review = review(&store, None, &sheet, None, &waiter, &mut |_| {}).unwrap();
        let mistake = review.turns[turn].mistake.as_ref().unwrap();
        let grade = |action: &str| attempt(&store, &sheet, turn, mistake, action, None, &waiter);
        assert_eq!(grade(&sheet.turns[turn].action).unwrap(), Attempt::SameAsPlayed);
        assert_eq!(grade(&mistake.better.actions[0]).unwrap(), Attempt::Best);
        assert_eq!(grade(&bad).unwrap(), Attempt::StillAMistake, "{game}");
        assert!(matches!(grade(&good).unwrap(), Attempt::Best | Attempt::Good), "{game}");
        assert!(grade("z99").is_err());
    }
}

#[test]
fn a_review_goes_with_its_game_and_is_not_stored_for_another_playing() {
    let (_home, store) = open_store();
    let Planted { sheet: first, reason, .. } = planted("gomoku");
    let league = league_of(&store, &[(&first, GameResult::Second, reason)]);
    let game = league.game(1);
    let review_of = |sheet| review(&store, Some(game), sheet, None, &Waiter::default(), &mut |_| {}).unwrap();
    let made = review_of(&first);
    store.add_ruling(game, Some(GameResult::Draw), "A ruling changes no move.").unwrap();
    assert_eq!(stored(&store, game).unwrap(), Some(made));
    store.add_ruling(game, None, "Play it again.").unwrap();
    review_of(&first);
    let second = sheet("gomoku", first.setup.position.as_deref(), "a2 k9");
    commit(&store, game, &second, GameResult::Second, reason);
    review_of(&first);
    assert_eq!(stored(&store, game).unwrap(), None);
    review_of(&second);
    assert!(stored(&store, game).unwrap().is_some());
    store.delete_league(league).unwrap();
    assert_eq!(stored(&store, game).unwrap(), None);
}

#[test]
fn losses_are_reviewed_first_and_a_stopped_review_goes_on_where_it_was() {
    let (_home, store) = open_store();
    let Planted { sheet, reason, .. } = planted("gomoku");
    let results = [GameResult::First, GameResult::Second, GameResult::Draw, GameResult::Second];
    let league = league_of(&store, &results.map(|result| (&sheet, result, reason)));
    let mut report = read(&store, league, 3);
    assert_eq!(report.waiting, [2, 4, 3].map(|number| league.game(number)));
    assert_eq!(report.weakness(), Weakness::NotReviewed);
    let waiter = Waiter::default();
    let mut stop_in_second_game = {
        let mut has_one = false;
        let signals = waiter.signals.clone();
        move |advance: Advance<'_>| match advance {
            Advance::Game(_) => has_one = true,
            Advance::Turn { .. } => signals.cancelled.store(has_one, Ordering::Relaxed),
        }
    };
    let subject = Subject { league, seat: 0 };
    assert!(subject.review_waiting(&store, &mut report, None, &waiter, &mut stop_in_second_game).is_err());
    let report = read(&store, league, 3);
    assert_eq!((report.sums.games, report.waiting), (1, vec![league.game(4), league.game(3)]));
    assert_eq!(
        reviewed(&store, league, 3).weakness(),
        Weakness::Mistakes { kind: Kind::AllowsWin, count: 3, games: 3 }
    );
    let report = read(&store, league, 20);
    assert_eq!(report.waiting, [league.game(1)]);
    let worst: Vec<_> = report.sums.worst.iter().map(|turn| GameId(turn.at.game)).collect();
    assert_eq!(worst, [league.game(2)], "the same mistake in the same position has one place");
}

#[test]
fn forfeits_are_the_main_weakness_once_they_are_half_of_the_losses() {
    let (_home, store) = open_store();
    let Planted { sheet, reason, .. } = planted("gomoku");
    let weakness = |reasons: &[Reason]| {
        let lost = reasons.iter().map(|&reason| (&sheet, GameResult::Second, reason));
        let games: Vec<_> = lost.chain([(&sheet, GameResult::First, Reason::Crash)]).collect();
        reviewed(&store, league_of(&store, &games), 1).weakness()
    };
    assert_eq!(
        weakness(&[reason, Reason::Timeout]),
        Weakness::Forfeits { reason: Reason::Timeout, count: 1, losses: 2 }
    );
    assert!(matches!(weakness(&[reason, reason, Reason::Timeout]), Weakness::Mistakes { .. }));
}

#[test]
fn results_are_grouped_by_opening_with_the_worst_first() {
    let (_home, store) = open_store();
    let mut book = sheet("chess", None, "d4 d5 c4 e6 Nc3");
    book.turns.iter_mut().for_each(|turn| turn.book = true);
    let open = sheet("chess", None, "e4 e5 Nf3");
    let ending = sheet("chess", Some("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"), "Ra2");
    let [won, lost, drawn] = [GameResult::First, GameResult::Second, GameResult::Draw];
    let games = [(&book, won), (&open, won), (&open, lost), (&open, lost), (&ending, drawn)];
    let league = league_of(&store, &games.map(|(sheet, result)| (sheet, result, Reason::Adjudication)));
    let report = read(&store, league, 0);
    let rows = report.openings.worst_first().into_iter();
    let rows: Vec<_> =
        rows.map(|row| (row.beginning.title_in(None), row.tally.losses, GameId(row.example).number())).collect();
    assert_eq!(
        rows,
        [
            ("C40 King's Knight Opening".into(), 2, 3),
            ("Start position 1".into(), 0, 5),
            ("D31 Queen's Gambit Declined".into(), 0, 1)
        ]
    );
}
