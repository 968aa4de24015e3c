use super::*;
use crate::desk;

const SMALL_LEAGUE: &str = "name = 'Small'\ngame = 'alkkagi'\ngames_per_pair = 400\n\
    [[players]]\nbot = 'Nearest'\n[[players]]\nbot = 'Measured'\n";

#[test]
fn one_click_plays_a_demo_league_that_can_be_watched_paused_stopped_and_resumed() {
    let mut window = Window::open();
    window.click("Play a demo league");
    window.see("Live: game");
    window.see("° × ");
    window.see("1.  ");
    window.click("Pause");
    window.see("Paused at");
    window.click("Stop");
    window.see("Stopped at");
    window.click("Resume");
    window.click("Home");
    window.see("Finished, 280 games");
    assert_eq!(window.games_stored(), 280);
    window.click("Rankings");
    window.see("Games of Oracle");
}

#[test]
fn the_form_starts_a_league_of_the_picked_players() {
    let mut window = Window::open();
    window.click("New league…");
    window.see("Pick two players or more");
    for name in ["Rookie", "Scatter", "Nearest"] {
        window.click(name);
    }
    window.see("3 players, 30 games");
    window.click("Start the league");
    window.see("Finished, 30 games");
    let table = window.store.table(window.store.find_league("My league").unwrap().id).unwrap();
    assert_eq!(table.names, ["Rookie", "Scatter", "Nearest"]);
}

#[test]
fn a_cell_leads_to_its_games_and_a_game_to_its_replay() {
    let mut window = Window::open();
    window.drop_file("small.toml", SMALL_LEAGUE);
    window.see("Finished, 400 games");
    window.click("Rankings");
    for page in ["Progress", "Crosstable"] {
        window.click(page);
    }
    window.see("Nearest against Measured: won");
    window.click("Table");
    window.click("Losses of Nearest");
    window.see("Nearest: losses");
    let losses = window.store.table(window.store.find_league("Small").unwrap().id).unwrap().results.total(0).losses;
    window.see(&format!("{losses} games"));
    window.click("no stones left, ");
    window.see("Replay: game");
    window.click("Go to the start");
    window.see("Board: A has 9, B has 9");
    assert!(!window.shows("Measured wins"));
    window.click("Next turn");
    window.click("Log");
    window.see("Turn 1: ");
    window.harness.key_press(egui::Key::End);
    window.see("Measured wins");
    window.see("Both ran under QuickJS.");
}

#[test]
fn deleting_a_league_asks_first() {
    let mut window = Window::open();
    window.open_quick_match("Alkkagi");
    window.click("Play one game");
    window.see("Finished, 1 game");
    window.until_nothing_runs();
    window.click("Rankings");
    window.click("Delete…");
    window.click("Cancel");
    assert_eq!(window.games_stored(), 1);
    window.click("Delete…");
    window.click("Delete");
    window.see("No rankings yet");
}

#[test]
fn a_wrong_league_file_is_refused_with_its_line() {
    let mut window = Window::open();
    window.drop_file("wrong.toml", &SMALL_LEAGUE.replace("games_per_pair", "games_per_par"));
    window.see("line 3: there is no key \"games_per_par\"; did you mean \"games_per_pair\"?");
    assert_eq!(window.store.leagues(1).unwrap(), []);
}

#[test]
fn the_checkers_preset_fills_in_the_form_and_says_what_the_sandbox_does() {
    let mut window = Window::open();
    window.click("New league…");
    window.choose("Preset", "Checkers competition");
    window.unfold("How games begin");
    window.unfold("What bots may do");
    window.see("Shuffle the 156 openings");
    window.see(&crate::league::Protection::here().sentence());
    window.click("Keep the programs in the sandbox");
    window.see("The programs can do all that you can");
    window.choose("Openings", "Cross board");
    window.see("Shuffle the 144 openings");
}

#[test]
fn a_dropped_folder_of_entries_leads_to_their_league() {
    let mut window = Window::open();
    let folder = tempfile::tempdir().unwrap();
    let starter = include_str!("../../../bots/checkers/starters/starter.c");
    for (name, source) in [("ada.c", starter), ("bo.c", starter), ("cy.c", "int main( {")] {
        std::fs::write(folder.path().join(name), source).unwrap();
    }
    window.drop_path(folder.path().into());
    window.see("2 of 3 are ready");
    window.see("It does not compile");
    window.until("the button", |window| {
        !window.harness.get_by_label("Set up their league…").accesskit_node().is_disabled()
    });
    window.click("Set up their league…");
    window.see("2 players, 6 games");
    window.click("Start the league");
    window.see("Finished, 6 games");
}

#[test]
fn the_crosstable_and_the_kept_ratings_follow_a_ruling_and_a_withdrawal() {
    let mut window = Window::open();
    let id = window.play_league("alkkagi", 3, 4);
    window.click("Rankings");
    window.click("Crosstable");
    let check = |window: &mut Window, seats: &[usize]| {
        let table = window.store.table(id).unwrap();
        assert_eq!(window.store.ratings(id).unwrap(), crate::competition::ratings(&table.results));
        for (a, b) in seats.iter().flat_map(|&a| seats.iter().map(move |&b| (a, b))).filter(|(a, b)| a != b) {
            let tally = table.results.between(a, b);
            let [a, b] = [&table.names[a], &table.names[b]];
            window.see(&format!("{a} against {b}: won {}, drew {}, lost {}", tally.wins, tally.draws, tally.losses));
        }
        table.names
    };
    let before = window.store.ratings(id).unwrap();
    check(&mut window, &[0, 1, 2]);
    desk::overrule(&window.store, id.game(1), Some(crate::games::GameResult::First), "The other left").unwrap();
    let names = check(&mut window, &[0, 1, 2]);
    assert_ne!(window.store.ratings(id).unwrap(), before);
    desk::withdraw(&window.store, id, &names[2]).unwrap();
    check(&mut window, &[0, 1]);
    window.until("the annulled games' going", |window| !window.shows(&format!("against {}", names[2])));
    window.click("Table");
    window.click(&format!("Games of {}", names[0]));
    window.until("its games, with the annulled ones", |window| window.harness.query_by_label("8 games").is_some());
}
