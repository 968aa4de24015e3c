//! With suspense, no route is ahead of the projector.

use serde_json::{Value, json};

use super::room::{QUICK, Room};
use crate::scratch::{Scratch, bot, column, eventually, list, players};

/// As the window's projector does when this game comes on the screen.
fn project(scratch: &Scratch, game: i64) {
    let store = rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    store.busy_timeout(std::time::Duration::from_secs(300)).unwrap();
    let place = [format!("projector-{}", game / 10_000_000), (game % 10_000_000).to_string()];
    store.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", place).unwrap();
}

#[test]
fn a_knockout_is_told_only_as_far_as_the_projector_has_come() {
    let scratch = Scratch::new();
    let settings = format!("game = 'alkkagi'\n{QUICK}\nformat = 'knockout'\ngames_per_pair = 2");
    let own = players(&["Rookie", "Nearest", "Scatter"]);
    scratch.write(
        "league.toml",
        format!("{settings}\n[host]\nsuspense = true\nladder = true\nprizes = ['A cake']\n{own}"),
    );
    let room = Room::open(&scratch);
    let ada = room.join("Ada");
    ada.hand_in(bot("")).json(201);
    assert_eq!(ada.checked()["state"], "ready");
    ada.until("/api/me/games?of=ladder", |page| page["games"][0].is_object());
    scratch.exits(0, &["night", "final", "league"]);
    let real = eventually("the final has ended", || {
        Some(scratch.json(&["standings", "league"])).filter(|summary| summary["finished"] == true)
    });
    let ids = Vec::from_iter(list(&real["games"]).iter().map(|game| game["id"].as_i64().unwrap()));

    for shown in [0, 1, ids.len() - 1] {
        project(&scratch, ids[shown]);
        let summary = room
            .until("/api/summary", |summary| summary["format"] == "knockout" && list(&summary["games"]).len() == shown);
        let played: u64 = list(&summary["standings"]).iter().map(|line| line["played"].as_u64().unwrap()).sum();
        assert_eq!((played, &summary["finished"]), (2 * shown as u64, &json!(false)));
        if shown <= 1 {
            assert_eq!(summary["bracket"][1], json!([{ "players": [null, null], "winner": null, "by": null }]));
        }
        let table = &room.json("/api/table")["league"];
        assert_eq!([&table["played"], &table["planned"]], [&json!(shown), &Value::Null]);
        assert_eq!(table["standings"], summary["standings"]);
        let night = room.json("/api/night");
        assert_eq!([&night["phase"], &night["winners"]], [&json!("league"), &json!([])]);
        let newest_first = Vec::from_iter(ids[..shown].iter().rev());
        assert_eq!(column(&room.json("/api/games?before=99999999999")["games"], "id"), json!(newest_first));
        for page in [ada.get("/api/me/games"), room.get("/api/games?player=Ada")] {
            assert!(list(&page.json(200)["games"]).iter().all(|game| game["id"].as_i64().unwrap() < ids[shown]));
        }
        let unplayed = room.get(&format!("/api/games/{}", ids[0] + 9999)).text;
        for id in &ids[shown..] {
            for path in [format!("games/{id}"), format!("me/games/{id}"), format!("me/games/{id}/review")] {
                assert_eq!(ada.get(&format!("/api/{path}")).text, unplayed);
            }
        }
    }
    let (_, table) = room.follow().find(|(name, _)| name == "table").unwrap();
    assert_eq!(table["league"]["played"], ids.len() - 1);

    project(&scratch, ids[ids.len() - 1] + 1);
    assert_eq!(room.until("/api/summary", |summary| summary["finished"] == true), real);
    assert_eq!(room.json("/api/night")["winners"][0]["name"], "Ada");
}
