use serde_json::json;

use super::ShotMap;
use super::account::Account;
use super::shot_map::{ANGLES, POWERS, RatedShot};
use crate::analysis::advantage::Advantage;
use crate::analysis::review::alkkagi::review_turn;
use crate::analysis::review::{Cause, Grade, Kind, TurnReview};
use crate::games::Side;
use crate::games::alkkagi::{Board, Shot, Stones};

fn stones(list: &[(&str, f64, f64)]) -> Stones {
    let list: Vec<_> = list.iter().map(|(id, x, y)| json!({ "id": id, "owner": id[..1], "x": x, "y": y })).collect();
    Stones::parse(&json!(list).to_string()).unwrap()
}

fn shot(board: &Board, stone: &str, angle: f64, power: f64) -> Shot {
    board.shot(&json!({ "stoneId": stone, "angle": angle, "power": power }).to_string()).unwrap()
}

fn review(board: &Board, shot: Shot) -> (TurnReview, String) {
    let turn = review_turn(board, shot, board.stones.field.alive.count_ones());
    let account = Account::of(board, &shot.to_text(&board.stones), turn.mistake.as_ref()).unwrap();
    (turn, account.sentence(board))
}

fn cells(map: &ShotMap) -> impl Iterator<Item = (usize, usize, usize)> {
    let of_stone = |slot| (0..ANGLES).flat_map(move |angle| (0..POWERS).map(move |power| (slot, angle, power)));
    map.slots().iter().copied().flat_map(of_stone)
}

/// A1 has B1 in front of it at the edge; the others are far from everything.
fn easy_target() -> Board {
    Board::new(stones(&[
        ("A1", 80.0, 50.0),
        ("A2", 20.0, 20.0),
        ("B1", 92.0, 50.0),
        ("B2", 20.0, 80.0),
        ("B3", 50.0, 8.0),
    ]))
}

#[test]
fn every_cell_holds_what_its_shot_does_in_a_game() {
    let board = Board::new(Stones::from_seed(3, 3));
    for side in Side::BOTH {
        let map = ShotMap::complete(&board.stones, side);
        for (slot, angle, power) in cells(&map) {
            let gain = board.after(map.shot(slot, angle, power)).stones.lead(side);
            assert_eq!(i32::from(map.gain(slot, angle, power)), gain, "{slot} {angle} {power}");
        }
    }
}

#[test]
fn each_pass_comes_closer_to_the_full_map() {
    let stones = Stones::from_seed(5, 3);
    let full = ShotMap::complete(&stones, Side::First);
    let mut map = ShotMap::new(&stones, Side::First);
    let wrong = |map: &ShotMap| cells(map).filter(|&(s, a, p)| map.gain(s, a, p) != full.gain(s, a, p)).count();
    let mut errors = vec![wrong(&map)];
    while map.refine() {
        errors.push(wrong(&map));
    }
    assert!(errors.len() > 3 && errors.is_sorted_by(|coarse, fine| coarse > fine), "{errors:?}");
    assert_eq!(errors.last(), Some(&0));
}

#[test]
fn a_robust_shot_ranks_above_a_lucky_one() {
    let mut passed_over = 0;
    for seed in 1..=4 {
        let map = ShotMap::complete(&Stones::from_seed(seed, 9), Side::First);
        let best = map.best(1)[0];
        let (slot, angle, power) = cells(&map).max_by_key(|&(s, a, p)| map.gain(s, a, p)).unwrap();
        let greediest = map.rate(map.shot(slot, angle, power));
        if greediest.gain() > best.gain() {
            assert!(best.robustness > 0.5 && greediest.robustness < best.robustness, "{best:?} {greediest:?}");
            passed_over += 1;
        }
    }
    assert!(passed_over > 0);
}

#[test]
fn of_two_shots_that_win_a_stone_the_nearer_is_first() {
    let stones = stones(&[("A1", 10.0, 50.0), ("A2", 90.0, 62.0), ("B1", 90.0, 50.0)]);
    let best = ShotMap::complete(&stones, Side::First).best(1)[0];
    assert_eq!((stones.id(best.shot.slot()), best.won, best.lost, best.robustness), ("A2", 1, 0, 1.0));
}

#[test]
fn the_nearest_stone_is_in_most_danger_and_its_shot_removes_it() {
    let board = easy_target();
    let dangers = ShotMap::complete(&board.stones, Side::First).danger();
    assert_eq!(board.stones.id(dangers[0].slot), "B1");
    for danger in dangers {
        assert!(danger.share > 0.0 && danger.share < 0.1, "{danger:?}");
        assert!(!board.after(danger.shot).stones.field.is_alive(danger.slot));
    }
}

#[test]
fn a_stone_that_follows_its_target_out_is_a_blunder_with_a_correction_that_works() {
    let board = easy_target();
    let (turn, sentence) = review(&board, shot(&board, "A1", 12.0, 1.6));
    assert_eq!(turn.mistake.map(|mistake| (mistake.grade, mistake.cause)), Some((Grade::Blunder, Cause::OwnStoneOut)));
    let correction = sentence.strip_prefix("A1 went out with its target; ");
    let degrees = correction.and_then(|rest| rest.strip_suffix("° less keeps it.")).expect(&sentence);
    let corrected = RatedShot::new(&board.stones, shot(&board, "A1", 12.0 - degrees.parse::<f64>().unwrap(), 1.6));
    assert_eq!((corrected.won, corrected.lost), (1, 0));
}

#[test]
fn the_best_shot_loses_nothing() {
    let board = Board::new(Stones::from_seed(2, 4));
    let best = review(&board, shot(&board, "A1", 0.0, 0.0)).0.best.unwrap();
    let (turn, _) = review(&board, board.shot(&best).unwrap());
    assert_eq!((turn.loss, turn.mistake, turn.best), (Some(0.0), None, Some(best)));
}

#[test]
fn a_shot_that_wins_the_game_is_no_blunder_whatever_it_costs() {
    let board = Board::new(stones(&[("A1", 80.0, 50.0), ("A2", 20.0, 20.0), ("B1", 92.0, 50.0)]));
    let (turn, sentence) = review(&board, shot(&board, "A1", 12.0, 1.6));
    assert_eq!((turn.mistake, turn.advantage), (None, Some(Advantage::Win { side: Side::First, moves: 0 })));
    assert_eq!(sentence, "A1 went out with its target; that wins the game.");
}

#[test]
fn a_pass_misses_the_win_or_the_two_stones_that_were_there() {
    let side_by_side = [("A1", 80.0, 50.0), ("B1", 94.0, 47.3), ("B2", 94.0, 52.7)];
    let far = [("A2", 20.0, 20.0), ("B3", 20.0, 80.0)];
    let cause = |list: &[(&str, f64, f64)]| {
        let board = Board::new(stones(list));
        review(&board, shot(&board, "A1", 0.0, 0.0)).0.mistake.unwrap().cause.kind()
    };
    assert_eq!(cause(&side_by_side), Kind::MissedWin);
    assert_eq!(cause(&[&side_by_side[..], &far].concat()), Kind::MissedDouble);
}
