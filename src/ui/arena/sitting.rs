//! The window's side of a game that it plays itself: whose move it is, and what a person answers.

use std::sync::Arc;

use anyhow::Context as _;

use super::Replay;
use super::hint::Hint;
use crate::desk::FriendlyGame;
use crate::desk::casual::{CasualError, Lineup, Stakes};
use crate::games::Side;
use crate::players::Reply;
use crate::runner::{LiveGame, NoResult};
use crate::ui::backend::CommandSender;
use crate::ui::people::commands::PeopleCommand;
use crate::ui::{Command, background};

pub struct Sitting {
    pub game: FriendlyGame,
    /// Goes with the person's next move.
    pub offers_draw: bool,
    pub hint: Hint,
    /// The one that the replay follows.
    live: Arc<LiveGame>,
    /// After how many turns the last reply was given, so that none is given twice.
    answered: Option<usize>,
}

impl Sitting {
    pub fn begin(lineup: Lineup, command_sender: &CommandSender) -> anyhow::Result<(Sitting, Replay)> {
        let context = command_sender.context.clone();
        let home = command_sender.home.clone();
        let command_sender = command_sender.clone();
        let stakes = lineup.stakes;
        let league = lineup.id.league();
        let on_end = move |outcome| match outcome {
            Ok(()) if matches!(stakes, Stakes::League(_)) => {
                command_sender.send(Command::People(PeopleCommand::PlayOn(league)))
            }
            // A take-back also takes the game from its earlier sitting.
            Ok(()) | Err(CasualError::Table(NoResult::Cancelled) | CasualError::TakenElsewhere) => {
                command_sender.context.request_repaint()
            }
            Err(CasualError::Table(NoResult::Panicked(panic))) => background::report(&command_sender.context, panic),
            Err(why) => command_sender.send(Command::Complain(say!("arena-game-stopped", why))),
        };
        let game = FriendlyGame::begin(lineup, home, move || context.request_repaint(), on_end);
        let live = game.live().context(say!("arena-game-not-begun"))?;
        let mut replay = Replay::of_live(live.clone())?;
        if !stakes.allows_help() {
            replay.forbid_help();
        }
        Ok((Sitting { game, offers_draw: false, hint: Hint::default(), live, answered: None }, replay))
    }

    pub fn lineup(&self) -> &Lineup {
        self.game.lineup()
    }

    /// Follows the game if it has gone on after a fault of the arena's.
    pub fn rejoin(&mut self, replay: &mut Replay) {
        if let Some(live) = self.game.live().filter(|live| !Arc::ptr_eq(live, &self.live)) {
            self.live = live.clone();
            replay.go_on_as(live);
        }
    }

    pub fn has_person(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.lineup().is_person(side))
    }

    /// Whether the referee is waiting for a person, at the end of `replay`.
    pub fn awaits_person(&self, replay: &Replay) -> bool {
        let now = replay.position(replay.turns());
        let is_due = replay.is_live() && now.ending().is_none() && self.answered != Some(replay.turns());
        is_due && self.lineup().is_person(now.side_to_move())
    }

    pub fn reply(&mut self, replay: &Replay, reply: Reply) {
        self.game.reply(replay.position(replay.turns()).side_to_move(), reply);
        self.answered = Some(replay.turns());
        self.offers_draw = false;
    }
}
