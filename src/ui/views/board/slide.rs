//! The pieces between two positions.

use eframe::egui::Pos2;

use super::geometry::Geometry;
use crate::games::{BoardPosition, Piece, Square};

pub struct Sprite {
    pub piece: Piece,
    pub centre: Pos2,
    pub opacity: f32,
}

pub fn at_rest(geometry: &Geometry, board: &dyn BoardPosition) -> Vec<Sprite> {
    let sprite =
        |square| Some(Sprite { piece: board.piece_at(square)?, centre: geometry.centre(square), opacity: 1.0 });
    geometry.squares().filter_map(sprite).collect()
}

/// From the bottom up. Comparing the positions finds a castling rook and a pawn taken in passing without any rules.
pub fn under_way(
    geometry: &Geometry,
    [before, after]: [&dyn BoardPosition; 2],
    path: &[Square],
    progress: f32,
) -> Vec<Sprite> {
    let mover = before.side_to_move();
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let has_changed = |square: &Square| before.piece_at(*square) != after.piece_at(*square);
    if let [point] = *path {
        let mut sprites = at_rest(geometry, before);
        sprites.extend(after.piece_at(point).map(|piece| Sprite {
            piece,
            centre: geometry.centre(point),
            opacity: eased,
        }));
        return sprites;
    }
    let mut lying = Vec::new();
    let mut moving = Vec::new();
    for square in geometry.squares() {
        let Some(piece) = before.piece_at(square) else { continue };
        if piece.side == mover && has_changed(&square) {
            let arrival = geometry.squares().filter(has_changed).find(|&other| after.piece_at(other) == Some(piece));
            let route = match arrival {
                Some(to) if (path.first(), path.last()) != (Some(&square), Some(&to)) => &[square, to],
                _ => path,
            };
            moving.extend(along(geometry, route, eased).map(|centre| Sprite { piece, centre, opacity: 1.0 }));
        } else {
            let opacity = if has_changed(&square) { 1.0 - eased.powi(3) } else { 1.0 };
            lying.push(Sprite { piece, centre: geometry.centre(square), opacity });
        }
    }
    lying.extend(moving);
    lying
}

fn along(geometry: &Geometry, route: &[Square], share: f32) -> Option<Pos2> {
    let legs = share * route.len().saturating_sub(1) as f32;
    let from = route.get(legs as usize)?;
    let to = route.get(legs.ceil() as usize)?;
    Some(geometry.centre(*from).lerp(geometry.centre(*to), legs.fract()))
}
