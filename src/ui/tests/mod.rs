//! The real window, driven through its accessibility tree, on a real store with real workers.

mod boards;
mod casual;
mod collections;
mod competitions;
mod drafts;
mod engines;
mod entries;
mod faults;
mod following;
#[cfg(unix)]
mod game_files;
mod gomoku;
mod home;
mod json_programs;
mod languages;
mod leagues;
mod legibility;
mod library;
mod lines;
mod long_games;
mod marks;
#[path = "../../../tests/support/needs.rs"]
mod needs;
mod night;
mod panics;
#[path = "../../../tests/support/patience.rs"]
mod patience;
mod people;
mod pictures;
mod play;
mod profile;
mod projector;
mod rankings;
mod received;
mod records;
mod review;
mod screens;
mod screenshots;
mod shot_map;
mod test_positions;
mod tuning;
mod variations;
mod versions;
mod wall;
mod workbench;

use std::time::Duration;

use eframe::egui;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use patience::Patience;
use tempfile::TempDir;

use super::app::App;
use crate::store::Store;

const SMALL: egui::Vec2 = egui::vec2(1280.0, 720.0);
const LARGE: egui::Vec2 = egui::vec2(1920.0, 1080.0);

struct Window {
    harness: Harness<'static, App>,
    store: Store,
    home: TempDir,
    textures: screenshots::Textures,
    illegible: legibility::Illegible,
}

fn key_down(key: egui::Key) -> egui::Event {
    egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: egui::Modifiers::NONE }
}

fn left_button(pos: egui::Pos2, pressed: bool) -> egui::Event {
    egui::Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers: egui::Modifiers::NONE }
}

impl Window {
    fn open() -> Window {
        Window::open_in(tempfile::tempdir().unwrap())
    }

    fn open_in(home: TempDir) -> Window {
        let textures = screenshots::Textures::default();
        let builder = Harness::builder().with_size(SMALL).renderer(textures.clone());
        let harness = builder.build_eframe(|creation| App::new(&creation.egui_ctx, Store::open(home.path()).unwrap()));
        Window { harness, store: Store::open(home.path()).unwrap(), home, textures, illegible: Default::default() }
    }

    /// Draws frames until `reached`, for as long as the window's text, the store or any work moves.
    #[track_caller]
    fn until(&mut self, what: &str, mut reached: impl FnMut(&Window) -> bool) {
        let mut patience = Patience::new();
        let mut frames = 0;
        while !reached(self) {
            let sign = || (self.texts(), self.store.data_version().ok());
            assert!(patience.lasts(sign), "never came: {what}\nthe window shows: {}", self.texts());
            self.harness.step();
            frames += 1;
            // A long wait is for work in the background, which needs the cores more than the frames do.
            std::thread::sleep(Duration::from_millis(if frames < 200 { 5 } else { 50 }));
        }
    }

    /// A league is finished in the store a moment before its run lets go of it.
    #[track_caller]
    fn until_nothing_runs(&mut self) {
        self.until("the end of every run", |window| window.harness.state().runs.iter().next().is_none());
    }

    fn texts(&self) -> String {
        let nodes = self.harness.query_all_by(|_| true);
        nodes.filter_map(|node| node.accesskit_node().label().or(node.value())).collect::<Vec<_>>().join(" | ")
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn see(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
    }

    /// The button with this label, or else the first widget whose label holds it.
    #[track_caller]
    fn click(&mut self, label: &str) {
        self.see(label);
        let button = self.harness.query_all_by_role_and_label(egui::Role::Button, label).next();
        button.or_else(|| self.harness.query_all_by_label_contains(label).next()).unwrap().click_accesskit();
        // A dialog takes a frame to open and another to find its size.
        self.harness.run_steps(4);
    }

    fn drop_file(&mut self, name: &str, contents: &str) {
        let path = self.home.path().join(name);
        std::fs::write(&path, contents).unwrap();
        self.drop_path(path);
    }

    fn drop_path(&mut self, path: std::path::PathBuf) {
        #[derive(Debug)]
        struct Dropped(std::path::PathBuf);

        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &std::path::Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }

        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
        self.harness.step();
    }

    fn choose(&mut self, list: &str, choice: &str) {
        self.see(list);
        self.harness.query_all_by_role_and_label(egui::Role::ComboBox, list).next().unwrap().click_accesskit();
        self.harness.run_steps(4);
        self.click(choice);
    }

    fn type_into(&mut self, field: &str, text: &str) {
        self.see(field);
        self.harness.get_by_label(field).focus();
        self.harness.run_steps(2);
        self.harness.get_by_label(field).type_text(text);
        self.harness.run_steps(2);
    }

    fn copied_by(&mut self, button: &str) -> String {
        self.harness.get_by_label(button).click_accesskit();
        self.harness.step();
        let mut commands = self.harness.output().platform_output.commands.iter();
        commands
            .find_map(
                |command| if let egui::OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None },
            )
            .unwrap()
    }

    fn games_stored(&self) -> u32 {
        self.store.leagues(1).unwrap().first().map_or(0, |league| league.played)
    }
}

#[test]
fn every_game_has_a_view() {
    for &game in crate::games::ALL {
        let position = game.start(&Default::default()).unwrap();
        assert!(!super::views::for_game(game).material(&*position, crate::games::Side::First).is_empty());
    }
}

#[test]
fn each_empty_tab_says_what_to_do_and_then_draws_nothing() {
    let mut window = Window::open();
    for (tab, advice) in [
        ("Arena", "Nothing is on the board"),
        ("Rankings", "No rankings yet"),
        ("Bots", "Make my own copy"),
        ("Home", "No leagues yet"),
    ] {
        window.click(tab);
        window.see(advice);
        window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
    }
}

#[test]
fn the_theme_is_remembered() {
    let mut window = Window::open();
    window.click("Light theme");
    window.until("the preference", |window| window.store.preference("theme").unwrap().as_deref() == Some("light"));
}
