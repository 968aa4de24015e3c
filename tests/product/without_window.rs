//! The build for servers and clusters.

use crate::scratch::*;

#[test]
fn it_says_that_it_has_no_window_and_still_draws_pieces_in_a_web_page() {
    let scratch = Scratch::new();
    assert_mentions(&scratch.exits(1, &[]).stderr, "built without the window");
    scratch.write("league.toml", format!("game = 'chess'\nmax_turns = 2\n{}", players(&["Pawn", "Knight"])));
    scratch.run_league();
    assert_mentions(&scratch.exits(0, &["export", "league", "--format", "html"]).stdout, "data:image/svg+xml");
}
