//! Who is to blame for a cycle of moves. The worse side loses, and equals draw.

use super::board::Board;
use super::cause::{Cause, LesserChase};
use super::cycle::{self, Victim};
use crate::games::{BoardCause, Ending, PerSide, Reason, Side};

#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleSet {
    Asian,
    /// Chases are allowed.
    UcciLeague,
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

    /// The boards from the first of those occurrences to `now`. `earlier` runs back in time from the one before `now`.
    pub fn cycle<'a>(self, now: &'a Board, earlier: impl Iterator<Item = &'a Board> + Clone) -> Option<Vec<&'a Board>> {
        let mut returns = earlier.clone().enumerate().filter(|(_, board)| *board == now);
        let (first, _) = returns.nth(self.occurrences as usize - 2)?;
        let mut boards: Vec<&Board> = std::iter::once(now).chain(earlier.take(first + 1)).collect();
        boards.reverse();
        Some(boards)
    }

    pub fn judge<'a>(self, now: &'a Board, earlier: impl Iterator<Item = &'a Board> + Clone) -> Option<Ending> {
        let boards = self.cycle(now, earlier)?;
        let always_checks =
            |side: Side| boards.iter().filter(|board| board.turn != side).all(|board| board.is_in_check(!side));
        let checker = |side: Side| Ending::win(!side, Reason::PerpetualCheck, Cause::PerpetualCheck(side));
        Some(match Side::BOTH.map(always_checks) {
            [true, true] => Ending::draw(Reason::Repetition, Cause::BothChecked),
            [true, false] => checker(Side::First),
            [false, true] => checker(Side::Second),
            _ => self.judge_chases(&boards).unwrap_or_else(|| {
                Ending::draw(Reason::Repetition, BoardCause::Repetition { times: self.occurrences })
            }),
        })
    }

    fn judge_chases(self, boards: &[&Board]) -> Option<Ending> {
        let steps = (self.rules == RuleSet::Asian).then(|| cycle::steps(boards))?;
        let victims = PerSide::from_fn(|side| cycle::victim_of(side, &steps));
        let outranks = |victim: &Victim, other: &Victim| {
            victim.is_pinned_chariot
                && other.by_pinned_chariot
                && !(other.is_pinned_chariot && victim.by_pinned_chariot)
        };
        let loses = |side: Side| {
            let victim = victims[side].as_ref()?;
            let despite = match &victims[!side] {
                None => None,
                Some(other) if outranks(victim, other) => Some(LesserChase::ByPinnedChariot),
                Some(other) if other.is_only_undermined && !victim.is_only_undermined && !outranks(other, victim) => {
                    Some(LesserChase::OnlyUndermining)
                }
                Some(_) => return None,
            };
            let cause = Cause::PerpetualChase { chaser: side, victim: victim.role, outranks: despite };
            Some(Ending::win(!side, Reason::PerpetualChase, cause))
        };
        let both =
            || victims.0.iter().all(Option::is_some).then(|| Ending::draw(Reason::Repetition, Cause::BothChased));
        Side::BOTH.into_iter().find_map(loses).or_else(both)
    }
}
