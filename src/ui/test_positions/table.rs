//! A row for each position, and a column for each of the newest versions.

use eframe::egui::{self, Button, RichText, Ui, vec2};

use super::{Choice, PositionsCommand};
use crate::desk::test_positions::{Row, Scorecard};
use crate::store::Bot;
use crate::ui::views::notation;
use crate::ui::{Shell, theme, widgets};
use crate::words::test_positions::word_for;

const CELL: egui::Vec2 = vec2(50.0, 24.0);
const CELL_GAP: f32 = 2.0;
const NARROWEST_NAME: f32 = 110.0;
const WIDEST_NAME: f32 = 220.0;
/// For the scroll bar.
const MARGIN: f32 = 8.0;

/// How the newest version stands.
pub fn show_heading(ui: &mut Ui, card: &Scorecard, bot: &Bot, is_scoring: bool, shell: &mut Shell<'_>) {
    let worse = card.regressions(bot.version).count();
    let version = bot.version;
    let right = card.count_right(version);
    let count = card.rows.len();
    let text = match worse {
        _ if is_scoring => RichText::new(say!("positions-page-scoring")).weak(),
        0 => RichText::new(say!("positions-page-heading", version, right, count)),
        _ => RichText::new(say!("positions-page-heading-worse", version, right, count, worse))
            .color(theme::palette(ui).bad),
    };
    let again = |ui: &mut Ui, shell: &mut Shell<'_>| {
        let button =
            ui.add_enabled(!is_scoring, Button::new(RichText::new(say!("positions-page-score-again")).small()));
        if button.on_hover_text(say!("positions-page-score-again-hint")).clicked() {
            shell.ask(PositionsCommand::ScoreAgain(bot.id).into());
        }
    };
    widgets::split_row(ui, shell, again, |ui, _| drop(widgets::cut_label(ui, text)));
}

/// Returns what was clicked.
pub fn show(ui: &mut Ui, card: &Scorecard, chosen: Choice) -> Option<Choice> {
    let width = ui.available_width() - MARGIN;
    let columns = (((width - NARROWEST_NAME) / (CELL.x + CELL_GAP)) as usize).max(1).min(card.versions.len());
    let versions = &card.versions[..columns];
    let name_width = (width - columns as f32 * (CELL.x + CELL_GAP)).clamp(CELL.x, WIDEST_NAME);
    let mut clicked = None;
    ui.scope(|ui| {
        let spacing = ui.spacing_mut();
        spacing.item_spacing = egui::Vec2::splat(CELL_GAP);
        spacing.button_padding = vec2(4.0, 2.0);
        spacing.interact_size.y = CELL.y;
        ui.horizontal(|ui| {
            ui.allocate_space(vec2(name_width, CELL.y));
            for &version in versions {
                let total = say!("positions-page-total", right = card.count_right(version), count = card.rows.len());
                ui.add_sized(CELL, egui::Label::new(RichText::new(format!("v{version}")).small().weak()))
                    .on_hover_text(total);
            }
        });
        egui::ScrollArea::vertical().id_salt("test positions").auto_shrink(false).show(ui, |ui| {
            for row in &card.rows {
                ui.horizontal(|ui| {
                    let position = row.kept.id;
                    let name = |ui: &mut Ui| {
                        widgets::list_row(ui, chosen.position == position, &row.kept.terms.name, RichText::new(""))
                    };
                    if ui.allocate_ui(vec2(name_width, CELL.y), name).inner.clicked() {
                        clicked = Some(Choice { position, version: None });
                    }
                    for &version in versions {
                        let choice = Choice { position, version: Some(version) };
                        if show_cell(ui, row, version, choice == chosen) {
                            clicked = Some(choice);
                        }
                    }
                });
            }
        });
    });
    clicked
}

fn show_cell(ui: &mut Ui, row: &Row, version: u32, is_chosen: bool) -> bool {
    let Some(score) = row.score_of(version) else {
        ui.allocate_space(CELL);
        return false;
    };
    let palette = theme::palette(ui);
    let word = word_for(score);
    let text = RichText::new(word).small();
    let button = match score.is_right() {
        _ if score.last_right.is_some() => Button::new(text.color(palette.page)).fill(palette.bad),
        Some(true) => Button::new(text.color(palette.good)),
        Some(false) => Button::new(text.color(palette.bad)),
        None => Button::new(text.color(palette.muted)),
    };
    let button = if is_chosen { button.stroke((1.5, palette.text)) } else { button };
    let spoken = say!("positions-page-cell", version, name = row.kept.terms.name, word);
    let response = ui.add_sized(CELL, button).accessible_name(spoken);
    let notation = notation::chosen(ui.ctx(), row.kept.sheet.game);
    response.on_hover_ui(|ui| drop(ui.label(row.account(score, notation).to_string()))).clicked()
}
