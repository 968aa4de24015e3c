//! What the search must know of a game.

use crate::games::Side;

#[derive(Clone, Copy)]
pub struct Candidate<M> {
    pub step: M,
    /// Higher ones are tried first.
    pub promise: i32,
    /// For a forcing move, such as a capture: the most that it can add to the score.
    pub gain: Option<i32>,
}

impl<M> Candidate<M> {
    pub fn quiet(step: M, promise: i32) -> Self {
        Candidate { step, promise, gain: None }
    }

    /// The greatest prize comes first, and for one prize the cheapest piece that takes it.
    pub fn capture(step: M, prize: i32, taker: i32) -> Self {
        Candidate { step, promise: 16 * prize - taker, gain: Some(prize) }
    }
}

/// For the side to move.
#[derive(Clone, Copy)]
pub enum Outcome {
    Lost,
    Drawn,
}

/// A position in the form that is quickest to search.
pub trait Node: Sized + Send + 'static {
    type Move: Copy + PartialEq + Send;

    /// About as many as a release build visits.
    const NODES_PER_MS: u64;
    /// Whether a side loses by repeating a position with a threat at every move.
    const PERPETUAL_THREAT_LOSES: bool = false;
    /// The most that a quiet move is taken to change the score, in a game where that has a bound.
    const QUIET_MARGIN: Option<i32> = None;

    /// A player may move twice in a row.
    fn mover(&self) -> Side;

    /// The same for positions that count as a repetition.
    fn key(&self) -> u64;

    /// Whether the mover has something to answer, such as a check, so that [`Node::evaluate`] cannot be trusted.
    fn is_threatened(&self) -> bool;

    /// An end that shows without trying the moves.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn outcome_without_moves(&self) -> Outcome {
        Outcome::Lost
    }

    /// The moves that are worth a look. Unless `only_forcing`, one is legal if any move is.
    fn candidates(&self, only_forcing: bool) -> Vec<Candidate<Self::Move>>;

    /// `None` if the candidate turns out to be illegal.
    fn after(&self, step: Self::Move) -> Option<Self>;

    /// With the other side to move, where having the move is surely no burden.
    fn after_passing(&self) -> Option<Self> {
        None
    }

    /// For the mover, in hundredths of what a pawn is worth in chess.
    fn evaluate(&self) -> i32;

    /// A number for moves that are alike, in a game where a move that was good once is often good again.
    fn likeness(_step: Self::Move) -> Option<usize> {
        None
    }
}

/// Spreads each bit over the whole word, for keys.
pub fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
