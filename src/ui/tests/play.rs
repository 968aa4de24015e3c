use super::engines::{STOCKFISH, has_stockfish};
use super::*;
use crate::games::{self, Side, Square};
use crate::ui::views::board::Geometry;

const START: &str = "Board: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";

impl Window {
    fn sit_down_to_chess() -> Window {
        let mut window = Window::open();
        window.open_play_yourself("Chess");
        window.click("Take your seat");
        window.see("Your move");
        window
    }

    pub(super) fn type_move(&mut self, text: &str) {
        self.type_into("Type a move", text);
        self.harness.key_press(egui::Key::Enter);
        self.harness.run_steps(3);
    }

    fn centre_of(&self, square: &str) -> egui::Pos2 {
        let space = self.harness.get_by_label_contains("Board: ").rect();
        let name = square.as_bytes();
        Geometry::fit(space, (8, 8), 0.4, false).centre(Square { file: name[0] - b'a', rank: name[1] - b'1' })
    }

    /// Presses on one square and lets go on the other, in one frame if they are the same.
    pub(super) fn carry(&mut self, from: &str, to: &str) {
        for (pos, pressed) in [(self.centre_of(from), true), (self.centre_of(to), false)] {
            self.harness.input_mut().events.push(egui::Event::PointerMoved(pos));
            if from != to {
                self.harness.run_steps(2);
            }
            self.harness.input_mut().events.push(left_button(pos, pressed));
            if from != to {
                self.harness.step();
            }
        }
        self.harness.run_steps(3);
    }

    fn seat_two_people(&mut self) {
        self.click("What if");
        self.click("Play on from here");
        self.until("two people", |window| !window.shows("Human"));
    }
}

#[test]
fn a_person_plays_a_house_bot_takes_back_and_resigns() {
    let mut window = Window::sit_down_to_chess();
    assert!(!window.shows("Offer a draw"), "a script is told of no offer");
    window.type_move("e5");
    assert!(window.shows(START) && window.shows("Your move"), "an illegal move costs nothing");
    window.carry("e2", "e4");
    window.until("the answer", |window| window.shows("PPPP1PPP/RNBQKBNR w") && window.shows("Your move"));
    let after_one_move = window.harness.get_by_label_contains("Board: ").accesskit_node().label().unwrap();
    window.type_move("Nf3");
    window.until("the answer", |window| window.shows("RNBQKB1R w") && window.shows("Your move"));

    assert!(window.shows("Score bar: no score") && !window.shows("Review the game"), "no hints");
    window.click("Take back");
    window.see(&after_one_move);
    window.see("Your move");
    window.click("Resign…");
    window.click("Yes, resign");
    window.see("Human resigned");
    window.see("Review the game");
    assert_eq!(window.games_stored(), 1);
}

#[test]
fn a_draw_that_goes_with_a_move_can_be_accepted() {
    let mut window = Window::sit_down_to_chess();
    window.seat_two_people();
    window.click("Offer a draw");
    window.type_move("d4");
    window.click("Accept the draw");
    window.see("the players agreed");
}

