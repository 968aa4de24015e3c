//! People in leagues, with their results entered by hand.

use serde_json::{Value, json};

use crate::scratch::*;

const PEOPLE: [&str; 6] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];

/// Alkkagi, one short game a pair. A name that is no person's is a house bot's.
fn league_of(settings: &str, names: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    write_league(&scratch, &format!("game = 'alkkagi'\ngames_per_pair = 1\n{settings}"), names);
    scratch
}

fn write_league(scratch: &Scratch, settings: &str, names: &[&str]) {
    let table = |name: &&str| match PEOPLE.contains(name) {
        true => format!("[[players]]\nname = '{name}'\nperson = true\n"),
        false => players(&[name]),
    };
    let tables: String = names.iter().map(table).collect();
    scratch.write("league.toml", format!("max_turns = 2\n{settings}\n{tables}"));
}

/// Returns what the command says of it.
fn enter(scratch: &Scratch, game: &Value, result: &str) -> String {
    scratch.exits(0, &["result", &game["id"].to_string(), result]).stdout
}

fn win_for(game: &Value, name: &str) -> &'static str {
    if game["first"] == name { "first" } else { "second" }
}

fn awaited(scratch: &Scratch) -> Vec<Value> {
    list(&scratch.json(&["standings", "league"])["awaited"]).to_vec()
}

/// Each pair in alphabetical order.
fn pairs(games: &[Value]) -> Vec<String> {
    let pair = |game: &Value| {
        let mut names = ["first", "second"].map(|side| game[side].as_str().unwrap());
        names.sort_unstable();
        names.join(" ")
    };
    let mut pairs = Vec::from_iter(games.iter().map(pair));
    pairs.sort();
    pairs
}

fn game_of<'a>(games: &'a [Value], name: &str) -> &'a Value {
    games.iter().find(|game| game["first"] == name || game["second"] == name).unwrap()
}

fn points_of(summary: &Value, name: &str) -> f64 {
    list(&summary["standings"]).iter().find(|row| row["name"] == name).unwrap()["points"].as_f64().unwrap()
}

/// Ada wins each of her games, and else the first side does. Each command is a new start of the program.
fn play_out(scratch: &Scratch) -> Value {
    loop {
        let summary = scratch.run_league();
        if summary["finished"] == true {
            return summary;
        }
        assert_ne!(summary["awaited"], json!([]), "an unfinished league awaits nothing");
        for game in list(&summary["awaited"]) {
            enter(scratch, game, if game["second"] == "Ada" { "0-1" } else { "1-0" });
        }
    }
}

#[test]
fn a_swiss_of_six_people_and_two_bots_runs_to_its_end_with_a_correction_and_a_restart() {
    let names = ["Ada", "Bo", "Cy", "Rookie", "Di", "Ed", "Flo", "Scatter"];
    let scratch = league_of("format = 'swiss'\nrounds = 3", &names);
    let printed = scratch.exits(0, &["run", "league.toml", "--json"]);
    assert_mentions(&printed.stderr, "3 results awaited");
    let summary = printed.json();
    let first_round = list(&summary["awaited"]);
    assert_eq!((&summary["finished"], pairs(list(&summary["games"]))), (&json!(false), vec!["Rookie Scatter".into()]));
    assert_eq!(pairs(first_round), ["Ada Di", "Bo Ed", "Cy Flo"]);

    enter(&scratch, &first_round[0], win_for(&first_round[0], "Di"));
    enter(&scratch, &first_round[1], "½-½");
    assert_eq!(scratch.run_league()["awaited"], json!([first_round[2]]));
    assert_eq!(scratch.json(&["pairings", "league"])["round"], 1);
    enter(&scratch, &first_round[2], win_for(&first_round[2], "Cy"));
    let mistaken = scratch.json(&["pairings", "league"]);
    assert_eq!(mistaken["round"], 2);

    assert_mentions(&enter(&scratch, &first_round[0], win_for(&first_round[0], "Ada")), "Round 2 has new pairings");
    let redrawn = scratch.json(&["pairings", "league"]);
    assert_ne!(pairs(list(&redrawn["boards"])), pairs(list(&mistaken["boards"])));
    assert_eq!(scratch.show(&first_round[0])["rulings"][0]["overruled"]["result"], win_for(&first_round[0], "Di"));

    let second_round = awaited(&scratch);
    let adas = game_of(&second_round, "Ada");
    enter(&scratch, adas, win_for(adas, "Ada"));
    assert_mentions(&enter(&scratch, &first_round[1], "first"), "The pairings of round 2 stand");
    assert_eq!(column(&scratch.json(&["pairings", "league"])["boards"], "first"), column(&redrawn["boards"], "first"));

    let summary = play_out(&scratch);
    assert_eq!((&summary["awaited"], column(&summary["standings"], "played")), (&json!([]), json!(vec![3; 8])));
    assert_eq!((points_of(&summary, "Ada"), &summary["standings"][0]["name"]), (3.0, &json!("Ada")));
    assert!(!scratch.exits(0, &["bots", "list"]).stdout.contains("Flo"));
}

