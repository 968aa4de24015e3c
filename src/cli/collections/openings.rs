//! `openings`.

use clap::Args;
use serde_json::json;

use super::filter::{Selection, cells, with_results};
use crate::cli::{Globals, output};
use crate::desk::collections::{self, Grouping, OpeningRow};
use crate::games::Side;
use crate::store::Store;

#[derive(Args)]
pub struct Openings {
    #[command(flatten)]
    selection: Selection,
    /// Give each variation a row, and not each family of openings
    #[arg(long)]
    variations: bool,
}

impl Openings {
    pub fn run(self, store: &Store, globals: &Globals) -> anyhow::Result<()> {
        let selected = self.selection.resolve(store)?;
        let grouping = if self.variations { Grouping::Variation } else { Grouping::Family };
        let rows = collections::openings(store, selected.id, &selected.filter, grouping)?;
        if globals.json {
            let describe = |row: &OpeningRow| {
                with_results(json!({ "code": row.code, "name": row.name }), row.results, Side::First)
            };
            return output::print_json(&Vec::from_iter(rows.iter().map(describe)));
        }
        let rows = rows.into_iter().map(|row| {
            let [games, wins, draws, losses, score] = cells(row.results, Side::First);
            let name = row.title(selected.game, grouping, selected.notation).into();
            [row.code, name, games, wins, draws, losses, score]
        });
        output::print_columns(["Code", "Opening", ">Games", ">Won", ">Drawn", ">Lost", ">Score"], rows)?;
        let player = Some(selected.filter.player.trim()).filter(|player| !player.is_empty());
        output::print(&format!("The results are those of {}.", player.unwrap_or(selected.game.side_name(Side::First))))
    }
}
