//! Endless analysis: its lines, stepping into one, and when it stops.

use super::*;
use crate::desk::Plan;
use crate::games::{self, PerSide, Setup};
use crate::players::Program;
use crate::players::script::Script;
use crate::referee::Scoresheet;
use crate::ui::Command;
use crate::ui::arena::Replay;

impl Window {
    /// At the start of a stored game.
    fn on_analysis_page(game: &str) -> Window {
        let mut window = Window::open();
        let id = window.play_league(game, 2, 1);
        window.ask(Command::ReplayFirst(id));
        window.click("Analysis");
        window.tap(egui::Key::Home);
        window
    }

    fn tap(&mut self, key: egui::Key) {
        self.harness.key_press(key);
        self.harness.run_steps(3);
    }

    fn label_with(&self, start: &str) -> String {
        let node = self.harness.query_all_by_label_contains(start).next().unwrap();
        node.accesskit_node().label().or(node.value()).unwrap()
    }

    /// Without the best move, which comes a moment later.
    fn board_on_show(&self) -> String {
        self.label_with("Board: ").split('.').next().unwrap().into()
    }

    fn see_depth(&mut self, depth: u32) {
        self.until("a deeper look", |window| (depth..99).any(|depth| window.shows(&format!("Depth {depth}…"))));
    }
}

#[test]
fn a_line_stays_while_it_is_stepped_through_and_the_analysis_follows_the_board() {
    let mut window = Window::on_analysis_page("chess");
    window.see("Switch on the analysis");
    window.inspect("lines off");
    window.tap(egui::Key::L);
    window.see_depth(6);
    window.see("Line 3, move 4");
    window.inspect("lines");

    let start = window.board_on_show();
    window.click("Line 2, move 2");
    window.see("Show the lines from here");
    let second = window.board_on_show();
    let chosen = window.label_with("Line 2, move 1:");
    window.inspect("lines entered");
    window.tap(egui::Key::ArrowRight);
    assert!(start != second && window.board_on_show() != second);
    assert_eq!(window.label_with("Line 2, move 1:"), chosen);
    window.click("Line 2, move 2");
    assert_eq!(window.board_on_show(), second);

    window.click("Show the lines from here");
    window.see("Click a move to see it");
    window.choose("Number of lines", "1 line");
    window.see("Line 1, move 2");
    assert!(!window.shows("Line 2"));
    window.click("Analyse");
    window.see("Switch on the analysis");
}

#[test]
fn every_other_game_has_lines_with_nothing_installed() {
    for game in ["alkkagi", "checkers", "xiangqi", "gomoku"] {
        let mut window = Window::on_analysis_page(game);
        window.click("Analyse");
        window.see("Line 3, move 2");
        if game != "alkkagi" {
            window.see_depth(5);
        }
        window.inspect(&format!("lines {game}"));
        window.click("Line 1, move 1:");
        window.see("Show the lines from here");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_engine_gives_its_lines_and_ends_when_the_panel_is_left() {
    use super::engines::{STOCKFISH, has_stockfish};
    use crate::players::engine::Engine;
    use crate::protocols::Protocol;

    if !has_stockfish() {
        return;
    }
    let mut window = Window::on_analysis_page("chess");
    let noted = window.home.path().join("process");
    let script = format!("echo $$ >> \"$0\"; exec {STOCKFISH}");
    let command = ["/bin/sh", "-c", &script, noted.to_str().unwrap()].map(String::from).into();
    let program = Program::Engine(Engine::new(command, None, Protocol::Uci));
    window.store.add_bot(games::find("chess").unwrap(), "Fish", &program, None).unwrap();
    window.choose("Judge", "Fish");
    window.click("Analyse");
    window.see_depth(10);
    window.see("Line 3, move 2");
    window.inspect("lines engine");

    let processes = || Vec::from_iter(std::fs::read_to_string(&noted).unwrap().lines().map(|id| format!("/proc/{id}")));
    let runs = || processes().iter().any(|folder| std::path::Path::new(folder).exists());
    assert!(runs());
    window.click("Home");
    window.until("the engine's end", |_| !runs());
    window.click("Arena");
    window.until("a new engine", |_| runs());
    window.click("Analyse");
    window.until("the engine's end", |_| !runs());
}

#[test]
fn a_judge_that_fails_says_why() {
    let mut window = Window::on_analysis_page("checkers");
    let broken = Program::Script(Script::new("export function decide() { throw new Error('oops'); }"));
    window.store.add_bot(games::find("checkers").unwrap(), "Broken", &broken, None).unwrap();
    window.choose("Judge", "Broken");
    window.click("Analyse");
    window.see("oops");
    window.choose("Judge", "Built-in search");
    window.see("Line 1, move 1");
}

#[test]
fn a_person_outside_a_league_may_ask_for_the_analysis() {
    let mut window = Window::open();
    let game = games::find("checkers").unwrap();
    let names = PerSide(["Ann".into(), "Bo".into()]);
    let sheet = Scoresheet { game, setup: Setup::default(), names, turns: Vec::new(), time: None };
    let plan = Plan { origin: Replay::UNSTORED, sheet, seats: PerSide([None; 2]), ms: 100, is_new: true };
    window.ask(Command::Seat(Box::new(plan)));
    window.see("Your move");
    window.click("Analysis");
    assert!(!window.shows("Line 1"));
    window.click("Analyse");
    window.see("Line 1, move 1");
}
