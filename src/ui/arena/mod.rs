//! The Arena tab: one game, live or replayed.

mod arbiter;
mod banner;
mod branch;
pub mod commands;
mod console;
mod drawer;
mod league_panel;
pub mod lines;
mod log;
mod move_list;
mod person_card;
mod playback;
mod player_card;
mod replay;
mod side_panel;
mod sidebar;
mod sitting;
mod stage;
pub mod study;
mod transport;
mod what_if;

use std::sync::Arc;

use eframe::egui::Ui;

use super::views::{self, GameView};
use super::widgets::{self, Edge};
use super::workbench::{ShownGame, WorkbenchCommand};
use super::{Command, Shell};
use crate::desk::workbench::side_played;
use crate::games;
use crate::referee::Record;
use crate::runner::{Control, LiveGame};
use crate::store::{GameId, LeagueId};
pub use console::ConsolePane;
use drawer::Drawer;
pub use log::{AnswerLog, LogPane};
pub use playback::Playback;
pub use replay::{LIVE_REFRESH, Replay};
use side_panel::SidePanel;
use sitting::Sitting;

/// How long a result stays on show before the league's next game.
const RESULT_SECONDS: f32 = 3.0;

/// A league whose games are shown one after another.
struct Following {
    league: LeagueId,
    /// Kept after the run ends, for its last games.
    run: Option<Arc<Control>>,
    /// Whether a game of it has been shown or asked for.
    has_begun: bool,
}

#[derive(Default)]
pub struct Arena {
    shown: Option<(Replay, Box<dyn GameView>)>,
    /// The game that the branch on show left, where it did, and who is still playing it.
    trunk: Option<(Replay, f64, Option<Sitting>)>,
    sitting: Option<Sitting>,
    following: Option<Following>,
    playback: Playback,
    drawer: Drawer,
    study: study::Study,
    arbiter: Option<arbiter::Arbiter>,
    side_panel: SidePanel,
}

impl Arena {
    pub fn follow(&mut self, league: LeagueId, run: Option<Arc<Control>>) {
        self.following = Some(Following { league, run, has_begun: false });
    }

    pub fn replay(&mut self, id: GameId, record: Record) -> anyhow::Result<()> {
        self.following = None;
        self.put_on(Replay::of_record(id, record)?);
        Ok(())
    }

    /// A running game, from where it stands now.
    pub fn watch(&mut self, live: Arc<LiveGame>) -> anyhow::Result<()> {
        let mut replay = Replay::of_live(live)?;
        replay.catch_up();
        let now = replay.turns() as f64;
        self.following = None;
        self.put_on(replay);
        self.playback.at = now;
        Ok(())
    }

    pub fn put_on(&mut self, replay: Replay) {
        // The view stays for another game of the same kind, and with it the chosen overlays.
        let kept = self.shown.take().filter(|(shown, _)| shown.sheet.game == replay.sheet.game);
        let view = kept.map_or_else(|| views::for_game(replay.sheet.game), |(_, view)| view);
        self.shown = Some((replay, view));
        self.trunk = None;
        self.sitting = None;
        self.playback.restart();
    }

