//! A league's tables and games, written out. The games stream, so a league of any size needs little memory.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::anyhow;
use serde_json::{Value, json};

use crate::formats::records::{self, Heading, OwnFormat};
use crate::formats::{csv, html, paths};
use crate::games::to_json_text;
use crate::store::{GameRow, LeagueId, LeagueTable, Store};
use crate::words::conditions;

#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    /// PGN or PDN, as the game has it.
    Records {
        notation: Option<&'static str>,
    },
    Own(&'static OwnFormat),
    Json {
        with_turns: bool,
    },
    GamesCsv,
    TableCsv,
    /// With each piece's drawing.
    Html(BTreeMap<char, String>),
}

/// `on_game` is called once for each game that is written.
pub fn export(
    store: &Store,
    id: LeagueId,
    export: Export,
    output: impl Write,
    on_game: impl Fn(),
) -> anyhow::Result<()> {
    let mut output = BufWriter::new(output);
    let record = |game: &GameRow| store.game(game.id()).map(|(_, record)| record);
    let each = |visit: &mut dyn FnMut(GameRow) -> anyhow::Result<()>| {
        store.each_game(id, |game| visit(game).map(|()| on_game()))
    };
    store.snapshot(|| {
        let table = store.table(id)?;
        match export {
            Export::Records { notation } => each(&mut |game| {
                let event = &table.league.settings.name;
                let round = game.id().number().to_string();
                let record = record(&game)?;
                let tree = store.variations(game.id(), &record.sheet)?;
                let heading = Heading { event, round, ended: game.ended, notation, ..Heading::default() };
                Ok(output.write_all(records::write_annotated(&record, &heading, tree.as_ref())?.as_bytes())?)
            }),
            Export::Own(format) => each(&mut |game| {
                Ok(output.write_all(write_own(store, format, &table.league.settings.name, &game)?.as_bytes())?)
            }),
            Export::Json { with_turns } => {
                let head = table.summary().to_string();
                let mut separator = "";
                write!(output, "{},\"games\":[", head.strip_suffix('}').unwrap_or(&head))?;
                each(&mut |game| {
                    let text = if with_turns {
                        let record = record(&game)?;
                        super::variations::game_to_json(
                            &game.line,
                            &record,
                            store.variations(game.id(), &record.sheet)?.as_ref(),
                        )?
                        .to_string()
                    } else {
                        to_json_text(&game.line)
                    };
                    Ok(write!(output, "{}{text}", std::mem::replace(&mut separator, ","))?)
                })?;
                Ok(writeln!(output, "]}}")?)
            }
            Export::TableCsv => Ok(csv::write_table(&mut output, &table.lines())?),
            Export::GamesCsv => {
                let mut writer = csv::GameWriter::new(&mut output)?;
                each(&mut |game| Ok(writer.write(&game.line)?))?;
                Ok(writer.finish()?)
            }
            Export::Html(drawings) => {
                html::begin(&mut output, report_values(store, &table)?, table.league.settings.game, drawings)?;
                each(&mut |game| Ok(html::write_game(&mut output, game.id().number(), &record(&game)?)?))?;
                Ok(html::end(&mut output)?)
            }
        }
    })?;
    Ok(output.flush()?)
}

/// What the web report's template names.
fn report_values(store: &Store, table: &LeagueTable) -> anyhow::Result<Value> {
    let row = &table.league;
    let mut values = table.page();
    // An imported game's time is that of its import.
    let span = store.span_of_games(row.id)?.filter(|_| !row.is_imported);
    values["date"] =
        span.map_or_else(|| conditions::created_on(row.created, row.is_imported), conditions::played_on).into();
    // Imported games have no league behind them, and their report says less.
    let league = store.stored_league(row.id).ok();
    values["conditions"] = json!(conditions::conditions(&row.settings, league.as_ref(), row.protection.as_ref()));
    if let Some((notes, protection)) = values["notes"].as_array_mut().zip(league.and(row.protection.as_ref())) {
        notes.retain(|note| *note != protection.sentence());
    }
    super::ladder::add_to_report(store, table, &mut values)?;
    Ok(values)
}

fn write_own(store: &Store, format: &OwnFormat, event: &str, game: &GameRow) -> anyhow::Result<String> {
    let write = format.write.ok_or_else(|| anyhow!("Ringside only reads {}", format.ending))?;
    let record = store.game(game.id())?.1;
    let tree = store.variations(game.id(), &record.sheet)?;
    let round = game.id().number().to_string();
    let heading = Heading { event, round, ended: game.ended, ..Heading::default() };
    Ok(format
        .annotated
        .map_or_else(|| write(&record, &heading), |own| (own.write)(&record, &heading, tree.as_ref()))?)
}

/// Each file is named after its game's number.
pub fn export_into_folder(store: &Store, id: LeagueId, format: &OwnFormat, folder: &Path) -> anyhow::Result<()> {
    std::fs::create_dir_all(folder)?;
    let event = store.league_row(id)?.settings.name;
    store.snapshot(|| {
        store.each_game(id, |game| {
            let text = write_own(store, format, &event, &game)?;
            let file = folder.join(format!("game-{}.{}", game.id().number(), format.ending));
            Ok(paths::write_whole(&file, |mut file| file.write_all(text.as_bytes()))?)
        })
    })
}
