//! The review of a board game: a quick look at each position, and a deep one at each turn that seems a mistake.

use super::{Attempt, Cause, Grade, Mistake, Review, TurnReview, ensure_wanted, terms};
use crate::analysis::advantage::Advantage;
use crate::analysis::judge::{Effort, Judge, Line, Opinion, Question, judge_title};
use crate::games::{Position, Setup, Side};
use crate::players::Waiter;
use crate::referee::{Scoresheet, Turn};

/// Of the expected result.
const INACCURACY: f32 = 0.05;
const MISTAKE: f32 = 0.10;
pub const BLUNDER: f32 = 0.15;
/// A try that loses no more than this is as good as the best.
const NEGLIGIBLE: f32 = 0.01;
/// The expected result of a side that is clearly ahead.
const LEADING: f32 = 0.65;

/// How one side would stand after the better action, and after another.
#[derive(Clone, Copy)]
struct Gap {
    side: Side,
    better: Advantage,
    played: Advantage,
}

fn moves_to_win(advantage: Advantage, winner: Side) -> Option<u32> {
    match advantage {
        Advantage::Win { side, moves } if side == winner => Some(moves),
        _ => None,
    }
}

impl Gap {
    /// `None` if the judge gave no score for either.
    fn between(side: Side, better: &Line, played: &Line) -> Option<Gap> {
        Some(Gap { side, better: better.advantage?, played: played.advantage? })
    }

    fn loss(self) -> f32 {
        (self.better.share(self.side) - self.played.share(self.side)).max(0.0)
    }

    fn missed_win(self) -> Option<u32> {
        moves_to_win(self.better, self.side).filter(|_| moves_to_win(self.played, self.side).is_none())
    }

    fn grade(self) -> Option<Grade> {
        let grades = [(BLUNDER, Grade::Blunder), (MISTAKE, Grade::Mistake), (INACCURACY, Grade::Inaccuracy)];
        let by_loss = grades.into_iter().find(|&(least, _)| self.loss() >= least).map(|(_, grade)| grade);
        // A player that is far ahead gives away little by missing a win, but it may never finish a game.
        by_loss.or(self.missed_win().map(|_| Grade::Inaccuracy))
    }

    fn cause(self, question: Question<'_>, after: &dyn Position, played: &Line, better: &Line) -> Cause {
        let terms = terms(question.sheet.game);
        let finish = terms.finish;
        let ending = after.ending();
        if let Some(moves) = moves_to_win(self.played, !self.side) {
            return Cause::AllowsWin { finish, moves: if ending.is_some() { 0 } else { moves.max(1) } };
        }
        if ending.is_some() {
            return Cause::AllowsDraw;
        }
        if let Some(moves) = self.missed_win() {
            return Cause::MissedWin { finish, moves: moves.max(1) };
        }
        let loses_lead = self.better.share(self.side) >= LEADING && self.played.share(self.side) < LEADING;
        let otherwise = if loses_lead { Cause::LosesLead } else { Cause::Worsens };
        terms.cause(question.position, &played.actions, &better.actions).unwrap_or(otherwise)
    }
}

/// With the depth that the judge reached.
fn best_line(
    question: Question<'_>,
    effort: Effort,
    judge: &mut Judge,
    waiter: &Waiter,
) -> anyhow::Result<(Line, Option<u32>)> {
    let opinion = judge.opinion(question, effort, waiter);
    ensure_wanted(waiter)?;
    let Opinion { lines, depth } = opinion?;
    Ok((lines.into_iter().next().unwrap_or(Line { advantage: None, actions: Vec::new() }), depth))
}

/// Whether the player of the first of `turns` looked deeper than `depth`, and still liked its game at its next turn.
fn saw_further(turns: &[Turn], depth: u32) -> bool {
    let [turn, later @ ..] = turns else { return false };
    let expected = |turn: &Turn| {
        let thought = turn.thought.as_ref().filter(|thought| thought.depth > Some(depth))?;
        Some(Advantage::of_score(thought.score?, turn.side).share(turn.side))
    };
    let next = later.iter().find(|next| next.side == turn.side).and_then(expected);
    expected(turn).zip(next).is_some_and(|(then, next)| then - next < INACCURACY)
}

fn weigh_deeply(question: Question<'_>, action: &str, judge: &mut Judge, waiter: &Waiter) -> anyhow::Result<Line> {
    let line = judge.weigh(question, action, Effort::Deep, waiter);
    ensure_wanted(waiter)?;
    line
}

