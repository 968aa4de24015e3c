use eframe::egui::{Event, Key, Pos2, vec2};

use super::*;
use crate::games::Position;
use crate::games::alkkagi::{Board, Stones};
use crate::referee::Turn;

/// A1 has B1 in front of it, close to the edge.
const POSITION: &str = r#"[{"id":"A1","owner":"A","x":80,"y":50},{"id":"A2","owner":"A","x":10,"y":20},
    {"id":"B1","owner":"B","x":92,"y":50},{"id":"B2","owner":"B","x":30,"y":85}]"#;

/// A1 leaves the board without touching anything.
const BLUNDER: &str = r#"{"stoneId":"A1","angle":270,"power":1.6}"#;

/// The analysis panel, before the one turn of a game.
fn before_the_blunder() -> Window {
    let mut window = Window::open();
    window.open_quick_match("Alkkagi");
    window.click("Play one game");
    window.see("Finished, 1 game");
    let league = window.store.leagues(1).unwrap()[0].id;
    let id = window.store.games_matching(league, Default::default(), 0..1).unwrap()[0].id();
    let mut record = window.store.game(id).unwrap().1;
    let played = Board::new(Stones::parse(POSITION).unwrap()).play(BLUNDER).unwrap();
    record.sheet.setup.position = Some(POSITION.into());
    let turn = serde_json::json!({ "side": "first", "action": played.action, "effect": played.effect, "ms": 1 });
    record.sheet.turns = vec![serde_json::from_value::<Turn>(turn).unwrap()];
    window.until("the game on show", |window| window.shows("Board: "));
    window.harness.state_mut().arena.replay(id, record).unwrap();
    window.click("Analysis");
    window.click("Go to the start");
    window.see("Board: A has 2, B has 2");
    window
}

impl Window {
    fn board_point(&self, x: f32, y: f32) -> Pos2 {
        let view = self.harness.get_by_label_contains("Board: ").rect();
        view.center() + vec2(x - 50.0, y - 50.0) * view.size().min_elem() / 110.0
    }

    /// In board units. From a point to itself, it is a click.
    fn drag_on_board(&mut self, from: [f32; 2], to: [f32; 2]) {
        let [from, to] = [from, to].map(|[x, y]| self.board_point(x, y));
        for event in
            [Event::PointerMoved(from), left_button(from, true), Event::PointerMoved(to), left_button(to, false)]
        {
            self.harness.input_mut().events.push(event);
            self.harness.step();
        }
        self.harness.run_steps(2);
    }
}

#[test]
fn the_map_completes_and_its_best_shot_is_played_as_a_branch() {
    let mut window = before_the_blunder();
    window.click("Shot map");
    window.see("Best of 46,080 shots");
    window.see("P A1 270.0° × 1.60");
    window.click("#1 A");
    window.see("Board: A has 2, B has 1");
}

#[test]
fn a_click_on_the_large_disc_plays_the_shot_under_it() {
    let mut window = before_the_blunder();
    window.click("Shot map");
    window.see("Best of");
    window.drag_on_board([10.0, 20.0], [10.0, 20.0]);
    window.drag_on_board([10.0, 40.5], [10.0, 40.5]);
    window.until("a shot of A2 straight down", |window| {
        window.shows("A2 90.0° × 1.60") || window.shows("A2 89.5° × 1.60")
    });
}

#[test]
fn a_stone_flies_away_from_where_it_is_pulled() {
    let mut window = before_the_blunder();
    window.drag_on_board([80.0, 50.0], [67.7, 50.0]);
    window.see("A1 0.0° × 0.80");
    window.see("Board: A has 2, B has 1");
}

#[test]
fn a_shot_can_be_made_without_the_pointer() {
    let mut window = before_the_blunder();
    window.choose("Stone to shoot", "A2");
    window.click("Shoot");
    window.see("A2 0.0° × 1.00");
}

#[test]
fn an_edited_position_is_the_one_that_is_played_on() {
    let mut window = before_the_blunder();
    window.click("Edit");
    window.drag_on_board([30.0, 85.0], [99.0, 85.0]);
    window.click("Add A");
    window.click("B to move");
    window.click("Use this position");
    window.see("Board: A has 3, B has 2");
    // From where it stood before, this shot would leave B2 on the board.
    window.drag_on_board([99.0, 85.0], [92.0, 85.0]);
    window.see("Board: A has 3, B has 1");
}

#[test]
fn danger_names_the_stones_that_the_opponent_can_remove() {
    let mut window = before_the_blunder();
    window.click("Danger");
    window.see("In danger: A");
}

#[test]
fn a_shot_is_stepped_through_by_sub_step_and_zoomed() {
    let mut window = before_the_blunder();
    window.click("Physics");
    window.see("before the flick");
    window.harness.key_press(Key::Period);
    window.see("sub-step 0 of");
    window.click("Next sub-step");
    window.click("Next sub-step");
    window.see("sub-step 2 of");
    window.click("Previous sub-step");
    window.see("sub-step 1 of");
    window.click("Zoom in");
    window.click("Whole board");
    assert!(!window.shows("Whole board"));
}
