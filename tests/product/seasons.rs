//! A club through two seasons.

use serde_json::{Value, json};

use crate::scratch::*;

fn names(season: &Value) -> Vec<Value> {
    list(&season["divisions"]).iter().map(|division| column(&division["players"], "name")).collect()
}

#[test]
fn a_club_promotes_tests_its_newcomers_and_resumes_after_kill_9() {
    let scratch = Scratch::new();
    scratch.write("faulty.js", bot("throw new Error('bug')"));
    scratch.write("idle.js", bot(""));
    scratch.write_league(
        "name = 'Club'\ndivisions = 2\ngames_per_pair = 20",
        &["Rookie", "idle.js", "Scatter", "Measured"],
    );
    assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, "season create");
    assert_eq!(
        names(&scratch.json(&["season", "create", "league.toml"])),
        [json!(["Rookie", "idle"]), json!(["Scatter", "Measured"])]
    );
    assert_mentions(&scratch.exits(1, &["season", "next", "Club"]).stderr, "season 1 is not finished");
    kill_after(scratch.command(&["season", "play", "Club"]), 3);
    assert_mentions(&scratch.exits(0, &["season", "enter", "Club", "Scout"]).stderr, "before the next");
    let first = scratch.json(&["season", "play", "Club"]);
    let moves: Vec<_> =
        list(&first["divisions"]).iter().map(|division| column(&division["players"], "moves")).collect();
    assert_eq!(
        (moves, &first["divisions"][1]["players"][0]["name"]),
        (vec![json!([0, -1]), json!([1, 0])], &json!("Measured"))
    );
    assert_eq!(list(&scratch.json(&["leagues"])).len(), 2);
    let [top, bottom] = [0, 1].map(|division| &first["divisions"][division]["players"]);
    assert_eq!(
        (column(top, "why"), &bottom[0]["why"]),
        (json!([null, "It came last."]), &json!("It won its division."))
    );
    assert_eq!(top[0]["points"].as_f64().unwrap() + top[1]["points"].as_f64().unwrap(), 20.0);

    scratch.json(&["season", "next", "Club"]);
    let second = scratch.json(&["season", "enter", "Club", "faulty.js"]);
    assert_eq!(second["news"][0], "Scout enters Division 1.");
    assert_mentions(second["news"][1].as_str().unwrap(), "faulty is barred: of 20 games it lost 20 by a crash");
    assert_eq!(names(&second), [json!(["Rookie", "Measured", "Scout"]), json!(["idle", "Scatter"])]);
    assert!(second["divisions"][0]["players"][1]["rating"].as_f64().unwrap() > 2050.0);
    assert_mentions(&scratch.exits(1, &["season", "skip", "Club", "idle"]).stderr, "not rated above");
    scratch.json(&["season", "play", "Club"]);
    let third = scratch.json(&["season", "next", "Club"]);
    assert_eq!(names(&third).iter().map(|players| list(players).len()).collect::<Vec<_>>(), [2, 3]);
    assert_eq!(scratch.json(&["season", "show", "Club", "--season", "1"]), first);
}

#[test]
fn a_dead_tie_is_played_off_and_the_ladder_states_the_rule() {
    let scratch = Scratch::new();
    let names = ["ann.js", "bo.js", "cy.js", "di.js"];
    names.iter().for_each(|name| scratch.write(name, bot("")));
    scratch.write_league("name = 'Level'\ndivisions = 2\ngames_per_pair = 2\nmax_turns = 2", &names);
    scratch.json(&["season", "create", "league.toml"]);
    let season = scratch.json(&["season", "play", "Level"]);
    assert_eq!(column(&season["events"], "kind"), json!(["division", "division", "play-off", "play-off"]));
    assert_eq!((&season["finished"], list(&season["ties"]).len()), (&json!(true), 2));
    let ladder = scratch.exits(0, &["season", "show", "Level"]).stdout;
    assert_mentions(&ladder, "Division 2 play-off: ");
    assert_mentions(&ladder, "Decided by drawing lots, since it was level.");
    assert_mentions(&ladder, season["tieRule"].as_str().unwrap());
}
