//! The advantage graph as the game's timeline: a click or a drag seeks, and the mistakes are marked on it.

use eframe::egui::{self, Align2, FontId, Key, Rect, Response, Sense, Ui, pos2};

use super::naming::move_name;
use super::{Arena, Replay, course};
use crate::analysis::advantage::Advantage;
use crate::analysis::review::Grade;
use crate::games::{PerSide, Side};
use crate::ui::widgets::advantage_graph::{self, Axes};
use crate::ui::{theme, views, wording};

/// Left of the graph, for the sides' names.
const NAMES_WIDTH: f32 = 42.0;

/// Right of the graph, for the scores.
const SCALE_WIDTH: f32 = 22.0;

/// A lower graph has no room for either.
const LOWEST_WITH_SCALE: f32 = 56.0;

/// The lead that the scale names, in the judge's unit or in stones.
const NAMED_LEAD: f32 = 3.0;

/// The first side's colour and the second's, as the players have them at the end.
pub fn player_colours(replay: &Replay) -> PerSide<egui::Color32> {
    let colours = views::side_colours(replay.sheet.game);
    PerSide::from_fn(|side| colours[replay.colour_of(side)])
}

impl Arena {
    /// Who stands better is a hint to whoever is playing.
    pub(super) fn hides_course(&self) -> bool {
        self.is_person_playing() || self.game().is_some_and(Replay::forbids_help)
    }

    /// One entry for each position of the replay on show, as far as it is known and may be told.
    pub(super) fn work_out_course(&mut self, ui: &Ui) -> Vec<Option<Advantage>> {
        let Some((replay, _)) = self.shown.as_ref().filter(|_| !self.hides_course()) else { return Vec::new() };
        let game = Arena::game_of(&self.shown, &self.trunk).unwrap_or(replay);
        let [of_game, of_branch] = &mut self.estimates;
        let mut known = self.reviewing.review().map_or_else(|| of_game.of(ui.ctx(), game, 0), course::of_review);
        if game.key != replay.key {
            let shared = course::shared_positions(game, replay);
            known.truncate(shared);
            known.resize(shared, None);
            match self.reviewing.advantage_of_line(replay) {
                Some(advantage) => known.resize(replay.turns() + 1, Some(advantage)),
                None => known.extend(of_branch.of(ui.ctx(), replay, shared).into_iter().skip(shared)),
            }
        }
        // Whoever watches a league should not learn how a game ends before the board shows it.
        let told = if self.following.is_some() { self.playback.moment(replay).reached() } else { replay.turns() };
        known.truncate(told + 1);
        known
    }

    /// Fills the width that `ui` has left.
    pub(super) fn show_timeline(&mut self, ui: &mut Ui, height: f32) {
        let marks = self.marks_on_timeline();
        let Some((replay, _)) = &self.shown else { return };
        let (whole, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), height), Sense::hover());
        let has_scale = height >= LOWEST_WITH_SCALE && !self.course.is_empty();
        let narrowed = whole.with_min_x(whole.left() + NAMES_WIDTH).with_max_x(whole.right() - SCALE_WIDTH);
        let rect = if has_scale { narrowed } else { whole };
        let axes = Axes::new(rect, replay.turns());
        let response = ui.interact(rect, ui.scope_id().with("timeline"), Sense::click_and_drag());
        if let Some(at) = sought(ui, &response, axes, self.playback.at, replay) {
            self.playback.seek(at, replay);
            ui.ctx().request_repaint();
        }
        response.widget_info(|| egui::WidgetInfo::slider(true, self.playback.at, say!("arena-timeline")));
        if self.hides_course() {
            paint_without_graph(ui, rect, axes.x(self.playback.at));
        } else {
            advantage_graph::paint(ui, rect, &self.course, replay.turns(), self.playback.at, player_colours(replay));
        }
        if has_scale {
            paint_scale(ui, rect, axes, replay, &self.course);
        }
        let palette = theme::palette(ui);
        if response.has_focus() {
            ui.painter().rect_stroke(rect, 6, (1.5, palette.accent), egui::StrokeKind::Outside);
        }
        let name = |turn| wording::sentence(&move_name(replay, turn, self.playback.notation));
        let describe = |place: usize, mark: &str| {
            let moved = place.checked_sub(1).map_or(say!("arena-timeline-start").into(), name);
            let score = course::at(&self.course, place).filter(|_| place < self.course.len());
            score.map_or(format!("{moved}{mark}"), |score| format!("{moved}{mark}   {score}"))
        };
        if let Some(pointer) = response.hover_pos() {
            let place = (axes.at(pointer.x).round() as usize).min(replay.turns());
            ui.painter().vline(axes.x(place as f64), rect.y_range(), (1.0, palette.text));
            response.on_hover_text_at_pointer(describe(place, ""));
        }
        let mut clicked = None;
        for (turn, grade) in marks {
            let level = course::at(&self.course, turn + 1).map_or(rect.center().y, |advantage| axes.y(advantage));
            let centre = pos2(axes.x(turn as f64 + 1.0), level);
            let area = Rect::from_center_size(centre, egui::Vec2::splat(14.0));
            // Not focusable: the list of mistakes is the keyboard's way.
            let mark = ui.interact(area, ui.scope_id().with((say!("arena-moves-is-mistake"), turn)), Sense::CLICK);
            let label = || say!("arena-timeline-mistake", grade = grade.title(), name = name(turn));
            mark.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, label()));
            let is_large = mark.hovered() || self.reviewing.focus == Some(turn);
            let radius = radius_of(grade) + if is_large { 2.0 } else { 0.0 };
            ui.painter().circle(centre, radius, theme::grade(ui, grade), (1.5, palette.page));
            if mark.on_hover_text(describe(turn + 1, grade.mark())).clicked() {
                clicked = Some(turn);
            }
        }
        if let Some(turn) = clicked {
            self.show_mistake(turn);
        }
    }

    /// The mistakes that the replay on show has, the worst last so that they lie on top.
    fn marks_on_timeline(&self) -> Vec<(usize, Grade)> {
        let Some(((replay, _), game)) = self.shown.as_ref().zip(self.game()) else { return Vec::new() };
        let shared = if self.is_branch() { course::shared_positions(game, replay) } else { usize::MAX };
        let mistakes = self.reviewing.mistakes().filter(|&(turn, _)| turn + 1 < shared.min(self.course.len()));
        let mut marks: Vec<_> = mistakes.map(|(turn, mistake)| (turn, mistake.grade)).collect();
        marks.sort_by_key(|&(_, grade)| grade);
        marks
    }
}

