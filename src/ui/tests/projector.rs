use egui::{Key, ViewportCommand};

use super::*;
use crate::competition::Format;
use crate::desk;
use crate::games::{self, GameResult, Side};
use crate::league::{Entrant, League, Settings};
use crate::players::TimeControl;
use crate::store::LeagueId;
use crate::ui::Command;

fn evening(game: &str) -> Settings {
    Settings { max_turns: Some(8), games_per_pair: 1, ..Settings::new("Evening", games::find(game).unwrap()) }
}

impl Window {
    /// A league of house bots that has not begun.
    pub(super) fn store_league(&self, game: &str, players: usize, games_per_pair: u32) -> LeagueId {
        let settings = Settings { games_per_pair, ..evening(game) };
        self.store.create_league(&League::new(settings, self.house_entrants(game, players)).unwrap(), None).unwrap()
    }

    pub(super) fn ask(&mut self, command: Command) {
        self.harness.state().backend.command_sender.send(command);
        self.harness.step();
    }

    pub(super) fn play_league(&mut self, game: &str, players: usize, games_per_pair: u32) -> LeagueId {
        let id = self.store_league(game, players, games_per_pair);
        self.ask(Command::Resume(id));
        self.until("the league's end", |window| window.store.league_row(id).unwrap().is_finished());
        id
    }

    /// Between copies of one quick house bot, named "Player 1" and so on.
    fn play_field(&mut self, settings: Settings, players: usize) -> LeagueId {
        let program =
            self.store.entrant(self.store.find_bot(Some(settings.game), "Scatter").unwrap().id).unwrap().program;
        let entrants = (1..=players).map(|number| Entrant::new(format!("Player {number}"), program.clone()));
        let id = self.store.create_league(&League::new(settings, entrants.collect()).unwrap(), None).unwrap();
        self.play_to_end(id);
        id
    }

    fn play_to_end(&mut self, id: LeagueId) {
        self.ask(Command::Resume(id));
        self.until_nothing_runs();
        assert!(self.store.league_row(id).unwrap().is_finished());
    }

    /// Home stays until the league has been read, and it has moves, ranks and clocks too.
    #[track_caller]
    fn until_projected(&mut self, heading: &str, text: &str) {
        self.see(heading);
        self.see(text);
    }

    fn boards(&self) -> usize {
        self.harness.query_all_by_label_contains("Board: ").count()
    }

    /// To the result of the game on show, and then past it.
    pub(super) fn skip_game(&mut self) {
        self.see("Board: ");
        self.press(Key::ArrowRight);
        self.press(Key::ArrowRight);
    }

    /// The sum of the table's wins, draws and losses, which counts each game twice.
    fn games_in_table(&self) -> u32 {
        let cells = self.harness.query_all_by_label_contains("–").filter_map(|cell| cell.value());
        cells.map(|cell| cell.split('–').filter_map(|count| count.parse::<u32>().ok()).sum::<u32>()).sum::<u32>() / 2
    }

    fn tells_a_result(&self) -> bool {
        self.shows(" wins") || self.shows("Drawn")
    }

    pub(super) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run_steps(2);
    }
}

#[test]
fn the_projector_plays_a_stopped_league_by_itself_and_tells_no_result_before_its_last_turn() {
    let mut window = Window::open();
    let id = window.store_league("alkkagi", 3, 1);
    window.click("Projector");
    for number in 1..=3 {
        window.see(&format!("Game {number} of 3"));
        window.until("the game", |window| window.shows("Board: "));
        let (row, record) = window.store.game(id.game(number)).unwrap();
        let last_turn = format!("{}. ", row.line.plies);
        let mut has_shown_last_turn = false;
        assert_eq!(window.shows("Next: "), number < 3);
        window.until("the result", |window| {
            has_shown_last_turn |= window.shows(&last_turn);
            assert_eq!(window.games_in_table(), number - 1 + u32::from(window.tells_a_result()));
            assert!(!window.shows("Rankings") && !window.shows("Finished"));
            window.tells_a_result()
        });
        assert!(has_shown_last_turn);
        let winner = record.verdict.result.winner().map(|side| &record.sheet.names[side]);
        assert!(window.shows(&winner.map_or("Drawn".into(), |name| format!("{name} wins"))));
    }
    window.see("Evening: the final table");
    for standing in window.store.table(id).unwrap().standings {
        assert!(window.shows(&format!("{}–{}–{}", standing.tally.wins, standing.tally.draws, standing.tally.losses)));
    }
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
}

