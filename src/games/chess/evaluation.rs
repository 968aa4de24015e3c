//! How a quiet position of chess stands, in hundredths of a pawn.

use shakmaty::{Bitboard, Board, Color, Role, Square, attacks};

const TEMPO: i32 = 12;
/// Of the officers at the start, as [`phase`] counts them.
const FULL_PHASE: i32 = 24;
const FILE_A: u64 = 0x0101_0101_0101_0101;
/// By rank, from a side's own.
const PASSED_PAWN: [i32; 8] = [0, 5, 10, 20, 40, 70, 120, 0];
/// By file. A king is safest where it castles to.
const KING_SHELTER: [i32; 8] = [20, 30, 20, -10, -5, -5, 30, 20];

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 315,
        Role::Bishop => 325,
        Role::Rook => 500,
        Role::Queen => 950,
        Role::King => 0,
    }
}

/// What counts throughout, what counts while the officers are on the board, and what counts once they are gone.
#[derive(Default)]
struct Terms {
    always: i32,
    early: i32,
    late: i32,
}

fn phase(board: &Board) -> i32 {
    let minor = (board.knights() | board.bishops()).count();
    ((minor + 2 * board.rooks().count() + 4 * board.queens().count()) as i32).min(FULL_PHASE)
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let file = square as i32 % 8;
    let rank = square as i32 / 8;
    file.min(7 - file) + rank.min(7 - rank)
}

fn file_of(square: Square) -> u64 {
    FILE_A << (square as u32 % 8)
}

fn files_beside(square: Square) -> u64 {
    (file_of(square) << 1 & !FILE_A) | (file_of(square) & !FILE_A) >> 1
}

/// One side's view of the board.
struct Camp<'a> {
    board: &'a Board,
    color: Color,
    own_pawns: u64,
    other_pawns: u64,
}

impl Camp<'_> {
    fn new(board: &Board, color: Color) -> Camp<'_> {
        let pawns = |color| (board.pawns() & board.by_color(color)).0;
        Camp { board, color, own_pawns: pawns(color), other_pawns: pawns(!color) }
    }

    fn rank(&self, square: Square) -> usize {
        self.color.fold_wb(square as usize / 8, 7 - square as usize / 8)
    }

    /// All ranks beyond that of `square`.
    fn ahead(&self, square: Square) -> u64 {
        let first = square as u32 / 8 * 8;
        self.color.fold_wb(u64::MAX << first << 8, !(u64::MAX << first))
    }

    fn add_pawn(&self, square: Square, terms: &mut Terms) {
        let rank = self.rank(square);
        let file = square as usize % 8;
        let steps = rank as i32 - 1;
        terms.early += [0, 0, 5, 13, 13, 1, -2, 0][file] * steps.min(2);
        terms.late += 10 + 4 * steps;
        terms.always -= 12 * i32::from(self.own_pawns & file_of(square) & self.ahead(square) != 0);
        terms.always -= 10 * i32::from(self.own_pawns & files_beside(square) == 0);
        if self.other_pawns & (file_of(square) | files_beside(square)) & self.ahead(square) == 0 {
            terms.early += PASSED_PAWN[rank] / 2;
            terms.late += PASSED_PAWN[rank];
        }
    }

    fn add_king(&self, square: Square, terms: &mut Terms) {
        let shield = self.own_pawns & attacks::king_attacks(square).0 & self.ahead(square);
        terms.early += KING_SHELTER[square as usize % 8] - 22 * self.rank(square) as i32;
        terms.early += 7 * shield.count_ones() as i32 - 18 * i32::from(self.own_pawns & file_of(square) == 0);
        terms.late += 9 * centrality(square);
    }

    /// Returns the squares that it attacks.
    fn add_officer(&self, square: Square, role: Role, terms: &mut Terms) -> Bitboard {
        let reach = attacks::attacks(square, role.of(self.color), self.board.occupied());
        let freedom = (reach.0 & !self.board.by_color(self.color).0).count_ones() as i32;
        let is_home = i32::from(self.rank(square) == 0);
        match role {
            Role::Knight => {
                terms.always += 5 * centrality(square) + 2 * freedom - 25;
                terms.early -= 10 * is_home;
            }
            Role::Bishop => {
                terms.always += 2 * centrality(square) + 3 * freedom - 20;
                terms.early -= 14 * is_home;
            }
            Role::Rook => {
                let is_open = |pawns: u64| i32::from(pawns & file_of(square) == 0);
                terms.always += 2 * freedom - 10 + 15 * i32::from(self.rank(square) == 6);
                terms.early += is_open(self.own_pawns) * (12 + 12 * is_open(self.other_pawns));
            }
            _ => {
                terms.late += 2 * freedom;
                terms.early -= 12 * i32::from(self.rank(square) > 1);
            }
        }
        reach
    }

    fn score(&self, phase: i32) -> i32 {
        let own = self.board.by_color(self.color);
        let around_other_king = self.board.king_of(!self.color).map_or(Bitboard::EMPTY, attacks::king_attacks);
        let mut terms = Terms::default();
        let mut pressure = 0;
        for role in Role::ALL {
            for square in own & self.board.by_role(role) {
                terms.always += worth(role);
                match role {
                    Role::Pawn => self.add_pawn(square, &mut terms),
                    Role::King => self.add_king(square, &mut terms),
                    _ => pressure += (self.add_officer(square, role, &mut terms) & around_other_king).count() as i32,
                }
            }
        }
        terms.always += 30 * i32::from((own & self.board.bishops()).more_than_one());
        terms.early += (2 * pressure * pressure).min(200);
        terms.always + (terms.early * phase + terms.late * (FULL_PHASE - phase)) / FULL_PHASE
    }

    /// What a lead is worth once there are few pieces.
    fn converted(&self, lead: i32) -> i32 {
        let board = self.board;
        let own = board.by_color(self.color);
        if self.own_pawns == 0 && (own & board.rooks_and_queens()).is_empty() && own.count() <= 2 {
            return lead / 16;
        }
        // A bare king is mated only with the other king's help.
        let kings = board.king_of(self.color).zip(board.king_of(!self.color));
        let bare = kings.filter(|_| !board.by_color(!self.color).more_than_one());
        lead + bare.map_or(0, |(own, other)| 12 * (7 - own.distance(other) as i32) + 10 * (6 - centrality(other)))
    }
}

/// For `mover`.
pub fn evaluate(board: &Board, mover: Color) -> i32 {
    let phase = phase(board);
    let own = Camp::new(board, mover);
    let other = Camp::new(board, !mover);
    let lead = own.score(phase) - other.score(phase) + TEMPO;
    if lead > 0 { own.converted(lead) } else { -other.converted(-lead) }
}
