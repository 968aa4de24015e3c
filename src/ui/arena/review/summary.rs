//! A column for each player: how well it played, and its mistakes with the worst first.

use std::cmp::Ordering;

use eframe::egui::{self, RichText, TextStyle, Ui, vec2};

use super::Reviewing;
use crate::analysis::review::{Grade, Mistake, Review};
use crate::games::Side;
use crate::ui::arena::Replay;
use crate::ui::arena::naming::{move_name, width_of};
use crate::ui::arena::timeline::player_colours;
use crate::ui::{theme, wording};

const ROW_HEIGHT: f32 = 26.0;

/// What a row needs besides the move's name.
const MARK_WIDTH: f32 = 34.0;

pub fn by_gravity(one: &Mistake, other: &Mistake) -> Ordering {
    one.grade.cmp(&other.grade).then(one.loss.total_cmp(&other.loss))
}

fn counted(count: usize, grade: Grade) -> String {
    match grade {
        Grade::Inaccuracy => say!("arena-review-inaccuracies", count),
        Grade::Mistake => say!("arena-review-mistakes", count),
        Grade::Blunder => say!("arena-review-blunders", count),
    }
}

fn each_player(ui: &mut Ui, mut show: impl FnMut(&mut Ui, Side)) {
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| show(ui, side));
        }
    });
}

pub fn show_players(ui: &mut Ui, game: &Replay, review: &Review) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 0.0;
        // In rows of their own, so that a name of two lines leaves the numbers level.
        each_player(ui, |ui, side| {
            ui.horizontal_top(|ui| {
                let (disc, _) = ui.allocate_exact_size(vec2(12.0, 18.0), egui::Sense::hover());
                ui.painter().circle(disc.center(), 6.0, player_colours(game)[side], (1.0, egui::Color32::GRAY));
                ui.add(egui::Label::new(&game.sheet.names[side]).wrap());
            });
        });
        each_player(ui, |ui, side| {
            let accuracy = review.accuracy(side).map_or("–".into(), |accuracy| format!("{accuracy:.0}%"));
            ui.horizontal(|ui| {
                ui.label(RichText::new(accuracy).size(24.0));
                ui.label(RichText::new(say!("arena-review-accuracy")).small().weak())
                    .on_hover_text(say!("arena-review-accuracy-hint"));
            });
            let own = review.turns.iter().filter(|turn| turn.side == side).filter_map(|turn| turn.mistake.as_ref());
            for grade in [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy] {
                let count = own.clone().filter(|mistake| mistake.grade == grade).count();
                let colour = if count > 0 { theme::grade(ui, grade) } else { theme::palette(ui).muted };
                ui.label(RichText::new(counted(count, grade)).small().color(colour));
            }
        });
    });
}

/// At most `height` high. Returns the turn that was clicked.
pub fn show_mistakes(
    ui: &mut Ui,
    game: &Replay,
    reviewing: &Reviewing,
    notation: Option<&str>,
    height: f32,
) -> Option<usize> {
    let mut mistakes: Vec<_> = reviewing.mistakes().collect();
    mistakes.sort_by(|(_, one), (_, other)| by_gravity(other, one));
    let greatest_loss = mistakes.iter().map(|(_, mistake)| mistake.loss).reduce(f32::max)?;
    // The list follows the keys, but lets the user scroll while the mistake stays the same.
    let followed = ui.scope_id().with("followed mistake");
    let has_moved = ui.data(|data| data.get_temp(followed)) != Some(reviewing.focus);
    ui.data_mut(|data| data.insert_temp(followed, reviewing.focus));
    let mut clicked = None;
    let area = egui::ScrollArea::vertical().id_salt(("mistakes", game.key)).auto_shrink([false, true]);
    area.max_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        each_player(ui, |ui, side| {
            for &(turn, mistake) in mistakes.iter().filter(|(turn, _)| game.sheet.turns[*turn].side == side) {
                let name = wording::sentence(&move_name(game, turn, notation));
                let is_focused = reviewing.focus == Some(turn);
                let row = show_row(ui, name, mistake, greatest_loss, is_focused);
                if is_focused && has_moved {
                    row.scroll_to_me(None);
                }
                clicked = clicked.or(row.clicked().then_some(turn));
            }
        });
    });
    clicked
}

/// The line under it is as long as the loss is great.
fn show_row(ui: &mut Ui, name: String, mistake: &Mistake, greatest_loss: f32, is_focused: bool) -> egui::Response {
    let colour = theme::grade(ui, mistake.grade);
    let label = format!("{name}{}", mistake.grade.mark());
    let fits = width_of(ui, &TextStyle::Button, &name) + MARK_WIDTH <= ui.available_width();
    let name = if fits { RichText::new(name) } else { RichText::new(name).small() };
    let button = egui::Button::new(name).right_text(RichText::new(mistake.grade.mark()).color(colour)).wrap();
    let button = button.selected(is_focused).stroke(egui::Stroke::NONE);
    let row = ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT)));
    let track = row.rect.shrink2(vec2(5.0, 1.0));
    let length = track.width() * (mistake.loss / greatest_loss.max(f32::EPSILON)).clamp(0.04, 1.0);
    ui.painter().hline(track.left()..=track.left() + length, track.bottom(), (2.0, colour));
    row.accessible_name(label).on_hover_text(mistake.grade.title())
}
