use std::sync::Arc;

use super::*;
use crate::games::{self, Side};
use crate::league::{Entrant, League, Settings};
use crate::players::script::Script;
use crate::players::{ClockKind, Program, TimeControl};
use crate::runner::{Control, LiveGame};
use crate::store::LeagueId;
use crate::ui::Command;
use crate::ui::arena::Replay;
use crate::ui::command::Tab;
use crate::ui::wall::captions;

impl Window {
    pub(super) fn house_entrants(&self, game: &str, count: usize) -> Vec<Entrant> {
        let bots = self.store.bots().unwrap().into_iter().filter(|bot| bot.game.id() == game).take(count);
        bots.map(|bot| self.store.entrant(bot.id).unwrap()).collect()
    }

    /// Of two house bots, and too long to end during a test.
    fn start_long_league(&mut self, game: &str, tables: u32, change: impl FnOnce(&mut Settings)) -> LeagueId {
        let mut settings = Settings::new("Evening", games::find(game).unwrap());
        settings.games_per_pair = 10_000;
        settings.concurrency = Some(tables);
        // With the fair clock, a busy machine would play at fewer tables.
        settings.clock = ClockKind::Wall;
        change(&mut settings);
        let league = League::new(settings, self.house_entrants(game, 2)).unwrap();
        let id = self.store.create_league(&league, None).unwrap();
        self.ask(Command::Resume(id));
        id
    }

    fn run_of(&self, league: LeagueId) -> Arc<Control> {
        self.harness.state().runs.get(league).unwrap()
    }

    /// The label and place of each, in the order of reading.
    fn tiles(&self) -> Vec<(String, egui::Rect)> {
        let tiles = self.harness.query_all_by_label_contains("Open game ");
        tiles.map(|tile| (tile.accesskit_node().label().unwrap(), tile.rect())).collect()
    }

    /// A busy machine brings a message, and its bar takes room from the tiles.
    fn places_without_messages(&mut self) -> Vec<egui::Rect> {
        loop {
            self.harness.state_mut().notices = Default::default();
            self.harness.run_steps(2);
            if self.harness.state().notices.is_empty() {
                return self.tiles().into_iter().map(|(_, place)| place).collect();
            }
        }
    }

    fn shows_as_it_stands(&self, game: &Arc<LiveGame>) -> bool {
        let mut replay = Replay::of_live(game.clone()).unwrap();
        replay.catch_up();
        let state = match (&replay.verdict, replay.turns()) {
            (Some(verdict), _) => captions::outcome(verdict, &replay.sheet.names),
            (None, 0) => "About to begin".into(),
            (None, turns) => captions::move_name(&replay, turns - 1, None),
        };
        self.shows(&format!("Open game {} of", game.id.number())) && self.shows(&state)
    }

    fn game_in_arena(&self) -> Option<crate::store::GameId> {
        let app = self.harness.state();
        app.arena.moment().filter(|_| app.tab == Tab::Arena).map(|moment| moment.replay.id)
    }
}

#[test]
fn the_wall_shows_where_each_table_stands_and_a_click_opens_its_game_in_every_game() {
    for (game, tables) in games::ALL.iter().zip([2, 3, 1, 4, 6]) {
        let mut window = Window::open();
        window.ask(Command::Show(Tab::Live));
        let id = window.start_long_league(game.id(), tables, |_| ());
        let run = window.run_of(id);
        window.until("a tile for each table", |window| window.tiles().len() == tables as usize);
        let places = window.places_without_messages();
        window.until("some play", |_| run.live_games().iter().any(|game| game.turn_count() > 5));
        window.click("Pause");
        window.until("the present", |window| run.live_games().iter().all(|game| window.shows_as_it_stands(game)));
        assert_eq!(window.places_without_messages(), places);
        window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
        window.inspect(&format!("live-{}", game.id()));

        window.until("the present", |window| run.live_games().iter().all(|game| window.shows_as_it_stands(game)));
        let chosen = run.live_games().pop().unwrap().id;
        window.harness.get_by_label_contains(&format!("Open game {} of", chosen.number())).click();
        window.until("the game in the Arena", |window| window.game_in_arena() == Some(chosen));
    }
}

