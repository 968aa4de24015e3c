//! One mistake: its sentence, what was played and what was better, and another try at it.

use eframe::egui::{self, RichText, Ui};

use super::retry::Retry;
use super::summary::by_gravity;
use crate::analysis::judge::Line;
use crate::analysis::review::{Attempt, Mistake};
use crate::games::Position;
use crate::system::language::Language;
use crate::ui::arena::Arena;
use crate::ui::arena::naming::{fitting, line_labels, move_name};
use crate::ui::widgets::icons::{self, Icon};
use crate::ui::{Command, Shell, theme, widgets, wording};

/// What the user asked for on the card.
enum Wish {
    Show(usize),
    PlayOut(Vec<String>),
    TryAgain,
}

/// What a sentence is about: a position, its mistake, the notation and the language.
type Subject = (String, Mistake, Option<&'static str>, Language);

struct Card<'a> {
    turn: usize,
    mistake: &'a Mistake,
    before: &'a dyn Position,
    notation: Option<&'static str>,
    is_on_board: bool,
    wish: Option<Wish>,
}

impl Arena {
    /// Of the mistake that is looked at, or else of the loser's worst.
    pub(super) fn show_mistake_card(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(game) = self.game() else { return };
        let winner = game.verdict.as_ref().and_then(|verdict| verdict.result.winner());
        let is_losers = |turn: usize| Some(game.sheet.turns[turn].side) != winner;
        let worst = self.reviewing.mistakes().rev().max_by(|(one_turn, one), (other_turn, other)| {
            is_losers(*one_turn).cmp(&is_losers(*other_turn)).then(by_gravity(one, other))
        });
        let focused = self.reviewing.focused();
        let Some((turn, mistake)) = focused.or(worst) else {
            match self.reviewing.review().filter(|_| self.reviewing.job.is_none()) {
                Some(review) if review.start.is_none() => {
                    ui.weak(say!("arena-review-no-scores"));
                }
                Some(_) => _ = ui.weak(say!("arena-review-no-mistakes")),
                None => {}
            }
            return;
        };
        let notation = self.playback.notation;
        let before = game.position(turn);
        let mut card = Card { turn, mistake, before, notation, is_on_board: self.is_at_mistake(), wish: None };
        let frame = egui::Frame::new().fill(theme::palette(ui).sunken).corner_radius(8).inner_margin(8);
        frame.show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 7.0;
            let caption = match focused {
                Some(_) => mistake.grade.title().into(),
                None => {
                    say!("arena-review-worst-move", side = game.sheet.game.player_name(before, before.side_to_move()))
                }
            };
            card.show_title(ui, &move_name(game, turn, notation), &caption, self.neighbouring_mistakes());
            match &self.reviewing.retry {
                Some(retry) => card.show_retry(ui, retry),
                None => card.show_answer(ui, focused.is_some()),
            }
        });
        match card.wish {
            None => return,
            Some(Wish::Show(turn)) => self.show_mistake(turn),
            Some(Wish::TryAgain) => {
                self.show_mistake(turn);
                self.try_again();
            }
            Some(Wish::PlayOut(actions)) => {
                self.show_mistake(turn);
                if let Err(error) = self.play_out(turn, actions) {
                    shell.ask(Command::Complain(wording::sentence(&error.to_string())));
                }
            }
        }
        ui.ctx().request_repaint();
    }
}

impl Card<'_> {
    fn show_title(&mut self, ui: &mut Ui, name: &str, caption: &str, [previous, next]: [Option<usize>; 2]) {
        let steps = |ui: &mut Ui, card: &mut Self| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (turn, icon, label, key) in [
                (next, Icon::Forward, say!("arena-review-next-mistake"), "N"),
                (previous, Icon::Back, say!("arena-review-previous-mistake"), "P"),
            ] {
                if ui.add_enabled_ui(turn.is_some(), |ui| icons::button(ui, icon, label, key)).inner.clicked() {
                    card.wish = turn.map(Wish::Show);
                }
            }
        };
        widgets::split_row(ui, self, steps, |ui, card| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(caption).small().color(theme::grade(ui, card.mistake.grade)));
                ui.add(egui::Label::new(RichText::new(wording::sentence(name)).size(theme::NAME_SIZE)).wrap());
            });
        });
    }

    fn show_answer(&mut self, ui: &mut Ui, is_focused: bool) {
        let mistake = self.mistake;
        ui.add(egui::Label::new(self.sentence(ui)).wrap().selectable(true));
        self.show_line(ui, [say!("arena-review-played"), say!("arena-review-play-out-played")], &mistake.played);
        self.show_line(ui, [say!("arena-review-better"), say!("arena-review-play-out-better")], &mistake.better);
        ui.horizontal_wrapped(|ui| {
            if !self.is_on_board {
                let label =
                    if is_focused { say!("arena-review-back-to-mistake") } else { say!("arena-review-show-on-board") };
                if widgets::primary_button(ui, label).clicked() {
                    self.wish = Some(Wish::Show(self.turn));
                }
            }
            if ui.button(say!("arena-review-try-again")).on_hover_text(say!("arena-review-try-again-hint")).clicked() {
                self.wish = Some(Wish::TryAgain);
            }
        });
    }

    /// Kept from frame to frame, since that of a shot tries many others.
    fn sentence(&self, ui: &Ui) -> String {
        let subject = (self.before.text(), self.mistake.clone(), self.notation, Language::current());
        let id = ui.scope_id().with("sentence");
        let kept = ui.data(|data| data.get_temp::<(Subject, String)>(id)).filter(|(kept, _)| *kept == subject);
        let sentence = kept.map_or_else(|| self.mistake.sentence(self.before, self.notation), |(_, sentence)| sentence);
        ui.data_mut(|data| data.insert_temp(id, (subject, sentence.clone())));
        sentence
    }

    fn show_line(&mut self, ui: &mut Ui, [title, label]: [&str; 2], line: &Line) {
        let moves = line_labels(self.before, line.actions.iter().map(String::as_str), self.notation);
        let play = |ui: &mut Ui, card: &mut Self| {
            if icons::button(ui, Icon::Play, label, say!("arena-review-on-branch")).clicked() {
                card.wish = Some(Wish::PlayOut(line.actions.clone()));
            }
            line.advantage.map(|advantage| ui.label(advantage.to_string()));
        };
        widgets::split_row(ui, self, play, |ui, _| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(title).small().weak());
                ui.label(RichText::new(fitting(ui, &moves, "  ")).small());
            });
        });
    }

    fn show_retry(&mut self, ui: &mut Ui, retry: &Retry) {
        let palette = theme::palette(ui);
        let tried = |action: &str| say!("arena-review-you-tried", label = self.before.label(action, self.notation));
        let again = match retry {
            Retry::Looking => {
                ui.label(say!("arena-review-find-better"));
                (!self.is_on_board).then_some(say!("arena-review-back-to-position"))
            }
            Retry::Judging { action, .. } => {
                ui.label(tried(action));
                ui.weak(say!("arena-review-judging"));
                None
            }
            Retry::Graded { action, attempt } => {
                ui.label(tried(action));
                let is_good = matches!(attempt, Attempt::Best | Attempt::Good);
                ui.colored_label(if is_good { palette.good } else { palette.bad }, attempt.sentence());
                Some(say!("arena-review-try-another"))
            }
        };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            if again.is_some_and(|label| widgets::primary_button(ui, label).clicked()) {
                self.wish = Some(Wish::TryAgain);
            }
            if ui.button(say!("arena-review-show-answer")).clicked() {
                self.wish = Some(Wish::Show(self.turn));
            }
        });
    }
}
