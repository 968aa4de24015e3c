//! What the study asks of the store and the clipboard, and what comes back.

use std::path::PathBuf;

use eframe::egui::Context;

use super::keeping::Reading;
use super::saving::Studied;
use crate::analysis::variations::{Place, Tree};
use crate::desk::Export;
use crate::desk::export::Choice;
use crate::desk::variations::{self, Pasted};
use crate::referee::{Record, Scoresheet};
use crate::store::GameId;
use crate::ui::app::App;
use crate::ui::command::Tab;
use crate::ui::{Command, wording};

pub enum StudyCommand {
    Read(Box<Reading>),
    /// From the game of this family.
    Remove(u64, Place),
    /// With the game on the board.
    Paste(String, Option<Box<Scoresheet>>),
    SetUp(Box<Scoresheet>),
    CopyGame(GameId, Option<&'static str>),
    Copy(String),
    Save(Box<(Record, Tree)>),
    ChooseFile(Studied, Choice),
    Write(Studied, PathBuf, Export),
}

impl App {
    pub(in crate::ui) fn carry_out_study(&mut self, command: StudyCommand, context: &Context) {
        let outcome = match command {
            StudyCommand::Read(reading) => return self.arena.study.take_reading(*reading),
            StudyCommand::Remove(family, place) => self.arena.remove_variation(family, place),
            StudyCommand::SetUp(sheet) => self.arena.set_up(*sheet).map(|()| self.tab = Tab::Arena),
            StudyCommand::Paste(text, on_board) => {
                return self
                    .backend
                    .spawn(move |store| Ok(show_pasted(variations::paste(store, &text, on_board.as_deref())?)));
            }
            StudyCommand::CopyGame(id, notation) => {
                return self.backend.queue(move |store| {
                    Ok(vec![Command::Study(StudyCommand::Copy(variations::stored_game_as_text(store, id, notation)?))])
                });
            }
            StudyCommand::Copy(text) => return context.copy_text(text),
            StudyCommand::ChooseFile(game, choice) => {
                return self.backend.spawn(move |_| {
                    let write = game.choose_file(&choice).map(|file| StudyCommand::Write(game, file, choice.export));
                    Ok(Vec::from_iter(write.map(Command::Study)))
                });
            }
            // In the queue of writes, and so after the last edits.
            StudyCommand::Write(game, file, format) => {
                return self.backend.queue(move |store| Ok(vec![Command::Inform(game.write(store, &file, &format)?)]));
            }
            StudyCommand::Save(game) => {
                return self.backend.queue(move |store| {
                    let (record, tree) = *game;
                    let id = variations::save(store, &record, tree)?;
                    let league = store.league_row(id.league())?.settings.name;
                    Ok(vec![Command::Replay(id), Command::Inform(say!("arena-study-kept", game = id.number(), league))])
                });
            }
        };
        outcome.unwrap_or_else(|error| self.notices.complain(error.to_string()));
    }
}

fn show_pasted(pasted: Pasted) -> Vec<Command> {
    const MOST_LISTED: usize = 5;
    let imported = match pasted {
        Pasted::Position(sheet) => return vec![Command::Study(StudyCommand::SetUp(sheet))],
        Pasted::Games(imported) => imported,
    };
    let faults = imported.skipped.iter().chain(&imported.cut_short).take(MOST_LISTED);
    let describe = |line, why: String| if line == 0 { why } else { say!("arena-study-paste-fault", line, why) };
    let faults = Vec::from_iter(faults.map(|fault| describe(fault.line, wording::sentence(&fault.why))));
    let news = say!("arena-study-pasted", imported);
    let news = match faults.is_empty() {
        true => Command::Inform(news),
        false => Command::Complain(format!("{news}\n{}", faults.join("\n"))),
    };
    imported.first.map(Command::Replay).into_iter().chain([news]).collect()
}
