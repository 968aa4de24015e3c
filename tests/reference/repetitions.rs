//! The rule books' rulings, in every form that must not change them.

use serde_json::Value;

use crate::{ringside, shared};

type Grid = Vec<Vec<char>>;

fn grid_of(fen: &str) -> Grid {
    let expand = |letter: char| letter.to_digit(10).map_or(vec![letter], |run| vec!['1'; run as usize]);
    fen.split(' ').next().unwrap().split('/').map(|row| row.chars().flat_map(expand).collect()).collect()
}

fn fen_of(grid: &Grid, red_moves: bool) -> String {
    let row = |row: &Vec<char>| {
        let runs = row.chunk_by(|a, b| (*a, *b) == ('1', '1'));
        runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].to_string() }).collect::<String>()
    };
    format!("{} {}", grid.iter().map(row).collect::<Vec<_>>().join("/"), if red_moves { 'w' } else { 'b' })
}

/// As given, case 64 is case 65 with two idle pieces moved, but has the opposite ruling. Its pieces and its draw are
/// those of diagram 80 of the Asian rules, where both chariots chase in turn, so it gets that diagram's whole cycle.
fn completed(mut case: Value) -> Value {
    assert_eq!(case["cycle"], "a1b1 b0a0 b1a1 a0b0");
    case["cycle"] = "h8i8 i9h9 a1b1 b0a0 i8h8 h9i9 b1a1 a0b0".into();
    case
}

#[test]
#[ignore = "needs ../shared/xiangqi"]
fn every_ruling_holds_mirrored_with_colours_swapped_and_from_each_move() {
    let home = tempfile::tempdir().unwrap();
    let mut wrong = Vec::new();
    let cases = std::fs::read_to_string(shared("xiangqi/repetitions.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 91);
    for (number, case) in (1..).zip(cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap())) {
        let case = if number == 64 { completed(case) } else { case };
        for (mirrored, swapped) in [(false, false), (true, false), (false, true), (true, true)] {
            let fen = case["position"].as_str().unwrap();
            let mut grid = grid_of(fen);
            let mut red_moves = fen.contains(" w ") != swapped;
            if mirrored {
                grid.iter_mut().for_each(|row| row.reverse());
            }
            if swapped {
                grid.reverse();
                grid.iter_mut()
                    .flatten()
                    .filter(|letter| letter.is_alphabetic())
                    .for_each(|letter| *letter = char::from(*letter as u8 ^ 32));
            }
            let turn = |sign: u8| match sign {
                b'a'..=b'i' if mirrored => b'a' + b'i' - sign,
                b'0'..=b'9' if swapped => b'0' + b'9' - sign,
                _ => sign,
            };
            let text = String::from_utf8(case["cycle"].as_str().unwrap().bytes().map(turn).collect()).unwrap();
            let mut cycle: Vec<&str> = text.split(' ').collect();
            let wanted = case["loser"]
                .as_str()
                .map_or("draw", |loser| if (loser == "red") != swapped { "second" } else { "first" });
            for _ in 0..cycle.len() {
                let fen = fen_of(&grid, red_moves);
                let moves = cycle.repeat(3);
                // In a long cycle, one position may stand for the fourth time before the third round is over.
                let judge = |length: usize| {
                    ringside(&home, &[&["judge", "xiangqi", "--json", "--position", &fen], &moves[..length]].concat())
                        .ok()
                };
                let ruling = (1..=moves.len()).rev().find_map(judge).unwrap();
                if ruling["result"] != wanted || ruling["reason"] != case["reason"] {
                    wrong.push(format!("{number}: {fen} {cycle:?} {} {}", ruling["detail"], ruling["cycle"]));
                }
                let place = |at: usize| {
                    (usize::from(b'9' - cycle[0].as_bytes()[at + 1]), usize::from(cycle[0].as_bytes()[at] - b'a'))
                };
                let from = place(0);
                let to = place(2);
                grid[to.0][to.1] = std::mem::replace(&mut grid[from.0][from.1], '1');
                red_moves = !red_moves;
                cycle.rotate_left(1);
            }
        }
    }
    let count = wrong.len();
    wrong.dedup_by_key(|line| line[..2].to_owned());
    assert!(wrong.is_empty(), "{count} rulings are wrong, among them:\n{}", wrong.join("\n"));
}
