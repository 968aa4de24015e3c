//! What the view of a board game remembers, and what it takes from the user.

use eframe::egui::{self, Painter, Rect, Response, Ui};

use super::drawing::turn_seconds;
use super::editor::Editor;
use super::hand::Hand;
use super::squares::{board_of, has_numbers, pieces_of, square_name};
use super::{Geometry, Look, coordinates, graphs, placing};
use crate::formats::artwork::{PieceSet, file_names};
use crate::games::{Input, PerSide, Piece, Position, Side};
use crate::ui::arena::Replay;
use crate::ui::theme::board;
use crate::ui::views::advice::Advice;
use crate::ui::views::marks::MarkLayer;
use crate::ui::views::switches::{self, Switch};
use crate::ui::views::{Copied, GameView, Intent, Moment, Viewer, notation, textures};
use crate::ui::{theme, widgets};

#[derive(Clone, Copy)]
pub struct Overlays {
    pub move_numbers: bool,
    pub coordinates: bool,
    pub expected_move: bool,
    pub bans: bool,
}

pub struct BoardView {
    pub(super) game: &'static str,
    pub(super) input: Input,
    pub(super) look: &'static dyn Look,
    pub(super) pieces: &'static PieceSet,
    pub(super) overlays: Overlays,
    is_flipped: bool,
    pub(super) player_marks: MarkLayer,
    pub(super) advice: Advice,
    pub(super) hand: Hand,
    typed: String,
    /// A typed move, on its way from the chips to the board.
    entered: Option<String>,
    editor: Option<Editor>,
    /// Whether the tools were drawn in this frame. The editor closes with them.
    has_shown_tools: bool,
    is_picture: bool,
}

impl BoardView {
    pub fn new(game: &'static str, input: Input, look: &'static dyn Look, pieces: &'static PieceSet) -> BoardView {
        BoardView {
            game,
            input,
            look,
            pieces,
            overlays: Overlays { move_numbers: true, coordinates: true, expected_move: true, bans: true },
            is_flipped: false,
            player_marks: MarkLayer::default(),
            advice: Advice::default(),
            hand: Hand::default(),
            typed: String::new(),
            entered: None,
            editor: None,
            has_shown_tools: false,
            is_picture: false,
        }
    }

    fn edit(&mut self, response: &Response, painter: &Painter, geometry: &Geometry) {
        let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
        if let (Some(editor), Some(square)) = (&mut self.editor, clicked.and_then(|point| geometry.square_at(point))) {
            editor.touch(square);
        }
        for (&square, &piece) in self.editor.iter().flat_map(|editor| &editor.pieces) {
            self.paint_on_board(painter, geometry, geometry.centre(square), piece, 1.0);
        }
    }
}

