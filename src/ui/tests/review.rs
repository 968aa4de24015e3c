//! The Arena's review, on games with a planted blunder.

mod explorer;
mod lists;
mod notation;
mod planted;
mod screens;
mod tags;

use eframe::egui::Key;

use super::*;
use crate::desk::reviews;
use crate::games::Side;
use crate::ui::Command;
use planted::{ALKKAGI, CHECKERS, CHESS, GOMOKU, Planted, XIANGQI};

impl Window {
    fn board_label(&self) -> String {
        self.harness.get_by_label_contains("Board: ").accesskit_node().label().unwrap()
    }

    fn place_on_timeline(&self) -> f64 {
        self.harness.get_by_label("Timeline").accesskit_node().numeric_value().unwrap()
    }

    fn press_in_arena(&mut self, key: Key) {
        self.harness.ctx.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
        self.harness.key_press(key);
        self.harness.run_steps(3);
    }

    fn review_to_the_end(&mut self) {
        self.click("Review the game");
        self.see("Judge: ");
    }
}

fn finds_and_draws_the_blunder(planted: &Planted) {
    let mut window = Window::open();
    let id = window.open_planted(planted);
    let name = planted.game;
    window.click("Go to the end");
    window.inspect(&format!("arena {name} before the review"));
    assert!(!window.shows("Score bar: no score"), "the bar needs no review");
    window.review_to_the_end();
    window.inspect(&format!("arena {name} reviewed"));
    assert!(window.harness.get_by_label_contains("Board: ").rect().height() >= 450.0);

    let review = reviews::stored(&window.store, id).unwrap().unwrap();
    let mistake = review.turns[planted.turn].mistake.clone().unwrap();
    let sheet = window.store.game(id).unwrap().1.sheet;
    let before = crate::analysis::review::position_before(&sheet, planted.turn).unwrap();
    let played = before.describe(&sheet.turns[planted.turn].action);
    let better = before.describe(&mistake.better.actions[0]);
    assert_ne!(played, better);
    let drawn = format!("Played: {played}. Better: {better}");
    for way in [format!("{}??", planted.name), format!("Blunder on the graph: {}", planted.name)] {
        window.click("Go to the end");
        assert!(!window.shows(&drawn));
        window.click(&way);
        assert!(window.board_label().ends_with(&drawn), "{}", window.board_label());
        assert_eq!(window.place_on_timeline(), planted.turn as f64);
        assert!(window.shows(&mistake.sentence(&*before, None)));
    }
    window.inspect(&format!("arena {name} mistake"));

    for (button, line) in [("Play out the better move", &mistake.better), ("Play out what was played", &mistake.played)]
    {
        window.click(button);
        window.click("Go to the end");
        let shown = &window.harness.state().arena.moment().unwrap().replay.sheet.turns[planted.turn..];
        assert!(shown.iter().map(|turn| &turn.action).eq(&line.actions));
        assert!(window.shows("Back to the game"));
        window.click("Back to the mistake");
        assert!(window.board_label().ends_with(&drawn));
    }
    for page in ["Analysis", "Tools", "What if", "League", "Log"] {
        window.click(page);
        window.inspect(&format!("arena {name} {page}"));
    }
}

#[test]
fn a_blunder_is_found_and_drawn_in_alkkagi() {
    finds_and_draws_the_blunder(&ALKKAGI);
}

#[test]
fn a_blunder_is_found_and_drawn_in_checkers() {
    finds_and_draws_the_blunder(&CHECKERS);
}

#[test]
fn a_blunder_is_found_and_drawn_in_xiangqi() {
    finds_and_draws_the_blunder(&XIANGQI);
}

#[test]
fn a_blunder_is_found_and_drawn_in_chess() {
    finds_and_draws_the_blunder(&CHESS);
}

#[test]
fn a_blunder_is_found_and_drawn_in_gomoku() {
    finds_and_draws_the_blunder(&GOMOKU);
}

