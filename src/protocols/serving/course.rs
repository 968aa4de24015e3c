use std::sync::Arc;

use super::Refusal;
use crate::games::{Game, PlayerKind, Position, Setup, Side, Variant};

/// The game as a front end has told it. The front end is the referee, so play may go on where our rules would stop.
#[derive(Clone)]
pub struct Course {
    pub game: &'static dyn Game,
    pub variant: Variant,
    pub rules: &'static str,
    /// The start, then the position after each move.
    positions: Vec<Arc<dyn Position>>,
    moves: Vec<String>,
}

/// The fields of a FEN.
const SIDE_FIELD: usize = 1;
const EN_PASSANT_FIELD: usize = 3;

fn with_field(fen: &str, index: usize, value: &str) -> String {
    let fields = fen.split(' ').enumerate().map(|(place, field)| if place == index { value } else { field });
    fields.collect::<Vec<_>>().join(" ")
}

impl Course {
    pub fn new(game: &'static dyn Game, rules: &'static str, fen: Option<&str>) -> Result<Course, Refusal> {
        let setup = Setup { position: fen.map(Into::into), rules: Some(rules.into()), ..Setup::default() };
        Course::from_setup(game, &setup)
    }

    pub(super) fn from_setup(game: &'static dyn Game, setup: &Setup) -> Result<Course, Refusal> {
        let rules = game.rule_set(setup.rules.as_deref()).map_err(|error| error.0)?;
        let position = game.start(setup).map_err(|error| error.0)?;
        let board = position
            .as_board()
            .filter(|_| game.abilities().takes(PlayerKind::Engine))
            .ok_or_else(|| format!("no engine protocol plays {}", game.title()))?;
        Ok(Course { game, variant: board.variant(), rules, positions: vec![position.into()], moves: Vec::new() })
    }

    /// The same rules from another start.
    pub(super) fn set_up(&self, fen: &str) -> Result<Course, Refusal> {
        Course::new(self.game, self.rules, Some(fen))
    }

    /// This position under each rule set that engines know by a name of its own, beginning with the present one.
    pub(super) fn variants(&self) -> Vec<Course> {
        let mut found = vec![self.clone()];
        let fen = self.position().text();
        for other in self.game.rule_sets().iter().filter_map(|rules| Course::new(self.game, rules, Some(&fen)).ok()) {
            if found.iter().all(|known| known.variant != other.variant) {
                found.push(other);
            }
        }
        found
    }

    pub fn position(&self) -> &dyn Position {
        &*self.positions[self.moves.len()]
    }

    pub fn side_to_move(&self) -> Side {
        self.position().side_to_move()
    }

    /// The start, and the moves from it.
    pub fn history(&self) -> (&dyn Position, &[String]) {
        (&*self.positions[0], &self.moves)
    }

    pub(super) fn legal_moves(&self) -> Vec<String> {
        self.position().legal_actions().unwrap_or_default()
    }

    /// Returns the move's canonical form.
    pub fn play(&mut self, text: &str) -> Result<String, Refusal> {
        let mut next = self.position().duplicate();
        let action = next.play(text).map_err(|error| error.to_string())?.action;
        self.moves.push(action.clone());
        self.positions.push(next.into());
        Ok(action)
    }

    /// The canonical form of a legal move.
    pub fn read(&self, text: &str) -> Result<String, Refusal> {
        Ok(self.position().duplicate().play(text).map_err(|error| error.to_string())?.action)
    }

    /// As much of a line as is legal, in canonical form.
    pub fn read_line(&self, line: &str) -> Vec<String> {
        let mut position = self.position().duplicate();
        line.split_whitespace().map_while(|text| position.play(text).ok()).map(|played| played.action).collect()
    }

    pub(super) fn take_back(&mut self, count: usize) -> Result<(), Refusal> {
        let kept = self.moves.len().checked_sub(count).ok_or("there is no move to take back")?;
        self.moves.truncate(kept);
        self.positions.truncate(kept + 1);
        Ok(())
    }

    /// Starts anew from this position, unless it is that side's turn already.
    pub(super) fn give_turn_to(&mut self, side: Side) -> Result<(), Refusal> {
        if side != self.side_to_move() {
            let fen = with_field(&self.position().text(), SIDE_FIELD, side_letter(side));
            *self = self.set_up(&with_field(&fen, EN_PASSANT_FIELD, "-"))?;
        }
        Ok(())
    }
}

pub(super) fn side_letter(side: Side) -> &'static str {
    if side == Side::First { "w" } else { "b" }
}
