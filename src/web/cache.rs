//! Answers that many ask for are made once for each language, and kept within a bound.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::body::Bytes;

use crate::desk::audience::Refusal;
use crate::system::language::Language;

const MOST_BYTES: usize = 16 << 20;
const MOST_ANSWERS: usize = 256;
/// An answer that takes longer than this to make is made anew only after ten times as long.
const HEAVY: Duration = Duration::from_millis(20);

/// What becomes of a kept answer once its facts have changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Freshness {
    Exact,
    /// A heavy one may be a moment old.
    Recent,
}

struct Answer {
    key: String,
    stamp: u64,
    /// Until when it is given out whatever has changed.
    rests_until: Instant,
    bytes: Bytes,
}

/// The one that was used last stands at the back.
#[derive(Default)]
pub struct Cache(Mutex<VecDeque<Answer>>);

impl Cache {
    fn answers(&self) -> MutexGuard<'_, VecDeque<Answer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `facts` must differ whenever `make` would give something else.
    pub fn get(
        &self,
        key: &str,
        facts: impl Hash,
        freshness: Freshness,
        make: impl FnOnce() -> Result<String, Refusal>,
    ) -> Result<Bytes, Refusal> {
        let key = format!("{} {key}", Language::current().code());
        let mut hasher = DefaultHasher::new();
        facts.hash(&mut hasher);
        let stamp = hasher.finish();
        if let Some(bytes) = self.find(&key, stamp) {
            return Ok(bytes);
        }
        let began = Instant::now();
        let bytes = Bytes::from(make()?.into_bytes().into_boxed_slice());
        let cost = began.elapsed();
        let rest = if freshness == Freshness::Recent && cost > HEAVY { cost * 10 } else { Duration::ZERO };
        self.keep(Answer { key, stamp, rests_until: began + rest, bytes: bytes.clone() });
        Ok(bytes)
    }

    fn find(&self, key: &str, stamp: u64) -> Option<Bytes> {
        let mut answers = self.answers();
        let now = Instant::now();
        let serves = |answer: &Answer| answer.key == key && (answer.stamp == stamp || now < answer.rests_until);
        let index = answers.iter().rposition(serves)?;
        let answer = answers.remove(index)?;
        let bytes = answer.bytes.clone();
        answers.push_back(answer);
        Some(bytes)
    }

    fn keep(&self, new: Answer) {
        let mut answers = self.answers();
        answers.retain(|old| old.key != new.key);
        answers.push_back(new);
        let size = |answer: &Answer| answer.key.len() + answer.bytes.len();
        let mut total: usize = answers.iter().map(size).sum();
        while total > MOST_BYTES || answers.len() > MOST_ANSWERS {
            total -= answers.pop_front().map_or(total, |oldest| size(&oldest));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(cache: &Cache, key: &str, facts: u32, made: &str) -> Bytes {
        cache.get(key, facts, Freshness::Exact, || Ok(made.into())).unwrap()
    }

    #[test]
    fn an_answer_is_made_anew_only_when_its_facts_change() {
        let cache = Cache::default();
        let answers = [(1, "first"), (1, "second"), (2, "third")].map(|(facts, made)| ask(&cache, "a", facts, made));
        assert_eq!(answers, ["first", "first", "third"]);
    }

    #[test]
    fn each_language_keeps_its_own_answer() {
        let cache = Cache::default();
        let ask_in = |code, made| Language::find(code).unwrap().speak(|| ask(&cache, "a", 0, made));
        assert_eq!([ask_in("nb", "ja"), ask_in("en", "yes"), ask_in("nb", "nei")], ["ja", "yes", "ja"]);
    }

    #[test]
    fn the_answers_that_were_used_longest_ago_make_room() {
        for (count, size) in [(MOST_ANSWERS, 1), (4, MOST_BYTES / 4)] {
            let cache = Cache::default();
            ask(&cache, "popular", 0, "kept");
            for number in 0..count {
                ask(&cache, &number.to_string(), 0, &"x".repeat(size));
                assert_eq!(ask(&cache, "popular", 0, "lost"), "kept");
            }
            assert_eq!(ask(&cache, "0", 0, "made again"), "made again");
        }
    }
}
