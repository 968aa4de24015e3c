//! Ringside's own search as a judge.

use super::{Effort, Line, Opinion, Question, go_on, shots};
use crate::analysis::advantage::Advantage;
use crate::games::{BoardPosition, Estimate, Finding, Lookahead, Position, Setup, Side, Work};
use crate::players::Waiter;
use crate::referee::Interruption;

fn work_for(effort: Effort) -> Work {
    match effort {
        Effort::Quick => Work::Nominal { ms: 20 },
        Effort::Deep => Work::Nominal { ms: 200 },
    }
}

fn advantage_of(estimate: Estimate, mover: Side) -> Advantage {
    match estimate {
        Estimate::Hundredths(score) => {
            Advantage::Score(if mover == Side::First { score } else { -score } as f32 / 100.0)
        }
        Estimate::WinsIn(moves) => Advantage::Win { side: mover, moves },
        Estimate::LosesIn(moves) => Advantage::Win { side: !mover, moves },
    }
}

fn line_of(finding: &Finding, position: &dyn Position) -> Line {
    Line::checked(position, Some(advantage_of(finding.estimate, position.side_to_move())), &finding.actions)
}

/// Returns the search, which has gone as deep as it may.
fn search(
    board: &dyn BoardPosition,
    lines: usize,
    work: Work,
    waiter: &Waiter,
    report: &mut dyn FnMut(Opinion),
) -> Result<Box<dyn Lookahead>, Interruption> {
    let mut lookahead = board.lookahead(work);
    while let Some(findings) = lookahead.deepen(lines, &|| waiter.is_cancelled()) {
        let lines = findings.iter().map(|finding| line_of(finding, board)).collect();
        report(Opinion { lines, depth: Some(lookahead.depth()) });
    }
    go_on(waiter).map(|()| lookahead)
}

/// Without an `effort` it goes on for as long as it finds more.
pub fn analyse(
    position: &dyn Position,
    lines: usize,
    effort: Option<Effort>,
    waiter: &Waiter,
    report: &mut dyn FnMut(Opinion),
) -> anyhow::Result<()> {
    if let Some(board) = position.as_board() {
        search(board, lines, effort.map_or(Work::Endless, work_for), waiter, report)?;
        return Ok(());
    }
    if effort != Some(Effort::Deep) {
        report(shots::rough_opinion(position, lines, waiter)?);
    }
    if effort != Some(Effort::Quick) {
        report(shots::opinion(position, lines, waiter)?);
    }
    Ok(())
}

pub fn glance(position: &dyn Position) -> Option<Advantage> {
    let findings = position.as_board()?.lookahead(Work::Nominal { ms: 0 }).deepen(1, &|| false)?;
    Some(advantage_of(findings.first()?.estimate, position.side_to_move()))
}

/// All that a search depends on.
#[derive(PartialEq)]
struct Subject {
    position: String,
    setup: Setup,
    actions: Vec<String>,
    effort: Effort,
}

struct Searched {
    subject: Subject,
    lookahead: Box<dyn Lookahead>,
    opinion: Opinion,
}

/// It keeps its last search, since a move is weighed to the depth that the best one reached.
#[derive(Default)]
pub struct BuiltIn {
    last: Option<Searched>,
}

impl BuiltIn {
    fn searched(
        &mut self,
        board: &dyn BoardPosition,
        question: Question<'_>,
        effort: Effort,
        waiter: &Waiter,
    ) -> Result<&mut Searched, Interruption> {
        let actions = question.sheet.turns.iter().take(question.turns).map(|turn| turn.action.clone()).collect();
        let subject = Subject { position: board.text(), setup: question.sheet.setup.clone(), actions, effort };
        let searched = match self.last.take().filter(|last| last.subject == subject) {
            Some(last) => last,
            None => {
                let mut opinion = Opinion::default();
                let lookahead = search(board, 1, work_for(effort), waiter, &mut |deeper| opinion = deeper)?;
                Searched { subject, lookahead, opinion }
            }
        };
        Ok(self.last.insert(searched))
    }

    pub fn opinion(&mut self, question: Question<'_>, effort: Effort, waiter: &Waiter) -> anyhow::Result<Opinion> {
        match question.position.as_board() {
            Some(board) => Ok(self.searched(board, question, effort, waiter)?.opinion.clone()),
            None => shots::opinion(question.position, 1, waiter),
        }
    }

    /// Weighs the first action of a line that has no score.
    pub fn complete(
        &mut self,
        line: &mut Line,
        question: Question<'_>,
        effort: Effort,
        waiter: &Waiter,
    ) -> anyhow::Result<()> {
        let (None, Some(action)) = (line.advantage, line.actions.first()) else { return Ok(()) };
        go_on(waiter)?;
        *line = match question.position.as_board() {
            Some(board) => {
                let lookahead = &mut self.searched(board, question, effort, waiter)?.lookahead;
                line_of(&lookahead.weigh(action, &|| waiter.is_cancelled()).ok_or(Interruption::Cancelled)?, board)
            }
            None => shots::weigh(question.position, action)?,
        };
        Ok(())
    }
}
