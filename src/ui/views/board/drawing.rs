//! The pieces of a board game, and all that lies under and over them.

use eframe::egui::{Id, Painter, Pos2, Rect, Response, Ui};

use super::advice::AdvicePainter;
use super::arrows::{self, Pen};
use super::squares::{board_of, has_numbers, pieces_of};
use super::{BoardView, Geometry, coordinates, placing, slide};
use crate::games::{BoardPosition, Piece};
use crate::ui::arena::Replay;
use crate::ui::theme::{self, board};
use crate::ui::views::labels::Labels;
use crate::ui::views::marks::Surface;
use crate::ui::views::{Moment, artwork};

const SLIDE_SECONDS: f32 = 0.25;
const REPLAYED_TURN_SECONDS: f32 = 0.9;

/// A live move has no rest after it, so that the board keeps up with the clocks.
pub fn turn_seconds(replay: &Replay) -> f32 {
    if replay.is_live() { SLIDE_SECONDS } else { REPLAYED_TURN_SECONDS }
}

fn paint_check(painter: &Painter, square: Rect) {
    // Discs on top of each other make a glow.
    for ring in 0..10 {
        painter.circle_filled(square.center(), square.width() * (0.64 - 0.03 * ring as f32), board::CHECK);
    }
}

impl BoardView {
    /// `place` keeps apart the sizes that are on show together.
    pub(super) fn paint_piece(&self, painter: &Painter, rect: Rect, piece: Piece, place: &str) {
        artwork::paint(painter, rect, 1.0, Id::unique((self.game, piece, place)), || (self.pieces.draw)(piece));
    }

    pub(super) fn paint_on_board(&self, painter: &Painter, geometry: &Geometry, at: Pos2, piece: Piece, opacity: f32) {
        let key = Id::unique((self.game, piece, geometry.files));
        artwork::paint(painter, geometry.rect_around(at), opacity, key, || (self.pieces.draw)(piece));
    }

    /// With the last move's mark under the pieces. Returns whether they have all come to rest.
    pub(super) fn paint_position(
        &self,
        painter: &Painter,
        geometry: &Geometry,
        response: &Response,
        moment: Moment<'_>,
    ) -> bool {
        let replay = moment.replay;
        let position = board_of(moment.position());
        let is_foul = moment.turn.and_then(|turn| replay.remark(turn)).is_some();
        let row_colour = if is_foul { board::FOUL_ROW } else { board::WINNING_ROW };
        placing::paint_deciding_rows(painter, geometry, position, row_colour);

        let mut sliding = None;
        if let Some(turn) = moment.turn {
            let before = board_of(replay.position(turn));
            let path = before.path_of(&replay.sheet.turns[turn].action);
            if self.advice.comparison.is_none() {
                path.iter().for_each(|&square| self.look.mark_move(painter, geometry.rect(square)));
                if has_numbers(position) {
                    arrows::paint_jumps(painter, geometry, &path);
                }
            }
            let slid = moment.progress * turn_seconds(replay) / SLIDE_SECONDS;
            sliding = (slid < 1.0).then(|| slide::under_way(geometry, [before, position], &path, slid));
        }
        let is_at_rest = sliding.is_none();
        if let Some(square) = position.checked_square().filter(|_| is_at_rest) {
            paint_check(painter, geometry.rect(square));
        }
        let mut sprites = sliding.unwrap_or_else(|| slide::at_rest(geometry, position));
        if let Some((from, pointer)) = self.hand.carried(response) {
            sprites.retain(|sprite| sprite.centre != geometry.centre(from));
            sprites.extend(position.piece_at(from).map(|piece| slide::Sprite { piece, centre: pointer, opacity: 1.0 }));
        }
        self.hand.paint(painter, geometry, position);
        for sprite in sprites {
            self.paint_on_board(painter, geometry, sprite.centre, sprite.piece, sprite.opacity);
        }
        is_at_rest
    }

    /// The numbers, the banned points, and a pale stone under the pointer.
    pub(super) fn paint_placing(
        &self,
        painter: &Painter,
        geometry: &Geometry,
        position: &dyn BoardPosition,
        pointer: Option<Pos2>,
    ) {
        if self.overlays.move_numbers {
            placing::paint_move_numbers(painter, geometry, position);
        }
        if let Some(square) = pointer.and_then(|point| geometry.square_at(point)) {
            let mut after = position.duplicate();
            let stone = placing::move_at(position, square).and_then(|action| {
                after.play(&action).ok()?;
                board_of(&*after).piece_at(square)
            });
            stone.inspect(|&stone| self.paint_on_board(painter, geometry, geometry.centre(square), stone, 0.45));
        }
        if self.overlays.bans && position.ending().is_none() {
            placing::paint_bans(painter, geometry, position);
        }
    }

    /// What came with the last move: the arbiter's remark, and the answer that an engine expects.
    fn paint_last_turns_arrows(&self, painter: &Painter, geometry: &Geometry, moment: Moment<'_>) {
        if let Some(remark) = moment.turn.and_then(|turn| moment.replay.remark(turn)) {
            let pen = Pen::solid(theme::deed(remark.deed).gamma_multiply(0.85));
            remark.arrows.iter().for_each(|path| arrows::paint(painter, geometry, path, pen));
        }
        // An opponent's line would tell a person what to play.
        let is_wanted = self.overlays.expected_move && !moment.person_to_move && self.advice.best_actions.is_empty();
        if let Some(path) = is_wanted.then(|| arrows::expected_move(moment)).flatten() {
            arrows::paint(painter, geometry, &path, Pen::solid(board::EXPECTED));
        }
    }

    pub(super) fn paint_overlays(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        geometry: &Geometry,
        moment: Moment<'_>,
        is_at_rest: bool,
    ) {
        let position = board_of(moment.position());
        // Off the frame, which holds the coordinates.
        let labels = Labels::new(&painter.with_clip_rect(geometry.field), geometry.field.width() / 40.0);
        pieces_of(position).for_each(|(square, _)| labels.avoid_piece(geometry.centre(square), geometry.cell * 0.42));
        if self.overlays.coordinates {
            coordinates::reserve_numbers(&labels, geometry, position);
        }
        if is_at_rest {
            if self.advice.comparison.is_none() {
                self.paint_last_turns_arrows(painter, geometry, moment);
            }
            AdvicePainter { painter, labels: &labels, geometry, position }.paint(&self.advice);
        }
        let locate = &|place: &_| geometry.locate(place);
        let surface = Surface { painter, labels: &labels, locate, scale: geometry.cell };
        self.player_marks.show(ui, &surface, moment, &self.advice);
        labels.paint();
    }
}