#[test]
fn a_clock_runs_while_its_player_thinks_and_the_arena_takes_the_game_up_there() {
    let mut window = Window::open();
    let time = TimeControl::Game { moves: None, base_ms: 600_000, increment_ms: 0 };
    let settings = Settings { games_per_pair: 1, time, ..Settings::new("Evening", games::find("chess").unwrap()) };
    let source = "let moves = 0;
        export function decide({ state }) {
            while (moves > 0) {}
            moves++;
            return { move: state.legalMoves[0] };
        }";
    let entrants = ["Slow", "Other"].map(|name| Entrant::new(name.into(), Program::Script(Script::new(source))));
    let id = window.store.create_league(&League::new(settings, entrants.into()).unwrap(), None).unwrap();
    window.ask(Command::Resume(id));
    // The Arena follows the league, and must let go of it for the game that is clicked.
    window.ask(Command::Watch(id));
    window.ask(Command::Show(Tab::Live));
    window.see("1… ");
    let clocks = |window: &Window| {
        let texts = window.harness.query_all_by_label_contains("9:").filter_map(|clock| clock.value());
        texts.collect::<Vec<_>>()
    };
    let before = clocks(&window);
    window.until("a second less", |window| clocks(window) != before);
    window.click("Open game 1 of Evening");
    let moment = window.harness.state().arena.moment().unwrap();
    assert_eq!((window.game_in_arena(), moment.reached(), moment.is_now()), (Some(id.game(1)), 2, true));
    assert_eq!(moment.position().side_to_move(), Side::First);
}

#[test]
fn a_result_stays_although_many_games_have_ended_since_and_then_the_tile_skips_them() {
    let mut window = Window::open();
    window.ask(Command::Show(Tab::Live));
    let id = window.start_long_league("chess", 1, |settings| settings.max_turns = Some(2));
    let run = window.run_of(id);
    window.see("Drawn");
    let shown = window.tiles();
    let played = run.progress().played;
    // Without frames, the window's clock stands still.
    let mut patience = Patience::new();
    while run.progress().played < played + 5 {
        assert!(patience.lasts(|| run.progress().played));
        std::thread::sleep(Duration::from_millis(10));
    }
    window.harness.run_steps(2);
    assert_eq!(window.tiles(), shown);
    window.until("the next game", |window| window.tiles() != shown);
    let number: u32 = window.tiles()[0].0.split(' ').nth(2).unwrap().parse().unwrap();
    assert!(number >= played + 5, "game {number} after {played}");
}

#[test]
fn thirty_two_games_of_two_leagues_can_all_be_read() {
    let mut window = Window::open();
    window.ask(Command::Show(Tab::Live));
    for game in ["alkkagi", "chess"] {
        let id = window.start_long_league(game, 16, |settings| settings.max_turns = Some(4));
        let run = window.run_of(id);
        window.until("a game at each table", |_| run.live_games().len() == 16);
        run.set_paused(true);
    }
    window.until("every tile", |window| window.tiles().len() == 32);
    window.inspect("live-32");
}

#[test]
fn with_nothing_running_the_wall_says_what_to_do_and_shows_the_latest_results() {
    let mut window = Window::open();
    window.ask(Command::Show(Tab::Live));
    window.see("No game is being played");
    window.inspect("live-empty");
    let id = window.play_league("xiangqi", 2, 8);
    window.see("Latest results");
    let numbers = Vec::from_iter(window.tiles().into_iter().map(|(label, _)| label[10..11].parse::<u32>().unwrap()));
    assert!(numbers.len() == 6 && numbers.iter().all(|&number| number > 2), "{numbers:?}");
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
    window.inspect("live-results");
    window.click("Open game 7 of Evening");
    window.until("the game in the Arena", |window| window.game_in_arena() == Some(id.game(7)));

    window.ask(Command::Show(Tab::Live));
    window.click("Play a demo league");
    window.see("Pause");
    assert_eq!(window.harness.state().tab, Tab::Live);
}

#[test]
fn a_league_that_is_played_elsewhere_is_named_for_as_long_as_it_is() {
    let mut window = Window::open();
    let id = window.play_league("checkers", 2, 4);
    window.until_nothing_runs();
    let lock = window.store.lock_league(id, None).unwrap();
    crate::desk::overrule(&window.store, id.game(1), None, "It is played again.").unwrap();
    window.ask(Command::Show(Tab::Live));
    window.see("3 of 4 games, played by a command or another window");
    window.see("Open game 4 of Evening");
    assert!(!window.shows("Resume"));
    window.inspect("live-elsewhere");
    drop(lock);
    window.see("No game is being played");
}
