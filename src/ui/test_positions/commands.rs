//! Carries out what the user asked of the test positions.

use eframe::egui::Context;

use super::Choice;
use crate::desk::test_positions::{self as desk, Scorecard, USUAL_VERSIONS, Wishes};
use crate::players::Waiter;
use crate::referee::Scoresheet;
use crate::store::test_positions::PositionId;
use crate::store::{BotId, Store};
use crate::ui::app::App;
use crate::ui::{Command, background};
use crate::words::test_positions as words;

pub enum PositionsCommand {
    /// The position after so many turns of the game.
    Keep {
        bot: BotId,
        game: Box<Scoresheet>,
        turns: usize,
    },
    Kept(PositionId),
    Change(BotId, PositionId, Wishes),
    Remove(PositionId),
    /// What is missing.
    Score(BotId),
    ScoreAgain(BotId),
    Scored(BotId),
}

impl App {
    pub(in crate::ui) fn carry_out_test_positions(&mut self, command: PositionsCommand, _context: &Context) {
        let backend = &self.backend;
        match command {
            PositionsCommand::Keep { bot, game, turns } => backend.queue(move |store| {
                let kept = desk::keep(store, bot, &game, turns, Wishes::default())?;
                let notation = store.notation(game.game)?;
                let goal = kept.sheet.end().map(|position| words::goal(&kept.terms.goal, &*position, notation));
                let news = say!("positions-page-kept", name = kept.terms.name, goal = goal.unwrap_or_default());
                Ok(vec![
                    Command::Inform(news),
                    PositionsCommand::Kept(kept.id).into(),
                    PositionsCommand::Score(bot).into(),
                ])
            }),
            PositionsCommand::Kept(position) => {
                self.workbench.positions.choice = Some(Choice { position, version: None })
            }
            PositionsCommand::Change(bot, id, wishes) => backend.queue(move |store| {
                desk::change(store, bot, id, wishes)?;
                Ok(vec![PositionsCommand::Score(bot).into()])
            }),
            PositionsCommand::Remove(id) => {
                backend.queue(move |store| Ok(store.remove_test_position(id).map(|()| vec![])?))
            }
            PositionsCommand::Score(bot) => self.score_new_version(bot),
            PositionsCommand::ScoreAgain(bot) => backend.queue(move |store| {
                desk::forget(store, bot, USUAL_VERSIONS)?;
                Ok(vec![PositionsCommand::Score(bot).into()])
            }),
            PositionsCommand::Scored(bot) => {
                if self.workbench.positions.scoring.remove(&bot) == Some(true) {
                    self.score_new_version(bot);
                }
            }
        }
    }

    /// One run at a time for each bot, so that nothing is asked twice.
    pub(in crate::ui) fn score_new_version(&mut self, bot: BotId) {
        if *self.workbench.positions.scoring.entry(bot).and_modify(|again| *again = true).or_default() {
            return;
        }
        let context = self.backend.command_sender.context.clone();
        self.backend.spawn(move |store| {
            let outcome = background::guard(&context, || score(store, bot));
            let news = outcome.unwrap_or(Ok(None)).unwrap_or_else(|error| Some(Command::Complain(error.to_string())));
            Ok(news.into_iter().chain([PositionsCommand::Scored(bot).into()]).collect())
        });
    }
}

/// Tells of a regression, if the version is new to the positions.
fn score(store: &Store, id: BotId) -> anyhow::Result<Option<Command>> {
    let before = Scorecard::read(store, id)?;
    if before.rows.is_empty() {
        return Ok(None);
    }
    desk::score(store, id, USUAL_VERSIONS, &Waiter::default(), &|| ())?;
    // A version may have been saved since this run began, so the scores say which one is new.
    let card = Scorecard::read(store, id)?;
    let Some(&version) = card.versions.first().filter(|newest| !before.versions.contains(newest)) else {
        return Ok(None);
    };
    let bot = store.bot(id)?.name;
    Ok(card.regressions(version).next().map(|row| {
        let name = &row.kept.terms.name;
        Command::Inform(say!("positions-page-regression", bot, version, name))
    }))
}
