use super::*;
use crate::games;

fn watch_the_demo(game: &str, material: &str) {
    let mut window = Window::open();
    let game = games::find(game).unwrap();
    window.play_demo(game.title());
    window.see("Timeline");
    window.until("a stored game", |window| window.games_stored() > 0);
    let id = window.store.leagues(1).unwrap()[0].id;
    // The rest of the demo would only take the cores from this test and the others.
    window.ask(crate::ui::Command::SetPaused(id, true));
    let first = window.store.games_matching(id, Default::default(), 0..1).unwrap()[0].id();
    let record = window.store.game(first).unwrap().1;
    window.harness.state_mut().arena.replay(first, record.clone()).unwrap();
    window.see("Replay: game");

    let mut position = record.sheet.start().unwrap();
    window.click("Go to the start");
    window.see(material);
    window.click("Flip");
    for turn in &record.sheet.turns[..2] {
        assert!(window.shows(&format!("Board: {}", position.text())));
        window.click(&position.describe(&turn.action));
        position.play(&turn.action).unwrap();
    }
    assert!(window.shows(&format!("Board: {}", position.text())));
    assert!(!window.shows("Console"));
    window.click("Go to the end");
    window.see(&record.verdict.detail.to_string());
}

#[test]
fn a_chess_game_is_watched_and_stepped_through_by_its_moves() {
    watch_the_demo("chess", "16 pieces");
}

#[test]
fn a_xiangqi_game_is_watched_and_stepped_through_by_its_moves() {
    watch_the_demo("xiangqi", "16 pieces");
}

#[test]
fn a_line_is_shown_in_the_games_notation_up_to_its_first_bad_move() {
    let start = games::find("chess").unwrap().start(&Default::default()).unwrap();
    let labels = crate::ui::arena::naming::line_labels(&*start, ["g1f3", "d5", "e1e8", "d2d4"], None);
    assert_eq!(labels, ["Nf3", "d5"]);
}

#[test]
fn a_checkers_game_is_watched_and_stepped_through_by_its_moves() {
    watch_the_demo("checkers", "12 pieces");
}
