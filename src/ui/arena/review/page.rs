//! The Review page: one button, then the players' mistakes and the one that is looked at.

use eframe::egui::{self, RichText, Ui};

use super::summary;
use crate::analysis::judge::judge_title;
use crate::analysis::review::Grade;
use crate::ui::arena::{Arena, Replay, lines};
use crate::ui::{Shell, theme, widgets};

/// What the list of mistakes leaves for the card and the judge's line below it.
const ROOM_BELOW_LIST: f32 = 262.0;

fn question(game: &Replay, may_tell_result: bool) -> String {
    let winner = game.verdict.as_ref().filter(|_| may_tell_result).and_then(|verdict| verdict.result.winner());
    match winner {
        Some(winner) => say!("arena-review-why-lost", player = game.sheet.names[!winner]),
        None => say!("arena-review-turning-point").into(),
    }
}

fn show_grades(ui: &mut Ui) {
    ui.weak(say!("arena-review-grades"));
    egui::Grid::new("grades").min_col_width(0.0).min_row_height(20.0).spacing([10.0, 4.0]).show(ui, |ui| {
        for (grade, meaning) in [
            (Grade::Blunder, say!("arena-review-blunder-meaning")),
            (Grade::Mistake, say!("arena-review-mistake-meaning")),
            (Grade::Inaccuracy, say!("arena-review-inaccuracy-meaning")),
        ] {
            ui.colored_label(theme::grade(ui, grade), grade.mark());
            ui.label(grade.title());
            ui.label(RichText::new(meaning).small().weak());
            ui.end_row();
        }
    });
}

impl Arena {
    /// Inside a scroll area of this height.
    pub(in crate::ui::arena) fn show_review(&mut self, ui: &mut Ui, height: f32, shell: &mut Shell<'_>) {
        let top = ui.cursor().top();
        let Some(game) = self.game() else { return };
        if self.is_person_playing() {
            ui.heading(say!("arena-review-later"));
            ui.weak(say!("arena-review-later-note"));
            ui.separator();
            return show_grades(ui);
        }
        let turns = game.turns();
        let reviewed = self.reviewing.review().map(|review| review.turns.len());
        if self.reviewing.job.is_some() {
            self.show_progress(ui, reviewed.unwrap_or(0), turns);
        } else if reviewed.is_none() {
            ui.heading(question(game, self.following.is_none()));
            ui.weak(say!("arena-review-advice"));
            self.offer_review(ui, say!("arena-review-game"), shell);
            ui.separator();
            return show_grades(ui);
        }
        let Some((game, review)) = self.game().zip(self.reviewing.review()) else { return };
        let judge = say!("arena-review-judge-named", judge = judge_title(&review.judge));
        summary::show_players(ui, game, review);
        let list_height = (height - (ui.cursor().top() - top) - ROOM_BELOW_LIST).max(3.0 * theme::ROW_HEIGHT);
        if let Some(turn) = summary::show_mistakes(ui, game, &self.reviewing, self.playback.notation, list_height) {
            self.show_mistake(turn);
        }
        self.show_mistake_card(ui, shell);
        if self.reviewing.job.is_none() {
            let has_gone_on = reviewed < Some(turns);
            let is_open = has_gone_on || self.reviewing.review().is_some_and(|review| review.start.is_none());
            let title = RichText::new(if has_gone_on { say!("arena-review-outdated") } else { &judge }).small().weak();
            let header = egui::CollapsingHeader::new(title).id_salt("judge").open(is_open.then_some(true));
            header.show_unindented(ui, |ui| self.offer_review(ui, say!("arena-review-again"), shell));
        }
    }

    fn show_progress(&mut self, ui: &mut Ui, done: usize, turns: usize) {
        let stop = |ui: &mut Ui, arena: &mut Arena| {
            if ui.button(say!("arena-review-stop")).accessible_name(say!("arena-review-stop-name")).clicked() {
                arena.reviewing.abandon();
            }
        };
        let percent = 100 * done / turns.max(1);
        widgets::split_row(ui, self, stop, |ui, _| drop(ui.label(say!("arena-review-progress", percent))));
        widgets::progress_bar(ui, ui.available_width(), done as u32, turns as u32);
    }

    fn offer_review(&mut self, ui: &mut Ui, label: &str, shell: &Shell<'_>) {
        let Some((game, has_turns)) = self.game().map(|game| (game.sheet.game, game.turns() > 0)) else { return };
        let button = ui.add_enabled_ui(has_turns, |ui| widgets::primary_button(ui, label)).inner;
        if button.on_hover_text("R").on_disabled_hover_text(say!("arena-review-no-turns")).clicked() {
            self.begin_review(ui.ctx(), shell);
        }
        // Shots are judged by the physics alone.
        if !game.abilities().has_squares() {
            return;
        }
        ui.horizontal(|ui| {
            ui.weak(say!("arena-review-judged-by"));
            lines::choose_judge(ui, game, &mut self.reviewing.judge, shell);
        });
        if self.reviewing.judge.is_some() {
            widgets::move_time(ui, say!("arena-review-time"), &mut self.reviewing.ms);
        }
    }
}
