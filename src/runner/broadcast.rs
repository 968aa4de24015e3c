//! Passes one game from the referee to whoever watches its table, and its waits to the judge of the load.

use std::sync::Arc;
use std::time::Duration;

use super::messages::TableMessage;
use super::{Control, LiveGame};
use crate::games::{PerSide, Side};
use crate::players::Waiting;
use crate::players::console::Console;
use crate::referee::{Objection, Scoresheet, Spectator, Turn};
use crate::store::GameId;

/// Quick turns are passed on together, so that the tables seldom meet at a lock.
const BATCH: Duration = Duration::from_millis(100);

pub struct Broadcast<'a> {
    control: &'a Control,
    report: &'a dyn Fn(TableMessage) -> Option<()>,
    table: usize,
    id: GameId,
    pub live: Option<Arc<LiveGame>>,
    /// Over the whole game.
    pub waiting: PerSide<Waiting>,
    unreported: Waiting,
}

impl<'a> Broadcast<'a> {
    pub fn new(control: &'a Control, report: &'a dyn Fn(TableMessage) -> Option<()>, table: usize, id: GameId) -> Self {
        Broadcast {
            control,
            report,
            table,
            id,
            live: None,
            waiting: PerSide::default(),
            unreported: Waiting::default(),
        }
    }

    pub fn report_waiting(&mut self) {
        let mut load = self.control.load();
        let news = load.note(std::mem::take(&mut self.unreported)).then(|| load.crowding()).flatten();
        drop(load);
        if let Some(crowding) = news {
            // A run that has ended needs no news.
            (self.report)(TableMessage::Crowded(crowding));
        }
    }
}

/// A game that was not taken over for storing will get no verdict.
impl Drop for Broadcast<'_> {
    fn drop(&mut self) {
        self.live.iter().for_each(|live| live.abandon());
    }
}

impl Spectator for Broadcast<'_> {
    fn began(&mut self, sheet: &Scoresheet, console: &Arc<Console>) {
        if let Some(listener) = self.control.engine_line_listener.clone() {
            let names = sheet.names.clone();
            let number = self.id.number();
            console
                .tap
                .get_or_init(|| Box::new(move |side, stream, line| listener(&names[side], number, stream, line)));
        }
        if self.control.watched {
            let live = LiveGame::new(self.id, self.table, sheet, console);
            self.control.show(self.table, live.clone());
            self.live = Some(live);
            self.control.note_turn();
        }
    }

    fn timed(&mut self, side: Side, waiting: Waiting) {
        self.waiting[side] += waiting;
        self.unreported += waiting;
        if self.unreported.wall >= BATCH {
            self.report_waiting();
        }
    }

    fn warned(&mut self, warning: String) {
        if self.control.is_news(&warning) {
            // A run that has ended needs no news.
            (self.report)(TableMessage::Warning(warning));
        }
    }

    fn objected(&mut self, objection: Objection) {
        (self.report)(TableMessage::Objection(objection.into()));
        if self.control.ends_at_objection {
            self.control.cancel();
        }
    }

    fn played(&mut self, turn: &Turn) {
        if let Some(live) = &self.live {
            live.add(turn);
            self.control.note_turn();
        }
    }
}
