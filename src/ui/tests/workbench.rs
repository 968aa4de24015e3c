use egui::{Key, Modifiers};

use super::*;
use crate::desk::versions;
use crate::players::Program;
use crate::players::engine::Engine;
use crate::store::Bot;
use crate::ui::Command;

const IDLE: &str = "export function decide({ state }) {
  console.log('thinking of ' + state.myStones[0].id);
  return { stoneId: state.myStones[0].id, angle: 0, power: 0 };
}
";

const CRASHING: &str = "function aim(stone) {
  return stone.nothing.x;
}
export function decide({ state }) {
  return aim(state.myStones[0]);
}
";

impl Window {
    /// With the bot "Mine" in the workbench, against Rookie.
    fn working_on(source: &str) -> Window {
        let mut window = Window::open();
        window.drop_file("Mine.js", source);
        window.see("Remove…");
        window.click("Open in the workbench");
        window.choose("Opponent", "vs Rookie");
        window
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.harness.run_steps(3);
    }

    /// Above the line of this number.
    fn insert_line(&mut self, number: u32, text: &str) {
        self.see("Source");
        self.press_with(Modifiers::COMMAND, Key::G);
        self.type_into("Go to line", &number.to_string());
        self.press_with(Modifiers::NONE, Key::Enter);
        self.type_into("Source", text);
        self.press_with(Modifiers::NONE, Key::Enter);
    }

    fn bot_in_work(&self) -> Bot {
        self.store.bots().unwrap().into_iter().find(|bot| !bot.house).unwrap()
    }

    fn turn_on_show(&self) -> f64 {
        self.harness.get_by_label("Timeline").accesskit_node().numeric_value().unwrap()
    }
}

#[test]
fn a_copy_of_a_house_bot_is_edited_asked_marked_tested_and_rated() {
    let mut window = Window::open();
    window.click("Bots");
    window.choose("Game", "Checkers");
    window.click("Make my own copy");
    window.see("Saved as v1");
    let bot = window.bot_in_work();
    let mut field = versions::field_of(&window.store, &bot).unwrap();
    field.opponents.truncate(1);
    field.games = 10;
    versions::change_field(&window.store, bot.id, field, &[]).unwrap();
    window.choose("Opponent", &format!("vs {}", bot.game.house_bots()[0].name));
    window.press_with(Modifiers::NONE, Key::F5);
    window.see(&format!("{} v1 ", bot.name));
    window.click("Go to the start");

    let source = bot.game.house_bots()[0].source;
    let decide = source.lines().position(|line| line.contains("function decide")).unwrap() as u32 + 1;
    window.insert_line(decide + 1, "console.log('@line 11 15');");
    window.press_with(Modifiers::COMMAND, Key::Enter);
    window.see("v2 plays");
    window.see("in turn 1: @line 11 15");
    window.inspect("workbench log");

    window.click("Keep position");
    window.click("Positions");
    window.see("v2, Turn 1: ");
    window.insert_line(1, "// The third version");
    window.press_with(Modifiers::COMMAND, Key::S);
    window.see("v3 plays");
    window.see("v3, Turn 1: ");
    window.inspect("workbench positions");

    window.click("Versions");
    window.until("the field's games", |window| {
        let story = versions::story(&window.store, bot.id).unwrap();
        [2, 3].iter().all(|&number| story.version(number).unwrap().finished().is_some())
    });
    let story = versions::story(&window.store, bot.id).unwrap();
    let [old, new] = [2, 3].map(|number| story.version(number).unwrap().rating().unwrap());
    window.see("Rating curve. ");
    window.see(&format!("v2: {old}; v3: {new}"));
    window.inspect("workbench versions");
}

#[test]
fn one_key_saves_and_plays_the_same_game_again_from_the_same_place() {
    let mut window = Window::working_on(IDLE);
    window.press_with(Modifiers::NONE, Key::F5);
    window.see("Mine v1 lost in");
    window.click("Go to the start");
    window.click("  3 A     thinking of");
    assert_eq!(window.turn_on_show(), 3.0);

    window.insert_line(2, "console.log('a new line');");
    window.press_with(Modifiers::COMMAND, Key::S);
    window.see("Mine v2 lost in");
    window.see("Every move is the same as before.");
    assert_eq!(window.turn_on_show(), 3.0);
    window.type_into("Search the log", "NEW LINE");
    window.see("  3 A     a new line");
    assert!(!window.shows("thinking of A"));

    window.click("Games");
    window.click("Mine v1  0");
    window.see("Mine v1 lost in");
    assert_eq!(window.store.trial_games(window.bot_in_work().id, 9).unwrap().len(), 2);
    window.click("Home");
    window.see("No leagues yet");
}

#[test]
fn each_frame_of_a_crash_leads_to_its_line_and_the_checks_game_can_be_watched() {
    let mut window = Window::working_on(CRASHING);
    window.click("Check: fault");
    window.click("in aim (line 2)");
    window.see("Line 2, column 3");
    window.click("Watch this game");
    window.see("Mine v1 lost in 0 turns");
    window.click("Log");
    window.click("in decide (line 5)");
    window.see("Line 5, column 3");

    window.insert_line(2, "return { stoneId: stone.id, angle: 0, power: 0 };");
    window.press_with(Modifiers::COMMAND, Key::Enter);
    window.see("v2 plays");
    assert!(!window.shows("in decide (line"));
}

