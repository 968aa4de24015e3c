use egui::Role;
use egui::accesskit::Toggled;

use super::*;
use crate::formats::league_file::PRESETS;
use crate::games;
use crate::players::Program;
use crate::players::oneshot::Standalone;
use crate::players::script::Script;
use crate::ui::Command;

/// The ways into Home's forms and the library's menu. A game is named by its title.
impl Window {
    pub(super) fn play_demo(&mut self, game: &str) {
        self.choose("Your game", game);
        self.click("Play a demo league");
    }

    /// "Play one game" starts it.
    pub(super) fn open_quick_match(&mut self, game: &str) {
        self.choose("Your game", game);
        self.click("Quick match…");
    }

    /// "Take your seat" starts it.
    pub(super) fn open_play_yourself(&mut self, game: &str) {
        self.choose("Your game", game);
        self.click("Play yourself…");
    }

    /// Of the league form.
    pub(super) fn unfold(&mut self, section: &str) {
        self.click(section);
    }

    /// On the Bots tab.
    pub(super) fn open_add_menu(&mut self) {
        self.click("Add…");
    }

    fn chosen_in(&self, list: &str) -> String {
        self.harness.get_by_role_and_label(Role::ComboBox, list).value().unwrap()
    }

    fn add_scripts(&self, game: &str, count: usize) {
        for number in 0..count {
            let program = Program::Script(Script::new(format!("// {number}")));
            self.store.add_bot(games::find(game).unwrap(), &format!("Entry {number:02}"), &program, None).unwrap();
        }
    }

    fn scroll_over(&mut self, label: &str) {
        self.see(label);
        let at = self.harness.query_all_by_label_contains(label).next().unwrap().rect().center();
        self.harness.event(egui::Event::PointerMoved(at));
        self.harness.event(egui::Event::MouseWheel {
            unit: egui::MouseWheelUnit::Point,
            delta: egui::vec2(0.0, -600.0),
            source: egui::MouseWheelSource::Wheel,
            phase: egui::TouchPhase::Move,
            modifiers: egui::Modifiers::NONE,
        });
        self.until("the scrolling", |window| !window.shows(label));
        self.harness.run_steps(8);
    }
}

#[test]
fn home_opens_on_a_board_and_remembers_the_users_game_for_its_forms_and_the_library() {
    let mut window = Window::open();
    window.see("Board: A has 9, B has 9");
    window.see("No leagues yet");
    window.inspect("home-first");
    window.choose("Your game", "Chess");
    window.until("the preference", |window| window.store.preference("game").unwrap().is_some());

    let mut window = window.close_and_open();
    window.see("Board: rnbqkbnr/pppppppp");
    for form in ["Quick match…", "Play yourself…", "New league…"] {
        window.click(form);
        assert_eq!(window.chosen_in("Game"), "Chess", "{form}");
        window.click("Cancel");
    }
    window.click("Bots");
    assert_eq!(window.chosen_in("Game"), "Chess");
}

#[test]
fn home_shows_leagues_with_their_leaders_and_the_latest_game_and_then_draws_nothing() {
    let mut window = Window::open();
    window.store_league("chess", 2, 2);
    let id = window.play_league("alkkagi", 4, 2);
    window.until_nothing_runs();
    let table = window.store.table(id).unwrap();
    window.see("Finished, 12 games");
    window.see(&format!("1. {} (", table.names[table.standings[0].seat]));
    window.see("Chess · Round robin · 2 players");
    window.inspect("home-leagues");
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());

    let long = window.store_league("alkkagi", 5, 20_000);
    window.ask(Command::Resume(long));
    window.see(" left");
    window.see("of 200,000 games");
    window.click("Pause");
    window.see("Paused at");
    window.inspect("home-running");
}

#[test]
fn the_forms_and_the_library_are_legible_in_each_game() {
    let mut window = Window::open();
    for game in games::ALL {
        window.choose("Your game", game.title());
        for (button, name) in [("Quick match…", "quick"), ("Play yourself…", "yourself"), ("New league…", "form")]
        {
            window.click(button);
            window.inspect(&format!("{name}-{}", game.id()));
            window.click("Cancel");
        }
        window.click("Bots");
        window.see("Make my own copy");
        window.inspect(&format!("bots-{}", game.id()));
        window.click("Home");
    }
    window.click("Bots");
    window.open_add_menu();
    window.inspect("bots-menu");
    window.click("Add an engine…");
    assert!(!window.shows("Paste a bot"));
    window.inspect("bots-engine");
}

