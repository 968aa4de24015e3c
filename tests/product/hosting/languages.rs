//! Each visitor is answered in its own language.

use serde_json::{Value, json};

use super::room::{HOST, QUICK, Room};
use crate::scratch::{Scratch, column, list};

fn wish(languages: &str) -> [(&str, &str); 1] {
    [("accept-language", languages)]
}

fn read_in(room: &Room, languages: &str, path: &str) -> Value {
    room.ask("GET", path, &wish(languages), b"").json(200)
}

fn is_korean(text: &Value) -> bool {
    text.as_str().unwrap().chars().any(|letter| ('가'..='힣').contains(&letter))
}

/// On a computer that is itself set to Korean.
fn finished_league(scratch: &Scratch) -> Room {
    scratch.write_league(&format!("{QUICK}\ngames_per_pair = 2"), &["Rookie", "Nearest"]);
    let mut command = scratch.command(&HOST);
    command.envs(["LANGUAGE", "LC_ALL", "LANG"].map(|name| (name, "ko_KR.UTF-8")));
    let room = Room::start(command);
    room.until("/api/night", |night| night["phase"] == "finished");
    room
}

#[test]
fn a_game_differs_between_languages_only_in_its_sentences() {
    let scratch = Scratch::new();
    let room = finished_league(&scratch);
    let path = format!("/api/games/{}", room.json("/api/games")["games"][0]["id"]);
    let korean = read_in(&room, "ko-KR,ko;q=0.9,en;q=0.8", &path);
    let english = room.json(&path);
    let norwegian = read_in(&room, "en;q=0.5, no", &path);
    assert!(is_korean(&korean["detail"]) && !is_korean(&english["detail"]), "{korean} {english}");
    assert_ne!(norwegian["detail"], english["detail"]);
    for others in ["en-GB", "tlh", "*", "ko;q=0"] {
        assert_eq!(read_in(&room, others, &path), english, "{others}");
    }
    for mut translated in [korean, norwegian] {
        assert_eq!(translated["replay"]["detail"], translated["detail"]);
        translated["detail"] = english["detail"].clone();
        translated["replay"]["detail"] = english["detail"].clone();
        // A shot's label has words.
        for turn in 0..list(&english["replay"]["turns"]).len() {
            translated["replay"]["turns"][turn]["label"] = english["replay"]["turns"][turn]["label"].clone();
        }
        assert_eq!(translated, english);
    }
    for listing in ["/api/games", "/api/summary"] {
        assert!(is_korean(&read_in(&room, "ko", listing)["games"][0]["detail"]), "{listing}");
        assert!(!is_korean(&room.json(listing)["games"][0]["detail"]), "{listing}");
    }
    assert_eq!(read_in(&room, "ko", "/api/summary")["format"], room.json("/api/summary")["format"]);
}

#[test]
fn feeds_in_two_languages_run_side_by_side() {
    let scratch = Scratch::new();
    let room = finished_league(&scratch);
    let mut feeds = [room.follow_with(&wish("ko")), room.follow_with(&[])];
    let [korean, english] = feeds.each_mut().map(|feed| feed.find(|(name, _)| name == "night").unwrap().1);
    assert_eq!([&korean["gameTitle"], &english["gameTitle"]], ["알까기", "Alkkagi"]);
    assert!(list(&korean["conditions"]).iter().all(is_korean), "{korean}");
    assert_eq!([&korean["game"], &korean["phase"]], ["alkkagi", "finished"]);
    assert_eq!([korean, english], [read_in(&room, "ko", "/api/night"), room.json("/api/night")]);
}

#[test]
fn refusals_and_the_pages_messages_come_in_the_visitors_language() {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &[]);
    let room = Room::open(&scratch);
    let join = |code: &str, name: &str| {
        room.ask("POST", "/api/join", &wish("ko"), json!({ "code": code, "name": name }).to_string().as_bytes())
    };
    let wrong_code = join("wrong", "Ada").refused(403, "wrong-code");
    assert_eq!(wrong_code, "이 대회의 코드가 아닙니다. 화면을 다시 보거나 주최자에게 물어보세요.");
    assert!(is_korean(&join(&room.code, "").refused(400, "bad-name").into()));
    assert!(is_korean(&room.ask("GET", "/api/me", &wish("ko"), b"").refused(401, "no-token").into()));
    assert_eq!(room.get("/nothing").refused(404, "not-found"), "There is nothing to see here, or not yet.");

    let english = room.json("/assets/messages.json");
    let chinese = read_in(&room, "zh-CN", "/assets/messages.json");
    assert_eq!([&english["language"], &chinese["language"]], ["en", "zh"]);
    assert_eq!(column(&chinese["languages"], "code"), json!(["en", "ko", "zh", "nb"]));
    assert_eq!(english["messages"]["page-tab-rules"], json!(["Rules"]));
    assert_eq!(chinese["messages"]["page-tab-rules"], json!(["规则"]));
}
