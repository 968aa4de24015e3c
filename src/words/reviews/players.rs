//! Why a player loses, in words.

use std::cmp::Ordering;

use crate::analysis::review::openings::Beginning;
use crate::analysis::review::sums::Weakness;
use crate::analysis::review::{Kind, Phase, Unit};
use crate::games::Reason;

impl Phase {
    pub fn title(self) -> &'static str {
        match self {
            Phase::Opening => "Opening",
            Phase::Middle => "Middle game",
            Phase::End => "Endgame",
        }
    }
}

impl Unit {
    /// Of one turn.
    pub fn amount(self, loss: f32) -> String {
        match self {
            Unit::ExpectedResult => format!("{:.0}%", 100.0 * loss),
            Unit::Stones if loss == 1.0 => "1 stone".into(),
            Unit::Stones => format!("{loss:.0} stones"),
        }
    }

    pub fn mean(self, loss: f32) -> String {
        match self {
            Unit::ExpectedResult => format!("{:.1}% a move", 100.0 * loss),
            Unit::Stones => format!("{loss:.2} stones a shot"),
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Unit::ExpectedResult => "Winning chances given away",
            Unit::Stones => "Stones given away",
        }
    }
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Kind::AllowsWin => "Allows a forced win",
            Kind::MissedWin => "Misses a win",
            Kind::LosesMaterial => "Loses material",
            Kind::MissedMaterial => "Misses winning material",
            Kind::AllowsDraw => "Draws a better game",
            Kind::LosesLead => "Gives up the lead",
            Kind::Worsens => "Makes its position worse",
            Kind::OwnStoneOut => "Own stone out",
            Kind::MissedDouble => "Missed double",
            Kind::MissedStone => "Missed stone",
            Kind::LeftExposed => "Left exposed",
        }
    }
}

impl Beginning {
    pub fn title_in(&self, notation: Option<&str>) -> String {
        match self {
            Beginning::Named(name) => name.in_notation(notation).into(),
            Beginning::Position { number, .. } => format!("Start position {number}"),
            Beginning::Lead(Ordering::Greater) => "Ahead after two shots".into(),
            Beginning::Lead(Ordering::Equal) => "Level after two shots".into(),
            Beginning::Lead(Ordering::Less) => "Behind after two shots".into(),
        }
    }
}

impl Weakness {
    pub fn sentence(self, name: &str) -> String {
        match self {
            Weakness::Forfeits { reason, .. } => match reason {
                Reason::Timeout => format!("{name} loses most by running out of time."),
                Reason::IllegalMove => format!("{name} loses most by making illegal moves."),
                Reason::Crash => format!("{name} loses most by crashing."),
                Reason::FalseClaim => format!("{name} loses most by claiming results that are not true."),
                _ => format!("{name} loses most by breaking the limits for programs."),
            },
            Weakness::Mistakes { kind, .. } => match kind {
                Kind::AllowsWin => format!("{name} loses most by overlooking threats that end the game."),
                Kind::MissedWin => format!("{name} loses most by missing its own wins."),
                Kind::LosesMaterial => format!("{name} loses most by giving pieces away."),
                Kind::MissedMaterial => format!("{name} loses most by missing pieces that it could win."),
                Kind::AllowsDraw => format!("{name} loses most by drawing games in which it stands better."),
                Kind::LosesLead => format!("{name} loses most by letting its lead slip."),
                Kind::Worsens => format!("{name} loses most by moves that make its position worse."),
                Kind::OwnStoneOut => format!("{name} loses most by shooting its own stones off the board."),
                Kind::MissedDouble => format!("{name} loses most by missing shots that take two stones or more."),
                Kind::MissedStone => format!("{name} loses most by missing stones that it could take."),
                Kind::LeftExposed => format!("{name} loses most by leaving its stones open to the next shot."),
            },
            Weakness::NoneFound { .. } => format!("The judge has found no mistake by {name}."),
            Weakness::NotReviewed => format!("No game of {name} has been reviewed yet."),
        }
    }

    /// What the sentence rests on.
    pub fn evidence(self) -> String {
        match self {
            Weakness::Forfeits { losses: 1, .. } => "Its only loss came that way.".into(),
            Weakness::Forfeits { count, losses, .. } => format!("{count} of its {losses} losses came that way."),
            Weakness::Mistakes { count: 1, games: 1, .. } => "That happened once in the one reviewed game.".into(),
            Weakness::Mistakes { count: 1, games, .. } => format!("That happened once in {games} reviewed games."),
            Weakness::Mistakes { count, games: 1, .. } => {
                format!("That happened {count} times in the one reviewed game.")
            }
            Weakness::Mistakes { count, games, .. } => {
                format!("That happened {count} times in {games} reviewed games.")
            }
            Weakness::NoneFound { games: 1 } => "One game has been reviewed.".into(),
            Weakness::NoneFound { games } => format!("{games} games have been reviewed."),
            Weakness::NotReviewed => "A review compares each of its turns with the best one.".into(),
        }
    }
}
