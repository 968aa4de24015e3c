//! Reads coordinates and SAN, as loosely as engines and people write them.

use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{Bitboard, CastlingSide, Chess, File, Move, Position, Rank, Role, Square};

use super::{Cause, colour};
use crate::games::GameCause;
use crate::games::board::Refusal;

const UNREADABLE: Refusal = Refusal::Unreadable(GameCause::Chess(Cause::Notation));

pub fn read(position: &Chess, text: &str) -> Result<Move, Refusal> {
    // Nearly every move is in one of the two strict forms, and reading those allocates nothing.
    let text = text.trim_end_matches(['!', '?']);
    let strict = match UciMove::from_ascii(text.as_bytes()) {
        Ok(written) => written.to_move(position).ok().filter(|step| !step.is_castle()),
        Err(_) => SanPlus::from_ascii(text.as_bytes()).ok().and_then(|written| written.san.to_move(position).ok()),
    };
    strict.map_or_else(|| read_loosely(position, text), Ok)
}

/// Books print either colour's figurine for both sides.
fn letter_of_figurine(sign: char) -> char {
    match sign {
        '♔' | '♚' => 'K',
        '♕' | '♛' => 'Q',
        '♖' | '♜' => 'R',
        '♗' | '♝' => 'B',
        '♘' | '♞' => 'N',
        letter => letter,
    }
}

fn read_loosely(position: &Chess, text: &str) -> Result<Move, Refusal> {
    let bare = text.trim_end_matches(['+', '#', '†', '‡', '!', '?']).trim_end_matches("e.p.").trim_end_matches("ep");
    let is_filler = |letter: &char| matches!(letter, 'x' | 'X' | ':' | '-' | '=' | '/' | '(' | ')' | '♙' | '♟');
    let bare: String = bare.trim_end().chars().filter(|letter| !is_filler(letter)).map(letter_of_figurine).collect();
    let lower = bare.to_ascii_lowercase();
    match lower.as_str() {
        "oo" | "00" => return castle(position, CastlingSide::KingSide),
        "ooo" | "000" => return castle(position, CastlingSide::QueenSide),
        _ => {}
    }
    // A capital B is a bishop, unless the whole move is in capitals: then it may be the file.
    let names_bishop = bare.starts_with('B');
    let all_capitals = !bare.contains(|letter: char| letter.is_ascii_lowercase());
    match lower.parse() {
        Ok(UciMove::Normal { from, to, promotion }) if all_capitals || !names_bishop => {
            coordinates(position, from, to, promotion)
        }
        _ if !names_bishop => san(position, &lower, None),
        _ => san(position, &lower[1..], Some(Role::Bishop)).or_else(|refusal| {
            if all_capitals { san(position, &lower, None).map_err(|_| refusal) } else { Err(refusal) }
        }),
    }
}

fn castle(position: &Chess, side: CastlingSide) -> Result<Move, Refusal> {
    let side_to_move = colour::side(position.turn());
    position.castling_moves(side).first().copied().ok_or_else(|| {
        Refusal::illegal(if position.castles().has(position.turn(), side) {
            Cause::CastlingBlocked
        } else {
            Cause::NoCastlingRight(side_to_move)
        })
    })
}

fn coordinates(position: &Chess, from: Square, to: Square, promotion: Option<Role>) -> Result<Move, Refusal> {
    let written = UciMove::Normal { from, to, promotion };
    let legal = position.legal_moves();
    // In Chess960 a king's plain step may end where castling would, and then it is the plain step.
    let spelled = |spell: fn(Move) -> UciMove| legal.iter().copied().find(|&step| spell(step) == written);
    if let Some(step) = spelled(UciMove::from_chess960).or_else(|| spelled(UciMove::from_standard)) {
        return Ok(step);
    }
    let square = from.to_string();
    let piece = position.board().piece_at(from).ok_or_else(|| Refusal::illegal(Cause::EmptySquare(square.clone())))?;
    let role = piece.role.into();
    let means_to_castle = piece.role == Role::King
        && [from, to].iter().all(|square| square.rank() == piece.color.backrank())
        && (from.distance(to) == 2 || position.our(Role::Rook).contains(to));
    Err(if piece.color != position.turn() {
        Refusal::illegal(Cause::OpponentsPiece { role, square, owner: colour::side(piece.color) })
    } else if let Some(step) = legal.iter().find(|step| step.from() == Some(from) && step.to() == to) {
        Refusal::illegal(if step.is_promotion() { Cause::PromotionMissing } else { Cause::PromotionTooEarly })
    } else if means_to_castle && let Err(refusal) = castle(position, CastlingSide::from_king_side(from < to)) {
        refusal
    } else if reach(position, from).contains(to) {
        Refusal::illegal(Cause::LeavesCheck)
    } else {
        Refusal::illegal(Cause::OutOfReach { role, square })
    })
}

/// Where a piece of the side to move could go if checks did not matter.
fn reach(position: &Chess, from: Square) -> Bitboard {
    let board = position.board();
    let attacks = board.attacks_from(from) & !position.us();
    if board.role_at(from) != Some(Role::Pawn) {
        return attacks;
    }
    let push =
        |square: Square| square.offset(position.turn().fold_wb(8, -8)).filter(|&to| !board.occupied().contains(to));
    let single = push(from);
    let double = single.filter(|_| from.rank() == position.turn().relative_rank(Rank::Second)).and_then(push);
    let prey = position.them() | position.maybe_ep_square().into_iter().collect::<Bitboard>();
    (attacks & prey) | single.into_iter().chain(double).collect::<Bitboard>()
}

/// `text` is in lower case and has no punctuation. `role` is given if its letter has been taken off already.
fn san(position: &Chess, text: &str, role: Option<Role>) -> Result<Move, Refusal> {
    let mut letters: Vec<char> = text.chars().collect();
    let promotion = letters
        .pop_if(|letter| letter.is_ascii_alphabetic())
        .map(|letter| Role::from_char(letter).ok_or(UNREADABLE))
        .transpose()?;
    let to_rank = letters.pop().and_then(Rank::from_char).ok_or(UNREADABLE)?;
    let to = Square::from_coords(letters.pop().and_then(File::from_char).ok_or(UNREADABLE)?, to_rank);
    let rank = letters.pop_if(|letter| Rank::from_char(*letter).is_some()).and_then(Rank::from_char);
    let file = letters.pop_if(|letter| File::from_char(*letter).is_some()).and_then(File::from_char);
    let role = match (role, &letters[..]) {
        (_, []) => role.unwrap_or(Role::Pawn),
        (None, &[letter]) => Role::from_char(letter).ok_or(UNREADABLE)?,
        _ => return Err(UNREADABLE),
    };
    // A pawn whose file is not named goes straight ahead.
    let file = file.or((role == Role::Pawn).then_some(to.file()));
    let fits =
        |from: &Square| file.is_none_or(|file| from.file() == file) && rank.is_none_or(|rank| from.rank() == rank);
    let able: Bitboard = position.san_candidates(role, to).iter().filter_map(|step| step.from()).filter(fits).collect();
    if able.more_than_one() {
        return Err(Refusal::illegal(Cause::SeveralFit { role: role.into(), to: to.to_string() }));
    }
    let pinned = || position.our(role).into_iter().filter(fits).find(|&from| reach(position, from).contains(to));
    match able.first().or_else(pinned) {
        Some(from) => coordinates(position, from, to, promotion),
        None => Err(Refusal::illegal(Cause::NoneFits { role: role.into(), to: to.to_string() })),
    }
}
