//! The buttons under the move list, and the menu of a move.

use eframe::egui::{self, Ui, ViewportCommand};

use super::Wish;
use super::commands::StudyCommand;
use super::document::Document;
use crate::analysis::variations::spellings::notations;
use crate::analysis::variations::{Change, NodeId, START, marks};
use crate::desk::variations::{game_as_text, record_of};
use crate::formats::records::Heading;
use crate::games::{Game, Side};
use crate::ui::views::{Moment, notation};
use crate::ui::{Backend, Command};

fn move_marks() -> [(u8, String); 6] {
    let meanings = [
        (1, say!("arena-study-mark-good")),
        (3, say!("arena-study-mark-brilliant")),
        (5, say!("arena-study-mark-interesting")),
        (6, say!("arena-study-mark-doubtful")),
        (2, say!("arena-study-mark-bad")),
        (4, say!("arena-study-mark-very-bad")),
    ];
    meanings.map(|(mark, meaning)| (mark, meaning.into()))
}

pub fn paste_button(ui: &mut Ui, label: &str) {
    if ui.button(label).on_hover_text(say!("arena-study-paste-hint")).clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}

fn notation_title(name: &str) -> &str {
    match name {
        "ICCS" => say!("arena-notation-squares"),
        "WXF" => say!("arena-notation-letters"),
        "Chinese" => say!("arena-notation-chinese"),
        other => other,
    }
}

pub fn choose_notation(ui: &mut Ui, game: &'static dyn Game, backend: &Backend) {
    let chosen = notation::chosen(ui.ctx(), game);
    ui.spacing_mut().button_padding.x = 4.0;
    ui.spacing_mut().item_spacing.x = 2.0;
    for (place, &name) in notations(game).iter().enumerate() {
        let own = (place > 0).then_some(name);
        let choice = ui.selectable_label(own == chosen, notation_title(name));
        if choice.on_hover_text(say!("arena-notation-hint")).clicked() {
            notation::choose(ui.ctx(), backend, game, own);
        }
    }
}

fn position_marks(game: &dyn Game) -> Vec<(u8, String)> {
    let of_side = |side: Side| {
        let name = game.side_name(side);
        let leads = [
            (14, say!("arena-study-mark-slightly-better", name)),
            (16, say!("arena-study-mark-better", name)),
            (18, say!("arena-study-mark-winning", name)),
        ];
        leads.map(|(mark, meaning)| (mark + side as u8, meaning))
    };
    let level = [(10, say!("arena-study-mark-level").into()), (13, say!("arena-study-mark-unclear").into())];
    level.into_iter().chain(Side::BOTH.into_iter().flat_map(of_side)).collect()
}

/// One of `choices` takes the place of another, and choosing it again takes it away.
fn choose_mark(ui: &mut Ui, own: &[u8], choices: &[(u8, String)]) -> Option<Change> {
    let mut change = None;
    for (mark, meaning) in choices {
        let is_set = own.contains(mark);
        if ui.add(egui::Button::selectable(is_set, meaning).right_text(marks::sign(*mark).into_owned())).clicked() {
            let others = own.iter().filter(|own| choices.iter().all(|(choice, _)| choice != *own));
            change = Some(Change::Marks(others.chain((!is_set).then_some(mark)).copied().collect()));
        }
    }
    change
}

