//! The best shots, each met by the best reply. A line is worth the lead in stones at its end.

use std::any::Any;
use std::cmp::Reverse;

use super::{Line, Opinion, go_on};
use crate::analysis::advantage::Advantage;
use crate::analysis::alkkagi::ShotMap;
use crate::games::alkkagi::{Board, Shot, search};
use crate::games::{Position, Side};
use crate::players::Waiter;

/// Beyond those that are asked for, so many of the map's best shots are followed to the reply.
const MORE_CANDIDATES: usize = 4;
/// Replies are tried at every degree and 16 powers.
const REPLY_STRIDE: usize = 2;
/// For shots and replies, in a first look that comes at once.
const ROUGH_STRIDE: usize = 4;

fn board_of(position: &dyn Position) -> anyhow::Result<&Board> {
    (position as &dyn Any).downcast_ref().ok_or_else(|| anyhow::anyhow!(say!("judging-no-search")))
}

pub fn lead(position: &dyn Position) -> Option<Advantage> {
    let board: &Board = (position as &dyn Any).downcast_ref()?;
    Some(Advantage::Stones(board.stones.lead(Side::First) as f32))
}

/// With its worth for the shooter.
fn follow(board: &Board, shot: Shot, stride: usize) -> (i32, Line) {
    let mut actions = vec![shot.to_text(&board.stones)];
    let followed = search::Line::new(board, shot, |stones, side| {
        let reply = ShotMap::at_stride(stones, side, stride).best(1).pop()?.shot;
        actions.push(reply.to_text(stones));
        Some(reply)
    });
    let advantage = followed.winner().map(|side| Advantage::Win { side, moves: 1 }).or(lead(&followed.after_reply));
    (followed.worth(), Line { advantage, actions })
}

pub fn weigh(position: &dyn Position, action: &str) -> anyhow::Result<Line> {
    let board = board_of(position)?;
    Ok(follow(board, board.shot(action)?, REPLY_STRIDE).1)
}

fn look(board: &Board, lines: usize, [stride, reply_stride]: [usize; 2], waiter: &Waiter) -> anyhow::Result<Opinion> {
    go_on(waiter)?;
    let mut followed = Vec::new();
    for rated in ShotMap::at_stride(&board.stones, board.side_to_move(), stride).best(lines + MORE_CANDIDATES) {
        go_on(waiter)?;
        followed.push(follow(board, rated.shot, reply_stride));
    }
    // Of equals, the map's first stands the largest error.
    followed.sort_by_key(|(worth, _)| Reverse(*worth));
    Ok(Opinion { lines: followed.into_iter().take(lines).map(|(_, line)| line).collect(), depth: None })
}

pub fn rough_opinion(position: &dyn Position, lines: usize, waiter: &Waiter) -> anyhow::Result<Opinion> {
    look(board_of(position)?, lines, [ROUGH_STRIDE; 2], waiter)
}

pub fn opinion(position: &dyn Position, lines: usize, waiter: &Waiter) -> anyhow::Result<Opinion> {
    look(board_of(position)?, lines, [1, REPLY_STRIDE], waiter)
}
