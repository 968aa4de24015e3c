//! Alkkagi's part of `bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::json;

use super::figures::Figures;
use crate::analysis::alkkagi::ShotMap;
use crate::cli::alkkagi::house_entrant;
use crate::system::temporary::TemporaryFolder;

use crate::games::Side;
use crate::games::alkkagi::{Alkkagi, benchmark, physics};
use crate::league::{League, Settings};
use crate::runner::{self, Control};
use crate::store::Store;

const PHYSICS_TIME: Duration = Duration::from_secs(2);
const MAP_RUNS: usize = 15;
const LEAGUE_TIME: Duration = Duration::from_secs(3);

pub fn measure() -> anyhow::Result<Figures> {
    let (shots_per_second, fallen) = measure_physics();
    let map_ms = measure_shot_map();
    let games_per_second = measure_league()?;
    let lanes = physics::lane_name();
    let cores = runner::default_concurrency();
    let figures = json!({
        "shotsPerSecondPerCore": shots_per_second, "shots": benchmark::GRID_SHOTS, "fallen": fallen, "lanes": lanes,
        "shotMapMs": map_ms, "gamesPerSecond": games_per_second, "cores": cores,
    });
    let lines = [
        format!("Alkkagi physics: {shots_per_second} shots a second on one core ({lanes})"),
        format!("Alkkagi map:     {map_ms} ms for every shot of 9 against 9, ranked, on {cores} cores"),
        format!("Alkkagi league:  {games_per_second} games a second on {cores} cores, sandboxed and stored"),
    ];
    Ok((figures, lines.join("\n")))
}

/// Shots a second over whole passes of the grid, and the stones that fall in one pass.
fn measure_physics() -> (u64, u32) {
    let field = benchmark::grid_stones().field;
    let start = Instant::now();
    let mut shots = 0;
    let mut fallen = 0;
    while start.elapsed() < PHYSICS_TIME {
        fallen = black_box(benchmark::play_grid(black_box(&field)));
        shots += benchmark::GRID_SHOTS;
    }
    ((shots as f64 / start.elapsed().as_secs_f64()) as u64, fallen)
}

/// The median time, in milliseconds, to fill a map and find its best shots.
fn measure_shot_map() -> f64 {
    let stones = benchmark::grid_stones();
    let mut times = [(); MAP_RUNS].map(|()| {
        let start = Instant::now();
        black_box(ShotMap::complete(black_box(&stones), Side::First).best(5));
        start.elapsed()
    });
    times.sort();
    (times[MAP_RUNS / 2].as_secs_f64() * 1e4).round() / 10.0
}

/// Two light house bots, in a store that is thrown away.
fn measure_league() -> anyhow::Result<u64> {
    let home = TemporaryFolder::new("bench")?;
    let store = Store::open(home.path())?;
    let settings = Settings { games_per_pair: 1_000_000, ..Settings::new("bench", &Alkkagi) };
    let league = League::new(settings, ["Nearest", "Measured"].map(house_entrant).into())?;
    let id = store.create_league(&league, None)?;
    let control = Control::default();
    let start = Instant::now();
    runner::run(&store, id, Default::default(), &control, |_| {
        if start.elapsed() > LEAGUE_TIME {
            control.stop();
        }
    })?;
    Ok((f64::from(control.progress().played) / start.elapsed().as_secs_f64()) as u64)
}
