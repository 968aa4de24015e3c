//! Lines, river and palaces, and discs with a character cut into each.

use eframe::egui::{Id, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::artwork::{self, drawing};
use super::board::{Geometry, Look};
use crate::games::xiangqi::Xiangqi;
use crate::games::{Game, Piece, Side, Square};
use crate::ui::theme::board;

/// The file and rank of the first side's cannons and soldiers at the start.
const POSTS: [(u8, u8); 7] = [(1, 2), (7, 2), (0, 3), (2, 3), (4, 3), (6, 3), (8, 3)];

/// 楚河 漢界, each with its distance from the middle in squares.
const RIVER: [(f32, &str); 4] = [
    (-2.5, drawing!("xiangqi/river-chu")),
    (-1.5, drawing!("xiangqi/river-he")),
    (1.5, drawing!("xiangqi/river-han")),
    (2.5, drawing!("xiangqi/river-jie")),
];

const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

pub struct XiangqiLook;

impl Look for XiangqiLook {
    fn paint_field(&self, painter: &Painter, geometry: &Geometry) {
        let cell = geometry.cell;
        let at = |file, rank| geometry.centre(Square { file, rank });
        let grid = geometry.field.shrink(cell / 2.0);
        let ink = Stroke::new((cell / 50.0).round().max(1.0), board::INK);
        painter.rect_stroke(grid.expand(cell * 0.09), 0, (ink.width * 2.0, ink.color), StrokeKind::Middle);
        geometry.paint_lines(painter, Xiangqi.abilities().surface, ink);
        for post in POSTS.into_iter().flat_map(|(file, rank)| [at(file, rank), at(file, 9 - rank)]) {
            for way in CORNERS.map(|corner| corner * cell).into_iter().filter(|&way| grid.contains(post + way / 2.0)) {
                let knee = post + way * 0.08;
                painter.line(vec![knee + vec2(way.x * 0.14, 0.0), knee, knee + vec2(0.0, way.y * 0.14)], ink);
            }
        }
        for (index, (offset, shape)) in RIVER.into_iter().enumerate() {
            let rect = Rect::from_center_size(grid.center() + vec2(offset * cell, 0.0), Vec2::splat(cell * 0.62));
            let contents = || format!(r#"<g fill="{}">{shape}</g>"#, board::INK.to_hex());
            artwork::paint(painter, rect, 0.75, Id::unique(("river", index)), contents);
        }
    }

    fn drawing(&self, piece: Piece) -> String {
        let characters = match piece.role {
            'K' => [drawing!("xiangqi/red-general"), drawing!("xiangqi/black-general")],
            'A' => [drawing!("xiangqi/red-advisor"), drawing!("xiangqi/black-advisor")],
            'B' => [drawing!("xiangqi/red-elephant"), drawing!("xiangqi/black-elephant")],
            'N' => [drawing!("xiangqi/red-horse"), drawing!("xiangqi/black-horse")],
            'R' => [drawing!("xiangqi/red-chariot"), drawing!("xiangqi/black-chariot")],
            'C' => [drawing!("xiangqi/red-cannon"), drawing!("xiangqi/black-cannon")],
            _ => [drawing!("xiangqi/red-soldier"), drawing!("xiangqi/black-soldier")],
        };
        let character = characters[piece.side as usize];
        let ink = if piece.side == Side::First { board::RED_LACQUER } else { board::BLACK_LACQUER };
        let [lit, shaded, rim, ink] =
            [board::BOXWOOD.lit, board::BOXWOOD.shaded, board::RIM, ink].map(|colour| colour.to_hex());
        format!(
            r#"<radialGradient id="light" cx="0.38" cy="0.32" r="0.75">
                 <stop offset="0.25" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>
               </radialGradient>
               <circle cx="52" cy="54" r="45.5" opacity="0.25"/>
               <circle cx="50" cy="52" r="45" fill="{rim}"/>
               <circle cx="50" cy="48.5" r="44.5" fill="url(#light)" stroke="{rim}" stroke-width="1.2"/>
               <circle cx="50" cy="48.5" r="38.5" fill="none" stroke="{ink}" stroke-width="1.8"/>
               <g transform="translate(22 20) scale(0.56)" fill="{ink}" stroke="{ink}">{character}</g>"#
        )
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        let cell = square.width();
        for way in CORNERS.map(|corner| corner * cell) {
            let knee = square.center() + way * 0.47;
            let bracket = vec![knee - vec2(way.x * 0.22, 0.0), knee, knee - vec2(0.0, way.y * 0.22)];
            painter.line(bracket, Stroke::new(cell * 0.05, board::AIM));
        }
    }

    fn roles(&self) -> &'static str {
        "KABNRCP"
    }
}