#[test]
fn a_game_in_the_arena_comes_to_the_workbench_with_its_opponent_seed_and_turn() {
    let mut window = Window::open();
    window.drop_file("Mine.js", IDLE);
    window.see("Remove…");
    window.click("Home");
    window.open_quick_match("Alkkagi");
    window.choose("B", "Rookie");
    window.click("Play one game");
    window.see("Finished, 1 game");
    window.until_nothing_runs();
    window.click("Go to the end");
    let played = window.store.game(window.store.listed_leagues(1).unwrap()[0].id.game(1)).unwrap().1.sheet;
    window.click("Go to the start");
    for turn in [1.0, 2.0] {
        window.press_with(Modifiers::NONE, Key::ArrowRight);
        assert_eq!(window.turn_on_show(), turn);
    }
    window.click("Work on Mine here");
    window.see("Ask here");
    assert_eq!(window.turn_on_show(), 2.0);
    window.click("Ask here");
    window.see("The same as before.");
    window.see("  3 now   thinking of");

    window.click("Play a game");
    window.see("Every move is the same as before.");
    let again = window.store.game(window.store.trial_games(window.bot_in_work().id, 1).unwrap()[0].id).unwrap().1.sheet;
    assert_eq!((&again.setup, &again.names.0[1]), (&played.setup, &played.names.0[1]));
}

#[test]
fn a_bot_of_every_game_is_copied_asked_and_played() {
    for &game in crate::games::ALL {
        let mut window = Window::open();
        let house = game.house_bots()[0].name;
        window.click("Bots");
        window.choose("Game", game.title());
        window.click("Make my own copy");
        window.click("Ask here");
        window.see("v1 plays");
        window.choose("Opponent", &format!("vs {house}"));
        window.click("Play a game");
        window.see(&format!("My {house} v1 "));
    }
}

#[test]
fn a_build_error_opens_its_file_and_a_change_on_the_disk_runs_the_bot_again() {
    let mut window = Window::open();
    let helper = window.home.path().join("power.ts");
    std::fs::write(&helper, "export const power: number = 0;\n").unwrap();
    let main = "import { power } from './power';
export function decide({ state }: any) {
  console.log('power ' + power);
  return { stoneId: state.myStones[0].id, angle: 0, power };
}
";
    window.drop_file("Mine.ts", main);
    window.see("Remove…");
    window.click("Open in the workbench");
    window.click("Ask here");
    window.see("now   power 0");

    window.click("power.ts");
    window.insert_line(1, "const = ;");
    window.click("Mine.ts");
    window.press_with(Modifiers::COMMAND, Key::S);
    window.see("Not saved: ");
    assert!(window.harness.get_by_label("Source").value().unwrap().starts_with("const = ;"));
    let versions = window.store.versions(window.bot_in_work().id).unwrap();
    assert_eq!(versions.len(), 1, "{versions:?}");

    window.click("Revert");
    std::fs::write(&helper, "export const power: number = 0.25;\n").unwrap();
    window.see("now   power 0.25");
    assert!(window.harness.get_by_label("Source").value().unwrap().contains("0.25"));
}

#[test]
fn a_log_of_fifty_thousand_lines_draws_only_those_in_view_and_follows_the_turn() {
    let mut window = Window::working_on(IDLE);
    window.click("Play a game");
    window.see("Mine v1 lost in");
    let bot = window.bot_in_work().id;
    let mut sheet = window.store.game(window.store.trial_games(bot, 1).unwrap()[0].id).unwrap().1.sheet;
    sheet.turns.truncate(10);
    for (number, turn) in (1..).zip(&mut sheet.turns) {
        turn.log = (0..5000).map(|line| format!("note {number}/{line}.")).collect();
    }
    sheet.turns[3].log[4000] = "first\n@circle 5".into();
    window.ask(Command::Work(bot, Some(sheet.into())));
    window.see("note 10/0.");
    assert!(window.harness.query_all_by_label_contains("note ").count() < 30);
    window.click("Previous turn");
    window.see("note 9/0.");
    window.type_into("Search the log", "circle");
    window.click("@circle 5  Not drawn: ");
    assert_eq!(window.turn_on_show(), 4.0);
}

#[test]
fn an_engine_is_asked_like_a_script() {
    if !super::engines::has_stockfish() {
        return;
    }
    let mut window = Window::open();
    let engine = Engine::new(vec![super::engines::STOCKFISH.into()], None, crate::protocols::Protocol::Uci);
    let chess = crate::games::find("chess").unwrap();
    let bot = window.store.add_bot(chess, "Fish", &Program::Engine(engine), None).unwrap().bot;
    window.ask(Command::Work(bot, None));
    window.see("Its code is not here");
    window.click("Ask here");
    window.see("v1 plays");
}

#[test]
fn a_program_shows_its_source_and_its_log() {
    if needs::installed("/usr/bin/python3".into()).is_none() {
        return;
    }
    let program = "import json, sys
for line in sys.stdin:
    print('from Python', file=sys.stderr, flush=True)
    stone = json.loads(line)['state']['myStones'][0]
    print(json.dumps({'stoneId': stone['id'], 'angle': 0, 'power': 0}), flush=True)
";
    let mut window = Window::open();
    window.drop_file("Mine.py", program);
    window.see("Remove…");
    window.click("Open in the workbench");
    window.click("Ask here");
    window.see("now   from Python");
    window.type_into("Source", "# not taken");
    assert_eq!(window.harness.get_by_label("Source").value().unwrap(), program);
}