#[test]
fn saving_an_asked_bots_file_asks_its_new_version() {
    let mut window = Window::sit_down_to_chess();
    let path = window.home.path().join("mine.js");
    let source = |action: &str| {
        format!(
            "export function decide(input) {{ console.log(JSON.stringify(input.state.clocks)); return {{ move: '{action}' }}; }}"
        )
    };
    std::fs::write(&path, source("a2a3")).unwrap();
    let program = crate::players::Program::Script(crate::players::script::Script::new(source("a2a3")));
    crate::desk::following::add(&window.store, games::find("chess").unwrap(), "Mine", &program, Some(&path)).unwrap();
    window.click("What if");
    window.choose("Player to ask", "Mine");
    window.see("Plays a3");
    window.see(r#""myMs":2000"#);
    let input: serde_json::Value = serde_json::from_str(&window.copied_by("Copy the input")).unwrap();
    assert_eq!((input["playerId"].as_str(), input["turn"].as_u64()), (Some("A"), Some(0)));

    std::fs::write(&path, source("a2a5")).unwrap();
    window.see("Mine forfeits on turn 1");
    std::fs::write(&path, source("h2h4")).unwrap();
    window.see("Plays h4");
    window.see("Version 3");
    window.click("Try the move of Mine");
    window.see("PPPPPPP1/RNBQKBNR");
}

#[test]
fn a_branch_leads_back_to_a_game_that_is_unchanged() {
    let mut window = Window::open();
    window.open_quick_match("Chess");
    window.click("Play one game");
    window.until("a stored game", |window| window.games_stored() > 0);
    let id = window.store.leagues(1).unwrap()[0].id.game(1);
    let record = window.store.game(id).unwrap().1;
    window.harness.state_mut().arena.replay(id, record.clone()).unwrap();
    window.click("Go to the start");
    window.carry("b1", "b1");
    window.carry("a3", "a3");
    window.see("This is a branch");
    window.see("N7/PPPPPPPP/R1BQKBNR b");
    window.click("Back to the game");
    assert!(window.shows(START) && !window.shows("This is a branch"));
    window.click("Go to the end");
    window.see(&record.verdict.detail.to_string());
    assert_eq!(window.store.game(id).unwrap().1, record);
}

#[test]
fn an_edited_position_is_checked_by_the_game_and_a_promotion_is_chosen() {
    let mut window = Window::sit_down_to_chess();
    window.click("Tools");
    window.click("Edit the position");
    window.click("Clear the board");
    for (piece, square) in [("Place White K", "e1"), ("Place White P", "a7"), ("Place Black K", "h6")] {
        assert!(!window.shows("Use this position"));
        window.click(piece);
        window.carry(square, square);
    }
    window.click("Use this position");
    window.see("Board: 8/P7/7k/8/8/8/8/4K3 w");
    window.carry("a7", "a8");
    window.click("a8=R");
    window.see("Board: R7/8/7k/8/8/8/8/4K3 b");

    window.click("Back to the game");
    window.see("Your move");
    assert!(window.shows(START));
}

#[test]
fn a_bot_opens_the_default_game_and_a_suggestion_becomes_the_persons_move() {
    let mut window = Window::open();
    window.open_play_yourself("Alkkagi");
    window.choose("Your side", games::ALL[0].side_name(Side::Second));
    window.click("Take your seat");
    window.see("Your move");
    window.click("What if");
    window.choose("Player to ask", "Nearest");
    window.click("Try the move of Nearest");
    window.until("the answer", |window| window.shows("3.  ") && window.shows("Your move"));
    assert!(!window.shows("This is a branch"));
}

#[test]
fn an_edited_position_of_any_game_keeps_its_side_to_move() {
    for &game in games::ALL {
        let mut position = game.start(&Default::default()).unwrap();
        if let Some(actions) = position.legal_actions() {
            position.play(&actions[0]).unwrap();
        }
        let setup = games::Setup { position: Some(position.text()), to_move: Some(Side::Second), ..Default::default() };
        assert_eq!(game.start(&setup).unwrap().side_to_move(), Side::Second);
    }
}

#[test]
fn an_engine_finds_the_move_that_allowed_mate() {
    if !has_stockfish() {
        return;
    }
    let mut window = Window::open();
    window.drop_path(STOCKFISH.into());
    window.see("speaks UCI and plays chess");
    window.click("Save");
    window.see("Versions");
    window.click("Home");
    window.open_play_yourself("Chess");
    window.click("Take your seat");
    window.seat_two_people();
    for action in ["f3", "e5", "g4", "Qh4"] {
        window.see("Your move");
        window.type_move(action);
        window.until("the move", |window| {
            window
                .harness
                .query_all_by_role(egui::Role::Button)
                .any(|button| button.accesskit_node().label().is_some_and(|label| label.contains(action)))
        });
    }
    window.click("Review");
    window.choose("Judge", "Stockfish");
    window.click("Review the game");
    window.see("Judge: Stockfish");
    window.click("2. g4??");
    window.see("5P2/PPPPP1PP/RNBQKBNR w");
    window.see("Played: g4. Better: ");
}

#[test]
fn a_double_jump_is_made_square_by_square_in_an_edited_checkers_position() {
    let mut window = Window::open();
    window.open_play_yourself("Checkers");
    window.click("Take your seat");
    window.see("Your move");
    for button in ["Tools", "Edit the position", "Clear the board"] {
        window.click(button);
    }
    for (piece, squares) in [("Place Black K", &["c1"][..]), ("Place White M", &["d2", "f4", "h8", "a2"])] {
        window.click(piece);
        squares.iter().for_each(|square| window.carry(square, square));
    }
    window.click("Use this position");
    window.see("Board: B:W7,14,29:BK3");
    for square in ["c1", "e3", "g5"] {
        assert!(window.shows("Board: B:W7,14,29:BK3"));
        window.carry(square, square);
    }
    window.see("Board: W:W29:BK17");
}
