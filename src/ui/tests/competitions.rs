use super::*;
use crate::desk;

fn with_form() -> Window {
    let mut window = Window::open();
    window.click("New league…");
    window.see("Rookie");
    window
}

#[test]
fn three_divisions_of_house_bots_play_a_season_and_begin_the_next() {
    let mut window = with_form();
    window.unfold("Who plays whom");
    window.click("in divisions");
    for name in ["Rookie", "Scatter", "Nearest", "Measured", "Cutter", "Scout"] {
        window.click(name);
    }
    window.click("Start the league");
    window.see("Division 3");
    window.see("A tie for promotion or relegation gets a play-off");
    window.see("goes up");
    window.click("Begin the next season");
    window.see("came down");
    let season = desk::season(&window.store, window.store.find_club("My league").unwrap(), None).unwrap();
    assert_eq!((season.index, season.course.ladder.iter().map(Vec::len).collect::<Vec<_>>()), (1, vec![2, 2, 2]));
}

#[test]
fn a_knockout_shows_its_bracket_and_ratings() {
    let mut window = with_form();
    window.unfold("Who plays whom");
    window.choose("Format", "Knockout");
    ["Rookie", "Scatter", "Measured"].iter().for_each(|name| window.click(name));
    window.click("Start the league");
    window.see("Finished, ");
    window.click("Rankings");
    window.see("Semi-finals");
    window.see("  bye");
    window.click("Ratings");
    window.see("% likely");
}

#[test]
fn a_finished_league_takes_a_late_entry_and_a_withdrawal() {
    let mut window = with_form();
    ["Rookie", "Scatter"].iter().for_each(|name| window.click(name));
    window.click("Start the league");
    window.see("Finished, 10 games");
    window.click("Rankings");
    window.click("Players");
    window.choose("Add a late entry", "Nearest v1");
    window.see("Finished, 30 games");
    window.click("Withdraw Rookie");
    window.click("Withdraw");
    window.click("Table");
    window.see("withdrawn");
}

#[test]
fn one_button_says_whether_a_new_version_is_better() {
    let mut window = Window::open();
    for (version, source) in [
        ("v1", include_str!("../../../bots/alkkagi/rookie.js")),
        ("v2", include_str!("../../../bots/alkkagi/measured.js")),
    ] {
        window.drop_file("mine.js", source);
        window.until(version, |window| {
            window.store.find_bot(None, "mine").is_ok_and(|bot| format!("v{}", bot.version) == version)
        });
    }
    window.click("Is my new version better?");
    window.see("mine v2 is stronger than mine v1");
}
