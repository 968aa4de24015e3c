//! The view of any game of pieces on squares. A game adds only its [`Look`].

mod geometry;
pub mod line;
mod slide;

use eframe::egui::{self, Align2, FontId, Id, Painter, Rect, Shape, Stroke, Ui, pos2};

use super::{GameView, Intent, Moment, artwork, textures};
use crate::games::{BoardPosition, Piece, Position, Side, Square};
use crate::ui::arena::Replay;
use crate::ui::theme::board;
use crate::ui::{theme, wording};
pub use geometry::Geometry;

const SLIDE_SECONDS: f32 = 0.25;
const REPLAYED_TURN_SECONDS: f32 = 0.9;

/// The frame that holds the coordinates, in squares.
const BORDER: f32 = 0.36;

pub trait Look {
    /// The lines or squares, on bare wood.
    fn paint_field(&self, painter: &Painter, geometry: &Geometry);

    /// SVG elements that fill 100 units square.
    fn drawing(&self, piece: Piece) -> String;

    fn mark_move(&self, painter: &Painter, square: Rect);

    /// The number of the first side's back rank.
    fn first_rank(&self) -> u8;

    /// The role that stands for a whole side.
    fn emblem(&self) -> char;
}

pub struct BoardView {
    game: &'static str,
    look: &'static dyn Look,
    is_flipped: bool,
    shows_coordinates: bool,
    shows_line: bool,
}

fn board_of(position: &dyn Position) -> &dyn BoardPosition {
    position.as_board().expect("this view is given only board games")
}

fn file_letter(file: u8) -> char {
    char::from(b'a' + file)
}

/// A live move has no rest after it, so that the board keeps up with the clocks.
fn turn_seconds(replay: &Replay) -> f32 {
    if replay.is_live() { SLIDE_SECONDS } else { REPLAYED_TURN_SECONDS }
}

impl BoardView {
    pub fn new(game: &'static str, look: &'static dyn Look) -> BoardView {
        BoardView { game, look, is_flipped: false, shows_coordinates: true, shows_line: true }
    }

    /// `place` keeps apart the sizes that are on show together.
    fn paint_piece(&self, painter: &Painter, rect: Rect, piece: Piece, opacity: f32, place: &str) {
        artwork::paint(painter, rect, opacity, Id::unique((self.game, piece, place)), || self.look.drawing(piece));
    }

    fn paint_coordinates(&self, painter: &Painter, geometry: &Geometry) {
        let (field, half) = (geometry.field, geometry.cell * BORDER / 2.0);
        let font = FontId::proportional((geometry.cell * 0.25).round().clamp(8.0, 20.0));
        let write =
            |x, y, text: String| painter.text(pos2(x, y), Align2::CENTER_CENTER, text, font.clone(), board::INK);
        for file in 0..geometry.files {
            write(geometry.centre(Square { file, rank: 0 }).x, field.bottom() + half, file_letter(file).into());
        }
        for rank in 0..geometry.ranks {
            let number = rank + self.look.first_rank();
            write(field.left() - half, geometry.centre(Square { file: 0, rank }).y, number.to_string());
        }
    }
}

/// The next move of the search on show: the one being weighed, or the answer that the last mover expects.
fn expected_move(moment: Moment<'_>) -> Option<Vec<Square>> {
    let (replay, shown) = (moment.replay, moment.turns_shown());
    let to_move = replay.position(shown).side_to_move();
    let (from, thought) =
        [to_move, !to_move].into_iter().filter_map(|side| moment.thought(side)).max_by_key(|(from, _)| *from)?;
    let mut steps = line::walk(replay.position(from), &thought.line).into_iter();
    for played in &replay.labels[from..shown] {
        steps.next().filter(|step| step.label == *played)?;
    }
    steps.next().map(|step| step.path)
}

