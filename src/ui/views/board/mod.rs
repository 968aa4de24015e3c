//! The view of any game of pieces on squares. A game adds only its [`Look`].

mod arrows;
mod editor;
mod geometry;
mod graphs;
mod hand;
pub mod line;
mod placing;
mod slide;
mod squares;

use eframe::egui::{self, Align2, FontId, Id, Painter, Rect, Ui, pos2};

use super::marks::{MarkLayer, Surface};
use super::{GameView, Intent, Moment, artwork, textures};
use crate::formats::artwork::PieceSet;
use crate::games::{BoardPosition, Input, PerSide, Piece, Position, Side, Square};
use crate::ui::arena::Replay;
use crate::ui::theme::board;
use crate::ui::{theme, widgets, wording};
use editor::Editor;
pub use geometry::Geometry;
use hand::Hand;
use squares::{board_of, file_letter, has_numbers, pieces_of, square_name};

const SLIDE_SECONDS: f32 = 0.25;
const REPLAYED_TURN_SECONDS: f32 = 0.9;

pub trait Look {
    /// The lines or squares, on bare wood.
    fn paint_field(&self, painter: &Painter, geometry: &Geometry);

    fn mark_move(&self, painter: &Painter, square: Rect);

    /// The frame that holds the coordinates, in squares.
    fn border(&self) -> f32 {
        0.36
    }

    fn side_colours(&self) -> PerSide<egui::Color32> {
        super::BLACK_FIRST
    }
}

pub struct BoardView {
    game: &'static str,
    input: Input,
    look: &'static dyn Look,
    pieces: &'static PieceSet,
    shows_move_numbers: bool,
    is_flipped: bool,
    shows_coordinates: bool,
    shows_line: bool,
    player_marks: MarkLayer,
    hand: Hand,
    typed: String,
    /// A typed move, on its way from the chips to the board.
    entered: Option<String>,
    suggestions: Vec<(String, String)>,
    editor: Option<Editor>,
    /// Whether the tools were drawn in this frame. The editor closes with them.
    has_shown_tools: bool,
}

/// A live move has no rest after it, so that the board keeps up with the clocks.
fn turn_seconds(replay: &Replay) -> f32 {
    if replay.is_live() { SLIDE_SECONDS } else { REPLAYED_TURN_SECONDS }
}

impl BoardView {
    pub fn new(game: &'static str, input: Input, look: &'static dyn Look, pieces: &'static PieceSet) -> BoardView {
        BoardView {
            game,
            input,
            look,
            pieces,
            shows_move_numbers: true,
            is_flipped: false,
            shows_coordinates: true,
            shows_line: true,
            player_marks: MarkLayer::default(),
            hand: Hand::default(),
            typed: String::new(),
            entered: None,
            suggestions: Vec::new(),
            editor: None,
            has_shown_tools: false,
        }
    }

    /// `place` keeps apart the sizes that are on show together.
    fn paint_piece(&self, painter: &Painter, rect: Rect, piece: Piece, opacity: f32, place: &str) {
        artwork::paint(painter, rect, opacity, Id::unique((self.game, piece, place)), || (self.pieces.draw)(piece));
    }

    fn edit(&mut self, response: &egui::Response, painter: &Painter, geometry: &Geometry) {
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        if let (Some(editor), Some(square)) = (&mut self.editor, clicked.and_then(|point| geometry.square_at(point))) {
            editor.touch(square);
        }
        for (&square, &piece) in self.editor.iter().flat_map(|editor| &editor.pieces) {
            self.paint_piece(painter, geometry.rect(square), piece, 1.0, "board");
        }
    }

    fn paint_arrows(&self, painter: &Painter, geometry: &Geometry, moment: Moment<'_>) {
        let position = board_of(moment.position());
        if let Some(remark) = moment.turn.and_then(|turn| moment.replay.remark(turn)) {
            remark
                .arrows
                .iter()
                .for_each(|path| arrows::paint(painter, geometry, path, theme::deed(remark.deed).gamma_multiply(0.85)));
        }
        // An opponent's line would tell a person what to play.
        let expected = arrows::expected_move(moment).filter(|_| !moment.person_to_move);
        if let Some(path) = expected.filter(|_| self.shows_line) {
            arrows::paint(painter, geometry, &path, board::EXPECTED);
        }
        for (index, ((name, action), colour)) in self.suggestions.iter().zip(board::SUGGESTED).enumerate() {
            let path = position.path_of(action);
            arrows::paint(painter, geometry, &path, colour);
            arrows::paint_name(painter, geometry, &path, index, name);
        }
    }