#[test]
fn taking_a_result_back_awaits_it_again_and_undoes_the_round_that_it_completed() {
    let scratch = league_of("format = 'swiss'", &["Ada", "Bo", "Cy"]);
    let game = &scratch.run_league()["awaited"][0];
    assert_eq!(scratch.json(&["pairings", "league"])["byes"], json!(["Cy"]));
    enter(&scratch, game, "draw");
    assert_mentions(&enter(&scratch, game, "1/2-1/2"), "nothing has changed");
    assert_mentions(&enter(&scratch, game, "none"), "Round 2 will be drawn again");
    assert_eq!(awaited(&scratch), std::slice::from_ref(game));
    assert_eq!(scratch.json(&["show", &game["id"].to_string(), "--attempt", "1"])["result"], "draw");

    scratch.json(&["enter", "league", "Di", "--person"]);
    enter(&scratch, game, "first");
    assert_eq!(awaited(&scratch).len(), 2);
}

#[test]
fn in_a_fixed_schedule_an_awaited_result_holds_up_nothing() {
    for (format, played, awaited) in [("round-robin", 1, 5), ("pyramid", 1, 5), ("gauntlet", 1, 2)] {
        let scratch = league_of(&format!("format = '{format}'"), &["Rookie", "Ada", "Bo", "Scatter"]);
        let summary = scratch.run_league();
        assert_eq!((list(&summary["games"]).len(), list(&summary["awaited"]).len()), (played, awaited), "{format}");
        assert_eq!(list(&play_out(&scratch)["games"]).len(), played + awaited);
    }
}

#[test]
fn a_round_robin_is_shown_a_round_at_a_time_and_takes_a_late_person_and_a_withdrawal() {
    let scratch = league_of("", &PEOPLE[..5]);
    scratch.run_league();
    let mut idle = Vec::new();
    for round in ["1", "2", "3", "4", "5"] {
        let pairings = scratch.json(&["pairings", "league", "--round", round]);
        assert_eq!((column(&pairings["boards"], "board"), &pairings["awaitedElsewhere"]), (json!([1, 2]), &json!(8)));
        idle.push(pairings["byes"][0].as_str().unwrap().to_owned());
    }
    idle.sort();
    assert_eq!(idle, PEOPLE[..5]);
    assert_mentions(
        &scratch.exits(1, &["pairings", "league", "--round", "6"]).stderr,
        "the last one so far is round 5",
    );
    assert_eq!(list(&scratch.json(&["enter", "league", "--person", "Flo"])["awaited"]).len(), 15);
    let before = awaited(&scratch);
    assert_eq!(list(&scratch.json(&["withdraw", "league", "Bo"])["awaited"]).len(), 10);
    let called_off = game_of(&before, "Bo")["id"].to_string();
    assert_mentions(&scratch.exits(1, &["result", &called_off, "draw"]).stderr, "no longer awaited");
    assert_mentions(&scratch.exits(1, &["mend", "league", "Ada", "Rookie"]).stderr, "a person and a program");
}

