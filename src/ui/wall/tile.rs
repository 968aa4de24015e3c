//! A card that keeps up with its game, and opens it when clicked.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{self, Id, Rect, Sense, StrokeKind, Ui, UiBuilder};

use super::card::Card;
use super::commands::WallCommand;
use super::layout;
use super::scores::Scores;
use crate::referee::Record;
use crate::runner::LiveGame;
use crate::store::GameId;
use crate::ui::arena::Replay;
use crate::ui::views::{self, GameView, Moment};
use crate::ui::{Command, Shell, theme};

pub const CLOCK_REFRESH: Duration = Duration::from_millis(200);
/// How long a position stands when turns come faster than the eye can follow.
const STEP_SECONDS: f64 = 0.5;
const RESULT_SECONDS: f64 = 2.5;
/// Moves are animated only on boards of this size, since that draws the whole wall at the screen's rate.
const ANIMATED_BOARD: f32 = 300.0;

pub struct Tile {
    replay: Replay,
    view: Box<dyn GameView>,
    scores: Scores,
    live: Option<Arc<LiveGame>>,
    /// In turns. It is never more than one behind the replay.
    at: f64,
    /// When the position last changed, on the window's clock.
    changed: Option<f64>,
    /// When its end was first drawn.
    ended: Option<f64>,
    /// The last frame that drew it.
    drawn: Option<u64>,
}

impl Tile {
    /// After its last turn.
    pub fn of_replay(replay: Replay) -> Tile {
        Tile {
            view: views::for_tile(replay.sheet.game),
            at: replay.turns() as f64,
            replay,
            scores: Scores::default(),
            live: None,
            changed: None,
            ended: None,
            drawn: None,
        }
    }

    pub fn of_record(id: GameId, record: &Record) -> Option<Tile> {
        let mut replay = Replay::new(id, record.sheet.clone()).ok()?;
        replay.verdict = Some(record.verdict.clone());
        Some(Tile::of_replay(replay))
    }

    pub fn of_live(live: &Arc<LiveGame>) -> Option<Tile> {
        // Not `Replay::of_live`, which also copies all that the engines say.
        let replay = Replay::new(live.id, live.opening.clone()).ok()?;
        Some(Tile { live: Some(live.clone()), ..Tile::of_replay(replay) })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// A game that is played again has its old number.
    pub fn shows(&self, game: &Arc<LiveGame>) -> bool {
        self.live.as_ref().is_some_and(|live| Arc::ptr_eq(live, game))
    }

    /// Whether its result has been on show for long enough, or nobody has been looking.
    pub fn may_be_replaced(&self, ui: &Ui) -> bool {
        let was_hidden = self.drawn.is_some_and(|frame| frame + 1 < ui.ctx().cumulative_frame_nr());
        was_hidden || self.ended.is_some_and(|ended| ui.input(|input| input.time) - ended >= RESULT_SECONDS)
    }

    fn catch_up(&mut self, now: f64, is_animated: bool) {
        let Some(live) = self.live.as_ref().filter(|_| self.replay.verdict.is_none()) else { return };
        // In this order, so that a verdict never comes without its last turns.
        let verdict = live.verdict();
        let known = self.replay.turns();
        let new_turns = live.turn_count().saturating_sub(known);
        let stood = self.changed.map(|changed| now - changed);
        if new_turns > 0 && verdict.is_none() && stood.is_some_and(|seconds| seconds < STEP_SECONDS) {
            return;
        }
        self.replay.verdict = verdict.cloned();
        // The referee has accepted these turns by the same rules.
        if new_turns > 0 && self.replay.extend(live.turns_after(known)).is_ok() {
            let has_time = |seconds: f64| seconds >= f64::from(self.view.seconds_for(&self.replay, known));
            let glides = is_animated && self.replay.turns() == known + 1 && stood.is_some_and(has_time);
            self.at = if glides { known } else { self.replay.turns() } as f64;
            self.changed = Some(now);
        }
    }

    fn advance(&mut self, ui: &Ui, is_animated: bool) {
        let (now, seconds) = ui.input(|input| (input.time, input.stable_dt.min(0.1)));
        self.drawn = Some(ui.ctx().cumulative_frame_nr());
        self.catch_up(now, is_animated);
        let turns = self.replay.turns();
        if self.at < turns as f64 {
            self.at = (self.at + f64::from(seconds / self.view.seconds_for(&self.replay, turns - 1))).min(turns as f64);
            ui.ctx().request_repaint();
        } else if self.replay.verdict.is_some() || self.is_interrupted() {
            let left = RESULT_SECONDS - (now - *self.ended.get_or_insert(now));
            if left > 0.0 {
                ui.ctx().request_repaint_after_secs(left as f32);
            }
        } else if self.live.as_ref().is_some_and(|live| live.turn_count() > turns) || self.running().is_some() {
            ui.ctx().request_repaint_after(CLOCK_REFRESH);
        }
    }

    fn is_interrupted(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.is_abandoned())
    }

