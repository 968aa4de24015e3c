//! One board that shows what is going on, for a page that is not the wall.

use eframe::egui::{Id, Rect, Ui};

use super::overview::{self, LEAGUES_SEARCHED, StoredGame};
use super::stored::StoredTiles;
use super::tile::{CLOCK_REFRESH, Tile};
use crate::games::{Game, PerSide, Side};
use crate::referee::Scoresheet;
use crate::store::{self, LeagueId, LeagueRow, Store};
use crate::ui::Shell;
use crate::ui::arena::Replay;
use crate::ui::backend::Query;

#[derive(Default)]
pub struct Spotlight {
    game: Option<&'static dyn Game>,
    /// Those that ran when the user chose another game.
    left_behind: Vec<LeagueId>,
    running: Option<Tile>,
    league: Query<LeagueId, LeagueRow>,
    newest: Query<&'static str, Vec<StoredGame>>,
    stored: StoredTiles,
    start: Option<Tile>,
}

fn read_newest(store: &Store, game: &'static str) -> store::Result<Vec<StoredGame>> {
    let leagues = store.listed_leagues(LEAGUES_SEARCHED)?;
    overview::latest_games(store, leagues.iter().filter(|league| league.settings.game.id() == game), 1)
}

fn side_names(game: &dyn Game) -> PerSide<String> {
    PerSide(Side::BOTH.map(|side| game.side_name(side).into()))
}

fn starting_position(game: &'static dyn Game) -> Option<Tile> {
    let names = side_names(game);
    let sheet = Scoresheet { game, setup: Default::default(), names, turns: Vec::new(), time: None };
    Replay::new(Replay::UNSTORED, sheet).ok().map(Tile::of_replay)
}

impl Spotlight {
    /// A running game, of `game` if there is one. Else the newest stored game of `game`, or its starting position.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, game: &'static dyn Game, shell: &mut Shell<'_>) {
        let place = Id::unique("spotlight");
        if self.game.replace(game).is_some_and(|before| before != game) {
            self.left_behind = shell.runs.iter().map(|(league, _)| league).collect();
            self.running = None;
        }
        self.follow_runs(ui, game, shell);
        if let Some(tile) = &mut self.running {
            let league = self.league.get(shell.backend, tile.replay().id.league(), |store, id| store.league_row(id));
            let title = tile.replay().sheet.game.title();
            return tile.show(ui, place, rect, league.as_ref().map_or(title, |league| &league.settings.name), shell);
        }
        let Some(newest) = self.newest.get(shell.backend, game.id(), read_newest) else { return };
        self.stored.follow(ui, &newest, true);
        if let Some((league, tile)) = self.stored.tiles.first_mut() {
            return tile.show(ui, place, rect, league, shell);
        }
        // The names of its sides change with the language.
        let is_current = |sheet: &Scoresheet| sheet.game == game && sheet.names == side_names(game);
        self.start =
            self.start.take().filter(|tile| is_current(&tile.replay().sheet)).or_else(|| starting_position(game));
        if let Some(tile) = &mut self.start {
            tile.show(ui, place, rect, game.title(), shell);
        }
    }

    fn follow_runs(&mut self, ui: &Ui, game: &'static dyn Game, shell: &Shell<'_>) {
        if shell.runs.iter().any(|(_, run)| !run.is_paused()) {
            ui.ctx().request_repaint_after(CLOCK_REFRESH);
        }
        if self.running.as_ref().is_some_and(|tile| !tile.may_be_replaced(ui)) {
            return;
        }
        let live = shell
            .runs
            .iter()
            .flat_map(|(_, run)| run.live_games().into_iter().map(move |live| (run.is_paused(), live)));
        let live = live.filter(|(_, live)| live.opening.game == game || !self.left_behind.contains(&live.id.league()));
        let best = live
            .max_by_key(|(is_paused, live)| (!is_paused, live.opening.game == game, live.verdict().is_none(), live.id));
        self.running = best.and_then(|(_, live)| {
            self.running.take().filter(|tile| tile.shows(&live)).or_else(|| Tile::of_live(&live))
        });
    }
}
