use eframe::egui::{Event, Key, Pos2, vec2};

use super::*;
use crate::games::{PerSide, Setup, Side};
use crate::referee::{Scoresheet, Turn};
use crate::ui::arena::Replay;

/// A1 has B1 in front of it, close to the edge.
const POSITION: &str = r#"[{"id":"A1","owner":"A","x":80,"y":50},{"id":"A2","owner":"A","x":10,"y":20},
    {"id":"B1","owner":"B","x":92,"y":50},{"id":"B2","owner":"B","x":30,"y":85}]"#;

/// A1 leaves the board without touching anything.
const BLUNDER: &str = r#"{"stoneId":"A1","angle":270,"power":1.6}"#;

/// The tools, before the one turn of a game.
fn before(position: &str, action: &str) -> Window {
    let game = crate::games::find("alkkagi").unwrap();
    let setup = Setup { position: Some(position.into()), ..Setup::default() };
    let played = game.start(&setup).unwrap().play(action).unwrap();
    let names = PerSide(["Ada".into(), "Bo".into()]);
    let sheet = Scoresheet { game, setup, names, turns: vec![Turn::new(Side::First, played)], time: None };
    let mut window = Window::open();
    window.click("Arena");
    window.harness.state_mut().arena.put_on(Replay::new(Replay::UNSTORED, sheet).unwrap());
    window.click("Go to the start");
    window.click("Tools");
    window
}

fn before_the_blunder() -> Window {
    let mut window = before(POSITION, BLUNDER);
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
fn danger_names_only_the_stone_that_is_really_at_risk() {
    let position = POSITION.replace(r#""x":80"#, r#""x":97"#).replace(r#""x":92"#, r#""x":85"#).replace(":85}", ":95}");
    let mut window = before(&position, BLUNDER);
    window.click("Danger");
    window.see("Danger: B1 threatens A1");
    assert!(!window.shows("threatens A2"));
}

#[test]
fn a_crowded_board_stays_legible_under_the_map_the_dangers_and_a_shot() {
    let stone = |id: &str, [x, y]: [u32; 2]| serde_json::json!({ "id": id, "owner": &id[..1], "x": x, "y": y });
    let own = [("A1", [62, 48]), ("A2", [66, 52]), ("A3", [58, 55]), ("A4", [70, 20]), ("A5", [75, 17])];
    let other = [("B1", [84, 50]), ("B2", [89, 47]), ("B3", [89, 53]), ("B4", [88, 12]), ("B5", [52, 62])];
    let position = serde_json::Value::from_iter(own.into_iter().chain(other).map(|(id, place)| stone(id, place)));
    let mut window = before(&position.to_string(), r#"{"stoneId":"A2","angle":352,"power":1.5}"#);
    window.click("Shot map");
    window.see("Best of");
    window.inspect("crowded map");
    window.harness.get_by_label_contains("#1 A").focus();
    window.inspect("crowded map with a preview");
    window.click("Shot map");
    window.click("Danger");
    window.see("threatens");
    window.inspect("crowded danger");
    window.click("Danger");
    window.click("Go to the end");
    window.inspect("crowded shot");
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
