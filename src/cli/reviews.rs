//! What the reviews of all games print alike.

use serde_json::{Value, json};

use crate::analysis::review::{Grade, Review, TurnReview};
use crate::games::{Game, Position, Side};
use crate::referee::{Record, Scoresheet};

pub struct ReviewedTurn<'a> {
    pub game: &'static dyn Game,
    /// From 1.
    pub number: usize,
    pub before: Box<dyn Position>,
    pub after: Box<dyn Position>,
    pub action: &'a str,
    pub review: &'a TurnReview,
    pub notation: Option<&'a str>,
}

/// How a game prints its review, where a table of moves would not do.
pub struct OwnReview {
    pub print_turns: fn(&[ReviewedTurn<'_>]) -> anyhow::Result<()>,
    pub amend_turn_json: fn(&ReviewedTurn<'_>, &mut Value) -> anyhow::Result<()>,
}

/// What a game adds to the report on a player.
pub trait OwnProfile {
    fn add(&mut self, record: &Record, side: Side);

    fn amend_json(&self, document: &mut Value);

    fn text(&self) -> String;
}

pub fn turns_of<'a>(
    sheet: &'a Scoresheet,
    review: &'a Review,
    notation: Option<&'a str>,
) -> anyhow::Result<Vec<ReviewedTurn<'a>>> {
    let mut position = sheet.start()?;
    let mut turns = Vec::new();
    for (number, (turn, review)) in (1..).zip(sheet.turns.iter().zip(&review.turns)) {
        let before = position.duplicate();
        position.replay(&turn.action, turn.effect.as_deref())?;
        let after = position.duplicate();
        turns.push(ReviewedTurn { game: sheet.game, number, before, after, action: &turn.action, review, notation });
    }
    Ok(turns)
}

/// Without the digits that widening to 64 bits would add.
pub fn number_json(number: f32) -> Value {
    json!((f64::from(number) * 1e6).round() / 1e6)
}

impl ReviewedTurn<'_> {
    fn grade(&self) -> Option<Grade> {
        self.review.mistake.as_ref().map(|mistake| mistake.grade)
    }

    pub fn grade_word(&self) -> String {
        self.grade().map(|grade| grade.title().to_lowercase()).unwrap_or_default()
    }

    pub fn sentence(&self) -> Option<String> {
        self.review.mistake.as_ref().map(|mistake| mistake.sentence(&*self.before, self.notation))
    }

    pub fn to_json(&self) -> Value {
        let TurnReview { side, mistake, best, loss, phase, .. } = self.review;
        json!({
            "turn": self.number, "side": side, "played": self.action, "best": best, "phase": phase,
            "loss": loss.map(number_json), "grade": self.grade(), "blunder": self.grade() == Some(Grade::Blunder),
            "cause": mistake.as_ref().map(|mistake| mistake.cause.kind()), "sentence": self.sentence(),
        })
    }
}
