//! The game on show with its variations, as a file in one of its game's formats.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::Study;
use super::commands::StudyCommand;
use super::document::Document;
use crate::analysis::variations::Tree;
use crate::desk::Export;
use crate::desk::export::{self, Choice};
use crate::desk::variations::record_of;
use crate::referee::Record;
use crate::store::{GameId, Store};
use crate::ui::arena::Replay;
use crate::ui::{Command, Shell};

pub enum Studied {
    Stored(GameId),
    Unstored(Box<(Record, Tree)>),
}

impl Studied {
    fn of(document: &Document) -> anyhow::Result<Studied> {
        let game = &document.game;
        Ok(match &document.keeping {
            Some(keeping) => Studied::Stored(keeping.id),
            None => Studied::Unstored(record_of(&game.sheet, game.verdict.clone(), &document.kept_tree())?.into()),
        })
    }

    /// Asks the user, and waits for the answer.
    pub fn choose_file(&self, Choice { title, ending, .. }: &Choice) -> Option<PathBuf> {
        let name = match self {
            Studied::Stored(id) => format!("game-{}.{ending}", id.number()),
            Studied::Unstored(_) => format!("analysis.{ending}"),
        };
        rfd::FileDialog::new().add_filter(title, &[ending]).set_file_name(name).save_file()
    }

    /// Returns what to tell the user.
    pub fn write(&self, store: &Store, file: &Path, format: &Export) -> anyhow::Result<String> {
        let exported = match self {
            Studied::Stored(id) => export::write_game(store, *id, file, format)?,
            Studied::Unstored(game) => export::write_record(store, &game.0, Some(&game.1), file, format)?,
        };
        Ok(exported.to_string())
    }
}

impl Study {
    /// Entries of a menu.
    pub fn offer_files(&self, ui: &mut Ui, replay: &Replay, shell: &mut Shell<'_>) {
        let Some(document) = self.documents.iter().find(|document| document.game.family == replay.family) else {
            return;
        };
        let choices = export::choices(replay.sheet.game);
        if !choices.is_empty() {
            ui.separator();
        }
        for choice in choices {
            let button = ui.button(say!("arena-study-save-as", format = choice.title));
            if button.on_hover_text(say!("arena-study-save-as-hint")).clicked() {
                shell.ask(match Studied::of(document) {
                    Ok(game) => Command::Study(StudyCommand::ChooseFile(game, choice)),
                    Err(error) => Command::Complain(error.to_string()),
                });
                ui.close();
            }
        }
    }
}
