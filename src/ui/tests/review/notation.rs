//! Once Chinese notation is chosen, no screen writes a move in another.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::*;
use crate::desk::reviews::tests::league_of;
use crate::games::{GameResult, Reason};
use crate::players::Program;
use crate::players::script::Script;
use crate::protocols::Thought;

static OTHER_NOTATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([a-iA-I]\d-?[a-iA-I]\d|[KAEHRCP][1-9+-][+.-][1-9])\b").unwrap());

/// Red's cannon takes a soldier, and a horse takes the cannon.
const LOST_CANNON: Planted =
    Planted { position: None, actions: &["h2e2", "h9g7", "e2e6", "g7e6"], turn: 2, name: "2. 炮五进四", ..XIANGQI };

impl Window {
    /// Two moves of the first game have an engine's line.
    fn with_lost_cannon() -> (Window, crate::store::LeagueId) {
        let mut window = Window::open();
        let mut sheet = LOST_CANNON.record().sheet;
        for (turn, line) in [(2, "e2e6 g7e6 h0g2"), (3, "g7e6 h0g2")] {
            sheet.turns[turn].thought = Some(Thought { line: line.into(), ..Thought::default() });
        }
        let league = league_of(&window.store, &[(&sheet, GameResult::Second, Reason::Resignation)]);
        window.replay_from_the_start(league.game(1));
        (window, league)
    }

    /// In what is painted, and in what a screen reader says.
    fn moves_in_other_notations(&self) -> Vec<String> {
        let painted = self.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
        let all = Vec::from_iter(painted.chain([self.texts()])).join(" ");
        let is_move = |word: &&str| !word.contains('/') && OTHER_NOTATION.is_match(word);
        all.split_whitespace().filter(is_move).map(String::from).collect()
    }

    #[track_caller]
    fn see_only_chinese(&mut self, screen: &str, text: &str) {
        self.see(text);
        self.inspect(&format!("chinese {screen}"));
        assert_eq!(self.moves_in_other_notations(), [""; 0], "on the screen \"{screen}\": {}", self.texts());
    }
}

#[test]
fn every_page_of_the_arena_follows_the_notation() {
    let (mut window, _) = Window::with_lost_cannon();
    assert!(window.moves_in_other_notations().contains(&"h2e2".into()));
    window.click("WXF");
    assert!(window.moves_in_other_notations().contains(&"C2.5".into()));
    window.click("Chinese");
    window.type_move("兵七进一");
    window.see_only_chinese("variation", "1. 兵七进一, in a variation");
    window.click("Back to the game");
    window.click("Go to the end");
    window.see_only_chinese("engines", "炮五进四 马７进５ 马二进三");
    window.click("Review");
    window.review_to_the_end();
    window.press_in_arena(Key::P);
    window.see_only_chinese("review", "炮五进四 ");
    window.click("Go to the start");
    window.click("Explorer");
    window.see_only_chinese("explorer", "炮二平五: 1 game");
    window.click("What if");
    window.choose("Player to ask", "Soldier");
    window.see_only_chinese("what if", "Try the move of ");
    window.click("Analysis");
    window.click("Analyse");
    window.see_only_chinese("analysis", "Line 1, move 1");

    let chase = format!("[FEN \"3k5/9/9/1c7/9/9/9/9/R8/4K4 w\"]\n1. {} 0-1", "a1b1 b6a6 b1a1 a6b6 ".repeat(3));
    window.click("Review");
    window.import_and_replay("chase.pgn", &chase);
    window.click("车九平八");
    window.see_only_chinese("cycle", "车九平八 in the cycle");
}

#[test]
fn the_notation_is_remembered_and_the_other_tabs_and_the_projector_follow_it() {
    let (mut window, league) = Window::with_lost_cannon();
    let sheet = LOST_CANNON.record().sheet;
    let game = sheet.game;
    window.click("Chinese");
    window.until("the preference", |window| window.store.notation(game).unwrap() == Some("Chinese"));
    let Window { harness, home, .. } = window;
    drop(harness);
    let mut window = Window::open_in(home);

    window.ask(Command::ShowTable(league));
    window.click("Games of Ada");
    window.click("Why do I lose?");
    window.see("Every game is reviewed");
    window.see_only_chinese("worst turns", "炮五进四 ");
    window.see("Show a game: B05 中炮");
    window.click("Openings");
    window.see("中炮对进左马: 1 game");

    window.ask(Command::Project(league));
    window.see("1… 马８进７");
    window.harness.key_press(Key::Space);
    window.see_only_chinese("projector", "中炮");
    window.ask(Command::LeaveProjector);

    let source = "export function decide() { return { move: 'c3' + 'c4' }; }";
    let bot = window.store.add_bot(game, "Mine", &Program::Script(Script::new(source)), None).unwrap().bot;
    window.ask(Command::Work(bot, Some(crate::referee::Scoresheet { turns: Vec::new(), ..sheet }.into())));
    window.click("Positions");
    window.click("Keep position");
    window.see("v1 played 兵七进一.");
    window.choose("What is right", "This move");
    window.see_only_chinese("test positions", "The right move");
    window.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::Enter);
    window.see_only_chinese("workbench", "v1 plays 兵七进一");
}
