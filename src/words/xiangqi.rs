use std::fmt::{Display, Formatter, Result};

use super::linked;
use crate::games::xiangqi::{Attack, Cause, Excuse, LesserChase, RemarkedAttack, Role, Weight, Xiangqi};
use crate::games::{Game, Side};

/// What chooses the variant of a message.
fn tag(side: Side) -> &'static str {
    Xiangqi.side_tag(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Checkmated(side) => out.write_str(&say!("xiangqi-checkmated", side = tag(*side))),
            Self::NoLegalMove(side) => out.write_str(&say!("xiangqi-no-legal-move", side = tag(*side))),
            Self::NothingCrossesRiver => out.write_str(say!("xiangqi-nothing-crosses-river")),
            Self::PerpetualCheck(side) => out.write_str(&say!("xiangqi-perpetual-check", side = tag(*side))),
            Self::BothChecked => out.write_str(say!("xiangqi-both-checked")),
            Self::PerpetualChase { chaser, victim, outranks } => {
                out.write_str(&perpetual_chase(*chaser, *victim, *outranks))
            }
            Self::BothChased => out.write_str(say!("xiangqi-both-chased")),
            Self::Notation => out.write_str(say!("xiangqi-notation")),
            Self::EmptySquare(square) => out.write_str(&say!("rules-empty-square", square)),
            Self::OpponentsPiece { role, square, owner } => {
                out.write_str(&say!("xiangqi-opponents-piece", role, square, side = tag(*owner)))
            }
            Self::OutOfReach { role, square } => out.write_str(&say!("xiangqi-out-of-reach", role, square)),
            Self::GeneralsFace => out.write_str(say!("xiangqi-generals-face")),
            Self::LeavesCheck => out.write_str(say!("xiangqi-leaves-check")),
            Self::SeveralFit(role) => out.write_str(&say!("xiangqi-several-fit", role)),
            Self::NoneFits(role) => out.write_str(&say!("xiangqi-none-fits", role)),
            Self::GivesCheck { role: Some(role), square } => out.write_str(&say!("xiangqi-gives-check", role, square)),
            Self::GivesCheck { role: None, square } => out.write_str(&say!("xiangqi-piece-gives-check", square)),
            Self::Attacks { attacks, excuse } => out.write_str(&all_attacks(attacks, *excuse)),
            Self::AttacksNothing => out.write_str(say!("xiangqi-attacks-nothing")),
        }
    }
}

fn perpetual_chase(chaser: Side, victim: Role, outranks: Option<LesserChase>) -> String {
    let chase = say!("xiangqi-perpetual-chase", side = tag(chaser), victim);
    match outranks {
        None => chase,
        Some(LesserChase::ByPinnedChariot) => say!("xiangqi-chase-outranks-pinned", chase),
        Some(LesserChase::OnlyUndermining) => say!("xiangqi-chase-outranks-undermining", chase),
    }
}

fn all_attacks(attacks: &[RemarkedAttack], excuse: Option<Excuse>) -> String {
    let attacks = linked(attacks, |others, last| say!("xiangqi-attacks-and", others, last));
    match excuse {
        None => attacks,
        Some(Excuse::TargetStays) => say!("xiangqi-attacks-target-stays", attacks),
        Some(Excuse::StoodBefore) => say!("xiangqi-attacks-stood-before", attacks),
    }
}

impl Display for RemarkedAttack {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Attack { capture, attacker, target, weight } = self.attack;
        let attack = say!("xiangqi-attack", attacker, from = capture.from, target, to = capture.to);
        let remark = match weight {
            Weight::Unprotected => say!("xiangqi-attack-unprotected", attack),
            Weight::FalselyProtected(guard) => say!("xiangqi-attack-falsely-protected", attack, guard),
            Weight::Outvalued => say!("xiangqi-attack-outvalued", attack, attacker),
            Weight::Offer => say!("xiangqi-attack-offer", attack),
            Weight::Protected(guard) => say!("xiangqi-attack-protected", attack, target, guard),
            Weight::Privileged => say!("xiangqi-attack-privileged", attack, attacker),
            Weight::HomeSoldier => say!("xiangqi-attack-home-soldier", attack),
            Weight::IllegalCapture => say!("xiangqi-attack-illegal-capture", attack),
        };
        out.write_str(&if self.is_undermined { say!("xiangqi-attack-undermined", remark) } else { remark })
    }
}
