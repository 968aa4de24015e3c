//! Each shot against the best one, with the opponent's best reply counted.

use anyhow::Context;

use super::{Attempt, Cause, Finish, Grade, Mistake, Phase, Review, TurnReview, ensure_wanted};
use crate::analysis::advantage::Advantage;
use crate::analysis::alkkagi::ShotMap;
use crate::analysis::alkkagi::account::Fall;
use crate::analysis::alkkagi::review::{best_line, best_reply, follow};
use crate::analysis::judge::{Judge, Line};
use crate::games::alkkagi::{Board, Shot, search};
use crate::games::{Position, Side};
use crate::players::Waiter;
use crate::referee::Scoresheet;

/// In stones: the loss that makes any shot a blunder.
pub const BLUNDER: f32 = 3.0;
/// That which makes it a mistake, and a blunder if the shot gained nothing.
const MISTAKE: f32 = 2.0;

/// A shot and the best of all replies, where [`follow`] tries a quarter of them.
struct DeepLine {
    outcome: search::Line,
    reply: Option<Shot>,
}

impl DeepLine {
    fn new(before: &Board, shot: Shot) -> DeepLine {
        let mut reply = None;
        let outcome = search::Line::new(before, shot, |stones, side| {
            reply = best_reply(stones, side, 1);
            reply
        });
        DeepLine { outcome, reply }
    }

    fn to_line(&self, before: &Board) -> Line {
        let search::Line { shot, after_reply, .. } = &self.outcome;
        let lead = Advantage::Stones(after_reply.stones.lead(Side::First) as f32);
        let advantage = self.outcome.winner().map_or(lead, |side| Advantage::Win { side, moves: 1 });
        let actions = std::iter::once(*shot).chain(self.reply).map(|shot| shot.to_text(&before.stones));
        Line { advantage: Some(advantage), actions: actions.collect() }
    }
}

/// Halfway between the lead after the shot and that after the reply, so that it does not swing with the side to move.
fn advantage(line: &search::Line) -> Advantage {
    let leads = [&line.after_shot, &line.after_reply].map(|board| board.stones.lead(Side::First));
    let lead = Advantage::Stones((leads[0] + leads[1]) as f32 / 2.0);
    line.after_shot.ending().map_or(lead, |ending| Advantage::of_result(ending.result))
}

fn cause(before: &Board, played: &search::Line, better: &search::Line) -> Cause {
    let fall = Fall::of(before, played.shot);
    let better_fall = Fall::of(before, better.shot);
    let gains_less = fall.gain() < better_fall.gain();
    if gains_less && fall.lost.count_ones() > better_fall.lost.count_ones() {
        Cause::OwnStoneOut
    } else if better.winner() == Some(before.side_to_move()) {
        Cause::MissedWin { finish: Finish::Other, moves: 1 }
    } else if !gains_less {
        Cause::LeftExposed
    } else if better_fall.won.count_ones() >= 2 {
        Cause::MissedDouble
    } else {
        Cause::MissedStone
    }
}

/// `None` if `better` is not better.
fn compare(before: &Board, played: &DeepLine, better: &DeepLine) -> Option<Mistake> {
    let side = before.side_to_move();
    if better.outcome.worth() <= played.outcome.worth() {
        return None;
    }
    let loss = (better.outcome.lead() - played.outcome.lead()).max(1) as f32;
    let fall = Fall::of(before, played.outcome.shot);
    let loses_own_stone = fall.lost.count_ones() > Fall::of(before, better.outcome.shot).lost.count_ones();
    let is_wasted = fall.gain() <= 0 && (loss >= MISTAKE || loses_own_stone);
    let grade = if loss >= BLUNDER || is_wasted || played.outcome.winner() == Some(!side) {
        Grade::Blunder
    } else if loss >= MISTAKE || better.outcome.winner() == Some(side) {
        Grade::Mistake
    } else {
        Grade::Inaccuracy
    };
    let cause = cause(before, &played.outcome, &better.outcome);
    Some(Mistake { grade, loss, better: better.to_line(before), played: played.to_line(before), cause })
}

fn stone_count(board: &Board) -> u32 {
    board.stones.field.alive.count_ones()
}

/// Of a game that began with so many stones.
pub fn review_turn(before: &Board, shot: Shot, stones_at_start: u32) -> TurnReview {
    let side = before.side_to_move();
    let mut line = follow(before, shot);
    let mut mistake = None;
    let best = best_line(before, &ShotMap::complete(&before.stones, side));
    if let Some(better) = best.filter(|best| best.worth() > line.worth()) {
        let played = DeepLine::new(before, shot);
        mistake = compare(before, &played, &DeepLine::new(before, better.shot));
        line = played.outcome;
    }
    let phase = match 3 * stone_count(before) {
        thirds if thirds > 2 * stones_at_start => Phase::Opening,
        thirds if thirds > stones_at_start => Phase::Middle,
        _ => Phase::End,
    };
    let better = mistake.as_ref().and_then(|mistake| mistake.better.actions.first().cloned());
    TurnReview {
        side,
        advantage: Some(advantage(&line)),
        best: better.or_else(|| Some(shot.to_text(&before.stones))),
        loss: Some(mistake.as_ref().map_or(0.0, |mistake| mistake.loss)),
        mistake,
        phase,
    }
}

pub(super) fn review(
    sheet: &Scoresheet,
    start: &Board,
    waiter: &Waiter,
    report: &mut dyn FnMut(&Review),
) -> anyhow::Result<Review> {
    let lead = Advantage::Stones(start.stones.lead(Side::First) as f32);
    let mut review = Review { judge: Judge::built_in().name().into(), start: Some(lead), turns: Vec::new() };
    let mut board = start.clone();
    for turn in &sheet.turns {
        ensure_wanted(waiter)?;
        let reviewed = review_turn(&board, board.shot(&turn.action)?, stone_count(start));
        review.turns.push(if turn.book { TurnReview { mistake: None, loss: None, ..reviewed } } else { reviewed });
        report(&review);
        board.replay(&turn.action, turn.effect.as_deref())?;
    }
    Ok(review)
}

pub(super) fn attempt(before: &Board, mistake: &Mistake, action: &str) -> anyhow::Result<Attempt> {
    let better = mistake.better.actions.first().context(say!("judging-no-better-shot"))?;
    let tried = DeepLine::new(before, before.shot(action)?);
    // No hand finds the one best shot, so a try that comes near it and beats the played one is good.
    Ok(match compare(before, &tried, &DeepLine::new(before, before.shot(better)?)) {
        None => Attempt::Best,
        Some(slip) if slip.grade == Grade::Inaccuracy && slip.loss < mistake.loss => Attempt::Good,
        Some(_) => Attempt::StillAMistake,
    })
}
