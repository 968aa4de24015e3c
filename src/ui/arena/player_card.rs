//! One player beside the board: its name, its clock and what it thinks.

use eframe::egui::{self, RichText, TextStyle, Ui, vec2};

use super::naming::{activity_title, fitting, line_labels, width_of};
use crate::games::Side;
use crate::players::console::Activity;
use crate::players::{Clock, TimeControl};
use crate::protocols::Score;
use crate::ui::views::{GameView, Moment};
use crate::ui::{theme, widgets, wording};

/// Below this, a person is warned by the colour of the clock.
const LITTLE_TIME_MS: u64 = 20_000;

pub fn show(ui: &mut Ui, moment: Moment<'_>, view: &dyn GameView, side: Side, is_person_playing: bool) {
    let sheet = &moment.replay.sheet;
    let position = moment.position();
    let palette = theme::palette(ui);
    let is_to_move = position.side_to_move() == side && position.ending().is_none();
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(38.0, 42.0), egui::Sense::hover());
        view.paint_side(
            ui.painter(),
            egui::Rect::from_center_size(rect.center(), vec2(26.0, 26.0)),
            position.colour_of(side).unwrap_or(side),
        );
        if is_to_move {
            ui.painter().circle_stroke(rect.center(), 17.5, (2.0, palette.accent));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 0.0;
            let clock = |ui: &mut Ui, (): &mut ()| show_clock(ui, moment, side, is_person_playing);
            widgets::split_row(ui, &mut (), clock, |ui, ()| show_name(ui, &sheet.names[side]));
            let doing = match moment.replay.activity(side).filter(|_| moment.is_now()) {
                Some(activity) => activity_title(activity).into(),
                None if sheet.time.is_none() => say!("arena-player-as-recorded").into(),
                None => {
                    let ms = moment.turns_of(side).fold(0.0, |sum, turn| sum + turn.ms);
                    say!("arena-player-thought", time = wording::thinking_time(ms))
                }
            };
            let facts = [sheet.game.player_name(position, side).into(), view.material(position, side), doing];
            ui.label(RichText::new(fitting(ui, &facts, " · ")).small().weak());
        });
    });
}

/// An engine's name can be long. It gets smaller letters, and then a second line.
fn show_name(ui: &mut Ui, name: &str) {
    let body = TextStyle::Body.resolve(ui.style()).size;
    let fits = width_of(ui, &TextStyle::Body, name) * theme::NAME_SIZE / body < ui.available_width();
    ui.add(egui::Label::new(RichText::new(name).size(if fits { theme::NAME_SIZE } else { body })).wrap());
}

/// A clock that runs through the game counts down. Otherwise it counts a live move's time up.
fn show_clock(ui: &mut Ui, shown: Moment<'_>, side: Side, is_person_playing: bool) {
    let replay = shown.replay;
    let control = replay.sheet.time.map(|time| time[side]);
    if is_person_playing && control == Some(TimeControl::Unlimited) {
        return;
    }
    // A person must see the clocks as they are now, whichever turn is on the board.
    let moment = if is_person_playing { Moment::at(replay, replay.turns() as f64) } else { shown };
    let position = moment.position();
    let is_to_move = position.side_to_move() == side && position.ending().is_none();
    let forfeit = replay.verdict.as_ref().and_then(|verdict| verdict.forfeit.as_ref());
    let forfeit = forfeit.filter(|forfeit| forfeit.side == side && moment.reached() == replay.turns());
    let running = moment.running_time().filter(|_| is_to_move).map(|time| time.as_millis() as u64);
    let spent = running.or(forfeit.map(|forfeit| forfeit.ms as u64)).unwrap_or(0);
    let at_start = control.filter(|control| matches!(control, TimeControl::Game { .. })).map(Clock::new);
    let left = moment.turns_of(side).next_back().and_then(|turn| turn.ms_left);
    let left = left.or(at_start.map(|clock| clock.remaining.as_millis() as u64)).map(|ms| ms.saturating_sub(spent));
    let Some(ms) = left.or(running) else { return };
    let palette = theme::palette(ui);
    let colour = match is_to_move {
        true if is_person_playing && left.is_some_and(|ms| ms < LITTLE_TIME_MS) => palette.bad,
        true => palette.accent,
        false => palette.muted,
    };
    ui.label(RichText::new(wording::clock(ms)).font(egui::FontId::monospace(theme::CLOCK_SIZE)).color(colour));
}

/// Always two lines, so that the moves below stay in place.
pub fn show_thought(ui: &mut Ui, moment: Moment<'_>, side: Side) {
    let (from, thought) = moment.thought(side).unwrap_or_default();
    let moves = line_labels(moment.replay.position(from), thought.line.split_whitespace(), moment.notation);
    let depth = thought.depth.map(|depth| say!("arena-player-depth", depth));
    let nodes = thought.nodes.map(|nodes| say!("arena-player-positions", count = nodes));
    let effort: Vec<String> = depth.into_iter().chain(nodes).collect();
    let palette = theme::palette(ui);
    let is_busy = moment.is_now() && moment.replay.activity(side) == Some(Activity::Thinking);
    egui::Frame::new().fill(palette.sunken).corner_radius(6).inner_margin(vec2(8.0, 3.0)).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.horizontal(|ui| {
            match thought.score.map(Score::with_mate_read) {
                Some(score) => ui.colored_label(if is_busy { palette.accent } else { palette.text }, score.to_string()),
                None => ui.weak(say!("arena-player-no-score")),
            };
            ui.label(RichText::new(fitting(ui, &effort, " · ")).small().weak());
        });
        let line = if moves.is_empty() { say!("arena-player-no-line").into() } else { fitting(ui, &moves, " ") };
        ui.label(RichText::new(line).small().weak());
    });
}
