use std::io::{ErrorKind, Read};
use std::sync::mpsc::{self, Receiver};

use crate::players::process::Lines;

/// A front end that floods its pipe then waits, as it would for any engine.
const WAITING_LINES: usize = 1024;

/// Read by a thread of their own, so that `stop` is heard during a search. The channel closes with the input.
pub fn lines(mut input: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(WAITING_LINES);
    std::thread::spawn(move || {
        let mut lines = Lines::default();
        let mut buffer = [0; 8192];
        loop {
            match input.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => return,
                Ok(length) => lines.push(&buffer[..length]),
            }
            if std::iter::from_fn(|| lines.pop()).any(|line| sender.send(line).is_err()) {
                return;
            }
        }
    });
    receiver
}
