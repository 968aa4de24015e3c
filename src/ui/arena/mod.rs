//! The Arena tab: one game, live or replayed.

mod arbiter;
mod banner;
mod branch;
mod browsing;
pub mod commands;
mod console;
mod course;
mod drawer;
mod explorer;
mod hint;
mod keys;
mod layout;
mod league_panel;
pub mod lines;
mod log;
mod move_list;
pub mod naming;
pub mod opening;
mod person_card;
mod playback;
mod player_card;
mod replay;
mod review;
mod seating;
mod side_panel;
mod sidebar;
mod sitting;
mod stage;
pub mod study;
mod tags;
mod timeline;
mod transport;
mod what_if;

use std::sync::Arc;

use eframe::egui::Ui;

use super::views::{self, GameView};
use super::{Command, Shell, widgets};
use crate::analysis::advantage::Advantage;
use crate::games;
use crate::referee::Record;
use crate::runner::{Control, LiveGame};
use crate::store::{GameId, LeagueId};
use browsing::Browsing;
pub use console::ConsolePane;
use drawer::Drawer;
pub use keys::keys;
pub use log::{AnswerLog, LogPane};
pub use playback::Playback;
pub use replay::{LIVE_REFRESH, Replay};
use side_panel::{Page, SidePanel};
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

type Shown = (Replay, Box<dyn GameView>);

/// The game that the branch on show left, where it did, and who is still playing it.
type Trunk = (Replay, f64, Option<Sitting>);

#[derive(Default)]
pub struct Arena {
    shown: Option<Shown>,
    trunk: Option<Trunk>,
    sitting: Option<Sitting>,
    following: Option<Following>,
    playback: Playback,
    drawer: Drawer,
    study: study::Study,
    opening: opening::OpeningOnShow,
    arbiter: Option<arbiter::Arbiter>,
    side_panel: SidePanel,
    layout: layout::Layout,
    /// `None` for a game of no league.
    browsing: Option<Browsing>,
    reviewing: review::Reviewing,
    /// The game's, and that of the branch on show.
    estimates: [course::Estimate; 2],
    /// What the graph and the bar show in this frame.
    course: Vec<Option<Advantage>>,
}

impl Arena {
    pub fn follow(&mut self, league: LeagueId, run: Option<Arc<Control>>) {
        self.following = Some(Following { league, run, has_begun: false });
        self.side_panel.page = Page::League;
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
        // A game that has been overruled is loaded anew, and stays in its list.
        let browsing = self.browsing.take().filter(|browsing| browsing.game() == replay.id);
        self.browsing = browsing.or_else(|| (replay.id != Replay::UNSTORED).then(|| Browsing::of_game(replay.id)));
        self.reviewing.turn_to(&replay);
        self.shown = Some((replay, view));
        self.trunk = None;
        self.sitting = None;
        self.playback.restart();
    }

    /// The one on show, or the one that the branch on show has left.
    fn game(&self) -> Option<&Replay> {
        Arena::game_of(&self.shown, &self.trunk)
    }

    /// The same, for callers that change other fields meanwhile.
    fn game_of<'a>(shown: &'a Option<Shown>, trunk: &'a Option<Trunk>) -> Option<&'a Replay> {
        trunk.as_ref().map(|trunk| &trunk.0).or(shown.as_ref().map(|(replay, _)| replay))
    }

    /// Whether a person has a seat in the game on show, and it is not over.
    fn is_person_playing(&self) -> bool {
        let is_running = |(replay, _): &Shown| replay.is_live() || replay.forbids_help();
        self.sitting.as_ref().is_some_and(Sitting::has_person) && self.shown.as_ref().is_some_and(is_running)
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
        self.keep_up_study(ui, shell);
        if self.shown.is_none() || is_waiting {
            return widgets::full_card(ui, |ui| show_empty(ui, is_waiting, shell));
        }
        self.keep_up_review(ui, shell);
        self.read_keys(ui, shell);
        self.show_game(ui, shell);
        self.arbiter.take_if(|arbiter| !arbiter.show(ui, shell));
    }
}

fn show_empty(ui: &mut Ui, is_waiting: bool, shell: &mut Shell<'_>) {
    if is_waiting {
        widgets::empty_state(ui, say!("arena-waiting-title"), say!("arena-waiting-advice"), None);
        return;
    }
    let advice = say!("arena-empty-advice");
    let wants_demo = widgets::empty_state(ui, say!("arena-empty-title"), advice, Some(say!("arena-play-demo")));
    ui.vertical_centered(|ui| study::paste_button(ui, say!("arena-paste-position-or-game")));
    if wants_demo {
        shell.ask(Command::PlayDemo(games::ALL[0]));
    }
}