/// Until the colours are chosen, a player aims at a level position and not at the best one.
fn was_a_free_choice(before: &dyn Position, turn: &Turn) -> bool {
    let is_forced = before.legal_actions().is_some_and(|actions| actions.len() == 1);
    !turn.book && !is_forced && before.colour_of(turn.side).is_some()
}

/// Replaces what the quick look made of a turn.
fn look_deeper(
    question: Question<'_>,
    after: &dyn Position,
    reviewed: &mut TurnReview,
    judge: &mut Judge,
    waiter: &Waiter,
) -> anyhow::Result<()> {
    let action = &question.sheet.turns[question.turns].action;
    let (better, depth) = best_line(question, Effort::Deep, judge, waiter)?;
    reviewed.best = better.actions.first().cloned();
    let agrees = reviewed.best.as_ref() == Some(action);
    let played = if agrees { better.clone() } else { weigh_deeply(question, action, judge, waiter)? };
    if after.ending().is_none() {
        reviewed.advantage = played.advantage;
    }
    let gap = Gap::between(reviewed.side, &better, &played).filter(|_| reviewed.best.is_some());
    reviewed.loss = gap.map(Gap::loss);
    if let Some((gap, grade)) = gap.zip(gap.and_then(Gap::grade)) {
        let cause = gap.cause(question, after, &played, &better);
        let is_proven = matches!(cause, Cause::AllowsWin { .. } | Cause::MissedWin { .. } | Cause::AllowsDraw);
        let turns = &question.sheet.turns[question.turns..];
        // The built-in search would call a strong engine's sacrifice a blunder.
        if judge.is_built_in() && !is_proven && depth.is_some_and(|depth| saw_further(turns, depth)) {
            reviewed.loss = Some(0.0);
        } else {
            reviewed.mistake = Some(Mistake { grade, loss: gap.loss(), better, played, cause });
        }
    }
    Ok(())
}

pub fn review(
    sheet: &Scoresheet,
    judge: &mut Judge,
    waiter: &Waiter,
    report: &mut dyn FnMut(&Review),
) -> anyhow::Result<Review> {
    let usual_start = sheet.game.start(&Setup::default())?;
    let mut before = sheet.start()?;
    let (mut expected, _) = best_line(Question { sheet, turns: 0, position: &*before }, Effort::Quick, judge, waiter)?;
    let mut review = Review { judge: judge.name().into(), start: expected.advantage, turns: Vec::new() };
    for (index, turn) in sheet.turns.iter().enumerate() {
        let mut after = before.duplicate();
        after.replay(&turn.action, turn.effect.as_deref())?;
        let (reached, _) =
            best_line(Question { sheet, turns: index + 1, position: &*after }, Effort::Quick, judge, waiter)?;
        let best = expected.actions.first().cloned();
        let agrees = best.as_ref() == Some(&turn.action);
        let gap = Gap::between(turn.side, &expected, &reached).filter(|_| was_a_free_choice(&*before, turn));
        let mut reviewed = TurnReview {
            side: turn.side,
            advantage: reached.advantage,
            mistake: None,
            best,
            loss: gap.map(|gap| if agrees { 0.0 } else { gap.loss() }),
            phase: terms(sheet.game).phase(&*before, index, &*usual_start),
        };
        // Also where the quick look chose the same move: the fall in its score shows that it had overlooked something.
        if gap.and_then(Gap::grade).is_some() {
            look_deeper(Question { sheet, turns: index, position: &*before }, &*after, &mut reviewed, judge, waiter)?;
        }
        review.turns.push(reviewed);
        report(&review);
        before = after;
        expected = reached;
    }
    Ok(review)
}

pub fn attempt(
    question: Question<'_>,
    better: &str,
    action: &str,
    judge: &mut Judge,
    waiter: &Waiter,
) -> anyhow::Result<Attempt> {
    // Both anew, since the review may be another judge's.
    let better = weigh_deeply(question, better, judge, waiter)?;
    let tried = weigh_deeply(question, action, judge, waiter)?;
    let Some(gap) = Gap::between(question.position.side_to_move(), &better, &tried) else {
        anyhow::bail!(say!("judging-no-score", judge = judge_title(judge.name())));
    };
    Ok(match gap.grade() {
        Some(_) => Attempt::StillAMistake,
        None if gap.loss() <= NEGLIGIBLE => Attempt::Best,
        None => Attempt::Good,
    })
}
