use egui::{Event, Key, Modifiers};

use super::*;

const BOT: &str = "export const decide = ({ state }) => ({ stoneId: state.myStones[0].id, angle: 0, power: 0 });\n";

fn ctrl_s() -> Event {
    Event::Key { key: Key::S, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::COMMAND }
}

impl Window {
    /// With the bot "Mine" in the editor, and the cursor at its end.
    fn editing() -> Window {
        let mut window = Window::open();
        window.drop_file("Mine.js", BOT);
        window.see("legal turns as B");
        window.type_into("Source", "");
        window
    }

    fn in_one_frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    fn saved_source(&self, name: &str) -> Option<String> {
        let bot = self.store.find_bot(None, name).ok()?;
        Some(self.store.entrant(bot.id).unwrap().program.script().unwrap().source.to_string())
    }

    #[track_caller]
    fn see_source(&mut self, ending: &str) {
        self.until(ending, |window| {
            window
                .harness
                .query_by_label("Source")
                .and_then(|editor| editor.value())
                .is_some_and(|text| text.ends_with(ending))
        });
    }

    fn kept_drafts(&self) -> Vec<String> {
        self.store.preferences_beginning("draft-").unwrap().into_iter().map(|(_, json)| json).collect()
    }

    pub(super) fn close_and_open(self) -> Window {
        let Window { harness, home, .. } = self;
        drop(harness);
        Window::open_in(home)
    }
}

#[test]
fn every_unsaved_bot_is_there_after_the_window_has_closed() {
    let mut window = Window::editing();
    window.type_into("Source", "// edited");
    for note in ["// first", "// second"] {
        window.click("New bot");
        window.type_into("Source", note);
    }
    window.click("Home");
    let mut window = window.close_and_open();
    window.click("Bots");
    window.see_source("// second");
    window.click("My bot not saved");
    window.see_source("// first");
    window.click("Discard");
    window.click("Mine not saved");
    window.see_source("// edited");
    assert_eq!(window.saved_source("Mine").unwrap(), BOT);
    window.click("Revert");
    let window = window.close_and_open();
    assert!(matches!(&window.kept_drafts()[..], [only] if only.contains("// second")));
}

#[test]
fn a_draft_reaches_the_store_while_the_window_is_open_and_outlives_its_bot() {
    let mut window = Window::editing();
    window.type_into("Source", "// edited");
    window.until("the draft", |window| window.kept_drafts().iter().any(|json| json.contains("// edited")));
    window.store.remove_bot(window.store.find_bot(None, "Mine").unwrap().id).unwrap();
    let mut window = window.close_and_open();
    window.click("Bots");
    window.see_source("// edited");
    window.click("Save");
    window.until("the bot", |window| window.saved_source("Mine").is_some_and(|source| source.ends_with("// edited")));
    window.until("the draft's going", |window| window.kept_drafts().is_empty());
}

#[test]
fn a_save_takes_the_keys_before_it_in_one_frame_and_leaves_those_after_it_in_the_draft() {
    let mut window = Window::editing();
    window.in_one_frame([Event::Text("// before".into()), ctrl_s(), Event::Text(" after".into())]);
    window.see("v2");
    assert_eq!(window.saved_source("Mine").unwrap(), format!("{BOT}// before"));
    window.until("the check", |window| !window.shows("Playing trial games"));
    window.see_source("// before after");
    assert!(window.shows("not saved"));
}

#[test]
fn a_click_acts_on_the_text_that_was_typed_in_the_same_frame() {
    let mut window = Window::editing();
    window.type_into("Its name", "");
    let at = window.harness.get_by_label("Rename").rect().center();
    window.in_one_frame([
        Event::Text("r".into()),
        Event::PointerMoved(at),
        left_button(at, true),
        left_button(at, false),
    ]);
    window.until("the new name", |window| window.saved_source("Miner").is_some());
}

#[test]
fn a_draft_follows_its_bot_to_a_new_name() {
    let mut window = Window::editing();
    window.type_into("Source", "// edited");
    window.type_into("Its name", "r");
    window.click("Rename");
    window.see("Miner not saved");
    window.click("Save");
    window.see("v2");
    assert!(window.saved_source("Miner").unwrap().ends_with("// edited") && window.saved_source("Mine").is_none());
}
