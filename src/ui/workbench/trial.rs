//! The trial game on the board: following it while it is played, and how it compares with the last time.

use std::sync::Arc;

use eframe::egui::{RichText, Ui};

use super::WorkbenchCommand;
use crate::desk::workbench::TrialGame;
use crate::games::Side;
use crate::referee::Forfeit;
use crate::runner::Control;
use crate::store::LeagueId;
use crate::ui::arena::naming::move_name;
use crate::ui::arena::{Arena, LIVE_REFRESH, Replay};
use crate::ui::views::{Intent, notation};
use crate::ui::{Command, Shell, theme};

/// What a game was played with.
#[derive(Clone)]
struct Played {
    choice: TrialGame,
    /// The bot's newest at the time.
    version: u32,
}

struct Running {
    league: LeagueId,
    /// `None` if it had ended at once.
    run: Option<Arc<Control>>,
    played: Played,
    is_on_board: bool,
    is_loading: bool,
}

/// The same game, the last time that it was played.
struct Earlier {
    outcome: Outcome,
    actions: Vec<String>,
}

#[derive(Default)]
pub struct Trials {
    running: Option<Running>,
    on_board: Option<Played>,
    earlier: Option<Earlier>,
    /// The turn to come back to, and where the replay was last put on the way there.
    place: Option<(f64, f64)>,
}

/// How a game went for the bot.
struct Outcome {
    name: String,
    /// `None` for a draw.
    has_won: Option<bool>,
    turns: usize,
}

impl Outcome {
    fn of(replay: &Replay, side: Side) -> Option<Outcome> {
        let has_won = replay.verdict.as_ref()?.result.winner().map(|winner| winner == side);
        Some(Outcome { name: replay.sheet.names[side].clone(), has_won, turns: replay.turns() })
    }

    /// Such as "Mine v3 won in 21 turns."
    fn sentence(&self) -> String {
        match self.has_won {
            Some(true) => say!("workbench-won", name = self.name, count = self.turns),
            Some(false) => say!("workbench-lost", name = self.name, count = self.turns),
            None => say!("workbench-drew", name = self.name, count = self.turns),
        }
    }

    fn sentence_as_earlier(&self) -> String {
        match self.has_won {
            Some(true) => say!("workbench-won-before", name = self.name, count = self.turns),
            Some(false) => say!("workbench-lost-before", name = self.name, count = self.turns),
            None => say!("workbench-drew-before", name = self.name, count = self.turns),
        }
    }
}

impl Trials {
    pub fn begin(&mut self, league: LeagueId, run: Option<Arc<Control>>, choice: TrialGame, version: u32) {
        self.cancel();
        let played = Played { choice, version };
        self.running = Some(Running { league, run, played, is_on_board: false, is_loading: false });
    }

    /// A game that was played elsewhere goes on the board.
    pub fn adopt(&mut self, choice: TrialGame, version: u32) {
        *self = Trials { on_board: Some(Played { choice, version }), ..Trials::default() };
    }

    fn cancel(&mut self) {
        if let Some(run) = self.running.take().and_then(|running| running.run) {
            run.cancel();
        }
    }

    /// The bot's side in the game on the board.
    pub fn side(&self) -> Option<Side> {
        self.on_board.as_ref().map(|played| played.choice.side)
    }

    pub fn put_on_board(&mut self, ui: &Ui, stage: &mut Arena, shell: &mut Shell<'_>) {
        let Some(running) = self.running.as_mut().filter(|running| !running.is_loading) else { return };
        ui.ctx().request_repaint_after(LIVE_REFRESH);
        let league = running.league;
        let has_ended = shell.runs.get(league).is_none();
        // After a fault of the arena's, the game begins anew.
        let is_interrupted = stage.moment().is_some_and(|now| !now.replay.is_live() && now.replay.verdict.is_none());
        let is_wanted = !running.is_on_board || (is_interrupted && !stage.is_branch());
        let live = running.run.iter().flat_map(|run| run.live_games()).find(|game| is_wanted && !game.is_abandoned());
        if let Some(Ok(replay)) = live.map(Replay::of_live) {
            self.show(replay, stage);
        } else if has_ended && running.run.is_none() {
            running.is_loading = true;
            let id = league.game(1);
            // A run that failed has said why.
            shell.backend.queue(move |store| {
                let loaded = store.game(id).map(|(_, record)| WorkbenchCommand::Loaded(id, record.into()));
                Ok(Vec::from_iter(loaded.map(Command::Workbench)))
            });
        } else if has_ended {
            self.running = None;
        }
    }

