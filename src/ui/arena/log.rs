//! What both players logged in the whole game, by turn.

use std::collections::HashMap;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{self, TextStyle, Ui};

use super::Replay;
use super::naming::move_number;
use crate::games::Side;
use crate::referee::{marks, printable};
use crate::ui::views::{Intent, Moment};
use crate::ui::{theme, widgets};

/// The log of an answer that is not part of the game.
#[derive(Clone, Copy)]
pub struct AnswerLog<'a> {
    /// Tells it from any other answer.
    pub key: u64,
    pub turn: usize,
    pub lines: &'a [String],
}

#[derive(Clone, Copy)]
struct Row {
    /// A forfeit comes after the last.
    turn: usize,
    /// Its place in the turn's log.
    entry: usize,
    /// One entry may have several.
    line: usize,
    is_answer: bool,
}

#[derive(Clone, Default, PartialEq)]
struct Filter {
    sought: String,
    only: Option<Side>,
    hides_marks: bool,
}

#[derive(Default)]
pub struct LogPane {
    filter: Filter,
    rows: Vec<Row>,
    /// The replay, the answer and the filter that `rows` are for.
    listed: Option<(u64, Option<u64>, Filter)>,
    turns_listed: usize,
    /// The turn that the list was last scrolled to.
    followed: Option<usize>,
    wants_copy: bool,
}

fn log_of(replay: &Replay, turn: usize) -> Option<(Side, &[String])> {
    let forfeit = replay.verdict.as_ref().and_then(|verdict| verdict.forfeit.as_ref());
    let last = forfeit.filter(|_| turn == replay.turns()).map(|forfeit| (forfeit.side, &forfeit.log[..]));
    replay.sheet.turns.get(turn).map(|turn| (turn.side, &turn.log[..])).or(last)
}

impl Row {
    /// Who wrote it, and the whole log that it is a line of.
    fn source<'a>(self, replay: &'a Replay, answer: Option<AnswerLog<'a>>) -> (&'a str, &'a [String]) {
        match (answer.filter(|_| self.is_answer), log_of(replay, self.turn)) {
            (Some(answer), _) => (say!("arena-log-now"), answer.lines),
            (None, Some((side, lines))) => (replay.sheet.game.side_name(side), lines),
            (None, None) => ("", &[]),
        }
    }

    /// The turn and who wrote it, then the text.
    fn columns(self, replay: &Replay, answer: Option<AnswerLog<'_>>) -> (String, String) {
        let (who, log) = self.source(replay, answer);
        let text = log.get(self.entry).and_then(|entry| entry.lines().nth(self.line));
        (
            format!("{:3} {who:5} ", move_number(replay, self.turn.min(replay.turns()))),
            text.map(printable).unwrap_or_default(),
        )
    }
}

/// Why lines that were meant as marks are not drawn, by their entry and their text.
fn wrong_marks(lines: &[String], replay: &Replay) -> Vec<(usize, String, String)> {
    let readings = marks::read(lines, replay.position(0));
    readings
        .filter_map(|reading| Some((reading.entry, printable(reading.line), reading.mark.err()?.to_string())))
        .collect()
}

impl Filter {
    fn rows(&self, turn: usize, lines: &[String], is_answer: bool) -> impl Iterator<Item = Row> {
        let sought = self.sought.to_lowercase();
        let is_wanted = move |text: &str| {
            !(self.hides_marks && text.starts_with('@')) && (sought.is_empty() || text.to_lowercase().contains(&sought))
        };
        let entries = lines.iter().enumerate();
        let lines =
            entries.flat_map(|(entry, text)| text.lines().enumerate().map(move |(line, text)| (entry, line, text)));
        lines.filter(move |(.., text)| is_wanted(text)).map(move |(entry, line, _)| Row {
            turn,
            entry,
            line,
            is_answer,
        })
    }
}

impl LogPane {
    /// From right to left.
    pub fn tools(&mut self, ui: &mut Ui, replay: &Replay, search_width: f32) {
        ui.menu_button(say!("arena-log-more"), |ui| {
            ui.radio_value(&mut self.filter.only, None, say!("arena-both-sides"));
            for side in Side::BOTH {
                let label = say!("arena-log-one-player", player = replay.sheet.names[side]);
                ui.radio_value(&mut self.filter.only, Some(side), label);
            }
            ui.checkbox(&mut self.filter.hides_marks, say!("arena-log-hide-marks"));
            self.wants_copy |= ui.button(say!("arena-log-copy")).clicked();
        });
        widgets::hinted_field(
            ui,
            say!("arena-log-search"),
            say!("arena-log-search-hint"),
            search_width,
            &mut self.filter.sought,
        );
    }