#[test]
fn keys_pause_skip_and_leave_the_projector_in_every_game() {
    for game in games::ALL {
        let mut window = Window::open();
        let id = window.play_league(game.id(), 2, 2);
        let names = window.store.game(id.game(1)).unwrap().1.sheet.names;
        window.click("Rankings");
        window.click("Projector");
        window.see("Game 1 of 2");
        window.see("About to begin");
        window.until("the first move", |window| !window.shows("About to begin"));
        window.press(Key::Space);
        window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
        assert!(window.shows(&format!("Next: {} v {}", names[Side::Second], names[Side::First])));
        assert_eq!((window.games_in_table(), window.tells_a_result()), (0, false));
        window.press(Key::ArrowUp);
        window.see("2×");
        window.press(Key::ArrowRight);
        assert_eq!((window.games_in_table(), window.tells_a_result()), (1, true));
        window.click("Next game");
        window.see("About to begin");
        assert!(window.shows("Game 2 of 2 (paused)") && !window.tells_a_result());

        window.harness.input_mut().events.push(key_down(Key::Escape));
        window.harness.step();
        let commands = &window.harness.output().viewport_output[&egui::ViewportId::ROOT].commands;
        assert!(commands.contains(&ViewportCommand::Fullscreen(false)));
        window.see("Crosstable");
    }
}

#[test]
fn the_projector_goes_on_where_the_room_left_off() {
    let mut window = Window::open();
    window.play_league("alkkagi", 3, 1);
    window.click("Projector");
    window.until_projected("Game 1 of 3", "1. ");
    window.press(Key::ArrowRight);
    window.press(Key::ArrowRight);
    window.see("Game 2 of 3");
    window.click("Leave");
    window.click("Projector");
    window.see("Game 2 of 3");
    assert_eq!(window.games_in_table(), 1);
    window.press(Key::Home);
    window.see("Game 1 of 3");
    assert_eq!(window.games_in_table(), 0);
    window.press(Key::End);
    window.see("Game 3 of 3");
    assert_eq!(window.games_in_table(), 2);
}

#[test]
fn a_click_on_a_control_counts_although_the_next_game_comes_meanwhile() {
    let mut window = Window::open();
    window.play_league("alkkagi", 3, 1);
    window.click("Projector");
    window.until_projected("Game 1 of 3", "1. ");
    window.press(Key::ArrowRight);
    let at = window.harness.get_by_label("Leave").rect().center();
    window.harness.input_mut().events.extend([egui::Event::PointerMoved(at), left_button(at, true)]);
    window.harness.step();
    window.harness.input_mut().events.push(key_down(Key::ArrowRight));
    window.harness.step();
    window.harness.input_mut().events.push(left_button(at, false));
    window.harness.run_steps(2);
    assert!(window.shows("Rankings"), "{}", window.texts());
}

#[test]
fn the_projector_button_keeps_its_id_when_watch_appears_beside_it() {
    let mut window = Window::open();
    let id = window.store_league("alkkagi", 2, 1);
    let button = |window: &Window| window.harness.get_by_label("Projector").accesskit_node().id();
    window.see("Projector");
    let before = button(&window);
    window.ask(Command::Resume(id));
    window.see("Watch");
    assert_eq!(button(&window), before);
}

#[test]
fn each_screen_of_the_projector_can_be_read_in_every_game() {
    for game in games::ALL {
        let mut window = Window::open();
        let time = TimeControl::Game { moves: None, base_ms: 300_000, increment_ms: 0 };
        let settings = Settings { games_per_pair: 6, max_turns: Some(14), time, ..evening(game.id()) };
        let league = League::new(settings, window.house_entrants(game.id(), 2)).unwrap();
        let id = window.store.create_league(&league, None).unwrap();
        window.play_to_end(id);
        window.ask(Command::Project(id));
        window.until_projected("Game 1 of 6", "5:00");
        window.see("3. ");
        window.press(Key::Space);
        assert!(window.shows("4:5") && window.shows("2. "), "{}", window.texts());
        window.inspect(&format!("projector-game-{}", game.id()));
        window.press(Key::ArrowRight);
        let verdict = window.store.game(id.game(1)).unwrap().1.verdict;
        assert!(window.shows(&format!(": {}", verdict.reason.title())));
        window.inspect(&format!("projector-result-{}", game.id()));

        window.click("Wall");
        window.until("four boards", |window| window.boards() == 4);
        window.see("Results: 1 of 6");
        window.inspect(&format!("projector-wall-{}", game.id()));
        window.skip_game();
        window.until("the last two boards", |window| window.boards() == 2);
        window.see("Results: 4 of 6");
        window.skip_game();
        window.see("Evening: the final table");
        assert_eq!(window.games_in_table(), 6);
        window.inspect(&format!("projector-podium-{}", game.id()));
    }
}

