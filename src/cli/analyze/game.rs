//! The review of a stored game.

use anyhow::Context;
use serde_json::{Value, json};

use crate::analysis::advantage::Advantage;
use crate::analysis::review::{Review, Unit};
use crate::cli::reviews::{self, ReviewedTurn};
use crate::cli::{Globals, arguments, output};
use crate::desk;
use crate::games::Side;
use crate::players::Waiter;
use crate::referee::Scoresheet;
use crate::store::{GameId, GameRow};

/// In the JSON, a forced win counts as this much, and nothing as more.
const DECISIVE: f32 = 10.0;

pub fn print(id: GameId, judging: &super::Judging, notation: Option<&str>, globals: &Globals) -> anyhow::Result<()> {
    let store = globals.store()?;
    let (row, record) = store.game(id)?;
    let sheet = &record.sheet;
    let notation = arguments::notation(sheet.game, notation)?;
    let reviewer = judging.reviewer(&store, sheet.game)?;
    let review = match desk::reviews::kept(&store, id, reviewer)?.filter(|_| !judging.fresh) {
        Some(review) => review,
        None => {
            let bar = output::progress_bar(sheet.turns.len() as u64, "turns");
            desk::reviews::review_by(&store, Some(id), sheet, reviewer, &Waiter::default(), &mut |_| bar.inc(1))?
        }
    };
    let turns = reviews::turns_of(sheet, &review, notation)
        .with_context(|| format!("the record of game {} is damaged", id.0))?;
    if globals.json {
        return output::print_json(&to_json(&row, &review, &turns)?);
    }
    let line = &row.line;
    output::print(&format!("Game {}: {} v {}\n", line.id, line.first, line.second))?;
    match super::own_review(sheet.game) {
        Some(own) => (own.print_turns)(&turns)?,
        None => print_moves(&turns)?,
    }
    output::print(&format!("\n{}  {}", line.result.score(), line.detail))?;
    print_accuracy(sheet, &review)
}

fn score_json(advantage: Advantage) -> Value {
    reviews::number_json(match advantage {
        Advantage::Score(lead) | Advantage::Stones(lead) => lead.clamp(-DECISIVE, DECISIVE),
        Advantage::Win { side: Side::First, .. } => DECISIVE,
        Advantage::Win { side: Side::Second, .. } => -DECISIVE,
        Advantage::Draw => 0.0,
    })
}

fn to_json(row: &GameRow, review: &Review, turns: &[ReviewedTurn<'_>]) -> anyhow::Result<Value> {
    let describe = |turn: &ReviewedTurn<'_>| {
        let mut entry = turn.to_json();
        entry["advantage"] = turn.review.advantage.map_or(Value::Null, score_json);
        if let Some(own) = super::own_review(turn.game) {
            (own.amend_turn_json)(turn, &mut entry)?;
        }
        anyhow::Ok(entry)
    };
    let accuracy = |side| review.accuracy(side).map(reviews::number_json);
    let mut document = json!(row.line);
    document["judge"] = json!(review.judge);
    document["accuracy"] = json!({ "first": accuracy(Side::First), "second": accuracy(Side::Second) });
    document["turns"] = Value::Array(turns.iter().map(describe).collect::<anyhow::Result<_>>()?);
    Ok(document)
}

fn print_moves(turns: &[ReviewedTurn<'_>]) -> anyhow::Result<()> {
    let rows = turns.iter().map(|turn| {
        let best = turn.review.best.as_deref().filter(|best| *best != turn.action);
        let mistake = turn.review.mistake.as_ref();
        [
            turn.number.to_string(),
            turn.before.label(turn.action, turn.notation),
            turn.review.advantage.map(|advantage| advantage.to_string()).unwrap_or_default(),
            best.map(|best| turn.before.label(best, turn.notation)).unwrap_or_default(),
            mistake.map(|mistake| Unit::ExpectedResult.amount(mistake.loss)).unwrap_or_default(),
            turn.grade_word(),
            turn.sentence().unwrap_or_default(),
        ]
    });
    output::print_columns([">#", "Move", ">Score", "Judge's choice", ">Loss", "", ""], rows)
}

fn print_accuracy(sheet: &Scoresheet, review: &Review) -> anyhow::Result<()> {
    let of_side = |side| Some(format!("{} {:.0}%", sheet.names[side], review.accuracy(side)?));
    let accuracies: Vec<String> = Side::BOTH.into_iter().filter_map(of_side).collect();
    if !accuracies.is_empty() {
        output::print(&format!("Accuracy: {}", accuracies.join(", ")))?;
    }
    output::print(&format!("Judge: {}", review.judge))
}
