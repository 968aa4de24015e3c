//! Whoever says how a position stands: the built-in search, or a player that gives scores.

mod alkkagi;
mod built_in;
mod consultant;
mod endless;
mod opponent;
mod player;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::advantage::Advantage;
use crate::games::{Position, Side};
use crate::league::Entrant;
use crate::players::Waiter;
use crate::referee::{Explanation, Interruption, Scoresheet, Turn};
use alkkagi as shots;
use built_in::BuiltIn;
pub use opponent::SearchingPlayer;
use player::PlayerJudge;

/// As reviews and games store it. People read [`judge_title`].
pub const BUILT_IN_NAME: &str = "Built-in search";
/// The most that [`Judge::analyse`] gives.
const MOST_LINES: usize = 20;

/// A judge's name, with that of the built-in one in the current language.
pub fn judge_title(name: &str) -> &str {
    if name == BUILT_IN_NAME { say!("judging-built-in") } else { name }
}

/// This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// A win is counted from the position where the line begins.
    pub advantage: Option<Advantage>,
    /// Canonical and legal.
    pub actions: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion {
    /// The best first. A finished game has one line without actions.
    pub lines: Vec<Line>,
    pub depth: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Quick,
    Deep,
}

/// `position` came after `turns` turns of `sheet`, which may have more.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub sheet: &'a Scoresheet,
    pub turns: usize,
    pub position: &'a dyn Position,
}

/// The player that judges has forfeited.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoMove(pub Explanation);

/// An error is a [`NoMove`], an [`Interruption`], or an action that is not legal.
pub struct Judge {
    built_in: BuiltIn,
    player: Option<PlayerJudge>,
}

impl Line {
    /// As many of `actions` as are legal from `position`, which may be in any notation.
    fn checked(position: &dyn Position, advantage: Option<Advantage>, actions: &[impl AsRef<str>]) -> Line {
        let mut position = position.duplicate();
        let play = |action: &str| position.ending().is_none().then(|| position.play(action).ok())?;
        Line {
            advantage,
            actions: actions.iter().map(AsRef::as_ref).map_while(play).map(|played| played.action).collect(),
        }
    }

    /// Each action as people read it, with the side that makes it.
    pub fn labels(&self, position: &dyn Position, notation: Option<&str>) -> Vec<(Side, String)> {
        let mut position = position.duplicate();
        let label = |action: &String| {
            let labelled = (position.side_to_move(), position.label(action, notation));
            position.play(action).ok().map(|_| labelled)
        };
        self.actions.iter().map_while(label).collect()
    }
}

impl Opinion {
    fn of_finished(position: &dyn Position) -> Option<Opinion> {
        let advantage = Some(Advantage::of_result(position.ending()?.result));
        Some(Opinion { lines: vec![Line { advantage, actions: Vec::new() }], depth: None })
    }

    pub fn best(&self) -> Option<&str> {
        self.lines.first()?.actions.first().map(String::as_str)
    }
}

impl Question<'_> {
    /// The game up to the position, without what the players logged.
    fn sheet_so_far(self) -> Scoresheet {
        let Scoresheet { game, setup, names, turns, time } = self.sheet;
        let bare = |turn: &Turn| Turn { log: Vec::new(), thought: None, ..turn.clone() };
        let turns = turns.iter().take(self.turns).map(bare).collect();
        Scoresheet { game: *game, setup: setup.clone(), names: names.clone(), turns, time: *time }
    }
}

impl Judge {
    pub fn built_in() -> Judge {
        Judge { built_in: BuiltIn::default(), player: None }
    }

    /// It gets `ms` for a quick look, and four times that for a deep one.
    pub fn player(entrant: Entrant, ms: u64) -> Judge {
        Judge { built_in: BuiltIn::default(), player: Some(PlayerJudge::new(entrant, ms)) }
    }

    pub fn name(&self) -> &str {
        self.player.as_ref().map_or(BUILT_IN_NAME, PlayerJudge::name)
    }

    pub fn is_built_in(&self) -> bool {
        self.player.is_none()
    }

    /// Whether more time gives a better analysis. A bot is asked once.
    pub fn gains_by_time(&self) -> bool {
        self.player.as_ref().is_none_or(|player| player.entrant.program.engine().is_some())
    }

    /// With one line.
    pub fn opinion(&mut self, question: Question<'_>, effort: Effort, waiter: &Waiter) -> anyhow::Result<Opinion> {
        if let Some(opinion) = Opinion::of_finished(question.position) {
            return Ok(opinion);
        }
        let asked = self.player.as_mut().map(|player| player.opinion(question, player.ms_for(effort), waiter));
        let Some(mut opinion) = asked.transpose()?.flatten() else {
            return self.built_in.opinion(question, effort, waiter);
        };
        for line in &mut opinion.lines {
            self.built_in.complete(line, question, effort, waiter)?;
        }
        Ok(opinion)
    }

    /// Of playing this action there, weighed as far as [`Judge::opinion`] weighs the best. The line begins with it.
    pub fn weigh(
        &mut self,
        question: Question<'_>,
        action: &str,
        effort: Effort,
        waiter: &Waiter,
    ) -> anyhow::Result<Line> {
        let action = question.position.duplicate().play(action)?.action;
        let mut line = match &mut self.player {
            Some(player) => player.weigh(question, &action, player.ms_for(effort), waiter)?,
            None => Line { advantage: None, actions: vec![action] },
        };
        self.built_in.complete(&mut line, question, effort, waiter)?;
        Ok(line)
    }

    /// Reports ever better opinions, until it is cancelled or has nothing more to find.
    pub fn analyse(
        &mut self,
        question: Question<'_>,
        lines: usize,
        waiter: &Waiter,
        report: &mut dyn FnMut(Opinion),
    ) -> anyhow::Result<()> {
        let lines = lines.clamp(1, MOST_LINES);
        if let Some(opinion) = Opinion::of_finished(question.position) {
            report(opinion);
            return Ok(());
        }
        let outcome = match &mut self.player {
            Some(player) => endless::analyse(player, &mut self.built_in, question, lines, waiter, report),
            None => built_in::analyse(question.position, lines, None, waiter, report),
        };
        if waiter.is_cancelled() { Ok(()) } else { outcome }
    }
}

fn go_on(waiter: &Waiter) -> Result<(), Interruption> {
    if waiter.is_cancelled() { Err(Interruption::Cancelled) } else { Ok(()) }
}

/// At once and without a search worth the name, for live bars and graphs: the stones' lead, or a short built-in look.
pub fn glance(position: &dyn Position) -> Advantage {
    let ended = position.ending().map(|ending| Advantage::of_result(ending.result));
    ended.or_else(|| shots::lead(position)).or_else(|| built_in::glance(position)).unwrap_or(Advantage::Score(0.0))
}
