use super::board::{FILES, RANKS};
use crate::games::{Abilities, Ban, Input, Protocol, SpellingTrial, Square, Surface};

pub const ABILITIES: Abilities = Abilities {
    protocols: &[Protocol::Uci, Protocol::Ucci, Protocol::XBoard, Protocol::Qianhong],
    spelling_trial: Some(SpellingTrial {
        forced_position: "2b1k4/9/2N6/9/3r5/9/8P/8B/9/3K5 w - - 0 1",
        forced_move: ["c7d5", "c8d6"],
        open_position: "1rbakabr1/9/2n1c1n1c/p1p3p1p/4p4/2P3P2/P3P3P/C1N1C1N2/9/1RBAKABR1 w - - 0 1",
    }),
    ban: Some(Ban::Repetition),
    ..Abilities::basic(Input::MovePiece, Surface::Lined(lines))
};

/// The inner files stop at the river, and each palace has a cross.
fn lines(_: (u8, u8)) -> Vec<[Square; 2]> {
    let last_file = FILES as u8 - 1;
    let last_rank = RANKS as u8 - 1;
    let ranks = (0..=last_rank).map(|rank| [(0, rank), (last_file, rank)]);
    let edges = [0, last_file].map(|file| [(file, 0), (file, last_rank)]);
    let banks = (1..last_file).flat_map(|file| [[(file, 0), (file, 4)], [(file, 5), (file, last_rank)]]);
    let palaces = [(0, 2), (2, 0), (7, 9), (9, 7)].map(|(near, far)| [(3, near), (5, far)]);
    let all = ranks.chain(edges).chain(banks).chain(palaces);
    all.map(|ends| ends.map(|(file, rank)| Square { file, rank })).collect()
}
