use super::*;
use crate::games::{self, PerSide, Setup, Square};
use crate::protocols::{Score, Thought};
use crate::referee::{Scoresheet, Turn};
use crate::ui::arena::Replay;
use crate::ui::views::board::Geometry;

impl Window {
    fn place_stone(&mut self, point: &str) {
        let space = self.harness.get_by_label_contains("Board: ").rect().shrink(crate::ui::theme::GAP / 2.0);
        let square = Square { file: point.as_bytes()[0] - b'a', rank: 15 - point[1..].parse::<u8>().unwrap() };
        let pos = Geometry::fit(space, (15, 15), 0.6, false).centre(square);
        let events = [egui::Event::PointerMoved(pos), left_button(pos, true), left_button(pos, false)];
        self.harness.input_mut().events.extend(events);
        self.harness.run_steps(3);
    }

    fn play_stones(&mut self, before: &str, points: &str) -> String {
        points.split(' ').fold(before.to_owned(), |position, point| {
            self.see("Your move");
            self.place_stone(point);
            self.see(&format!("Board: {position}{point}"));
            position + point
        })
    }
}

#[test]
fn a_persons_click_on_a_forbidden_point_is_not_taken_and_five_wins() {
    let mut window = Window::open();
    window.open_play_yourself("Gomoku");
    window.choose("Your rules", "Renju");
    window.click("Take your seat");
    window.see("Your move");
    window.click("What if");
    window.click("Play on from here");
    window.until("two people", |window| !window.shows("Human"));
    let position = window.play_stones("", "f8 a1 g8 a3 h6 a5 h7 a7");
    window.see("Your move");
    window.place_stone("h8");
    // Had the click been taken, this stone would not be the next on the board.
    window.play_stones(&position, "e8 a9 d8 a11 c8");
    window.see("Black has a row from c8 to g8");
}

#[test]
fn a_person_opens_under_swap2_and_gets_the_colour_that_the_bot_leaves() {
    let mut window = Window::open();
    window.open_play_yourself("Gomoku");
    window.choose("Your opponent", "Hunter");
    window.click("Open with Swap2");
    window.click("Take your seat");
    window.see("Opener");
    window.play_stones("", "h8 i9 g7");
    window.see("Board: h8i9g7 swap");
    window.see("Your move");
    window.see("White · 1 stone");
}

#[test]
fn a_forbidden_move_of_a_record_is_explained() {
    let mut window = Window::open();
    window.drop_file("foul.sgf", "(;GM[4]RU[Renju]AB[fh][gh][hf][hg];B[hh])");
    window.see("h8 is forbidden");
    window.see("a double three");
}

#[test]
fn the_players_scores_depths_and_times_are_graphed_legibly() {
    let game = games::find("gomoku").unwrap();
    let setup = Setup::default();
    let mut position = game.start(&setup).unwrap();
    let scores =
        [10, -20, 30, -10, 40, -300].map(Score::Centi).into_iter().chain([Score::Mate(2), Score::Centi(-9999)]);
    let turns = "h8 h9 i8 i9 j8 j9 k8 g8".split(' ').zip(scores).zip(9..).map(|((point, score), depth)| {
        let thought = Some(Thought { score: Some(score), depth: Some(depth), ..Thought::default() });
        Turn {
            thought,
            ms: f64::from(depth) * 100.0,
            ..Turn::new(position.side_to_move(), position.play(point).unwrap())
        }
    });
    let sheet =
        Scoresheet { game, setup, names: PerSide(["Ada".into(), "Bo".into()]), turns: turns.collect(), time: None };
    let mut window = Window::open();
    window.click("Arena");
    window.harness.state_mut().arena.put_on(Replay::new(Replay::UNSTORED, sheet).unwrap());
    window.click("Go to the end");
    window.click("Tools");
    for text in ["Score for Black", "+M1", "Search depth", "Seconds a move", "1.60"] {
        window.see(text);
    }
    window.inspect("graphs");
}
