//! A league's tables and games, written out. The games stream, so a league of any size needs little memory.

mod files;
mod games;
mod outcome;

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use serde_json::{Value, json};

pub use files::{export_into_folder, write_game, write_record};
pub use games::{Choice, choices, stored_game, with_heading};
pub use outcome::{Compromises, Exported};

use crate::analysis::opening_names::name_of;
use crate::formats::json::ListedGame;
use crate::formats::records::{GamesInFile, OwnFormat};
use crate::formats::{csv, html};
use crate::games::to_json_text;
use crate::referee::Record;
use crate::store::{GameRow, LeagueId, LeagueTable, Store};
use crate::system::language::Language;
use crate::words::conditions;

#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    /// PGN or PDN, as the game has it.
    Records {
        notation: Option<&'static str>,
    },
    /// The same in GBK, and in Chinese notation unless another is given.
    RecordsInGbk {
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

/// `on_game` is called once for each game that is written. Only the web report is in the user's language.
pub fn export(
    store: &Store,
    id: LeagueId,
    export: Export,
    output: impl Write,
    on_game: impl Fn(),
) -> anyhow::Result<Compromises> {
    let mut output = BufWriter::new(output);
    let mut compromises = Compromises::default();
    let record = |game: &GameRow| store.game(game.id()).map(|(_, record)| record);
    let each = |visit: &mut dyn FnMut(GameRow) -> anyhow::Result<()>| {
        store.each_game(id, |game| visit(game).map(|()| on_game()))
    };
    store.snapshot(|| {
        let english = Language::english();
        let table = store.table(id)?;
        let settings = &table.league.settings;
        let has_names = settings.game.opening_tag().is_some();
        let name_in_english = |own: Record| english.speak(|| name_of(&own.sheet));
        let opening = |game: &GameRow| if has_names { record(game).map(name_in_english) } else { Ok(None) };
        match export {
            Export::Own(format) if format.games_in_file == GamesInFile::One && table.league.played != 1 => {
                let count = table.league.played;
                anyhow::bail!(say!("desk-export-one-game-a-file", format = format.title, count))
            }
            Export::Records { .. } | Export::RecordsInGbk { .. } | Export::Own(_) => each(&mut |game| {
                let written = stored_game(store, game.id(), &settings.name, &export)?;
                compromises.add(game.id().number(), written.compromises);
                Ok(output.write_all(&written.bytes)?)
            }),
            Export::Json { with_turns } => {
                let head = english.speak(|| table.summary()).to_string();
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
                        let listed = ListedGame { line: &game.line, opening: opening(&game)? };
                        english.speak(|| to_json_text(&listed))
                    };
                    Ok(write!(output, "{}{text}", std::mem::replace(&mut separator, ","))?)
                })?;
                Ok(writeln!(output, "]}}")?)
            }
            Export::TableCsv => Ok(english.speak(|| csv::write_table(&mut output, &table.lines()))?),
            Export::GamesCsv => {
                let mut writer = csv::GameWriter::new(&mut output, settings.game)?;
                each(&mut |game| {
                    let listed = ListedGame { line: &game.line, opening: opening(&game)? };
                    Ok(english.speak(|| writer.write(&listed))?)
                })?;
                Ok(writer.finish()?)
            }
            Export::Html(drawings) => {
                html::begin(&mut output, report_values(store, &table)?, settings.game, drawings)?;
                each(&mut |game| Ok(html::write_game(&mut output, game.id().number(), &record(&game)?)?))?;
                Ok(html::end(&mut output)?)
            }
        }
    })?;
    output.flush()?;
    Ok(compromises)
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
