//! Keeping a position on the workbench, and finding a regression in it.

use super::*;
use crate::analysis::test_positions::Goal;
use crate::games::{self, PerSide, Setup};
use crate::players::Program;
use crate::players::script::Script;
use crate::referee::Scoresheet;
use crate::ui::Command;

const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

fn playing(action: &str) -> Program {
    Program::Script(Script::new(format!("export function decide() {{ return {{ move: '{action}' }}; }}")))
}

#[test]
fn a_kept_position_scores_each_new_version_and_a_regression_leads_to_its_board() {
    let mut window = Window::open();
    let game = games::find("chess").unwrap();
    let bot = window.store.add_bot(game, "Mine", &playing("a1a8"), None).unwrap().bot;
    let setup = Setup { position: Some(MATE_IN_ONE.into()), ..Setup::default() };
    let sheet = Scoresheet { game, setup, names: PerSide(["Mine".into(), "Bo".into()]), turns: Vec::new(), time: None };
    window.ask(Command::Work(bot, Some(sheet.clone().into())));
    window.click("Positions");
    window.see("No test positions yet");
    window.click("Keep position");
    window.see("v1, Turn 1: right");
    window.choose("What is right", "This move");
    let goal = |window: &Window| window.store.test_positions(bot).unwrap()[0].terms.goal.clone();
    window.until("the new goal", |window| goal(window) == Goal::Move("a1a8".into()));

    window.ask(Command::Work(bot, Some(Scoresheet { setup: Setup::default(), ..sheet }.into())));
    window.store.add_bot(game, "Mine", &playing("a1a2"), None).unwrap();
    window.ask(Command::CheckBot(bot));
    window.see("Mine v2 is wrong in \"Turn 1\"");
    assert!(!window.shows(MATE_IN_ONE));
    window.click("v2, Turn 1: worse");
    window.see(&format!("Board: {MATE_IN_ONE}"));
    window.see("v2 played Ra2. Expected: Ra8#. v1 got it right.");

    window.click("Play v2's move");
    window.see("Board: 6k1/5ppp/8/8/8/8/R7/4K3 b");
    window.click("Use the board's move");
    window.see("v2, Turn 1: right");
    window.see("v1, Turn 1: wrong");
    window.click("Remove…");
    window.click("Remove it and its scores");
    window.see("No test positions yet");
}