    fn running(&self) -> Option<Duration> {
        let (turn, time) = self.live.as_ref().filter(|live| !live.is_abandoned())?.console.running_turn()?;
        (turn == self.replay.turns()).then_some(time)
    }

    /// `place` stays the same when the game changes, so that a click or the keyboard's focus is not lost.
    pub fn show(&mut self, ui: &mut Ui, place: Id, rect: Rect, league: &str, shell: &mut Shell<'_>) {
        let em = layout::text_size(rect.size());
        self.advance(ui, layout::shape(rect.size(), em).1 >= ANIMATED_BOARD);
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(place).max_rect(rect));
        let id = self.replay.id;
        let number = id.number();
        let is_stored = id != Replay::UNSTORED;
        let titles = match is_stored {
            true => vec![say!("wall-league-game", league, number), say!("wall-game", number)],
            false => vec![league.into()],
        };
        let card = Card {
            titles: &titles,
            moment: Moment::at(&self.replay, self.at),
            verdict: self.replay.verdict.as_ref().filter(|_| self.ended.is_some()),
            running: self.running(),
            notice: if is_stored {
                self.is_interrupted().then_some(say!("wall-interrupted"))
            } else {
                Some(say!("wall-no-game-yet"))
            },
            view: &mut *self.view,
            scores: &mut self.scores,
        };
        card.show(ui, rect, em);
        if !is_stored {
            return;
        }
        // Over the board, which would take the pointer otherwise.
        let response = ui.interact(rect, place.with("open"), Sense::click_and_drag());
        let [first, second] = &self.replay.sheet.names.0;
        let label = say!("wall-open-game", number, league, first, second);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
        if response.hovered() || response.has_focus() {
            ui.painter().rect_stroke(rect, 8, (2.0, theme::palette(ui).accent), StrokeKind::Inside);
        }
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(label).clicked() {
            shell.ask(self.live.clone().map_or(Command::Replay(id), |live| Command::Wall(WallCommand::Open(live))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::Scoresheet;
    use crate::ui::wall::captions::tests::opening;

    #[test]
    fn a_tile_steps_calmly_to_where_its_game_stands_and_glides_only_through_a_slow_move() {
        let turns = opening().turns;
        let live = LiveGame::new(GameId(1), 0, &Scoresheet { turns: Vec::new(), ..opening() }, &Arc::default());
        let mut tile = Tile::of_live(&live).unwrap();
        let mut after = |turn: usize, now: f64| {
            live.add(&turns[turn]);
            tile.catch_up(now, true);
            (tile.replay.turns(), tile.at)
        };
        assert_eq!(after(0, 0.0), (1, 1.0));
        assert_eq!(after(1, 0.1), (1, 1.0));
        assert_eq!(after(2, 0.6), (3, 3.0));
        assert_eq!(after(3, 9.0), (4, 3.0));
    }
}
