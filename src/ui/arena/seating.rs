//! Sitting down to a game in the Arena, and getting up from it.

use super::Arena;
use super::browsing::Browsing;
use super::side_panel::Page;
use super::sitting::Sitting;
use crate::desk::Plan;
use crate::desk::casual::{Lineup, Stakes};
use crate::games::Side;
use crate::players::Program;
use crate::store::LeagueId;
use crate::store::casual::UnfinishedId;
use crate::ui::Command;
use crate::ui::backend::CommandSender;

impl Arena {
    pub fn sit(&mut self, plan: Plan<Program>, command_sender: &CommandSender) -> anyhow::Result<()> {
        let is_new = plan.is_new;
        self.begin_sitting(plan.into(), is_new, command_sender)
    }

    /// A game that is stored is never a branch of another.
    pub fn take_seat(&mut self, lineup: Lineup, command_sender: &CommandSender) -> anyhow::Result<()> {
        let is_new = lineup.stakes != Stakes::None;
        self.begin_sitting(lineup, is_new, command_sender)
    }

    fn begin_sitting(&mut self, lineup: Lineup, is_new: bool, command_sender: &CommandSender) -> anyhow::Result<()> {
        let (sitting, replay) = Sitting::begin(lineup, command_sender)?;
        let from = replay.turns();
        let replaced = self.sitting.as_ref().filter(|earlier| earlier.game.stored_as().is_none());
        match (&mut self.shown, replaced) {
            // A game that is taken back or reseated is not one to come back to.
            (Some((shown, _)), Some(earlier)) if !is_new => {
                if earlier.lineup().stakes != Stakes::None && earlier.lineup().taken_back(&shown.sheet.turns).is_some()
                {
                    command_sender.send(Command::Inform(say!("arena-left-game-kept").into()));
                }
                *shown = replay;
            }
            (Some(_), None) if !is_new => self.enter_branch(replay, from),
            _ => self.put_on(replay),
        }
        self.following = None;
        self.playback.at = from as f64;
        self.playback.playing = true;
        if let (Some((_, view)), Some(side)) = (&mut self.shown, sitting.lineup().lone_person()) {
            view.face(side);
        }
        match sitting.lineup().stakes {
            Stakes::League(_) => self.side_panel.page = Page::League,
            // An analysis that was left on would give hints that nobody has asked for.
            Stakes::Casual(_) if self.side_panel.page == Page::Analysis => self.side_panel.page = Page::Review,
            Stakes::Casual(_) | Stakes::None => {}
        }
        self.sitting = Some(sitting);
        Ok(())
    }

    /// After the replay has taken in the new turns.
    pub(super) fn keep_up_sitting(&mut self) {
        let (Some(sitting), Some((replay, _))) = (&mut self.sitting, &mut self.shown) else { return };
        sitting.hint.keep_up(replay);
        // Looking at earlier turns stops no clock.
        if self.playback.is_at_end(replay) || !self.playback.playing {
            sitting.game.note_shown();
        }
        if let Some(id) = sitting.game.stored_as().filter(|&id| id != replay.id && replay.verdict.is_some()) {
            replay.id = id;
            self.browsing = Some(Browsing::of_game(id));
        }
    }

    /// Shows this game if it is being played here, also behind a branch. Returns whether it is.
    pub fn returns_to(&mut self, id: UnfinishedId) -> bool {
        let plays_it = |sitting: &Sitting| {
            !sitting.game.has_ended() && sitting.lineup().stakes.ticket().is_some_and(|ticket| ticket.id == id)
        };
        if self.trunk.as_ref().and_then(|trunk| trunk.2.as_ref()).is_some_and(plays_it) {
            self.leave_branch();
        }
        self.sitting.as_ref().is_some_and(plays_it)
    }

    pub fn resign(&self, side: Side) {
        self.sitting.iter().for_each(|sitting| sitting.game.resign(side));
    }

    /// Returns the league, if the game was one's.
    pub fn leave_seat(&mut self) -> Option<LeagueId> {
        let sitting = self.sitting.take()?;
        self.shown = None;
        self.trunk = None;
        self.browsing = None;
        matches!(sitting.lineup().stakes, Stakes::League(_)).then(|| sitting.lineup().id.league())
    }
}
