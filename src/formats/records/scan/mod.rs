//! Finds the games in a record's lines. It knows no game's rules, and always finds its way to the next game.

mod raw_game;
pub mod results;
mod state;
mod tags;
#[cfg(test)]
mod tests;
pub mod words;

use std::io;

pub use raw_game::{Note, RawGame};
pub use results::read_result;

use super::RecordFile;
use state::State;

/// For one game's text.
pub const GAME_LIMIT: usize = 4 << 20;

pub struct Scanner {
    pub file: RecordFile,
    state: State,
    /// The end of a line that holds many games, which are found one at a time.
    long_line: String,
    /// Bytes of that.
    taken: usize,
}

impl Scanner {
    pub fn new(file: RecordFile) -> Scanner {
        Scanner { file, state: State::default(), long_line: String::new(), taken: 0 }
    }

    pub fn next_game(&mut self) -> io::Result<Option<RawGame>> {
        while self.state.finished.is_empty() {
            if self.taken < self.long_line.len() {
                self.taken = self.long_line.len() - self.state.take_text(&self.long_line[self.taken..]).len();
            } else if let Some(line) = self.file.next_line()? {
                let line = self.state.begin_line(&line);
                self.state.take_text(&line).clone_into(&mut self.long_line);
                self.taken = 0;
            } else {
                self.state.end_file();
                break;
            }
        }
        Ok(self.state.finished.pop_front())
    }
}
