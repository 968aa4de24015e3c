//! A game's tags and its opening beside the board, and a studied game as a file.

use super::*;
use crate::desk::export;
use crate::ui::arena::study::commands::StudyCommand;
use crate::ui::arena::study::saving::Studied;

const REMATCH: &str = r#"[Event "Spring <b>open</b>"]
[Site "Bergen"]
[Date "1997.05.11"]
[Round "6"]
[White "Ada"]
[Black "Bo"]
[WhiteElo "2105"]
[Annotator "Cy"]
[TimeControl "?"]

1. e4 c5 (1... e6) 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be3 1-0"#;

#[test]
fn the_tags_stand_beside_the_board_and_the_opening_follows_the_move_on_show() {
    let mut window = Window::open();
    window.import_and_replay("open.pgn", REMATCH);
    for fact in ["Spring <b>open</b>", "11 May 1997", "Place", "Bergen", "White rating", "The starting position"] {
        window.see(fact);
    }
    assert!(!window.shows("Time control"));
    window.click("1... c5");
    window.see("B20 Sicilian Defense");
    window.click("1... e6, in a variation");
    window.see("C00 French Defense");
    assert!(window.shows("Bergen"));
    window.click("Back to the game");
    window.click("Go to the end");
    window.see("B90 Sicilian Defense: Najdorf Variation, English Attack");
    window.inspect("tags and opening");
}

#[test]
fn a_pasted_dhtmlxq_game_is_studied_and_saved_as_xqf_with_its_variation() {
    let mut window = Window::open();
    window.click("Arena");
    let text =
        "[DhtmlXQ][DhtmlXQ_event]Spring cup[/DhtmlXQ_event][DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][/DhtmlXQ]";
    window.harness.input_mut().events.push(egui::Event::Paste(text.into()));
    window.see("Spring cup");
    window.click("Go to the start");
    window.type_move("c3c4");
    window.see("1. c3c4, in a variation");
    window.click("Save…");
    window.see("The game as XQF");
    window.inspect("save menu");

    let replay = window.harness.state().arena.moment().unwrap().replay;
    let game = Studied::Stored(replay.id);
    let xqf = export::choices(replay.sheet.game).into_iter().find(|choice| choice.ending == "xqf").unwrap();
    let file = window.home.path().join("study.xqf");
    window.ask(Command::Study(StudyCommand::Write(game, file.clone(), xqf.export)));
    window.see("study.xqf");
    let id = crate::desk::import(&window.store, &file, |_, _| ()).unwrap().first.unwrap();
    let tree = window.store.tree(id, &window.store.game(id).unwrap().1.sheet).unwrap();
    let moves = Vec::from_iter(tree.outline().map(|(id, _)| tree[id].played.action.as_str()));
    assert_eq!(moves, ["h2e2", "c3c4", "h9g7"]);
}
