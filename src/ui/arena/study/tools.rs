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
use crate::ui::{Backend, Command, wording};

const MOVE_MARKS: [(u8, &str); 6] = [
    (1, "Good move"),
    (3, "Brilliant move"),
    (5, "Interesting move"),
    (6, "Doubtful move"),
    (2, "Bad move"),
    (4, "Very bad move"),
];

pub fn paste_button(ui: &mut Ui, label: &str) {
    if ui.button(label).on_hover_text("A position or a game from the clipboard (Ctrl+V)").clicked() {
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
}

fn notation_title(name: &str) -> &str {
    match name {
        "ICCS" => "Squares (ICCS)",
        "WXF" => "Letters (WXF)",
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
        if choice.on_hover_text("How moves are written, on every screen").clicked() {
            notation::choose(ui.ctx(), backend, game, own);
        }
    }
}

fn position_marks(game: &dyn Game) -> Vec<(u8, String)> {
    let of_side = |side: Side| {
        let name = game.side_name(side);
        let leads = [
            (14, format!("{name} is slightly better")),
            (16, format!("{name} is better")),
            (18, format!("{name} is winning")),
        ];
        leads.map(|(mark, meaning)| (mark + side as u8, meaning))
    };
    let level = [(10, "The position is level".into()), (13, "The position is unclear".into())];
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
        0 => format!("Delete {name} from the variations?"),
        _ => format!("Delete {name} and the {} after it, with their comments?", wording::counted(later, "move")),
    };
    let remove = StudyCommand::Remove(document.game.family, document.tree.place_of(id));
    Command::Confirm { question, verb: "Delete", then: Command::Study(remove).into() }
}

pub fn move_menu(ui: &mut Ui, document: &Document, id: NodeId, notation: Option<&str>) -> Option<Wish> {
    let tree = &document.tree;
    let mut wish = None;
    ui.weak(document.numbered(id, notation));
    if document.is_preview(id) {
        if ui.button("Keep the line up to here").clicked() {
            wish = Some(Wish::Edit(id, Change::Add));
        }
    } else if !tree.is_in_game(id) {
        if ui.add_enabled(tree.promotable(id).is_some(), egui::Button::new("Promote the variation")).clicked() {
            wish = Some(Wish::Edit(id, Change::Promote));
        }
        if ui.button("Delete from here").clicked() {
            wish = Some(Wish::Ask(ask_to_remove(document, id, notation).into()));
        }
        if ui.button("Comment before the move").clicked() {
            wish = Some(Wish::Introduce(id));
        }
    }
    if ui.button("Copy the moves up to here").clicked() {
        wish = Some(Wish::Ask(Command::Study(StudyCommand::Copy(line_as_text(document, id, notation))).into()));
    }
    ui.separator();
    let own = &tree[id].notes.marks;
    let of_move = choose_mark(ui, own, &MOVE_MARKS.map(|(mark, meaning)| (mark, meaning.into())));
    let of_position =
        ui.menu_button("Who stands better", |ui| choose_mark(ui, own, &position_marks(document.game.sheet.game)));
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
        let menu = ui.menu_button("This move…", |ui| {
            (current != START).then(|| move_menu(ui, document, current, moment.notation))
        });
        menu.inner.flatten().flatten()
    });
    let mut command = None;
    ui.menu_button("Copy…", |ui| {
        if ui.button("The position as text").clicked() {
            ui.ctx().copy_text(moment.position().text());
            ui.close();
        }
        if ui.button("The game with its variations").clicked() {
            command = Some(copy_game(document, moment.notation));
            ui.close();
        }
    });
    paste_button(ui, "Paste");
    if document.keeping.is_none() && !is_live {
        let button = ui.button("Keep").accessible_name("Keep this analysis");
        if button
            .on_hover_text("This is not stored. Keep it, with its variations, in the collection \"My analysis\"")
            .clicked()
        {
            command = Some(save(document));
        }
    }
    let command =
        command.map(|command| command.map_or_else(|error| Command::Complain(error.to_string()), Command::Study));
    menu.inner.or(command.map(Box::new).map(Wish::Ask))
}
