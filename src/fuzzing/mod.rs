//! Seeded random and mutated input for the parsers that we wrote. None may panic or hang.
//!
//! Each gets a moment, or as many seconds as `RINGSIDE_FUZZ_SECONDS` says.

mod files;
mod gomoku;
mod positions;
mod protocols;
mod xiangqi;

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use crate::games::random::{Random, Stream};

const INPUTS_IN_A_MOMENT: u64 = 1500;
const LONGEST_INPUT: usize = 1 << 16;
/// Thousands of times what any input needs, so that a slow machine does not matter.
const HANG: Duration = Duration::from_secs(60);
const EDGES: &str = "0|-1|1|2|9|10|255|256|65536|2147483647|-2147483648|4294967295|4294967296|9223372036854775807|\
    18446744073709551615|99999999999999999999999|1e308|-1e308|1e-320|NaN|inf|0.5|é|进|０|\u{feff}|\u{10ffff}|İ|\0|\r|\n|\t| |\
    \"|'|\\|/|(|)|[|]|{|}|=|,|.|:|;|-|+|*|x|null|true|[]|{}";

struct Mutator<'a> {
    random: Random,
    seeds: Vec<&'a [u8]>,
}

impl Mutator<'_> {
    fn below(&mut self, end: usize) -> usize {
        self.random.word() as usize % end.max(1)
    }

    /// A few bytes, a word or a line.
    fn span(&mut self, bytes: &[u8]) -> std::ops::Range<usize> {
        let place = self.below(bytes.len() + 1);
        let is_edge: fn(&u8) -> bool = match self.below(4) {
            0 => return place..bytes.len().min(place + self.below(5)),
            1 => |byte| *byte == b'\n',
            2 => |byte| !byte.is_ascii_digit(),
            _ => |byte| byte.is_ascii() && !byte.is_ascii_alphanumeric(),
        };
        bytes[..place].iter().rposition(is_edge).map_or(0, |edge| edge + 1)
            ..place + bytes[place..].iter().take_while(|byte| !is_edge(byte)).count()
    }

    fn seed(&mut self) -> Vec<u8> {
        let index = self.below(self.seeds.len());
        self.seeds[index].to_vec()
    }

    fn noise(&mut self, most: usize) -> Vec<u8> {
        (0..=self.below(most)).map(|_| self.random.word() as u8).collect()
    }

    fn next(&mut self) -> Vec<u8> {
        let mut input = if self.below(30) == 0 { self.noise(300) } else { self.seed() };
        for _ in 0..1 << self.below(4) {
            let span = self.span(&input);
            let piece = match self.below(10) {
                0 => Vec::new(),
                1 => self.noise(2),
                2 => {
                    let most = 1 << self.below(12);
                    input[span.clone()].repeat(self.below(most).min(LONGEST_INPUT / (span.len() + 1)) + 2)
                }
                3..=5 => EDGES.split('|').nth(self.below(EDGES.matches('|').count() + 1)).unwrap().into(),
                _ => {
                    let other = self.seed();
                    other[self.span(&other)].to_vec()
                }
            };
            input.splice(span, piece);
            input.truncate(if self.below(40) == 0 { self.below(input.len()) } else { LONGEST_INPUT });
        }
        input
    }
}

/// Written past the test harness, which would hide it.
fn tell(news: &str) {
    writeln!(std::io::stderr(), "{news}").unwrap();
}

pub fn fuzz_bytes(seeds: &[impl AsRef<[u8]>], mut parse: impl FnMut(&[u8])) {
    let seconds = std::env::var("RINGSIDE_FUZZ_SECONDS").ok().map(|seconds| seconds.parse().unwrap());
    let mut mutator =
        Mutator { random: Random::new(1, Stream::Layout), seeds: seeds.iter().map(AsRef::as_ref).collect() };
    let name = std::thread::current().name().unwrap().to_owned();
    let began = Instant::now();
    let current = Mutex::new((0, Vec::new()));
    let (running, ended) = channel::<()>();
    std::thread::scope(|scope| {
        let current = &current;
        let name = &name;
        let _running = running;
        scope.spawn(move || {
            let mut seen = 0;
            while ended.recv_timeout(HANG) == Err(RecvTimeoutError::Timeout) {
                let (count, input) = current.lock().unwrap().clone();
                if std::mem::replace(&mut seen, count) == count {
                    tell(&format!("{name} hangs on {:?}", String::from_utf8_lossy(&input)));
                    std::process::exit(1);
                }
            }
        });
        let goes_on =
            |count: &u64| seconds.map_or(*count <= INPUTS_IN_A_MOMENT, |seconds| began.elapsed().as_secs() < seconds);
        for count in (1..).take_while(goes_on) {
            let input = mutator.next();
            *current.lock().unwrap() = (count, input.clone());
            assert!(
                catch_unwind(AssertUnwindSafe(|| parse(&input))).is_ok(),
                "input {count}: {:?}",
                String::from_utf8_lossy(&input)
            );
        }
    });
    seconds.inspect(|_| tell(&format!("{name}: {} inputs", current.lock().unwrap().0)));
}

pub fn fuzz(seeds: &[impl AsRef<[u8]>], mut parse: impl FnMut(&str)) {
    fuzz_bytes(seeds, |bytes| parse(&String::from_utf8_lossy(bytes)));
}
