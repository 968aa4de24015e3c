//! The limits of docs/club-routes.md.

use std::io::Write;

use super::room::{Answer, QUICK, Room, rest_of, status_of};
use crate::scratch::{Scratch, assert_mentions, bot, eventually, list};

fn empty_night() -> (Scratch, Room) {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &[]);
    let room = Room::open(&scratch);
    (scratch, room)
}

/// With how many were let through before it.
fn first_too_often(mut ask: impl FnMut() -> Answer) -> (usize, Answer) {
    (0..20_000).map(|count| (count, ask())).find(|(_, answer)| answer.status == 429).expect("there is a limit")
}

#[test]
fn what_is_too_large_or_unreadable_is_refused_with_a_sentence() {
    let (scratch, room) = empty_night();
    let ada = room.join("Ada");
    let limit = room.json("/api/night")["limits"]["uploadBytes"].as_u64().unwrap();
    let announced =
        room.begin_request("POST /api/me/uploads", &format!("{}Content-Length: {}\r\n", ada.header(), limit + 1));
    assert_eq!(status_of(&announced), 413);
    assert_mentions(&rest_of(announced), "The limit is 10 MB.");

    let mut unannounced = room.begin_request("POST /api/join", "Transfer-Encoding: chunked\r\n");
    write!(unannounced, "{:x}\r\n{}\r\n", 4097, " ".repeat(4097)).unwrap();
    assert_eq!(status_of(&unannounced), 413);
    assert_eq!(status_of(&room.begin_request("GET /", &format!("Long: {}\r\n", "x".repeat(17_000)))), 431);

    assert_mentions(&room.ask("POST", "/api/join", &[], b"{\"code\": \"A\"}").refused(400, "bad-request"), "name");
    room.try_to_join(&room.code, " ").refused(400, "bad-name");
    assert_mentions(&room.try_to_join(&room.code, "ADA").refused(409, "name-taken"), "is taken");
    ada.ask("POST", "/api/me/uploads?name=bot.zip", b"PK\x03\x04 and no more").refused(400, "bad-upload");
    ada.ask("POST", "/api/me/challenges", br#"{"opponent": "Bo"}"#).refused(400, "bad-challenge");

    scratch.exits(0, &["night", "close", "league"]);
    ada.hand_in(bot("")).refused(403, "closed");
    room.try_to_join(&room.code, "Bo").refused(403, "closed");
    assert!(list(&ada.get("/api/me").json(200)["uploads"]).is_empty());
}

#[test]
fn one_who_asks_too_often_is_slowed_and_the_others_at_its_address_are_not() {
    let (_scratch, room) = empty_night();
    let [ada, bo] = ["Ada", "Bo"].map(|name| room.join(name));
    bo.get("/api/me").json(200);

    let (uploads, refusal) = first_too_often(|| ada.hand_in(""));
    assert!(uploads >= 10, "{uploads}");
    assert_mentions(&refusal.refused(429, "too-often"), "Try again in");
    // Sent together, so that even a slow machine asks faster than the limit allows.
    let request = format!("GET /api/nothing HTTP/1.1\r\nHost: {}\r\n{}", room.host, ada.header());
    let many = format!("{}{request}Connection: close\r\n\r\n", format!("{request}\r\n").repeat(400));
    let mut requests = 0;
    eventually("an entrant's requests are limited", || {
        let answers = rest_of(room.begin(&many));
        requests += answers.matches("HTTP/1.1 404").count();
        answers.contains("HTTP/1.1 429").then_some(())
    });
    assert!(requests + uploads >= 299, "{requests}");

    room.try_to_join("WRONG", "Cy").refused(403, "wrong-code");
    let (guesses, _) = first_too_often(|| room.try_to_join("WRONG", "Cy"));
    assert!(guesses >= 29, "{guesses}");
    // Should the machine stand still for the whole pause, another is earned and the next name is tried.
    let mut names = (1..).map(|number| format!("Cy {number}"));
    eventually("the right code is refused during a pause", || {
        first_too_often(|| room.try_to_join("WRONG", "Cy"));
        (room.try_to_join(&room.code, &names.next().unwrap()).status == 429).then_some(())
    });

    bo.hand_in("// Not a bot yet.").json(201);
    room.json("/api/night");
}

#[test]
fn a_slow_request_is_given_up() {
    let (_scratch, room) = empty_night();
    let ada = room.join("Ada");
    let silent = room.begin("");
    let half_a_head = room.begin("GET /api/night HT");
    let begin_upload = || room.begin_request("POST /api/me/uploads", &format!("{}Content-Length: 9\r\n", ada.header()));
    let without_bodies = [(); 3].map(|()| begin_upload());
    let mut statuses = without_bodies.each_ref().map(status_of);
    statuses.sort();
    assert_eq!(statuses, [408, 408, 503], "two at once wait for their bodies");
    assert_eq!(status_of(&half_a_head), 408);
    assert_mentions(&rest_of(half_a_head), "came too slowly");
    assert_eq!(rest_of(silent), "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_room_refuses_spectators_while_entrants_get_in_and_games_are_played() {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &["Rookie"]);
    let room =
        Room::start(scratch.shell(&[], &format!("ulimit -n 256; exec ringside {}", super::room::HOST.join(" "))));
    let follow = |headers: &str| {
        let stream = room.begin_request("GET /api/live", headers);
        (status_of(&stream) == 200).then_some(stream)
    };
    let mut spectators = Vec::from_iter((0..300).filter_map(|_| follow("")));
    assert_eq!(spectators.len(), 48);
    assert_mentions(&room.get("/api/live").refused(503, "busy"), "Try again");

    let would_stay = room.begin(&format!("GET /api/night HTTP/1.1\r\nHost: {}\r\n\r\n", room.host));
    assert_mentions(&rest_of(would_stay), "connection: close");

    // More than it has files. They say nothing, so each is refused or closed.
    let silent = Vec::from_iter((0..260).map(|_| room.begin("")));
    let answers = Vec::from_iter(silent.into_iter().rev().map(rest_of));
    assert!(answers.iter().any(|answer| answer.starts_with("HTTP/1.1 503") && answer.contains("retry-after: ")));

    let ada = eventually("there is room again", || (room.get("/").status == 200).then(|| room.join("Ada")));
    let own = Vec::from_iter((0..5).filter_map(|_| follow(&ada.header())));
    assert_eq!(own.len(), 3);
    ada.hand_in(bot("")).json(201);
    let summary = room.until("/api/summary", |summary| summary["finished"] == true);
    assert!(list(&summary["games"]).iter().all(|game| game["reason"] == "turn-limit" || game["reason"] == "wipeout"));

    spectators.pop();
    eventually("a place that was left is free", || follow(""));
}
