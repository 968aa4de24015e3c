//! All that a game with a person begins from.

use crate::analysis::ask;
use crate::games::{Game, PerSide, Side};
use crate::league::{Settings, Terms};
use crate::players::{Limits, TimeControl};
use crate::referee::{Conditions, Scoresheet, Turn};
use crate::store::GameId;
use crate::store::casual::{Arrangement, Participant, Ticket};

/// Where a game is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stakes {
    /// Nowhere: it is a branch of another game.
    None,
    Casual(Ticket),
    League(Ticket),
}

impl Stakes {
    pub fn ticket(self) -> Option<Ticket> {
        match self {
            Stakes::None => None,
            Stakes::Casual(ticket) | Stakes::League(ticket) => Some(ticket),
        }
    }

    /// Take-backs, hints and analysis.
    pub fn allows_help(self) -> bool {
        !matches!(self, Stakes::League(_))
    }
}

#[derive(Clone)]
pub struct Lineup {
    /// The league's game that this is, or the stored game that it branches from, or else 0.
    pub id: GameId,
    pub conditions: Conditions,
    pub names: PerSide<String>,
    /// The turns to play on from.
    pub turns: Vec<Turn>,
    pub arrangement: Arrangement,
    pub stakes: Stakes,
}

fn limits(game: &'static dyn Game, arrangement: &Arrangement, side: Side) -> Limits {
    let plain = Limits { time: arrangement.clock.unwrap_or(TimeControl::Unlimited), ..Limits::default() };
    match &arrangement.participants[side] {
        Participant::Person => plain,
        Participant::Search(strength) => Limits { depth: strength.depth(), ..plain },
        Participant::Program { program, depth, .. } => {
            let timed = match arrangement.clock {
                None => ask::limits(game, program, arrangement.move_ms),
                time => Terms { time, ..Terms::default() }.limits(&Settings::new("", game), program),
            };
            Limits { depth: *depth, ..timed }
        }
    }
}

impl Lineup {
    /// Outside any league.
    pub fn new(id: GameId, sheet: Scoresheet, arrangement: Arrangement, stakes: Stakes) -> Lineup {
        let Scoresheet { game, setup, names, turns, .. } = sheet;
        let mut conditions = Conditions::new(game, setup, PerSide::from_fn(|side| limits(game, &arrangement, side)));
        conditions.adjudication.needs_mating_material = arrangement.clock.is_some();
        Lineup { id, conditions, names, turns, arrangement, stakes }
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.arrangement.participants[side] == Participant::Person
    }

    /// The side of the person, unless there are two or none.
    pub fn lone_person(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_person(side) && !self.is_person(!side))
    }

    pub fn is_timed_person(&self, side: Side) -> bool {
        self.is_person(side) && self.conditions.limits[side].time != TimeControl::Unlimited
    }

    /// Only people and engines are told of an offer.
    pub fn can_agree_draw(&self) -> bool {
        self.arrangement.participants.0.iter().all(|participant| match participant {
            Participant::Person => true,
            Participant::Search(_) => false,
            Participant::Program { program, .. } => program.engine().is_some(),
        })
    }

    /// The index of the last of these turns that a person chose.
    pub fn last_turn_of_person(&self, turns: &[Turn]) -> Option<usize> {
        turns.iter().rposition(|turn| self.is_person(turn.side) && !turn.book)
    }

    /// The same game, up to a person's last move among `turns`.
    pub fn taken_back(&self, turns: &[Turn]) -> Option<Lineup> {
        Some(Lineup { turns: turns[..self.last_turn_of_person(turns)?].to_vec(), ..self.clone() })
    }

    pub(super) fn sheet(&self) -> Scoresheet {
        let Conditions { game, setup, limits, .. } = &self.conditions;
        let time = Some(PerSide(limits.0.map(|limits| limits.time)));
        Scoresheet { game: *game, setup: setup.clone(), names: self.names.clone(), turns: self.turns.clone(), time }
    }
}