#[test]
fn each_preset_is_described_and_no_control_leaves_its_column() {
    let mut window = Window::open();
    window.click("New league…");
    for preset in PRESETS {
        window.choose("Preset", preset.title());
        window.see(preset.description());
        window.click("Pick all");
        window.see("At most ");
        window.inspect(&format!("preset-{}", preset.name));
    }
    window.choose("Preset", "UCCI league");
    for (section, name) in [
        ("Who plays whom", "format"),
        ("Points and tie-breaks", "points"),
        ("How games begin", "openings"),
        ("Ending games early", "ending"),
        ("Limits for engines", "engines"),
        ("What bots may do", "sandbox"),
        ("Clocks, cores and chance", "clocks"),
    ] {
        window.unfold(section);
        window.inspect(&format!("section-{name}"));
        let borders = [SMALL.x / 3.0, SMALL.x * 2.0 / 3.0, SMALL.x - 12.0];
        for role in [Role::ComboBox, Role::CheckBox, Role::SpinButton] {
            for control in window.harness.query_all_by_role(role) {
                assert!(borders.iter().all(|&x| !control.rect().x_range().contains(x)), "{section}: {control:?}");
            }
        }
        window.unfold(section);
    }
}

#[test]
fn the_estimate_is_a_bound_until_the_players_have_played() {
    let mut window = Window::open();
    window.click("New league…");
    ["Rookie", "Scatter"].iter().for_each(|name| window.click(name));
    window.see("At most ");
    window.play_league("alkkagi", 2, 2);
    window.see("Judged by the earlier games");
}

#[test]
fn a_message_covers_no_control_on_any_tab() {
    let mut window = Window::open();
    window.click("New league…");
    window.choose("Preset", "UCCI league");
    window.ask(Command::Complain("something went wrong, and the reason is long. ".repeat(5)));
    for (tab, control) in [("Home", "Start the league"), ("Bots", "Copy bot guide"), ("Workbench", "Make my own copy")]
    {
        window.click(tab);
        window.see(control);
        window.inspect(&format!("message-{tab}"));
        let top = window.harness.get_by_label("Dismiss").rect().top();
        for button in window.harness.query_all_by_role(Role::Button) {
            let is_dismiss = button.accesskit_node().label().as_deref() == Some("Dismiss");
            assert!(is_dismiss || button.rect().bottom() <= top, "{tab}: {button:?}");
        }
    }
}

#[test]
fn progress_goes_when_the_outcome_comes() {
    let mut window = Window::open();
    window.ask(Command::ShowProgress(Some(("Drawing game.gif".into(), 85))));
    window.see("85%");
    window.ask(Command::Inform("Saved game.gif".into()));
    window.see("Saved game.gif");
    assert!(!window.shows("85"));
}

#[test]
fn lists_keep_up_while_a_write_waits() {
    let mut window = Window::open();
    window.see("No leagues yet");
    let (release, lock) = std::sync::mpsc::channel::<()>();
    window.harness.state().backend.queue(move |_| Ok(lock.recv().map(|()| Vec::new())?));
    window.store_league("alkkagi", 2, 2);
    window.add_scripts("alkkagi", 1);
    window.see("Stopped at 0 of 2 games");
    window.click("Bots");
    window.see("Entry 00");
    release.send(()).unwrap();
}

#[test]
fn a_running_league_is_never_beside_no_leagues_yet() {
    let mut window = Window::open();
    window.see("No leagues yet");
    let (release, busy) = std::sync::mpsc::channel::<()>();
    window.harness.state().backend.read(move |_| Ok(busy.recv().map(|()| Vec::new())?));
    let id = window.store_league("alkkagi", 2, 100_000);
    window.ask(Command::Resume(id));
    assert!(!window.shows("No leagues yet"));
    release.send(()).unwrap();
    window.see("Evening");
}

#[test]
fn a_new_form_and_another_game_begin_at_the_top() {
    let mut window = Window::open();
    for game in ["alkkagi", "chess"] {
        window.add_scripts(game, 60);
    }
    window.click("Bots");
    window.scroll_over("Entry 03");
    window.choose("Game", "Chess");
    window.see("Entry 03");

    window.click("Home");
    window.click("New league…");
    window.scroll_over("Entry 03");
    window.choose("Game", "Alkkagi");
    window.scroll_over("Entry 03");
    window.click("Cancel");
    window.click("New league…");
    window.see("Entry 03");
}

#[test]
fn a_program_that_cannot_play_the_game_is_not_picked() {
    let mut window = Window::open();
    let oneshot =
        Program::Oneshot(Standalone { command: vec!["misfit".into()], digest: "1".into(), ..Standalone::default() });
    window.store.add_bot(games::find("alkkagi").unwrap(), "Misfit", &oneshot, None).unwrap();
    window.click("Bots");
    window.see("Misfit");
    window.click("Home");
    window.click("New league…");
    window.click("Pick all");
    window.see("not ready");
    let tick = |name| window.harness.get_by_role_and_label(Role::CheckBox, name).accesskit_node().toggled();
    assert_eq!([tick("Misfit"), tick("Rookie")], [Some(Toggled::False), Some(Toggled::True)]);
}
