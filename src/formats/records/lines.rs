//! A file of any size and encoding, a line at a time.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sha2::{Digest, Sha256};

use super::encoding;
use crate::formats::text;

const SAMPLE_SIZE: usize = 1 << 16;
/// A longer line shows a file that is no text, and may have no end.
const LINE_LIMIT: u64 = 64 << 20;

/// Splits at any of the three kinds of line end.
struct ByteLines {
    input: BufReader<Box<dyn Read + Send>>,
    line: Vec<u8>,
    follows_return: bool,
    /// Bytes of UTF-8 or of the old encoding, so far.
    consumed: u64,
}

impl ByteLines {
    fn of(mut file: File) -> io::Result<ByteLines> {
        file.rewind().and_then(|()| ByteLines::of_stream(file))
    }

    fn of_stream(file: File) -> io::Result<ByteLines> {
        let mut start = Vec::new();
        (&file).take(4).read_to_end(&mut start)?;
        let wide = text::marked_encoding(&start).filter(|&encoding| encoding != UTF_8);
        let whole = io::Cursor::new(start).chain(file);
        let decoder = DecodeReaderBytesBuilder::new().encoding(wide).utf8_passthru(true).strip_bom(true).build(whole);
        Ok(ByteLines {
            input: BufReader::with_capacity(1 << 16, Box::new(decoder)),
            line: Vec::new(),
            follows_return: false,
            consumed: 0,
        })
    }

    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        self.line.clear();
        let began = self.consumed;
        loop {
            if self.consumed - began > LINE_LIMIT {
                return Err(io::Error::other(say!("files-record-long-line", megabytes = LINE_LIMIT >> 20)));
            }
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok(Some(&self.line[..]).filter(|line| !line.is_empty()));
            }
            let skipped = usize::from(std::mem::take(&mut self.follows_return) && buffer[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &buffer[skipped..]).map(|end| end + skipped);
            self.line.extend_from_slice(&buffer[skipped..end.unwrap_or(buffer.len())]);
            self.follows_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
            self.consumed += used as u64;
            if end.is_some() {
                return Ok(Some(&self.line));
            }
        }
    }
}

pub struct RecordFile {
    lines: ByteLines,
    /// For lines that are not UTF-8, as a file that was joined from several may have among others.
    old_encoding: &'static Encoding,
    /// Then a line that happens to be valid UTF-8 is not.
    is_mostly_old: bool,
    has_colours: bool,
    /// The whole that [`RecordFile::consumed`] counts up to.
    pub size: u64,
    /// Of its lines, in hexadecimal.
    pub digest: String,
}

impl RecordFile {
    /// Reads the file through once, since its first letter beyond ASCII may come at its very end.
    pub fn open(path: &Path) -> io::Result<RecordFile> {
        let mut file = File::open(path)?;
        if file.rewind().is_err() {
            let mut copy = tempfile::tempfile()?;
            let mut lines = ByteLines::of_stream(file)?;
            let mut writer = io::BufWriter::new(&mut copy);
            while let Some(line) = lines.next()? {
                writer.write_all(line).and_then(|()| writer.write_all(b"\n"))?;
            }
            writer.into_inner()?;
            file = copy;
        }
        let mut survey = ByteLines::of(file.try_clone()?)?;
        let mut hasher = Sha256::new();
        let mut sample = Vec::new();
        let mut lead_of_old = 0i64;
        let mut is_about_china = false;
        let mut has_colours = false;
        while let Some(line) = survey.next()? {
            hasher.update(line);
            hasher.update(b"\n");
            is_about_china |= line.starts_with(b"[Red") || line.starts_with(b"[Game \"Chinese");
            has_colours |= memchr::memchr(0x1b, line).is_some();
            if !line.is_ascii() {
                let is_old = std::str::from_utf8(line).is_err();
                lead_of_old += if is_old { 1 } else { -1 };
                if is_old && sample.len() < SAMPLE_SIZE {
                    sample.extend(line.iter().take(SAMPLE_SIZE).chain(b"\n"));
                }
            }
        }
        Ok(RecordFile {
            lines: ByteLines::of(file)?,
            old_encoding: encoding::guess(&sample, is_about_china),
            is_mostly_old: lead_of_old > 0,
            has_colours,
            size: survey.consumed,
            digest: crate::players::files::hexadecimal(&hasher.finalize()),
        })
    }

    pub fn consumed(&self) -> u64 {
        self.lines.consumed
    }

    pub fn next_line(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        let line: Option<Cow<'_, str>> = self.lines.next()?.map(|line| match std::str::from_utf8(line) {
            Ok(text) if !self.is_mostly_old || line.is_ascii() => text.into(),
            text => match (self.old_encoding.decode_without_bom_handling(line), text) {
                ((_, true), Ok(text)) => text.into(),
                ((decoded, _), _) => decoded,
            },
        });
        Ok(if self.has_colours { line.map(|line| text::without_colours(&line).into()) } else { line })
    }
}
