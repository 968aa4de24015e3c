//! The names of files, ranks and squares, written on the board.

use eframe::egui::{Align2, FontId, Id, Painter, Rect, Vec2, pos2, vec2};

use super::Look;
use super::geometry::Geometry;
use super::squares::{file_letter, has_numbers};
use crate::games::{BoardPosition, PerSide, Side, Square};
use crate::ui::theme::board;
use crate::ui::views::artwork;
use crate::ui::views::labels::Labels;

pub fn paint(
    painter: &Painter,
    geometry: &Geometry,
    look: &dyn Look,
    position: &dyn BoardPosition,
    file_names: Option<PerSide<&str>>,
) {
    if has_numbers(position) {
        return paint_numbers(painter, geometry, position);
    }
    let half = geometry.cell * look.border() / 2.0;
    let font = FontId::proportional((half * 1.39).round().clamp(8.0, 20.0));
    let write = |x, y, text: String| painter.text(pos2(x, y), Align2::CENTER_CENTER, text, font.clone(), board::INK);
    let across = |file| geometry.centre(Square { file, rank: 0 }).x;
    let field = geometry.field;
    if let Some(names) = file_names {
        for side in Side::BOTH {
            let y = if side == geometry.near_side() { field.bottom() + half } else { field.top() - half };
            for (file, name) in (0..).zip(names[side].chars()) {
                let place = Rect::from_center_size(pos2(across(file), y), Vec2::splat(font.size));
                match look.strokes_of(name) {
                    Some(strokes) => paint_strokes(painter, place, name, strokes),
                    None => _ = write(across(file), y, name.into()),
                }
            }
        }
        return;
    }
    for file in 0..geometry.files {
        write(across(file), field.bottom() + half, file_letter(file).into());
    }
    for rank in 0..geometry.ranks {
        write(field.left() - half, geometry.centre(Square { file: 0, rank }).y, position.rank_number(rank).to_string());
    }
}

fn paint_strokes(painter: &Painter, place: Rect, name: char, strokes: &str) {
    let ink = board::INK.to_hex();
    let contents = || format!(r#"<path d="{strokes}" fill="none" stroke="{ink}" stroke-width="8"/>"#);
    artwork::paint(painter, place, 1.0, Id::unique(("file", name)), contents);
}

/// Each in the corner of its square, which a piece leaves free.
fn paint_numbers(painter: &Painter, geometry: &Geometry, position: &dyn BoardPosition) {
    let font = FontId::proportional((geometry.cell * 0.19).round().clamp(8.0, 20.0));
    for (square, number) in geometry.squares().filter_map(|square| Some((square, position.number_of(square)?))) {
        let corner = geometry.rect(square).shrink2(vec2(0.035, 0.01) * geometry.cell).left_top();
        painter.text(corner, Align2::LEFT_TOP, number, font.clone(), board::WHITE_STONE);
    }
}

/// Keeps labels off the numbers of the squares.
pub fn reserve_numbers(labels: &Labels, geometry: &Geometry, position: &dyn BoardPosition) {
    for square in geometry.squares().filter(|&square| position.number_of(square).is_some()) {
        labels.reserve(Rect::from_min_size(geometry.rect(square).min, vec2(0.26, 0.2) * geometry.cell));
    }
}
