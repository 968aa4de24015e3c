//! Where the cards of a wall go, and how a card is divided.

use eframe::egui::{Rect, Vec2, vec2};

// All in sizes of the card's text.
pub const PADDING: f32 = 0.45;
pub const ROW: f32 = 1.4;
pub const BAR: f32 = 0.6;
/// The least width of the text beside a board.
const COLUMN: f32 = 8.0;

/// The text size that suits a card of this size.
pub fn text_size(card: Vec2) -> f32 {
    (card.min_elem() / 17.0).clamp(11.0, 22.0).round()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// The players above and below the board. A small card has no row for its title.
    Tall { has_title: bool },
    /// All text beside the board.
    Wide,
}

/// The shape that leaves more room for the board, and the side of that board.
pub fn shape(card: Vec2, em: f32) -> (Shape, f32) {
    let inner = card - Vec2::splat(2.0 * PADDING * em) - vec2((BAR + PADDING) * em, 0.0);
    let has_title = card.y >= 16.5 * em;
    let tall = inner.x.min(inner.y - ROW * em * if has_title { 4.0 } else { 3.0 });
    let wide = inner.y.min(inner.x - (COLUMN + PADDING) * em);
    if wide > tall { (Shape::Wide, wide.max(1.0)) } else { (Shape::Tall { has_title }, tall.max(1.0)) }
}

/// `count` equal cards that fill `room` with boards as large as can be. A short last row stands in the middle.
pub fn grid(room: Rect, count: usize, text_size: impl Fn(Vec2) -> f32) -> Vec<Rect> {
    let gap = if count > 12 { 6.0 } else { 12.0 };
    let pitch =
        |columns: usize| (room.size() + Vec2::splat(gap)) / vec2(columns as f32, count.div_ceil(columns) as f32);
    let merit = |columns: usize| {
        let card = pitch(columns) - Vec2::splat(gap);
        let filled = count as f32 / count.next_multiple_of(columns) as f32;
        shape(card, text_size(card)).1 * filled.sqrt()
    };
    let Some(columns) = (1..=count).max_by(|&one, &other| merit(one).total_cmp(&merit(other))) else {
        return Vec::new();
    };
    let pitch = pitch(columns);
    let place = |index: usize| {
        let row = index / columns;
        let indent = ((row + 1) * columns).saturating_sub(count) as f32 / 2.0;
        let corner = room.min + vec2((index % columns) as f32 + indent, row as f32) * pitch;
        Rect::from_min_size(corner.floor(), (pitch - Vec2::splat(gap)).floor().max(Vec2::ZERO))
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use eframe::egui::Pos2;

    use super::*;

    #[test]
    fn any_number_of_cards_fills_most_of_the_room_without_touching() {
        for size in [vec2(1256.0, 590.0), vec2(1896.0, 950.0), vec2(700.0, 1100.0)] {
            let room = Rect::from_min_size(Pos2::ZERO, size);
            for count in 1..=32 {
                let cards = grid(room, count, text_size);
                assert_eq!(cards.len(), count);
                assert!(cards.iter().map(Rect::area).sum::<f32>() > 0.68 * room.area(), "{count} in {size}");
                for (index, card) in cards.iter().enumerate() {
                    assert!(room.contains_rect(*card) && !cards[..index].iter().any(|other| other.intersects(*card)));
                    assert!(shape(card.size(), text_size(card.size())).1 >= 75.0, "{count} in {size}");
                }
            }
        }
    }
}
