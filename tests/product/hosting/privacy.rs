//! What is an entrant's own, and who may act for it.

use serde_json::{Value, json};

use super::room::{QUICK, Room};
use crate::scratch::{Scratch, assert_mentions, bot, column, list};

#[test]
fn sources_logs_marks_and_a_bots_last_words_are_for_its_owner_alone() {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &[]);
    let room = Room::open(&scratch);
    let [ada, bo] = ["Ada", "Bo"].map(|name| room.join(name));
    // It crashes once the opponent has kept still, which Bo's does and no house bot in a trial.
    let remembers = "let before = null;\n";
    let body = "console.log('ada-secret plan'); console.log('@text 5 5 ada-secret mark');
        const now = JSON.stringify(input.state.opponentStones);
        if (now === before) throw new Error('ada-secret words');
        before = now;";
    ada.hand_in(bot(body) + remembers).json(201);
    bo.hand_in(bot("console.log('bo-secret plan');")).json(201);
    assert_eq!([ada.checked()["state"].clone(), bo.checked()["state"].clone()], ["ready", "ready"]);
    let summary = room.until("/api/summary", |summary| summary["finished"] == true);
    let id = &summary["games"][0]["id"];
    assert_eq!(summary["games"][0]["reason"], "crash");

    let challenge = bo.ask("POST", "/api/me/challenges", br#"{"opponent": "ada"}"#).json(201)["id"].clone();
    let challenges = ada.until("/api/me/challenges", |all| all["challenges"][0]["game"].is_object());
    let received = &challenges["challenges"][0];
    assert_eq!(
        [&received["id"], &received["isMine"], &received["opponent"]],
        [&challenge, &json!(false), &json!("Bo")]
    );

    let public =
        ["summary", "night", "table", "boards", "games", &format!("games/{id}"), &format!("games/{challenge}")];
    for path in public.map(|path| format!("/api/{path}")) {
        for answer in [ada.get(&path), room.get(&path)] {
            let text = answer.json(200).to_string();
            assert!(
                !text.contains("secret") && !text.contains("(line") && !text.contains(&room.code),
                "{path}: {text}"
            );
        }
    }
    let own = [
        "games",
        "challenges",
        "uploads/1/trial",
        "uploads/1/source",
        &format!("games/{id}"),
        &format!("games/{challenge}"),
    ];
    for path in own.map(|path| format!("/api/me/{path}")) {
        let [hers, his] = [&ada, &bo].map(|entrant| entrant.get(&path));
        assert_eq!([hers.status, his.status], [200, 200], "{path}");
        assert!(hers.text.contains("ada-secret") && !hers.text.contains("bo-secret"), "{path}: {}", hers.text);
        assert!(!his.text.contains("ada-secret"), "{path}: {}", his.text);
        room.get(&path).refused(401, "no-token");
    }
    let game = ada.get(&format!("/api/me/games/{id}")).json(200);
    assert_mentions(game["detail"].as_str().unwrap(), "ada-secret words");
    assert_eq!((&game["version"], &game["logs"][0]["marks"][0]["text"]), (&json!(1), &json!("ada-secret mark")));
    assert_eq!(list(&game["logs"]).last().unwrap()["turn"], game["plies"].as_u64().unwrap() + 1);

    let cy = room.join("Cy");
    for path in ["uploads/1/source", "uploads/1/trial", &format!("games/{id}"), &format!("games/{id}/review")] {
        cy.get(&format!("/api/me/{path}")).refused(404, "not-found");
    }
    cy.ask("POST", &format!("/api/me/games/{id}/review"), b"").refused(404, "not-found");
    cy.hand_in("export function decide( {").json(201);
    assert_eq!(cy.checked()["state"], "broken");
    assert_eq!(column(&ada.get("/api/me").json(200)["uploads"], "state"), json!(["ready"]));
}

