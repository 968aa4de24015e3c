//! The shot map of the resting position: one stone's disc, the others' fans, and pins for the best shots.

use eframe::egui::{Context, Pos2, Rect, Response, TextureHandle};

use super::fan::{self, Fan, Gains};
use super::heat::{self, Disc};
use super::job::{Job, ProgressSink};
use super::rest::{Layout, Rest, layout_of};
use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{RatedShot, ShotMap};
use crate::games::alkkagi::physics::members;
use crate::games::alkkagi::{Shot, Stones};
use crate::games::{Position, Side};
use crate::ui::theme::board;
use crate::ui::views::labels::Label;

const LISTED: usize = 5;

struct StoneSurvey {
    slot: usize,
    gains: Gains,
    disc: TextureHandle,
}

/// A map as far as it has been computed, ready to be drawn.
pub struct Survey {
    map: ShotMap,
    stones: Vec<StoneSurvey>,
    /// Only of a complete map, so that the list does not change under the pointer.
    pub best: Option<Vec<RatedShot>>,
    pub played: Option<RatedShot>,
}

fn survey(context: &Context, stones: &Stones, side: Side, played: Option<Shot>, report: ProgressSink<'_, Survey>) {
    let mut map = ShotMap::new(stones, side);
    loop {
        let is_complete = !map.refine();
        let of_stone = |&slot: &usize| StoneSurvey {
            slot,
            gains: fan::gains(&map, slot),
            disc: heat::texture(context, &map, slot),
        };
        let stones = map.slots().iter().map(of_stone).collect();
        let best = is_complete.then(|| map.best(LISTED));
        let played = played.map(|shot| map.rate(shot));
        if !report(Survey { map: map.clone(), stones, best, played }) || is_complete {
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

/// Where a shot's number stands.
pub type Pin = (Rect, Shot);

#[derive(Default)]
pub struct Map {
    pub is_on: bool,
    job: Job<(Layout, Option<Shot>), Survey>,
    /// The stone that has the disc. Until the user picks one, it is that of the best shot.
    pub chosen: Option<usize>,
    /// The position that it was chosen in.
    layout: Option<Layout>,
}

impl Map {
    pub fn copy_for_picture(&self) -> Map {
        Map { is_on: self.is_on, job: Job::blocking(), chosen: self.chosen, layout: self.layout.clone() }
    }

    /// Keeps the work in step with the position on show.
    pub fn follow(&mut self, context: &Context, rest: Option<Rest<'_>>) {
        let Some(rest) = rest.filter(|_| self.is_on) else { return self.job.forget() };
        let stones = rest.board.stones.clone();
        let side = rest.board.side_to_move();
        let played = rest.played;
        let layout = layout_of(rest.board);
        let own = context.clone();
        self.chosen = self.chosen.filter(|_| self.layout.as_ref() == Some(&layout));
        self.layout = Some(layout.clone());
        self.job.ask(context, (layout, played), move |report| survey(&own, &stones, side, played, report));
    }

    pub fn survey(&mut self) -> Option<&Survey> {
        self.job.latest()
    }

    pub fn has_failed(&mut self) -> bool {
        self.job.has_failed()
    }

    /// The survey, and the slot that has the disc.
    fn shown(&mut self) -> Option<(&Survey, usize)> {
        let survey = self.job.latest()?;
        let best = survey.best.iter().flatten().chain(&survey.played).next().map(|rated| rated.shot.slot());
        Some((survey, self.chosen.or(best).or(survey.stones.first().map(|stone| stone.slot))?))
    }

    /// All that lies under the stones, and the pins.
    pub fn paint(&mut self, table: &BoardCanvas, rest: Rest<'_>) -> Vec<Pin> {
        let Some((survey, chosen)) = self.shown() else { return Vec::new() };
        let field = &rest.board.stones.field;
        let centre_of = |slot| table.at(field.centre(slot));
        let disc = Disc::new(table, centre_of(chosen));
        let movers: Vec<Pos2> = members(rest.movers()).map(centre_of).collect();
        let others: Vec<Pos2> = members(field.alive & !rest.movers()).map(centre_of).collect();
        let fan_of = |slot| Fan::around(table, centre_of(slot), &movers, &others, disc);
        for stone in survey.stones.iter().filter(|stone| stone.slot == chosen) {
            disc.paint(table, &stone.disc);
            for (ray, _) in stone.gains.iter().enumerate().filter(|(_, gain)| **gain > 0) {
                let reach = fan::direction(ray as f32 + 0.5) * disc.outer;
                table.labels.avoid_line(&[disc.centre + reach / 2.0, disc.centre + reach]);
            }
        }
        for stone in survey.stones.iter().filter(|stone| stone.slot != chosen) {
            fan_of(stone.slot).paint(table, &stone.gains);
        }
        heat::paint_legend(table);

        let best =
            survey.best.iter().flatten().zip(1..).map(|(rated, rank)| (rated, format!("{rank}"), board::WHITE_STONE));
        let all = best.chain(survey.played.iter().map(|rated| (rated, "P".into(), board::PLAYED)));
        let pin = |(rated, sign, colour): (&RatedShot, String, _)| {
            let shot = rated.shot;
            let way = heat::heading(shot);
            let (source, end) = if shot.slot() == chosen {
                let cell = disc.place_of(shot);
                (cell, if rated.gain() > 0 { disc.centre + way * disc.outer } else { cell })
            } else {
                let fan = fan_of(shot.slot());
                (fan.centre + way * (table.stone_radius() + 2.0), fan.centre + way * fan.reach(way, rated.gain() as i8))
            };
            Some((table.labels.place(Label::new(sign, colour, end, 3.0).toward(way).into_pin_from(source))?, shot))
        };
        all.filter_map(pin).collect()
    }

    /// A pin or the disc gives a shot; a click on another stone or its fan gives that one the disc.
    pub fn point(&mut self, table: &BoardCanvas, response: &Response, rest: Rest<'_>, pins: &[Pin]) -> Option<Pick> {
        let pointer = response.hover_pos()?;
        let stones = &rest.board.stones;
        let (survey, chosen) = self.shown()?;
        let pinned = pins.iter().find(|(place, _)| place.contains(pointer)).map(|&(_, shot)| shot);
        let cell = Disc::new(table, table.at(stones.field.centre(chosen))).cell_at(pointer);
        let cell = cell.filter(|_| table.stone_at(stones, rest.movers(), pointer).is_none());
        match pinned.or(cell.map(|(angle, power)| survey.map.shot(chosen, angle, power))) {
            Some(shot) => Some(if response.clicked() { Pick::Play(shot) } else { Pick::Preview(shot) }),
            None => {
                let near = table.stone_within(stones, rest.movers(), pointer, fan::REACHES[1]);
                self.chosen = near.filter(|_| response.clicked()).or(self.chosen);
                None
            }
        }
    }
}
