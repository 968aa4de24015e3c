//! The command, the page's files, the feed, and what outlasts the program.

use serde_json::{Value, json};

use super::room::{Entrant, QUICK, Room};
use crate::scratch::{Scratch, assert_mentions, bot, column, list, project_file};

#[cfg(unix)]
fn stop(host: &mut std::process::Child) {
    use rustix::process::{Pid, Signal, kill_process};
    kill_process(Pid::from_child(host), Signal::INT).unwrap();
    assert!(host.wait().unwrap().success());
}

/// There, Ctrl-C goes to all programs of a console, and so would end the tests too.
#[cfg(windows)]
fn stop(host: &mut std::process::Child) {
    host.kill().unwrap();
    host.wait().unwrap();
}

#[test]
fn a_league_file_is_played_and_served_until_ctrl_c() {
    let scratch = Scratch::new();
    scratch.write_league(&format!("{QUICK}\ngames_per_pair = 52"), &["Rookie", "Nearest"]);
    let mut room = Room::open(&scratch);
    let mut feed = room.follow();
    assert_eq!(feed.next().unwrap().0, "time");
    let (_, table) = feed.find(|(name, data)| name == "table" && data["league"]["finished"] == true).unwrap();
    let summary = room.until("/api/summary", |summary| summary["finished"] == true);
    assert_eq!(summary, scratch.json(&["standings", "league"]));
    assert_eq!(table["league"]["standings"], summary["standings"]);
    assert_eq!(room.json("/api/night")["phase"], "finished");

    let mut newest_first = list(&column(&summary["games"], "id")).to_vec();
    newest_first.reverse();
    for filter in ["of=league", "player=rookie"] {
        let first = room.json(&format!("/api/games?{filter}"));
        let second = room.json(&format!("/api/games?{filter}&before={}", first["next"]));
        assert_eq!(column(&first["games"], "id"), json!(newest_first[..50]));
        assert_eq!((column(&second["games"], "id"), &second["next"]), (json!(newest_first[50..]), &Value::Null));
    }
    let game = room.json(&format!("/api/games/{}", newest_first[0]));
    assert_eq!(game["plies"], list(&game["replay"]["turns"]).len());
    room.get("/api/games?before=soon").refused(400, "bad-request");

    let busy = scratch.exits(1, &["host", "league", "--listen", &room.host]).stderr;
    assert_mentions(&busy, &format!("port {} is in use", room.host.rsplit(':').next().unwrap()));
    stop(&mut room.child);

    let by_name = Room::start(scratch.command(&["host", "League", "--listen", "localhost:0", "--json"]));
    assert_eq!((by_name.json("/api/summary"), &by_name.code), (summary, &room.code));
}

#[cfg(unix)]
#[test]
fn the_feed_shows_a_running_board_with_its_clocks() {
    let scratch = Scratch::new();
    scratch.write("stuck", "#!/bin/sh\nread line\nexec sleep 600\n");
    let stuck = "[[players]]\nname = 'Stuck'\ncommand = 'sh stuck'\nprotocol = 'json'";
    let settings = "game = 'alkkagi'\ntime_control = '600'\nconcurrency = 1\nsandbox = false";
    scratch.write("league.toml", format!("{settings}\n[[players]]\nbot = 'Rookie'\n{stuck}"));
    let room = Room::open(&scratch);
    let waits_for_stuck = |board: &Value| board["toMove"].as_str().is_some_and(|side| board[side] == "Stuck");
    let (_, data) = room.follow().find(|(name, data)| name == "boards" && waits_for_stuck(&data["boards"][0])).unwrap();
    let board = &data["boards"][0];
    let stuck_side = usize::from(board["toMove"] == "second");
    assert_eq!((&board["clocksMs"][stuck_side], &board["isRunning"]), (&json!(600_000), &json!(true)));
    assert_eq!(board["plies"], list(&board["replay"]["turns"]).len());
    assert_eq!(room.json("/api/boards"), data);
}

#[test]
fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &[]);
    let room = Room::open(&scratch);
    let names = std::fs::read_dir(project_file("assets/club")).unwrap();
    let names = names.map(|file| format!("assets/club/{}", file.unwrap().file_name().display()));
    for file in names
        .chain(["assets/report/board.js", "assets/report/messages.js"].map(String::from))
        .filter(|file| !file.ends_with(".d.ts"))
    {
        let answer = room.get(&format!("/{}", file.replace("assets/club/index.html", "")));
        assert_eq!(answer.text, std::fs::read_to_string(project_file(&file)).unwrap(), "{file}");
        let ending = file.rsplit('.').next().unwrap().replace("js", "javascript");
        assert_mentions(answer.headers["content-type"].to_str().unwrap(), &ending);
    }
    for path in ["/", "/api/night", "/api/me", "/nothing"] {
        let headers = room.get(path).headers;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe"), "{policy}");
        assert_eq!(headers["x-content-type-options"], "nosniff");
    }
    let night = room.json("/api/night");
    assert_eq!((&night["phase"], &room.json("/api/summary")["games"]), (&json!("waiting"), &json!([])));
    assert_mentions(&night["conditions"].to_string(), "Each move may take 1 minute.");
    let starter = room.get(&format!("/api/starters/{}", night["starters"][0]["fileName"].as_str().unwrap()));
    assert_mentions(&starter.text, "export function decide");
    assert_mentions(&room.get("/api/guide").text, "A whole bot for Alkkagi");
}

#[test]
fn an_acknowledged_upload_survives_kill_9() {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &[]);
    let source = bot("// The one that must not be lost.");
    let room = Room::open(&scratch);
    let ada = room.join("Ada");
    assert_eq!(ada.hand_in(&source).json(201), json!({ "version": 1 }));
    let token = ada.token;
    drop(room);

    let ada = Entrant { room: &Room::open(&scratch), token };
    assert_eq!(ada.get("/api/me/uploads/1/source").text, source);
    assert_eq!(ada.checked()["state"], "ready");
}
