//! Who is to blame for a cycle of moves. The worse side loses, and equals draw.

use std::cmp::Ordering;

use super::board::{Board, side_name};
use crate::games::{Ending, PerSide, Reason, Side};

#[derive(Clone, Copy, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleSet {
    UcciLeague,
}

/// What one side did throughout a cycle, from harmless to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Conduct {
    Allowed,
    PerpetualCheck,
}

impl RuleSet {
    /// `cycle` begins and ends with the same board.
    fn conduct(self, side: Side, cycle: &[&Board]) -> Conduct {
        let always_checks = cycle.iter().filter(|board| board.turn != side).all(|board| board.is_in_check(!side));
        match self {
            RuleSet::UcciLeague if always_checks => Conduct::PerpetualCheck,
            RuleSet::UcciLeague => Conduct::Allowed,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Repetition {
    pub rules: RuleSet,
    /// A cycle is judged when a position has stood this often.
    pub occurrences: u32,
}

impl Repetition {
    /// Whether a position could have stood often enough within so many moves: each return takes four.
    pub fn is_possible_in(self, plies: usize) -> bool {
        plies >= 4 * (self.occurrences as usize - 1)
    }

    /// `earlier` runs back in time from the board before `now`.
    pub fn judge<'a>(self, now: &'a Board, earlier: impl Iterator<Item = &'a Board> + Clone) -> Option<Ending> {
        let mut returns = earlier.clone().enumerate().filter(|(_, board)| *board == now);
        let (first, _) = returns.nth(self.occurrences as usize - 2)?;
        let mut cycle: Vec<&Board> = std::iter::once(now).chain(earlier.take(first + 1)).collect();
        cycle.reverse();
        let conduct = PerSide::from_fn(|side| self.rules.conduct(side, &cycle));
        let loser = match conduct[Side::First].cmp(&conduct[Side::Second]) {
            Ordering::Greater => Side::First,
            Ordering::Less => Side::Second,
            Ordering::Equal => {
                let cause = match conduct[Side::First] {
                    Conduct::Allowed => format!("the same position has stood {} times", self.occurrences),
                    Conduct::PerpetualCheck => "both sides gave perpetual check".into(),
                };
                return Some(Ending::draw(Reason::Repetition, cause));
            }
        };
        Some(Ending::win(!loser, Reason::PerpetualCheck, format!("{} gave perpetual check", side_name(loser))))
    }
}
