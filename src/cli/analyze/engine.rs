//! The review of a board game by an engine of the library.

use anyhow::ensure;
use serde_json::json;

use crate::analysis::ask::Adviser;
use crate::analysis::engine_review::{self, Review};
use crate::cli::{Globals, output, reviews};
use crate::players::Waiter;
use crate::store::GameId;

pub fn print(id: GameId, engine: &str, ms: u64, globals: &Globals) -> anyhow::Result<()> {
    let store = globals.store()?;
    let (row, record) = store.game(id)?;
    let sheet = &record.sheet;
    ensure!(sheet.start()?.as_board().is_some(), "game {} is reviewed without an engine; leave out --engine", id.0);
    let version = store.find_version(sheet.game, engine)?;
    crate::cli::following::catch_up(&store, version.bot)?;
    let mut adviser = Adviser::new(store.entrant(version)?, ms);
    let bar = output::progress_bar(sheet.turns.len() as u64 + 1, "positions");
    let mut position = sheet.start()?;
    let mut review = Review::default();
    let mut moves = Vec::new();
    for index in bar.wrap_iter(0..=sheet.turns.len()) {
        let opinion = engine_review::consult(&mut adviser, sheet, (index, &*position), &Waiter::default())?;
        if let Some(turn) = sheet.turns.get(index) {
            moves.push((position.describe(&turn.action), opinion.best.as_ref().map(|best| position.describe(best))));
            position.replay(&turn.action, turn.effect.as_deref())?;
        }
        review.0.insert(index, opinion);
    }
    bar.finish_and_clear();
    let blunders = review.blunders(&sheet.turns);
    let advantage_after = |index: usize| review.0[&(index + 1)].advantage;
    if globals.json {
        let turns = sheet.turns.iter().enumerate().map(|(index, turn)| {
            json!({
                "turn": index + 1, "side": turn.side, "played": turn.action, "best": review.0[&index].best,
                "blunder": blunders.contains(&index), "advantage": advantage_after(index),
            })
        });
        return reviews::print_review_json(&row, turns.collect());
    }
    reviews::print_heading(&row)?;
    let rows = moves.into_iter().enumerate().map(|(index, (played, best))| {
        let best = best.filter(|best| *best != played).unwrap_or_default();
        let score = advantage_after(index).map(|score| format!("{score:+.2}")).unwrap_or_default();
        [(index + 1).to_string(), played, score, best, reviews::blunder_mark(blunders.contains(&index))]
    });
    output::print_columns([">#", "Move", ">Score", "Engine's choice", ""], rows)?;
    reviews::print_result(&row)
}
