//! Setting up a position by hand. The game says whether it can be played.

use std::collections::HashMap;

use eframe::egui::{self, Painter, Rect, RichText, Ui, Vec2};

use super::squares::{board_of, has_numbers, pieces_of};
use crate::games::{BoardPosition, Piece, Position, PositionError, Setup, Side, Square};
use crate::referee::Scoresheet;
use crate::ui::views::Intent;
use crate::ui::{theme, widgets, wording};

const BRUSH_SIZE: f32 = 30.0;

pub struct Editor {
    pub pieces: HashMap<Square, Piece>,
    /// The position that the editing began from, which knows the board and its notation.
    origin: Box<dyn Position>,
    side: Side,
    brush: Option<Piece>,
    fen: String,
    /// Of the position that was last read. They are kept for as long as the pieces allow them.
    castling: String,
    sheet: Scoresheet,
}

impl Editor {
    pub fn new(sheet: Scoresheet, board: &dyn BoardPosition) -> Editor {
        let pieces = HashMap::new();
        let castling = String::new();
        let side = board.side_to_move();
        let mut editor =
            Editor { pieces, origin: board.duplicate(), side, brush: None, fen: board.text(), castling, sheet };
        editor.take_from(board);
        editor
    }

    pub fn duplicate(&self) -> Editor {
        Editor { pieces: self.pieces.clone(), ..Editor::new(self.sheet.clone(), board_of(&*self.origin)) }
    }

    fn take_from(&mut self, board: &dyn BoardPosition) {
        self.pieces = pieces_of(board).collect();
        self.side = board.side_to_move();
        self.castling = board.text().split(' ').nth(2).unwrap_or("-").into();
    }

    fn position(&self) -> Result<Box<dyn Position>, PositionError> {
        self.sheet.game.start(&Setup { position: Some(self.fen.clone()), ..self.sheet.setup.clone() })
    }

    fn write_rank(&self, rank: u8) -> String {
        let squares: Vec<_> =
            (0..board_of(&*self.origin).size().0).map(|file| self.pieces.get(&Square { file, rank })).collect();
        let write = |run: &[Option<&Piece>]| match run[0] {
            Some(Piece { side: Side::First, role }) => role.to_string(),
            Some(Piece { role, .. }) => role.to_lowercase().to_string(),
            None => run.len().to_string(),
        };
        squares.chunk_by(|left, right| left.is_none() && right.is_none()).map(write).collect()
    }

    fn write_fen(&mut self) {
        let origin = board_of(&*self.origin);
        let pieces = Vec::from_iter(self.pieces.clone());
        if let Some(fen) = origin.arranged(&pieces, self.side) {
            let uses_every_square = !has_numbers(origin);
            self.pieces.retain(|&square, _| uses_every_square || origin.number_of(square).is_some());
            return self.fen = fen;
        }
        let ranks = (0..origin.size().1).rev().map(|rank| self.write_rank(rank)).collect::<Vec<_>>().join("/");
        let side = if self.side == Side::First { 'w' } else { 'b' };
        let fen = |castling: &str| format!("{ranks} {side} {} - 0 1", if castling.is_empty() { "-" } else { castling });
        let mut kept = String::new();
        for right in self.castling.matches(char::is_alphabetic) {
            self.fen = fen(right);
            if self.position().is_ok_and(|position| position.text().split(' ').nth(2) == Some(right)) {
                kept += right;
            }
        }
        self.fen = fen(&kept);
    }

    /// Puts the chosen piece there, or takes away what is there if that is the same or none is chosen.
    pub fn touch(&mut self, square: Square) {
        let removed = self.pieces.remove(&square);
        self.pieces.extend(self.brush.filter(|&piece| Some(piece) != removed).map(|piece| (square, piece)));
        self.write_fen();
    }

    fn show_brushes(&mut self, ui: &mut Ui, roles: &str, paint: &dyn Fn(&Painter, Rect, Piece)) {
        for side in Side::BOTH {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for piece in roles.chars().map(|role| Piece { side, role }) {
                    let button = egui::Button::new("").fill(theme::board::WOOD_LIGHT).min_size(Vec2::splat(BRUSH_SIZE));
                    let name = say!("view-editor-place", side = self.sheet.game.side_name(side), piece = piece.role);
                    let response = ui.add(button).accessible_name(name);
                    paint(ui.painter(), response.rect, piece);
                    if response.clicked() {
                        self.brush = Some(piece);
                    }
                    if self.brush == Some(piece) {
                        ui.painter().rect_stroke(response.rect, 6, (3.0, theme::board::AIM), egui::StrokeKind::Middle);
                    }
                }
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, roles: &str, paint: &dyn Fn(&Painter, Rect, Piece)) -> Option<Intent> {
        ui.weak(say!("view-editor-advice"));
        self.show_brushes(ui, roles, paint);
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.brush, None, say!("button-remove"));
            if ui.button(say!("view-editor-clear")).clicked() {
                self.pieces.clear();
                self.write_fen();
            }
        });
        let game = self.sheet.game;
        let width = ui.available_width();
        let name = |side: &Side| say!("view-side-to-move", side = game.side_name(*side));
        if widgets::choose(ui, say!("view-editor-side"), width, &mut self.side, Side::BOTH, name) {
            self.write_fen();
        }
        let field = egui::TextEdit::multiline(&mut self.fen).code_editor().lock_focus(false).desired_rows(3);
        let is_typed = ui.add(field.desired_width(width)).accessible_name("FEN").changed();
        match self.position() {
            Ok(position) => {
                if is_typed {
                    self.take_from(board_of(&*position));
                }
                let intent = Intent::SetPosition { position: position.text(), side: position.side_to_move() };
                widgets::primary_button(ui, say!("view-use-position")).clicked().then_some(intent)
            }
            Err(why) => {
                ui.label(RichText::new(wording::sentence(&why.0)).color(theme::palette(ui).warning));
                None
            }
        }
    }
}
