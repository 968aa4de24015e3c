//! A person plays at this machine.

use super::*;
use crate::desk::casual::{Opponent, Wish};
use crate::desk::people;
use crate::games::{self, Game, GameResult, Reason, Setup, Side};
use crate::league::{Entrant, League, Settings};
use crate::players::script::Script;
use crate::players::strength::Strength;
use crate::players::{Program, TimeControl};
use crate::store::GameId;
use crate::ui::Command;
use crate::ui::casual::commands::CasualCommand;

fn clock(base_ms: u64, increment_ms: u64) -> Option<TimeControl> {
    Some(TimeControl::Game { moves: None, base_ms, increment_ms })
}

fn ann_against_bo(game: &'static dyn Game, clock: Option<TimeControl>) -> Wish {
    Wish {
        game,
        setup: Setup::default(),
        name: Some("Ann".into()),
        side: Side::First,
        opponent: Opponent::Person("Bo".into()),
        strength: Strength::Full,
        clock,
        move_ms: 1000,
    }
}

impl Window {
    fn begin_casual(&mut self, wish: Wish) {
        self.ask(Command::Casual(CasualCommand::Begin(wish.into())));
    }

    fn until_saved(&mut self, turns: usize) {
        let saved = |window: &Window| window.store.unfinished_games().unwrap().pop().map(|game| game.sheet.turns.len());
        self.until("the saved turns", |window| saved(window) == Some(turns));
    }

    /// The first side's, in whole minutes. Nothing else on the screen reads like a clock.
    fn minutes_on_clock(&self) -> Option<u32> {
        self.texts()
            .split(" | ")
            .find_map(|text| text.split_once(':').filter(|(_, rest)| rest.len() == 2)?.0.parse().ok())
    }

    fn sit_to_league_game(&mut self, game: &str, opponent: Entrant) -> GameId {
        let settings = Settings {
            games_per_pair: 1,
            time: clock(3_600_000, 0).unwrap(),
            ..Settings::new("Evening", games::find(game).unwrap())
        };
        let league = League::new(settings, vec![Entrant::person("Ann"), opponent]).unwrap();
        let league = self.store.create_league(&league, None).unwrap();
        let id = people::awaited(&self.store, league).unwrap()[0].id;
        self.ask(Command::Casual(CasualCommand::PlayLeagueGame(id)));
        self.see("Your move");
        id
    }
}

#[test]
fn a_casual_game_is_stored_under_a_remembered_name_and_found_from_home() {
    let mut window = Window::open();
    window.click("My games");
    window.see("No games yet");
    window.inspect("my-games-empty");
    window.click("Back to Home");
    window.open_play_yourself("Chess");
    window.type_into("Your name in the game", "Ann");
    window.choose("Against", "Another person");
    window.see("Write your opponent's name");
    window.type_into("Their name in the game", "Bo");
    window.choose("Clock", "Your own clock");
    window.inspect("casual-form-two-people");
    window.click("Take your seat");
    for (name, action) in [("Ann", "f3"), ("Bo", "e5"), ("Ann", "g4")] {
        window.see(&format!("Your move, {name}"));
        window.type_move(action);
    }
    window.see("Your move, Bo");
    window.click("Hint");
    window.see("Try Qh4#");
    window.see("Best: Qh4#");
    window.inspect("casual-playing");
    window.type_move("Qh4");
    window.see("Casual Chess");
    window.see("Why did Ann lose?");
    window.inspect("casual-ended");
    assert!(window.store.unfinished_games().unwrap().is_empty() && window.store.listed_leagues(1).unwrap().is_empty());

    window.click("Take back");
    window.see("Your move, Bo");
    window.click("Finish later");
    window.see("Unfinished");
    window.see("Bo won: checkmate");
    window.see("0 won · 0 drawn · 1 lost");
    window.inspect("my-games");
    window.click("Discard…");
    window.click("Discard the game");
    window.until("the game to go", |window| !window.shows("Unfinished"));
    window.click("Replay");
    window.see("Why did Ann lose?");
    window.click("Home");
    window.click("Why do I lose?");
    window.see("Every game is reviewed");
    window.inspect("casual-why-do-i-lose");

    let mut window = window.close_and_open();
    window.click("Play yourself…");
    window.see("Your opponent");
    window.choose("Strength", "Beginner");
    window.click("Take your seat");
    window.see("Pawn (beginner)");
    window.see("Ann");
}

