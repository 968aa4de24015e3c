//! What people call the things that files and commands name by a keyword.

use crate::competition::{Format, Standing, TieBreak};
use crate::games::Reason;
use crate::players::strength::Strength;

impl Reason {
    /// In lower case, to stand inside a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Reason::Wipeout => "no stones left",
            Reason::TurnLimit => "turn limit",
            Reason::Checkmate => "checkmate",
            Reason::Stalemate => "stalemate",
            Reason::NoMoves => "no move left",
            Reason::Repetition => "repetition",
            Reason::PerpetualCheck => "endless check",
            Reason::PerpetualChase => "endless chase",
            Reason::NoProgress => "no progress",
            Reason::InsufficientMaterial => "too few pieces",
            Reason::Five => "five in a row",
            Reason::ForbiddenMove => "forbidden move",
            Reason::BoardFull => "full board",
            Reason::Resignation => "resigned",
            Reason::Agreement => "draw agreed",
            Reason::Adjudication => "stopped early",
            Reason::Arbiter => "arbiter's ruling",
            Reason::Timeout => "out of time",
            Reason::IllegalMove => "illegal move",
            Reason::Crash => "crash",
            Reason::FalseClaim => "false claim",
            Reason::Restriction => "broke a limit",
            Reason::Recorded => "as recorded",
        }
    }
}

impl Format {
    pub fn title(self) -> &'static str {
        match self {
            Format::RoundRobin => "Round robin",
            Format::Gauntlet => "Gauntlet",
            Format::Pyramid => "Pyramid",
            Format::Swiss => "Swiss",
            Format::Knockout => "Knockout",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Format::RoundRobin => "Everyone plays everyone.",
            Format::Gauntlet => "The first player plays all the others.",
            Format::Pyramid => "Everyone plays everyone, and the first players finish their games first.",
            Format::Swiss => "In each round, players with about the same points meet.",
            Format::Knockout => "The loser of each match is out.",
        }
    }
}

impl TieBreak {
    /// In lower case, to follow "by".
    pub fn title(self) -> &'static str {
        match self {
            TieBreak::HeadToHead => "games with each other",
            TieBreak::Wins => "most wins",
            TieBreak::FewestMoves => "fewest moves",
            TieBreak::PointsAsSecond => "points as second player",
            TieBreak::Buchholz => "opponents' points",
            TieBreak::SonnebornBerger => "beaten opponents' points",
        }
    }
}

impl Standing {
    /// Such as "by fewest moves: 212".
    pub fn explanation(&self) -> Option<String> {
        if self.has_withdrawn {
            return Some("withdrawn".into());
        }
        self.decided_by.map(|tie_break| match tie_break {
            TieBreak::FewestMoves => format!("by {}: {}", tie_break.title(), self.moves),
            _ => format!("by {}", tie_break.title()),
        })
    }
}

/// The title of a game's rule set, and a line that explains it.
pub fn rule_set(game: &str, name: &str) -> Option<(&'static str, &'static str)> {
    Some(match (game, name) {
        ("xiangqi", "asian") => ("Asian rules", "Endless check and endless chase both lose."),
        ("xiangqi", "ucci-league") => ("UCCI league rules", "Endless check loses, but chasing is allowed."),
        ("chess", "standard") => ("Standard", "The usual rules, from the usual start."),
        ("chess", "chess960") => ("Chess960", "The pieces on the back rank start in a shuffled order."),
        ("gomoku", "freestyle") => ("Freestyle", "Five or more in a row win."),
        ("gomoku", "standard") => ("Standard", "Exactly five in a row win. Six or more win nothing."),
        ("gomoku", "renju") => ("Renju", "Black needs exactly five, and some of Black's moves are forbidden."),
        ("gomoku", "caro") => ("Caro", "Five in a row win, unless both ends are blocked. Six always win."),
        ("gomoku", "caro-exact") => ("Caro, exactly five", "Exactly five in a row win, unless both ends are blocked."),
        _ => return None,
    })
}

impl Strength {
    pub fn title(self) -> &'static str {
        match self {
            Strength::Beginner => "Beginner",
            Strength::Easy => "Easy",
            Strength::Medium => "Medium",
            Strength::Full => "Full strength",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Strength::Beginner => "Your opponent makes many mistakes. Good for your first games.",
            Strength::Easy => "Your opponent makes a mistake every few moves.",
            Strength::Medium => "Your opponent plays well, but makes a mistake now and then.",
            Strength::Full => "Your opponent plays as well as it can.",
        }
    }
}

impl TieBreak {
    pub fn description(self) -> &'static str {
        match self {
            TieBreak::HeadToHead => "The points from the games between the tied players.",
            TieBreak::Wins => "The player with more wins goes first.",
            TieBreak::FewestMoves => "The player who needed fewer moves in all goes first.",
            TieBreak::PointsAsSecond => "The points from the games in which the opponent began.",
            TieBreak::Buchholz => "The sum of all opponents' points, also called Buchholz.",
            TieBreak::SonnebornBerger => "Their points in full for a win and by half for a draw (Sonneborn-Berger).",
        }
    }
}
