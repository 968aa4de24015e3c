//! Lines, river and palaces, and discs with a character cut into each.

use eframe::egui::{Color32, Id, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::artwork;
use super::board::{Geometry, Look};
use crate::formats::artwork::drawing;
use crate::games::xiangqi::Xiangqi;
use crate::games::{Game, PerSide, Square};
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

/// Red's numbers for the files. They are drawn, as the pieces are, so that the board needs no Chinese font.
const NUMERALS: [(char, &str); 9] = [
    ('一', "M8 50H92"),
    ('二', "M20 26H80M8 78H92"),
    ('三', "M15 17H85M23 49H77M8 84H92"),
    ('四', "M13 90V16H87V90M13 80H87M40 16Q41 50 24 62M60 16V52Q60 58 67 58H78"),
    ('五', "M14 15H86M45 15L33 86M19 47H71L67 86M6 86H94"),
    ('六', "M46 8L54 24M8 35H92M36 54Q28 74 12 89M63 54Q78 70 88 89"),
    ('七', "M7 50L93 36M39 9V76Q39 87 50 87H76Q87 87 88 68"),
    ('八', "M36 18Q35 62 8 88M62 16Q65 62 93 88"),
    ('九', "M10 33H66V79Q66 87 74 87H84Q92 87 93 70M39 8Q42 68 9 90"),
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

    fn mark_move(&self, painter: &Painter, square: Rect) {
        let cell = square.width();
        for way in CORNERS.map(|corner| corner * cell) {
            let knee = square.center() + way * 0.47;
            let bracket = vec![knee - vec2(way.x * 0.22, 0.0), knee, knee - vec2(0.0, way.y * 0.22)];
            painter.line(bracket, Stroke::new(cell * 0.05, board::AIM));
        }
    }

    fn strokes_of(&self, name: char) -> Option<&'static str> {
        NUMERALS.into_iter().find(|&(numeral, _)| numeral == name).map(|(_, strokes)| strokes)
    }

    fn side_colours(&self) -> PerSide<Color32> {
        PerSide([board::RED_LACQUER, board::BLACK_STONE])
    }
}
