use std::collections::VecDeque;

/// The rest of a longer line is dropped.
const LONGEST_LINE: usize = 1 << 20;

/// Cuts a stream of bytes into lines of text, whatever the bytes are.
#[derive(Default)]
pub struct Lines {
    partial: Vec<u8>,
    complete: VecDeque<String>,
    closed: bool,
    /// Then CR LF also gives an empty line.
    pub ends_at_carriage_return: bool,
    /// Bytes so far.
    pub total: u64,
}

impl Lines {
    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let mut rest = bytes;
        let other_end = if self.ends_at_carriage_return { b'\r' } else { b'\n' };
        while let Some(piece) = rest
            .split_off(..memchr::memchr2(b'\n', other_end, rest).map_or(rest.len(), |end| end + 1))
            .filter(|piece| !piece.is_empty())
        {
            let room = LONGEST_LINE - self.partial.len();
            self.partial.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") || piece.ends_with(&[other_end]) {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let line = self.take_rest();
        self.complete.push_back(line);
    }

    pub(super) fn take_rest(&mut self) -> String {
        let bytes = self.partial.trim_ascii_end();
        let line =
            std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes).into_owned(), str::to_owned);
        self.partial.clear();
        line
    }

    /// Half a line is dropped: a process that dies while it writes has not said it.
    pub fn close(&mut self) {
        self.closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn has_line(&self) -> bool {
        !self.complete.is_empty()
    }

    pub fn pop(&mut self) -> Option<String> {
        self.complete.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_survive_any_split_crlf_bad_bytes_and_great_length() {
        let mut lines = Lines::default();
        for piece in [b"on".as_slice(), b"e\r\ntw\xff\n", &vec![b'x'; 3 * LONGEST_LINE], b"\nhalf"] {
            lines.push(piece);
        }
        let read: Vec<String> = std::iter::from_fn(|| lines.pop()).collect();
        assert_eq!(read, ["one", "tw\u{fffd}", &"x".repeat(LONGEST_LINE)]);
    }
}