impl GameView for BoardView {
    fn switches(&mut self) -> Vec<Switch<'_>> {
        let Overlays { move_numbers, coordinates, expected_move, .. } = &mut self.overlays;
        let own = if self.input == Input::PlaceStone {
            Switch::folded(move_numbers, say!("view-move-numbers"), say!("view-move-numbers-hint"))
        } else {
            Switch::chip(&mut self.is_flipped, say!("view-flip"), say!("view-flip-hint"))
        };
        let shared = [
            own,
            Switch::folded(coordinates, say!("view-coordinates"), say!("view-coordinates-hint")),
            Switch::folded(expected_move, say!("view-expected-move"), say!("view-expected-move-hint")),
        ];
        shared.into_iter().chain(self.player_marks.switches()).collect()
    }

    fn chips(&mut self, ui: &mut Ui) {
        switches::show(ui, self.switches());
        let field = widgets::hinted_field(ui, say!("view-type-move"), say!("view-type-move"), 104.0, &mut self.typed);
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) && !self.typed.is_empty() {
            self.entered = Some(std::mem::take(&mut self.typed));
            field.request_focus();
        }
    }

    fn set_viewer(&mut self, viewer: Viewer) {
        let has_room = viewer != Viewer::Tile;
        let expected_move = viewer == Viewer::User;
        self.overlays = Overlays { move_numbers: has_room, coordinates: has_room, expected_move, bans: has_room };
        self.player_marks.is_on = PerSide([viewer == Viewer::User; 2]);
    }

    fn copy_for_picture(&self, copied: Copied) -> Box<dyn GameView> {
        let mut copy = BoardView {
            overlays: self.overlays,
            is_flipped: self.is_flipped,
            player_marks: self.player_marks.clone(),
            is_picture: true,
            ..BoardView::new(self.game, self.input, self.look, self.pieces)
        };
        if copied == Copied::Everything {
            copy.advice = self.advice.clone();
            copy.editor = self.editor.as_ref().map(Editor::duplicate);
        }
        Box::new(copy)
    }

    fn advice(&mut self) -> &mut Advice {
        &mut self.advice
    }

    fn seconds_for(&mut self, replay: &Replay, _: usize) -> f32 {
        turn_seconds(replay)
    }

    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let (response, painter) = ui.allocate_painter(ui.available_size(), egui::Sense::CLICK | egui::Sense::DRAG);
        let position = board_of(moment.position());
        // A picture is drawn off screen, where only its moment knows the choice.
        let notation = moment.notation.or_else(|| notation::chosen(ui.ctx(), moment.replay.sheet.game));
        let file_names = file_names(self.game, notation);
        let geometry =
            Geometry::fit(response.rect.shrink(theme::GAP / 2.0), position.size(), self.look.border(), self.is_flipped);
        let label = || {
            let mut facts = vec![say!("view-board", position = position.text())];
            facts.extend(self.advice.describe(position, notation));
            facts.join(say!("view-fact-mark"))
        };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
        // The shadow reaches beyond the board's own space.
        textures::paint_wood(&ui.painter().with_clip_rect(response.rect.expand(theme::GAP)), geometry.frame);
        self.look.paint_field(&painter, &geometry);
        if self.overlays.coordinates {
            coordinates::paint(&painter, &geometry, self.look, position, file_names);
        }
        let is_editor_open = std::mem::take(&mut self.has_shown_tools) || self.is_picture;
        self.editor.take_if(|_| !is_editor_open);
        if self.editor.is_some() {
            self.edit(&response, &painter, &geometry);
            return None;
        }
        self.hand.move_to(moment.place());
        let may_move = moment.is_resting && position.ending().is_none() && !self.is_picture;
        let made = match self.input {
            _ if !may_move => None,
            Input::PlaceStone => placing::clicked_move(&response, &geometry, position, moment.person_to_move)
                .or_else(|| placing::offer_choices(ui, &geometry, position)),
            _ => self.hand.read(ui, &response, &geometry, position),
        };
        let is_at_rest = self.paint_position(&painter, &geometry, &response, moment);
        if self.input == Input::PlaceStone {
            self.paint_placing(&painter, &geometry, position, response.hover_pos().filter(|_| may_move));
        }
        self.paint_overlays(ui, &painter, &geometry, moment, is_at_rest);
        let has_square_names = !has_numbers(position) && file_names.is_none();
        if let Some(square) = response.hover_pos().filter(|_| has_square_names).and_then(|at| geometry.square_at(at)) {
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
                self.paint_piece(painter, rect, piece, "brush");
            });
            self.editor = (!ui.button(say!("button-cancel")).clicked() && intent.is_none()).then_some(editor);
            return intent;
        }
        if ui.button(say!("view-edit-position")).clicked() {
            self.editor = Some(Editor::new(moment.replay.sheet_after(0), board_of(moment.position())));
        }
        graphs::show(ui, moment)
    }

    fn near_side(&self) -> Side {
        if self.is_flipped { Side::Second } else { Side::First }
    }

    fn face(&mut self, side: Side) {
        self.is_flipped = side == Side::Second && self.input != Input::PlaceStone;
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side) {
        painter.circle_filled(rect.center(), rect.width() * 0.56, board::WOOD_LIGHT);
        self.paint_piece(painter, rect, Piece { side, role: char::from(self.pieces.roles.as_bytes()[0]) }, "card");
    }

    fn material(&self, position: &dyn Position, side: Side) -> String {
        let colour = position.colour_of(side).unwrap_or(side);
        let pieces = pieces_of(board_of(position)).filter(|(_, piece)| piece.side == colour);
        let count = pieces.count();
        if self.input == Input::PlaceStone { say!("view-stones", count) } else { say!("view-pieces", count) }
    }
}
