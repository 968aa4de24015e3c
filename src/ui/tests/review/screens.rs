//! What stands around the board: the players' cards, the league's table and the panels' sizes.

use super::*;
use crate::games::PerSide;
use crate::protocols::{Score, Thought};
use crate::ui::arena::commands::Listing;

#[test]
fn an_engines_long_name_is_whole_and_its_line_and_score_follow_the_notation() {
    let mut window = Window::open();
    let planted = Planted { position: None, actions: &["h2e2", "h9g7", "h0g2", "i9h9"], ..XIANGQI };
    let mut record = planted.record();
    record.sheet.names = PerSide(["Fairy-Stockfish 11.1 LB 64 POPCNT".into(), "ElephantEye 3.31 (64 bit)".into()]);
    let line = "h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8".into();
    let thought = Thought {
        score: Some(Score::Centi(37)),
        depth: Some(21),
        nodes: Some(123_456_789),
        line,
        ..Thought::default()
    };
    record.sheet.turns[2].thought = Some(thought);
    record.sheet.turns[3].thought = Some(Thought { score: Some(Score::Mate(4)), ..Thought::default() });
    let id = window.store_record(&record);
    window.open_from_list(id, None, Listing::League(id.league(), Default::default()));
    window.click("Go to the end");
    window.see("Score bar: -M4");
    window.click("Chinese");
    let chinese = |turn: usize| {
        let before = crate::analysis::review::position_before(&record.sheet, turn).unwrap();
        before.label(&record.sheet.turns[turn].action, Some("Chinese"))
    };
    assert!(!chinese(2).is_ascii());
    window.see(&format!("{} {} ", chinese(2), chinese(3)));
    assert!(window.shows("+0.37") && window.shows("depth 21"));
    window.inspect("arena engines");

    window.click("Go to the start");
    window.click("What if");
    let house = window.store.bots().unwrap().into_iter().find(|bot| bot.game == record.sheet.game).unwrap();
    window.choose("Player to ask", &house.name);
    window.see("Try the move of ");
    let answer = window
        .harness
        .query_all_by_label_contains("Plays ")
        .find(|node| node.accesskit_node().role() == egui::Role::Label);
    assert!(!answer.unwrap().value().unwrap().is_ascii());
    window.inspect("arena what if answered");
}

#[test]
fn the_league_page_marks_a_withdrawn_player_and_has_room_for_the_time_left() {
    let mut window = Window::open();
    let league = window.open_planted(&ALKKAGI).league();
    let name = window.store.outline(league).unwrap().names[2].clone();
    crate::desk::withdraw(&window.store, league, &name).unwrap();
    window.click("League");
    window.see(&format!("–  {name} withdrawn"));
    window.inspect("arena withdrawn");

    window.ask(Command::Resume(league));
    window.ask(Command::Watch(league));
    window.until("an estimate", |window| window.shows(" left") || window.shows("Finished, "));
    window.inspect("arena live");
}

#[test]
fn the_panels_are_resized_by_the_keys_and_the_board_grows_with_the_screen() {
    let mut window = Window::open();
    window.open_planted(&CHESS);
    window.click("Log");
    let graph = |window: &Window| window.harness.get_by_label("Timeline").rect();
    for (handle, key) in [
        ("Width of the pages", Key::ArrowRight),
        ("Width of the moves", Key::ArrowLeft),
        ("Height of the drawer", Key::ArrowUp),
    ] {
        let before = graph(&window);
        window.harness.get_by_label(handle).focus();
        window.harness.run_steps(3);
        window.harness.key_press(key);
        window.harness.run_steps(3);
        assert!(graph(&window).width() < before.width() || graph(&window).top() < before.top(), "{handle}");
    }
    window.click("Log");
    window.harness.set_size(LARGE);
    window.harness.run_steps(4);
    assert!(window.harness.get_by_label_contains("Board: ").rect().height() > 700.0);
}
