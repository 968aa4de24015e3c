//! `explore`.

use clap::Args;
use serde_json::json;

use super::filter::{Selection, cells, with_results};
use crate::cli::{Globals, output};
use crate::desk::collections::{self, Explored, ExploredMove};
use crate::store::Store;

#[derive(Args)]
pub struct Explore {
    #[command(flatten)]
    selection: Selection,
}

impl Explore {
    pub fn run(self, store: &Store, globals: &Globals) -> anyhow::Result<()> {
        let selected = self.selection.resolve(store)?;
        let position = selected.position.map_or_else(|| collections::read_position(store, selected.id, "", ""), Ok)?;
        let Explored { mover, results, moves } =
            collections::explore(store, selected.id, &*position, &selected.filter)?;
        let label = |action: &str| position.label(action, selected.notation);
        if globals.json {
            let describe = |ExploredMove { action, results }: &ExploredMove| {
                with_results(json!({ "move": action, "label": label(action) }), *results, mover)
            };
            let mut document = with_results(json!({ "position": position.text(), "toMove": mover }), results, mover);
            document["moves"] = moves.iter().map(describe).collect();
            return output::print_json(&document);
        }
        if results.games() == 0 {
            return output::print("No game has reached this position.");
        }
        let labelled = moves.iter().map(|played| (label(&played.action), played.results));
        let rows = labelled.chain([("All".into(), results)]).map(|(label, results)| {
            let [games, wins, draws, losses, score] = cells(results, mover);
            [label, games, wins, draws, losses, score]
        });
        let heading = format!("{}'s move", selected.game.side_name(mover));
        output::print_columns([&heading, ">Games", ">Won", ">Drawn", ">Lost", ">Score"], rows)
    }
}
