//! The variations and comments of the game on show.

pub mod commands;
mod comment;
pub mod document;
mod keeping;
mod moving;
mod panel;
pub mod saving;
pub mod tools;

use eframe::egui::{Event, Key, Modifiers, Ui};

use super::{Arena, Replay, move_list};
use crate::analysis::variations::{Change, NodeId};
use crate::ui::{Command, Shell, wording};
use commands::StudyCommand;
use document::Document;
use keeping::{Keeping, Reading};
pub use tools::paste_button;

/// What the user did in the move list or under it.
pub enum Wish {
    Go(NodeId),
    /// By the index of its turn.
    SeeMistake(usize),
    Edit(NodeId, Change),
    /// Write the comment that stands before this move.
    Introduce(NodeId),
    Ask(Box<Command>),
}

#[derive(Default)]
pub struct Study {
    /// That of the game, and then that of a branch which is a game of its own, such as an edited position.
    documents: Vec<Document>,
    moves: move_list::MoveList,
    comment: comment::CommentField,
    /// A move that was made on the board is being shown: the replay's key, and where it is to stop.
    stop: Option<(u64, usize)>,
}

impl Study {
    fn of(&mut self, family: u64) -> Option<&mut Document> {
        self.documents.iter_mut().find(|document| document.game.family == family)
    }

    /// The workbench's board has no move list, and so no document.
    pub fn knows(&self, replay: &Replay) -> bool {
        self.documents.iter().any(|document| document.game.family == replay.family)
    }

    fn take_reading(&mut self, reading: Reading) {
        if let Some(document) = self.of(reading.family)
            && document.keeping.as_mut().is_some_and(|keeping| keeping.accept(&reading))
        {
            document.replace_tree(reading.tree, reading.labels);
        }
    }

    fn keep_up_with_store(&mut self, shell: &Shell<'_>) {
        let kept = self.documents.iter_mut().filter_map(|document| document.keeping.as_mut());
        kept.for_each(|keeping| keeping.keep_up(shell.backend));
    }

    fn keep_up_with_board(&mut self, game: &Replay, shown: &Replay) -> anyhow::Result<()> {
        self.documents.retain(|document| [game.family, shown.family].contains(&document.game.family));
        for replay in [game, shown] {
            if !self.knows(replay) {
                self.documents.push(Document::of(replay)?);
            }
            if let Some(document) = self.of(replay.family).filter(|_| replay.key == replay.family) {
                document.catch_up(replay)?;
            }
        }
        if let Some(document) = self.of(game.family).filter(|_| game.id != Replay::UNSTORED && game.verdict.is_some()) {
            document.keeping.get_or_insert_with(|| Keeping::of(game));
        }
        self.of(shown.family).into_iter().for_each(|document| document.follow(shown));
        Ok(())
    }
}

impl Arena {
    /// Where no move list says that a branch is on show.
    pub(super) fn needs_banner(&self) -> bool {
        self.is_branch() && self.study.documents.is_empty()
    }

    /// The document of what is on the board, with its line up to date.
    fn document(&mut self) -> Option<&mut Document> {
        let (replay, _) = self.shown.as_ref()?;
        let document = self.study.of(replay.family)?;
        document.follow(replay);
        Some(document)
    }

    /// Stores what was changed, and takes the study's keys and what is pasted. It may be called twice in a frame.
    pub(super) fn keep_up_study(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        self.study.keep_up_with_store(shell);
        if !ui.ctx().text_edit_focused() {
            let pasted =
                ui.input_mut(|input| input.events.extract_if(.., |event| matches!(event, Event::Paste(_))).last());
            if let Some(Event::Paste(text)) = pasted {
                let on_board = self.moment().map(|moment| {
                    let mut sheet = moment.replay.sheet_after(0);
                    // For a game whose text does not say who moves.
                    sheet.setup.to_move = Some(moment.position().side_to_move());
                    sheet.into()
                });
                shell.ask(Command::Study(StudyCommand::Paste(text, on_board)));
            }
        }
        let Some((shown, _)) = &self.shown else { return };
        let game = Arena::game_of(&self.shown, &self.trunk).unwrap_or(shown);
        let mut outcome = self.study.keep_up_with_board(game, shown);
        self.stop_after_own_move();
        for (key, way) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if ui.memory(|memory| memory.focused().is_none())
                && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
            {
                outcome = outcome.and(self.go_to_other_choice(way));
            }
        }
        outcome.unwrap_or_else(|error| shell.ask(Command::Complain(wording::sentence(&error.to_string()))));
    }
}
