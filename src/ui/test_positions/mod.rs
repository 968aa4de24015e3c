//! A bot's test positions, and how its versions did in them.

mod commands;
mod details;
mod table;

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{self, Ui};

use super::backend::Query;
use super::views::Moment;
use super::widgets::{self, Edge};
use super::{Command, Shell};
use crate::analysis::test_positions::Score;
use crate::desk::test_positions::{Row, Scorecard};
use crate::games::Position;
use crate::referee::{Scoresheet, Turn};
use crate::store::test_positions::PositionId;
use crate::store::{Bot, BotId};
pub use commands::PositionsCommand;
use details::Fields;

#[derive(Default)]
pub struct PositionsPanel {
    query: Query<BotId, Scorecard>,
    card: Option<Arc<Scorecard>>,
    choice: Option<Choice>,
    fields: Fields,
    /// The bots that are being scored, each with whether more has been asked for since.
    scoring: HashMap<BotId, bool>,
    /// The bot, its version and its number of positions, when it was last seen to lack a score.
    caught_up: Option<(BotId, u32, usize)>,
}

/// A cell of the table.
#[derive(Clone, Copy, PartialEq)]
struct Choice {
    position: PositionId,
    /// `None` follows the newest.
    version: Option<u32>,
}

impl From<PositionsCommand> for Command {
    fn from(command: PositionsCommand) -> Command {
        Command::Positions(command)
    }
}

/// For the row by the board.
pub fn keep_button(ui: &mut Ui, bot: &Bot, moment: Moment<'_>, shell: &mut Shell<'_>) {
    let hint = say!("positions-page-keep-hint");
    if ui.button(say!("positions-page-keep")).on_hover_text(hint).clicked() {
        // Where the game is over, the last move is the one to test.
        let turns = moment.reached().saturating_sub(moment.position().ending().is_some().into());
        shell.ask(PositionsCommand::Keep { bot: bot.id, game: moment.replay.sheet.clone().into(), turns }.into());
    }
}

fn is_same(one: &dyn Position, other: &dyn Position) -> bool {
    one.side_to_move() == other.side_to_move() && one.text() == other.text()
}

/// Puts the position on the board, and `turn` after it.
fn put_on_board(bot: &Bot, row: &Row, turn: Option<Turn>, shell: &mut Shell<'_>) {
    let mut sheet: Scoresheet = row.kept.sheet.clone();
    sheet.names[row.position.side_to_move()] = bot.name.clone();
    sheet.turns.extend(turn);
    shell.ask(Command::Work(bot.id, Some(sheet.into())));
}

impl Choice {
    fn find(self, card: &Scorecard) -> Option<(&Row, Option<&Score>)> {
        let row = card.rows.iter().find(|row| row.kept.id == self.position)?;
        Some((row, self.version.map_or(row.scores.first(), |version| row.score_of(version))))
    }
}

impl PositionsPanel {
    /// `moment` is what the board shows.
    pub fn show(&mut self, ui: &mut Ui, bot: &Bot, moment: Option<Moment<'_>>, shell: &mut Shell<'_>) {
        self.card = self.query.get(shell.backend, bot.id, Scorecard::read);
        let Some(card) = self.card.clone() else { return };
        let Some(first) = card.regressions(bot.version).next().or(card.rows.first()) else {
            let advice = say!("positions-page-none-yet-advice");
            widgets::empty_state(ui, say!("positions-page-none-yet"), advice, None);
            return;
        };
        // A command may have added the version or the position.
        let state = Some((bot.id, bot.version, card.rows.len()));
        if card.scores_of(bot.version).count() < card.rows.len()
            && std::mem::replace(&mut self.caught_up, state) != state
        {
            shell.ask(PositionsCommand::Score(bot.id).into());
        }
        let chosen = self.choice.and_then(|choice| choice.find(&card));
        let (row, score) = chosen.unwrap_or((first, first.scores.first()));
        widgets::strip(ui, "test position", Edge::Right, (ui.available_width() * 0.48).min(380.0), |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                details::show(ui, &mut self.fields, details::Subject { bot, row, score, moment }, shell);
            });
        });
        let is_scoring = self.scoring.contains_key(&bot.id);
        table::show_heading(ui, &card, bot, is_scoring, shell);
        let shown = Choice { position: row.kept.id, version: score.map(|score| score.version) };
        if let Some(choice) = table::show(ui, &card, shown) {
            self.choice = Some(choice);
            choice.find(&card).into_iter().for_each(|(row, _)| put_on_board(bot, row, None, shell));
        }
    }

    /// The chosen version's answer and the expected one, each with its label, while their position is on the board.
    pub fn suggestions(&self, moment: Moment<'_>) -> Vec<(String, String)> {
        let chosen = self.choice.zip(self.card.as_ref()).and_then(|(choice, card)| choice.find(card));
        let is_on_board =
            |row: &Row| row.kept.sheet.game == moment.replay.sheet.game && is_same(&*row.position, moment.position());
        let Some((row, score)) = chosen.filter(|(row, _)| is_on_board(row)) else { return Vec::new() };
        let answer = score.and_then(|score| Some((format!("v{}", score.version), score.attempt.action()?.to_owned())));
        answer
            .into_iter()
            .chain(row.expected().map(|action| (say!("positions-page-expected").into(), action.into())))
            .collect()
    }
}
