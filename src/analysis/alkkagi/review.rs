//! Shots with the opponent's best reply counted.

use super::ShotMap;
use crate::games::Side;
use crate::games::alkkagi::search::Line;
use crate::games::alkkagi::{Board, Shot, Stones};

/// How many of the map's best shots are followed to the reply.
const CANDIDATES: usize = 5;
/// Replies are tried at every degree and 16 powers.
const REPLY_STRIDE: usize = 2;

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