#[test]
fn a_game_outlasts_the_window_with_its_clocks() {
    let mut window = Window::open();
    window.begin_casual(ann_against_bo(games::find("xiangqi").unwrap(), clock(3_600_000, 3_600_000)));
    window.see("Your move, Ann");
    window.type_move("h2e2");
    window.until_saved(1);

    let mut window = window.close_and_open();
    window.see("A game of Xiangqi is unfinished");
    window.inspect("home-unfinished");
    window.click("Continue");
    window.see("Your move, Bo");
    assert!(window.minutes_on_clock().unwrap() > 60, "Ann has kept what her move gained");
    let before = window.texts();
    window.until("Bo's clock to tick", |window| window.texts() != before);
    window.click("Red resigns…");
    window.click("Yes, resign");
    window.see("Ann resigned");
}

#[test]
fn a_person_loses_on_time_in_each_game() {
    let mut window = Window::open();
    for (count, &game) in (1..).zip(games::ALL) {
        window.begin_casual(ann_against_bo(game, clock(5, 0)));
        window.see(&format!("Casual {}", game.title()));
        window.see("Ann forfeits on turn 1: the time on the clock ran out.");
        window.see("0:00.0");
        assert_eq!(window.store.casual_people().unwrap().len(), 2 * count);
    }
    window.inspect("casual-out-of-time");
}

#[test]
fn a_leagues_game_gives_no_help_and_can_be_resigned_while_the_bot_thinks() {
    let source = "let moves = 0;
        export function decide() { console.log('my secret plan'); while (moves++) {} return { move: 'e7e5' }; }";
    let mut window = Window::open();
    let id = window.sit_to_league_game("chess", Entrant::new("Slow".into(), Program::Script(Script::new(source))));
    window.type_move("e4");
    window.until("the answer", |window| window.shows("PPPP1PPP/RNBQKBNR w") && window.shows("Your move"));
    window.inspect("league-game-playing");
    assert!(["Hint", "Take back", "my secret plan"].iter().all(|help| !window.shows(help)));
    assert!(window.shows("Score bar: no score") && !window.shows("King's Pawn"), "{}", window.texts());
    for page in ["Analysis", "Explorer", "What if"] {
        window.click(page);
        window.see("There are no hints in a league's game");
    }
    window.type_move("d4");
    window.until_saved(3);
    window.click("Resign…");
    window.click("Yes, resign");
    window.see("Ann resigned");
    window.see("Back to the pairings");
    window.inspect("league-game-ended");
    let record = window.store.game(id).unwrap().1;
    assert_eq!((record.verdict.result, record.verdict.reason), (GameResult::Second, Reason::Resignation));
    assert_eq!((record.sheet.turns.len(), &record.sheet.turns[1].log[..]), (3, &["my secret plan".to_owned()][..]));
    window.click("Back to the pairings");
    window.until("the league's page", |window| window.harness.state().tab == crate::ui::command::Tab::Rankings);
    window.until_nothing_runs();
}

#[test]
fn the_shot_map_is_off_in_a_leagues_game() {
    let mut window = Window::open();
    window.sit_to_league_game("alkkagi", Entrant::person("Bo"));
    window.click("Tools");
    window.see("The best shots are hidden in a league's game");
    assert!(!window.shows("Shot map") && !window.shows("Danger"));
    window.inspect("league-game-shots");
}