#[test]
fn trying_again_hides_the_better_move_grades_each_try_and_stores_nothing() {
    let mut window = Window::open();
    let id = window.open_planted(&CHESS);
    window.review_to_the_end();
    let record = window.store.game(id).unwrap().1;
    let mistake = reviews::stored(&window.store, id).unwrap().unwrap().turns[CHESS.turn].mistake.clone().unwrap();
    let before = crate::analysis::review::position_before(&record.sheet, CHESS.turn).unwrap();
    let better = before.describe(&mistake.better.actions[0]);
    let stored = window.store.data_version().unwrap();
    window.click("3… Nf6??");
    window.click("Try again");
    assert!(window.board_label().ends_with("Played: Nf6"));
    assert!(!window.shows(&better), "{}", window.texts());
    window.inspect("arena try again");
    window.click("Analysis");
    window.see("would give the better move away");

    window.carry("a7", "a6");
    window.see("That is a mistake too.");
    assert!(window.shows("You tried a6.") && !window.shows(&better));
    window.inspect("arena tried");
    for (action, grade) in [("Nf6", "what was played in the game"), (&better, "Well done")] {
        window.click("Try another move");
        window.type_move(action);
        window.see(grade);
    }
    window.click("Show the answer");
    assert!(window.board_label().ends_with(&format!("Better: {better}")));
    assert_eq!(window.store.data_version().unwrap(), stored);

    window.click("Try again");
    window.click("Go to the start");
    window.type_move("d4");
    window.see("Back to the game");
    assert_eq!(window.harness.state().arena.reviewed_hidden_turn(), None);
}

#[test]
fn a_stored_review_comes_by_itself_and_keys_go_from_mistake_to_mistake() {
    let mut window = Window::open();
    // Each side in turn leaves its queen to be taken.
    let id = window.store_planted(&Planted { actions: &["e4", "e5", "Qg4", "Qg5", "a3", "Qxg4"], ..CHESS });
    let sheet = window.store.game(id).unwrap().1.sheet;
    let review = reviews::review(&window.store, Some(id), &sheet, None, &Default::default(), &mut |_| {}).unwrap();
    let turns: Vec<usize> = (0..sheet.turns.len()).filter(|&turn| review.turns[turn].mistake.is_some()).collect();
    assert!(turns.ends_with(&[3, 4]), "{turns:?}");
    window.ask(Command::Replay(id));
    window.see(&format!("{:.0}%", review.accuracy(Side::Second).unwrap()));
    window.click("Go to the end");
    for (key, turn) in [(Key::P, 4.0), (Key::P, 3.0), (Key::N, 4.0), (Key::N, 4.0)] {
        window.press_in_arena(key);
        assert_eq!(window.place_on_timeline(), turn);
        assert!(window.shows(". Better: "));
    }
    window.inspect("arena several mistakes");
    window.press_in_arena(Key::T);
    assert_eq!(window.harness.state().arena.reviewed_hidden_turn(), Some(4));
}

#[test]
fn the_graph_is_the_timeline_for_a_click_a_drag_and_a_hover() {
    let mut window = Window::open();
    window.open_planted(&CHESS);
    let graph = window.harness.get_by_label("Timeline").rect();
    let axes = crate::ui::widgets::advantage_graph::Axes::new(graph, CHESS.actions.len());
    let point = |at: f64| egui::pos2(axes.x(at), graph.center().y);
    for (from, to, reached) in [(2.2, 2.2, 2.0), (1.0, 3.9, 4.0)] {
        let [from, to] = [from, to].map(point);
        let moved = egui::Event::PointerMoved;
        for event in [moved(from), left_button(from, true), moved(to), left_button(to, false)] {
            window.harness.input_mut().events.push(event);
            window.harness.step();
        }
        assert_eq!(window.place_on_timeline(), reached);
    }
    assert!(window.shows("2… Nc6") && !window.shows("Turn 4"));
    window.harness.run_steps(4);
    window.harness.input_mut().events.push(egui::Event::PointerMoved(point(5.0)));
    window.see("3. Qh5   ");
}
