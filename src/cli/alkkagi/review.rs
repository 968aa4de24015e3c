//! The review of a stored game of Alkkagi.

use anyhow::{Context, ensure};
use serde_json::json;

use super::rated_json;
use crate::analysis::alkkagi::review::{TurnReview, review_turn};
use crate::cli::{Globals, output, reviews};
use crate::games::Game;
use crate::games::alkkagi::Alkkagi;
use crate::store::GameId;

pub fn print(id: GameId, globals: &Globals) -> anyhow::Result<()> {
    let (row, record) = globals.store()?.game(id)?;
    let sheet = &record.sheet;
    ensure!(
        sheet.game.id() == Alkkagi.id(),
        "game {} is {}; name an engine of the library to review it, with --engine NAME",
        id.0,
        sheet.game.title()
    );
    let damaged = || format!("the record of game {} is damaged", id.0);
    let boards = crate::analysis::alkkagi::boards(sheet).with_context(damaged)?;
    let bar = output::progress_bar(sheet.turns.len() as u64, "turns");
    let reviews = bar.wrap_iter(boards.iter().zip(&sheet.turns)).map(|(board, turn)| review_turn(board, &turn.action));
    let reviews: Vec<TurnReview> = reviews.collect::<Option<_>>().with_context(damaged)?;
    bar.finish_and_clear();
    let turns = (1..).zip(reviews.iter().zip(&boards));
    if globals.json {
        let turns = turns.map(|(number, (review, board))| {
            json!({
                "turn": number, "side": review.side.letter(),
                "played": rated_json(&review.played, &board.stones), "best": rated_json(&review.best, &board.stones),
                "loss": review.loss, "blunder": review.is_blunder, "advantage": review.advantage,
                "sentence": review.sentence,
            })
        });
        return reviews::print_review_json(&row, turns.collect());
    }
    reviews::print_heading(&row)?;
    let rows = turns.map(|(number, (review, board))| {
        [
            number.to_string(),
            board.describe_shot(review.played.shot),
            format!("{:+.1}", review.advantage),
            review.loss.to_string(),
            reviews::blunder_mark(review.is_blunder),
            review.sentence.clone(),
        ]
    });
    output::print_columns([">#", "Shot", ">A's lead", ">Loss", "", ""], rows)?;
    reviews::print_result(&row)
}
