//! The `state` that a bot sees, and `arena.simulate` on it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::History;
use super::{Diagram, Piece, Square};
use crate::games::{BoardPosition, IllegalAction, Position, Setup, Side, to_json_text};
use crate::system::language::Language;

/// The game since its last irreversible move, which is all that repetition depends on.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Recent {
    start: Option<String>,
    /// How many of the last `moves` lead from `start` to `position`.
    plies: usize,
    rules: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    settings: BTreeMap<String, u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown<'a> {
    position: String,
    board: Vec<Vec<Option<char>>>,
    turn: usize,
    moves: Vec<&'a str>,
    legal_moves: Vec<String>,
    banned_moves: Vec<String>,
    in_check: bool,
    recent: Recent,
    #[serde(flatten)]
    facts: serde_json::Map<String, serde_json::Value>,
    /// Only `arena.simulate` has the key; its value is null while the game goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Option<&'static str>>,
}

#[derive(Deserialize)]
struct Given<'a> {
    position: String,
    #[serde(default, borrow)]
    moves: Vec<&'a str>,
    #[serde(default)]
    recent: Recent,
}

fn show<'a, D: Diagram>(history: &History<D>, moves: Vec<&'a str>) -> Shown<'a> {
    let (files, ranks) = history.now.size();
    let row = |rank| (0..files).map(|file| history.now.piece_at(Square { file, rank }).map(Piece::letter)).collect();
    let earlier = history.earlier();
    let Setup { position: start, rules, settings, .. } = earlier.first().unwrap_or(&history.now).to_setup();
    Shown {
        position: history.text(),
        board: (0..ranks).rev().map(row).collect(),
        turn: moves.len(),
        moves,
        legal_moves: history.legal_actions().unwrap_or_default(),
        banned_moves: history.banned_moves(),
        in_check: history.checked_square().is_some(),
        recent: Recent { start, plies: earlier.len(), rules, settings },
        facts: history.now.bot_facts(),
        result: None,
    }
}

pub fn write<D: Diagram>(history: &History<D>) -> String {
    to_json_text(&show(history, history.moves()))
}

impl Given<'_> {
    fn start_at<D: Diagram>(&self, fen: &str) -> Result<History<D>, IllegalAction> {
        let Recent { rules, settings, .. } = &self.recent;
        let setup =
            Setup { position: Some(fen.into()), rules: rules.clone(), settings: settings.clone(), ..Setup::default() };
        // A bot reads the error, and a verdict may store it.
        let diagram = Language::english().speak(|| D::from_setup(&setup));
        diagram.map(History::new).map_err(|error| IllegalAction::ImpossibleState(error.0))
    }

    /// `None` if the recent moves do not lead to `position`, as when a bot has set up a position of its own.
    fn replay<D: Diagram>(&self) -> Option<History<D>> {
        let mut history = self.start_at(self.recent.start.as_ref()?).ok()?;
        for action in &self.moves[self.moves.len().checked_sub(self.recent.plies)?..] {
            history.play(action).ok()?;
        }
        (history.text() == self.position).then_some(history)
    }
}

pub fn simulate<D: Diagram>(caller: Side, state: &str, action: &str) -> Result<String, IllegalAction> {
    let given: Given<'_> =
        serde_json::from_str(state).map_err(|error| IllegalAction::UnreadableState(error.to_string()))?;
    let mut history: History<D> = given.replay().map_or_else(|| given.start_at(&given.position), Ok)?;
    let played = history.play(action)?;
    let mut moves = given.moves;
    moves.push(&played.action);
    let mut shown = show(&history, moves);
    let result = history.ending().map(|ending| ending.result.seen_by(caller));
    if result.is_some() {
        shown.legal_moves.clear();
        shown.banned_moves.clear();
    }
    Ok(to_json_text(&Shown { result: Some(result), ..shown }))
}
