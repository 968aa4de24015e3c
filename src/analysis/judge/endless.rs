//! Several lines from a player, for as long as they are wanted.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::built_in::{self, BuiltIn};
use super::consultant::Processes;
use super::player::PlayerJudge;
use super::{Effort, Line, Opinion, Question};
use crate::analysis::advantage::Advantage;
use crate::analysis::ask;
use crate::games::{PerSide, Position, Side};
use crate::players::engine::Analyst;
use crate::players::{Clock, Failure, Limits, Request, Seating, TimeControl, Waiter};
use crate::protocols::Thought;
use crate::referee::Interruption;

/// An engine gets twice as long in each round, up to some minutes.
const FIRST_ROUND_MS: u64 = 200;
const ROUNDS: u32 = 11;
/// A bot is asked once, since more time seldom changes its answer.
const BOT_MS: u64 = 2000;

pub fn analyse(
    player: &mut PlayerJudge,
    built_in: &mut BuiltIn,
    question: Question<'_>,
    lines: usize,
    waiter: &Waiter,
    report: &mut dyn FnMut(Opinion),
) -> anyhow::Result<()> {
    if stream(player, question, lines, waiter, report)? {
        return Ok(());
    }
    // The player names the best move, and weighs the others that the built-in search proposes.
    let mut proposed = Opinion::default();
    built_in::analyse(question.position, lines, Some(Effort::Quick), waiter, &mut |deeper| proposed = deeper)?;
    let times = match player.entrant.program.engine() {
        Some(_) => (0..ROUNDS).map(|round| FIRST_ROUND_MS << round).collect(),
        None => vec![BOT_MS],
    };
    for (round, ms) in times.into_iter().enumerate() {
        let Some(mut opinion) = player.opinion(question, ms, waiter)? else {
            return built_in::analyse(question.position, lines, None, waiter, report);
        };
        let best = opinion.best().map(str::to_owned);
        let others = proposed.lines.iter().filter_map(|line| line.actions.first());
        let mut others = others.filter(|&action| Some(action) != best.as_ref()).take(lines - 1).peekable();
        while let Some(line) = opinion.lines.last_mut() {
            built_in.complete(line, question, Effort::Quick, waiter)?;
            opinion.lines[1..].sort_by(|one, other| compare(other, one, question.position.side_to_move()));
            // A later round replaces the lines all at once, so that none goes missing meanwhile.
            if round == 0 || others.peek().is_none() {
                report(opinion.clone());
            }
            let Some(action) = others.next() else { break };
            opinion.lines.push(player.weigh(question, action, ms, waiter)?);
        }
    }
    Ok(())
}

fn compare(one: &Line, other: &Line, side: Side) -> std::cmp::Ordering {
    let share = |line: &Line| line.advantage.map_or(0.0, |advantage| advantage.share(side));
    share(one).total_cmp(&share(other))
}

fn opinion_of(thoughts: &[Thought], position: &dyn Position) -> Opinion {
    let mut lines: Vec<Line> = Vec::new();
    for thought in thoughts {
        let advantage = thought.score.map(|score| Advantage::of_score(score, position.side_to_move()));
        let line = Line::checked(position, advantage, &thought.line.split_whitespace().collect::<Vec<_>>());
        // A move that has just risen still stands in its old place too.
        if !line.actions.is_empty() && lines.iter().all(|better| better.actions.first() != line.actions.first()) {
            lines.push(line);
        }
    }
    Opinion { lines, depth: thoughts.first().and_then(|thought| thought.depth) }
}

/// One search without an end. False if the player cannot give the lines in that way.
fn stream(
    player: &PlayerJudge,
    question: Question<'_>,
    lines: usize,
    waiter: &Waiter,
    report: &mut dyn FnMut(Opinion),
) -> anyhow::Result<bool> {
    let Some(engine) = player.entrant.program.engine().cloned() else { return Ok(false) };
    let sheet = question.sheet_so_far();
    let start = sheet.start()?;
    let position = question.position.duplicate();
    let limits = Limits { time: TimeControl::Unlimited, ..ask::limits(sheet.game, &player.entrant.program, BOT_MS) };
    let waiter = waiter.clone();
    let work = move |processes: &mut Processes, news: Sender<Vec<Thought>>| {
        let seating = Seating {
            game: sheet.game,
            side: position.side_to_move(),
            seed: sheet.setup.seed,
            start: &*start,
            limits,
            offer_simulate: false,
            console: &Arc::default(),
        };
        let request = Request {
            start: &*start,
            moves: &sheet.turns.iter().map(|turn| turn.action.clone()).collect::<Vec<_>>(),
            position: &*position,
            clocks: &PerSide([Clock::new(limits.time); 2]),
            limits,
            banned: &position.as_board().map(|board| board.banned_moves()).unwrap_or_default(),
            draw_offered: false,
        };
        let analyst = processes.analyst.get_or_insert_with(|| Analyst::new(engine));
        analyst.search(&seating, &request, lines, &waiter, &mut |thoughts| drop(news.send(thoughts)))
    };
    let mut has_reported = false;
    let hear = |thoughts: Vec<Thought>| {
        let opinion = opinion_of(&thoughts, question.position);
        if !opinion.lines.is_empty() {
            has_reported = true;
            report(opinion);
        }
    };
    match player.consultant.run(work, hear)? {
        Ok(()) => Ok(has_reported),
        Err(Failure::Cancelled) => Err(Interruption::Cancelled.into()),
        Err(Failure::Arena(fault)) => Err(Interruption::Arena(fault).into()),
        // The referee will meet the same fault, and put it into words. If not, the lines come from there.
        Err(_) => Ok(false),
    }
}