    /// Only new turns are looked through, unless the subject has changed.
    fn list(&mut self, replay: &Replay, answer: Option<AnswerLog<'_>>) {
        let subject = Some((replay.key, answer.map(|answer| answer.key), self.filter.clone()));
        let is_new = self.listed != subject;
        if is_new {
            self.listed = subject;
            self.rows.clear();
            self.turns_listed = 0;
            self.followed = None;
        }
        while let Some((side, lines)) = log_of(replay, self.turns_listed) {
            if self.filter.only.is_none_or(|only| only == side) {
                self.rows.extend(self.filter.rows(self.turns_listed, lines, false));
            }
            self.turns_listed += 1;
        }
        if let Some(answer) = answer.filter(|_| is_new) {
            let place = self.rows.partition_point(|row| row.turn < answer.turn);
            self.rows.splice(place..place, self.filter.rows(answer.turn, answer.lines, true));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, moment: Moment<'_>, answer: Option<AnswerLog<'_>>) -> Option<Intent> {
        let replay = moment.replay;
        self.list(replay, answer);
        if std::mem::take(&mut self.wants_copy) {
            let lines = self.rows.iter().map(|row| row.columns(replay, answer));
            ui.ctx().copy_text(lines.map(|(head, text)| format!("{head}{text}\n")).collect());
        }
        if self.rows.is_empty() {
            let why = match self.filter == Filter::default() {
                true => say!("arena-log-empty"),
                false => say!("arena-log-no-match"),
            };
            ui.add(egui::Label::new(egui::RichText::new(format!("  {why}")).weak()).wrap());
            return None;
        }
        let has_forfeited = moment.turns_shown() == replay.turns() && log_of(replay, replay.turns()).is_some();
        let current = answer.map(|answer| answer.turn).or(has_forfeited.then(|| replay.turns())).or(moment.turn);
        let font = TextStyle::Monospace.resolve(ui.style());
        let height = ui.text_style_height(&TextStyle::Monospace).ceil() + 2.0;
        let palette = theme::palette(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = height;
        ui.spacing_mut().button_padding.y = 0.0;
        let area = egui::ScrollArea::both().id_salt("log").auto_shrink(false).animated(false);
        let turn = current.unwrap_or(0);
        let has_moved = self.followed.replace(turn) != Some(turn);
        let top = ui.available_rect_before_wrap().top();
        let width = ui.available_width();
        let mut clicked = None;
        let mut wrong_by_turn = HashMap::new();
        area.show_rows(ui, height, self.rows.len(), |ui, rows| {
            // An offset that is given to the area would bounce back from where the list ended in the last frame.
            if has_moved {
                let wanted = self.rows.partition_point(|row| row.turn < turn).saturating_sub(1);
                let wanted_y = ui.max_rect().top() + (wanted as f32 - rows.start as f32) * height;
                ui.scroll_with_delta(egui::vec2(0.0, top - wanted_y));
                ui.ctx().request_repaint();
            }
            for &row in &self.rows[rows] {
                let (head, text) = row.columns(replay, answer);
                let mut job = LayoutJob::default();
                let head_colour = if row.is_answer { palette.accent } else { palette.muted };
                job.append(&head, 0.0, TextFormat::simple(font.clone(), head_colour));
                job.append(&text, 0.0, TextFormat::simple(font.clone(), palette.text));
                let wrong = wrong_by_turn.entry((row.turn, row.is_answer));
                let wrong = wrong.or_insert_with(|| wrong_marks(row.source(replay, answer).1, replay));
                if let Some((.., why)) =
                    wrong.iter().find(|(entry, line, _)| *entry == row.entry && line == text.trim())
                {
                    let note = format!("  {}", say!("arena-log-mark-not-drawn", why));
                    job.append(&note, 0.0, TextFormat::simple(font.clone(), palette.warning));
                }
                let is_current = Some(row.turn) == current && row.is_answer == answer.is_some();
                let button = egui::Button::selectable(is_current, (job, egui::Atom::grow())).stroke(egui::Stroke::NONE);
                let button = button.corner_radius(0).wrap_mode(egui::TextWrapMode::Extend);
                if ui.add(button.min_size(egui::vec2(width, height))).clicked() && !row.is_answer {
                    clicked = Some(row.turn);
                }
            }
        });
        // The line that was clicked stays under the pointer.
        self.followed = clicked.or(self.followed);
        clicked.map(|turn| Intent::Seek(turn as f64 + 1.0))
    }
}
