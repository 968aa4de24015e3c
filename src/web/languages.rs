//! Each visitor is answered in its own language.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Mutex, PoisonError};

use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use serde_json::json;

use crate::formats::html;
use crate::system::language::Language;

/// More than any browser sends.
const MOST_WISHES: usize = 32;

/// English for a request that names no language that Ringside has.
pub fn asked_for(headers: &HeaderMap) -> Language {
    let lists = headers.get_all(header::ACCEPT_LANGUAGE).iter().filter_map(|list| list.to_str().ok());
    let mut wishes = Vec::from_iter(lists.flat_map(|list| list.split(',')).take(MOST_WISHES).filter_map(weighed));
    wishes.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    Language::first_of(wishes.into_iter().map(|(tag, _)| tag))
}

/// From `ko` or `ko;q=0.8`. A weight of 0 turns a language down.
fn weighed(wish: &str) -> Option<(&str, f32)> {
    let Some((tag, weight)) = wish.split_once(';') else { return Some((wish, 1.0)) };
    let weight: f32 = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
    (weight > 0.0).then_some((tag, weight))
}

/// All visitors share one thread, so `work` has the language only during each of its steps, and never while it waits.
pub async fn speaking<T>(language: Language, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    std::future::poll_fn(|context| language.speak(|| work.as_mut().poll(context))).await
}

/// The page's messages as JSON, made once for each language.
#[derive(Default)]
pub struct PageMessages(Mutex<HashMap<&'static str, Bytes>>);

impl PageMessages {
    pub fn in_current_language(&self) -> Bytes {
        let make = || {
            let describe = |language: Language| json!({ "code": language.code(), "name": language.name() });
            let mut catalog = html::catalog("page-");
            catalog["languages"] = Language::all().map(describe).collect();
            Bytes::from(catalog.to_string())
        };
        let mut made = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(Language::current().code()).or_insert_with(make).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Poll, Waker};

    use super::*;

    #[test]
    fn the_heaviest_wish_that_can_be_met_counts() {
        let wishes = [
            ("ko-KR,ko;q=0.9,en;q=0.8", "ko"),
            ("en;q=0.5, zh-CN; q=0.7", "zh"),
            ("tlh, nn, ko", "nb"),
            ("ko;q=0", "en"),
            ("ko;q=NaN,;;,zh;q=", "en"),
            ("*", "en"),
            ("", "en"),
        ];
        for (wish, code) in wishes {
            let headers = HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, wish.parse().unwrap())]);
            assert_eq!(asked_for(&headers).code(), code, "{wish}");
        }
    }

    #[test]
    fn work_that_waits_leaves_the_thread_in_its_own_language() {
        let korean = Language::find("ko").unwrap();
        let (wake, woken) = tokio::sync::oneshot::channel();
        let mut work = pin!(speaking(korean, async { woken.await.ok().map(|()| Language::current()) }));
        let mut context = Context::from_waker(Waker::noop());
        assert!(work.as_mut().poll(&mut context).is_pending());
        assert_eq!(Language::current(), Language::english());
        wake.send(()).unwrap();
        assert_eq!(work.as_mut().poll(&mut context), Poll::Ready(Some(korean)));
    }
}