    /// The numbers, the banned points, and a pale stone under the pointer.
    fn paint_placing(
        &self,
        painter: &Painter,
        geometry: &Geometry,
        position: &dyn BoardPosition,
        pointer: Option<egui::Pos2>,
    ) {
        if self.shows_move_numbers {
            placing::paint_move_numbers(painter, geometry, position);
        }
        if let Some(square) = pointer.and_then(|point| geometry.square_at(point)) {
            let mut after = position.duplicate();
            let stone = placing::move_at(position, square).and_then(|action| {
                after.play(&action).ok()?;
                board_of(&*after).piece_at(square)
            });
            stone.inspect(|&stone| self.paint_piece(painter, geometry.rect(square), stone, 0.45, "board"));
        }
        if position.ending().is_none() {
            placing::paint_bans(painter, geometry, position);
        }
    }

    fn paint_coordinates(&self, painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition) {
        if has_numbers(position) {
            return paint_numbers(painter, geometry, position);
        }
        let field = geometry.field;
        let half = geometry.cell * self.look.border() / 2.0;
        let font = FontId::proportional((half * 1.39).round().clamp(8.0, 20.0));
        let write =
            |x, y, text: String| painter.text(pos2(x, y), Align2::CENTER_CENTER, text, font.clone(), board::INK);
        for file in 0..geometry.files {
            write(geometry.centre(Square { file, rank: 0 }).x, field.bottom() + half, file_letter(file).into());
        }
        for rank in 0..geometry.ranks {
            let number = position.rank_number(rank);
            write(field.left() - half, geometry.centre(Square { file: 0, rank }).y, number.to_string());
        }
    }
}

/// Each in the corner of its square, which a piece leaves free.
fn paint_numbers(painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition) {
    let font = FontId::proportional((geometry.cell * 0.19).round().clamp(8.0, 20.0));
    for (square, number) in geometry.squares().filter_map(|square| Some((square, position.number_of(square)?))) {
        let corner = geometry.rect(square).shrink2(egui::vec2(0.035, 0.01) * geometry.cell).left_top();
        painter.text(corner, Align2::LEFT_TOP, number, font.clone(), board::WHITE_STONE);
    }
}

fn paint_check(painter: &Painter, square: Rect) {
    // Discs on top of each other make a glow.
    for ring in 0..10 {
        painter.circle_filled(square.center(), square.width() * (0.64 - 0.03 * ring as f32), board::CHECK);
    }
}

