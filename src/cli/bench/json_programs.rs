//! What the referee and the sandbox add to a turn of a `json` program.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};
use serde_json::{Map, json};

use super::figures::Figures;
use crate::analysis::ask;
use crate::desk;
use crate::games::{self, Game, PerSide, Setup, Side};
use crate::players::json::Starter;
use crate::players::oneshot::Standalone;
use crate::players::oneshot::entry::{Entry, Prepared};
use crate::players::{Limits, PlayerPool, Program, Waiter};
use crate::referee::{self, Conditions, Scoresheet, Spectator, Turn};
use crate::system::temporary::TemporaryFolder;

/// For each game. After each refereed game its lines are exchanged bare, so both meet the machine in the same mood.
const TURNS: u32 = 2000;
const MOST_GAMES: u64 = 150;
const LONGEST_GAME: u32 = 200;
/// Each side's first turn waits for its program to start.
const STARTING_TURNS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Totals {
    turns: u32,
    refereed: Duration,
    bare: Duration,
}

impl Totals {
    fn micros_a_turn(&self, time: Duration) -> i64 {
        (time / self.turns.max(1)).as_micros() as i64
    }

    fn added_micros(&self) -> i64 {
        self.micros_a_turn(self.refereed) - self.micros_a_turn(self.bare)
    }
}

/// When each turn ended.
struct TurnEnds(Vec<Instant>);

impl Spectator for TurnEnds {
    fn played(&mut self, _: &Turn) {
        self.0.push(Instant::now());
    }
}

impl TurnEnds {
    fn after_the_start(&self) -> Duration {
        let ends = self.0.get(STARTING_TURNS - 1).zip(self.0.last());
        ends.map_or(Duration::ZERO, |(first, last)| *last - *first)
    }
}

pub fn measure() -> Figures {
    let by_game = match measure_each_game() {
        Ok(by_game) => by_game,
        Err(why) => {
            let figures = json!({ "jsonTurnMicros": null, "bareExchangeMicros": null, "jsonTurnAddedMicros": null });
            return (figures, format!("json turn:       not measured, since {why}"));
        }
    };
    let all = Totals {
        turns: by_game.iter().map(|(_, totals)| totals.turns).sum(),
        refereed: by_game.iter().map(|(_, totals)| totals.refereed).sum(),
        bare: by_game.iter().map(|(_, totals)| totals.bare).sum(),
    };
    let turn = all.micros_a_turn(all.refereed);
    let bare = all.micros_a_turn(all.bare);
    let added: Map<_, _> =
        by_game.iter().map(|(game, totals)| (game.id().into(), totals.added_micros().into())).collect();
    let each: Vec<String> = added.iter().map(|(game, micros)| format!("{game} {micros}")).collect();
    let line = format!(
        "json turn:       {turn} µs for the C++ starter, sandboxed and refereed; a bare exchange takes {bare} µs\n\
         Added to it, µs: {}",
        each.join(", ")
    );
    (json!({ "jsonTurnMicros": turn, "bareExchangeMicros": bare, "jsonTurnAddedMicros": added }), line)
}

fn measure_each_game() -> anyhow::Result<Vec<(&'static dyn Game, Totals)>> {
    let home = TemporaryFolder::new("bench")?;
    let path = desk::write_starter(Starter::Cpp, home.path()).map_err(|why| anyhow!(why))?;
    let (_, prepared) = Entry { name: "starter".into(), path }.prepare(home.path(), &Waiter::default());
    let Prepared::Program(starter) = prepared.map_err(|why| anyhow!(why))? else {
        bail!("the starter was taken for a script")
    };
    games::ALL.iter().map(|&game| Ok((game, measure_game(game, &starter)?))).collect()
}

fn measure_game(game: &'static dyn Game, starter: &Standalone) -> anyhow::Result<Totals> {
    let program = Program::Json(starter.clone().into());
    let mut players = PerSide::from_fn(|_| PlayerPool::default().take(&program));
    let limits = PerSide([Limits { sandbox: true, ..Limits::default() }; 2]);
    let mut totals = Totals::default();
    for seed in 0..MOST_GAMES {
        let setup = Setup { seed, ..Setup::default() };
        let conditions = Conditions { max_turns: Some(LONGEST_GAME), ..Conditions::new(game, setup, limits) };
        let mut ends = TurnEnds(Vec::new());
        let record = referee::play(&conditions, PerSide::default(), &mut players, &Waiter::default(), &mut ends)?;
        ensure!(record.verdict.forfeit.is_none(), "the starter forfeited: {}", record.verdict.detail);
        totals.turns += ends.0.len().saturating_sub(STARTING_TURNS) as u32;
        totals.refereed += ends.after_the_start();
        totals.bare += exchange_bare(&starter.command[0], &lines_of(&record.sheet)?)?.after_the_start();
        if totals.turns >= TURNS {
            break;
        }
    }
    Ok(totals)
}

/// What the two sides were sent, in order.
fn lines_of(sheet: &Scoresheet) -> anyhow::Result<Vec<(Side, String)>> {
    let start = sheet.start()?;
    let mut position = start.duplicate();
    let mut lines = Vec::new();
    for (number, turn) in sheet.turns.iter().enumerate() {
        lines.push((turn.side, ask::input(sheet, number, &*start, &*position) + "\n"));
        position.replay(&turn.action, turn.effect.as_deref())?;
    }
    Ok(lines)
}

/// A write and a blocking read for each line, with no sandbox, clock, rules or log.
fn exchange_bare(program: &str, lines: &[(Side, String)]) -> anyhow::Result<TurnEnds> {
    let mut sides = Vec::new();
    for _ in Side::BOTH {
        let mut child =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take().map(BufReader::new));
        sides.push((child, pipes.context("the starter has no pipes")?));
    }
    let mut ends = TurnEnds(Vec::new());
    let mut answer = String::new();
    for (side, line) in lines {
        let (_, (input, output)) = &mut sides[*side as usize];
        input.write_all(line.as_bytes())?;
        answer.clear();
        ensure!(output.read_line(&mut answer)? > 0, "the starter gave no answer");
        ends.0.push(Instant::now());
    }
    for (mut child, pipes) in sides {
        drop(pipes);
        child.wait()?;
    }
    Ok(ends)
}
