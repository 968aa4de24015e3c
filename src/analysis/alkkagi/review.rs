//! A played turn against the best shot, with the opponent's best reply counted.

use super::shot_map::RatedShot;
use super::{ShotMap, sentence};
use crate::games::alkkagi::search::Line;
use crate::games::alkkagi::{Board, Shot, Stones};
use crate::games::{Position, Side};

/// How many of the map's best shots are followed to the reply.
const CANDIDATES: usize = 5;
/// Replies are tried at every degree and 16 powers.
const REPLY_STRIDE: usize = 2;
/// The loss that makes any shot a blunder, and that which does if the shot gained nothing.
const BLUNDER_LOSS: i32 = 3;
const FRUITLESS_BLUNDER_LOSS: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct TurnReview {
    pub side: Side,
    pub played: RatedShot,
    /// The played shot, if none was better.
    pub best: RatedShot,
    /// In stones, how much worse than after `best` the side stands once the opponent has replied.
    pub loss: f32,
    pub is_blunder: bool,
    /// A's lead in stones: halfway between that after the shot and that after the best reply,
    /// so that it does not swing with the side to move.
    pub advantage: f32,
    pub sentence: String,
}

/// `None` if the action is not a legal shot there.
pub fn review_turn(before: &Board, action: &str) -> Option<TurnReview> {
    let side = before.side_to_move();
    let shot = before.shot(action).ok()?;
    let map = ShotMap::complete(&before.stones, side);
    let line = follow(before, shot);
    let better = best_line(before, &map).filter(|better| better.worth() > line.worth());
    let played = map.rate(shot);
    let best = map.rate(better.as_ref().map_or(shot, |better| better.shot));
    let loss = better.as_ref().map_or(0, |better| (better.lead() - line.lead()).max(1));
    let is_wasted = played.gain() <= 0 && (loss >= FRUITLESS_BLUNDER_LOSS || played.lost > best.lost);
    let is_grave = loss >= BLUNDER_LOSS || is_wasted || line.winner() == Some(!side);
    let leads = [&line.after_shot, &line.after_reply].map(|board| board.stones.lead(Side::First));
    Some(TurnReview {
        side,
        played,
        best,
        loss: loss as f32,
        is_blunder: better.is_some() && is_grave,
        advantage: (leads[0] + leads[1]) as f32 / 2.0,
        sentence: sentence::write(before, &line, better.as_ref()),
    })
}

/// The shot, and the best reply to it.
pub fn follow(before: &Board, shot: Shot) -> Line {
    Line::new(before, shot, |stones, side| best_reply(stones, side, REPLY_STRIDE))
}

/// Of the map's best shots, the one that stands best after the reply.
pub fn best_line(before: &Board, map: &ShotMap) -> Option<Line> {
    let lines = map.best(CANDIDATES).into_iter().map(|rated| follow(before, rated.shot));
    // Of equals `max_by_key` keeps the last, and the first is the most robust.
    lines.rev().max_by_key(Line::worth)
}

/// Of the shots at every `stride`th angle and power.
pub fn best_reply(stones: &Stones, side: Side, stride: usize) -> Option<Shot> {
    ShotMap::at_stride(stones, side, stride).best(1).pop().map(|reply| reply.shot)
}
