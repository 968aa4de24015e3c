use std::fmt::{Display, Formatter, Result};

use crate::games::xiangqi::{Attack, Cause, Excuse, LesserChase, RemarkedAttack, Role, Weight, Xiangqi};
use crate::games::{Game, Side};

fn name(side: Side) -> &'static str {
    Xiangqi.side_name(side)
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Checkmated(side) => write!(out, "{} is checkmated", name(*side)),
            Self::NoLegalMove(side) => write!(out, "{} has no legal move", name(*side)),
            Self::NothingCrossesRiver => write!(out, "neither side has a piece that can cross the river"),
            Self::PerpetualCheck(side) => write!(out, "{} gave perpetual check", name(*side)),
            Self::BothChecked => write!(out, "both sides gave perpetual check"),
            Self::PerpetualChase { chaser, victim, outranks } => {
                write!(out, "{} perpetually chased the {victim}{}", name(*chaser), outranks.map_or("", despite))
            }
            Self::BothChased => write!(out, "both sides chased perpetually"),
            Self::Notation => {
                write!(out, "a move is written like h2e2, with files a to i and ranks 0 to 9, or like C2.5 or 炮二平五")
            }
            Self::EmptySquare(square) => write!(out, "there is no piece on {square}"),
            Self::OpponentsPiece { role, square, owner } => write!(out, "the {role} on {square} is {}'s", name(*owner)),
            Self::OutOfReach { role, square } => write!(out, "the {role} on {square} cannot move there"),
            Self::GeneralsFace => write!(out, "it leaves the generals facing each other"),
            Self::LeavesCheck => write!(out, "it leaves the general in check"),
            Self::SeveralFit(role) => write!(out, "more than one {role} can move so"),
            Self::NoneFits(role) => write!(out, "no such {role} can move so"),
            Self::GivesCheck { role: Some(role), square } => write!(out, "the {role} on {square} attacks the general"),
            Self::GivesCheck { role: None, square } => write!(out, "the piece on {square} attacks the general"),
            Self::Attacks { attacks, excuse } => {
                let attacks: Vec<String> = attacks.iter().map(ToString::to_string).collect();
                write!(out, "{}{}", attacks.join("; "), excuse.map_or("", excused))
            }
            Self::AttacksNothing => write!(out, "it attacks nothing anew"),
        }
    }
}

fn despite(chase: LesserChase) -> &'static str {
    match chase {
        LesserChase::ByPinnedChariot => " that its horse pins, which outranks that chariot's own chase",
        LesserChase::OnlyUndermining => ", which outranks a chase that only takes protection away",
    }
}

fn excused(excuse: Excuse) -> &'static str {
    match excuse {
        Excuse::TargetStays => "; it does not get away, so it is not chased",
        Excuse::StoodBefore => "; but that attack stood before the move",
    }
}

impl Display for RemarkedAttack {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Attack { capture, attacker, target, weight } = self.attack;
        write!(out, "the {attacker} on {} attacks the {target} on {}", capture.from, capture.to)?;
        match weight {
            Weight::Unprotected => write!(out, ", which is unprotected"),
            Weight::FalselyProtected(role) => write!(out, ", which the {role} cannot legally protect"),
            Weight::Outvalued => write!(out, "; against a {attacker}, a chariot never counts as protected"),
            Weight::Offer => write!(out, ", which can take it first"),
            Weight::Protected(role) => write!(out, ", but the {target} is protected by the {role}"),
            Weight::Privileged => write!(out, ", but a {attacker} may chase"),
            Weight::HomeSoldier => write!(out, ", but that has not crossed the river"),
            Weight::IllegalCapture => write!(out, ", but may not take it, since that would expose its general"),
        }?;
        out.write_str(if self.is_undermined { " now" } else { "" })
    }
}

impl Display for Role {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::General => write!(out, "general"),
            Self::Advisor => write!(out, "advisor"),
            Self::Elephant => write!(out, "elephant"),
            Self::Horse => write!(out, "horse"),
            Self::Chariot => write!(out, "chariot"),
            Self::Cannon => write!(out, "cannon"),
            Self::Soldier => write!(out, "soldier"),
        }
    }
}
