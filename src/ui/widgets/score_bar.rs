//! Who stands better, as a bar that the two sides' colours share.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, vec2};

use crate::analysis::advantage::Advantage;
use crate::games::{PerSide, Side};
use crate::ui::theme::board;

const RADIUS: f32 = 4.0;

/// The score is left out of a bar that has no room for letters of this size.
const SMALLEST_TEXT: f32 = 10.0;

/// Upright or lying, by the shape of `rect`. The `near` side has the bottom or the left end.
pub fn paint(painter: &Painter, rect: Rect, advantage: Option<Advantage>, near: Side, colours: PerSide<Color32>) {
    let is_upright = rect.height() > rect.width();
    let share = advantage.map_or(0.5, |advantage| advantage.share(near));
    let near_part = match is_upright {
        true => rect.with_min_y(rect.bottom() - rect.height() * share),
        false => rect.with_max_x(rect.left() + rect.width() * share),
    };
    painter.rect_filled(rect, RADIUS, colours[!near]);
    painter.with_clip_rect(near_part).rect_filled(rect, RADIUS, colours[near]);
    let across = if is_upright { vec2(rect.width() / 2.0, 0.0) } else { vec2(0.0, rect.height() / 2.0) };
    painter.line_segment([rect.center() - across, rect.center() + across], (1.5, Color32::GRAY));
    painter.rect_stroke(rect, RADIUS, (1.0, Color32::GRAY), StrokeKind::Inside);

    let size = (if is_upright { rect.width() * 0.36 } else { rect.height() * 0.72 }).floor();
    let Some(advantage) = advantage.filter(|_| size >= SMALLEST_TEXT) else { return };
    let near_leads = share >= 0.5;
    let end = match (is_upright, near_leads) {
        (true, true) => Align2::CENTER_BOTTOM,
        (true, false) => Align2::CENTER_TOP,
        (false, true) => Align2::LEFT_CENTER,
        (false, false) => Align2::RIGHT_CENTER,
    };
    let ground = colours[if near_leads { near } else { !near }];
    let ink = if ground.intensity() > 0.55 { board::BLACK_STONE } else { board::WHITE_STONE };
    painter.text(end.pos_in_rect(&rect.shrink(5.0)), end, advantage, FontId::proportional(size), ink);
}