fn line_as_text(document: &Document, id: NodeId, notation: Option<&str>) -> String {
    let mut way: Vec<NodeId> = document.tree.ancestry(id).collect();
    way.reverse();
    let has_own_number = |id: NodeId| document.labels[id].dots(document.game.sheet.game) == "." || id == way[0];
    let word = |&id: &NodeId| {
        if has_own_number(id) { document.numbered(id, notation) } else { document.text_of(id, notation) }
    };
    way.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn ask_to_remove(document: &Document, id: NodeId, notation: Option<&str>) -> Command {
    let mut waiting = document.tree[id].children.clone();
    let mut later = 0u64;
    while let Some(next) = waiting.pop() {
        later += 1;
        waiting.extend(&document.tree[next].children);
    }
    let name = document.numbered(id, notation);
    let question = match later {
        0 => say!("arena-study-delete-move", name),
        _ => say!("arena-study-delete-moves", name, later),
    };
    let remove = StudyCommand::Remove(document.game.family, document.tree.place_of(id));
    Command::Confirm { question, verb: say!("button-delete"), then: Command::Study(remove).into() }
}

pub fn move_menu(ui: &mut Ui, document: &Document, id: NodeId, notation: Option<&str>) -> Option<Wish> {
    let tree = &document.tree;
    let mut wish = None;
    ui.weak(document.numbered(id, notation));
    if document.is_preview(id) {
        if ui.button(say!("arena-study-keep-up-to-here")).clicked() {
            wish = Some(Wish::Edit(id, Change::Add));
        }
    } else if !tree.is_in_game(id) {
        if ui.add_enabled(tree.promotable(id).is_some(), egui::Button::new(say!("arena-study-promote"))).clicked() {
            wish = Some(Wish::Edit(id, Change::Promote));
        }
        if ui.button(say!("arena-study-delete-from-here")).clicked() {
            wish = Some(Wish::Ask(ask_to_remove(document, id, notation).into()));
        }
        if ui.button(say!("arena-study-comment-before")).clicked() {
            wish = Some(Wish::Introduce(id));
        }
    }
    if ui.button(say!("arena-study-copy-moves")).clicked() {
        wish = Some(Wish::Ask(Command::Study(StudyCommand::Copy(line_as_text(document, id, notation))).into()));
    }
    ui.separator();
    let own = &tree[id].notes.marks;
    let of_move = choose_mark(ui, own, &move_marks());
    let of_position = ui.menu_button(say!("arena-study-position-menu"), |ui| {
        choose_mark(ui, own, &position_marks(document.game.sheet.game))
    });
    // A menu closes by itself only for a pointer.
    wish.or(of_move.or(of_position.inner.flatten()).map(|change| Wish::Edit(id, change))).inspect(|_| ui.close())
}

fn copy_game(document: &Document, notation: Option<&'static str>) -> anyhow::Result<StudyCommand> {
    if let Some(keeping) = &document.keeping {
        return Ok(StudyCommand::CopyGame(keeping.id, notation));
    }
    let (record, tree) = record_of(&document.game.sheet, document.game.verdict.clone(), &document.kept_tree())?;
    let ended = jiff::Timestamp::now().as_second();
    let heading = Heading { event: "?", round: "?".into(), ended, notation, ..Heading::default() };
    Ok(StudyCommand::Copy(game_as_text(document.game.id, &record, &heading, Some(&tree))?))
}

fn save(document: &Document) -> anyhow::Result<StudyCommand> {
    let game = record_of(&document.game.sheet, document.game.verdict.clone(), &document.kept_tree())?;
    Ok(StudyCommand::Save(game.into()))
}

/// `current` is the move on show.
pub fn show(ui: &mut Ui, document: &Document, current: NodeId, moment: Moment<'_>, is_live: bool) -> Option<Wish> {
    let menu = ui.add_enabled_ui(current != START, |ui| {
        let menu = ui.menu_button(say!("arena-study-move-menu"), |ui| {
            (current != START).then(|| move_menu(ui, document, current, moment.notation))
        });
        menu.inner.flatten().flatten()
    });
    let mut command = None;
    ui.menu_button(say!("arena-study-copy-menu"), |ui| {
        if ui.button(say!("arena-study-copy-position")).clicked() {
            ui.ctx().copy_text(moment.position().text());
            ui.close();
        }
        if ui.button(say!("arena-study-copy-game")).clicked() {
            command = Some(copy_game(document, moment.notation));
            ui.close();
        }
    });
    paste_button(ui, say!("arena-study-paste"));
    if document.keeping.is_none() && !is_live {
        let button = ui.button(say!("arena-study-keep")).accessible_name(say!("arena-study-keep-name"));
        if button.on_hover_text(say!("arena-study-keep-hint")).clicked() {
            command = Some(save(document));
        }
    }
    let command =
        command.map(|command| command.map_or_else(|error| Command::Complain(error.to_string()), Command::Study));
    menu.inner.or(command.map(Box::new).map(Wish::Ask))
}
