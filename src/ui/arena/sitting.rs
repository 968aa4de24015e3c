//! The window's side of a game outside any league: whose move it is, and what a person answers.

use std::sync::Arc;

use anyhow::Context as _;

use super::Replay;
use crate::desk::{FriendlyGame, Plan};
use crate::games::Side;
use crate::players::{Program, Reply};
use crate::runner::{LiveGame, NoResult};
use crate::ui::backend::CommandSender;
use crate::ui::{Command, background};

pub struct Sitting {
    pub plan: Plan<Program>,
    /// Goes with the person's next move.
    pub offers_draw: bool,
    game: FriendlyGame,
    /// The one that the replay follows.
    live: Arc<LiveGame>,
    /// After how many turns the last reply was given, so that none is given twice.
    answered: Option<usize>,
}

impl Sitting {
    pub fn begin(plan: Plan<Program>, command_sender: &CommandSender) -> anyhow::Result<(Sitting, Replay)> {
        let context = command_sender.context.clone();
        let command_sender = command_sender.clone();
        let on_end = move |outcome| match outcome {
            Ok(()) | Err(NoResult::Cancelled) => command_sender.context.request_repaint(),
            Err(NoResult::Faults(why)) => {
                command_sender.send(Command::Complain(format!("The game has stopped: {why}")))
            }
            Err(NoResult::Panicked(panic)) => background::report(&command_sender.context, panic),
        };
        let game = FriendlyGame::begin(plan.clone(), move || context.request_repaint(), on_end);
        let live = game.live().context("the game could not begin")?;
        let replay = Replay::of_live(live.clone())?;
        Ok((Sitting { plan, offers_draw: false, game, live, answered: None }, replay))
    }

    /// Follows the game if it has gone on after a fault of the arena's.
    pub fn rejoin(&mut self, replay: &mut Replay) {
        if let Some(live) = self.game.live().filter(|live| !Arc::ptr_eq(live, &self.live)) {
            self.live = live.clone();
            replay.go_on_as(live);
        }
    }

    pub fn is_person(&self, side: Side) -> bool {
        self.plan.seats[side].is_none()
    }

    /// Only people and engines are told of an offer.
    pub fn can_agree_draw(&self) -> bool {
        self.plan.seats.0.iter().flatten().all(|program| program.engine().is_some())
    }

    /// Whether the referee is waiting for a person, at the end of `replay`.
    pub fn awaits_person(&self, replay: &Replay) -> bool {
        let now = replay.position(replay.turns());
        let is_due = replay.is_live() && now.ending().is_none() && self.answered != Some(replay.turns());
        is_due && self.is_person(now.side_to_move())
    }

    pub fn reply(&mut self, replay: &Replay, reply: Reply) {
        self.game.reply(replay.position(replay.turns()).side_to_move(), reply);
        self.answered = Some(replay.turns());
        self.offers_draw = false;
    }

    /// The same game, up to a person's last move.
    pub fn taken_back(&self, replay: &Replay) -> Option<Plan<Program>> {
        let kept = replay.sheet.turns.iter().rposition(|turn| self.is_person(turn.side))?;
        Some(Plan { sheet: replay.sheet_after(kept), is_new: false, ..self.plan.clone() })
    }
}
