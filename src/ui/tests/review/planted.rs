//! For each game, a short record with a blunder that is plain to see.

use super::*;
use crate::games::{self, GameResult, PerSide, Reason, Setup};
use crate::referee::{Explanation, Record, Scoresheet, Turn, Verdict};
use crate::store::{GameId, PackedGame};
use crate::ui::arena::commands::{ArenaCommand, Listing};

pub struct Planted {
    pub game: &'static str,
    pub position: Option<&'static str>,
    pub actions: &'static [&'static str],
    /// The blunder's index, and what the window calls it.
    pub turn: usize,
    pub name: &'static str,
}

/// A1 leaves the board, and not B1 in front of it.
pub const ALKKAGI: Planted = Planted {
    game: "alkkagi",
    position: Some(
        r#"[{"id":"A1","owner":"A","x":80,"y":50},{"id":"A2","owner":"A","x":10,"y":20},
        {"id":"B1","owner":"B","x":92,"y":50},{"id":"B2","owner":"B","x":30,"y":85}]"#,
    ),
    actions: &[r#"{"stoneId":"A1","angle":270,"power":1.6}"#],
    turn: 0,
    name: "Turn 1",
};

/// A man walks into a double jump.
pub const CHECKERS: Planted = Planted {
    game: "checkers",
    position: Some("B:W22,31,32:B1,11,14"),
    actions: &["14-18", "22x15x8"],
    turn: 0,
    name: "1. 14-18",
};

/// The chariot steps onto the other's file.
pub const XIANGQI: Planted = Planted {
    game: "xiangqi",
    position: Some("3k5/9/9/r8/9/9/9/9/9/1R2K4 w"),
    actions: &["b0a0", "a6a0"],
    turn: 0,
    name: "1. b0a0",
};

pub const CHESS: Planted = Planted {
    game: "chess",
    position: None,
    actions: &["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"],
    turn: 5,
    name: "3… Nf6",
};

/// An open three is not blocked.
pub const GOMOKU: Planted = Planted {
    game: "gomoku",
    position: None,
    actions: &["h8", "h9", "i8", "i9", "j8", "b2", "k8", "l8", "g8"],
    turn: 5,
    name: "6. b2",
};

impl Planted {
    pub fn record(&self) -> Record {
        let game = games::find(self.game).unwrap();
        let setup = Setup { position: self.position.map(Into::into), ..Setup::default() };
        let mut position = game.start(&setup).unwrap();
        let play = |text: &&str| {
            let action = position.as_board().map_or(text.to_string(), |board| board.read_move(text).unwrap());
            Turn::new(position.side_to_move(), position.play(&action).unwrap())
        };
        let turns = self.actions.iter().map(play).collect();
        let result = GameResult::win_for(if self.turn.is_multiple_of(2) { Side::Second } else { Side::First });
        let sheet = Scoresheet { game, setup, names: PerSide(["Ada".into(), "Bo".into()]), turns, time: None };
        let detail = Explanation::Sentence("The loser resigned.".into());
        Record::new(sheet, Verdict { result, reason: Reason::Resignation, detail, forfeit: None })
    }
}

impl Window {
    /// As the first game of a league that has not been started.
    pub(super) fn store_record(&self, record: &Record) -> GameId {
        let id = crate::desk::create_demo(&self.store, record.sheet.game, 1).unwrap().game(1);
        self.store.commit_games(&[PackedGame::new(id, PerSide([0, 1]), record)]).unwrap();
        id
    }

    pub(super) fn store_planted(&self, planted: &Planted) -> GameId {
        self.store_record(&planted.record())
    }

    pub(super) fn open_from_list(&mut self, game: GameId, mistake: Option<usize>, listing: Listing) {
        self.ask(Command::Arena(ArenaCommand::Open { game, mistake, listing }));
        self.see(&format!("Replay: game {} ·", game.number()));
    }

    pub(super) fn open_planted(&mut self, planted: &Planted) -> GameId {
        let id = self.store_planted(planted);
        self.open_from_list(id, None, Listing::League(id.league(), Default::default()));
        id
    }
}
