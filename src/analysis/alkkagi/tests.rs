use serde_json::json;

use super::ShotMap;
use super::review::{TurnReview, review_turn};
use super::shot_map::{ANGLES, POWERS};
use crate::games::Side;
use crate::games::alkkagi::{Board, Stones};

fn stones(list: &[(&str, f64, f64)]) -> Stones {
    let list: Vec<_> = list.iter().map(|(id, x, y)| json!({ "id": id, "owner": id[..1], "x": x, "y": y })).collect();
    Stones::parse(&json!(list).to_string()).unwrap()
}

fn review(board: &Board, stone: &str, angle: f64, power: f64) -> TurnReview {
    review_turn(board, &json!({ "stoneId": stone, "angle": angle, "power": power }).to_string()).unwrap()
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
    let turn = review(&board, "A1", 12.0, 1.6);
    assert_eq!((turn.played.won, turn.played.lost, turn.is_blunder), (1, 1, true));
    let correction = turn.sentence.strip_prefix("A1 went out with its target; ");
    let degrees = correction.and_then(|rest| rest.strip_suffix("° less keeps it.")).expect(&turn.sentence);
    let corrected = review(&board, "A1", 12.0 - degrees.parse::<f64>().unwrap(), 1.6).played;
    assert_eq!((corrected.won, corrected.lost), (1, 0));
}

#[test]
fn the_best_shot_loses_nothing() {
    let board = Board::new(Stones::from_seed(2, 4));
    let best = review(&board, "A1", 0.0, 0.0).best.shot;
    let turn = review(&board, board.stones.id(best.slot()), best.angle(), best.power());
    assert_eq!((turn.loss, turn.is_blunder, turn.best), (0.0, false, turn.played));
}

#[test]
fn a_shot_that_wins_the_game_is_no_blunder_whatever_it_costs() {
    let board = Board::new(stones(&[("A1", 80.0, 50.0), ("A2", 20.0, 20.0), ("B1", 92.0, 50.0)]));
    let turn = review(&board, "A1", 12.0, 1.6);
    assert_eq!((turn.played.lost, turn.loss, turn.is_blunder, turn.advantage), (1, 0.0, false, 1.0));
    assert_eq!(turn.sentence, "A1 went out with its target; that wins the game.");
}
