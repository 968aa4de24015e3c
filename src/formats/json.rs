//! The JSON that commands print. Scripts depend on these names: add to them, and change none.

mod marks;

use serde::Serialize;
use serde_json::{Value, json};

use crate::analysis::opening_names;
use crate::competition::{Standing, TieBreak};
use crate::games::{GameResult, OpeningName, Reason, Remark, Side};

use crate::referee::{PackedExplanation, Record};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameLine {
    pub id: i64,
    pub first: String,
    pub second: String,
    pub result: GameResult,
    pub reason: Reason,
    #[serde(serialize_with = "crate::games::as_text")]
    pub detail: PackedExplanation,
    pub plies: u32,
}

impl GameLine {
    pub fn new(id: i64, Record { sheet, verdict, .. }: &Record) -> GameLine {
        let [first, second] = sheet.names.0.clone();
        let detail = verdict.detail.pack();
        GameLine {
            id,
            first,
            second,
            result: verdict.result,
            reason: verdict.reason,
            detail,
            plies: sheet.turns.len() as u32,
        }
    }
}

/// A game without its turns.
#[derive(Serialize)]
pub struct ListedGame<'a> {
    #[serde(flatten)]
    pub line: &'a GameLine,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<OpeningName>,
}

/// A game with its turns.
pub fn full_game(line: &GameLine, Record { sheet, verdict, console, tags, runtimes, rulings }: &Record) -> Value {
    let mut game = json!(ListedGame { line, opening: opening_names::name_of(sheet) });
    game["game"] = sheet.game.id().into();
    game["seed"] = sheet.setup.seed.into();
    let start = sheet.start().ok();
    game["start"] = start.as_ref().map_or(Value::Null, |position| position.to_json());
    let marks_in = |log: &[String]| start.as_deref().map_or(json!([]), |start| marks::to_json(log, start));
    let turns = sheet.turns.iter().map(|turn| {
        let action = sheet.game.action_to_json(&turn.action);
        let mut entry = json!({ "player": turn.side.letter(), "action": action, "ms": turn.ms, "log": turn.log });
        entry["marks"] = marks_in(&turn.log);
        if let Some(thought) = &turn.thought {
            entry["thought"] = json!(thought);
        }
        if turn.book {
            entry["book"] = true.into();
        }
        if turn.offers_draw {
            entry["offersDraw"] = true.into();
        }
        entry
    });
    game["turns"] = turns.collect();
    if let Some(forfeit) = &verdict.forfeit {
        game["forfeit"] =
            json!({ "player": forfeit.side.letter(), "line": forfeit.line, "ms": forfeit.ms, "log": forfeit.log });
        game["forfeit"]["stack"] = json!(forfeit.stack);
        game["forfeit"]["marks"] = marks_in(&forfeit.log);
    }
    for side in Side::BOTH {
        if let Some(runtime) = runtimes[side] {
            game["runtimes"][side.letter().to_string()] = json!(runtime);
        }
    }
    if !tags.is_empty() {
        game["tags"] = tags.iter().cloned().collect();
    }
    if !rulings.is_empty() {
        game["rulings"] = json!(rulings);
    }
    let cycle = sheet.end().and_then(|end| Some(end.as_board()?.remarks())).unwrap_or_default();
    if !cycle.is_empty() {
        game["cycle"] = json!(Remark::one_round(&cycle));
    }
    if !console.is_empty() {
        let lines = console.iter().map(|line| {
            json!({ "ms": line.ms, "player": line.side.letter(), "stream": line.stream, "state": line.activity, "text": line.text })
        });
        game["console"] = lines.collect();
    }
    game
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StandingLine {
    pub rank: usize,
    pub name: String,
    pub points: f64,
    pub played: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Its own, in all its games.
    pub moves: u64,
    pub decided_by: Option<TieBreak>,
    pub withdrawn: bool,
    /// Those of its losses that came of a fault, such as a crash.
    pub forfeits: u32,
}

impl StandingLine {
    pub fn new(standing: &Standing, name: &str) -> Self {
        let Standing { rank, points, tally, moves, forfeits, decided_by, has_withdrawn, .. } = *standing;
        let played = tally.played();
        let name = name.to_owned();
        StandingLine {
            rank,
            name,
            points,
            played,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.losses,
            moves,
            decided_by,
            withdrawn: has_withdrawn,
            forfeits,
        }
    }
}
