//! A player's profile over a league.

use anyhow::{Context, ensure};
use serde_json::{Map, Value, json};

use super::{percent, share_json};
use crate::analysis::alkkagi::profile::Profile;
use crate::cli::{Globals, output};
use crate::competition::Tally;
use crate::games::alkkagi::Alkkagi;
use crate::games::{Game, Side};
use crate::league::named;

pub fn print(league: &str, player: &str, globals: &Globals) -> anyhow::Result<()> {
    let store = globals.store()?;
    let table = store.table(store.find_league(league)?.id)?;
    let league = &table.league;
    let names = &table.names;
    let title = &league.settings.name;
    let game = league.settings.game;
    ensure!(game.id() == Alkkagi.id(), "{title} is a league of {}, and profiles are for Alkkagi", game.title());
    let seat = named(names.iter().enumerate(), player, |(_, name)| name).first().map(|(seat, _)| *seat);
    let seat =
        seat.with_context(|| format!("{title} has no player called \"{player}\"; it has {}", names.join(", ")))?;
    let mut profile = Profile::default();
    let bar = output::progress_bar(league.played.into(), "games");
    store.each_game(league.id, |row| {
        bar.inc(1);
        if let Some(side) = Side::BOTH.into_iter().find(|&side| row.seats[side] == seat) {
            profile.add(&store.game(row.id())?.1, side);
        }
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();
    if globals.json { output::print_json(&to_json(&names[seat], &profile)) } else { print_text(&names[seat], &profile) }
}

fn to_json(name: &str, profile: &Profile) -> Value {
    let entry = |key: &str, tally: &Tally| {
        (key.to_owned(), json!({ "wins": tally.wins, "draws": tally.draws, "losses": tally.losses }))
    };
    let by_side = Map::from_iter(Side::BOTH.map(|side| entry(side.letter(), &profile.by_side[side])));
    let by_opponent = Map::from_iter(profile.by_opponent.iter().map(|(name, tally)| entry(name, tally)));
    let falls: Vec<Value> = profile.falls.iter().map(|point| json!({ "x": point.x, "y": point.y })).collect();
    json!({
        "player": name, "games": profile.games, "shots": profile.shots, "accuracy": share_json(profile.accuracy),
        "stonesWon": profile.stones_won, "ownStonesLost": profile.own_stones_lost,
        "meanMs": profile.mean_ms, "longestMs": profile.longest_ms,
        "bySide": by_side, "byOpponent": by_opponent, "falls": falls,
    })
}

fn print_text(name: &str, profile: &Profile) -> anyhow::Result<()> {
    let Profile { games, shots, stones_won, own_stones_lost, mean_ms, longest_ms, .. } = profile;
    output::print(&format!("{name}: {shots} shots in {games} games\n"))?;
    output::print(&format!(
        "Accuracy  {} of its shots took a stone, {stones_won} in all",
        percent(profile.accuracy, 0)
    ))?;
    output::print(&format!("Lost      {} stones, {own_stones_lost} by its own shots", profile.falls.len()))?;
    output::print(&format!("Thinking  {mean_ms:.1} ms a shot, {longest_ms:.1} ms at most\n"))?;
    let sides = Side::BOTH.map(|side| (format!("as {}", side.letter()), &profile.by_side[side]));
    let opponents = profile.by_opponent.iter().map(|(name, tally)| (format!("v {name}"), tally));
    let rows = sides.into_iter().chain(opponents);
    let rows =
        rows.map(|(label, tally)| [label, tally.wins.to_string(), tally.draws.to_string(), tally.losses.to_string()]);
    output::print_columns(["", ">Won", ">Drawn", ">Lost"], rows)
}
