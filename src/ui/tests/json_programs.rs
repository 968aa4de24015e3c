//! Programs in other languages, in games that take no one-shot program.
#![cfg(target_os = "linux")]

use eframe::egui::accesskit::{Role, Toggled};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::players::json::Starter;

fn window_for(game: &str) -> Window {
    let mut window = Window::open();
    window.click("Bots");
    window.choose("Game", game);
    window
}

fn ticks(window: &mut Window) -> [Option<Toggled>; 3] {
    window.until("the last entry", |window| window.harness.query_by_role_and_label(Role::CheckBox, "Cy").is_some());
    ["Ada", "Bo", "Cy"]
        .map(|name| window.harness.get_by_role_and_label(Role::CheckBox, name).accesskit_node().toggled())
}

#[test]
fn a_folder_of_entries_is_for_the_chosen_game_and_only_those_that_can_play_are_ticked() {
    let mut window = window_for("Gomoku");
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in
        [("Ada", Starter::Python.source()), ("Bo", Starter::Python.source()), ("Cy", "print('11-15')")]
    {
        std::fs::write(folder.path().join(format!("{name}.py")), source).unwrap();
    }
    window.drop_path(folder.path().into());
    window.see("2 of 3 are ready");
    window.see("\"11-15\" on standard output");
    window.until("the library", |window| {
        window.harness.query_all_by_label("Set up their league…").any(|button| !button.accesskit_node().is_disabled())
    });
    window.click("Set up their league…");
    assert_eq!(ticks(&mut window), [Toggled::True, Toggled::True, Toggled::False].map(Some));

    let mut window = Window::open_in(window.home);
    window.click("Bots");
    window.choose("Game", "Gomoku");
    window.see("has a fault");
    window.click("Home");
    window.click("New league…");
    assert_eq!(ticks(&mut window), [Toggled::True, Toggled::True, Toggled::False].map(Some));
}

#[test]
fn a_dropped_starter_joins_the_library_and_is_checked() {
    let mut window = window_for("Chess");
    window.open_add_menu();
    window.see("Rust");
    window.drop_file("mine.py", Starter::Python.source());
    window.see("one line of JSON each turn");
    window.see("legal turns as Black");
}
