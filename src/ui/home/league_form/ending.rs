//! What decides a tie, and what ends a game or a match early.

use eframe::egui::{DragValue, Ui};
use strum::VariantArray;

use super::layout::FIELD_WIDTH;
use crate::competition::{Sprt, TieBreak};
use crate::referee::{Adjudication, DrawRule, ResignRule};
use crate::ui::widgets::{self, form_row};
use crate::ui::wording;

/// A check box that switches a value on.
pub fn switch<'a, T>(ui: &mut Ui, label: &str, value: &'a mut Option<T>, first: T) -> Option<&'a mut T> {
    if ui.checkbox(&mut value.is_some(), label).changed() {
        *value = value.is_none().then_some(first);
    }
    value.as_mut()
}

/// One list for each in their order, and one to add another.
pub fn show_tie_breaks(ui: &mut Ui, tie_breaks: &mut Vec<TieBreak>) {
    let mut chosen: Vec<Option<TieBreak>> = tie_breaks.iter().copied().map(Some).chain([None]).collect();
    let name = |choice: &Option<TieBreak>| {
        choice.map_or("Nothing more".into(), |rule| wording::sentence(&rule.to_string().replace('-', " ")))
    };
    for (place, choice) in chosen.iter_mut().enumerate() {
        let unused = TieBreak::VARIANTS.iter().copied().filter(|other| !tie_breaks.contains(other)).map(Some);
        form_row(ui, if place == 0 { "Tie-breaks" } else { "then" }, |ui| {
            widgets::choose(ui, &format!("Tie-break {}", place + 1), FIELD_WIDTH, choice, unused.chain([None]), name)
        });
    }
    *tie_breaks = chosen.into_iter().flatten().collect();
}

pub fn show_adjudication(ui: &mut Ui, rules: &mut Adjudication) {
    let pawns = |ui: &mut Ui, score: &mut i32| ui.add(DragValue::new(score).range(0..=100_000).suffix(" cp"));
    form_row(ui, "Adjudicate", |ui| {
        let usual = ResignRule { move_count: 3, score: 600, is_two_sided: true };
        switch(ui, "a win, beyond", &mut rules.resign, usual).map(|rule| pawns(ui, &mut rule.score))
    });
    form_row(ui, "", |ui| {
        let usual = DrawRule { move_number: 40, move_count: 8, score: 10 };
        switch(ui, "a late draw, within", &mut rules.draw, usual).map(|rule| pawns(ui, &mut rule.score))
    });
    form_row(ui, "", |ui| {
        switch(ui, "a draw by length", &mut rules.max_moves, 200)
            .map(|moves| ui.add(DragValue::new(moves).range(1..=100_000).suffix(" moves")))
    });
}

pub fn show_sprt(ui: &mut Ui, sprt: &mut Option<Sprt>) {
    form_row(ui, "SPRT", |ui| {
        if let Some(Sprt { elo0, elo1, .. }) = switch(ui, "stop when clear", sprt, Sprt::between(0.0, 10.0)) {
            ui.add(DragValue::new(elo0).range(-900.0..=*elo1 - 0.5).max_decimals(1));
            ui.add(DragValue::new(elo1).range(*elo0 + 0.5..=900.0).max_decimals(1).suffix(" Elo"));
        }
    });
}
