//! Whether one attack is a threat in the sense of the Asian rules, and if not, why.

use super::board::{Board, FILES, Move, Piece, Point, RANKS, Role};
use crate::games::Side;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    Unprotected,
    /// Its protector may not recapture.
    FalselyProtected(Role),
    /// A chariot, by a horse or a cannon.
    Outvalued,
    /// The target is of the same kind, and can take first.
    Offer,
    Protected(Role),
    /// The attacker is a general or a soldier.
    Privileged,
    HomeSoldier,
    IllegalCapture,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Attack {
    /// The capture that is threatened.
    pub capture: Move,
    pub attacker: Role,
    pub target: Role,
    pub weight: Weight,
}

impl Attack {
    pub fn is_threat(&self) -> bool {
        matches!(self.weight, Weight::Unprotected | Weight::FalselyProtected(_) | Weight::Outvalued)
    }
}

impl Board {
    /// What `side` could take if it were to move and checks did not matter, with the general among it.
    pub fn captures(&self, side: Side) -> Vec<Move> {
        let mut captures = Vec::new();
        for from in (0..RANKS).flat_map(|rank| (0..FILES).map(move |file| Point { file, rank })) {
            if let Some(piece) = self[from].filter(|piece| piece.side == side) {
                self.visit_targets(from, piece, |to| captures.extend(self[to].map(|_| Move { from, to })));
            }
        }
        captures
    }

    /// The pieces that attack the general of `side`.
    pub fn checking_pieces(&self, side: Side) -> Vec<Point> {
        let checks = self.captures(!side).into_iter().filter(|capture| capture.to == self.generals[side]);
        checks.map(|check| check.from).chain(self.generals_face().then_some(self.generals[!side])).collect()
    }

    /// A check that stands already is left aside: answering it takes no threat away, and makes none.
    fn after_if_safe(&self, side: Side, capture: Move) -> Option<Board> {
        let next = Board { turn: side, ..*self }.after(capture);
        let is_old = || next.checking_pieces(side).iter().all(|checker| self.checking_pieces(side).contains(checker));
        (!next.is_in_check(side) || (capture.from != self.generals[side] && is_old())).then_some(next)
    }

    /// All attacks of `side` but those on the general.
    pub fn attacks(&self, side: Side) -> Vec<Attack> {
        let attack = |capture: Move| {
            let attacker = self[capture.from]?;
            let target = self[capture.to].filter(|piece| piece.role != Role::General)?;
            Some(Attack {
                capture,
                attacker: attacker.role,
                target: target.role,
                weight: self.weigh(capture, attacker, target),
            })
        };
        self.captures(side).into_iter().filter_map(attack).collect()
    }

    fn weigh(&self, capture: Move, attacker: Piece, target: Piece) -> Weight {
        if matches!(attacker.role, Role::General | Role::Soldier) {
            return Weight::Privileged;
        }
        if target.role == Role::Soldier && capture.to.is_in_half_of(target.side) {
            return Weight::HomeSoldier;
        }
        let Some(next) = self.after_if_safe(attacker.side, capture) else { return Weight::IllegalCapture };
        let reverse = Move { from: capture.to, to: capture.from };
        if attacker.role == target.role
            && self.captures(target.side).contains(&reverse)
            && self.after_if_safe(target.side, reverse).is_some()
        {
            return Weight::Offer;
        }
        if target.role == Role::Chariot && matches!(attacker.role, Role::Horse | Role::Cannon) {
            return Weight::Outvalued;
        }
        let recaptures: Vec<Move> =
            next.captures(target.side).into_iter().filter(|step| step.to == capture.to).collect();
        let role = |step: &Move| next[step.from].map(|piece| piece.role);
        let legal = recaptures.iter().find(|&&step| !next.after(step).is_in_check(target.side));
        let seeming = || recaptures.first().and_then(role).map_or(Weight::Unprotected, Weight::FalselyProtected);
        legal.and_then(role).map_or_else(seeming, Weight::Protected)
    }

    /// Whether the piece on `point` is a chariot that stands on the leg of a horse which would otherwise give check.
    pub fn is_chariot_pinned_by_horse(&self, point: Point) -> bool {
        let Some(Piece { side, role: Role::Chariot }) = self[point] else { return false };
        let mut without = *self;
        without.grid[point.rank as usize][point.file as usize] = None;
        let is_horse = |checker: &Point| self[*checker].is_some_and(|piece| piece.role == Role::Horse);
        without
            .checking_pieces(side)
            .iter()
            .any(|checker| is_horse(checker) && !self.checking_pieces(side).contains(checker))
    }
}
