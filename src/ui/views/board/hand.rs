//! Making a move by clicking or dragging.

use eframe::egui::{self, Key, Painter, Pos2, Response, Ui};

use super::geometry::Geometry;
use crate::games::{BoardPosition, Square};
use crate::ui::theme::board;

#[derive(Default)]
pub struct Hand {
    /// See `Moment::place`.
    place: (u64, usize),
    /// Where the piece in hand stood, and each square that it has landed on since.
    held: Vec<Square>,
    /// Moves between the same two squares, such as promotions, and where to offer them.
    choice: Option<(Pos2, Vec<String>)>,
}

/// The moves that begin with these squares, each with the squares that it has still to visit.
fn moves_after(board: &dyn BoardPosition, begun: &[Square]) -> Vec<(Vec<Square>, String)> {
    let rest = |action: String| Some((board.path_of(&action).strip_prefix(begun)?.to_vec(), action));
    board.legal_actions().into_iter().flatten().filter(|_| !begun.is_empty()).filter_map(rest).collect()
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
        self.held.first().copied().zip(response.interact_pointer_pos()).filter(|_| response.dragged())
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
            self.held = Vec::new();
            self.choice = None;
        } else if response.drag_started() {
            let origin = ui.input(|input| input.pointer.press_origin()).and_then(|point| geometry.square_at(point));
            if origin.as_ref() != self.held.last() {
                self.held = origin.filter(is_own).into_iter().collect();
            }
            self.choice = None;
        } else if response.clicked() || response.drag_stopped() {
            let target = response.interact_pointer_pos().and_then(|point| geometry.square_at(point));
            let open = moves_after(board, &self.held);
            // A capture of several pieces may be made jump by jump, or by its last square alone.
            if open.iter().any(|(rest, _)| rest.len() > 1 && rest.first() == target.as_ref()) {
                self.held.extend(target);
                return None;
            }
            let ending_there = open.into_iter().filter(|(rest, _)| rest.last() == target.as_ref());
            let mut moves: Vec<_> = ending_there.map(|(_, action)| action).collect();
            self.held = target.filter(is_own).filter(|_| moves.is_empty()).into_iter().collect();
            self.choice = None;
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
        let Some(&from) = self.held.last() else { return };
        super::arrows::paint_jumps(painter, geometry, &self.held);
        let ring = |square| {
            painter.circle_stroke(
                geometry.centre(square),
                geometry.cell * 0.46,
                (geometry.cell * 0.07, board::EXPECTED),
            )
        };
        ring(from);
        let mut targets: Vec<_> = moves_after(position, &self.held).into_iter().flat_map(|(rest, _)| rest).collect();
        targets.sort_by_key(|square| (square.rank, square.file));
        targets.dedup();
        for to in targets {
            match position.piece_at(to) {
                Some(_) => ring(to),
                None => painter.circle_filled(geometry.centre(to), geometry.cell * 0.14, board::EXPECTED),
            };
        }
    }
}
