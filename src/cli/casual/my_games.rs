//! `my-games`: what people have played at this machine.

use clap::Args;
use serde_json::{Value, json};

use crate::cli::{Globals, output};
use crate::desk::casual;
use crate::games::{Game, Side};
use crate::store::GameRow;
use crate::store::casual::{Unfinished, UnfinishedId};

#[derive(Args)]
pub struct MyGames {
    /// Throw away the unfinished casual game of this number
    #[arg(long, value_name = "N")]
    discard: Option<i64>,
    /// How many finished games to list
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: u32,
}

fn unfinished_json(game: &Unfinished) -> Value {
    let sheet = &game.sheet;
    json!({
        "number": game.id.0, "game": sheet.game.id(), "id": game.league_game.map(|id| id.0),
        "first": sheet.names[Side::First], "second": sheet.names[Side::Second], "plies": sheet.turns.len(),
    })
}

fn finished_json((game, row): &(&'static dyn Game, GameRow)) -> Value {
    let mut entry = json!(row.line);
    entry["game"] = game.id().into();
    entry
}

impl MyGames {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        if let Some(number) = self.discard {
            casual::discard(&store, UnfinishedId(number))?;
            return output::report(globals, &json!({ "discarded": number }), &format!("Discarded game {number}."));
        }
        let casual::MyGames { unfinished, finished, .. } = casual::my_games(&store, self.limit)?;
        if globals.json {
            let unfinished = Vec::from_iter(unfinished.iter().map(unfinished_json));
            let games = Vec::from_iter(finished.iter().map(finished_json));
            return output::print_json(&json!({ "unfinished": unfinished, "games": games }));
        }
        if unfinished.is_empty() && finished.is_empty() {
            return output::print("No games yet; `ringside play GAME` begins one.");
        }
        if !unfinished.is_empty() {
            output::print("Unfinished; `ringside play --resume NUMBER` goes on with one:")?;
            let rows = unfinished.into_iter().map(|Unfinished { id, sheet, .. }| {
                let [first, second] = sheet.names.0;
                [id.0.to_string(), sheet.game.id().into(), first, second, sheet.turns.len().to_string()]
            });
            output::print_columns([">Number", "Game", "First", "Second", ">Turns"], rows)?;
        }
        if finished.is_empty() {
            return Ok(());
        }
        output::print("Finished:")?;
        let rows = finished.into_iter().map(|(game, GameRow { line, .. })| {
            let score = line.result.score().into();
            [line.id.to_string(), game.id().into(), line.first, score, line.second, line.reason.title().into()]
        });
        output::print_columns([">Id", "Game", "First", "", "Second", "Reason"], rows)
    }
}
