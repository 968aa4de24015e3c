//! `search`.

use clap::Args;
use serde_json::{Value, json};

use super::filter::Selection;
use crate::cli::{Globals, output};
use crate::desk::collections::{self, Found, Page};
use crate::referee::printable;
use crate::store::Store;

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    selection: Selection,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    page: u32,
    /// How many games a page has
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: u32,
}

fn to_json(Found { row, event, date, code, opening, ply }: &Found) -> Value {
    let mut game = json!(row.line);
    game["event"] = json!(Some(event).filter(|event| !event.is_empty()));
    game["date"] = json!(Some(date).filter(|date| !date.is_empty()));
    if !opening.is_empty() {
        game["opening"] = json!({ "code": code, "name": opening });
    }
    if let Some(ply) = ply {
        game["ply"] = json!(ply);
    }
    game
}

impl Search {
    pub fn run(self, store: &Store, globals: &Globals) -> anyhow::Result<()> {
        let selected = self.selection.resolve(store)?;
        let start = (self.page - 1).saturating_mul(self.limit);
        let end = start.saturating_add(self.limit);
        let Page { total, games } = collections::search(store, selected.id, &selected.filter, start..end)?;
        if globals.json {
            return output::print_json(&json!({ "total": total, "games": Vec::from_iter(games.iter().map(to_json)) }));
        }
        let last_line = match games.len() as u32 {
            0 if total == 0 => return output::print("No game fits."),
            0 => return output::print(&format!("The search finds {total}, and none is on this page.")),
            _ if end < total => format!("Games {} to {end} of {total}; --page {} has more.", start + 1, self.page + 1),
            _ => format!("Games {} to {total} of {total}.", start + 1),
        };
        let rows = games.into_iter().map(|Found { row, event, date, code, opening, .. }| {
            let opening = format!("{code} {}", selected.opening_name(&code, &opening)).trim().into();
            let line = row.line;
            [line.id.to_string(), line.first, line.result.score().into(), line.second, date, printable(&event), opening]
        });
        let [first, second] = crate::games::Side::BOTH.map(|side| selected.game.side_name(side));
        output::print_columns([">Id", first, "", second, "Date", "Event", "Opening"], rows)?;
        output::print(&last_line)
    }
}
