use super::*;
use crate::players::engine::Engine;
use crate::protocols::Protocol;

pub const STOCKFISH: &str = "/usr/games/stockfish";

pub fn has_stockfish() -> bool {
    needs::installed(STOCKFISH.into()).is_some()
}

impl Window {
    fn engines(&self) -> Vec<(crate::store::Bot, Engine)> {
        let own = self.store.bots().unwrap().into_iter().filter(|bot| !bot.house);
        own.map(|bot| (bot.clone(), self.store.entrant(bot.id).unwrap().program.engine().unwrap().clone())).collect()
    }
}

#[test]
fn a_dropped_engine_shows_its_options_and_each_save_is_a_version() {
    if !has_stockfish() {
        return;
    }
    let mut window = Window::open();
    window.drop_path(STOCKFISH.into());
    window.see("speaks UCI and plays chess");
    window.harness.get_by_role_and_label(egui::Role::CheckBox, "UCI_ShowWDL").click_accesskit();
    window.see("Reset UCI_ShowWDL");
    window.click("Save");
    window.see("Versions");
    let (bot, engine) = window.engines().remove(0);
    assert_eq!((bot.game.id(), engine.protocol), ("chess", Protocol::Uci));
    assert_eq!(engine.options, [("UCI_ShowWDL".into(), "true".into())].into());

    window.click("Try it");
    window.see("Skill Level");
    window.click("Reset UCI_ShowWDL");
    window.click("Save");
    window.until("a second version", |window| window.engines()[0].0.version == 2);
    assert!(window.engines()[0].1.options.is_empty());
}

#[test]
fn a_command_that_starts_nothing_cannot_be_saved() {
    let mut window = Window::open();
    window.click("Bots");
    window.open_add_menu();
    window.click("Add an engine…");
    let missing = window.home.path().join("absent-engine");
    window.type_into("Engine command", &shell_words::quote(&missing.to_string_lossy()));
    window.click("Try it");
    window.until("the answer", |window| !window.shows("Trying the engine") && !window.shows("Try the engine"));
    window.click("Save");
    assert!(window.shows("Discard") && window.engines().is_empty());
}

#[cfg(unix)]
#[test]
fn a_dropped_folder_adds_each_engine_once_and_they_play_on_their_own_terms() {
    if !has_stockfish() {
        return;
    }
    let mut window = Window::open();
    let folder = window.home.path().join("engines");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("book.bin"), "no program").unwrap();
    for name in ["one", "two"] {
        std::os::unix::fs::symlink(STOCKFISH, folder.join(name)).unwrap();
    }
    window.drop_path(folder.clone());
    window.until("both engines", |window| window.engines().len() == 2);
    window.drop_path(folder);
    window.see("The library already has");
    assert!(window.engines().iter().all(|(bot, _)| bot.version == 1));

    window.click("New league…");
    window.unfold("Limits for engines");
    window.click("the depth");
    window.type_into("Own time, player 2", "90+1");
    window.click("Start the league");
    window.see("depth 8");
    let league = window.store.leagues(1).unwrap().remove(0);
    assert_eq!(league.settings.depth, Some(8));
    let game = window.harness.state().runs.get(league.id).and_then(|run| run.live_games().into_iter().next());
    let sheet = game.map_or_else(|| window.store.game(league.id.game(1)).unwrap().1.sheet, |game| game.opening.clone());
    assert!(sheet.time.unwrap().0.contains(&"90+1".parse().unwrap()));
}

#[test]
fn the_console_lists_both_directions_and_copies_one_side() {
    if !has_stockfish() {
        return;
    }
    let mut window = Window::open();
    let player = |name: &str| format!("[[players]]\nname = '{name}'\ncommand = '{STOCKFISH}'\nprotocol = 'uci'\n");
    let settings = "name = 'Brief'\ngame = 'chess'\ngames_per_pair = 1\ndepth = 2\nmax_turns = 6\n";
    window.drop_file("brief.toml", &format!("{settings}{}{}", player("One"), player("Two")));
    window.click("Run them");
    window.see("Finished, 1 game");
    window.click("Go to the end");
    window.see("depth 2");
    window.click("Console");
    window.see("< bestmove ");
    window.choose("Lines of", "Black only");
    let copied = window.copied_by("Copy");
    assert!(copied.contains("> go ") && copied.contains("< bestmove ") && copied.contains("thinking"), "{copied}");
    assert!(copied.lines().all(|line| line.contains("Black")), "{copied}");
}