    /// The place in the game is kept if it is the same game again, and was paused.
    pub fn show(&mut self, replay: Replay, stage: &mut Arena) {
        let Some(running) = self.running.as_mut().filter(|running| running.league == replay.id.league()) else {
            return;
        };
        running.is_on_board = true;
        let played = running.played.clone();
        self.running.take_if(|running| running.is_loading);
        let is_same = self.on_board.as_ref().is_some_and(|last| last.choice == played.choice);
        let last = stage.parts().filter(|_| is_same);
        self.earlier = last.as_ref().and_then(|(last, ..)| {
            let actions = last.sheet.turns.iter().map(|turn| turn.action.clone()).collect();
            Some(Earlier { outcome: Outcome::of(last, played.choice.side)?, actions })
        });
        self.place = last
            .filter(|(_, playback, _)| !playback.playing && playback.at > 0.0)
            .map(|(last, playback, _)| (if playback.has_seen_all(last) { f64::INFINITY } else { playback.at }, 0.0));
        self.on_board = Some(played);
        stage.put_on(replay);
        if let Some((replay, playback, _)) = stage.parts().filter(|_| self.place.is_some()) {
            playback.seek(0.0, replay);
        }
    }

    /// Moves toward the kept place as the turns come in, until the user moves the replay.
    pub fn keep_place(&mut self, stage: &mut Arena) {
        let (Some((wanted, left_at)), Some((replay, playback, _))) = (self.place.take(), stage.parts()) else { return };
        if playback.at == left_at && !playback.playing {
            playback.seek(wanted, replay);
            self.place = (replay.is_live() && playback.at < wanted).then_some((wanted, playback.at));
        }
    }

    /// The bot's own, if this version of it was the newest then.
    pub fn forfeit<'a>(&self, replay: &'a Replay, version: u32) -> Option<&'a Forfeit> {
        let played = self.on_board.as_ref().filter(|played| played.version == version)?;
        replay.verdict.as_ref()?.forfeit.as_ref().filter(|forfeit| forfeit.side == played.choice.side)
    }

    pub fn show_result(&mut self, ui: &mut Ui, replay: &Replay) -> Option<Intent> {
        let palette = theme::palette(ui);
        let notation = notation::chosen(ui.ctx(), replay.sheet.game);
        if self.running.as_ref().is_some_and(|running| !running.is_loading) && replay.verdict.is_none() {
            ui.horizontal(|ui| {
                ui.label(say!("workbench-playing", turn = move_name(replay, replay.turns(), notation)));
                if ui.small_button(say!("workbench-stop")).clicked() {
                    self.cancel();
                }
            });
            return None;
        }
        let (Some(side), Some(verdict)) = (self.side(), &replay.verdict) else {
            ui.weak(say!("workbench-advice"));
            return None;
        };
        let outcome = Outcome::of(replay, side)?;
        let colour = match outcome.has_won {
            Some(true) => palette.good,
            Some(false) => palette.bad,
            None => palette.warning,
        };
        ui.colored_label(colour, outcome.sentence()).on_hover_text(verdict.detail.to_string());
        let Some(earlier) = &self.earlier else {
            ui.label(RichText::new(verdict.detail.to_string()).small().weak());
            return None;
        };
        let turns = &replay.sheet.turns;
        let alike = turns.iter().zip(&earlier.actions).take_while(|(turn, action)| turn.action == **action).count();
        if alike == turns.len().max(earlier.actions.len()) {
            ui.label(RichText::new(say!("workbench-same-game")).small().weak());
            return None;
        }
        ui.label(RichText::new(earlier.outcome.sentence_as_earlier()).small().weak());
        let parting = say!("workbench-games-part", turn = move_name(replay, alike, notation));
        let link = ui.link(RichText::new(parting).small());
        link.clicked().then_some(Intent::Seek(alike as f64 + 1.0))
    }
}