#[test]
fn in_a_knockout_the_other_half_of_the_bracket_plays_on() {
    // The first, fourth, fifth and eighth seeds are one half.
    let names = ["Ada", "Rookie", "Scatter", "Bo", "Cy", "Nearest", "Measured", "Di"];
    let scratch = league_of("format = 'knockout'\nseeds = 8\ntie_break_games = 0", &names);
    let summary = scratch.run_league();
    assert_eq!(pairs(list(&summary["awaited"])), ["Ada Di", "Bo Cy"]);
    assert!(summary["bracket"][1][1]["winner"].is_string() && list(&summary["games"]).len() == 3);
    assert_eq!(scratch.json(&["pairings", "league"])["title"], "Quarter-finals");
    let summary = play_out(&scratch);
    assert_eq!((&summary["bracket"][2][0]["winner"], list(&summary["games"]).len()), (&json!("Ada"), 7));
}

#[test]
fn a_knockout_follows_a_correction_until_the_winner_has_played_on() {
    let scratch = league_of("format = 'knockout'\nseeds = 4\ntie_break_games = 2", &PEOPLE[..4]);
    let summary = scratch.run_league();
    let [adas, bos] = ["Ada", "Bo"].map(|name| game_of(list(&summary["awaited"]), name));
    enter(&scratch, adas, "draw");
    assert_eq!(pairs(&awaited(&scratch)), ["Ada Di", "Ada Di", "Bo Cy"]);
    assert_mentions(&enter(&scratch, adas, win_for(adas, "Di")), "Di now wins this tie");
    enter(&scratch, bos, win_for(bos, "Bo"));
    assert_eq!(pairs(&awaited(&scratch)), ["Bo Di"]);
    enter(&scratch, adas, win_for(adas, "Ada"));
    let last = awaited(&scratch);
    assert_eq!(pairs(&last), ["Ada Bo"]);
    assert_mentions(&enter(&scratch, &last[0], win_for(&last[0], "Ada")), "The league is finished");

    assert_mentions(&enter(&scratch, bos, win_for(bos, "Cy")), "The pairings stand: Bo stays in the bracket");
    let summary = scratch.run_league();
    assert_eq!((&summary["finished"], &summary["bracket"][0][1]["by"]), (&json!(true), &json!("upheld")));
    scratch.json(&["overrule", &bos["id"].to_string(), win_for(bos, "Cy"), "--note", "Cy did win"]);
    assert_eq!(pairs(&awaited(&scratch)), ["Ada Cy"]);
}

#[test]
fn a_season_plays_the_divisions_without_people_and_waits_for_the_others() {
    let scratch = Scratch::new();
    let settings = "name = 'Club'\ngame = 'alkkagi'\ngames_per_pair = 1\ndivisions = 2";
    write_league(&scratch, settings, &["Ada", "Bo", "Rookie", "Scatter"]);
    scratch.json(&["season", "create", "league.toml"]);
    let mut season = scratch.json(&["season", "play", "Club"]);
    assert_eq!(column(&season["events"], "finished"), json!([false, true]));
    assert_eq!(column(&season["events"], "awaited"), json!([1, 0]));
    while season["finished"] == false {
        let event = list(&season["events"]).iter().find(|event| event["awaited"] != 0).unwrap();
        for game in list(&scratch.json(&["standings", &event["league"].to_string()])["awaited"]) {
            enter(&scratch, game, win_for(game, game["first"].as_str().min(game["second"].as_str()).unwrap()));
        }
        season = scratch.json(&["season", "play", "Club"]);
    }
    scratch.json(&["season", "next", "Club"]);
    let season = scratch.json(&["season", "enter", "Club", "Cy", "--person"]);
    assert_eq!(season["events"][0]["kind"], "test", "a person takes no stability test");
}

