//! Syzygy tables. Only their WDL files are needed.

use std::path::PathBuf;
use std::sync::Arc;

use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position as _};
use shakmaty_syzygy::{SyzygyError, Tablebase, Wdl};

use super::shared_cache::SharedCache;
use super::{Grounds, Tablebases};
use crate::games::{Ending, Position, Reason};

pub fn open_tablebases(folders: &[PathBuf]) -> Result<Arc<Tablebase<Chess>>, String> {
    static OPENED: SharedCache<Vec<PathBuf>, Tablebase<Chess>> = SharedCache::new();
    OPENED.get(folders.into(), || {
        let mut tables = Tablebase::new();
        let mut count = 0;
        for folder in folders {
            count += tables
                .add_directory(folder)
                .map_err(|error| say!("chess-tables-unreadable", folder = folder.display(), error))?;
        }
        if let Some(folder) = folders.first().filter(|_| count == 0) {
            return Err(say!("chess-tables-none", folder = folder.display()));
        }
        Ok(tables)
    })
}

pub fn probe_tablebases(rule: &Tablebases, position: &dyn Position) -> Result<Option<Ending<Grounds>>, String> {
    let tables = open_tablebases(&rule.folders)?;
    let Some(chess) =
        position.text().parse::<Fen>().ok().and_then(|fen| fen.into_position::<Chess>(CastlingMode::Chess960).ok())
    else {
        return Ok(None);
    };
    let most_pieces = tables.max_pieces().min(rule.most_pieces.unwrap_or(usize::MAX));
    // The tables know the fifty-move rule only for a count that has just begun.
    if chess.board().occupied().count() > most_pieces || (chess.halfmoves() > 0 && !rule.ignores_fifty_moves) {
        return Ok(None);
    }
    let mover = position.side_to_move();
    let outcome = tables.probe_wdl_after_zeroing(&chess);
    let winner = match outcome {
        Err(SyzygyError::ProbeFailed { .. }) => {
            return outcome.map(|_| None).map_err(|error| say!("chess-tables-damaged", error));
        }
        Err(_) => return Ok(None),
        Ok(Wdl::CursedWin | Wdl::BlessedLoss) if !rule.ignores_fifty_moves => None,
        Ok(Wdl::Draw) => None,
        Ok(outcome) => Some(if outcome.signum() > 0 { mover } else { !mover }),
    };
    Ok(Some(match winner {
        Some(side) => Ending::win(side, Reason::Adjudication, Grounds::Tablebases { is_won: true }),
        None => Ending::draw(Reason::Adjudication, Grounds::Tablebases { is_won: false }),
    }))
}
