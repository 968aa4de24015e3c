//! The players' own marks on any game's board, with a switch for each side.

mod paint;
pub mod summary;

use std::sync::Arc;

use eframe::egui::{self, Painter, Pos2, Rect, Sense, Ui, Vec2};

use super::Moment;
use super::advice::Advice;
use super::labels::Labels;
use super::switches::Switch;
use crate::games::{Game, PerSide, Position, Side};
use crate::referee::marks::{self, Mark, Place};
use crate::ui::arena::Replay;
use paint::Pen;
use summary::Summary;

/// Of marks whose move has been made.
const PAST_OPACITY: f32 = 0.55;

/// Whose it is, and its lines.
type Log<'a> = (Side, &'a [String]);

/// Where marks are drawn.
pub struct Surface<'a> {
    pub painter: &'a Painter,
    pub labels: &'a Labels,
    pub locate: &'a dyn Fn(&Place) -> Pos2,
    /// Points to a unit of the game.
    pub scale: f32,
}

#[derive(Clone)]
pub struct MarkLayer {
    pub is_on: PerSide<bool>,
    /// Anything, in the game on show.
    has_drawn: PerSide<bool>,
    /// The game's last position, which names the sides in whatever language is asked for.
    end: Option<(&'static dyn Game, Arc<dyn Position>)>,
}

impl Default for MarkLayer {
    fn default() -> Self {
        MarkLayer { is_on: PerSide([true; 2]), has_drawn: PerSide::default(), end: None }
    }
}

/// What was logged in the position after so many turns. A forfeited turn has a log too.
fn log_after(replay: &Replay, turns: usize) -> Option<Log<'_>> {
    let forfeit = replay.verdict.as_ref().and_then(|verdict| verdict.forfeit.as_ref());
    let forfeit = forfeit.filter(|_| turns == replay.turns()).map(|forfeit| (forfeit.side, &forfeit.log[..]));
    replay.sheet.turns.get(turns).map(|turn| (turn.side, &turn.log[..])).or(forfeit)
}

pub fn name_of(replay: &Replay, side: Side) -> &'static str {
    replay.sheet.game.player_name(replay.position(replay.turns()), side)
}

impl MarkLayer {
    /// Of the sides that have drawn anything.
    fn names(&self) -> PerSide<Option<&'static str>> {
        PerSide::from_fn(|side| {
            let (game, end) = self.end.as_ref().filter(|_| self.has_drawn[side])?;
            Some(game.player_name(&**end, side))
        })
    }

    pub fn switches(&mut self) -> impl Iterator<Item = Switch<'_>> {
        let hint = say!("view-marks-hint");
        let names = self.names();
        let sides = self.is_on.0.iter_mut().zip(names.0);
        sides.filter_map(move |(is_on, name)| Some(Switch::chip(is_on, say!("view-marks", side = name?), hint)))
    }

    /// Marks belong to the position that the player saw. They stay, paler, while its move is the last one on show.
    pub fn show(&mut self, ui: &Ui, surface: &Surface<'_>, moment: Moment<'_>, advice: &Advice) {
        let replay = moment.replay;
        let summary = Summary::of(ui.ctx(), replay);
        let answer = advice.answer_log.as_ref().map(|(side, log)| (*side, &log[..]));
        let has_drawn = |side: Side| {
            let in_answer = answer.filter(|&(answerer, _)| answerer == side).map_or(&[][..], |(_, log)| log);
            summary.has_drawn[side] || marks::of(in_answer, moment.position()).any(|mark| mark.is_drawn())
        };
        let earlier_names = self.names();
        self.has_drawn = PerSide::from_fn(has_drawn);
        self.end = Some((replay.sheet.game, replay.shared_position(replay.turns())));
        if self.names() != earlier_names {
            ui.ctx().request_repaint();
        }
        // An opponent's marks would tell a person what to play.
        if moment.person_to_move {
            return;
        }
        let reached = moment.reached();
        if let Some(turn) = moment.turn.filter(|&turn| turn < reached && advice.comparison.is_none()) {
            self.show_turn(ui, surface, replay, (turn, log_after(replay, turn)), PAST_OPACITY);
        }
        self.show_turn(ui, surface, replay, (reached, answer.or(log_after(replay, reached))), 1.0);
    }

    fn show_turn(
        &self,
        ui: &Ui,
        surface: &Surface<'_>,
        replay: &Replay,
        (turn, log): (usize, Option<Log<'_>>),
        opacity: f32,
    ) {
        let Some((side, log)) = log.filter(|&(side, _)| self.is_on[side]) else { return };
        let readings = marks::read(log, replay.position(turn));
        let mut drawn =
            Vec::from_iter(readings.filter_map(|one| Some((one.line, one.mark.ok().filter(Mark::is_drawn)?))));
        // No line may strike out a label.
        drawn.sort_by_key(|(_, mark)| matches!(mark, Mark::Text { .. }));
        let pen = Pen::new(surface, side, opacity);
        drawn.iter().for_each(|(_, mark)| pen.paint(mark));
        if !drawn.is_empty() {
            // It has no size, so that the pointer still reaches the board.
            let corner = Rect::from_min_size(surface.painter.clip_rect().min, Vec2::ZERO);
            let lines = || Vec::from_iter(drawn.iter().map(|(line, _)| *line)).join("; ");
            let label = || say!("view-marks-drawn", side = name_of(replay, side), turn = turn + 1, marks = lines());
            ui.interact(corner, ui.scope_id().with(("marks", turn)), Sense::hover())
                .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
        }
    }
}
