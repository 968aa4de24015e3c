//! The opponent's few real threats, were it the opponent's turn.

use eframe::egui::{Context, Response};

use super::ghost::{Ghost, Style};
use super::job::Job;
use super::rest::{Layout, Rest, layout_of};
use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{RatedShot, ShotMap};
use crate::games::Position;
use crate::games::alkkagi::Stones;
use crate::games::alkkagi::physics::{StoneSet, members};
use crate::system::language::comma_list;
use crate::ui::theme::board;
use crate::ui::views::labels::Label;

#[derive(Default)]
pub struct Dangers {
    pub is_on: bool,
    job: Job<Layout, Option<Vec<RatedShot>>>,
}

fn victims(stones: &Stones, threat: &RatedShot) -> StoneSet {
    let side = !stones.owner(threat.shot.slot());
    let mut after = stones.clone();
    after.shoot(threat.shot);
    stones.live(side) & !after.live(side)
}

fn sentence(stones: &Stones, threat: &RatedShot) -> String {
    let ids = members(victims(stones, threat)).map(|slot| stones.id(slot));
    say!("view-danger-threat", stone = stones.id(threat.shot.slot()), victims = comma_list(ids))
}

impl Dangers {
    pub fn copy_for_picture(&self) -> Dangers {
        Dangers { is_on: self.is_on, job: Job::blocking() }
    }

    /// Keeps the work in step with the position on show.
    pub fn follow(&mut self, context: &Context, rest: Option<Rest<'_>>) {
        let Some(rest) = rest.filter(|_| self.is_on) else { return self.job.forget() };
        let stones = rest.board.stones.clone();
        let opponent = !rest.board.side_to_move();
        self.job.ask(context, layout_of(rest.board), move |report| {
            let mut map = ShotMap::new(&stones, opponent);
            while map.refine() {
                if !report(None) {
                    return;
                }
            }
            report(Some(map.threats(&stones)));
        });
    }

    /// The findings in words, once there are any.
    pub fn describe(&mut self, stones: &Stones) -> Option<String> {
        let threats = self.job.latest()?.as_ref()?;
        let each: Vec<_> = threats.iter().map(|threat| sentence(stones, threat)).collect();
        Some(if each.is_empty() {
            say!("view-danger-none").into()
        } else {
            say!("view-danger-threats", threats = each.join("; "))
        })
    }

    /// Pointing at a ringed stone shows all of the shot that removes it.
    pub fn paint(&mut self, table: &BoardCanvas, response: &Response, rest: Rest<'_>) {
        let Some(Some(threats)) = self.job.latest() else { return };
        if threats.is_empty() {
            return table.paint_notice(say!("view-danger-none"));
        }
        let stones = &rest.board.stones;
        let pointer = response.hover_pos().filter(|_| !response.dragged());
        let pointed = pointer.and_then(|pointer| table.stone_at(stones, rest.movers(), pointer));
        for threat in threats {
            let victims = victims(stones, threat);
            let ghost = Ghost::new(table, stones, threat.shot, board::THREAT, Style::Broken);
            if pointed.is_some_and(|slot| victims & (1 << slot) != 0) {
                ghost.paint();
            } else {
                ghost.paint_falls();
            }
            for slot in members(victims) {
                let centre = table.at(stones.field.centre(slot));
                table.painter.circle_stroke(centre, table.stone_radius(), (0.7 * table.scale, board::THREAT));
            }
            let shooter = table.at(stones.field.centre(threat.shot.slot()));
            let label = Label::new(sentence(stones, threat), board::THREAT, shooter, table.stone_radius());
            table.labels.add(label.toward(-table.span(threat.shot.velocity())));
        }
    }
}
