//! The search behind `arena.search`: the shots that gain most, each met by the opponent's best reply.

use std::cmp::Reverse;

use super::grid::ShotGrid;
use super::physics::StoneSet;
use super::{Board, Shot, Stones};
use crate::games::{Position, Side};

const CANDIDATES: usize = 8;
/// Replies are tried at every second degree and eight powers.
const REPLY_STRIDE: usize = 4;
/// More than any lead in stones.
const DECIDED: i32 = 100;

/// A shot, and the board after it and the reply.
pub struct Line {
    pub shot: Shot,
    pub after_shot: Board,
    pub after_reply: Board,
}

impl Line {
    /// `reply` chooses the other side's answer, and is asked only if the game goes on.
    pub fn new(before: &Board, shot: Shot, reply: impl FnOnce(&Stones, Side) -> Option<Shot>) -> Line {
        let after_shot = before.after(shot);
        let replier = !before.stones.owner(shot.slot());
        let answer = after_shot.ending().is_none().then(|| reply(&after_shot.stones, replier)).flatten();
        let after_reply = answer.map_or_else(|| after_shot.clone(), |answer| after_shot.after(answer));
        Line { shot, after_shot, after_reply }
    }

    fn shooter(&self) -> Side {
        self.after_shot.stones.owner(self.shot.slot())
    }

    /// The shooter's stones less the opponent's at the end of the line.
    pub fn lead(&self) -> i32 {
        self.after_reply.stones.lead(self.shooter())
    }

    pub fn winner(&self) -> Option<Side> {
        self.after_reply.ending()?.result.winner()
    }

    /// The lead, unless the line decides the game.
    pub fn worth(&self) -> i32 {
        self.winner().map_or(self.lead(), |winner| if winner == self.shooter() { DECIDED } else { -DECIDED })
    }
}

/// The best first. It does a fixed amount of work on one thread, so it always gives the same answer.
pub fn best_lines(board: &Board, side: Side) -> Vec<Line> {
    let reply = |stones: &Stones, side| greediest(stones, side, REPLY_STRIDE, 1).pop();
    let shots = greediest(&board.stones, side, 1, CANDIDATES);
    let mut lines: Vec<Line> = shots.into_iter().map(|shot| Line::new(board, shot, reply)).collect();
    lines.sort_by_key(|line| Reverse(line.worth()));
    lines
}

/// The shots that gain most, of which no two remove the same stones with the same stone.
fn greediest(stones: &Stones, side: Side, stride: usize, count: usize) -> Vec<Shot> {
    let grid = ShotGrid::at_stride(stones, side, stride, |rays, play| {
        rays.iter_mut().enumerate().for_each(|(number, ray)| play(number, ray))
    });
    let mut outcomes: Vec<(StoneSet, Shot)> = Vec::new();
    for (slot, angle) in grid.played_rays() {
        let mut last = None;
        for power in grid.played_powers() {
            let fallen = grid.ray(slot, angle)[power];
            let mut of_this_stone = outcomes.iter().rev().take_while(|(_, shot)| shot.slot() == slot);
            if last.replace(fallen) != Some(fallen) && of_this_stone.all(|&(known, _)| known != fallen) {
                outcomes.push((fallen, grid.shot(slot, angle, power)));
            }
        }
    }
    let wins = |fallen: StoneSet| stones.live(!side) & !fallen == 0 && stones.live(side) & !fallen != 0;
    outcomes.sort_by_key(|&(fallen, _)| Reverse((wins(fallen), grid.gain(fallen))));
    outcomes.into_iter().take(count).map(|(_, shot)| shot).collect()
}
