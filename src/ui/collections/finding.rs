//! A search among the games of one collection or league.

use crate::competition::Seat;
use crate::desk::collections::Filter;
use crate::games::GameResult;
use crate::referee::Scoresheet;
use crate::store::{GameFilter, LeagueId, Outcome, Outline};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub league: LeagueId,
    pub filter: Filter,
    /// The text of the filter's position, which the filter knows only by its key.
    pub position: String,
}

impl Finding {
    pub fn all(league: LeagueId) -> Finding {
        Finding { league, filter: Filter::default(), position: String::new() }
    }

    /// The games that reach the position after the sheet's last turn.
    pub fn at_position(league: LeagueId, filter: Filter, sheet: Scoresheet) -> Finding {
        let end = sheet.end();
        let board = end.as_deref().and_then(|end| end.as_board());
        let filter = Filter { position: board.map(|board| board.key()), ..filter };
        Finding { league, filter, position: board.map(|board| board.text()).unwrap_or_default() }
    }

    /// The games that a cell of a table stands for.
    pub fn of_cell(table: &Outline, cell: GameFilter) -> Finding {
        let whole_name = |seat: Option<Seat>| seat.map(|seat| format!("\"{}\"", table.names[seat])).unwrap_or_default();
        let outcome = match cell.result {
            None | Some(GameResult::Unknown) => None,
            Some(GameResult::First) => Some(Outcome::Won),
            Some(GameResult::Draw) => Some(Outcome::Draw),
            Some(GameResult::Second) => Some(Outcome::Lost),
        };
        let filter = Filter {
            player: whole_name(cell.player),
            opponent: whole_name(cell.opponent),
            outcome,
            ..Filter::default()
        };
        Finding { filter, ..Finding::all(table.league.id) }
    }

    /// `name` is that of its collection.
    pub fn title(&self, name: &str) -> String {
        if self.filter == Filter::default() { name.into() } else { say!("collections-your-search", name) }
    }
}
