//! Leaving the game on show for a line of one's own, and coming back. The game itself is never changed.

use super::{Arena, Replay};
use crate::players::Reply;
use crate::referee::Turn;
use crate::ui::views::Intent;

impl Arena {
    pub(in crate::ui) fn obey(&mut self, intent: Intent) -> anyhow::Result<()> {
        let Some((replay, _)) = &self.shown else { return Ok(()) };
        let moment = self.playback.moment(replay);
        let reached = moment.reached();
        match (intent, self.sitting.as_mut().filter(|_| replay.is_live())) {
            (Intent::Seek(at), _) => self.playback.seek(at, replay),
            (Intent::Play(action), Some(sitting)) if moment.person_to_move => {
                // A slip of the hand must not forfeit the game.
                let action = moment.position().duplicate().play(&action)?.action;
                sitting.reply(replay, Reply::Action { action, offers_draw: sitting.offers_draw });
            }
            (Intent::Play(_), Some(_)) => anyhow::bail!(say!("arena-not-your-move")),
            _ if replay.forbids_help() => anyhow::bail!(say!("arena-no-tries-in-league")),
            (Intent::Play(action), None) if self.study.knows(replay) => self.play_variation(reached, &action)?,
            (Intent::Play(action), None) => self.enter_branch(replay.branch(reached, &action)?, reached),
            (Intent::Line { from, actions, shown }, _) => {
                let mut line = replay.cut(from)?;
                let mut position = line.position(from).duplicate();
                let play = |action: &String| Ok(Turn::new(position.side_to_move(), position.play(action)?));
                line.extend(actions.iter().map(play).collect::<anyhow::Result<_>>()?)?;
                self.enter_branch(line, from + shown);
                self.playback.playing = false;
            }
            (Intent::SetPosition { position, side }, _) => self.enter_branch(replay.edited(position, side)?, 0),
        }
        Ok(())
    }

    /// Shows `branch` from this turn on. A branch of a branch still leads back to the game.
    pub(super) fn enter_branch(&mut self, branch: Replay, from: usize) {
        let Some((replay, _)) = &mut self.shown else { return };
        let left = (std::mem::replace(replay, branch), self.playback.at, self.sitting.take());
        self.trunk.get_or_insert(left);
        self.following = None;
        self.playback.seek(from as f64, replay);
        self.playback.playing = !self.playback.has_seen_all(replay);
    }

    pub(super) fn leave_branch(&mut self) {
        if let (Some((replay, _)), Some((trunk, at, sitting))) = (&mut self.shown, self.trunk.take()) {
            *replay = trunk;
            self.sitting = sitting;
            self.playback.seek(at, replay);
        }
    }
}
