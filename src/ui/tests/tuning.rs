use eframe::egui;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::desk::following;
use crate::games;
use crate::players::Program;
use crate::players::script::Script;
use crate::store::BotId;
use crate::ui::Command;

const EXAMPLE: &str = include_str!("../../../examples/tunable.js");

impl Window {
    /// The bot "Mine", which follows `mine.js`.
    fn add_tunable(&self, game: &str, source: &str) -> BotId {
        let path = self.home.path().join("mine.js");
        std::fs::write(&path, source).unwrap();
        let program = Program::Script(Script::new(source));
        following::add(&self.store, games::find(game).unwrap(), "Mine", &program, Some(&path)).unwrap().bot
    }

    fn tunable_file(&self) -> String {
        std::fs::read_to_string(self.home.path().join("mine.js")).unwrap()
    }

    fn set_tune_steps(&mut self, steps: &str) {
        self.type_into("Steps of the tune", steps);
        self.harness.key_press(egui::Key::Enter);
        self.harness.run_steps(2);
    }

    fn nudge_slider(&mut self, name: &str, times: usize) {
        let label = format!("Slider for {name}");
        self.see(&label);
        self.harness.get_by_label(&label).focus();
        self.harness.run_steps(2);
        for _ in 0..times {
            self.harness.key_press(egui::Key::ArrowRight);
            self.harness.step();
            assert!(self.shows("Plays ") || self.shows("Would play ") || self.shows("Thinking…"), "{}", self.texts());
        }
    }
}

#[test]
fn a_slider_in_what_if_changes_the_move_and_can_be_reset_or_saved() {
    let source = "export const parameters = { file: { value: 0, min: 0, max: 7, step: 1 } };
        export function decide() { const file = 'abcdefgh'[parameters.file.value]; return { move: `${file}2${file}3` }; }";
    let mut window = Window::open();
    let bot = window.add_tunable("chess", source);
    window.open_play_yourself("Chess");
    window.click("Take your seat");
    window.see("Your move");
    window.click("What if");
    window.choose("Player to ask", "Mine");
    window.see("Plays a3");
    window.nudge_slider("file", 4);
    assert!(window.shows("Plays "), "the last answer stays until the next one comes");
    window.see("Plays e3");
    window.click("Reset");
    window.see("Plays a3");

    window.nudge_slider("file", 2);
    window.see("Plays c3");
    assert_eq!(window.store.bot(bot).unwrap().version, 1);
    window.click("Save as a new version");
    window.see("Saved Mine v2");
    window.see("Version 2 ·");
    assert!(window.shows("Plays c3"));
    assert_eq!(window.tunable_file(), source.replace("value: 0", "value: 2"));
    assert!(window.store.versions(bot).unwrap()[0].note.contains("file 2"));
}

#[test]
fn a_tune_in_the_workbench_is_stopped_goes_on_and_saves_a_version() {
    let mut window = Window::open();
    let bot = window.add_tunable("alkkagi", EXAMPLE);
    window.harness.state().backend.command_sender.send(Command::Work(bot, None));
    window.click("Tune");
    window.click("Tune edge");
    window.set_tune_steps("1000000");
    window.click("Start a tune");
    let steps_made = |window: &Window| {
        let tune = window.store.tunes_of(bot, 1).unwrap().pop();
        tune.map_or(0, |tune| window.store.last_step(&tune).unwrap().number)
    };
    window.until("a step", |window| steps_made(window) > 0);
    window.click("Stop the tune");
    window.see("Unfinished");
    let before = steps_made(&window);
    window.click("Go on");
    window.until("another step", |window| steps_made(window) > before);
    window.click("Stop the tune");
    window.see("Unfinished");
    assert_eq!(window.store.tunes_of(bot, 9).unwrap().len(), 1);

    window.set_tune_steps("10");
    window.click("Start anew");
    window.see("They are saved as v2");
    window.see("Path of each parameter");
    let tune = &window.store.tunes_of(bot, 1).unwrap()[0];
    assert_eq!(Vec::from_iter(tune.spsa.parameters.iter().map(|parameter| &parameter.name)), ["power", "aim"]);
    assert_eq!(steps_made(&window), 10);
    let file = window.tunable_file();
    assert!(!file.contains("value: 0.6,") && file.contains("edge: { value: 0,"), "{file}");
    assert!(window.store.versions(bot).unwrap()[0].note.starts_with("Tuned from v1"));
}
