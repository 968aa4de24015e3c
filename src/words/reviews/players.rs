//! Why a player loses, in words.

use std::cmp::Ordering;

use crate::analysis::review::openings::Beginning;
use crate::analysis::review::sums::Weakness;
use crate::analysis::review::{Kind, Phase, Unit};
use crate::games::Reason;

impl Phase {
    pub fn title(self) -> &'static str {
        match self {
            Phase::Opening => say!("weakness-phase-opening"),
            Phase::Middle => say!("weakness-phase-middle"),
            Phase::End => say!("weakness-phase-end"),
        }
    }
}

impl Unit {
    /// Of one turn.
    pub fn amount(self, loss: f32) -> String {
        match self {
            Unit::ExpectedResult => say!("weakness-percent", percent = format!("{:.0}", 100.0 * loss)),
            Unit::Stones if loss == 1.0 => say!("weakness-one-stone").into(),
            Unit::Stones => say!("weakness-stones", loss = format!("{loss:.0}")),
        }
    }

    pub fn mean(self, loss: f32) -> String {
        match self {
            Unit::ExpectedResult => say!("weakness-percent-a-move", percent = format!("{:.1}", 100.0 * loss)),
            Unit::Stones => say!("weakness-stones-a-shot", loss = format!("{loss:.2}")),
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Unit::ExpectedResult => say!("weakness-chances-given-away"),
            Unit::Stones => say!("weakness-stones-given-away"),
        }
    }
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Kind::AllowsWin => say!("weakness-kind-allows-win"),
            Kind::MissedWin => say!("weakness-kind-missed-win"),
            Kind::LosesMaterial => say!("weakness-kind-loses-material"),
            Kind::MissedMaterial => say!("weakness-kind-missed-material"),
            Kind::AllowsDraw => say!("weakness-kind-allows-draw"),
            Kind::LosesLead => say!("weakness-kind-loses-lead"),
            Kind::Worsens => say!("weakness-kind-worsens"),
            Kind::OwnStoneOut => say!("weakness-kind-own-stone-out"),
            Kind::MissedDouble => say!("weakness-kind-missed-double"),
            Kind::MissedStone => say!("weakness-kind-missed-stone"),
            Kind::LeftExposed => say!("weakness-kind-left-exposed"),
        }
    }
}

impl Beginning {
    pub fn title_in(&self, notation: Option<&str>) -> String {
        match self {
            Beginning::Named(name) => name.in_notation(notation).into(),
            Beginning::Position { number, .. } => say!("weakness-start-position", number),
            Beginning::Lead(Ordering::Greater) => say!("weakness-ahead").into(),
            Beginning::Lead(Ordering::Equal) => say!("weakness-level").into(),
            Beginning::Lead(Ordering::Less) => say!("weakness-behind").into(),
        }
    }
}

impl Weakness {
    pub fn sentence(self, name: &str) -> String {
        match self {
            Weakness::Forfeits { reason, .. } => match reason {
                Reason::Timeout => say!("weakness-timeout", name),
                Reason::IllegalMove => say!("weakness-illegal-moves", name),
                Reason::Crash => say!("weakness-crashes", name),
                Reason::FalseClaim => say!("weakness-false-claims", name),
                _ => say!("weakness-limits", name),
            },
            Weakness::Mistakes { kind, .. } => match kind {
                Kind::AllowsWin => say!("weakness-allows-win", name),
                Kind::MissedWin => say!("weakness-missed-win", name),
                Kind::LosesMaterial => say!("weakness-loses-material", name),
                Kind::MissedMaterial => say!("weakness-missed-material", name),
                Kind::AllowsDraw => say!("weakness-allows-draw", name),
                Kind::LosesLead => say!("weakness-loses-lead", name),
                Kind::Worsens => say!("weakness-worsens", name),
                Kind::OwnStoneOut => say!("weakness-own-stone-out", name),
                Kind::MissedDouble => say!("weakness-missed-double", name),
                Kind::MissedStone => say!("weakness-missed-stone", name),
                Kind::LeftExposed => say!("weakness-left-exposed", name),
            },
            Weakness::NoneFound { .. } => say!("weakness-none-found", name),
            Weakness::NotReviewed => say!("weakness-not-reviewed", name),
        }
    }

    /// What the sentence rests on.
    pub fn evidence(self) -> String {
        match self {
            Weakness::Forfeits { losses: 1, .. } => say!("weakness-only-loss").into(),
            Weakness::Forfeits { count, losses, .. } => say!("weakness-losses", count, losses),
            Weakness::Mistakes { count: 1, games: 1, .. } => say!("weakness-once-in-one").into(),
            Weakness::Mistakes { count: 1, games, .. } => say!("weakness-once", games),
            Weakness::Mistakes { count, games: 1, .. } => say!("weakness-often-in-one", count),
            Weakness::Mistakes { count, games, .. } => say!("weakness-often", count, games),
            Weakness::NoneFound { games: 1 } => say!("weakness-one-reviewed").into(),
            Weakness::NoneFound { games } => say!("weakness-reviewed", games),
            Weakness::NotReviewed => say!("weakness-what-a-review-is").into(),
        }
    }
}