#[test]
fn the_wall_counts_each_game_once_and_only_when_its_result_is_on_show() {
    let mut window = Window::open();
    let id = window.play_field(evening("alkkagi"), 5);
    window.ask(Command::Project(id));
    window.click("Wall");
    window.until("four boards", |window| window.boards() == 4);
    window.until("a result", |window| {
        assert_eq!(window.shows("Results: 0 of 10"), !window.tells_a_result());
        window.tells_a_result()
    });
    window.press(Key::Space);
    window.press(Key::ArrowRight);
    window.see("Results: 4 of 10");
    window.click("One game");
    assert!(window.shows("Game 1 of 10") && window.boards() == 1);
    window.press(Key::ArrowRight);
    window.see("Game 5 of 10");
    assert_eq!(window.games_in_table(), 4);
    window.press(Key::W);
    (0..4).for_each(|_| window.press(Key::ArrowUp));
    window.press(Key::Space);
    window.see("Evening: the final table");
    assert_eq!(window.games_in_table(), 10);
    window.inspect("projector-podium-of-five");
}

#[test]
fn the_next_round_of_a_knockout_is_neither_announced_nor_put_on_the_wall() {
    let mut window = Window::open();
    let id = window.play_field(Settings { format: Format::Knockout, ..evening("alkkagi") }, 4);
    window.ask(Command::Project(id));
    window.see("Next: ");
    window.press(Key::Space);
    assert!(window.shows("Game 1 (paused)") && !window.shows("Then: "), "{}", window.texts());
    window.click("Wall");
    window.until("both games of the round", |window| window.boards() == 2);
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
    assert_eq!(window.boards(), 2);
}

#[test]
fn a_player_who_has_withdrawn_or_was_mended_is_marked_and_its_games_are_not_counted() {
    let mut window = Window::open();
    let id = window.play_field(evening("alkkagi"), 4);
    desk::withdraw(&window.store, id, "Player 2").unwrap();
    let mended = window.store.entrant(window.store.find_bot(None, "Rookie").unwrap().id).unwrap();
    desk::mend(&window.store, id, "Player 1", &mended).unwrap();
    window.play_to_end(id);
    assert_eq!(window.games_stored(), 8);
    window.ask(Command::Project(id));
    for number in 1..=3 {
        window.see(&format!("Game {number} of 3"));
        assert_eq!(window.harness.query_all_by_label("withdrawn").count(), 2);
        window.skip_game();
    }
    window.see("Evening: the final table");
    assert_eq!(window.harness.query_all_by_label("withdrawn").count(), 2);
    assert_eq!(window.harness.query_all_by_label("Player 2").count(), 1, "it is in the table, and on no step");
    window.inspect("projector-withdrawn");
}

#[test]
fn in_a_swiss_the_games_of_a_player_who_has_withdrawn_still_count() {
    let mut window = Window::open();
    let id = window.play_field(Settings { format: Format::Swiss, rounds: Some(2), ..evening("alkkagi") }, 4);
    desk::withdraw(&window.store, id, "Player 2").unwrap();
    window.ask(Command::Project(id));
    for number in 1..=4 {
        window.see(&format!("Game {number} of 4"));
        window.skip_game();
    }
    window.see("Evening: the final table");
}

#[test]
fn a_large_field_has_a_podium_and_a_table_in_two_columns() {
    let mut window = Window::open();
    let settings = Settings { format: Format::Swiss, rounds: Some(1), max_turns: Some(2), ..evening("alkkagi") };
    let id = window.play_field(settings, 24);
    window.ask(Command::ProjectNewest(id));
    window.see("Game 12 of 12");
    window.inspect("projector-large-field");
    window.skip_game();
    window.see(" of 24");
    window.inspect("projector-large-podium");
    window.click("Whole table");
    assert_eq!(window.games_in_table(), 12);
    window.inspect("projector-large-table");
}

#[test]
fn the_podium_has_the_first_three_with_the_winner_in_the_middle() {
    let mut window = Window::open();
    let id = window.play_field(Settings { max_turns: Some(2), ..evening("alkkagi") }, 4);
    for game in window.store.games_numbered(id, 1..7).unwrap() {
        let result =
            if game.seats[Side::First] > game.seats[Side::Second] { GameResult::First } else { GameResult::Second };
        desk::overrule(&window.store, game.id(), Some(result), "The later seat wins.").unwrap();
    }
    window.ask(Command::ProjectNewest(id));
    window.skip_game();
    window.see("Player 4 wins the league");
    let step = |points| window.harness.get_by_label(points).rect();
    let [first, second, third] = ["3 points", "2 points", "1 point"].map(step);
    assert!(second.right() <= first.left() && first.right() <= third.left());
    assert!(first.top() < second.top() && second.top() < third.top() && !window.shows("0 points"));
    window.inspect("projector-podium");
}
