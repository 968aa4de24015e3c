//! How a quiet position of xiangqi stands. A chariot is 900, so that a lead means about what it does in chess.

use super::board::{Board, Piece, Point, RANKS, Role};
use crate::games::{PerSide, Side};

const TEMPO: i32 = 10;
/// By rank, from a side's own. On the last rank a soldier has little left to do.
const SOLDIER: [i32; 10] = [0, 0, 0, 50, 62, 110, 130, 140, 135, 80];
const HORSE_ADVANCE: [i32; 10] = [-14, -8, 4, 8, 14, 18, 26, 26, 22, 4];

/// From the back of its own side.
fn rank_of(side: Side, point: Point) -> usize {
    (if side == Side::First { point.rank } else { RANKS - 1 - point.rank }) as usize
}

pub fn worth(piece: Piece, point: Point) -> i32 {
    match piece.role {
        Role::General => 0,
        Role::Advisor | Role::Elephant => 170,
        Role::Horse => 400,
        Role::Cannon => 430,
        Role::Chariot => 900,
        Role::Soldier => SOLDIER[rank_of(piece.side, point)],
    }
}

fn freedom(board: &Board, point: Point, piece: Piece) -> i32 {
    let mut targets = 0;
    board.visit_targets(point, piece, |_| targets += 1);
    targets
}

/// With nothing between them, no guard can step in front of the general. With two pieces, neither can leave.
fn cannon_on_general(board: &Board, point: Point, general: Point) -> i32 {
    if point.file != general.file {
        return 0;
    }
    let between = point.rank.min(general.rank) + 1..point.rank.max(general.rank);
    match between.clone().filter(|&rank| board[Point { rank, ..point }].is_some()).count() {
        0 if between.len() >= 2 => 70,
        2 => 22,
        _ => 10,
    }
}

fn placement(board: &Board, point: Point, piece: Piece) -> i32 {
    let rank = rank_of(piece.side, point);
    // From 0 at the edge to 4 on the middle file.
    let centrality = 4 - i32::from(point.file - 4).abs();
    match piece.role {
        Role::General => -14 * rank as i32 - 8 * (4 - centrality),
        Role::Advisor => 4 * i32::from(rank == 1) - 4 * i32::from(rank == 2),
        Role::Elephant => 14 * i32::from(centrality == 4) - 6 * i32::from(centrality == 0),
        Role::Horse => {
            let blocks_palace = i32::from(centrality == 4 && rank == 1);
            HORSE_ADVANCE[rank] + 4 * centrality.min(2) + 5 * freedom(board, point, piece) - 25 * blocks_palace - 20
        }
        Role::Chariot => {
            let is_in_corner = i32::from(centrality == 0 && rank == 0);
            3 * freedom(board, point, piece) + 3 * centrality.min(3) + 8 * i32::from(rank >= 4) - 14 * is_in_corner
        }
        Role::Cannon => 2 * centrality + cannon_on_general(board, point, board.generals[!piece.side]),
        Role::Soldier if rank >= 5 => 8 * centrality,
        Role::Soldier => 25 * i32::from(centrality == 4),
    }
}

#[derive(Clone, Copy, Default)]
struct Camp {
    score: i32,
    guards: i32,
    /// Pieces that can cross the river, and those that have.
    attackers: i32,
    invaders: i32,
}

/// For the side to move.
pub fn evaluate(board: &Board) -> i32 {
    let mut camps = PerSide([Camp::default(); 2]);
    board.visit_pieces(|point, piece| {
        let camp = &mut camps[piece.side];
        camp.score += worth(piece, point) + placement(board, point, piece);
        camp.guards += i32::from(matches!(piece.role, Role::Advisor | Role::Elephant));
        camp.attackers += i32::from(piece.role.crosses_river());
        camp.invaders += i32::from(!point.is_in_half_of(piece.side));
    });
    let score =
        |side: Side| camps[side].score + camps[side].invaders.pow(2).min(9) * (3 + 3 * (4 - camps[!side].guards));
    let lead = score(board.turn) - score(!board.turn) + TEMPO;
    let leader = if lead > 0 { board.turn } else { !board.turn };
    if camps[leader].attackers == 0 { 0 } else { lead }
}
