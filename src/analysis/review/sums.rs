//! One player's reviewed turns, summed over its games.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::sync::Arc;

use super::{Grade, Kind, Mistake, Phase, Review, position_before};
use crate::games::{Position, Reason, Side};
use crate::referee::Scoresheet;

pub const WORST_TURNS: usize = 10;

/// The turns in which the player had a choice, and what they gave away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PhaseSum {
    pub turns: u32,
    pub loss: f32,
}

impl PhaseSum {
    pub fn loss_per_turn(self) -> f32 {
        self.loss / self.turns.max(1) as f32
    }
}

/// Where a mistake was made, and how bad it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occurrence {
    pub game: i64,
    /// An index.
    pub turn: usize,
    pub grade: Grade,
    pub loss: f32,
}

impl Occurrence {
    fn worst_first(&self, other: &Occurrence) -> Ordering {
        let by_gravity = other.grade.cmp(&self.grade).then(other.loss.total_cmp(&self.loss));
        by_gravity.then((self.game, self.turn).cmp(&(other.game, other.turn)))
    }
}

#[derive(Clone, Debug)]
pub struct Recurring {
    pub kind: Kind,
    pub loss: f32,
    /// The worst first.
    pub occurrences: Vec<Occurrence>,
}

#[derive(Clone)]
pub struct WorstTurn {
    pub at: Occurrence,
    pub opponent: String,
    pub mistake: Mistake,
    pub before: Arc<dyn Position>,
}

#[derive(Clone, Default)]
pub struct ReviewSums {
    pub games: u32,
    /// In the order of [`Phase`].
    pub by_phase: [PhaseSum; 3],
    /// The costliest first.
    pub recurring: Vec<Recurring>,
    pub worst: Vec<WorstTurn>,
}

/// The one thing that a player should mend first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weakness {
    /// Half of its losses or more are forfeits, and `count` of them for this reason.
    Forfeits {
        reason: Reason,
        count: u32,
        losses: u32,
    },
    Mistakes {
        kind: Kind,
        count: u32,
        games: u32,
    },
    NoneFound {
        games: u32,
    },
    NotReviewed,
}

impl ReviewSums {
    /// Counts a game in which the player had `side`.
    pub fn add(&mut self, game: i64, sheet: &Scoresheet, side: Side, review: &Review) -> anyhow::Result<()> {
        self.games += 1;
        for (turn, reviewed) in review.turns.iter().enumerate().filter(|(_, turn)| turn.side == side) {
            let Some(loss) = reviewed.loss else { continue };
            let phase = &mut self.by_phase[reviewed.phase as usize];
            phase.turns += 1;
            phase.loss += loss;
            let Some(mistake) = &reviewed.mistake else { continue };
            let at = Occurrence { game, turn, grade: mistake.grade, loss };
            self.count(mistake.cause.kind(), at);
            if self.worst.get(WORST_TURNS - 1).is_none_or(|least| at.worst_first(&least.at).is_lt()) {
                let before = position_before(sheet, turn)?.into();
                self.rank(WorstTurn { at, opponent: sheet.names[!side].clone(), mistake: mistake.clone(), before });
            }
        }
        self.recurring.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        Ok(())
    }

    /// A program may make one mistake in the same position in game after game, and that gets one place.
    fn rank(&mut self, turn: WorstTurn) {
        self.worst.push(turn);
        self.worst.sort_by(|one, other| one.at.worst_first(&other.at));
        let mut seen = HashSet::new();
        self.worst.retain(|turn| seen.insert((turn.before.text(), turn.mistake.played.actions.first().cloned())));
        self.worst.truncate(WORST_TURNS);
    }

    fn count(&mut self, kind: Kind, at: Occurrence) {
        let Some(known) = self.recurring.iter_mut().find(|known| known.kind == kind) else {
            return self.recurring.push(Recurring { kind, loss: at.loss, occurrences: vec![at] });
        };
        known.loss += at.loss;
        let place = known.occurrences.partition_point(|worse| worse.worst_first(&at).is_le());
        known.occurrences.insert(place, at);
    }

    pub fn phase(&self, phase: Phase) -> PhaseSum {
        self.by_phase[phase as usize]
    }

    /// `losses` counts all of the player's lost games by their reason, the most common first.
    pub fn weakness(&self, losses: &[(Reason, u32)]) -> Weakness {
        let lost: u32 = losses.iter().map(|(_, count)| count).sum();
        let mut forfeits = losses.iter().filter(|(reason, _)| reason.is_forfeit());
        let forfeited: u32 = forfeits.clone().map(|(_, count)| count).sum();
        match (forfeits.next().filter(|_| 2 * forfeited >= lost), self.recurring.first()) {
            (Some(&(reason, count)), _) => Weakness::Forfeits { reason, count, losses: lost },
            (None, Some(Recurring { kind, occurrences, .. })) => {
                Weakness::Mistakes { kind: *kind, count: occurrences.len() as u32, games: self.games }
            }
            (None, None) if self.games == 0 => Weakness::NotReviewed,
            (None, None) => Weakness::NoneFound { games: self.games },
        }
    }
}
