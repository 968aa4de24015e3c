//! How long the window takes to show its pages.

use std::path::Path;
use std::time::Instant;

use eframe::egui::Context;

use super::draw_frame;
use crate::games::Reason;
use crate::store::{GameFilter, Outcome, Search, Store};
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::command::Tab;
use crate::ui::rankings::Page;

const RUNS: usize = 15;

/// Draws frames until one has all that it asked the store for.
fn settle(context: &Context, app: &mut App) {
    loop {
        draw_frame(context, app);
        if !app.backend.await_answers() {
            return;
        }
    }
}

fn time_once(home: &Path) -> anyhow::Result<Vec<(&'static str, f64)>> {
    let league = Store::open(home)?.leagues(1)?.pop().ok_or_else(|| anyhow::anyhow!("the store has no league"))?.id;
    let began = Instant::now();
    let context = Context::default();
    let mut app = App::new(&context, Store::open(home)?);
    settle(&context, &mut app);
    let mut times = vec![("first frame", began.elapsed().as_secs_f64() * 1000.0)];
    let mut time = |name: &'static str, page: Page, command: Command| {
        let began = Instant::now();
        app.carry_out(command, &context);
        app.rankings.page = page;
        settle(&context, &mut app);
        times.push((name, began.elapsed().as_secs_f64() * 1000.0));
    };
    let named = |part: &str| Command::Browse(Search { player: part.into(), ..Search::default() });
    for (name, command) in [
        ("bots", Command::Show(Tab::Bots)),
        ("table and games", Command::ShowTable(league)),
        ("a player's games", Command::ShowGames(league, GameFilter { player: Some(1), ..GameFilter::default() })),
        ("all games", Command::Browse(Search::default())),
        ("games by one name", named("Bot 0001")),
        ("games by any name", named("Bot")),
        ("a result that none has", Command::Browse(Search { outcome: Some(Outcome::Draw), ..Search::default() })),
        ("a reason that none has", Command::Browse(Search { reason: Some(Reason::Crash), ..Search::default() })),
    ] {
        time(name, Page::Table, command);
    }
    for (name, page) in [("crosstable", Page::Crosstable), ("ratings", Page::Ratings), ("players", Page::Players)] {
        time(name, page, Command::ShowTable(league));
    }
    Ok(times)
}

/// For each page, the median milliseconds from the click to the frame that has it all. The two stores take turns.
pub fn time_pages(homes: [&Path; 2]) -> anyhow::Result<Vec<(&'static str, [f64; 2])>> {
    let runs =
        (0..RUNS).map(|_| Ok([time_once(homes[0])?, time_once(homes[1])?])).collect::<anyhow::Result<Vec<_>>>()?;
    let median = |page: usize, store: usize| {
        let mut times: Vec<f64> = runs.iter().map(|run| run[store][page].1).collect();
        *times.select_nth_unstable_by(RUNS / 2, f64::total_cmp).1
    };
    Ok(runs[0][0]
        .iter()
        .enumerate()
        .map(|(page, (name, _))| (*name, [0, 1].map(|store| median(page, store))))
        .collect())
}
