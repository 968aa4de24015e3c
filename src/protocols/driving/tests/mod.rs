//! Transcripts: these lines go out, those come back, and this is what they mean.

mod qianhong;
mod ucci;
mod uci;
mod xboard;

use std::sync::Arc;

use super::*;
use crate::games::GameResult;
use crate::games::Reason;
use crate::games::{self, Position, Setup};
use crate::protocols::Thought;

const CHESS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const XIANGQI: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
const CHECKING: &str = "4k4/9/5a3/4r4/9/9/9/9/9/5K1R1 w - - 0 1";

const CLOCKS: Budget = Budget::Clocks {
    own: Timer { left: 58_500, increment: 2000, moves_to_go: None },
    other: Timer { left: 61_000, increment: 2000, moves_to_go: None },
    base: 60_000,
    moves: None,
};

fn search(fen: &str, moves: &str) -> Search {
    let game = games::find(if fen.matches('/').count() == 7 { "chess" } else { "xiangqi" }).unwrap();
    let start: Arc<dyn Position> =
        game.start(&Setup { position: Some(fen.into()), ..Setup::default() }).unwrap().into();
    let is_usual_start = fen == CHESS || fen == XIANGQI;
    let position = start.clone();
    let depth = None;
    let nodes = None;
    let first = Search {
        start,
        is_usual_start,
        moves: Arc::default(),
        position,
        banned: vec![],
        draw_offered: false,
        move_cap: None,
        memory: None,
        budget: CLOCKS,
        depth,
        nodes,
    };
    moves.split_whitespace().fold(first, |search, action| search.after(action).unwrap())
}

fn plays(text: &str) -> Event {
    Event::Move { text: text.into(), offers_draw: false }
}

struct Talk {
    dialogue: Box<dyn Dialogue>,
    out: Outbox,
}

impl Talk {
    fn greeting(protocol: Protocol, quirks: Quirks, answer: &str) -> Talk {
        let mut talk = Talk { dialogue: protocol.dialogue(quirks), out: Outbox::new() };
        talk.dialogue.greet(&mut talk.out);
        assert!(talk.dialogue.awaited().is_some());
        talk.hear(answer);
        talk
    }

    /// Returns the event of the last line.
    fn hear(&mut self, lines: &str) -> Event {
        lines.split('|').map(|line| self.dialogue.hear(line, &mut self.out)).fold(Event::Noted, |_, event| event)
    }

    /// The lines since the last call, joined by `|`.
    fn sent(&mut self) -> String {
        std::mem::take(&mut self.out).join("|")
    }

    fn new_game(&mut self, fen: &str, ponder: bool) -> String {
        self.sent();
        self.dialogue.new_game(&search(fen, ""), ponder, &mut self.out);
        self.sent()
    }

    fn prepare(&mut self, search: Search) -> String {
        self.dialogue.prepare(search, &mut self.out);
        self.sent()
    }

    fn go(&mut self) -> String {
        assert_eq!(self.dialogue.awaited(), None);
        self.dialogue.go(&mut self.out);
        self.sent()
    }

    fn ask(&mut self, search: Search) -> String {
        self.dialogue.prepare(search, &mut self.out);
        self.go()
    }

    fn hurry(&mut self) -> String {
        self.dialogue.hurry(&mut self.out);
        self.sent()
    }

    fn wait(&mut self, search: Search) -> String {
        self.dialogue.wait_for_opponent(search, &mut self.out);
        self.sent()
    }

    fn set(&mut self, name: &str, value: &str) -> String {
        self.sent();
        let option = self.dialogue.identity().option(name).unwrap().clone();
        self.dialogue.set_option(&option, value, &mut self.out);
        self.sent()
    }

    fn end(&mut self) -> String {
        self.dialogue.end_game(Some(GameResult::Draw), &mut self.out);
        self.sent()
    }
}