    /// Moves on to the followed league's newest game once the one on show has been seen.
    fn keep_following(&mut self, shell: &mut Shell<'_>) {
        let Some(following) = &mut self.following else { return };
        if let Some(run) = shell.runs.get(following.league) {
            following.run = Some(run);
        }
        let shown = self.shown.as_ref().map(|(replay, _)| replay.id).filter(|_| following.has_begun);
        if shown.is_some() && self.playback.lingered < RESULT_SECONDS {
            return;
        }
        let live = following.run.iter().flat_map(|run| run.live_games()).filter(|game| !game.is_abandoned());
        let newest = live.filter(|game| Some(game.id) > shown).max_by_key(|game| game.id);
        match newest.map(Replay::of_live) {
            Some(Ok(replay)) => {
                following.has_begun = true;
                self.put_on(replay);
            }
            _ if shell.runs.get(following.league).is_some() => {}
            _ => {
                if !following.has_begun {
                    shell.ask(Command::ReplayFirst(following.league));
                }
                self.following = None;
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.keep_following(shell);
        if self.following.is_some() {
            ui.ctx().request_repaint_after(LIVE_REFRESH);
        }
        let is_waiting = self.following.as_ref().is_some_and(|following| !following.has_begun);
        if !is_waiting {
            self.advance(ui);
        }
        let Some((replay, view)) = self.shown.as_mut().filter(|_| !is_waiting) else {
            return widgets::full_card(ui, |ui| show_empty(ui, is_waiting, shell));
        };
        let playback = &mut self.playback;
        let view = &mut **view;
        let panel_width = (ui.available_width() * 0.2).clamp(230.0, 340.0);
        let is_following = self.following.is_some();
        let is_branch = self.trunk.is_some();
        let left_width = panel_width + if self.side_panel.is_wide() { 50.0 } else { 0.0 };
        let intent = widgets::strip(ui, "league", Edge::Left, left_width, |ui| {
            if replay.verdict.is_some() && replay.id != Replay::UNSTORED && !is_branch {
                let button = |ui: &mut Ui| {
                    ui.add_sized(ui.available_size(), eframe::egui::Button::new("Overrule this game…")).clicked()
                };
                if widgets::strip(ui, "overrule", Edge::Bottom, 32.0, button) {
                    self.arbiter = Some(arbiter::Arbiter::new(replay));
                }
            }
            offer_workbench(ui, replay, playback.at, shell);
            widgets::full_card(ui, |ui| self.side_panel.show(ui, playback.moment(replay), view, is_following, shell))
        });
        widgets::strip(ui, "moves", Edge::Right, panel_width + 50.0, |ui| {
            let Some((replay, view)) = &self.shown else { return };
            let is_unstored = is_branch || replay.id == Replay::UNSTORED;
            sidebar::show(ui, replay, &self.playback, &**view, is_unstored, |ui, moment| {
                self.sitting.iter_mut().for_each(|sitting| person_card::show(ui, sitting, moment, shell));
            });
            widgets::full_card(ui, |ui| self.show_moves(ui, shell));
        });
        let Some((replay, _)) = &self.shown else { return };
        let playback = &self.playback;
        let from_drawer = self.drawer.show(ui, replay, playback);
        self.show_transport(ui);
        self.arbiter.take_if(|arbiter| !arbiter.show(ui, shell));
        if let Some((replay, view)) = &mut self.shown {
            ui.horizontal_wrapped(|ui| {
                view.chips(ui);
                super::picture::menu(ui, replay, self.playback.at, shell);
            });
            view.show_suggestions(&self.side_panel.suggestions(self.playback.moment(replay)));
        }
        self.show_board(ui, intent.or(from_drawer), shell);
    }
}

/// For each of the user's own bots that played.
fn offer_workbench(ui: &mut Ui, replay: &Replay, at: f64, shell: &mut Shell<'_>) {
    let bots = shell.bots;
    let own = bots.iter().filter(|bot| !bot.house && side_played(bot, &replay.sheet).is_some());
    for (place, bot) in own.take(2).enumerate() {
        let button = eframe::egui::Button::new(format!("Work on {} here", bot.name)).truncate();
        let show = |ui: &mut Ui| ui.add_sized(ui.available_size(), button);
        let button = widgets::strip(ui, &format!("workbench {place}"), Edge::Bottom, 32.0, show);
        if button.on_hover_text("Its code beside this game, in the workbench").clicked() {
            let game = ShownGame::of_replay(replay, at);
            shell.ask(Command::Workbench(WorkbenchCommand::Open(bot.id, Some(game.into()))));
        }
    }
}

fn show_empty(ui: &mut Ui, is_waiting: bool, shell: &mut Shell<'_>) {
    if is_waiting {
        widgets::empty_state(ui, "The players are taking their seats", "The first game begins in a moment.", None);
    } else if widgets::empty_state(
        ui,
        "Nothing is on the board",
        "Start a league, or pick any game under Rankings.",
        Some("Play a demo league"),
    ) {
        shell.ask(Command::PlayDemo(games::ALL[0]));
    }
}