#[test]
fn an_own_game_is_reviewed_on_request_and_other_leagues_stay_out_of_reach() {
    let scratch = Scratch::new();
    scratch.write(
        "other.toml",
        format!("game = 'alkkagi'\n{QUICK}\nplayers = [{{ bot = 'Rookie' }}, {{ bot = 'Nearest' }}]"),
    );
    let other = scratch.json(&["run", "other.toml"])["games"][0]["id"].clone();
    scratch.write("league.toml", format!("game = 'checkers'\n{QUICK}"));
    let room = Room::open(&scratch);
    let night = room.json("/api/night");
    let starter = room.get(&format!("/api/starters/{}", night["starters"][0]["fileName"].as_str().unwrap())).text;
    let [ada, bo] = ["Ada", "Bo"].map(|name| room.join(name));
    for entrant in [&ada, &bo] {
        entrant.hand_in(&starter).json(201);
    }
    let id = ada.until("/api/me/games", |page| page["games"][0].is_object())["games"][0]["id"].clone();
    let path = format!("/api/me/games/{id}/review");
    assert_eq!(ada.get(&path).json(200), json!({ "state": "none" }));
    assert_eq!(ada.ask("POST", &path, b"").json(200), json!({ "state": "waiting" }));
    let review = ada.until(&path, |review| review["state"] == "done" || review["state"] == "failed");
    assert_eq!(column(&review["turns"], "turn"), json!([1, 2, 3, 4]));
    assert_eq!(bo.get(&path).json(200), review);

    for path in [format!("/api/games/{other}"), format!("/api/me/games/{other}"), "/api/games/-5".into()] {
        ada.get(&path).refused(404, "not-found");
    }
    assert_eq!(room.json(&format!("/api/games?before={other}"))["games"], json!([]));
}

#[test]
fn only_the_page_itself_with_a_present_token_acts_for_an_entrant() {
    let scratch = Scratch::new();
    scratch.write_league(QUICK, &[]);
    let room = Room::open(&scratch);
    let ada = room.join("<b>Ada");
    let bearer = format!("Bearer {}", ada.token);
    let upload_with =
        |header| room.ask("POST", "/api/me/uploads?name=bot.js", &[("authorization", &bearer), header], b"// A bot.");
    for origin in ["http://club.example", "null", "http://127.0.0.1:1"] {
        upload_with(("origin", origin)).refused(403, "foreign-origin");
    }
    upload_with(("sec-fetch-site", "cross-site")).refused(403, "foreign-origin");
    upload_with(("host", "club.example")).refused(403, "foreign-host");
    room.ask("GET", "/", &[("host", "club.example")], b"").refused(403, "foreign-host");
    let own_origin = format!("http://{}", room.host);
    for origin in ["http://club.example", &own_origin] {
        let preflight =
            room.ask("OPTIONS", "/api/me", &[("origin", origin), ("access-control-request-method", "GET")], b"");
        assert!(
            preflight.status >= 400
                && preflight.headers.keys().all(|name| !name.as_str().starts_with("access-control"))
        );
    }
    room.get(&format!("/api/me?token={}", ada.token)).refused(401, "no-token");
    room.ask("GET", "/api/me", &[("cookie", &format!("token={}", ada.token))], b"").refused(401, "no-token");
    let me = room.ask("GET", "/api/me", &[("authorization", &bearer), ("origin", &own_origin)], b"").json(200);
    assert_eq!([&me["name"], &me["uploads"], &me["playing"]], [&json!("<b>Ada"), &json!([]), &Value::Null]);

    for path in ["/api/night", "/api/table", "/api/summary", "/api/games/10000001", "/api/me"] {
        for method in ["POST", "PUT", "DELETE"] {
            ada.ask(method, path, b"").refused(405, "wrong-method");
        }
    }
    for path in ["/api/night/close", "/assets/club/../../Cargo.toml", "/api/starters/..%2Fringside.db"] {
        ada.get(path).refused(404, "not-found");
    }

    scratch.exits(0, &["night", "token", "league", "<b>Ada"]);
    ada.get("/api/me").refused(401, "no-token");
    ada.get("/api/night").json(200);
}
