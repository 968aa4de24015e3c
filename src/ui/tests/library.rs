use super::*;
use crate::desk;

const BOT: &str =
    "export function decide({ state }) {\n  return { stoneId: state.myStones[0].id, angle: 0, power: 0 };\n}\n";

#[test]
fn a_pasted_chat_answer_becomes_a_checked_bot_and_an_edit_a_new_version() {
    let mut window = Window::open();
    window.click("Bots");
    window.harness.event(egui::Event::Paste(format!("Here you are:\r\n```js\r\n{BOT}```\r\nEnjoy!")));
    window.click("Save");
    window.see("legal turns as B");
    let bot = window.store.find_bot(None, "Pasted bot").unwrap();
    assert_eq!(&*window.store.entrant(bot.id).unwrap().program.script().unwrap().source, BOT);

    window.harness.get_by_label("Source").focus();
    window.harness.run_steps(2);
    window.harness.get_by_label("Source").type_text("fetch(1);");
    window.see("not saved");
    window.click("Save");
    window.see("`fetch` is banned");
    assert_eq!(window.store.versions(bot.id).unwrap().len(), 2);
}

#[test]
fn a_dropped_file_joins_the_library_and_can_be_removed() {
    let mut window = Window::open();
    window.drop_file("Blåbær.js", BOT);
    window.see("legal turns as B");
    assert!(window.store.find_bot(None, "Blåbær").is_ok());
    window.click("Remove…");
    window.click("Remove");
    window.until("the removal", |window| window.store.find_bot(None, "Blåbær").is_err());
}

#[test]
fn the_bot_guide_goes_to_the_clipboard() {
    let mut window = Window::open();
    window.click("Bots");
    assert!(window.copied_by("Copy bot guide").contains("stoneId"));
}

#[test]
fn a_bot_can_be_renamed_but_not_to_a_name_that_is_taken() {
    let mut window = Window::open();
    window.drop_file("Rook.js", include_str!("../../../bots/alkkagi/nearest.js"));
    window.type_into("Its name", "ie");
    window.click("Rename");
    window.see("called \"Rookie\" already");
    window.type_into("Its name", " II");
    window.click("Rename");
    window.until("the new name", |window| window.store.find_bot(None, "Rookie II").is_ok());
}

#[test]
fn a_versions_record_counts_both_sides_of_every_league() {
    let mut window = Window::open();
    let leagues = [2, 3].map(|players| window.play_league("alkkagi", players, 2));
    desk::overrule(&window.store, leagues[0].game(1), Some(crate::games::GameResult::First), "A test").unwrap();
    desk::overrule(&window.store, leagues[0].game(2), Some(crate::games::GameResult::Second), "A test").unwrap();
    let [small, large] = leagues.map(|id| window.store.table(id).unwrap());
    for (seat, name) in small.names.iter().enumerate() {
        let bot = window.store.bots().unwrap().into_iter().find(|bot| bot.name == *name).unwrap();
        let record = window.store.versions(bot.id).unwrap()[0].record;
        assert_eq!((record, record.played()), (small.results.total(seat) + large.results.total(seat), 6));
        assert_ne!(record.wins, record.losses);
    }
}
