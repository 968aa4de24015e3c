use super::*;
use crate::ui::Command;

#[test]
fn the_window_and_a_command_play_on_one_store_at_once() {
    let mut window = Window::open();
    let [own, other] = [0; 2].map(|_| window.store_league("alkkagi", 3, 40));
    let mut command = std::process::Command::new(crate::players::process::own_executable().unwrap());
    command.args(["resume", &other.0.to_string(), "--quiet", "--home"]).arg(window.home.path());
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    window.ask(Command::Resume(own));
    window.until("both leagues", |window| window.harness.query_all_by_label("Finished, 120 games").count() == 2);
    assert!(child.wait_with_output().unwrap().status.success() && !window.shows("Dismiss"));
    assert_eq!(window.store.table(own).unwrap().standings, window.store.outline(other).unwrap().standings);
}

#[cfg(unix)]
#[test]
fn a_data_folder_that_vanishes_is_reported_and_not_made_anew() {
    let mut window = Window::open();
    let id = window.store_league("alkkagi", 2, 2);
    std::fs::remove_dir_all(window.home.path()).unwrap();
    window.see("has been moved or removed. Nothing can be saved");
    window.ask(Command::Resume(id));
    window.see("The league has stopped: the data folder");
    assert!(!window.home.path().exists());
}

#[test]
fn a_damaged_store_is_explained_and_repaired_in_the_window() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("ringside.db"), "not a database ".repeat(100)).unwrap();
    let mut harness = Harness::builder()
        .build_eframe(|creation| crate::ui::launch::Window::new(&creation.egui_ctx, home.path(), Vec::new()));
    harness.get_by_label_contains("the store is damaged");
    harness.get_by_label("Repair the store").click_accesskit();
    let mut patience = Patience::new();
    while harness.query_by_label_contains("The damaged store is kept as").is_none() {
        assert!(patience.lasts(|| ()), "the repair never ended");
        harness.step();
        std::thread::sleep(Duration::from_millis(5));
    }
    harness.get_by_label("Play a demo league");
}

#[test]
fn a_league_file_that_has_changed_offers_another_league() {
    let mut window = Window::open();
    let file =
        |seed: u32| format!("game = 'alkkagi'\nseed = {seed}\nplayers = [{{ bot = 'Rookie' }}, {{ bot = 'Scatter' }}]");
    window.drop_file("friday.toml", &file(1));
    window.see("Finished, 2 games");
    window.until_nothing_runs();
    window.drop_file("friday.toml", &file(2));
    window.click("Start another");
    window.until("a second league", |window| window.store.leagues(9).unwrap().len() == 2);
}

#[test]
fn a_bot_for_another_game_than_the_one_on_show_is_filed_under_its_own() {
    let mut window = Window::open();
    window.drop_file("mine.js", "// For chess.\nexport const decide = ({ state }) => ({ move: state.legalMoves[0] });");
    window.see("legal turns as White");
}

#[test]
fn a_league_of_an_unknown_game_is_named_and_the_others_are_listed() {
    let mut window = Window::open();
    let [future, _] = [0; 2].map(|_| window.store_league("alkkagi", 2, 2));
    let sql = "UPDATE leagues SET settings = json_set(settings, '$.game', 'go') WHERE id = ?";
    rusqlite::Connection::open(window.home.path().join("ringside.db")).unwrap().execute(sql, [future.0]).unwrap();
    window = Window::open_in(window.home);
    window.see("The game \"go\" needs a newer Ringside");
    window.see("Stopped at 0 of 2 games");
}
