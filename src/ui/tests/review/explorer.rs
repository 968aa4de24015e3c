//! The Explorer page, on collections and on a league that was played here.

use super::*;
use crate::ui::command::Tab;

const CLUB: [(&str, &str, &str, &str); 4] = [
    ("Ada", "Bo", "1997.05.11", "1. e4 e5 2. Nf3 Nc6 1-0"),
    ("Bo", "Cy", "1998.??.??", "1. e4 c5 0-1"),
    ("Cy", "Ada", "2001.01.02", "1. Nf3 Nc6 2. e4 e5 3. Bb5 1/2-1/2"),
    ("Ada", "Cy", "2002.03.04", "1. e4 e5 2. Bc4 1-0"),
];

impl Window {
    fn explore_the_club() -> Window {
        let games = CLUB.map(|(white, black, date, moves)| {
            format!("[Event \"Club cup\"]\n[Date \"{date}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n")
        });
        let mut window = Window::open();
        window.import_and_replay("club.pgn", &games.concat());
        window.click("Explorer");
        window
    }

    /// Its first game is paused at the start.
    pub(super) fn import_and_replay(&mut self, name: &str, text: &str) -> crate::store::GameId {
        let path = self.home.path().join(name);
        std::fs::write(&path, text).unwrap();
        let first = crate::desk::import(&self.store, &path, |_, _| ()).unwrap().first.unwrap();
        self.replay_from_the_start(first);
        first
    }

    pub(super) fn replay_from_the_start(&mut self, id: crate::store::GameId) {
        self.ask(Command::Replay(id));
        self.until("the game", |window| {
            window.harness.state().arena.moment().is_some_and(|moment| moment.replay.id == id)
        });
        self.click("Go to the start");
    }

    /// A row of an earlier position stays for a moment, and takes no click.
    #[track_caller]
    fn until_current(&mut self, row: &str) {
        self.until(row, |window| {
            window.harness.query_all_by_label_contains(row).any(|node| !node.accesskit_node().is_disabled())
        });
    }

    #[track_caller]
    fn follow_row(&mut self, row: &str, turns: usize) {
        self.until_current(row);
        self.click(row);
        self.until("a board at rest", |window| {
            window.harness.state().arena.moment().is_some_and(|moment| moment.is_resting && moment.reached() == turns)
        });
    }
}

#[test]
fn the_explorer_counts_moves_draws_and_plays_them_and_leads_to_their_games() {
    let mut window = Window::explore_the_club();
    let king_pawn = "e4: 3 games. White won 2, 0 drawn, Black won 1";
    window.until_current(king_pawn);
    window.see("All: 4 games. White won 2, 1 drawn, Black won 1");
    window.until_current("Bo v Cy");
    window.inspect("explorer");
    window.harness.get_by_label(king_pawn).hover();
    window.harness.run_steps(2);
    let drawn = window.harness.state_mut().arena.parts().unwrap().2.advice().suggestions.clone();
    assert_eq!(drawn, [("3 games".to_owned(), "e2e4".to_owned())]);
    window.harness.remove_cursor();

    window.follow_row("Nf3: 1 game", 1);
    assert!(window.harness.state().arena.is_branch());
    window.click("Back to the game");
    window.click("Go to the end");
    // Two orders of moves lead here, and one of the games ends here.
    window.see("All: 2 games. White won 1, 1 drawn, Black won 0");
    window.see("Reached in 2 games");
    window.until_current("Cy v Ada");
    window.click("Cy v Ada");
    window.see("Replay: game 3");
    window.until_current("Bb5: 1 game");
    assert_eq!(window.place_on_timeline(), 4.0);

    window.click("Find all games with this position");
    assert_eq!(window.harness.state().tab, Tab::Collections);
    window.see("2 games");
}

#[test]
fn the_explorer_is_narrowed_by_player_and_year_and_answers_for_a_pasted_position() {
    let mut window = Window::explore_the_club();
    window.click("Filter…");
    window.type_into("The player's name", "ada");
    window.see("All: 3 games");
    window.click("As White");
    window.see("e4: 2 games. White won 2");
    window.type_into("The years", "1990..1999");
    window.see("e4: 1 game. White won 1");
    window.inspect("explorer filter");
    window.click("Clear the filter");
    window.press_in_arena(Key::Escape);

    let after_king_pawn = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 9";
    window.harness.input_mut().events.push(egui::Event::Paste(after_king_pawn.into()));
    window.see("e5: 2 games");
    window.harness.input_mut().events.push(egui::Event::Paste("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".into()));
    window.see("None of these games reached this position.");
    window.harness.input_mut().events.push(egui::Event::Paste("B:W21-32:B1-12".into()));
    window.see("No games to explore");
    window.inspect("explorer without games");
}

#[test]
fn a_league_that_was_played_here_is_explored_in_every_board_game() {
    let mut window = Window::open();
    for planted in [CHECKERS, XIANGQI, CHESS, GOMOKU] {
        let sheet = planted.record().sheet;
        let id = window.store_planted(&planted);
        window.replay_from_the_start(id);
        window.press_in_arena(Key::E);
        let row = format!("{}: 1 game. ", sheet.start().unwrap().describe(&sheet.turns[0].action));
        window.until_current(&row);
        window.inspect(&format!("explorer {}", planted.game));
        window.follow_row(&row, 1);
    }
    let id = window.store_planted(&ALKKAGI);
    window.replay_from_the_start(id);
    assert!(!window.shows("Explorer"));
}
