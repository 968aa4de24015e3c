//! `leagues` and `standings`.

use clap::Args;
use serde_json::json;

use super::{Globals, export, output};
use crate::desk::Export;
use crate::store::{LeagueId, LeagueTable, Store};
use crate::words;

/// `pairings` has the rest.
const MOST_AWAITED_LISTED: usize = 20;

#[derive(Args)]
pub struct Standings {
    /// The league's name or number
    name: String,
}

impl Standings {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        print_summary(&store, store.find_league(&self.name)?.id, globals)
    }
}

#[derive(Args)]
pub struct Leagues {
    /// List the practice leagues instead: those that compare, rate or tune a bot's versions
    #[arg(long)]
    practice: bool,
}

pub fn list_leagues(Leagues { practice }: Leagues, globals: &Globals) -> anyhow::Result<()> {
    let store = globals.store()?;
    output::tell_of_unknown_games(&store)?;
    // Scripts have always found their imports in this list.
    let listed = if globals.json { Store::listed_leagues } else { Store::played_leagues };
    let leagues = if practice { store.practice_leagues(u32::MAX)? } else { listed(&store, u32::MAX)? };
    if !practice && !globals.json && !store.collections(1)?.is_empty() {
        output::tell("Imported games are left out; `ringside collections` lists them.");
    }
    if !practice && !store.practice_leagues(1)?.is_empty() {
        output::tell("Practice leagues are left out; --practice lists them.");
    }
    if globals.json {
        let describe = |league: &crate::store::LeagueRow| {
            json!({
                "id": league.id.0, "name": league.settings.name, "game": league.settings.game.id(),
                "finished": league.is_finished(), "played": league.played, "planned": league.planned,
                "awaited": league.awaited, "collection": league.is_collection(),
            })
        };
        return output::print_json(&leagues.iter().map(describe).collect::<Vec<_>>());
    }
    let rows = leagues.into_iter().map(|league| {
        let games = format!("{}/{}", league.played, league.planned);
        [league.id.0.to_string(), league.settings.name, league.settings.game.id().into(), games]
    });
    output::print_columns([">Number", "League", "Game", ">Games"], rows)
}

pub fn print_summary(store: &Store, id: LeagueId, globals: &Globals) -> anyhow::Result<()> {
    if globals.json {
        return export::write(
            store,
            &store.league_row(id)?,
            Export::Json { with_turns: false },
            std::io::stdout().lock(),
        );
    }
    let table = store.table(id)?;
    let league = &table.league;
    output::print(&format!("{}: {} of {} games\n", league.settings.name, league.played, league.planned))?;
    let mut elos = vec![String::new(); table.names.len()];
    table.ratings().iter().for_each(|row| elos[row.seat] = format!("{:+.0} ± {:.0}", row.elo, row.margin));
    let rows = table.lines().into_iter().zip(&table.standings).map(|(row, standing)| {
        let [played, wins, draws, losses, forfeits] =
            [row.played, row.wins, row.draws, row.losses, row.forfeits].map(|count| count.to_string());
        let elo = elos[standing.seat].clone();
        let tie_break = standing.explanation().unwrap_or_default();
        [row.rank.to_string(), row.name, row.points.to_string(), played, wins, draws, losses, forfeits, elo, tie_break]
    });
    output::print_columns(
        [">#", "Player", ">Points", ">Played", ">Won", ">Drawn", ">Lost", ">Forfeits", ">Elo", ""],
        rows,
    )?;
    let rounds = table.bracket_lines().into_iter().map(|(title, ties)| format!("{title}\n  {}", ties.join("\n  ")));
    let mut notes = rounds
        .chain(awaited_lines(&table))
        .chain(table.sprt_news())
        .chain(league.protection.iter().map(|protection| protection.sentence()))
        .chain(league.crowding.map(|crowding| crowding.note()));
    notes.try_for_each(|note| output::print(&format!("\n{note}")))
}

fn awaited_lines(table: &LeagueTable) -> Option<String> {
    let games = table.awaited_games();
    let mut lines = vec![format!("{}:", words::people::awaited(games.len() as u32))];
    let listed = games.iter().take(MOST_AWAITED_LISTED);
    lines.extend(listed.map(|game| format!("{}  {} v {}", game.id.0, game.names.0[0], game.names.0[1])));
    lines
        .extend((games.len() > MOST_AWAITED_LISTED).then(|| format!("and {} more", games.len() - MOST_AWAITED_LISTED)));
    (!games.is_empty()).then(|| lines.join("\n  "))
}
