//! The lines of one position, each a score and its moves.

use eframe::egui::{self, Align2, Color32, FontId, RichText, Sense, Stroke, Ui, vec2};

use crate::analysis::advantage::Advantage;
use crate::analysis::judge::{Line, Opinion};
use crate::games::{Input, Side};
use crate::system::language::Language;
use crate::ui::arena::{Replay, naming};
use crate::ui::{theme, views};

const SCORE_SIZE: egui::Vec2 = vec2(50.0, 22.0);
const MOVE_SIZE: f32 = 14.0;
/// Further moves of a line are mostly guesses. They are there when the line is on the board.
const MOST_MOVES: usize = 12;

/// A line's place in the list, and how many of its moves have been played.
pub type Step = (usize, usize);

/// An opinion with its moves written out, which is too slow to do in each frame.
#[derive(Clone)]
pub struct Rows {
    pub opinion: Opinion,
    /// How many turns lead to its position.
    pub from: usize,
    /// That position.
    pub position: String,
    notation: Option<&'static str>,
    language: Language,
    /// Each move with what stands before it, such as its number.
    labels: Vec<Vec<(String, String)>>,
}

fn numbered(line: &Line, replay: &Replay, from: usize, notation: Option<&str>) -> Vec<(String, String)> {
    let number = |(index, (side, label)): (usize, (Side, String))| {
        let number = || naming::move_number(replay, from + index);
        match (replay.sheet.game.abilities().input, side, index) {
            (Input::MovePiece, Side::First, _) => (format!("{}. ", number()), label),
            (Input::MovePiece, Side::Second, 0) => (format!("{}… ", number()), label),
            (Input::Flick, _, 1..) => (format!("{} ", say!("arena-analysis-then")), label),
            _ => (String::new(), label),
        }
    };
    line.labels(replay.position(from), notation).into_iter().enumerate().map(number).collect()
}

impl Rows {
    pub fn new(opinion: &Opinion, replay: &Replay, from: usize, notation: Option<&'static str>) -> Rows {
        let labels = opinion.lines.iter().map(|line| numbered(line, replay, from, notation)).collect();
        let position = replay.position(from).text();
        Rows { opinion: opinion.clone(), from, position, notation, language: Language::current(), labels }
    }

    pub fn is_worded_for(&self, notation: Option<&str>) -> bool {
        self.notation == notation && self.language == Language::current()
    }

    /// Returns the move that was clicked.
    pub fn show(&self, ui: &mut Ui, replay: &Replay, on_board: Option<Step>) -> Option<Step> {
        let mut clicked = None;
        for (index, line) in self.opinion.lines.iter().enumerate() {
            let played = on_board.filter(|&(chosen, _)| chosen == index).map(|(_, played)| played);
            ui.separator();
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                show_score(ui, line.advantage, replay, index);
                let room = vec2(ui.available_width(), SCORE_SIZE.y);
                let wrapped = egui::Layout::left_to_right(egui::Align::Min).with_main_wrap(true);
                let moves = ui.allocate_ui_with_layout(room, wrapped, |ui| self.show_moves(ui, index, played));
                clicked = moves.inner.map(|played| (index, played)).or(clicked);
            });
        }
        clicked
    }

    fn show_moves(&self, ui: &mut Ui, line: usize, played: Option<usize>) -> Option<usize> {
        let palette = theme::palette(ui);
        let spacing = ui.spacing_mut();
        spacing.item_spacing = vec2(0.0, 1.0);
        spacing.button_padding = vec2(3.0, 1.0);
        spacing.interact_size = vec2(0.0, SCORE_SIZE.y);
        let mut clicked = None;
        let shown = if played.is_some() { usize::MAX } else { MOST_MOVES };
        for (count, (number, label)) in (1..).zip(self.labels[line].iter().take(shown)) {
            let mut text = egui::text::LayoutJob::default();
            let style = |colour| egui::TextFormat::simple(FontId::proportional(MOVE_SIZE), colour);
            text.append(number, 0.0, style(palette.muted));
            text.append(label, 0.0, style(if count == 1 { palette.accent } else { palette.text }));
            let button = egui::Button::selectable(played == Some(count), text).wrap_mode(egui::TextWrapMode::Extend);
            let name = say!("arena-analysis-move-of-line", line = line + 1, count, label);
            if ui.add(button).accessible_name(name).clicked() {
                clicked = Some(count);
            }
        }
        clicked
    }
}

/// In the colour of the side that leads.
fn show_score(ui: &mut Ui, advantage: Option<Advantage>, replay: &Replay, line: usize) {
    let palette = theme::palette(ui);
    let text = advantage.map_or("?".into(), |advantage| advantage.to_string());
    let leads = |&side: &Side| advantage.is_some_and(|advantage| advantage.share(side) > 0.505);
    let leader = Side::BOTH.into_iter().find(leads);
    let fill = leader.map_or(palette.raised, |side| views::side_colours(replay.sheet.game)[replay.colour_of(side)]);
    let ink: Color32 = if fill.intensity() > 0.55 { theme::board::BLACK_STONE } else { theme::board::WHITE_STONE };
    let width = ui.painter().layout_no_wrap(text.clone(), FontId::proportional(MOVE_SIZE), ink).size().x;
    let (rect, response) = ui.allocate_exact_size(SCORE_SIZE.max(vec2(width + 8.0, 0.0)), Sense::hover());
    let label = || say!("arena-analysis-score-of-line", line = line + 1, score = text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, label()));
    ui.painter().rect(rect, 5, fill, Stroke::new(1.0, palette.muted.gamma_multiply(0.6)), egui::StrokeKind::Inside);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(MOVE_SIZE), ink);
}

/// What the scores mean.
pub fn show_legend(ui: &mut Ui, replay: &Replay) {
    let game = replay.sheet.game;
    let first = game.player_name(replay.position(replay.turns()), Side::First);
    let legend = match game.abilities().has_squares() {
        true => say!("arena-analysis-legend-moves", first),
        false => say!("arena-analysis-legend-shots", first),
    };
    ui.separator();
    ui.label(RichText::new(legend).small().weak());
}
