//! What each move of a cycle did, and whether they add up to a perpetual chase.

use super::attack::{Attack, Weight};
use super::board::{Board, FILES, Move, Point, RANKS, Role};
use super::cause::{Cause, Excuse, RemarkedAttack};
use crate::games::{Deed, Side};

/// One move of a cycle.
pub struct Step<'a> {
    pub played: Move,
    pub side: Side,
    after: &'a Board,
    is_check: bool,
    /// The attacks that it made, or made into threats, each with whether the answer ended it.
    new: Vec<(Attack, bool)>,
    /// Those of them that stood already, and whose target it only robbed of protection.
    undermined: Vec<Move>,
    /// A threat of the moved piece that stood before.
    kept: Option<Attack>,
}

/// A piece that one side chased with every move.
pub struct Victim {
    pub role: Role,
    /// Whether it is a chariot that a horse pins throughout.
    pub is_pinned_chariot: bool,
    /// Whether each threat came from such a chariot.
    pub by_pinned_chariot: bool,
    /// Whether it was under attack all along, and only robbed of its protection each time.
    pub is_only_undermined: bool,
}

fn carried(point: Point, by: Move) -> Point {
    if point == by.from { by.to } else { point }
}

fn carried_capture(capture: Move, by: Move) -> Move {
    Move { from: carried(capture.from, by), to: carried(capture.to, by) }
}

/// No move of a cycle captures, so it is the one piece that has left a point for another.
fn move_between(before: &Board, after: &Board) -> Option<Move> {
    let points = || (0..RANKS).flat_map(|rank| (0..FILES).map(move |file| Point { file, rank }));
    let gone = |old: &Board, new: &Board| points().find(|&point| old[point].is_some() && new[point].is_none());
    Some(Move { from: gone(before, after)?, to: gone(after, before)? })
}

/// `boards` begins and ends with the same one.
pub fn steps<'a>(boards: &[&'a Board]) -> Vec<Step<'a>> {
    let moves: Vec<Move> = boards.windows(2).filter_map(|pair| move_between(pair[0], pair[1])).collect();
    let step = |(index, &played): (usize, &Move)| {
        let before = boards[index];
        let after = boards[index + 1];
        let next = (index + 1) % moves.len();
        let side = before.turn;
        let answer = moves[next];
        let earlier = before.attacks(side);
        let later = boards[next + 1].attacks(side);
        let as_before =
            |attack: &Attack| earlier.iter().find(|old| carried_capture(old.capture, played) == attack.capture);
        let stood = |attack: &Attack| as_before(attack).is_some_and(|old| old.is_threat() || !attack.is_threat());
        let was_protected =
            |attack: &&Attack| as_before(attack).is_some_and(|old| matches!(old.weight, Weight::Protected(_)));
        let got_away = |attack: &Attack| {
            !later.iter().any(|still| still.is_threat() && still.capture == carried_capture(attack.capture, answer))
        };
        let (old, new): (Vec<Attack>, Vec<Attack>) = after.attacks(side).into_iter().partition(stood);
        let kept = old.into_iter().find(|attack| attack.is_threat() && attack.capture.from == played.to);
        let undermined = new.iter().filter(was_protected).map(|attack| attack.capture).collect();
        let new = new.into_iter().map(|attack| (attack, got_away(&attack))).collect();
        Step { played, side, after, is_check: after.is_in_check(!side), new, undermined, kept }
    };
    moves.iter().enumerate().map(step).collect()
}

impl Step<'_> {
    fn chases(&self) -> impl Iterator<Item = &Attack> {
        self.new
            .iter()
            .filter(|(attack, got_away)| attack.is_threat() && *got_away && !self.is_check)
            .map(|(attack, _)| attack)
    }

    /// With the reason, and the captures that it speaks of.
    pub fn deed(&self) -> (Deed, Cause, Vec<Move>) {
        let general = self.after.generals[!self.side];
        if let [checker, ..] = self.after.checking_pieces(!self.side)[..] {
            let role = self.after[checker].map(|piece| piece.role);
            return (
                Deed::Check,
                Cause::GivesCheck { role, square: checker },
                vec![Move { from: checker, to: general }],
            );
        }
        let of = |deed: Deed, attacks: Vec<&Attack>, excuse: Option<Excuse>| {
            let captures: Vec<Move> = attacks.iter().map(|attack| attack.capture).collect();
            let remarked =
                |&attack: &Attack| RemarkedAttack { attack, is_undermined: self.undermined.contains(&attack.capture) };
            let attacks = attacks.into_iter().map(remarked).collect();
            (!captures.is_empty()).then_some((deed, Cause::Attacks { attacks, excuse }, captures))
        };
        let new = |test: fn(&Attack) -> bool| {
            self.new.iter().map(|(attack, _)| attack).filter(|attack| test(attack)).collect()
        };
        of(Deed::Chase, self.chases().collect(), None)
            .or_else(|| of(Deed::Offer, new(|attack| attack.weight == Weight::Offer), None))
            .or_else(|| of(Deed::Idle, new(Attack::is_threat), Some(Excuse::TargetStays)))
            .or_else(|| of(Deed::Idle, self.kept.iter().collect(), Some(Excuse::StoodBefore)))
            .or_else(|| of(Deed::Idle, new(|_| true), None))
            .unwrap_or((Deed::Idle, Cause::AttacksNothing, Vec::new()))
    }
}

pub fn victim_of(side: Side, steps: &[Step<'_>]) -> Option<Victim> {
    let first = steps.iter().position(|step| step.side == side)?;
    let follow = |start: &Attack| {
        let mut point = start.capture.to;
        let mut victim =
            Victim { role: start.target, is_pinned_chariot: true, by_pinned_chariot: true, is_only_undermined: true };
        for step in &steps[first..] {
            point = carried(point, step.played);
            if step.side == side {
                let threats: Vec<Move> =
                    step.chases().map(|attack| attack.capture).filter(|capture| capture.to == point).collect();
                threats.first()?;
                victim.is_only_undermined &= threats.iter().all(|capture| step.undermined.contains(capture));
                victim.by_pinned_chariot &=
                    threats.iter().all(|capture| step.after.is_chariot_pinned_by_horse(capture.from));
                victim.is_pinned_chariot &= step.after.is_chariot_pinned_by_horse(point);
            }
        }
        Some(victim)
    };
    steps[first]
        .chases()
        .filter_map(follow)
        .max_by_key(|victim| (victim.is_pinned_chariot, !victim.is_only_undermined, !victim.by_pinned_chariot))
}
