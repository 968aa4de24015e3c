//! Games that were left, and the way back into them.

use eframe::egui::{Label, RichText, Ui};

use super::commands::CasualCommand;
use crate::desk::casual;
use crate::games::{PerSide, Side};
use crate::store::casual::Unfinished;
use crate::ui::backend::Query;
use crate::ui::{Command, Shell, widgets, wording};

pub fn players(names: &PerSide<String>) -> String {
    say!("casual-players", first = names[Side::First], second = names[Side::Second])
}

fn continue_button(ui: &mut Ui, game: &Unfinished, shell: &mut Shell<'_>) {
    let button = widgets::primary_button(ui, say!("casual-continue")).on_hover_text(players(&game.sheet.names));
    if button.clicked() {
        shell.ask(Command::Casual(CasualCommand::TakeUp(game.id)));
    }
}

/// A row of a list: `title` above small `facts`, with buttons at its right end.
pub fn row(ui: &mut Ui, title: &str, facts: &[String], buttons: impl FnOnce(&mut Ui)) {
    let text = |ui: &mut Ui, (): &mut ()| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(title).wrap());
            ui.add(Label::new(RichText::new(facts.join(" · ")).small().weak()).wrap());
        });
    };
    widgets::split_row(ui, &mut (), |ui, ()| buttons(ui), text);
}

pub fn show(ui: &mut Ui, game: &Unfinished, shell: &mut Shell<'_>) {
    let sheet = &game.sheet;
    let kind =
        game.league_game.map_or(say!("casual-kind").into(), |id| say!("casual-league-game", number = id.number()));
    let turns = say!("casual-turns", count = sheet.turns.len());
    let facts = [sheet.game.title().into(), kind, turns, wording::date(game.touched)];
    row(ui, &players(&sheet.names), &facts, |ui| {
        continue_button(ui, game, shell);
        if game.league_game.is_none() && ui.button(say!("casual-discard")).clicked() {
            let question = say!("casual-discard-question", players = players(&sheet.names));
            let then = Command::Casual(CasualCommand::Discard(game.id)).into();
            shell.ask(Command::Confirm { question, verb: say!("casual-discard-verb"), then });
        }
    });
}

/// Home's row that leads to "My games", and straight back into the last game that was left.
#[derive(Default)]
pub struct Reminder {
    games: Query<(), Vec<Unfinished>>,
}

impl Reminder {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let games = self.games.get(shell.backend, (), |store, ()| casual::unfinished(store)).unwrap_or_default();
        ui.horizontal(|ui| {
            if ui.button(say!("casual-my-games")).clicked() {
                shell.ask(Command::Casual(CasualCommand::ShowMyGames));
            }
            let note = match &games[..] {
                [] => say!("casual-all-kept").into(),
                [game] => say!("casual-one-unfinished", game = game.sheet.game.title()),
                games => say!("casual-several-unfinished", count = games.len()),
            };
            ui.label(RichText::new(note).small().weak());
            if let [game] = &games[..] {
                continue_button(ui, game, shell);
            }
        });
    }
}
