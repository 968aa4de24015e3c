use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use eframe::egui::{Event, Key, Modifiers, Role};

use super::*;
use crate::desk::export;
use crate::formats::archive::tests::zip_of;
use crate::ui::Command;
use crate::ui::collections::{CollectionsCommand, Source};
use crate::ui::command::Change;

/// White, Black, the event, the date and the moves. The second and the fourth reach one position by two ways.
const GAMES: [[&str; 5]; 4] = [
    ["Ada", "Bo", "Spring Open", "2005.04.01", "1. e4 c5 2. Nf3 d6 1-0"],
    ["Bo", "Adam", "Spring Open", "2005.04.02", "1. d4 d5 2. c4 e6 3. Nc3 Nf6 0-1"],
    ["Cy", "Ada", "Autumn Cup", "2006.10.07", "1. e4 c5 2. c3 d5 0-1"],
    ["Adam", "Cy", "Autumn Cup", "2006.10.08", "1. Nf3 Nf6 2. Ng1 Ng8 3. c4 e6 4. d4 d5 5. Nc3 Be7 1/2-1/2"],
];

fn pgn([white, black, event, date, moves]: [&str; 5]) -> String {
    format!("[Event \"{event}\"]\n[Date \"{date}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\n{moves}\n\n")
}

impl Window {
    fn with_collection() -> Window {
        let mut window = Window::open();
        window.drop_file("Club.pgn", &GAMES.map(pgn).concat());
        window.see_found(&[1, 2, 3, 4]);
        window
    }

    /// With a file for each game.
    fn folder_of_games(&self, name: &str) -> PathBuf {
        let folder = self.home.path().join(name);
        std::fs::create_dir(&folder).unwrap();
        for (number, game) in (1..).zip(GAMES) {
            std::fs::write(folder.join(format!("{number}.pgn")), pgn(game)).unwrap();
        }
        folder
    }

    /// In place of the field's text.
    fn fill_in(&mut self, field: &str, text: &str) {
        self.until(field, |window| window.harness.query_by_role_and_label(Role::TextInput, field).is_some());
        self.harness.get_by_role_and_label(Role::TextInput, field).focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.run_steps(2);
        self.harness.event(Event::Text(text.into()));
        self.harness.run_steps(3);
    }

    /// Waits until the list has the games of these numbers and no others.
    #[track_caller]
    fn see_found(&mut self, numbers: &[u32]) {
        self.until(&format!("the games {numbers:?}"), |window| {
            let labels = window.harness.query_all_by_role(Role::Button).filter_map(|row| row.accesskit_node().label());
            let listed: Vec<u32> = labels.filter_map(|label| label.split_once(". ")?.0.parse().ok()).collect();
            listed == numbers && !window.shows("Searching…")
        });
    }

    pub(super) fn confirm_import(&mut self) {
        self.see("go into one collection");
        self.click("Import");
    }

    fn clear_search(&mut self) {
        self.click("Clear the search");
        self.see_found(&[1, 2, 3, 4]);
    }

    #[track_caller]
    fn see_collections(&mut self, wanted: &[(&str, u32)]) {
        self.until(&format!("the collections {wanted:?}"), |window| {
            let stored = window.store.collections(9).unwrap();
            stored.iter().map(|row| (row.settings.name.as_str(), row.played)).eq(wanted.iter().copied())
        });
    }

    #[track_caller]
    fn see_board_after(&mut self, game: u32, turns: usize) {
        self.until(&format!("game {game} after {turns} turns"), |window| {
            let moment = window.harness.state().arena.moment();
            moment.is_some_and(|at| at.replay.id.number() == game && at.reached() == turns && at.is_resting)
        });
    }
}

#[test]
fn a_dropped_folder_becomes_one_collection_with_one_table_apart_from_the_leagues() {
    let mut window = Window::open();
    window.click("Collections");
    window.see("No collections yet");
    window.inspect("collections-empty");
    window.drop_path(window.folder_of_games("Club games"));
    window.see("The games of Club games go into one collection.");
    window.inspect("collections-import");
    window.confirm_import();
    window.see_collections(&[("Club games", 4)]);
    window.see("Chess · 4 games · 4 players");
    window.see("1. Ada 1–0 Bo\nSpring Open\n2005-04-01\nB50 Sicilian Defense");
    window.click("Table");
    window.click("Wins of Ada");
    window.see_found(&[1, 3]);
    window.click("Crosstable");
    window.click("Cy against Adam");
    window.see_found(&[4]);

    window.click("Home");
    window.see("No leagues yet");
    window.click("Club games Chess · 4 games");
    window.see_found(&[1, 2, 3, 4]);
    window.until("an idle window", |window| !window.harness.ctx.has_requested_repaint());
}

