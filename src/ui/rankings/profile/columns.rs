//! How the parts of the page share its width.

use eframe::egui::{Align, Layout, Ui, vec2};

use super::preview::Preview;
use super::{Sheet, mistakes, results, section};
use crate::ui::views::portrait::Portrait;
use crate::ui::{Shell, theme};

/// Below this, the columns stand one under another.
const LEAST_WIDTH: f32 = 980.0;
/// From here on there is room for a board beside the worst turns.
const WIDTH_FOR_BOARD: f32 = 1600.0;
const COLUMN_GAP: f32 = 2.0 * theme::GAP;
const ROW_GAP: f32 = 3.0;

#[derive(Clone, Copy)]
enum Column {
    WorstTurns,
    Board,
    Causes,
    Results,
    Portrait,
}

impl Column {
    fn weight(self) -> f32 {
        match self {
            Column::WorstTurns | Column::Board => 1.45,
            Column::Causes | Column::Results | Column::Portrait => 1.0,
        }
    }
}

fn show_portrait(ui: &mut Ui, portrait: Option<&dyn Portrait>) {
    if let Some(portrait) = portrait {
        section(ui, portrait.title());
        portrait.show(ui);
    }
}

pub fn show(
    ui: &mut Ui,
    sheet: &Sheet<'_>,
    portrait: Option<&dyn Portrait>,
    preview: &mut Preview,
    shell: &mut Shell<'_>,
) {
    let whole = ui.available_width() - theme::GAP;
    let has_mistakes = !sheet.findings.report.sums.worst.is_empty();
    let columns: &[Column] = match has_mistakes {
        true if whole >= WIDTH_FOR_BOARD => &[Column::WorstTurns, Column::Board, Column::Causes, Column::Results],
        true => &[Column::WorstTurns, Column::Causes, Column::Results],
        false if portrait.is_some() => &[Column::Causes, Column::Results, Column::Portrait],
        false => &[Column::Causes, Column::Results],
    };
    let is_wide = whole >= LEAST_WIDTH;
    let room = whole - COLUMN_GAP * (columns.len() - 1) as f32;
    let weights: f32 = columns.iter().map(|column| column.weight()).sum();
    let spacing = vec2(ui.spacing().item_spacing.x, ROW_GAP);
    ui.with_layout(if is_wide { Layout::left_to_right(Align::Min) } else { Layout::top_down(Align::Min) }, |ui| {
        ui.spacing_mut().item_spacing.x = COLUMN_GAP;
        for &column in columns {
            ui.vertical(|ui| {
                ui.set_width(if is_wide { room * column.weight() / weights } else { whole });
                ui.spacing_mut().item_spacing = spacing;
                match column {
                    Column::WorstTurns => mistakes::show_worst(ui, sheet, &mut preview.chosen, shell),
                    Column::Board => preview.show(ui, sheet, shell.backend),
                    Column::Causes => {
                        mistakes::show_phases(ui, sheet);
                        mistakes::show_recurring(ui, sheet, shell);
                        mistakes::show_losses(ui, sheet, shell);
                        results::show_time(ui, sheet);
                    }
                    Column::Results => {
                        results::show(ui, sheet, shell);
                        show_portrait(ui, portrait.filter(|_| has_mistakes));
                    }
                    Column::Portrait => show_portrait(ui, portrait),
                }
            });
        }
    });
}
