//! What people call the things that files and commands name by a keyword.

use std::fmt::{Display, Formatter, Result};

use crate::competition::knockout::Way;
use crate::competition::{Format, Standing, TieBreak};
use crate::games::Reason;
use crate::players::strength::Strength;

impl Reason {
    /// In lower case, to stand inside a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Reason::Wipeout => say!("reason-wipeout"),
            Reason::TurnLimit => say!("reason-turn-limit"),
            Reason::Checkmate => say!("reason-checkmate"),
            Reason::Stalemate => say!("reason-stalemate"),
            Reason::NoMoves => say!("reason-no-moves"),
            Reason::Repetition => say!("reason-repetition"),
            Reason::PerpetualCheck => say!("reason-perpetual-check"),
            Reason::PerpetualChase => say!("reason-perpetual-chase"),
            Reason::NoProgress => say!("reason-no-progress"),
            Reason::InsufficientMaterial => say!("reason-insufficient-material"),
            Reason::Five => say!("reason-five"),
            Reason::ForbiddenMove => say!("reason-forbidden-move"),
            Reason::BoardFull => say!("reason-board-full"),
            Reason::Resignation => say!("reason-resignation"),
            Reason::Agreement => say!("reason-agreement"),
            Reason::Adjudication => say!("reason-adjudication"),
            Reason::Arbiter => say!("reason-arbiter"),
            Reason::Timeout => say!("reason-timeout"),
            Reason::IllegalMove => say!("reason-illegal-move"),
            Reason::Crash => say!("reason-crash"),
            Reason::FalseClaim => say!("reason-false-claim"),
            Reason::Restriction => say!("reason-restriction"),
            Reason::Recorded => say!("reason-recorded"),
        }
    }
}

impl Format {
    pub fn title(self) -> &'static str {
        match self {
            Format::RoundRobin => say!("name-round-robin"),
            Format::Gauntlet => say!("name-gauntlet"),
            Format::Pyramid => say!("name-pyramid"),
            Format::Swiss => say!("name-swiss"),
            Format::Knockout => say!("name-knockout"),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Format::RoundRobin => say!("name-round-robin-meaning"),
            Format::Gauntlet => say!("name-gauntlet-meaning"),
            Format::Pyramid => say!("name-pyramid-meaning"),
            Format::Swiss => say!("name-swiss-meaning"),
            Format::Knockout => say!("name-knockout-meaning"),
        }
    }
}

impl TieBreak {
    /// In lower case, to follow "by".
    pub fn title(self) -> &'static str {
        match self {
            TieBreak::HeadToHead => say!("name-head-to-head"),
            TieBreak::Wins => say!("name-most-wins"),
            TieBreak::FewestMoves => say!("name-fewest-moves"),
            TieBreak::PointsAsSecond => say!("name-points-as-second"),
            TieBreak::Buchholz => say!("name-buchholz"),
            TieBreak::SonnebornBerger => say!("name-sonneborn-berger"),
        }
    }
}

impl Standing {
    /// Such as "by fewest moves: 212".
    pub fn explanation(&self) -> Option<String> {
        if self.has_withdrawn {
            return Some(say!("name-place-withdrawn").into());
        }
        self.decided_by.map(|tie_break| match tie_break {
            TieBreak::FewestMoves => say!("name-place-by-moves", tie_break = tie_break.title(), moves = self.moves),
            _ => say!("name-place-by", tie_break = tie_break.title()),
        })
    }
}

impl Display for Way {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Way::Games => "",
            Way::TieBreak => say!("name-way-tie-break"),
            Way::Draw => say!("name-way-draw"),
            Way::Walkover => say!("name-way-walkover"),
            Way::Bye => say!("name-way-bye"),
            Way::Upheld => say!("name-way-upheld"),
        })
    }
}

/// The title of a game's rule set, and a line that explains it.
pub fn rule_set(game: &str, name: &str) -> Option<(&'static str, &'static str)> {
    Some(match (game, name) {
        ("xiangqi", "asian") => (say!("rules-asian"), say!("rules-asian-meaning")),
        ("xiangqi", "ucci-league") => (say!("rules-ucci-league"), say!("rules-ucci-league-meaning")),
        ("chess", "standard") => (say!("rules-standard"), say!("rules-usual-start-meaning")),
        ("chess", "chess960") => (say!("rules-shuffled"), say!("rules-shuffled-meaning")),
        ("gomoku", "freestyle") => (say!("rules-freestyle"), say!("rules-freestyle-meaning")),
        ("gomoku", "standard") => (say!("rules-standard"), say!("rules-exactly-five-meaning")),
        ("gomoku", "renju") => (say!("rules-renju"), say!("rules-renju-meaning")),
        ("gomoku", "caro") => (say!("rules-caro"), say!("rules-caro-meaning")),
        ("gomoku", "caro-exact") => (say!("rules-caro-exact"), say!("rules-caro-exact-meaning")),
        _ => return None,
    })
}

impl Strength {
    pub fn title(self) -> &'static str {
        match self {
            Strength::Beginner => say!("name-beginner"),
            Strength::Easy => say!("name-easy"),
            Strength::Medium => say!("name-medium"),
            Strength::Full => say!("name-full-strength"),
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Strength::Beginner => say!("name-beginner-meaning"),
            Strength::Easy => say!("name-easy-meaning"),
            Strength::Medium => say!("name-medium-meaning"),
            Strength::Full => say!("name-full-strength-meaning"),
        }
    }
}

impl TieBreak {
    pub fn description(self) -> &'static str {
        match self {
            TieBreak::HeadToHead => say!("name-head-to-head-meaning"),
            TieBreak::Wins => say!("name-most-wins-meaning"),
            TieBreak::FewestMoves => say!("name-fewest-moves-meaning"),
            TieBreak::PointsAsSecond => say!("name-points-as-second-meaning"),
            TieBreak::Buchholz => say!("name-buchholz-meaning"),
            TieBreak::SonnebornBerger => say!("name-sonneborn-berger-meaning"),
        }
    }
}