#[test]
fn several_files_get_the_typed_name_and_an_archive_and_a_paste_are_added() {
    let mut window = Window::open();
    let folder = window.folder_of_games("Club");
    let game = crate::games::ALL[0];
    window.ask(Command::OpenFiles(game, vec![folder.join("1.pgn"), folder.join("2.pgn")]));
    window.see("The games of 2 files");
    window.fill_in("Name", "Our games");
    window.harness.key_press(Key::Enter);
    window.see_collections(&[("Our games", 2)]);

    let archive = window.home.path().join("more.zip");
    std::fs::write(&archive, zip_of(&[("a.pgn", &pgn(GAMES[1])), ("deep/b.pgn", &pgn(GAMES[2]))])).unwrap();
    window.drop_path(archive);
    window.choose("Put them into", "Our games (2 games)");
    window.confirm_import();
    window.see("1 there already");
    window.see_found(&[1, 2, 3]);

    window.harness.event(Event::Paste(pgn(GAMES[3])));
    window.see("The games of the pasted text");
    window.confirm_import();
    window.see_collections(&[("Our games", 4)]);
}

#[test]
fn many_skipped_games_are_listed_with_file_line_and_cause_and_the_rest_come_in() {
    let mut window = Window::open();
    let folder = window.folder_of_games("Club");
    for number in 1..=4 {
        std::fs::write(folder.join(format!("bad-{number}.pgn")), pgn(["X", "Y", "?", "?", "1. e4 e4 *"])).unwrap();
    }
    window.drop_path(folder);
    window.confirm_import();
    window.see("4 new games in \"Club\", 4 skipped");
    window.see("bad-3.pgn, line 6");
    window.see("Move 1: e4 is illegal");
    window.inspect("collections-skipped");
    assert_eq!(window.copied_by("Copy the list").lines().count(), 4);
    window.click("Close");
    window.see_found(&[1, 2, 3, 4]);
}

#[test]
fn frames_go_on_while_an_import_waits_and_it_can_be_stopped() {
    let mut window = Window::open();
    let source = Source::Files(vec![window.folder_of_games("Club")]);
    let other = Store::open(window.home.path()).unwrap();
    let while_locked = || {
        window.ask(CollectionsCommand::Import(source, "Club".into()).into());
        window.see("Importing Club");
        window.inspect("collections-importing");
        let stop = window.harness.state_mut().notices.offer_to_stop_importing();
        assert_eq!(Arc::strong_count(&stop), 2, "the import holds the same flag");
        window.click("Stop importing");
        assert!(stop.load(Ordering::Relaxed));
        crate::store::Result::Ok(())
    };
    other.transaction(while_locked).unwrap();
    window.see("Read Club: ");
}

#[test]
fn each_field_narrows_the_list_and_a_bad_one_says_why() {
    let mut window = Window::with_collection();
    for (field, text, numbers) in [
        ("Player", "\"ada\"", &[1, 3][..]),
        ("Opponent", "cy", &[3, 4]),
        ("Event", "spring", &[1, 2]),
        ("Date", "2005-04-02..2006-10-07", &[2, 3]),
        ("Opening", "sicilian", &[1, 3]),
        ("Position", "1. e4 c5 2. c3", &[3]),
    ] {
        window.fill_in(field, text);
        window.see_found(numbers);
        window.clear_search();
    }
    window.choose("Result", "Black won");
    window.see_found(&[2, 3]);
    window.fill_in("Player", "cy");
    window.choose("Result", "Player lost");
    window.see_found(&[3]);
    window.choose("Playing as", "Black");
    window.see("No game fits");
    window.clear_search();
    window.fill_in("Date", "last spring");
    window.see("This search cannot be made");
    window.inspect("collections-bad-date");
    window.clear_search();
    window.fill_in("Position", "1. e5");
    window.see("This position cannot be read");
}

