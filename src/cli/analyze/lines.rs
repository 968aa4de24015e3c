//! The best lines of a position, from the built-in search or a player of the library.

use std::sync::atomic::Ordering;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::analysis::judge::{Judge, Line, Opinion, Question};
use crate::cli::{Globals, following, output};
use crate::games::{Game, PerSide, Position, Setup};
use crate::players::Waiter;
use crate::referee::Scoresheet;

/// An engine that weighs one line after another gets this much more, if it needs that for the first of each.
const TIME_TO_FILL: Duration = Duration::from_secs(10);

fn find_judge(game: &'static dyn Game, name: Option<&str>, ms: u64, globals: &Globals) -> anyhow::Result<Judge> {
    let Some(name) = name else { return Ok(Judge::built_in()) };
    let store = globals.store()?;
    let version = store.find_version(game, name)?;
    following::catch_up(&store, version.bot)?;
    Ok(Judge::player(store.entrant(version)?, ms))
}

/// The last opinion within the time, which runs from the first, so that a slow start costs nothing.
fn analyse_for(judge: &mut Judge, question: Question<'_>, lines: usize, time: Duration) -> anyhow::Result<Opinion> {
    let wanted = question.position.legal_actions().map_or(lines, |legal| legal.len().min(lines));
    let waiter = &Waiter::default();
    let (sender, opinions) = channel();
    std::thread::scope(|scope| {
        let listener = scope.spawn(move || {
            let mut last: Opinion = opinions.recv().unwrap_or_default();
            let began = Instant::now();
            let mut had = 0;
            loop {
                let is_filling = last.lines.len() < wanted && last.lines.len() != had;
                let limit = if is_filling { time.saturating_add(TIME_TO_FILL) } else { time };
                let next = limit.checked_sub(began.elapsed()).map(|left| opinions.recv_timeout(left));
                let Some(Ok(deeper)) = next else { break };
                had = std::mem::replace(&mut last, deeper).lines.len();
            }
            waiter.signals.cancelled.store(true, Ordering::Relaxed);
            last
        });
        let outcome = judge.analyse(question, lines, waiter, &mut move |opinion| drop(sender.send(opinion)));
        let last = listener.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        outcome.map(|()| last)
    })
}

fn score_of(line: &Line) -> String {
    line.advantage.map(|advantage| advantage.to_string()).unwrap_or_default()
}

fn moves_of(line: &Line, position: &dyn Position, notation: Option<&str>) -> Vec<String> {
    line.labels(position, notation).into_iter().map(|(_, label)| label).collect()
}

pub fn print(
    game: &'static dyn Game,
    setup: Setup,
    judge: Option<&str>,
    lines: usize,
    ms: u64,
    notation: Option<&str>,
    globals: &Globals,
) -> anyhow::Result<()> {
    let position = &*game.start(&setup)?;
    let names = PerSide::from_fn(|side| game.side_name(side).to_owned());
    let sheet = &Scoresheet { game, setup, names, turns: Vec::new(), time: None };
    let mut judge = find_judge(game, judge, ms, globals)?;
    let time = if judge.gains_by_time() { Duration::from_millis(ms) } else { Duration::MAX };
    let opinion = analyse_for(&mut judge, Question { sheet, turns: 0, position }, lines, time)?;
    if globals.json {
        let line = |line: &Line| {
            json!({
                "advantage": line.advantage, "score": score_of(line),
                "actions": line.actions, "moves": moves_of(line, position, notation),
            })
        };
        return output::print_json(&json!({
            "game": game.id(), "position": position.to_json(), "side": position.side_to_move(),
            "judge": judge.name(), "depth": opinion.depth, "lines": Vec::from_iter(opinion.lines.iter().map(line)),
        }));
    }
    if let Some(ending) = position.ending() {
        return output::print(&format!("The game is over, {}: {}.", ending.result.score(), ending.cause));
    }
    let mover = game.player_name(position, position.side_to_move());
    let depth = opinion.depth.map(|depth| format!(", depth {depth}")).unwrap_or_default();
    output::print(&format!("{mover} to move. Judge: {}{depth}.", judge.name()))?;
    let gap = if position.as_board().is_some() { " " } else { ", " };
    let rows = opinion.lines.iter().map(|line| [score_of(line), moves_of(line, position, notation).join(gap)]);
    output::print_columns([">Score", "Line"], rows)
}
