//! Marks on the board, and numbers over a game.

use super::*;
use crate::games::{self, GameResult, PerSide, Reason, Setup, Side};
use crate::referee::{Explanation, Forfeit, Record, Scoresheet, Turn, Verdict};
use crate::ui::arena::Replay;
use crate::ui::views::{Intent, Moment, numbers};

/// Two turns and then a forfeit, each with a label and a number.
fn marked_game(game: &'static dyn games::Game) -> Record {
    let log =
        |turn: u32| vec![format!("@text 1 1 turn-{turn}"), format!("@value depth {}", turn * 10), "@point".into()];
    let setup = Setup::default();
    let mut position = game.start(&setup).unwrap();
    let mut play = |turn| {
        let side = position.side_to_move();
        let pass = format!(r#"{{"stoneId":"{}1","angle":0,"power":0}}"#, side.letter());
        let action = position.legal_actions().map_or(pass, |legal| legal[0].clone());
        Turn { log: log(turn), ..Turn::new(side, position.play(&action).unwrap()) }
    };
    let turns = vec![play(1), play(2)];
    let forfeit: Forfeit =
        serde_json::from_value(serde_json::json!({ "side": Side::First, "ms": 0.0, "log": log(3) })).unwrap();
    let detail = Explanation::Sentence("Ada crashed.".into());
    let result = GameResult::win_for(Side::Second);
    let sheet = Scoresheet { game, setup, names: PerSide(["Ada".into(), "Bo".into()]), turns, time: None };
    Record::new(sheet, Verdict { result, reason: Reason::Crash, detail, forfeit: Some(forfeit) })
}

impl Window {
    /// The turns whose labels are on the board.
    fn marked_turns(&self) -> Vec<String> {
        let drawn = self.harness.query_all_by_label_contains("Drawn by");
        drawn.map(|node| node.accesskit_node().label().unwrap().rsplit("turn-").next().unwrap().into()).collect()
    }
}

#[test]
fn marks_stand_on_the_position_that_was_seen_and_each_side_has_a_switch() {
    let mut window = Window::open();
    window.click("Arena");
    for &game in games::ALL {
        window.harness.state_mut().arena.replay(Replay::UNSTORED, marked_game(game)).unwrap();
        window.click("Go to the start");
        assert_eq!(window.marked_turns(), ["1"], "{game:?}");
        window.click("Go to the end");
        assert_eq!(window.marked_turns(), ["2", "3"], "{game:?}");
        window.click(&format!("{}'s marks", game.side_name(Side::Second)));
        assert_eq!(window.marked_turns(), ["3"], "{game:?}");
    }
}

#[test]
fn numbers_have_a_line_for_each_side_and_a_click_seeks() {
    let replay = Replay::of_record(Replay::UNSTORED, marked_game(games::ALL[0])).unwrap();
    let draw = |ui: &mut egui::Ui, sought: &mut Vec<Intent>| sought.extend(numbers::show(ui, Moment::at(&replay, 2.0)));
    let mut harness = Harness::builder().with_size([600.0, 220.0]).build_ui_state(draw, Vec::new());
    harness.get_by_label("A: depth 30");
    harness.get_by_label("B: depth 20");
    let pos = harness.get_by_label("Numbers over the game").rect().center();
    harness.input_mut().events.extend([
        egui::Event::PointerMoved(pos),
        left_button(pos, true),
        left_button(pos, false),
    ]);
    harness.run_steps(3);
    // The axis shows ten turns at least.
    assert_eq!(*harness.state(), [Intent::Seek(5.0)]);
}
