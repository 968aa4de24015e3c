//! Making a move by clicking or dragging.

use eframe::egui::{self, Key, Painter, Pos2, Response, Ui};

use super::Geometry;
use crate::games::{BoardPosition, Square};
use crate::ui::theme::board;

#[derive(Default)]
pub struct Hand {
    /// See [`super::Moment::place`].
    place: (u64, usize),
    held: Option<Square>,
    /// Moves between the same two squares, such as promotions, and where to offer them.
    choice: Option<(Pos2, Vec<String>)>,
}

/// Each with the square where it ends.
fn moves_from(board: &dyn BoardPosition, from: Square) -> Vec<(Square, String)> {
    let ends = |action: String| match board.path_of(&action)[..] {
        [first, .., last] if first == from => Some((last, action)),
        _ => None,
    };
    board.legal_actions().into_iter().flatten().filter_map(ends).collect()
}

impl Hand {
    /// Lets go of a piece that was taken up in another position.
    pub fn move_to(&mut self, place: (u64, usize)) {
        if self.place != place {
            *self = Hand { place, ..Hand::default() };
        }
    }

    /// The square of the piece that is being dragged, and where it is now.
    pub fn carried(&self, response: &Response) -> Option<(Square, Pos2)> {
        self.held.zip(response.interact_pointer_pos()).filter(|_| response.dragged())
    }

    /// Returns a move once it is complete.
    pub fn read(
        &mut self,
        ui: &Ui,
        response: &Response,
        geometry: &Geometry,
        board: &dyn BoardPosition,
    ) -> Option<String> {
        let is_own = |square: &Square| board.piece_at(*square).is_some_and(|piece| piece.side == board.side_to_move());
        if response.secondary_clicked() || ui.input(|input| input.key_pressed(Key::Escape)) {
            (self.held, self.choice) = (None, None);
        } else if response.drag_started() {
            let origin = ui.input(|input| input.pointer.press_origin()).and_then(|point| geometry.square_at(point));
            (self.held, self.choice) = (origin.filter(is_own), None);
        } else if response.clicked() || response.drag_stopped() {
            let target = response.interact_pointer_pos().and_then(|point| geometry.square_at(point));
            let moves = self.held.map(|from| moves_from(board, from)).unwrap_or_default();
            let mut moves: Vec<_> =
                moves.into_iter().filter(|(to, _)| Some(*to) == target).map(|(_, action)| action).collect();
            (self.held, self.choice) = (target.filter(is_own).filter(|_| moves.is_empty()), None);
            match target {
                Some(target) if moves.len() > 1 => self.choice = Some((geometry.rect(target).left_bottom(), moves)),
                _ => return moves.pop(),
            }
        }
        self.offer_choice(ui, board)
    }

    fn offer_choice(&mut self, ui: &Ui, board: &dyn BoardPosition) -> Option<String> {
        let (corner, moves) = self.choice.as_ref()?;
        let mut chosen = None;
        let area = egui::Area::new(ui.scope_id().with("choice")).order(egui::Order::Foreground).fixed_pos(*corner);
        area.show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| {
                for action in moves {
                    if ui.add(egui::Button::new(board.describe(action)).wrap_mode(egui::TextWrapMode::Extend)).clicked()
                    {
                        chosen = Some(action.clone());
                    }
                }
            });
        });
        chosen.inspect(|_| self.choice = None)
    }

    /// The piece in hand, and where it may go.
    pub fn paint(&self, painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition) {
        let Some(from) = self.held else { return };
        let ring = |square| {
            painter.circle_stroke(
                geometry.centre(square),
                geometry.cell * 0.46,
                (geometry.cell * 0.07, board::EXPECTED),
            )
        };
        ring(from);
        let mut targets: Vec<_> = moves_from(position, from).into_iter().map(|(to, _)| to).collect();
        targets.dedup();
        for to in targets {
            match position.piece_at(to) {
                Some(_) => ring(to),
                None => painter.circle_filled(geometry.centre(to), geometry.cell * 0.14, board::EXPECTED),
            };
        }
    }
}
