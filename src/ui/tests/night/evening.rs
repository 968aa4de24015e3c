//! A whole evening: the ladder, the lobby, the final on the projector, the prizes and the report.

use egui::Key;

use super::*;

#[test]
fn a_ladder_leads_to_a_final_that_phones_see_only_after_the_projector_and_then_to_the_prizes() {
    let mut window = Window::for_hosting();
    let prizes = vec!["The golden stone".into(), "A cake".into()];
    let (night, room) = window.host(NightRules { has_suspense: true, prizes, ..open_entries() });
    window.enter(&night, "Ada", NEAREST);
    window.enter(&night, "Bjørn", SCATTER);
    window.enter(&night, "Team Rocket", include_str!("../../../../bots/alkkagi/measured.js"));
    desk::night::join(&window.store, night.id, &night.code, "Di").unwrap();
    window.see("4 entrants, 3 ready");
    window.click("Ladder");
    window.until("three ratings", |window| window.harness.query_all_by_label_contains(" ± ").count() == 3);
    window.inspect("night ladder");
    window.click("Entrants");
    window.see_code("the shortest shot is best");
    window.inspect("night entrants");
    window.click("Projector");
    window.see("The ladder");
    assert!(window.shows(room.short_address()) && window.shows("Di") && !window.shows("Rankings"));
    window.inspect("lobby");
    window.click("Leave");

    window.click("Start the final");
    window.see("One entrant is not ready");
    window.click("Start it");
    window.see("Finished, 3 games");
    let league = window.only_night().league.unwrap();
    // The server refuses for a while one who asks as often as a waiting test.
    let games_on_phones = || {
        let page = get(&format!("{}api/games?of=league", room.address), None).ok()?;
        page["games"].as_array().map(Vec::len)
    };
    window.until("no game on the phones", |_| games_on_phones() == Some(0));

    window.click("Projector");
    window.see("Game 1 of 3");
    window.press(Key::Space);
    window.skip_game();
    window.see("Game 2 of 3");
    window.see("Board: ");
    window.until("the first game on the phones", |_| games_on_phones() == Some(1));
    assert!(window.shows(&format!("QR code for {}", room.join_link(&night.code))));
    window.inspect("projector with the address");
    window.press(Key::W);
    window.inspect("projector wall with the address");
    window.press(Key::J);
    window.see("Entries are closed");
    window.press(Key::J);
    window.see("Game 2 of 3");
    window.press(Key::Space);
    window.skip_game();
    window.see("Game 3 of 3");
    window.skip_game();
    window.see("The golden stone");
    window.inspect("projector prizes");
    window.until("every game on the phones", |_| games_on_phones() == Some(3));
    window.click("Leave");

    window.click("Prizes");
    let table = window.store.table(league).unwrap();
    let winner = &table.names[table.standings[0].seat];
    window.see(winner);
    window.inspect("night prizes");
    let report = window.home.path().join("report.html");
    window.ask(NightCommand::WriteReport(night.id, report.clone()).into());
    window.until("the report", |_| report.exists());
    assert!(std::fs::read_to_string(&report).unwrap().contains("The golden stone"));
}
