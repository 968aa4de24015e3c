//! The shot map of the resting position: on the board, and as a list of the best shots.

use eframe::egui::{self, Align2, Color32, Context, FontId, Pos2, Response, RichText, TextureHandle, Ui, vec2};

use super::heat::{self, Disc, signed};
use super::job::{Job, ProgressSink};
use super::rest::{Layout, Rest, layout_of};
use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{ANGLES, POWERS, RatedShot, ShotMap};
use crate::games::alkkagi::physics::members;
use crate::games::alkkagi::{Shot, Stones};
use crate::games::{Position, Side};
use crate::ui::theme::{LEGEND_SIZE, board};
use crate::ui::{widgets, wording};

const LISTED: usize = 5;
const MARK_RADIUS: f32 = 8.0;

/// A map as far as it has been computed, ready to be drawn.
struct Survey {
    map: ShotMap,
    /// For each stone: its slot, its small disc and its large one.
    discs: Vec<(usize, TextureHandle, TextureHandle)>,
    /// Only of a complete map, so that the list does not change under the pointer.
    best: Option<Vec<RatedShot>>,
    played: Option<RatedShot>,
}

fn survey(context: &Context, stones: &Stones, side: Side, played: Option<Shot>, report: ProgressSink<'_, Survey>) {
    let mut map = ShotMap::new(stones, side);
    loop {
        let is_complete = !map.refine();
        let texture = |slot, is_large| heat::texture(context, &map, slot, is_large);
        let discs = map.slots().iter().map(|&slot| (slot, texture(slot, false), texture(slot, true))).collect();
        let best = is_complete.then(|| map.best(LISTED));
        let played = played.map(|shot| map.rate(shot));
        if !report(Survey { map: map.clone(), discs, best, played }) || is_complete {
            return;
        }
    }
}

/// What the user does with a shot.
#[derive(Clone, Copy)]
pub enum Pick {
    Preview(Shot),
    Play(Shot),
}

#[derive(Default)]
pub struct Map {
    pub is_on: bool,
    job: Job<(Layout, Option<Shot>), Survey>,
    /// The stone whose disc is large. Until the user picks one, it is that of the best shot.
    pub chosen: Option<usize>,
}

impl Map {
    /// Keeps the work in step with the position on show.
    pub fn follow(&mut self, context: &Context, rest: Option<Rest<'_>>) {
        let Some(rest) = rest.filter(|_| self.is_on) else { return self.job = Job::default() };
        let stones = rest.board.stones.clone();
        let side = rest.board.side_to_move();
        let played = rest.played;
        let key = (layout_of(rest.board), played);
        let own = context.clone();
        self.chosen = self.chosen.filter(|_| self.job.key() == Some(&key));
        self.job.ask(context, key, move |report| survey(&own, &stones, side, played, report));
    }

    /// The survey, and the slot whose disc is large.
    fn shown(&mut self) -> Option<(&Survey, usize)> {
        let survey = self.job.latest()?;
        let best = survey.best.iter().flatten().chain(&survey.played).next().map(|rated| rated.shot.slot());
        Some((survey, self.chosen.or(best).or(survey.discs.first().map(|disc| disc.0))?))
    }

    pub fn paint_discs(&mut self, table: &BoardCanvas, stones: &Stones) {
        let Some((survey, chosen)) = self.shown() else { return };
        for (slot, small, _) in survey.discs.iter().filter(|disc| disc.0 != chosen) {
            disc_of(table, stones, *slot, chosen).paint(table, small);
        }
        for (slot, _, large) in survey.discs.iter().filter(|disc| disc.0 == chosen) {
            disc_of(table, stones, *slot, chosen).paint(table, large);
        }
        // A black stone would be lost against the dark of a disc.
        for slot in members(stones.field.alive) {
            let centre = table.at(stones.field.centre(slot));
            table.painter.circle_filled(centre, table.stone_radius() + 1.5, board::WOOD_LIGHT);
        }
    }

    pub fn paint_marks(&mut self, table: &BoardCanvas, stones: &Stones) {
        let Some((survey, chosen)) = self.shown() else { return };
        for (place, _, text, colour) in marks(survey, table, stones, chosen).into_iter().rev() {
            table.painter.circle(place, MARK_RADIUS, colour, (1.5, board::OUTLINE));
            table.painter.text(place, Align2::CENTER_CENTER, text, FontId::proportional(LEGEND_SIZE), board::OUTLINE);
        }
        heat::paint_legend(table);
    }