impl GameView for BoardView {
    fn chips(&mut self, ui: &mut Ui) {
        if self.input == Input::PlaceStone {
            ui.toggle_value(&mut self.shows_move_numbers, "Move numbers");
        } else {
            ui.toggle_value(&mut self.is_flipped, "Flip").on_hover_text("See the board from the other side");
        }
        ui.toggle_value(&mut self.shows_coordinates, "Coordinates");
        ui.toggle_value(&mut self.shows_line, "Expected move").on_hover_text("The next move of the engine's line");
        self.player_marks.chips(ui);
        let field = widgets::hinted_field(ui, "Type a move", "Type a move", 112.0, &mut self.typed);
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) && !self.typed.is_empty() {
            self.entered = Some(std::mem::take(&mut self.typed));
            field.request_focus();
        }
    }

    fn hide_player_marks(&mut self) {
        self.player_marks.is_hidden.0.fill(true);
    }

    fn seconds_for(&mut self, replay: &Replay, _: usize) -> f32 {
        turn_seconds(replay)
    }

    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let (response, painter) = ui.allocate_painter(ui.available_size(), egui::Sense::CLICK | egui::Sense::DRAG);
        let replay = moment.replay;
        let position = board_of(moment.replay.position(moment.turns_shown()));
        let geometry =
            Geometry::fit(response.rect.shrink(theme::GAP / 2.0), position.size(), self.look.border(), self.is_flipped);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Board: {}", position.text())));
        // The shadow reaches beyond the board's own space.
        textures::paint_wood(&ui.painter().with_clip_rect(response.rect.expand(theme::GAP)), geometry.frame);
        self.look.paint_field(&painter, &geometry);
        if self.shows_coordinates {
            self.paint_coordinates(&painter, &geometry, position);
        }
        let has_shown_tools = std::mem::take(&mut self.has_shown_tools);
        self.editor.take_if(|_| !has_shown_tools);
        if self.editor.is_some() {
            self.edit(&response, &painter, &geometry);
            return None;
        }
        self.hand.move_to(moment.place());
        let may_move = moment.is_resting && position.ending().is_none();
        let made = match self.input {
            _ if !may_move => None,
            Input::PlaceStone => placing::clicked_move(&response, &geometry, position, moment.person_to_move)
                .or_else(|| placing::offer_choices(ui, &geometry, position)),
            _ => self.hand.read(ui, &response, &geometry, position),
        };
        let is_foul = moment.turn.and_then(|turn| replay.remark(turn)).is_some();
        placing::paint_deciding_rows(
            &painter,
            &geometry,
            position,
            if is_foul { board::FOUL_ROW } else { board::WINNING_ROW },
        );

        let mut sliding = None;
        if let Some(turn) = moment.turn {
            let before = board_of(replay.position(turn));
            let path = before.path_of(&replay.sheet.turns[turn].action);
            path.iter().for_each(|&square| self.look.mark_move(&painter, geometry.rect(square)));
            if has_numbers(position) {
                arrows::paint_jumps(&painter, &geometry, &path);
            }
            let slid = moment.progress * turn_seconds(replay) / SLIDE_SECONDS;
            sliding = (slid < 1.0).then(|| slide::under_way(&geometry, [before, position], &path, slid));
        }
        let is_at_rest = sliding.is_none();
        if let Some(square) = position.checked_square().filter(|_| is_at_rest) {
            paint_check(&painter, geometry.rect(square));
        }
        let mut sprites = sliding.unwrap_or_else(|| slide::at_rest(&geometry, position));
        if let Some((from, pointer)) = self.hand.carried(&response) {
            sprites.retain(|sprite| sprite.centre != geometry.centre(from));
            sprites.extend(position.piece_at(from).map(|piece| slide::Sprite { piece, centre: pointer, opacity: 1.0 }));
        }
        self.hand.paint(&painter, &geometry, position);
        for sprite in sprites {
            self.paint_piece(&painter, geometry.rect_around(sprite.centre), sprite.piece, sprite.opacity, "board");
        }
        if self.input == Input::PlaceStone {
            self.paint_placing(&painter, &geometry, position, response.hover_pos().filter(|_| may_move));
        }
        if is_at_rest {
            self.paint_arrows(&painter, &geometry, moment);
        }
        let surface = Surface { painter: &painter, locate: &|place| geometry.locate(place), scale: geometry.cell };
        self.player_marks.show(ui, &surface, moment);
        let hovered = response.hover_pos().filter(|_| !has_numbers(position));
        if let Some(square) = hovered.and_then(|point| geometry.square_at(point)) {
            response.on_hover_text_at_pointer(square_name(position, square));
        }
        self.entered.take().or(made).map(Intent::Play)
    }

    fn has_tools(&self) -> bool {
        true
    }

    fn tools(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.has_shown_tools = true;
        if let Some(mut editor) = self.editor.take() {
            let intent = editor.show(ui, self.pieces.roles, &|painter, rect, piece| {
                self.paint_piece(painter, rect, piece, 1.0, "brush")
            });
            self.editor = (!ui.button("Cancel").clicked() && intent.is_none()).then_some(editor);
            return intent;
        }
        if ui.button("Edit the position").clicked() {
            self.editor = Some(Editor::new(moment.replay.sheet_after(0), board_of(moment.position())));
        }
        graphs::show(ui, moment)
    }

    fn show_answer_log(&mut self, log: Option<(Side, &[String])>) {
        self.player_marks.answer = log.map(|(side, lines)| (side, lines.to_vec()));
    }

    fn show_suggestions(&mut self, suggestions: &[(String, String)]) {
        self.suggestions = suggestions.to_vec();
    }

    fn face(&mut self, side: Side) {
        self.is_flipped = side == Side::Second && self.input != Input::PlaceStone;
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side) {
        painter.circle_filled(rect.center(), rect.width() * 0.56, board::WOOD_LIGHT);
        self.paint_piece(painter, rect, Piece { side, role: char::from(self.pieces.roles.as_bytes()[0]) }, 1.0, "card");
    }

    fn material(&self, position: &dyn Position, side: Side) -> String {
        let colour = position.colour_of(side).unwrap_or(side);
        let pieces = pieces_of(board_of(position)).filter(|(_, piece)| piece.side == colour);
        wording::counted(pieces.count() as u64, if self.input == Input::PlaceStone { "stone" } else { "piece" })
    }
}
