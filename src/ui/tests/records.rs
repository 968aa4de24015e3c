use super::*;

#[test]
fn a_dropped_record_shows_its_cycle_in_wxf_and_can_be_overruled() {
    let mut window = Window::open();
    let moves = "a1b1 b6a6 b1a1 a6b6 ".repeat(3);
    window.drop_file(
        "chase.pgn",
        &format!("[Red \"Ada\"]\n[Black \"Bo\"]\n[FEN \"3k5/9/9/1c7/9/9/9/9/R8/4K4 w\"]\n1. {moves} 0-1"),
    );
    window.see("Replay: game");
    window.click("Go to the start");
    window.click("WXF");
    window.click("R9.8");
    window.see("The chariot on b1 attacks the cannon on b6, which is unprotected.");

    window.click("Overrule this game…");
    window.click("Ada wins");
    window.type_into("The arbiter's note", "a misprint");
    window.click("Rule so");
    window.until("the table", |window| {
        window.store.table(window.store.find_league("chase").unwrap().id).unwrap().lines()[0].name == "Ada"
    });
    window.see("by the arbiter's ruling: a misprint");
    window.see("First ruled 0–1");
}

#[test]
fn the_browser_narrows_by_player_and_result_and_a_skipped_game_is_named() {
    let mut window = Window::open();
    let game =
        |white: &str, black: &str, rest: &str| format!("[White \"{white}\"]\n[Black \"{black}\"]\n1. e4 {rest}\n");
    window.drop_file(
        "club.pgn",
        &[game("Ada", "Bo", "1-0"), game("Bo", "Cy", "1-0"), game("Cy", "Ada", "1-0"), game("X", "Y", "e4 *")].concat(),
    );
    window.see("club.pgn, line 12: move 1: e4 is illegal");
    window.click("Ratings and more…");
    window.click("Browse…");
    window.see("3 games");
    window.type_into("Player", "bo");
    window.see("2 games");
    window.choose("Result", "Lost");
    window.see("1 game");
    window.click("Ada  1–0  Bo");
    window.see("Replay: game 1");
}