/// A plain track, with the place on show at `x`.
fn paint_without_graph(ui: &Ui, rect: Rect, x: f32) {
    let palette = theme::palette(ui);
    let painter = ui.painter();
    painter.rect(rect, 6, palette.card, (1.0, palette.line), egui::StrokeKind::Inside);
    let middle = rect.center().y;
    let text = say!("arena-timeline-hidden");
    painter.text(
        pos2(rect.center().x, middle + 3.0),
        Align2::CENTER_BOTTOM,
        text,
        FontId::proportional(13.0),
        palette.muted,
    );
    let track = middle + 11.0;
    painter.hline(rect.x_range().shrink(8.0), track, (3.0, palette.raised));
    painter.hline(rect.left() + 8.0..=x, track, (3.0, palette.accent));
    painter.circle_filled(pos2(x, track), 4.5, palette.accent);
}

/// Grades differ by more than colour.
fn radius_of(grade: Grade) -> f32 {
    match grade {
        Grade::Inaccuracy => 3.5,
        Grade::Mistake => 4.5,
        Grade::Blunder => 6.0,
    }
}

/// Where the pointer or the keys want to go. Only a shot is worth stopping in the middle of.
fn sought(ui: &Ui, response: &Response, axes: Axes, at: f64, replay: &Replay) -> Option<f64> {
    if let Some(pointer) = response.interact_pointer_pos() {
        let scrubs = (response.dragged() || response.drag_stopped()) && replay.position(0).as_board().is_none();
        return Some(if scrubs { axes.at(pointer.x) } else { axes.at(pointer.x).round() });
    }
    if !response.has_focus() {
        return None;
    }
    let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
    let steps = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    (steps != 0.0).then(|| at.round() + steps)
}

fn paint_scale(ui: &Ui, rect: Rect, axes: Axes, replay: &Replay, course: &[Option<Advantage>]) {
    let write = |x: f32, y: f32, anchor: Align2, text: &str| {
        ui.painter().text(pos2(x, y), anchor, text, FontId::proportional(theme::LEGEND_SIZE), theme::palette(ui).muted);
    };
    let name = |side: Side| replay.sheet.game.side_name(replay.colour_of(side));
    write(rect.left() - 6.0, rect.top(), Align2::RIGHT_TOP, name(Side::First));
    write(rect.left() - 6.0, rect.bottom(), Align2::RIGHT_BOTTOM, name(Side::Second));
    let counts_stones = course.iter().any(|advantage| matches!(advantage, Some(Advantage::Stones(_))));
    let unit = if counts_stones { Advantage::Stones } else { Advantage::Score };
    for lead in [NAMED_LEAD, 0.0, -NAMED_LEAD] {
        let text = if lead == 0.0 { "0".into() } else { format!("{lead:+}") };
        write(rect.right() + 5.0, axes.y(unit(lead)), Align2::LEFT_CENTER, &text);
    }
}
