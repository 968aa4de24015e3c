//! How each game looks. A new game needs one view, and one line in [`for_game`].

mod advice;
mod alkkagi;
pub mod artwork;
mod axes;
pub mod board;
mod checkers;
mod chess;
mod game_view;
mod gomoku;
mod labels;
mod marks;
pub mod notation;
pub mod numbers;
pub mod portrait;
mod switches;
pub mod textures;
mod xiangqi;

#[cfg(test)]
mod tests;

use eframe::egui::Color32;

use super::theme::board::{BLACK_STONE, WHITE_STONE};
use crate::formats::artwork::pieces_of;
use crate::games::{Game, PerSide};
use board::BoardView;
pub use game_view::{Comparison, Copied, GameView, Intent, Moment, Viewer};

fn look_of(game: &dyn Game) -> Option<&'static dyn board::Look> {
    match game.id() {
        "checkers" => Some(&checkers::CheckersLook),
        "xiangqi" => Some(&xiangqi::XiangqiLook),
        "chess" => Some(&chess::ChessLook),
        "gomoku" => Some(&gomoku::GomokuLook),
        _ => None,
    }
}

const BLACK_FIRST: PerSide<Color32> = PerSide([BLACK_STONE, WHITE_STONE]);

/// The colours of the sides' pieces, for bars and graphs. They are the same in both themes.
pub fn side_colours(game: &dyn Game) -> PerSide<Color32> {
    look_of(game).map_or(BLACK_FIRST, |look| look.side_colours())
}

pub fn for_game(game: &dyn Game) -> Box<dyn GameView> {
    match (game.id(), look_of(game).zip(pieces_of(game))) {
        (id, Some((look, pieces))) => Box::new(BoardView::new(id, game.abilities().input, look, pieces)),
        ("alkkagi", _) => Box::<alkkagi::AlkkagiView>::default(),
        (id, _) => unreachable!("a test checks that every game has a view, and {id} has none"),
    }
}

pub fn for_audience(game: &dyn Game) -> Box<dyn GameView> {
    let mut view = for_game(game);
    view.set_viewer(Viewer::Audience);
    view
}

pub fn for_tile(game: &dyn Game) -> Box<dyn GameView> {
    let mut view = for_game(game);
    view.set_viewer(Viewer::Tile);
    view
}
