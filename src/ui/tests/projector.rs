use egui::{Key, ViewportCommand};

use super::*;
use crate::games::{self, Side};
use crate::league::{League, Settings};
use crate::store::LeagueId;
use crate::ui::Command;

impl Window {
    /// A league of house bots that has not begun.
    pub(super) fn store_league(&self, game: &str, players: usize, games_per_pair: u32) -> LeagueId {
        let game = games::find(game).unwrap();
        let bots = self.store.bots().unwrap().into_iter().filter(|bot| bot.game == game).take(players);
        let entrants = bots.map(|bot| self.store.entrant(bot.id).unwrap()).collect();
        let settings = Settings { games_per_pair, max_turns: Some(8), ..Settings::new("Evening", game) };
        self.store.create_league(&League::new(settings, entrants).unwrap(), None).unwrap()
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

    /// The sum of the table's wins, draws and losses, which counts each game twice.
    fn games_in_table(&self) -> u32 {
        let cells = self.harness.query_all_by_label_contains("–").filter_map(|cell| cell.value());
        cells.map(|cell| cell.split('–').filter_map(|count| count.parse::<u32>().ok()).sum::<u32>()).sum::<u32>() / 2
    }

    fn tells_a_result(&self) -> bool {
        self.shows(" wins") || self.shows("Drawn")
    }

    fn press(&mut self, key: Key) {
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
        let last_turn = format!("Turn {}: ", row.line.plies);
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
        window.see("Turn 1: ");
        window.press(Key::Space);
        window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
        assert!(window.shows(&format!("Next: {} v {}", names[Side::Second], names[Side::First])));
        assert_eq!((window.games_in_table(), window.tells_a_result()), (0, false));
        window.press(Key::ArrowUp);
        window.see("2×");
        window.press(Key::ArrowRight);
        assert_eq!((window.games_in_table(), window.tells_a_result()), (1, true));
        window.click("Next game");
        window.see("About to begin (paused)");
        assert!(window.shows("Game 2 of 2") && !window.tells_a_result());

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
    window.see("Turn 1: ");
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
    window.see("Turn 1: ");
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
