use super::*;
use crate::analysis::variations::{Change, Edit, Place, Tree};
use crate::games::{self, Setup};
use crate::referee::Scoresheet;
use crate::store::GameId;
use crate::ui::arena::Replay;

const GAME: GameId = GameId(10_000_001);
const ANNOTATED: &str = "[White \"Ada\"]\n[Black \"Bo\"]\n{A game from the club night.} 1. e4 {+0.30/12 0.2s} d5 {-0.60/12 0.3s} \
    2. exd5 {+0.55/12 0.2s} Qxd5?! {The queen comes out early, and will be chased around the board.} \
    (2... Nf6 3. d4 (3. c4 c6!? {A gambit.} 4. dxc6 Nxc6) Nxd5 4. Nf3 g6 $14) (2... c6) 3. Nc3 Qa5 4. d4 Nf6 1-0";

impl Window {
    fn with_record(name: &str, text: &str) -> Window {
        let mut window = Window::open();
        window.drop_file(name, text);
        window.see("Your comment");
        window.click("Go to the start");
        window
    }

    fn with_unstored_board() -> Window {
        let mut window = Window::open();
        let game = games::find("xiangqi").unwrap();
        let sheet =
            Scoresheet { game, setup: Setup::default(), names: Default::default(), turns: Vec::new(), time: None };
        window.harness.state_mut().arena.put_on(Replay::new(Replay::UNSTORED, sheet).unwrap());
        window.click("Arena");
        window
    }

    fn stored_tree(&self) -> Tree {
        self.store.tree(GAME, &self.store.game(GAME).unwrap().1.sheet).unwrap()
    }

    /// The moves that are not the game's own, in the order of a book.
    fn stored_variations(&self) -> Vec<String> {
        let tree = self.stored_tree();
        tree.outline().filter(|(_, depth)| *depth > 0).map(|(id, _)| tree[id].played.action.clone()).collect()
    }

    fn turns_on_board(&self) -> Vec<String> {
        let Some(moment) = self.harness.state().arena.moment() else { return Vec::new() };
        moment.replay.sheet.turns[..moment.reached()].iter().map(|turn| turn.action.clone()).collect()
    }

    fn text_on_board(&self) -> Option<String> {
        self.harness.state().arena.moment().map(|moment| moment.position().text())
    }

    fn give_intent(&mut self, intent: crate::ui::views::Intent) {
        self.harness.state_mut().arena.obey(intent).unwrap();
        self.until("a board at rest", |window| window.harness.state().arena.moment().unwrap().is_resting);
        self.harness.run_steps(2);
    }

    fn make_move(&mut self, action: &str) {
        self.give_intent(crate::ui::views::Intent::Play(action.into()));
    }

    fn send_event(&mut self, event: egui::Event) {
        self.harness.input_mut().events.push(event);
        self.harness.run_steps(3);
    }
}

#[test]
fn imported_variations_are_shown_stepped_through_promoted_and_deleted() {
    let mut window = Window::with_record("club.pgn", ANNOTATED);
    window.see("2. exd5, takes 1 piece, +0.6");
    window.click("2... Nf6, in a variation");
    window.send_event(key_down(egui::Key::ArrowRight));
    window.send_event(key_down(egui::Key::ArrowDown));
    window.send_event(key_down(egui::Key::ArrowRight));
    assert_eq!(window.turns_on_board()[3..], ["g8f6", "c2c4", "c7c6"]);
    window.inspect("variations");

    window.click("This move…");
    window.inspect("variations menu");
    window.click("Promote the variation");
    window.until("the promotion", |window| window.stored_variations()[1] == "c2c4");
    window.click("This move…");
    window.click("Delete from here");
    window.see("Delete 3... c6 and the 2 moves after it");
    window.click("Delete");
    window.until("the deletion", |window| window.stored_variations().len() == 7);
    assert_eq!(window.turns_on_board()[3..], ["g8f6", "c2c4"]);
    assert!(!window.shows("gambit") && !window.shows("not kept"));
    window.click("Back to the game");
    assert!(!window.harness.state().arena.is_branch());
}

#[test]
fn a_move_and_its_comment_are_stored_and_survive_a_restart() {
    for (name, text, in_game, other) in [
        ("a.pgn", "1. e4 e5 2. Nf3 *", "e2e4", "c7c5"),
        ("a.pgn", "1. h2e2 h9g7 2. e2e6 *", "h2e2", "b9c7"),
        ("a.pdn", "1. 11-15 22-18 2. 15x22 *", "11-15", "23-19"),
        ("a.sgf", "(;GM[4];B[hh];W[ii];B[gg])", "h8", "a1"),
    ] {
        let mut window = Window::with_record(name, text);
        window.make_move(in_game);
        assert!(!window.harness.state().arena.is_branch() && window.turns_on_board() == [in_game]);
        window.make_move(other);
        window.until("the variation", |window| window.stored_variations() == [other]);
        window.until("the field", |window| !window.harness.get_by_label("Your comment").accesskit_node().is_disabled());
        window.type_into("Your comment", "Worth ");
        window.send_event(egui::Event::Text("a {try}".into()));
        window.until("the comment", |window| window.stored_tree()[4].notes.comment == "Worth a {try}");
        window.inspect(&format!("variation after {in_game}"));

        let Window { harness, home, .. } = window;
        drop(harness);
        let mut window = Window::open_in(home);
        window.drop_file(name, text);
        window.click("Worth a {try}");
        assert_eq!(window.turns_on_board(), [in_game, other]);
    }
}

