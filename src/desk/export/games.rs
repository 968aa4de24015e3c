//! One game in any format of records.

use anyhow::anyhow;

use super::Export;
use crate::analysis::variations::Tree;
use crate::formats::records::{self, CHINESE, Heading, OwnFormat, Written};
use crate::games::{Game, PositionError};
use crate::referee::Record;
use crate::store::{GameId, Store};

/// A format of records, as a menu offers it.
#[derive(Clone, Debug)]
pub struct Choice {
    pub title: String,
    pub ending: &'static str,
    pub export: Export,
}

pub fn choices(game: &'static dyn Game) -> Vec<Choice> {
    let mut choices = Vec::new();
    if let Some(style) = game.record_style() {
        let ending = style.format;
        choices.push(Choice { title: ending.to_uppercase(), ending, export: Export::Records { notation: None } });
        choices.extend(chinese_notation(game).map(|_| Choice {
            title: say!("desk-export-in-gbk", format = ending.to_uppercase()),
            ending,
            export: Export::RecordsInGbk { notation: None },
        }));
    }
    let own = OwnFormat::writable().filter(|own| own.game == game);
    choices.extend(own.map(|own| Choice { title: own.title.into(), ending: own.ending, export: Export::Own(own) }));
    choices
}

fn chinese_notation(game: &dyn Game) -> Option<&'static str> {
    game.record_style().filter(|style| style.notations.contains(&CHINESE)).map(|_| CHINESE)
}

pub fn game_in_format(
    record: &Record,
    heading: Heading<'_>,
    tree: Option<&Tree>,
    export: &Export,
) -> Result<Written, PositionError> {
    let as_text = |notation: Option<&'static str>| {
        records::write_annotated(record, &Heading { notation, ..heading.clone() }, tree)
    };
    match *export {
        Export::Records { notation } => as_text(notation).map(Written::from),
        Export::RecordsInGbk { notation } => {
            as_text(notation.or(chinese_notation(record.sheet.game))).map(|text| Written::in_gbk(&text))
        }
        Export::Own(format) => format.write(record, &heading, tree),
        _ => Err(PositionError(say!("desk-export-league-format").into())),
    }
}

/// Gives `write` a stored game with its variations. `event` is its league's name.
pub fn with_heading<T>(
    store: &Store,
    id: GameId,
    event: &str,
    write: impl FnOnce(&Record, Heading<'_>, Option<&Tree>) -> Result<T, PositionError>,
) -> anyhow::Result<T> {
    let (row, record) = store.game(id)?;
    let tree = store.variations(id, &record.sheet)?;
    let heading = Heading { event, round: id.number().to_string(), ended: row.ended, ..Heading::default() };
    write(&record, heading, tree.as_ref())
        .map_err(|error| anyhow!(say!("desk-export-game-failed", number = id.number(), error)))
}

pub fn stored_game(store: &Store, id: GameId, event: &str, export: &Export) -> anyhow::Result<Written> {
    with_heading(store, id, event, |record, heading, tree| game_in_format(record, heading, tree, export))
}
