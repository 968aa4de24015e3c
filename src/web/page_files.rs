//! The files of the club page, which are built into the program.

use crate::formats::html::{BOARD_SCRIPT, MESSAGES_SCRIPT};

macro_rules! club {
    ($name:literal) => {
        (concat!("/assets/club/", $name), include_str!(concat!("../../assets/club/", $name)))
    };
}

/// Each with its path.
pub const ALL: &[(&str, &str)] = &[
    ("/", include_str!("../../assets/club/index.html")),
    ("/assets/report/board.js", BOARD_SCRIPT),
    ("/assets/report/messages.js", MESSAGES_SCRIPT),
    club!("api.js"),
    club!("base.css"),
    club!("boards.js"),
    club!("challenge.js"),
    club!("comparison.js"),
    club!("device.js"),
    club!("dom.js"),
    club!("draft.js"),
    club!("entry.js"),
    club!("game.js"),
    club!("games.js"),
    club!("icon.svg"),
    club!("join.js"),
    club!("language.js"),
    club!("live.js"),
    club!("logs.js"),
    club!("main.js"),
    club!("notation.js"),
    club!("review.js"),
    club!("router.js"),
    club!("rules.js"),
    club!("session.js"),
    club!("standings.js"),
    club!("state.js"),
    club!("storage.js"),
    club!("transport.js"),
    club!("upload.js"),
    club!("versions.js"),
    club!("views.css"),
    club!("widgets.js"),
    club!("words.js"),
];

pub fn type_of(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