#[test]
fn a_game_found_by_position_opens_there_and_next_follows_the_list() {
    let mut window = Window::with_collection();
    window.see("Board: ");
    window.carry("d2", "d4");
    window.see_found(&[2]);
    window.click("Take back");
    window.see_found(&[1, 2, 3, 4]);
    window.harness.event(Event::Paste("rnbqkbnr/ppp2ppp/4p3/3p4/2PP4/2N5/PP2PPPP/R1BQKBNR b KQkq - 1 3\n".into()));
    window.see_found(&[2, 4]);
    window.click("2. Bo 0–1 Adam");
    window.see_board_after(2, 5);
    window.see("1 of 2");
    window.click("Next game");
    window.see_board_after(4, 9);
    window.click("Go to the end");
    window.click("Your search in Club");
    window.see_found(&[2, 4]);
    window.click("From the Arena");
    window.see_found(&[4]);
    window.fill_in("Position", "1. e4 c5");
    window.see_found(&[1, 3]);
    window.inspect("collections-position");
}

#[test]
fn a_long_list_comes_in_pages() {
    let mut window = Window::open();
    let game = |number: u32| pgn([&format!("Player {number}"), "Bo", "Open", "2005.01.01", "1. e4 1-0"]);
    window.drop_file("many.pgn", &(1..=230).map(game).collect::<String>());
    window.see("Games 1 to 100 of 230");
    window.click("Next page");
    window.see("101. Player 101 1–0 Bo");
    window.click("Last page");
    window.see("Games 201 to 230 of 230");
    window.inspect("collections-pages");
    window.fill_in("Player", "player 11");
    window.see("11 games");
    window.see("11. Player 11 1–0 Bo");
}

#[test]
fn an_opening_shows_how_each_side_scored_and_leads_to_its_games() {
    let mut window = Window::with_collection();
    window.click("Openings");
    window.see("Sicilian Defense: 2 games\nWhite won 1, drawn 0, Black won 1");
    window.fill_in("Player", "\"Ada\"");
    window.see("Sicilian Defense: 2 games\nWon 2, drawn 0, Lost 0");
    window.click("Each variation");
    window.click("B22 Sicilian Defense: Alapin");
    window.see_found(&[3]);
}

#[test]
fn a_played_league_names_its_openings_and_can_be_searched() {
    use crate::desk::reviews::tests::{league_of, sheet};
    use crate::games::{GameResult, Reason};

    let mut window = Window::open();
    let sheets = ["e4 c5", "e4 e6", "e4 c5"].map(|moves| sheet("chess", None, moves));
    league_of(&window.store, &sheets.each_ref().map(|sheet| (sheet, GameResult::First, Reason::Adjudication)));
    window.click("Rankings");
    window.see("C00 French Defense");
    window.click("Openings");
    window.click("Sicilian Defense: 2 games");
    window.see("Clear the search");
    window.see_found(&[1, 3]);
    assert!(!window.shows("Remove…"));
}

#[test]
fn a_collection_is_renamed_and_removed_only_after_a_yes() {
    let mut window = Window::with_collection();
    window.click("Rename…");
    window.fill_in("Name", "Old games");
    window.inspect("collections-rename");
    window.click("Rename");
    window.see_collections(&[("Old games", 4)]);
    window.click("Remove…");
    window.see("and its 4 games");
    window.click("Cancel");
    window.see_collections(&[("Old games", 4)]);
    window.click("Remove…");
    window.click("Remove");
    window.see("No collections yet");
    window.see_collections(&[]);
}

#[test]
fn a_collection_is_exported_in_each_format_of_its_game() {
    let mut window = Window::open();
    window.drop_file("two.pgn", "[Red \"Ada\"]\n1. h2e2 h9g7 1-0\n\n[Red \"Bo\"]\n1. g3g4 g6g5 0-1\n");
    window.click("Export…");
    window.see("Games as XQF");
    window.inspect("collections-export");
    let league = window.store.collections(1).unwrap().remove(0);
    let choice = export::choices(league.settings.game).into_iter().find(|choice| choice.title.contains("GBK")).unwrap();
    window.see(&format!("Games as {}", choice.title));
    let file = window.home.path().join("out.pgn");
    window.ask(Command::Compete(Change::Write(league.id, file.clone(), Some(choice.export))));
    window.see("Wrote ");
    assert!(encoding_rs::GBK.decode(&std::fs::read(file).unwrap()).0.contains("炮二平五"));
}
