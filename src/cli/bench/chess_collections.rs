//! Import, search by position and the explorer, in a large collection and in a tenth of it.

use std::fs::File;
use std::time::Instant;

use anyhow::Context;
use serde_json::json;

use super::chess_games;
use super::figures::Figures;
use crate::cli::output;
use crate::desk;
use crate::desk::collections::{self, Filter};
use crate::store::{LeagueId, Store};
use crate::system::temporary::TemporaryFolder;

const PAGE: u32 = 50;
const REPEATS: usize = 21;
/// Each position is that of a stored game after so many turns.
const POSITIONS: [(&str, usize); 5] = [("start", 0), ("move 1", 1), ("move 4", 8), ("move 8", 16), ("move 20", 40)];

struct Sample {
    store: Store,
    id: LeagueId,
    import_seconds: f64,
    _folder: TemporaryFolder,
}

fn import(games: u32) -> anyhow::Result<Sample> {
    let folder = TemporaryFolder::new("bench")?;
    let path = folder.path().join("games.pgn");
    chess_games::write(games, File::create(&path)?)?;
    let store = Store::open(folder.path())?;
    let began = Instant::now();
    let imported = desk::import(&store, &path, |_, _| {})?;
    let import_seconds = began.elapsed().as_secs_f64();
    let id = imported.collections.first().context("no game came in")?.0;
    Ok(Sample { store: Store::open(folder.path())?, id, import_seconds, _folder: folder })
}

/// The median, in milliseconds.
fn time<T, E>(work: impl Fn() -> Result<T, E>) -> Result<f64, E> {
    let once = |_| {
        let began = Instant::now();
        work().map(|_| 1000.0 * began.elapsed().as_secs_f64())
    };
    let mut times = (0..REPEATS).map(once).collect::<Result<Vec<_>, E>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[REPEATS / 2])
}

/// How many games reached the position, and the times of a page of them and of the explorer.
fn look_up(Sample { store, id, .. }: &Sample, plies: usize) -> anyhow::Result<(u32, [f64; 2])> {
    let mut sheet = store.game(id.game(1))?.1.sheet;
    sheet.turns.truncate(plies);
    let position = sheet.end().context("the first game cannot be replayed")?;
    let filter = Filter { position: position.as_board().map(|board| board.key()), ..Filter::default() };
    let search = || collections::search(store, *id, &filter, 0..PAGE);
    let explore = || collections::explore(store, *id, &*position, &filter);
    Ok((search()?.total, [time(search)?, time(explore)?]))
}

pub fn measure(games: u32) -> anyhow::Result<Figures> {
    let samples = [import(games / 10)?, import(games)?];
    let mut figures = Vec::new();
    let mut rows = Vec::new();
    for (position, plies) in POSITIONS {
        let (_, tenth) = look_up(&samples[0], plies)?;
        let (found, whole) = look_up(&samples[1], plies)?;
        for (task, (tenth, whole)) in ["search", "explorer"].into_iter().zip(tenth.into_iter().zip(whole)) {
            figures.push(
                json!({ "task": task, "position": position, "found": found, "tenthMs": tenth, "wholeMs": whole }),
            );
            let [tenth, whole, ratio] = [tenth, whole, whole / tenth].map(|figure| format!("{figure:.2}"));
            rows.push([task.into(), position.into(), found.to_string(), tenth, whole, ratio]);
        }
    }
    let [tenth, whole] = samples.map(|sample| sample.import_seconds);
    let table = output::columns(["Task", "Position", ">Games", ">ms, a tenth", ">ms, all", ">Ratio"], rows);
    Ok((
        json!({ "games": games, "importSeconds": { "tenth": tenth, "whole": whole }, "lookups": figures }),
        format!("Importing {games} games took {whole:.1} s, and a tenth of them {tenth:.1} s.\n{table}"),
    ))
}
