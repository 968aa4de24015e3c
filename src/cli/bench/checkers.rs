//! What the arena and the sandbox add to a turn of a one-shot program.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail, ensure};
use serde_json::json;

use super::figures::Figures;
use crate::games::{self, Setup};
use crate::league::{Entrant, League, Settings};
use crate::players::oneshot::entry::{Entry, Prepared};
use crate::players::{Program, Waiter};
use crate::runner::{self, Control, Event};
use crate::store::Store;
use crate::system::temporary::TemporaryFolder;

const C_STARTER: &str = include_str!("../../../bots/checkers/starters/starter.c");
/// Each is a short league and then as many bare starts, so that both meet the machine in the same mood.
const ROUNDS: u64 = 5;

pub fn measure() -> Figures {
    let outcome = measure_oneshot();
    let line = match &outcome {
        Ok((turn, bare)) => {
            format!("One-shot turn:   {turn} µs for the C starter, sandboxed and stored; a bare start takes {bare} µs")
        }
        Err(why) => format!("One-shot turn:   not measured, since {why}"),
    };
    let (turn, bare) = outcome.ok().unzip();
    (json!({ "oneshotTurnMicros": turn, "bareStartMicros": bare }), line)
}

/// The microseconds of a league for each of its turns, and of a start with no arena, pipe or sandbox.
fn measure_oneshot() -> anyhow::Result<(u128, u128)> {
    let home = TemporaryFolder::new("bench")?;
    let game = &games::checkers::Checkers as &dyn games::Game;
    let store = Store::open(home.path())?;
    let entry = Entry { name: "starter".into(), path: home.path().join("starter.c") };
    std::fs::write(&entry.path, C_STARTER)?;
    let Prepared::Program(program) = entry.prepare(home.path(), &Waiter::default()).1.map_err(|why| anyhow!(why))?
    else {
        bail!("the starter was taken for a script")
    };
    let mut bare = Command::new(&program.command[0]);
    let program = Program::Oneshot(program);
    bare.args(game.start(&Setup::default())?.as_board().map(|board| board.oneshot_line())).stdout(Stdio::null());
    let mut turns = 0;
    let mut in_league = Duration::ZERO;
    let mut alone = Duration::ZERO;
    for seed in 0..ROUNDS {
        let settings = Settings { seed, games_per_pair: 12, ..Settings::new("bench", game) };
        let league = League::new(settings, ["A", "B"].map(|name| Entrant::new(name.into(), program.clone())).into())?;
        let id = store.create_league(&league, None)?;
        let mut plies = 0;
        let began = Instant::now();
        runner::run(&store, id, runner::Share { concurrency: Some(1), shard: None }, &Control::default(), |event| {
            plies += if let Event::Stored(game, _) = event { game.line.plies } else { 0 };
        })?;
        turns += plies;
        in_league += began.elapsed();
        let began = Instant::now();
        for _ in 0..plies {
            ensure!(bare.status()?.success(), "the starter failed");
        }
        alone += began.elapsed();
    }
    ensure!(turns > 0, "the starter made no move");
    Ok(((in_league / turns).as_micros(), (alone / turns).as_micros()))
}