#[test]
fn a_line_is_stored_only_when_it_is_kept_and_a_commands_edit_shows() {
    let mut window = Window::with_record("a.pgn", "1. e4 e5 *");
    let line = || crate::ui::views::Intent::Line { from: 1, actions: vec!["c7c5".into(), "g1f3".into()], shown: 1 };
    window.give_intent(line());
    window.see("2. Nf3, not kept");
    window.inspect("line that is not kept");
    window.click("Back to the game");
    assert!(!window.shows("Nf3") && window.stored_variations().is_empty());
    window.give_intent(line());
    window.click("Keep this line");
    window.until("the line", |window| window.stored_variations() == ["c7c5", "g1f3"]);

    let edit = Edit { place: Place { turns: 2, moves: Vec::new() }, change: Change::Comment("From outside".into()) };
    window.store.edit_variations(GAME, &window.store.game(GAME).unwrap().1.sheet, &[edit]).unwrap();
    window.see("From outside");
    assert_eq!(window.turns_on_board(), ["e2e4", "c7c5"]);
}

#[test]
fn shots_show_the_stones_that_they_won_and_travel_in_a_saved_league() {
    let mut window = Window::with_unstored_board();
    let stones = r#"[{"id":"A1","owner":"A","x":30,"y":50},{"id":"B1","owner":"B","x":10,"y":50},{"id":"B2","owner":"B","x":70,"y":20}]"#;
    window.send_event(egui::Event::Paste(stones.into()));
    window.until("the stones", |window| window.text_on_board().is_some_and(|text| text.contains("B2")));
    window.make_move(r#"{"stoneId":"A1","angle":180,"power":1.0}"#);
    window.click("Keep this analysis");
    window.see("1.  A1 180.0° × 1.00, wins 1 stone");
    window.click("Go to the start");
    window.make_move(r#"{"stoneId":"A1","angle":10,"power":0.1}"#);
    window.until("the variation", |window| window.stored_variations().len() == 1);
    window.inspect("variation of shots");

    let file = window.home.path().join("mine.ringside");
    window.store.save_league(GAME.league(), &file).unwrap();
    let other = Window::open();
    other.store.merge(&file).unwrap();
    assert_eq!(other.stored_variations(), window.stored_variations());
    other.store.delete_league(GAME.league()).unwrap();
    assert_eq!(other.store.variations_revision(GAME).unwrap(), 0);
}

#[test]
fn a_position_of_each_game_is_pasted_and_copied_and_a_bad_one_is_explained() {
    let mut window = Window::with_unstored_board();
    for game in games::ALL {
        let mut position = game.start(&Setup::default()).unwrap();
        if let Some(actions) = position.legal_actions() {
            position.play(&actions[0]).unwrap();
        }
        window.send_event(egui::Event::Paste(format!(" {}\n", position.text())));
        window.until(game.title(), |window| window.text_on_board() == Some(position.text()));
        window.click("Copy…");
        assert_eq!(window.copied_by("The position as text"), position.text());
        window.harness.run_steps(2);
    }
    window.send_event(egui::Event::Paste("8/8/8/8/8/8/8/4K3 w - - 0 1".into()));
    window.see("This is no position of Chess");
    window.send_event(egui::Event::Paste("1. e4 e5 2. Ke3 *".into()));
    window.see("line 1: move 2: Ke3 is illegal");
    assert_eq!(window.games_stored(), 0);
    window.send_event(egui::Event::Paste(ANNOTATED.into()));
    window.see("2... c6, in a variation");
    assert_eq!(window.store.leagues(9).unwrap()[0].settings.name, "My analysis");
}

#[test]
fn chinese_moves_leave_room_for_the_scores() {
    let text = "1. h2e2 {+0.30/9 1s} h9g7 {-0.20/9 1s} (1... b9c7 {屏风马是最常见的应法之一，黑方两马保护中卒，阵形稳固。}) 2. e2e6 {-12.50/9 1s} g7e6 {+M6/9 1s} *";
    let mut window = Window::open();
    window.drop_file("a.pgn", text);
    window.click("Chinese");
    window.see("2. 炮五进四, takes 1 piece, -12.5");
    window.see("1... 马２进３, in a variation");
    window.inspect("variations in Chinese");
}

#[test]
fn a_huge_tree_draws_only_the_moves_in_view() {
    let levels = "(1. Nf3 Nh6 (1... Nf6 2. Nc3 (2. Ng1 Nc6 (2... Ng8 3. e3 ".repeat(1250);
    let mut window = Window::with_record("a.pgn", &format!("1. e4 {levels}{} e5 *", ")".repeat(5000)));
    window.see("2... Ng8, in a variation");
    assert!(window.texts().matches("in a variation").count() < 100);
    window.click("Go to the end");
    window.see("1... e5");
    window.inspect("deep variations");
}

#[test]
fn a_click_on_a_graded_move_shows_the_mistake() {
    let mut window = Window::with_record("a.pgn", "1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0");
    window.click("Find the mistakes");
    window.see("Judge: ");
    window.click("2... Ke7??, blunder, +M1");
    window.see("Played: Ke7. Better: ");
    window.inspect("graded moves");
}

#[test]
fn a_comment_loses_no_key_while_another_program_holds_the_store() {
    let mut window = Window::with_record("a.pgn", "{Old} 1. e4 *");
    window.see("Old");
    let other = Store::open(window.home.path()).unwrap();
    let while_locked = || {
        window.type_into("Your comment", " and");
        for _ in 0..5 {
            window.send_event(egui::Event::Text("!".into()));
        }
        crate::store::Result::Ok(())
    };
    other.transaction(while_locked).unwrap();
    window.until("the comment", |window| window.stored_tree()[0].notes.comment == "Old and!!!!!");
}
