//! Grades, mistakes and a player's weaknesses in words.

mod alkkagi;
mod board;
mod players;

use crate::analysis::alkkagi::account::Account;
use crate::analysis::review::{self, Attempt, Grade, Mistake};
use crate::games::Position;

impl Grade {
    pub fn title(self) -> &'static str {
        match self {
            Grade::Inaccuracy => say!("grade-inaccuracy"),
            Grade::Mistake => say!("grade-mistake"),
            Grade::Blunder => say!("grade-blunder"),
        }
    }

    pub fn mark(self) -> &'static str {
        match self {
            Grade::Inaccuracy => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        }
    }
}

impl Attempt {
    pub fn sentence(self) -> &'static str {
        match self {
            Attempt::Best => say!("grade-try-best"),
            Attempt::Good => say!("grade-try-good"),
            Attempt::StillAMistake => say!("grade-try-mistake"),
            Attempt::SameAsPlayed => say!("grade-try-same"),
        }
    }
}

impl Mistake {
    /// What went wrong and what was better. `before` is the position in which the mistake was made.
    pub fn sentence(&self, before: &dyn Position, notation: Option<&str>) -> String {
        let played = self.played.actions.first().map_or("", String::as_str);
        if let Some(board) = review::stones_of(before)
            && let Some(account) = Account::of(board, played, Some(self))
        {
            return account.sentence(board);
        }
        let better = self.better.actions.first().map_or("", String::as_str);
        let mut after = before.duplicate();
        let reply = after.play(played).ok().and(self.played.actions.get(1)).map(|reply| after.label(reply, notation));
        board::sentence(self.cause, &before.label(played, notation), reply.as_deref(), &before.label(better, notation))
    }
}
