use super::*;
use crate::desk;

#[test]
fn a_table_counts_forfeits_and_says_which_games_are_left_out() {
    let mut window = Window::open();
    std::fs::write(window.home.path().join("Faulty.js"), "export function decide() { throw new Error('bug'); }")
        .unwrap();
    let bots =
        ["Rookie", "Scatter", "Nearest", "Measured", "Cutter"].map(|bot| format!("[[players]]\nbot = '{bot}'\n"));
    let faulty = "[[players]]\nname = 'A faulty bot with a long name'\nscript = 'Faulty.js'";
    window.drop_file("six.toml", &format!("game = 'alkkagi'\ngames_per_pair = 2\n{}{faulty}", bots.concat()));
    window.until("the last game", |window| window.games_stored() == 30);
    window.until_nothing_runs();
    window.click("Rankings");
    window.see("Forfeits of A faulty bot with a long name: 10");
    window.see("Forfeits of Rookie: 0");

    desk::withdraw(&window.store, window.store.find_league("six").unwrap().id, "Rookie").unwrap();
    window.see("10 games of withdrawn players left out");
    window.see("Forfeits of A faulty bot with a long name: 8");
    window.see("withdrawn");
    window.inspect("rankings with a withdrawal");
    window.click("Crosstable");
    window.see("Nearest against Measured: won");
    let cells = window.harness.query_all_by_label_contains(" against ");
    let right = cells.map(|cell| cell.rect().right()).fold(0.0, f32::max);
    assert!(right < window.harness.get_by_label("Width of the games").rect().left(), "the last column is cut");
    assert!(window.harness.query_by_role(egui::Role::ScrollBar).is_none_or(|bar| bar.rect().left() > right));
    window.inspect("crosstable of six");
}

#[test]
fn a_panel_keeps_its_size_after_a_restart() {
    let share = |window: &Window| window.harness.get_by_label("Width of the games").accesskit_node().numeric_value();
    let mut window = Window::open();
    window.play_league("alkkagi", 2, 1);
    window.click("Rankings");
    window.see("Width of the games");
    let usual = share(&window);
    window.harness.get_by_label("Width of the games").focus();
    window.harness.run_steps(3);
    window.harness.key_press(egui::Key::ArrowRight);
    window.until("the preference", |window| window.store.preference("panel sizes").unwrap().is_some());
    let chosen = share(&window);

    let mut window = window.close_and_open();
    window.click("Rankings");
    window.see("Width of the games");
    assert!(chosen < usual && share(&window) == chosen);
}