#[test]
fn a_game_without_moves_is_listed_shown_exported_reviewed_and_merged() {
    let scratch = Scratch::new();
    write_league(&scratch, "game = 'chess'\ngames_per_pair = 2", &["Ada", "Bo"]);
    let summary = scratch.run_league();
    let games = list(&summary["awaited"]);
    let id = games[0]["id"].to_string();
    enter(&scratch, &games[0], win_for(&games[0], "Bo"));
    let game = scratch.show(&games[0]);
    assert_eq!(
        json!([game["reason"], game["detail"], game["turns"]]),
        json!(["recorded", "Bo wins. The result was entered by hand.", []])
    );
    for format in ["pgn", "csv", "html"] {
        let written = scratch.exits(0, &["export", "league", "--format", format]).stdout;
        assert_mentions(&written.replace('\n', " "), "entered by hand");
    }
    assert_eq!(list(&scratch.json(&["games", "--reason", "recorded"])).len(), 1);
    assert_eq!(scratch.json(&["analyze", "--game", &id])["turns"], json!([]));
    assert_eq!(scratch.json(&["repair"])["games"], 1);

    scratch.json(&["save", "league", "--out", "league.ringside"]);
    let other = Scratch::new();
    let copy = other.json(&["merge", scratch.path("league.ringside").to_str().unwrap()]);
    enter(&other, &copy["awaited"][0], "draw");
    let merged = scratch.json(&["merge", other.path("home").to_str().unwrap()]);
    assert_eq!((&merged["finished"], points_of(&merged, "Bo")), (&json!(true), 1.5));
}

#[test]
fn people_begin_from_the_usual_start_unless_the_league_asks_for_openings() {
    let starts = |openings: &str| {
        let scratch = Scratch::new();
        write_league(&scratch, &format!("game = 'chess'\ngames_per_pair = 4\n{openings}"), &["Ada", "Bo"]);
        scratch.run_league();
        let start = scratch.json(&["pairings", "league", "--round", "4"])["boards"][0]["start"].clone();
        (start, scratch.exits(0, &["pairings", "league", "--round", "4"]).stdout)
    };
    assert_eq!(starts("").0, Value::Null);
    let (start, printed) = starts("openings = 'balanced'");
    assert_mentions(&printed, &format!("Begin with the moves {}", start["moves"][0].as_str().unwrap()));
    assert_mentions(&printed, "White (moves first)");
}

#[test]
fn the_page_to_print_keeps_names_as_text_and_has_room_for_each_awaited_result() {
    let scratch = league_of("format = 'swiss'", &["Ada", "Bo", "Cy"]);
    scratch.run_league();
    scratch.json(&["enter", "league", "<b>Di", "--person"]);
    enter(&scratch, &awaited(&scratch)[0], "first");
    scratch.json(&["pairings", "league", "--out", "round.html"]);
    let page = std::fs::read_to_string(scratch.path("round.html")).unwrap();
    assert!(page.contains("&lt;b&gt;Di") && page.contains("Round 2"), "{page}");
    assert_eq!(page.matches("class=\"box\"").count(), 4);
}

#[test]
fn a_mistake_in_a_result_or_in_a_persons_table_is_named() {
    let scratch = league_of("", &["Ada", "Rookie", "Scatter"]);
    let of_bots = scratch.run_league()["games"][0]["id"].to_string();
    for (id, complaint) in
        [(&*of_bots, "no person plays"), ("2", "there is no game 2"), ("10000009", "has not been drawn")]
    {
        assert_mentions(&scratch.exits(1, &["result", id, "draw"]).stderr, complaint);
    }
    assert_mentions(&scratch.exits(2, &["result", &of_bots, "2-0"]).stderr, "first");
    for (table, complaint) in [
        ("person = true", "line 3: a person needs a name"),
        ("person = true\nname = 'Ada'\nbot = 'Rookie'", "line 5: bot is for programs"),
        ("person = 'yes'\nname = 'Ada'", "true or false"),
    ] {
        scratch.write("wrong.toml", format!("game = 'alkkagi'\n[[players]]\n{table}\n"));
        assert_mentions(&scratch.exits(1, &["run", "wrong.toml"]).stderr, complaint);
    }
}
