use std::time::Duration;

use super::Course;
use crate::games::PerSide;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TimeLeft {
    pub remaining: Duration,
    pub increment: Duration,
    pub moves_to_go: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Allowance {
    Clocks(PerSide<TimeLeft>),
    PerMove(Duration),
    #[default]
    Unlimited,
}

/// A question for the player.
#[derive(Clone)]
pub struct Search {
    pub course: Course,
    pub time: Allowance,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub banned: Vec<String>,
    pub draw_offered: bool,
    /// Whether the move will be played, so that the reply to it is worth pondering.
    pub is_for_play: bool,
}

impl Search {
    pub(super) fn new(course: &Course, banned: Vec<String>) -> Search {
        let course = course.clone();
        let time = Allowance::Unlimited;
        Search { course, time, depth: None, nodes: None, banned, draw_offered: false, is_for_play: true }
    }

    /// For a protocol that has no bans: the rules supply them, unless they would leave no move.
    pub(super) fn with_own_bans(course: &Course) -> Search {
        let banned = course.position().as_board().map(|board| board.banned_moves()).unwrap_or_default();
        let search = Search::new(course, banned);
        if search.any_move().is_some() { search } else { Search::new(course, Vec::new()) }
    }

    pub(super) fn any_move(&self) -> Option<String> {
        self.course.legal_moves().into_iter().find(|action| !self.banned.contains(action))
    }
}

/// How a search ended. Moves are canonical and legal.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move {
        action: String,
        expected_reply: Option<String>,
        offers_draw: bool,
    },
    AcceptDraw,
    /// With the move that the player was considering, for protocols in which nobody can resign.
    Resign(Option<String>),
    Fault(String),
}