fn paint_arrow(painter: &Painter, geometry: &Geometry, path: &[Square]) {
    let [first, .., last] = *path else { return };
    let (from, tip) = (geometry.centre(first), geometry.centre(last));
    let way = (tip - from).normalized() * geometry.cell;
    let neck = tip - way * 0.4;
    painter.line_segment([from + way * 0.25, neck], Stroke::new(geometry.cell * 0.15, board::EXPECTED));
    let head = vec![tip, neck - way.rot90() * 0.22, neck + way.rot90() * 0.22];
    painter.add(Shape::convex_polygon(head, board::EXPECTED, Stroke::NONE));
}

fn paint_check(painter: &Painter, square: Rect) {
    // Discs on top of each other make a glow.
    for ring in 0..10 {
        painter.circle_filled(square.center(), square.width() * (0.64 - 0.03 * ring as f32), board::CHECK);
    }
}

impl GameView for BoardView {
    fn chips(&mut self, ui: &mut Ui) {
        ui.toggle_value(&mut self.is_flipped, "Flip").on_hover_text("See the board from the other side");
        ui.toggle_value(&mut self.shows_coordinates, "Coordinates");
        ui.toggle_value(&mut self.shows_line, "Expected move").on_hover_text("The next move of the engine's line");
    }

    fn seconds_for(&mut self, replay: &Replay, _: usize) -> f32 {
        turn_seconds(replay)
    }

    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let (response, painter) = ui.allocate_painter(ui.available_size(), egui::Sense::hover());
        let (replay, position) = (moment.replay, board_of(moment.replay.position(moment.turns_shown())));
        let geometry = Geometry::fit(response.rect.shrink(theme::GAP / 2.0), position.size(), BORDER, self.is_flipped);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Board: {}", position.text())));
        // The shadow reaches beyond the board's own space.
        textures::paint_wood(&ui.painter().with_clip_rect(response.rect.expand(theme::GAP)), geometry.frame);
        self.look.paint_field(&painter, &geometry);
        if self.shows_coordinates {
            self.paint_coordinates(&painter, &geometry);
        }

        let mut sliding = None;
        if let Some(turn) = moment.turn {
            let before = board_of(replay.position(turn));
            let path = before.path_of(&replay.sheet.turns[turn].action);
            path.iter().for_each(|&square| self.look.mark_move(&painter, geometry.rect(square)));
            let slid = moment.progress * turn_seconds(replay) / SLIDE_SECONDS;
            sliding = (slid < 1.0).then(|| slide::under_way(&geometry, [before, position], &path, slid));
        }
        let is_at_rest = sliding.is_none();
        if let Some(square) = position.checked_square().filter(|_| is_at_rest) {
            paint_check(&painter, geometry.rect(square));
        }
        for sprite in sliding.unwrap_or_else(|| slide::at_rest(&geometry, position)) {
            self.paint_piece(&painter, geometry.rect_around(sprite.centre), sprite.piece, sprite.opacity, "board");
        }
        if self.shows_line
            && is_at_rest
            && let Some(path) = expected_move(moment)
        {
            paint_arrow(&painter, &geometry, &path);
        }
        if let Some(Square { file, rank }) = response.hover_pos().and_then(|point| geometry.square_at(point)) {
            response.on_hover_text_at_pointer(format!("{}{}", file_letter(file), rank + self.look.first_rank()));
        }
        None
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side) {
        painter.circle_filled(rect.center(), rect.width() * 0.56, board::WOOD_LIGHT);
        self.paint_piece(painter, rect, Piece { side, role: self.look.emblem() }, 1.0, "card");
    }

    fn material(&self, position: &dyn Position, side: Side) -> String {
        let board = board_of(position);
        let (files, ranks) = board.size();
        let pieces =
            (0..ranks).flat_map(|rank| (0..files).filter_map(move |file| board.piece_at(Square { file, rank })));
        wording::counted(pieces.filter(|piece| piece.side == side).count() as u64, "piece")
    }
}
