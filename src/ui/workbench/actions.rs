//! Where the workbench's commands take effect.

use eframe::egui::Context;

use super::Rerun;
use crate::desk::workbench::{TrialGame, side_played};
use crate::games::Game;
use crate::players::Program;
use crate::players::console::ConsoleLine;
use crate::referee::{Record, Scoresheet, Verdict};
use crate::store::{Bot, BotId, GameId, LeagueId};
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::arena::Replay;
use crate::ui::command::Tab;

/// A game to put on the board.
pub struct ShownGame {
    id: GameId,
    sheet: Scoresheet,
    verdict: Option<Verdict>,
    console: Vec<ConsoleLine>,
    /// In turns.
    at: f64,
    /// Whether it was brought for its last position, and not for who played it.
    is_position: bool,
}

pub enum WorkbenchCommand {
    /// Adds a bot of this name, and opens it.
    Copy(&'static dyn Game, String, Box<Program>),
    Open(BotId, Option<Box<ShownGame>>),
    /// With the whole library.
    Opened(Box<Bot>, Vec<Bot>, Option<Box<ShownGame>>),
    Revisit(BotId, GameId),
    /// After a save that made no new version.
    Rerun(BotId),
    Play(BotId, Box<TrialGame>),
    Began(BotId, LeagueId, Box<TrialGame>),
    /// A trial game that ended before it could be watched.
    Loaded(GameId, Box<Record>),
}

impl ShownGame {
    pub fn position(sheet: Scoresheet) -> ShownGame {
        let at = sheet.turns.len() as f64;
        ShownGame { id: Replay::UNSTORED, sheet, verdict: None, console: Vec::new(), at, is_position: true }
    }

    pub fn of_replay(replay: &Replay, at: f64) -> ShownGame {
        let Replay { id, sheet, verdict, console, .. } = replay;
        ShownGame {
            id: *id,
            sheet: sheet.clone(),
            verdict: verdict.clone(),
            console: console.clone(),
            at,
            is_position: false,
        }
    }
}

impl App {
    pub(in crate::ui) fn carry_out_workbench(&mut self, command: WorkbenchCommand, context: &Context) {
        let then = |command| vec![Command::Workbench(command)];
        let backend = &self.backend;
        match command {
            WorkbenchCommand::Copy(game, name, program) => backend.queue(move |store| {
                let bot = store.add_bot(game, &name, &program, None)?.bot;
                Ok(vec![Command::Work(bot, None), Command::CheckBot(bot)])
            }),
            WorkbenchCommand::Open(bot, game) => backend
                .queue(move |store| Ok(then(WorkbenchCommand::Opened(store.bot(bot)?.into(), store.bots()?, game)))),
            WorkbenchCommand::Opened(bot, library, game) => {
                self.carry_out(Command::ShowBot(bot.game, bot.id), context);
                self.tab = Tab::Workbench;
                self.workbench.take_up(&bot, &library);
                if let Some(Err(error)) = game.map(|game| self.put_beside_code(&bot, &library, *game)) {
                    self.notices.complain(say!("workbench-cannot-show", error));
                }
            }
            WorkbenchCommand::Revisit(bot, id) => backend.queue(move |store| {
                let Record { sheet, verdict, console, .. } = store.game(id)?.1;
                let game = ShownGame { id, sheet, verdict: Some(verdict), console, at: 0.0, is_position: false };
                Ok(then(WorkbenchCommand::Open(bot, Some(game.into()))))
            }),
            WorkbenchCommand::Rerun(bot) => {
                self.workbench.subject.iter_mut().for_each(|subject| subject.is_rerun_due |= subject.bot == bot)
            }
            WorkbenchCommand::Play(bot, choice) => {
                backend.queue(move |store| Ok(then(WorkbenchCommand::Began(bot, choice.create(store, bot)?, choice))))
            }
            WorkbenchCommand::Began(bot, league, choice) => {
                self.runs.resume(league);
                if let Some(subject) = self.workbench.subject.as_mut().filter(|subject| subject.bot == bot) {
                    subject.trials.begin(league, self.runs.get(league), *choice, subject.version);
                }
            }
            WorkbenchCommand::Loaded(id, record) => {
                let Some(subject) = &mut self.workbench.subject else { return };
                match Replay::of_record(id, *record) {
                    Ok(replay) => subject.trials.show(replay, &mut self.workbench.stage),
                    Err(error) => self.notices.complain(say!("workbench-cannot-show", error)),
                }
            }
        }
    }

    fn put_beside_code(&mut self, bot: &Bot, library: &[Bot], game: ShownGame) -> anyhow::Result<()> {
        let ShownGame { id, sheet, verdict, console, at, is_position } = game;
        let Some(subject) = &mut self.workbench.subject else { return Ok(()) };
        let mut replay = Replay::new(id, sheet)?;
        replay.verdict = verdict;
        replay.console = console;
        let to_move = replay.position(replay.turns()).side_to_move();
        let is_to_move = is_position && replay.sheet.names[to_move] == bot.name;
        let side = side_played(bot, &replay.sheet).filter(|_| !is_to_move).unwrap_or(to_move);
        subject.choice.copy(&replay.sheet, side, (id != Replay::UNSTORED).then(|| id.league()), library);
        subject.trials.adopt(subject.choice.clone(), bot.version);
        subject.rerun = Rerun::Ask;
        self.workbench.stage.put_on(replay);
        if let Some((replay, playback, _)) = self.workbench.stage.parts() {
            playback.seek(at, replay);
        }
        Ok(())
    }
}