    /// A mark or the large disc gives a shot; a click on a stone or a small disc makes that one large.
    pub fn point(&mut self, table: &BoardCanvas, response: &Response, rest: Rest<'_>) -> Option<Pick> {
        let pointer = response.hover_pos()?;
        let stones = &rest.board.stones;
        let (survey, chosen) = self.shown()?;
        let marks = marks(survey, table, stones, chosen);
        let marked = marks.iter().find(|mark| mark.0.distance(pointer) <= MARK_RADIUS).map(|mark| mark.1);
        let cell = disc_of(table, stones, chosen, chosen).cell_at(pointer);
        let cell = cell.filter(|_| table.stone_at(stones, rest.movers(), pointer).is_none());
        match marked.or(cell.map(|(angle, power)| survey.map.shot(chosen, angle, power))) {
            Some(shot) => Some(if response.clicked() { Pick::Play(shot) } else { Pick::Preview(shot) }),
            None => {
                let near = table.stone_within(stones, rest.movers(), pointer, heat::SMALL);
                self.chosen = near.filter(|_| response.clicked()).or(self.chosen);
                None
            }
        }
    }

    pub fn list(&mut self, ui: &mut Ui, rest: Rest<'_>) -> Option<Pick> {
        if !self.is_on {
            ui.weak("The map tries every angle and power of every stone.");
            self.is_on = widgets::primary_button(ui, "Find the best shots").clicked();
            return None;
        }
        let shots = wording::thousands(u64::from(rest.movers().count_ones()) * (ANGLES * POWERS) as u64);
        if self.job.has_failed() {
            ui.weak("The map could not be made.");
            return None;
        }
        let Some(Survey { best: Some(best), played, .. }) = self.job.latest() else {
            ui.weak(format!("Trying {shots} shots…"));
            return None;
        };
        ui.weak(format!("Best of {shots} shots"));
        let ranked = best.iter().zip(1..).map(|(rated, rank)| (rated, format!("#{rank}")));
        let mut pick = None;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding = vec2(4.0, 3.0);
            for (rated, name) in ranked.chain(played.iter().map(|rated| (rated, "P".into()))) {
                let row = row(ui, rest, rated, &name);
                if row.clicked() {
                    pick = Some(Pick::Play(rated.shot));
                } else if row.hovered() || (row.has_focus() && pick.is_none()) {
                    pick = Some(Pick::Preview(rated.shot));
                }
            }
        });
        let note = if played.is_some() { " P was played." } else { "" };
        let key = format!("Each with its gain in stones, and how often a slightly wrong aim does as well.{note}");
        ui.label(RichText::new(key).small().weak());
        if let Some(Pick::Preview(shot)) = pick {
            self.chosen = Some(shot.slot());
        }
        pick
    }
}

fn row(ui: &mut Ui, rest: Rest<'_>, rated: &RatedShot, name: &str) -> egui::Response {
    let gain = signed(rated.gain());
    let sure = (rated.robustness * 100.0).round();
    let text = format!("{name} {}", rest.board.describe(&rest.action(rated.shot)));
    widgets::list_row(ui, false, text, RichText::new(format!("{gain} · {sure}%")).small().weak())
}

fn disc_of(table: &BoardCanvas, stones: &Stones, slot: usize, chosen: usize) -> Disc {
    Disc::new(table, table.at(stones.field.centre(slot)), if slot == chosen { heat::LARGE } else { heat::SMALL })
}

/// The best shots and the played one, each with its place, its sign and its colour.
fn marks(survey: &Survey, table: &BoardCanvas, stones: &Stones, chosen: usize) -> Vec<(Pos2, Shot, String, Color32)> {
    let best =
        survey.best.iter().flatten().zip(1..).map(|(rated, rank)| (rated, format!("{rank}"), board::WHITE_STONE));
    let all = best.chain(survey.played.iter().map(|rated| (rated, "P".into(), board::PLAYED)));
    let large = disc_of(table, stones, chosen, chosen);
    let placed = all.map(|(rated, sign, colour)| {
        (disc_of(table, stones, rated.shot.slot(), chosen).place_of(rated.shot), rated.shot, sign, colour)
    });
    // On the large disc, another stone's mark would pass for a shot of this one.
    placed.filter(|(place, shot, ..)| shot.slot() == chosen || large.cell_at(*place).is_none()).collect()
}
