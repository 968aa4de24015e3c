//! `games`, `show` and `overrule`: finding a stored game, reading it, and ruling on it.

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{Globals, arguments, judge, output};
use crate::analysis::opening_names;
use crate::desk;
use crate::formats::json::{self, GameLine};
use crate::games::{GameResult, Reason};
use crate::players::console::ConsoleLine;
use crate::referee::{Record, printable};
use crate::store::{GameId, Outcome, Search, Store};

#[derive(Args)]
pub struct Games {
    /// The league's name or number
    #[arg(long, value_name = "NAME")]
    league: Option<String>,
    /// Any part of a name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_parser = arguments::variant::<Outcome>(), ignore_case = true)]
    result: Option<Outcome>,
    #[arg(long, value_parser = arguments::variant::<Reason>(), ignore_case = true)]
    reason: Option<Reason>,
    /// Only games with a lower id, for the next page
    #[arg(long, value_name = "ID", value_parser = clap::value_parser!(i64).range(0..))]
    before: Option<i64>,
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: u32,
}

#[derive(Args)]
pub struct Show {
    /// The game's id
    id: i64,
    /// The game as it went before a replay was ordered; the first time is 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    attempt: Option<u32>,
    /// For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Decision {
    #[value(alias = "1-0")]
    First,
    #[value(alias = "0-1")]
    Second,
    #[value(alias = "1/2-1/2")]
    Draw,
    Replay,
}

#[derive(Args)]
pub struct Overrule {
    /// The game's id
    id: i64,
    #[arg(value_enum, ignore_case = true)]
    decision: Decision,
    /// Why
    #[arg(long, value_name = "TEXT")]
    note: String,
}

impl Games {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let league = self.league.map(|name| store.find_league(&name)).transpose()?.map(|league| league.id);
        let search = Search {
            league,
            player: self.player.unwrap_or_default(),
            outcome: self.result,
            reason: self.reason,
            before: self.before.map(GameId),
        };
        output::tell_of_unknown_games(&store)?;
        let games = store.snapshot(|| store.browse(&search, self.limit))?;
        if globals.json {
            let mut list = json!(games.iter().map(|(game, _)| &game.line).collect::<Vec<_>>());
            for (index, (game, league)) in games.iter().enumerate() {
                list[index]["league"] = league.as_str().into();
                let record = store.game(game.id()).ok();
                if let Some(opening) = record.and_then(|(_, record)| opening_names::name_of(&record.sheet)) {
                    list[index]["opening"] = json!(opening);
                }
            }
            return output::print_json(&list);
        }
        let rows = games.into_iter().map(|(game, league)| {
            let GameLine { id, first, second, result, reason, plies, .. } = game.line;
            [id.to_string(), league, first, result.score().into(), second, reason.to_string(), plies.to_string()]
        });
        output::print_columns([">Id", "League", "First", "", "Second", "Reason", ">Turns"], rows)
    }
}

impl Show {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let id = GameId(self.id);
        let record =
            self.attempt.map_or_else(|| store.game(id).map(|game| game.1), |number| store.attempt(id, number))?;
        let notation = arguments::notation(record.sheet.game, self.notation.as_deref())?;
        print_record(id, &record, notation, globals)
    }
}

impl Overrule {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let id = GameId(self.id);
        let result = match self.decision {
            Decision::First => Some(GameResult::First),
            Decision::Second => Some(GameResult::Second),
            Decision::Draw => Some(GameResult::Draw),
            Decision::Replay => None,
        };
        let consequences = desk::overrule(&store, id, result, &self.note)?;
        let rulings = store.rulings(id)?;
        if globals.json {
            return output::print_json(&json!({ "id": id.0, "rulings": rulings }));
        }
        rulings.iter().try_for_each(|ruling| output::print(&ruling.to_string()))?;
        let league = store.league_row(id.league())?;
        if league.has_people {
            let news = consequences.iter().map(ToString::to_string).chain(super::people::ways_on(&store, &league)?);
            return output::print(&Vec::from_iter(news).join("\n"));
        }
        if result.is_none() { output::print(&format!("`ringside resume {}` plays it.", id.league().0)) } else { Ok(()) }
    }
}

pub fn print_game(store: &Store, id: GameId, globals: &Globals) -> anyhow::Result<()> {
    print_record(id, &store.game(id)?.1, None, globals)
}

fn print_record(id: GameId, record: &Record, notation: Option<&str>, globals: &Globals) -> anyhow::Result<()> {
    let line = GameLine::new(id.0, record);
    if globals.json {
        return output::print_json(&json::full_game(&line, record));
    }
    let Record { sheet, verdict, console, rulings, .. } = record;
    let print_log = |log: &[String]| {
        log.iter()
            .flat_map(|entry| entry.lines())
            .try_for_each(|line| output::print(&format!("       | {}", printable(line))))
    };
    output::print(&format!("Game {}: {} v {}, seed {}", id.0, line.first, line.second, sheet.setup.seed))?;
    if let Some(opening) = opening_names::name_of(sheet) {
        let opening = opening_names::in_notation(sheet.game, opening, notation);
        output::print(&format!("{} {}", opening.code, opening.name))?;
    }
    record.runtimes_sentence().iter().try_for_each(|sentence| output::print(sentence))?;
    let mut position = sheet.start()?;
    for (index, turn) in sheet.turns.iter().enumerate() {
        let side = sheet.game.player_name(&*position, turn.side);
        let action = position.label(&turn.action, notation);
        output::print(&format!("{:>4}. {side:<5}  {action:<20} {:>8.1} ms", index + 1, turn.ms))?;
        print_log(&turn.log)?;
        position.replay(&turn.action, turn.effect.as_deref())?;
    }
    if let Some(forfeit) = &verdict.forfeit {
        print_log(&forfeit.log)?;
        forfeit.stack.iter().try_for_each(|frame| output::print(&format!("       {frame}")))?;
        let last = ConsoleLine::last_of(console, forfeit.side, 12);
        last.iter()
            .try_for_each(|line| output::print(&format!("{:>9.0} ms {}", line.ms, printable(&line.to_string()))))?;
    }
    judge::print_cycle(sheet.game, &*position)?;
    rulings.iter().try_for_each(|ruling| output::print(&ruling.to_string()))?;
    output::print(&format!("{}  {}", verdict.result.score(), verdict.detail))
}
