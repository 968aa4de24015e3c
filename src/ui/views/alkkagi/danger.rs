//! Which of the mover's stones the opponent could remove, were it the opponent's turn.

use eframe::egui::{Context, Response, Vec2, vec2};

use super::ghost;
use super::job::Job;
use super::rest::{Layout, Rest, layout_of};
use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{Danger, ShotMap};
use crate::games::Position;
use crate::games::alkkagi::Stones;
use crate::ui::theme::board;

/// In board units.
const TAG_ROOM: f32 = 6.5;

#[derive(Default)]
pub struct Dangers {
    pub is_on: bool,
    job: Job<Layout, Option<Vec<Danger>>>,
}

fn percent(danger: &Danger) -> String {
    if danger.share < 0.001 { "<0.1%".into() } else { format!("{:.1}%", danger.share * 100.0) }
}

impl Dangers {
    /// Keeps the work in step with the position on show.
    pub fn follow(&mut self, context: &Context, rest: Option<Rest<'_>>) {
        let Some(rest) = rest.filter(|_| self.is_on) else { return self.job = Job::default() };
        let stones = rest.board.stones.clone();
        let opponent = !rest.board.side_to_move();
        self.job.ask(context, layout_of(rest.board), move |report| {
            let mut map = ShotMap::new(&stones, opponent);
            while map.refine() {
                if !report(None) {
                    return;
                }
            }
            report(Some(map.danger()));
        });
    }

    /// The findings in words, once there are any.
    pub fn describe(&mut self, stones: &Stones) -> Option<String> {
        let dangers = self.job.latest()?.as_ref()?;
        let each: Vec<_> =
            dangers.iter().map(|danger| format!("{} {}", stones.id(danger.slot), percent(danger))).collect();
        Some(format!("In danger: {}", if each.is_empty() { "no stone".into() } else { each.join(", ") }))
    }

    /// The easier a stone is to remove, the thicker its ring. Pointing at it shows a shot that does so.
    pub fn paint(&mut self, table: &BoardCanvas, response: &Response, rest: Rest<'_>) {
        let Some(Some(dangers)) = self.job.latest() else { return };
        let stones = &rest.board.stones;
        let worst = dangers.iter().map(|danger| danger.share).fold(0.0, f32::max);
        let pointed = response.hover_pos().and_then(|pointer| table.stone_at(stones, rest.movers(), pointer));
        let centre_of = |danger: &Danger| table.at(stones.field.centre(danger.slot));
        for danger in dangers {
            let width = 1.0 + table.scale * 0.8 * danger.share / worst;
            table.painter.circle_stroke(centre_of(danger), table.stone_radius() + width / 2.0, (width, board::CONTACT));
        }
        for danger in dangers {
            // On the side that hides the least of another stone.
            let reach = vec2(24.0, 12.0) + Vec2::splat(table.stone_radius());
            let places = [Vec2::DOWN, Vec2::UP, Vec2::LEFT, Vec2::RIGHT].map(|way| centre_of(danger) + way * reach);
            let others = stones.field.alive & !(1 << danger.slot);
            let free = places.into_iter().find(|&place| table.stone_within(stones, others, place, TAG_ROOM).is_none());
            table.paint_tag(free.unwrap_or(places[0]), percent(danger), board::CONTACT);
        }
        if let Some(danger) = dangers.iter().find(|danger| pointed == Some(danger.slot) && !response.dragged()) {
            ghost::paint(table, stones, danger.shot, board::CONTACT);
        }
    }
}
